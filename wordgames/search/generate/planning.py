"""Finding a grid for a list of words: in which size, by which method, and why not if it fails."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from wordgames.errors import WordGamesError
from wordgames.search.directions import DIRECTION_SETS
from wordgames.search.generate.filling import fill, filler_letters
from wordgames.search.generate.layout import Geometry, Layout
from wordgames.search.generate.packing import pack
from wordgames.search.generate.scattering import scatter
from wordgames.search.generate.sizes import Size, good_size, larger_sizes
from wordgames.search.generate.unwanted import UnwantedWords
from wordgames.search.grid import Placement, WordGrid
from wordgames.search.kit import PlainLetters
from wordgames.search.limits import MAX_SIDE, TooSmallError, some_of
from wordgames.search.spelling import spell
from wordgames.words.entries import Entry
from wordgames.words.letters import grid_letters

ROOMY_FILL = 0.55  # With more letters than this for each cell, random spots are seldom free.
QUICK_EFFORT = 0.1  # A size is suggested only if it works with this share of the usual search.
SIZES_TRIED = 8
REPEATS_ALLOWED = 20  # for each copy that is wanted
FAILURES_ALLOWED = 2  # among the copies. Each one has cost a whole search.
SEED_BITS = 64


class Planner:
    """Makes puzzles from one list. Inside, each letter is one character, whatever its script."""

    def __init__(self, entries: Sequence[Entry], directions: str, title: str) -> None:
        spelled = spell(entries)
        self.lengths = [len(letters) for letters in spelled]
        self._directions = directions
        self._title = title
        self._plain = PlainLetters()
        self._alphabet = self._plain.encode(filler_letters(set().union(*spelled)))
        self._entries = {self._plain.encode(letters): spelled[letters] for letters in spelled}
        # Long words are the hardest to fit, so they choose first.
        self._words = sorted(self._entries, key=len, reverse=True)

    def make(self, width: int | None, height: int | None, seed: int | None) -> WordGrid:
        """Return a grid that hides every word. Where a side is not given, choose a good one."""
        size = good_size(self.lengths, width, height)
        outcome = self.attempt(size, seed)
        if isinstance(outcome, WordGrid):
            return outcome
        larger = self.in_larger_grid(size, seed)
        if larger and width is None and height is None:
            return larger
        raise _refusal(outcome, size, larger)

    def attempt(self, size: Size, seed: int | None, effort: float = 1) -> WordGrid | list[Entry]:
        """Return a puzzle of this size, or else the words that did not fit."""
        if too_long := [entry for word, entry in self._entries.items() if len(word) > max(size)]:
            return too_long
        geometry, rng = Geometry(*size), Random(seed)
        unwanted = UnwantedWords(self._words, geometry)
        directions = list(DIRECTION_SETS[self._directions])
        rng.shuffle(directions)  # Or else the longest word would always run to the right.
        layout = None
        if sum(self.lengths) <= ROOMY_FILL * geometry.width * geometry.height:
            layout = scatter(self._words, geometry, directions, unwanted, rng)
        layout = layout or pack(self._words, geometry, directions, unwanted, rng, effort)
        if misfits := [entry for word, entry in self._entries.items() if word not in layout]:
            return misfits
        return self._puzzle(layout, geometry, fill(layout, geometry, self._alphabet, unwanted, rng))

    def in_larger_grid(self, size: Size, seed: int | None) -> WordGrid | None:
        """Return a puzzle larger than size. Asking for its size and this seed gives it again."""
        for larger in islice(larger_sizes(self.lengths, size), SIZES_TRIED):
            outcome = self.attempt(larger, seed, QUICK_EFFORT)
            if isinstance(outcome, WordGrid):
                return outcome
        return None

    def _puzzle(self, layout: Layout, geometry: Geometry, cells: list[str]) -> WordGrid:
        if not self._alphabet.isascii():
            cells = [self._plain.decode(cell) for cell in cells]
        row_starts = range(0, geometry.size, geometry.stride)
        rows = tuple(tuple(cells[start : start + geometry.width]) for start in row_starts)
        placements = tuple(
            Placement(entry, *geometry.first_cell(layout[word]), layout[word].direction)
            for word, entry in self._entries.items()
        )
        return WordGrid(rows, placements, self._directions, self._title)


def variations(first: WordGrid, count: int) -> list[WordGrid]:
    """Return count puzzles with the same words and size, each with its words in other places."""
    puzzles = {first.placements: first}
    planner, size = Planner(first.words, first.directions, first.title), (first.width, first.height)
    rng = Random(str(first))  # The first grid decides the others, so its seed fixes them all.
    repeats = failures = 0
    while len(puzzles) < count:
        outcome = planner.attempt(size, rng.getrandbits(SEED_BITS))
        if not isinstance(outcome, WordGrid):
            failures += 1
        elif puzzles.setdefault(outcome.placements, outcome) is not outcome:
            repeats += 1
        if failures > FAILURES_ALLOWED or repeats > REPEATS_ALLOWED * count:
            raise WordGamesError(
                f"These words fill {first.width}x{first.height} too tightly for {count} different "
                "grids. Ask for fewer copies, or make the grid larger."
            )
    return list(puzzles.values())


def _refusal(misfits: list[Entry], size: Size, larger: WordGrid | None) -> WordGamesError:
    """Return the error that names the words that did not fit, and a size that works."""
    names = some_of([entry.text for entry in misfits])
    cause = f"Could not fit {names} in a {size[0]}x{size[1]} grid"
    if (longest := max(len(grid_letters(entry.text)) for entry in misfits)) > max(size):
        cause += f": {'it has' if len(misfits) == 1 else 'the longest has'} {longest} letters"
    if larger is None:
        return WordGamesError(
            f"{cause}, and no size up to {MAX_SIDE}x{MAX_SIDE} was found. Use fewer words."
        )
    return TooSmallError(
        cause,
        f"Every word fits with --size {larger.width}x{larger.height} "
        f"(in Python, width={larger.width}, height={larger.height}).",
    )

"""Finding a grid for a list of words: in which size, by which method, and why not if it fails."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from wordgames.errors import WordGamesError
from wordgames.search.directions import DIRECTION_SETS
from wordgames.search.generate import sizes
from wordgames.search.generate.filling import Filler
from wordgames.search.generate.layout import WALL, Geometry, Layout
from wordgames.search.generate.packing import pack
from wordgames.search.generate.scattering import scatter
from wordgames.search.generate.unwanted import UnwantedWords
from wordgames.search.grid import OUTSIDE, Placement, WordGrid
from wordgames.search.kit import PlainLetters
from wordgames.search.limits import MAX_SIDE, TooSmallError, some_of
from wordgames.search.shapes import Shape, Size, drawn_shape
from wordgames.search.spelling import spell, spell_message
from wordgames.words.entries import Entry
from wordgames.words.letters import alphabet, grid_letters

ROOMY_FILL = 0.55  # With more letters than this for each cell, random spots are seldom free.
QUICK_EFFORT = 0.05  # A size is suggested only if it works with this share of the usual search.
SIZES_TRIED = 8
REPEATS_ALLOWED = 20  # for each copy that is wanted
FAILURES_ALLOWED = 2  # among the copies. Each one has cost a whole search.
SEED_BITS = 64


class Planner:
    """Makes grids from one list. Inside, each letter is one character, whatever its script."""

    def __init__(
        self,
        entries: Sequence[Entry],
        directions: str,
        title: str,
        shape: Shape | None,
        message: str,
    ) -> None:
        self._directions, self._title, self._shape = directions, title, shape
        spelled, message_letters = spell(entries), spell_message(message, entries)
        self._plain = PlainLetters()
        self._alphabet = self._plain.encode(alphabet(set(message_letters).union(*spelled)))
        self._message_text, self._message = message, self._plain.encode(message_letters)
        self._entries = {self._plain.encode(each): (spelled[each], each) for each in spelled}
        # Long words are the hardest to fit, so they choose first.
        self._words = sorted(self._entries, key=len, reverse=True)
        self._letters = sum(map(len, self._words)) + len(self._message)
        self._snug_fill = sizes.SNUG_FILL if len(spelled) <= sizes.SHORT_LIST else sizes.GOOD_FILL

    def make(self, width: int | None, height: int | None, seed: int | None) -> WordGrid:
        """Return a grid that hides every word. Where a side is not given, choose a good one."""
        # In a roomy grid, a message would lie along the top row for all to read.
        cells = self._letters / (self._snug_fill if self._message else sizes.GOOD_FILL)
        if self._shape:
            size = sizes.shape_size(self._shape, cells, width, height)
        else:
            size = sizes.good_size(cells, len(self._words[0]), width, height)
        outcome = self.attempt(size, seed)
        if isinstance(outcome, WordGrid):
            return outcome
        larger = self._in_larger_grid(size, seed)
        if larger and not (width or height or (self._shape and self._shape.size)):
            return larger
        raise self._refusal(outcome, size, larger)

    def attempt(self, size: Size, seed: int | None, effort: float = 1) -> WordGrid | list[Entry]:
        """Return a grid of this size, or else the words that did not fit."""
        geometry, rng = self._geometry(size), Random(seed)
        directions = list(DIRECTION_SETS[self._directions])
        room = max(map(geometry.longest_run, directions))
        if len(self._words[0]) > room:
            return [entry for word, (entry, _) in self._entries.items() if len(word) > room]
        unwanted = UnwantedWords(self._words, geometry)
        filler = Filler(geometry, unwanted, self._alphabet, self._message, rng)
        rng.shuffle(directions)  # Or else the longest word would always run to the right.
        filled = None
        if self._letters <= ROOMY_FILL * geometry.area:
            filled = scatter(self._words, directions, filler)
        filled = filled or pack(self._words, directions, filler, effort)
        if filled.cells:
            return self._word_grid(filled.layout, geometry, filled.cells)
        return [entry for word, (entry, _) in self._entries.items() if word not in filled.layout]

    def _geometry(self, size: Size) -> Geometry:
        return Geometry(*size, self._shape.outside(size) if self._shape else ())

    def _in_larger_grid(self, size: Size, seed: int | None) -> WordGrid | None:
        """Return a grid larger than size. Asking for its size and this seed works too."""
        cells, longest = self._letters / self._snug_fill, len(self._words[0])
        for larger in islice(sizes.larger_sizes(size, self._shape, cells, longest), SIZES_TRIED):
            outcome = self.attempt(larger, seed, QUICK_EFFORT)
            if isinstance(outcome, WordGrid):
                return outcome
        return None

    def _word_grid(self, layout: Layout, geometry: Geometry, cells: list[str]) -> WordGrid:
        if self._shape or not self._alphabet.isascii():
            cells = [OUTSIDE if cell == WALL else self._plain.decode(cell) for cell in cells]
        row_starts = range(0, geometry.size, geometry.stride)
        rows = tuple(tuple(cells[start : start + geometry.width]) for start in row_starts)
        placements = tuple(
            Placement(entry, *geometry.first_cell(layout[word]), layout[word].direction, letters)
            for word, (entry, letters) in self._entries.items()
        )
        return WordGrid(rows, placements, self._directions, self._title, self._message_text)

    def _refusal(self, misfits: list[Entry], size: Size, larger: WordGrid | None) -> WordGamesError:
        """Return the error that names the words that did not fit, and a size that works."""
        names = some_of([entry.text for entry in misfits])
        cause = (
            f"Could not fit {names} in a {size[0]}x{size[1]} {'shape' if self._shape else 'grid'}"
        )
        room = max(map(self._geometry(size).longest_run, DIRECTION_SETS[self._directions]))
        if (longest := max(len(grid_letters(entry.text)) for entry in misfits)) > room:
            cause += f": {'it has' if len(misfits) == 1 else 'the longest has'} {longest} letters"
        elif self._message:
            cause += f" beside the message's {len(self._message)} letters"
        if larger is None:
            remedy = "Use fewer words" + (", or another message." if self._message else ".")
            return WordGamesError(
                f"{cause}, and no size up to {MAX_SIDE}x{MAX_SIDE} was found. {remedy}"
            )
        return TooSmallError(
            cause,
            f"Every word fits with --size {larger.width}x{larger.height} "
            f"(in Python, width={larger.width}, height={larger.height}).",
        )


def variations(first: WordGrid, count: int) -> list[WordGrid]:
    """Return count puzzles with the same words and size, each with its words in other places."""
    puzzles = {first.placements: first}
    inside = [[letter != OUTSIDE for letter in row] for row in first.rows]
    shape = drawn_shape(inside) if first.is_shaped else None
    planner = Planner(first.words, first.directions, first.title, shape, first.message)
    size = first.width, first.height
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

"""One list of words, tried in a grid of one size or another."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from wordgames.search.alphabets import filler_letters
from wordgames.search.directions import DIRECTION_SETS
from wordgames.search.filler import fill
from wordgames.search.kit import PlainLetters
from wordgames.search.layout import Layout, Shape
from wordgames.search.packer import pack
from wordgames.search.puzzle import Placement, Puzzle
from wordgames.search.scatter import scatter
from wordgames.search.sizes import Size, larger_sizes
from wordgames.search.spelling import spell
from wordgames.search.watchlist import Watchlist
from wordgames.words.entries import Entry

ROOMY_FILL = 0.55  # With more letters than this for each cell, random spots are seldom free.
QUICK_EFFORT = 0.1  # A size is suggested only if it works with this share of the usual search.
SIZES_TRIED = 8


class Maker:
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

    def attempt(self, size: Size, seed: int | None, effort: float = 1) -> Puzzle | list[Entry]:
        """Return a puzzle of this size, or else the words that did not fit."""
        if too_long := [entry for word, entry in self._entries.items() if len(word) > max(size)]:
            return too_long
        shape, rng = Shape(*size), Random(seed)
        watchlist = Watchlist(self._words, shape)
        directions = list(DIRECTION_SETS[self._directions])
        rng.shuffle(directions)  # Or else the longest word would always run to the right.
        layout = None
        if sum(self.lengths) <= ROOMY_FILL * shape.width * shape.height:
            layout = scatter(self._words, shape, directions, watchlist, rng)
        layout = layout or pack(self._words, shape, directions, watchlist, rng, effort)
        if misfits := [entry for word, entry in self._entries.items() if word not in layout]:
            return misfits
        return self._puzzle(layout, shape, fill(layout, shape, self._alphabet, watchlist, rng))

    def in_larger_grid(self, size: Size, seed: int | None) -> Puzzle | None:
        """Return a puzzle larger than size. Asking for its size and this seed gives it again."""
        for larger in islice(larger_sizes(self.lengths, size), SIZES_TRIED):
            outcome = self.attempt(larger, seed, QUICK_EFFORT)
            if isinstance(outcome, Puzzle):
                return outcome
        return None

    def _puzzle(self, layout: Layout, shape: Shape, cells: list[str]) -> Puzzle:
        if not self._alphabet.isascii():
            cells = [self._plain.decode(cell) for cell in cells]
        row_starts = range(0, shape.size, shape.stride)
        rows = tuple(tuple(cells[start : start + shape.width]) for start in row_starts)
        placements = tuple(
            Placement(entry, *shape.first_cell(layout[word]), layout[word].direction)
            for word, entry in self._entries.items()
        )
        return Puzzle(rows, placements, self._directions, self._title)

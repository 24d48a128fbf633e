"""A grid on which words may lie on top of each other, and which prices every spot for a word.

A letter costs nothing on the same letter, a little on an empty cell, and the cell's toll on a
different letter. The price of a spot is the sum for its letters.

Adding up each spot in Python would be slow. So the costs of all the cells are the bytes of one
long integer. Shifting it by a step lines each cell up with its neighbour, and then a single
addition adds a letter's cost to the price of every spot in the grid.
"""

from collections import defaultdict
from functools import lru_cache
from random import Random

from wordgames.search.generate.layout import BLANK, Geometry, Layout, Spot
from wordgames.search.methods import Direction

EMPTY_COST = 3
LOWEST_TOLL = 11
HIGHEST_TOLL = 25
BARRED = 0xFF  # the largest byte: the price of a spot that must not be used
BYTE = 8
BAND_CELLS = 2600  # In a larger grid, only a band of rows is priced at a time.


class PricedGrid:
    """Words on a grid. A conflict is a cell where two of them want different letters."""

    def __init__(self, geometry: Geometry) -> None:
        self.geometry = geometry
        self.layout: Layout = {}
        self.conflicts: set[int] = set()
        self.cells = geometry.draw({})  # A conflict shows any one of its letters.
        self.spent = 0  # what placing has cost, less what lifting has given back
        self.letters_at: dict[int, dict[str, str]] = defaultdict(dict)  # by cell, then by word
        self._tolls = bytearray([LOWEST_TOLL]) * geometry.size
        self._costs = bytearray([EMPTY_COST]) * geometry.size
        # For each letter, a mask with 0 in the cells that hold it, and all ones elsewhere.
        self._lacking: dict[str, bytearray] = defaultdict(
            lambda: bytearray([BARRED]) * geometry.size
        )

    def place(self, word: str, spot: Spot) -> None:
        """Put a word down, whatever is there."""
        self.layout[word] = spot
        for cell, letter in zip(spot.cells, spot.text, strict=True):
            here, lacking = self.letters_at[cell], self._lacking[letter]
            if lacking[cell]:
                lacking[cell] = 0
                self.cells[cell] = letter
                self.spent += self._costs[cell]
                self._costs[cell] = self._tolls[cell]
                if here:
                    self.conflicts.add(cell)
            here[word] = letter

    def lift(self, word: str) -> Spot:
        """Take a word up, and return where it was."""
        spot = self.layout.pop(word)
        for cell in spot.cells:
            here = self.letters_at[cell]
            letter = here.pop(word)
            if not here:
                self._costs[cell] = EMPTY_COST
                self.cells[cell] = BLANK
            elif letter in here.values():
                continue
            else:
                self.cells[cell], *others = here.values()
                if others.count(self.cells[cell]) == len(others):
                    self.conflicts.discard(cell)
            self._lacking[letter][cell] = BARRED
            self.spent -= self._costs[cell]
        return spot

    def is_wedged(self, word: str) -> bool:
        """Return True if a word is in a conflict whose toll can rise no further."""
        in_conflict = self.conflicts.intersection(self.layout[word].cells)
        return any(self._tolls[cell] == HIGHEST_TOLL for cell in in_conflict)

    def raise_tolls(self) -> None:
        """Make each conflict dearer, so that in the end one of its words goes elsewhere."""
        for cell in self.conflicts:
            self._costs[cell] = self._tolls[cell] = min(self._tolls[cell] + 1, HIGHEST_TOLL)

    def lower_tolls(self) -> None:
        """Halve what the tolls have risen by, so that old conflicts are forgotten."""
        self._tolls = self._tolls.translate(_HALVED)
        self._costs = self._costs.translate(_HALVED)

    def cheapest(
        self, word: str, directions: list[Direction], near: int, barred: list[Spot], rng: Random
    ) -> Spot:
        """Return one of the cheapest spots for a lifted word, in a band of rows round a cell."""
        band = self._band(near, len(word))
        size = band.stop - band.start
        costs = int.from_bytes(self._costs[band].translate(_capped(len(word))), "little")
        by_letter = [costs & int.from_bytes(self._lacking[each][band], "little") for each in word]
        prices = bytearray()
        for direction in directions:
            step = self.geometry.step(direction)
            shift, total = abs(step) * BYTE, 0
            for cost in reversed(by_letter) if step > 0 else by_letter:
                total = (total >> shift) + cost
            total |= _off_grid(self.geometry.width, size, len(word), abs(step))
            prices += total.to_bytes(size, "little")
        for direction, cells, _ in barred:
            if direction in directions and band.start <= cells.start < band.stop:
                place = directions.index(direction) * size + cells.start - band.start
                prices[place] = max(prices[place], BARRED - 1)  # It may be the only spot.
        which, lowest = divmod(_any_lowest(prices, rng), size)
        return self.geometry.spot(word, directions[which], band.start + lowest)

    def _band(self, near: int, length: int) -> slice:
        stride, height = self.geometry.stride, self.geometry.height
        rows = max(BAND_CELLS // stride, 2 * length)
        if rows >= height:
            return slice(0, self.geometry.size)
        top = min(max(near // stride - rows // 2, 0), height - rows)
        return slice(top * stride, (top + rows) * stride)


_HALVED = bytes(min(cost, (cost + LOWEST_TOLL) // 2) for cost in range(BARRED + 1))


@lru_cache
def _capped(length: int) -> bytes:
    """Return a table that cuts costs down so far that length of them still fit in a byte."""
    return bytes(min(cost, (BARRED - 2) // length) for cost in range(BARRED + 1))


@lru_cache(maxsize=256)
def _off_grid(width: int, size: int, length: int, step: int) -> int:
    """Return a byte for each cell: BARRED if a word from there would leave the grid, else 0."""
    rows = size // (width + 1)
    below = bytes([BARRED]) * (length * step)
    outside = int.from_bytes((bytes(width) + bytes([BARRED])) * rows + below, "little")
    barred = 0
    for place in range(length):
        barred |= outside >> place * step * BYTE
    return barred & (1 << size * BYTE) - 1


def _any_lowest(prices: bytearray, rng: Random) -> int:
    """Return the index of the lowest price. Ties are broken fairly."""
    lowest = 0
    while lowest not in prices:  # This is quicker than min(), which makes an int of every byte.
        lowest += 1
    index = prices.find(lowest)
    for _ in range(int(rng.random() * prices.count(lowest))):
        index = prices.find(lowest, index + 1)
    return index

"""A grid that tests every spot for a word at once.

A set of cells is kept as one integer, with bit n set if cell n belongs to it. Shifting such a
set by a step lines each cell up with its neighbour. So the spots where "CAT" fits are

    allows["C"] & (allows["A"] >> step) & (allows["T"] >> 2 * step)

where a letter is allowed in the blank cells and in those that hold it already. A set of spots
has the bit of each spot's lowest-numbered cell.
"""

from collections import defaultdict
from copy import copy
from random import Random

from wordgames.search.generate.layout import BLANK, Geometry, Layout, Spot
from wordgames.search.methods import Direction


class Bitboard:
    """Words on a grid. Two of them share a cell only if they have the same letter there."""

    def __init__(self, geometry: Geometry) -> None:
        self.layout: Layout = {}
        self.cells = geometry.draw({})
        self.uses: dict[Direction, int] = defaultdict(int)  # how many words run each way
        self._geometry = geometry
        self._blank = int("".join("1" if each == BLANK else "0" for each in self.cells[::-1]), 2)
        self._holding: dict[str, int] = defaultdict(int)  # the cells that hold each letter
        self._words_in = [0] * geometry.size  # how many words use each cell

    def copy(self) -> "Bitboard":
        """Return a board that later changes to this one leave alone."""
        twin = copy(self)
        twin.layout, twin.cells, twin.uses = self.layout.copy(), self.cells.copy(), self.uses.copy()
        twin._holding, twin._words_in = self._holding.copy(), self._words_in.copy()
        return twin

    @property
    def blanks(self) -> int:
        """The number of cells that no word uses."""
        return self._blank.bit_count()

    def place(self, word: str, spot: Spot) -> list[int]:
        """Put a word down where it fits, and return the cells that were blank before."""
        self.layout[word] = spot
        self.uses[spot.direction] += 1
        words_in, new_cells = self._words_in, []
        for place, cell in enumerate(spot.cells):
            if not words_in[cell]:
                self.cells[cell] = letter = spot.text[place]
                self._holding[letter] ^= 1 << cell
                self._blank ^= 1 << cell
                new_cells.append(cell)
            words_in[cell] += 1
        return new_cells

    def lift(self, word: str) -> None:
        """Take a word up. Letters that other words use stay."""
        spot, words_in = self.layout.pop(word), self._words_in
        self.uses[spot.direction] -= 1
        for cell in spot.cells:
            words_in[cell] -= 1
            if not words_in[cell]:
                self._holding[self.cells[cell]] ^= 1 << cell
                self._blank ^= 1 << cell
                self.cells[cell] = BLANK

    def free_spots(self, word: str, directions: list[Direction]) -> dict[Direction, int]:
        """Return the spots where a word fits, for each direction that has any."""
        blank, holding, stride = self._blank, self._holding, self._geometry.stride
        forwards = [blank | holding[letter] for letter in word]
        backwards = forwards[::-1]
        found = {}
        for direction in directions:
            step = direction[0] * stride + direction[1]
            spots, shift = -1, abs(step)  # -1 has every bit set.
            for allows in backwards if step > 0 else forwards:
                spots = (spots >> shift) & allows
            if spots:
                found[direction] = spots
        return found

    def most_shared(self, word: str, spots: dict[Direction, int], rng: Random) -> Spot:
        """Return one of the spots that find the most of the word's letters already in place."""
        forwards = [self._holding[letter] for letter in word]
        most = 0
        options: dict[Direction, int] = {}
        for direction, among in spots.items():
            step = self._geometry.step(direction)
            one = two = three = 0  # the spots that share at least so many letters
            shift, stride = 0, abs(step)
            for holding in forwards if step > 0 else reversed(forwards):
                if shared := (holding >> shift) & among:
                    one, two, three = one | shared, two | (one & shared), three | (two & shared)
                shift += stride
            count = 3 if three else 2 if two else 1 if one else 0
            if count > most:
                most, options = count, {}
            if count == most:
                options[direction] = three or two or one or among
        return self.any_of(word, options, rng)

    def any_of(self, word: str, spots: dict[Direction, int], rng: Random) -> Spot:
        """Return one of the spots: in a random direction, the first from a random cell on."""
        direction = list(spots)[int(rng.random() * len(spots))]
        start = int(rng.random() * spots[direction].bit_length())
        rest = spots[direction] >> start
        lowest_bit = rest & -rest
        return self._geometry.spot(word, direction, start + lowest_bit.bit_length() - 1)

"""The grid as the generator sees it: one flat list of cells, each one character.

The cells are numbered row by row, with a wall after each row so that no word wraps round:

    0 1 2 #      A step of 1 goes right, 4 down, 5 down and right, 3 down and left.
    4 5 6 #      A word that runs the other way is kept backwards.

So the cells of a word are a range, and its letters are a slice of the list.
"""

from random import Random
from typing import NamedTuple

from wordgames.search.methods import Cell, Direction

BLANK = " "
WALL = "#"


class Spot(NamedTuple):
    """The place of one word."""

    direction: Direction
    cells: range  # always rising
    text: str  # the word, in the order of those cells


Layout = dict[str, Spot]  # where each word lies


class Geometry:
    """The geometry of a grid."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.stride = width + 1
        self.size = self.stride * height
        self.steps = (1, self.stride, self.stride + 1, self.stride - 1)

    def step(self, direction: Direction) -> int:
        """Return what a cell's number changes by in a direction. It is negative going back."""
        return direction[0] * self.stride + direction[1]

    def has_room(self, length: int, direction: Direction) -> bool:
        """Return True if the grid is large enough for that many letters in a direction."""
        row_step, col_step = direction
        return (length <= self.height or not row_step) and (length <= self.width or not col_step)

    def spot(self, word: str, direction: Direction, lowest: int) -> Spot:
        """Return the place of a word, given the lowest-numbered of its cells."""
        step = self.step(direction)
        text, step = (word, step) if step > 0 else (word[::-1], -step)
        return Spot(direction, range(lowest, lowest + len(word) * step, step), text)

    def first_cell(self, spot: Spot) -> Cell:
        """Return the row and column where a placed word begins."""
        return divmod(spot.cells[0 if self.step(spot.direction) > 0 else -1], self.stride)

    def draw(self, layout: Layout, background: list[str] | None = None) -> list[str]:
        """Return the cells, with the walls and the words written over a background."""
        cells = background or [BLANK] * self.size
        cells[self.width :: self.stride] = WALL * self.height
        for _, where, text in layout.values():
            cells[where.start : where.stop : where.step] = text
        return cells


def words_to_move(layout: Layout, strays: list[range], rng: Random) -> list[str]:
    """Return words to move: for each stray, one that has a letter in it."""
    # The cell is drawn at random, so that it is not always the same word that gives way.
    blamed = {rng.choice(stray) for stray in strays}
    return [word for word, spot in layout.items() if not blamed.isdisjoint(spot.cells)]

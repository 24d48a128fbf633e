"""The grid as the generator sees it: one flat list of cells, each one character.

The cells are numbered row by row, with a wall after each row so that no word wraps round:

    0 1 2 #      A step of 1 goes right, 4 down, 5 down and right, 3 down and left.
    4 5 6 #      A word that runs the other way is kept backwards.

So the cells of a word are a range, and its letters are a slice of the list. A cell outside the
puzzle's shape is one more wall.
"""

from collections.abc import Iterable
from typing import NamedTuple

from wordgames.search.methods import Cell, Direction

BLANK = " "
WALL = "#"
MARGIN = 4  # rows of wall after the last, so that looking a few steps off any edge meets a wall


class Spot(NamedTuple):
    """The place of one word."""

    direction: Direction
    cells: range  # always rising
    text: str  # the word, in the order of those cells


Layout = dict[str, Spot]  # where each word lies


class Geometry:
    """The numbering of a grid's cells, and the room that it has."""

    def __init__(self, width: int, height: int, outside: Iterable[Cell] = ()) -> None:
        self.width = width
        self.height = height
        self.stride = width + 1
        self.size = self.stride * height
        self.steps = (1, self.stride, self.stride + 1, self.stride - 1)
        self._outside = [row * self.stride + col for row, col in outside]
        self._part_length = self.size + 2 * max(self.steps)
        self.area = width * height - len(self._outside)

    def step(self, direction: Direction) -> int:
        """Return what a cell's number changes by in a direction. It is negative going back."""
        return direction[0] * self.stride + direction[1]

    def longest_run(self, direction: Direction) -> int:
        """Return the most letters that fit in a line in this direction."""
        if self._outside:
            text, step = "".join(self.draw({})), abs(self.step(direction))
            return max(len(run) for first in range(step) for run in text[first::step].split(WALL))
        row_step, col_step = direction
        if row_step and col_step:
            return min(self.width, self.height)
        return self.height if row_step else self.width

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
        cells = background or [BLANK] * (self.size + MARGIN * (self.stride + 1))
        cells[self.width : self.size : self.stride] = WALL * self.height
        cells[self.size :] = WALL * (len(cells) - self.size)
        for cell in self._outside:
            cells[cell] = WALL
        for _, where, text in layout.values():
            cells[where.start : where.stop : where.step] = text
        return cells

    def lines(self, cells: list[str]) -> str:
        """Return every row, column and diagonal in one text, with a wall after each."""
        text = "".join(cells)
        parts = []
        for step in self.steps:
            # Walls pad all the lines of one step to one length, which keeps cells_in_lines simple.
            end = (self.size // step + 2) * step
            part = "".join([text[first:end:step] for first in range(step)])
            parts.append(part.ljust(self._part_length, WALL))
        return "".join(parts)

    def cells_in_lines(self, start: int, length: int) -> range:
        """Return the cells that a stretch of the text from lines() was read from."""
        step = self.steps[start // self._part_length]
        line, place = divmod(start % self._part_length, self.size // step + 2)
        first = line + place * step
        return range(first, first + length * step, step)

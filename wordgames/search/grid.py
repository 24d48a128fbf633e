"""A grid with words hidden in it, and where each word lies."""

from dataclasses import dataclass, field
from string import ascii_lowercase

from wordgames.search.methods import Cell, Direction
from wordgames.words.entries import Entry
from wordgames.words.letters import grid_letters, is_right_to_left

Letters = tuple[str, ...]  # a word or a row, a cell at a time
Rows = tuple[Letters, ...]

OUTSIDE = " "  # in place of a letter, where a cell lies outside the puzzle's shape


@dataclass(frozen=True)
class Placement:
    """Where one word starts and which way it runs."""

    entry: Entry
    row: int
    col: int
    direction: Direction
    # The entry alone does not settle this: in a Turkish list, the capital of i is İ.
    spelling: Letters = field(default=(), compare=False)

    @property
    def letters(self) -> Letters:
        """The word as the grid spells it, a cell at a time."""
        return self.spelling or grid_letters(self.entry.text)

    @property
    def cells(self) -> tuple[Cell, ...]:
        """The cells that the word covers, in order."""
        row_step, col_step = self.direction
        return tuple(
            (self.row + steps * row_step, self.col + steps * col_step)
            for steps in range(len(self.letters))
        )


@dataclass(frozen=True, repr=False)
class WordGrid:
    """What a puzzle is made of. The generator returns one, and the formats write and read it."""

    rows: Rows
    placements: tuple[Placement, ...]  # in the order of the word list
    directions: str = "classic"  # the name of the set that the words may run in
    title: str = ""
    message: str = ""  # as it was written

    @property
    def width(self) -> int:
        """The number of columns."""
        return len(self.rows[0])

    @property
    def height(self) -> int:
        """The number of rows."""
        return len(self.rows)

    @property
    def words(self) -> tuple[Entry, ...]:
        """The hidden words, as they were written."""
        return tuple(placement.entry for placement in self.placements)

    @property
    def leftover_cells(self) -> list[Cell]:
        """The cells that no word covers, in reading order."""
        covered = {cell for placement in self.placements for cell in placement.cells}
        return [
            (row, col)
            for row, letters in enumerate(self.rows)
            for col, letter in enumerate(letters)
            if letter != OUTSIDE and (row, col) not in covered
        ]

    @property
    def message_cells(self) -> list[Cell]:
        """The cells that spell the hidden message: the first ones that are left over."""
        return self.leftover_cells[: len(grid_letters(self.message))]

    @property
    def is_shaped(self) -> bool:
        """True if the letters fill a shape, and not the whole rectangle."""
        return any(OUTSIDE in row for row in self.rows)

    @property
    def right_to_left(self) -> bool:
        """True if most words are read right to left. Column 0 is then shown on the right."""
        return 2 * sum(is_right_to_left(entry.text) for entry in self.words) > len(self.words)

    def __str__(self) -> str:
        return "\n".join(" ".join(row) for row in self.rows)


def column_label(col: int) -> str:
    """Return the letters that name a column.

    >>> column_label(0), column_label(26)
    ('a', 'aa')
    """
    laps, place = divmod(col, len(ascii_lowercase))
    return (column_label(laps - 1) if laps else "") + ascii_lowercase[place]

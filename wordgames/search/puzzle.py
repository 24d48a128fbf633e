"""A finished puzzle: its grid, and where each word lies."""

from dataclasses import dataclass
from os import PathLike

from wordgames.search.methods import Cell, Direction
from wordgames.words.entries import Entry
from wordgames.words.letters import grid_letters

FilePath = str | PathLike[str]


@dataclass(frozen=True)
class Placement:
    """Where one word starts and which way it runs."""

    entry: Entry
    row: int
    col: int
    direction: Direction

    @property
    def letters(self) -> tuple[str, ...]:
        """The word as the grid spells it, a cell at a time."""
        return grid_letters(self.entry.text)

    @property
    def cells(self) -> tuple[Cell, ...]:
        """The cells that the word covers, in order."""
        row_step, col_step = self.direction
        return tuple(
            (self.row + steps * row_step, self.col + steps * col_step)
            for steps in range(len(self.letters))
        )


@dataclass(frozen=True, repr=False)
class Puzzle:
    """A grid of upper-case cells with words hidden in it."""

    rows: tuple[tuple[str, ...], ...]
    placements: tuple[Placement, ...]  # in the order of the word list
    directions: str = "classic"  # the name of the set that the words may run in
    title: str = ""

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

    def save(
        self,
        path: FilePath,
        *,
        paper: str = "a4",
        copies: int = 1,
        clues: bool | None = None,
        overwrite: bool = False,
    ) -> None:
        """Write the grid (.txt), a puzzle to play again (.json) or a worksheet (.pdf).

        A worksheet is on "a4" or "letter" paper, and each of its copies has a different grid.
        It lists your clues if you gave any; clues=False lists the words instead.
        """
        from wordgames.search.saving import save_puzzle  # That module needs this one first.

        save_puzzle(self, path, paper=paper, copies=copies, clues=clues, overwrite=overwrite)

    def __str__(self) -> str:
        return "\n".join(" ".join(row) for row in self.rows)

    def __repr__(self) -> str:
        """Show what a pupil would see, and not where the words are."""
        from wordgames.search.display import as_text  # That module needs this one first.

        return as_text(self)

    def _repr_html_(self) -> str:
        """Show the puzzle as a grid in a notebook."""
        from wordgames.search.display import as_html

        return as_html(self)

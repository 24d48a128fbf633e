"""Finding every place where a grid spells a word."""

from collections import defaultdict
from collections.abc import Sequence

from wordgames.errors import WordGamesError
from wordgames.search.directions import ALL
from wordgames.search.methods import Cell
from wordgames.words.entries import Entry
from wordgames.words.letters import characters, grid_letters

Occurrence = tuple[Cell, ...]


class Finder:
    """A grid of upper-case cells, indexed once so that many words can be looked up."""

    def __init__(self, rows: Sequence[Sequence[str]]) -> None:
        self._letter_at = {
            (row, col): letter
            for row, letters in enumerate(rows)
            for col, letter in enumerate(letters)
        }
        self._cells_with: dict[str, list[Cell]] = defaultdict(list)
        for cell, letter in self._letter_at.items():
            self._cells_with[letter].append(cell)

    def find_text(self, text: str) -> list[Occurrence]:
        """Return each occurrence of a word as it is written, in any case."""
        # A grid with İ is Turkish, but whoever made it may still have written I for i.
        turkish = "İ" in self._cells_with and self.find(grid_letters(text, turkish=True))
        return turkish or self.find(grid_letters(text))

    def find(self, letters: Sequence[str]) -> list[Occurrence]:
        """Return each run of cells that spells letters. A palindrome is found from both ends."""
        if not letters:
            return []
        starts = self._cells_with.get(letters[0], [])
        if len(letters) == 1:
            return [(cell,) for cell in starts]
        found = []
        for row, col in starts:
            for row_step, col_step in ALL:
                if self._letter_at.get((row + row_step, col + col_step)) != letters[1]:
                    continue
                cells = tuple((row + n * row_step, col + n * col_step) for n in range(len(letters)))
                if [self._letter_at.get(cell) for cell in cells] == list(letters):
                    found.append(cells)
        return found


def find_word(rows: Sequence[Sequence[str]], word: str | Entry) -> list[Occurrence]:
    """Return every occurrence of word in the eight directions, in any case.

    A row is a string or a sequence of cells. An occurrence is its (row, col) cells, in order.

    >>> find_word(["cat", "xyz"], "TAC")
    [((0, 2), (0, 1), (0, 0))]
    """
    if isinstance(rows, str) or not isinstance(rows, Sequence) or not all(map(_is_row, rows)):
        raise WordGamesError('Give the grid as a list of rows: puzzle.rows, or ["CAT", "DOG"].')
    if not isinstance(word, str | Entry):
        raise WordGamesError('Give one word to find, as text: find_word(rows, "cat").')
    cells = [characters(row) if isinstance(row, str) else row for row in rows]
    turkish = any("ı" in row for row in cells)
    upper = [["".join(grid_letters(cell, turkish=turkish)) for cell in row] for row in cells]
    return Finder(upper).find_text(str(word))


def _is_row(row: object) -> bool:
    return isinstance(row, Sequence) and all(isinstance(cell, str) for cell in row)

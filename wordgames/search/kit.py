"""The bundle of methods that a game calls, so that a student's own can replace any of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from wordgames.search import methods
from wordgames.search.methods import Cell, Direction, Grid

_FIRST_STAND_IN = 0xE000  # Unicode gives the characters from here on no meaning of their own.


@dataclass(frozen=True)
class SearchKit:
    """The functions that run Word Search. Each field is named after its exercise."""

    make_grid: Callable[[int, int], Grid] = methods.make_grid
    word_cells: Callable[[str, int, int, Direction], list[Cell]] = methods.word_cells
    can_place: Callable[[Grid, str, int, int, Direction], bool] = methods.can_place
    place_word: Callable[[Grid, str, int, int, Direction], None] = methods.place_word
    word_at: Callable[[Grid, str, int, int, Direction], bool] = methods.word_at
    cells_to_clear: Callable[[list[Cell], list[list[Cell]]], list[Cell]] = methods.cells_to_clear
    cells_between: Callable[[Cell, Cell], list[Cell]] = methods.cells_between


class PlainLetters:
    """The methods expect one character a letter, so a letter made of several gets a stand-in."""

    def __init__(self) -> None:
        self._stand_ins: dict[str, str] = {}
        self._letters: dict[str, str] = {}

    def encode(self, letters: Sequence[str]) -> str:
        """Return the letters as a string with one character for each."""
        text = "".join(letters)
        if len(text) == len(letters):
            return text
        return "".join(letter if len(letter) == 1 else self._stand_in(letter) for letter in letters)

    def decode(self, character: str) -> str:
        """Return the letter that a character stands for."""
        return self._letters.get(character, character)

    def _stand_in(self, letter: str) -> str:
        stand_in = self._stand_ins.setdefault(letter, chr(_FIRST_STAND_IN + len(self._stand_ins)))
        self._letters[stand_in] = letter
        return stand_in

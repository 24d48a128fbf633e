"""What both games do with their words: show them as read, take new ones, and print them."""

from base64 import b64decode, b64encode
from dataclasses import replace
from itertools import count
from pathlib import Path

from wordgames.errors import WordGamesError
from wordgames.files import write_file
from wordgames.search.messages import HOW_TO_NAME_A_FONT
from wordgames.search.puzzle import Puzzle, worksheet_bytes
from wordgames.widgets.base import Actions, GameWidget, State
from wordgames.widgets.word_box import read_typed
from wordgames.widgets.word_menu import OWN, WordMenu, as_read


class WordGameWidget(GameWidget):
    """A game with a menu of words. The words go to the browser only when it asks for them."""

    _menu: WordMenu

    def actions(self) -> Actions:
        """Return what the player can do, by name."""
        return {
            "show_words": self._show_words,
            "read": lambda text: as_read(read_typed(text)),
            "open_file": self._open_file,
            "worksheet": self._save_worksheet,
        }

    def puzzle_to_print(self) -> Puzzle:
        """Return the puzzle that a worksheet of this game's words shows."""
        raise NotImplementedError

    def before_answers_show(self) -> None:
        """Get ready for the player to see every word of the list in play."""

    def _show_words(self, choice: str) -> State:
        if choice == self._menu.choice:
            self.before_answers_show()
        return self._menu.to_correct(choice)

    def _open_file(self, name: str, base64: str, column: str | None = None) -> State:
        self._menu.open_file(name, b64decode(base64), column)
        return self._menu.to_correct(OWN)

    def _save_worksheet(
        self,
        title: str | None = None,
        paper: str = "a4",
        copies: int = 1,
        clues: bool | None = None,
        font: str | None = None,
    ) -> State:
        puzzle = self.puzzle_to_print()
        puzzle = puzzle if title is None else replace(puzzle, title=title.strip())
        try:
            pdf = worksheet_bytes(puzzle, paper=paper, copies=copies, clues=clues, font=font)
        except WordGamesError as error:
            remedy = "as in Arial, under Font"
            raise WordGamesError(
                str(error).replace(f"as in {HOW_TO_NAME_A_FONT}", remedy)
            ) from None
        self.before_answers_show()  # The worksheet has an answer key.
        path = _unused_path()
        write_file(path, pdf)
        return {"name": path.name, "base64": b64encode(pdf).decode("ascii")}


def _unused_path() -> Path:
    """Return worksheet.pdf, or else worksheet-2.pdf and so on: an earlier one is never replaced."""
    names = (f"worksheet-{number}.pdf" if number > 1 else "worksheet.pdf" for number in count(1))
    return next(path for path in map(Path, names) if not path.exists())

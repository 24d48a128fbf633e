"""How large a puzzle may be, and the checks on what is asked for."""

from collections.abc import Sequence

from wordgames.errors import WordGamesError

MAX_SIDE = 300
MAX_WORDS = 5000
MAX_WORD_LETTERS = 80
MAX_LETTERS = 40_000  # in all the words together: as many as the largest grid holds easily
MAX_MESSAGE_LETTERS = 120  # A longer one almost always spells something rude down a column.
MAX_COPIES = 200
MAX_FILE_BYTES = 20_000_000
MOST_NAMED = 20  # words in one message, so that it stays a readable line
LONGEST_NAMED = 60  # characters of each


class TooSmallError(WordGamesError):
    """The words need a larger grid. The cause is kept apart, for a caller with its own remedy."""

    def __init__(self, cause: str, remedy: str) -> None:
        super().__init__(cause, remedy)
        self.cause = cause
        self._remedy = remedy

    def __str__(self) -> str:
        return f"{self.cause}. {self._remedy}"


def check_count(name: str, value: object, most: int) -> None:
    """Refuse a value that is not a whole number from 1 to most."""
    if type(value) is not int or not 1 <= value <= most:
        raise WordGamesError(
            f"Cannot use {value!r} for {name}. Give a whole number from 1 to {most}."
        )


def some_of(words: Sequence[str]) -> str:
    """Return the words as a message names them.

    >>> some_of(["cat", "dog"])
    '"cat", "dog"'
    """
    named = ", ".join(f'"{_shortened(word)}"' for word in words[:MOST_NAMED])
    return named if len(words) <= MOST_NAMED else f"{named} and {len(words) - MOST_NAMED} more"


def _shortened(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= LONGEST_NAMED else line[:LONGEST_NAMED] + "..."

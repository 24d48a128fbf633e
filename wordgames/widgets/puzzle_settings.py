"""From the words and the settings that a player has chosen, to a puzzle."""

from dataclasses import dataclass
from typing import Any

from wordgames.errors import WordGamesError
from wordgames.search.grid import OUTSIDE
from wordgames.search.limits import TooSmallError
from wordgames.search.puzzle import Puzzle, make_puzzle, sample_puzzle
from wordgames.widgets.word_menu import GIVEN, choice_for
from wordgames.words.entries import WordList

MOST_WORDS_PLAYED_WHOLE = 40
# Each side that the menu offers, and how many words of a long list make a good game there.
WORDS_FOR_SIDE = {None: 12, 10: 8, 15: 14, 20: 20}


@dataclass(frozen=True)
class Settings:
    """What the player has chosen besides the words."""

    side: int | None = None
    directions: str = "classic"
    shape: str | None = None  # the name of a built-in shape, or a drawing
    message: str = ""


def drawing_of(puzzle: Puzzle) -> str | None:
    """Return a puzzle's shape as a drawing, or None for a plain rectangle."""
    rows = (",".join("." if cell == OUTSIDE else "#" for cell in row) for row in puzzle.rows)
    return "\n".join(rows) + "\n." if puzzle.is_shaped else None  # A drawing has two lines or more.


def new_puzzle(words: WordList | None, settings: Settings, seed: int | None) -> Puzzle:
    """Return a puzzle of a person's own short list, or of a game-sized sample of a long one."""
    options: dict[str, Any] = {
        "width": settings.side,
        "height": settings.side,
        "directions": settings.directions,
        "shape": settings.shape,
        "message": settings.message,
        "seed": seed,
    }
    try:
        if words is not None and _played_whole(words):
            return make_puzzle(words, **options)
        return sample_puzzle(words, count=WORDS_FOR_SIDE[settings.side], **options)
    except TooSmallError as error:
        if settings.side is None:
            raise
        # That remedy is for the command line, and this size came from the widget's menu.
        raise WordGamesError(f'{error.cause}. For Size, choose "To suit the words".') from error


def _played_whole(words: WordList) -> bool:
    short = len(words) <= MOST_WORDS_PLAYED_WHOLE and choice_for(words) == GIVEN
    return short or words.size is not None

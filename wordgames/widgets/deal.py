"""Getting a puzzle ready for the Word Search widget: which words, and whose grid."""

from dataclasses import dataclass, replace

from wordgames.errors import WordGamesError
from wordgames.search.kit import SearchKit
from wordgames.search.limits import TooSmallError
from wordgames.search.methods import EMPTY
from wordgames.search.placing import rebuild
from wordgames.search.puzzle import Puzzle, make_puzzle, sample_puzzle
from wordgames.widgets.menu import GIVEN, choice_for
from wordgames.widgets.wording import shape_notes
from wordgames.words.entries import WordList

MOST_WORDS_PLAYED_WHOLE = 40
# Each side that the menu offers, and how many words of a long list make a good game there.
WORDS_FOR_SIDE = {None: 12, 10: 8, 15: 14, 20: 20}


@dataclass(frozen=True)
class Settings:
    """What the player has chosen besides the words."""

    side: int | None = None
    directions: str = "classic"


def deal_puzzle(words: WordList | None, settings: Settings, seed: int | None) -> Puzzle:
    """Return a puzzle of a person's own short list, or of a game-sized sample of a long one."""
    side, directions = settings.side, settings.directions
    if words is not None and _played_whole(words):
        try:
            return make_puzzle(words, width=side, height=side, directions=directions, seed=seed)
        except TooSmallError as error:
            if side is None:
                raise
            # That remedy is for the command line, and this size came from the widget's menu.
            raise WordGamesError(f'{error.cause}. For Size, choose "To suit the words".') from error
    count = WORDS_FOR_SIDE[side]
    return sample_puzzle(
        words, count=count, width=side, height=side, directions=directions, seed=seed
    )


def _played_whole(words: WordList) -> bool:
    short = len(words) <= MOST_WORDS_PLAYED_WHOLE and choice_for(words) == GIVEN
    return short or words.size is not None


def build_with(kit: SearchKit, plan: Puzzle) -> tuple[Puzzle, list[str]]:
    """Return the puzzle as a student's methods build it, and notes on what went wrong."""
    try:
        built, refused = rebuild(plan, kit)
    except IndexError:  # One of our methods has met a grid of the wrong shape.
        notes = shape_notes(kit.make_grid(plan.width, plan.height), plan.width, plan.height)
        return plan, [*notes, "Your functions could not build the grid, so this one is ours."]
    notes = shape_notes(built.rows, plan.width, plan.height)
    has_gaps = not notes and any(EMPTY in row for row in built.rows)
    if refused:
        words = ", ".join(placement.entry.text for placement in refused)
        notes.append(f"can_place refused these words, so the grid does not have them: {words}.")
    if has_gaps:
        notes.append("Each dot is a cell that a word should fill, but that is still empty.")
    return replace(built, rows=squared(built.rows)), notes


def squared(rows: tuple[tuple[str, ...], ...]) -> tuple[tuple[str, ...], ...]:
    """Return a ragged or empty grid as a rectangle, with a space for each missing cell."""
    width = max([1, *map(len, rows)])
    return tuple(row + (" ",) * (width - len(row)) for row in rows or [()])

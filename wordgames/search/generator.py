"""Making a puzzle from a list of words: checking the request, and saying why if it fails."""

import logging
from collections.abc import Sequence
from random import Random

from wordgames.errors import WordGamesError
from wordgames.search.directions import DIRECTION_SETS
from wordgames.search.limits import MAX_SIDE, MAX_WORDS, check_count, some_of
from wordgames.search.maker import Maker
from wordgames.search.puzzle import Puzzle
from wordgames.search.sizes import GOOD_FILL, Size, good_size
from wordgames.search.watchlist import SHORTEST
from wordgames.words.builtin import theme_names
from wordgames.words.entries import Entry, WordList
from wordgames.words.letters import grid_letters
from wordgames.words.seeds import check_seed
from wordgames.words.sources import load_words

GAME_SIDE = 15  # A drawn word is no longer than this, so that the game fits a screen.
SPARE_DRAWS = 20  # for each word or copy that is wanted, since some draws are of no use
FAILURES_ALLOWED = 2  # among the copies. Each one has cost a whole search.
SEED_BITS = 64


class TooSmallError(WordGamesError):
    """The words need a larger grid. The cause is kept apart, for a caller with its own remedy."""

    def __init__(self, cause: str, remedy: str) -> None:
        super().__init__(cause, remedy)
        self.cause = cause
        self._remedy = remedy

    def __str__(self) -> str:
        return f"{self.cause}. {self._remedy}"


def make_puzzle(
    words: object,
    *,
    width: int | None = None,
    height: int | None = None,
    directions: str = "classic",
    seed: int | None = None,
    title: str | None = None,
) -> Puzzle:
    """Return a puzzle that hides every one of the words, or say which do not fit.

    words is a list, pasted text, a file or a theme. With no size, a good one is chosen.
    directions is "classic" (right, down, and down-right) or "all". A seed fixes the grid.
    """
    _check_options(width, height, directions, seed)
    if not isinstance(title, str | None):
        raise WordGamesError(f'Cannot use {title!r} for title. Give text, such as "Animals".')
    listed = _load(words)
    maker = Maker(listed.entries, directions, listed.title if title is None else title)
    if listed.size:
        width, height = width or listed.size[0], height or listed.size[1]
        _check_options(width, height, directions, seed)
    return _make(maker, width, height, seed)


def _make(maker: Maker, width: int | None, height: int | None, seed: int | None) -> Puzzle:
    size = good_size(maker.lengths, width, height)
    outcome = maker.attempt(size, seed)
    if isinstance(outcome, Puzzle):
        return outcome
    larger = maker.in_larger_grid(size, seed)
    if larger and width is None and height is None:
        return larger
    raise _refusal(outcome, size, larger)


def sample_puzzle(
    words: object = None,
    *,
    count: int = 12,
    width: int | None = None,
    height: int | None = None,
    directions: str = "classic",
    seed: int | None = None,
) -> Puzzle:
    """Return a game-sized puzzle of up to count of the words. With no words, take any theme."""
    _check_options(width, height, directions, seed)
    check_count("count", count, MAX_WORDS)
    rng = Random(seed)
    listed = _load(rng.choice(theme_names()) if words is None else words)
    if words is None or len(listed) > count:
        sides = [side for side in (width, height) if side] or listed.size or ()
        listed = WordList(_draw(listed, count, sides, rng), listed.title, listed.size)
    return make_puzzle(listed, width=width, height=height, directions=directions, seed=seed)


def variations(first: Puzzle, count: int) -> list[Puzzle]:
    """Return count puzzles with the same words and size, each with its words in other places."""
    puzzles = {first.placements: first}
    maker, size = Maker(first.words, first.directions, first.title), (first.width, first.height)
    rng = Random(str(first))  # The first grid decides the others, so its seed fixes them all.
    repeats = failures = 0
    while len(puzzles) < count:
        outcome = maker.attempt(size, rng.getrandbits(SEED_BITS))
        if not isinstance(outcome, Puzzle):
            failures += 1
        elif puzzles.setdefault(outcome.placements, outcome) is not outcome:
            repeats += 1
        if failures > FAILURES_ALLOWED or repeats > SPARE_DRAWS * count:
            raise WordGamesError(
                f"These words fill {first.width}x{first.height} too tightly for {count} different "
                "grids. Ask for fewer copies, or make the grid larger."
            )
    return list(puzzles.values())


def _load(words: object) -> WordList:
    listed = load_words(words)
    if listed is not words:  # Nobody else has had the chance to show what the reader guessed.
        for note in listed.notes:
            logging.getLogger("wordgames").warning("Note: %s", note)
    return listed


def _check_options(width: object, height: object, directions: object, seed: object) -> None:
    for name, side in (("width", width), ("height", height)):
        if side is not None:
            check_count(f"the {name}", side, MAX_SIDE)
    if not isinstance(directions, str) or directions not in DIRECTION_SETS:
        raise WordGamesError(
            f"There is no set of directions called {directions!r}. "
            'Choose "classic" (right, down, and down-right) or "all".'
        )
    check_seed(seed)


def _draw(listed: WordList, count: int, sides: Sequence[int], rng: Random) -> tuple[Entry, ...]:
    """Return up to count words that sit easily in a grid with these sides, if any are given."""
    longest = max(sides, default=GAME_SIDE)
    room = GOOD_FILL * sides[0] * sides[-1] if sides else count * longest
    candidates = rng.sample(listed.entries, min(len(listed), SPARE_DRAWS * count))
    drawn: dict[tuple[str, ...], Entry] = {}
    for entry in candidates:
        letters = grid_letters(entry.text)
        if SHORTEST <= len(letters) <= min(longest, room) and letters not in drawn:
            drawn[letters] = entry
            room -= len(letters)
            if len(drawn) == count:
                break
    # If none would do, make_puzzle hides them as they are or says what they need.
    return tuple(sorted(drawn.values() or candidates[:count], key=lambda entry: entry.text.lower()))


def _refusal(misfits: list[Entry], size: Size, larger: Puzzle | None) -> WordGamesError:
    """Return the error that names the words that did not fit, and a size that works."""
    names = some_of([entry.text for entry in misfits])
    cause = f"Could not fit {names} in a {size[0]}x{size[1]} grid"
    if (longest := max(len(grid_letters(entry.text)) for entry in misfits)) > max(size):
        cause += f": {'it has' if len(misfits) == 1 else 'the longest has'} {longest} letters"
    if larger is None:
        return WordGamesError(
            f"{cause}, and no size up to {MAX_SIDE}x{MAX_SIDE} was found. Use fewer words."
        )
    return TooSmallError(
        cause,
        f"Every word fits with --size {larger.width}x{larger.height} "
        f"(in Python, width={larger.width}, height={larger.height}).",
    )

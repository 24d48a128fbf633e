"""The front door for notebooks. It wires the parts together and holds no rules."""

from collections.abc import Iterable, Sequence
from dataclasses import fields

from wordgames.coach.live.in_games import make_lineup
from wordgames.coach.running.functions import Function
from wordgames.coaching import current_course
from wordgames.guess.kit import GuessKit
from wordgames.search.kit import SearchKit
from wordgames.search.puzzle import Puzzle, sample_puzzle
from wordgames.widgets.guess import GuessWidget
from wordgames.widgets.placement import PlacementWidget
from wordgames.widgets.search import SearchWidget
from wordgames.words.sources import Words, load_words

PLACING_FUNCTIONS = ("make_grid", "can_place", "place_word")
WORDS_TO_WATCH = 6


def play_word_guess(
    words: Words | Puzzle | None = None,
    *,
    seed: int | None = None,
    players: Sequence[str] = (),
    using: Iterable[Function] = (),
) -> GuessWidget:
    """Return a game of Word Guess. Make this the last line of a cell to play it.

    words is a list, pasted text, a file, a theme's name or a Puzzle. A seed fixes their order.
    Named players take rounds in turn. using lists your own functions for the game to call.
    """
    lineup = make_lineup(current_course(), using, [field.name for field in fields(GuessKit)])
    kit = GuessKit(**lineup.yours) if lineup else GuessKit()
    if isinstance(words, Puzzle):
        words = words.words
    chosen = None if words is None else load_words(words)
    name = current_course().short_name
    return GuessWidget(chosen, seed=seed, players=players, kit=kit, lineup=lineup, course_name=name)


def play_word_search(
    words: Words | Puzzle | None = None, *, seed: int | None = None, using: Iterable[Function] = ()
) -> SearchWidget:
    """Return a game of Word Search. Make this the last line of a cell to play it.

    words is a list, pasted text, a file, a theme's name or a Puzzle. A seed fixes the grid.
    using lists your own functions for the game to call.
    """
    lineup = make_lineup(current_course(), using, [field.name for field in fields(SearchKit)])
    kit = SearchKit(**lineup.yours) if lineup else SearchKit()
    chosen = words if words is None or isinstance(words, Puzzle) else load_words(words)
    return SearchWidget(chosen, seed=seed, kit=kit, lineup=lineup)


def watch_placement(
    words: Words | Puzzle | None = None, *, seed: int | None = None, using: Iterable[Function] = ()
) -> PlacementWidget:
    """Return a view of make_grid, can_place and place_word building a grid, a step at a time."""
    lineup = make_lineup(current_course(), using, PLACING_FUNCTIONS)
    kit = SearchKit(**lineup.yours) if lineup else SearchKit()
    if not isinstance(words, Puzzle):
        words = sample_puzzle(words, count=WORDS_TO_WATCH, seed=seed)
    return PlacementWidget(words, kit=kit, lineup=lineup)

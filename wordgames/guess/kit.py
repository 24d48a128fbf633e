"""The bundle of methods that a round calls, so that a student's own can replace any of them."""

from collections.abc import Callable
from dataclasses import dataclass

from wordgames.guess import methods


@dataclass(frozen=True)
class GuessKit:
    """The functions that run Word Guess. Each field is named after its exercise."""

    letter_in_word: Callable[[str, str], bool] = methods.letter_in_word
    make_mask: Callable[[str], str] = methods.make_mask
    update_mask: Callable[[str, str, str], str] = methods.update_mask
    spaced: Callable[[str], str] = methods.spaced
    is_solved: Callable[[str], bool] = methods.is_solved
    is_lost: Callable[[int], bool] = methods.is_lost

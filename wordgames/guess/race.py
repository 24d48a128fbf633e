"""The rules of a race: a player plays one round for every word of a list."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from wordgames.guess.methods import is_lost, is_solved, make_mask, update_mask

# From the words that still fit, the mask and the bad guesses, to an untried letter.
Strategy = Callable[[list[str], str, str], str]


def words_won(strategy: Strategy, words: Iterable[str]) -> set[str]:
    """Return the words that strategy guesses before the sixth strike.

    Rounds that look alike so far are played together, so strategy is asked about
    each position once, and cannot know which of the fitting words is the secret.
    """
    by_length = defaultdict(list)
    for word in dict.fromkeys(words):
        by_length[len(word)].append(word)
    positions = [(alike, make_mask(alike[0]), "") for _, alike in sorted(by_length.items())]
    positions.reverse()  # They are taken from the end, and short words make the clearest examples.
    won = set()
    while positions:
        fitting, mask, bad_guesses = positions.pop()
        if is_solved(mask):
            won.add(mask)
        elif not is_lost(len(bad_guesses)):
            letter = strategy(list(fitting), mask, bad_guesses)
            if letter in mask + bad_guesses:
                raise ValueError(f"{letter!r} is not an untried letter")
            for new_mask, alike in _outcomes(fitting, mask, letter).items():
                strike = letter if new_mask == mask else ""
                positions.append((alike, new_mask, bad_guesses + strike))
    return won


def fixed_order(letters: str) -> Strategy:
    """Return the strategy that tries these letters in turn, whatever the mask shows."""

    def next_letter(_words: list[str], mask: str, bad_guesses: str) -> str:
        return next(letter for letter in letters if letter not in mask + bad_guesses)

    return next_letter


def _outcomes(words: list[str], mask: str, letter: str) -> dict[str, list[str]]:
    """Sort words by the mask that each would show after this guess."""
    outcomes = defaultdict(list)
    for word in words:
        outcomes[update_mask(mask, word, letter) if letter in word else mask].append(word)
    return outcomes

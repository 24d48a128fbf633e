"""The computer player. It sees what a person sees: the mask and the bad guesses."""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from wordgames.guess.lookahead import MAX_WORDS, safest_letter
from wordgames.guess.methods import BLANK, MAX_STRIKES
from wordgames.words.letters import guess_key, is_letter


@dataclass(frozen=True)
class Advice:
    """A letter to guess, and the reason: it is in `having` of the `fitting` words."""

    letter: str
    having: int
    fitting: int

    def __str__(self) -> str:
        letter = self.letter.upper()
        if self.fitting == 0:
            return f"No word that I know fits, so {letter} is only a guess"
        if self.fitting == 1:
            return f"{letter} is in the only word that still fits"
        return f"{letter} is in {self.having:,} of the {self.fitting:,} words that still fit"


class Solver:
    """Advice for rounds whose secret is one of these words, given as by `guess_keys`."""

    def __init__(self, words: Iterable[str]) -> None:
        self._by_length: dict[int, list[str]] = defaultdict(list)
        for word in dict.fromkeys(words):
            self._by_length[len(word)].append(word)

    @cached_property
    def letter_order(self) -> str:
        """Every letter of the words, the commonest first."""
        text = "".join(chain.from_iterable(self._by_length.values()))
        return "".join(_commonest_first(Counter(text)))

    def advise(self, mask: str, bad_guesses: str) -> Advice:
        """Return the untried letter that gives the best chance of winning the round."""
        tried = {*mask, *bad_guesses, *map(guess_key, bad_guesses)}
        words = self._fitting_words(mask, tried)
        counts = Counter(chain.from_iterable(map(set, words)))
        letters = [letter for letter in _commonest_first(counts) if letter not in tried]
        if not letters:
            return Advice(self._blind_guess(tried), having=0, fitting=0)
        best = letters[0]
        strikes_left = MAX_STRIKES - len(bad_guesses)
        risky = counts[best] < len(words) and len(words) > strikes_left > 0
        if risky and len(words) <= MAX_WORDS:
            best = safest_letter(words, letters, strikes_left)
        return Advice(best, having=counts[best], fitting=len(words))

    def _fitting_words(self, mask: str, tried: set[str]) -> list[str]:
        words = self._by_length.get(len(mask), [])
        for position, mark in enumerate(mask):
            if mark == BLANK:
                # A right guess shows every copy of its letter, so a blank hides no tried letter.
                words = [word for word in words if word[position] not in tried]
            else:
                words = [word for word in words if word[position] == mark]
        return words

    def _blind_guess(self, tried: set[str]) -> str:
        """Return the commonest untried letter of the list, or failing that of any alphabet."""
        any_character = map(chr, range(ord("a"), sys.maxunicode))
        any_letter = map(guess_key, filter(is_letter, any_character))
        return next(each for each in chain(self.letter_order, any_letter) if each not in tried)


def _commonest_first(counts: Counter[str]) -> list[str]:
    return sorted(counts, key=lambda letter: (-counts[letter], letter))

"""The computer player. It sees what a person sees: the mask and the bad guesses.

The commonest letter is not always the best. With `_ight` and two strikes left, what matters is
how many of the words can still be told apart. So it plays the rest of the round in advance.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from wordgames.guess.methods import BLANK, MAX_STRIKES
from wordgames.words.letters import guess_key, is_letter, upper

# A group of words is one whole number, whose bit n is 1 if word n is in the group.
# Then `a & b` is the words in both groups, and `a.bit_count()` is the size of a group.
Group = int

LETTERS_TO_COMPARE_NOW = 6
# With up to 60 words left, 4 letters are compared at each later turn, and so on. The bounds
# count work and not seconds, so that every machine gives the same advice.
LETTERS_TO_COMPARE_LATER = {60: 4, 150: 3, 600: 2, 1000: 1}
MOST_WORDS_TO_LOOK_AHEAD = max(LETTERS_TO_COMPARE_LATER)


@dataclass(frozen=True)
class Advice:
    """A letter to guess, and the reason: it is in `having` of the `fitting` words."""

    letter: str
    having: int
    fitting: int

    def explain(self, *, turkish: bool = False) -> str:
        """Return the reason in words."""
        letter = upper(self.letter, turkish=turkish)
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
        tried = {*mask, *bad_guesses}
        words = self._fitting_words(mask, tried)
        counts = Counter(chain.from_iterable(map(set, words)))
        letters = [letter for letter in _commonest_first(counts) if letter not in tried]
        if not letters:
            return Advice(self._blind_guess(tried), having=0, fitting=0)
        best = letters[0]
        strikes_left = MAX_STRIKES - len(bad_guesses)
        risky = counts[best] < len(words) and len(words) > strikes_left > 0
        if risky and len(words) <= MOST_WORDS_TO_LOOK_AHEAD:
            best = _safest_letter(words, letters, strikes_left)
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


def _safest_letter(words: list[str], letters: list[str], strikes_left: int) -> str:
    """Return the letter that loses the fewest words. In a tie, return the commoner letter.

    letters are the untried letters that the words have, the commonest first.
    """
    width = next(width for most, width in LETTERS_TO_COMPARE_LATER.items() if len(words) <= most)
    lookahead = Lookahead(words, width)
    all_words = (1 << len(words)) - 1
    choices = letters[:LETTERS_TO_COMPARE_NOW]
    return lookahead.best_of(choices, all_words, letters, strikes_left)[0]


class Lookahead:
    """The words that still fit, sorted into groups by where they have each letter."""

    def __init__(self, words: list[str], width: int) -> None:
        self._width = width  # how many letters are compared at each later turn
        self._layouts = _group_by_layout(words)
        self._having = {letter: sum(groups) for letter, groups in self._layouts.items()}
        self._known_losses: dict[tuple[Group, int], int] = {}

    def best_of(
        self, choices: list[str], group: Group, untried: list[str], strikes_left: int
    ) -> tuple[str, int]:
        """Return the choice that loses the fewest words of group, and how many it loses."""
        best, fewest = choices[0], group.bit_count()
        for letter in choices:
            others = [other for other in untried if other != letter]
            losses = self._losses(group & ~self._having[letter], others, strikes_left - 1)
            for alike in self._layouts[letter]:
                if losses < fewest and group & alike:
                    losses += self._losses(group & alike, others, strikes_left)
            if losses < fewest:
                best, fewest = letter, losses
            if fewest == 0:
                break
        return best, fewest

    def _losses(self, group: Group, untried: list[str], strikes_left: int) -> int:
        size = group.bit_count()
        if strikes_left <= 0:
            return size
        if size <= strikes_left:
            return 0  # Each strike rules out a word, so the strikes cannot run out.
        if (group, strikes_left) not in self._known_losses:
            counts = {letter: (group & self._having[letter]).bit_count() for letter in untried}
            useful = sorted(filter(counts.get, untried), key=counts.__getitem__, reverse=True)
            # A letter that every word has costs nothing, so no other needs comparing.
            width = 1 if counts[useful[0]] == size else self._width
            _, losses = self.best_of(useful[:width], group, useful, strikes_left)
            self._known_losses[group, strikes_left] = losses
        return self._known_losses[group, strikes_left]


def _group_by_layout(words: list[str]) -> dict[str, list[Group]]:
    """For each letter, group the words that have it by the places where they have it."""
    groups: dict[str, dict[tuple[int, ...], Group]] = defaultdict(lambda: defaultdict(int))
    for number, word in enumerate(words):
        for letter in set(word):
            # The lengths of the stretches between its copies say where they are.
            layout = tuple(map(len, word.split(letter)))
            groups[letter][layout] |= 1 << number
    return {letter: list(layouts.values()) for letter, layouts in groups.items()}

"""Playing the rest of a round in advance, for every word that could be the secret.

The commonest letter is not always the best. With `_ight` and two strikes left, what
matters is how many of the words can still be told apart before the strikes run out.
"""

from collections import defaultdict

# A group of words is one whole number, whose bit n is 1 if word n is in the group.
# Then `a & b` is the words in both groups, and `a.bit_count()` is the size of a group.
Group = int

LETTERS_TO_COMPARE_NOW = 6
# Up to so many words: so many letters at each later turn. The bounds count work and not
# seconds, so that every machine gives the same advice.
LETTERS_TO_COMPARE_LATER = {60: 4, 150: 3, 600: 2, 1000: 1}
MAX_WORDS = max(LETTERS_TO_COMPARE_LATER)


def safest_letter(words: list[str], letters: list[str], strikes_left: int) -> str:
    """Return the letter that loses the fewest words. In a tie, return the commoner letter.

    letters are the untried letters that the words have, the commonest first.
    """
    width = next(width for most, width in LETTERS_TO_COMPARE_LATER.items() if len(words) <= most)
    search = Search(words, width)
    all_words = (1 << len(words)) - 1
    return search.best_of(letters[:LETTERS_TO_COMPARE_NOW], all_words, letters, strikes_left)[0]


class Search:
    """The words that still fit, sorted into groups by where they have each letter."""

    def __init__(self, words: list[str], width: int) -> None:
        self._width = width  # So many letters are compared at each later turn.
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

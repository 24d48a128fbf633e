"""The choice of words that both games offer: the caller's list, a level, a theme or typed words."""

from wordgames.widgets.base import State
from wordgames.words.builtin import LEVELS, builtin_words, theme_names
from wordgames.words.entries import WordList
from wordgames.words.reader import read_text

ANY = "any"
GIVEN = "given"
OWN = "own"


def choice_for(words: WordList | None) -> str:
    """Return the name that the menu has for these words."""
    if words is None:
        return ANY
    for name in (*LEVELS, *theme_names()):
        if words == builtin_words(name):
            return name
    return GIVEN


class WordMenu:
    """The lists that a player can switch between."""

    def __init__(self, words: WordList | None) -> None:
        self.choice = choice_for(words)
        self._lists = {GIVEN: words} if words is not None and self.choice == GIVEN else {}

    def words(self, choice: str, text: str = "") -> WordList | None:
        """Return the words of a choice, or None for any words at all."""
        if choice == OWN and (text.strip() or OWN not in self._lists):
            return read_text(text)  # Text only: a player must not be able to name a file.
        if choice in self._lists:
            return self._lists[choice]
        return None if choice == ANY else builtin_words(choice)

    def keep(self, choice: str, words: WordList | None) -> None:
        """Remember a choice that has made a game, so that typed words need no typing again."""
        self.choice = choice
        if choice == OWN and words is not None:
            self._lists[OWN] = words

    def describe(self) -> State:
        """Return the menu for the browser. It names the lists, but holds none of their words."""
        first = [[GIVEN, "Your list"]] if GIVEN in self._lists else []
        return {
            "choice": self.choice,
            "has_own": OWN in self._lists,
            "groups": [
                ["", [*first, [ANY, "Surprise me"], [OWN, "My own words"]]],
                ["Difficulty", [[level, level.title()] for level in LEVELS]],
                ["Theme", [[name, name.title()] for name in theme_names()]],
            ],
        }

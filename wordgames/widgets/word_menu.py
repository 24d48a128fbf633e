"""The choice of words that both games offer: a level, a theme, or a list to see and correct."""

import re
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from wordgames.errors import WordGamesError
from wordgames.widgets.base import State
from wordgames.widgets.word_box import as_typed, read_typed
from wordgames.words.builtin import LEVELS, builtin_words, theme_names
from wordgames.words.entries import WordList
from wordgames.words.reader import read_words
from wordgames.words.reader.collector import LEFT_OUT

ANY = "any"
GIVEN = "given"  # the list that the cell's code gave
OWN = "own"  # the list that was typed or opened in the game
MOST_WORDS_SHOWN = 2_000


def choice_for(words: WordList | None) -> str:
    """Return the name that the menu has for these words."""
    if words is None:
        return ANY
    for name in (*LEVELS, *theme_names()):
        if words == builtin_words(name):
            return name
    return GIVEN


class WordMenu:
    """The lists that a player can switch between, and the one in play."""

    def __init__(self, words: WordList | None) -> None:
        self._lists: dict[str, WordList] = {}
        self.keep(choice_for(words), words)

    def words(self, choice: str, text: str | None = None) -> WordList | None:
        """Return the words of a choice, as corrected in text if it is given. None is any words."""
        if choice not in (GIVEN, OWN):
            return None if choice == ANY else builtin_words(choice)
        stored = self._lists.get(choice)
        if stored and (text is None or text == as_typed(stored)):
            return stored
        typed = read_typed(text or "")  # Text only: a player must not be able to name a file.
        return _with_title_and_themes(typed, stored) if stored else typed

    def keep(self, choice: str, words: WordList | None) -> None:
        """Remember a choice that has made a game, so that typed words need no typing again."""
        self.choice, self.in_play = choice, words
        if choice in (GIVEN, OWN) and words is not None:
            self._lists[choice] = words

    def open_file(self, name: str, data: bytes, column: str | None = None) -> None:
        """Make the words of a file from the player's computer the player's own list."""
        with TemporaryDirectory() as folder:
            # The reader may take the file's name for a title, so keep what any system allows of it.
            safe_name = "".join(each for each in name if each.isalnum() or each in " .-_")
            path = Path(folder, safe_name.strip(" .") or "words")
            path.write_bytes(data)
            try:
                words = read_words(path, column=column)
            except WordGamesError as error:
                raise WordGamesError(_for_the_form(str(error).replace(str(path), name))) from None
        self._lists[OWN] = replace(
            words,
            notes=tuple(map(_for_the_form, words.notes)),
            quiet_notes=tuple(map(_for_the_form, words.quiet_notes)),
        )

    def to_correct(self, choice: str) -> State:
        """Return a list as it was read, with its text for the box unless it is too long."""
        words = self._lists[choice]
        text = as_typed(words) if len(words) <= MOST_WORDS_SHOWN else None
        return as_read(words) | {"text": text}

    def describe(self) -> State:
        """Return the menu for the browser. It names the lists, but holds none of their words."""
        first = [[GIVEN, "Your list"]] if GIVEN in self._lists else []
        own = self.in_play if self.choice in (GIVEN, OWN) else None
        return {
            "choice": self.choice,
            "stored": list(self._lists),
            "own_list": own and {"count": len(own), "left_out": len(own.left_out)},
            "groups": [
                ["", [*first, [ANY, "Surprise me"], [OWN, "My own words"]]],
                ["Difficulty", [[level, level.title()] for level in LEVELS]],
                ["Theme", [[name, name.title()] for name in theme_names()]],
            ],
        }


def as_read(words: WordList) -> State:
    """Return what the reader made of a list, for its owner to check."""
    return {
        "count": len(words),
        "words": [[entry.text, entry.clue] for entry in words[:MOST_WORDS_SHOWN]],
        "left_out": [[each.text, each.reason] for each in words.left_out[:MOST_WORDS_SHOWN]],
        "notes": [note for note in words.notes if not note.startswith(LEFT_OUT)],
    }


def _for_the_form(message: str) -> str:
    """Return a message of the reader for a person who has a Column menu, and no flags or Python."""
    return re.sub(r" \(in Python, .*?\)\)", "", message).replace("--column", "Column")


def _with_title_and_themes(typed: WordList, original: WordList) -> WordList:
    """Give a corrected list what the box does not show. A wholly new list gets none of it."""
    themes = {entry.text: entry.theme for entry in original}
    if not any(entry.text in themes for entry in typed):
        return typed
    entries = tuple(replace(entry, theme=themes.get(entry.text, "")) for entry in typed)
    return replace(typed, entries=entries, title=original.title)

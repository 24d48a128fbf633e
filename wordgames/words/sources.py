"""One door for every way of giving words: a list, pasted text, a file or a theme."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from difflib import get_close_matches
from io import TextIOBase

from wordgames.errors import WordGamesError
from wordgames.words.builtin import LEVELS, builtin_words, theme_names
from wordgames.words.entries import Entry, WordList
from wordgames.words.reader import read_text, read_words
from wordgames.words.reader.collector import Collector
from wordgames.words.reader.values import add_values
from wordgames.words.seeds import seeded

# A word, a word with its clue, or a record such as {"word": "cat", "clue": "It purrs"}.
Item = str | Entry | Sequence[str | None] | Mapping[str, object]
# Pasted text or the name of a file, theme or level; a path; a list; a dict of clues or of themes.
Words = str | os.PathLike[str] | Iterable[Item] | Mapping[str, str | Iterable[Item] | None]

_FILE_NAME = re.compile(
    r"(?i).*\.(txt|text|csv|tsv|xls[xm]?|ods|json|md|docx?|pdf|rtf|dic|dat|lst)"  # a known ending
    r"|[^\s,;]*\w\w\.[a-z]{2,4}"  # any ending, if there is no other word
    r"|[^\s,;]*[/\\][^\s,;]*"  # a folder
    r"|([a-z]:[/\\]|\.{0,2}/|~/).*"
)
_LONGEST_PATH = 1_000
_CLOSE_SPELLING = 0.85


def pick_word(words: Words | None = None, *, seed: int | None = None) -> str:
    """Return a random word: a built-in one, unless you give a theme, a level, a list or a file.

    >>> pick_word(["cat"])
    'cat'
    """
    rng = seeded(seed)
    choices = builtin_words() if words is None else load_words(words)
    return rng.choice(choices).text


def load_words(source: Words) -> WordList:
    """Return the words of a list, a dict of clues, pasted text, a file, a theme or a level."""
    if isinstance(source, WordList) and source:
        return source
    if isinstance(source, os.PathLike):
        return read_words(source)
    if isinstance(source, str):
        return _from_string(source)
    if isinstance(source, TextIOBase):
        return read_text(source.read())
    if hasattr(source, "columns"):  # Looping over a pandas table gives its header, not its words.
        raise WordGamesError('Give one column of the table, such as table["word"].')
    if not isinstance(source, Iterable) or isinstance(source, bytes | bytearray):
        raise WordGamesError(
            f"Words cannot be read from a value of type {type(source).__name__}. Give a list like "
            '["cat", "dog"], the name of a file, or a theme like "animals".'
        )
    words = Collector()
    add_values(source, words)
    return words.finish()


def _from_string(source: str) -> WordList:
    line = source.strip()
    if len(line) > _LONGEST_PATH or len(line.splitlines()) != 1:
        return read_text(source)
    names = [*LEVELS, *theme_names()]
    if line.lower() in names:
        return builtin_words(line)
    name = line.strip('"')  # Windows copies a path with quotes around it.
    # Unlike Path.is_file, this never raises, whatever was typed.
    if _FILE_NAME.fullmatch(name) or os.path.isfile(name):  # noqa: PTH113
        return read_words(name)
    words = read_text(line)
    if close := get_close_matches(line.lower(), names, n=1, cutoff=_CLOSE_SPELLING):
        note = f'Read "{line}" as one word. For the built-in list, write "{close[0]}".'
        return replace(words, notes=(*words.notes, note))  # The quiet notes must not hint at it.
    return words

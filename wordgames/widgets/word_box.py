"""The box for typing words. Unlike a file, it is never guessed at: a line is one entry."""

import re

from wordgames.words.entries import WordList
from wordgames.words.reader import MAX_FILE_BYTES
from wordgames.words.reader.collector import Collector, check_count, visible
from wordgames.words.reader.rows import lone_row

_QUOTED = re.compile(r'\s*"((?:[^"]|"")*)"(?: - (.*))?\s*')
_CLUE_IN_BRACKETS = re.compile(r"([^()]*) \(([^()]*)\)")


def read_typed(text: str) -> WordList:
    """Return the words typed in a box, where no line is a title and no space separates words."""
    check_count(len(text), MAX_FILE_BYTES, "characters")
    words = Collector()
    for line in visible(text).splitlines():
        entries = _entries_on(line)
        if not entries:
            words.skip(line.strip(), "a comment")
        for word, clue in entries:
            words.add(word, clue)
    return words.finish()


def as_typed(words: WordList) -> str:
    """Return the text that `read_typed` reads as these words and clues."""
    lines = []
    for entry in words:
        clue = f" - {entry.clue}" if entry.clue else ""
        is_plain = _entries_on(entry.text + clue) == [(entry.text, entry.clue)]
        word = entry.text if is_plain else '"' + entry.text.replace('"', '""') + '"'
        lines.append(word + clue)
    return "\n".join(lines)


def _entries_on(line: str) -> list[tuple[str, str]]:
    """Return the words and clues on a line.

    >>> _entries_on("1. hot air balloon - It floats, slowly")
    [('hot air balloon', 'It floats, slowly')]
    """
    if quoted := _QUOTED.fullmatch(line):
        return [(quoted[1].replace('""', '"'), quoted[2] or "")]
    if (row := lone_row(line)) is None:
        return []
    if row.pair_mark:
        word, aside = _split_at_brackets(row.cells[0])
        return [(word, row.cells[1] or aside)]
    parts = (part for cell in row.cells for part in re.split(r"[;、،](?![^()]{0,100}\))", cell))
    return [_split_at_brackets(part.strip()) for part in parts]


def _split_at_brackets(text: str) -> tuple[str, str]:
    found = _CLUE_IN_BRACKETS.fullmatch(text)
    return (found[1], found[2]) if found else (text, "")

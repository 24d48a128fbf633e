"""Reading a word list from a file or from pasted text.

The steps, a module each: decoding (or workbook) gets the text, lines and splitting cut it into
rows, outlines and headings set titles apart, lists or tables finds the cells that hold words,
cells cleans each one, and collector gathers them.
"""

import ast
import json
import re
from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import Any

from wordgames.errors import WordGamesError
from wordgames.files import read_file
from wordgames.words.entries import WordList
from wordgames.words.reader.collector import Collector, visible
from wordgames.words.reader.columns import ALL, NoSuchColumnError
from wordgames.words.reader.decoding import decode
from wordgames.words.reader.items import add_items
from wordgames.words.reader.limits import (
    MAX_CELLS,
    MAX_FILE_BYTES,
    MAX_WORDS,
    SAMPLE_ROWS,
    check_count,
)
from wordgames.words.reader.rows import Row, most, read_size
from wordgames.words.reader.splitting import split_text
from wordgames.words.reader.tables import read_rows
from wordgames.words.reader.workbook import ZIP_SIGNATURE, read_sheets

_LITERAL = re.compile(r"""\s*(?:\w+ ?= ?)?(?=[\[{]\s*["'\[{(\]}])""")
_LONGEST_PYTHON_LITERAL = 1_000_000  # Python's own parser needs much memory.
_UNNAMED_SHEET = re.compile(r"(?i)(sheet|tabelle|feuil|hoja|foglio|blad|sayfa|лист) ?\d*")
_PACKED_CELL = re.compile(r"[,;\t\n]| [-–—] |: ")


def read_words(
    path: str | PathLike[str], *, encoding: str | None = None, column: str | int | None = None
) -> WordList:
    """Return the words of a text, CSV or .xlsx file. Its `notes` say what was skipped or guessed.

    Give `encoding` (such as "cp1252") or `column` (a name, a number from 1, or "all") when a
    note or an error asks for it.
    """
    file = _as_path(path)
    data = read_file(file, max_bytes=MAX_FILE_BYTES)
    choice = _as_choice(column)
    words = Collector(file)
    try:
        if data.startswith(ZIP_SIGNATURE):
            _add_sheets(read_sheets(data, words), words, choice)
        else:
            text, words.notes = decode(data, encoding)
            _add_text(text, words, choice)
        return words.finish()
    except WordGamesError as error:
        raise WordGamesError(f"{file}: {error}") from None


def read_text(text: str) -> WordList:
    """Return the words of a text that was typed or pasted. It is never taken as a file's name."""
    check_count(len(text), MAX_FILE_BYTES, "characters")
    words = Collector()
    _add_text(text, words, None)
    return words.finish()


def read_typed(text: str) -> WordList:
    """Return the words typed in a box, where a line is one entry and never a title."""
    words = Collector()
    for line in text.splitlines():
        word, *clue = re.split(" - |: ", line, maxsplit=1)
        for each in [word] if clue else word.split(","):
            words.add(each, *clue)
    return words.finish()


def as_typed(words: WordList) -> str:
    """Return the text that `read_typed` reads as these words and clues."""
    return "\n".join(f"{each.text} - {each.clue}" if each.clue else each.text for each in words)


def _as_path(path: object) -> Path:
    if not isinstance(path, str | PathLike) or not str(path).strip() or not str(path).isprintable():
        raise WordGamesError('Give the name of a file, in quotes: read_words("words.txt").')
    try:
        return Path(path).expanduser()
    except RuntimeError:  # Excel's "~$words.xlsx" is not somebody's home folder.
        return Path(path)


def _as_choice(column: str | int | None) -> str | None:
    choice = "" if column is None else visible(str(column)).strip()
    return ALL if choice.lower() == ALL else choice or None


def _add_text(text: str, words: Collector, column: str | None) -> None:
    check_count(max(text.count("\n"), text.count("\r")), MAX_WORDS, "lines")
    check_count(sum(map(text.count, ",;\t|")), MAX_CELLS, "cells")
    text = visible(text)
    if start := _LITERAL.match(text):
        add_items(_parse_literal(text[start.end() :].strip().rstrip(";")), words)
    else:
        read_rows(split_text(text, words, column), words, column)


def _parse_literal(text: str) -> list[object] | dict[object, object]:
    """Return the list or dict that a text spells out in JSON or in Python."""
    parsers: list[Callable[[str], Any]] = (
        [json.loads, ast.literal_eval] if len(text) < _LONGEST_PYTHON_LITERAL else [json.loads]
    )
    for parse in parsers:
        try:
            value = parse(text)
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            continue
        if isinstance(value, dict) and "version" in value and "words" in value:
            raise WordGamesError("This is a saved puzzle. Play it with: wordgames search FILE")
        return value if isinstance(value, list | dict) else sorted(value, key=str)
    raise WordGamesError(
        "This begins like a list in Python or JSON, but a quote, comma or bracket is wrong. "
        "Mend it, or write one word on each line."
    )


def _add_sheets(sheets: dict[str, list[Row]], words: Collector, column: str | None) -> None:
    """Add the words of every sheet. When there are several, their names are the themes."""
    refusals = []
    for name, rows in sheets.items():
        theme = name if len(sheets) > 1 and not _UNNAMED_SHEET.fullmatch(name) else ""
        try:
            _add_sheet(rows, words, column, theme)
        except NoSuchColumnError as refusal:
            refusals.append(refusal)
            words.report("Skipped the sheets without that column", name)
        else:
            if len(sheets) > 1:
                words.report("Read the sheets", name)
    if refusals and len(refusals) == len(sheets):
        raise refusals[0]


def _add_sheet(rows: list[Row], words: Collector, column: str | None, theme: str) -> None:
    sample = rows[:SAMPLE_ROWS]
    one_column = all(sum(map(bool, row.cells)) == 1 for row in sample)
    if one_column and most(_PACKED_CELL.search(row.first) for row in sample):
        # Text was pasted into the cells, or a CSV file was opened with the wrong separator.
        _add_text("\n".join("\t".join(filter(None, row.cells)) for row in rows), words, column)
        return
    filled = [cell for cell in rows[0].cells if cell]
    if len(filled) <= 2 and (size := read_size(" ".join(filled))):
        words.size, rows = size, rows[1:]
    for row in rows:
        if row.first.startswith("# "):
            words.report("Skipped as comments", row.first)
    rows = [row for row in rows if not row.first.startswith("# ")]
    read_rows(rows, words, column, theme=theme, sheet=True)

"""Reading a word list: bytes become text, text becomes rows, and rows become entries.

Each step runs once: `rows` (or `workbook`) cuts the text up, `layout` and `headings` set aside what
is not words, `cells` takes the words out (`columns` tells it where, in a table), and `collector`
gathers them. JSON goes through `values` instead. docs/word-lists.md has the rules.
"""

import gc
import re
from os import PathLike
from pathlib import Path

from wordgames.errors import WordGamesError
from wordgames.files import decode_text, read_file
from wordgames.words.entries import WordList
from wordgames.words.reader.cells import add_rows
from wordgames.words.reader.collector import Collector, check_count, option, visible
from wordgames.words.reader.columns import NoSuchColumnError
from wordgames.words.reader.headings import without_headings
from wordgames.words.reader.layout import plain_rows
from wordgames.words.reader.rows import Choices, Row, split_rows
from wordgames.words.reader.values import add_values, parse_literal
from wordgames.words.reader.workbook import ZIP_SIGNATURE, read_sheets

MAX_FILE_BYTES = 40_000_000
_OTHER_FORMATS = {
    rb"%PDF-": "a PDF",
    rb"\xd0\xcf\x11\xe0": "an old Office file (.xls or .doc), or one with a password",
    rb"\{\\rtf": "rich text (.rtf)",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|\?xml|html|table|body|head|ul|ol)\b": "a web page or XML",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a": "a picture",
    rb"PK\x03\x04(?s:.*)word/document\.xml": "a Word document",
    rb"PK\x03\x04(?s:.*)content\.xml": "an OpenDocument file (.ods or .odt)",
    rb"PK\x03\x04(?!(?s:.*)(xl|docProps)/)": "a zip file, or one from Numbers or Pages",
}
_ACCENTED_WORD = re.compile(r"[A-Za-z]{0,20}[^\x00-\x7f][^\s,;]{0,20}")


def read_words(
    path: str | PathLike[str],
    *,
    encoding: str | None = None,
    column: str | int | None = None,
    header: bool | None = None,
) -> WordList:
    """Return the words of a text, CSV, JSON or .xlsx file. Its `notes` say what was guessed.

    When a note or an error asks for it, give `encoding` (such as "cp1252"), `column` (a name, a
    number from 1, or "all") or `header` (whether the first line is a title or header).
    """
    file = _as_path(path)
    if not isinstance(header, bool | None):
        raise WordGamesError(f"Cannot use {header!r} for header. Give True or False.")
    data = read_file(file, max_bytes=MAX_FILE_BYTES)
    chosen = "" if column is None else visible(str(column)).strip().casefold()
    choices = Choices(chosen, header, spreadsheet=file.suffix.lower() in (".csv", ".tsv", ".xlsx"))
    words = Collector()
    try:
        _refuse_other_formats(data)
        if data.startswith(ZIP_SIGNATURE):
            _add_sheets(read_sheets(data, words), words, choices)
        else:
            _add_text(_decode(data, encoding, words), words, choices)
        return words.finish()
    except WordGamesError as error:
        raise WordGamesError(f"{file}: {error}") from None


def read_text(text: str) -> WordList:
    """Return the words of a pasted text, read as a file would be.

    >>> [entry.text for entry in read_text("Pets: cat, dog")]
    ['cat', 'dog']
    """
    check_count(len(text), MAX_FILE_BYTES, "characters")
    words = Collector()
    _add_text(text, words, Choices())
    return words.finish()


def _as_path(path: object) -> Path:
    if not isinstance(path, str | PathLike) or not str(path).strip() or not str(path).isprintable():
        raise WordGamesError('Give the name of a file, in quotes: read_words("words.txt").')
    try:
        return Path(path).expanduser()
    except RuntimeError:  # Excel's "~$words.xlsx" is not somebody's home folder.
        return Path(path)


def _refuse_other_formats(data: bytes) -> None:
    for signature, kind in _OTHER_FORMATS.items():
        if re.match(signature, data):
            raise WordGamesError(
                f"This is {kind}, which cannot be read as a word list. "
                "Save or paste the words into a .txt, .csv or .xlsx file."
            )


def _decode(data: bytes, encoding: str | None, words: Collector) -> str:
    """Return the text. A code page is only a guess, so its note shows a word to check."""
    try:
        text, name = decode_text(data, encoding)
    except WordGamesError as error:
        remedy = option("encoding", "cp1252" if encoding == "utf-8" else "utf-8", "utf-16")
        raise WordGamesError(f"{error} Or name its encoding, as in {remedy}.") from None
    if not encoding and not name.startswith("utf") and not text.isascii():
        flag = option("encoding", "cp1250" if name == "cp1252" else "cp1252")
        remedy = f"If words are misspelt, save the file as UTF-8, or name its encoding: {flag}."
        for word in _ACCENTED_WORD.findall(text)[:1]:
            words.note(f"Read the file as {name}", word, remedy)
    return text


def _add_text(text: str, words: Collector, choices: Choices) -> None:
    text = visible(text)
    if (values := parse_literal(text)) is not None:
        add_values(values, words, choices.column)
        return
    was_collecting = gc.isenabled()
    gc.disable()  # Rows hold no garbage, and searching them is a third of a dictionary's time.
    try:
        _add(split_rows(text, words), words, choices, typed=True)
    finally:
        if was_collecting:
            gc.enable()


def _add(rows: list[Row], words: Collector, choices: Choices, *, typed: bool) -> None:
    rows = without_headings(plain_rows(rows, words, choices), words, choices)
    add_rows(rows, words, choices, typed=typed)


def _add_sheets(sheets: list[list[Row]], words: Collector, choices: Choices) -> None:
    """Add the words of every sheet. A chosen column need only be on one of them."""
    refusals = []
    for rows in sheets:
        try:
            _add(rows, words, choices, typed=False)
        except NoSuchColumnError as refusal:
            refusals.append(refusal)
            words.note("Skipped a sheet without that column", rows[0].text)
    if refusals and len(refusals) == len(sheets):
        raise refusals[0]

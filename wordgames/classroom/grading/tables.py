"""Reading and writing CSV files as spreadsheets and platforms save them."""

import codecs
import csv
import io
import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from wordgames.classroom.grading.download import readable
from wordgames.errors import WordGamesError
from wordgames.files import decode_text, read_file

MAX_BYTES = 20_000_000
SEPARATORS = "\t;|,"  # A name such as Fox, Red has a comma too, so the comma loses a tie.
MARKS = {codecs.BOM_UTF8: "utf-8-sig", codecs.BOM_UTF16_LE: "utf-16", codecs.BOM_UTF16_BE: "utf-16"}
# Where the list separator is a semicolon, a spreadsheet starts a new cell after one.
FORMULA_START = re.compile(r"(^|;)(?=\s*[=+\-@])")

Row = list[str]


@dataclass
class Table:
    """Every row of a file, and what is needed to write it again in the same way."""

    path: Path
    data: bytes
    rows: list[Row]
    separator: str
    encoding: str

    def header_at(self, headings: Collection[str]) -> int | None:
        """Return the place of the first row that has one of these headings in it."""
        found = (at for at, row in enumerate(self.rows) if any(heading(x) in headings for x in row))
        return next(found, None)

    def rewritten(self, rows: Iterable[Row]) -> bytes:
        """Return other rows in this file's separator, encoding and line ends."""
        text = io.StringIO()
        ending = "\r\n" if b"\r" in self.data else "\n"
        csv.writer(text, delimiter=self.separator, lineterminator=ending).writerows(rows)
        marked = (name for mark, name in MARKS.items() if self.data.startswith(mark))
        return text.getvalue().encode(next(marked, self.encoding))


def read_table(path: Path) -> Table:
    """Read a CSV file, with whichever separator gives the most rows of several cells."""
    data = read_file(path, max_bytes=MAX_BYTES)
    try:
        text, encoding = decode_text(data)
        readings = {
            separator: list(csv.reader(io.StringIO(text, newline=""), delimiter=separator))
            for separator in SEPARATORS
        }
    except (WordGamesError, csv.Error):
        raise WordGamesError(f"{path} is not a CSV file. Save it as CSV, in UTF-8.") from None
    counts = {each: sum(len(row) > 1 for row in rows) for each, rows in readings.items()}
    separator = max(counts, key=counts.__getitem__) if any(counts.values()) else ","
    return Table(path, data, readings[separator], separator, encoding)


def heading(text: str) -> str:
    """Return a heading in a form that ignores case, spaces and punctuation.

    >>> heading(" E-mail address")
    'emailaddress'
    """
    return re.sub(r"[\W_]", "", text.casefold())


def cell(row: Row, column: int | None) -> str:
    """Return a cell as one tidy line. It is empty if the row has no such column."""
    text = row[column] if column is not None and column < len(row) else ""
    return readable(" ".join(text.split()))


def column_of(header: Row, headings: Sequence[str]) -> int | None:
    """Return the column with the first of these headings that the header has."""
    found = [heading(text) for text in header]
    return next((found.index(each) for each in headings if each in found), None)


def read_number(text: str) -> float | None:
    """Return a number that is written with a decimal point or comma, or None if it is none."""
    is_number = re.fullmatch(r"\d*[.,]?\d+(E[+-]?\d\d?)?", text, re.IGNORECASE)
    return float(text.replace(",", ".")) if is_number else None


def csv_bytes(rows: Iterable[Sequence[str]]) -> bytes:
    """Return a CSV file of our own, in which no cell can be taken for a formula."""
    text = io.StringIO()
    csv.writer(text).writerows([FORMULA_START.sub(r"\1'", each) for each in row] for row in rows)
    # Excel reads accents only after a byte order mark.
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")

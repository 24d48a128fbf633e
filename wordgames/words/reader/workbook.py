"""From an Excel workbook to the rows of its sheets."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from itertools import count
from typing import Any

from wordgames.errors import WordGamesError
from wordgames.words.reader.collector import MAX_CELLS, MAX_WORDS, Collector, check_count, visible
from wordgames.words.reader.labels import most
from wordgames.words.reader.layout import is_sentence
from wordgames.words.reader.rows import SAMPLE, Row, make_row, split_rows

ZIP_SIGNATURE = b"PK\x03\x04"
MAX_UNPACKED_BYTES = 100_000_000
_BARE_FORMULA = re.compile(rb"<f>([^<]*)</f>(?:<v ?/>|<v></v>)?</c>")
_FORMULA_ERROR = re.compile(r"#(?:N/A|NAME\?|[A-Z/0]+!)")
_PACKED_CELL = re.compile(r"[,;\t\n]| [-–—] |: ")
_UNNAMED_SHEET = re.compile(r"(?i)(sheet|tabelle|feuil|hoja|foglio|blad|sayfa|лист) ?\d*")
_NOT_WORDS = re.compile(
    r"(?i)notes?|read ?me|instructions?|about|info|cover|help|summary|scores|marks|roster"
)


def read_sheets(data: bytes, words: Collector) -> list[list[Row]]:
    """Return the rows of each sheet of words. When there are several, their names are themes."""
    try:
        _check_zip(data, words)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # They are about styles and other parts we never read.
            sheets = dict(_visible_sheets(data, words))
    except WordGamesError:
        raise
    except Exception as error:  # A damaged file can fail anywhere in the zip and XML readers.
        raise WordGamesError(
            "This workbook is damaged. Open it in a spreadsheet and save it again as .xlsx or .csv."
        ) from error
    for name, rows in list(sheets.items()):
        if len(sheets) > 1 and (_NOT_WORDS.fullmatch(name.strip()) or all(map(is_sentence, rows))):
            words.skip(name, "a sheet of notes")
            del sheets[name]
    for name, rows in sheets.items() if len(sheets) > 1 else ():
        words.note("Read the sheets", name)
        for row in rows:
            row.theme = "" if _UNNAMED_SHEET.fullmatch(name) else name
    return list(sheets.values())


def _check_zip(data: bytes, words: Collector) -> None:
    """Refuse a huge workbook, and note formulas with no result, which openpyxl gives as blanks."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        # The zip reader never gives more than a part's stated size, so a lie gains nothing.
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise WordGamesError(
                f"This workbook unpacks to over {MAX_UNPACKED_BYTES // 1_000_000} MB. "
                "Save the sheet of words as .csv."
            )
        for name in archive.namelist():
            if "worksheets/" in name and (bare := _BARE_FORMULA.search(archive.read(name))):
                remedy = "If it makes words, open the workbook in a spreadsheet and save it again."
                words.skip("=" + bare[1].decode(), "a formula with no result", remedy)


def _visible_sheets(data: bytes, words: Collector) -> Iterator[tuple[str, list[Row]]]:
    from openpyxl import load_workbook  # Slow to load, and most lists are plain text.

    row_numbers, cell_count = count(1), 0  # Empty ones count: a tiny file can stand for billions.
    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    with closing(book):
        for sheet in book.worksheets:
            if sheet.sheet_state != "visible":
                words.skip(sheet.title, "a hidden sheet")
                continue
            sheet.reset_dimensions()  # Some programs state a wrong size, which would cut rows off.
            table = []
            for values in sheet.iter_rows(values_only=True):
                cell_count += len(values)
                # Formatting a whole column can leave a row at the very bottom of Excel's million.
                check_count(next(row_numbers), MAX_WORDS * 2, "rows, counting the empty ones")
                check_count(cell_count, MAX_CELLS, "cells, counting the empty ones")
                table.append(list(map(_text, values)))
            if rows := _rows(table, _bold_rows(sheet), words):
                yield sheet.title, rows


def _bold_rows(sheet: Any) -> set[int]:
    """Return the places of the rows in bold, if bold is kept for the tops of blocks."""
    filled = [[cell for cell in row if cell.value] for row in sheet.iter_rows(max_row=SAMPLE)]
    bold = {n for n, cells in enumerate(filled) if cells and all(cell.font.b for cell in cells)}
    # Among the words, bold only picks out the hard ones.
    inside = any(n > 0 and filled[n - 1] and n - 1 not in bold for n in bold)
    return set() if inside or most(n in bold for n, cells in enumerate(filled) if cells) else bold


def _rows(table: list[list[str]], bold: set[int], words: Collector) -> list[Row]:
    rows: list[Row] = []
    for index, cells in enumerate(table):
        filled = list(filter(None, cells))
        if filled and filled[0].startswith("# "):
            words.skip(filled[0], "a comment")
        elif filled:
            row = make_row("\t".join(filled), cells)
            row.after_gap = index > 0 and not any(table[index - 1])
            row.indent, row.emphasised = cells.index(filled[0]), index in bold
            rows.append(row)
    sample = rows[:SAMPLE]
    if all(row.only for row in sample) and most(_PACKED_CELL.search(row.only) for row in sample):
        # Text was pasted into the cells, or a CSV file was opened with the wrong separator.
        return split_rows("\n".join("\n" * row.after_gap + row.text for row in rows), words)
    return rows


def _text(value: object) -> str:
    if isinstance(value, str):
        # With its letters gone, the error is skipped with a note, as a number is.
        return "#!" if _FORMULA_ERROR.fullmatch(value) else visible(value).strip()
    if isinstance(value, bool):  # A spreadsheet turns the typed words true and false into these.
        return str(value).lower()
    return "" if value is None else str(value)

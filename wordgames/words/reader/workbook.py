"""Reading an Excel workbook."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable
from contextlib import closing
from itertools import pairwise
from typing import Any

from wordgames.errors import WordGamesError
from wordgames.words.reader.collector import Collector, visible
from wordgames.words.reader.decoding import not_a_list
from wordgames.words.reader.headings import is_remark
from wordgames.words.reader.limits import (
    MAX_CELLS,
    MAX_UNPACKED_BYTES,
    MAX_WORDS,
    SAMPLE_ROWS,
    check_count,
)
from wordgames.words.reader.rows import Row, most

ZIP_SIGNATURE = b"PK\x03\x04"
_OTHER_ZIPS = {
    "word/document.xml": "a Word document",
    "ppt/presentation.xml": "a PowerPoint file",
    "content.xml": "an OpenDocument file (.ods or .odt)",
    "Index/Document.iwa": "a Numbers or Pages file",
}
_BARE_FORMULA = re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>")
_FORMULA_ERROR = re.compile(r"#(?:N/A|NAME\?|[A-Z/0]+!)")
_NOT_WORDS = re.compile(
    r"(?i)notes?|read ?me|instructions?|about|info|cover|help|summary|scores|marks|roster"
)


def read_sheets(data: bytes, words: Collector) -> dict[str, list[Row]]:
    """Return the rows of each sheet that may hold words, by the sheet's name."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _check_zip(archive)
            _note_bare_formulas(archive, words)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # They are about styles and other parts we never read.
            sheets = _visible_sheets(data, words)
    except WordGamesError:
        raise
    except ImportError:
        raise WordGamesError(
            "Reading .xlsx needs openpyxl, which is not installed here. Save the sheet as .csv."
        ) from None
    except Exception as error:  # A damaged file can fail anywhere in the zip and XML readers.
        raise WordGamesError(
            "This workbook is damaged. Open it in a spreadsheet and save it again as .xlsx or .csv."
        ) from error
    for name, rows in list(sheets.items()):
        remarks = all(row.alone and is_remark(row.first) for row in rows)
        if (remarks or _NOT_WORDS.fullmatch(name.strip())) and len(sheets) > 1:
            words.report("Skipped the sheets of notes", name)
            del sheets[name]
    return sheets


def _check_zip(archive: zipfile.ZipFile) -> None:
    """Refuse another kind of zip, and one that would unpack to a huge size."""
    names = archive.namelist()
    # The zip reader never gives more than a part's stated size, so a lie gains nothing.
    unpacked = sum(part.file_size for part in archive.infolist())
    if "xl/workbook.xml" not in names:
        kinds = (kind for name, kind in _OTHER_ZIPS.items() if name in names)
        raise not_a_list(next(kinds, "a zip file"))
    if unpacked > MAX_UNPACKED_BYTES:
        raise WordGamesError(
            f"This workbook unpacks to over {MAX_UNPACKED_BYTES // 1_000_000} MB. "
            "Save the sheet of words as .csv."
        )


def _note_bare_formulas(archive: zipfile.ZipFile, words: Collector) -> None:
    """Note formulas with no stored result, which openpyxl gives as empty cells."""
    for part in archive.infolist():
        if part.filename.startswith("xl/worksheets/"):
            with archive.open(part) as sheet:
                if _BARE_FORMULA.search(sheet.read(part.file_size)):
                    words.notes.append(
                        "Skipped formulas that have no result. If they make words, open the "
                        "workbook in a spreadsheet and save it again."
                    )


def _visible_sheets(data: bytes, words: Collector) -> dict[str, list[Row]]:
    from openpyxl import load_workbook  # Slow to load, and most lists are plain text.

    sheets = {}
    budget = _Budget()
    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    with closing(book):
        for sheet in book.worksheets:
            if sheet.sheet_state != "visible":
                words.report("Skipped the hidden sheets", sheet.title)
                continue
            sheet.reset_dimensions()  # Some programs state a wrong size, which would cut rows off.
            if rows := _rows(sheet.iter_rows(values_only=True), budget):
                _mark_bold(rows, sheet.iter_rows(max_row=SAMPLE_ROWS))
                sheets[sheet.title] = rows
    return sheets


def _mark_bold(rows: list[Row], styled: Iterable[tuple[Any, ...]]) -> None:
    """Mark the rows in bold, if bold is kept for the top of the sheet or of each block."""
    filled = ([cell for cell in cells if _text(cell.value)] for cells in styled)
    bold = [all(cell.font.b for cell in cells) for cells in filled if cells]
    # Among the words, bold only picks out the hard ones.
    inside = any(
        below and not above and not row.after_gap
        for (above, below), row in zip(pairwise(bold), rows[1:], strict=False)
    )
    if bold and bold[0] and not inside and not most(bold):
        for row, is_bold in zip(rows, bold, strict=False):
            row.bold = is_bold


class _Budget:
    """The rows and cells read so far. Empty ones count: a tiny file can stand for billions."""

    def __init__(self) -> None:
        self.rows = 0
        self.cells = 0

    def spend(self, cells: int) -> None:
        """Count one more row, and refuse if that is too much."""
        self.rows += 1
        self.cells += cells
        # Formatting a whole column can leave a row at the very bottom of Excel's million.
        check_count(self.rows, MAX_WORDS * 2, "rows, counting the empty ones")
        check_count(self.cells, MAX_CELLS, "cells, counting the empty ones")


def _rows(values: Iterable[tuple[object, ...]], budget: _Budget) -> list[Row]:
    rows = []
    after_gap = False
    for row in values:
        budget.spend(len(row))
        cells = tuple(map(_text, row))
        if any(cells):
            rows.append(Row(cells, after_gap=after_gap))
        after_gap = not any(cells)
    return rows


def _text(value: object) -> str:
    if isinstance(value, str):
        # With its letters gone, the error is skipped with a note, as a number is.
        return "#!" if _FORMULA_ERROR.fullmatch(value) else visible(value).strip()
    if isinstance(value, bool):  # A spreadsheet turns the typed words true and false into these.
        return str(value).lower()
    return "" if value is None else str(value)

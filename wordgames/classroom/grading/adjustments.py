"""The instructor's own decisions: extensions, late penalties and marks, each with its reason."""

import re
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from pathlib import Path

from wordgames.classroom.grading.tables import (
    Row,
    cell,
    column_of,
    heading,
    read_number,
    read_table,
)
from wordgames.classroom.grading.times import read_time
from wordgames.coach.marking.marks import FULL_MARKS
from wordgames.errors import WordGamesError

COLUMNS = {
    "student": ("student", "name", "id", "studentname", "studentid", "username", "email"),
    "extension": ("extension", "days", "deadline", "due"),
    "penalty": ("penalty", "latepenalty"),
    "mark": ("mark", "override", "total", "grade", "score"),
    "reason": ("reason", "why", "comment", "note"),
}
FORMAT = "Its headings are student, reason, and any of extension, penalty and mark."
DURATION = re.compile(r"\+?([\d.,]+) *(h|hours?|d|days?|w|weeks?|)", re.IGNORECASE)
HOURS_IN = {"h": 1, "d": 24, "": 24, "w": 7 * 24}
LONGEST_EXTENSION = 1000  # days; a spreadsheet's number for a date is far larger


@dataclass(frozen=True)
class Adjustment:
    """One row of the file."""

    where: str
    student: str
    reason: str
    extension: timedelta | datetime | None  # so much longer, or a new first deadline
    penalty: float | None  # in place of the late table's
    mark: float | None  # in place of the total

    @property
    def decision(self) -> str:
        """What was decided, as the student reads it."""
        parts = []
        if isinstance(self.extension, datetime):
            parts.append(f"Extension until {self.extension:%Y-%m-%d %H:%M}")
        elif self.extension is not None:
            hours = self.extension / timedelta(hours=1)
            number, unit = (hours, "hour") if hours % 24 else (hours / 24, "day")
            parts.append(f"Extension of {number:g} {unit}{'' if number == 1 else 's'}")
        if self.penalty is not None:
            parts.append(f"Late penalty set to {self.penalty:g}")
        if self.mark is not None:
            parts.append(f"Total set to {self.mark:g}")
        return ". ".join(parts)


def read_adjustments(path: Path) -> list[Adjustment]:
    """Read a CSV file with a row for each decision."""
    table = read_table(path)
    at = table.header_at(COLUMNS["student"])
    header = [] if at is None else table.rows[at]
    columns = {name: column_of(header, headings) for name, headings in COLUMNS.items()}
    if at is None or columns["reason"] is None:
        raise WordGamesError(f"{path} needs a row of headings. {FORMAT}")
    for place, text in enumerate(header):
        # A column of the instructor's own remarks does no harm, but one of numbers means something.
        has_numbers = any(re.match(r"[+-]?\d", cell(row, place)) for row in table.rows[at + 1 :])
        is_read = heading(text) in ("", *COLUMNS["student"]) or place in columns.values()
        if has_numbers and not is_read:
            raise WordGamesError(f"{path} has a column {text!r}, which would be ignored. {FORMAT}")
    return [
        _adjustment(f"row {number} of {path}", row, columns, len(header))
        for number, row in enumerate(table.rows[at + 1 :], start=at + 2)
        if "".join(row).strip() and row != header
    ]


def _adjustment(where: str, row: Row, columns: dict[str, int | None], width: int) -> Adjustment:
    cells = {name: cell(row, column) for name, column in columns.items()}
    if "".join(row[width:]).strip():
        raise WordGamesError(
            f"There are too many cells in {where}. Put text with a comma in quotes."
        )
    for name in ("student", "reason"):
        if not cells[name]:
            raise WordGamesError(f"There is no {name} in {where}. Each row needs one.")
    if not (cells["extension"] or cells["penalty"] or cells["mark"]):
        raise WordGamesError(f"There is no extension, penalty or mark in {where}. Give one.")
    extension = _extension(cells["extension"], where) if cells["extension"] else None
    penalty, mark = (_points(cells[name], where) for name in ("penalty", "mark"))
    return Adjustment(where, cells["student"], cells["reason"], extension, penalty, mark)


def _extension(text: str, where: str) -> timedelta | datetime:
    match = DURATION.fullmatch(text)
    if match and (number := read_number(match[1])) is not None and number <= LONGEST_EXTENSION:
        return timedelta(hours=number * HOURS_IN[match[2][:1].lower()])
    if not re.search(r"\d+\D+\d", text):
        raise WordGamesError(
            f"In {where}, {text!r} is not an extension. Write 2 days, 36 hours or 2027-03-05 17:00."
        )
    until = read_time(text, where)
    # "Until 5 March" includes that day.
    is_a_day = until.time() == time.min and ":" not in text
    return until + timedelta(days=1, seconds=-1) if is_a_day else until


def _points(text: str, where: str) -> float | None:
    number = read_number(text.removesuffix("%").strip())
    if text and (number is None or number > FULL_MARKS):
        raise WordGamesError(f"In {where}, {text!r} is not points. Give a number from 0 to 100.")
    return number

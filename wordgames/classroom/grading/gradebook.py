"""Writing the marks into the roster's own file, which is what its platform takes back."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from wordgames.classroom.grading.roster import Person, Roster, canvas_assignments
from wordgames.classroom.grading.students import Student, some_of
from wordgames.classroom.grading.tables import cell, column_of, csv_bytes, heading, read_number
from wordgames.classroom.grading.times import read_time
from wordgames.coach.marking.marks import FULL_MARKS
from wordgames.errors import WordGamesError

YEAR = re.compile(r"\d{4}|\d\d?[./]\d\d?[./]\d\d")


@dataclass(frozen=True)
class Gradebook:
    """A roster, the column that takes the marks, and what they are out of."""

    roster: Roster
    column: int | None = None  # None for a plain list, which gets a new column
    out_of: str = str(FULL_MARKS)  # as the file writes it
    time_column: int | None = None

    @property
    def assignment(self) -> str:
        """The heading of the column."""
        return cell(self.roster.header, self.column)

    @cached_property
    def excused(self) -> list[Person]:
        """Those whom Canvas marks EX. Their cell stays so, whatever they hand in."""
        rows = self.roster.table.rows
        return [x for x in self.roster.people if cell(rows[x.row], self.column).upper() == "EX"]

    def time_of(self, person: Person) -> datetime | None:
        """Return when somebody handed in, if the file tells."""
        text = cell(self.roster.table.rows[person.row], self.time_column)
        where = f"row {person.row + 1} of {self.roster.table.path}"
        return read_time(text, where) if YEAR.search(text) else None

    def filled(self, totals: Mapping[Student, float]) -> bytes:
        """Return the file with these marks in it. Every other cell stays as it is."""
        rows = [list(row) for row in self.roster.table.rows]
        column = max(map(len, rows)) if self.column is None else self.column
        cells = {
            person.row: self._scaled(totals[person.student])
            for person in self.roster.people
            if person.student in totals and person not in self.excused
        }
        if self.column is None:
            cells = {person.row: "" for person in self.roster.people} | cells
            cells |= {} if self.roster.header_at is None else {self.roster.header_at: "total"}
        for at, text in cells.items():
            rows[at] += [""] * (column + 1 - len(rows[at]))
            rows[at][column] = text
        return csv_bytes(rows) if self.column is None else self.roster.table.rewritten(rows)

    def _scaled(self, total: float) -> str:
        text = f"{round(total * (read_number(self.out_of) or 0) / FULL_MARKS, 2):g}"
        return text.replace(".", ",") if "," in self.out_of else text


def find_gradebook(roster: Roster, assignment: str | None) -> Gradebook:
    """Find where the marks go. assignment is the title or the id of a Canvas column."""
    if roster.platform == "Canvas":
        return _canvas(roster, _canvas_column(roster, assignment))
    if assignment:
        raise WordGamesError(
            f"--assignment chooses a column of a Canvas export, and {roster.table.path} is not "
            "one. Leave it out."
        )
    return _moodle(roster) if roster.platform == "Moodle" else Gradebook(roster)


def _canvas_column(roster: Roster, assignment: str | None) -> int:
    headings = {at: roster.header[at].strip() for at in canvas_assignments(roster.header)}
    wanted = heading(assignment or "")
    exact = [
        at for at, text in headings.items() if wanted in map(heading, [text, *text.rsplit("(", 1)])
    ]
    found = (wanted and exact) or [at for at, text in headings.items() if wanted in heading(text)]
    if len(found) == 1:
        return found[0]
    choices = [headings[at] for at in found or headings]
    problem = "several assignments that could be meant" if found else f"no {assignment!r}, only"
    raise WordGamesError(
        f"{roster.table.path} has {problem}: {some_of(choices)}. "
        f'Choose one by its title or number, as in --assignment "{choices[0]}".'
    )


def _canvas(roster: Roster, column: int) -> Gradebook:
    """The points possible are in a row between the headings and the first student."""
    above = roster.table.rows[(roster.header_at or 0) + 1 :]
    people = [roster.table.rows[person.row] for person in roster.people]
    for row in above:
        if row not in people and read_number(cell(row, column)):
            return Gradebook(roster, column, cell(row, column))
    raise WordGamesError(
        f"{roster.table.path} has no Points Possible for {roster.header[column]}. Give the "
        "assignment its points in Canvas, and export the gradebook again."
    )


def _moodle(roster: Roster) -> Gradebook:
    """In any language, the grade comes just before the maximum, and the two times after it."""
    header, rows = roster.header, [roster.table.rows[person.row] for person in roster.people]
    columns = {at: {cell(row, at) for row in rows} for at in range(len(header))}
    constants = [at for at, cells in columns.items() if len(cells) == 1 and read_number(*cells)]
    maximum = column_of(header, ["maximumgrade"]) or max(constants, default=None)
    if maximum not in constants or maximum is None:
        raise WordGamesError(
            f"{roster.table.path} has no Maximum Grade. Set the assignment's grade type to Point "
            "in Moodle, and download the grading worksheet again."
        )
    times = [
        at
        for at, cells in columns.items()
        if at > maximum and all(YEAR.search(each) or each in ("", "-") for each in cells)
    ]
    time = column_of(header, ["lastmodifiedsubmission"]) or min(times, default=None)
    grade = column_of(header, ["grade"]) or maximum - 1
    return Gradebook(roster, grade, cell(rows[0], maximum), time)

"""A student's result: the marks for their work, less any late penalty, or else an override."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from wordgames.classroom.grading.adjustments import Adjustment
from wordgames.classroom.grading.mark_submission import Marked
from wordgames.classroom.grading.students import Student
from wordgames.classroom.grading.times import in_zone_of
from wordgames.coach.course import Late, Weights
from wordgames.coach.marking.marks import Marks

NOTHING = "nothing handed in"
LATE_UNKNOWN = "late, by how much is not known"
NOT_MARKED = "not marked, by a failure of wordgames"
FILES = "see the feedback about their files"
NOT_LISTED = "not on the roster"


@dataclass
class Record:
    """All that is known of one student. It is kept, so that another can be regraded alone."""

    student: Student
    sources: list[str] = field(default_factory=list)  # their files and folders in the download
    time: datetime | None = None
    is_late: bool = False  # The platform says so, but not by how much.
    moodle_prefix: str = ""
    marked: Marked = field(default_factory=Marked)


@dataclass
class Result:
    """A record, with the course's rules and the instructor's decisions applied."""

    label: str
    file_stem: str
    record: Record
    weights: Weights
    late_table: Sequence[Late]
    adjustments: Sequence[Adjustment] = ()
    is_listed: bool = True

    @property
    def marks(self) -> Marks:
        """The marks for the work itself."""
        return Marks(self.record.marked.marks, self.weights)

    @property
    def handed_in(self) -> bool:
        """False for somebody who is only on the roster."""
        return bool(self.record.sources)

    @property
    def penalty(self) -> float:
        """The points that lateness costs."""
        if decided := [each.penalty for each in self.adjustments if each.penalty is not None]:
            return decided[-1]
        if self.record.time is None or not self.late_table:
            return 0
        time, extension = self.record.time, self._extension(self.late_table[0].after)
        passed = [x for x in self.late_table if in_zone_of(time, x.after) > x.after + extension]
        return passed[-1].penalty if passed else 0

    @property
    def override(self) -> float | None:
        """The mark that the instructor has set, if any."""
        marks = [each.mark for each in self.adjustments if each.mark is not None]
        return marks[-1] if marks else None

    @property
    def total(self) -> float | None:
        """The final mark. It is None if we failed on part of the work, and nobody has set one."""
        if self.override is not None:
            return self.override
        return None if self.marks.not_marked else round(max(0, self.marks.total - self.penalty), 1)

    @property
    def flags(self) -> list[str]:
        """What the instructor should know, or still has to decide."""
        is_open = self.override is None
        is_decided = any(each.penalty is not None or each.extension for each in self.adjustments)
        raised = {
            NOTHING: not self.handed_in,
            LATE_UNKNOWN: self.record.is_late and is_open and not is_decided,
            NOT_MARKED: bool(self.marks.not_marked) and is_open,
            NOT_LISTED: not self.is_listed,
            FILES: bool(self.record.marked.problems),
        }
        return [flag for flag, is_raised in raised.items() if is_raised]

    def _extension(self, first_deadline: datetime) -> timedelta:
        """An extension moves every row of the late table by the same amount."""
        given = [each.extension for each in self.adjustments if each.extension is not None]
        if given and isinstance(given[-1], datetime):
            return in_zone_of(given[-1], first_deadline) - first_deadline
        return sum((each for each in given if isinstance(each, timedelta)), timedelta())

"""What a check finds: the verdict, the cause, and what the student's tests are worth."""

from dataclasses import dataclass, field
from typing import Literal

from wordgames.coach.cause import Cause
from wordgames.coach.declarations import Case
from wordgames.coach.message import Message, Row, counted
from wordgames.coach.running.functions import Function

Status = Literal["passed", "failed", "not started"]

TESTS_WANTED = 3


@dataclass
class TestReview:
    """What a student's tests are worth."""

    __test__ = False  # pytest would take this class for a test, by its name.

    calls: frozenset[str] = frozenset()  # the different calls and further asserts of sound tests
    wrong: tuple[str, ...] = ()  # the names of tests that a right answer fails
    caught: int = 0
    planted: int = 0
    sound: list[Function] = field(default_factory=list)
    complaints: list[Row] = field(default_factory=list)
    nudge: str = ""

    def rows(self) -> list[Row]:
        """Return what to tell the student about their tests."""
        rows = list(self.complaints)
        if self.sound:
            score = counted(len(self.calls), "different test")
            if self.planted:
                score += f"; caught {self.caught} of {counted(self.planted, 'planted bug')}"
            rows.append(Row("Your tests", score))
            if len(self.calls) < TESTS_WANTED:
                rows.append(Row("To do", "The aim is three different tests. Add one of your own."))
            if self.nudge:
                rows.append(Row("Missed", self.nudge))
        return rows


@dataclass(frozen=True)
class Diagnosis:
    """The cause, what it does in this answer, and what to do next."""

    cause: Cause
    what: str
    next_step: str
    where: str = ""  # the student's own line, if the cause can be pinned to one
    case: Case | None = None  # the smallest failing case that this cause explains
    has_more: bool = False  # Mending this mistake will not be enough.


@dataclass(repr=False, kw_only=True)
class Report(Message):
    """The verdict on one exercise. `str(report)` is what the student reads."""

    exercise: str
    status: Status
    diagnosis: Diagnosis | None = None
    tests: TestReview | None = None
    case: Case | None = None  # the failing call that is shown

    @property
    def cause(self) -> str | None:
        """The name of the mistake, or None if there is none or we cannot tell."""
        return self.diagnosis.cause.name if self.diagnosis else None

    @property
    def cause_id(self) -> str | None:
        """What to count a cause by. Unlike its name, this stays the same between releases."""
        return self.diagnosis.cause.id if self.diagnosis else None

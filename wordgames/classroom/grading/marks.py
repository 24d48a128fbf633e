"""The marking scheme: what each exercise earned, and what that adds up to."""

from dataclasses import dataclass, field
from typing import NamedTuple

from wordgames.coach.report import TESTS_WANTED

FULL_MARKS = 100


class Parts(NamedTuple):
    """The three parts of a grade, in points."""

    correctness: float
    tests: float
    style: float


HANDOUT_WEIGHTS = Parts(correctness=70, tests=10, style=20)


@dataclass
class Mark:
    """All that grading found out about one student's answer to one exercise."""

    status: str = "not started"
    cause: str | None = None
    report: list[tuple[str, str, str]] = field(default_factory=list)  # label, text and style
    given_tests: int = 0
    own_tests: int = 0
    style: float = 0
    style_notes: list[str] = field(default_factory=list)

    @property
    def passed(self) -> bool:
        """True if `check` passes the answer."""
        return self.status == "passed"

    @property
    def attempted(self) -> bool:
        """True if the function has code in it."""
        return self.status != "not started"

    @property
    def tests_counted(self) -> int:
        """How many tests earn marks. The last of them has to be the student's own."""
        return min(TESTS_WANTED, self.own_tests + min(self.given_tests, TESTS_WANTED - 1))


@dataclass
class Result:
    """One student's marks, the files that they come from, and what was wrong with those."""

    student: str
    marks: dict[str, Mark]
    files: list[str]
    problems: list[str]

    def points(self, weights: Parts) -> Parts:
        """Return the points earned. Every exercise has an equal share of each part."""
        attempted = [mark for mark in self.marks.values() if mark.attempted]
        earned = Parts(
            correctness=sum(mark.passed for mark in attempted),
            tests=sum(mark.tests_counted for mark in attempted) / TESTS_WANTED,
            style=sum(mark.style for mark in attempted),
        )
        pairs = zip(weights, earned, strict=True)
        return Parts(*(weight * count / len(self.marks) for weight, count in pairs))

    def total(self, weights: Parts) -> float:
        """Return the grade out of 100, to one decimal place."""
        return round(sum(self.points(weights)), 1)

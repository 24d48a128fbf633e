"""The marking scheme: what each exercise earns, and what that adds up to."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from wordgames.coach.cause import Cause
from wordgames.coach.checking.verdict import failed
from wordgames.coach.course import Lesson, Weights
from wordgames.coach.declarations import Declaration
from wordgames.coach.diagnosis import causes
from wordgames.coach.marking.real_attempt import is_real_attempt
from wordgames.coach.marking.right_helpers import check_function, check_tests
from wordgames.coach.message import Row
from wordgames.coach.project import Project
from wordgames.coach.report import TESTS_WANTED, Diagnosis, Report, Status, TestReview
from wordgames.coach.saved.work import SavedWork
from wordgames.coach.style import review_source, score_notes

FULL_MARKS = 100
PLACEHOLDER = "Tests and style count once the function is a real attempt at the exercise."
STOPPED = Cause("stopping-python", "code that had to be stopped from outside", "")

# It is told which part is about to run. If that part once stopped Python itself, it returns how.
Guard = Callable[[str], str]


@dataclass
class Mark:
    """What one answer earned, and why. tests and style are shares, from 0 to 1."""

    status: Status | Literal["not marked"] = "not started"  # "not marked" is a failure of ours
    weight: float = 1
    cause: str | None = None
    cause_id: str | None = None
    rows: list[Row] = field(default_factory=list)
    tests: float = 0
    caught: int = 0
    planted: int = 0
    style: float = 0
    style_notes: list[str] = field(default_factory=list)
    file: str = ""  # the path of the file that the answer is in
    source: str = ""

    @property
    def passed(self) -> bool:
        """True if the function is right."""
        return self.status == "passed"

    def out_of_100(self, weights: Weights) -> float:
        """Return what it would score if it were the only exercise."""
        shares = (self.passed, self.tests, self.style)
        return sum(points * share for points, share in zip(weights, shares, strict=True))


@dataclass
class Marks:
    """One student's marks, by the names of the exercises."""

    by_exercise: dict[str, Mark]
    weights: Weights

    @property
    def not_marked(self) -> list[str]:
        """The exercises on which we failed. They are left out of the points, and cost nothing."""
        return [name for name, mark in self.by_exercise.items() if mark.status == "not marked"]

    @property
    def points(self) -> Weights:
        """The points earned for correctness, tests and style."""
        marks = [(self.share_of(name), mark) for name, mark in self.by_exercise.items()]
        return Weights(
            self.weights.correctness * sum(share * mark.passed for share, mark in marks),
            self.weights.tests * sum(share * mark.tests for share, mark in marks),
            self.weights.style * sum(share * mark.style for share, mark in marks),
        )

    def share_of(self, name: str) -> float:
        """Return the part of the whole that an exercise is worth, from 0 to 1."""
        mark = self.by_exercise[name]
        return 0 if mark.status == "not marked" else mark.weight / (self._whole or 1)

    @cached_property
    def _whole(self) -> float:
        return sum(mark.weight for mark in self.by_exercise.values() if mark.status != "not marked")

    @property
    def total(self) -> float:
        """The mark out of 100, to one decimal place."""
        return round(sum(self.points), 1)

    def of(self, lesson: Lesson) -> "Marks":
        """Return the marks as they would be if only this lesson were graded."""
        names = [exercise.name for exercise in lesson.exercises]
        return Marks({name: self.by_exercise[name] for name in names}, self.weights)


def mark_work(work: SavedWork, lessons: Sequence[Lesson] | None = None) -> Marks:
    """Mark the exercises of these lessons, or of the whole course."""
    lessons = work.course.lessons if lessons is None else lessons
    exercises = [exercise for lesson in lessons for exercise in lesson.exercises]
    return Marks({each.name: mark_best_copy(work, each) for each in exercises}, work.course.weights)


def mark_best_copy(work: SavedWork, exercise: Declaration, guard: Guard = lambda _: "") -> Mark:
    """Mark the copy of an answer that earns most, so that one more file can never cost marks."""
    marks = []
    for number, copy in enumerate(work.copies(exercise.name) or [work]):
        try:
            report = _verdict(copy, exercise, guard(f"function {number}"))
            review = _review(copy, exercise, guard(f"tests {number}"))
            marks.append(make_mark(copy, exercise, report, review))
        except Exception as error:  # The student's own errors never get this far.
            marks.append(not_marked(exercise, repr(error)))
        if marks[-1].passed and marks[-1].tests == marks[-1].style == 1:
            break
    return best_mark(marks, work.course.weights)


def best_mark(marks: Sequence[Mark], weights: Weights) -> Mark:
    """Return the mark that is worth most. A copy that we failed on may beat any that fails."""
    return max(marks, key=lambda x: (x.passed, x.status == "not marked", x.out_of_100(weights)))


def _verdict(work: SavedWork, exercise: Declaration, stopped: str) -> Report:
    if not stopped:
        return check_function(work, exercise)
    what = f"{exercise.name}, or a function that it calls, {stopped}"
    return failed(exercise.name, [], Diagnosis(STOPPED, what, "Run check on it, and mend that."))


def _review(work: SavedWork, exercise: Declaration, stopped: str) -> TestReview:
    if not stopped:
        return check_tests(work, exercise)
    why = f"Your tests of {exercise.name} earn no marks: they {stopped}"
    return TestReview(complaints=[Row("Stopped", why)])


def make_mark(work: SavedWork, exercise: Declaration, report: Report, review: TestReview) -> Mark:
    """Turn the verdict on a function, and the review of its tests, into a mark."""
    mark = Mark(report.status, exercise.weight, report.cause, report.cause_id)
    if report.status == "failed" or report.diagnosis:
        mark.rows += report.rows
    source, mark.file = work.source(exercise.name), str(work.file_of(exercise.name) or "")
    if source is None or report.status == "not started":
        return mark
    mark.source = source
    is_copied = report.cause_id == causes.NOT_YOURS.id
    if not mark.passed and (is_copied or not is_real_attempt(exercise, source)):
        mark.rows.append(Row("No marks", PLACEHOLDER))
        return mark
    mark.caught, mark.planted = review.caught, len(exercise.planted_bugs)
    mark.tests = _test_share(review, mark)
    mark.rows += _test_rows(review, exercise) if mark.planted and mark.tests < 1 else []
    notes = review_source(source, program=False, rules=work.course.style_rules_for(exercise.name))
    mark.style = score_notes(notes)
    mark.style_notes = [f"line {note.line} of the function: {note.message}" for note in notes]
    return mark


def not_marked(exercise: Declaration | Project, reason: str) -> Mark:
    """Return the mark of an answer on which our own code failed."""
    why = f"wordgames itself failed here ({reason}). This is not your fault, and costs nothing."
    return Mark("not marked", exercise.weight, rows=[Row("Not marked", why)])


def _test_share(review: TestReview, mark: Mark) -> float:
    if not mark.planted:
        return float(mark.passed)  # There is nothing to catch, so these points go with passing.
    return min(mark.caught / mark.planted, len(review.calls) / TESTS_WANTED)


def _test_rows(review: TestReview, exercise: Declaration) -> list[Row]:
    return review.rows() or [Row("Your tests", f"No test of {exercise.name} was found.")]

"""The verdict where there is no reference to compare with, only examples."""

from collections.abc import Sequence
from dataclasses import replace

from wordgames.coach.checking.evidence import evidence_rows
from wordgames.coach.checking.student_tests import review_tests, run_test
from wordgames.coach.checking.trace_offer import trace_offer
from wordgames.coach.message import Row, counted
from wordgames.coach.report import Report
from wordgames.coach.running.cases import Attempt
from wordgames.coach.running.failures import error_line, failure_rows
from wordgames.coach.running.functions import Function

_GRADING = Row("Note", "Grading tries more calls than these, so test it well yourself.")


def judge_by_examples(attempt: Attempt, tests: Sequence[Function]) -> Report:
    """Return the verdict on the examples and on the student's own tests.

    It names no cause: on so few calls, many mistakes look alike.
    """
    exercise, name = attempt.exercise, attempt.name
    if rows := _failing_example(attempt) or _failing_test(attempt, tests):
        return Report(
            "bad", f"{name} is not right yet.", [*rows, _GRADING], exercise=name, status="failed"
        )
    # The student's function is all there is to try their tests on.
    review = review_tests(replace(exercise, reference=attempt.function), attempt.function, tests)
    rows = [*review.rows(), _GRADING]
    if exercise.cases:
        headline = f"{name} passed {counted(len(exercise.cases), 'example')}."
    else:
        headline = f"{name} is written. The lesson has no example to try it on."
    report = Report("calm", headline, rows, exercise=name, status="passed")
    report.tests = review if tests else None
    return report


def _failing_example(attempt: Attempt) -> list[Row]:
    if not (attempt.exercise.cases and attempt.failures):
        return []
    step = Row("Next step", "Step through this call, line by line.")
    got, expected = attempt.failures[0]
    return [*evidence_rows(attempt, got, expected), step, *trace_offer(attempt.name, got.case)]


def _failing_test(attempt: Attempt, tests: Sequence[Function]) -> list[Row]:
    for test in filter(callable, tests):
        outcome = run_test(test)
        if not outcome.finished:
            rows = failure_rows(outcome)
            if isinstance(outcome.error, AssertionError):
                rows = [Row("Where", error_line(outcome.error), "code")]
            return [Row("Your test", "It fails. Either the function or the test is wrong."), *rows]
    return []

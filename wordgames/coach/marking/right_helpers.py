"""Judging a function apart from the other exercises that it calls, so one bug costs once."""

import inspect
from functools import cache, lru_cache

from wordgames.coach.checking.student_tests import review_tests
from wordgames.coach.checking.verdict import judge
from wordgames.coach.course import Course
from wordgames.coach.declarations import Declaration
from wordgames.coach.report import Report, TestReview
from wordgames.coach.running.cases import Attempt
from wordgames.coach.running.functions import Function, outside_values
from wordgames.coach.saved.work import SavedWork


def check_function(work: SavedWork, exercise: Declaration) -> Report:
    """Return the verdict on a function: it passes with our helpers, or else as it is written.

    The student's tests are left out, so that writing one more can never lower a mark.
    """
    helped = _with_right_helpers(work, exercise)
    function = helped.function(exercise.name)
    if function is None:
        return helped.check(exercise.name)  # It says whether the function is missing or unreadable.
    report = judge(work.course, exercise, function)
    if report.status == "failed":
        # It may rely on something particular to the student's own helper, such as a parameter.
        as_written = work.function(exercise.name)
        if as_written and not Attempt(exercise, as_written, work.course).failures:
            return judge(work.course, exercise, as_written)
        report.rows += helped.obstacles(exercise.name)
    return report


def check_tests(work: SavedWork, exercise: Declaration) -> TestReview:
    """Return what the student's tests of one function are worth."""
    helped = _with_right_helpers(work, exercise)
    function = helped.function(exercise.name)
    return (
        review_tests(exercise, function, helped.tests(exercise.name)) if function else TestReview()
    )


@lru_cache(maxsize=1)  # The function and its tests are looked at one after the other.
def _with_right_helpers(work: SavedWork, exercise: Declaration) -> SavedWork:
    return work.with_stand_ins(right_helpers(work.course, exercise))


@cache
def right_helpers(course: Course, exercise: Declaration) -> dict[str, Function]:
    """Return our answers to the other exercises, but for those that would answer this one too."""
    return {
        other.name: other.reference
        for other in (*course.lent, *course.exercises.values())
        if exercise.reference not in _built_on(other.reference)
    }


@cache
def _built_on(reference: Function) -> list[Function]:
    """Return a function, and every function that it calls, directly or through others."""
    reached = [reference]
    for function in reached:
        for value in outside_values(function).values():
            if inspect.isfunction(value) and value not in reached:
                reached.append(value)
    return reached

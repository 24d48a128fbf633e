"""`check` and `ready`: the verdict on a function that a lesson names."""

from collections.abc import Sequence
from pathlib import Path

from wordgames.coach.checking.debugging import repeat_for_debugger
from wordgames.coach.checking.verdict import as_function, judge
from wordgames.coach.course import Course
from wordgames.coach.diagnosis import causes
from wordgames.coach.live.projects import check_project, names_a_program
from wordgames.coach.live.unsaved import fetch_again, lost_when_saved, outdated
from wordgames.coach.message import Message, Row, listing
from wordgames.coach.report import Report
from wordgames.coach.running.functions import Function


def check(course: Course, function: object, tests: Sequence[Function]) -> Report:
    """Show the verdict on a function, whose name tells the exercise, or on a project's file."""
    if names_a_program(course, function):
        return check_project(course, Path(str(function)))
    function = as_function(function, "check", course)
    exercise = course.find_exercise(function)
    report = judge(course, exercise, function, tests)
    if old := outdated(course, function):
        report.rows.append(Row("Out of date", fetch_again(old)))
    counts = report.status == "passed" and report.exercise in course.exercises
    if counts and (rows := lost_when_saved(course, report.exercise, function)):
        report.tone = "warning"
        report.headline += " But it will not count as the notebook stands."
        report.rows[:0] = rows
    repeat_for_debugger(report.show(), exercise, function, tests)
    return report


def ready(course: Course, functions: Sequence[Function]) -> bool:
    """Return True if all these functions pass their checks. If not, say which to finish."""
    functions = [as_function(function, "ready", course) for function in functions]
    reports = [judge(course, course.find_exercise(each), each) for each in functions]
    waiting = [report.exercise for report in reports if not _is_usable(report)]
    if waiting:
        Message("calm", f"Finish {listing(waiting)} first, then run this cell again.").show()
    return not waiting


def _is_usable(report: Report) -> bool:
    return report.status == "passed" or report.cause_id == causes.NOT_YOURS.id

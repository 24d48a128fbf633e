"""What a project earns: its dialog is right or it is not, and its tests and style have shares."""

import ast
from functools import partial

from wordgames.coach.checking.verdict import failed
from wordgames.coach.course import Course
from wordgames.coach.diagnosis import causes
from wordgames.coach.marking.marks import STOPPED, Guard, Mark, best_mark, not_marked
from wordgames.coach.message import Row
from wordgames.coach.project import Project
from wordgames.coach.projects.dialog import judge_dialog
from wordgames.coach.projects.own_tests import OwnTests, review_own_tests
from wordgames.coach.projects.program import Program, find_copies, syntax_error_in, tree_of
from wordgames.coach.projects.style import style_notes
from wordgames.coach.report import Diagnosis, Report
from wordgames.coach.saved.work import SavedWork
from wordgames.coach.style import score_notes
from wordgames.coach.style.code import is_docstring

LEAST_STATEMENTS = 20  # in a program that does not pass, for its tests and style to count
PLACEHOLDER = f"Tests and style count once it passes, or has {LEAST_STATEMENTS} lines of code."


def mark_project(work: SavedWork, project: Project, guard: Guard = lambda _: "") -> Mark:
    """Mark the copy of a program that earns most, so that one more file can never cost marks."""
    marks = []
    for number, program in enumerate(find_copies(project, work.documents)):
        try:
            marks.append(mark_program(work.course, program, partial(_numbered, guard, number)))
        except Exception as error:  # The student's own errors never get this far.
            marks.append(not_marked(project, repr(error)))
    missing = Row("Not found", f"There is no file called {project.file_name}.")
    return best_mark(marks or [Mark(weight=project.weight, rows=[missing])], work.course.weights)


def _numbered(guard: Guard, number: int, part: str) -> str:
    return guard(f"{part} {number}")


def mark_program(course: Course, program: Program, guard: Guard = lambda _: "") -> Mark:
    """Mark one copy of a project."""
    report = _verdict(program, guard)
    mark = Mark(report.status, program.project.weight, report.cause, report.cause_id, report.rows)
    mark.file = str(program.path)
    if report.status == "not started":
        return mark
    mark.source = program.listing
    if report.cause_id == causes.NOT_YOURS.id or any(map(syntax_error_in, program.files.values())):
        return mark
    if not mark.passed and _statements(program) < LEAST_STATEMENTS:
        mark.rows.append(Row("No marks yet", PLACEHOLDER))
        return mark
    tests = _review(program, guard)
    notes = style_notes(program, course.style_rules_for(program.project.name))
    mark.tests, mark.rows = tests.share, mark.rows + tests.rows
    mark.style = score_notes(note for _, note in notes)
    mark.style_notes = [f"line {note.line} of {name}: {note.message}" for name, note in notes]
    return mark


def _verdict(program: Program, guard: Guard) -> Report:
    name = program.project.file_name
    if stopped := guard("program"):
        step = "Run check on it, and mend that."
        return failed(name, [], Diagnosis(STOPPED, f"{name} {stopped}", step))
    # Each run is announced, so that each has the whole of the grader's time limit.
    return judge_dialog(program, partial(guard, "program"))


def _review(program: Program, guard: Guard) -> OwnTests:
    if stopped := guard("tests"):
        return OwnTests(0, [Row("Stopped", f"Your tests earn no marks: they {stopped}")])
    return review_own_tests(program, partial(guard, "tests"))


def _statements(program: Program) -> int:
    nodes = (node for text in program.files.values() for node in ast.walk(tree_of(text)))
    return sum(isinstance(node, ast.stmt) and not is_docstring(node) for node in nodes)

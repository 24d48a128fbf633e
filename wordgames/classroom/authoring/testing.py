"""`wordgames course test`: doing each lesson as a good student would, and as an idle one."""

import tempfile
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from dataclasses import dataclass
from pathlib import Path
from textwrap import indent
from typing import Literal

from wordgames.classroom.authoring import RELEASE_FILE
from wordgames.classroom.authoring.exercises import EXERCISES_FILE, declared, read_code
from wordgames.classroom.authoring.notebooks import read_cells, set_functions
from wordgames.classroom.authoring.projects import lines_never_run
from wordgames.classroom.authoring.release import make_release, read_release
from wordgames.classroom.authoring.running import run_notebook, write_files
from wordgames.coach.checking.mutation import survivors
from wordgames.coach.course import Course, Files, Lesson
from wordgames.coach.declarations import Declaration
from wordgames.coach.marking.project_marks import mark_project
from wordgames.coach.message import Message, Row
from wordgames.coach.project import Project
from wordgames.coach.projects.program import find_copies
from wordgames.coach.running.cases import expected_trials, known_attempt
from wordgames.coach.saved.work import SavedWork
from wordgames.errors import WordGamesError

MOST_MUTANTS_SHOWN = 2


@dataclass(frozen=True)
class Finding:
    """One line of the result. Only a failure makes the command fail."""

    kind: Literal["ok", "warning", "FAILED"]
    text: str

    def __str__(self) -> str:
        first, newline, rest = self.text.partition("\n")
        return f"  {self.kind:8}{first}{newline}{indent(rest, ' ' * 12)}"


class CourseTest:
    """Tests the lessons in the very files that students would get."""

    def __init__(self, course: Course, built_in: Course) -> None:
        self._course, self._built_in = course, built_in
        self._untouched = dict(course.handout)
        self._notes: list[str] = []
        self._own = course.exercises  # Weak cases are reported only to whoever can mend them.
        if course.folder is not None:
            self._own = declared(read_code(course.folder), course.folder / EXERCISES_FILE)
            release = make_release(course, course.folder)
            self._untouched[RELEASE_FILE], self._notes = release.data, release.notes
        self._worked = self._untouched | dict(course.worked)

    def of_the_whole(self) -> Iterator[Finding]:
        """Yield what belongs to no one lesson."""
        yield from (Finding("warning", note) for note in self._notes)
        for exercise in self._course.lent:
            if exercise.name in self._own:
                yield Finding(
                    "warning",
                    f"{exercise.name} is in no lesson, so students do not get it. Define it in a "
                    "cell tagged exercise, and list that notebook in course.toml.",
                )

    def of(self, lesson: Lesson) -> Iterator[Finding]:
        """Yield the findings on one lesson, each as soon as it is known."""
        yield (worked := _ran("the worked notebook", lesson, self._worked, ""))
        if worked.kind == "ok":
            remedy = "\nPut code that needs an exercise under: if ready(function):"
            yield _ran("the untouched notebook", lesson, self._untouched, remedy)
        for exercise in lesson.exercises:
            try:
                yield from self._of_exercise(exercise)
            except WordGamesError as error:
                yield Finding("FAILED", str(error))
        if lesson.project:
            yield from self._of_project(lesson.project)
        cells = read_cells(self._untouched[lesson.file_name], lesson.file_name)
        names = [function.name for function in set_functions(cells)]
        if not lesson.exercises and names:
            yield Finding("warning", f"{names[0]} is not in EXERCISES, so nothing checks it.")

    def _of_exercise(self, exercise: Declaration) -> Iterator[Finding]:
        name = exercise.name
        for graded in (True, False) if self._course.folder else (True,):
            with self._saved(self._worked, graded=graded) as work:
                report = work.check(name)
            if report.status != "passed" or (report.tests and report.tests.wrong):
                yield Finding("FAILED", f"the worked {name} or its test is wrong.\n{report}")
                return
        with self._saved(self._untouched, graded=True) as work:
            if work.check(name).status != "not started":
                yield Finding("FAILED", f"{name} is written already in {work.file_of(name)}.")
                return
        yield Finding("ok", f"{name} passes when worked, and not when untouched")
        if exercise.name in self._own:
            yield from _weaknesses(exercise)

    def _of_project(self, project: Project) -> Iterator[Finding]:
        name = project.file_name
        with self._saved(self._worked, graded=True) as work:
            mark, [program, *_] = mark_project(work, project), find_copies(project, work.documents)
        rows = [*mark.rows, *(Row("Style", f"On {note}") for note in mark.style_notes)]
        if not mark.passed:
            headline = f"the worked {name} fails. It must do the same each time that it is run."
            yield Finding("FAILED", str(Message("bad", headline, rows)))
            return
        yield Finding("ok", f"the worked {name} passes its runs")
        if mark.tests < 1 or mark.style < 1:
            headline = f"the worked {name} would not get full marks."
            yield Finding("warning", str(Message("warning", headline, rows)))
        is_ours = project.name in self._built_in.projects
        for line in [] if is_ours else lines_never_run(program)[:MOST_MUTANTS_SHOWN]:
            yield Finding("warning", f"no run reaches {line}\nIf the brief asks for it, add a run.")

    @contextmanager
    def _saved(self, files: Files, *, graded: bool) -> Iterator[SavedWork]:
        """Yield files as a student's work, for the grader or else for the student's own check."""
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch, chdir(scratch):
            write_files(files, Path(scratch))
            course = self._course if graded else read_release(Path(scratch), self._built_in)
            yield SavedWork.in_folder(course, ".")


def _ran(what: str, lesson: Lesson, files: Files, remedy: str) -> Finding:
    try:
        run_notebook(lesson.file_name, files)
    except WordGamesError as error:
        return Finding("FAILED", f"in {what}, {error}{remedy}")
    return Finding("ok", f"{what} survives Run All")


def _weaknesses(exercise: Declaration) -> Iterator[Finding]:
    name = exercise.name
    for mistake in exercise.mistakes:
        if any(not known_attempt(exercise, wrong).failures for wrong in mistake.wrong):
            yield Finding(
                "FAILED",
                f'the mistake "{mistake.kind.name}" passes every case of {name}. '
                "Add a call that it gets wrong to edge_cases.",
            )
    first, *others = expected_trials(exercise)
    if all(each.answer == first.answer for each in others):
        yield Finding(
            "warning",
            f"the cases of {name} are too weak. All have one answer, so this function passes "
            f"them:\ndef {name}(*arguments):\n    return {first.result!r}\nAdd other calls to "
            "edge_cases.",
        )
    for mutant in survivors(exercise)[:MOST_MUTANTS_SHOWN]:
        yield Finding(
            "warning",
            f"the cases of {name} may be too weak. This function passes them:\n"
            f"{mutant.source.rstrip()}\nIt gets {mutant.call} wrong. "
            "If the lesson allows that call, add it to edge_cases.",
        )

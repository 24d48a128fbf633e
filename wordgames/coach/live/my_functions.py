"""`my_functions`: a student's work from their saved lessons, to build on and to play with."""

import ast
from collections.abc import Collection, Iterator
from pathlib import Path
from traceback import walk_stack
from typing import Any, cast

from wordgames.coach.course import Course
from wordgames.coach.message import Message, Row, counted, listing, notebook_shell
from wordgames.coach.running.functions import (
    Function,
    definition,
    is_stub,
    is_student_frame,
    is_students,
)
from wordgames.coach.saved.loading import SAVED_PREFIX
from wordgames.coach.saved.work import SavedWork
from wordgames.errors import WordGamesError


class MyFunctions:
    """The student's saved functions: `mine.make_mask` is one, and `using=mine` is all of them."""

    def __init__(self, work: SavedWork, live: dict[str, Any]) -> None:
        self._work = work
        self._course = work.course
        self._live = live

    def __getattr__(self, name: str) -> Function:
        if name.startswith("_"):
            raise AttributeError(name)
        try:
            exercise = self._course.find_exercise(name)
        except WordGamesError as error:
            raise _NoSuchFunctionError(str(error)) from None
        for warning in self.warnings([name]):
            Message("warning", warning).show()
        function = self._work.function(name)
        if function is None:
            lesson = self._course.lesson_of(name).number
            print(f"Borrowing our {name}, since you have not saved one in lesson {lesson}.")
        return function or exercise.reference

    def __dir__(self) -> list[str]:
        return list(self._course.exercises)

    def __iter__(self) -> Iterator[Function]:
        return filter(None, map(self._work.function, self._course.exercises))

    def __len__(self) -> int:
        return len(list(iter(self)))

    def __repr__(self) -> str:
        names = filter(self._work.function, self._course.exercises)
        return f"Your saved functions: {', '.join(names) or 'none yet'}"

    def warnings(self, names: Collection[str]) -> list[str]:
        """Return a line for each of these functions that is saved but wrong, or is not saved."""
        failing = [
            f"Your {name} from lesson {self._course.lesson_of(name).number} "
            "does not pass its check yet."
            for name in names
            if self._work.check(name).status == "failed"
        ]
        return failing + unsaved_changes(self._work, self._live, names)


class _NoSuchFunctionError(WordGamesError, AttributeError):
    """A clear line for a student, and the error that hasattr() expects."""


def my_functions(course: Course, folder: str | Path) -> MyFunctions:
    """Return your functions from the saved lessons in this folder, and say what is missing."""
    work, live = SavedWork.in_folder(course, folder), live_variables()
    # Asking for each verdict would be slow, and is done when a function is taken out.
    written = {name for name in course.exercises if work.source(name)}
    rows = _lesson_rows(course, written)
    rows += [Row("Not saved", line) for line in unsaved_changes(work, live, course.exercises)]
    rows += [Row("Skipped", problem) for problem in work.problems]
    headline = f"Found {counted(len(written), 'function')} of yours in the saved lessons."
    Message("calm", headline, rows).show()
    return MyFunctions(work, live)


def _lesson_rows(course: Course, written: set[str]) -> list[Row]:
    rows, untouched = [], []
    for lesson in course.lessons:
        missing = [each.name for each in lesson.exercises if each.name not in written]
        if missing and len(missing) == len(lesson.exercises):
            untouched.append(str(lesson.number))
        elif missing:
            rows.append(
                Row("Unfinished", f"lesson {lesson.number}: {listing(missing)} not started")
            )
    if untouched:
        plural = "s" if len(untouched) > 1 else ""
        rows.append(Row("Not started", f"lesson{plural} {listing(untouched)}"))
    return rows


def live_variables() -> dict[str, Any]:
    """Return the variables of the notebook, or of the script that called into this package."""
    if shell := notebook_shell():
        return cast("dict[str, Any]", shell.user_ns)
    return next((frame.f_globals for frame, _ in walk_stack(None) if is_student_frame(frame)), {})


def unsaved_changes(work: SavedWork, live: dict[str, Any], names: Collection[str]) -> list[str]:
    """Return a line for each function whose running version is not the saved one."""
    lines = []
    for name in names:
        function = live.get(name)
        if function is None or not is_students(function):
            continue
        node, saved = definition(function), work.source(name)
        if node is None or is_stub(node) or function.__code__.co_filename.startswith(SAVED_PREFIX):
            continue
        if saved is None or ast.dump(ast.parse(saved).body[0]) != ast.dump(node):
            lines.append(
                f"The {name} that you last ran differs from the saved one. "
                "Save the notebook (Ctrl+S, or Cmd+S on a Mac), then run this cell again."
            )
    return lines

"""`my_functions`: a student's work from their saved lessons, to build on and to play with."""

import ast
import sys
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from wordgames.coach.course import EXERCISES, LESSONS, find_exercise, lesson_of
from wordgames.coach.loading import SAVED_PREFIX
from wordgames.coach.message import Message, Row, counted, listing, notebook_shell
from wordgames.coach.saved import SavedWork
from wordgames.coach.source import Function, definition, is_stub, is_students
from wordgames.errors import WordGamesError


class MyFunctions:
    """The student's saved functions: `mine.make_mask` is one, and `using=mine` is all of them."""

    def __init__(self, work: SavedWork, live: dict[str, Any]) -> None:
        self._work = work
        self._live = live

    def __getattr__(self, name: str) -> Function:
        if name.startswith("_"):
            raise AttributeError(name)
        try:
            exercise = find_exercise(name)
        except WordGamesError as error:
            raise _NoSuchFunctionError(str(error)) from None
        for warning in self.warnings([name]):
            Message("warning", warning).show()
        function = self._work.function(name)
        if function is None:
            lesson = lesson_of(name).number
            print(f"Borrowing our {name}, since you have not saved one in lesson {lesson}.")
        return function or exercise.reference

    def __dir__(self) -> list[str]:
        return list(EXERCISES)

    def __iter__(self) -> Iterator[Function]:
        return filter(None, map(self._work.function, EXERCISES))

    def __len__(self) -> int:
        return len(list(iter(self)))

    def __repr__(self) -> str:
        names = filter(self._work.function, EXERCISES)
        return f"Your saved functions: {', '.join(names) or 'none yet'}"

    def warnings(self, names: Collection[str]) -> list[str]:
        """Return a line for each of these functions that is saved but wrong, or is not saved."""
        failing = [
            f"Your {name} from lesson {lesson_of(name).number} does not pass its check yet."
            for name in names
            if self._work.check(name).status == "failed"
        ]
        return failing + unsaved_changes(self._work, self._live, names)


class _NoSuchFunctionError(WordGamesError, AttributeError):
    """A clear line for a student, and the error that hasattr() expects."""


def my_functions(folder: str | Path = ".") -> MyFunctions:
    """Return your functions from the saved lessons in this folder, and say what is missing."""
    work, live = SavedWork.in_folder(folder), live_variables()
    # Asking for each verdict would be slow, and is done when a function is taken out.
    written = {name for name in EXERCISES if work.source(name)}
    rows = _lesson_rows(written)
    rows += [Row("Not saved", line) for line in unsaved_changes(work, live, EXERCISES)]
    rows += [Row("Skipped", problem) for problem in work.problems]
    headline = f"Found {counted(len(written), 'function')} of yours in the saved lessons."
    Message("calm", headline, rows).show()
    return MyFunctions(work, live)


def _lesson_rows(written: set[str]) -> list[Row]:
    rows, untouched = [], []
    for lesson in LESSONS:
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
    """Return the variables of the notebook, or of the script that called our caller."""
    shell = notebook_shell()
    return shell.user_ns if shell else sys._getframe(2).f_globals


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

"""The front door for lessons. It hands the course to the coach, and holds no rules."""

import os
from pathlib import Path

from wordgames.classroom.authoring.finding import course_folder_around, course_in
from wordgames.coach.course import Course
from wordgames.coach.export import writing
from wordgames.coach.live import check as checking
from wordgames.coach.live import hand_in as handing_in
from wordgames.coach.live import hints, restoring
from wordgames.coach.live import my_functions as saved_functions
from wordgames.coach.live import progress as overview
from wordgames.coach.live.hand_in import HandIn
from wordgames.coach.live.my_functions import MyFunctions
from wordgames.coach.live.run_once import switch_off_after_running
from wordgames.coach.message import Message
from wordgames.coach.practice import questions
from wordgames.coach.report import Report
from wordgames.coach.running.functions import Function
from wordgames.coach.saved.session import watch_cells
from wordgames.course import COURSE

watch_cells()  # A lesson imports this file in its first cell, so every later cell is seen.
switch_off_after_running()


def load_course(folder: str | Path | None = None) -> Course:
    """Return the course in an instructor's folder, or with no folder our own."""
    return COURSE if folder is None else course_in(Path(folder), COURSE)


def current_course(folder: str | Path = ".") -> Course:
    """Return the course that a folder belongs to, or else the running notebook's."""
    return load_course(course_folder_around(Path(folder)) or course_folder_around(Path()))


def check(function: Function | str | Path, *tests: Function) -> Report:
    """Try your function on many cases, try your tests on planted bugs, and show how it went.

    For a project, give the name of its file: check("guess_project.py").
    """
    return checking.check(current_course(), function, tests)


def ready(*functions: Function) -> bool:
    """Return True if all these functions pass their checks. If not, say which to finish."""
    return checking.ready(current_course(), functions)


def hint(function: Function | str) -> Message:
    """Show a hint for an exercise. Each call goes one step further."""
    return hints.hint(current_course(), function)


def solution(function: Function | str) -> Message:
    """Show a worked answer to an exercise."""
    return hints.solution(current_course(), function)


def practice(name: str, answer: str = "") -> Message:
    """Show a practice question. Once answer has your letters in it, show how they did."""
    return questions.practice(current_course(), name, answer)


def progress(folder: str | Path = ".") -> Message:
    """Show which exercises pass in the saved lessons of this folder, and what to do next."""
    return overview.progress(current_course(folder), folder)


def my_functions(folder: str | Path = ".") -> MyFunctions:
    """Return your functions from the saved lessons in this folder, and say what is missing."""
    return saved_functions.my_functions(current_course(folder), folder)


def hand_in(folder: str | Path = ".") -> HandIn:
    """Write one zip of all your saved work, and show what is in it and the mark it would get."""
    return handing_in.hand_in(current_course(folder), folder)


def restore(path: str | os.PathLike[str] = "", folder: str | Path = ".") -> Message:
    """Bring back the work in a zip that hand_in wrote. No work in the folder is overwritten.

    The zip needs no naming if it is the only one beside the notebook.
    """
    return restoring.restore(current_course(folder), path, folder)


def fresh_copy(lesson: int | str, folder: str | Path = ".") -> Message:
    """Put an untouched copy of a lesson beside your own, as in fresh_copy(3)."""
    return restoring.fresh_copy(current_course(folder), lesson, folder)


def write_program(
    main: Function, path: str | os.PathLike[str], *, header: str = "", overwrite: bool = False
) -> Message:
    """Write main and all that it needs to a .py file, and its tests to test_<name>.py.

    header is the file's docstring. A file that has been edited since is only replaced
    if overwrite is True.
    """
    return writing.write_program(current_course(), main, path, header, overwrite)

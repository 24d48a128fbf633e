"""`progress`: the course as a table, from the saved notebooks alone."""

from collections import defaultdict
from itertools import takewhile
from pathlib import Path

from wordgames.coach.course import Course, Lesson
from wordgames.coach.live.projects import project_rows
from wordgames.coach.live.unsaved import loose_ends, unsaved_changes
from wordgames.coach.marking.marks import mark_best_copy
from wordgames.coach.message import Message, Row, listing
from wordgames.coach.report import Status
from wordgames.coach.saved.session import is_session, live_variables, student_documents
from wordgames.coach.saved.work import SavedWork
from wordgames.coach.withheld import Withheld

_MARKS = {"passed": "●", "failed": "×", "not started": "○"}


def progress(course: Course, folder: str | Path) -> Message:
    """Show which exercises pass in the saved lessons of this folder, and what to do next."""
    live = live_variables()
    work = SavedWork(course, student_documents(folder, live))
    status = {name: work.check(name).status for name in course.exercises}
    rows = [_lesson_row(lesson, status) for lesson in course.lessons if lesson.exercises]
    rows += [*project_rows(work), *source_rows(work, folder)]
    waiting = [name for name in status if status[name] != "passed"]
    obstacles = [row for name in waiting for row in work.obstacles(name)]
    rows += dict.fromkeys([*obstacles, *loose_ends(work, live), *examples_only(course)])
    if unsaved_changes(work, live, waiting[:1]):  # It is written already, and must not be redone.
        rows.append(Row("Next step", f"Do what is said above about {waiting[0]}."))
    else:
        rows.append(Row("Next step", _next_step(work, waiting, folder)))
    headline = (
        f"{len(status) - len(waiting)} of {len(status)} exercises pass in your saved lessons."
    )
    return Message("calm" if waiting else "good", headline, rows).show()


def source_rows(work: SavedWork, folder: str | Path) -> list[Row]:
    """Name the file that each answer is marked from, unless it can only be the lesson itself."""
    names_by_file = defaultdict(list)
    for name, exercise in work.course.exercises.items():
        answers, file = work.answers(name), work.file_of(name)
        # A file that only repeats an answer, as write_program's does, is no choice.
        files = {answer.document.path for answer in answers}
        has_choice = len(files) > 1 and len({answer.definition.text for answer in answers}) > 1
        if has_choice or len({path for path in files if path.suffix == ".ipynb"}) > 1:
            file = Path(mark_best_copy(work, exercise).file or answers[0].document.path)
        shown = _shown(file, folder) if file else ""
        if shown and (has_choice or shown != work.course.lesson_of(name).file_name):
            names_by_file[shown].append(name)
    return [Row("Counted", f"{listing(each)} from {file}") for file, each in names_by_file.items()]


def examples_only(course: Course) -> list[Row]:
    """Say which exercises are checked less here than they will be in grading."""
    names = [name for name, each in course.exercises.items() if isinstance(each, Withheld)]
    text = f"Only the examples of {listing(names)} are tried here. Grading tries more cases."
    return [Row("Assessed", text)] if names else []


def _shown(file: Path, folder: str | Path) -> str:
    return file.relative_to(Path(folder).absolute()).as_posix()


def _next_step(work: SavedWork, waiting: list[str], folder: str | Path) -> str:
    if not waiting:
        rest = list(takewhile(lambda lesson: not lesson.exercises, reversed(work.course.lessons)))
        return "You have finished." + (f" Go on to {rest[-1].file_name}" if rest else "")
    name = waiting[0]
    lesson, file = work.course.lesson_of(name), work.file_of(name)
    verb = "Fix" if work.check(name).status == "failed" else "Write"
    where = _shown(file, folder) if file else lesson.file_name
    step = f"{verb} {name} in {where}, then save the notebook."
    if file or any(each.has_def_of(name) or is_session(each) for each in work.documents):
        return step
    again = f"import `fresh_copy` from wordgames, and run fresh_copy({lesson.number})"
    return f"{step} If its cell is gone, {again} for a new copy of the lesson."


def _lesson_row(lesson: Lesson, status: dict[str, Status]) -> Row:
    names = [exercise.name for exercise in lesson.exercises]
    passed = [name for name in names if status[name] == "passed"]
    failing = [name for name in names if status[name] == "failed"]
    to_write = [name for name in names if status[name] == "not started"]
    notes = [f"{len(passed)} of {len(names)} passed" if passed or failing else "not started"]
    if failing:
        notes.append(f"to fix: {listing(failing)}")
    if to_write and (passed or failing):
        notes.append(f"to write: {listing(to_write)}")
    marks = "".join(_MARKS[status[name]] for name in names)
    return Row(f"{lesson.number}. {lesson.title}", f"{marks} {'; '.join(notes)}")

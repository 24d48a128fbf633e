"""`progress`: the course as a table, from the saved notebooks alone."""

from pathlib import Path

from wordgames.coach.course import Course, Lesson
from wordgames.coach.live.my_functions import live_variables, unsaved_changes
from wordgames.coach.message import Message, Row, listing
from wordgames.coach.report import Status
from wordgames.coach.saved.work import SavedWork

_MARKS = {"passed": "●", "failed": "×", "not started": "○"}


def progress(course: Course, folder: str | Path) -> Message:
    """Show which exercises pass in the saved lessons of this folder, and what to do next."""
    work = SavedWork.in_folder(course, folder)
    status = {name: work.check(name).status for name in course.exercises}
    rows = [_lesson_row(lesson, status) for lesson in course.lessons if lesson.exercises]
    rows += [
        Row("Not saved", line) for line in unsaved_changes(work, live_variables(), course.exercises)
    ]
    rows += [Row("Skipped", problem) for problem in work.problems]
    waiting = [name for name in course.exercises if status[name] != "passed"]
    if waiting:
        verb = "Fix" if status[waiting[0]] == "failed" else "Write"
        file = work.file_of(waiting[0])
        where = file.name if file else f"{course.lesson_of(waiting[0]).stem}.ipynb"
        rows.append(Row("Next step", f"{verb} {waiting[0]} in {where}, then save the notebook."))
    else:
        rows.append(
            Row("Next step", f"You have finished. Go and play: {course.lessons[-1].stem}.ipynb")
        )
    headline = (
        f"{len(status) - len(waiting)} of {len(status)} exercises pass in your saved lessons."
    )
    return Message("calm" if waiting else "good", headline, rows).show()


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

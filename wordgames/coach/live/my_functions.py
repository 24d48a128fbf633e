"""`my_functions`: a student's work from their saved lessons, to build on and to play with."""

from collections.abc import Collection, Iterator
from pathlib import Path

from wordgames.coach.course import Course
from wordgames.coach.live.unsaved import loose_ends, other_copy, unsaved_changes
from wordgames.coach.message import Message, Row, counted, listing
from wordgames.coach.running.functions import Function
from wordgames.coach.saved.session import Variables, live_variables, student_documents
from wordgames.coach.saved.work import SavedWork
from wordgames.coach.withheld import Withheld
from wordgames.errors import WordGamesError


class MyFunctions:
    """The student's saved functions: `mine.make_mask` is one, and `using=mine` is all of them.

    It follows the files, so what it gives is always what was saved last.
    """

    def __init__(self, work: SavedWork, folder: Path, live: Variables) -> None:
        self._last_work = work
        self._folder = folder
        self._course = work.course
        self._live = live

    @property
    def _work(self) -> SavedWork:
        documents = student_documents(self._folder, self._live)
        if documents != self._last_work.documents:
            self._last_work = SavedWork(self._course, documents)
        return self._last_work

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
            print(_why_not_yours(self._course, name))
        return function or exercise.reference

    def __dir__(self) -> list[str]:
        return list(self._course.known)

    def __iter__(self) -> Iterator[Function]:
        return filter(None, map(self._work.function, self._course.known))

    def __len__(self) -> int:
        return len(list(iter(self)))

    def __repr__(self) -> str:
        names = filter(self._work.function, self._course.known)
        return f"Your saved functions: {', '.join(names) or 'none yet'}"

    def warnings(self, names: Collection[str]) -> list[str]:
        """Return a line for each of these functions that is wrong, or is not the latest version."""
        work, names = self._work, [name for name in names if name in self._course.exercises]
        failing = [
            f"Your {name} from lesson {self._course.lesson_of(name).number} "
            "does not pass its check yet."
            for name in names
            if work.check(name).status == "failed"
        ]
        failing += filter(None, (other_copy(work, name) for name in names))
        return failing + [row.text for row in unsaved_changes(work, self._live, names)]


class _NoSuchFunctionError(WordGamesError, AttributeError):
    """A clear line for a student, and the error that hasattr() expects."""


def my_functions(course: Course, folder: str | Path) -> MyFunctions:
    """Return your functions from the saved lessons in this folder, and say what is missing."""
    live = live_variables()
    work = SavedWork(course, student_documents(folder, live))
    # Asking for each verdict would be slow, and is done when a function is taken out.
    written = {name for name in course.exercises if work.answers(name)}
    rows = [*_lesson_rows(course, written), *loose_ends(work, live)]
    headline = f"Found {counted(len(written), 'function')} of yours in the saved lessons."
    Message("calm", headline, rows).show()
    return MyFunctions(work, Path(folder).absolute(), live)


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


def _why_not_yours(course: Course, name: str) -> str:
    if name not in course.taught:
        return f"Borrowing our {name}: its lesson is not in this course."
    lesson = course.lesson_of(name).number
    if isinstance(course.taught[name], Withheld):
        return f"{name} is assessed, so there is none to borrow: write yours in lesson {lesson}."
    return f"Borrowing our {name}, since you have not saved one in lesson {lesson}."

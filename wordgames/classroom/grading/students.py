"""The vocabulary of a download: a student, what they uploaded, and their whole submission."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from wordgames.classroom.grading.download import Item
from wordgames.errors import WordGamesError

MAX_NAMES_SHOWN = 5


@dataclass(frozen=True)
class Student:
    """Two of one name are told apart by their ids, or else by the folders that they are in."""

    name: str
    id: str = ""
    section: str = ""

    def may_be(self, other: "Student") -> bool:
        """Return True if nothing tells two students apart, as seen in different downloads."""
        if self.id and other.id:
            return self.id == other.id
        is_elsewhere = self.section and other.section and self.section != other.section
        return self.name == other.name and not is_elsewhere


@dataclass(frozen=True)
class Upload:
    """One file, folder or zip of the download, and all that its name tells."""

    student: Student
    item: Item
    file_name: str  # as the student had it, without what the platform put around it
    platform: str = ""
    time: datetime | None = None
    order: int = 0  # higher for a later upload, where the name has no time
    is_late: bool = False
    moodle_prefix: str = ""


@dataclass(frozen=True)
class Submission:
    """All that one student handed in."""

    student: Student
    uploads: tuple[Upload, ...]

    @property
    def time(self) -> datetime | None:
        """When the last attempt was handed in, if the download tells. A mere comment is none."""
        work = [upload for upload in self.uploads if upload.item.may_be_work] or self.uploads
        return max((upload.time for upload in work if upload.time), default=None)


def labels(students: Sequence[Student]) -> list[str]:
    """Return what to call each student: the name, and for namesakes what tells them apart.

    >>> labels([Student("fox", "12"), Student("fox", "15"), Student("owl", "16")])
    ['fox_12', 'fox_15', 'owl']
    """
    counts = Counter(student.name for student in students)
    return [
        "_".join(filter(None, [each.name, each.id or each.section]))
        if counts[each.name] > 1
        else each.name
        for each in students
    ]


def some_of(names: Iterable[object]) -> str:
    """Return the first few names, and how many more there are."""
    texts = [str(name) for name in names]
    separator = "; " if any("," in text for text in texts) else ", "  # as in Fox, Red
    shown, more = separator.join(texts[:MAX_NAMES_SHOWN]), len(texts) - MAX_NAMES_SHOWN
    return f"{shown} and {more} more" if more > 0 else shown


def unclear(names: Iterable[object]) -> WordGamesError:
    """Return the error for files or folders that could be one student's, or several students'."""
    return WordGamesError(
        f"These could be from one student or from several: {some_of(names)}. Give --roster, or "
        "put each student's files in one folder with their name, at the top of the download."
    )

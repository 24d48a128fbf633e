"""Handing out the lessons. A file that a student has changed is never replaced."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import quote

from wordgames.classroom.authoring import RELEASE_FILE
from wordgames.classroom.authoring.notebooks import INSTRUCTOR_TAG, notebook_bytes, read_cells
from wordgames.classroom.authoring.release import (
    Release,
    digest,
    earlier_digests,
    make_release,
)
from wordgames.classroom.authoring.settings import SETTINGS_FILE
from wordgames.coach.course import Course, Files
from wordgames.coach.live.restoring import write_fresh_copy
from wordgames.errors import WordGamesError
from wordgames.files import is_taken, make_folder, write_file

PACKAGE = Path(__file__).resolve().parent.parent
SOLUTIONS = "solutions"
DEFAULT_FOLDER = "~/wordgames-lessons"


def student_folder(folder: Path | None) -> Path:
    """Return the full path of the student's folder, and create it if it is not there."""
    folder = (folder or Path(DEFAULT_FOLDER)).expanduser().absolute()
    make_folder(folder)
    return folder


@dataclass
class Changes:
    """What handing out did to a folder."""

    added: list[Path] = field(default_factory=list)
    updated: list[Path] = field(default_factory=list)  # They had not been touched.
    kept: list[Path] = field(default_factory=list)  # They are out of date, but hold work.
    notes: list[str] = field(default_factory=list)


def hand_out(course: Course, folder: Path, *, solutions: bool = False) -> list[Path]:
    """Write the course files that the folder lacks, and return the new files."""
    return release(course, folder, solutions=solutions).added


def release(course: Course, folder: Path, *, solutions: bool = False) -> Changes:
    """Bring a student's folder up to date."""
    if course.folder and ((folder / SETTINGS_FILE).exists() or _has_worked(course, folder)):
        raise WordGamesError(f"{folder} holds a course, with its answers. Choose another folder.")
    earlier = earlier_digests(folder)
    if course.folder is None:
        return _write({**course.handout, **(_solutions(course) if solutions else {})}, folder, {})
    if course.released:
        copy = Release((course.folder / RELEASE_FILE).read_bytes(), [], [])
    else:
        source, course = course.folder, _with_earlier_names(course, earlier)
        copy = make_release(course, source)
    worked = _solutions(course, copy.withheld) if solutions else {}
    changes = _write({**course.handout, **worked}, folder, earlier)
    write_file(folder / RELEASE_FILE, copy.data, overwrite=True)
    changes.notes = copy.notes
    return changes


def _has_worked(course: Course, folder: Path) -> bool:
    """Return True for a folder of the author's that holds notebooks, and is no release."""
    assert course.folder is not None
    is_authors = not course.released and folder.resolve().is_relative_to(course.folder.resolve())
    return is_authors and any(folder.glob("*.ipynb")) and not (folder / RELEASE_FILE).exists()


def is_authors_folder(course: Course, folder: Path) -> bool:
    """Return True for the folder in which an instructor writes this course."""
    return folder.resolve() == course.folder and not course.released


def _write(files: Files, folder: Path, earlier: dict[str, str]) -> Changes:
    changes = Changes()
    for name, data in files.items():
        target = folder / name
        if not is_taken(target):
            make_folder(target.parent)
            write_file(target, data)
            changes.added.append(target)
        elif name in earlier and earlier[name] != digest(data):
            if target.is_file() and digest(target.read_bytes()) == earlier[name]:
                write_file(target, data, overwrite=True)
                changes.updated.append(target)
            else:
                changes.kept.append(target)
    return changes


def _solutions(course: Course, withheld: Collection[str] = ()) -> Files:
    if course.released or not course.solutions:
        raise WordGamesError(f"{course.title} has no solutions to give. Leave out --solutions.")
    files = {}
    for lesson in course.lessons:
        data = course.worked[lesson.file_name]
        if course.folder:
            cells = read_cells(data, lesson.file_name)
            data = notebook_bytes([cell for cell in cells if INSTRUCTOR_TAG not in cell.tags])
        if not any(each.name in withheld or each.assessed for each in lesson.marked):
            files[f"{SOLUTIONS}/{lesson.file_name}"] = data
    return files


def _with_earlier_names(course: Course, earlier: Collection[str]) -> Course:
    """Let a lesson that has moved keep its file name, or students would get it a second time."""
    lessons = []
    for lesson in course.lessons:
        names = [name for name in earlier if name.partition("_")[2] == f"{lesson.name}.ipynb"]
        lessons.append(replace(lesson, stem=Path(names[0]).stem) if names else lesson)
    new_names = {a.file_name: b.file_name for a, b in zip(course.lessons, lessons, strict=True)}

    def renamed(files: Files) -> Files:
        result = {}
        for name, data in files.items():
            relinked = data
            for old, new in new_names.items() if name in new_names else ():
                relinked = relinked.replace(f"]({quote(old)}".encode(), f"]({quote(new)}".encode())
            result[new_names.get(name, name)] = relinked
        return result

    return replace(
        course,
        lessons=tuple(lessons),
        read_handout=lambda: renamed(course.handout),
        read_worked=lambda: renamed(course.worked),
    )


def fresh_copy(course: Course, folder: Path | None, lesson_name: str) -> Path:
    """Put an untouched copy of one lesson beside the student's own, and return its path."""
    place = (folder or Path(DEFAULT_FOLDER)).expanduser().absolute()
    return write_fresh_copy(course, place, lesson_name)

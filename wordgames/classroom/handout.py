"""Handing out the lessons. Files are only ever added, so no work can be lost."""

from itertools import count
from pathlib import Path

from wordgames.coach.course import Course
from wordgames.errors import WordGamesError
from wordgames.files import write_file

PACKAGE = Path(__file__).resolve().parent.parent
SOLUTIONS = "solutions"
DEFAULT_FOLDER = "~/wordgames-lessons"
# A hyphen sorts before the dot of ".ipynb", so the student's own notebook has the last word.
FRESH_MARK = "-fresh"


def student_folder(folder: Path | None) -> Path:
    """Return the full path of the student's folder, and create it if it is not there."""
    folder = (folder or Path(DEFAULT_FOLDER)).expanduser().absolute()
    _make_folder(folder)
    return folder


def hand_out(course: Course, folder: Path, *, solutions: bool = False) -> list[Path]:
    """Write the course files that the folder lacks, and return the new files."""
    files = dict(course.handout)
    if solutions:
        files |= {f"{SOLUTIONS}/{name}": data for name, data in course.worked.items()}
    added = []
    for name, data in files.items():
        target = folder / name
        if not _is_taken(target):
            _make_folder(target.parent)
            write_file(target, data)
            added.append(target)
    return added


def fresh_copy(course: Course, folder: Path | None, lesson_name: str) -> Path:
    """Put an untouched copy of one lesson beside the student's own, and return its path."""
    lesson = course.find_lesson(lesson_name)
    folder = student_folder(folder)
    target = folder / lesson.file_name
    numbers = count(1)
    while _is_taken(target):
        target = folder / f"{lesson.stem}{FRESH_MARK}{next(numbers)}.ipynb"
    write_file(target, course.handout[lesson.file_name])
    return target


def _is_taken(path: Path) -> bool:
    # A link to a drive that is unplugged does not "exist", but it is still the student's.
    return path.exists() or path.is_symlink()


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError:
        raise WordGamesError(
            f"{folder} is a file, but the lessons need a folder. Give a folder's name."
        ) from None
    except OSError as error:
        raise WordGamesError(
            f"Cannot create the folder {folder} ({error.strerror}). Choose another place."
        ) from None

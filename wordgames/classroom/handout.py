"""Handing out the lessons. Files are only ever added, so no work can be lost."""

from itertools import count
from pathlib import Path

from wordgames.errors import WordGamesError
from wordgames.files import write_file

PACKAGE = Path(__file__).resolve().parent.parent
SOLUTIONS = "solutions"
DEFAULT_FOLDER = "~/wordgames-lessons"
# A hyphen sorts before the dot of ".ipynb", so the student's own notebook has the last word.
FRESH_MARK = "-fresh"


def course_folder() -> Path:
    """Return the folder of untouched lessons: inside an installed package, or in a checkout."""
    for folder in (PACKAGE / "lessons", PACKAGE.parent / "notebooks"):
        if any(folder.glob("*.ipynb")):
            return folder
    raise WordGamesError("This copy of wordgames has no lessons in it. Install it again.")


def lesson_files() -> list[Path]:
    """Return the untouched student notebooks, in the order of the course."""
    return sorted(course_folder().glob("[0-9]*.ipynb"))


def find_lesson(lesson: str) -> Path:
    """Return the untouched notebook for a lesson's number or name: 3, the_mask, 03_the_mask."""
    wanted = Path(lesson.strip()).name.lower().removesuffix(".ipynb").replace(" ", "_")
    notebooks = lesson_files()
    for notebook in notebooks:
        number, _, name = notebook.stem.partition("_")
        if wanted in (notebook.stem, name, number, number.lstrip("0")):
            return notebook
    raise WordGamesError(
        f"There is no lesson called {lesson!r}. Give a number from 1 to {len(notebooks)}, "
        f"or a name such as {notebooks[0].stem}."
    )


def student_folder(folder: Path | None) -> Path:
    """Return the full path of the student's folder, and create it if it is not there."""
    folder = (folder or Path(DEFAULT_FOLDER)).expanduser().absolute()
    _make_folder(folder)
    return folder


def hand_out(folder: Path, *, solutions: bool = False) -> list[Path]:
    """Copy the course files that the folder lacks, and return the new files."""
    course = course_folder()
    added = []
    for source in sorted(course.rglob("*")):
        relative = source.relative_to(course)
        is_clutter = any(part.startswith((".", "__")) for part in relative.parts)
        is_held_back = relative.parts[0] == SOLUTIONS and not solutions
        target = folder / relative
        if source.is_file() and not (is_clutter or is_held_back or _is_taken(target)):
            _make_folder(target.parent)
            write_file(target, source.read_bytes())
            added.append(target)
    return added


def fresh_copy(folder: Path | None, lesson: str) -> Path:
    """Put an untouched copy of one lesson beside the student's own, and return its path."""
    source = find_lesson(lesson)
    folder = student_folder(folder)
    target = folder / source.name
    numbers = count(1)
    while _is_taken(target):
        target = folder / f"{source.stem}{FRESH_MARK}{next(numbers)}{source.suffix}"
    write_file(target, source.read_bytes())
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

"""Where the student left off: which folder, and which page of it."""

import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from jupyter_core.paths import jupyter_data_dir

from wordgames.classroom.handout import DEFAULT_FOLDER, PACKAGE
from wordgames.coach.course import Course

# JupyterLab records the open tabs here. Its usual record is shared with all other folders.
TABS_FOLDER = ".jupyter-tabs"
LONGEST_FOLDER_NAME = 50


def remember(course: Course, folder: Path) -> None:
    """Note that the student now works in this folder."""
    with suppress(OSError, UnicodeError):  # The lessons open all the same.
        _note(course).parent.mkdir(parents=True, exist_ok=True)
        _note(course).write_text(str(folder), encoding="utf-8")


def folder_in_use(course: Course) -> Path:
    """Return the current folder if the lessons are in it, else the last opened, or the default."""
    for folder in (Path.cwd(), _last_opened(course)):
        if folder and _has_lessons(course, folder):
            return folder
    return _default_folder(course)


def folder_to_open(course: Course) -> Path:
    """Return the folder for a plain `wordgames lab`, and say so if the work may be elsewhere."""
    default, in_use = _default_folder(course), folder_in_use(course)
    if not default.exists():
        return in_use
    if in_use != default:
        print(f'You also have lessons in {in_use}. To open those, run: wordgames lab "{in_use}"')
    return default


def start_page(course: Course, folder: Path) -> str:
    """Return the address of the tabs that were left open, or else of the latest work."""
    for record in (folder / TABS_FOLDER).glob("default*"):
        tabs = record.read_text(encoding="utf-8", errors="replace")
        if any(f'"notebook:{path.name}"' in tabs for path in folder.glob("*.ipynb")):
            return "/lab"
    notebooks = [path for path in folder.glob("*.ipynb") if path.is_file()]
    for notebook in sorted(notebooks, key=lambda path: path.stat().st_mtime, reverse=True):
        with suppress(OSError):
            if notebook.read_bytes() not in course.handout.values():
                return f"/lab/tree/{quote(notebook.name)}"
    return f"/lab/tree/{quote(course.lessons[0].file_name)}"


def _has_lessons(course: Course, folder: Path) -> bool:
    if folder.is_relative_to(PACKAGE) or folder.is_relative_to(PACKAGE.parent / "notebooks"):
        return False  # These are our originals, installed or in a checkout.
    return any((folder / lesson.file_name).exists() for lesson in course.lessons)


def _default_folder(course: Course) -> Path:
    """Return a folder for each course, so that two courses' lessons are never mixed."""
    if course.folder is None:
        return Path(DEFAULT_FOLDER).expanduser()
    words = re.findall(r"\w+", course.title.lower())
    return Path.home() / "-".join(["wordgames", "course", *words])[:LONGEST_FOLDER_NAME]


def _last_opened(course: Course) -> Path | None:
    try:
        return Path(_note(course).read_text(encoding="utf-8"))
    except (OSError, UnicodeError):
        return None


def _note(course: Course) -> Path:
    return Path(jupyter_data_dir(), "wordgames", f"{_default_folder(course).name}.txt")

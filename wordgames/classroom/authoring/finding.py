"""Telling a course folder from a released one, and finding the one that a notebook is in."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from wordgames.classroom.authoring import RELEASE_FILE
from wordgames.classroom.authoring.folder import read_course
from wordgames.classroom.authoring.release import read_release
from wordgames.classroom.authoring.settings import SETTINGS_FILE
from wordgames.coach.course import Course
from wordgames.errors import WordGamesError

# A course is code that gets run, so the search does not go on to folders that others share.
MAX_LEVELS_UP = 2


def course_in(given: Path, built_in: Course) -> Course:
    """Return the course of an instructor's folder, or of a released one."""
    folder = given.expanduser().resolve()
    if folder.name in (SETTINGS_FILE, RELEASE_FILE):
        folder = folder.parent
    if (folder / SETTINGS_FILE).exists():
        return replace(read_course(folder, built_in), recipe=(*built_in.recipe, str(folder)))
    if (folder / RELEASE_FILE).exists():
        return read_release(folder, built_in)
    if not folder.is_dir():
        raise WordGamesError(f"There is no folder called {given}. Give your course's folder.")
    for near in sorted(folder.glob("[Cc]ourse.*")):
        raise WordGamesError(f"{given} has no {SETTINGS_FILE}. Rename {near.name} to that.")
    raise WordGamesError(
        f"{given} has no {SETTINGS_FILE}. Give your course's folder, or start one with: "
        "wordgames course new DIR"
    )


def course_folder_around(place: Path) -> Path | None:
    """Return the course folder, or released folder, that a place is in."""
    place = place.resolve()
    return next(filter(is_course_folder, [place, *place.parents][: MAX_LEVELS_UP + 1]), None)


def is_course_folder(folder: Path) -> bool:
    """Return True if a folder holds a course. Other programs have a course.toml too."""
    with suppress(OSError):
        return (folder / RELEASE_FILE).is_file() or b"[lesson]" in (
            (folder / SETTINGS_FILE).read_bytes().replace(b"\0", b"").replace(b" ", b"")
        )
    return False

"""Finding the students in a download: a folder or a zip each, or files with their names."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

from wordgames.classroom.grading.archives import is_clutter, is_code, is_zip, unpack_download
from wordgames.classroom.grading.names import (
    BLACKBOARD,
    COURSE_PART,
    Owner,
    is_bare_lesson,
    readable,
    take_roll,
)
from wordgames.classroom.handout import SOLUTIONS
from wordgames.errors import WordGamesError

GRADES_FILE = "grades.csv"
CLASS_PAGE = "class.html"
MAX_NAMES_SHOWN = 5


@dataclass(frozen=True)
class Submission:
    """One student's name, and their files, folders and zips in the download."""

    student: str
    entries: tuple[Path, ...]


def find_submissions(
    download: Path, out: Path, scratch: Path
) -> tuple[list[Submission], list[str]]:
    """Return the submissions in order of name, and notes on what was skipped or guessed."""
    if not download.exists():
        raise WordGamesError(f"There is no folder called {download}. Check its spelling.")
    if not download.is_dir() and not is_zip(download.name):
        raise WordGamesError(f"{download} is a file. Give the folder or zip of all submissions.")
    entries, notes = _class_entries(download, out, scratch)
    if _is_one_student(entries):
        name = readable(download.resolve().name.removesuffix(".zip"))
        note = f"{download} holds lessons with no name in front, so it is graded as one student."
        return [Submission(name, (download,))], [note]
    roll = take_roll(entries)
    if not roll.owners:
        raise WordGamesError(
            f"There are no submissions in {download}. It should hold a folder or a zip for each "
            "student, or notebooks whose names start with the student's name and an underscore."
        )
    if strays := [entry.name for entry in entries if entry not in roll.owners]:
        notes.append(f"Skipped, as not code or not named after a student: {some_of(strays)}.")
    if guesses := [f"{roll.owners[entry].name} for {entry.name}" for entry in roll.guessed]:
        notes.append(f"Guessed the name {some_of(guesses)}. A folder for each student settles it.")
    return _group(roll.owners), notes


def some_of(names: list[str]) -> str:
    """Return the first few names, and how many more there are."""
    shown = ", ".join(readable(name) for name in names[:MAX_NAMES_SHOWN])
    more = len(names) - MAX_NAMES_SHOWN
    return f"{shown} and {more} more" if more > 0 else shown


def _class_entries(download: Path, out: Path, scratch: Path) -> tuple[list[Path], list[str]]:
    """Return the top level of the download, looking inside any folder or zip that wraps it."""
    entries = _look_inside(download, out, scratch)
    inner, notes = entries, []
    while len(work := [entry for entry in inner if _may_hold_work(entry)]) == 1:
        wrapper = work[0]
        if is_code(wrapper.name) or wrapper.is_symlink():
            break
        try:
            inner = _look_inside(wrapper, out, scratch := scratch / "inner")
        except WordGamesError:
            break  # Then it is one student's damaged zip, and their feedback will say so.
        if _is_a_class(inner):
            entries, notes = inner, [f"Read {readable(wrapper.name)} as the whole class."]
    return entries, notes


def _look_inside(place: Path, out: Path, scratch: Path) -> list[Path]:
    if not place.is_dir():
        unpack_download(place, scratch / "files")
        place = scratch / "files"
        place.mkdir(parents=True, exist_ok=True)
    try:
        entries = sorted(place.iterdir())
    except OSError as error:
        raise WordGamesError(
            f"Cannot read {place} ({error.strerror}). Check that you may open it."
        ) from None
    return [entry for entry in entries if not is_clutter(entry.name) and not _is_ours(entry, out)]


def _is_ours(entry: Path, out: Path) -> bool:
    """Return True for the results of this run or an earlier one, or a folder of nothing else."""
    try:
        if entry.resolve() == out.resolve():
            return True
        if (entry / GRADES_FILE).exists() and (entry / CLASS_PAGE).exists():
            return True
        is_above = entry.resolve() in out.resolve().parents
        return is_above and all(_is_ours(inside, out) for inside in entry.iterdir())
    except (OSError, RuntimeError):
        return False


def _may_hold_work(entry: Path) -> bool:
    return entry.is_dir() or is_zip(entry.name) or is_code(entry.name)


def _is_one_student(entries: list[Path]) -> bool:
    others = [entry for entry in entries if not is_bare_lesson(entry) and entry.name != SOLUTIONS]
    has_students = any(
        entry.is_dir() or is_zip(entry.name) or (entry.suffix == ".ipynb" and "_" in entry.name)
        for entry in others
    )
    return any(is_bare_lesson(entry) for entry in entries) and not has_students


def _is_a_class(entries: list[Path]) -> bool:
    """Tell a class from one student's own folders: in a class, two people hand in the same."""
    if any(is_bare_lesson(entry) for entry in entries):
        return False
    owners_by_work = defaultdict(set)
    for entry, owner in take_roll(entries).owners.items():
        if owner.number or BLACKBOARD.match(entry.name):
            return True
        if entry.name != SOLUTIONS and not entry.name.startswith("test"):
            for file in entry.rglob("*") if entry.is_dir() else [entry]:
                if is_code(file.name) or is_zip(file.name):
                    owners_by_work[_kind_of_work(file)].add(owner)
    return any(len(owners) > 1 for owners in owners_by_work.values())


def _kind_of_work(file: Path) -> str:
    if is_zip(file.name):
        return "zip"
    course_part = COURSE_PART.search(file.name)
    return course_part["topic"].lower() if course_part else re.sub(r".*_", "", file.name)


def _group(owners: dict[Path, Owner]) -> list[Submission]:
    entries = defaultdict(list)
    for entry, owner in owners.items():
        entries[owner].append(entry)
    namesakes = Counter(owner.name for owner in entries)
    submissions = []
    for owner, paths in entries.items():
        needs_number = owner.number and namesakes[owner.name] > 1
        student = f"{owner.name}_{owner.number}" if needs_number else owner.name
        submissions.append(Submission(student, tuple(sorted(paths))))
    return sorted(submissions, key=lambda each: (each.student.casefold(), each.student))

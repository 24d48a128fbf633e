"""Choosing the notebooks and .py files of a submission that count, and copying them out."""

import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from pathvalidate import sanitize_filename

from wordgames.classroom.grading.download import CODE_ENDING, MEGABYTE, Item, UnreadableError
from wordgames.classroom.grading.file_names import FileNames
from wordgames.classroom.grading.students import Student, Submission, Upload
from wordgames.coach.course import Course
from wordgames.coach.saved.archive import DATA_SUFFIXES, MANIFEST

MAX_SUBMISSION_BYTES = 100 * MEGABYTE
MAX_DATA_BYTES = 2 * MEGABYTE  # for each file, such as a word list
MAX_FILES = 200
MAX_ZIP_DEPTH = 3
MAX_NAME_BYTES = 80  # so that our paths stay well within the 260 characters of Windows
SOLUTIONS = "solutions"
# These folders of a wordgames checkout hold our answers, not the student's.
CHECKOUT_FOLDERS = ("wordgames", "tests", "benchmarks")
SECOND_UPLOAD = re.compile(r"(-\d+| ?\(\d+\))(?=\.\w+$)")  # work-1.ipynb, work (1).ipynb


@dataclass
class StudentFiles:
    """The copies, each with its name in the submission, and what could not be copied."""

    copies: dict[Path, str] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)


@dataclass(frozen=True, eq=False)
class _File:
    item: Item
    upload: Upload
    data: bytes


def copy_files(submission: Submission, course: Course, folder: Path) -> StudentFiles:
    """Copy the code that counts into a scratch folder. The submission is never touched."""
    found = StudentFiles()
    items = [
        (item, upload)
        for upload in submission.uploads
        for item in _files_in(upload.item, MAX_ZIP_DEPTH, found.problems)
    ]
    code = [(item, upload) for item, upload in items if item.is_code]
    files = _without_our_answers(_read(code, found.problems), course, found.problems)
    data = [(item, upload) for item, upload in items if item.name.lower().endswith(DATA_SUFFIXES)]
    folders: dict[object, Path] = {}
    for file in _last_attempt(files, course):
        # Files that were side by side stay so, since one may import the other.
        home = folders.setdefault(file.item.path.parent, folder / str(len(folders)))
        copy = home / _file_name(file)
        if str(copy).casefold() in {str(other).casefold() for other in found.copies}:
            copy = folders.setdefault(file, folder / str(len(folders))) / copy.name
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(file.data)
        _copy_data_files(file, data, course, copy.parent)
        found.copies[copy] = str(file.item.path.relative_to(file.upload.item.path.parent))
    if not found.copies and not found.problems:
        found.problems.append("No notebook (.ipynb) or Python file (.py) was handed in.")
    return found


def safe_name(name: str) -> str:
    """Return a short name like this one, which every system takes for one ordinary file."""
    encoding = sys.getfilesystemencoding()
    short = name.encode(encoding, "replace")[:MAX_NAME_BYTES].decode(encoding, "ignore")
    return str(sanitize_filename(short.strip(". "), "_")) or "_"


def exercises_in(data: bytes, course: Course) -> set[str]:
    """Return the exercises that a file has a def of. It takes no parsing, so no limits."""
    return {name for name in course.exercises if f"def {name}(".encode() in data}


def other_course(submission: Submission, course: Course) -> str:
    """Return the title of the course for which hand_in() packed this work, if it is not ours."""
    for upload in submission.uploads:
        for item in _files_in(upload.item, MAX_ZIP_DEPTH, []):
            if item.name == MANIFEST and item.size <= MAX_DATA_BYTES:
                with suppress(UnreadableError, ValueError, KeyError, TypeError):
                    title = str(json.loads(item.read())["course"])
                    return "" if title == course.title else title
    return ""


def answer_the_same(items: list[Item], names: FileNames) -> bool:
    """Return True if work under two different names has the same in it, as two students' has."""
    return repeats_work({item: key for item in items if (key := names.key(item.stem))}, names)


def repeats_work(keys: dict[Item, str], names: FileNames) -> bool:
    """Return True if two items with different keys have an exercise or a lesson in common."""
    # A program that was written out of a notebook repeats its answers, so it is no sign.
    others = {item: key for item, key in keys.items() if not item.name.endswith(".py")}
    seen_under: dict[str, str] = {}
    return len(set(keys.values())) > 1 and any(
        seen_under.setdefault(each, key) != key
        for item, key in (others or keys).items()
        for each in _work_in(item, names)
    )


def _work_in(item: Item, names: FileNames) -> set[str]:
    """Return the exercises and the lessons that a file, a folder or a zip has."""
    upload = Upload(Student(""), item, "")
    code = [(each, upload) for each in _files_in(item, MAX_ZIP_DEPTH, []) if each.is_code]
    lessons = {each.name for each, _ in code if names.is_lesson(each.name)}
    return lessons.union(*(exercises_in(file.data, names.course) for file in _read(code, [])))


def _files_in(item: Item, zips_left: int, problems: list[str]) -> Iterator[Item]:
    """Yield the item itself if it is a file, or else the files inside it."""
    if not (item.is_zip or item.is_folder):
        yield item
    elif item.is_zip and zips_left == 0:
        problems.append(f"{item.name} was left out: it is inside too many other zips.")
    else:
        try:
            # A link inside a submission could lead to another student's work.
            inside = [each for each in item.inside() if not each.is_link]
        except UnreadableError:
            problems.append(_unreadable(item))
            return
        is_checkout = any(map(_is_our_package, inside))
        for each in inside:
            if not (is_checkout and each.name in CHECKOUT_FOLDERS):
                yield from _files_in(each, zips_left - item.is_zip, problems)


def _copy_data_files(
    code: _File, items: list[tuple[Item, Upload]], course: Course, folder: Path
) -> None:
    """Put beside some code the data files that it names: the student's, or else the course's."""
    readers: dict[str, Callable[[], bytes]] = {
        name: partial(course.handout.__getitem__, name) for name in course.handout
    }
    for item, upload in items:
        if item.path.is_relative_to(code.item.path.parent) and item.size <= MAX_DATA_BYTES:
            name = item.path.relative_to(code.item.path.parent).as_posix()
            readers[upload.file_name if item is upload.item else name] = item.read
    data = [name for name in readers if name.lower().endswith(DATA_SUFFIXES)][:MAX_FILES]
    for name in data:
        parts = [safe_name(part) for part in name.split("/")]
        if parts[-1].encode() in code.data and len("/".join(parts)) <= MAX_NAME_BYTES:
            with suppress(UnreadableError, FileExistsError, NotADirectoryError):
                folder.joinpath(*parts[:-1]).mkdir(parents=True, exist_ok=True)
                folder.joinpath(*parts).write_bytes(readers[name]())


def _is_our_package(item: Item) -> bool:
    is_named_so = item.is_folder and item.name == "wordgames"
    return is_named_so and {"coach", "__init__.py"} <= {each.name for each in item.inside()}


def _unreadable(item: Item) -> str:
    return f"{item.name} could not be read: it is damaged or locked. Hand it in again."


def _read(code: list[tuple[Item, Upload]], problems: list[str]) -> list[_File]:
    """Read the small files first, so that a huge one cannot use up their share of the limit."""
    if len(code) > MAX_FILES:
        problems.append(f"Only {MAX_FILES} of {len(code)} files were read, notebooks first.")
        code = sorted(code, key=lambda pair: pair[0].name.endswith(".py"))[:MAX_FILES]
    files, room = [], MAX_SUBMISSION_BYTES
    for item, upload in sorted(code, key=lambda pair: pair[0].size):
        if (room := room - item.size) < 0:
            problems.append(
                f"{item.name} was left out: a submission may unpack to "
                f"{MAX_SUBMISSION_BYTES // MEGABYTE} MB at most. Clear the notebook's outputs."
            )
            continue
        try:
            files.append(_File(item, upload, item.read()))
        except UnreadableError:
            problems.append(_unreadable(item))
    return sorted(files, key=lambda file: file.item.path)


def _without_our_answers(files: list[_File], course: Course, problems: list[str]) -> list[_File]:
    """Leave out the worked lessons that `lab --solutions` puts beside a student's own."""
    suspects = [
        file
        for file in files
        if SOLUTIONS in file.item.path.relative_to(file.upload.item.path).parts[:-1]
    ]
    worked = [file for file in suspects if file.item.name in course.worked]
    if len(suspects) == len(files):  # A student may well call their own folder "solutions".
        worked = [file for file in worked if file.data == course.worked[file.item.name]]
    if worked:
        problems.append(f"The worked lessons in the folder {SOLUTIONS} do not count.")
    return [file for file in files if file not in worked]


def _last_attempt(files: list[_File], course: Course) -> list[_File]:
    """Leave out each file that a later upload replaces: one with the same exercises in it."""
    if len({_when(file.upload) for file in files}) <= 1:
        return files
    exercises = {file: exercises_in(file.data, course) for file in files}

    def replaces(new: _File, old: _File) -> bool:
        same_name = uploaded_as(new.upload) == uploaded_as(old.upload)
        # Canvas numbers each file of one attempt, so its order alone does not tell attempts apart.
        is_another_attempt = new.upload.time != old.upload.time or same_name
        is_same_work = exercises[new] & exercises[old] or _file_name(new) == _file_name(old)
        return _when(new.upload) > _when(old.upload) and is_another_attempt and bool(is_same_work)

    return [old for old in files if not any(replaces(new, old) for new in files)]


def _when(upload: Upload) -> tuple[datetime, int]:
    time = upload.time or datetime.min
    return time.replace(tzinfo=time.tzinfo or UTC), upload.order


def uploaded_as(upload: Upload) -> str:
    """Return a file's name, without what is added to a second upload of it."""
    return SECOND_UPLOAD.sub("", upload.file_name).casefold()


def _file_name(file: _File) -> str:
    """Return a safe name that ends in .py or .ipynb. A module gets the name that `import` needs."""
    name = file.item.name
    if file.item is file.upload.item and CODE_ENDING.search(file.upload.file_name):
        name = file.upload.file_name
        name = SECOND_UPLOAD.sub("", name) if name.endswith(".py") else name
    ending = ".ipynb" if ".ipynb" in name.lower() else ".py"
    return safe_name(CODE_ENDING.sub("", name)) + ending

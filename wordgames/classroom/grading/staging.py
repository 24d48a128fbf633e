"""Copying one student's code into a scratch folder, so that the submission is never touched."""

import io
import os
import re
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath

from wordgames.classroom.grading import archives
from wordgames.classroom.grading.names import COURSE_PART, name_as_uploaded, readable
from wordgames.classroom.grading.submissions import Submission
from wordgames.classroom.handout import SOLUTIONS
from wordgames.coach.live.restoring import FRESH_MARK
from wordgames.course.notebooks import notebooks_folder

MAX_SUBMISSION_BYTES = 100 * archives.MEGABYTE
MAX_FILES = 200
MAX_ZIP_DEPTH = 3
SPARE_COPY = re.compile(rf"{FRESH_MARK}\d|-Copy\d")
# These folders of a wordgames checkout hold our answers, not the student's.
CHECKOUT_FOLDERS = ("wordgames", "tests", "benchmarks")


@dataclass(frozen=True)
class Found:
    """A file in a submission, not yet read. A zip on its path counts as a folder."""

    path: PurePosixPath
    size: int
    read: Callable[[], bytes]


@dataclass
class Staged:
    """The copies, from the weakest claim to the last word, and what could not be copied."""

    files: dict[Path, str] = field(default_factory=dict)  # Each copy's name in the submission.
    problems: list[str] = field(default_factory=list)
    bytes_left: int = MAX_SUBMISSION_BYTES

    def take(self, found: Found) -> bytes | None:
        """Return a file's contents, or note why they cannot be had."""
        if found.size > self.bytes_left:
            limit = MAX_SUBMISSION_BYTES // archives.MEGABYTE
            self.problems.append(
                f"{found.path} was left out: a submission may unpack to {limit} MB at most. "
                "Clear the notebook's outputs, and hand in only notebooks and .py files."
            )
            return None
        self.bytes_left -= found.size
        try:
            return found.read()
        except archives.READ_ERRORS:
            self.problems.append(_unreadable(found.path))
            return None


def stage(submission: Submission, folder: Path) -> Staged:
    """Copy the submission's notebooks and .py files into the folder."""
    staged = Staged()
    on_disk = (found for entry in submission.entries for found in _walk(entry))
    code = [each for found in on_disk for each in _code_in(found, staged, MAX_ZIP_DEPTH)]
    code = sorted(_without_our_answers(code, staged), key=_precedence)
    if len(code) > MAX_FILES:
        staged.problems.append(f"Only {MAX_FILES} of {len(code)} files were read, notebooks first.")
    # The small files are read first, so that a huge one cannot use up their share of the limit.
    ranked = list(enumerate(code[-MAX_FILES:]))
    for rank, found in sorted(ranked, key=lambda pair: pair[1].size):
        data = staged.take(found)
        if data is not None:
            # Only the last part of the path is used, so no zip can choose where a file goes.
            name = _file_name(found.path)
            if name.endswith(".py") and not found.path.parent.name:
                name = archives.safe_name(name_as_uploaded(name, submission.student))
            copy = folder / f"{rank:04}" / name
            copy.parent.mkdir(parents=True)
            copy.write_bytes(data)
            staged.files[copy] = str(found.path)
    staged.files = dict(sorted(staged.files.items()))
    if not staged.files and not staged.problems:
        staged.problems.append("No notebook (.ipynb) or Python file (.py) was handed in.")
    return staged


def _unreadable(path: PurePosixPath) -> str:
    return f"{path} could not be read: it is damaged or locked. Hand it in again."


def _walk(entry: Path) -> Iterator[Found]:
    files = [entry]
    for folder, subfolders, names in os.walk(entry):
        subfolders[:] = [name for name in subfolders if not archives.is_clutter(name)]
        # A link inside a submission could lead to another student's work.
        inside = [Path(folder, name) for name in names if not archives.is_clutter(name)]
        files += [file for file in inside if not os.path.islink(file)]  # noqa: PTH114
    for file in files:
        if os.path.isfile(file):  # noqa: PTH113 (Path.is_file raises if it may not look.)
            path = PurePosixPath(readable(file.relative_to(entry.parent).as_posix()))
            yield Found(path, file.stat().st_size, file.read_bytes)


def _code_in(found: Found, staged: Staged, depth_left: int) -> Iterator[Found]:
    """Yield the file itself if it is code, or the code inside it if it is a zip."""
    if archives.is_code(found.path.name):
        yield found
    elif archives.is_zip(found.path.name) and depth_left == 0:
        staged.problems.append(f"{found.path} was left out: it is inside too many other zips.")
    elif archives.is_zip(found.path.name) and (data := staged.take(found)) is not None:
        try:
            archive = zipfile.ZipFile(io.BytesIO(data))
        except archives.READ_ERRORS:
            staged.problems.append(_unreadable(found.path))
            return
        for member in archive.infolist():
            parts = [readable(part) for part in archives.member_parts(member)]
            if parts and not member.is_dir() and not any(map(archives.is_clutter, parts)):
                read = partial(archives.read_member, archive, member)
                inner = Found(found.path.joinpath(*parts), member.file_size, read)
                yield from _code_in(inner, staged, depth_left - 1)


def _without_our_answers(code: list[Found], staged: Staged) -> list[Found]:
    """Leave out a copy of the wordgames package, and the worked lessons of `lab --solutions`."""
    checkouts = {
        found.path.parents[2] for found in code if found.path.match("wordgames/coach/__init__.py")
    }
    ours = {checkout / name for checkout in checkouts for name in CHECKOUT_FOLDERS}
    code = [found for found in code if ours.isdisjoint(found.path.parents)]
    # The first part of a path is the student's name, whatever that is.
    suspects = [found for found in code if SOLUTIONS in found.path.parts[1:-1]]
    if len(suspects) < len(code):
        worked = [found for found in suspects if _worked_lesson(found).is_file()]
    else:  # A student may well call the folder of their own work "solutions".
        worked = [found for found in suspects if _is_unchanged_worked_lesson(found, staged)]
    if worked:
        staged.problems.append(f"The worked lessons in {worked[0].path.parent} do not count.")
    return [found for found in code if found not in worked]


def _worked_lesson(found: Found) -> Path:
    return notebooks_folder() / SOLUTIONS / _file_name(found.path)


def _is_unchanged_worked_lesson(found: Found, staged: Staged) -> bool:
    lesson = _worked_lesson(found)
    is_as_long = lesson.is_file() and lesson.stat().st_size == found.size
    return is_as_long and staged.take(found) == lesson.read_bytes()


def _file_name(path: PurePosixPath) -> str:
    """Return a safe name that ends in .py or .ipynb."""
    stem, _, suffix = re.sub(r"(?i)\.(json|txt)$", "", path.name).rpartition(".")
    return archives.safe_name(f"{stem}.{suffix.lower()}")


def _precedence(found: Found) -> tuple[object, ...]:
    """Sort so that the best claim to be a function's final version comes last.

    A notebook beats the program that was written out of it, a lesson beats a notebook of
    scribbles and its own spare copy, and an upload ending in -2 beats one ending in -1.
    """
    name = _file_name(found.path)
    pieces = re.split(r"([0-9]{1,20})", str(found.path.parent / Path(name).stem))
    in_number_order = [int(piece) if index % 2 else piece for index, piece in enumerate(pieces)]
    is_lesson = COURSE_PART.search(name) is not None
    return name.endswith(".ipynb"), is_lesson, not SPARE_COPY.search(name), in_number_order

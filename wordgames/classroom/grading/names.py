"""Whose file is it? Reading students' names out of what a learning platform delivers."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from wordgames.classroom.grading.archives import is_code, is_zip
from wordgames.course import COURSE

MOODLE = re.compile(r"(?P<name>.+?)_(?P<number>\d+)_assignsubmission_")
BLACKBOARD = re.compile(r"(?P<start>.+?)_attempt_\d{4}(-\d\d){5}")
CANVAS = re.compile(r"(?P<name>.+?)(_late)?_(?P<number>\d+)_\d+(_|$)", re.IGNORECASE)
PLATFORM_PART = r".+?_(assignsubmission_file|attempt_[-\d]+|\d+_\d+)_"
NAME_AND_NUMBER = re.compile(r"(?P<name>.+?)(_LATE)?(_(?P<number>\d{3,}))?", re.DOTALL)
TOPICS = "|".join(
    [*(lesson.stem.partition("_")[2] for lesson in COURSE.lessons), *COURSE.exercises]
)
# Where the name ends and the course's own file name begins, as in "_Copy of 03_the_mask".
COURSE_PART = re.compile(
    rf"(^|_)(copy of |test_|lesson_?)?(\d\d?_)?(?P<topic>{TOPICS})(?![a-z])",
    re.IGNORECASE,
)
# A zip is named after its student, unless it ends in one of the words that people call their work.
ZIP_ENDING = re.compile(
    r"_(wordgames|lessons?|notebooks?|submission|assignment|homework|hw|work|project|archive)"
    r"(?![a-z]).*",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Owner:
    """A student. The platform's number, if there is one, tells two of the same name apart."""

    name: str
    number: str = ""


@dataclass
class Roll:
    """The owner of each file or folder of a download, and the names that were only a guess."""

    owners: dict[Path, Owner] = field(default_factory=dict)
    guessed: list[Path] = field(default_factory=list)


def take_roll(entries: list[Path]) -> Roll:
    """Find each entry's owner. Stray files, and lessons with no name in front, have none."""
    roll = Roll(_blackboard_owners(entries))
    unclear = []
    for entry in entries:
        owner = roll.owners.get(entry) or _plain_owner(entry)
        if owner:
            roll.owners[entry] = owner
        elif (is_code(entry.name) or is_zip(entry.name)) and not is_bare_lesson(entry):
            unclear.append(entry)
    _guess_owners(unclear, roll)
    return roll


def is_bare_lesson(entry: Path) -> bool:
    """Return True for a file that is named after a part of the course and nobody else."""
    return is_code(entry.name) and COURSE_PART.match(entry.name) is not None


def name_as_uploaded(name: str, student: str) -> str:
    """Return a file's name without what the platform put around it, as `import` needs it."""
    pattern = rf"({PLATFORM_PART}|{re.escape(student)}_)(?P<stem>.+?)(-\d+)?(?P<suffix>\.\w+)"
    match = re.fullmatch(pattern, name)
    return match["stem"] + match["suffix"] if match else name


def readable(name: str) -> str:
    """Return a file's name as printable text, with accents in one form on every system."""
    composed = unicodedata.normalize("NFC", name)
    return "".join("?" if unicodedata.category(char) in ("Cc", "Cs") else char for char in composed)


def _stem(entry: Path) -> str:
    name = readable(entry.name)
    return name if entry.is_dir() else name.rpartition(".")[0].removesuffix(".ipynb")


def _numbered(start: str) -> Owner:
    match = NAME_AND_NUMBER.fullmatch(start)
    return Owner(match["name"], match["number"] or "") if match else Owner(start)


def _blackboard_owners(entries: list[Path]) -> dict[Path, Owner]:
    """Read "assignment_user_attempt_date", where the first two can both hold underscores."""
    starts = {
        entry: match["start"].split("_")
        for entry in entries
        if (match := BLACKBOARD.match(readable(entry.name)))
    }
    columns = zip(*(parts[:-1] for parts in starts.values()), strict=False)
    shared = [len(set(column)) == 1 for column in columns]
    assignment_length = [*shared, False].index(False)
    return {entry: Owner("_".join(parts[assignment_length:])) for entry, parts in starts.items()}


def _plain_owner(entry: Path) -> Owner | None:
    """Return the owner if this one name shows where the student's name ends."""
    stem = _stem(entry)
    course_part = None if entry.is_dir() else COURSE_PART.search(stem)
    start = stem[: course_part.start()] if course_part else stem
    if match := MOODLE.match(stem) or (not entry.is_dir() and CANVAS.match(start)):
        return Owner(match["name"], match["number"])
    if entry.is_dir():
        return Owner(stem)
    if is_zip(entry.name) and (ending := ZIP_ENDING.search(start)):
        start = start[: ending.start()]
    is_work = is_code(entry.name) or is_zip(entry.name)
    return _numbered(start) if is_work and start not in ("", stem) else None


def _guess_owners(unclear: list[Path], roll: Roll) -> None:
    """Settle names such as red_fox_work.py by comparing them with the rest of the download."""
    stems = {entry: _stem(entry) for entry in unclear if is_code(entry.name)}
    heads_by_tail = defaultdict(set)
    for stem in stems.values():
        for head, tail in _cuts(stem):
            heads_by_tail[tail].add(head)
    known = {owner.name: owner for entry, owner in roll.owners.items() if not entry.is_dir()}
    # Files that end like another student's go first: they show the names to expect in the rest.
    for entry, stem in stems.items():
        shared = [(head, tail) for head, tail in _cuts(stem) if len(heads_by_tail[tail]) > 1]
        if shared:
            head, tail = shared[0]
            owner = _longest_known(stem, known)
            if owner is None or (owner.name != head and owner.name in heads_by_tail[tail]):
                owner = _numbered(head.removesuffix("_test"))
            roll.owners[entry] = owner
    known |= {roll.owners[entry].name: roll.owners[entry] for entry in stems.keys() & roll.owners}
    for entry in unclear:
        stem = _stem(entry)
        if entry not in roll.owners:
            first_word = stem if is_zip(entry.name) else stem.partition("_")[0] or stem
            roll.owners[entry] = _longest_known(stem, known) or Owner(first_word)
        if entry in stems and stem.count("_") > 1:
            roll.guessed.append(entry)


def _cuts(stem: str) -> Iterable[tuple[str, str]]:
    """Yield each way to cut a name at an underscore, the shortest head first."""
    for index, char in enumerate(stem):
        if char == "_" and index > 0:
            yield stem[:index], stem[index + 1 :]


def _longest_known(stem: str, known: dict[str, Owner]) -> Owner | None:
    owners = [known[head] for head, _ in _cuts(stem) if head in known]
    return owners[-1] if owners else None

"""The names that learning platforms give to what students upload. Each has its own pattern."""

import re
from collections import Counter
from collections.abc import Iterator
from datetime import datetime

import yaml

from wordgames.classroom.grading.download import Item
from wordgames.classroom.grading.file_names import FileNames
from wordgames.classroom.grading.students import Student, Upload
from wordgames.classroom.grading.times import read_time
from wordgames.errors import WordGamesError

# foxred_LATE_123_456_work.ipynb, or when grading is anonymous LATE_anon_x7Kq2_456_work.ipynb
CANVAS = re.compile(
    r"(?:(?P<late>(?i:late)_)?(?P<anonymous>anon_[A-Za-z0-9]+)"
    r"|(?P<name>.+?)(?P<flag>_(?i:late))?_(?P<id>\d+))_(?P<attachment>[1-9]\d*)_(?P<file>.+)"
)
YEAR_AND_MONTH = re.compile(r"(?<!\d)20[23]\d_(0\d|1[012])_")  # not Canvas's two numbers
# Red Fox_31_assignsubmission_file, as a folder or a prefix. The default group has no number.
MOODLE = re.compile(
    r"(?P<prefix>(?P<name>.+?)(_(?P<id>\d+))?_assignsubmission_[a-z]+)_?(?P<file>.*)"
)
# Homework 1_rfox_attempt_2026-10-02-18-31-00_work.ipynb
BLACKBOARD = re.compile(r"(?P<start>.+?)_attempt_(?P<time>\d{4}(-\d\d){5})_?(?P<file>.*)")
# 840137-90210 - Red Fox - Oct 2, 2026 631 PM, as a folder or followed by " - work.ipynb"
BRIGHTSPACE = re.compile(
    r"(?P<id>\d+)-\d+ - (?P<name>.+?) - (?P<day>(?:(?! - ).)*\d{4},?) "
    r"(?P<hour>\d\d?)[_:h]?(?P<minute>\d\d)(?P<half> [AP]M)?( - (?P<file>.+))?"
)
GRADESCOPE_LIST = "submission_metadata.yml"


def platform_uploads(items: list[Item], names: FileNames) -> list[Upload]:
    """Return an upload for each item of one folder that a platform has named."""
    uploads = [*_blackboard(items), *_gradescope(items)]
    named = {upload.item for upload in uploads}
    for item in items:
        if item not in named:
            upload = _moodle(item) or _brightspace(item) or _canvas(item, names)
            uploads += [upload] if upload else []
    # Canvas gives each file a number of its own, so in CS_139_1_fox and CS_139_1_owl it is not.
    numbers = Counter((each.student, each.order) for each in uploads if each.platform == "Canvas")
    return [each for each in uploads if numbers[each.student, each.order] <= 1]


def moodle_prefix(student: Student) -> str:
    """Return the folder under which Moodle takes a participant's feedback."""
    name = re.sub(r"[_/\\]", " ", student.name)
    return f"{name}_{student.id}_assignsubmission_file/"


def _canvas(item: Item, names: FileNames) -> Upload | None:
    match = CANVAS.fullmatch(item.name)
    if not match or item.is_folder or YEAR_AND_MONTH.search(item.name, 0, match.start("file")):
        return None
    # The numbers in student_001_02_letter_in_word and hw_1_2_fox are the work's.
    is_work = match["name"] and not names.owner(match["name"])
    if is_work or names.is_lesson(item.name[match.start("attachment") :]):
        return None
    number = match["id"] or match["anonymous"].removeprefix("anon_")
    student = Student(match["name"] or match["anonymous"], number)
    is_late = bool(match["late"] or match["flag"])
    order = int(match["attachment"])
    return Upload(student, item, match["file"], "Canvas", order=order, is_late=is_late)


def _moodle(item: Item) -> Upload | None:
    if not (match := MOODLE.fullmatch(item.name)):
        return None
    prefix = f"{item.name}/" if item.is_folder else f"{match['prefix']}_"
    student = Student(match["name"], match["id"] or "")
    return Upload(student, item, match["file"], "Moodle", moodle_prefix=prefix)


def _brightspace(item: Item) -> Upload | None:
    if not (match := BRIGHTSPACE.fullmatch(item.name)):
        return None
    written = f"{match['day']} {match['hour']}:{match['minute']}{match['half'] or ''}"
    time = read_time(written, f"the name of {item.path}")
    return Upload(
        Student(match["name"], match["id"]), item, match["file"] or "", "Brightspace", time
    )


def _blackboard(items: list[Item]) -> Iterator[Upload]:
    """Both names may hold underscores. The assignment's is the part that every item shares."""
    matches = {item: match for item in items if (match := BLACKBOARD.fullmatch(item.name))}
    starts = [match["start"].split("_") for match in matches.values()]
    columns = zip(*(parts[:-1] for parts in starts), strict=False)
    shared = [*(len(set(column)) == 1 for column in columns), False].index(False)
    for (item, match), parts in zip(matches.items(), starts, strict=True):
        day_and_time = "{}-{}-{} {}:{}:{}".format(*match["time"].split("-"))
        time = read_time(day_and_time, f"the name of {item.path}")
        yield Upload(Student("_".join(parts[shared:])), item, match["file"], "Blackboard", time)


def _gradescope(items: list[Item]) -> Iterator[Upload]:
    """Folders are called submission_123, and a list beside them has the names."""
    by_name = {item.name: item for item in items}
    if GRADESCOPE_LIST in by_name:
        for name, student, time in _gradescope_list(by_name[GRADESCOPE_LIST]):
            if name in by_name:
                yield Upload(student, by_name[name], "", "Gradescope", time)


def _gradescope_list(item: Item) -> Iterator[tuple[str, Student, datetime | None]]:
    try:
        # The base loader reads every value as text, and builds none of the Ruby objects.
        listed = yaml.load(item.read(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        for name, about in listed.items():
            written = about.get(":created_at")
            written = written["utc"] if isinstance(written, dict) else written  # a Ruby time
            time = read_time(written, str(item.path)) if written else None
            for person in about[":submitters"]:
                number = person.get(":sid") or person.get(":email") or ""
                yield name, Student(person[":name"], number), time
    except (yaml.YAMLError, AttributeError, KeyError, TypeError):
        raise WordGamesError(
            f"{item.path} does not list the students. Export the submissions from Gradescope again."
        ) from None

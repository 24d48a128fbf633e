"""wordgames-course.json: all that `check` needs to know in a student's folder.

It is one visible file, so that it survives copying and the browser-only site. It is not a .py
file, so that nothing in it can be taken for a student's answer.
"""

import json
from dataclasses import dataclass, fields, replace
from datetime import datetime
from functools import lru_cache, partial
from hashlib import sha256
from pathlib import Path
from typing import Any

from wordgames.classroom.authoring import RELEASE_FILE
from wordgames.classroom.authoring.built_in import built_in_exercises
from wordgames.classroom.authoring.examples import read_example, shown_cases, written_down
from wordgames.classroom.authoring.exercises import EXERCISES_FILE, declared, read_code
from wordgames.classroom.authoring.notebooks import read_cells
from wordgames.classroom.authoring.projects import as_stored, from_stored
from wordgames.classroom.authoring.withholding import open_code, refuse_shown_answers
from wordgames.coach.course import Course, Files, Late, Lesson, Weights
from wordgames.coach.declarations import Case, Declaration
from wordgames.coach.practice.questions import refuse_faulty_questions
from wordgames.coach.running.cases import expected_trials
from wordgames.coach.withheld import Withheld, replaying
from wordgames.errors import WordGamesError
from wordgames.files import read_file

FORMAT = 1
MAX_BYTES = 200_000_000

_DECLARED = ("hints", "assessed", "may_change_arguments", "weight")
# The coach works these out from all the cases, and a few examples might mislead it.
_WORKED_OUT = ("parameters", "returns_nothing", "dialog", "result_position")


@dataclass(frozen=True)
class Release:
    """The students' copy of a course."""

    data: bytes  # the contents of RELEASE_FILE
    withheld: list[str]  # the exercises that it can check by examples only
    notes: list[str]  # what the instructor should know about it


def make_release(course: Course, folder: Path) -> Release:
    """Return the students' copy of the course that was read from an instructor's folder."""
    own = declared(code := read_code(folder), folder / EXERCISES_FILE)
    wanted = [each for each in course.exercises.values() if each in own.values()]
    for exercise in wanted:
        expected_trials(exercise)  # A fault in a reference is for its author to meet.
    refuse_faulty_questions(course.own_practice)
    refuse_shown_answers(course)
    part = open_code(code, folder / EXERCISES_FILE, wanted)
    withheld = {name: _withhold(course, course.exercises[name]) for name in part.withheld}
    notes = part.notes + [
        f"check has no example to try {name} on. Show a call with plain values in its lesson."
        for name, entry in withheld.items()
        if not entry["examples"]
    ]
    stored = {"format": FORMAT} | _outline(course) | {"code": part.text, "withheld": withheld}
    return Release(json.dumps(stored, indent=1, ensure_ascii=False).encode(), part.withheld, notes)


def _outline(course: Course) -> dict[str, Any]:
    notebooks = {each.file_name: course.handout[each.file_name].decode() for each in course.lessons}
    return {
        "title": course.title,
        "short_name": course.short_name,
        "solutions": course.solutions,
        "weights": course.weights,
        "late": [(row.after.isoformat(), row.penalty) for row in course.late],
        "lessons": [
            vars(lesson)
            | {key: [each.name for each in getattr(lesson, key)] for key in ("exercises", "drills")}
            | {"project": as_stored(lesson.project) if lesson.project else None}
            for lesson in course.lessons
        ],
        "practice": course.own_practice,
        "notebooks": notebooks,
        "digests": {name: digest(data) for name, data in course.handout.items()},
    }


def _withhold(course: Course, exercise: Declaration) -> dict[str, Any]:
    name = course.lesson_of(exercise.name).file_name
    cases = shown_cases(course, exercise, read_cells(course.handout[name], name))
    if not exercise.assessed:
        assessed = [each for each in course.known.values() if each.assessed]
        secret = {repr(case) for each in assessed for case in each.cases}
        cases += [case for case in exercise.cases if repr(case) not in secret]
    entry = {key: getattr(exercise, key) for key in (*_DECLARED, *_WORKED_OUT)}
    entry["changeable_positions"] = sorted(exercise.changeable_positions)
    return entry | {"examples": written_down(exercise, cases)}


def read_release(folder: Path, built_in: Course) -> Course:
    """Return the course of a released folder."""
    return _loaded(read_file(folder / RELEASE_FILE, max_bytes=MAX_BYTES), folder, built_in)


@lru_cache(maxsize=4)
def _loaded(data: bytes, folder: Path, built_in: Course) -> Course:
    path = folder / RELEASE_FILE
    try:
        stored = json.loads(data)
        if stored["format"] > FORMAT:
            raise WordGamesError(f"{path} needs a newer wordgames than this one. Upgrade it.")
        return _course(stored, folder, built_in)
    except (ValueError, LookupError, TypeError, AttributeError, SyntaxError):
        raise WordGamesError(
            f"{path} is damaged, or was made with another version of wordgames. "
            "Get a new copy of it from your instructor. None of your work is in it."
        ) from None


def _course(stored: dict[str, Any], folder: Path, built_in: Course) -> Course:
    known = built_in_exercises(built_in, stored["short_name"])
    known |= declared(stored["code"], folder / RELEASE_FILE)
    known |= {name: _withheld(name, entry) for name, entry in stored["withheld"].items()}
    course = Course(
        stored["title"],
        tuple(_lesson(entry, known, built_in) for entry in stored["lessons"]),
        short_name=stored["short_name"],
        solutions=stored["solutions"],
        weights=Weights(*stored["weights"]),
        late=tuple(Late(datetime.fromisoformat(when), points) for when, points in stored["late"]),
        our_practice=built_in.our_practice,
        own_practice=stored["practice"],
        folder=folder,
        released=True,
        recipe=(*built_in.recipe, str(folder)),
        read_handout=partial(_handout, stored["notebooks"], list(stored["digests"]), folder),
    )
    return replace(course, lent=tuple(known[n] for n in known if n not in course.exercises))


def _lesson(entry: dict[str, Any], known: dict[str, Declaration], built_in: Course) -> Lesson:
    entry = entry | {"exercises": [known[name] for name in entry["exercises"]]}
    entry["drills"] = [built_in.taught[name] for name in entry["drills"]]
    entry["project"] = from_stored(entry["project"], built_in) if entry.get("project") else None
    values = {each.name: entry[each.name] for each in fields(Lesson) if each.name in entry}
    tuples: dict[str, Any] = {key: tuple(v) for key, v in values.items() if isinstance(v, list)}
    return Lesson(**values | tuples)


def _withheld(name: str, entry: dict[str, Any]) -> Withheld:
    examples = [read_example(text) for text in entry["examples"]]
    cases = [Case(each.arguments, each.typing) for each in examples]
    exercise = Withheld(replaying(name, examples), cases, **{key: entry[key] for key in _DECLARED})
    # These are cached properties, so what is stored here is never worked out.
    vars(exercise).update({key: entry[key] for key in _WORKED_OUT})
    vars(exercise).update(changeable_positions=set(entry["changeable_positions"]))
    return exercise


def _handout(notebooks: dict[str, str], names: list[str], folder: Path) -> Files:
    files = {name: text.encode() for name, text in notebooks.items()}
    present = [name for name in names if name not in files and (folder / name).is_file()]
    files |= {name: read_file(folder / name, max_bytes=MAX_BYTES) for name in present}
    return files


def digest(data: bytes) -> str:
    """Return what tells a file that is as it was released from one that has been worked in."""
    return sha256(data).hexdigest()


def earlier_digests(folder: Path) -> dict[str, str]:
    """Return the digest of each file of the last release into a folder, if it had one."""
    try:
        return dict(json.loads((folder / RELEASE_FILE).read_bytes())["digests"])
    except (OSError, ValueError, LookupError, TypeError):
        return {}

"""What the instructor asked for, checked before any marking, and completed by the earlier run."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from wordgames.classroom.grading import pages
from wordgames.classroom.grading.adjustments import Adjustment, read_adjustments
from wordgames.classroom.grading.gradebook import Gradebook, find_gradebook
from wordgames.classroom.grading.records import Run, read_run
from wordgames.classroom.grading.roster import Roster, read_roster
from wordgames.classroom.grading.times import in_zone_of
from wordgames.coach.course import Course, Lesson, Weights
from wordgames.coach.marking.marks import FULL_MARKS
from wordgames.errors import WordGamesError

# Copies in the results folder, which a regrade uses unless it is given others.
ROSTER_COPY = "roster.csv"
ADJUSTMENTS_COPY = "adjustments.csv"


@dataclass(frozen=True, kw_only=True)
class Choices:
    """The flags of `wordgames grade`."""

    lessons: Sequence[str] = ()
    weights: Sequence[float] | None = None
    roster: Path | None = None
    assignment: str | None = None
    adjust: Path | None = None
    only: Sequence[str] = ()
    overwrite: bool = False


@dataclass
class Request:
    """All that one run goes by."""

    course: Course
    lessons: list[Lesson]
    weights: Weights
    gradebook: Gradebook | None
    adjustments: list[Adjustment]
    inputs: dict[str, Path]  # the roster and the adjustments, by the names of their copies
    earlier: Run | None

    @property
    def exercises(self) -> list[str]:
        """The names of the exercises and projects that count."""
        return [exercise.name for lesson in self.lessons for exercise in lesson.marked]

    @property
    def roster(self) -> Roster | None:
        """The list of the class, if there is one."""
        return self.gradebook.roster if self.gradebook else None


def make_request(course: Course, out: Path, choices: Choices) -> Request:
    """Read and check all that the flags name."""
    earlier = read_run(out)
    given = {ROSTER_COPY: choices.roster, ADJUSTMENTS_COPY: choices.adjust}
    _check_out(out, choices, earlier, {name: path for name, path in given.items() if path})
    kept = {name: out / name for name in given if earlier and (out / name).is_file()}
    inputs = kept | {name: path for name, path in given.items() if path}
    names, weights = choices.lessons, choices.weights
    if choices.only and earlier:
        names, weights = names or earlier.lessons, weights or earlier.weights
    request = Request(
        course,
        choose_lessons(course, names),
        choose_weights(course, weights),
        _gradebook(inputs.get(ROSTER_COPY), choices.assignment, earlier),
        read_adjustments(inputs[ADJUSTMENTS_COPY]) if ADJUSTMENTS_COPY in inputs else [],
        inputs,
        earlier,
    )
    _check_extensions(request)
    is_same = earlier and (request.exercises, [*request.weights]) == (
        earlier.exercises,
        earlier.weights,
    )
    if choices.only and earlier and not is_same:
        raise WordGamesError(
            f"The others in {out} were graded on other lessons or weights. Leave out --lessons and "
            "--weights, give the same --course, or grade the whole class again with --overwrite."
        )
    return request


def choose_lessons(course: Course, names: Sequence[str]) -> list[Lesson]:
    """Return the named lessons that earn marks, or with no names all that have exercises."""
    if course.released:
        raise WordGamesError(
            f"{course.folder} is the students' copy of the course, which lacks what is assessed. "
            "Give --course the folder that has course.toml."
        )
    named = [course.find_lesson(name) for each in names for name in each.split(",") if name]
    wanted = named or [each for each in course.lessons if each.exercises] or course.lessons
    chosen = [each for each in course.lessons if each.marked and each in wanted]
    for project in filter(None, (each.project for each in chosen)):
        _ = project.expected  # A fault in a worked program is for its author to meet.
    if not chosen:
        stem = (named or course.lessons)[0].stem
        raise WordGamesError(f"{stem} has no exercises to grade. Choose another lesson.")
    return chosen


def choose_weights(course: Course, weights: Sequence[float] | None) -> Weights:
    """Return the given points for the three parts, or else the course's."""
    if weights is None:
        return course.weights
    is_three = len(weights) == len(course.weights)
    if not (is_three and min(weights) >= 0 and math.isclose(sum(weights), FULL_MARKS)):
        raise WordGamesError(
            "The weights are the points for correctness, tests and style. "
            f"Give three numbers from 0 up that add up to {FULL_MARKS}, such as 70 10 20."
        )
    return Weights(*weights)


def _gradebook(path: Path | None, assignment: str | None, earlier: Run | None) -> Gradebook | None:
    if path is None:
        if assignment:
            raise WordGamesError("--assignment is a column of Canvas's export. Give --roster too.")
        return None
    roster = read_roster(path)
    if not assignment and earlier and earlier.assignment in roster.header:
        assignment = earlier.assignment if roster.platform == "Canvas" else None
    return find_gradebook(roster, assignment)


def _check_extensions(request: Request) -> None:
    """A slip in the year would otherwise make work late that came on time."""
    for deadline in (late.after for late in request.course.late[:1]):
        for each in request.adjustments:
            until = each.extension
            if isinstance(until, datetime) and in_zone_of(until, deadline) < deadline:
                raise WordGamesError(
                    f"The extension in {each.where} ends before the deadline, which is "
                    f"{deadline:%Y-%m-%d %H:%M}. Give a later time."
                )


def _check_out(out: Path, choices: Choices, earlier: Run | None, given: dict[str, Path]) -> None:
    for path in given.values():
        if path.resolve() in (
            out.resolve() / pages.GRADES_FILE,
            out.resolve() / pages.GRADEBOOK_FILE,
        ):
            raise WordGamesError(f"{path} would be replaced by the results. Rename it first.")
    if choices.overwrite or (choices.only and earlier):
        return
    copies = [name for name, path in given.items() if path.resolve() != out.resolve() / name]
    for name in (*pages.ALL_NAMES, *copies):
        if (out / name).exists():
            raise WordGamesError(
                f"{out / name} already exists. Choose another folder, or add --overwrite."
            )

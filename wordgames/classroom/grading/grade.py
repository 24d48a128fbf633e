"""Grading a whole class: find the submissions, mark each, and write the results."""

import math
import os
import tempfile
from collections import deque
from collections.abc import Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from statistics import median
from threading import Event

from tqdm import tqdm

from wordgames.classroom.grading import pages
from wordgames.classroom.grading.marker import Marker
from wordgames.classroom.grading.marks import FULL_MARKS, HANDOUT_WEIGHTS, Parts, Result
from wordgames.classroom.grading.submissions import (
    CLASS_PAGE,
    GRADES_FILE,
    Submission,
    find_submissions,
    some_of,
)
from wordgames.classroom.grading.tally import Tally
from wordgames.classroom.publishing import draft_folder
from wordgames.coach.course import Lesson
from wordgames.coach.message import counted
from wordgames.course import COURSE
from wordgames.errors import WordGamesError

FEEDBACK_FOLDER = "feedback"


def grade_class(
    folder: Path,
    out: Path,
    *,
    lessons: Sequence[str] = (),
    weights: Sequence[float] = HANDOUT_WEIGHTS,
    overwrite: bool = False,
) -> str:
    """Grade the submissions in a folder or zip, write the results to out, and sum them up."""
    chosen = _choose_lessons(lessons)
    parts = _check_weights(weights)
    _check_out(folder, out, overwrite=overwrite)
    with tempfile.TemporaryDirectory(prefix="wordgames-", ignore_cleanup_errors=True) as scratch:
        submissions, notes = find_submissions(folder, out, Path(scratch))
        _check_apart(submissions, out)
        names = pages.page_names([submission.student for submission in submissions])
        with draft_folder(out) as draft:
            tally = _write_results(submissions, names, chosen, parts, draft)
    pages.remove_old_pages(out / FEEDBACK_FOLDER, keep=names)
    return _summary(tally, notes, out)


def _choose_lessons(names: Sequence[str]) -> list[Lesson]:
    stems = {COURSE.find_lesson(name).stem for each in names for name in each.split(",") if name}
    chosen = [
        each for each in COURSE.lessons if each.exercises and (each.stem in stems or not stems)
    ]
    if not chosen:
        raise WordGamesError(f"{min(stems)} has no exercises to grade. Choose another lesson.")
    return chosen


def _check_weights(weights: Sequence[float]) -> Parts:
    is_three = len(weights) == len(HANDOUT_WEIGHTS)
    if not (is_three and min(weights) >= 0 and math.isclose(sum(weights), FULL_MARKS)):
        raise WordGamesError(
            "The weights are the points for correctness, tests and style. "
            f"Give three numbers from 0 up that add up to {FULL_MARKS}, such as 70 10 20."
        )
    return Parts(*weights)


def _check_out(folder: Path, out: Path, *, overwrite: bool) -> None:
    if out.resolve() == folder.resolve():
        raise WordGamesError(
            f"{out} holds the submissions. Give the results a folder of their own."
        )
    for name in (GRADES_FILE, CLASS_PAGE, FEEDBACK_FOLDER):
        if not overwrite and any(out.glob(name)):
            raise WordGamesError(
                f"{out / name} already exists. Choose another folder, or add --overwrite."
            )


def _check_apart(submissions: list[Submission], out: Path) -> None:
    above = out.resolve().parents
    for submission in submissions:
        if any(entry.resolve() in above for entry in submission.entries):
            raise WordGamesError(
                f"{out} is inside the submission of {submission.student}. Choose another folder."
            )


def _write_results(
    submissions: list[Submission],
    names: list[str],
    lessons: list[Lesson],
    weights: Parts,
    out: Path,
) -> Tally:
    exercises = [exercise.name for lesson in lessons for exercise in lesson.exercises]
    lines = [pages.csv_line(["student", *exercises, "total"])]
    tally = Tally()
    (out / FEEDBACK_FOLDER).mkdir()
    with closing(_mark_all(submissions, exercises)) as results:
        for result, name in zip(results, names, strict=True):
            total = result.total(weights)
            verdicts = [str(int(result.marks[exercise].passed)) for exercise in exercises]
            lines.append(pages.csv_line([result.student, *verdicts, f"{total:g}"]))
            pages.write_feedback(out / FEEDBACK_FOLDER / name, result, lessons, weights)
            tally.add(result, total)
    pages.write_grades(out / GRADES_FILE, lines)
    pages.write_class_page(out / CLASS_PAGE, tally, lessons)
    return tally


def _mark_all(submissions: list[Submission], exercises: list[str]) -> Generator[Result, None, None]:
    """Yield the results in order. Each thread only waits for one student's process."""
    cancelled = Event()
    marker = Marker(exercises, cancelled)
    bar = tqdm(total=len(submissions), desc="Grading", unit="student")
    with bar, ThreadPoolExecutor(_usable_cores()) as pool:
        try:
            jobs = deque(pool.submit(marker.mark, submission) for submission in submissions)
            for job in jobs:
                job.add_done_callback(lambda _: cancelled.is_set() or bar.update())
            while jobs:
                yield jobs.popleft().result()
        finally:  # After Ctrl-C or an error, do not wait for the rest of the class.
            cancelled.set()
            pool.shutdown(cancel_futures=True)


def _usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _summary(tally: Tally, notes: list[str], out: Path) -> str:
    size = len(tally.totals)
    middle = round(median(tally.totals), 1)
    lines = [f"Graded {counted(size, 'student')}. The median is {middle:g} of {FULL_MARKS}."]
    for cause, count in tally.commonest_mistakes()[:1]:
        lines.append(f"The commonest mistake, by {count} of {size}: {cause}.")
    lines += notes
    if tally.with_problems:
        lines.append(
            f"See the notes about files in the feedback of: {some_of(tally.with_problems)}."
        )
    lines.append(f"Wrote {GRADES_FILE}, {CLASS_PAGE} and {FEEDBACK_FOLDER}/ in {out}")
    return "\n".join(lines)

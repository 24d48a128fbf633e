"""The process that runs one student's code. marker.py starts it, and limits.py watches it."""

import faulthandler
import inspect
import json
import os
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wordgames.coach.checking.student_tests import review_tests
from wordgames.coach.checking.verdict import judge
from wordgames.coach.report import Report
from wordgames.coach.saved.work import SavedWork
from wordgames.coach.style import review_source, score_notes
from wordgames.course import COURSE
from wordgames.errors import WordGamesError

STEP_MARK = "step: "
MAX_ROW = 2000  # characters
MAX_NOTES = 20
# If the grader itself is killed, nobody watches this process. Even in C, it then ends by itself.
ORPHAN_SECONDS = 60


@dataclass(frozen=True)
class Job:
    """What one process is to do."""

    files: list[str]
    exercises: list[str]
    given: dict[str, list[str]]  # The calls that each exercise's tests made when handed out.
    review_style: bool = True
    check: bool = True
    run_tests: bool = True


def given_calls(lessons: list[Path], exercises: list[str]) -> dict[str, list[str]]:
    """Return the calls that the untouched lessons' tests make, for each exercise."""
    # A test is loaded only for a function that is written, so add the files of the answers.
    answers = {Path(inspect.getfile(each.reference)) for each in COURSE.exercises.values()}
    work = SavedWork(COURSE, [*lessons, *sorted(answers)])
    return {
        name: sorted(review_tests(COURSE.exercises[name], function, work.tests(name)).calls)
        for name in exercises
        if (function := work.function(name))
    }


def steps(job: Job) -> Iterator[dict[str, Any]]:
    """Yield a sign of life, then what reading the files found, then each exercise's verdict."""
    yield {}
    work = SavedWork(COURSE, map(Path, job.files))
    try:
        styles = _styles(work, job.exercises) if job.review_style else {}
    except WordGamesError as error:  # The fault is in this installation, not in the student.
        yield {"refusal": str(error)}
        return
    yield {"problems": work.problems[:MAX_NOTES], "styles": styles}
    for name in job.exercises if job.check else []:
        function = None if job.run_tests else work.function(name)
        report = judge(COURSE, COURSE.exercises[name], function) if function else work.check(name)
        yield _verdict(report, set(job.given.get(name, []))) | {
            "problems": work.problems[:MAX_NOTES]
        }


def _styles(work: SavedWork, exercises: list[str]) -> dict[str, dict[str, Any]]:
    sources = {name: source for name in exercises if (source := work.source(name))}
    return {
        name: {
            "style": score_notes(notes),
            "style_notes": [
                f"line {note.line} of the function: {note.message}" for note in notes[:MAX_NOTES]
            ],
        }
        for name, source in sources.items()
        for notes in [review_source(source, program=False)]
    }


def _verdict(report: Report, given: set[str]) -> dict[str, Any]:
    calls = report.tests.calls if report.tests else frozenset()
    rows = report.rows if report.status == "failed" else []
    # `check` leaves faulty tests until the function passes, but here they cost marks at once.
    rows = rows + (report.tests.complaints if report.tests else [])
    return {
        "status": report.status,
        "cause": report.cause,
        "report": [(row.label, row.text[:MAX_ROW], row.style) for row in rows[:MAX_NOTES]],
        "given_tests": len(calls & given),
        "own_tests": len(calls - given),
    }


def main(job_file: str) -> None:
    """Do the job, and print each step as soon as it is done."""
    job = Job(**json.loads(Path(job_file).read_text(encoding="utf-8")))
    log = os.fdopen(os.dup(sys.stdout.fileno()), "w", encoding="utf-8")
    # From here on, whatever the student's code prints goes nowhere.
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for stream in (sys.stdout, sys.stderr):
        os.dup2(nowhere, stream.fileno())
    for step in steps(job):
        log.write(f"{STEP_MARK}{json.dumps(step)}\n")
        log.flush()
        faulthandler.dump_traceback_later(ORPHAN_SECONDS, exit=True)
    os._exit(0)  # An ordinary exit would wait for any thread that the student's code started.


if __name__ == "__main__":
    main(sys.argv[1])

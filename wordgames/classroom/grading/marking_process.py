"""The process in which students' code runs. It reads a job a line, and prints each step.

Every job gets a Python that no other student's code has touched. Where a process can safely copy
itself, this one prepares once and makes a copy for each job. Elsewhere it does one job and ends.
"""

import faulthandler
import gc
import json
import os
import sys
import time
from dataclasses import asdict, dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any

from wordgames.coach.course import Course
from wordgames.coach.marking.marks import Guard, Mark, mark_best_copy, mark_work
from wordgames.coach.marking.project_marks import mark_project
from wordgames.coach.saved.work import SavedWork

CAN_COPY_ITSELF = sys.platform == "linux"  # The system libraries of macOS break in a copy.
MAX_TEXT = 2000  # characters
MAX_NOTES = 20
OBJECTS_BETWEEN_COLLECTIONS = 100_000  # Syntax trees are many objects, and hardly any garbage.
# If the grader itself is killed, nobody watches this process. Even in C, it then ends by itself.
ORPHAN_SECONDS = 1200


@dataclass
class Job:
    """One student's files, and the exercises that are still to be marked."""

    folder: str
    files: list[str]
    exercises: list[str]
    # For each exercise, the parts that stopped an earlier process, and how they did it.
    stopped: dict[str, dict[str, str]] = field(default_factory=dict)


def do_job(course: Course, job: Job, pipe: IO[str]) -> None:
    """Read the files and mark each exercise. Say what is about to run, in case it never ends."""

    def say(**step: Any) -> None:
        print(json.dumps(step), file=pipe, flush=True)

    def guard(part: str) -> str:
        say(running=part)
        return job.stopped.get(name, {}).get(part, "")

    faulthandler.dump_traceback_later(ORPHAN_SECONDS, exit=True)
    Path(job.folder).mkdir(parents=True, exist_ok=True)  # The student's code may have removed it.
    os.chdir(job.folder)
    say(running="files")
    try:
        work = SavedWork(course, map(Path, job.files))
        say(problems=work.problems[:MAX_NOTES])
        for name in job.exercises:
            mark, code = _mark(work, name, guard)
            say(name=name, mark=_shortened(mark), code=code)
    except MemoryError:
        raise
    except Exception as error:
        say(our_failure=repr(error))
    say(done=True)


def _mark(work: SavedWork, name: str, guard: Guard) -> tuple[Mark, str]:
    """Return a mark, and the copy of the answer that earned it, with its helpers and constants."""
    if name in work.course.projects:
        mark = mark_project(work, work.course.projects[name], guard)
        return mark, mark.source
    mark = mark_best_copy(work, work.course.exercises[name], guard)
    copies = (copy for copy in work.copies(name) if copy.source(name) == mark.source)
    return mark, next((copy.own_code([name]) for copy in copies), "")


def _shortened(mark: Mark) -> dict[str, Any]:
    fields = asdict(mark)
    fields["rows"] = [row | {"text": row["text"][:MAX_TEXT]} for row in fields["rows"][:MAX_NOTES]]
    fields["style_notes"] = mark.style_notes[:MAX_NOTES]
    return fields


def warm_up(course: Course, exercises: list[str]) -> None:
    """Mark the worked lessons, so that every copy starts with the expected results worked out."""
    lessons = list(dict.fromkeys(map(course.lesson_of, exercises)))
    with TemporaryDirectory(prefix="wordgames-") as folder:
        for lesson in lessons:
            Path(folder, lesson.file_name).write_bytes(course.worked.get(lesson.file_name, b""))
        mark_work(SavedWork(course, sorted(Path(folder).iterdir())), lessons)
    gc.freeze()  # A copy then shares our memory, instead of copying it as the collector passes.


def main(recipe: list[str], exercises: list[str], *, will_copy: bool) -> None:
    """Do each job that arrives, until no more do."""
    jobs, pipe = (os.fdopen(os.dup(n), mode, encoding="utf-8") for n, mode in ((0, "r"), (1, "w")))
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)  # Students' code can neither read our jobs nor print among our steps.
    os.dup2(nowhere, 1)
    course = Course.from_recipe(recipe)
    if will_copy:
        warm_up(course, exercises)
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    os.dup2(nowhere, 2)
    print(json.dumps({"ready": True}), file=pipe, flush=True)
    for line in jobs:
        if will_copy and (child := os.fork()):
            os.waitpid(child, 0)
            print("\n" + json.dumps({"ended": True}), file=pipe, flush=True)
            continue
        try:
            do_job(course, Job(**json.loads(line)), pipe)
            # The grader ends us, together with any process that the student's code started.
            time.sleep(ORPHAN_SECONDS)
        finally:
            os._exit(0)


if __name__ == "__main__":
    main(**json.loads(sys.argv[1]))

"""Marking one student, in a process and a scratch folder of their own."""

import json
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from threading import Event
from typing import Any

from wordgames.classroom.grading import limits
from wordgames.classroom.grading.archives import MEGABYTE
from wordgames.classroom.grading.marks import Mark, Result
from wordgames.classroom.grading.staging import Staged, stage
from wordgames.classroom.grading.submissions import Submission
from wordgames.classroom.grading.worker import Job, given_calls
from wordgames.course.notebooks import notebooks_folder
from wordgames.errors import WordGamesError

# -P keeps a student's own random.py from standing in for Python's.
WORKER = [sys.executable, "-P", "-m", "wordgames.classroom.grading.worker"]
JOB_FILE = "job.json"
STOPPED_BECAUSE = {
    limits.TOO_SLOW: "did not finish in time. Look for a loop or a calculation that never ends.",
    limits.TOO_BIG: f"used over {limits.MAX_MEMORY // MEGABYTE} MB of memory. "
    "Look for a list or a string that grows without end.",
    limits.ENDED: "made Python itself stop or crash. Take out any call that exits the program.",
}


class Marker:
    """Marks submissions on a list of exercises. Several threads can use one marker at once."""

    def __init__(self, exercises: list[str], cancelled: Event) -> None:
        self.exercises = exercises
        self.cancelled = cancelled
        self.given = given_calls(sorted(notebooks_folder().glob("*.ipynb")), exercises)

    def mark(self, submission: Submission) -> Result:
        """Return one student's result, whatever their files hold and whatever their code does."""
        with tempfile.TemporaryDirectory(prefix="wordgames-", ignore_cleanup_errors=True) as name:
            scratch = Path(name)
            staged = stage(submission, scratch / "code")
            marks = self._mark_files(staged, scratch) if staged.files else {}
        marks = {name: marks.get(name, Mark()) for name in self.exercises}
        return Result(submission.student, marks, list(staged.files.values()), staged.problems)

    def _mark_files(self, staged: Staged, scratch: Path) -> dict[str, Mark]:
        job = Job([str(file) for file in staged.files], self.exercises, self.given)
        run = self._run(job, scratch)
        if not run.steps:
            job = replace(job, files=self._readable_files(job, staged, scratch))
            run = self._run(job, scratch)
        if not run.steps:
            staged.problems.append("Your files are too large to be read together.")
            return {}
        reading, *checks = run.steps
        job = replace(job, review_style=False)
        checks = self._finish_checks(job, checks, run.ending, scratch)
        problems = [line for step in (reading, *checks) for line in step.pop("problems", [])]
        staged.problems += dict.fromkeys(problems)
        return {
            name: Mark(**check, **reading["styles"].get(name, {}))
            for name, check in zip(self.exercises, checks, strict=True)
        }

    def _readable_files(self, job: Job, staged: Staged, scratch: Path) -> list[str]:
        """Return the files that can be read within the limits, each on its own."""
        readable = []
        for file, name in staged.files.items():
            if self._run(replace(job, files=[str(file)], check=False), scratch).steps:
                readable.append(str(file))
            else:
                staged.problems.append(f"{name} was left out: it is too large or tangled to read.")
        return readable

    def _finish_checks(self, job: Job, checks: list[Any], ending: str, scratch: Path) -> list[Any]:
        """Start a new process after each exercise that stopped one, until all are checked."""
        was_first = not checks
        while len(checks) < len(self.exercises):
            # An earlier exercise may have taken the memory or broken Python: try this one afresh.
            if was_first or ending == limits.TOO_SLOW:
                checks.append(self._stopped(job, self.exercises[len(checks)], ending, scratch))
            if rest := self.exercises[len(checks) :]:
                run = self._run(replace(job, exercises=rest), scratch)
                checks += run.steps[1:]
                was_first, ending = not run.steps[1:], run.ending
        return checks

    def _stopped(self, job: Job, name: str, ending: str, scratch: Path) -> dict[str, Any]:
        """Return the verdict on an exercise that stopped its process: was it only a test?"""
        run = self._run(replace(job, exercises=[name], run_tests=False), scratch)
        for check in run.steps[1:]:
            why = f"Your tests of {name} earn no marks: they {STOPPED_BECAUSE[ending]}"
            return {**check, "report": [*check["report"], ("Stopped", why, "words")]}
        why = f"{name}, or a function that it calls, {STOPPED_BECAUSE[run.ending]}"
        return {"status": "failed", "cause": run.ending, "report": [("Stopped", why, "words")]}

    def _run(self, job: Job, scratch: Path) -> limits.Run:
        """Run the worker. Its steps are the reading of the files, then a check an exercise."""
        # A new folder each time, because the student's code may have done anything to the last.
        folder = Path(tempfile.mkdtemp(dir=scratch))
        (folder / JOB_FILE).write_text(json.dumps(vars(job)), encoding="utf-8")
        run = limits.run_limited([*WORKER, JOB_FILE], folder, self.cancelled)
        if not run.steps:
            reason = run.last_words or run.ending
            raise WordGamesError(f"The grader did not start ({reason}). Install wordgames again.")
        _started, *steps = run.steps
        if steps and "refusal" in steps[0]:
            raise WordGamesError(steps[0]["refusal"])
        return limits.Run(steps, run.ending)

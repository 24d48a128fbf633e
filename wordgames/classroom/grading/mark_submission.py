"""Marking one student, whatever their files hold and whatever their code does."""

import json
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from threading import Event
from typing import Any

from wordgames.classroom.grading import process_limits
from wordgames.classroom.grading.download import MEGABYTE
from wordgames.classroom.grading.marking_process import CAN_COPY_ITSELF, Job
from wordgames.classroom.grading.process_limits import MarkingProcess, StoppedError
from wordgames.classroom.grading.student_files import StudentFiles, copy_files
from wordgames.classroom.grading.students import Submission
from wordgames.coach.course import Course
from wordgames.coach.marking.marks import Mark, not_marked
from wordgames.coach.message import Row

STOPPED_BECAUSE = {
    process_limits.TOO_SLOW: "did not finish in time. Look for a loop that never ends.",
    process_limits.TOO_BIG: f"used over {process_limits.MAX_MEMORY // MEGABYTE} MB of memory. "
    "Look for a list or a string that grows without end.",
    process_limits.ENDED: "made Python itself stop or crash. Take out any call that exits.",
}


@dataclass
class Marked:
    """One student's marks, their own code, the files that it is from, and any fault in those."""

    marks: dict[str, Mark] = field(default_factory=dict)
    code: list[str] = field(default_factory=list)  # top-level statements
    files: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


def read_mark(fields: dict[str, Any]) -> Mark:
    """Return the mark that was written as JSON."""
    return replace(Mark(**fields), rows=[Row(**row) for row in fields["rows"]])


class Marker:
    """Marks one submission after another, in a process of its own. Close it when done."""

    def __init__(
        self, course: Course, exercises: Sequence[str], cancelled: Event, *, many: bool = False
    ) -> None:
        self.course, self.exercises = course, list(exercises)
        settings = {"recipe": course.recipe, "exercises": self.exercises}
        self._process = MarkingProcess(
            settings | {"will_copy": many and CAN_COPY_ITSELF}, cancelled
        )

    def close(self) -> None:
        """End the process."""
        self._process.close()

    def mark(self, submission: Submission) -> Marked:
        """Return the marks of one submission."""
        with tempfile.TemporaryDirectory(prefix="wordgames-", ignore_cleanup_errors=True) as name:
            files = copy_files(submission, self.course, Path(name))
            marked = Marked(problems=files.problems)
            if files.copies and not self._mark_files(files, marked, name):
                self._leave_out_unreadable(files, name)
                if not self._mark_files(files, marked, name):
                    self._give_up(marked, "the files could not be read together")
        marked.files = list(files.copies.values())
        marked.problems = list(dict.fromkeys(marked.problems))
        marked.code = [text for text in dict.fromkeys(marked.code) if not self._is_given(text)]
        for mark in marked.marks.values():
            mark.file = files.copies.get(Path(mark.file), "")
        marked.marks = {
            name: marked.marks.get(name) or Mark(weight=self.course.marked[name].weight)
            for name in self.exercises
        }
        return marked

    def _is_given(self, statement: str) -> bool:
        """Return True for a function that the lessons hand out, which everybody would share."""
        return not statement or (statement.startswith("def ") and statement in self._handed_out)

    @cached_property
    def _handed_out(self) -> str:
        notebooks = (self.course.handout.get(each.file_name) for each in self.course.lessons)
        cells = (cell for data in notebooks if data for cell in json.loads(data)["cells"])
        return "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")

    def _mark_files(self, files: StudentFiles, marked: Marked, scratch: str) -> bool:
        """Start again after each part that stops Python. Return False if reading the files does."""
        # The code runs where its first file is, as it did for the student, to find its data files.
        folder = next((str(copy.parent) for copy in files.copies), scratch)
        job = Job(folder, [str(copy) for copy in files.copies], list(self.exercises))
        while job.exercises:
            running, first = "files", job.exercises[0]
            try:
                for step in self._process.run(vars(job)):
                    running = step.get("running", "")
                    self._record(step, job, marked)
            except StoppedError as stop:
                if running == "files":
                    return False
                # An earlier exercise may have taken the memory or broken Python: try afresh.
                if job.exercises[:1] == [first] or stop.args[0] == process_limits.TOO_SLOW:
                    self._note_stop(job, running, stop.args[0], marked)
        return True

    def _record(self, step: dict[str, Any], job: Job, marked: Marked) -> None:
        marked.code += step.get("code", "").strip().split("\n\n\n")
        marked.problems += step.get("problems", [])
        if "mark" in step:
            marked.marks[step["name"]] = read_mark(step["mark"])
            job.exercises.remove(step["name"])
        if "our_failure" in step:
            self._give_up(marked, step["our_failure"])
            job.exercises.clear()

    def _note_stop(self, job: Job, part: str, how: str, marked: Marked) -> None:
        for name in job.exercises[:1]:
            stopped = job.stopped.setdefault(name, {})
            if part and part not in stopped:
                stopped[part] = STOPPED_BECAUSE[how]
            else:  # None of the student's code was running, so the fault is ours.
                marked.marks[name] = not_marked(self.course.marked[name], how)
                job.exercises.remove(name)

    def _give_up(self, marked: Marked, reason: str) -> None:
        for name in self.exercises:
            marked.marks.setdefault(name, not_marked(self.course.marked[name], reason))

    def _leave_out_unreadable(self, files: StudentFiles, scratch: str) -> None:
        """Keep only the files that can be read within the limits, each on its own."""
        for copy, name in list(files.copies.items()):
            try:
                list(self._process.run(vars(Job(scratch, [str(copy)], []))))
            except StoppedError:
                del files.copies[copy]
                files.problems.append(f"{name} was left out: it is too large or tangled to read.")

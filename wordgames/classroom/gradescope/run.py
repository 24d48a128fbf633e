"""Marking one submission on Gradescope, in just the way that `wordgames grade` does."""

import json
import sys
from contextlib import closing
from datetime import datetime
from pathlib import Path
from threading import Event
from typing import Any

from wordgames.classroom.grading.adjustments import Adjustment
from wordgames.classroom.grading.download import open_download
from wordgames.classroom.grading.mark_submission import Marker
from wordgames.classroom.grading.pages import points
from wordgames.classroom.grading.results import Record, Result
from wordgames.classroom.grading.students import Student, Submission, Upload
from wordgames.coach.course import Course, Weights
from wordgames.coach.marking.marks import FULL_MARKS, Marks
from wordgames.coach.message import Message, Row

SETTINGS_FILE = "settings.json"
COURSE_FOLDER = "course"
STUDENT = Student("student")


def main(root: Path, *, only_check: bool) -> None:
    """Read root/submission, and write root/results/results.json."""
    settings = json.loads((root / "source" / SETTINGS_FILE).read_bytes())
    own_course = root / "source" / COURSE_FOLDER
    course = Course.from_recipe([settings["loader"], *([str(own_course)] * own_course.is_dir())])
    lessons = [course.find_lesson(stem) for stem in settings["lessons"]]
    if only_check:
        return
    exercises = [exercise.name for lesson in lessons for exercise in lesson.marked]
    marker = Marker(course, exercises, Event())
    with open_download(root / "submission") as folder, closing(marker):
        marked = marker.mark(Submission(STUDENT, (Upload(STUDENT, folder, ""),)))
    time, extensions = _timing(root / "submission_metadata.json")
    record = Record(STUDENT, ["submission"], time, marked=marked)
    result = Result("", "", record, Weights(*settings["weights"]), course.late, extensions)
    if len(result.marks.not_marked) == len(exercises):
        # Gradescope then shows that the autograder failed, and not a score of 0.
        sys.exit(f"No exercise could be marked: {marked.marks[exercises[0]].rows[0].text}")
    results = {
        # An exercise on which we failed is left out of the total, so it costs nothing.
        "score": round(max(0, result.marks.total - result.penalty), 1),
        "output": _overview(result, is_held=any(course.marked[x].assessed for x in exercises)),
        "tests": [_test(course, name, result.marks) for name in exercises],
    }
    (root / "results").mkdir(exist_ok=True)
    (root / "results" / "results.json").write_text(json.dumps(results), encoding="utf-8")


def _timing(path: Path) -> tuple[datetime | None, list[Adjustment]]:
    """Return when the work came in, and any extension that was given in Gradescope."""
    about = json.loads(path.read_bytes()) if path.is_file() else {}
    time = datetime.fromisoformat(about["created_at"]) if about.get("created_at") else None
    usual, *own = (
        (each.get("assignment") or {}).get("due_date") for each in [about, *about.get("users", [])]
    )
    if not (usual and any(own)):
        return time, []
    longer = max(map(datetime.fromisoformat, filter(None, own))) - datetime.fromisoformat(usual)
    return time, [Adjustment("", "", "", longer, None, None)] if longer else []


def _overview(result: Result, *, is_held: bool) -> str:
    """Students see this at once, so it has no points while an assessed result is held back."""
    marks = result.marks
    if is_held:
        lines = ["the marks are shown when the grades are published"]
    else:
        parts = zip(Weights._fields, marks.points, marks.weights, strict=True)
        lines = [", ".join(f"{name} {points(got)} of {points(most)}" for name, got, most in parts)]
    lines += [f"{each.decision}." for each in result.adjustments]
    if result.penalty:
        lines.append(f"Late: {points(result.penalty)} points off.")
    if marks.not_marked:
        names = ", ".join(marks.not_marked)
        lines.append(
            f"The grader failed on {names}, so the score is for the rest. Tell your instructor."
        )
    return "\n".join([lines[0].capitalize() + ".", *lines[1:], *result.record.marked.problems])


def _test(course: Course, name: str, marks: Marks) -> dict[str, Any]:
    """Return one exercise as Gradescope shows it: its points, and the coach's report."""
    mark = marks.by_exercise[name]
    headlines = {"passed": "passed", "failed": "is not right yet", "not started": "is not started"}
    rows = [*mark.rows, *(Row("Style", f"On {note}") for note in mark.style_notes)]
    return {
        "name": name,
        "score": round(marks.share_of(name) * mark.out_of_100(marks.weights), 2),
        "max_score": round(marks.share_of(name) * FULL_MARKS, 2),
        "status": "passed" if mark.passed else "failed",
        "output": str(
            Message("calm", f"{name} {headlines.get(mark.status, 'was not marked')}.", rows)
        ),
        # The report would give away the cases that the students' own check holds back.
        "visibility": "after_published" if course.marked[name].assessed else "visible",
    }


if __name__ == "__main__":
    main(Path(sys.argv[1]), only_check="--check" in sys.argv)

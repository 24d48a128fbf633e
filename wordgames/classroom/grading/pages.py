"""Writing the results: the spreadsheet, the pages, and each student's code."""

import zipfile
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import mean, median

from jinja2 import Environment, PackageLoader, StrictUndefined

from wordgames.classroom.grading.results import Result
from wordgames.classroom.grading.student_files import safe_name
from wordgames.classroom.grading.tables import csv_bytes
from wordgames.classroom.grading.tally import Tally
from wordgames.coach.course import Lesson
from wordgames.coach.report import TESTS_WANTED

GRADES_FILE = "grades.csv"
EARLIER_GRADES = "earlier-grades.csv"
GRADEBOOK_FILE = "gradebook.csv"
CLASS_PAGE = "class.html"
STAFF_PAGE = "staff.html"
FEEDBACK_FOLDER = "feedback"
FEEDBACK_ZIP = "feedback.zip"
CODE_FOLDER = "code"
ALL_NAMES = [GRADES_FILE, GRADEBOOK_FILE, CLASS_PAGE, STAFF_PAGE]
ALL_NAMES += [FEEDBACK_FOLDER, FEEDBACK_ZIP, CODE_FOLDER]
MORE_COLUMNS = ["id", "correctness", "tests", "style", "late_penalty", "handed_in", "notes"]

TEMPLATES = Environment(
    loader=PackageLoader("wordgames.classroom.grading"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)


def points(number: float | None) -> str:
    """Return points as we show them.

    >>> points(82.46), points(100.0), points(None)
    ('82.5', '100', '')
    """
    return "" if number is None else f"{round(number, 1):g}"


TEMPLATES.filters["points"] = points


def file_stems(labels: Sequence[str]) -> list[str]:
    """Return a file name for each student, all different even where case is ignored."""
    stems: dict[str, str] = {}
    for label in labels:
        stem, number = safe_name(label), 1
        while stem.casefold() in stems:
            number += 1
            stem = f"{safe_name(label)} ({number})"
        stems[stem.casefold()] = stem
    return list(stems.values())


def own_files(stem: str, out: Path) -> tuple[Path, Path]:
    """Return where a student's feedback page and code go."""
    return out / FEEDBACK_FOLDER / f"{stem}.html", out / CODE_FOLDER / f"{stem}.py"


def feedback_page(result: Result, lessons: Sequence[Lesson]) -> bytes:
    """Return one student's page."""
    template = TEMPLATES.get_template("feedback.html")
    html = template.render(result=result, lessons=lessons, tests_wanted=TESTS_WANTED)
    return html.encode(errors="backslashreplace")


def write_grades(out: Path, results: Iterable[Result], exercises: Sequence[str]) -> None:
    """Write the spreadsheet."""
    rows = [["student", *exercises, "total", *MORE_COLUMNS], *map(_grades_row, results)]
    (out / GRADES_FILE).write_bytes(csv_bytes(rows))


def _grades_row(result: Result) -> list[str]:
    marks, time = result.marks.by_exercise.values(), result.record.time
    return [
        result.label,
        *("" if mark.status == "not marked" else str(int(mark.passed)) for mark in marks),
        points(result.total),
        result.record.student.id,
        *map(points, [*result.marks.points, result.penalty]),
        time.isoformat(" ", "seconds") if time else "",
        ", ".join([*result.flags, *(each.reason for each in result.adjustments)]),
    ]


def write_class_page(out: Path, title: str, tally: Tally, lessons: Sequence[Lesson]) -> None:
    """Write the class page. It names no student, so it can be shown to the class."""
    figures = {
        "size": len(tally.totals),
        "mean": mean(tally.totals),
        "median": median(tally.totals),
    }
    _write_page(out / CLASS_PAGE, title=title, tally=tally, lessons=lessons, **figures)


def write_staff_page(
    out: Path, tally: Tally, lessons: Sequence[Lesson], results: Iterable[Result]
) -> None:
    """Write the page of students by exercises, which is for the teaching staff alone."""
    _write_page(out / STAFF_PAGE, tally=tally, lessons=lessons, results=results)


def write_moodle_zip(out: Path, results: Iterable[Result], lessons: Sequence[Lesson]) -> None:
    """Write the feedback pages under the prefixes by which Moodle knows its participants."""
    with zipfile.ZipFile(out / FEEDBACK_ZIP, "w", zipfile.ZIP_DEFLATED) as archive:
        for result in results:
            if prefix := result.record.moodle_prefix:
                archive.writestr(f"{prefix}feedback.html", feedback_page(result, lessons))


def _write_page(path: Path, **values: object) -> None:
    with path.open("wb") as file:
        TEMPLATES.get_template(path.name).stream(values).dump(file, "utf-8", "backslashreplace")

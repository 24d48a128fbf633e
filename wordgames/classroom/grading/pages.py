"""Writing the results: the spreadsheet, a feedback page a student, and the class page."""

import codecs
import csv
import io
import re
from collections.abc import Sequence
from pathlib import Path
from statistics import mean, median

from jinja2 import Environment, PackageLoader, StrictUndefined

from wordgames.classroom.grading.archives import safe_name
from wordgames.classroom.grading.marks import Parts, Result
from wordgames.classroom.grading.tally import Tally
from wordgames.coach.course import Lesson
from wordgames.coach.report import TESTS_WANTED

# Every page starts with this, so that an old page of ours can be told from anybody else's file.
PAGE_START = "<!DOCTYPE html><!-- written by wordgames grade -->"
# Where the list separator is a semicolon, a spreadsheet starts a new cell after one.
FORMULA_START = re.compile(r"(^|;)(?=\s*[=+\-@])")

TEMPLATES = Environment(
    loader=PackageLoader("wordgames.classroom.grading"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.filters["points"] = lambda number: f"{round(number, 1):g}"


def csv_line(cells: Sequence[str]) -> str:
    """Return one line of CSV in which no cell can be taken for a formula."""
    line = io.StringIO()
    csv.writer(line).writerow(FORMULA_START.sub(r"\1'", cell) for cell in cells)
    return line.getvalue()


def write_grades(path: Path, lines: Sequence[str]) -> None:
    """Write the spreadsheet. Excel reads accents only after a byte order mark."""
    text = "".join(lines)
    path.write_bytes((b"" if text.isascii() else codecs.BOM_UTF8) + text.encode())


def page_names(students: Sequence[str]) -> list[str]:
    """Return a file name for each student, all different even where case is ignored."""
    names: dict[str, str] = {}
    for student in students:
        stem = safe_name(student)
        name, number = f"{stem}.html", 1
        while name.casefold() in names:
            number += 1
            name = f"{stem} ({number}).html"
        names[name.casefold()] = name
    return list(names.values())


def write_feedback(path: Path, result: Result, lessons: Sequence[Lesson], weights: Parts) -> None:
    """Write one student's page."""
    _write_page(
        path,
        "feedback.html",
        result=result,
        lessons=lessons,
        weights=weights,
        points=result.points(weights),
        tests_wanted=TESTS_WANTED,
    )


def write_class_page(path: Path, tally: Tally, lessons: Sequence[Lesson]) -> None:
    """Write the class page. It names no student, so it can be shown to the class."""
    _write_page(
        path,
        "class.html",
        tally=tally,
        lessons=lessons,
        size=len(tally.totals),
        mean=mean(tally.totals),
        median=median(tally.totals),
    )


def remove_old_pages(folder: Path, keep: Sequence[str]) -> None:
    """Remove the pages that an earlier run wrote for students who are no longer there."""
    kept = {name.casefold() for name in keep}
    for page in folder.glob("*.html"):
        is_spare = page.is_file() and page.name.casefold() not in kept
        if is_spare and page.read_bytes().startswith(PAGE_START.encode()):
            page.unlink()


def _write_page(path: Path, template: str, **values: object) -> None:
    html = TEMPLATES.get_template(template).render(values)
    path.write_text(f"{PAGE_START}\n{html}\n", encoding="utf-8", errors="backslashreplace")

"""Making small submissions and downloads for the tests."""

import csv
import io
import json
import re
import zipfile
from html import unescape

from wordgames.classroom.grading.download import open_download
from wordgames.classroom.grading.roster import read_roster
from wordgames.classroom.grading.students import labels
from wordgames.classroom.grading.submissions import find_submissions
from wordgames.course import COURSE


def notebook(*cells):
    cells = [
        {
            "cell_type": "code",
            "metadata": {},
            "source": cell,
            "outputs": [],
            "execution_count": None,
        }
        for cell in cells
    ]
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4})


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", compression) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()


def write_tree(folder, files):
    """Write text or bytes under each name. A name that ends in a slash is an empty folder."""
    for name, contents in files.items():
        path = folder / name
        (path if name.endswith("/") else path.parent).mkdir(parents=True, exist_ok=True)
        if not name.endswith("/"):
            path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
    return folder


def snapshot(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def submissions_in(download, roster=None):
    """Return the submissions of a folder or zip by their labels, and the notes."""
    with open_download(download) as top:
        found, notes = find_submissions(
            top, COURSE, roster and read_roster(roster), lambda _: False, {}
        )
    return dict(zip(labels([each.student for each in found]), found, strict=True)), notes


def rows_of(path, **options):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, **options))


def grades(out):
    header, *rows = rows_of(out / "grades.csv")
    return {row[0]: dict(zip(header, row, strict=True)) for row in rows}


def text_of(page):
    html = page.read_text(encoding="utf-8").partition("<body>")[2]
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html.replace("</td>", " "))).split())

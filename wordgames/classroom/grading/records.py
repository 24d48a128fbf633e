"""Keeping each student's record in the results folder, a file each, so memory stays flat."""

import hashlib
import json
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from wordgames.classroom.grading.mark_submission import Marked, read_mark
from wordgames.classroom.grading.results import Record
from wordgames.classroom.grading.students import Student
from wordgames.errors import WordGamesError

RECORDS_FOLDER = ".records"
INDEX_FILE = "index.json"
VERSION = 1


@dataclass
class Stored:
    """Where one student's record is, and enough of it to tell whose it is."""

    student: Student
    sources: list[str]
    path: Path
    file_stem: str = ""  # of the pages that were written from it

    def load(self) -> Record:
        """Read the record."""
        try:
            fields = json.loads(self.path.read_bytes())
            marks = {name: read_mark(each) for name, each in fields["marked"]["marks"].items()}
            time = fields["time"] and datetime.fromisoformat(fields["time"])
            marked = Marked(**fields["marked"] | {"marks": marks})
            return Record(**fields | {"student": self.student, "time": time, "marked": marked})
        except (OSError, ValueError, KeyError, TypeError):
            raise _damaged(self.path.parent) from None


@dataclass
class Run:
    """What an earlier run was asked for, and whom it graded."""

    lessons: list[str]
    exercises: list[str]
    weights: list[float]
    assignment: str | None
    students: list[Stored]


def store(record: Record, out: Path) -> Stored:
    """Write one record into a results folder."""
    name = hashlib.sha256(repr(record.student).encode()).hexdigest()[:16]
    path = out / RECORDS_FOLDER / f"{name}.json"
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(asdict(record), default=datetime.isoformat), encoding="utf-8")
    return Stored(record.student, record.sources, path)


def write_run(run: Run, out: Path) -> None:
    """Write the index of the records."""
    text = json.dumps({"version": VERSION, **asdict(run)}, default=lambda path: path.name)
    (out / RECORDS_FOLDER / INDEX_FILE).write_text(text, encoding="utf-8")


def read_run(out: Path) -> Run | None:
    """Return the run whose results are in a folder, if there is one."""
    folder = out / RECORDS_FOLDER
    if not (folder / INDEX_FILE).is_file():
        return None
    try:
        fields: dict[str, Any] = json.loads((folder / INDEX_FILE).read_bytes())
        if fields.pop("version") != VERSION:
            raise _damaged(folder)
        students = [
            Stored(**each | {"student": Student(**each["student"]), "path": folder / each["path"]})
            for each in fields["students"]
        ]
        return replace(Run(**fields), students=students)
    except (OSError, ValueError, KeyError, TypeError):
        raise _damaged(folder) from None


def _damaged(folder: Path) -> WordGamesError:
    return WordGamesError(
        f"The earlier marks in {folder} cannot be read. Grade the whole class into another folder."
    )

"""Whole programs for the tests, each as its files by name."""

import tomllib
from pathlib import Path

from wordgames import check
from wordgames.classroom.authoring.notebooks import read_cells
from wordgames.coach.projects.program import written_by
from wordgames.course import COURSE


def worked(number):
    name = COURSE.find_lesson(str(number)).file_name
    return written_by(cell.source for cell in read_cells(COURSE.worked[name], name))


GUESS, SEARCH = worked(13), worked(14)
RIGHT = tomllib.loads(Path(__file__).with_name("programs.toml").read_text(encoding="utf-8"))
RIGHT |= {"worked_guess": GUESS, "worked_search": SEARCH}


def main_file(files):
    return next(iter(files))


def edited(files, old, new):
    """Return a program with one change in its main file."""
    assert old in files[main_file(files)]
    return files | {main_file(files): files[main_file(files)].replace(old, new)}


def save(files, folder):
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder / main_file(files)


def checked(files, folder):
    return check(save(files, folder))


def row(report, label):
    return "\n".join(each.text for each in report.rows if each.label == label)


def points(report):
    """Return the points for dialog, tests and style."""
    parts = row(report, "Mark").partition("(")[2].split(", ")
    return tuple(float(part.split()[1]) for part in parts)

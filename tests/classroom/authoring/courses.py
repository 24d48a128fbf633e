"""Writing small courses, and doing their lessons as a student."""

import json
import subprocess
import sys
from contextlib import chdir
from textwrap import dedent

import wordgames
from tests.coach.student import answer
from wordgames.cli import main

OWN = 'title = "Sums"\n[[lesson]]\nnotebook = "lessons/sums.ipynb"\n'
DOUBLE = "def double(number):\n    return 2 * number\n"
DECLARED = DOUBLE + "EXERCISES = [Exercise(double, [(0,), (3,), (-4,)])]"


def cell(source, *tags, kind="code"):
    return {"cell_type": kind, "metadata": {"tags": tags}, "source": dedent(source).strip("\n")}


def exercise(source):
    return cell(source, "exercise")


def prose(source):
    return cell(source, kind="markdown")


def write_notebook(path, cells):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"cells": cells, "nbformat": 4}), encoding="utf-8")


def write_course(folder, settings=OWN, code=DECLARED, cells=None):
    """Write a course whose own lesson, if it lists one, is lessons/sums.ipynb."""
    start = cell("from wordgames import check, my_functions, ready, rehearse")
    write_notebook(folder / "lessons" / "sums.ipynb", [start, *(cells or [exercise(DOUBLE)])])
    (folder / "course.toml").write_text(settings, encoding="utf-8")
    header = "from wordgames import Exercise, Mistake\n"
    (folder / "exercises.py").write_text(header + dedent(code), encoding="utf-8")
    return folder


def built_in(*numbers, top=""):
    return f'title = "Mine"\n{top}\n' + "".join(f"[[lesson]]\nbuilt_in = {n}\n" for n in numbers)


def release(course, out=None):
    out = out or course.parent / "out"
    assert main(["course", "release", str(course), "-o", str(out)]) == 0
    return out


def text_of(notebook):
    cells = json.loads(notebook.read_bytes())["cells"]
    return "\n".join("".join(each["source"]) for each in cells)


def everything_in(folder):
    return "\n".join(path.read_text("utf-8") for path in folder.rglob("*") if path.is_file())


def check_in(folder, name, code):
    with chdir(folder):
        return wordgames.check(answer(name, dedent(code)))


def python_in(folder, code):
    """Return what a new Python prints, which knows the course only from where it is."""
    command = [sys.executable, "-X", "utf8", "-c", f"from wordgames import *\n{dedent(code)}"]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout

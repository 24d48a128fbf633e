"""Following docs/own-course.md to the letter. Its lesson has nothing to do with word games."""

import csv
import json
import re
import shutil
from contextlib import chdir, redirect_stdout
from io import StringIO
from pathlib import Path

import pytest

from tests.classroom.authoring.courses import (
    cell,
    everything_in,
    exercise,
    python_in,
    write_notebook,
)
from wordgames.cli import main

PAGE = (Path(__file__).parents[3] / "docs" / "own-course.md").read_text(encoding="utf-8")
NEW, TEST, RELEASE, GRADE = re.findall(r"```sh\nwordgames (.*)\n```", PAGE)
EXERCISES, IMPORTS, ADD_UP, COINS = re.findall(r"(?s)```python\n(.*?)```", PAGE)
SETTINGS, PRACTICE = re.findall(r"(?s)```toml\n(.*?)```", PAGE)
ONLY_THE_EXAMPLE = "def fewest_coins(cents):\n    return cents // 15\n"


def run(command):
    with redirect_stdout(StringIO()) as shown:
        code = main(command.split())
    assert code == 0, shown.getvalue()
    return shown.getvalue()


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    desk = tmp_path_factory.mktemp("desk")
    with chdir(desk):
        run(NEW)
        Path("my-course/exercises.py").write_text(EXERCISES, encoding="utf-8")
        Path("my-course/course.toml").write_text(SETTINGS, encoding="utf-8")
        Path("my-course/practice.toml").write_text(PRACTICE, encoding="utf-8")
        cells = [cell(IMPORTS), exercise(ADD_UP), exercise(COINS)]
        write_notebook(Path("my-course/lessons/change.ipynb"), cells)
        run(RELEASE)
    return desk


def student(desk, folder, *answers):
    shutil.copytree(desk / "for-students", folder)
    path = folder / "02_change.ipynb"
    write_notebook(path, [*json.loads(path.read_bytes())["cells"], *map(cell, answers)])
    return folder


def test_the_course_passes_its_test_with_no_warning(desk):
    with chdir(desk):
        assert run(TEST).endswith("The course passes.\n")


def test_students_get_two_lessons_and_nothing_of_what_is_assessed(desk):
    names = sorted(path.name for path in (desk / "for-students").iterdir())
    assert names == ["01_start_here.ipynb", "02_change.ipynb", "wordgames-course.json"]
    given = everything_in(desk / "for-students")
    assert [
        each for each in ("COINS", "(1387", "-= coin", "fewest_coins(7)") if each in given
    ] == []


def test_a_copy_of_the_folder_coaches_with_no_set_up(desk, tmp_path):
    folder = student(desk, tmp_path / "elsewhere", ADD_UP, ONLY_THE_EXAMPLE)
    shown = python_in(
        folder,
        """
        mine = my_functions()
        check(mine.add_up), check(mine.fewest_coins), hint("add_up"), progress(), hand_in()
        """,
    )
    assert "add_up passed all 3 checks." in shown
    assert "fewest_coins passed 1 example." in shown
    assert "Grading tries more" in shown
    assert "Start at 0." in shown
    assert "2 of 5 exercises pass" in shown
    assert len(list(folder.glob("*.zip"))) == 1


def test_students_can_answer_the_practice_questions(desk):
    code = 'practice("three_dimes", answer="b"), practice("count_quarters", answer="?")'
    shown = python_in(desk / "for-students", code)
    assert "// drops what is after the point." in shown
    assert "| def count_quarters(coins):" in shown


def test_grading_tries_every_case(desk):
    student(desk, desk / "submissions" / "red", ADD_UP, COINS)
    student(desk, desk / "submissions" / "blue", ADD_UP, ONLY_THE_EXAMPLE)
    student(desk, desk / "submissions" / "idle")
    with chdir(desk):
        run(GRADE)
    with (desk / "results" / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        marks = {row["student"]: row["fewest_coins"] for row in csv.DictReader(file)}
    assert marks == {"red": "1", "blue": "0", "idle": "0"}
    assert "Programming 1" in (desk / "results" / "class.html").read_text(encoding="utf-8")

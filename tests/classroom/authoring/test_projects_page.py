"""Following docs/projects.md to the letter: an instructor's project, and grading ours."""

import csv
import re
from contextlib import chdir
from pathlib import Path

import pytest

from tests.classroom.authoring.courses import (
    cell,
    everything_in,
    python_in,
    release,
    write_notebook,
)
from tests.coach.projects.programs import GUESS, SEARCH, edited, save
from wordgames import hand_in
from wordgames.cli import main

PAGE = (Path(__file__).parents[3] / "docs" / "projects.md").read_text(encoding="utf-8")
(SETTINGS,) = re.findall(r"(?s)```toml\n(.*?)```", PAGE)
(WORKED,) = re.findall(r"(?s)```python\n(.*?)```", PAGE)
RIGHT = WORKED.partition("\n")[2]
ROUNDS_DOWN = RIGHT.replace("ceil", "floor")


def write_project(folder, settings=SETTINGS, program=WORKED, tag="worked"):
    cells = [cell("from wordgames import check"), cell(program, tag), cell('check("tips.py")')]
    write_notebook(folder / "lessons" / "tips.ipynb", cells)
    (folder / "course.toml").write_text(settings, encoding="utf-8")
    return folder


def graded(download, *flags):
    out = download.parent / "results"
    assert main(["grade", str(download), "-o", str(out), *flags]) == 0
    with (out / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["student"]: row for row in csv.DictReader(file)}


def test_course_test_passes_and_names_a_line_that_no_run_reaches(folder, capsys):
    write_project(folder, program=WORKED + '    if bill == "0":\n        print("Free!")\n')
    assert main(["course", "test", str(folder)]) == 0
    assert "no run reaches tips.py, line 8: print('Free!')" in capsys.readouterr().out


def test_students_can_check_the_open_run_and_get_nothing_else(folder):
    out = release(write_project(folder))
    assert [each for each in ("ceil", "41", "rounded up") if each in hidden_from(out)] == []
    save({"tips.py": ROUNDS_DOWN}, out)
    shown = python_in(out, 'check("tips.py")')
    assert "tips.py passed its run." in shown
    assert "Grading tries more runs" in shown


def hidden_from(out):
    return re.sub(r"[0-9a-f]{8,}", "", everything_in(out))  # Digests have any digits in them.


def test_grading_makes_every_run(folder, tmp_path):
    save({"tips.py": RIGHT}, tmp_path / "in" / "red")
    save({"tips.py": ROUNDS_DOWN}, tmp_path / "in" / "blue")
    rows = graded(tmp_path / "in", "--course", str(write_project(folder)))
    assert {name: row["tips"] for name, row in rows.items()} == {"red": "1", "blue": "0"}


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"tag": "mine"}, "Give the cell the tag worked"),
        ({"program": "print()"}, "has no worked program"),
        ({"settings": SETTINGS.replace('"20", ', '"20", "", ')}, "asks for fewer answers"),
        ({"settings": SETTINGS.replace("typing", "typed")}, "typed"),
        ({"settings": SETTINGS.replace("tips.py", "random.py")}, "could not import"),
    ],
)
def test_a_slip_in_setting_a_project_gets_its_remedy(change, told, folder, refusal):
    write_project(folder, **change)
    assert told in refusal()


def test_our_projects_are_graded_from_files_and_from_a_hand_in(tmp_path):
    save(GUESS | SEARCH, tmp_path / "desk")
    write_notebook(tmp_path / "desk" / "13_project_word_guess.ipynb", [cell("hand_in()")])
    with chdir(tmp_path / "desk"):
        zipped = hand_in().path.resolve()
    save(edited(GUESS, "WIN!!!!", "WIN!") | SEARCH, tmp_path / "in" / "blue")
    zipped.rename(tmp_path / "in" / "red.zip")
    rows = graded(tmp_path / "in", "--lessons", "13", "14")
    assert {name: float(row["total"]) for name, row in rows.items()} == {"red": 100, "blue": 65}


def test_a_project_counts_only_when_it_is_asked_for(tmp_path):
    save(GUESS, tmp_path / "in" / "red")
    assert "guess_project" not in graded(tmp_path / "in")["red"]

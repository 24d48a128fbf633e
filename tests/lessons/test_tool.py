import sys

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from tools import lessons
from wordgames import WordGamesError

WORKED_CELL = '''\
@guarded
def double(number):
    """Return twice number.

    # This line is not a comment.
    """
    # 1. Add it up.
    total = number + number  # a giveaway
    if total:
        # 2. Hand it back.
        return total
    return 0


def test_double():
    assert double(1) == 2
    # Add a test.
    assert double(0) == 0


check(double, test_double)'''

STUDENT_CELL = '''\
@guarded
def double(number):
    """Return twice number.

    # This line is not a comment.
    """
    # 1. Add it up.
    # 2. Hand it back.
    ...  # your code here


def test_double():
    assert double(1) == 2
    # Add a test.


check(double, test_double)'''


@pytest.fixture
def command(tmp_path, monkeypatch):
    """Return a function that stores one worked lesson in tmp_path and runs the tool there."""
    monkeypatch.setattr(lessons, "STUDENT", tmp_path)
    monkeypatch.setattr(lessons, "WORKED", tmp_path / "solutions")
    lessons.WORKED.mkdir()

    def run(source, *arguments):
        if source is not None:
            notebook = new_notebook(cells=[new_code_cell(source)])
            lessons.write(lessons.WORKED / "01_first.ipynb", notebook)
        monkeypatch.setattr(sys, "argv", ["lessons.py", *arguments])
        lessons.main()
        return (lessons.WORKED / "01_first.ipynb").read_text(encoding="utf-8")

    return run


def test_an_exercise_keeps_its_docstring_plan_and_starter_test_and_loses_its_answer():
    assert lessons.student_source(WORKED_CELL) == STUDENT_CELL


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def double(number):\n    return 2 * number", "double has no docstring"),
        ("def test_double():\n    assert double(1) == 2", "test_double has no comment"),
    ],
)
def test_an_exercise_that_breaks_the_rules_is_refused(source, message):
    with pytest.raises(WordGamesError, match=message):
        lessons.student_source(source)


def test_only_tagged_cells_change_and_no_output_is_left():
    worked = new_notebook(
        cells=[
            new_markdown_cell("Some text."),
            new_code_cell(WORKED_CELL, execution_count=1, outputs=[new_output("stream", text="2")]),
            new_code_cell(WORKED_CELL, metadata={"tags": ["exercise"], "scrolled": True}),
        ]
    )
    text, demonstration, exercise = lessons.student_notebook(worked).cells
    assert text.source == "Some text."
    assert demonstration.source == WORKED_CELL
    assert (demonstration.outputs, demonstration.execution_count) == ([], None)
    assert (exercise.source, exercise.metadata) == (STUDENT_CELL, {"tags": ["exercise"]})
    assert worked.cells[2].source == WORKED_CELL


def test_running_twice_stores_the_same_bytes_and_leaves_no_other_file(command, tmp_path):
    source = "from ipywidgets import Label\nopen('made.txt', 'w').close()\nLabel('Hello')"
    first = command(source, "--run")
    assert "Label(value='Hello')" in first
    assert command(None, "--run") == first
    assert [path.name for path in tmp_path.rglob("*.*")] == ["01_first.ipynb"] * 2


def test_a_cell_that_fails_names_its_lesson_and_stores_nothing(command, tmp_path):
    with pytest.raises(SystemExit, match=r"(?s)01_first\.ipynb.*ZeroDivisionError"):
        command("1 / 0", "--run")
    assert not (tmp_path / "01_first.ipynb").exists()


def test_an_unknown_lesson_is_refused(command, capsys):
    with pytest.raises(SystemExit):
        command("1", "7")
    assert "There is no lesson 7" in capsys.readouterr().err

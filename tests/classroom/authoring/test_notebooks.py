import json

import pytest

from wordgames.classroom.authoring.notebooks import Cell, notebook_bytes, read_cells, student_cells
from wordgames.classroom.authoring.running import run_notebook

WORKED = '''\
FACTOR = 2


@guarded
def double(number):
    """Return twice number.

    # This line is not a comment.
    """
    # 1. Add it up.
    total = number * FACTOR  # a giveaway
    if total:
        # 2. Hand it back.
        return total
    return 0


def test_double():
    assert double(1) == 2
    # Add a test.
    assert double(0) == 0


check(double, test_double)'''

UNTOUCHED = '''\
FACTOR = 2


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
STUB = "...  # your code here"


def untouched(source, assessed=()):
    (cell,) = student_cells([Cell("code", source, tags=("exercise",))], ["double"], assessed)
    return cell.source


@pytest.mark.parametrize(
    ("worked", "expected"),
    [
        (WORKED, UNTOUCHED),
        ("def f(é): return é", f"def f(é):\n    {STUB}"),
        ("def f(\n  a,\n):\n  # Plan.\n  return a", f"def f(\n  a,\n):\n  # Plan.\n  {STUB}"),
        ("def f(a):\n\treturn a\n%time f(1)", f"def f(a):\n\t{STUB}\n%time f(1)"),
        ("def test_f():\n    assert f(1)", "def test_f():\n    assert f(1)"),
        (
            "def test_f():\n    # Test it.\n    assert f(1)",
            f"def test_f():\n    # Test it.\n    {STUB}",
        ),
    ],
)
def test_an_exercise_keeps_its_docstring_plan_and_starter_test(worked, expected):
    assert untouched(worked) == expected


def test_an_assessed_exercise_loses_its_plan_and_its_constants_too():
    expected = UNTOUCHED.removeprefix("FACTOR = 2\n\n\n")
    expected = expected.replace("    # 1. Add it up.\n    # 2. Hand it back.\n", "")
    assert untouched(WORKED, assessed=["double"]) == expected


def test_only_tagged_cells_change_and_no_output_is_left():
    picture = {"a.png": {"image/png": "AAAA"}}
    cells = [
        {"cell_type": "markdown", "source": ["![](attachment:a.png)"], "attachments": picture},
        {"cell_type": "code", "source": WORKED, "outputs": [{"text": "2"}], "execution_count": 1},
        {"cell_type": "code", "source": WORKED, "metadata": {"tags": ["Exercise"], "mine": 1}},
        {"cell_type": "code", "source": "1", "metadata": {"tags": ["instructor"]}},
    ]
    worked = read_cells(json.dumps({"cells": cells}).encode(), "a.ipynb")
    text, shown, exercise = json.loads(notebook_bytes(student_cells(worked)))["cells"]
    assert text["attachments"] == picture
    assert ("".join(shown["source"]), shown["outputs"]) == (WORKED, [])
    assert ("".join(exercise["source"]), exercise["metadata"]) == (
        UNTOUCHED,
        {"tags": ["exercise"]},
    )


def test_running_twice_stores_the_same_bytes_and_leaves_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = "from ipywidgets import Label\nopen('made.txt', 'w').close()\nLabel('Hello')"
    first = run_notebook("a.ipynb", {"a.ipynb": notebook_bytes([Cell("code", source, "a")])})
    assert b"Label(value='Hello')" in first
    assert run_notebook("a.ipynb", {"a.ipynb": first}) == first
    assert list(tmp_path.iterdir()) == []

"""One student's marks, from a real worker process."""

import sys
from threading import Event

import psutil
import pytest

from tests.classroom.grading.downloads import notebook, write_tree
from wordgames import WordGamesError
from wordgames.classroom.grading import limits
from wordgames.classroom.grading.marker import Marker
from wordgames.classroom.grading.marks import HANDOUT_WEIGHTS
from wordgames.classroom.grading.submissions import Submission
from wordgames.coach.saved.statements import BORROWED

MAKE_MASK = '''
def make_mask(word):
    """Return one underscore a letter."""
    return "_" * len(word)
'''
SPACED = 'def spaced(text):\n    return " ".join(text)\n'
IS_SOLVED = 'def is_solved(mask):\n    return "_" not in mask\n'
GIVEN = 'assert make_mask("cat") == "___"; assert make_mask("a") == "_"'
OWN = 'assert make_mask("zebras") == "______"'


@pytest.fixture(scope="module")
def marker():
    return Marker(["make_mask", "spaced", "is_solved"], Event())


@pytest.fixture
def mark(marker, tmp_path):
    def mark_files(files):
        entries = sorted(write_tree(tmp_path, files).iterdir())
        return marker.mark(Submission("red", tuple(entries)))

    return mark_files


def passed(result):
    return [name for name, mark in result.marks.items() if mark.passed]


def test_an_untidy_notebook_loses_nothing(mark, tmp_path):
    cells = ["%matplotlib inline\n!ls", IS_SOLVED, "input()", "if oops", MAKE_MASK, MAKE_MASK]
    cells += ["import sys\nsys.exit()", "while True: pass", f"%%time\n{SPACED}"]
    result = mark({"red_a.ipynb": notebook(*cells, "def spaced(text):\n    ...")})
    assert passed(result) == ["make_mask", "spaced", "is_solved"]
    assert ["cell 4" in problem for problem in result.problems] == [True]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("import itertools; sum(itertools.repeat(0))", limits.TOO_SLOW),
        ("import threading; threading.Event().wait()", limits.TOO_SLOW),
        ("return 'a' * 10**9", limits.TOO_BIG),
        ("import os; os._exit(0)", limits.ENDED),
        ("import sys; sys.exit(1)", None),
        ("while True: pass", None),
    ],
)
def test_a_function_that_stops_python_costs_only_itself(body, cause, mark, monkeypatch):
    monkeypatch.setattr(limits, "CPU_SECONDS", 1.5)
    if "wait" in body:
        monkeypatch.setattr(limits, "CLOCK_SECONDS", 5)
    children = psutil.Process().children()
    result = mark({"red_a.py": f"{MAKE_MASK}\ndef spaced(text):\n    {body}\n{IS_SOLVED}"})
    assert passed(result) == ["make_mask", "is_solved"]
    assert result.marks["spaced"].status == "failed"
    assert cause in (None, result.marks["spaced"].cause)
    assert "spaced" in str(result.marks["spaced"].report)
    assert psutil.Process().children() == children


def test_a_test_that_stops_python_costs_only_the_test_marks(mark):
    test = f"def test_make_mask():\n    {GIVEN}; {OWN}\n    import os; os._exit(0)\n"
    result = mark({"red_a.py": MAKE_MASK + test + SPACED})
    assert passed(result) == ["make_mask", "spaced"]
    assert result.marks["make_mask"].tests_counted == 0
    assert "Your tests of make_mask earn no marks" in str(result.marks["make_mask"].report)


def test_a_file_too_large_to_parse_costs_only_itself(mark):
    result = mark({"red_a.py": MAKE_MASK, "red_b.py": "x = [" + "1," * 5_000_000 + "]"})
    assert passed(result) == ["make_mask"]
    assert "red_b.py was left out" in result.problems[0]


@pytest.mark.parametrize(
    ("asserts", "counted"),
    [
        (GIVEN, 2),
        (f"{GIVEN}; {GIVEN}", 2),
        (f"{GIVEN}; {OWN}", 3),
        (f"{OWN}; {OWN}; {OWN}", 1),
        ('make_mask("x"); make_mask("yy"); make_mask("zzz")', 0),
        (f'{GIVEN}\ndef test_make_mask_again():\n    assert make_mask("zebra") == "_"', 2),
    ],
)
def test_only_different_right_tests_count(asserts, counted, mark):
    result = mark({"red_a.py": f"{MAKE_MASK}\ndef test_make_mask():\n    {asserts}\n"})
    assert result.marks["make_mask"].tests_counted == counted
    assert result.points(HANDOUT_WEIGHTS) == pytest.approx((70 / 3, 10 * counted / 9, 20 / 3))


def test_a_wrong_test_is_explained_even_if_the_function_fails_too(mark):
    test = 'def test_make_mask():\n    assert make_mask("cat") == "_"\n'
    result = mark({"red_a.py": f"def make_mask(word):\n    return '_'\n{test}"})
    assert {"Expected", "Wrong test"} <= {label for label, *_ in result.marks["make_mask"].report}


def test_a_worker_that_cannot_start_is_not_blamed_on_the_student(mark, monkeypatch):
    monkeypatch.setattr(
        "wordgames.classroom.grading.marker.WORKER", [sys.executable, "-m", "missing"]
    )
    with pytest.raises(WordGamesError, match="No module named missing"):
        mark({"red_a.py": SPACED})


def test_poor_style_costs_style_marks_and_says_where(mark):
    result = mark({"red_a.py": "def make_mask(w):\n    q = '_' * len(w)\n    return q\n"})
    assert result.marks["make_mask"].passed
    assert result.marks["make_mask"].style < 1
    assert result.marks["make_mask"].style_notes[0].startswith("line 1 of the function: ")


def test_a_helper_file_is_found_under_the_name_that_it_was_uploaded_with(mark):
    answer = "from helpers import BLANK\ndef make_mask(word):\n    return BLANK * len(word)\n"
    result = mark({"red_12_34_a.ipynb": notebook(answer), "red_12_35_helpers-1.py": "BLANK = '_'"})
    assert passed(result) == ["make_mask"]


def test_a_borrowed_function_can_be_called_but_earns_nothing(mark):
    own = "def make_mask(word):\n    return spaced('_' * len(word)).replace(' ', '')\n"
    result = mark({"red_word_guess.py": f"{BORROWED}\n{SPACED}\n{own}"})
    assert passed(result) == ["make_mask"]
    assert not result.marks["spaced"].attempted


def test_a_students_files_are_written_in_a_scratch_folder(mark, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = mark({"red_a.py": SPACED.replace("return", "open('x', 'w').close(); return")})
    assert passed(result) == ["spaced"]
    assert [path.name for path in tmp_path.iterdir()] == ["red_a.py"]

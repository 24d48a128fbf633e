"""One student's marks, from a real worker process."""

import sys
from contextlib import closing, suppress
from dataclasses import replace
from threading import Event

import psutil
import pytest

from tests.classroom.grading.downloads import notebook, submissions_in, write_tree
from wordgames import WordGamesError
from wordgames.classroom.grading import process_limits as limits
from wordgames.classroom.grading.mark_submission import STOPPED_BECAUSE, Marker
from wordgames.coach.marking.marks import mark_work
from wordgames.coach.saved.statements import BORROWED
from wordgames.coach.saved.work import SavedWork
from wordgames.course import COURSE

MAKE_MASK = '''
def make_mask(word):
    """Return one underscore a letter."""
    return "_" * len(word)
'''
SPACED = 'def spaced(text):\n    return " ".join(text)\n'
IS_SOLVED = 'def is_solved(mask):\n    return "_" not in mask\n'
GIVEN = 'assert make_mask("cat") == "___"; assert make_mask("a") == "_"'
OWN = 'assert make_mask("zebras") == "______"'


EXERCISES = ["make_mask", "spaced", "is_solved"]


@pytest.fixture(scope="module")
def marker():
    with closing(Marker(COURSE, EXERCISES, Event(), many=True)) as marker:
        yield marker


@pytest.fixture
def mark(marker, tmp_path):
    def mark_files(files, marker=marker):
        [submission] = submissions_in(write_tree(tmp_path, files))[0].values()
        return marker.mark(submission)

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
    monkeypatch.setattr(limits, "CPU_SECONDS", 2 if "sum" in body else limits.CPU_SECONDS)
    monkeypatch.setattr(limits, "IDLE_SECONDS", 1)
    result = mark({"red_a.py": f"{MAKE_MASK}\ndef spaced(text):\n    {body}\n{IS_SOLVED}"})
    assert passed(result) == ["make_mask", "is_solved"]
    assert result.marks["spaced"].status == "failed"
    assert STOPPED_BECAUSE.get(cause, "spaced") in str(result.marks["spaced"].rows)


@pytest.mark.parametrize("many", [True, False], ids=["copied", "fresh"])
def test_no_student_affects_the_next_and_no_process_is_left(many, mark, tmp_path):
    before = psutil.Process().children(recursive=True)
    spoiler = f"""
def spaced(text):
    import builtins, subprocess, sys
    if text == "":
        child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(500)"])
        open({str(tmp_path / "pid")!r}, "w").write(str(child.pid))
        builtins.left_behind = True
    return " ".join(text)
"""
    victim = (
        "def spaced(text):\n    import builtins\n    assert not hasattr(builtins, 'left_behind')\n"
    )
    with closing(Marker(COURSE, ["spaced"], Event(), many=many)) as marker:
        assert passed(mark({"red_a.py": spoiler}, marker)) == ["spaced"]
        assert passed(mark({"red_a.py": victim + "    return ' '.join(text)"}, marker)) == [
            "spaced"
        ]
    assert psutil.Process().children(recursive=True) == before
    with suppress(psutil.NoSuchProcess):
        assert psutil.Process(int((tmp_path / "pid").read_text())).status() == "zombie"


def test_a_copy_that_stops_python_does_not_cost_the_good_copy(mark):
    crash = "def spaced(text):\n    import os; os._exit(0)"
    assert passed(mark({"red_03_the_mask.ipynb": notebook(crash), "red_a.py": SPACED})) == [
        "spaced"
    ]


def test_the_marks_are_those_that_a_student_is_shown(mark, tmp_path):
    code = f"{MAKE_MASK}\ndef test_make_mask():\n    {GIVEN}\n{IS_SOLVED.replace('not ', '')}"
    result = mark({"red_a.py": code})
    shown = mark_work(SavedWork(COURSE, [tmp_path / "red_a.py"]), [COURSE.lessons[2]]).by_exercise
    for name in ("make_mask", "is_solved"):
        assert result.marks[name] == replace(shown[name], file="red_a.py")


@pytest.mark.parametrize(
    "names",
    [
        ("red/a.py", "red/gap.txt"),
        ("red_1_5_a.py", "red_1_6_gap.txt"),
        ("red/a.py", "red/x/gap.txt"),
    ],
)
def test_a_data_file_that_the_code_names_is_beside_it(names, mark):
    path = "x/gap.txt" if "x/" in names[1] else "gap.txt"
    code = f"GAP = open({path!r}).read()\ndef spaced(text):\n    return GAP.join(text)"
    code += (
        f"\ndef make_mask(word):\n    return open({path!r}).read().replace(' ', '_') * len(word)"
    )
    assert passed(mark({names[0]: code, names[1]: " "})) == ["make_mask", "spaced"]


def test_a_notebook_saved_under_a_py_name_is_read(mark):
    assert passed(mark({"red_a.py": notebook(SPACED)})) == ["spaced"]


def test_a_test_that_stops_python_costs_only_the_test_marks(mark):
    test = f"def test_make_mask():\n    {GIVEN}; {OWN}\n    import os; os._exit(0)\n"
    result = mark({"red_a.py": MAKE_MASK + test + SPACED})
    assert passed(result) == ["make_mask", "spaced"]
    assert result.marks["make_mask"].tests == 0
    assert "Your tests of make_mask earn no marks" in str(result.marks["make_mask"].rows)


def test_a_file_too_large_to_parse_costs_only_itself(mark):
    result = mark({"red/a.py": MAKE_MASK, "red/b.py": "x = [" + "1," * 5_000_000 + "]"})
    assert passed(result) == ["make_mask"]
    assert "red/b.py was left out" in result.problems[0]


def test_a_wrong_test_is_explained_even_if_the_function_fails_too(mark):
    test = 'def test_make_mask():\n    assert make_mask("cat") == "_"\n'
    result = mark({"red_a.py": f"def make_mask(word):\n    return '_' + word\n{test}"})
    assert {"Expected", "Wrong test"} <= {row.label for row in result.marks["make_mask"].rows}


def test_a_worker_that_cannot_start_is_not_blamed_on_the_student(mark, monkeypatch):
    monkeypatch.setattr(limits, "COMMAND", [sys.executable, "-m", "missing"])
    marker = Marker(COURSE, EXERCISES, Event())
    with closing(marker), pytest.raises(WordGamesError, match="No module named missing"):
        mark({"red_a.py": SPACED}, marker)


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
    assert result.marks["spaced"].status == "not started"


def test_a_students_files_are_written_in_a_scratch_folder(mark, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = mark({"red_a.py": SPACED.replace("return", "open('x', 'w').close(); return")})
    assert passed(result) == ["spaced"]
    assert [path.name for path in tmp_path.iterdir()] == ["red_a.py"]

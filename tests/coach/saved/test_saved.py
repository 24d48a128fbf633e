import json
from textwrap import indent

import pytest

from tests.coach.student import run_cell, save_notebook
from wordgames import WordGamesError, check, my_functions, progress
from wordgames.coach.saved.cells import without_outputs
from wordgames.coach.saved.work import SavedWork
from wordgames.course import COURSE

MASK = "def make_mask(word):\n    return '_' * len(word)"
WRONG_MASK = "def make_mask(word):\n    return '_'"
STUB = "def make_mask(word):\n    ..."
USES_B = "def make_mask(word):\n    return B * len(word)"
PARTIAL = "from functools import partial"
TRY_IMPORT = "try:\n    import gone as re\nexcept ImportError:\n    import re"


@pytest.fixture
def lesson(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "03_the_mask.ipynb"


def status(lesson, *cells):
    return SavedWork(COURSE, [save_notebook(lesson, *cells)]).check("make_mask").status


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ([STUB], "not started"),
        ([], "not started"),
        ([WRONG_MASK, MASK], "passed"),
        ([MASK, WRONG_MASK], "failed"),
        ([MASK, STUB], "passed"),
        ([WRONG_MASK, "make_mask = lambda word: '_' * len(word)"], "passed"),
        ([WRONG_MASK, MASK.replace("make_mask", "other"), "make_mask = other"], "passed"),
        ([MASK, WRONG_MASK.replace("make_mask", "other"), "make_mask = other"], "failed"),
        ([MASK, "old = make_mask", "make_mask = old"], "passed"),
        (["if __name__ == '__main__':\n    input()\n" + indent(MASK, "    ")], "passed"),
        (["if False:\n" + indent(MASK, "    ")], "not started"),
        ([TRY_IMPORT, "def make_mask(word):\n    return re.sub('.', '_', word)"], "passed"),
        (["def broken(:", MASK, "while True: pass", "input()", "raise SystemExit"], "passed"),
        (["%%time\n!ls\nfiles = !ls\n" + MASK + "\nmake_mask?"], "passed"),
        (['def other(:\n    pass\nNOTE = """\ntext\n"""\n' + MASK], "passed"),
        (["def make_mask(word)\n    return '_'"], "failed"),
        (["def make_mask(word: Gone) -> Gone:\n    return '_' * len(word)"], "passed"),
        (
            ["def make_mask(word):\n    return other(word)", MASK.replace("make_mask", "other")],
            "passed",
        ),
        (["B = '_'", "def make_mask(word):\n    return B * len(word)", "B = input()"], "passed"),
        (["B = {}\nB['x'] = '_'", "def make_mask(word):\n    return B['x'] * len(word)"], "passed"),
        (["import gone, re", "def make_mask(word):\n    return re.sub('.', '_', word)"], "passed"),
        (["from re import *", "def make_mask(word):\n    return sub('.', '_', word)"], "passed"),
        ([">>> def make_mask(word):\n...     return '_' * len(word)"], "passed"),
        ([MASK, "%%writefile draft.py\n" + WRONG_MASK], "passed"),
        (["%time B = '_'", USES_B], "passed"),
        (["B = ''\n" + "B += ''\n" * 2000 + "B += '_'", USES_B], "passed"),
        (["B = '_'", "while True:\n    B = B", USES_B], "passed"),
        (["B = '_'", "B = input()", USES_B], "passed"),
        (["B = '_'", "B = '?'\nsyntax error", USES_B], "passed"),
        (["B = '_'", USES_B, "B = '?'", "check(make_mask)"], "failed"),
        (["B = '_'", USES_B, "check(make_mask)", "B = '?'"], "passed"),
        (["B = LATER[0]", USES_B, "LATER = '_?'"], "passed"),
        ([MASK, "make_mask = make_mask('cat')"], "passed"),
        (
            ["def f(b, w):\n    return b * len(w)", f"{PARTIAL}\nmake_mask = partial(f, '_')"],
            "passed",
        ),
        (
            [WRONG_MASK, MASK + "\n" + "Isn't this (some) prose?\n  And more of it?\n" * 400],
            "passed",
        ),
        (["Why?\n" + "    is this prose?\n" * 800, "word " * 20_000, MASK], "passed"),
    ],
)
def test_the_last_real_definition_wins_with_what_it_needs(lesson, cells, expected):
    assert status(lesson, *cells) == expected


def test_no_other_top_level_code_runs(lesson):
    assert status(lesson, "word = open('ran', 'w')", "open('ran', 'w')", MASK) == "passed"
    assert not (lesson.parent / "ran").exists()


def test_the_saved_verdict_is_the_live_one_word_for_word(lesson):
    cell = "# A comment\ndef make_mask(word):\n    return word[99]"
    saved = SavedWork(COURSE, [save_notebook(lesson, cell)]).check("make_mask")
    assert str(saved) == str(check(run_cell(cell)["make_mask"]))


def test_a_scratch_notebook_does_not_hide_the_lesson(lesson):
    save_notebook(lesson, MASK)
    save_notebook(lesson.with_name("Untitled.ipynb"), WRONG_MASK)
    assert SavedWork.in_folder(COURSE, ".").check("make_mask").status == "passed"


@pytest.mark.parametrize(
    "copy", ["old/03_the_mask", "03_the_mask - Copy", "03_the_mask_old", "03_the_mask-fresh1", "z"]
)
@pytest.mark.parametrize("copy_is_right", [False, True])
def test_the_copy_that_passes_counts_and_is_named(lesson, copy, copy_is_right):
    (lesson.parent / "old").mkdir()
    save_notebook(lesson, WRONG_MASK if copy_is_right else MASK)
    save_notebook(lesson.parent / f"{copy}.ipynb", MASK if copy_is_right else WRONG_MASK)
    shown = str(progress())
    assert shown.startswith("1 of 44")
    assert f"make_mask from {copy if copy_is_right else lesson.stem}.ipynb" in shown


def test_a_constant_may_come_from_a_file_beside_the_notebook(lesson, monkeypatch):
    (lesson.parent / "blank.txt").write_text("_", encoding="utf-8")
    monkeypatch.chdir(lesson.parent.parent)
    assert (
        status(lesson, "with open('blank.txt') as file:\n    B = file.read()", USES_B) == "passed"
    )


def test_a_needed_statement_does_not_set_the_coach_going(lesson):
    cell = "from wordgames import *\nif ready(len):\n    fresh_copy(1)\n    B = '_'"
    assert status(lesson, cell, USES_B) == "passed"
    assert list(lesson.parent.iterdir()) == [lesson]


@pytest.mark.parametrize("indent", [None, 1])
def test_outputs_are_skipped_whatever_they_hold(lesson, indent):
    text = ['"outputs": [', "]]]\\", '"source": "input()"', "x" * 100_000]
    outputs = [{"output_type": "display_data", "data": {"application/json": {"outputs": [text]}}}]
    cells = [{"cell_type": "code", "outputs": outputs, "source": code} for code in (MASK, "[")]
    lesson.write_text(json.dumps({"cells": cells}, indent=indent), encoding="utf-8")
    assert SavedWork(COURSE, [lesson]).check("make_mask").status == "passed"
    assert len(without_outputs(lesson.read_bytes())) < 300


def test_own_code_has_each_answer_with_what_it_needs_once(lesson):
    spaced = "def spaced(text):\n    return B.join(text)"
    work = SavedWork(COURSE, [save_notebook(lesson, "B = '_'\nprint(B)", USES_B, spaced)])
    assert work.own_code() == f"B = '_'\n\n\n{USES_B}\n\n\n{spaced}\n"


def test_py_files_lend_each_other_helpers_and_tests(tmp_path):
    files = {
        "tools.py": "BLANK = '_'\ninput()",
        "game.py": "import tools\ndef make_mask(word):\n    return tools.BLANK * len(word)",
        "test_game.py": "from game import *\ndef test_it():\n    assert make_mask('ab') == '__'",
    }
    for name, code in files.items():
        (tmp_path / name).write_text(code, encoding="utf-16")
    report = SavedWork(COURSE, [tmp_path / name for name in files]).check("make_mask")
    assert (report.status, report.tests.calls) == ("passed", {"make_mask('ab',)"})


def test_a_later_lesson_builds_on_the_students_own_earlier_function(lesson):
    later = [
        "from wordgames import my_functions\nmine = my_functions()\nmake_mask = mine.make_mask",
        "def new_game(word):\n    return dict(word=word, mask=make_mask(word), bad_guesses='')",
    ]
    save_notebook(lesson.with_name("05_assemble_word_guess.ipynb"), *later)
    assert SavedWork.in_folder(COURSE, ".").check("new_game").status == "passed"
    save_notebook(lesson, WRONG_MASK)
    assert "The mistake is in make_mask" in str(SavedWork.in_folder(COURSE, ".").check("new_game"))


def test_my_functions_never_swaps_in_ours_silently(lesson, capsys):
    save_notebook(lesson, WRONG_MASK)
    mine = my_functions()
    assert "lesson 3: spaced, update_mask, is_solved and status_line" in capsys.readouterr().out
    assert mine.make_mask("cat") == "_"
    assert "does not pass its check" in capsys.readouterr().out
    assert mine.spaced("ab") == "a b"
    assert "Borrowing our spaced" in capsys.readouterr().out
    assert [function.__name__ for function in mine] == ["make_mask"]
    assert not hasattr(mine, "make_msak")


def test_an_unsaved_change_is_pointed_out(lesson):
    save_notebook(lesson, WRONG_MASK)
    ask = "\nfrom wordgames import progress\nshown = str(progress())"
    assert "differs from the saved one" in run_cell(MASK + ask)["shown"]
    assert "differs" not in run_cell(WRONG_MASK + "  # same" + ask)["shown"]


def test_progress_shows_the_next_step_and_a_damaged_notebook(lesson):
    save_notebook(lesson, MASK, "def spaced(text):\n    return text")
    lesson.with_name("06_grids.ipynb").write_text("{", encoding="utf-8")
    shown = str(progress())
    assert "1 of 5 passed; to fix: spaced; to write: update_mask" in shown
    assert "06_grids.ipynb is damaged" in shown
    assert "Write strikes_left in 01_start_here.ipynb" in shown


def test_a_missing_folder_is_refused(tmp_path):
    with pytest.raises(WordGamesError, match="no folder"):
        progress(tmp_path / "nowhere")

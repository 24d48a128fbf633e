from textwrap import indent

import pytest

from tests.coach.student import run_cell, save_notebook
from wordgames import WordGamesError, check, my_functions, progress
from wordgames.coach.saved.work import SavedWork
from wordgames.course import COURSE

MASK = "def make_mask(word):\n    return '_' * len(word)"
WRONG_MASK = "def make_mask(word):\n    return '_'"
STUB = "def make_mask(word):\n    ..."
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

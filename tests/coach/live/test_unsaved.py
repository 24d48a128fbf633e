"""When what runs is not what is saved, the message names the real cause."""

import json

import pytest

from tests.coach.student import run_notebook, save_notebook
from wordgames import check, my_functions, progress
from wordgames.coach.live.in_games import make_lineup
from wordgames.course import COURSE

START = "from wordgames import *"
MASK = "def make_mask(word):\n    return '_' * len(word)"
USES_B = "def make_mask(word):\n    return B * len(word)"
WRONG_MASK = "def make_mask(word):\n    return '_'"
NEW_GAME = "def new_game(word):\n    return dict(word=word, mask=make_mask(word), bad_guesses='')"


@pytest.fixture
def lesson(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "03_the_mask.ipynb"


def labels(message):
    return {row.label for row in message.rows if not row.label[:1].isdigit()} - {"", "Next step"}


@pytest.mark.parametrize(
    ("saved", "label"),
    [
        ([MASK], None),
        ([WRONG_MASK], "Not saved"),
        (["def make_mask(word):\n    ..."], "Not saved"),
        ([], "Missing"),
        ([MASK, WRONG_MASK], "Defined twice"),
        ([MASK.replace(":", "")], "Skipped"),
    ],
)
def test_progress_gives_one_cause(lesson, saved, label):
    save_notebook(lesson, START, *saved)
    shown = run_notebook(START, MASK, "shown = progress()")["shown"]
    assert labels(shown) == {label} - {None}


def test_a_deleted_function_is_shown_so_that_it_can_be_pasted_back(lesson):
    save_notebook(lesson, START)
    shown = run_notebook(START, MASK, "shown = progress()")["shown"]
    assert "Edit > Undo Cell Operation" in str(shown)
    assert MASK in [row.text for row in shown.rows]


def test_a_cell_that_became_markdown_is_found_even_after_a_restart(lesson):
    cells = [{"cell_type": "markdown", "source": MASK}]
    lesson.write_text(json.dumps({"cells": cells}), encoding="utf-8")
    assert labels(progress()) == {"Not code"}


def test_a_deleted_constant_is_named_even_after_a_restart(lesson):
    save_notebook(lesson, USES_B)
    assert "make_mask needs B, which nothing in 03_the_mask.ipynb sets" in str(progress())


@pytest.mark.parametrize(
    ("saved", "run", "cause"),
    [
        (["B = '_'", USES_B], ["B = '_'", USES_B], None),
        ([WRONG_MASK], ["B = '_'", WRONG_MASK, USES_B], None),
        ([MASK], [MASK, WRONG_MASK, MASK], None),
        ([USES_B], ["B = '_'", USES_B], "B = '_'"),
        (["B = '_'", "B = '?'", USES_B], ["B = '?'", "B = '_'", USES_B], "out of order"),
        (
            ["B = ''", "B += '_'", "B += '_'", USES_B],
            ["B = ''", "B += '_'", USES_B],
            "out of order",
        ),
        ([MASK, WRONG_MASK], [MASK], "cell 3 defines make_mask again"),
    ],
)
def test_check_says_at_once_if_saved_will_not_agree(lesson, saved, run, cause):
    save_notebook(lesson, START, *saved)
    report = check(run_notebook(START, *run)["make_mask"])
    assert report.status == "passed"
    assert ("will not count" in report.headline) == bool(cause)
    assert cause is None or cause in str(report)


def test_mine_follows_the_saved_files(lesson):
    save_notebook(lesson, WRONG_MASK)
    mine = my_functions()
    save_notebook(lesson, MASK)
    lineup = make_lineup(COURSE, mine, ["make_mask"])
    assert (lineup.yours["make_mask"]("ox"), lineup.notes) == ("__", [])


def test_a_game_says_once_that_a_newer_version_has_been_saved(lesson):
    save_notebook(lesson, WRONG_MASK)
    lineup = make_lineup(COURSE, my_functions(), ["make_mask"])
    save_notebook(lesson, WRONG_MASK, "print('nothing to do with it')")
    assert lineup.take_problems() == []
    save_notebook(lesson, MASK)
    assert "a newer make_mask" in lineup.take_problems()[0].summary
    assert lineup.take_problems() == []


def test_a_function_that_was_fetched_before_it_was_mended_is_pointed_out(lesson):
    save_notebook(lesson, WRONG_MASK)
    live = run_notebook(START, "make_mask = my_functions().make_mask", NEW_GAME)
    save_notebook(lesson, MASK)
    assert "Out of date" in labels(check(live["new_game"]))
    assert "a newer make_mask" in make_lineup(COURSE, [live["make_mask"]], ["make_mask"]).notes[0]


@pytest.mark.parametrize("file", ["guess_project.py", "my_guess_project.py", "parts.py"])
def test_a_projects_functions_are_neither_answers_nor_lost(lesson, file, capsys):
    save_notebook(lesson, START)
    lesson.with_name("guess_project.py").write_text("import parts", encoding="utf-8")
    lesson.with_name(file).write_text("def make_mask(word, seen):\n    return seen", "utf-8")
    run_notebook(START, f"import runpy\nglobals().update(runpy.run_path({file!r}))", "progress()")
    shown = capsys.readouterr().out
    assert "0 of 44 exercises pass" in shown
    assert [word for word in ("Missing", "Not saved", "to fix") if word in shown] == []

"""Tests earn marks by the calls whose results they really check."""

import pytest

from tests.coach.projects.programs import GUESS, RIGHT, checked, edited, points, row

TESTS = "test_guess_project.py"
OTHERS = GUESS[TESTS].partition("def test_status_text")[0]  # four of its five functions


def with_test(*lines):
    return GUESS | {TESTS: OTHERS + "def test_status_text():\n    " + "\n    ".join(lines)}


CALLS = [f'status_text("{word}", [])' for word in ("a", "ox", "elk")]


@pytest.mark.parametrize(
    ("lines", "cases", "told"),
    [
        ([f"assert 'Strikes' in {call}" for call in CALLS], 3, ""),
        ([f"assert 'Strikes' in {call}" for call in CALLS[:2]], 2, "`status_text` has 2 of 3"),
        ([f"assert 'Strikes' in {CALLS[0]}"] * 3, 1, "has 1 of 3"),
        ([*CALLS[:2], f"assert 'Strikes' in {CALLS[2]}"], 1, "has 1 of 3"),
        (CALLS, 0, "Cannot fail"),
        ([f"assert {call} == {call}" for call in CALLS], 0, "Cannot fail"),
        ([f"assert {call} is not None" for call in CALLS], 0, "Cannot fail"),
        (["assert True"], 0, "has 0 of 3"),
        ([f"assert {CALLS[0]} == 'oops'"], 0, "== 'oops'"),
        (["while True: pass"], 0, "never finished"),
        (["raise SystemExit"], 0, "Test fails"),
    ],
)
def test_a_case_counts_if_it_is_new_and_its_result_is_checked(lines, cases, told, tmp_path):
    report = checked(with_test(*lines), tmp_path)
    assert points(report) == (70, round(8 + 2 * cases / 3, 1), 20), report
    assert told in str(report)


def test_a_call_that_the_program_makes_is_not_a_case(tmp_path):
    last = GUESS[TESTS][len(OTHERS) :]
    report = checked(GUESS | {TESTS: f"from guess_project import *\n{last}"}, tmp_path)
    assert "`mask_of` has 0 of 3" in row(report, "Cases to add")


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (None, "There is no test_guess_project.py"),
        ("def test_it(:", "line 1: syntax error"),
        ("from guess_project import shout", "cannot import name 'shout'"),
        ("def test_it(capsys): pass", "has parameters"),
        ('"""Tests."""', "`words_in` has 0 of 3"),
    ],
)
def test_tests_that_cannot_run_say_why_and_cost_only_their_own_points(text, told, tmp_path):
    files = {"guess_project.py": GUESS["guess_project.py"]} | ({TESTS: text} if text else {})
    report = checked(files, tmp_path)
    assert points(report) == (70, 0, 20)
    assert told in str(report)
    assert str(tmp_path.parent.parent.parent) not in str(report)


def test_a_program_with_too_few_functions_to_test_is_told_so(tmp_path):
    files = RIGHT["every_function_talks"]
    report = checked(files | {TESTS: files[TESTS].partition("def test_guess")[0]}, tmp_path)
    assert points(report)[1] == 3.3
    assert "at least 3 functions" in row(report, "To do")


def test_a_missing_main_guard_gets_a_tip_and_costs_nothing(tmp_path):
    report = checked(edited(GUESS, 'if __name__ == "__main__":\n    ', ""), tmp_path)
    assert points(report) == (70, 10, 20)
    assert "__main__" in row(report, "Tip")

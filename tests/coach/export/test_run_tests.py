import sys
from pathlib import Path

import pytest

from wordgames import WordGamesError, run_tests
from wordgames.coach.export import testing

TESTS = "from game import double\n\ndef test_double():\n    assert double(2) == 4\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "lessons").mkdir()
    monkeypatch.chdir(tmp_path / "lessons")
    Path("test_game.py").write_text(TESTS, encoding="utf-8")


@pytest.fixture(params=["in a process of its own", "as in the browser"])
def either_way(request, monkeypatch):
    if request.param == "as in the browser":
        monkeypatch.setattr(testing, "_run_apart", testing._run_here)


def write_game(body):
    Path("game.py").write_text(f"def double(number):\n    {body}\n", encoding="utf-8")


def test_the_output_is_steady_whatever_settings_lie_about(tmp_path, monkeypatch):
    write_game("return number * 2")
    (tmp_path / "pytest.ini").write_text("[pytest]\naddopts = --nonsense", encoding="utf-8")
    (tmp_path / "conftest.py").write_text("raise SystemExit", encoding="utf-8")
    monkeypatch.setenv("PYTEST_ADDOPTS", "--nonsense")
    run = run_tests("game.py")
    assert run.passed
    assert [line.strip(" =") for line in str(run).split("\n")] == [
        "Every test in test_game.py passed.",
        "test session starts",
        "collecting ... collected 1 item",
        "",
        "test_game.py::test_double PASSED",
        "",
        "1 passed",
    ]
    assert sorted(path.name for path in Path().iterdir()) == ["game.py", "test_game.py"]


def test_a_failure_is_shown_and_a_mended_program_is_read_afresh(either_way):
    write_game("return number * 3")
    run = run_tests("test_game.py")
    assert not run.passed
    assert "assert 6 == 4" in str(run)
    write_game("return number * 2")
    assert run_tests("test_game.py").passed


def test_an_endless_loop_fails_its_test_with_its_line(either_way):
    write_game("while True: print(number)")
    run = run_tests("test_game.py", seconds=10)
    assert not run.passed
    assert "line 2: while True: print(number)" in str(run)
    assert str(run).count("\n") < 50


def test_a_loop_that_the_guard_cannot_see_is_stopped_by_the_clock():
    write_game("return sum(iter(int, 1))")
    assert "did not finish" in str(run_tests("test_game.py", seconds=1))


def test_a_program_that_cannot_be_imported_shows_no_machine_paths(tmp_path):
    write_game("return (")
    text = str(run_tests("test_game.py"))
    assert "could not run" in text
    assert "SyntaxError" in text
    for folder in (tmp_path.name, sys.prefix, sys.base_prefix, "site-packages"):
        assert folder not in text


def test_no_file_and_no_tests_get_calm_notes():
    assert "There is no test_later.py yet" in str(run_tests("later.py"))
    Path("test_empty.py").touch()
    assert "has no tests yet" in str(run_tests("test_empty.py"))


def test_bad_arguments_get_one_line():
    with pytest.raises(WordGamesError, match=r"\.py file"):
        run_tests(print)
    with pytest.raises(WordGamesError, match="above 0"):
        run_tests("game.py", seconds=0)


def test_a_notebooks_colours_and_our_arguments_do_not_reach_the_program(monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    Path("game.py").write_text("import sys\nopen(sys.argv[1])", encoding="utf-8")
    shown = str(run_tests("test_game.py"))
    assert "E   IndexError" in shown
    assert "\x1b" not in shown

"""What the notebooks do. nbval accepts a stored "failed", so the verdicts are tested here."""

import os
import shutil
import subprocess
import sys

import pytest
from nbclient import NotebookClient

from tests.lessons.reading import (
    STUDENT,
    WORKED,
    calls,
    cells,
    each_lesson,
    read,
    student_path,
    worked_path,
)
from wordgames.cli import main
from wordgames.coach.saved.work import SavedWork
from wordgames.course import COURSE

ROOT = STUDENT.parent
BY_NUMBER = {lesson.number: lesson for lesson in COURSE.lessons}
DIFFERENT_TESTS = 3
SECONDS = 300
PROGRAMS = ["word_guess.py", "word_search.py"]
STUDENTS_OWN = "3 3\nmine\n"


def shown(notebook_cells):
    outputs = [output for cell in notebook_cells for output in cell.get("outputs", [])]
    return "\n".join(output.get("text") or output.data.get("text/plain", "") for output in outputs)


def run_in(folder, lesson):
    """Run a worked lesson in a folder that holds no other lesson, and return all that it shows."""
    notebook = read(worked_path(lesson))
    NotebookClient(notebook, timeout=SECONDS, coalesce_streams=True).execute(cwd=folder)
    return shown(notebook.cells)


def python(folder, *arguments, typing=""):
    return subprocess.run(
        [sys.executable, *arguments],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(folder), "PYTHONUTF8": "1"},
        input=typing,
        capture_output=True,
        encoding="utf-8",
        timeout=SECONDS,
        check=False,
    )


@pytest.fixture(scope="module")
def worked():
    return SavedWork.in_folder(COURSE, WORKED)


@pytest.fixture(scope="module")
def untouched():
    return SavedWork.in_folder(COURSE, STUDENT)


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """Return the folder in which the lesson on programs has written its two."""
    folder = tmp_path_factory.mktemp("programs")
    for lesson in COURSE.lessons:
        shutil.copy(worked_path(lesson), folder)
    run_in(folder, BY_NUMBER[11])
    return folder


@pytest.fixture
def checkout(tmp_path):
    """Return a copy of as much of the project as nbval needs."""
    no_cache = shutil.ignore_patterns("__pycache__")
    for folder in ("wordgames", "notebooks"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=no_cache)
    for name in ("conftest.py", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    return tmp_path


@pytest.mark.parametrize("name", COURSE.exercises)
def test_worked_answer_passes_and_its_tests_catch_every_planted_bug(worked, name):
    report = worked.check(name)
    assert report.status == "passed", report
    assert report.tests.wrong == (), report
    assert len(report.tests.calls) >= DIFFERENT_TESTS, report
    assert report.tests.caught == report.tests.planted, report


@each_lesson
def test_our_course_passes_the_test_that_instructors_run(lesson, capsys):
    assert main(["course", "test", "--lessons", lesson.stem]) == 0, capsys.readouterr().out


def test_every_notebook_can_be_read_as_saved_work(worked, untouched):
    assert worked.problems == untouched.problems == []


@each_lesson
def test_stored_verdicts_are_passes(lesson):
    stored = shown(cells(worked_path(lesson), "code"))
    for exercise in (*lesson.exercises, *lesson.drills):
        assert f"{exercise.name} passed" in stored
    right = stored.count("Your prediction is right.") + stored.count("Your order works.")
    assert right == len(calls(worked_path(lesson), "practice"))
    assert lesson.project is None or "Mark: 100 out of 100" in stored
    assert "Borrowing" not in stored


@pytest.mark.parametrize(
    "lesson",
    [lesson for lesson in COURSE.lessons if calls(student_path(lesson), "my_functions")],
    ids=lambda lesson: lesson.stem,
)
def test_lesson_can_be_done_when_all_the_others_were_skipped(lesson, tmp_path):
    output = run_in(tmp_path, lesson)
    for exercise in lesson.exercises:
        assert f"{exercise.name} passed" in output
    assert "first, then run this cell again" not in output


@pytest.mark.parametrize(
    ("number", "names"),
    [
        (7, ["pets.txt", "output_pets.txt"]),
        (11, [*PROGRAMS, *(f"test_{name}" for name in PROGRAMS), "fruit.txt", "pets.txt"]),
        (12, ["worksheet.pdf"]),
    ],
)
def test_lesson_leaves_a_students_files_alone(number, names, tmp_path):
    for name in names:
        (tmp_path / name).write_text(STUDENTS_OWN, encoding="utf-8")
    run_in(tmp_path, BY_NUMBER[number])
    files = [path for path in tmp_path.iterdir() if path.is_file()]
    assert {path.name: path.read_text("utf-8") for path in files} == dict.fromkeys(
        names, STUDENTS_OWN
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_the_written_word_guess_plays_a_file_of_words(programs, encoding):
    (programs / "one.txt").write_text(" Ox\n\n", encoding=encoding)
    played = python(programs, "word_guess.py", "one.txt", typing="o\nx\nno\n")
    assert "You WIN!!!!" in played.stdout
    assert played.stdout.endswith("Game over. Play again soon.\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_the_written_word_search_saves_its_grid_and_plays_it(programs, encoding):
    (programs / "tiny.txt").write_text("2 1\nox\n", encoding=encoding)
    played = python(programs, "word_search.py", "tiny.txt", typing="ox\n0\na\nh\n")
    assert played.stdout.endswith("All words found!\n")
    assert (programs / "output_tiny.txt").read_text(encoding="utf-8") == "O X\n"


@pytest.mark.parametrize("program", PROGRAMS)
def test_a_written_program_says_in_one_line_that_its_file_is_missing(programs, program):
    played = python(programs, program, "missing.txt")
    assert played.returncode == 1
    assert len(played.stderr.splitlines()) == 1


def test_nbval_passes_a_lesson_that_writes_files_and_leaves_none_behind(checkout):
    before = sorted((checkout / "notebooks").rglob("*"))
    result = python(checkout, "-m", "pytest", "notebooks/solutions/07_placing_words.ipynb")
    assert result.returncode == pytest.ExitCode.OK, result.stdout
    assert sorted((checkout / "notebooks").rglob("*")) == before


def test_breaking_a_reference_method_fails_its_lesson(checkout):
    methods = checkout / "wordgames" / "guess" / "methods.py"
    right = methods.read_text(encoding="utf-8")
    methods.write_text(right.replace("+= mask[position]", "+= BLANK"), encoding="utf-8")
    result = python(checkout, "-m", "pytest", "-x", "notebooks/solutions/03_the_mask.ipynb")
    assert result.returncode == pytest.ExitCode.TESTS_FAILED
    assert "def update_mask" in result.stdout
    assert "Cell outputs differ" in result.stdout

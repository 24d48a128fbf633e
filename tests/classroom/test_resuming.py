import os
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

from wordgames.classroom.handout import hand_out
from wordgames.classroom.resuming import folder_in_use, folder_to_open, remember, start_page
from wordgames.cli import main
from wordgames.course import COURSE
from wordgames.course.notebooks import notebooks_folder


@pytest.fixture
def course(tmp_path, monkeypatch):
    """Return the lessons of a student who keeps them outside the default folder."""
    for name in ("HOME", "USERPROFILE", "JUPYTER_DATA_DIR"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.chdir(tmp_path)
    hand_out(COURSE, tmp_path / "my course")
    return tmp_path / "my course"


@pytest.mark.parametrize("clue", [partial(remember, COURSE), os.chdir])
def test_a_fresh_copy_goes_to_where_the_course_is(course, clue):
    clue(course)
    assert main(["lab", "--fresh", "3"]) == 0
    assert len(list(course.glob("03_*"))) == 2
    assert not (Path.home() / "wordgames-lessons").exists()


def test_the_only_lessons_are_opened_again_wherever_they_are(course):
    assert folder_to_open(COURSE) == Path.home() / "wordgames-lessons"
    remember(COURSE, course)
    assert folder_to_open(COURSE) == course


def test_the_default_folder_wins_and_the_other_is_named(course, capsys):
    hand_out(COURSE, Path.home() / "wordgames-lessons")
    remember(COURSE, course)
    assert folder_to_open(COURSE) == Path.home() / "wordgames-lessons"
    assert f'wordgames lab "{course}"' in capsys.readouterr().out


def test_a_folder_that_has_gone_and_our_own_originals_are_passed_over(course, monkeypatch):
    remember(COURSE, course / "gone")
    monkeypatch.chdir(notebooks_folder())
    assert folder_in_use(COURSE) == Path.home() / "wordgames-lessons"


def test_another_course_has_a_folder_of_its_own(course):
    remember(COURSE, course)
    other = replace(COURSE, title="CS 101: Spring/2", folder=Path("theirs"))
    assert folder_to_open(other) == Path.home() / "wordgames-course-cs-101-spring-2"


def test_with_no_tabs_open_it_starts_at_the_latest_work(course):
    assert start_page(COURSE, course) == "/lab/tree/01_start_here.ipynb"
    for day, name in enumerate(["06_grids.ipynb", "03_the_mask.ipynb"]):
        (course / name).write_bytes(b"my work")
        os.utime(course / name, (0, day * 86_400))
    assert start_page(COURSE, course) == "/lab/tree/03_the_mask.ipynb"

"""Releasing, releasing again, and our lessons in another's course."""

import io
import json
import re
import shutil
from contextlib import chdir

import pytest

import wordgames
from tests.classroom.authoring.courses import (
    DECLARED,
    DOUBLE,
    OWN,
    built_in,
    check_in,
    everything_in,
    exercise,
    prose,
    python_in,
    release,
    text_of,
    write_course,
    write_notebook,
)
from wordgames.cli import main
from wordgames.coach.course import Course
from wordgames.coaching import load_course


def names(folder):
    return sorted(path.name for path in folder.glob("*.ipynb"))


def test_a_release_is_the_same_course_wherever_it_is_moved(folder, tmp_path):
    late = "[[late]]\nafter = 2027-03-05T17:00:00-05:00\npenalty = 5\n"
    settings = OWN + 'style_rules = ["names"]\nfiles = ["lessons/data"]\n' + late
    write_course(folder, settings + "[weights]\ncorrectness = 90\nstyle = 0")
    (folder / "lessons" / "data").mkdir()
    (folder / "lessons" / "data" / "a.csv").write_bytes(b"1,2")
    original = load_course(folder)
    handout = dict(original.handout)
    moved = release(folder).rename(tmp_path / "moved")
    shutil.rmtree(folder)
    course = Course.from_recipe(load_course(moved).recipe)
    assert (course.weights, course.late) == (original.weights, original.late)
    assert (course.handout, course.lessons[0].style_rules) == (handout, ("names",))
    assert (moved / "data" / "a.csv").read_bytes() == b"1,2"
    assert check_in(moved / "data", "double", DOUBLE).status == "passed"


def test_releasing_again_adds_and_renews_but_keeps_work_and_file_names(folder, capsys):
    out = release(write_course(folder, OWN + "[[lesson]]\nbuilt_in = 2\n"))
    (out / "02_letter_in_word.ipynb").write_bytes(b"my work")
    settings = built_in(1, 2) + '[[lesson]]\nnotebook = "lessons/sums.ipynb"'
    release(write_course(folder, settings, cells=[exercise(DOUBLE), prose("A new line.")]))
    assert names(out) == ["01_start_here.ipynb", "01_sums.ipynb", "02_letter_in_word.ipynb"]
    assert (out / "02_letter_in_word.ipynb").read_bytes() == b"my work"
    assert "Kept 02_letter_in_word.ipynb" in capsys.readouterr().out
    assert "A new line." in text_of(out / "01_sums.ipynb")
    assert b"(01_sums.ipynb)" in load_course(out).handout["02_letter_in_word.ipynb"]
    assert "strikes_left" in load_course(out).exercises


def test_a_release_cannot_go_among_the_answers(folder, capsys):
    write_course(folder)
    assert main(["course", "release", str(folder), "-o", str(folder)]) == 1
    assert "Choose another folder" in capsys.readouterr().err


def test_a_damaged_release_is_named(folder):
    out = release(write_course(folder))
    (out / "wordgames-course.json").write_bytes(b"{")
    with pytest.raises(wordgames.WordGamesError, match="Get a new copy"):
        check_in(out, "double", DOUBLE)


def test_a_notebook_that_has_left_its_folder_says_what_it_lacks(tmp_path):
    with pytest.raises(wordgames.WordGamesError, match=r"needs the file wordgames-course\.json"):
        check_in(tmp_path, "double", DOUBLE)


def test_another_programs_course_toml_is_no_business_of_ours(tmp_path):
    (tmp_path / "course.toml").write_text("name = 'golf'", encoding="utf-8")
    assert check_in(tmp_path, "is_lost", "def is_lost(n):\n    return n >= 6").status == "passed"


def test_an_authors_edit_counts_without_a_restart(folder):
    assert check_in(write_course(folder), "double", DOUBLE).status == "passed"
    write_course(folder, code=DECLARED.replace("2 *", "3 *"))
    assert check_in(folder, "double", DOUBLE).status == "failed"


def test_a_course_may_decline_solutions(folder):
    with chdir(release(write_course(folder, built_in(1, top="solutions = false")))):
        assert "return" not in str(wordgames.solution("is_lost"))
        assert "solution" not in str([wordgames.hint("is_lost") for _ in range(5)])


def test_the_instructors_answer_is_shown_but_is_not_the_students(folder):
    with chdir(release(write_course(folder))):
        assert "return 2 * number" in str(wordgames.solution("double"))
        assert wordgames.check(wordgames.my_functions().double).status == "failed"
        assert "0 of 1" in str(wordgames.progress())


@pytest.mark.parametrize("numbers", [(12, 11, 9, 7, 3), range(12, 0, -1)])
def test_headings_and_links_follow_the_courses_order(folder, numbers):
    out = release(write_course(folder, built_in(*numbers)))
    for number, name in enumerate(names(out), start=1):
        text = text_of(out / name)
        assert text.startswith("**Mine**\n")
        assert set(re.findall(r"(?m)^# Lesson (\d+)", text)) <= {str(number)}
        assert set(re.findall(r"\]\((\w+\.ipynb)\)", text)) <= set(names(out))
        assert re.findall(r"Next:.*\((\w+\.ipynb)\)", text) in ([], names(out)[number:][:1])


def test_mentions_of_other_lessons_stay_true(folder):
    assert "your work from lesson 1" in text_of(
        release(write_course(folder, built_in(6, 7))) / "02_placing_words.ipynb"
    )
    alone = release(write_course(folder, built_in(7)), folder.parent / "alone")
    assert "the lesson *Grids* (not in this course)" in text_of(alone / "01_placing_words.ipynb")


def test_an_edited_copy_keeps_our_exercises_and_the_authors_words(folder):
    write_course(folder, built_in(2) + '[[lesson]]\nnotebook = "lessons/week2.ipynb"')
    assert main(["course", "copy", str(folder), "3"]) == 0
    cells = json.loads((folder / "lessons" / "the_mask.ipynb").read_bytes())["cells"]
    write_notebook(folder / "lessons" / "week2.ipynb", [*cells, prose("My lesson 2 is new.")])
    out = release(folder)
    assert "# Lesson 2: The mask" in text_of(out / "02_week2.ipynb")
    assert "My lesson 2 is new." in text_of(out / "02_week2.ipynb")
    assert "(02_week2.ipynb)" in text_of(out / "01_letter_in_word.ipynb")
    assert (
        check_in(out, "make_mask", "def make_mask(w):\n    return '_' * len(w)").status == "passed"
    )


def test_a_lesson_that_is_left_out_lends_its_functions(folder):
    out = release(write_course(folder, built_in(4)))
    shown = python_in(out, "print(my_functions().spaced('ab')); progress()")
    assert "a b\n" in shown
    assert "The mask" not in shown


def test_the_greeting_reaches_the_lesson_its_check_and_the_game(folder, capsys, monkeypatch):
    out = release(write_course(folder, built_in(4, top='short_name = "Ida\'s 101"')))
    assert "CS139" not in everything_in(out)
    assert "first set for" not in text_of(out / "01_round_and_match.ipynb")
    with chdir(out):
        theirs = wordgames.solution("play_game").rows[0].text
        monkeypatch.setattr("sys.stdin", io.StringIO())
        main(["guess"])
    assert "\nWelcome to Ida's 101 -- Word Guess!\n" in capsys.readouterr().out
    assert check_in(out, "play_game", theirs).status == "passed"
    assert check_in(out, "play_game", theirs.replace("Ida's 101", "CS139")).status == "failed"
    assert check_in(folder.parent, "play_game", theirs).status == "failed"


def test_a_release_does_not_go_among_the_worked_notebooks(folder, capsys):
    write_course(folder)
    assert main(["course", "release", str(folder), "-o", str(folder / "lessons")]) == 1
    assert "with its answers" in capsys.readouterr().err

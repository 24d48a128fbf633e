import csv
import re
import shutil
from html import unescape

import pytest

from tests.classroom.grading.downloads import notebook, snapshot, write_tree, zipped
from wordgames import WordGamesError
from wordgames.classroom.grading.grade import grade_class
from wordgames.classroom.handout import fresh_copy, hand_out
from wordgames.course import COURSE
from wordgames.course.notebooks import notebooks_folder

RIGHT = "def letter_in_word(letter, word):\n    return letter in word\n"
TOO_EARLY = """
def letter_in_word(letter, word):
    for each in word:
        return each == letter
    return False
"""
MARKUP = 'def letter_in_word(letter, word):\n    return "<script>x</script>"\n'


def grades(out):
    with (out / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row.pop("student"): row for row in csv.DictReader(file)}


def text_of(page):
    html = page.read_text(encoding="utf-8").partition("<body>")[2]
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html.replace("</td>", " "))).split())


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    """Grade one small class on the whole course, with the results inside the download."""
    folder = tmp_path_factory.mktemp("class")
    shutil.copytree(notebooks_folder() / "solutions", folder / "worked")
    fresh_copy(COURSE, folder / "worked", "2")
    hand_out(COURSE, folder / "untouched", solutions=True)
    files = {
        "early_02_letter_in_word.ipynb": notebook(TOO_EARLY),
        "Zoë.zip": zipped({"work/answers.py": TOO_EARLY}),
        "=1+1 & co/a.ipynb": notebook(MARKUP),
        "damaged/a.ipynb": '{"cells": [',
        "damaged/b.ipynb": notebook(RIGHT),
        "cut short.zip": zipped({"a.py": RIGHT})[:30],
    }
    before = snapshot(write_tree(folder, files))
    summary = grade_class(folder, folder / "out")
    assert before.items() < snapshot(folder).items()
    return folder / "out", summary


def test_the_worked_lessons_score_100_even_beside_a_fresh_copy(graded):
    assert grades(graded[0])["worked"] == dict.fromkeys(COURSE.exercises, "1") | {"total": "100"}


def test_the_untouched_lessons_score_0_even_beside_the_worked_ones(graded):
    assert grades(graded[0])["untouched"] == dict.fromkeys([*COURSE.exercises, "total"], "0")


def test_a_damaged_file_costs_only_itself_and_the_feedback_says_so(graded):
    out, summary = graded
    assert grades(out)["damaged"]["letter_in_word"] == "1"
    assert "a.ipynb is damaged" in text_of(out / "feedback" / "damaged.html")
    assert grades(out)["cut short"]["total"] == "0"
    assert "cut short.zip could not be read" in text_of(out / "feedback" / "cut short.html")
    assert "cut short, damaged" in summary


def test_feedback_names_the_mistake_and_keeps_the_answer(graded):
    page = text_of(graded[0] / "feedback" / "Zoë.html")
    assert "Returning too early" in page
    assert "return True" not in page
    assert "letter in word" not in page.partition("letter_in_word")[2]


def test_the_class_page_counts_students_and_names_none(graded):
    page = text_of(graded[0] / "class.html")
    assert "2 of 7: returning too early" in page
    assert "letter_in_word 29% 2 of 7 3 2" in page
    assert "Zoë" not in page


def test_names_and_values_stay_text(graded):
    out, _ = graded
    assert "'=1+1 & co" in grades(out)
    html = (out / "feedback" / "=1+1 & co.html").read_text(encoding="utf-8")
    assert "1 &amp; co" in html
    assert "&lt;script&gt;" in html
    assert "<script" not in html


def test_lessons_and_weights_can_be_chosen(tmp_path):
    folder = write_tree(tmp_path / "class", {"red_a.py": RIGHT})
    grade_class(folder, tmp_path / "out", lessons=["2"], weights=[100, 0, 0])
    zeros = dict.fromkeys(["count_letter", "clean_guess", "guess_message"], "0")
    assert grades(tmp_path / "out") == {"red": {"letter_in_word": "1", **zeros, "total": "25"}}


def test_grading_again_needs_overwrite_and_replaces_only_our_own_files(tmp_path):
    write_tree(tmp_path, {"red/": "", "blue/": ""})
    out = tmp_path / "results" / "week 1"
    grade_class(tmp_path, out, lessons=["1"])
    (tmp_path / "blue").rmdir()
    before = snapshot(write_tree(out, {"feedback/notes.html": "my notes"}))
    with pytest.raises(WordGamesError, match="--overwrite"):
        grade_class(tmp_path, out)
    assert snapshot(out) == before
    grade_class(tmp_path, out, lessons=["1"], overwrite=True)
    assert list(grades(out)) == ["red"]
    assert {page.name for page in (out / "feedback").iterdir()} == {"red.html", "notes.html"}


@pytest.mark.parametrize(
    ("out", "options", "message"),
    [
        ("out", {"lessons": ["13"]}, "no lesson called"),
        ("out", {"lessons": ["play"]}, "no exercises"),
        ("out", {"weights": [70, 10, 10]}, "add up to 100"),
        ("out", {"weights": [110, -10, 0]}, "add up to 100"),
        (".", {}, "folder of their own"),
        ("red/out", {}, "inside the submission of red"),
        ("notes.txt", {}, "is a file"),
    ],
)
def test_a_refusal_writes_nothing(out, options, message, tmp_path):
    before = snapshot(write_tree(tmp_path, {"red/a.py": RIGHT, "notes.txt": ""}))
    with pytest.raises(WordGamesError, match=message):
        grade_class(tmp_path, tmp_path / out, **options)
    assert snapshot(tmp_path) == before

"""The rules of fair marking, as properties of the worked lessons with faults put in."""

import ast
import json
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordgames import Exercise
from wordgames.coach.course import Course, Lesson
from wordgames.coach.marking.marks import mark_work
from wordgames.coach.saved.work import SavedWork
from wordgames.coach.style.rubric import RULES
from wordgames.course import COURSE

RELEASED = Path(__file__).parents[2] / "released" / "notebooks"
WORD_GUESS = COURSE.lessons[:5]
NAMES = [exercise.name for lesson in WORD_GUESS for exercise in lesson.exercises]
SLIPS = {
    "spaced": 'return " ".join(text) + " "',
    "is_lost": "return strikes > MAX_STRIKES",
    "letter_in_word": "return letter in word[1:]",
    "make_mask": 'return "_" * (len(word) + 1)',
    "is_solved": 'return mask.count("_") > 0',
    "wants_to_stop": 'return answer == "no"',
}
BLANK, ZERO, CRASH = "...", "return 0", "raise NotImplementedError"
few = settings(max_examples=6, deadline=None, derandomize=True, database=None)


def with_bodies(source, bodies):
    """Return a cell in which the named functions have new bodies under their docstrings."""
    lines = source.split("\n")
    is_python = any(f"def {name}(" in source for name in bodies)
    for node in reversed(ast.parse(source).body if is_python else []):
        if isinstance(node, ast.FunctionDef) and node.name in bodies:
            start = node.body[0].end_lineno if ast.get_docstring(node) else node.lineno
            lines[start : node.end_lineno] = [f"    {x}" for x in bodies[node.name].split("\n")]
    return "\n".join(lines)


def marks(bodies=(), handed_in=WORD_GUESS, graded=WORD_GUESS):
    with TemporaryDirectory() as folder:
        for lesson in handed_in:
            notebook = json.loads((RELEASED / lesson.file_name).read_bytes())
            for cell in notebook["cells"]:
                if cell["cell_type"] == "code":
                    cell["source"] = with_bodies("".join(cell["source"]), dict(bodies))
            Path(folder, lesson.file_name).write_text(json.dumps(notebook), encoding="utf-8")
        return mark_work(SavedWork(COURSE, sorted(Path(folder).iterdir())), graded)


def mark_of(name, bodies):
    lesson = COURSE.lesson_of(name)
    only = replace(lesson, exercises=(COURSE.exercises[name],))
    return marks(bodies, [lesson], [only]).by_exercise[name]


def failing(result):
    return {name for name, mark in result.by_exercise.items() if not mark.passed}


def test_the_worked_lessons_score_100():
    assert marks(handed_in=COURSE.lessons[:12], graded=None).total == 100


@few
@given(st.sets(st.sampled_from(sorted(SLIPS)), min_size=1, max_size=3))
def test_each_bug_costs_only_its_own_exercise(names):
    result = marks({name: SLIPS[name] for name in names})
    assert failing(result) == names
    assert all(mark.tests == mark.style == 1 for mark in result.by_exercise.values())


@few
@given(st.sampled_from(sorted(SLIPS)), st.sampled_from([None, ZERO, CRASH, "while True: pass"]))
def test_trying_never_scores_below_leaving_blank(name, body):
    blank = marks({name: BLANK})
    assert failing(blank) == {name}
    assert marks({name: body or SLIPS[name]}).total >= blank.total


@few
@given(st.sets(st.sampled_from([0, 1, 2, 4])), st.sampled_from([BLANK, ZERO, CRASH]))
def test_handing_in_more_never_scores_less(others, body):
    fourth = WORD_GUESS[3]
    bodies = {name: body for name in NAMES if COURSE.lesson_of(name) is not fourth}
    assert marks(bodies, [fourth, *(WORD_GUESS[n] for n in others)], [fourth]).total == 100


@pytest.mark.parametrize("body", [BLANK, ZERO, CRASH, 'print("to do")'])
def test_placeholders_earn_nothing(body):
    first = WORD_GUESS[:3]
    assert marks(dict.fromkeys(NAMES, body), first, first).total == 0


@pytest.mark.parametrize(
    "body", ["return mask", "from wordgames.guess import methods\nreturn methods.is_solved(mask)"]
)
def test_handing_back_an_argument_or_our_answer_is_no_attempt(body):
    mark = mark_of("is_solved", {"is_solved": body})
    assert (mark.passed, mark.tests, mark.style) == (False, 0, 0)


def test_our_helper_does_not_answer_the_exercise_that_it_is_built_on():
    bodies = {
        "letter_in_word": 'return "YES" in guess_message(letter, word)',
        "guess_message": BLANK,
    }
    assert not mark_of("letter_in_word", bodies).passed


def test_a_function_that_suits_its_own_faulty_helper_passes():
    body = "return strikes_left(strikes) <= 1"
    bodies = {"strikes_left": "return MAX_STRIKES + 1 - strikes", "is_lost": body}
    assert failing(marks(bodies, WORD_GUESS[:1], WORD_GUESS[:1])) == {"strikes_left"}


def test_the_assembled_games_weigh_most():
    assert marks(dict.fromkeys(["play_round", "play_game", "play_match"], BLANK)).total < 70
    for lessons, game in [(WORD_GUESS, "play_round"), (COURSE.lessons[5:9], "play_search")]:
        exercises = [exercise for lesson in lessons for exercise in lesson.exercises]
        assert max(exercises, key=lambda exercise: exercise.weight).name == game


GIVEN = "assert not is_lost(0)\nassert is_lost(7)\n"


@pytest.mark.parametrize(
    ("test", "share"),
    [
        ("\n".join(f"assert is_lost({n}) == is_lost({n})" for n in (5, 6, 7)), 0),
        ("\n".join(f"assert not is_lost({n})" for n in (0, 1, 2)), 0),
        (GIVEN + "assert is_lost(6)\nassert not is_lost(5)", 1),
    ],
)
def test_tests_earn_marks_by_the_bugs_that_they_catch(test, share):
    assert mark_of("is_lost", {"test_is_lost": test}).tests == share


@pytest.mark.parametrize("name", ["is_lost", "strikes_left"])
@pytest.mark.parametrize("more", ["assert f(3) == f(3)", "assert f(3) == 99", "f(3)", "f()"])
def test_a_worthless_or_wrong_test_neither_earns_nor_costs(name, more):
    two = "assert f(0) == {}\nassert f(7) == {}\n".format(
        *map(COURSE.exercises[name].reference, (0, 7))
    )
    before, after = (
        mark_of(name, {f"test_{name}": test.replace("f(", f"{name}(")})
        for test in (two, two + more)
    )
    assert 0 < before.tests == after.tests < 1


def test_a_test_that_finds_a_bug_does_not_lower_the_mark():
    test = 'assert letter_in_word("b", "a" * 99 + "b")'
    bodies = {"letter_in_word": "return letter in word[:90]", "test_letter_in_word": test}
    assert mark_of("letter_in_word", bodies).passed


def test_a_style_rule_costs_only_from_the_lesson_that_tells_it():
    assert mark_of("is_lost", {"is_lost": "tmp = strikes >= 6\nreturn tmp"}).style_notes == []
    mark = mark_of("make_mask", {"make_mask": 'tmp = "_" * len(word) * 3\nreturn tmp'})
    assert (mark.style, len(mark.style_notes)) == (0.75, 1)
    assert "`tmp`" in mark.style_notes[0]


def test_the_course_tells_every_style_rule_once():
    told = [rule for each in COURSE.lessons if not each.project for rule in each.style_rules]
    assert sorted(told) == sorted(RULES)


def test_a_failure_of_ours_costs_nothing(monkeypatch):
    def broken(source, **_):
        if "is_lost" in source:
            raise RuntimeError("our bug")
        return []

    monkeypatch.setattr("wordgames.coach.marking.marks.review_source", broken)
    result = marks(graded=WORD_GUESS[:1])
    assert (result.not_marked, result.total) == (["is_lost"], 100)


def test_with_no_planted_bug_the_test_points_go_with_passing(tmp_path):
    def double(number):
        return number * 2

    course = Course("", (Lesson(1, "01_sums", "Sums", 5, (Exercise(double, [(1,), (4,)]),)),))
    (tmp_path / "work.py").write_text("def double(x):\n    return x + x\n", encoding="utf-8")
    assert mark_work(SavedWork(course, [tmp_path / "work.py"])).total == 100

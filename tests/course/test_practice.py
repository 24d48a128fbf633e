"""Our practice questions and drills."""

from pathlib import Path

import pytest

from tests.coach.student import run_cell, save_notebook
from tests.lessons.reading import cells, worked_path
from wordgames import check, hand_in, practice
from wordgames.coach.practice.ordering import Ordering
from wordgames.coach.practice.questions import read_questions
from wordgames.course import COURSE
from wordgames.course import lesson_04_round_and_match as lesson_4

RELEASED = Path(__file__).parents[1] / "released" / "notebooks"
QUESTIONS = read_questions(COURSE.our_practice)
ORDERINGS = [name for name, each in QUESTIONS.items() if isinstance(each, Ordering)]


def letters_of(row):
    return [line[0] for line in row.text.split("\n")]


@pytest.mark.parametrize("name", [name for name in QUESTIONS if name not in ORDERINGS])
def test_one_choice_is_right_and_each_other_gets_a_line_of_its_own(name):
    letters = [row.label for row in practice(name).rows if len(row.label) == 1]
    verdicts = [practice(name, answer=letter) for letter in letters]
    reasons = {row.text for each in verdicts for row in each.rows if row.label == "But"}
    assert [each.tone for each in verdicts].count("good") == 1
    assert len(reasons) == len(letters) - 1 >= 2


@pytest.mark.parametrize("name", ORDERINGS)
def test_no_decoy_can_stand_in_for_a_line_and_no_line_can_be_left_out(name):
    right = letters_of(practice(name, answer="?").rows[0])
    decoys = sorted(set(letters_of(practice(name).rows[0])) - set(right))
    assert practice(name, answer=" ".join(right)).tone == "good"
    assert 1 <= len(decoys) <= 2
    for at in range(len(right)):
        for stand_in in ["", *decoys]:
            order = " ".join([*right[:at], stand_in, *right[at + 1 :]])
            assert practice(name, answer=order).tone == "bad", order


def test_rolling_once_before_the_loop_is_not_right_by_luck():
    question = QUESTIONS["roll_a_six"]
    lines = question.code.splitlines()
    lines[2:4] = [lines[3].removeprefix("    "), lines[2]]
    listing = practice("roll_a_six").rows[0].text.split("\n")
    letter_for = {line[len("a | ") :]: line[0] for line in listing}
    assert practice("roll_a_six", answer=" ".join(map(letter_for.get, lines))).tone == "bad"


def worked_cells(number):
    """Return the lesson's cells that define functions or constants, without their checks."""
    code = cells(worked_path(COURSE.lessons[number - 1]), "code")
    wanted = [c.source for c in code if c.metadata or c.source.startswith(("mine =", "def ask"))]
    return [source.partition("\n\n\ncheck(")[0] for source in wanted]


def with_a_slip(number, name, old, new):
    variables = {other: each.reference for other, each in COURSE.exercises.items()}
    run_cell("import random\nDIRECTIONS = {'h': (0, 1), 'v': (1, 0), 'd': (1, 1)}", variables)
    for right in worked_cells(number):
        source = right.replace(old, new) if f"def {name}(" in right else right
        assert (source != right) == (f"def {name}(" in right)
        lines = [line for line in source.split("\n") if "mine" not in line]
        run_cell("\n".join(lines), variables)
    return variables


@pytest.mark.parametrize(
    ("number", "name", "old", "new", "advice"),
    [
        (4, "show_opening", "make_mask(word)", "word", "make_mask"),
        (4, "show_opening", "    print()\n", "", "blank"),
        (4, "play_turn", "mask = update", "update", "Store what update_mask"),
        (4, "play_turn", "+= letter", "= letter", "with +="),
        (4, "show_outcome", "len(bad_guesses)", "bad_guesses", "Use len"),
        (4, "show_outcome", "elif", "if", "if, elif and else"),
        (4, "play_round", "mask, bad_guesses = play", "play", "Store both"),
        (7, "hide_word", "    return False", "        return False", "only after the loop"),
        (7, "hide_word", "len(grid[0])", "len(grid)", "counts columns"),
        (7, "hide_word", "            return True\n", "", "Return True"),
        (8, "show_board", "list(remaining.values())", "remaining", "remaining.values()"),
        (8, "ask_for_claim", 'int(input("Enter x: "))', 'input("Enter x: ")', "into a number"),
        (8, "judge_claim", "word in remaining and ", "", "in remaining"),
        (8, "play_search", "del remaining[word]", "pass", "with del"),
    ],
)
def test_a_usual_slip_in_a_stage_gets_true_advice(number, name, old, new, advice):
    report = check(with_a_slip(number, name, old, new)[name])
    assert report.status == "failed"
    assert advice in report.diagnosis.next_step


def test_a_faulty_stage_is_named_by_the_check_of_the_whole():
    report = check(with_a_slip(4, "show_outcome", "WIN!!!!", "WIN!")["play_round"])
    assert "check(show_outcome)" in str(report)


def test_drills_earn_nothing_and_cost_nothing(tmp_path):
    def mark(folder, *sources):
        (tmp_path / folder).mkdir()
        start = "from wordgames import my_functions"
        save_notebook(tmp_path / folder / lesson_4.LESSON.file_name, start, *sources)
        return hand_in(tmp_path / folder).mark

    staged = worked_cells(4)
    drills = tuple(f"def {each.name}(" for each in lesson_4.DRILLS)
    without_round = [source for source in staged if "def play_round(" not in source]
    without_stages = [source for source in without_round if not source.startswith(drills)]
    assert mark("stages", *without_round) == mark("none", *without_stages) > 0

    released = RELEASED / lesson_4.LESSON.file_name
    in_one_piece = [c.source for c in cells(released, "code") if "def play_round(" in c.source]
    assert mark("staged", *staged) == mark("whole", *without_stages, *in_one_piece)

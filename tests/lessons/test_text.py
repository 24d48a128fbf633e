"""What can be told from the notebooks without running them."""

import ast
import difflib
import json
import re
import textwrap
from itertools import takewhile

import pytest

import wordgames
from tests.lessons.reading import (
    STUDENT,
    WORKED,
    calls,
    cells,
    each_lesson,
    nodes,
    read,
    student_path,
    worked_path,
)
from tests.lessons.timing import estimated_minutes
from wordgames.classroom.authoring.notebooks import (
    EXERCISE_TAG,
    METADATA,
    WORKED_TAG,
    is_comment,
    notebook_bytes,
    read_cells,
    student_cells,
)
from wordgames.classroom.authoring.running import WIDGET_VIEW
from wordgames.coach.live.run_once import switched_off
from wordgames.coach.practice.questions import read_questions
from wordgames.course import COURSE

MOST_STARTER_ASSERTS = 2
MOST_PROSE_CELLS_IN_A_ROW = 3
NEAR_MISS = 0.8
FIRST_RECALL = 3
MINUTES_OUT = 5
MACHINE_PATH = re.compile(r"/(home|Users|root|tmp|var|usr|opt)/|[A-Z]:\\\\|site-packages")
ADDRESS_OR_TIMING = re.compile(r" at 0x[0-9a-f]+|\d\.\d+ ?(s|ms|seconds)\b")


def test_both_folders_hold_the_lessons_of_the_course_and_no_others():
    stems = [lesson.stem for lesson in COURSE.lessons]
    assert sorted(path.stem for path in WORKED.glob("*.ipynb")) == stems
    assert sorted(path.stem for path in STUDENT.glob("*.ipynb")) == stems


@each_lesson
def test_student_notebook_is_up_to_date(lesson):
    worked = read_cells(worked_path(lesson).read_bytes(), lesson.file_name)
    derived = json.loads(notebook_bytes(student_cells(worked)))
    stored = json.loads(student_path(lesson).read_bytes())
    assert stored == derived, "Run: wordgames course renew --no-run"


@each_lesson
def test_lesson_holds_exactly_its_exercises_in_order(lesson):
    names = [exercise.name for exercise in lesson.exercises]
    path = worked_path(lesson)
    checks = [ast.unparse(call) for call in calls(path, "check")]
    drills = [f"check({drill.name})" for drill in lesson.drills]
    assert [each for each in checks if each in drills] == drills
    marked = [each for each in checks if each not in drills]
    project = [f"check({lesson.project.file_name!r})"] if lesson.project else []
    assert marked == [f"check({name}, test_{name})" for name in names] + project
    defined = [function.name for function in nodes(path, ast.FunctionDef)]
    assert [name for name in defined if name in COURSE.exercises] == names


@each_lesson
def test_no_demonstration_looks_like_a_misspelt_exercise(lesson):
    names = [exercise.name for exercise in lesson.exercises]
    for function in nodes(worked_path(lesson), ast.FunctionDef):
        if function.name not in names and not function.name.startswith("test_"):
            assert not difflib.get_close_matches(function.name, names, cutoff=NEAR_MISS)


@each_lesson
def test_lesson_uses_only_public_names(lesson):
    path = worked_path(lesson)
    for node in nodes(path, ast.Import):
        assert not any(alias.name.startswith("wordgames") for alias in node.names)
    for node in nodes(path, ast.ImportFrom):
        if node.module.startswith("wordgames"):
            assert node.module == "wordgames"
            assert {alias.name for alias in node.names} <= set(wordgames.__all__)
    assert not [node.attr for node in nodes(path, ast.Attribute) if node.attr.startswith("_")]


@each_lesson
def test_lesson_borrows_only_from_earlier_lessons(lesson):
    earlier = {e.name for other in COURSE.lessons[: lesson.number - 1] for e in other.exercises}
    attributes = nodes(worked_path(lesson), ast.Attribute)
    assert {node.attr for node in attributes if ast.unparse(node.value) == "mine"} <= earlier


@each_lesson
def test_starter_tests_leave_room_for_the_students_own(lesson):
    functions = {node.name: node for node in nodes(student_path(lesson), ast.FunctionDef)}
    for exercise in lesson.exercises:
        body = functions[f"test_{exercise.name}"].body
        assert 1 <= sum(isinstance(line, ast.Assert) for line in body) <= MOST_STARTER_ASSERTS


@each_lesson
def test_hints_and_solutions_wait_to_be_asked_for(lesson):
    path = student_path(lesson)
    assert calls(path, "hint") == calls(path, "solution") == []
    sources = [cell.source for cell in cells(path, "code")]
    for exercise in (*lesson.exercises, *lesson.drills):
        assert f"# hint({exercise.name})" in sources


@each_lesson
def test_exercise_without_a_check_shows_its_true_answer_below(lesson):
    worked = read(worked_path(lesson)).cells
    for position, cell in enumerate(worked):
        if EXERCISE_TAG in cell.metadata.get("tags", []) and "check(" not in cell.source:
            body = cell.source.rpartition('"""\n')[2].split("\n")
            code = "\n".join(line for line in body if not is_comment(line))
            assert textwrap.dedent(code) in worked[position + 1].source


@each_lesson
def test_lesson_gives_its_title_time_and_objectives_and_links_onwards(lesson):
    texts = [cell.source for cell in cells(worked_path(lesson), "markdown")]
    assert texts[0].split("\n")[0].endswith(lesson.title)
    assert any(f"**{lesson.minutes} minutes**" in text and "able to" in text for text in texts)
    for following in COURSE.lessons[lesson.number :][:1]:
        assert f"]({following.stem}.ipynb)" in texts[-1]


@pytest.mark.parametrize(
    "lesson", [each for each in COURSE.lessons if not each.project], ids=lambda each: each.stem
)
def test_there_is_something_to_run_or_fix_every_few_cells(lesson):
    only_reading = 0
    for cell in read(worked_path(lesson)).cells:
        is_activity = cell.cell_type == "code" or "**Fix it.**" in cell.source
        only_reading = 0 if is_activity else only_reading + 1
        assert only_reading <= MOST_PROSE_CELLS_IN_A_ROW, cell.source


@each_lesson
def test_every_prediction_has_an_answer(lesson):
    texts = [cell.source for cell in read(worked_path(lesson)).cells]
    for position, text in enumerate(texts):
        if "**Predict.**" in text and not texts[position + 1].startswith("practice("):
            assert texts[position + 2].startswith("<details>"), text


def test_each_practice_question_is_asked_once_and_is_handed_out_unanswered():
    asked = [call for lesson in COURSE.lessons for call in calls(student_path(lesson), "practice")]
    names = [call.args[0].value for call in asked]
    assert sorted(names) == sorted(read_questions(COURSE.our_practice))
    assert {call.keywords[0].value.value for call in asked} == {""}


@each_lesson
def test_each_lesson_from_the_third_opens_with_one_recall(lesson):
    texts = [cell.source for cell in cells(worked_path(lesson), "markdown")]
    opening = list(takewhile(lambda text: not text.startswith("## "), texts))
    wanted = 1 if lesson.number >= FIRST_RECALL and lesson.exercises else 0
    assert sum(text.startswith("**Recall.**") for text in opening) == wanted


@each_lesson
def test_the_stated_time_is_the_estimated_one(lesson):
    if lesson.exercises:
        assert abs(lesson.minutes - estimated_minutes(lesson)) <= MINUTES_OUT


@each_lesson
def test_stored_outputs_are_complete_and_the_same_on_every_machine(lesson):
    notebook = read(worked_path(lesson))
    assert notebook.metadata == METADATA
    for cell in cells(worked_path(lesson), "code"):
        # nbval compares nothing for a cell that was never run, or that is marked to be let off.
        assert cell.execution_count is not None, "Run: wordgames course renew"
        assert cell.metadata in ({}, {"tags": [EXERCISE_TAG]}, {"tags": [WORKED_TAG]})
        assert "NBVAL" not in cell.source
        stored = json.dumps(cell.outputs)
        assert WIDGET_VIEW not in stored
        assert not MACHINE_PATH.search(stored)
        assert not ADDRESS_OR_TIMING.search(stored)


STYLE_WORDS = {
    "docstring": "docstring",
    "names": "a name says",
    "magic number": "magic number",
    "function length": "under 30 lines",
    "unused code": "unused code",
    "hard-coding": "hard-coding",
    "pasted code": "paste code",
    "comments": "a comment",
    "clarity": "names its error",
    "header": "header",
    "file length": "under 300 lines",
}


@each_lesson
def test_a_style_rule_is_told_before_it_can_cost_marks(lesson):
    for rule in lesson.style_rules:
        # The rules for a whole file first apply to a program, and the others to any exercise.
        first_use = "write_program(" if rule in ("header", "file length") else "check("
        first_use = "check(" if lesson.project else first_use
        texts = [cell.source for cell in read(worked_path(lesson)).cells]
        before = texts[: next(n for n, text in enumerate(texts) if first_use in text)]
        assert any(STYLE_WORDS[rule] in text.partition("**Style:**")[2] for text in before), rule


@each_lesson
def test_a_line_that_waits_or_writes_a_new_file_runs_once(lesson):
    starts = r"# (%run|play_(round|game|match|search)\(|ask_for|hand_in|fresh_copy|restore)"
    for cell in cells(student_path(lesson), "code"):
        for line in cell.source.split("\n"):
            if re.match(starts, line):
                assert switched_off(line.removeprefix("# ")) == line

"""What must hold for every declaration, so that a new exercise is tested by adding it."""

import pytest

from tests.coach.student import answer
from wordgames import check
from wordgames.coach.live.hints import worked_answer
from wordgames.coach.running.cases import Attempt, expected_trials
from wordgames.course import COURSE

every_exercise = pytest.mark.parametrize(
    "exercise", COURSE.exercises.values(), ids=COURSE.exercises
)

drills_too = pytest.mark.parametrize("exercise", COURSE.taught.values(), ids=COURSE.taught)


@drills_too
def test_the_reference_copes_with_every_case_and_uses_all_the_typing(exercise):
    for trial in expected_trials(exercise):
        assert trial.outcome.finished
        assert len(trial.outcome.asked) == len(trial.case.typing)


@drills_too
def test_the_cases_expose_every_known_wrong_function(exercise):
    for mistake in exercise.mistakes:
        for wrong in mistake.wrong:
            assert Attempt(exercise, wrong).failures, mistake.what


@drills_too
def test_the_shown_solution_passes_when_typed_in(exercise):
    assert check(answer(exercise.name, worked_answer(COURSE, exercise))).status == "passed"


@every_exercise
def test_our_own_function_is_not_the_students_work(exercise):
    report = check(exercise.reference)
    assert (report.status, report.cause) == ("failed", "handing in the course's own function")


@every_exercise
@pytest.mark.parametrize("junk", ["None", "[]", "[[1], 2]", "('', 1, 2)", "{1: 2}", "'?'", "1 / 0"])
def test_any_junk_gets_a_report_and_no_traceback(exercise, junk):
    function = answer(exercise.name, f"def {exercise.name}(*arguments):\n    return {junk}")
    assert check(function).status == "failed"


def test_each_of_the_eleven_lessons_has_three_to_five_exercises_with_hints():
    assert all(3 <= len(lesson.exercises) <= 5 for lesson in COURSE.lessons[:11])
    assert all(len(exercise.hints) >= 2 for exercise in COURSE.exercises.values())

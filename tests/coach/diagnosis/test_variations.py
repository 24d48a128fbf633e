"""The further calls on which a repair is tried."""

from wordgames import Exercise
from wordgames.coach.diagnosis.drafting.variations import variations


def calls_like(reference, cases):
    return [trial.case.arguments for trial in variations(Exercise(reference, cases))]


def test_they_are_new_calls():
    cases = [([3, 1, 2],), ([5, 5, 0, 7],)]
    calls = calls_like(lambda numbers: numbers[0], cases)
    assert calls
    assert not any(call in cases for call in calls)


def test_they_keep_what_every_case_takes_for_granted():
    cases = [(2, [1, 2, 3]), (5, [5]), (9, [0, 4, 7, 9])]
    calls = calls_like(lambda wanted, numbers: numbers.count(wanted), cases)
    assert calls
    assert all(wanted in numbers and numbers == sorted(numbers) for wanted, numbers in calls)


def test_they_decide_no_verdict():
    exercise = Exercise(lambda numbers: 2 * len(numbers), [([1, 2, 3],), ([4, 5],), ([],)])
    assert any(len(trial.case.arguments[0]) == 1 for trial in variations(exercise))
    assert exercise.check(lambda items: 2 * len(items) * (len(items) != 1)).status == "passed"

"""Exercises that are not ours, declared through the public names alone."""

import pytest

from tests.coach.student import run_cell
from wordgames import Exercise, Mistake, WordGamesError

LISTS = [([],), ([1],), ([2, 1],), ([3, 1, 2],), ([1, 1, 5],)]


def total(numbers):
    return sum(numbers)


def test_a_reference_and_some_calls_give_a_verdict_and_a_cause():
    cell = run_cell("""
        from wordgames import Exercise
        def model_answer(numbers):
            return sum(numbers)
        def add_up(numbers):
            result = 0
            for position in range(1, len(numbers)):
                result += numbers[position]
            return result
        exercise = Exercise(model_answer, [([],), ([4],), ([1, 2, 3],)])
    """)
    report = cell["exercise"].check(cell["add_up"])
    assert (report.status, report.cause) == ("failed", "off by one at the start")
    assert "add_up([4])" in str(report)
    assert "model_answer" not in str(report)
    assert cell["exercise"].check(cell["model_answer"]).status == "passed"


def test_the_reference_may_be_one_of_pythons_own_functions():
    exercise = Exercise(sorted, LISTS)
    assert exercise.check(lambda items: sorted(items)).status == "passed"  # noqa: PLW0108
    assert exercise.check(lambda items: items).status == "failed"


def test_changing_an_argument_fails_unless_it_is_allowed():
    def drain(numbers):
        return sum(numbers.pop() for _ in range(len(numbers)))

    assert Exercise(total, LISTS).check(drain).cause == "changing an argument"
    assert Exercise(total, LISTS, may_change_arguments=True).check(drain).status == "passed"


def test_a_reference_that_only_changes_an_argument_is_judged_by_that():
    def add(item, items):
        items.append(item)

    exercise = Exercise(add, [(1, []), (2, [1])])
    assert exercise.check(lambda item, items: items.extend([item])).status == "passed"
    assert exercise.check(lambda item, items: items.insert(0, item)).status == "failed"
    assert exercise.check(lambda item, items: None or 0).status == "failed"


def test_a_reference_that_only_prints_is_judged_by_that():
    def greet():
        print("Hello")

    exercise = Exercise(greet, [()])
    assert exercise.check(lambda: print("Hel" + "lo")).status == "passed"
    assert exercise.check(lambda: print("Bye")).status == "failed"


def test_an_error_that_the_reference_raises_is_expected():
    def first(items):
        if not items:
            raise ValueError("empty")
        return items[0]

    report = Exercise(first, LISTS).check(lambda items: items[0] if items else 0)
    assert "raise ValueError" in str(report)


def test_a_known_mistake_is_named_and_planted():
    def mine(numbers):
        return sum(numbers)

    def test_mine():
        assert mine([1, 2]) == 3

    mistake = Mistake("counting", "It counts them.", "Add them.", [len])
    exercise = Exercise(total, LISTS, mistakes=[mistake])
    assert exercise.check(lambda numbers: sum(1 for _ in numbers)).cause == "counting"
    assert "caught 1 of 1 planted bug" in str(exercise.check(mine, test_mine))


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("reference", "total"),
        ("reference", lambda numbers: numbers[0]),
        ("reference", lambda numbers: None),
        ("edge_cases", []),
        ("edge_cases", "cat"),
        ("edge_cases", [[1, 2]]),
        ("edge_cases", [(1, 2)]),
        ("generate", [1]),
        ("generate", lambda: ([1],)),
        ("generate", lambda rng: [1]),
        ("hints", "Add them."),
        ("mistakes", [len]),
        ("may_change_arguments", "yes"),
        ("assessed", 1),
    ],
)
def test_a_bad_declaration_names_its_field(field, value):
    with pytest.raises(WordGamesError, match=field):
        Exercise(**{"reference": total, "edge_cases": LISTS, field: value}).check(total)


@pytest.mark.parametrize(
    ("field", "value"), [("cause", ""), ("what", None), ("wrong", len), ("wrong", []), ("when", 3)]
)
def test_a_bad_mistake_names_its_field(field, value):
    with pytest.raises(WordGamesError, match=field):
        Mistake(**{"cause": "a", "what": "b", "next_step": "c", "wrong": [len], field: value})

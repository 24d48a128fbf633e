"""Testing the tests: do they hold for a right answer, and do they catch planted bugs?"""

import builtins
import inspect
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from copy import deepcopy
from typing import Any

from wordgames.coach.checking.asserts import further_asserts, unchecked_lines
from wordgames.coach.checking.parametrize import calls_of, run_each
from wordgames.coach.declarations import Declaration, Mistake
from wordgames.coach.message import Row
from wordgames.coach.report import TestReview
from wordgames.coach.running.calling import Outcome, lab_conditions, run_guarded
from wordgames.coach.running.cases import CASE_STEPS, known_attempt
from wordgames.coach.running.failures import error_line, explained_rows
from wordgames.coach.running.functions import Function, family, is_not_started, outside_values
from wordgames.coach.running.values import show, show_call
from wordgames.errors import WordGamesError


def review_tests(
    exercise: Declaration, function: Function, tests: Sequence[Function]
) -> TestReview:
    """Run the tests against the reference, then against each planted bug."""
    review = TestReview()
    for test in tests:
        if complaint := _unusable(test):
            review.complaints.append(Row("Not run", complaint))
        elif _add_test(exercise, function, test, review).stuck:
            break  # One wait is enough.
    bugs = [mistake for mistake in exercise.mistakes if mistake.wrong and mistake.planted]
    missed = [
        bug
        for bug in bugs
        if all(run_test(test, function, bug.wrong[0]).finished for test in review.sound)
    ]
    review.planted, review.caught = len(bugs), len(bugs) - len(missed)
    if missed:
        review.nudge = _nudge(exercise, missed[0])
    return review


def run_test(test: Function, function: Function, stand_in: Function | None = None) -> Outcome:
    """Run one test. With stand_in, the test calls that in the place of the student's function."""
    with lab_conditions(), _replaced(function, stand_in or function, test):
        return run_guarded(run_each, test, calls_of(test), steps=CASE_STEPS * 2)


def _unusable(test: object) -> str:
    if not callable(test):
        return "Give check the name of each test with no () after it."
    name = getattr(test, "__name__", "A test")
    if is_not_started(test):
        return f"{name} is empty. Add an assert to it."
    try:
        for values in calls_of(test):
            inspect.signature(test).bind(**values)
    except (TypeError, ValueError):
        return (
            f"{name} has parameters that check has no values for. Take them out, or give one "
            "value for each in every row of @pytest.mark.parametrize."
        )
    return ""


def _try_on_reference(
    exercise: Declaration, function: Function, test: Function, unchecked: list[int]
) -> tuple[Outcome, list[str], list[str]]:
    """Return a test's outcome, the calls that it checks, and what each of its calls gave."""
    calls: list[str] = []
    facts: list[str] = []

    def recorded(*arguments: Any, **named: Any) -> Any:
        # The student's parameters may have other names than ours, so go by their order.
        arguments = inspect.signature(function).bind(*arguments, **named).args
        before = deepcopy(arguments)
        with _recording_input() as typed:
            result = exercise.reference(*arguments)
        call = show_call(exercise.name, before)
        if sys._getframe(1).f_lineno not in unchecked:
            calls.append(f"{exercise.name}{before!r}{typed or ''}" if _plain(before) else call)
        facts.append(f"{call} gives {show(exercise.result_of(arguments, result))}")
        return result

    return run_test(test, function, recorded), calls, facts


def _add_test(
    exercise: Declaration, function: Function, test: Function, review: TestReview
) -> Outcome:
    """Try one test on the reference, and enter it in the review as sound or not."""
    name = getattr(test, "__name__", "A test")
    subject = exercise.name if exercise.name in outside_values(test) else _name_of(function)
    unchecked = [] if exercise.in_place else unchecked_lines(test, subject)
    outcome, calls, facts = _try_on_reference(exercise, function, test, unchecked)
    if not outcome.finished:
        review.wrong += (name,)
        review.complaints += _wrong_test_rows(name, outcome, [] if exercise.dialog else facts)
    elif not facts:
        review.complaints.append(Row("Not counted", f"{name} never calls {subject}."))
    elif all(run_test(test, function, junk).finished for junk in _JUNK):
        review.complaints.append(Row("Not counted", f"{name} asserts nothing about the result."))
    else:
        review.sound.append(test)
        review.calls |= {*calls, *further_asserts(test, subject)}
        for line in unchecked[:1]:
            review.complaints.append(Row("Not counted", f"Line {line} has no assert in front."))
    return outcome


# No test that looks at the result can pass with all of these.
_JUNK: tuple[Function, ...] = (lambda *_, **__: None, lambda *_, **__: object())


def _name_of(function: Function) -> str:
    return getattr(function, "__name__", "your function")


def _plain(arguments: tuple[object, ...]) -> bool:
    return not any(map(callable, arguments))


@contextmanager
def _recording_input() -> Iterator[list[str]]:
    """Note what is typed, since two rehearsals of one call can be two different tests."""
    typed: list[str] = []
    real = input

    def recording(prompt: object = "") -> str:
        typed.append(real(prompt))
        return typed[-1]

    builtins.input = recording
    try:
        yield typed
    finally:
        builtins.input = real


def _wrong_test_rows(name: str, outcome: Outcome, facts: list[str]) -> list[Row]:
    if not isinstance(outcome.error, AssertionError):
        return [Row("Wrong test", f"{name} cannot run to its end."), *explained_rows(outcome)]
    rows = [Row("Wrong test", f"{name} fails even for a right answer. Correct the test.")]
    rows.append(Row("Where", error_line(outcome.error), "code"))
    return rows + [Row("In fact", fact, "code") for fact in facts[-1:]]


def _nudge(exercise: Declaration, bug: Mistake) -> str:
    """Point at a call that exposes the bug, and at the part of it that a test must look at."""
    attempt = known_attempt(exercise, bug.wrong[0])
    if not attempt.failures:
        raise WordGamesError(
            f'In the exercise {exercise.name}, mistakes has "{bug.kind.name}", whose wrong '
            "function passes every case. Add a call that it gets wrong to edge_cases."
        )
    got = attempt.telling_failures[0]
    call = show_call(exercise.name, got.case.arguments)
    parameters = exercise.parameters
    if exercise.dialog:
        question = f"Rehearse {call}, typing {show(list(got.case.typing))}, and test the .output."
    elif exercise.in_place or got.changed is not None:
        changed = parameters[exercise.result_position or got.changed or 0]
        question = f"What should {changed} hold after a call like {call}?"
    else:
        question = f"What should a call like {call} give?"
    return f"One bug was {bug.kind.name}. {bug.what} {question}"


@contextmanager
def _replaced(function: Function, stand_in: Function, test: Function) -> Iterator[None]:
    """Point every name that the test and its helpers have for function at stand_in."""
    # The real globals are changed, not a copy, or the test's helpers would miss the swap.
    members = [member for member in family(test) if hasattr(member, "__code__")]
    namespaces = [getattr(each, "__globals__", {}) for each in [function, *members]]
    with ExitStack() as undo:
        for namespace in {id(each): each for each in namespaces}.values():
            for name in [name for name, value in namespace.items() if value is function]:
                namespace[name] = stand_in
                undo.callback(namespace.__setitem__, name, function)
        for cell in [cell for member in members for cell in member.__closure__ or ()]:
            with suppress(ValueError):  # The cell's variable may have no value yet.
                if cell.cell_contents is function:
                    cell.cell_contents = stand_in
                    undo.callback(setattr, cell, "cell_contents", function)
        yield

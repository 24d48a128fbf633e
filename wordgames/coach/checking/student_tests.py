"""Testing the tests: do they hold for a right answer, and do they catch planted bugs?"""

import builtins
import inspect
import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from math import inf
from traceback import walk_stack, walk_tb
from typing import Any

from wordgames.coach.checking.asserts import further_asserts
from wordgames.coach.checking.parametrize import calls_of, run_each
from wordgames.coach.declarations import Arguments, Declaration, Mistake
from wordgames.coach.message import Row
from wordgames.coach.report import TestReview
from wordgames.coach.running.calling import Outcome, lab_conditions, run_guarded
from wordgames.coach.running.cases import CASE_STEPS, known_attempt
from wordgames.coach.running.failures import error_line, explained_rows
from wordgames.coach.running.functions import (
    Function,
    family,
    is_not_started,
    is_student_frame,
    outside_values,
)
from wordgames.coach.running.values import show, show_call
from wordgames.errors import WordGamesError

# Each call costs one more run of its test. Once so many have proved real, we trust the rest.
CALLS_TO_PROVE = 10
_NONSENSE = object()
# A test that looks at a result must fail with one of these: the first is false, the other true.
_JUNK: tuple[Function, ...] = (lambda *_: None, lambda *_: _NONSENSE)

Setter = Callable[[Function], None]


@dataclass
class _Call:
    """One call that a test made, and how it went with a right answer."""

    arguments: Arguments
    line: int
    typed: Sequence[str] = ()
    finished: bool = False
    gave_false: bool = False


class _Test:
    """One test of a student's, and how it went with a right answer."""

    def __init__(self, exercise: Declaration, function: Function, test: Function) -> None:
        self.exercise, self.function, self.test = exercise, function, test
        self.signature = inspect.signature(function)
        self.places = _places_of(function, test)
        self.calls: list[_Call] = []
        self.outcome, self.reach = self._run(self._recorded)

    def notices(self, wrong: Function) -> bool:
        """Return True if the test fails sooner with this function than with a right one.

        So a wrong assert at the end of a test does not cost the good ones before it.
        """
        return self._run(wrong)[1] < self.reach

    def checks(self, call: _Call) -> bool:
        """Return True if the test would notice a wrong answer to this one call."""
        likeliest_first = _JUNK[::-1] if call.gave_false else _JUNK
        if any(self.notices(self._wrong_for(call, junk)) for junk in likeliest_first):
            return True
        # The test may be about something other than the result, such as an argument left alone.
        bugs = (self._wrong_for(call, bug.wrong[0]) for bug in self.exercise.planted_bugs)
        runs = map(self._run, bugs)
        return any(at < self.reach and isinstance(run.error, AssertionError) for run, at in runs)

    def last_fact(self) -> list[str]:
        """Say what a right answer gives for the last call that the test made, if it made any."""
        for call in reversed(self.calls):
            if call.finished:
                arguments = deepcopy(call.arguments)
                result = run_guarded(self.exercise.reference, *arguments).value
                shown = show(self.exercise.result_of(arguments, result))
                return [f"{show_call(self.exercise.name, call.arguments)} gives {shown}"]
        return []

    def _run(self, stand_in: Function) -> tuple[Outcome, tuple[float, int]]:
        """Return the outcome, and how far the test got: the calls that it made, and its line."""
        count = 0

        def counted(*arguments: Any, **named: Any) -> Any:
            nonlocal count
            count += 1
            # The student's parameters may have other names than ours, so go by their order.
            return stand_in(
                *(self.signature.bind(*arguments, **named).args if named else arguments)
            )

        random.seed(0)  # Each run must make the same calls.
        with _replaced(self.places, self.function, counted):
            outcome = _run_rows(self.test)
        if outcome.finished:
            return outcome, (inf, 0)
        frames = walk_tb(outcome.error.__traceback__) if outcome.error else ()
        return outcome, (count, next((line for at, line in frames if is_student_frame(at)), 0))

    def _recorded(self, *arguments: Any) -> Any:
        lines = (line for frame, line in walk_stack(None) if is_student_frame(frame))
        self.calls.append(call := _Call(deepcopy(arguments), next(lines, 0)))
        with _recording_input() as call.typed:
            result = self.exercise.reference(*arguments)
        call.finished, call.gave_false = True, result is False
        return result

    def _wrong_for(self, call: _Call, wrong: Function) -> Function:
        """Return a function that is right for every call but this one."""
        spoilt = self.text(call.arguments)

        def stand_in(*arguments: Any) -> Any:
            return (wrong if self.text(arguments) == spoilt else self.exercise.reference)(
                *arguments
            )

        return stand_in

    def text(self, arguments: Arguments) -> str:
        """Return what tells one call from another. A callback's repr differs from run to run."""
        if any(map(callable, arguments)):
            return show_call(self.exercise.name, arguments)
        return f"{self.exercise.name}{arguments!r}"


@lab_conditions()
def review_tests(
    exercise: Declaration, function: Function, tests: Sequence[Function]
) -> TestReview:
    """Run the tests against the reference, then against each planted bug."""
    review = TestReview()
    counted = []
    for test in tests:
        if complaint := _unusable(test):
            review.complaints.append(Row("Not run", complaint))
            continue
        tried = _Test(exercise, function, test)
        if _add_test(tried, review):
            counted.append(tried)
        if tried.outcome.stuck:
            break  # One wait is enough.
    bugs = exercise.planted_bugs
    missed = [bug for bug in bugs if not any(test.notices(bug.wrong[0]) for test in counted)]
    review.planted, review.caught = len(bugs), len(bugs) - len(missed)
    if missed and review.sound:
        review.nudge = _nudge(exercise, missed[0])
    return review


def run_test(test: Function) -> Outcome:
    """Run one test, once for each row of its parameters."""
    with lab_conditions():
        return _run_rows(test)


def _run_rows(test: Function) -> Outcome:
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


def _add_test(tried: _Test, review: TestReview) -> bool:
    """Enter one test in the review. Return True if any part of it counts."""
    exercise, test = tried.exercise, tried.test
    name = getattr(test, "__name__", "A test")
    subject = exercise.name if exercise.name in outside_values(test) else _name_of(tried.function)
    checked, unchecked = ([], []) if tried.outcome.stuck else _sort_calls(tried)
    review.calls |= {f"{tried.text(call.arguments)}{call.typed or ''}" for call in checked}
    if not tried.outcome.finished:
        review.wrong += (name,)
        facts = [] if exercise.dialog else tried.last_fact()
        review.complaints += _wrong_test_rows(name, tried.outcome, facts)
    elif not tried.calls:
        review.complaints.append(Row("Not counted", f"{name} never calls {subject}."))
    elif not checked:
        review.complaints.append(Row("Not counted", f"{name} asserts nothing about the result."))
    else:
        review.sound.append(test)
        review.calls |= further_asserts(test, subject)
        # A call that changes its argument may only be setting the scene for the next one.
        for call in [] if exercise.in_place else unchecked[:1]:
            why = f"Line {call.line} has no assert that would fail if {subject} were wrong."
            review.complaints.append(Row("Not counted", why))
    return bool(checked)


def _sort_calls(tried: _Test) -> tuple[list[_Call], list[_Call]]:
    """Return the calls whose answers a test checks, and the others, as in `f(3) == f(3)`."""
    checked: list[_Call] = []
    unchecked: list[_Call] = []
    for call in tried.calls:
        if len(checked) >= CALLS_TO_PROVE or (
            len(unchecked) < CALLS_TO_PROVE and tried.checks(call)
        ):
            checked.append(call)
        else:
            unchecked.append(call)
    return checked, unchecked


def _name_of(function: Function) -> str:
    return getattr(function, "__name__", "your function")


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


def _places_of(function: Function, test: Function) -> list[Setter]:
    """Return a way to set each name that the test and its helpers have for function."""
    # The real globals are changed, not a copy, or the test's helpers would miss the swap.
    members = [member for member in family(test) if hasattr(member, "__code__")]
    namespaces = [getattr(each, "__globals__", {}) for each in [function, *members]]
    setters: list[Setter] = [
        partial(namespace.__setitem__, name)
        for namespace in {id(each): each for each in namespaces}.values()
        for name, value in namespace.items()
        if value is function
    ]
    for cell in [cell for member in members for cell in member.__closure__ or ()]:
        with suppress(ValueError):  # The cell's variable may have no value yet.
            if cell.cell_contents is function:
                setters.append(partial(setattr, cell, "cell_contents"))
    return setters


@contextmanager
def _replaced(places: list[Setter], function: Function, stand_in: Function) -> Iterator[None]:
    try:
        for put in places:
            put(stand_in)
        yield
    finally:
        for put in places:
            put(function)

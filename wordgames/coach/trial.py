"""Running a function on an exercise's cases, and noting how it behaves on each."""

import random
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from ipywidgets import Widget

from wordgames.coach.exercise import Arguments, Case, Exercise
from wordgames.coach.guard import Outcome, run_guarded
from wordgames.coach.source import Function
from wordgames.coach.values import freeze

# Work is counted in lines and not in seconds, so a busy computer gives the same report.
CASE_STEPS = 150_000
WRONG_ANSWER_STEPS = 1_000_000  # for all its cases together


@dataclass(frozen=True)
class Trial:
    """What one function did with one case."""

    case: Case
    outcome: Outcome
    result: Any  # what it returned, or for an in-place exercise what it made of its argument
    arguments_after: Arguments
    changed: int | None  # the position of an argument that it should have left alone
    answer: Hashable  # the result, the crash or the dialog, in a form that can be compared

    def agrees_with(self, other: "Trial") -> bool:
        """Return True if the two functions did just the same."""
        return self.answer == other.answer and self.changed == other.changed


@dataclass(frozen=True)
class Attempt:
    """A student's function, with its trials beside those of the reference."""

    exercise: Exercise
    function: Function
    trials: list[Trial]

    @cached_property
    def failures(self) -> list[tuple[Trial, Trial]]:
        """The (student's, expected) trials that differ, smallest first."""
        pairs = zip(self.trials, expected_trials(self.exercise), strict=False)
        return [(got, expected) for got, expected in pairs if not got.agrees_with(expected)]

    @property
    def is_complete(self) -> bool:
        """True if every case was tried."""
        return len(self.trials) == len(self.exercise.cases)

    @property
    def telling_failures(self) -> list[Trial]:
        """The student's failed trials, without those on empty arguments if there are others.

        Two spellings of one mistake often differ on an empty string or list, and nowhere else.
        """
        failed = [got for got, _ in self.failures]
        return [got for got in failed if not got.case.has_empty_argument] or failed


def run_case(exercise: Exercise, function: Function, case: Case, steps: int = CASE_STEPS) -> Trial:
    """Call function on a copy of the case's arguments."""
    arguments = deepcopy(case.arguments)

    def call() -> tuple[object, object]:
        returned = function(*arguments)
        result = arguments[0] if exercise.in_place else returned
        # A view may click a button, which runs more of the student's code: so it is guarded too.
        return returned, exercise.view(result, case.arguments) if exercise.view else result

    outcome = run_guarded(call, typing=case.typing, steps=steps)
    outcome.value, result = outcome.value if outcome.finished else (None, None)
    changed = _first_changed(exercise, case.arguments, arguments)
    return Trial(case, outcome, result, arguments, changed, _answer(exercise, outcome, result))


def _answer(exercise: Exercise, outcome: Outcome, result: object) -> Hashable:
    ending: object
    if not outcome.finished:
        ending = "stuck" if outcome.stuck else "error", type(outcome.error)
    elif exercise.dialog and exercise.reference.__annotations__["return"] is None:
        ending = None
    else:
        ending = freeze(result)
    if exercise.dialog:
        return ending, outcome.printed, tuple(outcome.asked)
    return ending, bool(outcome.asked)


def _first_changed(exercise: Exercise, before: Arguments, after: Arguments) -> int | None:
    for position in range(1 if exercise.in_place else 0, len(before)):
        if before[position] != after[position]:
            return position
    return None


@contextmanager
def lab_conditions() -> Iterator[None]:
    """Make `random` repeat itself, so that a verdict does too, and keep widgets off the page."""
    state, open_widget = random.getstate(), Widget.open
    random.seed(0)
    Widget.open = lambda widget: None  # Nobody will see them, and sending them is slow.
    try:
        yield
    finally:
        random.setstate(state)
        Widget.open = open_widget


def run_cases(exercise: Exercise, function: Function) -> list[Trial]:
    """Try every case. Stop at one that never ends, or at a failure after much work."""
    trials = []
    steps = 0
    with lab_conditions():
        for number, case in enumerate(exercise.cases):
            trials.append(trial := run_case(exercise, function, case))
            steps += trial.outcome.steps
            if trial.outcome.stuck or (
                steps > WRONG_ANSWER_STEPS
                and not trial.agrees_with(expected_trials(exercise)[number])
            ):
                break
    return trials


@cache
def known_trials(exercise: Exercise, function: Function) -> list[Trial]:
    """Return the trials of one of our own functions, right or wrong. They never change."""
    return run_cases(exercise, function)


def expected_trials(exercise: Exercise) -> list[Trial]:
    """Return what a right answer does with each case."""
    return known_trials(exercise, exercise.reference)


def passes_every_case(attempt: Attempt, changed: Function) -> bool:
    """Return True if a changed version of a failing attempt is right."""
    # What failed before is the likeliest to fail again, so it goes first.
    trials = [attempt.failures[0][1], *expected_trials(attempt.exercise)]
    return all(run_case(attempt.exercise, changed, t.case).agrees_with(t) for t in trials)

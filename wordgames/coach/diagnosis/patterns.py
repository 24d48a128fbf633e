"""What the failing calls have in common. It is true even when no cause can be named."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import combinations
from math import comb
from typing import Any

from wordgames.coach.diagnosis.bytecode import parameter_uses
from wordgames.coach.running.cases import Attempt, expected_trials

MAX_CHANCE = 0.25  # that the failing calls would share a feature by luck


def _has_repeats(items: Any) -> bool:
    return any(item in items[:position] for position, item in enumerate(items))


_OF_A_SEQUENCE: dict[str, Callable[[Any], bool]] = {
    "is empty": lambda items: not items,
    "has just one item": lambda items: len(items) == 1,
    "has a repeat in it": _has_repeats,
    "has more than one item": lambda items: len(items) > 1,
    "has an even length": lambda items: len(items) % 2 == 0,
    "has an odd length": lambda items: len(items) % 2 == 1,
}
_OF_TEXT: dict[str, Callable[[Any], bool]] = {
    "has a capital letter": lambda text: text != text.lower(),
    "has a space": lambda text: " " in text,
}
_OF_A_NUMBER: dict[str, Callable[[Any], bool]] = {
    "is 0": lambda number: number == 0,
    "is below 0": lambda number: number < 0,
    "is above 0": lambda number: number > 0,
}
_OF_A_PAIR: dict[str, Callable[[Any, Any], bool]] = {
    "{0} equals {1}": lambda one, other: one == other,
    "{0} is in {1}": lambda one, other: one in other,
    "{0} is not in {1}": lambda one, other: one not in other,
    "{1} is in {0}": lambda one, other: other in one,
    "{1} is not in {0}": lambda one, other: other not in one,
}
_BY_TYPE = ((str | list | tuple, _OF_A_SEQUENCE), (str, _OF_TEXT), (int | float, _OF_A_NUMBER))


def failure_pattern(attempt: Attempt) -> str:
    """Return a sentence that says which of the calls go wrong."""
    failed = {id(got) for got, _ in attempt.failures}
    wrong = [id(trial) in failed for trial in attempt.trials]
    if not attempt.is_complete:
        return ""
    if is_constant(attempt):
        return "It does the same for every call that was tried."
    if all(wrong):
        return f"It is wrong for all {len(wrong)} calls that were tried."
    count = f"It is right for {wrong.count(False)} of {len(wrong)} calls"
    fitting = [
        (sum(holds), words)
        for words, holds in _features(attempt)
        if comb(sum(holds), sum(wrong)) <= MAX_CHANCE * comb(len(wrong), sum(wrong))
        and all(has for has, is_wrong in zip(holds, wrong, strict=True) if is_wrong)
    ]
    if not fitting:
        return f"{count}."
    _, narrowest = min(fitting, key=lambda pair: pair[0])
    return f"{count}, and goes wrong only when {narrowest}."


def is_constant(attempt: Attempt) -> bool:
    """Return True if the function gives one answer, whatever it is asked."""
    first = attempt.trials[0]
    same = all(trial.answer == first.answer for trial in attempt.trials)
    return attempt.is_complete and first.outcome.finished and same and len(attempt.trials) > 1


def _features(attempt: Attempt) -> Iterator[tuple[str, list[bool]]]:
    """Yield things that can be said of a call, each with the calls of which it is true."""
    calls = [case.arguments for case in attempt.exercise.cases]
    names = [*parameter_uses(attempt.function)] or attempt.exercise.parameters
    columns = dict(zip(names, zip(*calls, strict=False), strict=False))
    for name, values in columns.items():
        for types, tests in _BY_TYPE:
            if all(isinstance(value, types) for value in values):
                yield from (
                    (f"{name} {words}", list(map(test, values))) for words, test in tests.items()
                )
    for one, other in combinations(columns, 2):
        for words, relation in _OF_A_PAIR.items():
            with suppress(TypeError):  # A number has nothing in it.
                yield words.format(one, other), list(map(relation, columns[one], columns[other]))
    results = [trial.result for trial in expected_trials(attempt.exercise)]
    for answer in (True, False):
        yield f"the answer should be {answer}", [result is answer for result in results]

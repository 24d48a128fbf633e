"""Further calls, made from an exercise's own, on which to try a repair that passes those.

With a dozen cases, a contrived edit can pass them all by luck. It seldom passes their variations.
These never decide a verdict: one may break a rule of the exercise that nobody has declared.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain, product
from random import Random
from typing import Any

from wordgames.coach.declarations import Arguments, Case, Declaration
from wordgames.coach.diagnosis.edits.kinds import SEQUENCES
from wordgames.coach.diagnosis.files import may_change_files
from wordgames.coach.running.cases import Trial, run_case

ENOUGH_CASES = 40  # An exercise with more needs no variations.
MAX_VARIATIONS = 30
MAX_LENGTH = 200  # of a call, written out
MAX_STEPS = 2000

# What an exercise may take for granted about an argument, or about two.
_HABITS: tuple[Callable[[Any, Any], bool], ...] = (
    lambda items, _: len(items) > 0,
    lambda items, _: len(items) > 1,
    lambda items, _: list(items) == sorted(items),
    lambda items, _: list(items) == sorted(items, reverse=True),
    lambda items, _: len(set(items)) == len(items),
    lambda number, _: number >= 0,
    lambda number, _: number > 0,
    lambda one, other: one <= other,
    lambda one, other: len(one) == len(other),
    lambda item, items: item in items,
    lambda number, items: number < len(items),
    lambda number, items: number <= len(items),
)


@cache
def variations(exercise: Declaration) -> list[Trial]:
    """Return what the reference does with some calls that are like the exercise's own."""
    given = [case.arguments for case in exercise.cases]
    is_plain = not (exercise.dialog or exercise.view or may_change_files(exercise.reference))
    if len(given) > ENOUGH_CASES or not is_plain:
        return []
    small = [call for call in given if len(repr(call)) <= MAX_LENGTH]
    calls = {repr(new): new for call in small for new in _varied(call, small)}
    for call in given:
        calls.pop(repr(call), None)
    pairs = list(product(range(min(map(len, given))), repeat=2))
    shared = [
        (habit, pair)
        for habit, pair in product(_HABITS, pairs)
        if all(_has(habit, pair, call) for call in given)
    ]
    trials: list[Trial] = []
    for call in Random(0).sample(list(calls.values()), min(len(calls), 4 * MAX_VARIATIONS)):
        if len(trials) < MAX_VARIATIONS and all(_has(*each, call) for each in shared):
            trial = run_case(exercise, exercise.reference, Case(call), MAX_STEPS)
            trials += [trial] if trial.outcome.finished else []
    return trials


def _has(habit: Callable[[Any, Any], bool], pair: tuple[int, ...], call: Arguments) -> bool:
    try:
        return bool(habit(*(call[position] for position in pair)))
    except Exception:  # The question makes no sense for this type of value.
        return False


def _varied(call: Arguments, calls: list[Arguments]) -> Iterator[Arguments]:
    """Yield a call with one argument changed a little, or taken from another call."""
    for position, value in enumerate(call):
        others = [other[position] for other in calls if len(other) == len(call)]
        for new in chain(_like(value), others):
            yield (*call[:position], new, *call[position + 1 :])


def _like(value: Any) -> Iterator[object]:
    if type(value) is int:
        yield from (value - 1, value + 1)
    elif type(value) is dict:
        yield from ({key: value[key] for key in value if key != gone} for gone in value)
    elif type(value) in SEQUENCES:
        yield value[::-1]
        for place in range(len(value)):
            yield value[:place] + value[place + 1 :]
            yield value[place:] + value[:place]

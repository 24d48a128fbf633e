"""How near a wrong call comes to the right one.

With two mistakes, mending one may make no case pass. It still turns a crash into an answer, or
brings the answers closer, and that shows the search which way to go.
"""

from collections import Counter
from collections.abc import Hashable
from itertools import islice, takewhile
from operator import eq
from typing import Any

from wordgames.coach.running.cases import Trial
from wordgames.coach.running.comparing import freeze

RIGHT = 1.0
NEARLY = 0.7  # the most that a wrong call can earn
FINISHED = 0.1
RIGHT_TYPE = 0.2
MAX_COMPARED = 30  # items of a list


def closeness(got: Trial, expected: Trial, *, dialog: bool) -> float:
    """Return RIGHT for the same behaviour, and otherwise a number from 0 to NEARLY."""
    if got.agrees_with(expected):
        return RIGHT
    if dialog:
        printed = expected.outcome.printed
        agreed = sum(takewhile(bool, map(eq, got.outcome.printed, printed)))
        return (NEARLY - FINISHED) * agreed / (len(printed) or 1) + FINISHED * got.outcome.finished
    if not got.outcome.finished:
        return 0
    if got.answer == expected.answer:
        return NEARLY  # It has only changed an argument too.
    if type(got.result) is not type(expected.result):
        return FINISHED
    return RIGHT_TYPE + (NEARLY - RIGHT_TYPE - FINISHED) * _likeness(got.result, expected.result)


def _likeness(got: Any, wanted: Any) -> float:
    """Return a number from 0 to 1 for two different values of one type."""
    if type(got) in (int, float):
        return 1 / (1 + abs(got - wanted)) if abs(got) < 2**62 > abs(wanted) else 0
    if not isinstance(got, str | list | tuple | dict | set):
        return 0
    yours, right = _items(got), _items(wanted)
    longest = max(len(yours), len(right), 1)
    in_place = 0 if isinstance(got, set | dict) else sum(map(eq, yours, right))
    shared = (Counter(yours) & Counter(right)).total()
    return (in_place + shared + min(len(yours), len(right))) / (3 * longest)


def _items(value: Any) -> list[Hashable]:
    if isinstance(value, str):
        return list(value[: MAX_COMPARED * 4])
    items = islice(value.items() if isinstance(value, dict) else value, MAX_COMPARED)
    return list(map(freeze, items))

"""Running a test once for each row of its `@pytest.mark.parametrize`, without pytest."""

from collections.abc import Iterator
from copy import deepcopy
from itertools import product
from typing import Any

from wordgames.coach.running.functions import Function

Values = dict[str, object]


def calls_of(test: Function) -> list[Values]:
    """Return the named arguments of each call that pytest would make. A plain test has one."""
    marks = [mark for mark in getattr(test, "pytestmark", []) if mark.name == "parametrize"]
    tables = [_rows(*mark.args, **mark.kwargs) for mark in marks]
    return [
        {name: value for row in rows for name, value in row.items()} for rows in product(*tables)
    ]


def _rows(argnames: Any, argvalues: Any, *_: object, **__: object) -> Iterator[Values]:
    """Yield a mark's rows. The parameters have pytest's names, since a student may use those."""
    is_text = isinstance(argnames, str)
    names = argnames.replace(",", " ").split() if is_text else argnames
    for row in argvalues:
        if getattr(row, "marks", None):  # pytest.param(..., marks=) skips it, or expects a failure.
            continue
        if hasattr(row, "marks"):
            yield dict(zip(names, row.values, strict=True))
        else:
            yield dict(zip(names, [row] if is_text and len(names) == 1 else row, strict=True))


def run_each(test: Function, calls: list[Values]) -> None:
    """Make the calls, up to the first that fails."""
    for values in calls:
        test(**deepcopy(values))  # A test is run many times, and may change a list it is given.

"""Turning a value into a stand-in that == compares fairly, running none of the student's code."""

import io
import math
import pickle
import sys
from collections import deque
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, is_dataclass
from datetime import date, time, timedelta
from enum import Enum
from itertools import islice
from numbers import Number
from pathlib import PurePath
from types import MemberDescriptorType, SimpleNamespace
from typing import Any

from wordgames.coach.running.functions import is_student_file

MAX_DEPTH = 200  # Python itself cannot copy or compare values that go much deeper.
MAX_ITEMS = 1_000_000  # in a whole value
MAX_YIELDED = 1000  # A generator may never end, so only its start is compared.
RELATIVE_ERROR = 1e-9
ERROR_NEAR_ZERO = 1e-12

_PLAIN = frozenset({str, int, type(None)})
_PLAIN_BESIDE_FLOATS = _PLAIN - {int}
LIBRARY_VALUES = (Number, range, date, time, timedelta, PurePath)  # Their own == is right.
_SETS: tuple[Any, ...] = (set, frozenset, type({}.keys()), type({}.items()))
_SEQUENCES: tuple[Any, ...] = (list, tuple, deque, type({}.values()))
_PLAIN_COPIES: tuple[Any, ...] = ((str, str.__str__), (int, int.__int__), (float, float.__float__))
_TOO_BIG = object()


@dataclass(frozen=True)
class Yielded:
    """What came out of a generator, or of another iterator."""

    items: list[object]


def drained(value: object) -> object:
    """Return a value, or what it yields. This alone runs a student's code, so guard it."""
    return Yielded(list(islice(value, MAX_YIELDED))) if isinstance(value, Iterator) else value


def freeze(value: object, float_size: float | None = None) -> Hashable:
    """Return a stand-in for comparison: 1 is not True, and a tuple is not a list.

    float_size is the largest float among the right answers, if they have any. Then 2 is as good
    as 2.0, and a number that is tiny beside that size is as good as 0.

    >>> freeze([0.1 + 0.2]) == freeze([0.3]), freeze(1) == freeze(True)
    (True, False)
    """
    if type(value) is str or value is None or (type(value) is int and float_size is None):
        return value
    return _Freezer(float_size).whole(value)


class _PlainPickler(pickle.Pickler):
    def reducer_override(self, value: object) -> Any:
        # pickle asks this about everything but Python's own numbers, text and collections.
        raise pickle.PicklingError


def snapshot(value: object) -> bytes | None:
    """Return plain data as a pickle, or None for other values. Equal snapshots mean equal values.

    To copy and compare a grid this way is many times quicker than by deepcopy and freeze.
    """
    file = io.BytesIO()
    try:
        _PlainPickler(file).dump(value)
    except (pickle.PicklingError, RecursionError):
        return None
    return file.getvalue()


def largest_float(values: Iterable[object]) -> float | None:
    """Return the size of the largest float anywhere in these values, or None if there is none."""
    freezer = _Freezer(None)
    for value in values:
        freezer.whole(value)
    return freezer.largest_float


def not_comparable(value: object) -> str:
    """Return what a value has that freeze cannot tell from others of its kind, or ""."""
    freezer = _Freezer(None)
    if freezer.whole(value) is _TOO_BIG:
        return f"more than {MAX_ITEMS:,} items, or more than {MAX_DEPTH} levels"
    return f"an object of type {freezer.closed_types[0].__name__}" if freezer.closed_types else ""


def attributes(value: object) -> dict[str, object] | None:
    """Return what an object holds, if it is a dataclass or its class is the user's own."""
    kind = type(value)
    if not (is_dataclass(kind) or kind is SimpleNamespace or _is_users_class(kind)):
        return None
    found: dict[str, object] = {}
    for owner in reversed(kind.__mro__):
        for name, member in vars(owner).items():
            try:
                if name == "__dict__" and not isinstance(member, property):
                    found |= member.__get__(value)
                elif isinstance(member, MemberDescriptorType) and not name.startswith("__"):
                    found[name] = member.__get__(value)
            except AttributeError:  # a slot that has no value yet
                continue
    return {name: each for name, each in found.items() if type(name) is str}


def _is_users_class(kind: type) -> bool:
    """Return True for a class from a notebook or a course. A library's may hide what it holds."""
    if type(vars(kind).get("__module__")) is not str:  # It is written in C.
        return False
    if kind.__module__ in ("__main__", "builtins"):  # It was made in a cell, or by exec.
        return True
    file = getattr(sys.modules.get(kind.__module__), "__file__", None)
    return is_student_file(file) if file else kind.__module__ not in sys.stdlib_module_names


@dataclass(frozen=True, eq=False, slots=True)
class _Number:
    """A number that equals another if only rounding errors part them."""

    value: float
    error_near_zero: float

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, _Number):
            return False
        mine, theirs = self.value, other.value
        if isinstance(mine, int) and isinstance(theirs, int):
            return mine == theirs
        is_close = math.isclose(mine, theirs, rel_tol=RELATIVE_ERROR, abs_tol=self.error_near_zero)
        return is_close or (math.isnan(mine) and math.isnan(theirs))

    def __hash__(self) -> int:
        # Close numbers must share a hash. These bands are a million times as wide as the error
        # allowed, and none of their borders is a round number.
        return round(math.asinh(self.value) * 997) if math.isfinite(self.value) else 0


class _TooBigError(Exception):
    """A value is past MAX_DEPTH or MAX_ITEMS."""


class _Freezer:
    """One walk through a value. It takes no longer for parts that are shared, or that go round."""

    def __init__(self, float_size: float | None) -> None:
        self.largest_float: float | None = None
        self.closed_types: list[type] = []  # of objects that could not be looked into
        self._plain = _PLAIN if float_size is None else _PLAIN_BESIDE_FLOATS
        self._error_near_zero = ERROR_NEAR_ZERO * min(1, float_size or 0)

    def whole(self, value: object) -> Hashable:
        self._items = 0
        self._open: dict[int, int] = {}  # by id: the depth of each part that we are inside
        # By id: each finished part, which keeps its id from being reused, its stand-in and size.
        self._done: dict[int, tuple[object, Hashable, int]] = {}
        try:
            return self._part(value)
        except (_TooBigError, RecursionError):
            return _TOO_BIG

    def _part(self, value: Any) -> Hashable:
        kind = type(value)
        if kind in self._plain:
            return value  # type: ignore[no-any-return]
        if kind is bool:
            return bool, value
        if kind is float or kind is int:
            return self._number(value)
        key, depth, items_before = id(value), len(self._open), self._items
        if key in self._open:
            return "levels up", depth - self._open[key]
        if key in self._done:
            _, frozen, size = self._done[key]
            self._count(size)
            return frozen
        if depth >= MAX_DEPTH:
            raise _TooBigError
        self._open[key] = depth
        frozen = self._collection(value, kind) or self._object(value, kind)
        del self._open[key]
        self._done[key] = value, frozen, self._items - items_before
        return frozen

    def _count(self, items: int) -> None:
        self._items += items
        if self._items > MAX_ITEMS:
            raise _TooBigError

    def _number(self, value: float) -> Hashable:
        if isinstance(value, float):
            size = abs(value) if math.isfinite(value) else 0
            self.largest_float = max(self.largest_float or 0, size)
        elif abs(value) > sys.float_info.max:
            return value
        return _Number(value, self._error_near_zero)

    def _contents(self, value: object, base: Any) -> Iterable[Hashable]:
        """Freeze the items, read by the methods of base since a subclass may have its own."""
        self._count(base.__len__(value))
        items = tuple(base.__iter__(value))
        return items if self._plain.issuperset(map(type, items)) else map(self._part, items)

    def _collection(self, value: Any, kind: type) -> Hashable:
        """Freeze a collection, or return None. A Counter is a dict, and a namedtuple a tuple."""
        for base in _SEQUENCES:
            if issubclass(kind, base):
                return base, *self._contents(value, base)
        if issubclass(kind, dict):
            keys = self._contents(value, dict)
            return dict, frozenset(zip(keys, map(self._part, dict.values(value)), strict=True))
        for base in _SETS:
            if issubclass(kind, base):
                return set, frozenset(self._contents(value, base))
        return None

    def _object(self, value: Any, kind: type) -> Hashable:
        # The student's class and the reference's are two objects, so they go by their name.
        if issubclass(kind, Enum):
            return Enum, kind.__name__, value._name_
        for base, plain in _PLAIN_COPIES:
            if issubclass(kind, base):
                return self._part(plain(value))
        if kind is complex:
            return complex, self._number(value.real), self._number(value.imag)
        if issubclass(kind, bytes | bytearray):
            return bytes, memoryview(value).tobytes()
        if issubclass(kind, BaseException):
            return BaseException, kind.__name__, self._part(value.args)
        if (held := attributes(value)) is not None:
            self._count(len(held))
            names = sorted(held)
            return object, kind.__name__, tuple(names), *map(self._part, map(held.get, names))
        if issubclass(kind, LIBRARY_VALUES) and kind.__module__ != "numpy":
            return kind.__name__, value
        if kind.__module__ in ("numpy", "array") and hasattr(kind, "tolist"):
            return self._part(value.tolist())
        self.closed_types.append(kind)
        return "closed", kind.__name__

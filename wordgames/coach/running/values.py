"""Naming and showing a student's values, without running any more of the student's code."""

import reprlib
from collections import deque
from enum import Enum
from types import GeneratorType
from typing import Any, TypeGuard

from wordgames.coach.running.comparing import LIBRARY_VALUES, Yielded, attributes

MAX_DEPTH = 6  # levels of a value that are described
MAX_ITEMS = 400  # items of one list that are looked at
MAX_SHOWN = 240
MAX_NUMBER_BITS = 200

_KINDS = {
    bool: "True or False",
    int: "a whole number",
    float: "a decimal number",
    str: "a string",
    list: "a list",
    tuple: "a tuple",
    dict: "a dictionary",
    set: "a set",
    type(None): "None",
    Yielded: "a generator",
}


def kind(value: object) -> str:
    """Return the type of a value in a beginner's words, such as "a string"."""
    for each, words in _KINDS.items():
        if isinstance(value, each):
            return words
    return "a function" if callable(value) else f"a {type(value).__name__}"


def describe(value: object) -> str:
    """Return the type of a value and of its items, such as "a list of strings"."""
    words = kind(value)
    if isinstance(value, tuple) and len(value) > 1:
        return f"{words} of ({', '.join(map(kind, value[:MAX_DEPTH]))})"
    for _ in range(MAX_DEPTH):
        if not isinstance(value, list | tuple) or len(set(map(kind, value[:MAX_ITEMS]))) != 1:
            break
        value = value[0]
        words += f" of {kind(value).removeprefix('a ')}s"
    return words


def shapes(value: object) -> set[tuple[type, ...]]:
    """Return the types in a value, each after those that hold it.

    >>> shapes(["cat"]) == {(list,), (list, str)}
    True
    """
    found = set()
    level: dict[object, tuple[tuple[type, ...], object]] = {None: ((), value)}
    for _ in range(MAX_DEPTH):
        inner: dict[object, tuple[tuple[type, ...], object]] = {}
        for holders, each in level.values():
            found.add(shape := (*holders, _base_type(each)))
            if isinstance(each, list | tuple):  # By id, so that a shared list is opened once.
                inner |= {(shape, id(item)): (shape, item) for item in each[:MAX_ITEMS]}
        level = inner
    return found


def _base_type(value: object) -> type:
    """Return the type that a value counts as. All classes of the user's own count as one."""
    for each in _KINDS:
        if isinstance(value, each):
            return each
    if isinstance(value, frozenset):
        return set
    return type(value) if attributes(value) is None else object


def is_grid(value: object) -> TypeGuard[list[list[str]]]:
    """Return True for a list of rows, each a list of single characters."""
    return (
        isinstance(value, list)
        and len(value) > 0
        and all(isinstance(row, list) and 0 < len(row) <= MAX_ITEMS for row in value)
        and all(isinstance(cell, str) and len(cell) == 1 for row in value for cell in row)
    )


class Shown(str):
    """Our own words in the place of a value. They are shown with no quotes."""


class _Repr(reprlib.Repr):
    """A repr that stays short, shows no memory address, and calls no student's __repr__."""

    def __init__(self, items: int) -> None:
        super().__init__()
        self.maxlist = self.maxtuple = self.maxdict = self.maxset = items
        self.maxstring = self.maxother = 120
        self.maxlevel = 4

    def repr_int(self, x: int, level: int) -> str:
        return repr(x) if x.bit_length() < MAX_NUMBER_BITS else "<a huge number>"

    def repr1(self, x: Any, level: int) -> str:
        # reprlib picks a method by the name of the type, and a student's class may have any name.
        is_built_in = type(x) in (int, str, list, tuple, dict, set, frozenset, deque)
        return super().repr1(x, level) if is_built_in else self.repr_instance(x, level)

    def repr_instance(self, x: Any, level: int) -> str:
        if isinstance(x, Shown):
            return str(x)
        if isinstance(x, Enum):
            return f"{type(x).__name__}.{x._name_}"
        plain: Any
        for plain in (str, list, tuple, dict, set):
            if isinstance(x, plain):
                return self.repr1(plain(x), level)
        if isinstance(x, Yielded):
            return f"<a generator of {self.repr1(x.items, level)}>"
        if isinstance(x, GeneratorType):
            return "<a generator>"
        if callable(x):
            return f"<the function {getattr(x, '__name__', 'with no name')}>"
        return self._repr_object(x, level)

    def _repr_object(self, x: Any, level: int) -> str:
        if (held := attributes(x)) is not None:
            shown = list(held.items())[: self.maxdict] if level > 0 else []
            parts = [f"{name}={self.repr1(each, level - 1)}" for name, each in shown]
            return f"{type(x).__name__}({', '.join(parts + ['...'] * (len(shown) < len(held)))})"
        if isinstance(x, bytes | bytearray):
            return repr(x[:MAX_SHOWN])
        if x is None or x is ... or isinstance(x, LIBRARY_VALUES):
            return super().repr_instance(x, level)
        return f"<{kind(x)}>"


def show(value: object, items: int = 12) -> str:
    """Return a value as Python would write it, cut short if it is long."""
    text = _Repr(items).repr(value)
    return text if len(text) <= MAX_SHOWN else text[:MAX_SHOWN] + "..."


def show_call(name: str, arguments: tuple[Any, ...]) -> str:
    """Return a call as a student would type it."""
    return f"{name}({', '.join(show(argument) for argument in arguments)})"

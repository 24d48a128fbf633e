"""Comparing and showing a student's values, without running any more of the student's code."""

import reprlib
from collections.abc import Hashable
from types import GeneratorType
from typing import Any, TypeGuard

MAX_DEPTH = 6  # deeper than any right answer, and an end to a list that contains itself
MAX_ITEMS = 400  # in one list; far more than any case needs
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
        if not isinstance(value, list | tuple) or not value:
            break
        value = value[0]
        words += f" of {kind(value).removeprefix('a ')}s"
    return words


def freeze(value: object, depth: int = 0) -> Hashable:
    """Return a stand-in for strict comparison: 1 is not True, and a tuple is not a list."""
    if type(value) is str or value is None:
        return value
    if isinstance(value, int | float | str):
        return (kind(value), value)
    if not isinstance(value, list | tuple | dict | set):
        return (kind(value),)
    if depth > MAX_DEPTH or len(value) > MAX_ITEMS:
        return ("too big",)
    items = value.items() if isinstance(value, dict) else value
    parts = [freeze(item, depth + 1) for item in items]
    return (kind(value), frozenset(parts) if isinstance(value, dict | set) else tuple(parts))


def shapes(value: object, depth: int = 0) -> set[str]:
    """Return the kinds found in a value, such as {"a list", "a list of a string"}."""
    found = {kind(value)}
    if isinstance(value, list | tuple) and depth < MAX_DEPTH:
        for item in value[:MAX_ITEMS]:
            found |= {f"{kind(value)} of {shape}" for shape in shapes(item, depth + 1)}
    return found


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

    def __init__(self) -> None:
        super().__init__()
        self.maxlist = self.maxtuple = self.maxdict = self.maxset = 12
        self.maxstring = 120
        self.maxlevel = 4

    def repr_int(self, x: int, level: int) -> str:
        return repr(x) if x.bit_length() < MAX_NUMBER_BITS else "<a huge number>"

    def repr_instance(self, x: Any, level: int) -> str:
        if isinstance(x, Shown):
            return str(x)
        if x is None or x is ... or isinstance(x, bool | float | range):
            return repr(x)
        plain: Any
        for plain in (str, list, tuple, dict, set):
            if isinstance(x, plain):
                return self.repr1(plain(x), level)
        if isinstance(x, GeneratorType):
            return "<a generator>"
        if callable(x):
            return f"<the function {getattr(x, '__name__', 'with no name')}>"
        return f"<{kind(x)}>"


def show(value: object) -> str:
    """Return a value as Python would write it, cut short if it is long."""
    text = _Repr().repr(value)
    return text if len(text) <= MAX_SHOWN else text[:MAX_SHOWN] + "..."


def show_call(name: str, arguments: tuple[Any, ...]) -> str:
    """Return a call as a student would type it."""
    return f"{name}({', '.join(show(argument) for argument in arguments)})"

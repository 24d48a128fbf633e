"""Keeping edited code within bounds where the loop guard cannot.

An edit can turn `text + n` into `text * n`, put `list()` round `count()`, or make a power that
takes hours. Each is a single step for Python, and would fill the memory or never end.
"""

import ast
from functools import lru_cache
from itertools import count, cycle, islice, repeat
from typing import Any

from wordgames.coach.diagnosis.edits.spots import changed, code, read

MAX_BITS = 20_000
MAX_ITEMS = 200_000


def _product(left: Any, right: Any) -> Any:
    are_whole = isinstance(left, int) and isinstance(right, int)
    if are_whole and left.bit_length() + right.bit_length() > MAX_BITS:
        raise OverflowError
    for items, times in (left, right), (right, left):
        is_repeated = isinstance(items, str | list | tuple) and isinstance(times, int)
        if is_repeated and len(items) * times > MAX_ITEMS:
            raise OverflowError
    return left * right


def _power(base: Any, exponent: Any) -> Any:
    are_whole = isinstance(base, int) and isinstance(exponent, int)
    if are_whole and (base.bit_length() - 1) * exponent > MAX_BITS:
        raise OverflowError
    return base**exponent


def _range(*limits: int) -> range:
    return range(*limits)[:MAX_ITEMS]  # A loop over more is stopped long before it gets there.


def _finite(value: object) -> object:
    return islice(value, MAX_ITEMS) if isinstance(value, count | cycle | repeat) else value


# What edited code must be able to call.
BOUNDED = {"_product": _product, "_power": _power, "_finite": _finite, "range": _range}
_ENDLESS = ("count", "cycle", "repeat")
_IN_PLACE_OF = {ast.Mult: "_product", ast.Pow: "_power"}


@lru_cache(maxsize=4096)  # Drafts share every part that an edit has left alone.
def bounded(node: ast.AST) -> Any:
    """Return the same code, with a call in the place of each *, ** and endless iterator.

    >>> ast.unparse(bounded(ast.parse("n *= 2 ** k")))
    'n = _product(n, _power(2, k))'
    """
    fields = {name: _bounded_field(value) for name, value in ast.iter_fields(node)}
    match new := changed(node, **fields):
        case ast.BinOp(left, ast.Mult() | ast.Pow() as sign, right):
            new = code(f"{_IN_PLACE_OF[type(sign)]}(X, Y)", X=left, Y=right)
        case ast.Call(ast.Name("pow"), [left, right]):
            new = code("_power(X, Y)", X=left, Y=right)
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)) if name in _ENDLESS:
            new = code("_finite(X)", X=new)
        case ast.AugAssign(ast.Name(name), ast.Mult() | ast.Pow() as sign, right):
            new = code(f"X = {_IN_PLACE_OF[type(sign)]}(X, Y)", X=read(name), Y=right)
        case _:
            return new
    return ast.fix_missing_locations(ast.copy_location(new, node))


def _bounded_field(value: object) -> object:
    if isinstance(value, list):
        return [_bounded_field(item) for item in value]
    return bounded(value) if isinstance(value, ast.AST) else value

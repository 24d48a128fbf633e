"""Keeping edited code within bounds, without the cost of tracing each of its lines.

Many edits make an endless loop, so each pass of a loop, and each call, begins with a tick. An edit
can also turn `text + n` into `text * n`, put `list()` round `count()`, or make a power that takes
hours. Each of those is a single step for Python, and would fill the memory or never end.
"""

import ast
import dis
import sys
from functools import lru_cache
from itertools import count, cycle, islice, repeat
from time import perf_counter, process_time
from types import BuiltinFunctionType, CodeType, FunctionType
from typing import Any

from wordgames.coach.diagnosis.edits.spots import changed, code, read

MAX_BITS = 20_000
MAX_ITEMS = 200_000
TICKS_BETWEEN_LOOKS = 4
SHORT_CALL = 0.005  # seconds, for which the processor's slower clock is not asked
MAX_SECONDS = 0.2
_POWERS = ("**", "**=", "pow", "factorial", "comb", "perm")


class Spent(BaseException):
    """Raised by a tick when a call has gone on too long. `except Exception` does not catch it."""


class Meter:
    """Counts the ticks of one call after another."""

    def start(self, max_ticks: int, max_length: int) -> None:
        """Get ready for the next call."""
        self.ticks, self._max_ticks, self._max_length = 0, max_ticks, max_length
        self._short_until = perf_counter() + SHORT_CALL
        self._deadline = 0.0

    @property
    def is_spent(self) -> bool:
        """True if the call had to be stopped."""
        return self.ticks > self._max_ticks

    def tick(self) -> bool:
        """Stop the call if it is over a limit. It gives True, so it can stand in a condition."""
        self.ticks += 1
        if self.ticks % TICKS_BETWEEN_LOOKS == 0:
            for value in sys._getframe(1).f_locals.values():
                if type(value) in (str, list, tuple) and len(value) > self._max_length:
                    self._max_ticks = 0
        if perf_counter() > self._short_until and self._is_late():
            self._max_ticks = 0
        if self.ticks > self._max_ticks:
            raise Spent
        return True

    def _is_late(self) -> bool:
        """Catch what no count shows, such as the printing of lists within lists within lists."""
        self._deadline = self._deadline or process_time() + MAX_SECONDS
        return process_time() > self._deadline


def _product(left: Any, right: Any) -> Any:
    are_whole = isinstance(left, int) and isinstance(right, int)
    if are_whole and left.bit_length() + right.bit_length() > MAX_BITS:
        raise OverflowError
    for items, times in () if are_whole else ((left, right), (right, left)):
        is_repeated = isinstance(items, str | list | tuple) and isinstance(times, int)
        if is_repeated and _size(items) * times > MAX_ITEMS:
            raise OverflowError
    return left * right


def _size(items: object) -> int:
    """Count the items at every depth, as str() would: `n * (rest,)` in a recursion makes n!."""
    size, waiting = 0, [items]
    while waiting and size <= MAX_ITEMS:
        if isinstance(each := waiting.pop(), str | list | tuple):
            size += len(each)
            waiting += () if isinstance(each, str) else each
    return size


def _power(base: Any, exponent: Any) -> Any:
    are_whole = isinstance(base, int) and isinstance(exponent, int)
    if are_whole and (base.bit_length() - 1) * exponent > MAX_BITS:
        raise OverflowError
    return base**exponent


def tamed(value: Any) -> Any:
    """Return a value as it is, unless it is a function that makes powers: bound that."""
    if not callable(value) or not _makes_powers(value):
        return value

    def refusing(*arguments: object) -> object:
        if any(isinstance(each, int) and abs(each) > MAX_BITS for each in arguments):
            raise OverflowError
        return value(*arguments)

    return refusing


def _makes_powers(function: object) -> bool:
    if isinstance(function, FunctionType):
        return _has_a_power(function.__code__)
    return isinstance(function, BuiltinFunctionType) and function.__name__ in _POWERS


@lru_cache(maxsize=64)
def _has_a_power(steps: CodeType) -> bool:
    return any(step.argrepr.rpartition(" ")[2] in _POWERS for step in dis.get_instructions(steps))


def _range(*limits: int) -> range:
    return range(*limits)[:MAX_ITEMS]  # A loop over more is stopped long before it gets there.


def _finite(value: object) -> object:
    return islice(value, MAX_ITEMS) if isinstance(value, count | cycle | repeat) else value


# What edited code must be able to call, beside a meter's tick.
BOUNDED = {
    "_product": _product,
    "_power": _power,
    "_finite": _finite,
    "_tamed": tamed,
    "range": _range,
    "pow": tamed(pow),
}
_ENDLESS = ("count", "cycle", "repeat")
_IN_PLACE_OF = {ast.Mult: "_product", ast.Pow: "_power"}
TO_BOUND = (
    *(ast.BinOp, ast.Call, ast.AugAssign),
    *(ast.For, ast.While, ast.FunctionDef, ast.Lambda, ast.comprehension),
)


def bounded(node: ast.AST) -> ast.AST:
    """Return a piece of code with the bound that it needs. The pieces within it are left alone.

    >>> ast.unparse(bounded(code("2 ** k"))), ast.unparse(bounded(code("lambda: 1")))
    ('_power(2, k)', 'lambda: _tick() and 1')
    """
    match node:
        case ast.BinOp(left, ast.Mult() | ast.Pow() as sign, right):
            return _call(_IN_PLACE_OF[type(sign)], left, right)
        case ast.Call(ast.Attribute(attr=name) as function) if name in _POWERS:
            return changed(node, func=_call("_tamed", function))
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)) if name in _ENDLESS:
            return _call("_finite", node)
        case ast.Call(args=[]):
            # Python itself crashes when `list.sort()`, on the type and not on a list, has been run
            # a few times with no tracing. It takes no short cut for `list.sort(*())`.
            return changed(node, args=[ast.Starred(code("()"), ast.Load())])
        case ast.AugAssign(target, ast.Mult() | ast.Pow() as sign, right):
            old = changed(target, ctx=ast.Load())
            return ast.Assign([target], _call(_IN_PLACE_OF[type(sign)], old, right))
        case ast.For() | ast.While() | ast.FunctionDef():
            return changed(node, body=[ast.Expr(_call("_tick")), *node.body])
        case ast.Lambda():
            return changed(node, body=code("_tick() and X", X=node.body))
        case ast.comprehension():
            return changed(node, ifs=[_call("_tick"), *node.ifs])
    return node


def _call(name: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(read(name), list(arguments), [])

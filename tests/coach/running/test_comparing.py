"""Whatever a first course returns or passes in gets the right verdict."""

import pytest

from tests.coach.student import run_cell
from wordgames import Exercise, WordGamesError

CELL = """
import itertools, math
from collections import Counter, OrderedDict, defaultdict, deque, namedtuple
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from enum import Enum
from fractions import Fraction

Pair = namedtuple("Pair", "x y")
Colour = Enum("Colour", "RED BLUE")

@dataclass
class Point:
    x: float
    y: float

class Node:
    def __init__(self, value, rest=None):
        self.value, self.rest = value, rest

class Slotted:
    __slots__ = ("value", "unset")
    def __init__(self, value):
        self.value = value

class Touchy:
    def __eq__(self, other):
        raise SystemExit
    __repr__ = __hash__ = __len__ = __getattr__ = __eq__

def nest(value, wrap, times):
    for _ in range(times):
        value = wrap(value)
    return value

def boxed(value):
    return [value]

def ring(value):
    first = Node(value)
    first.rest = Node(0, first)
    return first

def itself():
    items = []
    items += [items] * 300
    return items

def f(n):
    return {}
"""


def function(expression):
    """Each function has its own copy of the classes, as a student's notebook does."""
    return run_cell(CELL.format(expression), {"__name__": "__main__"})["f"]


def report(reference, answer):
    return Exercise(function(reference), [(1,), (2,), (3,)]).check(function(answer))


@pytest.mark.parametrize(
    ("reference", "right", "wrong"),
    [
        ("n * 0.3", "n * 0.1 + n * 0.2", "n * 0.300001"),
        ("(n - 1) / 2", "(n - 1) / 2 if n > 1 else 0", "(n - 1) // 2"),
        ("n", "n * 2 // 2", "n / 1"),
        ("n - 1.0", "n - 1 + math.sin(math.pi)", "n - 1 + 1e-7"),
        ("n * 6.6e-34", "n * 66 / 1e35", "0.0"),
        ("[10**20 + n, 0.5]", "[n + 10**20, 0.5]", "[10**20, 0.5]"),
        ("[math.nan, math.inf]", "[float('nan'), math.inf]", "[math.nan, -math.inf]"),
        ("{0.3: {0.3}}", "{0.1 + 0.2: {0.1 + 0.2}}", "{0.3: {0.31}}"),
        ("0.3j", "0.1j + 0.2j", "0.3"),
        ("list(range(50_000))", "[*range(50_000)]", "[*range(49_999), 0]"),
        (
            "nest(n, lambda x: [x], 150)",
            "nest([n], lambda x: [x], 149)",
            "nest(0, lambda x: [x], 150)",
        ),
        ("nest(n, Node, 150)", "nest(Node(n), Node, 149)", "nest(0, Node, 150)"),
        ("frozenset([n, 9])", "{9, n}", "frozenset([n])"),
        ("range(n)", "range(0, n, 1)", "range(n + 1)"),
        ("bytes([n])", "bytearray([n])", "bytes(n)"),
        ("Point(n, 0.3)", "Point(n, 0.1 + 0.2)", "Point(0.3, n)"),
        ("Slotted(n)", "Slotted(n + 0)", "Slotted(1)"),
        ("ring(n)", "ring(n + 0)", "ring(1)"),
        ("[[n]] * 2", "[[n], [n]]", "[[n], [1]]"),
        ("Pair(n, 0)", "(n, 0)", "Pair(0, n)"),
        ("Counter('a' * n)", "defaultdict(int, a=n)", "Counter('a')"),
        ("{1: n, 2: 0}", "OrderedDict({2: 0, 1: n})", "{1: 0, 2: n}"),
        ("{n: 0}.keys()", "{n}", "{0: n}.keys()"),
        ("deque([n, 0])", "deque((n, 0))", "deque([0, n])"),
        ("(x for x in range(n))", "iter(range(n))", "(x for x in range(1, n))"),
        ("itertools.count(n)", "(n + x for x in itertools.count())", "itertools.count(n, 2)"),
        ("Colour.RED", "Colour['RED']", "Colour.BLUE"),
        ("date(2020, 1, n)", "date(2020, 1, day=n)", "date(2020, n, 1)"),
        ("Fraction(n, 2)", "Fraction(2 * n, 4)", "Fraction(2, n)"),
        ("Decimal(n)", "Decimal(f'{n}.00')", "Decimal(1)"),
        ("n > 1", "not n <= 1", "int(n > 1)"),
    ],
)
def test_right_passes_and_wrong_fails(reference, right, wrong):
    assert report(reference, right).status == "passed"
    assert report(reference, wrong).status == "failed"


@pytest.mark.parametrize(
    "runaway",
    [
        "itself()",
        "[0] * 2_000_000",
        "nest(0, lambda x: [x, x], 100)",
        "nest(0, lambda x: {0: x}, 2000)",
        "itertools.repeat(0)",
        "(x for x in itertools.count() if x < 0)",
        "[10**5000]",
        "[Touchy()]",
    ],
)
def test_a_runaway_value_just_fails(runaway):
    assert report("[n / 2]", runaway).status == "failed"


@pytest.mark.parametrize("reference", ["lambda: n", "[object()]", "nest(0, lambda x: [x], 300)"])
def test_a_reference_whose_result_cannot_be_compared_is_refused(reference):
    with pytest.raises(WordGamesError, match="cannot be compared"):
        report(reference, reference)


def test_objects_are_shown_by_what_they_hold():
    text = repr(report("Point(n, 0)", "Point(0, n)"))
    assert "Point(x=0, y=1)" in text
    assert "Point(x=1, y=0)" in text


def test_a_change_to_an_object_or_deep_in_a_long_list_is_noticed():
    code = run_cell("""
        class Account:
            def __init__(self):
                self.payments = list(range(1000))

        def pay(account):
            account.payments[-1] += 1

        def pay_twice(account):
            account.payments[-1] += 2

        def last(account):
            return account.payments[-1]
    """)
    cases = [(code["Account"](),)]
    assert Exercise(code["pay"], cases).check(code["pay"]).status == "passed"
    assert Exercise(code["pay"], cases).check(code["pay_twice"]).status == "failed"
    assert Exercise(code["last"], cases).check(lambda a: a.payments.pop()).status == "failed"

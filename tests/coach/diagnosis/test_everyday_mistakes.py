"""Mistakes that beginners make in any exercise, on some that are not ours. #! marks the line."""

import re

import pytest

from tests.coach.student import run_cell
from wordgames import Exercise


def flatten(items):
    if not isinstance(items, list):
        return [items]
    return [leaf for item in items for leaf in flatten(item)]


NUMBERS = [([],), ([3],), ([-2, 5],), ([4, -1, 4, -7],), ([0, 9, -3, 2, 2],), ([-5, -6, 8],)]
EXERCISES = {
    "clipped": Exercise(lambda numbers: [max(n, 0) for n in numbers], NUMBERS),
    "spread": Exercise(lambda numbers: max(numbers) - min(numbers), NUMBERS[1:]),
    "fee": Exercise(
        lambda age: 0 if age < 5 else 4 if age < 18 else 9, [(age,) for age in range(0, 25)]
    ),
    "turned": Exercise(
        lambda table: [list(column) for column in zip(*table, strict=True)],
        [([[1]],), ([[1, 2]],), ([[1], [2], [3]],), ([[1, 2, 3], [4, 5, 6]],)],
    ),
    "longest": Exercise(
        lambda words: max(words, key=len),
        [(text.split(),) for text in ("a", "zoo apple", "b zebra ant", "ox melon bee zoo")],
    ),
    "flatten": Exercise(flatten, [([],), ([1, 2],), ([[1], 2],), ([1, [2, [3]], 4],), ([[], 5],)]),
}
MISTAKES = {
    "if-for-elif": """
        def fee(age):
            if age < 5:
                price = 0
            if age < 18:  #!
                price = 4
            else:
                price = 9
            return price
    """,
    "replaced-name": """
        def spread(numbers):
            max = max(numbers)  #!
            return max - min(numbers)
    """,
    "leaves-argument": """
        def clipped(numbers):
            result = list(numbers)
            for n in result:
                if n < 0:
                    n = 0  #!
            return result
    """,
    "operand-order": """
        def turned(table):
            down, across = len(table), len(table[0])
            new = [[0] * across for i in range(down)]  #!
            for i in range(down):
                for j in range(across):
                    new[j][i] = table[i][j]
            return new
    """,
    "sort-key": """
        def longest(words):
            ordered = sorted(words)  #!
            return ordered[-1]
    """,
    "default-list-shared": """
        def clipped(numbers, result=[]):  #!
            for n in numbers:
                result.append(max(n, 0))
            return result
    """,
    "early-return": """
        def flatten(items):
            flat = []
            for item in items:
                if type(item) == list:
                    flat += flatten(item)
                else:
                    flat.append(item)
                return flat  #!
            return flat
    """,
    "changes-argument": """
        def clipped(numbers):
            result = numbers  #!
            for i in range(len(result)):
                if result[i] < 0:
                    result[i] = 1
            return result
    """,
}


def report_on(code):
    name = re.search(r"def (\w+)", code)[1]
    return EXERCISES[name].check(run_cell(code)[name])


@pytest.mark.parametrize("cause", MISTAKES)
def test_the_cause_and_its_line_are_named(cause):
    report = report_on(MISTAKES[cause])
    assert report.cause_id == cause, report
    assert report.diagnosis.where.endswith("#!"), report


def test_a_call_of_the_reference_is_no_repair():
    """A reference that calls itself offers that call for borrowing, and it would mend anything."""
    code = """
        def flatten(items):
            flat = []
            for item in items:  #!
                flat.append(len(str(item)))
            return flat
    """
    diagnosis = report_on(code).diagnosis
    assert diagnosis is None or not diagnosis.where.endswith("#!")

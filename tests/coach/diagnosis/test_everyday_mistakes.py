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
    "ordered": Exercise(lambda numbers: sorted(numbers)[::-1], NUMBERS),
    "size": Exercise(lambda numbers: sum(n > 0 for n in numbers), NUMBERS),
    "flatten": Exercise(flatten, [([],), ([1, 2],), ([[1], 2],), ([1, [2, [3]], 4],), ([[], 5],)]),
    "rising": Exercise(lambda numbers: sorted(numbers, key=int), [*NUMBERS, ([1, 5, 9, 3],)]),
    "triangle": Exercise(lambda n: sum(range(n)), [(n,) for n in range(6)]),
    "winner": Exercise(
        lambda votes: max(votes, key=votes.get),
        [({"a": 1},), ({"a": 5, "b": 2},), ({"a": 1, "b": 7, "c": 3},), ({"z": 1, "m": 2},)],
    ),
    "tally": Exercise(
        lambda text: {letter: text.count(letter) for letter in text},
        [("",), ("a",), ("abca",), ("banana",)],
    ),
    "words_of": Exercise(lambda text: text.split(" "), [("a",), ("ab c",), ("to be or",)]),
    "last_place": Exercise(
        lambda letter, text: text.rfind(letter),
        [("a", ""), ("a", "a"), ("a", "banana"), ("n", "banana"), ("x", "cat"), ("t", "tot")],
    ),
    "merged": Exercise(
        lambda one, other: sorted(one + other),
        [([], []), ([1], [2]), ([2], [1]), ([1, 5, 6], [2, 3]), ([4], [0, 7, 9]), ([], [3])],
    ),
    "ranked": Exercise(
        lambda players: sorted(players, key=lambda player: (-player[1], player[0])),
        [
            ([("al", 1)],),
            ([("al", 1), ("bo", 2)],),
            ([("bo", 2), ("al", 2)],),
            ([("al", 3), ("bo", 3)],),
            ([("cy", 5), ("al", 1), ("bo", 5), ("di", 9)],),
        ],
    ),
    "firsts": Exercise(lambda numbers: list(dict.fromkeys(numbers)), NUMBERS),
    "names": Exercise(
        lambda people: [person[0] for person in people],
        [([],), ([("al", 7, "Ely")],), ([("bo", 9, "Rye"), ("cy", 4, "Ayr")],)],
    ),
}
MISTAKES = {
    "empty-repeated": """
        def clipped(numbers):
            result = [] * len(numbers)  #!
            for i in range(len(numbers)):
                if numbers[i] > 0:
                    result[i] = numbers[i]
            return result
    """,
    "value-for-type": """
        def flatten(items):
            flat = []
            for item in items:
                if item == list:  #!
                    flat += flatten(item)
                else:
                    flat.append(item)
            return flat
    """,
    "wrong-error": """
        def tally(text):
            counts = {}
            for letter in text:
                try:
                    counts[letter] += 1
                except IndexError:  #!
                    counts[letter] = 1
            return counts
    """,
    "too-few-names": """
        def names(people):
            result = []
            for name, age in people:  #!
                result.append(name)
            return result
    """,
    "counts-up": """
        def last_place(letter, text):
            for i in range(len(text) - 1, -1):  #!
                if text[i] == letter:
                    return i
            return -1
    """,
    "swap-loses-value": """
        def rising(numbers):
            result = list(numbers)
            for _ in result:
                for i in range(len(result) - 1):
                    if result[i] > result[i + 1]:
                        result[i] = result[i + 1]  #!
                        result[i + 1] = result[i]
            return result
    """,
    "one-pass": """
        def rising(numbers):
            result = list(numbers)
            for i in range(len(result) - 1):  #!
                if result[i] > result[i + 1]:
                    result[i], result[i + 1] = result[i + 1], result[i]
            return result
    """,
    "no-range": """
        def triangle(n):
            total = 0
            for i in n:  #!
                total += i
            return total
    """,
    "keys-only": """
        def winner(votes):
            return max(votes)  #!
    """,
    "new-key": """
        def tally(text):
            counts = {}
            for letter in text:
                counts[letter] += 1  #!
            return counts
    """,
    "branch-order": """
        def fee(age):
            if age < 18:
                return 4
            elif age < 5:  #!
                return 0
            return 9
    """,
    "wrong-end": """
        def last_place(letter, text):
            for i in range(len(text)):  #!
                if text[i] == letter:
                    return i
            return -1
    """,
    "unfinished-end": """
        def words_of(text):
            words = []
            word = ""
            for letter in text:
                if letter == " ":
                    words.append(word)
                    word = ""
                else:
                    word += letter  #!
            return words
    """,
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
    "missing-case": """
        def ordered(numbers):
            result = numbers[:1]
            for n in numbers[1:]:
                for i in range(len(result)):
                    if n > result[i]:
                        result.insert(i, n)
                        break  #!
            return result
    """,
    "wrong-value": """
        def size(numbers):
            if numbers == []:
                return 0
            if numbers[0] > 0:
                return size(numbers[1:])  #!
            return size(numbers[1:])
    """,
    "quotes-round-type": """
        def flatten(items):
            flat = []
            for item in items:
                if type(item) == "list":  #!
                    flat += flatten(item)
                else:
                    flat.append(item)
            return flat
    """,
    "append-or-extend": """
        def flatten(items):
            flat = []
            for item in items:
                if type(item) == list:
                    flat.append(flatten(item))  #!
                else:
                    flat.append(item)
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


RANKED = """
    def ranked(players):
        result = list(players)
        for _ in players:
            for i in range(len(result) - 1):
                a, b = result[i], result[i + 1]
                {}
                    result[i], result[i + 1] = b, a
        return result
"""
WITH_THEIR_WORDS = {
    "about a tie": RANKED.format("if a[1] < b[1]:  #!"),
    "only when the two values": RANKED.format("if a[1] < b[1] or a[0] > b[0]:  #!"),
    "finds the item itself": """
        def firsts(numbers):
            result = []
            for i in range(len(numbers)):
                if numbers[i] not in numbers:  #!
                    result.append(numbers[i])
            return result
    """,
    "calls itself without end": """
        def triangle(n):
            before = n * 977 % 13
            return triangle(n + before + 1)  #!
    """,
    "on a line of its own": """
        def clipped(numbers):
            result = list(numbers)
            result = clip(result)  #!
            return result

        def clip(items):
            for i in range(len(items)):
                items[i] = max(items[i], 0)
    """,
}


@pytest.mark.parametrize("words", WITH_THEIR_WORDS)
def test_the_line_is_named_in_fitting_words(words):
    report = report_on(WITH_THEIR_WORDS[words])
    assert words in str(report)
    assert report.diagnosis.where.endswith("#!"), report


def test_a_type_that_a_variable_holds_is_not_taken_for_a_value():
    code = """
        def flatten(items):
            flat = []
            for item in items:
                kind = type(item)
                if kind == list:
                    flat += item  #!
                else:
                    flat.append(item)
            return flat
    """
    assert report_on(code).diagnosis.where.endswith("#!")


def test_a_type_is_not_said_to_differ_from_itself():
    exercise = Exercise(lambda n: ((n, n), (n, 7 * n)), [(1,), (2,)])
    report = exercise.check(lambda n: ((n, n), (n, [n])))
    assert "must return a tuple of (a tuple, a tuple)" not in str(report)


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


def test_an_argument_is_said_to_change_at_the_line_that_changes_it():
    code = """
        def ordered(numbers):
            result = []
            while numbers:
                biggest = max(numbers)
                numbers.remove(biggest)  #!
                result.append(biggest)
            return result
    """
    report = report_on(code)
    assert (report.cause_id, report.diagnosis.where[-2:]) == ("changes-argument", "#!")


@pytest.mark.parametrize(
    ("right", "said"),
    [([("F", 19)], "a list of tuples."), ([["a"]], "a list of lists of strings.")],
)
def test_the_type_that_is_due_is_described_truly(right, said):
    report = Exercise(lambda n: right * n, [(1,), (2,)]).check(lambda n: 0.5)
    assert f"must return {said}" in str(report)


def test_none_is_said_to_be_due_where_it_is():
    exercise = Exercise(lambda numbers: max(numbers, default=None), NUMBERS)
    report = exercise.check(lambda numbers: max(numbers, default="nothing"))
    assert "must return None" in str(report)


def test_an_early_return_waits_its_turn_until_moving_it_mends_a_call():
    code = """
        def size(numbers):
            total = 0
            for n in numbers:
                return total
                if n > 0:
                    total += 7
            return total
    """
    assert report_on(code).cause_id == "wrong-constant"
    assert report_on(code.replace("+= 7", "+= 1")).cause_id == "early-return"


def test_the_name_that_a_variable_has_taken_is_said():
    assert "Here max means your variable." in str(report_on(MISTAKES["replaced-name"]))


def test_what_is_left_of_two_lists_is_missed():
    code = """
        def merged(one, other):
            result = []
            i = j = 0
            while i < len(one) and j < len(other):
                if one[i] < other[j]:
                    result.append(one[i])
                    i += 1
                else:
                    result.append(other[j])
                    j += 1
            return result
    """
    assert "add what is left of the other" in str(report_on(code))


def test_a_library_that_is_not_imported_is_named():
    code = """
        def triangle(n):
            return math.comb(n, 2)
    """
    assert "put import math above the function" in str(report_on(code))


def test_a_return_that_the_call_never_reaches_is_not_early():
    """Moving it mends the empty call too, but that call did not end there."""
    code = """
        def size(numbers):
            total = 0
            for n in numbers:
                if n > 0:
                    total += 1
                return total
    """
    report = report_on(code)
    assert report.cause_id == "early-return"
    assert report.case.arguments != ([],)


def test_a_variable_named_after_a_helper_is_not_called_a_global():
    code = """
        def size(numbers):
            positives = positives(numbers)
            return len(positives)

        def positives(numbers):
            return [n for n in numbers if n > 0]
    """
    report = report_on(code)
    assert report.cause_id == "replaced-name"
    assert "another name" in report.diagnosis.next_step


def test_sorting_the_result_is_no_repair_of_a_sort():
    code = """
        def rising(numbers):
            if len(numbers) < 2:
                return numbers
            small, large = [], []
            for n in numbers[1:]:
                if n < numbers[0]:
                    small.append(n)
                else:
                    large.append(n)
            return rising(small) + [numbers[0]] + large  #!
    """
    assert report_on(code).cause_id == "missing-call"


def test_a_second_name_for_an_argument_is_shown_beside_another_mistake():
    code = """
        def clipped(numbers):
            result = numbers  #!
            for i in range(1, len(result)):
                if result[i] < 0:
                    result[i] = 0
            return result
    """
    diagnosis = report_on(code).diagnosis
    assert (diagnosis.where[-2:], diagnosis.has_more) == ("#!", True)


def test_assigning_into_a_tuple_is_named():
    exercise = Exercise(lambda pair: (pair[0] * 31 + 7, pair[1]), [((1, 2),), ((5, 0),)])
    code = "def bumped(pair):\n    pair[0] = pair[0] * 31 + 7\n    return pair"
    assert exercise.check(run_cell(code)["bumped"]).cause_id == "tuple-assignment"


def test_other_counts_of_the_same_items_are_not_called_the_wrong_order():
    exercise = Exercise(lambda n: [n, n, 0], [(4,), (7,)])
    assert exercise.check(lambda n: [n, 0, 0]).cause_id != "order"


def test_a_crash_on_every_call_is_not_blamed_on_the_empty_one():
    report = report_on("def clipped(numbers):\n    raise SystemExit")
    assert report.cause is None
    assert "exit() ends the whole program" in str(report)

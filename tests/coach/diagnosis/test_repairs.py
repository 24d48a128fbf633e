"""Causes on exercises that declare no mistakes, and on answers with more than one."""

import re

import pytest

from tests.coach.student import answer, run_cell
from wordgames import Exercise, WordGamesError, check
from wordgames.coach.diagnosis.drafting.bounds import BOUNDED


def rank(score, scores):
    for position in range(len(scores)):
        if score >= scores[position]:
            return position
    return len(scores)


RANK = Exercise(
    rank, [(5, ()), (5, []), *((score, (9, 7, 4, 2)) for score in (10, 9, 8, 7, 3, 2, 1)), (3, [3])]
)
RIGHT = """def rank(x, seq):
    if len(seq) == 0:
        return 0
    if x >= seq[0]:
        return 0
    for i in range(1, len(seq)):
        if seq[i - 1] > x and x >= seq[i]:
            return i
    return len(seq)
"""
SLIPS = {
    2: ("len(seq) == 0", "seq == []"),
    6: ("range(1, len(seq))", "range(1, len(seq) - 1)"),
    7: ("x >= seq[i]", "x > seq[i]"),
}


def checked(code):
    return RANK.check(run_cell(code)["rank"])


def line_of(report):
    return int(re.findall(r"line (\d+)", str(report))[-1])


@pytest.mark.parametrize(
    ("right", "wrong", "cause", "line"),
    [
        ("x >= seq[i]", "x == seq[i]", "the wrong comparison", 7),
        ("return i", "return x", "using the wrong variable", 8),
        ("    return len(seq)\n", "", "a missing return", 8),
        ("return len(seq)", "return 7", "the wrong value", 9),
        ("    if len(seq) == 0:\n        return 0\n", "", "an empty value", 2),
        ("    for i", "    if x < 4:\n        return 9\n    for i", "a special case", 6),
        ("len(seq) == 0", "seq == []", "emptiness", 2),
    ],
)
def test_one_mistake_gets_its_cause_and_its_line(right, wrong, cause, line):
    report = checked(RIGHT.replace(right, wrong))
    assert (cause in report.cause, line_of(report)) == (True, line), report
    assert "another mistake" not in str(report)


def test_each_check_names_the_next_of_three_mistakes():
    left = dict(SLIPS)
    while left:
        code = RIGHT
        for right, wrong in left.values():
            code = code.replace(right, wrong)
        report = checked(code)
        assert ("another mistake" in str(report)) == (len(left) > 1)
        del left[line_of(report)]


@pytest.mark.parametrize(("right", "wrong"), SLIPS.values())
def test_a_return_in_a_loop_is_not_blamed_for_another_mistake(right, wrong):
    assert "early" not in checked(RIGHT.replace(right, wrong)).cause


def test_an_overwritten_flag_is_named():
    code = """
        def is_solved(mask):
            done = True
            for mark in mask:
                if mark == "_":
                    done = False
                else:
                    done = True
            return done
    """
    assert "overwriting" in check(answer("is_solved", code)).cause


def test_one_of_two_mistakes_that_no_edit_mends_is_named():
    code = """
        def update_mask(mask, word, letter):
            shown = list("_" * len(word))
            if letter in word:
                shown[word.find(letter)] = letter
            return "".join(shown)
    """
    report = check(answer("update_mask", code))
    assert report.cause_id in ("forgets", "first-only", "ignores-parameter"), report


def test_with_no_cause_the_pattern_and_the_line_are_given():
    texts = ("", "a", "ab", "abc", "aa", "abca", "zoo")
    exercise = Exercise(lambda text: sum(map(ord, text)), [(text,) for text in texts])
    cell = run_cell("def size(text):\n    return sum({*text.encode()})")
    report = exercise.check(cell["size"])
    assert report.cause is None
    assert "only when text has a repeat in it" in str(report)
    assert line_of(report) == 2


def test_one_failing_call_makes_no_pattern_out_of_luck():
    texts = ("a", "ab", "abc", "abcd", "xy", "xyz")
    exercise = Exercise(lambda text: sum(map(ord, text)) * (text != "xyz"), [(t,) for t in texts])
    report = exercise.check(run_cell("def size(text):\n    return sum(text.encode())")["size"])
    assert "right for 5 of 6 calls." in str(report)


def test_trying_edits_leaves_the_students_own_lists_alone():
    cell = run_cell(
        "SEEN = [1]\ndef rank(x, seq):\n    a, b = SEEN, []\n    b.append(x)\n    return a"
    )
    RANK.check(cell["rank"])
    assert cell["SEEN"] == [1]


@pytest.mark.parametrize("seen", ["Notes.items", "notes.own"])
def test_trying_edits_leaves_the_students_own_objects_alone(seen):
    code = f"""
        class Notes:
            items = []
        notes = Notes()
        notes.own = []
        def rank(x, seq):
            {seen}.append(x)
            return 99
    """
    cell = run_cell(code)
    assert RANK.check(cell["rank"]).cause_id != "uncalled"
    # Only the function itself has run, a few times for each case.
    assert len(eval(seen, cell)) < 5 * len(RANK.cases)


@pytest.mark.parametrize(
    ("name", "code", "way_back"),
    [
        ("length_message", "str = 'hi'\ndef length_message(w):\n    return str(len(w))", "del str"),
        (
            "status_line",
            "spaced = spaced('cat')\ndef status_line(bad):\n    return spaced(bad)",
            "makes spaced again",
        ),
    ],
)
def test_a_function_that_a_variable_has_replaced_is_named(name, code, way_back):
    report = check(answer(name, code))
    assert "replaced" in report.cause
    assert way_back in str(report)


def test_checking_a_replaced_function_says_how_to_get_it_back():
    with pytest.raises(WordGamesError, match="run the cell with def spaced again"):
        run_cell("spaced = ' '.join\nspaced = spaced('cat')\ncheck(spaced)", {"check": check})


def test_text_plus_a_number_suggests_str_and_an_f_string():
    code = "def length_message(w):\n    return 'It has ' + len(w) + ' letters'"
    text = str(check(answer("length_message", code)))
    assert "str()" in text
    assert "f-string" in text


def test_an_unfinished_dialog_is_told_what_comes_next():
    code = """
        def play_round(word):
            print("Guess a letter to see if it's in the word.")
            print(length_message(word))
            print()
            show(make_mask(word), "")
    """
    report = check(answer("play_round", code))
    assert "right so far" in report.cause
    assert "next line: What is your guess:" in str(report)


def test_a_difference_deep_in_a_long_result_is_pointed_out():
    exercise = Exercise(list, [(range(40),)])
    assert "result[39] is 0, and should be 39" in str(exercise.check(lambda n: [*n[:-1], 0]))


@pytest.mark.parametrize(
    "body",
    [
        "return n + n + 1",  # An edit makes it n ** n.
        "return len(str(n) * 1) + n",  # ... or str(n) * n,
        "return sum(range(2))",  # ... or sum(range(n)),
        "import itertools\n    return next(itertools.count(n))",  # ... or list(count(n)).
    ],
)
def test_an_edit_cannot_fill_the_memory_or_run_for_ever(body):
    exercise = Exercise(lambda n: n % 97 - 41, [(10**15,), (10**15 + 37,), (9**19,)])
    assert exercise.check(run_cell(f"def rest(n):\n    {body}")["rest"]).status == "failed"


def test_a_product_counts_the_items_within_its_items():
    """`n * (rest,)` in a recursion takes no memory, but str() of it would take years."""
    nested = (0,)
    with pytest.raises(OverflowError):
        for n in range(1, 30):
            nested = BOUNDED["_product"](n, (nested,))


def test_an_edit_cannot_make_a_huge_power_through_a_function_that_is_passed_in():
    cases = [(function, 10**15 + n) for function in (pow, max) for n in range(2)]
    exercise = Exercise(lambda function, n: function(n, 2) % 89, cases)
    code = "def apply(function, n):\n    return function(n, 1) % 97 + 100"
    assert exercise.check(run_cell(code)["apply"]).status == "failed"


def test_an_edit_cannot_crash_python_by_calling_a_method_on_its_type():
    """Python 3.11 crashes when it runs list.sort() a few times, unless it is being traced."""
    exercise = Exercise(lambda items: sorted(items)[::2], [(list(range(n)),) for n in range(20)])
    code = """
        def ordered(items):
            for i in range(30):
                try:
                    list.sort()
                except TypeError:
                    pass
            return items
    """
    assert exercise.check(run_cell(code)["ordered"]).status == "failed"


def test_a_list_where_none_is_due_does_not_trip_the_coach():
    exercise = Exercise(lambda items: sorted(items) or None, [([],), ([2, 1],), ([5, 3, 4],)])
    report = exercise.check(run_cell("def ordered(items):\n    return items[:]")["ordered"])
    assert "Expected:" in str(report)


@pytest.mark.parametrize("grows", ["x += x", "x = x * len(x)", "n *= n"])
def test_a_loop_that_doubles_a_value_is_named(grows):
    code = f"def make_mask(word):\n    x, n = 'ab', 3\n    while True:\n        {grows}"
    assert check(answer("make_mask", code)).status == "failed"


def test_a_function_that_is_wrong_only_for_0_is_told_so():
    exercise = Exercise(lambda items, k: items[:k], [([4, 5, 2], k) for k in range(4)])
    code = """
        def first(items, k):
            rest, kept = list(items), []
            while rest:
                kept.append(rest.pop(0))
                if len(kept) == k:
                    break
            return kept
    """
    # A test at the top mends it, and so does testing before the append.
    assert exercise.check(run_cell(code)["first"]).cause_id in ("empty", "line-order")

import sys
from dataclasses import dataclass

import pytest

from tests.coach.running.test_limits import ENDLESS
from tests.coach.student import answer, run_cell
from wordgames import Exercise, WordGamesError, check, trace
from wordgames.coach.checking.trace_offer import trace_offer
from wordgames.coach.running.recording import MAX_STEPS
from wordgames.course import COURSE

COUNT = """
    def count_letter(letter, word):
        count = 0
        for character in word:
            if character == letter:
                count += 1
        return count
"""
SHARED_ROWS = """
    def f():
        grid = [["."] * 2] * 2
        grid[0][1] = "A"
        return grid
"""


def traced(code, *arguments, **named):
    return trace(run_cell(code)["f"], *arguments, **named)


def test_each_step_has_its_line_and_the_variables_before_it_runs():
    steps = trace(run_cell(COUNT)["count_letter"], "a", "at").steps
    assert [step.line for step in steps] == [2, 3, 4, 5, 3, 4, 3, 6, 6]
    assert steps[0].variables == {"letter": "a", "word": "at"}
    assert [step.variables.get("count") for step in steps] == [None, 0, 0, 0, 1, 1, 1, 1, 1]


def test_a_script_gets_a_table_of_what_each_line_did(capsys):
    traced(
        """
        def double(n):
            return 2 * n
        def f(n):
            print("Hi")
            twice = double(n)
            return twice
    """,
        4,
    )
    assert capsys.readouterr().out.splitlines() == [
        "line  code               what it did",
        "      f starts           n = 4",
        "   4  print(\"Hi\")        prints 'Hi\\n'",
        "   5  twice = double(n)",
        "        double starts    n = 4",
        "   2    return 2 * n     returns 8",
        "      back in f          twice = 8",
        "   6  return twice       returns 8",
        "f(4) returned 8.",
    ]


def test_a_step_keeps_a_list_as_it_was_and_the_callers_list_is_left_alone():
    mine = [["a"]]
    steps = traced("def f(grid):\n    grid[0].append('b')\n    grid.append([])", mine).steps
    assert [step.variables["grid"] for step in steps] == [[["a"]], [["a", "b"]], [["a", "b"], []]]
    assert mine == [["a"]]


def test_rows_that_are_one_list_are_said_to_be_and_equal_rows_are_not():
    table = str(traced(SHARED_ROWS))
    assert "1  . .  (the same list as grid[0])" in table
    assert "grid[0][1] = 'A', grid[1][1] = 'A'" in table
    assert "same" not in str(traced("def f():\n    grid = [['.'], ['.']]\n    return 1"))


def test_a_shallow_copy_and_a_second_name_are_shown_as_shared():
    table = str(traced("def f(grid):\n    copy = grid[:]\n    alias = grid\n    return 1", [["a"]]))
    assert "0  a  (the same list as grid[0])" in table
    assert "alias = [['a']] (the same one as grid)" in table


def test_a_change_far_down_a_long_list_is_seen():
    table = str(traced("def f(items):\n    items.append(0)\n    return 1", [0] * 500))
    assert "(length 501)" in table


def test_an_endless_loop_shows_its_first_steps_and_what_never_changes():
    result = traced(
        """
        def f(word):
            position = 0
            count = 0
            while position < len(word):
                count += 1
    """,
        "cat",
    )
    rows = {row.label: row.text for row in result.rows}
    assert 20 < len(result.steps) < 100
    assert rows["Never changes"] == "word = 'cat'\nposition = 0"
    assert rows["Is set in the loop"] == "`count`"
    assert "`word` and `position`" in rows["Next step"]


def test_a_variable_that_changes_after_the_recorded_steps_is_not_said_to_stay():
    code = "def f(n, late):\n    while True:\n        n += 1\n        late = n > 5000"
    assert "Never changes" not in str(traced(code, 0, False))


@pytest.mark.parametrize("shape", ["one line", "helper", "growing list", "recursion", "doubling"])
def test_it_is_stopped_as_a_check_is(shape):
    tracing = sys.gettrace()
    result = traced(ENDLESS[shape])
    assert result.headline == "f() did not finish."
    assert result.steps
    assert sys.gettrace() is tracing


def test_a_long_call_keeps_its_first_steps_and_its_last():
    result = traced("def f():\n    for n in range(5000):\n        pass\n    return n")
    assert len(result.steps) == MAX_STEPS + 1
    assert result.steps[-1].variables == {"n": 4999}
    assert "many more lines" in str(result)


def test_a_crash_is_the_last_step_and_one_that_is_caught_is_not():
    code = "def at(word):\n    return word[9]\ndef f(word):\n    return at(word)"
    result = traced(code, "cat")
    assert [step.line for step in result.steps] == [4, 2, 2]
    assert "raises IndexError" in str(result)
    caught = traced(
        "def f():\n    try:\n        int('x')\n    except ValueError:\n        return 0"
    )
    assert "raises ValueError" in str(caught)
    assert "returns 0" in str(caught)


def test_input_is_answered_from_typing_and_asking_for_more_says_how():
    code = "def f():\n    name = input('Who? ')\n    return name + input()"
    assert "prints 'Who? Red\\n'" in str(traced(code, typing=["Red", "dy"]))
    assert "typing=['Red', 'a']" in str(traced(code, typing=["Red"]))


def test_odd_values_are_shown_without_running_the_students_code():
    result = traced("""
        class Card:
            def __repr__(self):
                while True: pass
        def f():
            card = Card()
            card.rank = 3
            loop = [card]
            loop.append(loop)
            return [n for n in range(3)]
    """)
    assert "card = Card()" in str(result)
    assert "loop = [Card(rank=3), ...]" in str(result)
    assert len(result.steps) == 6


def test_a_global_that_the_function_changes_is_shown():
    assert "seen = [1]" in str(traced("seen = []\ndef f():\n    seen.append(1)"))


def test_slips_in_calling_it_are_explained():
    function = run_cell(COUNT)["count_letter"]
    with pytest.raises(WordGamesError, match="no quotes and no"):
        trace(function("a", "at"))
    assert "Put each argument after" in str(trace(function, ("a", "at")))
    assert "no line that you wrote" in str(trace(len, "cat"))


def offer(report):
    return next((row.text for row in report.rows if row.label == "Step through"), None)


def run_offer(report, function):
    *imports, line = offer(report).split("\n")
    return eval(line, run_cell("\n".join(imports), {report.exercise: function}))


def test_a_failing_report_offers_its_call_whole():
    def total(numbers):
        return sum(numbers)

    function = run_cell("def total(numbers):\n    return sum(numbers[:99])")["total"]
    report = Exercise(total, [([1],), (list(range(100)),)]).check(function)
    assert run_offer(report, function).steps[0].variables == {"numbers": list(range(100))}


def test_the_offer_for_a_console_loop_has_what_is_typed():
    function = answer("play_round", "def play_round(word):\n    return input()")
    report = check(function)
    assert run_offer(report, function).steps[-1].value == report.case.typing[0]


@pytest.mark.parametrize("name", COURSE.exercises)
def test_the_largest_call_of_each_of_our_exercises_can_be_offered(name):
    case = COURSE.exercises[name].cases[-1]
    [row] = trace_offer(name, case)
    given = eval(row.text.split("\n")[-1], {name: None, "trace": lambda _, *rest, **__: rest})
    assert given == tuple(print if callable(each) else each for each in case.arguments)


def test_no_call_is_offered_that_could_not_be_run():
    @dataclass
    class Secret:
        size: int

    def size_of(secret):
        return secret.size

    assert offer(Exercise(size_of, [(Secret(1),)]).check(lambda secret: 0)) is None

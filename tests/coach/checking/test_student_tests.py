"""What check says about a student's own tests."""

import pytest

from tests.coach.student import run_cell
from wordgames import check

RIGHT = "def letter_in_word(letter, word):\n    return letter in word\n"


def with_tests(tests, function=RIGHT):
    names = run_cell(tests, run_cell(function))
    return check(names["letter_in_word"], *(v for k, v in names.items() if k.startswith("test")))


def test_good_tests_catch_every_planted_bug_also_through_a_helper():
    report = with_tests("""
        def found(letter):
            return letter_in_word(letter, "cat")
        def test_all():
            assert found("c") and found("a") and found("t") and not found("z")
    """)
    assert report.tests.caught == report.tests.planted > 0
    assert len(report.tests.calls) == 4


def test_weak_tests_pass_with_a_nudge_and_the_function_is_put_back():
    names = run_cell(RIGHT + "def test_one():\n    assert letter_in_word(word='cat', letter='c')")
    function = names["letter_in_word"]
    report = check(function, names["test_one"])
    assert report.status == "passed"
    assert 0 < report.tests.caught < report.tests.planted
    assert "Missed:" in str(report)
    assert names["letter_in_word"] is function


def test_a_function_in_a_closure_is_swapped_too():
    def letter_in_word(letter, word):
        return letter in word

    def test_last():
        assert letter_in_word("t", "cat")

    assert check(letter_in_word, test_last).tests.caught > 0


def test_a_wrong_test_is_called_wrong_and_costs_the_function_nothing():
    report = with_tests("def test_z():\n    assert letter_in_word('z', 'cat')")
    assert (report.status, report.tests.wrong) == ("passed", ("test_z",))
    assert "letter_in_word('z', 'cat') gives False" in str(report)


@pytest.mark.parametrize(
    ("test", "complaint"),
    [
        ("def test_a():\n    letter_in_word('a', 'cat')", "asserts nothing"),
        (
            "def test_a():\n    assert letter_in_word('a', 'a') == letter_in_word('a', 'a')",
            "nothing",
        ),
        (
            "def test_a():\n    got = letter_in_word(word='a', letter='a')\n    assert got is got",
            "nothing",
        ),
        ("def test_a():\n    assert letter_in_word('a', 'cat') or True", "asserts nothing"),
        ("def test_a():\n    assert True", "never calls"),
        ("def test_a(): ...", "is empty"),
        ("def test_a(word):\n    assert word", "has parameters"),
        ("def test_a():\n    while True: pass", "line 2: while True: pass"),
        ("test_a = None", "with no ()"),
    ],
)
def test_a_worthless_test_counts_for_nothing(test, complaint):
    report = with_tests(test)
    assert complaint in str(report)
    assert (report.status, report.tests.calls, report.tests.caught) == ("passed", set(), 0)


def test_a_students_test_can_find_what_our_cases_miss():
    function = "def letter_in_word(letter, word):\n    return letter in word[:30]"
    report = with_tests("def test_a():\n    assert letter_in_word('b', 'a' * 40 + 'b')", function)
    assert report.status == "failed"


def test_a_comparison_without_assert_is_not_a_test():
    report = with_tests("""
        def test_a():
            assert letter_in_word("c", "cat")
            letter_in_word("z", "cat") == False
    """)
    assert len(report.tests.calls) == 1
    assert "Line 3 has no assert" in str(report)


def test_two_asserts_about_one_call_are_two_tests():
    names = run_cell("""
        def make_grid(width, height):
            return [["."] * width for _ in range(height)]
        def test_a():
            grid = make_grid(2, 3)
            assert len(grid) == 3
            assert len(grid[0]) == 2
            assert True
    """)
    assert len(check(names["make_grid"], names["test_a"]).tests.calls) == 2


@pytest.mark.parametrize(
    ("marks", "parameters", "count"),
    [
        (["('letter, word', [('c', 'cat'), ('a', 'cat'), ('t', 'cat')])"], "letter, word", 3),
        (["(['word', 'letter'], [pytest.param('at', 't', id='end')])"], "letter, word", 1),
        (["('letter', 'cat')", "('word', ['cat', 'tack'])"], "letter, word", 6),
        (["(argnames='letter', argvalues=['c', 't'], ids=['1', '2'])"], "letter, word='cat'", 2),
        (["('letter', ['t', pytest.param('z', marks=pytest.mark.xfail)])"], "letter, word='at'", 1),
    ],
)
def test_each_row_of_a_parametrized_test_counts(marks, parameters, count):
    decorators = "".join(f"@pytest.mark.parametrize{mark}\n" for mark in marks)
    test = f"def test_a({parameters}):\n    assert letter_in_word(letter, word)"
    report = with_tests(f"import pytest\n{decorators}{test}")
    assert len(report.tests.calls) == count
    assert report.tests.caught > 0


@pytest.mark.parametrize(
    ("rows", "complaint"),
    [("[('a', 'at'), ('z', 'at')]", "('z', 'at') gives False"), ("[('a',)]", "in every row")],
)
def test_a_bad_row_of_a_parametrized_test_is_pointed_out(rows, complaint):
    report = with_tests(f"""
        import pytest
        @pytest.mark.parametrize("letter, word", {rows})
        def test_a(letter, word):
            assert letter_in_word(letter, word)
    """)
    assert report.status == "passed"
    assert complaint in str(report)

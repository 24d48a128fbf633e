"""What students get of an assessed exercise, and what `check` makes of it."""

from contextlib import chdir

import pytest

import wordgames
from tests.classroom.authoring.courses import (
    DOUBLE,
    cell,
    check_in,
    everything_in,
    exercise,
    prose,
    release,
    write_course,
)
from wordgames.classroom.handout import hand_out
from wordgames.coaching import load_course

# Whatever must not reach a student has SECRET in it.
CODE = '''
    """SECRET notes."""
    import math  # SECRET

    SECRET_TABLE = {}
    for number in range(3):
        SECRET_TABLE[number] = "SECRET"
    SECRET_CASES = [("SECRET",), ("",)]
    SECRET_CASES.append(("SECRET too",))
    OPEN_CASES = []
    for number in range(4):
        OPEN_CASES.append((number,))

    def double(number):
        return math.prod([2, number])

    def SECRET_helper(text):
        return len(text) + 0 * len(SECRET_TABLE)

    def size(text):
        """SECRET"""
        return SECRET_helper(text)

    def next_week(text):
        return "SECRET"

    EXERCISES = [
        Exercise(size, SECRET_CASES, assessed=True, hints=["Count."],
                 generate=lambda r: ("SECRET!",),
                 mistakes=[Mistake("SECRET", "SECRET", "SECRET", [lambda text: "SECRET"])]),
        # SECRET
        Exercise(double, OPEN_CASES),
    ]
    EXERCISES.append(Exercise(next_week, [("SECRET",)]))
'''
SIZE = exercise("""
    SECRET_START = 0

    def SECRET_count(text):
        return SECRET_START + len(text)

    def size(text):
        '''Return how long text is.

        >>> size("abc")
        3
        '''
        # SECRET
        return SECRET_count(text)
        # SECRET
    # SECRET

    def test_size():
        word = "ab" * 2
        assert size(word) == 4
        # Add a test.
        assert size("SECRET") == 6

    check(size, test_size)
""") | {"outputs": [{"text": "SECRET"}]}
CELLS = [exercise(DOUBLE), prose('So `size("a")` is 1.'), SIZE, cell("# SECRET", "instructor")]


def assessed(folder, reference, cases, shown):
    """Release a course whose one exercise, f, is assessed."""
    code = f"{reference}\nEXERCISES = [Exercise(f, {cases}, assessed=True)]"
    return release(write_course(folder, code=code, cells=[exercise(reference), cell(shown)]))


@pytest.fixture
def out(folder):
    return release(write_course(folder, code=CODE, cells=CELLS))


def test_nothing_secret_is_handed_out_even_with_the_solutions(folder, out):
    hand_out(load_course(folder), out, solutions=True)
    assert "SECRET" not in everything_in(out)
    assert list(folder.rglob("__pycache__")) == []


def test_the_open_exercise_is_coached_in_full(out):
    assert check_in(out, "double", "def double(n):\n    print(2 * n)").cause
    with chdir(out):
        assert "math.prod" in str(wordgames.solution("double"))


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        ("return len(text)", "passed", "size passed 3 examples."),
        ("return len(text) or 99", "passed", "Grading tries more"),
        ("return min(len(text), 3)", "failed", "size('abab')"),
        ("return len(text) - (text == 'abc')", "failed", "size('abc')"),
        ("return max(len(text), 2)", "failed", "size('a')"),
        ("while True: pass", "failed", "never finished"),
        ("...", "not started", "not started"),
    ],
)
def test_check_tries_the_examples_of_test_docstring_and_prose(out, body, status, words):
    report = check_in(out, "size", f"def size(text):\n    {body}")
    assert (report.status, words in str(report)) == (status, True), report


def test_the_instructors_folder_tries_everything(folder, out):
    assert (
        check_in(folder / "lessons", "size", "def size(t):\n  return len(t) or 9").status
        == "failed"
    )


def test_there_are_hints_but_no_solution_and_nothing_to_borrow(out, capsys):
    with chdir(out):
        assert "is assessed" in str(wordgames.solution("size"))
        assert "solution" not in str(wordgames.hint("size"))
        size = wordgames.my_functions().size
        assert not wordgames.ready(size)
        with pytest.raises(wordgames.WordGamesError, match="Write your own"):
            size("anything")
    assert "Borrowing" not in capsys.readouterr().out


@pytest.mark.parametrize(
    "twice",
    [
        "def twice(text): return 2 * size(text)",
        "def twice(text): return 2 * SECRET_helper(text)",
        "def twice(text): return 2 * len(text)\nCASES += SECRET_CASES",
    ],
)
def test_an_open_exercise_that_would_give_it_away_is_checked_by_results(folder, capsys, twice):
    more = f"CASES = [('xy',)]\n{twice}\nEXERCISES.append(Exercise(twice, CASES))"
    code = CODE + "".join(f"    {line}\n" for line in more.split("\n"))
    cells = [*CELLS, exercise("def twice(text):\n    return 2 * size(text)")]
    out = release(write_course(folder, code=code, cells=cells))
    assert "no diagnosis or solution for twice" in capsys.readouterr().out
    assert "SECRET" not in everything_in(out)
    assert check_in(out, "twice", "def twice(t):\n    return 2 * len(t)").status == "passed"
    assert check_in(out, "twice", "def twice(t):\n    return len(t)").status == "failed"


def test_a_name_that_is_used_twice_means_what_it_did_at_each_declaration(folder):
    code = f"""{DOUBLE}
CASES = [(1,), (2,)]
EXERCISES = [Exercise(double, CASES)]
def later(text): return text
CASES = [("SECRET",)]
EXERCISES += [Exercise(later, CASES, assessed=True)]"""
    out = release(write_course(folder, code=code))
    assert "passed all 2 checks" in str(check_in(out, "double", DOUBLE))
    assert "SECRET" not in everything_in(out)


@pytest.mark.parametrize("secret", [False, True])
def test_exercises_may_be_declared_in_a_loop(folder, secret):
    code = f"""{DOUBLE}
def later(number): return "SECRET"
EXERCISES = []
for number, f in enumerate([later, double]):
    EXERCISES.append(Exercise(f, [(number,)], assessed={secret} and f is later))"""
    out = release(write_course(folder, code=code))
    assert check_in(out, "double", DOUBLE).status == "passed"
    assert check_in(out, "double", "def double(n):\n    return n").status == "failed"
    assert not (secret and "SECRET" in everything_in(out))


@pytest.mark.parametrize(
    "shown",
    [cell("def size(t):\n    return len(t)"), prose("```\n  return SECRET_count( text )\n```")],
)
def test_an_answer_in_another_cell_is_refused(folder, refusal, shown):
    write_course(folder, code=CODE, cells=[*CELLS, shown])
    assert "shows an answer to size, which is assessed" in refusal()


@pytest.mark.parametrize(
    ("reference", "cases", "shown", "wrong"),
    [
        ("def f(a):\n    a.sort()", "[([3, 1],)]", "# f([2, 1])", "return sorted(a)"),
        ("def f(a):\n    print(a, a)", "[(1,)]", "# f(2)", "print(a)"),
        ("def f(a):\n    return a / 3", "[(1,)]", "# f(2)", "return a // 3"),
        (
            "def f(a):\n    if a < 0:\n        raise ValueError\n    return a",
            "[(1,), (-1,)]",
            "# f(-2)",
            "return a",
        ),
        (
            "from wordgames.coach.declarations import Case\n"
            "def f(a):\n    while input('? ') != a:\n        print('No')",
            "[Case(('x',), ('x',))]",
            "def test_f():\n    rehearse(f, 'a', typing='a'), rehearse(f, 'a', typing='ba')",
            "input('? ')",
        ),
    ],
    ids=["changes", "prints", "floats", "raises", "asks"],
)
def test_examples_serve_every_kind_of_function(folder, reference, cases, shown, wrong):
    out = assessed(folder, reference, cases, shown)
    assert check_in(out, "f", reference).status == "passed"
    assert check_in(out, "f", f"def f(a):\n    {wrong}").status == "failed"


def test_with_no_example_both_instructor_and_student_are_told(folder, capsys):
    out = assessed(folder, "def f(a):\n    return a", "[(1,)]", "")
    assert "check has no example to try f on" in capsys.readouterr().out
    assert "no example" in str(check_in(out, "f", "def f(a):\n    return 0"))

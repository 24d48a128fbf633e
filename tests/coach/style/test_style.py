import inspect
from textwrap import dedent

import pytest

from wordgames import WordGamesError, review_style
from wordgames.coach.style import review_source, score_notes
from wordgames.course import COURSE
from wordgames.guess import methods, strategy
from wordgames.search import methods as search_methods


def review_sources(sources, program=False):
    return [review_source(source, program=program) for source in sources]


def style_scores(sources):
    return [score_notes(notes) for notes in review_sources(sources)]


def function(body, parameters="word"):
    lines = "".join(f"    {line}\n" for line in dedent(body).strip().split("\n"))
    return f'def example({parameters}):\n    """Do it."""\n{lines}'


def found(notes):
    return [(note.line, note.rule) for note in notes]


def prints(count, comment=""):
    return "\n".join(f'print("{number}"){comment}' for number in range(count))


ACROSS = function(
    """
    for i in range(len(word)):
        if grid[row][col + i] != word[i]:
            return False
    return True
    """,
    "grid, word, row, col",
)
DOWN = ACROSS.replace("example", "down").replace("[row][col + i]", "[row + i][col]")
ASK = 'first = input("Guess: ")\nfirst = first.strip()\nfirst = first.lower()\nprint(first)\n'
CHEAT = 'if word == "cat":\n    return "___"\nif word == "mouse":\n    return "_____"\nreturn ""'

FAULTS = {
    "def example(word):\n    return word\n": [(1, "docstring")],
    function("return 6 - len(word)"): [(3, "magic number")],
    function("if len(word) > 6:\n    return 6\nreturn 0"): [(3, "magic number")],
    function("tmp = word\ntmp += word\nreturn tmp"): [(3, "names")],
    function("return x + q", "x, q"): [(1, "names"), (1, "names")],
    function("newMask = word\nnewMask += word\nreturn newMask"): [(3, "names")],
    function("list = [word]\nreturn list"): [(3, "names")],
    function("count = 0\nreturn word"): [(3, "unused code")],
    function("# print(word)\nreturn word"): [(3, "unused code")],
    function("# if word:\nreturn word"): [(3, "unused code")],
    function("try:\n    return int(word)\nexcept:\n    return 0"): [(5, "clarity")],
    function(prints(4, "  # Show it.")): [(1, "comments")],
    function(prints(28)): [(1, "comments")],
    function("# Show them.\n" + prints(28)): [(1, "function length")],
    function(CHEAT): [(3, "hard-coding")],
    function('place_word(grid, "CAT", 0, 1, (0, 1))', "grid"): [(3, "hard-coding")],
    ACROSS + DOWN: [(9, "pasted code")],
    function(ASK + ASK.replace("first", "second")): [(7, "pasted code")],
    "def example(:\n": [(1, "syntax")],
    "word = 1\0": [(1, "syntax")],
}
GOOD = [
    function("# Show them.\n" + prints(27)),
    function("# Note: slow\n# strikes (at most)\n# left - right\n# Steps:\nreturn word"),
    function("def inner():\n    return word\nreturn inner"),
    "Grid = list[str]\n" + function("return Grid(word)"),
    function("...  # your code here"),
    function("# your code here\nreturn word[-1] + word[::2]"),
    function("i = 0\nwhile i < len(word):\n    i += 1\nreturn [c for c in word]"),
    function("max_strikes = 6\nreturn max_strikes - len(word)"),
    function("MAX_STRIKES = 6\nreturn MAX_STRIKES - len(word)"),
    function("return make_puzzle(word, width=size, height=20)", "word, size=10"),
    function("return grid[x][y]", "grid, x, y"),
    function("with open(word) as f:\n    return f.read()"),
    function('if answer == "no":\n    return True\nif answer == "No":\n    return True', "answer"),
    function('if word == "quit":\n    return False\nreturn True'),
    function("# One long comment\n# that goes on\n# and on\n# and on.\nreturn word"),
    "CELLS = 4 * 5\n" + function("return CELLS"),
    "def test_example():\n    grid = make_grid(3, 4)\n    assert len(grid) == 4\n",
]


def test_each_fault_gets_its_note_on_its_line():
    reviews = review_sources(list(FAULTS))
    assert dict(zip(FAULTS, map(found, reviews), strict=True)) == FAULTS


def test_good_beginner_code_gets_no_notes():
    assert review_sources(GOOD) == [[] for _ in GOOD]


def test_the_worked_answers_get_no_notes():
    sources = [inspect.getsource(exercise.reference) for exercise in COURSE.exercises.values()]
    assert style_scores(sources) == [1.0] * len(COURSE.exercises)
    modules = [inspect.getsource(module) for module in (methods, strategy, search_methods)]
    assert review_sources(modules, program=True) == [[], [], []]


@pytest.mark.parametrize(
    ("header", "missing"),
    [
        ("", ["Start the file"]),
        ('"""A game."""', ["command", "arguments", "each line"]),
        ('"""Run it: python game.py and enjoy."""', ["arguments", "each line"]),
        ("# Usage: python game.py WORDS", ["each line"]),
        ('"""python game.py words.txt, which has one word a line."""', []),
    ],
)
def test_the_header_says_how_to_use_the_program(header, missing):
    source = f"{header}\nimport sys\n\nprint(open(sys.argv[1]).read())\n"
    notes = review_source(source, program=True)
    assert len(notes) == len(missing)
    assert all(any(words in note.message for note in notes) for words in missing)


def test_whole_file_rules_apply_only_to_programs():
    source = '"""Words."""\nimport sys\n' + function(prints(15)) + "\n" * 281
    assert review_source(source, program=False) == []
    notes = review_source(source, program=True)
    assert found(notes) == [(2, "unused code"), (3, "comments"), (300, "file length")]
    assert "file length" not in dict(found(review_source(source[:-1], program=True))).values()


def test_each_broken_rule_costs_a_quarter():
    assert style_scores(["def example(x):\n    return x * 7 + 9\n"]) == [0.25]
    assert style_scores(["def example(:"]) == [0]


def test_only_the_chosen_rules_apply():
    notes = review_source("def example(x):\n    return x * 7\n", program=False, rules=["names"])
    assert found(notes) == [(1, "names")]


def test_a_function_is_reviewed_with_the_line_numbers_of_its_file():
    def price(word):
        """Return what a word costs."""
        return len(word + "<b>") * 37

    review = review_style(price)
    line = price.__code__.co_firstlineno + 2
    assert found(review.notes) == [(line, "magic number")]
    assert f"Line {line}:" in str(review)
    assert 'return len(word + "<b>") * 37' in str(review)
    assert "<b>" not in review._repr_html_()


def test_unfinished_work_gets_a_calm_note(tmp_path):
    def stub(x):
        pass

    assert "not started yet" in str(review_style(stub))
    assert "to review yet" in str(review_style(tmp_path / "later.py"))


def test_a_windows_file_is_read_and_noqa_changes_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = '"""Café."""\r\ndef café():  # noqa\r\n    return 1\r\n'
    (tmp_path / "game.py").write_bytes(source.encode("utf-8-sig"))
    assert "Give `café` a docstring" in str(review_style("game.py"))


@pytest.mark.parametrize("argument", [None, 3, len, "make_mask", "lesson.ipynb"])
def test_bad_arguments_get_one_line(argument):
    with pytest.raises(WordGamesError, match="review_style"):
        review_style(argument)

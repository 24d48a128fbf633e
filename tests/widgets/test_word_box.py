"""The box for typing words, where a line is one entry."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordgames.widgets.word_box import as_typed, read_typed
from wordgames.words.entries import Entry
from wordgames.words.sources import load_words


@pytest.mark.parametrize(
    "lines",
    [
        ["Happy New Year", "ice cream cone", "hot air balloon"],
        ["polar bear"],
        ["Week 3", "Word", "animals", "notes.txt"],
        ["7 dwarfs", "8 legs", "yo-yo", "U.S.A."],
    ],
)
def test_a_line_is_one_entry(lines):
    words = read_typed("\n".join(lines))
    assert ([entry.text for entry in words], words.notes) == (lines, ())


def test_commas_separate_and_a_dash_or_colon_or_tab_starts_a_clue():
    words = read_typed('cat, dog; hen\n\n1. fox - sly, red\nowl: wise\nbee\tbusy\n"Ready, set"')
    assert list(words) == [
        *map(Entry, ["cat", "dog", "hen"]),
        Entry("fox", "sly, red"),
        Entry("owl", "wise"),
        Entry("bee", "busy"),
        Entry("Ready, set"),
    ]


def test_comments_endings_and_brackets_are_read_as_in_a_file():
    words = read_typed("# Friday\ndas Heft, -e\nkite (it flies; high)\nrun (verb) - to go fast")
    assert list(words) == [
        Entry("das Heft"),
        Entry("kite", "it flies; high"),
        Entry("run", "to go fast"),
    ]
    assert [(each.text, each.reason) for each in words.left_out] == [("# Friday", "a comment")]


texts = st.text('ab ,;:-"1.=()|#', max_size=8)


@given(st.lists(st.tuples(texts.map(lambda text: text + "x"), texts), min_size=1))
def test_any_list_comes_back_from_the_box_unchanged(pairs):
    words = load_words(pairs)
    assert list(read_typed(as_typed(words))) == list(words)

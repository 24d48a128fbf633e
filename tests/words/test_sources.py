"""The ways of giving words in Python."""

import io
import itertools

import pytest

from wordgames import WordGamesError
from wordgames.words.entries import Entry, WordList
from wordgames.words.sources import load_words


def texts(source):
    return [entry.text for entry in load_words(source)]


@pytest.mark.parametrize(
    "source",
    [
        ["cat", "dog"],
        ("cat", " dog\n", "", "CAT"),
        {"dog", "cat"},
        iter(["cat", "dog"]),
        [Entry("cat"), ("dog", "It barks")],
        {"cat": "It purrs", "dog": None},
        {"pets": ["cat", "dog"]},
        "cat, dog",
        "\n    cat\n    dog\n    ",
        io.StringIO("5 5\ncat\ndog"),
    ],
)
def test_every_source_gives_the_same_words(source):
    assert texts(source) == ["cat", "dog"]


def test_the_items_of_a_list_are_taken_as_they_are():
    items = ["Word", "Week 3", "great white shark", "animals", "notes.txt"]
    assert texts(items) == items


def test_a_repeat_may_bring_the_clue():
    assert list(load_words(["Cat", ("cat", "It purrs")])) == [Entry("Cat", "It purrs")]


def test_a_file_by_path_or_by_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("my words.txt", "spelling"):
        (tmp_path / name).write_text("cat\ndog", encoding="utf-8")
        assert texts(name) == texts(tmp_path / name) == ["cat", "dog"]


@pytest.mark.parametrize(
    "name", ["missing.txt", "my list.CSV", "missing.tx", "lists/week3", r"C:\My lists\week"]
)
def test_a_missing_file_is_not_taken_for_a_word(name):
    with pytest.raises(WordGamesError, match=r"no file called|Cannot read"):
        load_words(name)


@pytest.mark.parametrize("word", ["giraffe", "t-rex", "o'clock", "U.S.A."])
def test_one_word_is_a_list_of_one(word):
    assert texts(word) == [word]


def test_a_theme_or_level_by_name():
    assert "zebra" in texts(" Animals ")
    assert "cat" in texts("easy")
    assert '"animals"' in load_words("animal").notes[0]


@pytest.mark.parametrize(
    "source", [None, 7, b"cat", [], "", ["123"], ["cat", 7], [("a", "b", "c")], WordList(())]
)
def test_what_is_not_words_is_refused(source):
    with pytest.raises(WordGamesError):
        load_words(source)


def test_an_endless_source_is_refused():
    with pytest.raises(WordGamesError, match="over 1,000,000 words"):
        load_words(itertools.repeat(Entry("")))

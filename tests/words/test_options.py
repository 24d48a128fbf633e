"""Remedies: each must work as it is written, on the command line, in Python or in the text."""

import ast
import re

import pytest

from wordgames.errors import WordGamesError
from wordgames.words.reader import read_text, read_words


def said_about(path, **options):
    try:
        return " ".join(read_words(path, **options).notes)
    except WordGamesError as error:
        return str(error)


@pytest.mark.parametrize(
    ("data", "options", "first_word"),
    [
        (b"cat,gato\ndog,perro", {}, "cat"),
        (b"cat,dog,hen\nfox,owl,pig", {}, "cat"),
        (b"word,clue\ncat,purrs", {}, "purrs"),
        (b"word,clue\ncat,purrs", {"column": "French"}, "cat"),
        (b"Monday: cat\nTuesday: dog", {}, "cat"),
        (b"go - went - gone\nsee - saw - seen", {}, "went"),
        (b"great white shark", {}, "great white shark"),
        (b"happy: glad, merry\nbig: large, huge", {}, "happy"),
        (b"It is no use crying over the milk that was spilt!", {}, "It is no use crying"),
        (b"caf\xe9", {"encoding": "utf-8"}, "café"),
        (b"caf\xe9", {}, "caf"),
        ("café".encode(), {"encoding": "klingon"}, "café"),
    ],
)
def test_a_flag_comes_with_a_python_call_that_works(tmp_path, data, options, first_word):
    path = tmp_path / "list.txt"
    path.write_bytes(data)
    said = said_about(path, **options)
    name, written = re.search(r"read_words\(path, (\w+)=(.*?)\)", said).groups()
    value = ast.literal_eval(written)
    assert f"--{name} {value}" in said
    assert read_words(path, **{name: value})[0].text.startswith(first_word)


@pytest.mark.parametrize(
    ("text", "remedy", "edited", "expected"),
    [
        ("cat,gato\ndog,perro", '"word" and "clue"', "clue,word\ncat,gato", ["gato"]),
        ("big red bus", "a comma after each", "big red bus,", ["big red bus"]),
        ("happy: glad, merry", "clue in brackets", "happy (glad, merry)", ["happy"]),
    ],
)
def test_an_edit_is_offered_before_the_flag(tmp_path, text, remedy, edited, expected):
    path = tmp_path / "list.txt"
    path.write_text(text, encoding="utf-8")
    assert remedy in said_about(path).partition("--column")[0]
    assert [entry.text for entry in read_text(edited)] == expected

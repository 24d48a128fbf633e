"""Remedies: each must work as it is written, on the command line, in Python or in the text."""

import ast
import re

import pytest

from tests.words.reader.reading import read_text
from wordgames import WordGamesError, read_words
from wordgames.cli import main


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
        (b"word,clue\ncat,purrs", {"column": "French"}, "cat"),
        (b"Monday: cat\nTuesday: dog", {}, "cat"),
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


@pytest.mark.parametrize(
    ("text", "guessed", "settled"),
    [
        ("Tooth Fairy\npillow\ncoin\nwish", "pillow", "Tooth Fairy"),
        ("Spelling bee\npillow\ncoin", "pillow", "Spelling bee"),
        ("Bedtime\npillow\ncoin", "Bedtime", "pillow"),
        ("word\npillow\ncoin", "word", "pillow"),
        ("Mars,Venus,Pluto\nsun,moon,star\ngas,ice,rock", "sun", "Mars"),
        ("sana,vihje\nkoira,se haukkuu kovaa\nkissa,se kehrää paljon", "sana", "koira"),
    ],
)
def test_a_doubtful_first_line_is_quoted_with_its_flag(tmp_path, capsys, text, guessed, settled):
    path = tmp_path / "list.txt"
    path.write_text(text, encoding="utf-8")
    words = read_words(path)
    [note] = [note for note in words.notes if "--header" in note]
    assert words[0].text == guessed
    assert '"' + re.split("[,\n]", text)[0] in note
    flag, value = re.search(r"--header (\w+) .*header=(\w+)", note).groups()
    assert read_words(path, header=ast.literal_eval(value))[0].text == settled
    main(["words", str(path), "--header", flag])
    assert capsys.readouterr().out.splitlines()[0] == settled


def test_header_must_be_true_or_false(tmp_path):
    with pytest.raises(WordGamesError, match="True or False"):
        read_words(tmp_path / "list.txt", header="no")

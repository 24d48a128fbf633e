"""What the reader says about a list: its notes, its grid size and its refusals."""

import re

import pytest

from tests.words.reader.reading import read_text
from wordgames import WordGamesError


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("cat\nCat", 'Left out as a repeat: "Cat"'),
        ("cat\n123\ndog", 'no letters: "123"'),
        ("cat\n" + "z" * 101, "over 100 characters"),
        ("cat\ncaf\ufffd", "lost in an earlier save"),
        ("cat\n# dog", '"# dog"'),
        ("Week 3\ncat", 'title or heading: "Week 3"'),
        ("Farm\ncat\ndog", 'Kept as a word: "Farm"'),
        ("word\ncat\ndog", 'Kept as a word: "word"'),
        ("Fruit\nApple\nPear", 'Kept as a word: "Fruit"'),
        ("animals\ncat\ndog", 'Kept as a word: "animals"'),
        ("Jungle\nApe\nVine\n\nDesert\nSand\nDune", 'Kept as a word: "Jungle", "Desert"'),
        ("cat, dog and hen", 'two words: "dog and hen"'),
        ("Alien: Covenant\nUp\nCars", 'word and its clue: "Alien: Covenant"'),
        ("cat - It purrs\nsleep\ndog - It barks\nhen - It clucks", 'no clue: "sleep"'),
        ("cat\ndog\n4 hen", 'odd marks, so check: "4 hen"'),
        ("cat, dog\n\nThe test is on Friday.", 'a remark: "The test is on Friday."'),
        ("word,clue\ncat,purrs", 'header row: "word, clue"'),
        ("word,clue\ncat,purrs\n,barks", 'no word: ",barks"'),
        ("polar bear\nsea lion", "as one phrase"),
        ("cat\n<b>dog</b>\nhen", "odd marks"),
        ("Solar System\nMars\nVenus", 'Kept as a word: "Solar System"'),
        ("polar bear", "at its spaces"),
        ("cat,dog,hen\nfox,owl,pig", "--column"),
    ],
)
def test_what_is_skipped_or_guessed_is_said(text, said):
    assert said in " ".join(read_text(text).notes)


@pytest.mark.parametrize("text", ["cat\ndog\n", "cat, dog, hen", "5 5\nwords\ndog", "1. a\n2. b"])
def test_a_plain_list_needs_no_note(text):
    assert read_text(text).notes == ()


@pytest.mark.parametrize("line", ["12 8", " 12\t8 ", "12x8", "12 × 8", "12,8", "\n# size\n12 8"])
def test_a_first_line_of_two_numbers_is_the_size(line):
    words = read_text(f"{line}\nwords\npolar bear")
    assert words.size == (12, 8)
    assert [str(entry) for entry in words] == ["words", "polar bear"]


@pytest.mark.parametrize("line", ["0 5", "5 -5", "20", "5 5 5", "2.5 3", "9" * 5000 + " 5"])
def test_a_bad_size_is_refused(line):
    with pytest.raises(WordGamesError, match="not a grid size"):
        read_text(f"{line}\ncat")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no words"),
        (" \n\n,,\n", "no words"),
        ("5 5\n", "no words"),
        ("# only a comment", "no words"),
        ("word,clue\n", "no words"),
        ("cat,gato\ndog,perro", "--column all"),
        ("English,Spanish\ncat,gato\ndog,perro", "--column 2"),
        ("der Hund;dog\ndie Katze;cat", "--column 1"),
        ("word: cat\nclue: purrs\nword: dog", "labels"),
        ("A B C\nD E F\nG H I", "--grid"),
        ("The cat sat on the mat and looked at the dog.", "sentences"),
        ('["cat", "dog"', "bracket"),
    ],
)
def test_what_cannot_be_read_is_refused(text, cause):
    with pytest.raises(WordGamesError, match=cause):
        read_text(text)


@pytest.mark.parametrize(
    "text",
    [
        "zebra\nZebra\nokapi (shy)",
        "# zebra is hard\nzebra\nokapi",
        "Zebra Facts\nzebra\nokapi\nlynx\n\nDraw a zebra for Friday.",
        "zebra: okapi, lynx",
        "zebra,okapi,lynx\nokapi,lynx,zebra",
        "zebra - stripy\nokapi - shy",
        "zebra okapi lynx",
    ],
)
def test_quiet_notes_say_as_much_but_quote_nothing(text):
    words = read_text(text)
    assert len(words.quiet_notes) == len(words.notes) > 0
    assert not re.search("(?i)zebra|okapi|lynx", " ".join(words.quiet_notes))


def test_all_that_is_left_out_is_listed_with_its_reason():
    words = read_text("Week 3\n# new\ncat\n42\nCat\ndog\n\nThe test is on Friday.")
    assert {each.text: each.reason for each in words.left_out} == {
        "Week 3": "a title or heading",
        "# new": "a comment",
        "42": "having no letters",
        "Cat": "a repeat",
        "The test is on Friday.": "a remark",
    }

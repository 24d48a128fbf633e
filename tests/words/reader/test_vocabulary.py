"""Vocabulary and spelling lists as teachers keep them, in text and in JSON."""

import pytest

from tests.words.reader.reading import read_text
from wordgames import WordGamesError


def clues_of(text):
    return {entry.text: entry.clue for entry in read_text(text)}


def themes_of(text):
    return {entry.text: entry.theme for entry in read_text(text)}


@pytest.mark.parametrize(
    "lines",
    [
        ["12 months", "4 seasons", "calendar"],
        ["3 wishes", "40 thieves", "1001 nights"],
        ["T. rex", "E. coli", "fossil"],
        ["spill the beans", "cut to the chase", "It takes two to tango here", "hit the sack"],
        ["Up", "Charlie and the Great Glass Elevator", "Matilda", "Holes"],
    ],
)
def test_each_line_is_kept_as_it_is(lines):
    assert list(clues_of("\n".join(lines))) == lines


@pytest.mark.parametrize(
    "text", ["11 oak\n12 elm\n13 ash", "1 oak\n2 elm\n\n1 ash", "3\noak\nelm\nash"]
)
def test_numbers_that_count_are_dropped(text):
    assert list(clues_of(text)) == ["oak", "elm", "ash"]


@pytest.mark.parametrize(
    "shape",
    [
        "{} (v.) {}",
        "{} (verb) {}",
        "{} v. {}",
        "{} (v.) - {}",
        "{} (verb): {}",
        "{} - {}",
        "{}: {}",
        "{},{}",
        "{}\n{}\n",
        "- **{}** (v.) – {}\n  *We did that all day.*",
        "**{}**\n  - Meaning: {}\n  - Example: We did that all day.",
    ],
)
def test_a_clue_keeps_its_punctuation_and_its_place(shape):
    clues = {"amble": "to stroll; wander", "mend": "to fix; patch", "yearn": "to long; pine"}
    assert clues_of("\n".join(shape.format(*pair) for pair in clues.items())) == clues


@pytest.mark.parametrize("mark", [" - ", ": ", " = "])
def test_synonyms_between_semicolons_are_a_clue(mark):
    assert clues_of(f"huge{mark}vast; great\ntiny{mark}small; wee") == {
        "huge": "vast; great",
        "tiny": "small; wee",
    }


def test_a_translation_in_another_script_is_a_clue():
    assert clues_of("water вода\nice cream мороженое") == {
        "water": "вода",
        "ice cream": "мороженое",
    }


@pytest.mark.parametrize("rest", ["", " = a thing"])
def test_an_ending_after_a_comma_is_no_word(rest):
    lines = ["die Tasche, -n", "der Stuhl, ¨-e", "das Fenster, -", "das Kind,-er"]
    words = clues_of("\n".join(line + rest for line in lines))
    assert list(words) == ["die Tasche", "der Stuhl", "das Fenster", "das Kind"]


@pytest.mark.parametrize(
    "text",
    [
        "Thema: Wald\nReh,Fuchs\n\nThema: Meer\nWal,Krabbe",
        "category : Wald\nReh\nFuchs\ncategory : Meer\nWal\nKrabbe",
        '[{"topic": "Wald", "words": ["Reh", "Fuchs"]},'
        ' {"topic": "Meer", "words": ["Wal", "Krabbe"]}]',
        '{"v": 2, "lists": {"Wald": {"id": 1, "words": ["Reh", "Fuchs"]},'
        ' "Meer": ["Wal", "Krabbe"]}}',
        '{"easy": {"Wald": ["Reh", {"word": "Fuchs"}]}, "hard": {"Meer": ["Wal", "Krabbe"]}}',
    ],
)
def test_groups_give_themes(text):
    assert themes_of(text) == {"Reh": "Wald", "Fuchs": "Wald", "Wal": "Meer", "Krabbe": "Meer"}


@pytest.mark.parametrize(
    "text",
    [
        '{"title": "Autumn", "weeks": [{"week": 1, "words": ["leaf"]},'
        ' {"week": 2, "words": ["nut"]}]}',
        '{"version": 1, "owner": "Room 4", "words": ["leaf", "nut"]}',
        '{"leaf": {"definition": "It falls"}, "nut": {"definition": "It has a shell"}}',
        '[{"id": 1, "name": "leaf"}, {"id": 2, "name": "nut"}]',
        '[{"word": "leaf", "rhymes": ["beef"]}, {"word": "nut", "rhymes": []}]',
        "## One\n\nSome are short, and some are long\n\n1. leaf\n\n"
        "## Two\n\nSight words, and more\n\n1. nut",
    ],
)
def test_what_describes_the_words_is_not_one(text):
    assert list(clues_of(text)) == ["leaf", "nut"]


def test_records_with_no_field_of_words_are_refused():
    with pytest.raises(WordGamesError, match="not a word"):
        read_text('[{"a": "leaf", "b": "Blatt"}]')


@pytest.mark.parametrize("heading", ["Semaine {} : ", "### Week {}\n", "Set {} (harder):\n"])
def test_lines_of_words_and_phrases_are_not_a_table(heading):
    lines = ["le four, une tasse, la cour", "sel, du pain frais, un bol, lait"]
    text = "\n\n".join(heading.format(number) + line for number, line in enumerate(lines, 1))
    assert list(clues_of(text)) == ", ".join(lines).split(", ")

"""Lists as they stand on a page: with a heading above, a reminder below, or set in."""

import pytest

from tests.words.reader.reading import read_text

PETS = ["cat", "dog", "hen", "fox"]
TOPS = [
    "",
    "Mrs. Lee, Room 4\nMarch 3, 2025\n\n",
    "Unit 2 Vocabulary\nStudy these words, then write each one twice.\n\n",
    "Rainforest\n\n",
]
BODIES = [
    "cat\ndog\nhen\nfox",
    "cat, dog, hen, fox",
    "cat dog hen fox",
    "1. cat\n2. dog\n3. hen\n4. fox",
    "cat - It purrs\ndog - It barks\nhen - It clucks\nfox - It hides",
    "cat,It purrs a lot\ndog,It barks a lot\nhen,It lays eggs\nfox,It hides a lot",
]


def words_of(text):
    return [entry.text for entry in read_text(text)]


@pytest.mark.parametrize("top", TOPS)
@pytest.mark.parametrize("body", BODIES)
@pytest.mark.parametrize("bottom", ["", "\n\nThe test is on Friday.\nMr. Gray\n"])
def test_what_stands_around_a_list_does_not_change_it(top, body, bottom):
    assert words_of(top + body + bottom) == PETS


@pytest.mark.parametrize(
    "text",
    [
        # titles, headings and footers
        "Around the Barn\ncat\ndog\nhen\nfox",
        "INDOORS\ncat\ndog\nOUTDOORS\nhen\nfox",
        "animals\n\ncat\ndog\nhen\nfox",
        "Unidad 2\ncat\ndog\nUnidad 3\nhen\nfox",
        "Week 1: long vowel sounds\ncat\ndog\nhen\nfox",
        "Spelling words\nPattern: short vowels\n\ncat\ndog\nhen\nfox",
        "indoors\n  cat\n  dog\noutdoors\n  hen\n  fox",
        "1. Indoors\n   a. cat\n   b. dog\n2. Outdoors\n   a. hen\n   b. fox",
        "cat\n dog\nhen\n fox",
        "cat\ndog\nhen\nBonus: fox",
        "cat\ndog\nhen\nfox\nNote: test on Friday\nPage 1 of 2\n© Gray School",
        "cat\ndog*\nhen\nfox\n* = hard",
        # markers and separators
        "1\ncat\n2\ndog\n3\nhen\n4\nfox",
        "1.1 cat\n1.2 dog\n2.1 hen\n2.2 fox",
        "① cat\n❖ dog\n✅ hen\n🦊 fox",
        "cat, dog, hen and fox",
        "Words: cat dog hen fox",
        "Week 1: cat, dog, hen\nWeek 2: fox",
        '"cat, dog, hen, fox"',
        "cat(n)\ndog /dɒɡ/\nhen [hen]\nfox (n.)",
        # tables
        "3 letters,4 letters\ncat,dog\nhen,fox",
        "Pupil,Best word\nAnn,cat\nBo,dog\nCy,hen\nDi,fox",
    ],
)
def test_every_layout_gives_the_same_words(text):
    assert words_of(text) == PETS


@pytest.mark.parametrize(
    "text",
    [
        "cat-a small pet\ndog-it barks at you",
        "cat -a small pet\ndog -it barks at you",
        "cat... a small pet\ndog... it barks at you",
        "CAT a small pet\nDOG it barks at you",
        "cat:\n  a small pet\ndog:\n  it barks at you",
        "1. cat\n   a small pet\n2. dog\n   it barks at you",
    ],
)
def test_every_layout_gives_the_same_clues(text):
    clues = {entry.text.lower(): entry.clue for entry in read_text(text)}
    assert clues == {"cat": "a small pet", "dog": "it barks at you"}


def test_a_long_clue_may_run_on_to_the_next_line():
    words = read_text("cat - a small pet that purrs and\n  sleeps a lot\ndog - it\n  barks")
    assert words[0].clue == "a small pet that purrs and sleeps a lot"
    assert len(words) == 2


@pytest.mark.parametrize(
    "lines",
    [
        ["John Quincy Adams", "Rosa Parks", "Martin Van Buren"],
        ["J. K. Rowling", "C. S. Lewis"],
        ["France", "United States of America", "Peru", "Isle of Man"],
        ["NASA", "moon", "rocket", "star"],
        ["Games", "Toys", "Cake", "Party"],
        ["vitamin", "set a goal", "energy"],
        ["3 little pigs", "7 dwarfs", "wolf", "witch"],
        ["Santa Claus", "North Pole", "", "elf", "sleigh", "reindeer"],
    ],
)
def test_lines_that_only_look_like_a_layout_are_kept(lines):
    assert words_of("\n".join(lines)) == list(filter(None, lines))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("cat,dog,salt and pepper", ["cat", "dog", "salt and pepper"]),
        ("cat, salt and pepper,", ["cat", "salt and pepper"]),
        ("Teacher - Gives lessons\nCook - Makes meals", ["Teacher", "Cook"]),
        ("Weather: daily outdoor conditions\nFog: low thick cloud", ["Weather", "Fog"]),
        (
            "Idioms\n  hit the road\n  see red\nMore\n  go wild",
            ["hit the road", "see red", "go wild"],
        ),
        (
            "cat,dog,hen\nanswer,question,number\nfox,owl,pig",
            ["cat", "dog", "hen", "answer", "question", "number", "fox", "owl", "pig"],
        ),
    ],
)
def test_words_are_not_lost_to_a_likeness(text, expected):
    assert words_of(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "-at words\ncat\ndog\n\n-en words\nhen\nfox",
        "C\ncat\nD\ndog\nH\nhen\nF\nfox",
        "Indoors\ncat, dog, cat\nOutdoors\nhen, fox",
        "cat: it purrs\ndog: it barks\nhen: it clucks\nfox: it hides\nHomework: learn them",
        "1 = cat\n2 = dog\n3\ufe0f\u20e3 hen\n4 . fox",
        "Week 1,cat,dog\nWeek 2,hen,fox",
        "Words,Bonus\ncat,dog\nhen,fox",
        "Term,Word\nAutumn,cat\nAutumn,dog\nAutumn,hen\nAutumn,fox",
        "Target,Meaning in context\n" + "".join(f"{pet},it is a pet\n" for pet in PETS),
        "Word,Answer\n" + "".join(f"{pet},it is a {pet}\n" for pet in PETS),
    ],
)
def test_what_only_arranges_the_words_is_left_out(text):
    assert words_of(text) == PETS


@pytest.mark.parametrize("words", [["o gato", "a casa", "o cão", "a mesa"], ["I", "is", "A", "to"]])
def test_words_that_make_a_pattern_by_chance_all_stay(words):
    assert words_of("\n".join(words)) == words


def test_the_note_on_a_guessed_title_tells_how_to_keep_it():
    text = "Santa Claus\nreindeer\nsleigh\nelf"
    assert 'put "1." before it' in read_text(text).notes[0]
    assert words_of("1. " + text) == ["Santa Claus", "reindeer", "sleigh", "elf"]

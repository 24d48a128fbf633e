"""The shapes in which people type a word list, and the words that each must give."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tests.words.reader.reading import read_text
from wordgames import WordGamesError

PETS = ["cat", "dog", "hen"]

SHAPES_OF_PETS = [
    # separators
    "cat\ndog\nhen\n",
    "cat\r\ndog\r\nhen",
    "cat\rdog\rhen\r",
    "cat\u2028dog\u2028hen\x1a",
    "  cat \n\n\n\tdog\xa0\n \nhen\u200b\n",
    "cat\n\ndog\n\nhen",
    "cat,dog,hen",
    "cat, dog, and hen.",
    "cat; dog; hen;",
    "cat\tdog\then",
    "cat dog hen",
    "cat   dog   hen",
    "cat | dog | hen",
    "cat • dog • hen",
    "cat / dog / hen",
    "cat、dog、hen",
    "cat, dog; hen",
    "cat,\ndog,\nhen",
    "cat,,\ndog,,\n,,\nhen,,",
    ",cat\n,dog\n,hen",
    "cat, dog,\nhen",
    "cat\ndog, hen",
    '"cat","dog","hen"',
    '"cat"\n"dog"\n"hen"',
    "'cat', 'dog', 'hen'",
    "“cat”, “dog”, “hen”",
    "[cat, dog, hen]",
    '["cat", "dog", "hen"]',
    "WORDS = ['cat',\n  'dog', 'hen']",
    '{"words": ["cat", "dog", "hen"]}',
    # numbers and bullets
    "1. cat\n2. dog\n3. hen",
    "1.cat\n2.dog\n10.hen",
    "1)\tcat\n2)\tdog\n3)\then",
    "(1) cat\n(2) dog\n(3) hen",
    "1 cat\n2 dog\n3 hen",
    "1 - cat\n2 - dog\n3 - hen",
    "1: cat\n2: dog\n3: hen",
    "#1 cat\n#2 dog\n#3 hen",
    "a. cat\nb. dog\nc. hen",
    "i. cat\nii. dog\niii. hen",
    "1. cat 2. dog 3. hen",
    "1. cat    2. dog\n3. hen",
    "1. cat\t2. dog\n3. hen",
    "1. cat, 2. dog, 3. hen",
    "1. cat\n2. dog\n3. hen\n4.\n5. ______",
    "1. cat ________\n2. dog ________\n3. hen ________",
    "- cat\n- dog\n- hen",
    "* **cat**\n* **dog**\n* **hen**",
    "•\tcat\n•\tdog\n•\then",
    "\uf0b7 cat\n\uf0b7 dog\n\uf0b7 hen",
    "- [ ] cat\n- [x] dog\n- [ ] hen",
    "cat 120\ndog 75\nhen 3",
    # titles, headings and comments
    "# my pets\ncat\n// old\ndog  # the best, by far\nhen",
    "Spelling Words\ncat\ndog\nhen",
    "Week 3\ncat\ndog\nhen",
    "Week 3: Pets\ncat\ndog\nhen",
    "Spelling - Week 3\n\n1. cat\n2. dog\n3. hen",
    "Spelling list, week 3\ncat\ndog\nhen",
    "Title: On the farm\ncat\ndog\nhen",
    "On the Farm\n\ncat\ndog\nhen",
    "Farm\n====\ncat\ndog\nhen",
    "Farm\n1. cat\n2. dog\n3. hen",
    "Farm animals\ncat, dog, hen",
    "Spelling Words\ncat dog hen",
    "Farm\n\ncat dog hen",
    "Words:\ncat\ndog\nhen",
    "Words: cat, dog, hen",
    "Word\ncat\ndog\nhen",
    "Name: ________  Date: ______\nLearn these words by Friday.\n\ncat\ndog\nhen",
    "Spelling Test\nWeek 3\n\ncat\ndog\nhen\n\nPlease practice them every night!",
    "Indoors:\ncat\ndog\nOutdoors:\nhen",
    "Indoors\ncat\ndog\n\nOutdoors\nhen",
    "INDOORS\n- cat\n- dog\nOUTDOORS\n- hen",
    "[indoors]\ncat\ndog\n[outdoors]\nhen",
    "## Indoors\ncat\ndog\n## Outdoors\nhen",
    "Indoors: cat, dog\nOutdoors: hen",
    "Pets\ncat\ndog\nBirds\nhen",
    "Indoors\n  cat\n  dog\nOutdoors\n  hen",
    "Indoors\n\ncat\ndog\n\nOutdoors\n\nhen",
    "Room Nine\nOctober 12, 2024\n\n1. cat\n2. dog\n3. hen\n\nTest on Friday!",
    "cat\n**dog**\nhen",
    "ｃａｔ，ｄｏｇ，ｈｅｎ",
    # tables
    "hint,word\nsmall, furry,cat\nloud,dog\nlays,hen",
    "1,cat\n2,dog\n3,hen",
    "id,word\n1,cat\n2,dog\n3,hen",
    "#,Word\n1,cat\n2,dog\n3,hen",
    ",word\n0,cat\n1,dog\n2,hen",
    "No.\tWord\n1.\tcat\n2.\tdog\n3.\then",
    "animal,legs\ncat,4\ndog,4\nhen,2",
    "word,level\ncat,easy\ndog,easy\nhen,hard",
    "Word,Part of speech,Example\ncat,noun,The cat sat.\ndog,noun,A dog ran.\nhen,noun,Hens lay.",
    "cat,mammal\ndog,mammal\nhen,bird\ncat,mammal",
    "Pets,Birds\ncat,hen\ndog,",
    "Week 1,Week 2\ncat,dog\nhen,",
    "Pets,cat,dog\nBirds,hen",
]


def words_of(text):
    return [entry.text for entry in read_text(text)]


@pytest.mark.parametrize("text", SHAPES_OF_PETS)
def test_every_shape_gives_the_same_words(text):
    assert sorted(words_of(text)) == PETS


SHAPES_OF_CLUES = [
    "cat,It purrs, and sleeps\ndog,It barks at you",
    'cat,"It purrs, and sleeps"\ndog,"It barks at you"',
    'cat,"It purrs,\nand sleeps"\ndog,It barks at you',
    "cat;It purrs, and sleeps\ndog;It barks at you",
    "sep=;\nword;clue\ncat;It purrs, and sleeps\ndog;It barks at you",
    "cat\tIt purrs, and sleeps\ndog\tIt barks at you",
    "cat     It purrs, and sleeps\ndog     It barks at you",
    "cat - It purrs, and sleeps\ndog - It barks at you",
    "cat—It purrs, and sleeps\ndog – It barks at you",
    "cat: It purrs, and sleeps\ndog: It barks at you",
    "cat=It purrs, and sleeps\ndog = It barks at you",
    "cat (It purrs, and sleeps)\ndog (It barks at you)",
    "1. **cat**: It purrs, and sleeps\n2. **dog**: It barks at you",
    "Word - Definition\ncat - It purrs, and sleeps\ndog - It barks at you",
    "Our Pets\ncat - It purrs, and sleeps\ndog - It barks at you",
    "It purrs, and sleeps - cat\nIt barks at you - dog",
    "Animal;Fact\ncat;It purrs, and sleeps\ndog;It barks at you",
    "word, hint\ncat, It purrs, and sleeps\ndog, It barks at you",
    'Clue,Answer\n"It purrs, and sleeps",cat\nIt barks at you,dog',
    '"It purrs, and sleeps",cat\nIt barks at you,dog',
    "Tier;Was es tut\ncat;It purrs, and sleeps\ndog;It barks at you",
    "Our pets;;\nMade on 2024-05-01;;\n;;\nID;Term;Meaning\n1;cat;It purrs, and sleeps\n"
    "2;dog;It barks at you",
    "Our pets\ncat;It purrs, and sleeps\ndog;It barks at you",
    "word;clue\ncat;It purrs, and sleeps\nword;clue\ndog;It barks at you",
    "| Word | Clue |\n|---|---|\n| cat | It purrs, and sleeps |\n| dog | It barks at you |",
    "word;clue;word;clue\ncat;It purrs, and sleeps;dog;It barks at you",
    '{"cat": "It purrs, and sleeps", "dog": "It barks at you"}',
    '[{"word": "cat", "hint": "It purrs, and sleeps"}, {"word": "dog", "hint": "It barks at you"}]',
]


@pytest.mark.parametrize("text", SHAPES_OF_CLUES)
def test_every_shape_gives_the_same_clues(text):
    clues = {entry.text: entry.clue for entry in read_text(text)}
    assert clues == {"cat": "It purrs, and sleeps", "dog": "It barks at you"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("words\ncoffee\nzoo", ["words", "coffee", "zoo"]),
        ("word,clue,zoo", ["word", "clue", "zoo"]),
        ("WORDS\nCOFFEE\nZOO", ["WORDS", "COFFEE", "ZOO"]),
        ("9 9\nWords\ncoffee\nzoo", ["Words", "coffee", "zoo"]),
        ("word,a unit of language\ncat,it purrs a lot", ["word", "cat"]),
        ("title: the name of a book\nname: what you are called", ["title", "name"]),
        ("NOUN, one of the naming words\nVERB, it tells of a deed", ["NOUN", "VERB"]),
        ("word,clue\nanswer,question\nterm,meaning", ["answer", "term"]),
        ("Paris,Capital of France\ncat,it purrs a lot", ["Paris", "cat"]),
        ("United States\nFrance\nPeru", ["United States", "France", "Peru"]),
        ("Animals\nCat\nDog", ["Cat", "Dog"]),
        ("PLANETS\nSTARS\nCOMETS", ["PLANETS", "STARS", "COMETS"]),
        ("cat\nit purrs a lot\ndog\nit barks a lot", ["cat", "dog"]),
        ("cat n. a small pet\nrun v. to move fast", ["cat", "run"]),
        ("the and to\nin is you", ["the", "and", "to", "in", "is", "you"]),
        ("9 9\ncat, dog\nhen, fox", ["cat", "dog", "hen", "fox"]),
        ("1. cat  3. hen\n2. dog  4. fox", ["cat", "hen", "dog", "fox"]),
        ("Alaska\ncat\ndog", ["Alaska", "cat", "dog"]),
        ("cat\n\ndog\nhen", ["cat", "dog", "hen"]),
        ("polar bear\nsea lion", ["polar bear", "sea lion"]),
        ("New York\nParis\nRome", ["New York", "Paris", "Rome"]),
        ("great white shark\ncat\ndog", ["great white shark", "cat", "dog"]),
        ("a piece of cake\nunder the weather", ["a piece of cake", "under the weather"]),
        ("polar bear, o'clock, t-rex", ["polar bear", "o'clock", "t-rex"]),
        ("polar bear,", ["polar bear"]),
        ('"polar bear"', ["polar bear"]),
        ("cat, great white shark, dog", ["cat", "great white shark", "dog"]),
        ('"Paris, Texas"\nRome', ["Paris, Texas", "Rome"]),
        ("T. rex\nR2D2\n7 Up\nU.S.A.\nC#\n3D", ["T. rex", "R2D2", "7 Up", "U.S.A.", "C#", "3D"]),
        ("Apollo 11\nApollo 13", ["Apollo 11", "Apollo 13"]),
        ("cat dog hen\nfox owl pig", ["cat", "dog", "hen", "fox", "owl", "pig"]),
        ("cat,dog,hen\nfox,owl,pig", ["cat", "dog", "hen", "fox", "owl", "pig"]),
        ("Pets,Fruits\nCat,Fig\nDog,Plum", ["Cat", "Fig", "Dog", "Plum"]),
        ("Tiere,Obst\nhund,apfel\nkatze,birne", ["hund", "apfel", "katze", "birne"]),
        ("Pets\nCat\nDog\n\nFruits\nFig\nPlum", ["Cat", "Dog", "Fig", "Plum"]),
        ("cat - it purrs\ndog\nhen", ["cat", "dog", "hen"]),
        ('cat,"it purrs a lot\ndog,it barks a lot\nhen,"it lays eggs"', PETS),
        ("owl, Owl, OWL", ["owl"]),
        ("año\nan\u0303o\nAÑO\nano", ["año", "ano"]),
        ("Straße\nSTRASSE", ["Straße"]),
        ("İstanbul\nistanbul\nışık\nIŞIK\nkır\nkir", ["İstanbul", "ışık", "kır", "kir"]),
        ("o'clock\no’clock", ["o'clock"]),
        ("किताब\nкошка\n猫", ["किताब", "кошка", "猫"]),
    ],
)
def test_words_that_look_like_something_else(text, expected):
    assert words_of(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Pets:\ncat\nBirds:\nhen",
        "Pets: cat, cat\nBirds: hen, hen",
        "Pets,Birds\ncat,hen\ncat,hen",
        "category,word\nPets,cat\nBirds,hen",
    ],
)
def test_headings_and_categories_become_themes(text):
    assert [(entry.text, entry.theme) for entry in read_text(text)] == [
        ("cat", "Pets"),
        ("hen", "Birds"),
    ]


def test_a_title_is_kept():
    assert read_text("On the Farm\n\ncat\ndog").title == "On the Farm"


plain_words = st.lists(st.text("abcdeéñß", min_size=2, max_size=9), min_size=1, unique=True)


@given(plain_words, st.sampled_from(["\n", "\r\n", ",", ", ", ";", "\t", " "]))
def test_plain_words_come_back_whatever_separates_them(words, separator):
    assert words_of(separator.join(words)) == words


PIECES = [*"\n\n\n,,;\t|:-#\"'()[]{}*. ", "cat", "Dog", "word", "clue", "Week 1", "12", "a b c"]


@example("Note\n ;Words\n:")
@given(st.lists(st.sampled_from(PIECES)).map("".join) | st.text())
def test_any_text_gives_playable_words_or_a_refusal(text):
    try:
        words = read_text(text)
    except WordGamesError as error:
        assert "\n" not in str(error)
    else:
        assert words
        assert all(entry.text == entry.text.strip() and entry.text for entry in words)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("א. שלום\nב. ספר\nג. מים", ["שלום", "ספר", "מים"]),
        ("\uf0b7\tcat\n\uf0b7\tdog\no\then\no\tfox", ["cat", "dog", "hen", "fox"]),
    ],
)
def test_hebrew_list_letters_and_words_second_bullet_come_off(text, words):
    assert [entry.text for entry in read_text(text)] == words

import logging
from string import ascii_uppercase

import pytest

from wordgames import WordGamesError, load_puzzle, make_puzzle
from wordgames.search.generate.planning import variations
from wordgames.search.puzzle import sample_puzzle
from wordgames.words.builtin import builtin_words
from wordgames.words.entries import Entry, WordList


def cells_of(puzzle):
    return {letter for row in puzzle.rows for letter in row}


def spelled(puzzle):
    return [[puzzle.rows[row][col] for row, col in each.cells] for each in puzzle.placements]


@pytest.mark.parametrize(
    ("word", "cells"),
    [
        ("polar bear", list("POLARBEAR")),
        ("o'clock", list("OCLOCK")),
        ("t-rex", list("TREX")),
        ("R2D2", list("R2D2")),
        ("Straße", list("STRASSE")),
        ("año", list("AÑO")),
        ("किताब", ["कि", "ता", "ब"]),
        ("שלום", list("שלומ")),
        ("λόγος", list("ΛΌΓΟΣ")),
        ("şişe", list("ŞİŞE")),
        ("a", ["A"]),
        ("ox", ["O", "X"]),
    ],
)
def test_a_word_is_listed_as_written_and_hidden_as_letters(word, cells):
    puzzle = make_puzzle([word], seed=0)
    assert [str(entry) for entry in puzzle.words] == [word]
    assert spelled(puzzle) == [cells]


def test_a_decomposed_accent_stays_in_its_cell():
    assert spelled(make_puzzle(["an\u0303o"], seed=0)) == [list("AÑO")]


def test_spellings_of_one_word_are_one_word(caplog):
    with caplog.at_level(logging.WARNING):
        puzzle = make_puzzle(WordList((Entry("t-rex"), Entry("trex"))), seed=0)
    assert [entry.text for entry in puzzle.words] == ["t-rex"]
    assert '"trex" has the same letters as "t-rex"' in caplog.text
    assert len(make_puzzle(["owl", "Owl", "OWL"]).words) == 1


def test_what_the_reader_guessed_is_said(tmp_path, caplog):
    path = tmp_path / "words.csv"
    path.write_text("word,clue\ncat,It purrs\ndog,It barks\n", encoding="utf-8")
    make_puzzle(path)
    assert "header" in caplog.text


@pytest.mark.parametrize(
    ("words", "alphabet"),
    [
        (["año"], ascii_uppercase + "Ñ"),
        (["кошка", "ёж"], "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"),
        (["γάτα"], "ΑΆΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"),
        (["R2D2"], ascii_uppercase + "2"),
        (["1066", "1492"], "0123456789"),
        (["կատու"], map(chr, range(ord("Ա"), ord("Ֆ") + 1))),
    ],
)
def test_filler_is_the_whole_alphabet_and_the_extra_letters(words, alphabet):
    entries = WordList(tuple(map(Entry, words)))
    assert cells_of(make_puzzle(entries, width=30, height=30, seed=0)) == set(alphabet)


@pytest.mark.parametrize(
    "word", ["किताब", "חתול", "قطة", "ねこねこ", "熊猫猫", "고양이", "კატა", "แมว"]
)
def test_other_scripts_get_filler_of_their_own(word):
    cells = cells_of(make_puzzle([word], width=20, height=20, seed=0))
    assert len(cells) >= 20
    assert not any(letter.isascii() for letter in cells)


def test_a_list_brings_its_size_and_title_unless_they_are_given():
    words = WordList((Entry("cat"),), title="Pets", size=(7, 4))
    puzzle = make_puzzle(words)
    assert (puzzle.width, puzzle.height, puzzle.title) == (7, 4, "Pets")
    puzzle = make_puzzle(words, height=5, title="")
    assert (puzzle.width, puzzle.height, puzzle.title) == (7, 5, "")


def test_one_side_is_kept_and_the_other_is_chosen():
    puzzle = make_puzzle(["hippopotamus", "cat"], width=5, seed=0)
    assert (puzzle.width, puzzle.height) == (5, 12)


def test_a_word_that_is_too_long_is_named_with_the_size_it_needs():
    with pytest.raises(
        WordGamesError, match=r'fit "hippopotamus" in a 6x6.*12 letters.*--size 12x12'
    ):
        make_puzzle(["cat", "hippopotamus"], width=6, height=6)


def test_a_hopeless_list_gets_one_short_line():
    with pytest.raises(WordGamesError, match=r"and \d+ more in a 10x10 grid.*--size") as refusal:
        make_puzzle(builtin_words("easy")[:200], width=10, height=10, seed=0)
    assert len(str(refusal.value)) < 400


@pytest.mark.parametrize(
    ("options", "named"),
    [
        *[({"width": value}, "width") for value in (0, -3, 301, 2.5, "10", True)],
        ({"height": 10**9}, "height"),
        *[({"directions": value}, '"classic"') for value in ("diagonal", None, ["all"])],
        *[({"seed": value}, "seed") for value in ("7", 1.5)],
        ({"title": 3}, "title"),
        *[({"message": value}, "message") for value in (3, "?!", "x" * 121)],
    ],
)
def test_a_bad_argument_is_named(options, named):
    with pytest.raises(WordGamesError, match=named):
        make_puzzle(["cat"], **options)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (WordList(tuple(Entry(f"w{number}") for number in range(5001))), "holds 5,000"),
        (WordList(tuple(Entry(f"{number:w>50}") for number in range(900))), "45,000 letters"),
        (WordList((Entry("x" * 81),)), "has 81 letters"),
        (WordList((Entry("?!"),)), "has 0 letters"),
        (WordList((Entry("cat"),), size=(999, 5)), "999 for the width"),
    ],
)
def test_a_list_beyond_the_limits_is_refused(words, message):
    with pytest.raises(WordGamesError, match=message):
        make_puzzle(words)


def test_a_sample_is_a_titled_game_that_its_seed_fixes():
    puzzle = sample_puzzle(seed=4)
    assert puzzle == sample_puzzle(seed=4)
    assert len(puzzle.words) == 12
    assert set(puzzle.words) <= set(builtin_words(puzzle.title))


@pytest.mark.parametrize("seed", range(10))
def test_a_sample_draws_only_what_fits(seed):
    puzzle = sample_puzzle("animals", width=6, height=5, seed=seed)
    assert (puzzle.width, puzzle.height) == (6, 5)
    assert 1 < len(puzzle.words) < 12


def test_a_short_list_is_played_whole():
    assert [str(entry) for entry in sample_puzzle(["ox", "cat"]).words] == ["ox", "cat"]


def test_variations_move_the_words_and_repeat_for_a_seed():
    first = make_puzzle(["cat", "dog"], seed=1, title="Pets")
    puzzles = variations(first, 30)
    assert puzzles[0] is first
    assert len({each.placements for each in puzzles}) == 30
    assert {(each.words, each.width, each.title) for each in puzzles} == {(first.words, 8, "Pets")}
    assert puzzles == variations(first, 30)


def test_more_variations_than_there_are_is_refused():
    with pytest.raises(WordGamesError, match="fewer copies"):
        variations(make_puzzle(["cat"], width=3, height=1), 2)


@pytest.fixture
def puzzle():
    return make_puzzle(
        {"año": "A year", "किताब": "", "t-rex": ""}, directions="all", seed=1, title="T"
    )


def test_another_file_is_replaced_only_on_request(tmp_path, puzzle):
    path = tmp_path / "out.json"
    path.write_text("mine", encoding="utf-8")
    with pytest.raises(WordGamesError, match="already exists"):
        puzzle.save(path)
    assert path.read_text(encoding="utf-8") == "mine"
    puzzle.save(path, overwrite=True)
    assert load_puzzle(path) == puzzle


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("out.docx", {}, r"\.txt.*\.json.*\.pdf"),
        ("out.pdf", {"paper": "a5"}, "a4 or letter"),
        ("out.pdf", {"copies": 0}, "copies"),
        ("out.txt", {"copies": 2}, r"ends in \.pdf"),
        ("nowhere/out.txt", {}, "no folder"),
    ],
)
def test_a_bad_request_writes_nothing(tmp_path, puzzle, name, options, message):
    with pytest.raises(WordGamesError, match=message):
        puzzle.save(tmp_path / name, **options)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("path", [None, 3, "", "a\0b.json"])
def test_what_is_not_a_file_name_is_refused(path):
    with pytest.raises(WordGamesError, match="not a file name"):
        load_puzzle(path)

import json
from pathlib import Path

import pytest

from wordgames import WordGamesError, find_word, load_puzzle, make_puzzle
from wordgames.search.game import Game
from wordgames.search.puzzle import puzzle_from_grid
from wordgames.words.entries import Entry, WordList

# Never regenerate this file: it stands for the ones that users have saved.
VERSION_1 = Path(__file__).parent / "version-1.json"


@pytest.fixture
def puzzle():
    return make_puzzle(
        {"año": "A year", "किताब": "", "t-rex": ""}, directions="all", seed=1, title="T"
    )


def test_json_gives_the_same_puzzle_back(tmp_path, puzzle):
    puzzle.save(tmp_path / "out.json")
    assert load_puzzle(tmp_path / "out.json") == puzzle


@pytest.mark.parametrize(
    "word", ["μαΐου", "किताब", "แม่น้ำ", "ねこ", "고양이", "قطة", "კატა", "বিড়াল"]
)
def test_every_script_survives_saving(tmp_path, word):
    puzzle = make_puzzle([word], width=20, height=20, seed=0)
    puzzle.save(tmp_path / "out.json")
    puzzle.save(tmp_path / "out.txt")
    assert load_puzzle(tmp_path / "out.json") == puzzle
    assert puzzle_from_grid(tmp_path / "out.txt", WordList(puzzle.words)).rows == puzzle.rows


def test_a_version_1_file_opens():
    puzzle = load_puzzle(VERSION_1)
    assert (puzzle.title, puzzle.directions) == ("Three words", "all")
    assert str(puzzle) == "C A T Q\nZ Ñ B W\nK O J V\nX E R T"
    assert puzzle.words == (Entry("cat", "It purrs", "pets"), Entry("año"), Entry("t-rex"))
    assert puzzle.placements[2].cells == ((3, 3), (3, 2), (3, 1), (3, 0))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 3}, "version 3.*Upgrade"),
        ({"version": 0}, "no version 0"),
        ({"version": "1"}, '"version" is missing or of the wrong kind'),
        ({"format": "other"}, "not a saved puzzle"),
        ({"title": None}, '"title"'),
        ({"title": "\ud800"}, "not a .json puzzle"),
        ({"directions": "up"}, "not a set of directions"),
        ({"directions": "classic"}, "not classic"),
        ({"rows": []}, "rectangle"),
        ({"rows": ["C A T", "A"]}, "rectangle"),
        ({"rows": ["C A <b>"]}, "one capital letter"),
        ({"rows": ["A " * 301]}, "over 300"),
        ({"rows": ["C O T"]}, "'cat' is not where"),
        ({"words": []}, "0 words"),
        ({"words": [3]}, '"text"'),
    ],
)
def test_a_damaged_or_newer_file_is_explained(tmp_path, change, message):
    path = tmp_path / "bad.json"
    path.write_text(json.dumps(json.loads(VERSION_1.read_bytes()) | change), encoding="utf-8")
    with pytest.raises(WordGamesError, match=message):
        load_puzzle(path)


@pytest.mark.parametrize(
    "change", [{"row": -4}, {"col": 10**30}, {"row": 0.0}, {"direction": "up"}, {"text": ""}]
)
def test_a_damaged_word_is_refused(tmp_path, change):
    saved = json.loads(VERSION_1.read_bytes())
    saved["words"][0] |= change
    (tmp_path / "bad.json").write_text(json.dumps(saved), encoding="utf-8")
    with pytest.raises(WordGamesError, match="is damaged"):
        load_puzzle(tmp_path / "bad.json")


@pytest.mark.parametrize(
    "data", [b"", b'{"format": "wor', b"[]", b"[" * 10**5, b"%PDF\xe2\xe3"], ids=len
)
def test_a_file_that_is_no_puzzle_is_named(tmp_path, data):
    (tmp_path / "bad.json").write_bytes(data)
    with pytest.raises(WordGamesError, match=r"bad\.json"):
        load_puzzle(tmp_path / "bad.json")


def saved_and_loaded(tmp_path, puzzle):
    puzzle.save(tmp_path / "out.json", overwrite=True)
    assert load_puzzle(tmp_path / "out.json") == puzzle
    return json.loads((tmp_path / "out.json").read_bytes())


@pytest.mark.parametrize(
    ("options", "version"), [({}, 1), ({"shape": "heart"}, 2), ({"message": "Well done!"}, 2)]
)
def test_only_a_shape_or_a_message_needs_version_2(tmp_path, options, version):
    assert saved_and_loaded(tmp_path, make_puzzle(["cat"], **options))["version"] == version


@pytest.mark.parametrize(
    ("words", "texts"), [(["kedi", "balık"], ["KEDİ", "balık"]), (["שלום"], ["שלומ"])]
)
def test_the_text_of_a_word_is_always_its_cells_in_capitals(tmp_path, words, texts):
    saved = saved_and_loaded(tmp_path, make_puzzle(words))
    assert (saved["version"], [word["text"] for word in saved["words"]]) == (1, texts)


@pytest.mark.parametrize(("word", "row"), [("şişe", "Ş I Ş E"), ("שלום", "ש ל ו ם")])
def test_a_file_with_a_plain_i_or_a_final_form_opens_and_plays(tmp_path, word, row):
    saved = json.loads(VERSION_1.read_bytes()) | {"rows": [row]}
    saved["words"] = [saved["words"][0] | {"text": word}]
    (tmp_path / "old.json").write_text(json.dumps(saved), encoding="utf-8")
    puzzle = load_puzzle(tmp_path / "old.json")
    assert str(puzzle) == row
    assert find_word(puzzle.rows, word)
    for typed in (word, row):
        assert Game(puzzle).claim(typed, 0, 0, (0, 1))
    assert Game(puzzle).select((0, 0), (0, 3))
    assert saved_and_loaded(tmp_path, puzzle) == saved


def test_a_message_that_the_grid_does_not_spell_is_damage(tmp_path):
    saved = saved_and_loaded(tmp_path, make_puzzle(["cat"], message="yes")) | {"message": "no"}
    (tmp_path / "bad.json").write_text(json.dumps(saved), encoding="utf-8")
    with pytest.raises(WordGamesError, match="do not spell its message"):
        load_puzzle(tmp_path / "bad.json")

import json
from pathlib import Path

import pytest

from wordgames import WordGamesError, load_puzzle, make_puzzle
from wordgames.search.saving import puzzle_from_grid
from wordgames.words.entries import Entry, WordList

# Never regenerate this file: it stands for the ones that users have saved.
VERSION_1 = Path(__file__).parent / "data" / "version-1.json"


@pytest.fixture
def puzzle():
    return make_puzzle(
        {"año": "A year", "किताब": "", "t-rex": ""}, directions="all", seed=1, title="T"
    )


def from_grid(tmp_path, data, *words):
    path = tmp_path / "grid.txt"
    path.write_bytes(data)
    return puzzle_from_grid(path, WordList(tuple(map(Entry, words))))


def test_text_is_the_grid_alone(tmp_path):
    make_puzzle(["cat"], width=3, height=1).save(str(tmp_path / "out.TXT"))
    assert (tmp_path / "out.TXT").read_bytes() == b"C A T\n"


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


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2}, "version 2.*Upgrade"),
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


@pytest.mark.parametrize(
    "data",
    [
        "C A T\nX Ñ Y\n".encode(),
        "cat\r\nxn\u0303y\r\n\r\n".encode("utf-8-sig"),
        "C\tA\tT \rX\tÑ\tY".encode("utf-16"),
    ],
)
def test_a_grid_is_read_however_it_was_saved(tmp_path, data):
    puzzle = from_grid(tmp_path, data, "cat")
    assert (str(puzzle), puzzle.directions) == ("C A T\nX Ñ Y", "classic")


def test_a_saved_grid_reads_back(tmp_path, puzzle):
    puzzle.save(tmp_path / "grid.txt")
    assert puzzle_from_grid(tmp_path / "grid.txt", WordList(puzzle.words)).rows == puzzle.rows


def test_a_grid_is_classic_if_each_word_has_a_classic_occurrence(tmp_path):
    assert from_grid(tmp_path, b"TAC\nCAT", "cat", "a").directions == "classic"
    assert from_grid(tmp_path, b"TAC\nXYZ", "cat").directions == "all"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"\n\n", "is empty"),
        (b"CA\nCAT\nCAT", "Line 1 .* has 2 letters, but other rows have 3"),
        (b"CAT\nC*T", "Line 2 .* has '\\*'"),
        (b"COT", 'does not hold "cat"'),
        (b"CAT" * 101, "at most 300"),
        (b"CAT\xd1", "UTF-8"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_grid_is_explained(tmp_path, data, message):
    with pytest.raises(WordGamesError, match=message):
        from_grid(tmp_path, data, "cat")

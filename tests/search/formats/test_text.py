import pytest

from wordgames import WordGamesError, make_puzzle
from wordgames.search.puzzle import puzzle_from_grid
from wordgames.words.entries import Entry, WordList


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
        (b"CA\nCAT\nCAT", "Line 1 has 2 letters, but other rows have 3"),
        (b"CAT\nC*T", "Line 2 has '\\*'"),
        (b"COT", 'does not hold "cat"'),
        (b"CAT" * 101, "at most 300"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_grid_is_explained(tmp_path, data, message):
    with pytest.raises(WordGamesError, match=message):
        from_grid(tmp_path, data, "cat")

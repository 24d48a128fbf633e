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


ROWS = ["CATX", "OQZD", "WJKO", "HENG"]
COMMAS, SPACES, JOINED = ("\n".join(map(gap.join, ROWS)) for gap in (",", " ", ""))


@pytest.mark.parametrize(
    "text",
    [
        COMMAS,
        COMMAS.replace(",", ";").lower(),
        COMMAS.replace("\n", ",\n\n") + "\n,,,\n",
        "\n".join(str(list(row)) for row in ROWS),
        "   a b c d \n" + "\n".join(f"{n:02} {' '.join(row)} " for n, row in enumerate(ROWS)),
        "  1 2 3 4\n" + "\n".join(f"{n} {' '.join(row)}" for n, row in enumerate(ROWS, 1)),
        f"# puzzle 1\n{SPACES}",
        f"ROW:\n{JOINED}",
        "+-------+\n" + "\n".join(f"|{'|'.join(row)}|" for row in ROWS),
        *[
            f"{counts}\n{grid}"
            for counts in ("4", "4 4", "4x4", "4,4,3")
            for grid in (COMMAS, JOINED)
        ],
        f"Farm animals\n\n{SPACES}",
        f"Farm\n\n{JOINED}\n\ncat\ndog",
        f"{JOINED}\ncat\ndog",
    ],
)
def test_a_published_grid_is_read_as_it_comes(tmp_path, text):
    assert from_grid(tmp_path, text.encode(), "cat", "dog").rows == tuple(map(tuple, ROWS))


@pytest.mark.parametrize(
    "text",
    [
        f"CATX,DOG,HEN\n{COMMAS}",
        f"CATX DOG HEN\n{SPACES}",
        f"4x4\n{SPACES}\nCATX\nDOG\nHEN",
        f"4 4 3\n{JOINED}\nCATX\nDOG\nHEN",
        f"4\n4\n{JOINED}\n3\nCATX\nDOG\nHEN",
        f"{JOINED}\nCATX\nDOG\nHEN",
        f"CATX\nDOG\nHEN\n\n{JOINED}",
        f"Farm animals\n\n{SPACES}\n\nWords to find:\ncatx, dog, hen",
        f"{JOINED}\n\nCATX DOG\nHEN",
    ],
)
def test_the_words_may_be_in_the_same_file(tmp_path, text):
    (tmp_path / "both.txt").write_text(text, encoding="utf-8")
    puzzle = puzzle_from_grid(tmp_path / "both.txt")
    assert puzzle.rows == tuple(map(tuple, ROWS))
    assert [entry.text.upper() for entry in puzzle.words] == ["CATX", "DOG", "HEN"]


@pytest.mark.parametrize(
    ("text", "message"), [(COMMAS, "needs the words too"), (f"{COMMAS}\ncat\nemu", 'hold "emu"')]
)
def test_missing_words_are_explained(tmp_path, text, message):
    (tmp_path / "both.txt").write_text(text, encoding="utf-8")
    with pytest.raises(WordGamesError, match=message):
        puzzle_from_grid(tmp_path / "both.txt")


def test_a_grid_of_digits_keeps_its_first_row(tmp_path):
    assert str(from_grid(tmp_path, b"1 2 3\n4 5 6", "123")) == "1 2 3\n4 5 6"


@pytest.mark.parametrize("trim", [str, str.rstrip])
def test_a_shape_reads_back(tmp_path, trim):
    puzzle = make_puzzle(["cat", "dog"], shape="star", seed=0)
    text = "\n".join(map(trim, str(puzzle).splitlines()))
    assert from_grid(tmp_path, text.encode(), "cat", "dog").rows == puzzle.rows


def test_a_credit_under_the_words_is_no_word(tmp_path):
    path = tmp_path / "grid.txt"
    path.write_text("C A T\nO X Y\n\ncat\nox\n\nCreated with a maker at example.org", "utf-8")
    assert [str(word) for word in puzzle_from_grid(path, None).words] == ["cat", "ox"]


def test_a_column_of_remarks_is_not_taken_for_letters(tmp_path):
    with pytest.raises(WordGamesError, match=r'Line 1 has "note" among its letters'):
        from_grid(tmp_path, b"C,A,T,note\nO,X,Y,note", "cat")

import re

import pytest

from tests.search.scanner import faults
from wordgames import WordGamesError, make_puzzle
from wordgames.search.generate.planning import variations
from wordgames.search.puzzle import sample_puzzle
from wordgames.search.shapes import SHAPES

WORDS = ["CAT", "HORSE", "RABBIT", "HIPPOPOTAMUS", "GOLDFISH"]
ARROW = ["..#..", ".###.", "#####", ".###."]


def outline(puzzle):
    return ["".join("." if cell == " " else "#" for cell in row) for row in puzzle.rows]


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("directions", ["classic", "all"])
def test_a_built_in_shape_is_symmetric_and_keeps_every_guarantee(shape, directions):
    puzzle = make_puzzle(WORDS, shape=shape.title(), directions=directions, seed=0)
    assert faults(puzzle, WORDS) == []
    rows = outline(puzzle)
    assert rows[0][0] == "."
    assert all(row == row[::-1] for row in rows)


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(ARROW),
        "\r\n\r\n" + "\r\n".join(ARROW) + "\r\n\r\n",
        "    *\n   ***\n  *****\n   ***",
        "\n".join(" ".join(row) for row in ARROW),
        *["\n".join(gap.join(row).replace(".", "") for row in ARROW) for gap in ",;\t"],
        "\n".join(ARROW).replace(".", "0").replace("#", "1"),
        "\n".join(ARROW).replace("#", "█"),
    ],
)
def test_a_drawing_is_read_however_it_was_typed(tmp_path, text):
    (tmp_path / "arrow.txt").write_bytes(text.encode("utf-8-sig"))
    for shape in (text, tmp_path / "arrow.txt", str(tmp_path / "arrow.txt")):
        assert outline(make_puzzle(["cat", "ox"], shape=shape, seed=0)) == ARROW


def test_a_drawing_that_is_too_small_is_stretched_only_on_request():
    drawing = "\n".join(ARROW)
    with pytest.raises(WordGamesError, match=r"in a 5x4 shape.*12 letters") as refusal:
        make_puzzle(WORDS, shape=drawing, seed=0)
    width, height = map(int, re.search(r"--size (\d+)x(\d+)", str(refusal.value)).groups())
    assert width / height == pytest.approx(5 / 4, abs=0.1)
    assert (
        faults(make_puzzle(WORDS, shape=drawing, width=width, height=height, seed=0), WORDS) == []
    )


@pytest.mark.parametrize(
    ("shape", "message"),
    [
        ("hart", "no shape or file called .*heart"),
        ("", "no shape or file"),
        (3, "3 for the shape"),
        ("...\n...", "drawing is empty"),
        ("#" * 301 + "\n#", "too large"),
    ],
)
def test_a_bad_shape_is_explained(shape, message):
    with pytest.raises(WordGamesError, match=message):
        make_puzzle(["cat"], shape=shape)


@pytest.mark.parametrize("seed", range(10))
def test_in_a_roomy_grid_words_cut_through_the_message(seed):
    puzzle = make_puzzle(WORDS, width=20, height=20, message="Happy birthday", seed=seed)
    assert "HAPPYBIRTHDAY" not in "".join(puzzle.rows[0])
    assert "".join(puzzle.rows[row][col] for row, col in puzzle.message_cells) == "HAPPYBIRTHDAY"


def test_copies_keep_the_shape_and_the_message():
    first = sample_puzzle("animals", shape="heart", message="Well done", seed=0)
    for copy in variations(first, 3):
        assert outline(copy) == outline(first)
        assert "".join(copy.rows[row][col] for row, col in copy.message_cells) == "WELLDONE"


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(ARROW).replace(".", "⬜").replace("#", "⬛\ufe0f"),
        "sep=,\n" + "\n".join(",".join(f'"{x.strip(".")}"' for x in row) for row in ARROW),
        "\n".join(["```", *ARROW, "```"]),
    ],
)
def test_what_other_programs_add_to_a_drawing_is_left_out(text):
    assert outline(make_puzzle(["cat", "ox"], shape=text, seed=0)) == ARROW


@pytest.mark.parametrize(
    ("text", "told"),
    [("oXo\nXXX", "Is the shape the X or the o"), ("My tree\n.#.\n###", "Line 1 has words")],
)
def test_an_unclear_drawing_is_refused(text, told):
    with pytest.raises(WordGamesError, match=told):
        make_puzzle(["cat"], shape=text)

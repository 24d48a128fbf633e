import sys
from io import BytesIO
from itertools import combinations
from pathlib import Path

import pdfplumber
import pytest
import reportlab

from wordgames import WordGamesError, make_puzzle
from wordgames.search.generate.planning import variations
from wordgames.search.puzzle import sample_puzzle
from wordgames.words.builtin import builtin_words

HUNDRED = [entry.text for entry in builtin_words("medium")[:99]] + ["photosynthesis"]
CLUED = {
    word: f"Clue for number {n}, " + "which runs on " * (n % 9) for n, word in enumerate(HUNDRED)
}


@pytest.fixture
def pages(tmp_path):
    def read(puzzle, **options):
        puzzle.save(tmp_path / "out.pdf", overwrite=True, **options)
        return pdfplumber.open(BytesIO((tmp_path / "out.pdf").read_bytes())).pages

    return read


def frame_of(page):
    return max(page.curves, key=lambda curve: curve["width"] * curve["height"])


def grid_of(page):
    frame = frame_of(page)
    inside = [char for char in page.chars if frame["top"] < char["top"] < frame["bottom"]]
    inside.sort(key=lambda char: (round(char["top"], 1), char["x0"]))
    return "".join(char["text"] for char in inside)


def letters(puzzle):
    return "".join(map("".join, puzzle.rows))


def overlapping(page):
    boxes = page.extract_words(x_tolerance=0.5, y_tolerance=0.5, use_text_flow=True)
    return [
        (one["text"], other["text"])
        for one, other in combinations(boxes, 2)
        if one["top"] < other["bottom"]
        and other["top"] < one["bottom"]
        and one["x0"] < other["x1"]
        and other["x0"] < one["x1"]
    ]


def test_a_page_for_the_pupil_and_a_page_for_the_key(pages):
    puzzle = make_puzzle(["polar bear", "t-rex"], title="<b>Big & bold", seed=0)
    sheet, key = pages(puzzle)
    for text in ("Name:", "<b>Big & bold", "polar bear", "t-rex"):
        assert text in sheet.extract_text()
    assert "Answer key" in key.extract_text()
    assert grid_of(sheet) == grid_of(key) == letters(puzzle)
    assert (len(sheet.curves), len(key.curves)) == (1, 3)  # The frame, and a ring for each word.


def test_each_ring_lies_on_its_word(pages):
    puzzle = make_puzzle(HUNDRED[:8], directions="all", seed=0)
    frame, *rings = pages(puzzle)[1].curves
    cell = frame["width"] / puzzle.width
    for ring, word in zip(rings, puzzle.placements, strict=True):
        rows, cols = zip(*word.cells, strict=True)
        assert (ring["x0"] - frame["x0"]) / cell == pytest.approx(min(cols), abs=0.5)
        assert (ring["bottom"] - frame["top"]) / cell == pytest.approx(max(rows) + 1, abs=0.5)


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("Letter", (612, 792))])
def test_paper_sizes(pages, paper, size):
    page = pages(make_puzzle(["cat"]), paper=paper)[0]
    assert (round(page.width), round(page.height)) == size


def test_clues_are_on_the_sheet_and_words_on_the_key(pages):
    puzzle = make_puzzle({"cat": "It purrs", "dog": "It barks"}, seed=0)
    sheet, key = (page.extract_text() for page in pages(puzzle))
    assert "2. It barks (3)" in sheet
    assert "dog" not in sheet
    assert "2. dog" in key
    assert "purrs" not in pages(puzzle, clues=False)[0].extract_text()


def test_a_theme_prints_its_words_unless_clues_are_asked_for(pages):
    puzzle = sample_puzzle("animals", seed=0)
    assert "Find each word" in pages(puzzle)[0].extract_text()
    assert "Solve each clue" in pages(puzzle, clues=True)[0].extract_text()
    with pytest.raises(WordGamesError, match="no clues"):
        pages(make_puzzle(["cat"]), clues=True)


def test_each_copy_has_its_own_grid_and_its_own_key(pages):
    puzzle = make_puzzle(["cat", "dog", "hen"], seed=0)
    book = pages(puzzle, copies=3)
    grids = [letters(each) for each in variations(puzzle, 3)]
    assert len(set(grids)) == 3
    assert [grid_of(page) for page in book] == grids + grids
    assert [page.extract_text().splitlines()[0][-8:] for page in book] == [
        "Puzzle 1",
        "Puzzle 2",
        "Puzzle 3",
    ] * 2


def test_the_same_puzzle_gives_the_same_bytes(tmp_path):
    for name in ("one.pdf", "two.pdf"):
        make_puzzle(["cat", "dog"], seed=5).save(tmp_path / name, copies=2)
    assert (tmp_path / "one.pdf").read_bytes() == (tmp_path / "two.pdf").read_bytes()


@pytest.mark.parametrize(
    "words", ["кошка ёжик їжак", "θάλασσα προϊόν", "ışık İzmir Straße año phở"]
)
def test_other_alphabets_print(pages, words):
    puzzle = make_puzzle(words.split(), seed=0)
    sheet = pages(puzzle)[0]
    assert grid_of(sheet) == letters(puzzle)
    assert set(words.split()) <= set(sheet.extract_text().split())


@pytest.mark.parametrize(
    ("words", "title", "named"),
    [(["किताब"], "", "कि"), (["cat"], "Cats 🐱", "🐱"), ({"cat": "猫"}, "", "猫")],
)
def test_a_letter_that_the_font_lacks_is_named(tmp_path, words, title, named):
    with pytest.raises(WordGamesError, match=f"cannot print '{named}'"):
        make_puzzle(words, title=title).save(tmp_path / "out.pdf")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("words", "title"),
    [(HUNDRED, ""), (CLUED, ""), ({"w" * 20: "W" * 300, "cat": "x"}, "Wide words " * 30)],
    ids=["hundred words", "hundred clues", "long texts"],
)
def test_nothing_overlaps_or_leaves_the_page(pages, words, title):
    for page in pages(make_puzzle(words, title=title, seed=0), paper="letter"):
        assert overlapping(page) == []
        assert all(30 < char["x0"] < char["x1"] < page.width - 30 for char in page.chars)
        assert all(30 < char["top"] < char["bottom"] < page.height - 30 for char in page.chars)


def test_a_hundred_words_share_the_page_with_their_grid(pages):
    sheet, _ = pages(make_puzzle(HUNDRED, seed=0))
    assert set(HUNDRED) <= set(sheet.extract_text().split())


def test_a_list_too_long_for_the_page_goes_on_overleaf(pages):
    text = " ".join(page.extract_text() for page in pages(make_puzzle(CLUED, seed=0))[1:])
    assert all(f"{n + 1}. Clue for number {n}," in text for n in range(100))


def test_what_cannot_be_read_on_a_page_is_refused(pages):
    with pytest.raises(WordGamesError, match="too large to read"):
        pages(make_puzzle(["cat"], width=120, height=5))
    with pytest.raises(WordGamesError, match="too long for a worksheet"):
        pages(make_puzzle(["cat"], title="long " * 200))


def test_with_no_pdf_library_the_remedy_is_named(pages, monkeypatch):
    monkeypatch.delitem(sys.modules, "wordgames.search.formats.worksheet", raising=False)
    monkeypatch.setitem(sys.modules, "reportlab.lib.colors", None)
    with pytest.raises(WordGamesError, match="needs reportlab"):
        pages(make_puzzle(["cat"]))


def test_a_shape_prints_its_cells_alone_and_only_the_key_tells_the_message(pages):
    puzzle = make_puzzle(["cat", "dog"], shape="heart", message="Well done!", seed=0)
    sheet, key = pages(puzzle)
    largest = max(char["size"] for char in sheet.chars if char["text"] in "QXZ")
    printed = [char["text"] for char in sheet.chars if abs(char["size"] - largest) < 0.01]
    assert "".join(printed) == letters(puzzle).replace(" ", "")
    assert sheet.curves == []  # An outline stands in for the frame.
    assert "Well done" not in sheet.extract_text()
    assert "The hidden message: Well done!" in key.extract_text()


def test_the_refusal_says_how_to_name_a_font(pages):
    with pytest.raises(WordGamesError, match=r"cannot print 'ש'.*--font .*font="):
        pages(make_puzzle(["שלום"]))


def test_a_named_font_is_used_and_ours_fills_its_gaps(pages):
    vera = Path(reportlab.__file__).parent / "fonts" / "Vera.ttf"  # It has no Cyrillic.
    sheet = pages(make_puzzle(["cat", "кот"], seed=0), font=vera)[0]
    fonts = {char["text"]: char["fontname"] for char in sheet.chars}
    assert "Vera" in fonts["c"]
    assert "SourceSans" in fonts["к"]
    with pytest.raises(WordGamesError, match=r"The font Vera\.ttf cannot print 'ש'"):
        pages(make_puzzle(["שלום"]), font=vera)


@pytest.mark.parametrize(
    ("font", "message"),
    [("No Such Font", "no font file called"), (__file__, "not a TrueType"), (3, "3 for font")],
)
def test_a_bad_font_is_explained(pages, font, message):
    with pytest.raises(WordGamesError, match=message):
        pages(make_puzzle(["cat"]), font=font)


@pytest.fixture
def dejavu_pages(pages):
    try:
        pages(make_puzzle(["cat"]), font="DejaVu Sans")
    except WordGamesError:
        pytest.skip("DejaVu Sans, which has Hebrew and Arabic, is not installed")
    return lambda puzzle: pages(puzzle, font="DejaVu Sans")


def left_to_right(page):
    """Return the text of a page in the order in which it lies on the paper."""
    return "".join(c["text"] for c in sorted(page.chars, key=lambda c: (round(c["top"]), c["x0"])))


def test_hebrew_runs_right_to_left_and_numbers_do_not(dejavu_pages):
    puzzle = make_puzzle({"שלום": "ברכה (בבוקר) 12"}, seed=0)
    sheet, key = dejavu_pages(puzzle)
    assert grid_of(sheet) == "".join("".join(reversed(row)) for row in puzzle.rows)
    assert f"(4) 12 ({'בבוקר'[::-1]}) {'ברכה'[::-1]}" in left_to_right(sheet)
    assert "שלום"[::-1] in left_to_right(key)
    frame, ring = key.curves
    mirrored = min(puzzle.width - 1 - col for _, col in puzzle.placements[0].cells)
    assert (ring["x0"] - frame["x0"]) / frame["width"] * 8 == pytest.approx(mirrored, abs=0.5)


def test_arabic_is_joined_up(dejavu_pages):
    final_a, middle_t, first_k = "\ufe8e", "\ufe98", "\ufedb"
    text = left_to_right(dejavu_pages(make_puzzle(["كتاب"], seed=0))[0])
    assert final_a + middle_t + first_k in text

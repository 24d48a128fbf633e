"""Word lists in .xlsx files."""

import datetime
import zipfile

import pytest
from openpyxl import Workbook
from openpyxl.styles import Font

from wordgames import WordGamesError, read_words
from wordgames.words.reader.workbook import MAX_UNPACKED_BYTES


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


@pytest.fixture
def path(tmp_path):
    return tmp_path / "list.xlsx"


@pytest.mark.parametrize(
    "rows",
    [
        [["cat"], ["polar bear"]],
        [["cat", "polar bear"]],
        [["Word"], ["cat"], [], [" polar bear "]],
        [[], [None, "Week 3"], [], [None, "No", "Word"], [None, 1, "cat"], [None, 2, "polar bear"]],
        [["Word", "Added"], ["cat", datetime.date(2024, 5, 1)], ["polar bear", None]],
        [["Pets", "Wild"], ["cat", "polar bear"]],
        [["word;clue"], ["cat;it purrs"], ["polar bear;it is white"]],
        [["cat\npolar bear"]],
        [["word"], ["cat"], ["polar bear"]],
        [["Category", "Words"], ["Mammals", "cat, polar bear, cat"]],
        [["Indoors"], [None, "cat"], [None, "cat"], ["Ice"], [None, "polar bear"]],
        [[12, 12], ["cat"], ["polar bear"]],
        [["# for Friday"], ["1. cat"], ["2. polar bear"], ["#N/A"]],
    ],
)
def test_shapes_of_a_sheet(path, rows):
    workbook(Sheet1=rows).save(path)
    assert [entry.text for entry in read_words(path)] == ["cat", "polar bear"]


@pytest.mark.parametrize(
    ("rows", "bold", "expected"),
    [
        ([["Jungle"], ["Ape"], ["Vine"]], ["A1"], ["Ape", "Vine"]),
        ([["Jungle", "Desert"], ["Ape", "Sand"]], ["A1", "B1"], ["Ape", "Sand"]),
        ([["Jungle"], ["Ape"], [], ["Desert"], ["Sand"]], ["A1", "A4"], ["Ape", "Sand"]),
        ([["Ape"], ["Vine"]], ["A1", "A2"], ["Ape", "Vine"]),
        ([["Ape"], ["Vine"], ["Sand"], ["Fern"]], ["A1", "A3"], ["Ape", "Vine", "Sand", "Fern"]),
    ],
)
def test_bold_marks_a_heading_only_at_the_top_of_a_block(path, rows, bold, expected):
    book = workbook(Sheet1=rows)
    for cell in bold:
        book["Sheet1"][cell].font = Font(bold=True)
    book.save(path)
    assert [entry.text for entry in read_words(path)] == expected


def test_a_sheet_of_sentences_is_skipped_with_a_note(path):
    workbook(Start=[["Type the words on the next sheet, one in a row."]], Pets=[["cat"]]).save(path)
    words = read_words(path)
    assert [entry.text for entry in words] == ["cat"]
    assert words.notes == ('Left out as a sheet of notes: "Start".',)


def test_a_title_above_numbers_is_not_a_header(path):
    workbook(Sheet1=[[None, "Spelling list 4"], [None, 1, "cat"], [None, 2, "dog"]]).save(path)
    assert read_words(path).title == "Spelling list 4"


def test_clues_and_the_words_that_excel_changes(path):
    workbook(Sheet1=[["Word", "Clue"], [True, "Not false"], ["dozen", 12]]).save(path)
    clues = {entry.text: entry.clue for entry in read_words(path)}
    assert clues == {"true": "Not false", "dozen": "12"}


def test_each_sheet_is_a_theme_and_skipped_sheets_are_named(path):
    book = workbook(Notes=[["print"]], Pets=[["cat"]], Birds=[["hen"]], Old=[["dodo"]], Empty=[])
    book["Old"].sheet_state = "hidden"
    book.save(path)
    words = read_words(path)
    assert [(entry.text, entry.theme) for entry in words] == [("cat", "Pets"), ("hen", "Birds")]
    assert all(f'"{name}"' in " ".join(words.notes) for name in ("Notes", "Old", "Pets", "Birds"))


def test_a_column_need_only_be_on_one_sheet(path):
    workbook(One=[["Pupil"], ["Red"]], Two=[["Animal"], ["cat"]]).save(path)
    assert [entry.text for entry in read_words(path, column="animal")] == ["cat"]
    with pytest.raises(WordGamesError, match="no column"):
        read_words(path, column="plant")


def test_a_formula_with_no_stored_result_is_noted(path):
    workbook(Sheet1=[["cat"], ['=LOWER("DOG")']]).save(path)
    assert "formula" in read_words(path).notes[0]


@pytest.mark.parametrize(
    ("part", "size", "cause"),
    [
        ("word/document.xml", 1, "Word document"),
        ("content.xml", 1, "OpenDocument"),
        ("words.txt", 1, "zip file"),
        ("xl/workbook.xml", 1, "damaged"),
        ("xl/workbook.xml", MAX_UNPACKED_BYTES + 1, "unpacks to over"),
    ],
)
def test_other_zips_are_refused(path, part, size, cause):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(part, bytes(size))
    with pytest.raises(WordGamesError, match=cause):
        read_words(path)


def test_a_small_file_that_stands_for_millions_of_cells_is_refused(path):
    book = workbook(Sheet1=[])
    for row in range(1, 300):
        book["Sheet1"][f"XFD{row}"] = "cat"
    book.save(path)
    with pytest.raises(WordGamesError, match="cells"):
        read_words(path)


def test_half_a_workbook_is_refused(path):
    workbook(Sheet1=[["cat"]]).save(path)
    path.write_bytes(path.read_bytes()[:1000])
    with pytest.raises(WordGamesError, match="damaged"):
        read_words(path)

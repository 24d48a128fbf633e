import errno
import shutil
import zipfile
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pytest

from tests.classroom.grading.downloads import (
    grades,
    notebook,
    rows_of,
    snapshot,
    text_of,
    write_tree,
    zipped,
)
from wordgames import WordGamesError
from wordgames.classroom.grading import grade
from wordgames.classroom.grading.adjustments import read_adjustments
from wordgames.classroom.grading.mark_submission import Marker
from wordgames.classroom.grading.request import Choices
from wordgames.classroom.publishing import draft_folder
from wordgames.coach.course import Late
from wordgames.coach.marking.marks import not_marked
from wordgames.course import COURSE

RIGHT = "def letter_in_word(letter, word):\n    return letter in word\n"
TOO_EARLY = """
def letter_in_word(letter, word):
    for each in word:
        return each == letter
    return False
"""
MARKUP = 'def letter_in_word(letter, word):\n    return "<script>x</script>"\n'


def grade_class(download, out, course=COURSE, **choices):
    return grade.grade_class(course, download, out, Choices(**choices))


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    """Grade one small class on the whole course, with the results inside the download."""
    folder = tmp_path_factory.mktemp("class")
    write_tree(folder / "worked", COURSE.worked)
    write_tree(folder / "worked", {"02-fresh.ipynb": COURSE.handout["02_letter_in_word.ipynb"]})
    write_tree(folder / "untouched", COURSE.handout)
    write_tree(folder / "untouched" / "solutions", COURSE.worked)
    files = {
        "early_02_letter_in_word.ipynb": notebook(TOO_EARLY),
        "Zoë.zip": zipped({"work/answers.py": TOO_EARLY}),
        "=1+1 & co/a.ipynb": notebook(MARKUP),
        "damaged/a.ipynb": '{"cells": [',
        "damaged/b.ipynb": notebook(RIGHT),
        "cut short.zip": zipped({"a.py": RIGHT})[:30],
    }
    before = snapshot(write_tree(folder, files))
    summary = grade_class(folder, folder / "out")
    assert before.items() < snapshot(folder).items()
    return folder / "out", summary


def test_the_worked_lessons_score_100_even_beside_a_fresh_copy(graded):
    marks = dict.fromkeys(COURSE.exercises, "1") | {"total": "100"}
    assert grades(graded[0])["worked"].items() > marks.items()


def test_the_untouched_lessons_score_0_even_beside_the_worked_ones(graded):
    marks = dict.fromkeys([*COURSE.exercises, "total"], "0")
    assert grades(graded[0])["untouched"].items() > marks.items()


def test_the_staff_page_has_each_cause_and_leads_to_the_code(graded):
    out, _ = graded
    page, html = text_of(out / "staff.html"), (out / "staff.html").read_text(encoding="utf-8")
    assert page.count("✗ returning too early") == 2
    assert "early; Zoë" in page.partition("most failed first")[2]
    assert 'href="feedback/Zo%C3%AB.html#letter_in_word"' in html
    assert 'href="code/Zo%C3%AB.py"' in html
    assert "return each == letter" in text_of(out / "feedback" / "Zoë.html")


def test_each_students_own_code_is_one_python_file(graded):
    folder = graded[0] / "code"
    assert (folder / "Zoë.py").read_text(encoding="utf-8").strip() == TOO_EARLY.strip()
    worked = (folder / "worked.py").read_text(encoding="utf-8")
    compile(worked, "worked.py", "exec")
    assert [worked.count(f"def {name}(") for name in COURSE.exercises] == [1] * 44
    assert "def ask_for_guess" not in worked
    assert not (folder / "untouched.py").exists()


def test_a_damaged_file_costs_only_itself_and_the_feedback_says_so(graded):
    out, summary = graded
    assert grades(out)["damaged"]["letter_in_word"] == "1"
    assert "a.ipynb is damaged" in text_of(out / "feedback" / "damaged.html")
    assert grades(out)["cut short"]["total"] == "0"
    assert "cut short.zip could not be read" in text_of(out / "feedback" / "cut short.html")
    assert "cut short, damaged" in summary


def test_feedback_names_the_mistake_and_keeps_the_answer(graded):
    page = text_of(graded[0] / "feedback" / "Zoë.html")
    assert "Returning too early" in page
    assert "return True" not in page
    assert "letter in word" not in page.partition("letter_in_word")[2]


def test_the_class_page_counts_students_and_names_none(graded):
    page = text_of(graded[0] / "class.html")
    assert "2 of 7: returning too early" in page
    assert "letter_in_word 29% 2 of 7 3 2" in page
    assert "Zoë" not in page


def test_names_and_values_stay_text(graded):
    out, _ = graded
    assert "'=1+1 & co" in grades(out)
    html = (out / "feedback" / "=1+1 & co.html").read_text(encoding="utf-8")
    assert "1 &amp; co" in html
    assert "&lt;script&gt;" in html
    assert "<script" not in html


def test_lessons_and_weights_can_be_chosen(tmp_path):
    folder = write_tree(tmp_path / "class", {"red_a.py": RIGHT})
    grade_class(folder, tmp_path / "out", lessons=["2"], weights=[100, 0, 0])
    zeros = dict.fromkeys(["count_letter", "clean_guess", "guess_message"], "0")
    [header, row] = rows_of(tmp_path / "out" / "grades.csv")
    assert header[:6] == ["student", "letter_in_word", *zeros, "total"]
    assert row[:6] == ["red", "1", "0", "0", "0", "25"]


# With these choices, each of the four exercises of lesson 2 is worth 25.
QUICK = {"lessons": ["2"], "weights": [100, 0, 0]}
HALF = RIGHT + "def count_letter(letter, word):\n    return word.count(letter)\n"
LATE_TABLE = (
    Late(datetime.fromisoformat("2026-10-01T17:00-05:00"), 5),
    Late(datetime.fromisoformat("2026-10-02T17:00-05:00"), 15),
)
STRICT = replace(COURSE, late=LATE_TABLE)


def totals(out):
    return {name: row["total"] for name, row in grades(out).items()}


def test_grading_again_needs_overwrite_and_keeps_everybody_else(tmp_path):
    write_tree(tmp_path, {"red/a.py": RIGHT, "blue/a.py": RIGHT})
    out = tmp_path / "results" / "week 1"
    grade_class(tmp_path, out, **QUICK)
    shutil.rmtree(tmp_path / "blue")
    before = snapshot(write_tree(out, {"feedback/notes.html": "my notes"}))
    with pytest.raises(WordGamesError, match="--overwrite"):
        grade_class(tmp_path, out)
    assert snapshot(out) == before
    write_tree(tmp_path, {"red/a.py": HALF})
    assert "Kept the earlier marks of blue" in grade_class(tmp_path, out, overwrite=True, **QUICK)
    assert totals(out) == {"blue": "25", "red": "50"}
    assert {page.stem for page in (out / "feedback").iterdir()} == {"red", "blue", "notes"}


def test_only_regrades_one_with_the_same_lessons_roster_and_adjustments(tmp_path):
    files = {"in/red_fox/a.py": RIGHT, "in/owl/a.py": RIGHT, "list.csv": "Red Fox\nBlue Owl\nHen"}
    write_tree(tmp_path, files | {"adjust.csv": "student,mark,reason\nhen,60,Oral exam"})
    download, out = tmp_path / "in", tmp_path / "out"
    grade_class(
        download, out, roster=tmp_path / "list.csv", adjust=tmp_path / "adjust.csv", **QUICK
    )
    page = out / "feedback" / "Blue Owl.html"
    before = page.stat().st_mtime_ns
    write_tree(download, {"red_fox/a.py": HALF, "owl/a.py": HALF})
    assert "Graded 1 student." in grade_class(download, out, only=["fox"])
    assert totals(out) == {"Blue Owl": "25", "Hen": "60", "Red Fox": "50"}
    assert rows_of(out / "gradebook.csv") == [["Red Fox", "50"], ["Blue Owl", "25"], ["Hen", "60"]]
    assert page.stat().st_mtime_ns == before
    assert "Total set to 60. Reason: Oral exam" in text_of(out / "feedback" / "Hen.html")
    for choices, message in [({"only": ["jay"]}, "none of"), ({"lessons": ["1"]}, "other lessons")]:
        with pytest.raises(WordGamesError, match=message):
            grade_class(download, out, **{"only": ["fox"]} | choices)


def test_a_regrade_neither_doubles_a_renamed_student_nor_replaces_a_namesake(tmp_path):
    files = {"a/foxred_1_5_a.py": RIGHT, "b/foxred_2_6_a.py": HALF}
    write_tree(tmp_path, files | {"list.csv": "Name,ID\nRed Fox,1\nRed Fox,2"})
    out = tmp_path / "out"
    grade_class(tmp_path / "a", out, **QUICK)
    grade_class(tmp_path / "b", out, overwrite=True, **QUICK)
    assert totals(out) == {"foxred_1": "25", "foxred_2": "50"}
    grade_class(tmp_path / "a", out, overwrite=True, roster=tmp_path / "list.csv", **QUICK)
    assert totals(out) == {"Red Fox_1": "25", "Red Fox_2": "50"}
    assert {page.stem for page in (out / "feedback").iterdir()} == set(totals(out))


CANVAS = """Student,ID,SIS Login ID,Section,Quiz (41),Word Guess (42),Current Score
,,,,,Manual Posting,
    Points Possible,,,,5.00,20.00,(read only)
"Fox, Red",11,rf1,A,4.00,,80
"Fox, Red",12,rf2,B,3.00,,60
"Owl, Zoë",13,zo,A,,EX,
"""


def test_a_canvas_export_comes_back_with_only_its_marks_filled_in(tmp_path):
    files = {"foxred_12_5_a.py": RIGHT, "foxred_LATE_11_6_a.py": HALF, "owlzoe_99_7_a.py": HALF}
    write_tree(tmp_path, {"all.zip": zipped(files), "export.csv": CANVAS})
    download, out, choices = (
        tmp_path / "all.zip",
        tmp_path / "out",
        {"roster": tmp_path / "export.csv"},
    )
    with pytest.raises(WordGamesError, match=r"Quiz \(41\), Word Guess \(42\).*--assignment"):
        grade_class(download, out, **choices)
    summary = grade_class(download, out, STRICT, assignment="word guess", **choices, **QUICK)
    expected = CANVAS.replace("4.00,,", "4.00,10,").replace("3.00,,", "3.00,5,")
    assert (out / "gradebook.csv").read_bytes() == expected.encode()
    assert "Handed in nothing: Owl, Zoë." in summary
    assert "not in the gradebook: owlzoe." in summary
    assert "nothing was taken off: Fox, Red_11." in summary
    assert "late" in grades(out)["Fox, Red_11"]["notes"]
    assert "Students 3" in text_of(out / "class.html")


MOODLE = {
    "English": """Identifier,Full name,Email address,Status,Group,Grade,Maximum Grade,\
Grade can be changed,Last modified (submission),Last modified (grade)
Participant 31,Red Fox,rf@x.test,Submitted,Solo,{},10.00,Yes,"Thursday, 1 October 2026, 5:00 PM",-
Participant 32,Blue Jay,bj@x.test,Submitted,Birds,{},10.00,Yes,"Friday, 2 October 2026, 6:31 PM",-
Participant 33,Red Owl,ro@x.test,Submitted,Birds,{},10.00,Yes,"Friday, 2 October 2026, 9:00 AM",-
Participant 34,Grey Hen,gh@x.test,No submission,Solo,,10.00,Yes,-,-
""",
    "German": """ID;Vollständiger Name;Status;Gruppe;Bewertung;Bestwertung;Änderbar;Abgabe;Bewertet
Teilnehmer/in31;Red Fox;Abgegeben;Solo;{};10,00;Ja;Donnerstag, 1. Oktober 2026, 17:00;-
Teilnehmer/in32;Blue Jay;Abgegeben;Birds;{};10,00;Ja;Freitag, 2. Oktober 2026, 18:31;-
Teilnehmer/in33;Red Owl;Abgegeben;Birds;{};10,00;Ja;Freitag, 2. Oktober 2026, 09:00;-
""",
}


@pytest.mark.parametrize("language", MOODLE)
def test_moodle_gets_its_worksheet_and_its_zip_of_feedback(language, tmp_path):
    sheet = "\ufeff" + MOODLE[language].replace("\n", "\r\n")
    # The group's number is also a participant's.
    files = {
        "Red Fox_31_assignsubmission_file_/a.py": RIGHT,
        "Birds_31_assignsubmission_file/a.py": HALF,
    }
    write_tree(tmp_path, {"all.zip": zipped(files), "sheet.csv": sheet.format("", "", "")})
    out = tmp_path / "out"
    grade_class(tmp_path / "all.zip", out, STRICT, roster=tmp_path / "sheet.csv", **QUICK)
    marks = ["2.5", "3.5", "4.5"] if language == "English" else ["2,5", "3,5", "4,5"]
    assert (out / "gradebook.csv").read_bytes() == sheet.format(*marks).encode()
    with zipfile.ZipFile(out / "feedback.zip") as archive:
        assert archive.namelist() == [
            "Blue Jay_32_assignsubmission_file/feedback.html",
            "Red Fox_31_assignsubmission_file_/feedback.html",
            "Red Owl_33_assignsubmission_file/feedback.html",
        ]
        assert b"15 points off 50" in archive.read(archive.namelist()[0])


def test_extensions_move_the_late_table_and_show_on_the_feedback(tmp_path):
    rows = {"a": "1 day,,", "b": "26 hours,,", "c": "2026-10-02,,", "d": ",2.5,", "e": ",,77"}
    adjust = "".join(f"{name},{row},Ill <b>\n" for name, row in rows.items())
    files = {f"in/PA_{name}_attempt_2026-10-02-18-31-00_a.py": HALF for name in "abcdef"}
    write_tree(tmp_path, files | {"x.csv": f"Student,Extension,Penalty,Mark,Reason\n{adjust}"})
    out = tmp_path / "out"
    grade_class(tmp_path / "in", out, STRICT, adjust=tmp_path / "x.csv", **QUICK)
    assert totals(out) == {"a": "45", "b": "50", "c": "50", "d": "47.5", "e": "77", "f": "35"}
    assert "Extension of 1 day. Reason: Ill <b>" in text_of(out / "feedback" / "a.html")
    assert "Ill" not in text_of(out / "class.html")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("red,50,Ill", "row of headings"),
        ("student,mark,reason\nred,50,", "no reason in row 2"),
        ("student,mark,reason\nred,,Ill", "no extension, penalty or mark"),
        ("student,mark,reason\nred,120,Ill", "not points"),
        ("student,mark,reason\nrde,50,Ill", "'rde' is none of the students"),
        ("student,bonus,reason\nred,5,Ill", "'bonus', which would be ignored"),
        ("student,extension,reason\nred,01/02/2027,Ill", "day or the month first"),
        ("student,extension,reason\nred,two days,Ill", "not an extension. Write 2 days"),
        ("student,extension,reason\nred,2025-10-02,Ill", "ends before the deadline"),
    ],
)
def test_a_bad_adjustment_is_refused(text, message, tmp_path):
    write_tree(tmp_path, {"in/red/": "", "x.csv": text})
    with pytest.raises(WordGamesError, match=message):
        grade_class(tmp_path / "in", tmp_path / "out", STRICT, adjust=tmp_path / "x.csv")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("cells", "decision"),
    [
        ("1 week,", "Extension of 7 days"),
        ("09.03.2027 17:00,", "Extension until 2027-03-09 17:00"),
        ("3/19/2027,", "Extension until 2027-03-19 23:59"),
        ("2027/03/09,", "Extension until 2027-03-09 23:59"),
        (",2.5E+00", "Late penalty set to 2.5"),
    ],
)
def test_adjustments_are_read_as_spreadsheets_save_them(cells, decision, tmp_path):
    write_tree(tmp_path, {"x.csv": f"Student,Extension,Penalty,Reason,By\nred,{cells},Ill,Dean"})
    assert [each.decision for each in read_adjustments(tmp_path / "x.csv")] == [decision]


def test_only_can_give_a_mark_to_somebody_who_handed_in_nothing(tmp_path):
    write_tree(tmp_path, {"in/red/a.py": RIGHT, "list.csv": "red\nhen"})
    download, out = tmp_path / "in", tmp_path / "out"
    grade_class(download, out, roster=tmp_path / "list.csv", **QUICK)
    write_tree(tmp_path, {"x.csv": "student,mark,reason\nhen,60,Oral exam"})
    grade_class(download, out, only=["hen"], adjust=tmp_path / "x.csv")
    assert totals(out) == {"hen": "60", "red": "25"}


def test_a_regrade_says_what_it_replaces_and_loses_no_spreadsheet(tmp_path):
    write_tree(tmp_path, {"a/red_fox.py": RIGHT, "a/hen.py": RIGHT, "b/red_owl.py": HALF})
    out = tmp_path / "out"
    grade_class(tmp_path / "a", out, **QUICK)
    with pytest.raises(WordGamesError, match=r"red_owl\.py, red_fox\.py \(graded earlier"):
        grade_class(tmp_path / "b", out, overwrite=True, **QUICK)
    (tmp_path / "b" / "red_owl.py").rename(tmp_path / "b" / "red.py")
    summary = grade_class(tmp_path / "b", out, overwrite=True, **QUICK)
    assert "for other files: red (red_fox.py)" in summary
    before = (out / "grades.csv").read_bytes()
    assert "earlier-grades.csv" in grade_class(tmp_path / "b", out, overwrite=True, lessons=["1"])
    assert (out / "earlier-grades.csv").read_bytes() == before
    assert (out / "feedback" / "hen.html").exists()


def test_a_failure_of_ours_leaves_the_total_blank_and_the_gradebook_alone(tmp_path, monkeypatch):
    def mark(self, submission, real=Marker.mark):
        marked = real(self, submission)
        marked.marks["clean_guess"] = not_marked(COURSE.exercises["clean_guess"], "our bug")
        return marked

    monkeypatch.setattr(Marker, "mark", mark)
    write_tree(tmp_path, {"in/red/a.py": RIGHT, "list.csv": "name\nred"})
    out = tmp_path / "out"
    assert "itself failed" in grade_class(
        tmp_path / "in", out, roster=tmp_path / "list.csv", **QUICK
    )
    assert totals(out) == {"red": ""}
    assert rows_of(out / "gradebook.csv") == [["name", "total"], ["red", ""]]


def test_a_second_run_into_one_folder_is_refused(tmp_path):
    write_tree(tmp_path, {"in/red/": ""})
    with draft_folder(tmp_path / "out"), pytest.raises(WordGamesError, match="Another run"):
        grade_class(tmp_path / "in", tmp_path / "out")


@pytest.mark.parametrize("full_at", ["a.py", "grades.csv"])
def test_a_full_disk_says_so_and_is_nobodys_zero(full_at, tmp_path, monkeypatch):
    def write_bytes(path, data, real=Path.write_bytes):
        if path.name == full_at:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(path, data)

    write_tree(tmp_path, {"all.zip": zipped({"red/a.py": RIGHT})})
    monkeypatch.setattr(Path, "write_bytes", write_bytes)
    with pytest.raises(WordGamesError, match="The disk is full"):
        grade_class(tmp_path / "all.zip", tmp_path / "out", **QUICK)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("out", "options", "message"),
    [
        ("out", {"lessons": ["15"]}, "no lesson called"),
        ("out", {"lessons": ["play"]}, "no exercises"),
        ("out", {"weights": [70, 10, 10]}, "add up to 100"),
        ("out", {"weights": [110, -10, 0]}, "add up to 100"),
        (".", {}, "folder of their own"),
        ("red/out", {}, "inside the submission of red"),
        ("notes.txt", {}, "is a file"),
    ],
)
def test_a_refusal_writes_nothing(out, options, message, tmp_path):
    before = snapshot(write_tree(tmp_path, {"red/a.py": RIGHT, "notes.txt": ""}))
    with pytest.raises(WordGamesError, match=message):
        grade_class(tmp_path, tmp_path / out, **options)
    assert snapshot(tmp_path) == before


def test_a_late_file_keeps_the_name_that_it_had_among_the_class(tmp_path):
    write_tree(tmp_path, {"a/red_fox.py": RIGHT, "a/red_owl.py": RIGHT, "b/red_owl.py": HALF})
    grade_class(tmp_path / "a", tmp_path / "out", **QUICK)
    grade_class(tmp_path / "b", tmp_path / "out", only=["red_owl"], **QUICK)
    assert totals(tmp_path / "out") == {"red_fox": "25", "red_owl": "50"}


def test_a_comment_makes_nobody_late_and_an_unknown_time_is_said(tmp_path):
    course = replace(COURSE, late=(Late(datetime.fromisoformat("2026-10-03T00:00Z"), 5),))
    attempts = {"10-02-16-31-00_a.py": RIGHT, "10-04-16-31-00.txt": "Sorry about the style."}
    files = {f"in/PA_fox_attempt_2026-{name}": text for name, text in attempts.items()}
    write_tree(tmp_path, files | {"in/owl.py": RIGHT})
    summary = grade_class(tmp_path / "in", tmp_path / "out", course, **QUICK)
    assert set(totals(tmp_path / "out").values()) == {"25"}
    assert "The late table was not applied to owl," in summary


def test_work_for_another_course_asks_for_that_course(tmp_path):
    work = zipped({"a.py": RIGHT, "hand-in.json": '{"course": "Sums"}'})
    with pytest.raises(WordGamesError, match=r'"Sums".*--course'):
        grade_class(write_tree(tmp_path / "in", {"fox.zip": work}), tmp_path / "out")


def test_an_excused_student_stays_excused(tmp_path):
    roster = "Student,ID,Quiz (41)\nPoints Possible,,10\nRed Fox,1,EX\nRed Owl,2,\n"
    write_tree(tmp_path, {"in/fox_1_5_a.py": RIGHT, "in/owl_2_6_a.py": RIGHT, "list.csv": roster})
    summary = grade_class(tmp_path / "in", tmp_path / "out", roster=tmp_path / "list.csv", **QUICK)
    assert [row[2] for row in rows_of(tmp_path / "out" / "gradebook.csv")[2:]] == ["EX", "2.5"]
    assert "Left as excused: Red Fox." in summary

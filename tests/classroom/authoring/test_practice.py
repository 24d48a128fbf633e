"""Practice questions, as an instructor writes them and a student answers them."""

import pytest

from tests.classroom.authoring.courses import OWN, cell, release, text_of, write_course
from wordgames import WordGamesError, practice

PREDICT = """
[predict.sum]
code = "print(1 + 1)"
choices."2" = ""
choices."11" = "They are <b>numbers</b>."
"""
ORDER = """
[order.area]
ask = "Print the area."
code = '''
width = 2
height = 3
print(width * height)
'''
decoys."print(width + height)" = "That adds."
decoys."while True: pass" = "That never ends."
"""


def write_questions(folder, text, settings=OWN, encoding="utf-8", **more):
    write_course(folder, settings, **more)
    (folder / "practice.toml").write_text(text, encoding=encoding)
    return folder


@pytest.fixture
def as_a_student(folder, monkeypatch):
    def hand_out(text, **options):
        monkeypatch.chdir(release(write_questions(folder, text, **options)))

    return hand_out


def order(*lines):
    listing = practice("area").rows[0].text.split("\n")
    letter_for = {line[len("a | ") :]: line[0] for line in listing}
    return practice("area", answer=", ".join(letter_for[line] for line in lines).upper())


def test_a_prediction_shows_no_answer_until_one_is_chosen(as_a_student):
    as_a_student(PREDICT)
    for undecided in ("", " ", None, "z", "?", "a b"):
        shown = practice("sum", answer=undecided)
        assert shown.tone == "calm"
        assert "numbers" not in str(shown)
    wrong = practice("sum", answer="A")
    assert "They are <b>numbers</b>." in str(wrong)
    assert "<b>" not in wrong._repr_html_()
    assert practice("sum", answer=" b) ").tone == practice("sum", answer=2).tone == "good"


@pytest.mark.parametrize(
    ("code", "truth"),
    [
        ("x = 1", "Nothing."),
        ("while True: pass", "It never ends."),
        ("print(1); 1 / 0", r"1\nZeroDivisionError"),
        ("print(1); if", "SyntaxError"),
    ],
)
def test_what_is_not_output_can_be_predicted_too(as_a_student, code, truth):
    as_a_student(f'[predict.p]\ncode = "{code}"\nchoices."{truth}" = ""\nchoices."zero" = "No."')
    assert practice("p", answer="a").tone == "good"


def test_any_order_that_works_is_right(as_a_student):
    as_a_student(ORDER)
    assert order("width = 2", "height = 3", "print(width * height)").tone == "good"
    assert order("height = 3", "width = 2", "print(width * height)").tone == "good"


def test_a_wrong_order_is_shown_with_what_it_does(as_a_student):
    as_a_student(ORDER)
    assert "NameError" in str(order("print(width * height)", "width = 2", "height = 3"))
    adding = {row.text for row in order("width = 2", "height = 3", "print(width + height)").rows}
    assert {"5", "6", "That adds."} <= adding
    assert "That never ends." in str(order("while True: pass"))


def test_a_mistyped_order_asks_again(as_a_student):
    as_a_student(ORDER)
    assert "There is no line z." in str(practice("area", answer="a z"))
    assert "Line a can be used only once." in str(practice("area", answer="a b a"))


def test_an_order_is_not_given_away_in_a_course_without_solutions(as_a_student):
    as_a_student(ORDER, settings="solutions = false\n" + OWN)
    assert "width" not in str(practice("area", answer="?"))


def test_a_misspelt_name_gets_the_right_one(as_a_student):
    as_a_student(ORDER)
    with pytest.raises(WordGamesError, match="Did you mean area"):
        practice("areas")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_notepad_saved_is_read(as_a_student, encoding):
    as_a_student(PREDICT.replace("\n", "\r\n"), encoding=encoding)
    assert practice("sum", answer="b").tone == "good"


@pytest.mark.parametrize(
    "call", ['practice("sum", answer="b")', "practice('sum', 'b')", 'practice(\n"sum",\n"b",\n)']
)
def test_the_authors_answer_is_not_handed_out(folder, call):
    text = text_of(release(write_questions(folder, PREDICT, cells=[cell(call)])) / "01_sums.ipynb")
    assert call.replace('"b"', '""').replace("'b'", '""') in text


@pytest.mark.parametrize(
    ("text", "remedy"),
    [
        ("[predict.sum\n", "line 1"),
        (PREDICT.replace("predict.", "guess."), "[predict.NAME]"),
        (PREDICT.replace("predict.sum", "predict"), "[predict.NAME]"),
        (PREDICT.replace('"2"', '"3"'), "Add this one: '2'"),
        (PREDICT.replace("They are <b>numbers</b>.", ""), "why it is wrong"),
        (PREDICT.replace("code", "cod"), "no key called cod"),
        (PREDICT.replace('code = "print(1 + 1)"', ""), "code is missing"),
        (PREDICT + ORDER.replace("area]", "sum]"), "two questions"),
        (ORDER + 'calls = "area()"', "calls = ["),
        (ORDER.replace("height = 3", "height = three"), "NameError"),
        (ORDER.replace("print(width * height)", "area = 6"), "no lines at all would pass"),
        (ORDER.replace("while True: pass", "width = 2"), "unlike those of the code"),
    ],
)
def test_a_faulty_question_is_refused_with_a_remedy(folder, refusal, text, remedy):
    write_questions(folder, text)
    line = refusal()
    assert "practice.toml" in line
    assert remedy in line

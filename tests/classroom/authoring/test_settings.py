import pytest

from tests.classroom.authoring.courses import DOUBLE, OWN, built_in, cell, exercise, write_course
from wordgames.coaching import load_course

LATE = OWN + "[[late]]\n"


def test_a_title_and_one_lesson_are_enough(tmp_path):
    (tmp_path / "course.toml").write_text(built_in(3), encoding="utf-8")
    course = load_course(tmp_path)
    assert [lesson.stem for lesson in course.lessons] == ["01_the_mask"]
    assert (course.short_name, course.solutions, course.late) == ("CS139", True, ())
    assert course.weights == (70, 10, 20)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_every_setting_is_read_however_the_file_was_saved(folder, encoding):
    text = """format = 1
        title = "Introducción a la programación"
        solutions = false
        weights = { correctness = 87.5, tests = 12.5, style = 0 }
        [[lesson]]
        notebook = 'lessons\\sums.ipynb'
        title = "Adding"
        style_rules = ["names"]
        [[late]]
        after = "2027-03-06 17:00-05:00"
        penalty = 15
        [[late]]
        after = 2027-03-05T22:00:00Z
        penalty = 5"""
    (write_course(folder) / "course.toml").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    course = load_course(folder)
    assert (course.title, course.solutions) == ("Introducción a la programación", False)
    assert course.weights == (87.5, 12.5, 0)
    assert [(row.after.day, row.penalty) for row in course.late] == [(5, 5), (6, 15)]
    assert (course.lessons[0].title, course.lessons[0].style_rules) == ("Adding", ("names",))


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ("", "title is missing"),
        ('title = "A"', "there is no lesson"),
        ("format = 2\nnew_key = 1\n" + OWN, "format is 2, but this wordgames reads format 1"),
        ("solution = false\n" + OWN, "no key called solution. Did you mean solutions?"),
        ("colour = 1\n" + OWN, "no key called colour. The keys are format, title"),
        ('solutions = "no"\n' + OWN, 'solutions cannot be "no"'),
        (OWN + "solutions = false", "number 1: solutions does not belong here. Move it above"),
        (OWN + "builtin = 1", "Did you mean built_in?"),
        (OWN + "built_in = 1", "give either built_in"),
        (OWN + 'notebook = "b.ipynb"', "Start each lesson with [[lesson]]"),
        (OWN.replace("[[lesson]]", "[lesson]"), "in double brackets"),
        (OWN.replace("sums.ipynb", "sum.ipynb"), 'Did you mean "lessons/sums.ipynb"?'),
        (OWN.replace("lessons/sums.ipynb", "exercises.py"), "ends in .ipynb"),
        (OWN.replace("lessons/", "../course/lessons/"), "Keep it in the course folder"),
        (OWN.replace('"lessons/sums.ipynb"', "'\\sums.ipynb'"), "Keep it in the course folder"),
        (OWN.replace("/", "\\"), "Write a path with /"),
        (OWN.replace("/s", "\\n"), "Write a path with /"),
        (OWN.replace('"Sums"', "“Sums”"), 'straight "quotes"'),
        (OWN.replace("= ", "=\xa0"), "no-break space"),
        (OWN + 'style_rules = ["tidy"]', "Choose from:"),
        (OWN + 'files = ["lessons"]', "would hand out sums.ipynb"),
        (OWN + 'files = ["exercises.py"]', "not beside the notebook"),
        (built_in(1) + 'files = ["exercises.py"]', "would hand out exercises.py"),
        (built_in(99), "built_in is 99"),
        (built_in("true"), "built_in cannot be true"),
        (built_in(2, 3, 2), "number 1 and number 3 both have"),
        (built_in(1, top="short_name = 'a\"b'"), "short_name must be"),
        (OWN + "[weights]\ncorrectness = 80", "correctness 80 + tests 10 + style 20 is 110"),
        (OWN + "[weights]\ntests = nan", "tests is nan"),
        (OWN + "[weights]\ntest = 10", "Did you mean tests?"),
        (LATE + "after = 2027-03-05\npenalty = 5", "its offset from UTC"),
        (LATE + "after = 2027-03-05T17:00:00\npenalty = 5", "its offset from UTC"),
        (LATE + "after = 5/3/2027\npenalty = 5", "after = 2027-03-05T17"),
        (LATE + "after = 2027-03-05T17:00:00Z", "penalty is missing"),
        (LATE + "after = 2027-03-05T17:00:00Z\npenalty = -5", "penalty is -5"),
    ],
)
def test_a_slip_in_the_settings_gets_the_file_the_key_and_the_remedy(
    folder, refusal, settings, words
):
    write_course(folder, settings)
    line = refusal()
    assert "course.toml" in line
    assert words in line


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("def double(number)\n    pass", "exercises.py, line 2: expected ':'"),
        ("x = 1\ny = z", "exercises.py, line 3: NameError"),
        ("import my_helpers", "must stand alone"),
        (DOUBLE, "has no list EXERCISES"),
        (DOUBLE + "EXERCISES = [double]", "EXERCISES holds double"),
        (DOUBLE + "EXERCISES = [Exercise(double, [3])]", "line 4: In the exercise double"),
        ("EXERCISES = [Exercise(lambda n: n, [(1,)])]", "Write its reference with def"),
        (DOUBLE + "EXERCISES = [Exercise(double, [(n,)]) for n in (1, 2)]", "double twice"),
        (DOUBLE + "EXERCISES = [Exercise(double, [(None,)])]", "fails for double(None)"),
        (
            "def double(n):\n    while True: n += 1\nEXERCISES = [Exercise(double, [(1,)])]",
            "takes too long",
        ),
    ],
)
def test_a_slip_in_the_exercises_is_named(folder, refusal, code, words):
    write_course(folder, code=code)
    assert words in refusal()


@pytest.mark.parametrize(
    ("worked", "words"),
    [
        (cell(DOUBLE), "cell 2 would give students the answer to double"),
        (exercise("double = lambda n: 2 * n"), "Write it with def"),
        (exercise("def double(n)\n    return n"), "sums.ipynb, cell 2: expected ':' in line 1"),
    ],
)
def test_a_slip_in_a_notebook_is_named(folder, refusal, worked, words):
    write_course(folder, cells=[worked])
    assert words in refusal()


def test_a_damaged_notebook_or_a_wrong_folder_is_named(folder, refusal):
    assert "There is no folder" in refusal()
    (write_course(folder) / "lessons" / "sums.ipynb").write_text("{", encoding="utf-8")
    assert "sums.ipynb cannot be read as a notebook" in refusal()
    (folder / "course.toml").rename(folder / "course.toml.txt")
    assert "Rename course.toml.txt" in refusal()


def test_a_penalty_that_falls_with_time_is_refused(folder, refusal):
    rows = "after = 2027-03-05T17:00:00Z\npenalty = 5\n[[late]]\nafter = 2026-03-06T17:00:00Z\n"
    write_course(folder, LATE + rows + "penalty = 15")
    assert "after 2027-03-05 loses less than work after 2026-03-06" in refusal()

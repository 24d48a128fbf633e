import zipfile

import pytest

from tests.classroom.grading.downloads import submissions_in, write_tree, zipped
from wordgames.classroom.grading.student_files import MAX_SUBMISSION_BYTES, copy_files
from wordgames.course import COURSE

LESSON = "03_the_mask.ipynb"


@pytest.fixture
def copied(tmp_path):
    def copy(files):
        found, _ = submissions_in(write_tree(tmp_path / "class", files | {"zz/": ""}))
        first = next(each for name, each in found.items() if name != "zz")
        return copy_files(first, COURSE, tmp_path / "one" / "two" / "scratch")

    return copy


@pytest.fixture
def staged(copied):
    return lambda files: copied({f"red/{name}": data for name, data in files.items()})


def names(result):
    return [name.removeprefix("red/") for name in result.copies.values()]


def test_code_is_found_in_folders_and_zips_but_not_in_clutter(staged):
    clutter = [f".ipynb_checkpoints/{LESSON}", f"__MACOSX/{LESSON}", f"._{LESSON}", ".venv/a.py"]
    files = dict.fromkeys([*clutter, "photo.png"], "")
    inner = zipped(files | {"deeper.zip": zipped({"b.PY": "b"})})
    result = staged(files | {"week/work.zip": inner, f"{LESSON}.txt": "lesson"})
    assert {file.name: file.read_text() for file in result.copies} == {
        "b.py": "b",
        LESSON: "lesson",
    }
    assert result.problems == []


OLD, NEW = "def spaced(old): 1", "def spaced(new): 2"
OTHER = "def is_lost(strikes): 3"


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("red_1_99_a.py", "red_1_100_a-1.py"),
        ("PA_red_attempt_2026-10-02-09-00-00_z.py", "PA_red_attempt_2026-10-02-18-00-00_a.py"),
        ("1-9 - Red - Sep 30, 2026 1159 PM/z.py", "1-9 - Red - Oct 1, 2026 1205 AM/a.py"),
        ("1-9 - Red - Oct 1, 2026 1205 AM - a.py", "1-9 - Red - Oct 1, 2026 905 AM - a.py"),
        ("red_hw.py", "red_hw (1).py"),
    ],
)
def test_the_last_attempt_wins(earlier, later, copied):
    assert [file.read_text() for file in copied({earlier: OLD, later: NEW}).copies] == [NEW]


@pytest.mark.parametrize(
    "files",
    [
        {"1-9 - Red - Oct 1, 2026 905 AM/a.py": OTHER, "1-9 - Red - Oct 2, 2026 905 AM/b.py": NEW},
        {"red_1_5_lesson-1.ipynb": OTHER, "red_1_6_lesson-2.ipynb": NEW},
        {"red_1_5_work.ipynb": OLD, "red_1_6_game.py": NEW},
    ],
)
def test_a_later_upload_of_other_work_replaces_nothing(files, copied):
    assert len(copied(files).copies) == 2


def test_long_names_are_unpacked_to_short_paths(copied, tmp_path):
    inside = "/".join(["a very long folder " * 5] * 5) + "/" + "long " * 60 + ".ipynb"
    [copy] = copied({"red.zip": zipped({inside: "work"})}).copies
    assert len(str(copy.relative_to(tmp_path))) < 120
    assert (copy.suffix, copy.read_text()) == (".ipynb", "work")


def test_a_zip_cannot_choose_where_its_files_go(staged, tmp_path):
    paths = ["../../a.py", "..\\..\\b.py", str(tmp_path / "c.py"), "C:\\d.py", "x" * 999 + ".py"]
    result = staged({"work.zip": zipped(dict.fromkeys(paths, ""))})
    assert set(tmp_path.rglob("*.py")) == set(result.copies)
    assert [file.parents[1].name for file in result.copies] == ["scratch"] * len(paths)


def test_a_file_past_the_size_limit_costs_only_itself(staged):
    result = staged({"work.zip": zipped({"a.py": bytes(MAX_SUBMISSION_BYTES), "b.py": "b"})})
    assert names(result) == ["work.zip/b.py"]
    assert "a.py was left out: a submission may unpack to 100 MB" in result.problems[0]


@pytest.mark.parametrize(
    "data",
    [
        b"",
        zipped({"a.py": "a"})[:40],
        zipped({"a.py": "abcdef"}, zipfile.ZIP_STORED).replace(b"abcdef", b"broken"),
        zipped({"a.py": "a"}, zipfile.ZIP_BZIP2),
    ],
    ids=["empty", "cut short", "damaged", "bzip2"],
)
def test_an_unreadable_zip_costs_only_itself(data, staged):
    result = staged({"work.zip": data, LESSON: ""})
    assert names(result) == [LESSON]
    assert "could not be read" in result.problems[0]


def test_zips_in_zips_come_to_an_end(staged):
    data = zipped({"a.py": ""})
    for _ in range(3):
        data = zipped({"inner.zip": data})
    assert "too many other zips" in staged({"work.zip": data}).problems[0]


def test_the_worked_lessons_are_not_the_students_work(staged):
    result = staged({LESSON: "mine", f"solutions/{LESSON}": "run and saved again"})
    assert names(result) == [LESSON]
    assert "solutions do not count" in result.problems[0]


def test_own_work_in_a_folder_called_solutions_counts(staged):
    worked = COURSE.worked["06_grids.ipynb"]
    result = staged({f"solutions/{LESSON}": "mine", "solutions/06_grids.ipynb": worked})
    assert names(result) == [f"solutions/{LESSON}"]


def test_a_whole_checkout_does_not_hand_in_our_answers(staged):
    ours = [
        "wordgames/coach/a.py",
        "wordgames/__init__.py",
        "wordgames/guess/methods.py",
        "tests/answers.py",
    ]
    files = {f"wordgames/{name}": "" for name in [*ours, f"notebooks/{LESSON}"]}
    assert names(staged(files)) == [f"wordgames/notebooks/{LESSON}"]


def test_a_submission_without_code_says_so(staged):
    assert "No notebook" in staged({"essay.pdf": ""}).problems[0]

import zipfile

import pytest

from tests.classroom.grading.downloads import write_tree, zipped
from wordgames.classroom.grading.staging import MAX_SUBMISSION_BYTES, stage
from wordgames.classroom.grading.submissions import Submission
from wordgames.course.notebooks import notebooks_folder

LESSON = "03_the_mask.ipynb"


@pytest.fixture
def staged(tmp_path):
    def stage_files(files):
        folder = write_tree(tmp_path / "red", files)
        return stage(Submission("red", (folder,)), tmp_path / "one" / "two" / "scratch")

    return stage_files


def names(result):
    return [name.removeprefix("red/") for name in result.files.values()]


def test_code_is_found_in_folders_and_zips_but_not_in_clutter(staged):
    clutter = [f".ipynb_checkpoints/{LESSON}", f"__MACOSX/{LESSON}", f"._{LESSON}", ".venv/a.py"]
    files = dict.fromkeys([*clutter, "photo.png"], "")
    inner = zipped(files | {"deeper.zip": zipped({"b.PY": "b"})})
    result = staged(files | {"week/work.zip": inner, f"{LESSON}.txt": "lesson"})
    assert {file.name: file.read_text() for file in result.files} == {"b.py": "b", LESSON: "lesson"}
    assert result.problems == []


def test_the_best_claim_comes_last(staged):
    order = ["word_guess.py", "Untitled.ipynb", "03_the_mask-fresh1.ipynb", LESSON]
    order += ["03_the_mask-2.ipynb", "03_the_mask-10.ipynb"]
    assert names(staged(dict.fromkeys(order, ""))) == order


def test_a_zip_cannot_choose_where_its_files_go(staged, tmp_path):
    paths = ["../../a.py", "..\\..\\b.py", str(tmp_path / "c.py"), "C:\\d.py", "x" * 999 + ".py"]
    result = staged({"work.zip": zipped(dict.fromkeys(paths, ""))})
    assert set(tmp_path.rglob("*.py")) == set(result.files)
    assert [file.parents[1].name for file in result.files] == ["scratch"] * len(paths)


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
    assert "red/solutions do not count" in result.problems[0]


def test_own_work_in_a_folder_called_solutions_counts(staged):
    worked = (notebooks_folder() / "solutions" / "06_grids.ipynb").read_bytes()
    result = staged({f"solutions/{LESSON}": "mine", "solutions/06_grids.ipynb": worked})
    assert names(result) == [f"solutions/{LESSON}"]


def test_a_whole_checkout_does_not_hand_in_our_answers(staged):
    ours = ["wordgames/coach/__init__.py", "wordgames/guess/methods.py", "tests/answers.py"]
    files = {f"wordgames/{name}": "" for name in [*ours, f"notebooks/{LESSON}"]}
    assert names(staged(files)) == [f"wordgames/notebooks/{LESSON}"]


def test_a_submission_without_code_says_so(staged):
    assert "No notebook" in staged({"essay.pdf": ""}).problems[0]

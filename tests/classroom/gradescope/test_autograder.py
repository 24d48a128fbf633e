"""The zip's two scripts, run in a folder that is laid out as Gradescope's /autograder is."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest

from tests.classroom.grading.downloads import grades, notebook, write_tree
from wordgames.cli import main

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Gradescope runs Linux")

COURSE = {
    "course.toml": """
title = "Sums"
[[lesson]]
built_in = 1
[[lesson]]
notebook = "double.ipynb"
[[late]]
after = 2027-03-05T17:00:00-05:00
penalty = 5
""",
    "exercises.py": """
from wordgames import Exercise

def double(number):
    return 2 * number

EXERCISES = [Exercise(double, [(n,) for n in range(9)], assessed=True)]
""",
    "double.ipynb": notebook("def double(number):\n    return 2 * number\n\ncheck(double)").replace(
        '"metadata": {}, "source"', '"metadata": {"tags": ["exercise"]}, "source"'
    ),
}
WORK = notebook(
    "def strikes_left(strikes):\n    return 6 - strikes",
    "def is_lost(strikes):\n    return strikes > 6",
    "def double(number):\n    return number + number",
)


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    """Build the zip for an instructor's course, unpack it, and run its setup.sh."""
    folder = write_tree(
        tmp_path_factory.mktemp("desk"), {f"course/{k}": v for k, v in COURSE.items()}
    )
    assert main(["gradescope", "-o", f"{folder}/a.zip", "--course", f"{folder}/course"]) == 0
    root = folder / "auto grader"
    with zipfile.ZipFile(folder / "a.zip") as archive:
        for member in archive.infolist():
            Path(archive.extract(member, root / "source")).chmod(member.external_attr >> 16)
    shutil.copy(root / "source" / "run_autograder", root)
    # To need no network, the new environment borrows our dependencies, but not our wordgames.
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | {"PIP_NO_DEPS": "1", "PIP_NO_INDEX": "1", "PATH": path}
    borrowed = folder / "borrowed"
    borrowed.mkdir()
    for each in Path(sysconfig.get_path("purelib")).iterdir():
        if "wordgames" not in each.name and not each.name.startswith("pip"):
            (borrowed / each.name).symlink_to(each)
    env["PYTHONPATH"] = str(borrowed)
    subprocess.run([root / "source" / "setup.sh"], cwd="/", env=env, check=True)
    return root


def results(root, files, **about):
    shutil.rmtree(root / "submission", ignore_errors=True)
    write_tree(root, {"submission/": "", "submission_metadata.json": json.dumps(about)})
    write_tree(root / "submission", files)
    env = os.environ | {"PYTHONPATH": str(root.parent / "borrowed")}
    subprocess.run([root / "run_autograder"], cwd=root, env=env, check=True)
    return json.loads((root / "results" / "results.json").read_bytes())


def test_it_gives_the_marks_of_grade_and_the_coachs_reports(root, tmp_path):
    got = results(root, {"work.ipynb": WORK}, created_at="2027-03-05T13:59:00.5-08:00")
    write_tree(tmp_path, {"in/red/work.ipynb": WORK})
    flags = ["-o", f"{tmp_path}/out", "--course", f"{root.parent}/course"]
    assert main(["grade", f"{tmp_path}/in", *flags]) == 0
    assert got["score"] == float(grades(tmp_path / "out")["red"]["total"]) == 52.5
    tests = {test["name"]: test for test in got["tests"]}
    assert sum(test["score"] for test in tests.values()) == got["score"]
    assert "is_lost(6)" in tests["is_lost"]["output"]
    assert [test["visibility"] for test in tests.values()] == [*["visible"] * 3, "after_published"]
    assert got["output"] == "The marks are shown when the grades are published."


def test_the_late_table_applies_and_gradescopes_extensions_move_it(root):
    about = {"created_at": "2027-03-05T14:01:00-08:00"}
    about["assignment"] = {"due_date": "2027-03-05T14:00:00-08:00"}
    assert results(root, {"work.ipynb": WORK}, **about)["score"] == 47.5
    about["users"] = [{"assignment": {"due_date": "2027-03-06T14:00:00-08:00"}}]
    assert results(root, {"work.ipynb": WORK}, **about)["score"] == 52.5


def test_a_submission_without_code_is_told_so(root):
    got = results(root, {"essay.pdf": ""})
    assert (got["score"], "No notebook" in got["output"]) == (0, True)


@pytest.mark.parametrize("flags", [["-o", "a.txt"], ["-o", "a.zip", "--lessons", "99"]])
def test_a_refusal_writes_nothing(flags, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["gradescope", *flags]) == 1
    assert list(tmp_path.iterdir()) == []

"""A student's saved notebooks still run, and still earn their marks."""

import csv
import re
import shutil
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

NOTEBOOKS = sorted(Path(__file__).with_name("notebooks").glob("*.ipynb"))
CHECK = re.compile(r"^check\((\w+).*\)$", re.MULTILINE)


def exercises(paths):
    cells = [cell for path in paths for cell in nbformat.read(path, as_version=4).cells]
    sources = [cell.source for cell in cells if "exercise" in cell.metadata.get("tags", [])]
    return [name for source in sources for name in CHECK.findall(source)]


def grades(python, *arguments):
    result = python("-m", "wordgames", "grade", *arguments)
    assert result.returncode == 0, result.stderr
    with Path("results", "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_saved_notebook_runs_and_its_checks_pass(path, folder):
    notebook = nbformat.read(path, as_version=4)
    for cell in notebook.cells:
        if "exercise" in cell.metadata.get("tags", []):
            cell.source = CHECK.sub(r'assert \g<0>.status == "passed"', cell.source)
    NotebookClient(notebook, timeout=600, startup_timeout=600).execute(cwd=folder / "lessons")


def test_saved_work_scores_100(python, folder):
    shutil.copytree("lessons", folder / "class" / "red")
    header, row = grades(python, "class", "-o", "results")
    names = exercises(NOTEBOOKS)
    assert len(names) == 44
    assert header[:46] == ["student", *names, "total"]
    assert row[:45] == ["red", *["1"] * 44]
    assert float(row[45]) == 100
    assert (folder / "results" / "class.html").is_file()
    assert any((folder / "results" / "feedback").iterdir())


def test_a_zip_is_graded_on_the_chosen_lessons_with_the_chosen_weights(python, folder):
    (folder / "class" / "blue").mkdir(parents=True)
    answer = "def strikes_left(strikes):\n    return 6 - strikes\n"
    (folder / "class" / "blue" / "work.py").write_text(answer, encoding="utf-8")
    shutil.make_archive("class", "zip", "class")
    (folder / "results").mkdir()
    (folder / "results" / "grades.csv").write_text("mine", encoding="utf-8")
    assert python("-m", "wordgames", "grade", "class.zip", "-o", "results").returncode == 1
    flags = ["--lessons", "1", "2", "--weights", "100", "0", "0", "--overwrite"]
    header, row = grades(python, "class.zip", "--out", "results", *flags)
    names = exercises(NOTEBOOKS[:2])
    assert header[: len(names) + 2] == ["student", *names, "total"]
    assert row[1 : len(names) + 1] == [str(int(name == "strikes_left")) for name in names]
    assert float(row[len(names) + 1]) == pytest.approx(100 / len(names), abs=0.1)

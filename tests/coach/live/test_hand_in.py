import csv
import json
import sys
import zipfile
from pathlib import Path

import pytest

from tests.coach.student import run_notebook, save_notebook
from wordgames import WordGamesError, fresh_copy, hand_in, progress, restore
from wordgames.cli import main
from wordgames.course import COURSE

LESSON = "03_the_mask.ipynb"
MASK = "def make_mask(word):\n    return '_' * len(word)"
WRONG_MASK = "def make_mask(word):\n    return '_'"
SPACED = "def spaced(text):\n    return ' '.join(text)"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    (tmp_path / "home").mkdir()
    monkeypatch.chdir(tmp_path / "home")
    return tmp_path / "home"


def members(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zip_of(files, name="given.zip"):
    with zipfile.ZipFile(name, "w") as archive:
        for member, data in files.items():
            archive.writestr(member, data)
    return name


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_zip_has_the_work_and_the_files_that_it_names_and_nothing_else(home):
    for folder in ("old", "solutions", ".ipynb_checkpoints"):
        (home / folder).mkdir()
        save_notebook(home / folder / LESSON, WRONG_MASK)
    save_notebook(home / LESSON, MASK, "WORDS = open('pets.txt').read()")
    for name in ("pets.txt", "diary.txt", "game.py"):
        (home / name).write_text("cat", encoding="utf-8")
    result = hand_in()
    files = members(result.path)
    assert list(files) == [LESSON, "game.py", f"old/{LESSON}", "pets.txt", "hand-in.json"]
    assert json.loads(files["hand-in.json"])["version"] == 1
    assert "to write: spaced" in str(result)
    assert f'<a download="{result.path.name}" href="data:' in result.bundle()["text/html"]


def test_the_mark_shown_is_the_mark_that_grade_gives(home, tmp_path):
    test = "def test_make_mask():\n    assert make_mask('cat') == '___'"
    (home / "gap.txt").write_text(" ", encoding="utf-8")
    spaced = ["GAP = open('gap.txt').read()", SPACED.replace("' '", "GAP")]
    save_notebook(home / LESSON, "def make_mask(w):\n    return '_' * len(w)", *spaced)
    alone = hand_in().mark
    save_notebook(home / "03_the_mask-fresh1.ipynb", MASK, test)
    result = hand_in()
    assert result.mark > alone > 0
    assert "make_mask from 03_the_mask-fresh1.ipynb" in str(result)
    assert "make_mask from 03_the_mask-fresh1.ipynb" in str(progress())
    (tmp_path / "class" / "red").mkdir(parents=True)
    result.path.rename(tmp_path / "class" / "red" / result.path.name)
    assert main(["grade", str(tmp_path / "class"), "-o", "marks"]) == 0
    with Path("marks", "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert (row["spaced"], float(row["total"])) == ("1", result.mark)


def test_an_earlier_zip_is_never_replaced_nor_repeated(home):
    save_notebook(home / LESSON, MASK)
    first = hand_in().path
    assert hand_in().path == first
    save_notebook(home / LESSON)
    assert hand_in().path != first
    assert b"make_mask" in members(first)[LESSON]


@pytest.mark.parametrize("cell", [MASK, "def test_make_mask():\n    assert make_mask('') == ''"])
def test_unsaved_work_is_pointed_out(home, cell):
    save_notebook(home / LESSON, WRONG_MASK, "import wordgames")
    shown = str(run_notebook("import wordgames", cell, "shown = wordgames.hand_in()")["shown"])
    assert "not all of your work is in it" in shown
    assert "Not saved" in shown


def test_with_no_work_no_zip_is_written(home):
    assert hand_in().path is None
    assert list(home.iterdir()) == []


@pytest.mark.parametrize("uploaded", [False, True])
def test_on_colab_the_cells_that_have_run_stand_in(home, monkeypatch, uploaded):
    monkeypatch.setitem(sys.modules, "google.colab", sys)
    if uploaded:
        save_notebook(home / "Untitled.ipynb", SPACED)
    asks = "from wordgames import *\nshown, mine, zipped = progress(), my_functions(), hand_in()"
    live = run_notebook(WRONG_MASK, MASK, asks)
    assert f"{1 + uploaded} of 44" in str(live["shown"])
    assert "upload it to the Files pane" in str(live["shown"])
    assert live["mine"].make_mask("ab") == "__"
    assert b"len(word)" in members(live["zipped"].path)["this_session.ipynb"]


def test_restore_fills_untouched_lessons_and_overwrites_no_work(home, tmp_path):
    other = tmp_path / "other"
    for lesson in (1, 2, 3):
        fresh_copy(lesson)
        fresh_copy(lesson, other)
    save_notebook(home / LESSON, MASK)
    save_notebook(home / "02_letter_in_word.ipynb", "at_home = 1")
    save_notebook(other / "02_letter_in_word.ipynb", "at_school = 1")
    save_notebook(other / "01_start_here.ipynb", "only_at_school = 1")
    before, path = contents(other), hand_in().path
    assert "Beside yours: 02_letter_in_word-restored1.ipynb" in str(restore(path, other))
    after = contents(other)
    assert {file.name for file in after if after[file] != before.get(file)} == {
        LESSON,
        "02_letter_in_word-restored1.ipynb",
    }
    assert after[other / LESSON] == (home / LESSON).read_bytes()
    assert "here already" in str(restore(path, other))
    assert contents(other) == after


def test_restore_takes_a_zip_that_was_packed_again_and_stays_inside_the_folder(home, tmp_path):
    names = ["work/a.ipynb", "work\\b.py", "../up.py", "/top.py", "C:/c.py", "__MACOSX/._a.ipynb"]
    restore(zip_of(dict.fromkeys(names, "{}")), "inner")
    assert {path.relative_to(home).as_posix() for path in contents(tmp_path)} == {
        "given.zip",
        "inner/a.ipynb",
        "inner/b.py",
    }


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a.ipynb": "{}", "hand-in.json": '{"version": 2}'}, "newer wordgames"),
        ({"photo.png": ""}, "no notebook in it"),
        ({f"{number}.ipynb": "" for number in range(500)}, "too large"),
    ],
)
def test_a_zip_that_cannot_be_restored_says_why(files, cause, home):
    with pytest.raises(WordGamesError, match=cause):
        restore(zip_of(files))
    assert [path.name for path in home.iterdir()] == ["given.zip"]


def test_a_missing_or_damaged_zip_says_what_to_do(home):
    with pytest.raises(WordGamesError, match="Drag your zip"):
        restore("mine.zip")
    (home / "cut.zip").write_bytes(b"PK\3\4")
    with pytest.raises(WordGamesError, match=r'run: restore\("cut.zip"\)'):
        restore("mine.zip")
    with pytest.raises(WordGamesError, match="damaged"):
        restore("cut.zip")


def test_a_fresh_copy_goes_beside_the_students_own(home):
    save_notebook(home / LESSON, MASK)
    assert "03_the_mask-fresh1.ipynb" in str(fresh_copy(3))
    assert (home / "03_the_mask-fresh1.ipynb").read_bytes() == COURSE.handout[LESSON]
    assert "1 of 44" in str(progress())
    with pytest.raises(WordGamesError, match="number of a lesson"):
        fresh_copy(print)


@pytest.mark.parametrize(("here", "replaced"), [('"""Word Guess."""\n', True), ("n = 1\n", False)])
def test_restore_replaces_a_projects_starter_file_and_no_other(home, here, replaced):
    (home / "guess_project.py").write_text(here, encoding="utf-8")
    restore(zip_of({LESSON: COURSE.handout[LESSON], "guess_project.py": MASK}))
    assert (home / "guess_project.py").read_text(encoding="utf-8") == (MASK if replaced else here)


def test_a_zip_that_lacks_unsaved_work_is_not_to_be_handed_in(home, capsys):
    save_notebook(home / LESSON, WRONG_MASK)
    run_notebook("from wordgames import hand_in", MASK, "hand_in()")
    assert "Do not hand in this zip." in capsys.readouterr().out

import pytest

from tests.classroom.grading.downloads import write_tree, zipped
from wordgames import WordGamesError
from wordgames.classroom.grading import archives
from wordgames.classroom.grading.submissions import find_submissions

LESSON = "02_letter_in_word.ipynb"
WHEN = "attempt_2026-01-31-23-59-01"

DOWNLOADS = {
    "folders": {f"red_fox/{LESSON}": "red_fox", f"Blue Jay/week 1/{LESSON}": "Blue Jay", "x/": "x"},
    "zips": {"red_fox.zip": "red_fox", "blue_fox.ZIP": "blue_fox", "green_lessons.zip": "green"},
    "flat": {
        f"red_{LESSON}": "red",
        "red_03_the_mask.ipynb": "red",
        "red_my_helpers.py": "red",
        "red_the_rest.zip": "red",
        f"red_fox_{LESSON}": "red_fox",
        "red_fox_notes.py": "red_fox",
        f"Blue Jay_Copy of {LESSON}": "Blue Jay",
        "green_frog_test_make_mask.py": "green_frog",
        "amber.ipynb": "amber",
        "grey_Untitled.ipynb.json": "grey",
    },
    "renamed, flat": {
        "red_fox_work.ipynb": "red_fox",
        "red_kite_work.ipynb": "red_kite",
        "red_work.ipynb": "red",
        "blue_word_guess.py": "blue",
        "blue_test_word_guess.py": "blue",
        "green_word_guess.py": "green",
    },
    "numbered": {f"student_001_{LESSON}": "student_001", f"student_002_{LESSON}": "student_002"},
    "canvas": {
        f"foxred_123_456_{LESSON}": "foxred",
        "foxred_LATE_123_789_02_letter_in_word-1.ipynb": "foxred",
        "jay_blue_124_457_my work.zip": "jay_blue",
        "froggreen_125_458_essay.pdf": "froggreen",
        "twin_126_459_a.py": "twin_126",
        "twin_127_460_a.py": "twin_127",
    },
    "moodle": {
        f"Red Fox_31_assignsubmission_file_/{LESSON}": "Red Fox",
        "Red Fox_31_assignsubmission_onlinetext_/onlinetext.html": "Red Fox",
        f"Blue Jay_32_assignsubmission_file_{LESSON}": "Blue Jay",
    },
    "blackboard": {
        f"PA_5 Words_red_fox_{WHEN}_{LESSON}": "red_fox",
        f"PA_5 Words_red_fox_{WHEN}.txt": "red_fox",
        f"PA_5 Words_blue_{WHEN}_work.zip": "blue",
    },
}


def find(download, tmp_path):
    return find_submissions(download, tmp_path / "out", tmp_path / "scratch")


def students(download, tmp_path):
    return [submission.student for submission in find(download, tmp_path)[0]]


@pytest.mark.parametrize("owners", DOWNLOADS.values(), ids=DOWNLOADS)
def test_every_entry_goes_to_its_student(owners, tmp_path):
    download = write_tree(tmp_path / "class", dict.fromkeys(owners, ""))
    submissions, _ = find(download, tmp_path)
    found = {entry.name: each.student for each in submissions for entry in each.entries}
    assert found == {name.split("/")[0]: student for name, student in owners.items()}


@pytest.mark.parametrize("owners", DOWNLOADS.values(), ids=DOWNLOADS)
@pytest.mark.parametrize("wrapper", ["", "submissions/"])
@pytest.mark.parametrize("given", ["", "all.zip"])
def test_the_whole_download_may_be_one_zip(owners, wrapper, given, tmp_path):
    files = {wrapper + name: "" for name in owners} | {"__MACOSX/._red_work.py": ""}
    download = write_tree(tmp_path / "class", {"all.zip": zipped(files)})
    assert set(students(download / given, tmp_path)) == set(owners.values())


@pytest.mark.parametrize(
    "files",
    [
        [LESSON, f"solutions/{LESSON}"],
        [f"week1/{LESSON}", "week2/03_the_mask.ipynb"],
        ["word_guess.py", "test_word_guess.py"],
    ],
)
def test_a_class_of_one_is_not_taken_for_a_wrapper(files, tmp_path):
    download = write_tree(tmp_path / "class", {"red.zip": zipped(dict.fromkeys(files, ""))})
    assert students(download, tmp_path) == ["red"]


def test_a_folder_of_bare_lessons_is_one_student(tmp_path):
    download = write_tree(tmp_path / "red", {LESSON: "", "word_guess.py": "", "solutions/": ""})
    assert students(download, tmp_path) == ["red"]


def test_strays_and_guesses_are_noted(tmp_path):
    names = ["red_fox_work.py", "class_list.csv", LESSON, ".DS_Store", "__MACOSX/", "blue/"]
    submissions, notes = find(write_tree(tmp_path / "class", dict.fromkeys(names, "")), tmp_path)
    assert [each.student for each in submissions] == ["blue", "red"]
    assert notes[0].endswith(f"{LESSON}, class_list.csv.")
    assert "red for red_fox_work.py" in notes[1]


def test_accents_are_the_same_however_they_are_stored(tmp_path):
    names = [f"Caf\u00e9_{LESSON}", "Cafe\u0301_03_the_mask.ipynb"]
    assert students(write_tree(tmp_path / "class", dict.fromkeys(names, "")), tmp_path) == ["Café"]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("missing", "no folder called"),
        ("notes.txt", "is a file"),
        ("cut.zip", "not a whole zip"),
        ("empty", "no submissions"),
        ("big.zip", "unpacks to over"),
    ],
)
def test_a_bad_download_is_refused(given, message, tmp_path, monkeypatch):
    monkeypatch.setattr(archives, "MAX_DOWNLOAD_BYTES", 1000)
    big = zipped({"red_a.py": " " * 1001})
    write_tree(tmp_path, {"notes.txt": "", "cut.zip": big[:50], "empty/": "", "big.zip": big})
    with pytest.raises(WordGamesError, match=message):
        find(tmp_path / given, tmp_path)


def test_a_download_unpacks_only_into_the_scratch_folder(tmp_path):
    paths = ["../../red_a.py", "..\\..\\blue_a.py", str(tmp_path / "green_a.py")]
    write_tree(tmp_path, {"all.zip": zipped(dict.fromkeys(paths, ""))})
    scratch = tmp_path / "one" / "two" / "scratch"
    find_submissions(tmp_path / "all.zip", tmp_path / "out", scratch)
    assert [scratch in file.parents for file in tmp_path.rglob("*.py")] == [True] * len(paths)

import pytest

from tests.classroom.grading.downloads import notebook, submissions_in, write_tree, zipped
from wordgames import WordGamesError
from wordgames.course import COURSE

ANSWER = notebook("def is_lost(strikes):\n    return strikes > 5")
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
        "red_sums.py": "red",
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
    "one first name": {"red_fox.ipynb": "red_fox", "red_owl.ipynb": "red_owl"},
    "one surname": {"red_fox_hw1.ipynb": "red_fox", "blue_fox_hw1.ipynb": "blue_fox"},
    "the work first": {"hw1_fox.ipynb": "fox", "hw1_owl.ipynb": "owl", "HW 1 - Hen.py": "Hen"},
    "the lesson first": {"02_letter_in_word_fox.ipynb": "fox", "03_the_mask - owl.ipynb": "owl"},
    "the course first": {"cs1_fox.ipynb": "cs1_fox", "cs1_owl.ipynb": "cs1_owl"},
    "anything after": {"red_xyz.ipynb": "red", "blue_abc.ipynb": "blue"},
    "handed in": {
        "fox_hand-in-2026-10-02-183100.zip": "fox",
        "owl_hand-in-2026-10-03-090000.zip": "owl",
    },
    "sections": {
        f"Section A/fox/{LESSON}": "fox_Section A",
        "Section A/owl/03_the_mask.ipynb": "owl",
        f"Section B/fox/{LESSON}": "fox_Section B",
    },
    "days": {f"Mon/fox/{LESSON}": "fox", f"Mon/owl/{LESSON}": "owl", f"Tue/hen/{LESSON}": "hen"},
    "days, with files": {f"{day}/{x}.ipynb": x for day in ("Mon", "Tue") for x in day[1:]},
    "sections, mixed": {"Section A/fox.ipynb": "fox", "Section A/owl.py": "owl"},
    "a date first": {"2026_10_12_fox.ipynb": "fox", "2026_10_12_owl.ipynb": "owl"},
    "a term first": {"cs_2026_10_a.py": "cs_2026_10_a", "cs_2026_10_b.py": "cs_2026_10_b"},
    "a class first": {f"CS_139_1_{x}.py": f"CS_139_1_{x}" for x in ("fox", "owl")},
    "work and numbers": {"hw_1_2_fox.py": "2_fox", "hw_1_2_owl.py": "2_owl"},
    "own folders": {
        f"ant/src/{LESSON}": "ant",
        "ant/data/words.txt": "ant",
        "ant/pictures/a.png": "ant",
        f"fox/old/{LESSON}": "fox",
        f"fox/new/{LESSON}": "fox",
        f"owl/{LESSON}": "owl",
        f"owl/laptop/{LESSON}": "owl",
        f"owl/desktop/{LESSON}": "owl",
        "hen/first.ipynb": "hen",
        "hen/second.ipynb": "hen",
        "jay/sums_1_2_a.py": "jay",
        "kite/sums_1_2_a.py": "kite",
    },
    "classroom": {"PA 5 Words/Red Fox.ipynb": "Red Fox", "PA 5 Words/Red Owl.ipynb": "Red Owl"},
    "canvas, anonymous": {"LATE_anon_x7Kq2_1_a.py": "anon_x7Kq2", "anon_55_2_a.py": "anon_55"},
    "brightspace": {
        f"840137-90210 - Red Fox - Oct 2, 2026 631 PM/{LESSON}": "Red Fox_840137",
        "840137-90210 - Red Fox - Oct 3, 2026 1205 AM - my - work.py": "Red Fox_840137",
        "840138-90210 - Red Fox - Sep 30, 2026 1100 AM - a.py": "Red Fox_840138",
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
        f"Default group_assignsubmission_file/{LESSON}": "Default group",
        f"Blue Jay_32_assignsubmission_file_{LESSON}": "Blue Jay",
    },
    "blackboard": {
        f"PA_5 Words_red_fox_{WHEN}_{LESSON}": "red_fox",
        f"PA_5 Words_red_fox_{WHEN}.txt": "red_fox",
        f"PA_5 Words_blue_{WHEN}_work.zip": "blue",
    },
}


def students(download):
    return sorted(submissions_in(download)[0])


@pytest.mark.parametrize("owners", DOWNLOADS.values(), ids=DOWNLOADS)
def test_every_file_goes_to_its_student(owners, tmp_path):
    download = write_tree(tmp_path / "class", dict.fromkeys(owners, ANSWER))
    places = {
        f"{upload.item.path}/": label
        for label, submission in submissions_in(download)[0].items()
        for upload in submission.uploads
    }
    for name, student in owners.items():
        assert [who for at, who in places.items() if f"class/{name}/".startswith(at)] == [student]


@pytest.mark.parametrize("owners", DOWNLOADS.values(), ids=DOWNLOADS)
@pytest.mark.parametrize("wrapper", ["", "submissions/", "Autumn/PA five/"])
@pytest.mark.parametrize("given", ["", "all.zip"])
def test_the_whole_download_may_be_one_zip(owners, wrapper, given, tmp_path):
    files = {wrapper + name: ANSWER for name in owners} | {"__MACOSX/._red_work.py": ""}
    download = write_tree(tmp_path / "class", {"all.zip": zipped(files)})
    assert students(download / given) == sorted(set(owners.values()))


@pytest.mark.parametrize("others", [{}, {f"owl/{LESSON}": ANSWER}])
def test_a_student_may_sort_their_work_into_folders(others, tmp_path):
    own = {"fox/rules/a.py": ANSWER, "fox/masks/a.py": "def spaced(text): ..."}
    assert students(write_tree(tmp_path, own | others)) == ["fox", "owl"][: len(others) + 1]


def test_each_section_may_be_a_zip(tmp_path):
    first, second = ({f"{name}/{LESSON}": "" for name in pair} for pair in ("ab", "cd"))
    write_tree(tmp_path, {"Monday.zip": zipped(first), "Friday.zip": zipped(second)})
    assert students(tmp_path) == list("abcd")


def test_two_files_with_one_first_word_and_different_work_stop_us(tmp_path):
    files = {"red_sums.ipynb": ANSWER, "red_masks.ipynb": notebook("def spaced(text): ...")}
    with pytest.raises(WordGamesError, match=r"red_masks\.ipynb.*red_sums\.ipynb.*--roster"):
        students(write_tree(tmp_path, files))


def test_gradescopes_list_gives_names_ids_and_times(tmp_path):
    listed = """
submission_1:
  :submitters:
  - {":name": Red Fox, ":sid": '007'}
  - {":name": Red Owl, ":sid": '008'}
  :created_at: 2026-10-02 18:31:00.123456000 -07:00
submission_2:
  :submitters:
  - {":name": Hen, ":sid": '009'}
  :created_at: !ruby/object:ActiveSupport::TimeWithZone
    utc: 2026-10-03 09:00:00.000000000 Z
"""
    files = {"submission_metadata.yml": listed, "submission_1/a.py": "", "submission_2/a.py": ""}
    write_tree(tmp_path / "export", files)
    found, _ = submissions_in(tmp_path)
    assert {name: each.student.id for name, each in found.items()} == {
        "Red Fox": "007",
        "Red Owl": "008",
        "Hen": "009",
    }
    assert found["Hen"].time.isoformat() == "2026-10-03T09:00:00+00:00"
    assert found["Red Owl"].time.isoformat() == "2026-10-02T18:31:00.123456-07:00"


UNCLEAR = {
    "a grid": (["red_fox.py", "red_owl.py", "blue_fox.py", "blue_owl.py"], "red_owl.py"),
    "a longer name": ([f"red_{LESSON}", "red_fox.ipynb"], "red_fox.ipynb"),
    "no name": ([f"red_{LESSON}", "Untitled.ipynb"], "Untitled.ipynb"),
    "numbered copies": ([LESSON, "02_letter_in_word(1).ipynb"], r"word\(1\)"),
    "a stray in a wrapper": (["PA/fox.ipynb", "PA/owl.ipynb", "PA/Untitled.ipynb"], "PA/Untitled"),
    "a stray in a section": ([f"Class 1/{x}{LESSON}" for x in ("a/", "b/", "")], f"1/{LESSON}"),
    "Drive's copies": ([f"PA/{LESSON[:-6]}{x}.ipynb" for x in ("", "(1)", "(2)")], r"word\(2\)"),
    "two levels": ([f"fox/{LESSON}", f"x/owl/{LESSON}", f"x/hen/{LESSON}"], "x/hen"),
    "the same folders": ([f"{a}/{b}/{LESSON}" for a in "ab" for b in ("home", "uni")], "a/home"),
}


@pytest.mark.parametrize(("names", "named"), UNCLEAR.values(), ids=UNCLEAR)
def test_an_unclear_owner_stops_us_with_the_files_and_a_remedy(names, named, tmp_path):
    with pytest.raises(WordGamesError, match=f"{named}.*(--roster|Put the name in front)"):
        students(write_tree(tmp_path, dict.fromkeys(names, ANSWER)))


@pytest.mark.parametrize(
    ("roster", "files"),
    [
        ("red\nblue", dict.fromkeys(["red_fox.py", "red_owl.py"], "red") | {"blue_fox.py": "blue"}),
        ("Red\nRed Fox", {f"red_{LESSON}": "Red", "red_fox.ipynb": "Red Fox"}),
        ("fox\nowl", {f"{a}/{b}/{LESSON}": a for a in ("fox", "owl") for b in ("home", "uni")}),
        ("fox\nowl\nhen", {"fox/a.py": "fox", "x/owl/a.py": "owl", "x/hen/a.py": "hen"}),
        (
            "Zoë Fox\nRed Owl",
            {"foxzoe_1_2_a.py": "Zoë Fox", "owl_hw1.py": "Red Owl", "jay.py": "jay"},
        ),
        ("Name,Username\nRed Fox,rf12", {f"PA_rf12_{WHEN}_a.py": "Red Fox"}),
        (
            "ID,Name\n1,Owl\n2,Fox",  # The list's own numbers are not Moodle's.
            {"Fox_1_assignsubmission_file/a.py": "Fox", "Owl_2_assignsubmission_file/a.py": "Owl"},
        ),
        ("ID,Name\n1,Ann Lee\n2,Cy Dunn", {"Bo Kim_2_assignsubmission_file/a.py": "Bo Kim"}),
        ("Işıl Yılmaz", {"Yilmaz Isil/a.py": "Işıl Yılmaz"}),
        ("Red Fox", {"red_fox/a.py": "Red Fox", "red_fox_late/a.py": "Red Fox"}),
    ],
)
def test_a_roster_settles_who_is_who(roster, files, tmp_path):
    write_tree(tmp_path, {"roster.csv": roster} | {f"class/{name}": ANSWER for name in files})
    found, _ = submissions_in(tmp_path / "class", tmp_path / "roster.csv")
    places = {f"{x.item.path}/": label for label, each in found.items() for x in each.uploads}
    for name, student in files.items():
        assert [who for at, who in places.items() if f"class/{name}/".startswith(at)] == [student]


@pytest.mark.parametrize(
    ("roster", "names", "message"),
    [
        ("Red Fox\nRed Owl", ["red.py"], "could be from Red Fox or Red Owl"),
        ("Red Fox", ["foxred_1_5_a.py", "foxred_2_6_a.py"], "different students"),
        ("Ann Lee", ["Ann Lee/a.py", "Mary Ann Lee/a.py"], "different students"),
        ("Ann Lee\nBo Kim", ["Ann Lee and Bo Kim/a.py"], "Ann Lee or Bo Kim.*pair"),
        ("Red Fox\nRed Fox", ["a.py"], "lists Red Fox twice"),
        ("Name,ID\n", ["a.py"], "lists no students"),
    ],
)
def test_a_roster_never_merges_two_students(roster, names, message, tmp_path):
    write_tree(tmp_path, {"roster.csv": roster} | {f"class/{name}": "" for name in names})
    with pytest.raises(WordGamesError, match=message):
        submissions_in(tmp_path / "class", tmp_path / "roster.csv")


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
    assert students(download) == ["red"]


def test_a_folder_of_bare_lessons_is_one_student(tmp_path):
    download = write_tree(tmp_path / "red", {LESSON: "", "word_guess.py": "", "solutions/": ""})
    assert students(download) == ["red"]


@pytest.mark.parametrize(
    ("names", "roster", "student"),
    [
        (["Mon/fox.ipynb", "Mon/owl.ipynb", f"hen/{LESSON}"], "hen", "Mon"),
        (["Ann Lee.ipynb", "Mary Ann Lee.ipynb"], "Ann Lee", "Ann Lee"),
    ],
)
def test_one_student_with_two_names_on_the_same_answers_is_noted(names, roster, student, tmp_path):
    write_tree(tmp_path, {"list.csv": roster} | {f"class/{name}": ANSWER for name in names})
    notes = submissions_in(tmp_path / "class", tmp_path / "list.csv")[1]
    assert f"the same exercises: {student}. " in " ".join(notes)


@pytest.mark.parametrize(
    ("names", "roster", "told"),
    [
        (["Mary Ann Lee/a.py"], "Ann Lee", "fits only in part: Mary Ann Lee to Ann Lee."),
        (["anna.ipynb", "anna_v.ipynb"], "", "the same exercises: anna."),
        (["CS_139_1_fox.ipynb", "CS_139_2_owl.ipynb"], "", "the same exercises: CS."),
        (["Ann Lee_hw1.py", "kimbo_12_34_a.py", "cy.py"], "Ann Lee\nBo Kim\nCy Dunn", ""),
    ],
)
def test_a_doubtful_owner_is_noted_and_a_clear_one_is_not(names, roster, told, tmp_path):
    write_tree(tmp_path, {"list.csv": roster} | {f"class/{name}": ANSWER for name in names})
    notes = submissions_in(tmp_path / "class", roster and tmp_path / "list.csv")[1]
    assert [told in note for note in notes] == ([True] if told else [])


def test_what_is_skipped_is_noted(tmp_path):
    names = ["red_fox_work.py", "class_list.csv", ".DS_Store", "__MACOSX/", "blue/"]
    files = dict.fromkeys(names, "") | {LESSON: COURSE.handout[LESSON]}
    found, notes = submissions_in(write_tree(tmp_path / "class", files))
    assert sorted(found) == ["blue", "red_fox"]
    assert notes[0].endswith(f"{LESSON}, class_list.csv.")


def test_accents_are_the_same_however_they_are_stored(tmp_path):
    names = [f"Caf\u00e9_{LESSON}", "Cafe\u0301_03_the_mask.ipynb"]
    assert students(write_tree(tmp_path / "class", dict.fromkeys(names, ""))) == ["Café"]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("missing", "no folder called"),
        ("notes.txt", "is a file"),
        ("cut.zip", "cut.zip could not be read"),
        ("empty", "no submissions"),
    ],
)
def test_a_bad_download_is_refused(given, message, tmp_path):
    write_tree(tmp_path, {"notes.txt": "", "cut.zip": zipped({"a.py": ANSWER})[:50], "empty/": ""})
    with pytest.raises(WordGamesError, match=message):
        students(tmp_path / given)

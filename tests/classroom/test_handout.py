import pytest

from wordgames import WordGamesError
from wordgames.classroom import handout
from wordgames.course import COURSE


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_an_empty_folder_gets_the_lessons_and_no_solutions(tmp_path):
    added = handout.hand_out(COURSE, tmp_path)
    assert [path.name for path in added] == [each.file_name for each in COURSE.lessons]
    assert added[0].name == "01_start_here.ipynb"
    assert sorted(tmp_path.iterdir()) == added


def test_solutions_can_be_added_later(tmp_path):
    lessons = handout.hand_out(COURSE, tmp_path)
    worked = handout.hand_out(COURSE, tmp_path, solutions=True)
    assert worked == [tmp_path / "solutions" / lesson.name for lesson in lessons]


def test_only_what_is_missing_is_added(tmp_path):
    changed, emptied, deleted, *_ = handout.hand_out(COURSE, tmp_path)
    changed.write_bytes(b"my work")
    emptied.write_bytes(b"")
    deleted.unlink()
    (tmp_path / "notes.txt").write_bytes(b"my notes")
    before = contents(tmp_path)
    assert handout.hand_out(COURSE, tmp_path) == [deleted]
    assert before.items() < contents(tmp_path).items()


def test_a_link_that_leads_nowhere_is_left_alone(tmp_path):
    link = tmp_path / "01_start_here.ipynb"
    try:
        link.symlink_to(tmp_path / "unplugged" / "01_start_here.ipynb")
    except OSError:
        pytest.skip("this user may not make links")
    handout.hand_out(COURSE, tmp_path)
    assert link.is_symlink()


@pytest.mark.parametrize("name", ["3", "03", "the_mask", "The Mask", "03_the_mask.ipynb"])
def test_a_lesson_is_found_by_number_or_name(name):
    assert COURSE.find_lesson(name).file_name == "03_the_mask.ipynb"


@pytest.mark.parametrize("name", ["0", "99", "", "mask"])
def test_an_unknown_lesson_is_refused_before_anything_is_made(name, tmp_path):
    with pytest.raises(WordGamesError, match="Give a number from 1 to"):
        handout.fresh_copy(COURSE, tmp_path / "new", name)
    assert not (tmp_path / "new").exists()


def test_fresh_copies_go_beside_the_students_own(tmp_path):
    own = tmp_path / "03_the_mask.ipynb"
    own.write_bytes(b"my work")
    first = handout.fresh_copy(COURSE, tmp_path, "3")
    first.write_bytes(b"more work")
    second = handout.fresh_copy(COURSE, tmp_path, "3")
    untouched = COURSE.handout["03_the_mask.ipynb"]
    assert contents(tmp_path) == {own: b"my work", first: b"more work", second: untouched}


def test_a_fresh_copy_of_a_deleted_lesson_takes_its_place(tmp_path):
    assert handout.fresh_copy(COURSE, tmp_path, "3") == tmp_path / "03_the_mask.ipynb"


def test_the_default_folder_is_in_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    assert handout.student_folder(None) == tmp_path / "wordgames-lessons"


def test_the_instructors_page_lists_the_lessons_as_they_are():
    page = (handout.PACKAGE.parent / "docs" / "instructors.md").read_text(encoding="utf-8")
    rows = [f"| {lesson.number} {lesson.title} | {lesson.minutes} |" for lesson in COURSE.lessons]
    assert [row for row in rows if row not in page] == []


def test_a_file_is_not_a_folder(tmp_path):
    (tmp_path / "notes").touch()
    with pytest.raises(WordGamesError, match="is a file"):
        handout.student_folder(tmp_path / "notes")
    with pytest.raises(WordGamesError, match="Choose another place"):
        handout.student_folder(tmp_path / "notes" / "inside")

import pytest

from tests.classroom.grading.downloads import snapshot, write_tree
from wordgames import WordGamesError
from wordgames.classroom.publishing import draft_folder


def test_only_files_of_the_same_names_are_replaced(tmp_path):
    write_tree(tmp_path, {"pages/ours": "old", "pages/theirs": "kept"})
    with draft_folder(tmp_path) as draft:
        write_tree(draft, {"pages/ours": "new"})
    pages = tmp_path / "pages"
    assert snapshot(tmp_path) == {pages: False, pages / "ours": b"new", pages / "theirs": b"kept"}


@pytest.mark.parametrize("name", ["old", "new"])
def test_a_run_that_is_stopped_changes_nothing(name, tmp_path):
    before = snapshot(write_tree(tmp_path, {"old/page": "old"}))
    with pytest.raises(KeyboardInterrupt), draft_folder(tmp_path / name) as draft:
        write_tree(draft, {"page": "half"})
        raise KeyboardInterrupt
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize("name", ["file", "file/inside"])
def test_a_place_that_cannot_be_a_folder_is_refused(name, tmp_path):
    write_tree(tmp_path, {"file": ""})
    with pytest.raises(WordGamesError, match=r"(?i)choose another"), draft_folder(tmp_path / name):
        pass

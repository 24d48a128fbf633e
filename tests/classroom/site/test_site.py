"""The site's refusals. tests/browser/test_site.py builds the site and uses it."""

import sys

import pytest

from tests.classroom.grading.downloads import snapshot, write_tree
from wordgames import WordGamesError
from wordgames.classroom.site import build as site
from wordgames.classroom.site.tools import run_tool
from wordgames.course import COURSE


def test_without_the_extra_it_says_how_to_install_it(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "jupyterlite_core", None)
    with pytest.raises(WordGamesError, match=r"pip install \"\.\[site\]\""):
        site.build_site(COURSE, tmp_path / "site")


def test_without_npm_it_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(WordGamesError, match=r"Install Node\.js"):
        site.build_site(COURSE, tmp_path / "site")
    assert snapshot(tmp_path) == {}


def test_a_folder_with_files_needs_overwrite(tmp_path):
    before = snapshot(write_tree(tmp_path, {"index.html": "my home page"}))
    with pytest.raises(WordGamesError, match="--overwrite"):
        site.build_site(COURSE, tmp_path)
    assert snapshot(tmp_path) == before


def test_a_tool_that_fails_gives_one_line_with_its_reason(tmp_path):
    command = [sys.executable, "-c", r"raise SystemExit('a warning\nerror: no route\nsee the log')"]
    with pytest.raises(WordGamesError) as refusal:
        run_tool(command, tmp_path, task="download it", remedy="Go online.")
    assert str(refusal.value) == "Could not download it (error: no route). Go online."

"""A user's machine: a scratch folder to work in, and an empty home folder."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Return the current folder, which holds the saved puzzle, and the saved work in lessons/."""
    folder, home = tmp_path / "work", tmp_path / "home"
    home.mkdir()
    shutil.copytree(HERE / "notebooks", folder / "lessons")
    shutil.copy(HERE / "puzzle.json", folder)
    monkeypatch.chdir(folder)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(home))
    for name in ("APPDATA", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"):
        monkeypatch.setenv(name, str(home / name))
    for name in ("CONFIG", "DATA", "RUNTIME"):
        monkeypatch.setenv(f"JUPYTER_{name}_DIR", str(home / name.lower()))
    return folder


@pytest.fixture
def python(folder):
    """Return a function that runs Python there, and gives back the finished process."""

    def run(*arguments, typing=()):
        return subprocess.run(
            [sys.executable, *arguments],
            env=os.environ | {"PYTHONUTF8": "1"},
            input="".join(f"{line}\n" for line in typing),
            capture_output=True,
            encoding="utf-8",
            check=False,
        )

    return run

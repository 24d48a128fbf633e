import pytest

from wordgames.cli import main


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "course"


@pytest.fixture
def refusal(folder, capsys):
    """Return a function that tries to release the course, and returns the one line of refusal."""

    def try_to_release():
        out = folder.parent / "refused"
        assert main(["course", "release", str(folder), "-o", str(out)]) == 1
        assert not out.exists()
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return try_to_release

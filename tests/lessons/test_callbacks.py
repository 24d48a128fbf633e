"""A callback has no check, so the cell that tests it must tell a broken one from a right one."""

import pytest

from tests.lessons.reading import cells, worked_path
from wordgames.course import COURSE


def verdicts(number, capsys, old="", new=""):
    """Run a worked lesson as far as its callback's test, and return that test's lines."""
    variables = {"ready": lambda *functions: True}
    for cell in cells(worked_path(COURSE.lessons[number - 1]), "code"):
        source = cell.source
        if "def press_" in source:
            assert old in source
            source = source.replace(old, new)
        exec(source, variables)
        variables |= {"check": lambda *functions: None, "ready": lambda *functions: True}
        if 'print("Step' in source:
            break
    lines = capsys.readouterr().out.splitlines()
    return [line.rpartition(" ")[2] for line in lines if line.startswith("Step")]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("number", [5, 9])
def test_the_worked_callback_passes(number, capsys):
    assert set(verdicts(number, capsys)) == {"True"}


@pytest.mark.parametrize(
    ("number", "old", "new"),
    [
        (5, 'if game_state(game) == "playing":', "if True:"),
        (5, 'if game_state(game) == "playing":', 'if game_state(game) != "lost":'),
        (5, 'if game_state(game) == "playing":', 'if game_state(game) != "won":'),
        (5, "take_guess(game, key.description)", "pass"),
        (5, "key.disabled = True", "pass"),
        (5, "key.disabled = True", 'key.disabled = key.description in game["word"]'),
        (5, "  redraw()", "  redraw"),
        (9, "clicks.append(button.cell)", "clicks.append(button)"),
        (9, "if word in words_left:", "if True:"),
        (9, "words_left.remove(word)", "pass"),
        (9, "found.extend(cells)", "found.append(cells)"),
        (9, "clicks.clear()", "    clicks.clear()"),
        (9, "  redraw()", "      redraw()"),
    ],
)
def test_a_broken_callback_fails(number, old, new, capsys):
    assert "False" in verdicts(number, capsys, old, new)

"""Where a function has no check, the cell that tests it must tell broken from right."""

import re

import pytest

from tests.lessons.reading import cells, worked_path
from wordgames.course import COURSE

VERDICT = "(Step|read_puzzle|write_grid) "


def verdicts(number, capsys, old="", new=""):
    """Run a worked lesson as far as such a test, and return the last word of its lines."""
    variables, is_edited = {}, False
    for cell in cells(worked_path(COURSE.lessons[number - 1]), "code"):
        source = cell.source
        if cell.metadata and "check(" not in source and old in source:
            source, is_edited = source.replace(old, new), True
        exec(source, variables)
        variables |= {"check": lambda *functions: None, "ready": lambda *functions: True}
        if re.search(f'print\\("{VERDICT}', source):
            break
    assert is_edited
    lines = capsys.readouterr().out.splitlines()
    return [line.rpartition(" ")[2] for line in lines if re.match(VERDICT, line)]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("number", [5, 7, 9])
def test_the_worked_function_passes(number, capsys):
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
        (7, "return parse_puzzle(text)", "return text"),
        (7, "if Path(name).exists():", "if False:"),
        (7, "if Path(name).exists():", "if True:"),
        (7, "text += ", "text = "),
        (7, '" ".join(row)', '"".join(row)'),
        (9, "clicks.append(button.cell)", "clicks.append(button)"),
        (9, "if word in words_left:", "if True:"),
        (9, "words_left.remove(word)", "pass"),
        (9, "found.extend(cells)", "found.append(cells)"),
        (9, "clicks.clear()", "    clicks.clear()"),
        (9, "  redraw()", "      redraw()"),
    ],
)
def test_a_broken_function_fails(number, old, new, capsys):
    assert "False" in verdicts(number, capsys, old, new)


def test_a_reader_that_keeps_the_byte_order_mark_gets_the_error_that_the_cell_explains(capsys):
    with pytest.raises(ValueError, match="ufeff4"):
        verdicts(7, capsys, "utf-8-sig", "utf-8")

import re
from pathlib import Path

import nbformat
import pytest

PLAY = Path(__file__).parents[2] / "notebooks" / "12_play.ipynb"
CELLS = [cell.source for cell in nbformat.read(PLAY, 4).cells if cell.cell_type == "code"]


@pytest.mark.parametrize("source", CELLS, ids=range(len(CELLS)))
def test_each_cell_gives_a_game_with_no_other_cell_run(source, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("spelling.txt").write_text("otter\nheron\n", encoding="utf-8")
    *statements, last_line = re.sub(r"(?m)^# ", "", source).splitlines()
    names = {}
    exec("\n".join(statements), names)
    assert repr(eval(last_line, names)).startswith(("Word Guess", "Word Search"))

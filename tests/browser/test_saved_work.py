"""Slips that only a real front end can make, and the zip's way out of the browser."""

import zipfile

import pytest

from tests.browser.jupyter import Notebook

CELLS = [
    "from wordgames import check, hand_in, progress",
    'BLANK = "_"',
    "def make_mask(word):\n    return BLANK * len(word)\n\ncheck(make_mask)",
    "progress()",
    "hand_in()",
]


@pytest.fixture
def lesson(server, page):
    opened = Notebook(server, page, CELLS)
    yield opened
    opened.shut_down()
    (server.folder / f"{opened.name}.ipynb").unlink()


def on_cell(notebook, index, command="run-cell"):
    """Do a command on one cell, and return the text of the output there."""
    notebook.page.evaluate(
        "(i) => jupyterapp.shell.currentWidget.content.activeCellIndex = i", index
    )
    notebook.command(f"notebook:{command}")
    outputs = "(i) => jupyterapp.shell.currentWidget.model.cells.get(i).toJSON().outputs"
    return "".join(each["data"]["text/plain"] for each in notebook.page.evaluate(outputs, index))


def test_deleted_cells_are_noticed_and_the_zip_downloads(lesson):
    for index in range(3):
        shown = on_cell(lesson, index)
    assert "will not count" not in shown
    on_cell(lesson, 1, "delete-cell")
    assert 'BLANK = "_"' in on_cell(lesson, 1)  # before any save
    on_cell(lesson, 1, "undo-cell-action")
    on_cell(lesson, 2, "delete-cell")
    lesson.command("docmanager:save")
    assert "so it has been deleted" in on_cell(lesson, 2)
    on_cell(lesson, 2, "undo-cell-action")
    lesson.command("docmanager:save")
    on_cell(lesson, 4)
    with lesson.page.expect_download() as download:
        lesson.page.get_by_role("link", name="Download hand-in-").click()
    with zipfile.ZipFile(download.value.path()) as archive:
        assert b"BLANK * len(word)" in archive.read(f"{lesson.name}.ipynb")

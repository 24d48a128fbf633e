"""How soon a 20x20 board appears in JupyterLab: ours, and one of 400 stock buttons.

Run it with `python benchmarks/board.py`. It needs the test extra and Chromium.
Each time is from running the cell to the frame after all 400 cells are on the page.
"""

import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # for the browser tests' helpers

from tests.browser.conftest import LAPTOP, PATIENCE_MS, find_chromium
from tests.browser.jupyter import Notebook, running_server

RUNS = 9
TARGET = 5
SETTLE_MS = 1000
SETUP = """
from ipywidgets import Button, GridBox, Layout
from wordgames import play_word_search
from wordgames.search.puzzle import sample_puzzle
puzzle = sample_puzzle("animals", count=20, width=20, height=20, seed=1)
"""
BUTTONS = """
size = Layout(width="26px", height="26px", padding="0")
buttons = [Button(description=letter, layout=size) for row in puzzle.rows for letter in row]
GridBox(buttons, layout=Layout(grid_template_columns="repeat(20, 28px)"))
"""
BOARDS = {
    "ours": ("play_word_search(puzzle)", "wg-cell"),
    "400 buttons": (BUTTONS, "jupyter-button"),
}
TIME_A_CELL = """async ([source, className]) => {
    const frame = () => new Promise(requestAnimationFrame);
    const cells = document.getElementsByClassName(className);
    jupyterapp.shell.currentWidget.content.activeCell.model.sharedModel.setSource(source);
    await frame();
    const start = performance.now();
    jupyterapp.commands.execute("notebook:run-cell");
    while (cells.length < 400) await frame();
    await frame();
    return performance.now() - start;
}"""


def measure(notebook: Notebook) -> dict[str, list[float]]:
    """Return each board's times in milliseconds. They take turns, so a busy machine slows both."""
    times: dict[str, list[float]] = {name: [] for name in BOARDS}
    for _ in range(RUNS):
        for name, board in BOARDS.items():
            notebook.command("notebook:clear-all-cell-outputs")
            notebook.page.wait_for_timeout(SETTLE_MS)
            times[name].append(notebook.page.evaluate(TIME_A_CELL, board))
    return times


def main() -> None:
    """Print the times, and how they compare with the target."""
    with TemporaryDirectory() as home, running_server(Path(home)) as server:
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=find_chromium(playwright))
            page = browser.new_page(viewport=LAPTOP)
            page.set_default_timeout(PATIENCE_MS)
            times = measure(Notebook(server, page, [SETUP]).run_all())
        for name, each in times.items():
            print(f"{name:12} median {median(each):5.0f} ms, first {each[0]:5.0f} ms")
    ratio = median(times["400 buttons"]) / median(times["ours"])
    print(f"Ours appears {ratio:.1f} times as fast. The target is {TARGET}.")


if __name__ == "__main__":
    main()

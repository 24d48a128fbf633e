"""Time the reading of saved work, in processor seconds: python benchmarks/saved_work.py"""

import json
import tempfile
import time
import tracemalloc
from pathlib import Path

from wordgames.coach.saved.work import SavedWork
from wordgames.course import COURSE

ANSWER = "def make_mask(word):\n    return '_' * len(word)"
PROSE = "Isn't this (one of many) a line of the handout, or is it not?\n"
MEGABYTE = 1_000_000


def notebook(source: str = "", printed_lines: int = 0) -> bytes:
    """Return a notebook with one right answer, and a cell of other text and its output."""
    outputs = [{"output_type": "stream", "name": "stdout", "text": ["again\n"] * printed_lines}]
    cells = [{"cell_type": "code", "source": ANSWER, "outputs": []}]
    cells.append({"cell_type": "code", "source": f"# make_mask\n{source}", "outputs": outputs})
    return json.dumps({"cells": cells}, indent=1).encode()


def load(folder: str) -> int:
    """Load every function and test in a folder, and return how many functions there are."""
    work = SavedWork.in_folder(COURSE, folder)
    found = [name for name in COURSE.exercises if work.function(name)]
    for name in found:
        work.tests(name)
    return len(found)


def measure(label: str, files: dict[str, bytes]) -> None:
    """Print one row of the table."""
    with tempfile.TemporaryDirectory() as folder:
        for name, data in files.items():
            Path(folder, name).write_bytes(data)
        tracemalloc.start()
        load(folder)
        peak = tracemalloc.get_traced_memory()[1] / MEGABYTE
        tracemalloc.stop()
        start = time.process_time()
        found = load(folder)
        seconds = time.process_time() - start
    print(f"| {label} | {found} | {seconds:.2f} | {peak:.0f} |")


def main() -> None:
    """Print the table."""
    import IPython  # noqa: F401 (a kernel has it loaded already)

    print("| folder | functions found | seconds | MB |\n| --- | --- | --- | --- |")
    measure("all the worked lessons", dict(COURSE.worked))
    for lines in (800, 8000):
        measure(f"{lines:,} lines of prose in a code cell", {"a.ipynb": notebook(PROSE * lines)})
    for lines in (500_000, 5_300_000):
        data = notebook(printed_lines=lines)
        measure(f"{len(data) / MEGABYTE:.0f} MB of printed lines", {"a.ipynb": data})


if __name__ == "__main__":
    main()

"""How long grading a class takes, and how much memory it needs.

Run it with: python benchmarks/grading.py [STUDENTS ...]   (default: 100 1000)

Every student hands in all the worked lessons, with their stored outputs.
"""

import csv
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from wordgames.classroom.handout import SOLUTIONS
from wordgames.course.notebooks import notebooks_folder

CLASS_SIZES = [100, 1000]
SAMPLE_SECONDS = 0.25
MEGABYTE = 1_000_000


def make_class(folder: Path, size: int) -> None:
    """Give each student a folder with every worked lesson in it."""
    for number in range(size):
        student = folder / f"student{number:04}"
        student.mkdir(parents=True)
        for lesson in (notebooks_folder() / SOLUTIONS).glob("*.ipynb"):
            shutil.copyfile(lesson, student / lesson.name)


def peak_memory(process: psutil.Popen) -> tuple[int, int]:
    """Wait for the process. Return the most bytes that it used, alone and with its workers."""
    alone = together = 0
    while process.poll() is None:
        with suppress(psutil.Error):
            sizes = [each.memory_info().rss for each in [process, *process.children(True)]]
            alone, together = max(alone, sizes[0]), max(together, sum(sizes))
        time.sleep(SAMPLE_SECONDS)
    return alone, together


def children_cpu_seconds() -> float:
    """Return the processor time of all finished child processes. Windows reports none."""
    times = os.times()
    return times.children_user + times.children_system


def measure(size: int) -> str:
    """Grade a class of this size with the real command, and return a row of the table."""
    with tempfile.TemporaryDirectory() as scratch:
        folder, out = Path(scratch, "class"), Path(scratch, "out")
        make_class(folder, size)
        command = [sys.executable, "-m", "wordgames", "grade", str(folder), "-o", str(out)]
        start, cpu_before = time.perf_counter(), children_cpu_seconds()
        alone, together = peak_memory(psutil.Popen(command, stdout=subprocess.DEVNULL))
        seconds, cpu = time.perf_counter() - start, children_cpu_seconds() - cpu_before
        with (out / "grades.csv").open(encoding="utf-8-sig", newline="") as grades:
            full_marks = sum(row["total"] == "100" for row in csv.DictReader(grades))
    return (
        f"| {size} | {full_marks} | {seconds:.0f} s | {cpu:.0f} s "
        f"| {alone / MEGABYTE:.0f} MB | {together / MEGABYTE:.0f} MB |"
    )


def main() -> None:
    """Print a table with a row for each class size."""
    rows = [measure(size) for size in [int(text) for text in sys.argv[1:]] or CLASS_SIZES]
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    print("| students | scored 100 | clock | processor | memory, main process | memory, all |")
    print("| --- | --- | --- | --- | --- | --- |")
    print("\n".join(rows))


if __name__ == "__main__":
    main()

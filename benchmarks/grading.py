"""How long grading a class takes, and how much memory it needs.

Run it with: python benchmarks/grading.py [STUDENTS ...] [--against PATH/TO/wordgames] [--wrong N]

Every student hands in all the worked lessons, with their stored outputs. No two hand in the same
code: each has their own names for variables, and a comment of their own in each answer.
"""

import argparse
import ast
import csv
import json
import os
import platform
import re
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from random import Random

import psutil

from wordgames.course import COURSE

SAMPLE_SECONDS = 0.25
MEGABYTE = 1_000_000
PREFIXES = ["the", "this", "each", "one", "next", "found", "given", "own", "our", "that"]
SLIPS = [(" >= ", " > "), (" == ", " != "), (" += ", " = "), (" and ", " or "), (" < ", " <= ")]


def own_version(source: str, rng: Random, wrong: set[str]) -> str:
    """Return an exercise's cell as one student might have written it."""
    lines = source.split("\n")
    for node in reversed(ast.parse(source).body):
        if isinstance(node, ast.FunctionDef) and node.name in COURSE.exercises:
            start, end = node.body[0].end_lineno, node.end_lineno
            body = "\n".join(lines[start:end])
            names = [each for each in ast.walk(node) if isinstance(each, ast.Name)]
            local = {each.id for each in names if isinstance(each.ctx, ast.Store)}
            for name in sorted(local - {each.arg for each in node.args.args}):
                # A name that may also stand in quotes is left alone.
                if not re.search(rf"""["'].*\b{name}\b""", body):
                    body = re.sub(rf"(?<![.\w]){name}\b", f"{rng.choice(PREFIXES)}_{name}", body)
            slips = [slip for slip in SLIPS if slip[0] in body and node.name in wrong]
            body = body.replace(*rng.choice(slips), 1) if slips else body
            lines[start:end] = [f"{body}  # took {rng.randrange(10**6)} seconds"]
    return "\n".join(lines)


def make_class(folder: Path, size: int, mistakes: int) -> None:
    """Give each student a folder with their version of every worked lesson."""
    for number in range(size):
        rng, student = Random(number), folder / f"student{number:04}"
        student.mkdir(parents=True)
        wrong = set(rng.sample(list(COURSE.exercises), mistakes))
        for lesson in COURSE.lessons:
            notebook = json.loads(COURSE.worked[lesson.file_name])
            for cell in notebook["cells"]:
                if cell["cell_type"] == "code" and "exercise" in cell["metadata"].get("tags", []):
                    cell["source"] = own_version("".join(cell["source"]), rng, wrong)
            (student / lesson.file_name).write_text(json.dumps(notebook), encoding="utf-8")


def watch(process: psutil.Popen) -> tuple[int, int]:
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


def measure(name: str, command: list[str], folder: Path) -> tuple[float, float]:
    """Grade a class with a real command, print its row, and return the clock and processor time."""
    out = folder.with_name(name)
    command = [*command, "grade", str(folder), "-o", str(out)]
    start, cpu_before = time.perf_counter(), children_cpu_seconds()
    quiet = subprocess.DEVNULL
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}  # as installed, with Python's cache
    process = psutil.Popen(command, cwd=out.parent, env=env, stdout=quiet, stderr=quiet)
    alone, together = watch(process)
    seconds, cpu = time.perf_counter() - start, children_cpu_seconds() - cpu_before
    with (out / "grades.csv").open(encoding="utf-8-sig", newline="") as grades:
        rows = list(csv.DictReader(grades))
    failed = sum(row[exercise] != "1" for row in rows for exercise in COURSE.exercises)
    print(
        f"| {name} | {len(rows)} | {failed} | {seconds:.1f} s | {cpu:.1f} s "
        f"| {alone / MEGABYTE:.0f} MB | {together / MEGABYTE:.0f} MB |",
        flush=True,
    )
    return seconds, cpu


def main() -> None:
    """Print a table with a row for each class size and each grader."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=[100], metavar="STUDENTS")
    parser.add_argument("--against", type=Path, help="another wordgames command, to compare with")
    parser.add_argument("--wrong", type=int, default=0, help="put a slip into so many answers each")
    options = parser.parse_args()
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    print("| grader | students | failed answers | clock | processor | main process | all |")
    print("| --- | --- | --- | --- | --- | --- | --- |")
    for size in options.sizes:
        with tempfile.TemporaryDirectory() as scratch:
            make_class(folder := Path(scratch, "class"), size, options.wrong)
            ours = measure("this", [sys.executable, "-m", "wordgames"], folder)
            if options.against:
                theirs = measure("other", [str(options.against.absolute())], folder)
                clock, cpu = (a / (b or 1) for a, b in zip(ours, theirs, strict=True))
                print(f"| ratio | {size} | | {clock:.2f} | {cpu:.2f} | | |")


if __name__ == "__main__":
    main()

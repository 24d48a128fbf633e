"""How often the coach names a cause, how often that is on the right line, and how long it takes.

    python -m benchmarks.causes [FILE.toml ...] [--show]

Each file in benchmarks/answers/ holds right answers, written as beginners write. A line that
starts with ! is a wrong version of the line above it, and a ! alone leaves that line out (!2 leaves
out two lines). One, two and three of these mistakes are stacked. Our exercises are used with their
declared mistakes switched off.

The "natural" files hold programs that were wrong from the start, with #! after each faulty line.

It takes about ten minutes.
Tune the coach on the files in answers/tuning/ alone, so that the others stay a fair measure.
"""

import argparse
import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import redirect_stdout
from dataclasses import dataclass, replace
from io import StringIO
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import process_time
from typing import NamedTuple

from tests.coach.student import answer, run_cell
from wordgames import Exercise
from wordgames.coach.running.cases import Attempt
from wordgames.course import COURSE

ANSWERS = Path(__file__).parent / "answers"
STACKS = {1: 6, 2: 3, 3: 2}  # for each number of mistakes, how many programs to make of an answer


@dataclass(frozen=True)
class Slip:
    """A wrong version of some lines."""

    lines: range  # positions in the right answer
    text: str | None  # None leaves them out


class Wrong(NamedTuple):
    """A wrong program, and what is known of its mistakes."""

    exercise: Exercise
    mistakes: int  # 0 if it was wrong from the start
    text: str
    faulty_lines: set[int]
    mended: list[str]  # the program with some or all of its mistakes undone, if they were planted


def read_answer(text: str) -> tuple[list[str], list[Slip]]:
    """Return the lines of the right answer, and its slips."""
    lines, slips = [], []
    for line in text.strip("\n").split("\n"):
        if re.fullmatch(r"!\d?", line):
            slips.append(Slip(range(len(lines) - int(line[1:] or 1), len(lines)), None))
        elif line.startswith("!"):
            slips.append(Slip(range(len(lines) - 1, len(lines)), " " + line[1:]))
        else:
            lines.append(line)
    return lines, slips


def planted(lines: list[str], slips: tuple[Slip, ...]) -> tuple[str, set[int]]:
    """Return the wrong program, and the lines on which a cause counts as true.

    A line that is left out has no number, so the lines on either side of the gap count.
    """
    by_position = {position: slip for slip in slips for position in slip.lines}
    program, numbers = [], set()
    for position, line in enumerate(lines):
        slip = by_position.get(position)
        if slip is None or slip.text is not None:
            program.append(slip.text if slip else line)
        if slip:
            numbers |= {len(program)} if slip.text else {len(program), len(program) + 1}
    return "\n".join(program), numbers


def exercise_of(entry: dict) -> Exercise:
    """Return one of our exercises without its mistakes, or one that the file declares."""
    if "reference" not in entry:
        return replace(COURSE.exercises[entry["name"]], mistakes=())
    return Exercise(
        run_cell(entry["reference"])[entry["name"]],
        eval(entry["cases"]),
        may_change_arguments=entry.get("may_change_arguments", False),
    )


def timed_check(exercise: Exercise, program: str) -> tuple[object, float]:
    """Return the report on a program, and the processor time that it took."""
    function = answer(exercise.name, program)
    start = process_time()
    with redirect_stdout(StringIO()):
        report = exercise.check(function)
    return report, process_time() - start


def is_wrong(exercise: Exercise, program: str) -> bool:
    """Return True if a program can be run, and fails."""
    try:
        return bool(Attempt(exercise, answer(exercise.name, program)).failures)
    except SyntaxError:
        return False


def wrong_programs(exercise: Exercise, text: str) -> Iterator[Wrong]:
    """Yield programs with one, two and three slips, each of which is wrong by itself."""
    lines, slips = read_answer(text)
    assert not is_wrong(exercise, "\n".join(lines)), text
    slips = [slip for slip in slips if is_wrong(exercise, planted(lines, (slip,))[0])]
    for size, wanted in STACKS.items():
        stacks = [
            stack
            for stack in combinations(slips, size)
            if all(set(a.lines).isdisjoint(b.lines) for a, b in combinations(stack, 2))
        ]
        for stack in Random(text).sample(stacks, min(wanted, len(stacks))):
            program, numbers = planted(lines, stack)
            if is_wrong(exercise, program):
                fewer = (some for left in range(size) for some in combinations(stack, left))
                mended = [planted(lines, some)[0] for some in fewer]
                yield Wrong(exercise, size, program, numbers, mended)


def programs_in(path: Path) -> Iterator[Wrong]:
    """Yield each wrong program of a file."""
    for entry in tomllib.loads(path.read_text(encoding="utf-8"))["exercise"]:
        exercise = exercise_of(entry)
        for text in entry.get("answers", ()):
            yield from wrong_programs(exercise, text)
        for text in entry.get("wrong", ()):
            lines = text.strip("\n").split("\n")
            numbers = {number for number, line in enumerate(lines, 1) if line.endswith("#!")}
            program = "\n".join(line.removesuffix("#!").rstrip() for line in lines)
            yield Wrong(exercise, 0, program, numbers, [])


def outcome(report: object, numbers: set[int]) -> str:
    """Say whether a report has a cause, and whether that is on a planted line."""
    if report.cause is None:
        return "none"
    line = re.search(r"line (\d+)", report.diagnosis.where)
    if line is None:
        return "no line"
    return "planted" if int(line[1]) in numbers else "elsewhere"


def main() -> None:
    """Print one row for each file and number of mistakes."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(ANSWERS.glob("*.toml")))
    parser.add_argument("--show", action="store_true", help="print each program that is missed")
    options = parser.parse_args()
    rows, times = defaultdict(list), []
    for path in options.files:
        for exercise, size, program, numbers, _ in programs_in(path):
            report, seconds = timed_check(exercise, program)
            times.append(seconds)
            rows[path.stem.partition("_")[0], size].append(result := outcome(report, numbers))
            if options.show and result != "planted":
                print(f"--- {result}: {sorted(numbers)}\n{program}\n{report}")
    print("answers       mistakes  programs  with a cause  planted line  other line  no line")
    for (name, size), results in sorted(rows.items()):
        shares = [
            results.count(kind) / len(results) for kind in ("planted", "elsewhere", "no line")
        ]
        figures = "".join(f"{share:13.1%}" for share in (sum(shares), *shares))
        print(f"{name:14}{size or 'any':>8}{len(results):10}{figures}")
    slow = quantiles(times, n=20)[-1]
    print(f"A failing check: median {median(times):.2f} s, 95th percentile {slow:.2f} s")


if __name__ == "__main__":
    main()

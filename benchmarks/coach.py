"""How long a passing check takes, and how soon an endless loop is stopped.

Run from the repository's root: python -m benchmarks.coach
"""

import platform
from pathlib import Path
from statistics import median
from time import perf_counter

from tests.coach.running.test_limits import ENDLESS
from tests.coach.student import run_cell
from wordgames.coach.checking.verdict import judge
from wordgames.coach.saved.work import SavedWork
from wordgames.course import COURSE

WORKED_LESSONS = Path(__file__).parent.parent / "notebooks" / "solutions"
REPEATS = 5


def milliseconds(function: object, *arguments: object) -> float:
    """Return how long one call takes."""
    start = perf_counter()
    function(*arguments)
    return (perf_counter() - start) * 1000


def passing_checks() -> None:
    """Time each worked answer with its worked tests, planted bugs included."""
    work = SavedWork.in_folder(COURSE, WORKED_LESSONS)
    first, again = {}, {}
    for name in COURSE.exercises:
        answer = COURSE, COURSE.exercises[name], work.function(name), work.tests(name)
        first[name] = milliseconds(judge, *answer)
        again[name] = median(milliseconds(judge, *answer) for _ in range(REPEATS))
        assert judge(*answer).status == "passed", name
    for label, times in (("first check", first), ("later checks", again)):
        slowest = max(times, key=times.get)
        print(
            f"{label}: median {median(times.values()):.1f} ms, "
            f"slowest {times[slowest]:.1f} ms ({slowest})"
        )


def endless_loops() -> None:
    """Time the whole check of an answer that runs each shape of endless loop."""
    times = {}
    for shape, code in ENDLESS.items():
        function = run_cell("def make_mask(word):\n    return f()", run_cell(code))["make_mask"]
        times[shape] = milliseconds(judge, COURSE, COURSE.exercises["make_mask"], function)
    slowest = max(times, key=times.get)
    print(
        f"{len(times)} endless loops: median {median(times.values()):.0f} ms, "
        f"slowest {times[slowest]:.0f} ms ({slowest})"
    )


if __name__ == "__main__":
    print(f"Python {platform.python_version()}")
    passing_checks()
    endless_loops()

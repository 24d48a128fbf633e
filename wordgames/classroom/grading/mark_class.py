"""Marking many submissions at once, on every core."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import closing, suppress
from queue import Empty, SimpleQueue
from threading import Event

from tqdm import tqdm

from wordgames.classroom.grading.mark_submission import Marked, Marker
from wordgames.classroom.grading.students import Submission
from wordgames.coach.course import Course

WORTH_PREPARING = 3  # students for each process; preparing one costs as much as marking two
MAX_PROCESSES = 8  # Each may use 500 MB.


def mark_class(
    submissions: Sequence[Submission],
    course: Course,
    exercises: Sequence[str],
    keep: Callable[[Submission, Marked], None],
) -> None:
    """Mark each submission, and hand it to keep. Each thread only waits for a process."""
    waiting: SimpleQueue[Submission] = SimpleQueue()
    for submission in submissions:
        waiting.put(submission)
    threads = min(_usable_cores(), MAX_PROCESSES, len(submissions))
    many, cancelled = len(submissions) >= WORTH_PREPARING * threads, Event()

    def take_turns() -> None:
        with closing(Marker(course, exercises, cancelled, many=many)) as marker, suppress(Empty):
            while not cancelled.is_set():
                keep(submission := waiting.get_nowait(), marker.mark(submission))
                bar.update()

    bar = tqdm(total=len(submissions), desc="Grading", unit="student")
    with bar, ThreadPoolExecutor(max(threads, 1)) as pool:
        try:
            running = {pool.submit(take_turns) for _ in range(threads)}
            while running:  # On Windows, only a wait that times out lets Ctrl-C through.
                finished, running = wait(running, timeout=1, return_when=FIRST_EXCEPTION)
                for each in finished:
                    each.result()
        finally:  # After Ctrl-C or an error, do not wait for the rest of the class.
            cancelled.set()


def _usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1

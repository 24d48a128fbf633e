"""Running jobs in the marking process, under limits of time and memory.

We watch from outside, which is the only thing that stops a loop in C, and it needs no signals.
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import suppress
from itertools import count
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import IO, Any

import psutil

from wordgames.classroom.grading.download import MEGABYTE
from wordgames.errors import WordGamesError

# -P keeps a student's own random.py from standing in for Python's.
COMMAND = [sys.executable, "-P", "-m", "wordgames.classroom.grading.marking_process"]
# Neither limit is on the clock, so a busy or sleeping computer costs nobody a mark.
CPU_SECONDS = 5
IDLE_SECONDS = 15
MAX_MEMORY = 500 * MEGABYTE
START_UP_ALLOWANCE = 20  # Starting Python can be slow, as when a virus scanner reads each file.
POLL_SECONDS = 0.05
POLLS_PER_CENSUS = 10  # Listing a process's children is slow, so it is done less often.

TOO_SLOW = "too-slow"
TOO_BIG = "too-big"
ENDED = "ended-python"

Step = dict[str, Any]


class StoppedError(Exception):
    """A job broke a limit, or ended its process. The one argument says which."""


class MarkingProcess:
    """Runs one job at a time, and starts the process again whenever it has ended."""

    def __init__(self, settings: dict[str, Any], cancelled: Event) -> None:
        self._command = [*COMMAND, json.dumps(settings)]
        self._will_copy = settings["will_copy"]
        self._cancelled = cancelled
        self._process: subprocess.Popen[bytes] | None = None
        # psutil knows a process by its start time too, so it never ends another with the same pid.
        self._family: set[psutil.Process] = set()

    def run(self, job: dict[str, Any]) -> Iterator[Step]:
        """Yield the steps of a job. Raise StoppedError if it does not come to its end."""
        jobs = self._started().stdin
        assert jobs is not None
        try:
            jobs.write(json.dumps(job).encode() + b"\n")
            jobs.flush()
            while "done" not in (step := self._next_step()):
                yield step
        except OSError:  # The pipe has closed.
            raise StoppedError(ENDED) from None
        finally:
            self._end_job()

    def close(self) -> None:
        """End the process, and all that it has started."""
        if self._process:
            self._end_children()
            self._process.kill()
            self._process.wait()
            with suppress(OSError):
                self._process.stdin and self._process.stdin.close()
        self._process = None

    def _started(self) -> subprocess.Popen[bytes]:
        if self._process and self._process.poll() is None:
            return self._process
        self.close()
        # Sets keep one order, so a regrade gives the same report. Python's cache saves a second.
        env = os.environ | {"PYTHONHASHSEED": "0", "PYTHONDONTWRITEBYTECODE": ""}
        pipe, both = subprocess.PIPE, subprocess.STDOUT
        process = subprocess.Popen(self._command, env=env, stdin=pipe, stdout=pipe, stderr=both)
        self._process, self._head = process, psutil.Process(process.pid)
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        self._last_words, self._has_ended = "", False
        Thread(target=_pass_on, args=(process.stdout, self._lines), daemon=True).start()
        try:
            self._next_step(START_UP_ALLOWANCE)
        except StoppedError as stop:
            reason = self._last_words or stop
            raise WordGamesError(
                f"The grader did not start ({reason}). Nothing was written."
            ) from None
        return process

    def _next_step(self, allowance: int = 1) -> Step:
        while line := self._next_line(allowance):
            try:
                step = json.loads(line)
            except ValueError:  # Python's own complaints are not steps, and nor is half a line.
                self._last_words = line.decode(errors="replace").strip()
                continue
            if "ended" in step:
                self._has_ended = True
                break
            return dict(step)
        raise StoppedError(ENDED)

    def _next_line(self, allowance: int) -> bytes:
        """Wait for a line. Most come at once, and then nothing needs to be measured."""
        first_cpu, last_cpu, idle = None, 0.0, 0.0
        for polls in count():
            if self._cancelled.is_set():
                break
            with suppress(Empty):
                return self._lines.get(timeout=POLL_SECONDS)
            if (polls + 1) % POLLS_PER_CENSUS == 0 or (polls == 0 and not self._family):
                self._count_children()
            cpu, memory, is_waiting = self._usage()
            first_cpu = cpu if first_cpu is None else first_cpu
            idle += POLL_SECONDS if is_waiting and cpu == last_cpu else 0
            last_cpu = cpu
            if memory > MAX_MEMORY:
                raise StoppedError(TOO_BIG)
            if cpu - first_cpu > CPU_SECONDS * allowance or idle > IDLE_SECONDS * allowance:
                raise StoppedError(TOO_SLOW)
        raise CancelledError

    def _usage(self) -> tuple[float, int, bool]:
        """Return the processor seconds used, the bytes in use, and whether none wants to run."""
        cpu, memory, is_waiting = 0.0, 0, True
        for member in {self._head, *self._family}:
            with suppress(psutil.Error), member.oneshot():
                cpu += sum(member.cpu_times()[:4])  # its own, and that of children that have ended
                memory += member.memory_info().rss
                # Only Linux tells a process that waits its turn from one that waits for ever.
                is_waiting &= not (psutil.LINUX and member.status() == psutil.STATUS_RUNNING)
        return cpu, memory, is_waiting

    def _count_children(self) -> None:
        """On Windows, even a virtual environment's Python is a child of the one that we started."""
        with suppress(psutil.Error):
            self._family.update(self._head.children(recursive=True))

    def _end_children(self) -> None:
        self._count_children()
        while self._family:
            with suppress(psutil.Error):
                self._family.pop().kill()

    def _end_job(self) -> None:
        """Leave the process ready for the next job, or if it cannot be, end it."""
        self._end_children()
        with suppress(StoppedError, CancelledError):
            while self._will_copy and not self._has_ended:
                self._next_step()
        if not self._has_ended:
            self.close()
        self._has_ended = False


def _pass_on(pipe: IO[bytes], lines: SimpleQueue[bytes]) -> None:
    """Put each line in the queue, and then an empty one for the end."""
    with pipe:
        for line in pipe:
            lines.put(line)
    lines.put(b"")
    lines.put(b"")  # One for the job that is running, and one for tidying up after it.

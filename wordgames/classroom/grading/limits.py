"""Running a process under limits of time and memory, the same way on every system.

The process prints each finished step as a marked line of JSON. We watch from outside, which
is the only thing that stops a loop in C, and it needs no signals.
"""

import json
import os
import subprocess
import time
from concurrent.futures import CancelledError
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryFile
from threading import Event
from typing import IO, Any

import psutil

from wordgames.classroom.grading.archives import MEGABYTE
from wordgames.classroom.grading.worker import STEP_MARK

# Processor time is the fair measure on a busy computer. The clock catches code that only waits.
CPU_SECONDS = 3
CLOCK_SECONDS = 15
MAX_MEMORY = 500 * MEGABYTE
START_UP_ALLOWANCE = 10  # The first step is starting Python, which a virus scanner can slow down.
POLL_SECONDS = 0.03
CENSUS_SECONDS = 0.5  # Listing a process's children is slow, so it is done less often.

TOO_SLOW = "running past the time limit"
TOO_BIG = "using more memory than the limit"
ENDED = "ending or crashing Python itself"


@dataclass
class Run:
    """The steps that a process reported, and why it stopped."""

    steps: list[Any] = field(default_factory=list)
    ending: str = ENDED
    last_words: str = ""


class _Family:
    """A process and its children. On Windows, even a virtual environment's Python is a child."""

    def __init__(self, pid: int) -> None:
        self.head = psutil.Process(pid)
        self.members = {self.head}
        self.cpu_by_pid: dict[int, float] = {}
        self.counted_at = time.monotonic()

    def count_members(self) -> None:
        self.counted_at = time.monotonic()
        with suppress(psutil.Error):
            self.members.update(self.head.children(recursive=True))

    def usage(self) -> tuple[float, int]:
        """Return the processor seconds used so far, and the bytes of memory in use now."""
        if time.monotonic() - self.counted_at > CENSUS_SECONDS:
            self.count_members()
        memory = 0
        for member in self.members:
            with suppress(psutil.Error):
                times = member.cpu_times()
                self.cpu_by_pid[member.pid] = times.user + times.system
                memory += member.memory_info().rss
        return sum(self.cpu_by_pid.values()), memory

    def end(self) -> None:
        self.count_members()
        for member in self.members:
            with suppress(psutil.Error):
                member.kill()


def run_limited(command: list[str], folder: Path, cancelled: Event) -> Run:
    """Run a command that prints its steps, until it ends or one step breaks a limit."""
    # Without Python's cache, every process would spend its first second compiling the same code.
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    with TemporaryFile() as log:
        with subprocess.Popen(
            command, cwd=folder, env=env, stdin=subprocess.DEVNULL, stdout=log, stderr=log
        ) as process:
            family = _Family(process.pid)
            try:
                run = Run(ending=_watch(process, family, log, cancelled))
            finally:
                family.end()
        log.seek(0)
        for line in log:
            try:
                run.steps.append(json.loads(line.partition(STEP_MARK.encode())[2]))
            except ValueError:  # Python's own complaints are not steps, and nor is half a line.
                run.last_words = line.decode(errors="replace").strip()
    return run


def _watch(
    process: subprocess.Popen[bytes], family: _Family, log: IO[bytes], cancelled: Event
) -> str:
    reported, step_cpu, step_clock = 0, 0.0, time.monotonic()
    while process.poll() is None:
        if cancelled.wait(POLL_SECONDS):
            raise CancelledError
        cpu, memory = family.usage()
        if (size := os.fstat(log.fileno()).st_size) > reported:
            reported, step_cpu, step_clock = size, cpu, time.monotonic()
        allowance = 1 if reported else START_UP_ALLOWANCE
        if memory > MAX_MEMORY:
            return TOO_BIG
        if cpu - step_cpu > CPU_SECONDS * allowance:
            return TOO_SLOW
        if time.monotonic() - step_clock > CLOCK_SECONDS * allowance:
            return TOO_SLOW
    return ENDED

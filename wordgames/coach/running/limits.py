"""Stopping a loop that never ends, with no signals and no threads.

Python calls a trace function before each line that it runs. Ours counts the lines, the time and
the memory, and raises Stopped when there is too much of one. Only the student's own lines are
traced, so that nothing is ever raised in the middle of a library's work. A loop inside one call
to C, such as `sum(itertools.count())`, has no lines and cannot be stopped from within a process.
"""

import dis
import gc
import sys
import tracemalloc
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from time import perf_counter, process_time
from types import CodeType, FrameType
from typing import Any, Literal, Self

from wordgames.coach.running.functions import is_course_frame, is_student_frame, line_at
from wordgames.coach.running.values import show

LOOK_EVERY = 0.001  # seconds between two tests of the time and the memory
# A busy computer makes any code slow, and must not make it look endless. So:
LONGEST_PAUSE = 0.2  # no line counts as more than this many seconds,
FAIR_SHARE = 0.6  # time is only up once the code has had the processor for this share of it,
MAX_PATIENCE = 6  # or once this many times the limit has gone by.
# Measuring memory is slow, so it is left out for a short call, and for one whose lines are quick.
MEMORY_CHECKED_AFTER = 0.02  # seconds
SLOW_LINE = 0.000_01  # seconds
HEAVY_LINE = 0.15  # seconds of work for one line of a loop, as `n *= n` soon needs
MAX_BYTES = 40_000_000
MAX_DEPTH = 700  # nested calls; Python's own limit would break the trace function as well
MAX_VARIABLES = 8

Reason = Literal["loop", "memory", "recursion"]
# Is told of each event in the student's own code, and can stop that code by returning True.
Observer = Callable[[FrameType, str], bool | None]

_innermost: ContextVar["Guard | None"] = ContextVar("guard", default=None)
_library_files: set[str] = set()  # Most calls go to these, and need no second look.


class Stopped(BaseException):
    """Raised in a student's code to end it. `except Exception` does not catch it."""


@dataclass(frozen=True)
class Stuck:
    """Where a student's code was when it had to be stopped."""

    reason: Reason
    function: str
    line: str
    variables: str
    line_number: int


class Guard:
    """A `with` block in which the student's code may only run for so long."""

    def __init__(self, seconds: float, steps: int, observer: Observer | None = None) -> None:
        self._observer = observer
        self.stuck: Stuck | None = None
        self.library_calls: set[CodeType] = set()  # what the student's code called directly
        self.slept = 0.0  # seconds that the code chose to wait
        self.steps = 0  # lines run so far
        self.met_breakpoint = False
        self._seconds_allowed = seconds
        self._steps_allowed = steps
        self._seconds = 0.0
        self._memory_at_start: int | None = None
        self._started_tracemalloc = False
        self._lines: dict[FrameType, int] = {}  # the latest line of each running call
        # For each running call: the first line of each loop, and the step at which it last began.
        self._loops: dict[FrameType, dict[int, int]] = {}

    def __enter__(self) -> Self:
        self._previous: Any = sys.gettrace()
        self._token = _innermost.set(self)
        self._collecting = gc.isenabled()
        gc.disable()  # The collector's pauses are not the student's doing.
        self._work_at_start = self._work_at_last_pause = process_time()
        self._clock = perf_counter()
        self._next_look = self._clock + LOOK_EVERY
        set_tracer(self._on_call)
        return self

    def __exit__(self, *details: object) -> None:
        set_tracer(self._previous)
        _innermost.reset(self._token)
        if self._collecting:
            gc.enable()
        self._loops.clear()
        self._lines.clear()
        if self._started_tracemalloc:
            tracemalloc.stop()

    def _on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        code = frame.f_code
        is_library = code.co_filename in _library_files
        if is_library or not is_student_frame(frame):
            if frame.f_back in self._loops:
                self.library_calls.add(code)
            if is_library:
                return None
            if not is_course_frame(frame):
                if code.co_filename != "<string>":  # Anybody's code may have this name.
                    _library_files.add(code.co_filename)
                return None
        self._loops[frame] = {}
        self._lines[frame] = 0
        if len(self._loops) > MAX_DEPTH:
            self._next_look = 0
        if sys.version_info < (3, 12) and _is_one_line_loop(code):
            frame.f_trace_opcodes = True
        return self._on_line

    def _on_line(self, frame: FrameType, event: str, argument: object) -> Any:
        if self._observer and self._observer(frame, event):
            self._steps_allowed = 0
        if event == "return":
            self._loops.pop(frame, None)
            self._lines.pop(frame, None)
        elif event != "exception" and frame in self._loops:
            self.steps += 1
            line = frame.f_lineno or 0
            if line <= self._lines[frame]:
                self._loops[frame][line] = self.steps
            self._lines[frame] = line
            # This runs for every line, so the costlier tests are made only now and then.
            if perf_counter() > self._next_look or self.steps > self._steps_allowed:
                self._stop_if_stuck(frame)
        return self._on_line

    def _stop_if_stuck(self, frame: FrameType) -> None:
        if self.stuck is None and (reason := self._reason_to_stop()):
            self.stuck = self._describe(reason, frame)
        if self.stuck is not None:
            self._next_look = 0
            self._stop(frame)

    def _reason_to_stop(self) -> Reason | None:
        now = perf_counter()
        elapsed, self._clock = now - self._clock, now
        self._next_look = now + LOOK_EVERY
        self._seconds += min(elapsed, LONGEST_PAUSE)
        if elapsed > HEAVY_LINE and self._was_heavy_work_in_a_loop():
            return "loop"
        if self._seconds > MEMORY_CHECKED_AFTER and self._memory_grown() > MAX_BYTES:
            return "memory"
        if self.steps > self._steps_allowed or self._is_out_of_time():
            return "loop"
        return "recursion" if len(self._loops) > MAX_DEPTH else None

    def _is_out_of_time(self) -> bool:
        """Go by the clock, but allow for a busy computer that gave the code little of its time."""
        if self._seconds <= self._seconds_allowed:
            return False
        share = (process_time() - self._work_at_start + self.slept) / self._seconds_allowed
        return share > FAIR_SHARE or self._seconds > self._seconds_allowed * MAX_PATIENCE

    def _was_heavy_work_in_a_loop(self) -> bool:
        """Return True if a slow line of a loop was computing, and not just waiting for its turn."""
        worked = process_time() - self._work_at_last_pause
        self._work_at_last_pause += worked
        return worked > HEAVY_LINE and any(self._loops.values())

    def _memory_grown(self) -> int:
        if self._memory_at_start is None:
            # Filling memory takes time, so only slow lines can have done it. The clock is asked
            # first as it is cheap, and then processor time, which a busy computer does not inflate.
            slow = SLOW_LINE * self.steps
            if self._seconds < slow or process_time() - self._work_at_start < slow:
                return 0
            self._started_tracemalloc = not tracemalloc.is_tracing()
            tracemalloc.start()
            self._memory_at_start = tracemalloc.get_traced_memory()[0]
        return tracemalloc.get_traced_memory()[0] - self._memory_at_start

    def _describe(self, reason: Reason, frame: FrameType) -> Stuck:
        if reason == "recursion":  # Halfway up, a call is waiting at the line that goes too deep.
            frame = list(self._loops)[len(self._loops) // 2]
        line = frame.f_lineno
        # The endless loop is the outermost one that was still going round near the end.
        for caller, loops in self._loops.items():
            recent = [start for start, step in loops.items() if step > self.steps // 2]
            if recent and reason != "recursion":
                frame, line = caller, min(recent)
                break
        named = [(name, value) for name, value in frame.f_locals.items() if name.isidentifier()]
        variables = ", ".join(f"{name} = {show(value)}" for name, value in named[:MAX_VARIABLES])
        code = frame.f_code
        return Stuck(reason, code.co_name, line_at(code.co_filename, line), variables, line)

    def _stop(self, frame: FrameType) -> None:
        """Raise Stopped now, and again at every later line, so a bare `except:` cannot go on."""

        def trace_again() -> None:
            set_tracer(self._on_call)
            frame.f_trace = self._on_line

        # When a trace function raises, Python turns tracing off and then drops frame.f_trace.
        # So we put an object there that turns tracing back on as it is dropped.
        frame.f_trace = _WhenDropped(trace_again)  # type: ignore[assignment]
        raise Stopped


def current_guard() -> Guard | None:
    """Return the Guard whose `with` block we are in, if there is one."""
    return _innermost.get()


def set_tracer(tracer: Any) -> None:
    """Call Python's own sys.settrace.

    The debugger of JupyterLab, VS Code and PyCharm replaces it with one that prints a warning,
    for fear that its own trace function will not be put back. A Guard always puts it back.
    """
    getattr(sys.modules.get("pydevd_tracing"), "_original_settrace", sys.settrace)(tracer)


class _WhenDropped:
    """Calls a function as soon as nothing refers to this object."""

    def __init__(self, action: Callable[[], None]) -> None:
        self._action = action

    def __del__(self) -> None:
        self._action()


def _is_one_line_loop(code: CodeType) -> bool:
    """Return True if code has `while True: pass` on one line, which Python 3.11 does not trace."""
    return bytes([dis.opmap["JUMP_BACKWARD"], 1]) in code.co_code

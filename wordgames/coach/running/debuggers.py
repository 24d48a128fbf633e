"""Keeping a debugger out of a guarded call, or letting it in.

A check makes thousands of calls, and nobody wants a breakpoint to stop each of them. So a debugger
sees only the few calls that are meant for it. There are three ways in which one gets to see a call:

- Python has one trace function, which pdb, coverage and (on 3.11) JupyterLab's debugger all use.
  A Guard takes its place for a while. A SharedGuard also passes every event on to it.
- From 3.12 a debugger may use sys.monitoring, which works beside the trace function.
- breakpoint() and pdb.set_trace() start a debugger from within the call.
"""

import sys
from bdb import Bdb
from time import process_time
from types import CodeType, FrameType
from typing import Any, Self

from wordgames.coach.running.functions import is_student_frame
from wordgames.coach.running.limits import Guard, current_guard, set_tracer

SECONDS_WITH_DEBUGGER = 20  # of processor time, which includes the debugger's own
_MONITORING: Any = getattr(sys, "monitoring", None)
_STOPPING_EVENTS = ("PY_START", "PY_RETURN", "LINE", "JUMP", "INSTRUCTION", "RAISE", "PY_UNWIND")


def is_debugger_running() -> bool:
    """Return True if a debugger, or a tool such as coverage, is following the code."""
    if outer := current_guard():
        return isinstance(outer, SharedGuard) and outer.has_debugger
    return sys.gettrace() is not None or _is_debugger_monitoring()


def _is_debugger_monitoring() -> bool:
    return bool(_MONITORING and _MONITORING.get_tool(_MONITORING.DEBUGGER_ID))


def is_inside_pdb(called_from: CodeType) -> bool:
    """Return True if pdb has been entered since the latest call of this code, and not yet left."""
    # Every print asks this, and the guard would trace each step of a generator.
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_code is not called_from:
        if frame.f_globals.get("__name__") in ("bdb", "pdb"):
            return True
        frame = frame.f_back
    return False


class SharedGuard(Guard):
    """A Guard that lets a running debugger follow the same call."""

    def __enter__(self) -> Self:
        outer = current_guard()
        self.has_debugger = is_debugger_running()
        self._debugger: Any = getattr(outer, "_debugger", None) if outer else sys.gettrace()
        self._is_outermost = outer is None
        self._debuggers_frames: dict[FrameType, Any] = {}  # its trace function for each call
        return super().__enter__()

    def _on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        theirs = self._pass_on(self._debugger, frame, event, argument)
        if super()._on_call(frame, event, argument) is None:
            return theirs
        self._debuggers_frames[frame] = theirs
        return self._on_line

    def _on_line(self, frame: FrameType, event: str, argument: object) -> Any:
        if sys.gettrace() != self._on_call:
            return None  # A breakpoint() has started pdb, and the call is now its own.
        theirs = self._debuggers_frames.pop(frame, None)
        theirs = self._pass_on(theirs, frame, event, argument) or theirs
        caller = frame.f_back
        if event != "return":
            self._debuggers_frames[frame] = theirs
        elif caller in self._debuggers_frames and caller.f_trace != self._on_line:
            # To step out of a function, a debugger puts its own trace function on the caller.
            self._debuggers_frames[caller], caller.f_trace = caller.f_trace, self._on_line
        return super()._on_line(frame, event, argument)

    def _pass_on(self, theirs: Any, frame: FrameType, event: str, argument: object) -> Any:
        if theirs is None or self._debugger is None:
            return None
        answer = theirs(frame, event, argument)
        if sys.gettrace() != self._on_call:  # The debugger has put itself back, or has left.
            self._debugger = sys.gettrace()
            if self._is_outermost:
                self._previous = self._debugger
            set_tracer(self._on_call)
        return answer

    def _is_out_of_time(self) -> bool:
        """With a debugger, do not go by the clock, which runs on at a breakpoint."""
        if not self.has_debugger:
            return super()._is_out_of_time()
        worked = process_time() - self._work_at_start
        return worked > SECONDS_WITH_DEBUGGER or self.slept > self._seconds_allowed

    def _was_heavy_work_in_a_loop(self) -> bool:
        return not self.has_debugger and super()._was_heavy_work_in_a_loop()


class DebuggersKeptOut:
    """A `with` block in which breakpoint() does nothing.

    Unless the guard is a shared one, a debugger that uses sys.monitoring hears nothing either.
    """

    def __init__(self, guard: Guard) -> None:
        self._guard = guard
        self._callbacks: dict[int, Any] = {}

    def __enter__(self) -> None:
        self._real = sys.breakpointhook, Bdb.set_trace
        sys.breakpointhook = Bdb.set_trace = self._skip  # type: ignore[method-assign]
        if _is_debugger_monitoring() and not isinstance(self._guard, SharedGuard):
            for name in _STOPPING_EVENTS:
                event = getattr(_MONITORING.events, name)
                self._callbacks[event] = _swap_callback(event, None)

    def __exit__(self, *details: object) -> None:
        sys.breakpointhook, Bdb.set_trace = self._real  # type: ignore[method-assign]
        for event, callback in self._callbacks.items():
            _swap_callback(event, callback)

    def _skip(self, *arguments: object, **named: object) -> None:
        self._guard.met_breakpoint = True


def _swap_callback(event: int, callback: Any) -> Any:
    """Set what sys.monitoring calls for the debugger, and return what it called before."""
    return _MONITORING.register_callback(_MONITORING.DEBUGGER_ID, event, callback)


class PdbLetIn:
    """A `with` block in which breakpoint() starts pdb, which stops only in the student's code.

    From then on the student is in charge of the call, and it has no time limit.
    """

    def __init__(self, guard: Guard) -> None:
        self._guard = guard

    def __enter__(self) -> None:
        real = self._real = Bdb.set_trace

        def set_trace(pdb: Bdb, frame: FrameType | None = None) -> None:
            self._guard.met_breakpoint = True
            if isinstance(self._guard, SharedGuard):
                self._guard.has_debugger = True
            vars(pdb)["stop_here"] = lambda at: (
                is_student_frame(at) and type(pdb).stop_here(pdb, at)
            )
            real(pdb, frame or sys._getframe(1))

        Bdb.set_trace = set_trace  # type: ignore[method-assign, assignment]

    def __exit__(self, *details: object) -> None:
        Bdb.set_trace = self._real  # type: ignore[method-assign]

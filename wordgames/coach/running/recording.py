"""Recording a guarded call, one step for each line, with a copy of the variables at each."""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from operator import is_
from types import CodeType, FrameType, ModuleType, SimpleNamespace
from typing import Any, Literal

from wordgames.coach.running.calling import Console, Outcome, lab_conditions, run_under
from wordgames.coach.running.cases import CASE_STEPS
from wordgames.coach.running.comparing import attributes
from wordgames.coach.running.functions import Function, global_names, is_student_frame
from wordgames.coach.running.limits import Guard, Stopped
from wordgames.coach.running.values import Shown

MAX_STEPS = 1000
MAX_COPIED = 2_000_000  # items of lists and the like, over all steps
MAX_LEVELS = 20  # of lists within lists
SECONDS = 3  # Recording is slow, and that is not the student's doing.

_PLAIN = {str, int, float, bool, type(None)}
_CONTAINERS = (list, tuple, set, deque)

Event = Literal["line", "return", "error", "stopped"]


@dataclass(frozen=True)
class Call:
    """One call of one of the student's functions."""

    number: int
    code: CodeType
    caller: "Call | None" = field(repr=False)
    from_line: int  # of the caller


@dataclass(frozen=True)
class Step:
    """A moment in a call: just before a line runs, or as the line returns or raises an error."""

    line: int  # its number in the cell or the file
    variables: Mapping[str, Any]
    event: Event
    value: Any = field(repr=False)  # what is returned or raised
    outside: Mapping[str, Any] = field(repr=False)  # the global variables that the function uses
    call: Call = field(repr=False)
    printed: int = field(repr=False)  # how many characters so far
    typed: int = field(repr=False)  # how many answers to input() so far


@dataclass(frozen=True)
class Recording:
    """The first steps of a call, and how it ended."""

    steps: list[Step]
    outcome: Outcome
    is_whole: bool  # If not, steps are missing before the last one.
    last_seen: list[Step]  # each unfinished call as it was when it had to be stopped


def record(function: Function, arguments: Sequence[object], typing: Sequence[str]) -> Recording:
    """Make a call as check does, and keep its steps."""
    console = Console(typing)
    recorder = _Recorder(console)
    with lab_conditions():
        outcome = run_under(recorder, console, function, arguments)
    return Recording(recorder.recorded, outcome, recorder.is_whole, recorder.last_seen)


def is_same(before: object, after: object) -> bool:
    """Return True if a value is the same at two steps. An unchanged list keeps its one copy."""
    is_plain = type(before) in _PLAIN and type(before) is type(after)
    return before is after or (is_plain and before == after)


class _Recorder(Guard):
    """A Guard that also notes what happens."""

    def __init__(self, console: Console) -> None:
        super().__init__(SECONDS, CASE_STEPS)
        self.recorded: list[Step] = []
        self.last_seen: list[Step] = []
        self.is_whole = True
        self._console = console
        self._copier = _Copier()
        self._calls: dict[FrameType, Call] = {}  # those that are running, outermost first
        self._numbers = count()
        self._error: BaseException | None = None  # one that no line has caught yet

    def _on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        tracer = super()._on_call(frame, event, argument)
        # A comprehension or a lambda is part of its line, though Python makes a call of it.
        is_named = frame.f_code.co_name.isidentifier() or not self._calls
        if tracer and is_named and is_student_frame(frame):
            outer, caller = next(reversed(self._calls.items()), (frame, None))
            self._calls[frame] = Call(next(self._numbers), frame.f_code, caller, outer.f_lineno)
        return tracer

    def _on_line(self, frame: FrameType, event: str, argument: Any) -> Any:
        if frame in self._calls:
            if event == "line":
                self._error = None
                self._note(frame, "line")
            elif event == "exception":
                self._note_error(frame, argument[1])
            elif event == "return":
                self._note_leaving(frame, argument)
                del self._calls[frame]
        return super()._on_line(frame, event, argument)

    def _note_error(self, frame: FrameType, error: BaseException) -> None:
        if isinstance(error, StopIteration | GeneratorExit):
            return  # This is how a `for` learns that a generator has ended.
        if error is not self._error and not isinstance(error, Stopped):
            self._note(frame, "error", error)
        self._error = error

    def _note_leaving(self, frame: FrameType, value: object) -> None:
        if self.stuck:
            if self.stuck.reason == "loop" and frame.f_code.co_name == self.stuck.function:
                self.last_seen.append(self._step(frame, "stopped"))
        elif self._error is None and self.is_whole:
            self._note(frame, "return", value)
        if not (self.is_whole or self.stuck or self._calls[frame].caller):
            event: Event = "error" if self._error else "return"
            self.recorded.append(self._step(frame, event, self._error or value))

    def _note(self, frame: FrameType, event: Event, value: object = None) -> None:
        if len(self.recorded) >= MAX_STEPS or self._copier.copied > MAX_COPIED:
            self.is_whole = False
        elif not self.stuck:
            self.recorded.append(self._step(frame, event, value))

    def _step(self, frame: FrameType, event: Event, value: object = None) -> Step:
        copy = self._copier.start_step()
        own = {name: copy(each) for name, each in frame.f_locals.items() if name.isidentifier()}
        outside = {
            name: copy(each)
            for name in global_names(frame.f_code)
            if not callable(each := frame.f_globals.get(name, print))
            and not isinstance(each, ModuleType)
        }
        result = value if event == "error" else copy(value)
        printed, typed = self._console.tell(), len(self._console.asked)
        return Step(frame.f_lineno, own, event, result, outside, self._calls[frame], printed, typed)


class _Copier:
    """Copies values so that what is one list stays one list, within a step and between steps."""

    def __init__(self) -> None:
        self.copied = 0
        # By the id of a value: the value (so that its id is not reused), its parts, and its copy.
        self._latest: dict[int, tuple[object, list[object], object]] = {}
        self._in_this_step: dict[int, object] = {}

    def start_step(self) -> Function:
        """Return a function that copies a value as it is now."""
        self._in_this_step = {}
        return self._copy

    def _copy(self, value: Any, level: int = 0) -> Any:
        if type(value) in _PLAIN or (parts := _parts(value)) is None:
            return value
        if id(value) in self._in_this_step or level > MAX_LEVELS:
            return self._in_this_step.get(id(value), Shown("..."))
        self._in_this_step[id(value)] = Shown("...")  # for a list that holds itself
        self.copied += len(parts)
        if not _PLAIN.issuperset(map(type, parts)):
            parts = [self._copy(part, level + 1) for part in parts]
        _, old_parts, copy = self._latest.get(id(value), (None, [], None))
        if copy is None or not _are_same(old_parts, parts):
            copy = _rebuilt(value, parts)
            self._latest[id(value)] = value, parts, copy
        self._in_this_step[id(value)] = copy
        return copy


def _are_same(before: list[object], after: list[object]) -> bool:
    return len(before) == len(after) and (
        all(map(is_, before, after)) or all(map(is_same, before, after))
    )


def _parts(value: Any) -> list[object] | None:
    """Return what a value holds, or None if it is not one that we can copy."""
    if isinstance(value, _CONTAINERS):
        return list(value)
    held = value if isinstance(value, dict) else attributes(value)
    return None if held is None or callable(value) else [*held, *held.values()]


def _rebuilt(value: object, parts: list[object]) -> object:
    """Return a value like this one that holds these parts. No code of the student's is run."""
    for kind in _CONTAINERS:
        if isinstance(value, kind):
            return kind(value if kind is set else parts)
    half = len(parts) // 2
    held: dict[Any, object] = dict(zip(parts[:half], parts[half:], strict=True))
    if isinstance(value, dict):
        return held
    return type(type(value).__name__, (SimpleNamespace,), {"__module__": "__main__"})(**held)

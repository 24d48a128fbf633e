"""Calling a student's function so that nothing it does can hang, prompt or end the program."""

import builtins
import gc
import io
import random
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from types import CodeType
from typing import Any, Literal

from wordgames.coach.message import notebook_shell
from wordgames.coach.running.debuggers import DebuggersKeptOut, PdbLetIn, SharedGuard, is_inside_pdb
from wordgames.coach.running.functions import Function
from wordgames.coach.running.limits import Guard, Observer, Stopped, Stuck, set_tracer
from wordgames.coach.running.widget_internals import widgets_unsent

SECONDS = 0.5
STEPS = 2_000_000
MAX_PRINTED = 100_000  # characters
SAFE_DEPTH = 3000  # of nested calls. With a limit far above this, Python itself can crash.


class NoMoreTyping(EOFError):  # noqa: N818 (it reads as a sentence, like StopIteration)
    """input() was called when there was nothing left to type."""


class StuckInside(Stopped):
    """Raised when one guarded call inside another was stopped, to stop the outer one too."""

    def __init__(self, stuck: Stuck) -> None:
        self.stuck = stuck


@dataclass
class Outcome:
    """All that came of one call."""

    value: Any = None
    error: BaseException | None = None
    stuck: Stuck | None = None
    printed: str = ""
    steps: int = 0  # lines of the student's that were run
    asked: list[int] = field(default_factory=list)  # how much was printed at each input()
    library_calls: set[CodeType] = field(default_factory=set)
    met_breakpoint: bool = False  # It called breakpoint(), whether or not that stopped it.

    @property
    def finished(self) -> bool:
        """True if the function came to its end with no error."""
        return self.error is None and self.stuck is None


class Console(io.StringIO):
    """A pretend screen and keyboard. Only pdb is let through to the real ones."""

    def __init__(self, typing: Sequence[str], *, pdb_may_talk: bool = False) -> None:
        super().__init__()
        self.typing = typing
        self.asked: list[int] = []
        self.pdb_may_talk = pdb_may_talk
        self._screen, self._keyboard, self._ask = sys.stdout, sys.stdin, builtins.input

    def write(self, text: str) -> int:
        """Keep what is printed, up to a limit."""
        if self._is_pdb_talking():
            self._screen.write(text)
            self._screen.flush()
        else:
            super().write(text[: max(0, MAX_PRINTED - self.tell())])
        return len(text)

    def restart(self, typing: Sequence[str]) -> None:
        """Clear the screen for another call."""
        self.typing, self.asked = typing, []
        self.seek(0)
        self.truncate()

    def close(self) -> None:
        """Stay open: exit() closes standard input, and we still need what was printed."""

    def reconfigure(self, **settings: object) -> None:
        """Do nothing: a program may choose its screen's encoding, and this one needs none."""

    def input(self, prompt: object = "") -> str:
        """Print the prompt, and return the next thing to type."""
        if self._is_pdb_talking():
            return self._ask(prompt)
        self.write(str(prompt))
        self.asked.append(self.tell())
        if len(self.asked) > len(self.typing):
            raise NoMoreTyping("input() was called, but nobody is there to type an answer")
        return self.typing[len(self.asked) - 1]

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        """Return the next thing to type, as a line."""
        return self._keyboard.readline() if self._is_pdb_talking() else self.input() + "\n"

    def _is_pdb_talking(self) -> bool:
        return self.pdb_may_talk and is_inside_pdb(called_from=run_under.__code__)


@contextmanager
def _using(console: Console, guard: Guard, *, pauses: bool) -> Iterator[None]:
    real = sys.stdout, sys.stdin, builtins.input, time.sleep
    real_sleep, thread = time.sleep, threading.get_ident()

    def sleep(seconds: Any) -> None:
        if threading.get_ident() != thread:
            real_sleep(seconds)
        elif pauses:
            guard.slept += seconds
            real_sleep(seconds)

    sys.stdout, sys.stdin, builtins.input, time.sleep = console, console, console.input, sleep
    shell = notebook_shell()
    if ask_exit := getattr(shell, "ask_exit", None):  # A notebook's exit() would end its kernel.
        shell.ask_exit = sys.exit
    try:
        yield
    finally:
        sys.stdout, sys.stdin, builtins.input, time.sleep = real
        if ask_exit:
            shell.ask_exit = ask_exit


@contextmanager
def untraced(console: Console) -> Iterator[None]:
    """Give a console, but no guard, to many short calls of code that is sure to stop itself."""
    idle, tracer, depth = Guard(0, 0), sys.gettrace(), sys.getrecursionlimit()
    set_tracer(None)
    sys.setrecursionlimit(min(depth, SAFE_DEPTH))
    try:
        with _using(console, idle, pauses=False), DebuggersKeptOut(idle):
            yield
    finally:
        sys.setrecursionlimit(depth)
        set_tracer(tracer)


@contextmanager
def lab_conditions() -> Iterator[None]:
    """Make `random` repeat itself, so that a verdict does too, and keep widgets off the page."""
    state = random.getstate()
    random.seed(0)
    try:
        with widgets_unsent():
            yield
    finally:
        random.setstate(state)


@contextmanager
def no_full_collection() -> Iterator[None]:
    """Collect only new garbage. A pass over all objects takes longer than a passing check does."""
    thresholds = gc.get_threshold()
    gc.set_threshold(*thresholds[:2], 2**30)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


def _call(function: Function, arguments: Sequence[object], guard: Guard) -> Iterator[Outcome]:
    """Yield the outcome of a call, once.

    If code is stopped inside its `except:` block, Python goes on thinking that this exception is
    being handled, and names it in the notebook's next traceback. A generator has its own record
    of that, which is thrown away with it. That is the only reason why this is a generator.
    """
    try:
        with guard:
            value = function(*arguments)
        outcome = Outcome(value)
    except KeyboardInterrupt:
        raise
    except StuckInside as inner:
        outcome = Outcome(stuck=inner.stuck)
    except BaseException as error:  # sys.exit() and our own Stopped are not Exceptions.
        outcome = Outcome(error=error)
    yield outcome


def run_under(
    guard: Guard,
    console: Console,
    function: Function,
    arguments: Sequence[object],
    *,
    pauses: bool = False,
) -> Outcome:
    """Call function within the limits of a guard, with a console as its screen and keyboard."""
    debuggers = PdbLetIn(guard) if console.pdb_may_talk else DebuggersKeptOut(guard)
    with _using(console, guard, pauses=pauses), debuggers:
        outcome = next(_call(function, arguments, guard))
    if guard.stuck:
        outcome = Outcome(stuck=guard.stuck)
    outcome.printed, outcome.asked = console.getvalue(), console.asked
    outcome.library_calls, outcome.steps = guard.library_calls, guard.steps
    outcome.met_breakpoint = guard.met_breakpoint
    return outcome


def run_guarded(
    function: Function,
    *arguments: object,
    typing: Sequence[str] = (),
    seconds: float = SECONDS,
    steps: int = STEPS,
    pauses: bool = False,
    observer: Observer | None = None,
    debugger: Literal["kept out", "if running", "may start"] = "kept out",
) -> Outcome:
    """Call function. input() reads from typing, and time.sleep() is skipped unless pauses.

    A debugger that is "kept out" sees nothing of the call. With "if running" its breakpoints
    stop the call, and with "may start" so does breakpoint(), which needs someone to type at it.
    """
    kind = Guard if debugger == "kept out" else SharedGuard
    console = Console(typing, pdb_may_talk=debugger == "may start")
    return run_under(kind(seconds, steps, observer), console, function, arguments, pauses=pauses)

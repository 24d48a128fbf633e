"""Calling a student's function so that nothing it does can hang, prompt or end the program."""

import builtins
import io
import random
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from types import CodeType
from typing import Any

from wordgames.coach.message import notebook_shell
from wordgames.coach.running.functions import Function
from wordgames.coach.running.limits import Observer, Stopped, Stuck, Watch
from wordgames.coach.running.widget_internals import widgets_unsent

SECONDS = 0.5
STEPS = 2_000_000
MAX_PRINTED = 100_000  # characters


class NoMoreTyping(EOFError):  # noqa: N818 (it reads as a sentence, like StopIteration)
    """input() was called when there was nothing left to type."""


class StuckInside(Stopped):
    """Carries the news of an endless loop from an inner guarded call out to the next one."""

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

    @property
    def finished(self) -> bool:
        """True if the function came to its end with no error."""
        return self.error is None and self.stuck is None


class _Console(io.StringIO):
    """A pretend screen and keyboard."""

    def __init__(self, typing: Sequence[str]) -> None:
        super().__init__()
        self.typing = typing
        self.asked: list[int] = []

    def write(self, text: str) -> int:
        super().write(text[: max(0, MAX_PRINTED - self.tell())])
        return len(text)

    def close(self) -> None:
        """Stay open: exit() closes standard input, and we still need what was printed."""

    def input(self, prompt: object = "") -> str:
        self.write(str(prompt))
        self.asked.append(self.tell())
        if len(self.asked) > len(self.typing):
            raise NoMoreTyping("input() was called, but nobody is there to type an answer")
        return self.typing[len(self.asked) - 1]

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        return self.input() + "\n"


@contextmanager
def _using(console: _Console, watch: Watch, *, pauses: bool) -> Iterator[None]:
    real = sys.stdout, sys.stdin, builtins.input, time.sleep
    real_sleep, thread = time.sleep, threading.get_ident()

    def sleep(seconds: Any) -> None:
        if threading.get_ident() != thread:
            real_sleep(seconds)
        elif pauses:
            watch.slept += seconds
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
def lab_conditions() -> Iterator[None]:
    """Make `random` repeat itself, so that a verdict does too, and keep widgets off the page."""
    state = random.getstate()
    random.seed(0)
    try:
        with widgets_unsent():
            yield
    finally:
        random.setstate(state)


def _call(function: Function, arguments: Sequence[object], watch: Watch) -> Iterator[Outcome]:
    """Yield the outcome of a call.

    Stopping code inside its `except:` can leave Python thinking that it is still handling that
    exception. A generator keeps such state to itself, so none of it reaches the notebook.
    """
    try:
        with watch:
            value = function(*arguments)
        outcome = Outcome(value)
    except KeyboardInterrupt:
        raise
    except StuckInside as inner:
        outcome = Outcome(stuck=inner.stuck)
    except BaseException as error:  # sys.exit() and our own Stopped are not Exceptions.
        outcome = Outcome(error=error)
    yield outcome


def run_guarded(
    function: Function,
    *arguments: object,
    typing: Sequence[str] = (),
    seconds: float = SECONDS,
    steps: int = STEPS,
    pauses: bool = False,
    observer: Observer | None = None,
) -> Outcome:
    """Call function. input() reads from typing, and time.sleep() is skipped unless pauses."""
    console = _Console(typing)
    watch = Watch(seconds, steps, observer)
    with _using(console, watch, pauses=pauses):
        outcome = next(_call(function, arguments, watch))
    if watch.stuck:
        outcome = Outcome(stuck=watch.stuck)
    outcome.printed, outcome.asked = console.getvalue(), console.asked
    outcome.library_calls, outcome.steps = watch.library_calls, watch.steps
    return outcome

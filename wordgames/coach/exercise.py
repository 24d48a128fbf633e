"""An exercise is data: a reference function, its cases, its hints and its known mistakes."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from types import FunctionType
from typing import Any

from wordgames.coach.causes import Cause
from wordgames.coach.source import Function

Arguments = tuple[Any, ...]


@dataclass(frozen=True)
class Case:
    """One call to try. For a console loop, also what the player types."""

    arguments: Arguments
    typing: tuple[str, ...] = ()

    @property
    def has_empty_argument(self) -> bool:
        """True if an argument is an empty string or list."""
        return any(argument in ("", []) for argument in self.arguments)


@dataclass(frozen=True)
class Parting:
    """Where a student's dialog first differs from the right one, leaving out blank lines."""

    yours: str  # the student's line, stripped; "" if there are no more
    wanted: str
    before: list[str]  # the lines on which the two agree
    typed: tuple[str, ...]  # what the player has typed by the end of the wanted line
    arguments: Arguments

    def starts(self, yours: str, wanted: str) -> bool:
        """Return True if the two lines begin like this."""
        return self.yours.startswith(yours) and self.wanted.startswith(wanted)


@dataclass(frozen=True)
class Mistake:
    """A known way to get an exercise wrong, and how to recognise it by its behaviour.

    An answer has this mistake if it behaves like one of the `wrong` functions, or if
    `when(got, expected, *arguments)` is true of every call that it fails. A console loop also has
    it if `parting` is true of the place where its dialog first goes wrong. The first wrong
    function is also planted as a bug, to see if the student's tests catch it.
    """

    cause: Cause
    what: str
    next_step: str
    wrong: Sequence[Function] = ()
    when: Callable[..., object] | None = None
    planted: bool = True
    conclusive: bool = False  # One failure that fits `when` is enough.
    vague: bool = False  # Other mistakes look the same, so edits to the code are tried first.
    parting: Callable[[Parting], object] | None = None


@dataclass(frozen=True, eq=False)
class Exercise:
    """All that the coach knows about one function."""

    reference: Function
    edge_cases: Sequence[Arguments | Case]
    hints: Sequence[str]
    mistakes: Sequence[Mistake]
    generate: Callable[[Random], Arguments | Case] | None = None
    generated: int = 40
    # The function's result is its first argument, changed. What it returns does not matter.
    in_place: bool = False
    # The function is a console loop: all that it prints must match.
    dialog: bool = False
    # Callers change the result, so two calls must not return the same object.
    fresh: bool = False
    # Turns (result, arguments as they were) into what is compared, where == would not do.
    view: Callable[[Any, Arguments], object] | None = None
    legend: str = ""  # explains the view to a student

    @property
    def name(self) -> str:
        """The name that the student's function must have."""
        return self.reference.__name__

    @property
    def parameters(self) -> list[str]:
        """The names of the parameters, as the lesson gives them."""
        return list(inspect.signature(self.reference).parameters)

    @cached_property
    def cases(self) -> list[Case]:
        """The edge cases and the generated ones, smallest first. They are the same every time."""
        rng = Random(self.name)
        made = [self.generate(rng) for _ in range(self.generated)] if self.generate else []
        cases = [c if isinstance(c, Case) else Case(c) for c in [*self.edge_cases, *made]]
        different = {repr(case): case for case in cases}
        return [different[text] for text in sorted(different, key=len)]


def with_helpers(function: Function, **helpers: object) -> Function:
    """Return a copy of function that calls these helpers. It makes a wrong function in a line."""
    return FunctionType(function.__code__, function.__globals__ | helpers, function.__name__)

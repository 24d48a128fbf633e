"""An exercise as data: a reference function, its cases, its hints and its known mistakes.

The engine works with a `Declaration`. Authors write an `Exercise`, which is one that can also
check a function.
"""

import inspect
import pickle
from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import KW_ONLY, dataclass, field
from functools import cache, cached_property, partial
from random import Random
from types import FunctionType
from typing import Any

from wordgames.coach.cause import Cause
from wordgames.coach.running.calling import lab_conditions, run_guarded
from wordgames.coach.running.comparing import drained, freeze, largest_float, snapshot
from wordgames.coach.running.functions import Function
from wordgames.coach.running.values import show
from wordgames.errors import WordGamesError

Arguments = tuple[Any, ...]

GENERATED_CASES = 90


@dataclass(frozen=True)
class Case:
    """One call to try. For a console loop, also what the player types."""

    arguments: Arguments
    typing: tuple[str, ...] = ()

    def copy_of_arguments(self) -> Arguments:
        """Return arguments that a function is free to change."""
        return pickle.loads(self._snapshot) if self._snapshot else deepcopy(self.arguments)

    def changed_in(self, after: Arguments) -> list[int]:
        """Return the positions at which a copy of the arguments has been changed."""
        is_same = self._snapshot and snapshot(after) == self._snapshot
        return [] if is_same else changed_positions(self.arguments, after)

    @cached_property
    def _snapshot(self) -> bytes | None:
        return snapshot(self.arguments)

    @property
    def has_empty_argument(self) -> bool:
        """True if an argument is a string, a list, a tuple, a set or a dictionary that is empty."""
        containers = (str, list, tuple, set, dict)
        return any(isinstance(each, containers) and not each for each in self.arguments)


@dataclass(frozen=True)
class Mistake:
    """A known way to get an exercise wrong, and how to recognise it by its behaviour.

    An answer has this mistake if it behaves like one of the `wrong` functions, or if
    `when(got, expected, *arguments)` is true of every call that it fails. The first wrong
    function is also planted as a bug for the student's tests to catch, unless planted=False.

    >>> forgets = Mistake("forgetting y", "It misses the y.", "Add y.", [lambda word: 0])
    """

    cause: Cause | str  # a few words that name it
    what: str
    next_step: str
    wrong: Sequence[Function] = ()
    when: Callable[..., object] | None = None
    _: KW_ONLY
    planted: bool = True
    # Only a SpecialMistake sets the last two.
    conclusive: bool = field(default=False, init=False)
    vague: bool = field(default=False, init=False)

    def __post_init__(self) -> None:
        require("Mistake", "cause", self.cause, isinstance(self.cause, Cause | str), "a few words")
        require("Mistake", "cause", self.cause, bool(self.cause), "a few words")
        for name in ("what", "next_step"):
            text = getattr(self, name)
            require("Mistake", name, text, isinstance(text, str), "a sentence in quotes")
        is_functions = is_list_of(self.wrong, callable)
        require("Mistake", "wrong", self.wrong, is_functions, "a list of functions")
        require("Mistake", "when", self.when, callable(self.when or print), "a function")
        if not self._can_be_recognised():
            raise WordGamesError(
                f'The Mistake "{self.kind.name}" has neither wrong nor when, so it cannot be '
                "recognised. Give wrong a list with a function that makes this mistake."
            )

    def _can_be_recognised(self) -> bool:
        return bool(self.wrong or self.when)

    @property
    def kind(self) -> Cause:
        """The cause. One that an author gave in words has those words as its id."""
        if isinstance(self.cause, Cause):
            return self.cause
        return Cause(self.cause, self.cause, self.what)


@dataclass(frozen=True, kw_only=True)
class SpecialMistake(Mistake):
    """A mistake whose evidence is stronger or weaker than usual. This class is not public."""

    conclusive: bool = False  # One failure that fits `when` is enough.
    vague: bool = False  # Other mistakes look the same, so edits to the code are tried first.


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

    def ends(self, yours: str, wanted: str) -> bool:
        """Return True if the two lines end like this."""
        return self.yours.endswith(yours) and self.wanted.endswith(wanted)


@dataclass(frozen=True, kw_only=True)
class DialogMistake(Mistake):
    """A console loop's mistake, which `parting` recognises by the first line that is wrong."""

    parting: Callable[[Parting], object] | None = None

    def _can_be_recognised(self) -> bool:
        return bool(self.parting or self.when)


@dataclass(frozen=True, eq=False)
class Declaration:
    """All that the coach knows about one function."""

    reference: Function
    edge_cases: Sequence[Arguments | Case]
    _: KW_ONLY
    generate: Callable[[Random], Arguments | Case] | None = None
    hints: Sequence[str] = ()
    mistakes: Sequence[Mistake] = ()
    may_change_arguments: bool = False
    assessed: bool = False
    weight: float = 1  # its share of the marks, beside the other exercises that are graded
    # Only a SpecialExercise sets the last three.
    fresh: bool = field(default=False, init=False)
    view: Callable[[Any, Arguments, Arguments], object] | None = field(default=None, init=False)
    legend: str = field(default="", init=False)

    @property
    def name(self) -> str:
        """The name that the student's function has in a lesson."""
        return getattr(self.reference, "__name__", "function")

    @property
    def planted_bugs(self) -> list[Mistake]:
        """The mistakes that a student's tests should catch."""
        return [mistake for mistake in self.mistakes if mistake.wrong and mistake.planted]

    @cached_property
    def parameters(self) -> list[str]:
        """A name for each argument that the cases give: the reference's own, where it has one."""
        code = getattr(inspect.unwrap(self.reference), "__code__", None)
        names = list(code.co_varnames[: code.co_argcount]) if code else []
        most = max(len(case.arguments) for case in self.cases)
        return names[:most] + [f"argument_{n + 1}" for n in range(len(names), most)]

    @cached_property
    def cases(self) -> list[Case]:
        """The edge cases and the generated ones, smallest first. They are the same every time."""
        rng = Random(self.name)
        cases = [self._as_case("edge_cases", each) for each in self.edge_cases]
        for _ in range(GENERATED_CASES if self.generate else 0):
            cases.append(self._as_case("generate", self._generated(rng)))
        different = {repr(case): case for case in cases}
        return [different[text] for text in sorted(different, key=len)]

    @cached_property
    def changeable_positions(self) -> set[int]:
        """The arguments that an answer may change. It may do what the reference does."""
        if self.may_change_arguments:
            return set(range(len(self.parameters)))
        return self._changed_by_reference

    @cached_property
    def result_position(self) -> int | None:
        """For a reference that returns nothing, the argument that it changes."""
        return min(self._changed_by_reference, default=None) if self.returns_nothing else None

    def result_of(self, arguments: Arguments, returned: object) -> Any:
        """Return what counts as the result of a call that has been made."""
        position = self.result_position
        return drained(returned) if position is None else arguments[position]

    @cached_property
    def float_size(self) -> float | None:
        """The size of the largest float that the reference gives, if it gives any."""
        return largest_float(
            self.result_of(arguments, returned) for returned, arguments in self._reference_calls
        )

    @property
    def in_place(self) -> bool:
        """True if the function's job is to change an argument. What it returns does not matter."""
        return self.result_position is not None

    @cached_property
    def returns_nothing(self) -> bool:
        """True if the reference gives None for every case."""
        return all(returned is None for returned, _ in self._reference_calls)

    @cached_property
    def dialog(self) -> bool:
        """True if what the function prints must match: it asks, or printing is all that it does."""
        asks = any(case.typing for case in self.cases)
        return asks or (self.returns_nothing and not self.in_place)

    @cached_property
    def _changed_by_reference(self) -> set[int]:
        pairs = zip(self.cases, self._reference_calls, strict=True)
        return {n for case, (_, after) in pairs for n in case.changed_in(after)}

    @cached_property
    def _reference_calls(self) -> list[tuple[object, Arguments]]:
        """For each case, what the reference returns and the arguments as it leaves them."""
        calls = []
        with lab_conditions():
            for case in self.cases:
                arguments = case.copy_of_arguments()
                outcome = run_guarded(
                    lambda given: drained(self.reference(*given)), arguments, typing=case.typing
                )
                calls.append((outcome.value, arguments))
        return calls

    @cached_property
    def _takes(self) -> Callable[[int], bool]:
        return cache(partial(takes, self.reference))  # A signature is slow to read.

    def _generated(self, rng: Random) -> object:
        try:
            return self.generate and self.generate(rng)
        except Exception as error:
            raise WordGamesError(
                f"In the exercise {self.name}, generate raised {error!r}. It is called with a "
                "random.Random, and must return a tuple of arguments."
            ) from None

    def _as_case(self, source: str, given: object) -> Case:
        owner = f"the exercise {self.name}"
        wanted = 'tuples of arguments; for one argument, write ("cat",) with its comma'
        if not isinstance(given, tuple | Case):
            raise WordGamesError(f"In {owner}, {source} has {show(given)}. It must give {wanted}.")
        case = given if isinstance(given, Case) else Case(given)
        if not self._takes(len(case.arguments)):
            raise WordGamesError(
                f"In {owner}, {source} has {show(case.arguments)}, which the reference cannot be "
                "called with. Give one value for each of its parameters."
            )
        return case


def takes(function: Function, count: int) -> bool:
    """Return True if a function can be called with so many arguments."""
    try:
        inspect.signature(function).bind(*range(count))
    except ValueError:  # Some of Python's own functions do not tell their parameters.
        return True
    except TypeError:
        return False
    return True


def changed_positions(before: Arguments, after: Arguments) -> list[int]:
    """Return the positions of the arguments that a call has changed."""
    pairs = enumerate(zip(before, after, strict=True))
    return [n for n, (old, new) in pairs if old is not new and freeze(old) != freeze(new)]


def is_list_of(items: object, test: Callable[[Any], bool]) -> bool:
    """Return True for a list or a tuple whose items all pass the test."""
    return isinstance(items, list | tuple) and all(map(test, items))


def require(owner: str, name: str, value: object, is_right: bool, wanted: str) -> None:
    """Refuse a field of a declaration, unless it is right."""
    if not is_right:
        raise WordGamesError(f"In {owner}, {name} is {show(value)}. It must be {wanted}.")


def with_helpers(function: Function, **helpers: object) -> Function:
    """Return a copy of function that calls these helpers. It makes a wrong function in a line."""
    return FunctionType(function.__code__, function.__globals__ | helpers, function.__name__)

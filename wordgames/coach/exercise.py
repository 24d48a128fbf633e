"""`Exercise`: how an author declares a function for students to write."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from typing import Any

from wordgames.coach.checking.debugging import repeat_for_debugger
from wordgames.coach.checking.verdict import as_function, judge
from wordgames.coach.course import NO_COURSE
from wordgames.coach.declarations import Arguments, Declaration, Mistake, is_list_of, require
from wordgames.coach.report import Report
from wordgames.coach.running.functions import Function


@dataclass(frozen=True, eq=False)
class Exercise(Declaration):
    """A function for students to write. A right answer and a few calls are enough.

    edge_cases is a list with a tuple of arguments for each call. generate(rng) returns one more
    such tuple, made with a random.Random.

    >>> def double(number):
    ...     return 2 * number
    >>> exercise = Exercise(double, [(0,), (3,), (-1,)])
    >>> exercise.check(lambda number: number + number).status
    double passed all 3 checks.
    'passed'
    """

    def __post_init__(self) -> None:
        is_function = callable(self.reference)
        require("Exercise", "reference", self.reference, is_function, "a function, with no ()")
        has_cases = isinstance(self.edge_cases, list | tuple) and (self.edge_cases or self.generate)
        fields = {
            "edge_cases": (has_cases, 'a list of tuples of arguments, such as [("cat",), ("",)]'),
            "generate": (callable(self.generate or print), "a function of a random.Random"),
            "hints": (
                is_list_of(self.hints, lambda hint: isinstance(hint, str)),
                "a list of strings",
            ),
            "mistakes": (
                is_list_of(self.mistakes, lambda each: isinstance(each, Mistake)),
                "a list of Mistakes",
            ),
            "may_change_arguments": (isinstance(self.may_change_arguments, bool), "True or False"),
            "weight": (type(self.weight) in (int, float) and 0 <= self.weight < inf, "0 or more"),
            "assessed": (isinstance(self.assessed, bool), "True or False"),
        }
        for name, (is_right, wanted) in fields.items():
            require(f"the exercise {self.name}", name, getattr(self, name), bool(is_right), wanted)
        for given in self.edge_cases:
            self._as_case("edge_cases", given)

    def check(self, function: Function, *tests: Function) -> Report:
        """Check a function of any name, and its tests, and show how it went."""
        report = judge(NO_COURSE, self, as_function(function, "check", NO_COURSE), tests).show()
        repeat_for_debugger(report, self, function, tests)
        return report


@dataclass(frozen=True, eq=False, kw_only=True)
class SpecialExercise(Exercise):
    """An exercise whose result == cannot judge. This class is not public."""

    # Callers change the result, so two calls must not return the same object.
    fresh: bool = False
    # Turns (result, arguments before the call, arguments after it) into what is compared.
    view: Callable[[Any, Arguments, Arguments], object] | None = None
    legend: str = ""  # explains the view to a student

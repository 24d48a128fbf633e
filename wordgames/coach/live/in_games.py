"""Putting a student's functions into a real game, where no bug of theirs may end it."""

from collections.abc import Collection, Iterable
from copy import deepcopy
from typing import Any, TypeGuard

from wordgames.coach.course import Course
from wordgames.coach.declarations import Arguments, Declaration
from wordgames.coach.live.my_functions import MyFunctions
from wordgames.coach.live.unsaved import fetch_again, outdated
from wordgames.coach.running.calling import Outcome, run_guarded
from wordgames.coach.running.cases import expected_trials
from wordgames.coach.running.failures import describe_failure
from wordgames.coach.running.functions import Function, is_not_started
from wordgames.coach.running.values import Shown, is_grid, kind, shapes, show, show_call
from wordgames.errors import WordGamesError
from wordgames.lineup import Lineup, Problem

CELL_LENGTH = 2


def make_lineup(
    course: Course, using: Iterable[Function] | Function, needed: Collection[str]
) -> Lineup | None:
    """Sort the student's functions into those that this game needs and those it does not."""
    if isinstance(using, tuple) and not using:
        return None
    given: list[object] = list(using) if _is_a_list(using) else [using]
    lineup = _WatchedLineup(course)
    for function in _functions(given):
        name = course.name_of(function) or "a function with no name"
        if name not in needed or name not in course.known:
            lineup.unused.append(name)
        elif is_not_started(function):
            lineup.notes.append(f"{name} is not started yet, so the game borrows ours.")
        elif function is not course.known[name].reference:
            lineup.yours[name] = _Supervised(course.known[name], function, lineup)
            lineup.watched.append(function)
    lineup.borrowed = [name for name in needed if name not in lineup.yours]
    lineup.notes += lineup.news()
    for each in given:
        lineup.notes += each.warnings(needed) if isinstance(each, MyFunctions) else []
    return lineup


class _WatchedLineup(Lineup):
    """A lineup that speaks up when one of its functions is saved in a newer version."""

    def __init__(self, course: Course) -> None:
        super().__init__()
        self.watched: list[Function] = []
        self._course = course
        self._told: set[str] = set()

    def news(self) -> list[str]:
        """Return a line about the functions that have gone out of date since the last call."""
        old = {name for function in self.watched for name in outdated(self._course, function)}
        untold, self._told = sorted(old - self._told), self._told | old
        return [fetch_again(untold)] if untold else []

    def take_problems(self) -> list[Problem]:
        return [*super().take_problems(), *(Problem(line, line) for line in self.news())]


def _is_a_list(using: object) -> TypeGuard[Iterable[object]]:
    return isinstance(using, Iterable) and not isinstance(using, str | MyFunctions)


def _functions(given: Iterable[object]) -> list[Function]:
    functions: list[Function] = []
    for item in given:
        if isinstance(item, MyFunctions):
            functions.extend(item)
        elif callable(item):
            functions.append(item)
        else:
            raise WordGamesError(
                f"using= was given {show(item)}, which is not a function. List the names of your "
                "functions with no quotes and no (): using=[letter_in_word, make_mask]."
            )
    return functions


class _Supervised:
    """A student's function. A wrong answer goes into the game; a crash or a hang does not."""

    def __init__(self, exercise: Declaration, function: Function, lineup: Lineup) -> None:
        self._exercise = exercise
        self._function = function
        self._lineup = lineup
        self._last_problem: Problem | None = None

    def __call__(self, *arguments: Any) -> Any:
        # One move can make many calls. Waiting for an endless loop in each would freeze the game.
        if self._last_problem in self._lineup.problems:
            return self._exercise.reference(*arguments)
        copies = deepcopy(arguments)
        outcome = run_guarded(self._function, *copies, debugger="if running")
        if trouble := self._trouble(outcome, arguments, copies):
            self._last_problem = self._problem(outcome, arguments, trouble)
            self._lineup.problems.append(self._last_problem)
            return self._exercise.reference(*arguments)
        if self._exercise.in_place:
            arguments[0][:] = copies[0]
        return outcome.value

    def _problem(self, outcome: Outcome, arguments: Arguments, trouble: str) -> Problem:
        name = self._exercise.name
        call = show_call(name, tuple(map(_briefly, arguments)))
        what = f"raised {type(outcome.error).__name__}" if outcome.error else "went wrong"
        advice = (
            f"Ours stood in for this move, so you can play on. To find the bug, run check({name})."
        )
        return Problem(
            summary=f"Your {name} {'did not finish' if outcome.stuck else what}.\n{advice}",
            report=f"Your {call} went wrong.\n{trouble}\n{advice}",
        )

    def _trouble(self, outcome: Outcome, arguments: Arguments, copies: Arguments) -> str:
        if not outcome.finished:
            return describe_failure(outcome)
        if not self._exercise.in_place and copies != arguments:
            return "It changed one of its arguments, which the game still needs."
        result = copies[0] if self._exercise.in_place else outcome.value
        examples = [trial.result for trial in expected_trials(self._exercise)]
        usable = shapes(result) <= set().union(*map(shapes, examples))
        if usable and isinstance(result, list):
            usable = all(len(item) == CELL_LENGTH for item in result if isinstance(item, tuple))
        if usable:
            return ""
        return (
            f"It gave {show(result)}, but the game needs {kind(examples[-1])}, "
            f"like {show(examples[len(examples) // 3])}."
        )


def _briefly(argument: object) -> object:
    return Shown("grid") if is_grid(argument) else argument

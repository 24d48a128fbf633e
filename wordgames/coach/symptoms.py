"""Mistakes that look the same in every exercise. Each function spots one, or returns None."""

import ast
import re
from itertools import combinations

from wordgames.coach import causes
from wordgames.coach.diagnosis import Diagnosis
from wordgames.coach.source import all_nodes, outside_values
from wordgames.coach.trial import Attempt, Trial, expected_trials, passes_every_case
from wordgames.coach.values import describe, shapes

_SWAPS = {("row", "col"): causes.SWAPPED_AXES, ("width", "height"): causes.SWAPPED_SIZE}
_NO_RETURN = Diagnosis(
    causes.NO_RETURN,
    "For this call it reaches its end without a return, which gives None.",
    "Follow this call to the end, and return the answer.",
)


def _failed(attempt: Attempt) -> list[Trial]:
    return [got for got, _ in attempt.failures]


def endless(attempt: Attempt) -> Diagnosis | None:
    """The function had to be stopped."""
    got = attempt.trials[-1]
    if got.outcome.stuck is None:
        return None
    if got.outcome.stuck.reason == "recursion":
        step = "Find the call for which it should return at once, and see that it gets there."
        return Diagnosis(causes.ENDLESS_RECURSION, "", step, case=got.case)
    step = "Ask what should change on every pass so that this loop can end, and see that it does."
    return Diagnosis(causes.ENDLESS, "", step, case=got.case)


def calls_input(attempt: Attempt) -> Diagnosis | None:
    """The function asks the player for what it has been given already."""
    for got in _failed(attempt):
        if got.outcome.asked and not attempt.exercise.dialog:
            what = "The values that it needs are in its parameters already."
            return Diagnosis(causes.CALLS_INPUT, what, "Take out the input().", case=got.case)
    return None


def tests_a_function(attempt: Attempt) -> Diagnosis | None:
    """A condition is a function's bare name, which always counts as true."""
    outside = outside_values(attempt.function)
    for node in all_nodes(attempt.function):
        match node:
            case (
                ast.If(ast.Name(name)) | ast.While(ast.Name(name)) | ast.UnaryOp(_, ast.Name(name))
            ):
                if callable(outside.get(name)):
                    what = f"{name} alone is the function itself, which always counts as true."
                    return Diagnosis(causes.UNCALLED, what, "Call it, with its arguments in ().")
    return None


def swapped_parameters(attempt: Attempt) -> Diagnosis | None:
    """The function would pass if two of its arguments came the other way round."""
    names = attempt.exercise.parameters
    for first, second in combinations(range(len(names)), 2):

        def swapped(*arguments: object, first: int = first, second: int = second) -> object:
            changed = list(arguments)
            changed[first], changed[second] = changed[second], changed[first]
            return attempt.function(*changed)

        if passes_every_case(attempt, swapped):
            one, other = names[first], names[second]
            return Diagnosis(
                _SWAPS.get((one, other), causes.SWAPPED_PARAMETERS),
                f"It treats the {one} as the {other}, and the {other} as the {one}.",
                f"The order is ({', '.join(names)}). Check the def line, then each use of the two.",
            )
    return None


def _gave_none(attempt: Attempt) -> list[tuple[Trial, Trial]]:
    """Return the failures that gave None in place of a value, and printed no wrong dialog."""
    return [
        (got, expected)
        for got, expected in attempt.failures
        if got.outcome.finished
        and got.outcome.value is None
        and expected.outcome.value is not None
        and not (attempt.exercise.dialog and got.outcome.printed != expected.outcome.printed)
    ]


def never_returns(attempt: Attempt) -> Diagnosis | None:
    """The function prints its answer in place of returning it, or gives None every time."""
    empty = _gave_none(attempt)
    always = bool(empty) and all(trial.outcome.value is None for trial in attempt.trials)
    returns = any(isinstance(node, ast.Return) for node in all_nodes(attempt.function))
    for got, expected in [] if attempt.exercise.dialog else empty:
        lines = got.outcome.printed.strip().splitlines()
        if lines and (lines[-1].strip() == str(expected.result) or always):
            what = "It shows something on the screen, but hands nothing back."
            return Diagnosis(causes.PRINTS, what, "Return the answer instead.", case=got.case)
    if always and returns:
        what = "It gives back None. So do list methods such as append() and sort()."
        return Diagnosis(causes.NO_RETURN, what, "Look at what stands after the word return.")
    return _NO_RETURN if always else None


def sometimes_returns_nothing(attempt: Attempt) -> Diagnosis | None:
    """The function is right whenever it reaches a return."""
    return _NO_RETURN if len(_gave_none(attempt)) == len(attempt.failures) else None


def wrong_type(attempt: Attempt) -> Diagnosis | None:
    """The function returns a type of value that a right answer never does."""
    right = [trial.outcome.value for trial in expected_trials(attempt.exercise)]
    if all(value is None for value in right):
        return None
    allowed = set().union(*map(shapes, right))
    for got, expected in attempt.failures:
        value, wanted = got.outcome.value, expected.outcome.value
        if value is None or shapes(value) <= allowed:
            continue
        what = f"It returns {describe(value)}, and must return {describe(wanted or right[-1])}."
        cause, step = causes.WRONG_TYPE, "Look at how the value after return is built."
        if callable(value):
            cause, step = causes.UNCALLED, "Put () after its name, to run it."
        elif isinstance(wanted, bool) and str(value).lower() in ("true", "false"):
            cause, step = causes.TEXT_FOR_BOOL, "Write True and False with no quotes."
        elif isinstance(value, tuple) and any(isinstance(v, str) and v.isdigit() for v in value):
            step = "Digits in quotes are still text. int() turns them into a number."
        elif isinstance(wanted, bool) and isinstance(value, int):
            cause, step = causes.NUMBER_FOR_BOOL, "Turn the number into an answer by comparing it."
        return Diagnosis(cause, what, step, case=got.case)
    return None


def changes_argument(attempt: Attempt) -> Diagnosis | None:
    """The function damages a list that it was only meant to read."""
    for got in _failed(attempt):
        if got.changed is not None:
            name = attempt.exercise.parameters[got.changed]
            what = f"The caller still needs {name} as it was."
            step = f"Only read from {name}. If you need a changed version, build a new one."
            return Diagnosis(causes.CHANGES_ARGUMENT, what, step, case=got.case)
    return None


def leaves_argument(attempt: Attempt) -> Diagnosis | None:
    """The function should change its argument, and changes something else."""
    untouched = all(
        trial.outcome.finished and trial.arguments_after[0] == trial.case.arguments[0]
        for trial in attempt.trials
        if attempt.exercise.in_place
    )
    if not attempt.exercise.in_place or not untouched:
        return None
    name = attempt.exercise.parameters[0]
    if not any(
        isinstance(node, ast.Assign | ast.AugAssign) for node in all_nodes(attempt.function)
    ):
        return None
    what = f"After the call, the caller's {name} is just as it was."
    return Diagnosis(causes.LEAVES_ARGUMENT, what, f"Assign into {name} itself, with [ ].")


def removes_by_position(attempt: Attempt) -> Diagnosis | None:
    """A loop counts through a list and deletes from it, so it skips items or overruns."""
    loops = [node for node in all_nodes(attempt.function) if isinstance(node, ast.For | ast.While)]
    if not any(re.search(r"del \w+\[|\.pop\(\w", ast.unparse(loop)) for loop in loops):
        return None
    for got, expected in attempt.failures:
        both_lists = isinstance(got.result, list) and isinstance(expected.result, list)
        skipped = both_lists and len(got.result) > len(expected.result)
        if not skipped and not isinstance(got.outcome.error, IndexError):
            return None
    what = "After a removal, the later items have other positions."
    return Diagnosis(causes.REMOVES_IN_LOOP, what, "Build a new list of the items to keep.")


def constant(attempt: Attempt) -> Diagnosis | None:
    """The function gives one answer, whatever it is asked."""
    first = attempt.trials[0]
    if first.outcome.finished and all(trial.answer == first.answer for trial in attempt.trials):
        step = "Find out why the parameters make no difference to what is returned."
        return Diagnosis(causes.CONSTANT, "", step)
    return None


def fails_only_when_empty(attempt: Attempt) -> Diagnosis | None:
    """The function is right, except for an empty string or list."""
    if all(got.case.has_empty_argument for got in _failed(attempt)):
        step = "Decide what it should do when there is nothing to look at."
        return Diagnosis(causes.EMPTY, "It is right for every other call.", step)
    return None

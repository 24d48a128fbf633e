"""Mistakes that look the same in every exercise. Each function spots one, or returns None."""

import ast
import re
from itertools import combinations

from wordgames.coach.diagnosis import causes
from wordgames.coach.diagnosis.bytecode import parameter_uses
from wordgames.coach.report import Diagnosis
from wordgames.coach.running.cases import Attempt, Trial, expected_trials, passes_every_case
from wordgames.coach.running.failures import error_message
from wordgames.coach.running.functions import all_nodes, outside_values
from wordgames.coach.running.values import describe, shapes

_SWAPS = {("row", "col"): causes.SWAPPED_AXES, ("width", "height"): causes.SWAPPED_SIZE}
_OVERWRITES = causes.WRONG_VARIABLE.variant(
    "reusing-parameter-name", "reusing a parameter's name, which overwrites it"
)
_OPPOSITE = causes.BACKWARDS.variant("true-false-wrong-way", "True and False the wrong way round")
_MAKES_A_COPY = re.compile(r"copy\(|list\(|dict\(|make_grid\(|\[:\]|^\[")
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
    """A function's bare name stands as a condition, in a comparison, or on a line of its own."""
    outside = {"print": print} | outside_values(attempt.function)
    for node in all_nodes(attempt.function):
        for part in _values_looked_at(node):
            if isinstance(part, ast.Name) and callable(outside.get(part.id)):
                what = f"{part.id} alone is the function itself. It is never run."
                return Diagnosis(causes.UNCALLED, what, "Call it, with its arguments in ().")
    return None


def _values_looked_at(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.If(value) | ast.While(value) | ast.UnaryOp(_, value) | ast.Expr(value):
            return [value]
        case ast.Compare(value):
            return [value]
        case ast.BoolOp(_, values):
            return values
    return []


def overwrites_a_parameter(attempt: Attempt) -> Diagnosis | None:
    """A parameter is given a new value, by = or by a for loop, before it has been read."""
    for name, use in parameter_uses(attempt.function).items():
        if use == "overwritten":
            what = f"{name} gets a new value, so what the caller passed in is lost."
            return Diagnosis(
                _OVERWRITES, what, f"Use {name} as it is given, and pick another name."
            )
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
    errors = [got.outcome.error for got in _failed(attempt) if got.outcome.error]
    if any("NoneType" in error_message(error) for error in errors):
        return None  # The None comes from a call, and the crash tells more.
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
        elif isinstance(value, str) and any(each.result is True for each in attempt.trials):
            if not any(each.result is False for each in attempt.trials):  # x == "a" or "b"
                cause, step = causes.BARE_OR, "Write a whole comparison on each side of each or."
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
    """The function should change its argument, and changes a copy or a variable instead."""
    untouched = attempt.exercise.in_place and all(
        trial.outcome.finished and trial.arguments_after == trial.case.arguments
        for trial in attempt.trials
    )
    if not untouched or not _changes_something_else(attempt):
        return None
    name = attempt.exercise.parameters[attempt.exercise.result_position or 0]
    what = f"After the call, the caller's {name} is just as it was."
    return Diagnosis(causes.LEAVES_ARGUMENT, what, f"Assign into {name} itself, with [ ].")


def _changes_something_else(attempt: Attempt) -> bool:
    if attempt.trials[-1].outcome.value not in (None, True, False, attempt.trials[-1].result):
        return True  # It returns a new version.
    # Otherwise the line that would change the argument may just never be reached.
    nodes = all_nodes(attempt.function)
    if not any(isinstance(node, ast.Assign | ast.AugAssign) for node in nodes):
        return False
    stores_item = any(isinstance(n, ast.Subscript) and isinstance(n.ctx, ast.Store) for n in nodes)
    values = [ast.unparse(node.value) for node in nodes if isinstance(node, ast.Assign)]
    return not stores_item or any(map(_MAKES_A_COPY.search, values))


def removes_by_position(attempt: Attempt) -> Diagnosis | None:
    """A loop counts through a list and deletes from it, so it skips items or overruns."""
    loops = [node for node in all_nodes(attempt.function) if isinstance(node, ast.For | ast.While)]
    forwards = [text for text in map(ast.unparse, loops) if not re.search(r"reversed|-1\)", text)]
    if not any(re.search(r"del \w+\[|\.pop\(\w", text) for text in forwards):
        return None
    for got, expected in attempt.failures:
        both_lists = isinstance(got.result, list) and isinstance(expected.result, list)
        skipped = both_lists and len(got.result) > len(expected.result)
        if not skipped and not isinstance(got.outcome.error, IndexError):
            return None
    what = "After a removal, the later items have other positions."
    return Diagnosis(causes.REMOVES_IN_LOOP, what, "Build a new list of the items to keep.")


def opposite(attempt: Attempt) -> Diagnosis | None:
    """The function gives True for every False, and False for every True."""
    if len(attempt.failures) == len(attempt.trials) and all(
        isinstance(expected.result, bool) and got.result is (not expected.result)
        for got, expected in attempt.failures
    ):
        return Diagnosis(_OPPOSITE, "Every answer is the opposite.", "Say your condition aloud.")
    return None


def is_constant(attempt: Attempt) -> bool:
    """Return True if the function gives one answer, whatever it is asked."""
    first = attempt.trials[0]
    same = all(trial.answer == first.answer for trial in attempt.trials)
    return attempt.is_complete and first.outcome.finished and same


def constant(attempt: Attempt) -> Diagnosis | None:
    """The function gives one answer, since it never reads one of its parameters."""
    for name, use in parameter_uses(attempt.function).items():
        if use == "nothing" and is_constant(attempt):
            return Diagnosis(causes.CONSTANT, f"It never uses {name}.", "Use every parameter.")
    return None


def fails_only_when_empty(attempt: Attempt) -> Diagnosis | None:
    """The function is right, except for an empty string or list."""
    if all(got.case.has_empty_argument for got in _failed(attempt)):
        step = "Decide what it should do when there is nothing to look at."
        return Diagnosis(causes.EMPTY, "It is right for every other call.", step)
    return None

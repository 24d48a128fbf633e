"""Mistakes that look the same in every exercise. Each function spots one, or returns None."""

import ast
import re
from dataclasses import replace
from itertools import combinations, pairwise

from wordgames.coach.cause import Cause
from wordgames.coach.declarations import Case, Declaration
from wordgames.coach.diagnosis import causes
from wordgames.coach.diagnosis.bytecode import parameter_uses
from wordgames.coach.diagnosis.files import may_change_files
from wordgames.coach.diagnosis.following import (
    code_run,
    last_line,
    line_that_changes,
    line_that_prints,
)
from wordgames.coach.diagnosis.patterns import is_constant
from wordgames.coach.report import Diagnosis
from wordgames.coach.running.cases import (
    Attempt,
    Trial,
    expected_trials,
    passes_every_case,
    run_case,
)
from wordgames.coach.running.failures import error_line, error_message, place
from wordgames.coach.running.functions import all_nodes, outside_values
from wordgames.coach.running.values import describe, shapes

_SWAPS = {("row", "col"): causes.SWAPPED_AXES, ("width", "height"): causes.SWAPPED_SIZE}
_OVERWRITES = causes.WRONG_VARIABLE.variant(
    "reusing-parameter-name", "reusing a parameter's name, which overwrites it"
)
_OPPOSITE = causes.BACKWARDS.variant("true-false-wrong-way", "True and False the wrong way round")
_IGNORES = causes.CONSTANT.variant("ignores-parameter", "not using one of the parameters")
_MAKES_A_COPY = re.compile(r"copy\(|list\(|dict\(|\[:\]|^\[")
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
    where = place(got.outcome.stuck.function, got.outcome.stuck.line)
    if got.outcome.stuck.reason == "recursion":
        step = "Find the call for which it should return at once, and see that it gets there."
        return Diagnosis(causes.ENDLESS_RECURSION, "", step, where, got.case)
    step = "Ask what should change on every pass so that this loop can end, and see that it does."
    return Diagnosis(causes.ENDLESS, "", step, where, got.case)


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
    case = attempt.telling_failures[0].case
    for node, where in code_run(attempt, case):
        for part in _values_looked_at(node):
            if isinstance(part, ast.Name) and callable(outside.get(part.id)):
                what = f"{part.id} alone is the function itself. It is never run."
                step = "Call it, with its arguments in ()."
                return Diagnosis(causes.UNCALLED, what, step, where, case)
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
    lost = [name for name, use in parameter_uses(attempt.function).items() if use == "overwritten"]
    case = attempt.telling_failures[0].case
    for node, where in code_run(attempt, case) if lost else ():
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) and node.id in lost:
            what = f"{node.id} gets a new value, so what the caller passed in is lost."
            step = f"Use {node.id} as it is given, and pick another name."
            return Diagnosis(_OVERWRITES, what, step, where, case)
    return None


def ignores_a_parameter(attempt: Attempt) -> Diagnosis | None:
    """The function never reads an argument on which the right answer depends."""
    got = attempt.telling_failures[0]
    for position, (name, use) in enumerate(parameter_uses(attempt.function).items()):
        if use == "nothing" and got.outcome.finished and _depends_on(attempt.exercise, position):
            cause = causes.CONSTANT if is_constant(attempt) else _IGNORES
            what = f"It never uses {name}, but the right answer depends on it."
            return Diagnosis(cause, what, f"Work out what {name} is needed for.", case=got.case)
    return None


def _depends_on(exercise: Declaration, position: int) -> bool:
    """Return True if changing only this argument can change the right answer."""
    trials = [each for each in expected_trials(exercise) if position < len(each.case.arguments)]
    for one, other in pairwise(trials):
        arguments = list(one.case.arguments)
        arguments[position] = other.case.arguments[position]
        mixed = run_case(exercise, exercise.reference, Case(tuple(arguments), one.case.typing))
        if mixed.outcome.finished and mixed.answer != one.answer:
            return True
    return False


def swapped_parameters(attempt: Attempt) -> Diagnosis | None:
    """The function would pass if two of its arguments came the other way round."""
    names = [] if may_change_files(attempt.function) else attempt.exercise.parameters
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
            where = line_that_prints(attempt, got.case, len(got.outcome.printed) - 1)
            return Diagnosis(causes.PRINTS, what, "Return the answer instead.", where, got.case)
    errors = [got.outcome.error for got in _failed(attempt) if got.outcome.error]
    if any("NoneType" in error_message(error) for error in errors):
        return None  # The None comes from a call, and the crash tells more.
    if always and returns:
        what = "The value after this return is None. So is that of append(), sort() or print()."
        step, case = "Look at what stands after the word return.", empty[-1][0].case
        if "return" in (where := last_line(attempt, case)):
            return Diagnosis(causes.NO_RETURN, what, step, where, case)
    return _NO_RETURN if always else None


def sometimes_returns_nothing(attempt: Attempt) -> Diagnosis | None:
    """The function is right whenever it reaches a return."""
    if len(_gave_none(attempt)) < len(attempt.failures):
        return None
    case = attempt.telling_failures[0].case
    return replace(_NO_RETURN, where=last_line(attempt, case), case=case)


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
        # An empty list does not show what its items would be.
        shows_too_little = not wanted and type(wanted) is type(right[-1]) is type(value)
        example = right[-1] if shows_too_little else wanted
        if describe(value) == describe(example):
            continue  # The difference lies too deep to be put into words.
        what = f"For this call it returns {describe(value)}, and must return {describe(example)}."
        cause, step = _why_that_type(attempt, value, wanted)
        return Diagnosis(cause, what, step, last_line(attempt, got.case), got.case)
    return None


def _why_that_type(attempt: Attempt, value: object, wanted: object) -> tuple[Cause, str]:
    """Return the cause and the next step for a value of the wrong type."""
    if callable(value):
        return causes.UNCALLED, "Put () after its name, to run it."
    if isinstance(wanted, bool) and str(value).lower() in ("true", "false"):
        return causes.TEXT_FOR_BOOL, "Write True and False with no quotes."
    bools = {each.result for each in attempt.trials if isinstance(each.result, bool)}
    if isinstance(value, str) and bools == {True}:  # x == "a" or "b"
        return causes.BARE_OR, "Write a whole comparison on each side of each or."
    if isinstance(value, tuple) and any(isinstance(v, str) and v.isdigit() for v in value):
        return causes.WRONG_TYPE, "Digits in quotes are still text. int() turns them into a number."
    if isinstance(wanted, bool) and isinstance(value, int):
        return causes.NUMBER_FOR_BOOL, "Turn the number into an answer by comparing it."
    return causes.WRONG_TYPE, "Look at how the value after return is built."


def changes_argument(attempt: Attempt) -> Diagnosis | None:
    """The function damages a list that it was only meant to read."""
    for got in _failed(attempt):
        if got.changed is not None:
            name = attempt.exercise.parameters[got.changed]
            what = f"The caller still needs {name} as it was."
            step = f"Only read from {name}. If you need a changed version, build a new one."
            where = line_that_changes(attempt, got.case, got.changed)
            return Diagnosis(causes.CHANGES_ARGUMENT, what, step, where, got.case)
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
    """A loop counts up through a list and takes items out, so it skips some or overruns."""
    got = attempt.telling_failures[0]
    wanted = attempt.failure_on(got.case)[1].result
    skipped = type(got.result) is type(wanted) is list and len(got.result) > len(wanted)
    if not skipped and not isinstance(got.outcome.error, IndexError):
        return None
    lines = dict(code_run(attempt, got.case))
    for loop in (node for node in lines if isinstance(node, ast.For | ast.While)):
        header = ast.unparse(loop.iter if isinstance(loop, ast.For) else loop.test)
        for node in filter(lines.__contains__, ast.walk(loop)):
            name = _shortened_list(node)
            if name and f"len({name})" in header and not re.search(r"reversed|-1\)", header):
                what = f"After a removal {name} is shorter, and its later items have moved up."
                step = "Build a new list of the items to keep."
                return Diagnosis(causes.REMOVES_IN_LOOP, what, step, lines[node], got.case)
    return None


def _shortened_list(node: ast.AST) -> str:
    match node:
        case ast.Delete([ast.Subscript(ast.Name(name))]):
            return name
        case ast.Call(ast.Attribute(ast.Name(name), "pop" | "remove"), [_]):
            return name
    return ""


def opposite(attempt: Attempt) -> Diagnosis | None:
    """The function gives True for every False, and False for every True."""
    if len(attempt.failures) == len(attempt.trials) and all(
        isinstance(expected.result, bool) and got.result is (not expected.result)
        for got, expected in attempt.failures
    ):
        return Diagnosis(_OPPOSITE, "Every answer is the opposite.", "Say your condition aloud.")
    return None


def mishandles_empty(attempt: Attempt) -> Diagnosis | None:
    """The function fails only for an empty argument, or crashes on looking into one."""
    empty = [got for got in _failed(attempt) if got.case.has_empty_argument]
    has_more = len(empty) < len(attempt.failures)
    if has_more:  # Then the crash must be one that only an empty argument causes.
        others = [got.outcome.error for got in _failed(attempt) if got not in empty]
        elsewhere = set(map(error_line, filter(None, others)))
        empty = [
            g for g in empty if g.outcome.error and error_line(g.outcome.error) not in elsewhere
        ]
    if not empty or not attempt.is_complete:
        return None
    what = "It goes wrong here when an argument is empty."
    step = "Decide what it should do when there is nothing to look at."
    where = last_line(attempt, empty[0].case)
    return Diagnosis(causes.EMPTY, what, step, where, empty[0].case, has_more)

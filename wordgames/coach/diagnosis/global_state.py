"""Mistakes with state that outlives a call: global variables and shared defaults."""

import ast
import builtins
import re
from types import ModuleType

from wordgames.coach.declarations import Case
from wordgames.coach.diagnosis import causes
from wordgames.coach.diagnosis.bytecode import instructions, parameter_uses
from wordgames.coach.diagnosis.following import code_run, quoted
from wordgames.coach.report import Diagnosis
from wordgames.coach.running.cases import Attempt, run_case
from wordgames.coach.running.failures import error_line
from wordgames.coach.running.functions import (
    Function,
    all_nodes,
    definition,
    family,
    outside_values,
)
from wordgames.coach.running.values import show

_SHARED_DEFAULT = causes.GLOBAL.variant(
    "default-list-shared", "a default list that is shared by every call"
)
_CACHED = causes.SHARED_ROWS.variant(
    "cache-hands-every-caller", "a cache that hands every caller the same result"
)


def _remembers(attempt: Attempt) -> bool:
    """Return True if a call gives something else when it is made again."""
    trials = [attempt.trials[0], attempt.failures[0][0]]
    return not all(
        run_case(attempt.exercise, attempt.function, trial.case).agrees_with(trial)
        for trial in trials
    )


def keeps_a_default(attempt: Attempt) -> Diagnosis | None:
    """A parameter's default is a list that is still full from the call before."""
    for member in family(attempt.function):
        defaults = getattr(member, "__defaults__", None) or ()
        if any(isinstance(each, list | dict | set) for each in defaults) and _remembers(attempt):
            what = "Python makes a default once, so it keeps what earlier calls put in."
            where = quoted(member.__code__, member.__code__.co_firstlineno)
            return Diagnosis(_SHARED_DEFAULT, what, "Make the list inside the function.", where)
    return None


def reuses_its_result(attempt: Attempt) -> Diagnosis | None:
    """Every call returns one and the same list, though each looks right by itself."""
    last = attempt.trials[-1]
    if not attempt.exercise.fresh:
        return None
    if run_case(attempt.exercise, attempt.function, last.case).result is not last.result:
        return None
    cause = _CACHED if hasattr(attempt.function, "cache_info") else causes.GLOBAL
    what = "Two calls return the very same object, so changing one result changes the other."
    return Diagnosis(cause, what, "Make a new one inside the function, on every call.")


def replaced_name(attempt: Attempt) -> Diagnosis | None:
    """A cell has given the name of one of Python's functions, or of an exercise, another value."""
    for got, _ in attempt.failures:
        if not isinstance(got.outcome.error, TypeError):
            continue
        line = error_line(got.outcome.error)
        called = set(re.findall(r"(?<![\w.])(\w+)\(", line)) | _called_without_source(attempt)
        for member in family(attempt.function):
            for name, value in _outside_data(member).items():
                if name in called:
                    return _replaced(name, value, got.case)
        return None
    return None


def _called_without_source(attempt: Attempt) -> set[str]:
    """With no text to read, suspect every name of Python's own that the function uses."""
    return set() if definition(attempt.function) else set(dir(builtins))


def _replaced(name: str, value: object, case: Case) -> Diagnosis:
    what = f"A line such as {name} = ... has put {show(value)} in the place of the function {name}."
    back = (
        f"run: del {name}" if hasattr(builtins, name) else f"run the cell that makes {name} again."
    )
    step = f"Find that line, and give its variable another name. To get the function back, {back}"
    return Diagnosis(causes.REPLACED_NAME, what, step, case=case)


def leans_on_global(attempt: Attempt) -> Diagnosis | None:
    """An outside variable takes the place of a parameter, or keeps what the last call left."""
    unused = [name for name, use in parameter_uses(attempt.function).items() if use == "nothing"]
    for name in _outside_data(attempt.function):
        if unused and (not name.isupper() or name.lower() in attempt.exercise.parameters):
            return _blame(attempt, name)
    written = _written_names(attempt.function)
    for member in family(attempt.function):
        for name, value in _outside_data(member).items():
            if (name in written or isinstance(value, list)) and _remembers(attempt):
                return _blame(attempt, name)
    return None


def _blame(attempt: Attempt, name: str) -> Diagnosis:
    what = f"It uses {name}, which was made outside the function."
    step = "Use only the parameters, and variables that the function sets itself."
    case = attempt.telling_failures[0].case
    lines = [where for node, where in code_run(attempt, case) if getattr(node, "id", "") == name]
    return Diagnosis(causes.GLOBAL, what, step, "".join(lines[:1]), case)


def _outside_data(function: Function) -> dict[str, object]:
    return {
        name: value
        for name, value in outside_values(function).items()
        if not callable(value) and not isinstance(value, ModuleType)
    }


def _written_names(function: Function) -> set[str]:
    steps = [step for member in family(function) for step in instructions(member)]
    written = {step.argval for step in steps if step.opname == "STORE_GLOBAL"}
    for node in all_nodes(function):
        match node:
            case ast.Attribute(ast.Name(name), "append" | "extend" | "add" | "insert"):
                written.add(name)
            case ast.Subscript(ast.Name(name) | ast.Subscript(ast.Name(name)), ctx=ast.Store()):
                written.add(name)
    return written

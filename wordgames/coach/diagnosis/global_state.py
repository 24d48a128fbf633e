"""Mistakes with state that outlives a call: global variables and shared defaults."""

import ast
import re
from string import ascii_lowercase, ascii_uppercase
from types import ModuleType

from wordgames.coach.diagnosis import causes
from wordgames.coach.diagnosis.bytecode import instructions, parameter_uses
from wordgames.coach.report import Diagnosis
from wordgames.coach.running.cases import Attempt, run_case
from wordgames.coach.running.functions import Function, all_nodes, family, outside_values

_GRID_SIZE = re.compile("SIZE|WIDTH|HEIGHT|ROWS|COLS|COLUMNS")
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
            return Diagnosis(_SHARED_DEFAULT, what, "Make the list inside the function.")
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


def leans_on_global(attempt: Attempt) -> Diagnosis | None:
    """An outside variable takes the place of a parameter, or keeps what the last call left."""
    for member in family(attempt.function):
        for name in _outside_data(member):
            if name.lower() in attempt.exercise.parameters:
                return _blame(name)
    if "nothing" in parameter_uses(attempt.function).values():
        for name, value in _outside_data(attempt.function).items():
            if not _is_harmless(attempt, value):
                return _blame(name)
    lists = [n for n, value in _outside_data(attempt.function).items() if isinstance(value, list)]
    suspect = writes_a_global(attempt) or next(map(_blame, lists), None)
    return suspect if suspect and _remembers(attempt) else None


def writes_a_global(attempt: Attempt) -> Diagnosis | None:
    """The function changes an outside variable."""
    written = _written_names(attempt.function)
    for member in family(attempt.function):
        for name in _outside_data(member):
            if name in written:
                return _blame(name)
    return None


def reads_a_variable(attempt: Attempt) -> Diagnosis | None:
    """The function reads an outside value that should depend on its arguments."""
    written = _written_names(attempt.function)
    for name, value in _outside_data(attempt.function).items():
        if _GRID_SIZE.search(name.upper()) and isinstance(value, int):
            return _blame(name)
        if not (name.isupper() or name in written or _is_harmless(attempt, value)):
            return _blame(name)
    return None


def _is_harmless(attempt: Attempt, value: object) -> bool:
    """Return True for a constant of the course, a table, a pattern or a debugging switch."""
    if isinstance(value, str | int | tuple) and value in _constants(attempt):
        return True
    return isinstance(value, bool | dict | re.Pattern)


def _constants(attempt: Attempt) -> list[object]:
    """Return the fixed values that the reference uses too, and the alphabet."""
    reference = attempt.exercise.reference
    named = [
        value for name, value in getattr(reference, "__globals__", {}).items() if name.isupper()
    ]
    written = getattr(reference, "__code__", None) and reference.__code__.co_consts
    return [*named, *(written or ()), " ", ascii_lowercase, ascii_uppercase]


def _blame(name: str) -> Diagnosis:
    what = f"It uses {name}, which was made outside the function."
    step = "Use only the parameters, and variables that the function sets itself."
    return Diagnosis(causes.GLOBAL, what, step)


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

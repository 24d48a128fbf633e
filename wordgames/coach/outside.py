"""Mistakes with state that outlives a call: global variables and shared defaults."""

import ast
from string import ascii_lowercase
from types import ModuleType

from wordgames.coach import causes
from wordgames.coach.diagnosis import Diagnosis
from wordgames.coach.source import Function, all_nodes, definition, family, outside_values
from wordgames.coach.trial import Attempt, run_case


def keeps_a_default(attempt: Attempt) -> Diagnosis | None:
    """A parameter's default is a list that is still full from the call before."""
    for node in all_nodes(attempt.function):
        if isinstance(node, ast.arguments) and any(
            isinstance(default, ast.List | ast.Dict) for default in node.defaults
        ):
            first = attempt.trials[0]
            if not run_case(attempt.exercise, attempt.function, first.case).agrees_with(first):
                cause = causes.GLOBAL._replace(name="a default list that is shared by every call")
                what = "Python makes a default once, so it keeps what earlier calls put in."
                return Diagnosis(cause, what, "Make the list inside the function.")
    return None


def reuses_its_result(attempt: Attempt) -> Diagnosis | None:
    """Every call returns one and the same list, though each looks right by itself."""
    last = attempt.trials[-1]
    if not attempt.exercise.fresh:
        return None
    if run_case(attempt.exercise, attempt.function, last.case).result is not last.result:
        return None
    what = "Two calls return the very same object, so changing one result changes the other."
    return Diagnosis(causes.GLOBAL, what, "Make a new one inside the function, on every call.")


def leans_on_global(attempt: Attempt) -> Diagnosis | None:
    """An outside variable takes the place of a parameter, or holds the result."""
    written = _written_names(all_nodes(attempt.function))
    parameters = attempt.exercise.parameters
    for member in family(attempt.function):
        for name in _outside_data(member):
            if name in written or name.lower() in parameters:
                return _blame(name)
    return reads_a_variable(attempt) if _ignores_a_parameter(attempt.function) else None


def reads_a_variable(attempt: Attempt) -> Diagnosis | None:
    """The function reads an outside variable that does not look like a constant."""
    for name, value in _outside_data(attempt.function).items():
        is_alphabet = isinstance(value, str) and value.lower() in (ascii_lowercase, "_", ".", "*")
        if not (name.isupper() or isinstance(value, dict) or is_alphabet):
            return _blame(name)
    return None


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


def _ignores_a_parameter(function: Function) -> bool:
    if (node := definition(function)) is None:
        return False
    used = {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}
    return any(argument.arg not in used for argument in node.args.args)


def _written_names(nodes: list[ast.AST]) -> set[str]:
    written: set[str] = set()
    for node in nodes:
        match node:
            case ast.Global(names):
                written.update(names)
            case ast.Attribute(ast.Name(name), "append" | "extend" | "add" | "insert"):
                written.add(name)
            case ast.Subscript(ast.Name(name) | ast.Subscript(ast.Name(name)), ctx=ast.Store()):
                written.add(name)
    return written

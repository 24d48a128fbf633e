"""Telling an attempt that went wrong from a placeholder such as `return 0`."""

import ast

from wordgames.coach.declarations import Declaration
from wordgames.coach.running.functions import definition
from wordgames.coach.style.code import is_docstring

LEAST_SIZE = 3  # `return word` has a size of 2
LEAST_SHARE = 0.25  # of the size of our own answer


def is_real_attempt(exercise: Declaration, source: str) -> bool:
    """Return True if the code uses a parameter, and is not far too short to be an answer."""
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        return False
    theirs, ours = _pieces(tree), _pieces(definition(exercise.reference))
    parameters = {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
    used = {node.id for node in theirs if isinstance(node, ast.Name)}
    if exercise.parameters and parameters.isdisjoint(used):
        return False
    return len(theirs) >= max(LEAST_SIZE, LEAST_SHARE * len(ours))


def _pieces(tree: ast.AST | None) -> list[ast.AST]:
    """Return the statements and expressions inside the first function, without its docstring."""
    nodes = ast.walk(tree) if tree else ()
    match next((node for node in nodes if isinstance(node, ast.FunctionDef | ast.Lambda)), None):
        case ast.FunctionDef(body=statements):
            body: list[ast.AST] = [each for each in statements if not is_docstring(each)]
        case ast.Lambda(body=result):
            body = [ast.Return(result)]
        case _:
            body = []
    return [
        node for each in body for node in ast.walk(each) if isinstance(node, ast.stmt | ast.expr)
    ]

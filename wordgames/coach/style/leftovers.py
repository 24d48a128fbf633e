"""The rubric's rules against unused code and unclear code. pyflakes follows the names for us."""

import ast
import warnings
from collections.abc import Iterator

from pyflakes import messages
from pyflakes.checker import Checker

from wordgames.coach.style.code import Code, Note, parts_of

_UNUSED_VARIABLE = "`{0}` is given a value that is never used. Use it or remove it."
_UNUSED_IMPORT = "`{0}` is imported but never used. Remove the import."
_UNDEFINED = "`{0}` is not defined in this file. Define it or import it."
_BARE_EXCEPT = "A bare `except` hides every mistake. Name the error that you expect."
_OLD_CODE = "This comment looks like old code. If it is, delete it."


def unused_code_notes(code: Code) -> Iterator[Note]:
    """Point out unused variables and imports, and code that is switched off with a #."""
    for found in _findings(code):
        if isinstance(found, messages.UnusedVariable):
            yield Note(found.lineno, "unused code", _UNUSED_VARIABLE.format(*found.message_args))
        # A lone function cannot show who uses an import.
        elif isinstance(found, messages.UnusedImport) and code.is_program:
            yield Note(found.lineno, "unused code", _UNUSED_IMPORT.format(*found.message_args))
    for line, comment in code.comments.items():
        if code.lines[line - 1].lstrip().startswith("#") and _is_code(comment.strip("# ")):
            yield Note(line, "unused code", _OLD_CODE)


def clarity_notes(code: Code) -> Iterator[Note]:
    """Point out a bare `except`, and in a whole file a name that comes from nowhere."""
    for node in parts_of(code.tree):
        if isinstance(node, ast.ExceptHandler) and node.type is None:
            yield Note(node.lineno, "clarity", _BARE_EXCEPT)
    for found in _findings(code) if code.is_program else ():
        if isinstance(found, messages.UndefinedName):
            yield Note(found.lineno, "clarity", _UNDEFINED.format(*found.message_args))


def _findings(code: Code) -> list[messages.Message]:
    """Ask pyflakes, unless this is a lone function that reads every name that it sets."""
    names = [node for node in parts_of(code.tree) if isinstance(node, ast.Name)]
    read = {node.id for node in names if isinstance(node.ctx, ast.Load)}
    if not code.is_program and all(node.id in read for node in names):
        return []
    return list(Checker(code.tree, withDoctest=False).messages)


def _is_code(comment: str) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            statements = ast.parse(comment + " pass" if comment.endswith(":") else comment).body
    except (SyntaxError, ValueError):
        return False
    # Short phrases are often valid Python too: "Note: slow", "left - right", "strikes (at most)".
    match statements:
        case [] | [ast.AnnAssign(value=None)]:
            return False
        case [ast.Expr(value)]:
            return isinstance(value, ast.Call) and " (" not in comment
    return True

"""Reading a student's test, to count its checks as a teacher would."""

import ast
from collections.abc import Iterator

from wordgames.coach.running.functions import Function, definition


def _neighbours(test: Function) -> Iterator[tuple[ast.stmt, ast.stmt | None]]:
    """Yield each statement of the test with the one after it."""
    node = definition(test)
    for part in ast.walk(node) if node else ():
        if isinstance(part, ast.FunctionDef | ast.For | ast.If | ast.With):
            yield from zip(part.body, [*part.body[1:], None], strict=True)


def _names(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}


def _looks_at_variables(line: ast.stmt | None, name: str) -> bool:
    """Return True for an assert about what an earlier call left behind."""
    return isinstance(line, ast.Assert) and bool(_names(line)) and name not in _names(line)


def further_asserts(test: Function, name: str) -> set[str]:
    """Return the asserts that check one more thing about a call that is checked already."""
    return {
        ast.unparse(following)
        for line, following in _neighbours(test)
        if isinstance(line, ast.Assert) and following and _looks_at_variables(following, name)
    }

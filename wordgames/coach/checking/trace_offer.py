"""The line that a student can paste into a cell to step through a failing call."""

import ast
import builtins

from wordgames.coach.declarations import Case
from wordgames.coach.message import Row, notebook_shell


def trace_offer(name: str, case: Case) -> list[Row]:
    """Return the row with that line, or no row if an argument cannot be written as code.

    >>> print(trace_offer("play_round", Case(("at",), ("a", "t")))[0].text)
    from wordgames import trace
    trace(play_round, 'at', typing=['a', 't'])
    """
    variables = getattr(notebook_shell(), "user_ns", {})
    known = vars(builtins).keys() | variables.keys()
    parts = [name, *(_as_code(argument, known) for argument in case.arguments)]
    if case.typing:
        parts.append(f"typing={list(case.typing)}")
    if not all(parts):
        return []
    lines = [f"trace({', '.join(parts)})"]
    if getattr(variables.get("trace"), "__module__", "").partition(".")[0] != "wordgames":
        lines.insert(0, "from wordgames import trace")
    return [Row("Step through", "\n".join(lines), "paste")]


def _as_code(value: object, known: set[str]) -> str:
    """Return code that makes this value out of the names that are known, or ""."""
    if callable(value):
        name = getattr(value, "as_code", None) or getattr(value, "__name__", "")
        return name if name in known else ""
    try:
        code = repr(value)
        nodes = list(ast.walk(ast.parse(code, mode="eval")))
    except (SyntaxError, ValueError):
        return ""
    return code if {node.id for node in nodes if isinstance(node, ast.Name)} <= known else ""

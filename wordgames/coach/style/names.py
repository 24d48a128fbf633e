"""The rubric's rule that names have a meaning. Loop variables may be short."""

import ast
import re
from collections.abc import Iterator

from wordgames.coach.style.code import Code, Function, Note

_MEANINGLESS = re.compile(
    r"[a-z]\d*|([a-z])\1+"
    r"|(my_?)?(foo|bar|baz|asdf|abc|xyz|blah|te?mp|var|variable|thing|stuff|func)_?\d*"
    r"|do_?(it|stuff|thing)\d*|(list|str|string|num|data|function)_?\d+",
    re.IGNORECASE,
)
_COUNTERS = {"i", "j", "k", "n"}
# The Word Search prompts call a row x and a column y, so code about grids may too.
_COORDINATE = re.compile(r"[xy]\d?")
_ABOUT_GRIDS = re.compile(r"\b(grid|board|row|col|column|cell)s?\b|Enter [xy]")


def name_notes(code: Code) -> Iterator[Note]:
    """Point out each name that tells a reader nothing, once, where it first appears."""
    outside: list[ast.stmt] = [node for node in code.tree.body if not isinstance(node, Function)]
    functions: list[list[ast.stmt]] = [
        [node] for node in code.tree.body if isinstance(node, Function)
    ]
    for scope in [outside, *functions]:
        nodes = [node for statement in scope for node in ast.walk(statement)]
        seen = _may_be_short(nodes)
        for line, name, advice in sorted(_new_names(nodes)):
            if name in seen or not _MEANINGLESS.fullmatch(name):
                continue
            seen.add(name)
            if _COORDINATE.fullmatch(name) and _is_about_grids(scope):
                continue
            yield Note(line, "names", f"The name `{name}` tells a reader little. {advice}")


def _new_names(nodes: list[ast.AST]) -> Iterator[tuple[int, str, str]]:
    for node in nodes:
        if isinstance(node, Function):
            yield node.lineno, node.name, "Name it after what it does."
        elif isinstance(node, ast.arg):
            yield node.lineno, node.arg, "Name it after what it holds."
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.lineno, node.id, "Name it after what it holds."


def _may_be_short(nodes: list[ast.AST]) -> set[str]:
    """Return the counters, loop variables, `with ... as` names and lambda parameters."""
    names = set(_COUNTERS)
    for node in nodes:
        if isinstance(node, ast.For | ast.comprehension):
            names.update(re.findall(r"\w+", ast.unparse(node.target)))
        elif isinstance(node, ast.withitem) and node.optional_vars:
            names.add(ast.unparse(node.optional_vars))
        elif isinstance(node, ast.Lambda):
            names.update(parameter.arg for parameter in node.args.args)
    return names


def _is_about_grids(scope: list[ast.stmt]) -> bool:
    return any(_ABOUT_GRIDS.search(ast.unparse(statement)) for statement in scope)

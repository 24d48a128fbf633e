"""The rubric's rule that names have a meaning, and the form that is usual in Python."""

import ast
import builtins
import re
from collections.abc import Iterator

from wordgames.coach.style.code import Code, Function, Note, parts_of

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
# Jupyter and the site module add these to the built-in names, but only in some places.
_ADDED_BY_TOOLS = {"display", "get_ipython", "execfile", "runfile"}
_ADDED_BY_TOOLS |= {"copyright", "credits", "exit", "help", "license", "quit"}
_PYTHONS_OWN = {name for name in dir(builtins) if not name.startswith("_")} - _ADDED_BY_TOOLS
_SNAKE_CASE = "in small letters with underscores between the words, like `bad_guesses`."
_HIDES = "is one of Python's own names, and this hides it. Choose another name."


def name_notes(code: Code) -> Iterator[Note]:
    """Point out each name that says nothing, is in mixedCase, or hides one of Python's own."""
    # At the top of a file, a name such as Grid is the usual way to name a type.
    top = [each.targets[0] for each in code.tree.body if isinstance(each, ast.Assign)]
    types = [each for each in top if isinstance(each, ast.Name) and each.id[0].isupper()]
    for line, name, _ in _new_names([node for node in parts_of(code.tree) if node not in types]):
        if name in _PYTHONS_OWN:
            yield Note(line, "names", f"`{name}` {_HIDES}")
        elif name not in (name.lower(), name.upper()):  # A name in capitals is a constant.
            yield Note(line, "names", f"Write `{name}` {_SNAKE_CASE}")
    yield from _meaningless_name_notes(code)


def _meaningless_name_notes(code: Code) -> Iterator[Note]:
    outside: list[ast.stmt] = [node for node in code.tree.body if not isinstance(node, Function)]
    functions: list[list[ast.stmt]] = [
        [node] for node in code.tree.body if isinstance(node, Function)
    ]
    for scope in [outside, *functions]:
        nodes = [node for statement in scope for node in parts_of(statement)]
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

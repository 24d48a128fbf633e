"""Picking out the top-level statements that some names depend on."""

import ast
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from warnings import catch_warnings

from wordgames.coach.running.functions import first_line

_MAGIC = re.compile(r"^([ \t]*)[%!](?=[%A-Za-z]).*", re.M)


def parse(text: str) -> list[ast.stmt]:
    """Return the statements of a file, or of a cell that may have lines such as %time."""
    with catch_warnings(action="ignore"):
        try:
            return ast.parse(text).body
        except SyntaxError:
            return ast.parse(_MAGIC.sub(r"\1pass", text)).body


def text_of(statement: ast.stmt, source: str) -> str:
    """Return a statement as it is written, with its decorators."""
    decorators = source.split("\n")[first_line(statement) - 1 : statement.lineno - 1]
    return "\n".join([*decorators, ast.get_source_segment(source, statement) or ""])


def is_import(statement: ast.stmt) -> bool:
    """Return True for either kind of import."""
    return isinstance(statement, ast.Import | ast.ImportFrom)


def names_made(statement: ast.AST) -> set[str]:
    """Return the names that a statement sets or may change.

    >>> sorted(names_made(parse("for word in WORDS: CASES.append(word)")[0]))
    ['CASES', 'word']
    """
    match statement:
        case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
            return {name}
        case ast.alias(name, other_name):
            return {other_name or name.partition(".")[0]}
        case ast.Name(name, ast.Store()):
            return {name}
        case ast.Subscript(owner, ctx=ast.Store()) | ast.Attribute(owner, ctx=ast.Store()):
            return names_used(owner)
        case ast.Expr(ast.Call(ast.Attribute(owner))):
            return names_used(owner)
        case ast.comprehension() | ast.Lambda():
            return set()
    return set().union(*map(names_made, ast.iter_child_nodes(statement)))


def names_used(node: ast.AST) -> set[str]:
    """Return the names that a piece of code looks up outside itself.

    >>> sorted(names_used(parse("def f(a): return [a + b + c for b in d]")[0]))
    ['c', 'd']
    """
    if isinstance(node, ast.Name):
        return {node.id} if isinstance(node.ctx, ast.Load) else set()
    used = set().union(*map(names_used, ast.iter_child_nodes(node)))
    return used - set(_own_names(node))


def _own_names(node: ast.AST) -> Iterator[str]:
    """Yield the parameters and variables that belong to a function, a loop or a comprehension."""
    for loop in [node] if isinstance(node, ast.For) else getattr(node, "generators", []):
        yield from names_made(loop.target)
    if isinstance(node, ast.FunctionDef | ast.Lambda):
        inside = [each for each in ast.walk(node) if isinstance(each, ast.arg | ast.Name)]
        own = {each.arg for each in ast.walk(node.args) if isinstance(each, ast.arg)}
        own |= {n.id for n in inside if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
        shared = {n for each in ast.walk(node) if isinstance(each, ast.Global) for n in each.names}
        yield from own - shared - names_used(node.args)


def needed_for(
    names: Iterable[str], statements: Sequence[ast.stmt], given: Collection[str] = ()
) -> list[ast.stmt]:
    """Return, in order, the statements that make these names, and those that they need in turn.

    The names in given are taken as they are.
    """
    made = {statement: names_made(statement) for statement in statements}
    wanted = [*names, "*"]  # What `from x import *` makes cannot be told.
    chosen: set[ast.stmt] = set()
    for name in wanted:
        for statement in statements:
            if name in made[statement] and name not in given and statement not in chosen:
                chosen.add(statement)
                wanted.extend(names_used(statement))
    return [statement for statement in statements if statement in chosen]

"""What type of value a piece of code gives, judged by what its variables held in a real call.

This spares the search the many edits that could only crash, such as a slice of a number.
"""

import ast
from collections.abc import Mapping
from typing import Any, TypeGuard

UNKNOWN = object()
SEQUENCES = (str, list, tuple)


def example_of(node: ast.AST, variables: Mapping[str, object]) -> object:
    """Return a value of the type that node gives, or UNKNOWN. None of the code is run."""
    match node:
        case ast.Name(name):
            return variables.get(name, UNKNOWN)
        case ast.Constant(value):
            return value
        case ast.Subscript(items, ast.Slice()) | ast.BinOp(items) | ast.UnaryOp(ast.USub(), items):
            return example_of(items, variables)
        case ast.Subscript(items, ast.Constant(int() | str() as key)) if _has(
            whole := example_of(items, variables), key
        ):
            return whole[key]
        case ast.Subscript(items):
            return item_of(example_of(items, variables))
        case ast.Call(
            ast.Name("len" | "int" | "abs" | "sum" | "ord")
            | ast.Attribute(attr="count" | "index" | "find")
        ):
            return 0
        case ast.Call(ast.Name("str") | ast.Attribute(attr="lower" | "upper" | "strip" | "join")):
            return "text"
        case ast.Call(ast.Name("list" | "sorted") | ast.Attribute(attr="split")) | ast.ListComp():
            return []
    return {ast.List: [], ast.Tuple: (), ast.Compare: True}.get(type(node), UNKNOWN)


def item_of(items: object) -> object:
    """Return what looking into items with [ ] might give, or UNKNOWN."""
    if type(items) is dict:
        items = list(items.values())
    if isinstance(items, SEQUENCES) and len({type(item) for item in items}) == 1:
        return items[0]
    return UNKNOWN


def _has(items: object, key: int | str) -> TypeGuard[Any]:
    """Return True for a record that has this field: a tuple or a dictionary."""
    return key in (
        range(len(items)) if type(items) is tuple else items if type(items) is dict else ()
    )

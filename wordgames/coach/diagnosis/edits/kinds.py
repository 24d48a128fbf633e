"""What type of value a piece of code gives, judged by what its variables held in a real call.

This spares the search the many edits that could only crash, such as a slice of a number.
"""

import ast
from collections.abc import Mapping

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
        case ast.Subscript(items):
            return item_of(example_of(items, variables))
        case ast.Call(ast.Name("len" | "int" | "abs" | "sum")):
            return 0
        case ast.Call(ast.Name("str") | ast.Attribute(attr="lower" | "upper" | "strip" | "join")):
            return "text"
    return {ast.List: [], ast.Tuple: (), ast.Compare: True}.get(type(node), UNKNOWN)


def item_of(items: object) -> object:
    """Return what looking into items with [ ] might give, or UNKNOWN."""
    if type(items) is dict:
        items = list(items.values())
    if isinstance(items, SEQUENCES) and len({type(item) for item in items}) == 1:
        return items[0]
    return UNKNOWN

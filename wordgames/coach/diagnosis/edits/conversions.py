"""Edits that put in, or take out, a change from one kind of value to another."""

import ast

from wordgames.coach.diagnosis.edits.slips import NO_ARGUMENT_METHODS
from wordgames.coach.diagnosis.edits.spots import (
    Replacements,
    Spot,
    changed,
    code,
    is_call_to,
)

_CONVERTERS = ("abs", "len", "int", "str", "sorted", "reversed", "list", "set", "sum", "round")


def change_case(node: ast.AST, spot: Spot) -> Replacements:
    """Add `.lower()` or `.upper()` to a value that is typed, stored or compared."""
    if not {"lower", "upper"} & {getattr(each, "attr", "") for each in spot.scope.reference_nodes}:
        return
    is_used = spot.field in ("value", "left", "comparators", "iter", "args", "slice")
    if is_used and isinstance(node, ast.Name | ast.Call | ast.Subscript):
        for method in ("lower", "upper"):
            yield ast.Call(ast.Attribute(node, method, ast.Load()), [], [])


def to_number(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `input()` into `int(input())`."""
    if is_call_to(node, "input"):
        yield code("int(X)", X=node)


def to_text(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `"Strikes: " + count` into `"Strikes: " + str(count)`."""
    is_added = isinstance(spot.parent, ast.BinOp | ast.AugAssign) and spot.field != "target"
    if is_added and isinstance(spot.parent.op, ast.Add) and not isinstance(node, ast.Constant):
        yield code("str(X)", X=node)


def other_case(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `.lower()` into `.upper()`, or back, or take it away."""
    match node:
        case ast.Call(ast.Attribute(text, "lower" | "upper" as method), []):
            yield from (code("X.upper()" if method == "lower" else "X.lower()", X=text), text)


def convert_result(node: ast.AST, spot: Spot) -> Replacements:
    """Turn what is returned into the type that the right answers have."""
    wanted = type(spot.scope.answers[0])
    if isinstance(spot.parent, ast.Return) and wanted in (list, tuple, int, float, str):
        yield code('"".join(X)' if wanted is str else f"{wanted.__name__}(X)", X=node)


def other_container(node: ast.AST, spot: Spot) -> Replacements:
    """Turn a list into a tuple, or back, or an empty value into one of another type."""
    match None if isinstance(spot.parent, ast.Compare) else node:
        case ast.List(items, ast.Load()):
            yield ast.Tuple(items, ast.Load())
        case ast.Tuple(items, ast.Load()):
            yield ast.List(items, ast.Load())
    if spot.field == "value" and isinstance(node, ast.List | ast.Tuple | ast.Dict | ast.Constant):
        empties = ["[]", "''", "0", "{}"]
        yield from map(code, empties if ast.unparse(node) in [*empties, "()"] else [])


def add_step(node: ast.AST, spot: Spot) -> Replacements:
    """Pass a value through a function, a method or a slice that the reference has too."""
    if not isinstance(node, ast.Name | ast.Call | ast.Subscript | ast.BinOp | ast.ListComp):
        return
    if spot.field not in ("value", "iter", "left", "right", "comparators", "args"):
        return
    steps = []
    for each in spot.scope.reference_nodes:
        match each:
            case ast.Call(ast.Name(name), [_]) if name in _CONVERTERS:
                steps.append(f"{name}(X)")
            case ast.Call(ast.Attribute(attr=name), []) if name in NO_ARGUMENT_METHODS:
                steps.append(f"X.{name}()")
    if isinstance(spot.parent, ast.Return) and isinstance(spot.scope.answers[0], list | tuple):
        steps += [f"X[:{name}]" for name in spot.scope.parameters[1:]]
    yield from (code(step, X=node) for step in dict.fromkeys(steps))


def reverse_result(node: ast.AST, spot: Spot) -> Replacements:
    """Turn what is returned back to front."""
    if isinstance(spot.parent, ast.Return):
        yield code("X[::-1]", X=node)


def copy_list(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `other = items` into `other = items.copy()`."""
    if isinstance(spot.parent, ast.Assign) and spot.field == "value" and isinstance(node, ast.Name):
        yield code("X.copy()", X=node)


def join_items(node: ast.AST, spot: Spot) -> Replacements:
    """Join a list that is compared, or that is given to str(), into one string."""
    join = ast.Attribute(ast.Constant(""), "join", ast.Load())
    if is_call_to(node, "str"):
        yield changed(node, func=join)
    elif isinstance(spot.parent, ast.Compare) and isinstance(node, ast.Name | ast.ListComp):
        yield ast.Call(join, [node], [])


def list_for_set(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `set(items)` into `items`."""
    if is_call_to(node, "set") and node.args:
        yield node.args[0]


def other_way_to_add(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `append` into `extend`, or `extend` or `+=` into `append`."""
    match node:
        case ast.Attribute(attr="append" | "extend" as name):
            yield changed(node, attr="extend" if name == "append" else "append")
        case ast.AugAssign(op=ast.Add(), value=value):
            yield changed(node, value=ast.List([value], ast.Load()))

"""Edits that put in, or take out, a change from one kind of value to another."""

import ast

from wordgames.coach.diagnosis.edits.nodes import Replacements, call, changed, is_call_to


def change_case(node: ast.AST, parent: ast.AST) -> Replacements:
    """Add `.lower()` or `.upper()` to a value that is typed, stored or compared, or drop one."""
    match node:
        case ast.Call(ast.Attribute(text, "lower" | "upper"), []):
            yield text
    is_used = isinstance(parent, ast.Assign | ast.Compare) or is_call_to(node, "input")
    if is_used and isinstance(node, ast.Name | ast.Call | ast.Constant):
        for method in ("lower", "upper"):
            yield ast.Call(ast.Attribute(node, method, ast.Load()), [], [])


def to_number(node: ast.AST, parent: ast.AST) -> Replacements:
    """Turn `input()` into `int(input())`."""
    if is_call_to(node, "input"):
        yield call("int", node)


def join_items(node: ast.AST, parent: ast.AST) -> Replacements:
    """Join a list that is compared, or that is given to str(), into one string."""
    join = ast.Attribute(ast.Constant(""), "join", ast.Load())
    if is_call_to(node, "str"):
        yield changed(node, func=join)
    elif isinstance(parent, ast.Compare) and isinstance(node, ast.Name | ast.ListComp):
        yield ast.Call(join, [node], [])


def list_for_set(node: ast.AST, parent: ast.AST) -> Replacements:
    """Turn `set(items)` into `items`."""
    if is_call_to(node, "set") and node.args:
        yield node.args[0]


def other_way_to_add(node: ast.AST, parent: ast.AST) -> Replacements:
    """Turn `append` into `extend`, or `extend` or `+=` into `append`."""
    match node:
        case ast.Attribute(attr="append" | "extend" as name):
            yield changed(node, attr="extend" if name == "append" else "append")
        case ast.AugAssign(op=ast.Add(), value=value):
            yield changed(node, value=ast.List([value], ast.Load()))

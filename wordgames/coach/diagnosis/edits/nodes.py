"""What all the edits use to look at a piece of code and to make a new one."""

import ast
from collections.abc import Iterator
from copy import copy
from typing import TypeGuard, TypeVar

Replacements = Iterator[ast.AST | list[ast.stmt]]
Node = TypeVar("Node", bound=ast.AST)


def changed(node: Node, **fields: object) -> Node:
    """Return a copy of node with other values in these fields."""
    new = copy(node)
    vars(new).update(fields)
    return new


def store(target: ast.Name | ast.Subscript, value: ast.expr) -> ast.Assign:
    """Return the line `target = value`."""
    return ast.Assign([changed(target, ctx=ast.Store())], value)


def call(name: str, *arguments: ast.expr) -> ast.Call:
    """Return a call of the function with this name."""
    return ast.Call(ast.Name(name, ast.Load()), list(arguments), [])


def is_call_to(node: ast.AST, name: str) -> TypeGuard[ast.Call]:
    """Return True for a call of the function with this name."""
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == name

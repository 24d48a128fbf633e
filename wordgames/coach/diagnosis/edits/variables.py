"""Edits that use another of the function's own variables. Each is first given their names."""

import ast

from wordgames.coach.diagnosis.edits.nodes import Replacements, changed


def other_name(names: list[str], node: ast.AST, parent: ast.AST) -> Replacements:
    """Turn one variable into another."""
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id in names:
        yield from (ast.Name(name, ast.Load()) for name in names if name != node.id)


def item_at(names: list[str], node: ast.AST, parent: ast.AST) -> Replacements:
    """Turn `position` into `word[position]`."""
    if isinstance(node, ast.Name) and not isinstance(parent, ast.Subscript | ast.For):
        yield from (ast.Subscript(ast.Name(name, ast.Load()), node, node.ctx) for name in names)


def current_item(names: list[str], node: ast.AST, parent: ast.AST) -> Replacements:
    """Turn `words[0]` into `words[position]`, or into `word`."""
    match node:
        case ast.Subscript(slice=ast.Constant(0), ctx=context):
            for name in names:
                yield changed(node, slice=ast.Name(name, ast.Load()))
                yield ast.Name(name, context)

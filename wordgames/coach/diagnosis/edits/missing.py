"""Edits that put in a line that the student has left out."""

import ast
from collections.abc import Iterator

from wordgames.coach.diagnosis.edits.spots import (
    LOOPS,
    Replacements,
    Spot,
    changed,
    code,
    filled_in,
    read,
    variables_of,
)

_LEAVING = (ast.Return, ast.Break, ast.Continue)


def _ends_a_block(spot: Spot) -> bool:
    return spot.block[-1:] == [spot.node] and not isinstance(spot.node, _LEAVING)


def first_value(node: ast.AST, spot: Spot) -> Replacements:
    """Begin the function by setting a variable that is first set within a loop or an if."""
    if spot.is_first_line:
        outermost = [line for line in spot.block if isinstance(line, ast.Assign)]
        has_one = {*spot.scope.parameters, *variables_of(ast.Module([*outermost], []))}
        for name in (name for name in spot.scope.variables if name not in has_one):
            for value in ("0", "False", "True", "''", "[]"):
                yield [code(f"{name} = {value}"), spot.node]


def handle_empty(node: ast.AST, spot: Spot) -> Replacements:
    """Begin the function by answering for an argument that is empty or 0."""
    for position, answer in spot.scope.empty_answers if spot.is_first_line else ():
        for name in spot.scope.parameters[position : position + 1]:
            yield [code(f"if not {name}: return {answer}"), spot.node]


def set_flag(node: ast.AST, spot: Spot) -> Replacements:
    """End one branch of an if by setting a flag."""
    if isinstance(spot.parent, ast.If) and _ends_a_block(spot):
        for name in spot.scope.own_variables(bool):
            yield from ([spot.node, code(f"{name} = {value}")] for value in (True, False))


def remember_best(node: ast.AST, spot: Spot) -> Replacements:
    """Under `if size > best`, or after it, add `best = size`."""
    is_under = isinstance(spot.parent, ast.If) and spot.field == "body" and _ends_a_block(spot)
    branch = node if isinstance(node, ast.If) else spot.parent if is_under else None
    for test in ast.walk(branch.test) if branch and spot.loops() else ():
        if isinstance(test, ast.Compare):
            sides = [test.left, test.comparators[0]]
            for best, value in (sides, sides[::-1]):
                if isinstance(best, ast.Name):
                    yield [spot.node, code("X = Y", X=best, Y=value)]


def count_on(node: ast.AST, spot: Spot) -> Replacements:
    """End a block within a loop by adding 1 to a counter."""
    if _ends_a_block(spot) and spot.loops():
        yield from ([spot.node, code(f"{name} += 1")] for name in spot.scope.own_variables(int))


def repeat_line(node: ast.AST, spot: Spot) -> Replacements:
    """End a block, or follow a loop, with a copy of a line from elsewhere in the function."""
    if _ends_a_block(spot) or isinstance(node, LOOPS):
        simple = (ast.Assign, ast.AugAssign, ast.Expr)
        lines = [line for line in ast.walk(spot.scope.tree) if isinstance(line, simple)]
        for text in dict.fromkeys(ast.unparse(line) for line in lines if line not in spot.block):
            yield [spot.node, filled_in(ast.parse(text).body[0], {})]


def reset_otherwise(node: ast.AST, spot: Spot) -> Replacements:
    """Give an if in a loop an else that sets a variable back to its first value."""
    if isinstance(node, ast.If) and not node.orelse and spot.loops():
        starts = [line for line in spot.scope.tree.body if isinstance(line, ast.Assign)]
        yield from (changed(node, orelse=[line]) for line in starts)


def remove_used(node: ast.AST, spot: Spot) -> Replacements:
    """After `new.append(item)`, take the item out of the list that it came from."""
    match node:
        case ast.Expr(ast.Call(ast.Attribute(_, "append"), [item])):
            for name in spot.scope.variables:
                yield [spot.node, ast.Expr(code(f"{name}.remove(X)", X=item))]


def add_else(node: ast.AST, spot: Spot) -> Replacements:
    """Give an if an else that does what its last line does, with another value."""
    if isinstance(node, ast.If) and not node.orelse:
        for line in _with_other_values(filled_in(node.body[-1], {}), spot):
            yield changed(node, orelse=[line])


def _with_other_values(line: ast.stmt, spot: Spot) -> Iterator[ast.stmt]:
    match line:
        case ast.Expr(ast.Call(args=[old]) as call):
            for value in spot.scope.values_like(old):
                yield ast.Expr(changed(call, args=[value]))
        case ast.Assign(value=ast.BinOp(right=old) as total):
            yield changed(line, value=old)
            for value in spot.scope.values_like(old):
                yield changed(line, value=changed(total, right=value))
        case ast.Assign(value=old) | ast.AugAssign(value=old):
            yield from (changed(line, value=value) for value in spot.scope.values_like(old))


def pass_value_on(node: ast.AST, spot: Spot) -> Replacements:
    """After an assignment in a loop, give another variable the value of one that it names."""
    if isinstance(node, ast.Assign) and spot.loops():
        names = dict.fromkeys(each.id for each in ast.walk(node) if isinstance(each, ast.Name))
        for source in filter(spot.scope.variables.__contains__, names):
            for name in spot.scope.own_variables(spot.scope.type_of(read(source))):
                if name != source:
                    yield [spot.node, code(f"{name} = {source}")]

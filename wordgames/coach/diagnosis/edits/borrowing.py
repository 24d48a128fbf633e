"""Edits that bring in a piece of the reference, with the student's variables for its own."""

import ast
from collections.abc import Iterator
from itertools import permutations
from typing import Any

from wordgames.coach.diagnosis.edits.spots import (
    LEAVING,
    Replacements,
    Scope,
    Spot,
    changed,
    code,
    filled_in,
    names_in,
    read,
    variables_of,
)

MAX_UNMATCHED = 2  # variables in one piece; each is tried as every one of the student's


def _in_students_words(piece: ast.AST, scope: Scope) -> Iterator[Any]:
    """Yield a piece of the reference with each choice of variables for those that it makes."""
    own = set(variables_of(scope.reference or piece)) - set(scope.parameters)
    unmatched = [name for name in names_in(piece) if name in own]
    choices = [name for name in scope.variables if name not in scope.parameters]
    if len(unmatched) <= MAX_UNMATCHED:
        for names in permutations(choices, len(unmatched)):
            yield filled_in(piece, dict(zip(unmatched, map(read, names), strict=True)))


def conditions_of_reference(scope: Scope) -> Iterator[ast.expr]:
    """Yield each test that the reference makes, in the student's words."""
    for each in scope.reference_nodes:
        match each:
            case ast.BoolOp(_, tests) | ast.comprehension(ifs=tests):
                pass
            case ast.If(test) | ast.While(test) | ast.IfExp(test):
                tests = [test]
            case _:
                tests = []
        for test in tests:
            yield from _in_students_words(test, scope)


def other_condition(node: ast.AST, spot: Spot) -> Replacements:
    """Put one of the reference's conditions in the place of one of the student's."""
    if spot.field in ("test", "ifs"):
        for condition in conditions_of_reference(spot.scope):
            yield from (condition, code("not X", X=condition))


def further_condition(node: ast.AST, spot: Spot) -> Replacements:
    """Join one of the reference's conditions to one of the student's."""
    is_answer = isinstance(spot.parent, ast.Return) and isinstance(node, ast.Compare | ast.BoolOp)
    if is_answer or spot.field in ("test", "ifs"):
        for condition in conditions_of_reference(spot.scope):
            for text in ("X and Y", "X or Y", "not X and Y", "not X or Y"):
                yield code(text, X=condition, Y=node)


def guard_line(node: ast.AST, spot: Spot) -> Replacements:
    """Let a line of a loop run only under one of the reference's conditions."""
    if isinstance(node, ast.Expr | ast.Assign | ast.AugAssign) and spot.loops():
        for condition in conditions_of_reference(spot.scope):
            yield ast.If(condition, [node], [])
            yield ast.If(code("not X", X=condition), [node], [])


def add_special_case(node: ast.AST, spot: Spot) -> Replacements:
    """Begin the function with one of the reference's own early answers."""
    if spot.is_first_line and spot.scope.reference:
        for line in spot.scope.reference.body[:-1]:
            if isinstance(line, ast.If) and isinstance(line.body[0], ast.Return | ast.Raise):
                yield [filled_in(changed(line, orelse=[]), {}), spot.node]


def add_line(node: ast.AST, spot: Spot) -> Replacements:
    """Put one of the reference's simple statements after one of the student's."""
    if spot.block and not isinstance(node, LEAVING):
        for line in spot.scope.reference_nodes:
            if isinstance(line, ast.Assign | ast.AugAssign | ast.Expr):
                yield from ([spot.node, new] for new in _in_students_words(line, spot.scope))


def add_keyword(node: ast.AST, spot: Spot) -> Replacements:
    """Give sort, sorted, max or min another key, such as the reference's, or none."""
    match node:
        case ast.Call(ast.Name("sorted" | "max" | "min") | ast.Attribute(attr="sort"), _, keywords):
            others = [keyword for keyword in keywords if keyword.arg != "key"]
            keys = [
                n.value
                for n in spot.scope.reference_nodes
                if getattr(n, "arg", "") == "key" and isinstance(n, ast.keyword)
            ]
            if others != keywords:
                yield changed(node, keywords=others)
            else:
                # A key that uses the arguments does the whole exercise, and would hide any mistake.
                keys = [key for key in keys if set(spot.scope.parameters).isdisjoint(names_in(key))]
            for key in [*filled_in(keys, {}), *map(code, ("lambda item: item[1]", "len"))]:
                yield changed(node, keywords=[*others, ast.keyword("key", key)])


def other_value(node: ast.AST, spot: Spot) -> Replacements:
    """Work a value out as the reference does in one of its assignments."""
    if isinstance(spot.parent, ast.Assign | ast.AugAssign) and spot.field == "value":
        for line in spot.scope.reference_nodes:
            if isinstance(line, ast.Assign | ast.AugAssign):
                yield from _in_students_words(line.value, spot.scope)

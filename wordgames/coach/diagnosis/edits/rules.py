"""Edits that are written as rules, such as "X.remove(X[N]) -> X.pop(N)".

A capital letter stands for any piece of code. Some letters also stand for a type of value.
"""

import ast
from collections.abc import Iterator
from functools import cache
from typing import Any

from wordgames.coach.diagnosis.edits.spots import Scope, Spot, changed, filled_in

_TYPES = {
    **dict.fromkeys("NM", (int, float)),
    **dict.fromkeys("S", (str, list, tuple)),
    **dict.fromkeys("L", (list,)),
    **dict.fromkeys("T", (str,)),
    **dict.fromkeys("D", (dict,)),
}


def rewritten(spot: Spot, *rules: str) -> Iterator[Any]:
    """Yield what each rule that fits would make of a spot."""
    node = spot.node
    if isinstance(getattr(node, "ctx", None), ast.Store | ast.Del):
        return
    for old, new in _by_kind(rules).get(type(node), ()):
        parts: dict[str, ast.AST] = {}
        if _matches(old, node, parts, spot.scope):
            yield filled_in(new, parts)


@cache
def _by_kind(rules: tuple[str, ...]) -> dict[type, list[list[ast.AST]]]:
    """Return the two sides of each rule, under the kind of code that it could fit."""
    by_kind: dict[type, list[list[ast.AST]]] = {}
    for rule in rules:
        sides: list[Any] = [ast.parse(side).body[0] for side in rule.split(" -> ")]
        if all(isinstance(side, ast.Expr) for side in sides):
            sides = [side.value for side in sides]
        by_kind.setdefault(type(sides[0]), []).append(sides)
    return by_kind


def _is_a_letter(pattern: object) -> bool:
    return isinstance(pattern, ast.Name) and pattern.id.isupper()


def _matches(pattern: Any, node: Any, parts: dict[str, ast.AST], scope: Scope) -> bool:
    if _is_a_letter(pattern) and isinstance(node, ast.expr):
        if isinstance(getattr(node, "ctx", None), ast.Store):
            node = changed(node, ctx=ast.Load())
        if pattern.id in parts:
            return ast.dump(parts[pattern.id]) == ast.dump(node)
        parts[pattern.id] = node
        may_fit = pattern.id not in _TYPES or scope.type_of(node) in (None, *_TYPES[pattern.id])
        return may_fit and not isinstance(node, ast.Slice | ast.Starred)
    if type(pattern) is not type(node):
        return False
    if isinstance(pattern, list):
        pairs = zip(pattern, node, strict=False)
        return len(pattern) == len(node) and all(_matches(*pair, parts, scope) for pair in pairs)
    if not isinstance(pattern, ast.AST):
        return bool(pattern == node)
    return all(
        _matches(value, getattr(node, name, None), parts, scope)
        for name, value in ast.iter_fields(pattern)
    )

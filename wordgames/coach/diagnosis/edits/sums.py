"""Edits that work a value out from more, or other, parts."""

import ast

from wordgames.coach.diagnosis.edits.kinds import SEQUENCES
from wordgames.coach.diagnosis.edits.rules import rewritten
from wordgames.coach.diagnosis.edits.spots import (
    Replacements,
    Spot,
    changed,
    code,
    filled_in,
    is_call_to,
    names_in,
    read,
)

_SIGNS = ["+", "-", "*", "//", "/", "%", "**"]
_REGROUPINGS = [
    rule
    for loose in _SIGNS[:2]
    for tight in _SIGNS[2:]
    for rule in (
        f"A {loose} B {tight} C -> (A {loose} B) {tight} C",
        f"(A {loose} B) {tight} C -> A {loose} B {tight} C",
        f"A {tight} B {loose} C -> A {tight} (B {loose} C)",
        f"A {tight} (B {loose} C) -> A {tight} B {loose} C",
    )
] + [
    "A - B + C -> A - (B + C)",
    "A - B - C -> A - (B - C)",
    "A + B + C -> A + B * C",
    "(A + B) % C -> A % C + B",
    "A * B + C // E -> A * (B + C) // E",
    "A * B % C -> A * (B % C)",
    "A / B * C -> A / (B * C)",
]
# What may be done to a value of each type, though the reference does not do it.
_STEPS: dict[type | None, tuple[str, ...]] = {
    int: ("abs(X)", "-X", "str(X)", "[X]", "(X,)", "chr(X)"),
    float: ("abs(X)", "int(X)"),
    str: ("len(X)", "int(X)", "X.strip()", "X[::-1]", "[X]", "(X,)", "ord(X)", "list(X)"),
    list: ("len(X)", "sorted(X)", "set(X)", "tuple(X)", "X[::-1]", "sum(X)", "X[-1]"),
    tuple: ("len(X)", "list(X)", "[X]", "(X,)"),
    dict: ("len(X)", "sorted(X)"),
    None: ("len(X)", "abs(X)", "sorted(X)", "tuple(X)", "list(X)", "[X]"),
}
_STEPS[set] = _STEPS[dict]


def _is_a_whole_value(spot: Spot) -> bool:
    """Return True for all that is stored, returned, appended or looped over."""
    match spot.parent:
        case ast.Assign() | ast.AugAssign() | ast.Return() | ast.For():
            return spot.field in ("value", "iter")
        case ast.Call(ast.Attribute(attr="append")):
            return spot.field == "args"
    return spot.field == "elt"


def regroup(node: ast.AST, spot: Spot) -> Replacements:
    """Put brackets into a sum, or take them out."""
    if isinstance(node, ast.BinOp) and ast.BinOp in (type(node.left), type(node.right)):
        yield from rewritten(spot, *_REGROUPINGS)


def further_part(node: ast.AST, spot: Spot) -> Replacements:
    """Join another variable or number to a value."""
    is_term = isinstance(spot.parent, ast.BinOp) and not isinstance(node, ast.Constant | ast.BinOp)
    is_an_index = spot.field == "slice" and isinstance(node, ast.Name) and spot.may_be(int)
    if not (is_term or is_an_index or _is_a_whole_value(spot)):
        return
    scope, kind = spot.scope, spot.scope.type_of(node)
    names = [read(name) for name in scope.variables if scope.type_of(read(name)) is (kind or int)]
    if isinstance(spot.parent, ast.Return):  # Another branch may show how the rest is dealt with.
        names += [filled_in(n, {}) for n in ast.walk(scope.tree) if is_call_to(n, scope.tree.name)]
        lone = (name for name in scope.parameters if kind in (list, tuple) and not is_term)
        names += [code(f"[{name}]" if kind is list else f"({name},)") for name in lone]
    if kind in (int, float, None):
        numbers = [ast.Constant(n) for n in dict.fromkeys(scope.constants) if n not in (0, 1)]
        for part in [*names, *(each for each in numbers if type(each.value) is int)]:
            for text in ("X * Y", "X % Y", *(() if is_term else ("X + Y", "X - Y", "Y - X"))):
                yield code(text, X=node, Y=part)
    elif kind in SEQUENCES and not is_term:
        yield from (code(text, X=node, Y=part) for part in names for text in ("X + Y", "Y + X"))


def count_this_call(node: ast.AST, spot: Spot) -> Replacements:
    """Add 1 to what the function gets from calling itself."""
    if is_call_to(node, spot.scope.tree.name) and type(spot.scope.answers[0]) is int:
        yield code("1 + X", X=node)


def further_step(node: ast.AST, spot: Spot) -> Replacements:
    """Pass a value through one of Python's own functions."""
    is_part = isinstance(spot.parent, ast.BinOp | ast.Compare)
    if (is_part or _is_a_whole_value(spot)) and not isinstance(node, ast.Constant | ast.Compare):
        steps = _STEPS.get(spot.scope.type_of(node), ())
        yield from (code(step, X=node) for step in spot.scope.fair(steps))


def same_on_both_sides(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `a < b` into `len(a) < len(b)` or `a[1] < b[1]`."""
    match node:
        case ast.Compare(left, [_], [right]) if not isinstance(right, ast.Constant):
            kind = spot.scope.type_of(left)
            steps = ["len(X)", "X[0]", "X[1]"] if kind in (*SEQUENCES, None) else []
            is_a_length = is_call_to(left, "len") or is_call_to(right, "len")
            steps += ["abs(X)"] if kind in (int, float, None) and not is_a_length else []
            for step in [*steps, *(f"{name}(X)" for name in spot.scope.helpers)]:
                yield changed(node, left=code(step, X=left), comparators=[code(step, X=right)])


def compare_like_with_like(node: ast.AST, spot: Spot) -> Replacements:
    """Work out one side of a comparison as the other was: `gap < best` to `gap < abs(best)`."""
    match spot.parent:
        case ast.Compare(left, [_], [right]) if isinstance(node, ast.Name | ast.Subscript):
            other = spot.worked_out(right if node is left else left)
            for name in names_in(other) if isinstance(other, ast.Call | ast.Subscript) else ():
                is_alike = spot.scope.may_be_equal(read(name), node)
                if is_alike and name in spot.scope.variables:
                    yield filled_in(other, {name: node})


def compare_result(node: ast.AST, spot: Spot) -> Replacements:
    """Turn a number that is returned, or that stands as a condition, into a comparison."""
    is_answer = isinstance(spot.parent, ast.Return) and isinstance(spot.scope.answers[0], bool)
    tested = node.operand if isinstance(node, ast.UnaryOp) else node
    if (is_answer or spot.field == "test") and spot.scope.type_of(tested) is int:
        for value in [*map(ast.Constant, (0, 1, -1)), *spot.scope.values_like(tested)]:
            yield from (code(text, X=tested, Y=value) for text in ("X == Y", "X != Y"))


def call_function(node: ast.AST, spot: Spot) -> Replacements:
    """Turn a function's bare name into a call of it, with the function's own variables."""
    is_value = spot.field not in ("func", "targets", "target") and not isinstance(
        spot.parent, ast.keyword
    )
    if is_value and isinstance(node, ast.Name) and node.id in spot.scope.helpers:
        yield from (code(f"{node.id}({name})") for name in spot.scope.variables)
    match spot.parent:
        case ast.Assign(value=ast.Name("list" | "dict" | "set" | "tuple" as name)):
            if is_value and name not in spot.scope.variables:
                yield code(f"{name}()")

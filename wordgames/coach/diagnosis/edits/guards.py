"""Edits that put in a test which the function's own code suggests, such as `i < len(items)`."""

import ast
from collections.abc import Iterator
from itertools import combinations, product

from wordgames.coach.diagnosis.edits.borrowing import conditions_of_reference
from wordgames.coach.diagnosis.edits.kinds import SEQUENCES
from wordgames.coach.diagnosis.edits.spots import (
    Replacements,
    Spot,
    changed,
    code,
    filled_in,
    header_of,
    names_in,
    read,
)


def _safety_tests(piece: ast.AST, spot: Spot) -> list[str]:
    """Return the tests without which this piece of code could go wrong."""
    tests = []
    for part in ast.walk(piece):
        match part:
            case ast.Subscript(items, key) if spot.scope.type_of(items) is dict:
                tests.append(code("A in B", A=key, B=items))
            case ast.Subscript(items, ast.Constant() | ast.UnaryOp()):
                tests.append(code("len(A) > 0", A=items))
            case ast.Subscript(items, position) if not isinstance(position, ast.Slice):
                tests += [code(t, A=position, B=items) for t in ("A < len(B)", "A >= 0")]
            case ast.Call(ast.Name("max" | "min"), [items]) | ast.Call(ast.Attribute(items, "pop")):
                tests.append(code("len(A) > 0", A=items))
            case ast.Call(ast.Attribute(items, "index" | "remove"), [item]):
                tests.append(code("A in B", A=item, B=items))
            case ast.Call(ast.Attribute(items, "append"), [item]):
                tests.append(code("A not in B", A=item, B=items))
            case ast.BinOp(_, ast.Div() | ast.FloorDiv() | ast.Mod(), divisor):
                tests += [] if isinstance(divisor, ast.Constant) else [code("A != 0", A=divisor)]
    return list(dict.fromkeys(map(ast.unparse, tests)))


def _state_tests(spot: Spot) -> list[str]:
    """Return tests of the function's flags, and of how far its loops have got."""
    scope = spot.scope
    tests = [text for name in scope.own_variables(bool) for text in (name, f"not {name}")]
    loops = [loop.node for loop in spot.loops()]
    headers = [loop.target if isinstance(loop, ast.For) else loop.test for loop in loops]
    counters = [name for name in names_in(*headers) if scope.type_of(read(name)) is int]
    tests += [f"{one} != {other}" for one, other in combinations(counters, 2)]
    return tests + [f"{name} > 0" for name in counters]


def _argument_tests(spot: Spot) -> Iterator[str]:
    """Yield tests that an ordinary call passes."""
    types = {name: spot.scope.type_of(read(name)) for name in spot.scope.parameters}
    sequences = [name for name, kind in types.items() if kind in SEQUENCES]
    for name in (name for name, kind in types.items() if kind is int):
        yield from (f"{name} >= 0", f"{name} != 0", f"{name} > 1")
    yield from (f"len({name}) > 0" for name in sequences)
    yield from (f"len({one}) == len({other})" for one, other in combinations(sequences, 2))


def test_further(node: ast.AST, spot: Spot) -> Replacements:
    """Join another test to a condition."""
    if spot.field == "test":
        tests = _safety_tests(spot.parent, spot) + _state_tests(spot)
        for test in map(code, tests):
            yield from (code(text, A=test, X=node) for text in ("A and X", "not A or X"))


def only_for_a_tie(node: ast.AST, spot: Spot) -> Replacements:
    """After `if a < b`, let an elif, or the other side of an `or`, count only when `a == b`."""
    if spot.field == "test" and spot.above and spot.above.is_an_elif:
        first = spot.above.parent.test
    elif spot.field == "values" and spot.position == 1 and isinstance(spot.parent, ast.BoolOp):
        first = spot.parent.values[0]
    else:
        return
    match first:
        case ast.Compare(left, [ast.Lt() | ast.Gt()], [right]):
            tie = filled_in(code("A == B", A=left, B=right), {})
            yield code("T and X", T=tie, X=node)


def break_a_tie(node: ast.AST, spot: Spot) -> Replacements:
    """Let another part of two records decide, when the parts that are compared are equal."""
    match node:
        case ast.Compare(
            ast.Subscript(one, ast.Constant(0 | 1 | 2 as part)),
            [ast.Lt() | ast.Gt()],
            [ast.Subscript(other, ast.Constant(same))],
        ) if part == same:
            for second, sign in product({0, 1} - {part}, "<>"):
                tie = f"A[{part}] == B[{part}] and A[{second}] {sign} B[{second}]"
                yield filled_in(code(f"X or {tie}", X=node, A=one, B=other), {})


def test_first(node: ast.AST, spot: Spot) -> Replacements:
    """Put a simple line under an if."""
    has_an_if = isinstance(spot.parent, ast.If) and spot.parent.body == [node]
    if isinstance(node, ast.Expr | ast.Assign | ast.AugAssign) and not has_an_if:
        for test in _safety_tests(node, spot) + (_state_tests(spot) if spot.loops() else []):
            yield ast.If(code(test), [node], [])


def leave_before(node: ast.AST, spot: Spot) -> Replacements:
    """Answer, or leave the loop, in front of a line that would go wrong."""
    if not spot.block or spot.is_an_elif:
        return
    scope = spot.scope
    tests, ways_out = _safety_tests(header_of(node), spot), [f"return {a!r}" for a in scope.answers]
    if spot.is_first_line:
        tests += _argument_tests(spot)
        ways_out += [f"return {name}" for name in scope.parameters]
    for test in dict.fromkeys(tests):
        for way_out in ways_out + (["continue", "break"] if spot.loops() else []):
            yield [ast.If(code("not X", X=code(test)), [code(way_out)], []), spot.node]


def test_for_else(node: ast.AST, spot: Spot) -> Replacements:
    """Turn an else into an elif."""
    if not spot.begins_an_else or not isinstance(spot.parent, ast.If):
        return
    tests = [*_variants(spot.parent.test, spot), *conditions_of_reference(spot.scope)]
    for test in [*tests, *map(code, _safety_tests(node, spot) + _state_tests(spot))]:
        yield {spot.parent: changed(spot.parent, orelse=[ast.If(test, spot.block, [])])}


def _variants(test: ast.expr, spot: Spot) -> Iterator[ast.expr]:
    """Yield tests like one that has just been made: with another sign, or another value."""
    for part in ast.walk(test):
        if isinstance(part, ast.Compare) and len(part.ops) == 1:
            for sign in (ast.Eq(), ast.Lt(), ast.Gt()):
                yield filled_in(changed(part, ops=[sign]), {})
            for other in spot.scope.values_like(part.left) if spot.scope.type_of(part.left) else ():
                yield changed(part, left=other)
            for value in spot.scope.constants:
                if type(value) is spot.scope.type_of(part.left):
                    yield code("X == Y", X=part.left, Y=ast.Constant(value))


def another_alternative(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `x == "a" or x == "e"` into one with a further value that the reference has."""
    match node:
        case ast.BoolOp(_, [*_, ast.Compare(comparators=[ast.Constant(last)]) as test] as tests):
            known = {getattr(n, "value", None) for n in ast.walk(node) if type(n) is ast.Constant}
            for value in _values_like(last, spot):
                if value not in known:
                    further = changed(test, comparators=[ast.Constant(value)])
                    yield changed(node, values=[*tests, further])
        case ast.List([*_, ast.Constant(last)] as items) | ast.Tuple(
            [*_, ast.Constant(last)] as items
        ):
            for value in _values_like(last, spot):
                yield changed(node, elts=[*items, ast.Constant(value)])


def _values_like(value: object, spot: Spot) -> list[int | str]:
    values = [each for each in spot.scope.constants if type(each) is type(value)]
    if isinstance(value, str) and len(value) == 1:
        values = [
            letter for text in map(str, values) if len(text) < len("aeiou") * 2 for letter in text
        ]
    return list(dict.fromkeys(values))


def swap_tests(node: ast.AST, spot: Spot) -> Replacements:
    """Make the last test of an `and` or an `or` first, so that it protects the others."""
    if isinstance(node, ast.BoolOp):
        yield changed(node, values=[node.values[-1], *node.values[:-1]])

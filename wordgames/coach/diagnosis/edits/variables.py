"""Edits that use another of the function's own variables."""

import ast
from itertools import combinations, permutations, product
from math import inf

from wordgames.coach.diagnosis.edits.kinds import SEQUENCES, example_of
from wordgames.coach.diagnosis.edits.spots import (
    PLACE,
    Replacements,
    Spot,
    changed,
    code,
    filled_in,
    is_call_to,
    names_in,
    numbered,
    read,
    store,
    variables_of,
)


def _variable_read(spot: Spot) -> bool:
    is_read = isinstance(spot.node, ast.Name) and isinstance(spot.node.ctx, ast.Load)
    return is_read and spot.node.id in spot.scope.variables


def other_name(node: ast.AST, spot: Spot) -> Replacements:
    """Turn one variable into another."""
    is_assigned = spot.field in ("target", "targets")
    if isinstance(node, ast.Name) and (_variable_read(spot) or is_assigned):
        names = [*spot.scope.variables, *(spot.scope.never_set if is_assigned else ())]
        yield from (changed(node, id=name) for name in names if name != node.id)


def other_name_throughout(node: ast.AST, spot: Spot) -> Replacements:
    """Turn a variable that a line reads twice or more into another, or into one of its items."""
    if not isinstance(node, ast.expr) or spot.above is not spot.statement or not _is_read(node):
        return
    reads = [each for each in ast.walk(node) if isinstance(each, ast.Name)]
    for name in spot.scope.variables:
        uses = [each for each in reads if each.id == name]
        for other in spot.scope.variables if len(uses) > 1 else ():
            if other != name and spot.scope.type_of(read(other)) is spot.scope.type_of(uses[0]):
                yield filled_in(node, {name: read(other)})


def swap_names(node: ast.AST, spot: Spot) -> Replacements:
    """Make two variables of one type change places, all through a line."""
    if isinstance(node, ast.expr) and spot.above is spot.statement and _is_read(node):
        own = [read(name) for name in names_in(node) if name in spot.scope.variables]
        for one, other in combinations(own, 2):
            if spot.scope.type_of(one) is spot.scope.type_of(other) is not None:
                yield filled_in(node, {one.id: other, other.id: one})


def _is_read(node: ast.AST) -> bool:
    return isinstance(getattr(node, "ctx", ast.Load()), ast.Load)


def store_back(node: ast.AST, spot: Spot) -> Replacements:
    """Store a value in the item that it belongs to, and not in a variable that was a copy of it."""
    match node:
        case ast.Assign([ast.Name(name)], value):
            for line in ast.walk(spot.scope.tree):
                match line:
                    case ast.Assign([ast.Name(copy)], ast.Subscript() as item) if copy == name:
                        yield from [store(filled_in(item, {}), value)] if line is not node else []
                    case ast.For(ast.Name(copy), ast.Name() as items) if copy == name:
                        stored = store(code(f"X[{PLACE}]", X=items), value)
                        yield {node: stored, line: numbered(line)}


def other_small_value(node: ast.AST, spot: Spot) -> Replacements:
    """Turn a value into another of its type: a variable, a length, or an item of a variable."""
    is_looked_up = isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Load)
    is_small = is_looked_up or isinstance(node, ast.Constant | ast.UnaryOp) or _variable_read(spot)
    is_used = spot.field in ("left", "right", "comparators", "args", "elts", "value", "slice")
    if is_small and is_used and not isinstance(spot.parent, ast.Expr | ast.Attribute):
        values = spot.scope.values_like(node) if spot.scope.type_of(node) else ()
        # One fixed value for another is an edit of its own.
        yield from (new for new in values if not type(new) is type(node) is ast.Constant)


def other_test(node: ast.AST, spot: Spot) -> Replacements:
    """Turn a comparison into a test of whether its left side equals another value."""
    if isinstance(node, ast.Compare) and spot.scope.type_of(node.left):
        text = "X != Y" if isinstance(node.ops[0], ast.NotEq | ast.NotIn) else "X == Y"
        for value in spot.scope.values_like(node.left):
            yield code(text, X=node.left, Y=value)


def use_parameter(node: ast.AST, spot: Spot) -> Replacements:
    """Turn a variable from outside the function into a parameter, or into its size."""
    if isinstance(node, ast.Name) and node.id in spot.scope.outside_data:
        for text in ("X", "len(X)", "len(X[0])"):
            yield from (code(text, X=read(name)) for name in spot.scope.parameters)


def variable_for_constant(node: ast.AST, spot: Spot) -> Replacements:
    """Turn a fixed value into a variable, or into a parameter's length or first item."""
    if isinstance(node, ast.Constant) and not isinstance(spot.parent, ast.Expr | ast.JoinedStr):
        yield from map(read, spot.scope.variables)
        for text in ("len(X)", "X[0]") if type(node.value) is int else ():
            yield from (code(text, X=read(name)) for name in spot.scope.parameters)


def other_result(node: ast.AST, spot: Spot) -> Replacements:
    """Return another variable, a length or a fixed answer."""
    is_simple = isinstance(node, ast.Name | ast.Constant | ast.UnaryOp | ast.BinOp | ast.Subscript)
    is_simple |= isinstance(node, ast.List | ast.Tuple | ast.Call)
    if isinstance(spot.parent, ast.Return) and is_simple:
        lengths = [f"len({name})" for name in spot.scope.parameters]
        yield from map(code, [*spot.scope.variables, *lengths, *map(repr, spot.scope.answers)])


def variable_for_value(node: ast.AST, spot: Spot) -> Replacements:
    """Turn a value that is worked out into a variable."""
    is_worked_out = isinstance(node, ast.Subscript | ast.Call | ast.BinOp | ast.List)
    is_used = spot.field in ("value", "args", "left", "comparators", "iter")
    if is_worked_out and is_used and not isinstance(spot.parent, ast.Expr | ast.Return):
        yield from map(read, spot.scope.variables)


def start_empty(node: ast.AST, spot: Spot) -> Replacements:
    """Start a variable as an empty list or string, or at 0."""
    match spot.parent:
        case ast.Assign([ast.Name()]) if spot.field == "value" and not spot.loops():
            yield from map(code, ("[]", "''", "0", "()", "{}", "None"))


def _containers(spot: Spot) -> list[ast.Name]:
    """Return the variables that the function takes the length of, or looks into."""
    text = spot.scope.text
    names = [n for n in spot.scope.variables if f"len({n})" in text or f"{n}[" in text]
    return list(map(read, names or spot.scope.parameters))


def item_at(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `position` into `word[position]`, or back."""
    is_value = _variable_read(spot) or isinstance(spot.parent, ast.Delete)
    if is_value and not isinstance(spot.parent, ast.Subscript | ast.For | ast.Attribute):
        for items in _containers(spot):
            if spot.may_be(int) or spot.scope.type_of(items) is dict:
                item = code("X[Y]", X=items, Y=changed(node, ctx=ast.Load()))
                yield changed(item, ctx=spot.node.ctx)
    match node:
        case (
            ast.Compare(ast.Name() as left, [_], [ast.Name() as right])
            | ast.BinOp(ast.Name() as left, _, ast.Name() as right)
            | ast.Call(ast.Name(), [ast.Name() as left, ast.Name() as right])
        ) if not is_call_to(node, "range"):
            for one, other in product(_containers(spot), repeat=2):
                texts = f"{one.id}[{left.id}]", f"{other.id}[{right.id}]"
                if one is other or all(text in spot.scope.text for text in texts):
                    yield filled_in(node, {left.id: code(texts[0]), right.id: code(texts[1])})
    if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Name):
        yield node.slice


def loop_over_positions(node: ast.AST, spot: Spot) -> Replacements:
    """Make a for loop go over positions in the place of items, or the other way round."""
    if spot.field != "iter":
        return
    match node:
        case ast.Call(ast.Name("range"), [ast.Call(ast.Name("len"), [items])]):
            yield items
        case ast.Call(ast.Name("range"), [*first, ast.Name() as items]):
            yield changed(node, args=[*first, code("len(X)", X=items)])
        case _ if not is_call_to(node, "range"):
            yield from (code(text, X=node) for text in ("range(len(X))", "enumerate(X)"))


def count_up_to(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `for i in size` into `for i in range(size)`."""
    if spot.field == "iter" and spot.may_be(int) and not is_call_to(node, "range"):
        yield code("range(X)", X=node)


def loop_backwards(node: ast.AST, spot: Spot) -> Replacements:
    """Make a for loop that stops at its first find start from the other end."""
    lines = ast.walk(spot.parent) if spot.field == "iter" else ()
    if any(isinstance(line, ast.Return | ast.Break) for line in lines):
        yield code("list(X)[::-1]", X=node)


def swap_roles(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `for x in a: if x in b` into `for x in b: if x in a`."""
    match spot.parent:
        case ast.For(body=[ast.If(ast.Compare(_, [ast.In() | ast.NotIn()], [other])), *_]):
            if spot.field == "iter":
                yield {node: filled_in(other, {}), other: filled_in(node, {})}


def pick_item(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `pair` into `pair[0]` or `pair[1]` where it is compared, stored or returned."""
    is_value = _variable_read(spot) or isinstance(node, ast.Subscript)
    if is_value and _is_read(node) and not isinstance(spot.parent, ast.Attribute | ast.Expr):
        example = example_of(node, spot.scope.examples)
        if isinstance(example, dict):  # It may be a record, such as a game.
            keys = [key for key in example if key in spot.scope.constants]
            yield from (code("X[Y]", X=node, Y=ast.Constant(key)) for key in keys)
        elif spot.may_be(*SEQUENCES):
            yield from (code(f"X[{place}]", X=node) for place in [*_loop_counters(spot), 0, 1])


def _loop_counters(spot: Spot) -> list[str]:
    names = [name for loop in spot.loops() for name in variables_of(loop.node)]
    return [name for name in dict.fromkeys(names) if spot.scope.type_of(read(name)) is int]


def current_item(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `words[0]` into `words[position]`, or into `word`."""
    match node:
        case ast.Subscript(slice=ast.Constant(0), ctx=context) if spot.loops():
            for name in spot.scope.variables:
                yield changed(node, slice=read(name))
                yield ast.Name(name, context)


def other_look_up(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `grid[row][col]` into another such look-up: the function's, or that of its loops."""
    match node:
        case ast.Subscript(ast.Subscript(grid, row), col, ast.Load()):
            yield from (each for each in spot.scope.values_like(node) if "][" in ast.unparse(each))
            unused = [name for name in _loop_counters(spot) if name not in names_in(row, col)]
            for one, other in permutations(unused, 2):
                yield code(f"X[{one}][{other}]", X=grid)


def search_a_part(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `items[i] in items`, which is always true, into `items[i] in items[:i]`."""
    match spot.parent:
        case ast.Compare(item, [ast.In() | ast.NotIn()], [items]) if node is items:
            match spot.worked_out(item):
                case ast.Subscript(whole, place) if ast.dump(whole) == ast.dump(items):
                    for part in ("X[:I]", "X[I + 1:]"):
                        yield code(part, X=items, I=filled_in(place, {}))


def unpack_all(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `name, age = person` into `name, age, town = person`."""
    match node:
        case ast.Tuple(names, ast.Store()) if isinstance(spot.parent, ast.For | ast.Assign):
            if isinstance(getattr(spot.parent, "value", None), ast.Tuple):
                return
            for place, name in product(range(len(names) + 1), spot.scope.never_set or ["_"]):
                new = ast.Name(name, ast.Store())
                yield changed(node, elts=[*names[:place], new, *names[place:]])


def start_beyond_all(node: ast.AST, spot: Spot) -> Replacements:
    """Start the smallest or the largest so far at infinity, in the place of a guessed number."""
    is_start = isinstance(spot.parent, ast.Assign) and not spot.loops()
    if is_start and isinstance(node, ast.Constant | ast.UnaryOp) and spot.may_be(int, float):
        yield from (ast.Constant(inf), ast.Constant(-inf))


def start_with_one(node: ast.AST, spot: Spot) -> Replacements:
    """Start a list with one item in it, in the place of none."""
    if isinstance(node, ast.List) and not node.elts and isinstance(spot.parent, ast.Assign):
        for name in spot.scope.parameters:
            yield from (code(text, X=read(name)) for text in ("[X]", "[X[0]]"))

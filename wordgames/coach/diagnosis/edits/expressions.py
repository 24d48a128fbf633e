"""Edits that change a number, an operator or the order of two values within a line."""

import ast
from itertools import pairwise

from wordgames.coach.diagnosis.edits.nodes import Replacements, call, changed, is_call_to

_NEIGHBOURS = {ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt}
_OPPOSITES = {
    **{ast.Eq: ast.NotEq, ast.NotEq: ast.Eq, ast.In: ast.NotIn, ast.NotIn: ast.In},
    **{ast.Lt: ast.GtE, ast.GtE: ast.Lt, ast.Gt: ast.LtE, ast.LtE: ast.Gt},
}


def _nudged(value: ast.expr) -> list[ast.expr]:
    return [ast.BinOp(value, sign, ast.Constant(1)) for sign in (ast.Sub(), ast.Add())]


def _is_a_position(value: ast.expr) -> bool:
    """Return True for a slice's edge such as `i + 1`, which is in the middle and not at an end."""
    names = {node.id for node in ast.walk(value) if isinstance(node, ast.Name)}
    return bool(names) and "len" not in names


def move_start(node: ast.AST, parent: ast.AST) -> Replacements:
    """Start a range or a slice one earlier or later."""
    if is_call_to(node, "range") and len(node.args) > 1:
        yield from (changed(node, args=[new, *node.args[1:]]) for new in _nudged(node.args[0]))
    if isinstance(node, ast.Slice) and isinstance(node.lower, ast.Constant):
        yield from (changed(node, lower=new) for new in _nudged(node.lower))


def move_end(node: ast.AST, parent: ast.AST) -> Replacements:
    """End a range or a slice one earlier or later."""
    if is_call_to(node, "range") and node.args:
        end = min(1, len(node.args) - 1)
        for new in _nudged(node.args[end]):
            yield changed(node, args=[*node.args[:end], new, *node.args[end + 1 :]])
    if isinstance(node, ast.Slice) and node.upper and not _is_a_position(node.upper):
        yield from (changed(node, upper=new) for new in _nudged(node.upper))
        if ast.unparse(node.upper) == "-1":  # One later than [:-1] is [:], and not [:0].
            yield changed(node, upper=None)


def move_by_one(node: ast.AST, parent: ast.AST) -> Replacements:
    """Swap < with <=, or change a number, a length or the edge of a slice by one."""
    if isinstance(node, ast.Compare):
        for place, operator in enumerate(node.ops):
            if neighbour := _NEIGHBOURS.get(type(operator)):
                yield changed(node, ops=[*node.ops[:place], neighbour(), *node.ops[place + 1 :]])
    is_number = isinstance(node, ast.Constant) and type(node.value) is int
    is_cut = isinstance(parent, ast.Slice)
    if isinstance(node, ast.expr) and (is_number or is_cut or is_call_to(node, "len")):
        yield from _nudged(node)


def other_half(node: ast.AST, parent: ast.AST) -> Replacements:
    """Turn `pair[0]` into `pair[1]`, or back."""
    match node:
        case ast.Subscript(slice=ast.Constant(0 | 1 as index)):
            yield changed(node, slice=ast.Constant(1 - index))


def other_side(node: ast.AST, parent: ast.AST) -> Replacements:
    """Turn `len(grid)` into `len(grid[0])`, or back."""
    match node:
        case ast.Call(ast.Name("len"), [ast.Name() as grid]):
            yield call("len", ast.Subscript(grid, ast.Constant(0), ast.Load()))
        case ast.Call(ast.Name("len"), [ast.Subscript(grid, ast.Constant(0))]):
            yield call("len", grid)


def other_sign(node: ast.AST, parent: ast.AST) -> Replacements:
    """Turn `+` into `-`, or back."""
    if isinstance(node, ast.BinOp | ast.AugAssign) and isinstance(node.op, ast.Add | ast.Sub):
        yield changed(node, op=ast.Sub() if isinstance(node.op, ast.Add) else ast.Add())


def other_bool(node: ast.AST, parent: ast.AST) -> Replacements:
    """Turn True into False, or back."""
    if isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield ast.Constant(not node.value)


def swap_indexes(node: ast.AST, parent: ast.AST) -> Replacements:
    """Turn `grid[a][b]` into `grid[b][a]`."""
    if isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript):
        yield changed(node, value=changed(node.value, slice=node.slice), slice=node.value.slice)


def swap_pair(node: ast.AST, parent: ast.AST) -> Replacements:
    """Turn `(a, b)` into `(b, a)`."""
    if isinstance(node, ast.Tuple) and len(node.elts) == len(("row", "col")):
        yield changed(node, elts=node.elts[::-1])


def swap_arguments(node: ast.AST, parent: ast.AST) -> Replacements:
    """Swap two neighbouring arguments of a call, or a method's owner and its argument."""
    if isinstance(node, ast.Call):
        for place in range(1, len(node.args)):
            before, pair = node.args[: place - 1], [node.args[place], node.args[place - 1]]
            yield changed(node, args=before + pair + node.args[place + 1 :])
    match node:
        case ast.Call(ast.Attribute(owner) as method, [argument]):
            yield changed(node, func=changed(method, value=argument), args=[owner])


def swap_sides(node: ast.AST, parent: ast.AST) -> Replacements:
    """Turn `a in b` into `b in a`."""
    match node:
        case ast.Compare(left, [ast.In() | ast.NotIn()], [right]):
            yield changed(node, left=right, comparators=[left])


def swap_row_and_col(node: ast.AST, parent: ast.AST) -> Replacements:
    """Swap two arguments, as swap_arguments does, if their names say row and column."""
    if isinstance(node, ast.Call):
        for place, pair in enumerate(pairwise(node.args)):
            column, row = sorted(ast.unparse(each).rpartition("_")[2] for each in pair)
            if column.startswith("c") and row.startswith("r"):
                args = [*node.args[:place], *pair[::-1], *node.args[place + 2 :]]
                yield changed(node, args=args)


def swap_and_or(node: ast.AST, parent: ast.AST) -> Replacements:
    """Turn `and` into `or`, or `all` into `any`, or back."""
    if isinstance(node, ast.BoolOp):
        yield changed(node, op=ast.Or() if isinstance(node.op, ast.And) else ast.And())
    if isinstance(node, ast.Name) and node.id in ("any", "all"):
        yield changed(node, id="all" if node.id == "any" else "any")


def negate(node: ast.AST, parent: ast.AST) -> Replacements:
    """Turn a condition into its opposite."""
    match node:
        case ast.Compare(ops=[operator]) if type(operator) in _OPPOSITES:
            yield changed(node, ops=[_OPPOSITES[type(operator)]()])
            if type(operator) in _NEIGHBOURS:  # `a > b` where `b > a` was meant
                yield changed(node, left=node.comparators[0], comparators=[node.left])
        case ast.Compare(ops=[_, _]):
            yield ast.UnaryOp(ast.Not(), node)
        case ast.If(test=test) | ast.While(test=test) if not isinstance(test, ast.Compare):
            yield changed(node, test=ast.UnaryOp(ast.Not(), test))
        case ast.UnaryOp(ast.Not(), operand):
            yield operand


def equals_for_in(node: ast.AST, parent: ast.AST) -> Replacements:
    """Turn `in` into `==`."""
    match node:
        case ast.Compare(ops=[ast.In() | ast.NotIn() as sign]):
            yield changed(node, ops=[ast.Eq() if isinstance(sign, ast.In) else ast.NotEq()])


def in_for_equals(node: ast.AST, parent: ast.AST) -> Replacements:
    """Turn `==` into `in`."""
    match node:
        case ast.Compare(ops=[ast.Eq() | ast.NotEq() as sign]):
            yield changed(node, ops=[ast.In() if isinstance(sign, ast.Eq) else ast.NotIn()])

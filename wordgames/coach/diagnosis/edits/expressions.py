"""Edits that change a number, an operator or the order of two values within a line."""

import ast
from itertools import pairwise

from wordgames.coach.diagnosis.edits.spots import (
    Replacements,
    Spot,
    changed,
    code,
    is_call_to,
    names_in,
    read,
    store,
)

_NEIGHBOURS = {ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt}
_OPPOSITES = {
    **{ast.Eq: ast.NotEq, ast.NotEq: ast.Eq, ast.In: ast.NotIn, ast.NotIn: ast.In},
    **{ast.Lt: ast.GtE, ast.GtE: ast.Lt, ast.Gt: ast.LtE, ast.LtE: ast.Gt},
}
_LONGEST_RECORD = 5  # items of a tuple
_COMPARISONS = (ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE)
_CONFUSED: dict[type, list[type[ast.operator]]] = {
    ast.Add: [ast.Mult],
    ast.Sub: [ast.FloorDiv],
    ast.Mult: [ast.Add, ast.FloorDiv, ast.Pow],
    ast.Pow: [ast.Mult],
    ast.BitXor: [ast.Pow],
    ast.Div: [ast.FloorDiv, ast.Mod, ast.Mult],
    ast.FloorDiv: [ast.Div, ast.Mod, ast.Mult],
    ast.Mod: [ast.FloorDiv],
}
_LOOKALIKES = (
    ("min", "max"),
    ("any", "all"),
    ("len", "sum"),
    ("int", "float", "round"),
    ("int", "ord"),
    ("str", "chr"),
    ("map", "filter"),
    ("list", "tuple"),
    ("sorted", "reversed"),
    ("pop", "remove"),
    ("append", "add"),
    ("sort", "reverse"),
    ("index", "count", "find"),
    ("keys", "values", "items"),
    ("strip", "lstrip", "rstrip"),
    ("startswith", "endswith"),
    ("isalpha", "isdigit", "isalnum", "isupper", "islower"),
)


def _nudged(value: ast.expr) -> list[ast.expr]:
    return [ast.BinOp(value, sign, ast.Constant(1)) for sign in (ast.Sub(), ast.Add())]


def _is_a_position(value: ast.expr) -> bool:
    """Return True for a slice's edge such as `i + 1`, which is in the middle and not at an end."""
    names = names_in(value)
    return bool(names) and "len" not in names


def move_start(node: ast.AST, spot: Spot) -> Replacements:
    """Start a range or a slice one earlier or later."""
    if is_call_to(node, "range") and len(node.args) == 1:
        yield changed(node, args=[ast.Constant(1), *node.args])
        yield code("range(1, X + 1)", X=node.args[0])
    if is_call_to(node, "range") and len(node.args) == len(("start", "end")):
        yield changed(node, args=node.args[1:])
    if is_call_to(node, "range") and len(node.args) > 1:
        earlier, later = _nudged(node.args[0])
        # To start at -1 would only be a way round a mistake at the end.
        for new in [later] if ast.unparse(node.args[0]) == "0" else [earlier, later]:
            yield changed(node, args=[new, *node.args[1:]])
    if isinstance(node, ast.Slice) and isinstance(node.lower, ast.Constant):
        yield from (changed(node, lower=new) for new in _nudged(node.lower))


def start_after(node: ast.AST, spot: Spot) -> Replacements:
    """Start an inner loop at, or just after, the position that the outer one has reached."""
    if is_call_to(node, "range") and len(node.args) in (1, len(("start", "end"))):
        for outer in spot.loops()[1:]:
            if isinstance(getattr(outer.node, "target", None), ast.Name):
                for text in ("range(X + 1, END)", "range(X, END)"):
                    yield code(text, X=read(outer.node.target.id), END=node.args[-1])


def other_arguments(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `pop()` into `pop(0)` or `split()` into `split(" ")`, or take an argument away."""
    match node:
        case ast.Call(ast.Attribute(attr="pop"), []):
            yield changed(node, args=[ast.Constant(0)])
        case ast.Call(ast.Attribute(attr="split"), []):
            yield from (changed(node, args=[ast.Constant(text)]) for text in " \n,:")
        case ast.Call(ast.Attribute(), [*others, ast.Constant()]):
            yield changed(node, args=others)


def count_down(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `range(last, -1)` into `range(last, -1, -1)`."""
    match node:
        case ast.Call(ast.Name("range"), [start, end]) if not isinstance(start, ast.Constant):
            yield changed(node, args=[start, end, code("-1")])


def move_end(node: ast.AST, spot: Spot) -> Replacements:
    """End a range or a slice one earlier or later."""
    if is_call_to(node, "range") and node.args:
        end = min(1, len(node.args) - 1)
        for new in _nudged(node.args[end]):
            yield changed(node, args=[*node.args[:end], new, *node.args[end + 1 :]])
    if isinstance(node, ast.Slice) and node.upper and not _is_a_position(node.upper):
        yield from (changed(node, upper=new) for new in _nudged(node.upper))
        if ast.unparse(node.upper) == "-1":  # One later than [:-1] is [:], and not [:0].
            yield changed(node, upper=None)


def _with_sign(node: ast.Compare, place: int, sign: type[ast.cmpop]) -> ast.Compare:
    return changed(node, ops=[*node.ops[:place], sign(), *node.ops[place + 1 :]])


def move_boundary(node: ast.AST, spot: Spot) -> Replacements:
    """Turn < into <=, or > into >=, or back."""
    if isinstance(node, ast.Compare):
        for place, sign in enumerate(node.ops):
            if type(sign) in _NEIGHBOURS:
                yield _with_sign(node, place, _NEIGHBOURS[type(sign)])
    # One who gets a boundary wrong often gets its twin on the same line wrong too.
    for sign_type, other in _NEIGHBOURS.items() if isinstance(node, ast.BoolOp) else ():
        tests = (each for each in ast.walk(node) if isinstance(each, ast.Compare))
        twins = [test for test in tests if type(test.ops[0]) is sign_type]
        if len(twins) > 1:
            yield {twin: _with_sign(twin, 0, other) for twin in twins}


def other_comparison(node: ast.AST, spot: Spot) -> Replacements:
    """Turn a comparison into any other, unless it is with fixed text or an empty list."""
    match node:
        case ast.Compare(comparators=[ast.Constant(str() | bool()) | ast.List() | ast.Tuple()]):
            return
    if isinstance(node, ast.Compare):
        for place, sign in enumerate(node.ops):
            if type(sign) in _COMPARISONS:
                others = [other for other in _COMPARISONS if other is not type(sign)]
                yield from (_with_sign(node, place, other) for other in others)


def other_operator(node: ast.AST, spot: Spot) -> Replacements:
    """Turn one of + * / // % ** into another that is mistaken for it."""
    match node:
        case ast.BinOp(_, ast.Add() | ast.Sub(), ast.Constant(1)):
            return  # `* 1` and `// 1` only drop the 1, and other edits say that better.
    if isinstance(node, ast.BinOp | ast.AugAssign):
        yield from (changed(node, op=other()) for other in _CONFUSED.get(type(node.op), ()))


def swap_operands(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `a - b` into `b - a`. With +, this changes the end at which a piece is added."""
    match node:
        case ast.BinOp(left, _, right):
            yield changed(node, left=right, right=left)
            if isinstance(left, ast.BinOp):  # the last two of `a + b + c`
                yield changed(node, left=changed(left, right=right), right=left.right)
        case ast.AugAssign(ast.Name(name), ast.Add(), value):
            yield code("X = Y + X", X=read(name), Y=value)
        case ast.Call(ast.Attribute(items, "append"), [item]):
            yield code("X.insert(0, Y)", X=items, Y=item)
        case ast.Call(ast.Attribute(items, "insert"), [_, item]):
            yield code("X.append(Y)", X=items, Y=item)


def other_function(node: ast.AST, spot: Spot) -> Replacements:
    """Turn min into max, or another function or method into one that is mistaken for it."""
    if isinstance(node, ast.Name | ast.Attribute) and spot.field in ("func", "value"):
        field = "id" if isinstance(node, ast.Name) else "attr"
        old = getattr(node, field)
        names = [name for group in _LOOKALIKES if old in group for name in group]
        if isinstance(node, ast.Name):
            names += spot.scope.helpers if spot.field == "func" else []
        elif owner := spot.scope.type_of(node.value):
            names = [name for name in names if hasattr(owner, name)]
        yield from (changed(node, **{field: name}) for name in names if name != old)


def other_order(node: ast.AST, spot: Spot) -> Replacements:
    """Sort the other way round."""
    match node:
        case ast.Call(ast.Name("sorted") | ast.Attribute(attr="sort"), _, keywords):
            kept = [keyword for keyword in keywords if keyword.arg != "reverse"]
            yield changed(node, keywords=kept)
            yield changed(node, keywords=[*kept, ast.keyword("reverse", ast.Constant(True))])


def other_constant(node: ast.AST, spot: Spot) -> Replacements:
    """Turn a number or a string into another that the reference has, or into -1, 0, 1 or 2."""
    match node:
        case ast.Constant(int() | str() as value) if not isinstance(spot.parent, ast.Expr):
            cased = value.swapcase() if isinstance(value, str) and len(value) == 1 else value
            for other in dict.fromkeys([*spot.scope.constants, 0, 1, -1, 2, "", " ", cased]):
                if type(other) is type(value) and other != value:
                    yield changed(node, value=other)
            if isinstance(spot.parent, ast.Assign):
                yield from (code(answer) for _, answer in spot.scope.empty_answers)
        case ast.UnaryOp(ast.USub(), ast.Constant()):
            yield from (ast.Constant(0), ast.Constant(1))


def drop_part(node: ast.AST, spot: Spot) -> Replacements:
    """Take away what is wrapped round a value: a call, a sum, a slice or an index."""
    match node:
        case ast.Call(ast.Name(), [inner, *_]) | ast.Call(ast.Attribute(inner)) | ast.List([inner]):
            yield inner
        case ast.Subscript(inner, ctx=ast.Load()):
            yield inner
        case ast.BinOp(left, _, right):
            yield from (left, right)
        case ast.Tuple(items, ast.Load()) if isinstance(spot.parent, ast.Return):
            yield from items


def nudge_variable(node: ast.AST, spot: Spot) -> Replacements:
    """Add 1 to, or take 1 from, a variable that is an index, a limit or a result."""
    is_used = isinstance(spot.parent, ast.Return | ast.Compare | ast.Assign | ast.Call)
    is_read = isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)
    if is_read and (is_used or spot.field == "slice") and spot.node.id in spot.scope.variables:
        yield from _nudged(spot.node) if spot.may_be(int) else ()


def move_by_one(node: ast.AST, spot: Spot) -> Replacements:
    """Change a number, a length or the edge of a slice by one."""
    is_number = isinstance(node, ast.Constant) and type(node.value) is int
    is_cut = isinstance(spot.parent, ast.Slice)
    if isinstance(node, ast.expr) and (is_number or is_cut or is_call_to(node, "len")):
        yield from _nudged(node)


def other_half(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `pair[0]` into `pair[1]`, or back."""
    match node:
        case ast.Subscript(slice=ast.Constant(0 | 1 as index)):
            yield changed(node, slice=ast.Constant(1 - index))
        case ast.Compare(ast.Subscript() as left, [_], [ast.Subscript() as right]):
            for one, other in zip(other_half(left, spot), other_half(right, spot), strict=False):
                yield changed(node, left=one, comparators=[other])


def other_side(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `len(grid)` into `len(grid[0])`, or back."""
    match node if spot.scope.has_grid else None:
        case ast.Call(ast.Name("len"), [ast.Name() as grid]):
            yield code("len(X[0])", X=grid)
        case ast.Call(ast.Name("len"), [ast.Subscript(grid, ast.Constant(0))]):
            yield code("len(X)", X=grid)


def other_sign(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `+` into `-`, or back."""
    if isinstance(node, ast.BinOp | ast.AugAssign) and isinstance(node.op, ast.Add | ast.Sub):
        yield changed(node, op=ast.Sub() if isinstance(node.op, ast.Add) else ast.Add())


def other_bool(node: ast.AST, spot: Spot) -> Replacements:
    """Turn True into False, or back."""
    if isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield ast.Constant(not node.value)


def swap_indexes(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `grid[a][b]` into `grid[b][a]`."""
    if isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript):
        yield changed(node, value=changed(node.value, slice=node.slice), slice=node.value.slice)


def swap_pair(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `(a, b)` into `(b, a)`, also within a longer tuple."""
    items = node.elts if isinstance(node, ast.Tuple) else []
    for place in range(1, min(len(items), _LONGEST_RECORD)):
        pair = [items[place], items[place - 1]]
        yield changed(node, elts=items[: place - 1] + pair + items[place + 1 :])


def swap_axes(node: ast.AST, spot: Spot) -> Replacements:
    """Swap two indexes, a pair or two arguments, in code about a grid."""
    is_numbering = is_call_to(getattr(spot.parent, "iter", node), "enumerate")
    may_be_a_cell = spot.scope.has_grid and not is_numbering
    for edit in (swap_indexes, swap_pair, swap_row_and_col) if may_be_a_cell else ():
        yield from edit(node, spot)


def swap_assignment(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `a = b` into `b = a`."""
    match node:
        case ast.Assign(
            [ast.Name() | ast.Subscript() as one], ast.Name() | ast.Subscript() as other
        ):
            yield store(other, changed(one, ctx=ast.Load()))


def swap_arguments(node: ast.AST, spot: Spot) -> Replacements:
    """Swap two neighbouring arguments of a call, or a method's owner and its argument."""
    if isinstance(node, ast.Call):
        for place in range(1, len(node.args)):
            before, pair = node.args[: place - 1], [node.args[place], node.args[place - 1]]
            yield changed(node, args=before + pair + node.args[place + 1 :])
    match node:
        case ast.Call(ast.Attribute(owner) as method, [argument]) if method.attr != "append":
            yield changed(node, func=changed(method, value=argument), args=[owner])


def swap_sides(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `a in b` into `b in a`."""
    match node:
        case ast.Compare(left, [ast.In() | ast.NotIn()], [right]):
            yield changed(node, left=right, comparators=[left])


def swap_row_and_col(node: ast.AST, spot: Spot) -> Replacements:
    """Swap two arguments, as swap_arguments does, if their names say row and column."""
    if isinstance(node, ast.Call):
        for place, pair in enumerate(pairwise(node.args)):
            column, row = sorted(ast.unparse(each).rpartition("_")[2] for each in pair)
            if column.startswith("c") and row.startswith("r"):
                args = [*node.args[:place], *pair[::-1], *node.args[place + 2 :]]
                yield changed(node, args=args)


def swap_and_or(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `and` into `or`, or back."""
    if isinstance(node, ast.BoolOp):
        yield changed(node, op=ast.Or() if isinstance(node.op, ast.And) else ast.And())


def negate(node: ast.AST, spot: Spot) -> Replacements:
    """Turn a condition into its opposite."""
    match node:
        case ast.Compare(ops=[operator]) if type(operator) in _OPPOSITES:
            yield changed(node, ops=[_OPPOSITES[type(operator)]()])
            if type(operator) in _NEIGHBOURS:  # `a > b` where `b > a` was meant
                yield changed(node, left=node.comparators[0], comparators=[node.left])
        case ast.Compare(ops=[_, _]):
            yield ast.UnaryOp(ast.Not(), node)
        case ast.UnaryOp(ast.Not(), operand):
            yield operand
        case ast.Name() | ast.Call() | ast.BoolOp() if _is_a_condition(spot):
            yield code("not X", X=node)


def _is_a_condition(spot: Spot) -> bool:
    is_answer = isinstance(spot.parent, ast.Return) and isinstance(spot.scope.answers[0], bool)
    return is_answer or spot.field in ("test", "ifs") or isinstance(spot.parent, ast.BoolOp)


def equals_for_in(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `in` into `==`."""
    match node:
        case ast.Compare(left, [ast.In() | ast.NotIn() as sign], [right]):
            if spot.scope.may_be_equal(left, right):
                yield changed(node, ops=[ast.Eq() if isinstance(sign, ast.In) else ast.NotEq()])


def in_for_equals(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `==` into `in`."""
    match node:
        case ast.Compare(ops=[ast.Eq() | ast.NotEq() as sign]):
            yield changed(node, ops=[ast.In() if isinstance(sign, ast.Eq) else ast.NotIn()])

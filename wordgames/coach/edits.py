"""Small changes to a student's code, each of which undoes one kind of mistake.

An edit takes a piece of a function and yields what might stand there instead. The student never
sees the changed code: `workshop` only runs it, to learn whether that was the mistake.
"""

import ast
from collections.abc import Iterator
from copy import copy, deepcopy
from itertools import pairwise, takewhile

Replacements = Iterator[ast.AST | list[ast.stmt]]

STRING_METHODS = {"replace", "lower", "upper", "strip", "lstrip", "rstrip", "casefold", "join"}
NO_ARGUMENT_METHODS = {
    *("lower", "upper", "casefold", "strip", "lstrip", "rstrip", "title", "capitalize"),
    *("split", "splitlines", "isalpha", "isdigit", "isupper", "islower", "isspace"),
    *("copy", "keys", "values", "items"),
}
_NEIGHBOURS = {ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt}
_OPPOSITES = {
    **{ast.Eq: ast.NotEq, ast.NotEq: ast.Eq, ast.In: ast.NotIn, ast.NotIn: ast.In},
    **{ast.Lt: ast.GtE, ast.GtE: ast.Lt, ast.Gt: ast.LtE, ast.LtE: ast.Gt},
}


def _changed(node: ast.AST, **fields: object) -> ast.AST:
    new = copy(node)
    vars(new).update(fields)
    return new


def _store(target: ast.expr, value: ast.expr) -> ast.Assign:
    return ast.Assign([_changed(target, ctx=ast.Store())], value)  # type: ignore[list-item]


def _is_call_to(node: ast.AST, name: str) -> bool:
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == name


def call_method(node: ast.AST, parent: ast.AST) -> Replacements:
    """Turn `word.lower` into `word.lower()`."""
    is_called = isinstance(parent, ast.Call) and parent.func is node
    if isinstance(node, ast.Attribute) and node.attr in NO_ARGUMENT_METHODS and not is_called:
        of_a_type = isinstance(node.value, ast.Name) and node.value.id == "str"
        if isinstance(node.ctx, ast.Load) and not of_a_type and not isinstance(parent, ast.keyword):
            yield ast.Call(node, [], [])


def keep_result(node: ast.AST, parent: ast.AST) -> Replacements:
    """Turn `word.lower()` on a line of its own into `word = word.lower()`."""
    if isinstance(node, ast.Expr):
        owner = node.value
        while (
            isinstance(owner, ast.Call)
            and isinstance(owner.func, ast.Attribute)
            and owner.func.attr in STRING_METHODS
        ):
            owner = owner.func.value
        if owner is not node.value and isinstance(owner, ast.Name | ast.Subscript):
            yield _store(owner, node.value)


def keep_value(node: ast.AST, parent: ast.AST) -> Replacements:
    """Turn `total + 1` or `total == 1`, on a line of its own, into an assignment."""
    match node:
        case ast.Expr(ast.BinOp(left=ast.Name() | ast.Subscript() as target) as value):
            yield _store(target, value)
        case ast.Expr(ast.Compare(ast.Name() | ast.Subscript() as target, [ast.Eq()], [value])):
            yield _store(target, value)


def keep_returned(node: ast.AST, parent: ast.AST) -> Replacements:
    """Turn `change(mask)` on a line of its own into `mask = change(mask)`."""
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        names = [each for each in node.value.args if isinstance(each, ast.Name | ast.Subscript)]
        yield from (_store(name, node.value) for name in names)


def use_equals(node: ast.AST, parent: ast.AST) -> Replacements:
    """Turn `is` into `==`."""
    if isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.Is | ast.IsNot):
        yield _changed(node, ops=[ast.Eq() if isinstance(node.ops[0], ast.Is) else ast.NotEq()])


def unquote(node: ast.AST, parent: ast.AST) -> Replacements:
    """Turn "letter" into letter."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value.islower():
        yield ast.Name(node.value, ast.Load())


def compare_each(node: ast.AST, parent: ast.AST) -> Replacements:
    """Turn `x == "a" or "b"` into `x == "a" or x == "b"`."""
    match node:
        case ast.BoolOp(values=[ast.Compare(comparators=[_]) as first, *rest]):
            bare = [v for v in rest if isinstance(v, ast.Constant | ast.Name | ast.Subscript)]
            if bare and isinstance(first.ops[0], ast.Eq | ast.NotEq):
                whole = [_changed(first, comparators=[v]) if v in bare else v for v in rest]
                yield _changed(node, values=[first, *whole])
        case ast.Compare(ops=[ast.Eq()], comparators=[ast.BoolOp(ast.Or(), values)]):
            yield _changed(node, ops=[ast.In()], comparators=[ast.Tuple(values, ast.Load())])


def loop_over_copy(node: ast.AST, parent: ast.AST) -> Replacements:
    """Turn `for x in items` into `for x in list(items)`, if the loop removes from a list."""
    if isinstance(node, ast.For) and any(
        isinstance(part, ast.Delete)
        or (isinstance(part, ast.Attribute) and part.attr in ("remove", "pop"))
        for part in ast.walk(node)
    ):
        yield _changed(node, iter=ast.Call(ast.Name("list", ast.Load()), [node.iter], []))


def return_after_loop(node: ast.AST, parent: ast.AST) -> Replacements:
    """Move the return that ends a loop's body, or its last `else`, to after the loop."""
    if isinstance(node, ast.For | ast.While):
        loop = deepcopy(node)
        block = loop.body
        while isinstance(last := block[-1], ast.If | ast.For | ast.While):
            block = last.orelse or last.body
        if isinstance(last, ast.Return):
            block[-1] = ast.Pass()
            yield [loop, last]


def reindent(node: ast.AST, parent: ast.AST) -> Replacements:
    """Move the last line of a loop or an if out of it, or the next line into it."""
    if isinstance(node, ast.For | ast.While | ast.If) and not node.orelse and len(node.body) > 1:
        yield [_changed(node, body=node.body[:-1]), node.body[-1]]  # type: ignore[list-item]
    if isinstance(node, ast.FunctionDef | ast.For | ast.While):
        for place, (block, line) in enumerate(pairwise(node.body)):
            if isinstance(block, ast.For | ast.While | ast.If) and not isinstance(line, ast.Return):
                grown = _changed(block, body=[*block.body, line])
                yield _changed(node, body=[*node.body[:place], grown, *node.body[place + 2 :]])


def reset_each_pass(node: ast.AST, parent: ast.AST) -> Replacements:
    """Repeat an assignment from before a loop at the start of each pass."""
    if isinstance(node, ast.For | ast.While):
        earlier = takewhile(lambda line: line is not node, getattr(parent, "body", []))
        for line in earlier:
            if isinstance(line, ast.Assign):
                yield _changed(node, body=[line, *node.body])


def drop_condition(node: ast.AST, parent: ast.AST) -> Replacements:
    """Take out an if, or one part of an `and` or an `or`."""
    if isinstance(node, ast.If):
        yield from (node.body, node.orelse or ast.Pass())
    if isinstance(node, ast.BoolOp):
        for part in node.values:
            rest = [value for value in node.values if value is not part]
            yield rest[0] if len(rest) == 1 else _changed(node, values=rest)


def drop_break(node: ast.AST, parent: ast.AST) -> Replacements:
    """Take out a break."""
    if isinstance(node, ast.Break):
        yield ast.Pass()


def accumulate(node: ast.AST, parent: ast.AST) -> Replacements:
    """Move a loop's first assignment in front of the loop, or turn an `=` into `+=`."""
    match node:
        case ast.For(body=[ast.Assign() as first, *rest]) if rest:
            yield [first, _changed(node, body=rest)]  # type: ignore[list-item]
        case ast.Assign([ast.Name() as target], value) if not isinstance(parent, ast.FunctionDef):
            yield ast.AugAssign(target, ast.Add(), value)


def _nudged(value: ast.expr) -> list[ast.expr]:
    return [ast.BinOp(value, sign, ast.Constant(1)) for sign in (ast.Sub(), ast.Add())]


def move_start(node: ast.AST, parent: ast.AST) -> Replacements:
    """Start a range or a slice one earlier or later."""
    if isinstance(node, ast.Call) and _is_call_to(node, "range") and len(node.args) > 1:
        yield from (_changed(node, args=[new, *node.args[1:]]) for new in _nudged(node.args[0]))
    if isinstance(node, ast.Slice) and node.lower:
        yield from (_changed(node, lower=new) for new in _nudged(node.lower))


def move_end(node: ast.AST, parent: ast.AST) -> Replacements:
    """End a range or a slice one earlier or later."""
    if isinstance(node, ast.Call) and _is_call_to(node, "range") and node.args:
        end = min(1, len(node.args) - 1)
        for new in _nudged(node.args[end]):
            yield _changed(node, args=[*node.args[:end], new, *node.args[end + 1 :]])
    if isinstance(node, ast.Slice) and node.upper:
        yield from (_changed(node, upper=new) for new in [*_nudged(node.upper), None])


def move_by_one(node: ast.AST, parent: ast.AST) -> Replacements:
    """Swap < with <=, or change a number or a length by one."""
    if isinstance(node, ast.Compare):
        for place, operator in enumerate(node.ops):
            if neighbour := _NEIGHBOURS.get(type(operator)):
                yield _changed(node, ops=[*node.ops[:place], neighbour(), *node.ops[place + 1 :]])
    is_number = isinstance(node, ast.Constant) and type(node.value) is int
    if isinstance(node, ast.expr) and (is_number or _is_call_to(node, "len")):
        yield from _nudged(node)


def swap_indexes(node: ast.AST, parent: ast.AST) -> Replacements:
    """Turn `grid[a][b]` into `grid[b][a]`."""
    if isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript):
        yield _changed(node, value=_changed(node.value, slice=node.slice), slice=node.value.slice)


def swap_pair(node: ast.AST, parent: ast.AST) -> Replacements:
    """Turn `(a, b)` into `(b, a)`."""
    if isinstance(node, ast.Tuple) and len(node.elts) == len(("row", "col")):
        yield _changed(node, elts=node.elts[::-1])


def swap_arguments(node: ast.AST, parent: ast.AST) -> Replacements:
    """Swap two neighbouring arguments of a call, or the two sides of an `in`."""
    if isinstance(node, ast.Call):
        for place in range(1, len(node.args)):
            before, pair = node.args[: place - 1], [node.args[place], node.args[place - 1]]
            yield _changed(node, args=before + pair + node.args[place + 1 :])
    match node:
        case ast.Compare(left, [ast.In() | ast.NotIn()], [right]):
            yield _changed(node, left=right, comparators=[left])
        case ast.Call(ast.Attribute(owner) as method, [argument]):
            yield _changed(node, func=_changed(method, value=argument), args=[owner])


def swap_row_and_col(node: ast.AST, parent: ast.AST) -> Replacements:
    """Swap two arguments, as swap_arguments does, if their names say row and column."""
    if isinstance(node, ast.Call):
        for place, pair in enumerate(pairwise(node.args)):
            column, row = sorted(ast.unparse(each).rpartition("_")[2] for each in pair)
            if column.startswith("c") and row.startswith("r"):
                args = [*node.args[:place], *pair[::-1], *node.args[place + 2 :]]
                yield _changed(node, args=args)


def swap_and_or(node: ast.AST, parent: ast.AST) -> Replacements:
    """Turn `and` into `or`, or `all` into `any`, or back."""
    if isinstance(node, ast.BoolOp):
        yield _changed(node, op=ast.Or() if isinstance(node.op, ast.And) else ast.And())
    if isinstance(node, ast.Name) and node.id in ("any", "all"):
        yield _changed(node, id="all" if node.id == "any" else "any")


def negate(node: ast.AST, parent: ast.AST) -> Replacements:
    """Turn a condition into its opposite."""
    match node:
        case ast.Compare(ops=[operator]) if type(operator) in _OPPOSITES:
            yield _changed(node, ops=[_OPPOSITES[type(operator)]()])
        case ast.If(test=test) if not isinstance(test, ast.Compare):
            yield _changed(node, test=ast.UnaryOp(ast.Not(), test))
        case ast.UnaryOp(ast.Not(), operand):
            yield operand

"""Edits for code that does not do what it seems to say."""

import ast
import builtins

from wordgames.coach.diagnosis.edits.spots import (
    PLACE,
    Replacements,
    Spot,
    changed,
    code,
    filled_in,
    is_call_to,
    numbered,
    read,
    store,
)

STRING_METHODS = {"replace", "lower", "upper", "strip", "lstrip", "rstrip", "casefold", "join"}
NO_ARGUMENT_METHODS = {
    *("lower", "upper", "casefold", "strip", "lstrip", "rstrip", "title", "capitalize"),
    *("split", "splitlines", "isalpha", "isdigit", "isupper", "islower", "isspace"),
    *("copy", "keys", "values", "items", "sort", "reverse", "pop"),
}
LIST_CHANGERS = {"append", "extend", "insert", "remove", "sort", "reverse"}
_EVERYDAY_TYPES = ("int", "float", "str", "bool", "list", "tuple", "dict", "set")
_EVERYDAY_ERRORS = ("IndexError", "KeyError", "ValueError", "TypeError", "ZeroDivisionError")


def call_method(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `word.lower` into `word.lower()`."""
    match node:
        case ast.Attribute(owner, name, ast.Load()) if name in NO_ARGUMENT_METHODS:
            # In `str.lower` or `bag.items`, the name need not be a method of a value.
            is_a_value = not isinstance(owner, ast.Name) or owner.id in spot.scope.variables
            kind = spot.scope.type_of(owner)
            is_used = spot.field == "func" or isinstance(spot.parent, ast.keyword)
            if is_a_value and not is_used and (not kind or callable(getattr(kind, name, None))):
                yield ast.Call(node, [], [])


def keep_result(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `word.lower()` on a line of its own into `word = word.lower()`."""
    if isinstance(node, ast.Expr):
        owner = node.value
        while (
            isinstance(owner, ast.Call)
            and isinstance(owner.func, ast.Attribute)
            and owner.func.attr in (*STRING_METHODS, "split")
        ):
            owner = owner.func.value
        if owner is not node.value and isinstance(owner, ast.Name | ast.Subscript):
            yield store(owner, node.value)


def keep_value(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `total + 1` or `total == 1`, on a line of its own, into an assignment."""
    match node:
        case ast.Expr(ast.BinOp(left=ast.Name() | ast.Subscript() as target) as value):
            yield store(target, value)
        case ast.Expr(ast.Subscript(ast.Name() as target, ast.Slice()) as value):
            yield store(target, value)
        case ast.Expr(ast.Compare(ast.Name() | ast.Subscript() as target, [ast.Eq()], [value])):
            yield store(target, value)


def keep_returned(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `change(mask)` on a line of its own into `mask = change(mask)`."""
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        names = [each for each in node.value.args if isinstance(each, ast.Name | ast.Subscript)]
        start = f" = {ast.unparse(node.value.func)}("  # Another branch may keep what it returns.
        keepers = [name for name in spot.scope.variables if name + start in spot.scope.text]
        names += map(read, keepers + spot.scope.never_set)
        yield from (store(name, node.value) for name in names)


def add_value(node: ast.AST, spot: Spot) -> Replacements:
    """Add a value that stands on a line of its own to a variable."""
    match node:
        case ast.Expr(ast.Constant() | ast.Call(ast.Name("print"))):
            return
        case ast.Expr(ast.Call(ast.Attribute(attr=method))) if method in LIST_CHANGERS:
            return
        case ast.Expr(value):
            for name in spot.scope.own_variables(spot.scope.type_of(value)):
                yield code(f"{name} += X", X=value)


def drop_assignment(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `items = items.append(x)` or `return items.sort()` into a call on a line of its own."""
    if isinstance(node, ast.Assign | ast.AugAssign | ast.Return | ast.For):
        field = "iter" if isinstance(node, ast.For) else "value"
        match getattr(node, field):
            case ast.Call(ast.Attribute(items, name)) as value if name in LIST_CHANGERS:
                yield [ast.Expr(value), changed(node, **{field: items})]


def ignore_result(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `items = tidy(items)` into `tidy(items)`."""
    match node:
        case ast.Assign([ast.Name(name)], ast.Call(ast.Name(function), arguments) as call):
            if name in map(ast.unparse, arguments) and not hasattr(builtins, function):
                yield ast.Expr(call)


def repeat_something(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `[] * size` into `[0] * size`."""
    match node:
        case ast.BinOp(ast.List([]), ast.Mult()):
            yield changed(node, left=code("[0]"))


def turn_plus_equals(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `total =+ 1` into `total += 1`."""
    match node:
        case ast.Assign([ast.Name() | ast.Subscript() as target], ast.UnaryOp(ast.UAdd(), value)):
            yield ast.AugAssign(target, ast.Add(), value)


def swap_at_once(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `a = b` followed by `b = a` into a swap."""
    match spot.block[spot.position :][:2]:
        case [ast.Assign([one], value), ast.Assign([other], lost) as second]:
            above = [line for line in spot.block[: spot.position] if isinstance(line, ast.Assign)]
            if ast.unparse(one) in (ast.unparse(line.value) for line in above):
                return  # It has been kept, so the mistake is on the second line.
            if [*map(ast.unparse, (one, other))] == [*map(ast.unparse, (lost, value))]:
                pairs = ast.Tuple([one, other], ast.Store()), ast.Tuple([value, lost], ast.Load())
                yield {node: filled_in(ast.Assign([pairs[0]], pairs[1]), {}), second: []}


def use_equals(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `is` into `==`."""
    if isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.Is | ast.IsNot):
        yield changed(node, ops=[ast.Eq() if isinstance(node.ops[0], ast.Is) else ast.NotEq()])


def unquote(node: ast.AST, spot: Spot) -> Replacements:
    """Turn "letter" into letter."""
    if isinstance(node, ast.Constant) and node.value in spot.scope.variables:
        yield read(str(node.value))


def _is_compared_with_a_type(spot: Spot) -> bool:
    return spot.field == "comparators" and is_call_to(spot.parent.left, "type")


def name_type(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `type(x) == "list"` into `type(x) == list`."""
    is_a_name = isinstance(node, ast.Constant) and node.value in vars(builtins)
    if is_a_name and _is_compared_with_a_type(spot):
        yield code(f"__builtins__.{spot.node.value}")


def ask_for_type(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `x == list` into `type(x) == list`."""
    match node:
        case ast.Compare(ast.Name() | ast.Subscript() as left, [_], [ast.Name(name)]):
            is_a_type = name in _EVERYDAY_TYPES and name not in {
                *spot.scope.variables,
                *spot.scope.outside_data,
            }
            if is_a_type and spot.scope.type_of(left) is not type:
                yield changed(node, left=code("type(X)", X=left))


def catch_other_error(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `except IndexError` into `except KeyError`, or another everyday error."""
    if isinstance(node, ast.Name) and isinstance(spot.parent, ast.ExceptHandler):
        yield from (read(name) for name in _EVERYDAY_ERRORS if name != node.id)


def quote(node: ast.AST, spot: Spot) -> Replacements:
    """Turn letter into "letter", if the reference has that text."""
    if isinstance(node, ast.Name) and node.id in spot.scope.constants:
        yield ast.Constant(node.id)


def compare_length(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `items == []`, which no tuple or string equals, into `len(items) == 0`."""
    match node:
        case ast.Compare(left, [ast.Eq() | ast.Is() | ast.NotEq() | ast.IsNot() as sign], [right]):
            if ast.unparse(right) in ("[]", "()", "''", "None", "False"):
                is_equal = isinstance(sign, ast.Eq | ast.Is)
                yield code("len(X) == 0" if is_equal else "len(X) != 0", X=left)


def compare_each(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `x == "a" or "b"` into `x == "a" or x == "b"`."""
    match node:
        case ast.BoolOp(values=[ast.Compare(comparators=[_]) as first, *rest]):
            bare = [v for v in rest if isinstance(v, ast.Constant | ast.Name | ast.Subscript)]
            bare = [v for v in bare if getattr(v, "id", "") not in spot.scope.never_set]
            if bare and isinstance(first.ops[0], ast.Eq | ast.NotEq | ast.In | ast.NotIn):
                whole = [changed(first, comparators=[v]) if v in bare else v for v in rest]
                yield changed(node, values=[first, *whole])


def compare_with_all(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `x == ("a" or "b")` into `x in ("a", "b")`."""
    match node:
        case ast.Compare(ops=[ast.Eq() | ast.NotEq() as sign], comparators=[ast.BoolOp(_, values)]):
            among = ast.In() if isinstance(sign, ast.Eq) else ast.NotIn()
            yield changed(node, ops=[among], comparators=[ast.Tuple(values, ast.Load())])


def compare_first_too(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `row or col < 0` into `row < 0 or col < 0`."""
    if isinstance(node, ast.BoolOp):
        for place, value in enumerate(node.values[:-1]):
            following = node.values[place + 1]
            is_bare = isinstance(value, ast.Name | ast.Subscript | ast.BinOp)
            if is_bare and isinstance(following, ast.Compare):
                left = following.left
                if isinstance(left, ast.BinOp) and not isinstance(value, ast.BinOp):
                    yield changed(
                        node,
                        values=[
                            changed(following, left=changed(left, left=v)) if v is value else v
                            for v in node.values
                        ],
                    )
                whole = [*node.values[:place], changed(following, left=value)]
                yield changed(node, values=whole + node.values[place + 1 :])


def loop_over_copy(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `for x in items` into `for x in [*items]`, if the loop removes from a list."""
    if isinstance(node, ast.For) and any(
        isinstance(part, ast.Delete)
        or (isinstance(part, ast.Attribute) and part.attr in ("remove", "pop"))
        for part in ast.walk(node)
    ):
        yield changed(node, iter=code("[*X]", X=node.iter))


def count_positions(node: ast.AST, spot: Spot) -> Replacements:
    """Let `for x in items` count its passes, and use the count for `items.index(x)`."""
    if not isinstance(node, ast.Call):
        return
    for loop in (each for each in spot.loops() if isinstance(each.node, ast.For)):
        items, item = ast.unparse(loop.node.iter).split("[:")[0], ast.unparse(loop.node.target)
        if ast.unparse(node) in (f"{items}.index({item})", f"{items}.find({item})"):
            yield {node: read(PLACE), loop.node: numbered(loop.node)}


def find_end_by_position(node: ast.AST, spot: Spot) -> Replacements:
    """Let `for x in items` count its passes, and use the count in the place of `x == items[-1]`."""
    if not isinstance(node, ast.Compare) or not isinstance(node.ops[0], ast.Eq | ast.NotEq):
        return
    sides = {ast.unparse(node.left), ast.unparse(node.comparators[0])}
    for loop in (each.node for each in spot.loops() if isinstance(each.node, ast.For)):
        items, item = ast.unparse(loop.iter), ast.unparse(loop.target)
        if sides in ({item, f"{items}[-1]"}, {item, f"{items}[len({items}) - 1]"}):
            last = code("len(X) - 1", X=loop.iter)
            yield {node: changed(node, left=read(PLACE), comparators=[last]), loop: numbered(loop)}


def use_builtin(node: ast.AST, spot: Spot) -> Replacements:
    """Give `list(...)` or `type(x) == list` back the meaning that a variable has taken."""
    if isinstance(node, ast.Name) and node.id in spot.scope.variables:
        is_a_type = _is_compared_with_a_type(spot)
        is_a_type |= spot.position == 1 and is_call_to(spot.parent, "isinstance")
        is_hidden = hasattr(builtins, node.id) and not callable(spot.scope.examples.get(node.id))
        if is_hidden and (is_a_type or spot.field == "func"):
            yield code(f"__builtins__.{node.id}")


def spell_constant(node: ast.AST, spot: Spot) -> Replacements:
    """Turn true into True."""
    if isinstance(node, ast.Name) and node.id in ("true", "false", "none", "null"):
        yield code(node.id.replace("null", "none").title())

"""Edits that put in, or take out, a change from one kind of value to another."""

import ast

from wordgames.coach.diagnosis.edits.kinds import SEQUENCES
from wordgames.coach.diagnosis.edits.rules import rewritten
from wordgames.coach.diagnosis.edits.slips import NO_ARGUMENT_METHODS
from wordgames.coach.diagnosis.edits.spots import (
    BORROWED,
    Replacements,
    Spot,
    changed,
    code,
    is_call_to,
)

_CASE_METHODS = {"lower", "upper", "casefold", "capitalize", "title"}
_CONVERTERS = ("abs", "len", "int", "str", "sorted", "reversed", "list", "set", "sum", "round")
_NOT_ALWAYS_A_LIST = ("[:]", ".copy()", ".split()", ".split(Y)", ".keys()")


def change_case(node: ast.AST, spot: Spot) -> Replacements:
    """Add `.lower()` or `.upper()` to a value that is typed, stored or compared."""
    if _CASE_METHODS.isdisjoint(spot.scope.reference_methods):
        return
    is_used = spot.field in ("value", "left", "comparators", "iter", "args", "slice")
    if is_used and isinstance(node, ast.Name | ast.Call | ast.Subscript) and spot.may_be(str):
        for method in ("lower", "upper"):
            yield ast.Call(ast.Attribute(node, method, ast.Load()), [], [])
    match node:
        case ast.Compare(left, [_], [right]) if spot.scope.type_of(left) is str:
            lowered = [code("X.lower()", X=side) for side in (left, right)]
            yield changed(node, left=lowered[0], comparators=lowered[1:])


def to_number(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `input()`, or `input().strip()`, into `int(input())`."""
    match node:
        case ast.Call(ast.Name("input") | ast.Attribute(ast.Call(ast.Name("input")))):
            yield code("int(X)", X=node)


def to_text(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `"Strikes: " + count` into `"Strikes: " + str(count)`."""
    is_added = isinstance(spot.parent, ast.BinOp | ast.AugAssign) and spot.field != "target"
    if is_added and isinstance(spot.parent.op, ast.Add) and not isinstance(node, ast.Constant):
        yield from [code("str(X)", X=node)] if spot.may_be(int, float) else []


def other_quoting(node: ast.AST, spot: Spot) -> Replacements:
    """Turn "True" into True or "1" into 1, or a number into its digits."""
    match node:
        case ast.Constant(str(text)) if text in ("True", "False", "None", *"0123456789", "-1"):
            yield code(text)
        case ast.Constant(int(number)) if spot.field in ("args", "comparators"):
            digits = ast.Constant(str(number))
            if spot.field == "args" or spot.scope.may_be_equal(spot.parent.left, digits):
                yield digits


def other_case(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `.lower()` into `.upper()`, or back, or take it away."""
    match node:
        case ast.Call(ast.Attribute(text, "lower" | "upper" as method), []):
            yield from (code("X.upper()" if method == "lower" else "X.lower()", X=text), text)


def convert_result(node: ast.AST, spot: Spot) -> Replacements:
    """Turn what is returned into the type that the right answers have."""
    wanted = type(spot.scope.answers[0])
    if isinstance(spot.parent, ast.Return) and wanted in (list, tuple, int, float, str):
        yield code('"".join(X)' if wanted is str else f"{wanted.__name__}(X)", X=node)


def other_container(node: ast.AST, spot: Spot) -> Replacements:
    """Turn a list into a tuple, or back, or an empty value into one of another type."""
    match None if spot.field == "comparators" else node:
        case ast.List(items, ast.Load()):
            yield ast.Tuple(items, ast.Load())
        case ast.Tuple(items, ast.Load()):
            yield ast.List(items, ast.Load())
        case ast.Set([key, value]):
            yield ast.Dict([key], [value])
    if spot.field == "value" and isinstance(node, ast.List | ast.Tuple | ast.Dict | ast.Constant):
        empties = ["[]", "''", "0", "{}", "set()"]
        yield from map(code, empties if ast.unparse(node) in [*empties, "()"] else [])


def wrap_item(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `items + item` into `items + [item]` or `items + (item,)`, or `[a, b]` into a pair."""
    match spot.parent:
        case ast.BinOp(left, ast.Add(), right) | ast.AugAssign(left, ast.Add(), right):
            other = spot.scope.type_of(right if node is left else left)
            if spot.field != "target" and other in (list, tuple):
                yield code("[X]" if other is list else "(X,)", X=node)
        case ast.Assign([target]) if spot.field == "value":
            if f"{ast.unparse(target)}.append(" in spot.scope.text:
                yield code("[X]", X=node)
    if isinstance(node, ast.List) and len(node.elts) > 1:
        yield changed(node, elts=[ast.Tuple(node.elts, ast.Load())])


def text_of_number(node: ast.AST, spot: Spot) -> Replacements:
    """Turn a number that is stored or looped over into its digits."""
    is_used = spot.field == "iter" or (spot.field == "value" and isinstance(node, ast.Name))
    if is_used and spot.scope.type_of(node) is int:
        yield code("str(X)", X=node)


def other_view(node: ast.AST, spot: Spot) -> Replacements:
    """Go through a dictionary's values, or its pairs, in the place of its keys."""
    if spot.field in ("iter", "args", "comparators") and spot.scope.type_of(node) is dict:
        yield from (code(text, X=node) for text in ("X.items()", "X.values()"))


def sort_items(node: ast.AST, spot: Spot) -> Replacements:
    """Sort what is looped over, returned or picked from."""
    is_used = spot.field == "iter" or isinstance(spot.parent, ast.Return | ast.Subscript)
    is_read = isinstance(node, ast.Name | ast.Call) and spot.field != "slice"
    if is_used and is_read and spot.may_be(list, dict, set) and not is_call_to(node, "range"):
        yield from (code(step, X=node) for step in spot.scope.fair(["sorted(X)"]))


def collect_items(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `filter(...)`, which can only be looped over, into `list(filter(...))`."""
    if any(is_call_to(node, name) for name in ("filter", "map", "zip", "reversed")):
        yield from (code(text, X=node) for text in ("list(X)", "tuple(X)"))


def trim(node: ast.AST, spot: Spot) -> Replacements:
    """Leave out the first or the last item of what is looped over or returned."""
    is_used = spot.field == "iter" or isinstance(spot.parent, ast.Return)
    if is_used and spot.scope.type_of(node) in SEQUENCES:
        yield from (code(text, X=node) for text in ("X[1:]", "X[:-1]"))


def call_helper(node: ast.AST, spot: Spot) -> Replacements:
    """Pass a value through a helper, or through the function itself."""
    is_value = isinstance(node, ast.Name | ast.BinOp | ast.Subscript)
    users = (ast.BinOp, ast.Assign, ast.AugAssign, ast.Return, ast.Call)
    is_used = isinstance(spot.parent, users) and spot.field not in ("target", "targets", "func")
    if is_value and is_used:
        yield from (code(f"{name}(X)", X=node) for name in spot.scope.helpers)


def add_step(node: ast.AST, spot: Spot) -> Replacements:
    """Pass a value through a function, a method or a slice that the reference has too."""
    if not isinstance(node, ast.Name | ast.Call | ast.Subscript | ast.BinOp | ast.ListComp):
        return
    if spot.field not in ("value", "iter", "left", "right", "comparators", "args"):
        return
    steps = []
    for each in spot.scope.reference_nodes:
        match each:
            case ast.Call(ast.Name(name), [_]) if name in _CONVERTERS or name.startswith(BORROWED):
                steps.append(f"{name}(X)")
            case ast.Call(ast.Attribute(attr=name), []) if name in NO_ARGUMENT_METHODS:
                steps += [f"X.{name}()"] if hasattr(spot.scope.type_of(node) or str, name) else []
    if isinstance(spot.parent, ast.Return) and isinstance(spot.scope.answers[0], list | tuple):
        steps += [f"X[:{name}]" for name in spot.scope.parameters[1:]]
    yield from (code(step, X=node) for step in spot.scope.fair(dict.fromkeys(steps)))


def reverse_result(node: ast.AST, spot: Spot) -> Replacements:
    """Turn what is returned back to front."""
    if isinstance(spot.parent, ast.Return):
        yield code("X[::-1]", X=node)


def copy_list(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `other = items` into `other = items.copy()`."""
    if _is_a_second_name(spot) and spot.may_be(list, dict, set):
        yield code("X.copy()", X=node)


def to_list(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `letters = word`, or another way to copy or divide it, into `letters = list(word)`."""
    if _is_a_second_name(spot) and spot.may_be(*SEQUENCES):
        yield code("list(X)", X=node)
    if isinstance(spot.parent, ast.Assign):
        yield from rewritten(spot, *(f"X{way} -> list(X)" for way in _NOT_ALWAYS_A_LIST))


def _is_a_second_name(spot: Spot) -> bool:
    is_stored = isinstance(spot.parent, ast.Assign) and spot.field == "value"
    return is_stored and isinstance(spot.node, ast.Name)


def join_items(node: ast.AST, spot: Spot) -> Replacements:
    """Join a list that is compared, appended or given to str() into one string."""
    join = ast.Attribute(ast.Constant(""), "join", ast.Load())
    if is_call_to(node, "str"):
        yield changed(node, func=join)
    elif isinstance(spot.parent, ast.Compare) and isinstance(node, ast.Name | ast.ListComp):
        yield from [ast.Call(join, [node], [])] if spot.may_be(list) else []
    match node:
        case ast.Call(ast.Attribute(_, "append"), [items]) if spot.scope.type_of(items) is list:
            yield from (
                changed(node, args=[code(f"{gap!r}.join(X)", X=items)]) for gap in ("", " ")
            )


def list_for_set(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `set(items)` into `items`."""
    if is_call_to(node, "set") and node.args:
        yield node.args[0]


def other_way_to_add(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `append` into `extend`, or `extend` or `+=` into `append`."""
    match node:
        case ast.Attribute(attr="append" | "extend" as name):
            yield changed(node, attr="extend" if name == "append" else "append")
        case ast.AugAssign(op=ast.Add(), value=value):
            yield changed(node, value=ast.List([value], ast.Load()))

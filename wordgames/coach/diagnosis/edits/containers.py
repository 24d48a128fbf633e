"""Edits to the way in which a list, a tuple or a dictionary is built, changed or looked into."""

import ast

from wordgames.coach.diagnosis.edits.kinds import example_of
from wordgames.coach.diagnosis.edits.rules import rewritten
from wordgames.coach.diagnosis.edits.spots import Replacements, Spot


def other_brackets(node: ast.AST, spot: Spot) -> Replacements:
    """Put round brackets for square ones, or square for round."""
    yield from rewritten(spot, "X[A, B] -> X[A][B]", "X.append[A] -> X.append(A)")
    if isinstance(spot.parent, ast.keyword):
        yield from rewritten(spot, "F() -> F")
    match node:
        case ast.Assign([ast.Subscript(slice=ast.Tuple())]):
            yield from rewritten(spot, "X[A, B] = C -> X[A][B] = C")
        case ast.Call(ast.Name(name)) if spot.scope.type_of(node.func) in (str, list, tuple, dict):
            yield from rewritten(spot, f"{name}(A) -> {name}[A]")


def pair_as_one_argument(node: ast.AST, spot: Spot) -> Replacements:
    """Put brackets round a pair that is meant as one argument, or take them away."""
    yield from rewritten(
        spot,
        "X.append(A, B) -> X.append((A, B))",
        "X.append(A, B) -> X.append([A, B])",
        "tuple(A, B) -> (A, B)",
        "F((A, B)) -> F(A, B)",
    )


def one_item_or_all(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `tuple(x)`, which takes x apart, into `(x,)`, which holds it, or back."""
    yield from rewritten(
        spot,
        *("tuple(X) -> (X,)", "(X,) -> tuple(X)", "list(X) -> [X]", "[S] -> list(S)"),
        *("(A, B) -> A + (B,)", "(A, B) -> (A,) + B", "[A, B] -> A + [B]", "[A, B] -> [A] + B"),
        "[L, B] -> L + B",
    )


def remove_by_position(node: ast.AST, spot: Spot) -> Replacements:
    """Remove the item at a position, and not the first that equals it, or the other way round."""
    yield from rewritten(spot, "X.remove(X[N]) -> X.pop(N)", "X.pop(N) -> X.remove(X[N])")


def other_way_to_store(node: ast.AST, spot: Spot) -> Replacements:
    """Replace an item where one is added, or add one where it is replaced."""
    yield from rewritten(
        spot,
        *("L[N] = X -> L.append(X)", "L[N] = X -> L.insert(N, X)", "L.insert(N, X) -> L[N] = X"),
        *("L.append(X) -> L = [X]", "L = [X] -> L.append(X)", "X = {A: B} -> X[A] = B"),
        *("D[A] = X -> D[A].append(X)", "L.clear() -> L = []"),
    )


def add_for_append(node: ast.AST, spot: Spot) -> Replacements:
    """Use + for append() on a string or a tuple."""
    match node:
        case ast.Expr(ast.Call(ast.Attribute(items))) if spot.scope.type_of(items) is not list:
            yield from rewritten(spot, "S.append(X) -> S += X", "S.append(X) -> S += (X,)")


def allow_for_new_key(node: ast.AST, spot: Spot) -> Replacements:
    """Give a value to a key that is not in a dictionary yet."""
    if isinstance(node, ast.Subscript) and not _may_be_a_key(node, spot):
        return
    yield from rewritten(
        spot,
        *("D.get(A) -> D.get(A, 0)", "D.get(A) -> D.get(A, [])"),
        "D[A] += X -> D[A] = D.get(A, 0) + X",
        "D[A].append(X) -> D.setdefault(A, []).append(X)",
    )
    if isinstance(node, ast.Subscript) and spot.scope.type_of(node.value) is dict:
        yield from rewritten(
            spot, "D[A] -> D.get(A, 0)", "D[A] -> D.get(A)", "D[A] -> D.get(A, [])"
        )


def _may_be_a_key(look_up: ast.Subscript, spot: Spot) -> bool:
    """Return False for a key of another type than the others: it is not new, but wrong."""
    table, kind = example_of(look_up.value, spot.scope.examples), spot.scope.type_of(look_up.slice)
    return not (isinstance(table, dict) and table and kind) or kind in map(type, table)


def other_slice(node: ast.AST, spot: Spot) -> Replacements:
    """Take another part of a string or a list."""
    yield from rewritten(
        spot,
        *("S[N] -> S[:N]", "S[N] -> S[N:]", "S[:N] -> S[N:]", "S[N:] -> S[:N]", "S[:N] -> S[-N:]"),
        *("S[:N] -> S[N]", "S[N:] -> S[N]", "S[N:M] -> S[N:N + M]", "S[:-1] -> S[::-1]"),
        *("S[N:M] -> S[:M]", "S[N:M] -> S[N:]", "S[0] -> S[-1]", "S[-1] -> S[0]"),
        *("S[1:] -> S[:-1]", "S[:-1] -> S[1:]", "S[1:] -> S[1:-1]"),
        *("S[N:] -> S[:-N]", "S[:N] -> S[:-N]", "S[0] = S[0] + X -> S[-1] += X"),
    )


def move_the_bracket(node: ast.AST, spot: Spot) -> Replacements:
    """Do a sum inside the brackets and not after them, or the other way round."""
    yield from rewritten(
        spot,
        *("S[N] + 1 -> S[N + 1]", "S[N] - 1 -> S[N - 1]", "S[N + 1] -> S[N] + 1"),
        *("len(S - 1) -> len(S) - 1", "range(X) - 1 -> range(X - 1)"),
    )
    for name in spot.scope.helpers if isinstance(node, ast.BinOp) else ():
        yield from rewritten(spot, *(f"{name}(N) {s} M -> {name}(N {s} M)" for s in "+-"))


def copy_rows(node: ast.AST, spot: Spot) -> Replacements:
    """Give each row of a grid a list of its own."""
    yield from rewritten(
        spot,
        "[L] * N -> [list(L) for _ in range(N)]",
        *(f"{copy} -> [list(_) for _ in L]" for copy in ("L.copy()", "L[:]", "list(L)")),
    )
    match node:
        case ast.Call(ast.Attribute(attr="append"), [row]) if spot.scope.type_of(row) is list:
            yield from rewritten(spot, "X.append(L) -> X.append(list(L))")


def by_value(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `max(table)`, which compares a dictionary's keys, into one that compares its values."""
    if isinstance(node, ast.Call) and node.args and spot.scope.type_of(node.args[0]) is dict:
        names = ("max", "min", "sorted")
        yield from rewritten(spot, *(f"{name}(D) -> {name}(D, key=D.get)" for name in names))


def sorted_for_sort(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `items.sort()`, whose result is used, into `sorted(items)`."""
    match node:
        case ast.Call(ast.Attribute(items, "sort"), [], keywords):
            if not isinstance(spot.parent, ast.Expr):
                yield ast.Call(ast.Name("sorted", ast.Load()), [items], keywords)

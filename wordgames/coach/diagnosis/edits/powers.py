"""Keeping ** within bounds in edited code.

An edit can turn a harmless power into one that takes hours. That is a single step for Python, so
the loop guard could never stop it.
"""

import ast
from copy import deepcopy
from typing import Any

from wordgames.coach.diagnosis.edits.spots import Node, code

POWER = "_power"  # the name under which a draft knows bounded_power
MAX_BITS = 20_000


def bounded_power(base: Any, exponent: Any) -> Any:
    """Return base ** exponent, unless that is enormous."""
    are_whole = isinstance(base, int) and isinstance(exponent, int)
    if are_whole and (base.bit_length() - 1) * exponent > MAX_BITS:
        raise OverflowError
    return base**exponent


def with_bounded_powers(tree: Node) -> Node:
    """Return a copy of some code that calls bounded_power in the place of each **."""
    bounded: Node = ast.fix_missing_locations(_Bounding().visit(deepcopy(tree)))
    return bounded


class _Bounding(ast.NodeTransformer):
    def visit(self, node: ast.AST) -> ast.AST:
        match self.generic_visit(node):
            case ast.BinOp(left, ast.Pow(), right) | ast.Call(ast.Name("pow"), [left, right]):
                return ast.copy_location(code(f"{POWER}(X, Y)", X=left, Y=right), node)
            case ast.AugAssign(ast.Name(name), ast.Pow(), right):
                return ast.copy_location(code(f"{name} = {POWER}({name}, Y)", Y=right), node)
        return node

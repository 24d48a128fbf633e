"""Compiling a function so that its expressions can be changed without compiling it again.

A slot is the whole of a statement's value or condition. Each is compiled as "the filling, if this
draft has one, or else what the student wrote". Most edits lie within a slot, so they cost one small
compilation, and any two of them together cost none.
"""

import ast
import sys
from collections.abc import Collection
from types import CodeType
from typing import Any

from wordgames.coach.diagnosis.drafting.bounds import TO_BOUND, bounded
from wordgames.coach.diagnosis.edits.spots import changed, code, read

FILLINGS = "_fillings"  # the variable that holds a draft's compiled fillings, by their slots' ids
_NEED_THEIR_FUNCTION = (ast.NamedExpr, ast.Yield, ast.YieldFrom, ast.Await)
_ANYWHERE = {"lineno": 1, "col_offset": 0, "end_lineno": 1, "end_col_offset": 0}


def fill(slot_id: int) -> Any:
    """Work out a filling, with the variables of the function that asks for it."""
    caller = sys._getframe(1)
    outside = caller.f_globals
    return eval(outside[FILLINGS][slot_id], {**outside, **caller.f_locals})


class NoteTaker(dict[int, CodeType]):
    """Fillings that note each slot that is asked for, and so which statements have run."""

    def __init__(self, fillings: dict[int, CodeType]) -> None:
        super().__init__(fillings)
        self.asked_for: set[object] = set()

    def __contains__(self, slot_id: object) -> bool:
        self.asked_for.add(slot_id)
        return super().__contains__(slot_id)


def slot_of(statement: ast.stmt) -> ast.AST | None:
    """Return a statement's slot. A jump is its own: it is never filled, but it is asked for."""
    match statement:
        case ast.Break() | ast.Continue() | ast.Return(None):
            return statement
    for field in ("value", "test", "iter"):
        if isinstance(value := getattr(statement, field, None), ast.expr):
            stands_alone = not any(isinstance(n, _NEED_THEIR_FUNCTION) for n in ast.walk(value))
            return value if stands_alone else None
    return None


class Compiler:
    """Compiles versions of one student's code. They share every part that is not edited."""

    def __init__(self, slots: Collection[ast.AST]) -> None:
        self._slots = slots
        self._ready: dict[tuple[ast.AST, bool], ast.AST] = {}

    def filling(self, value: ast.expr) -> CodeType | None:
        """Return the code of a slot's new expression, or None if it is not valid Python."""
        return _compiled(ast.Expression(self._prepared(value)), "eval")

    def function(self, tree: ast.FunctionDef) -> CodeType | None:
        """Return the code of a function, or None if it is not valid Python."""
        module = _compiled(ast.Module([self._prepared(tree, with_slots=True)], []), "exec")
        codes = (c for c in (module.co_consts if module else ()) if isinstance(c, CodeType))
        return next((each for each in codes if each.co_name == tree.name), None)

    def _prepared(self, node: Any, with_slots: bool = False) -> Any:
        """Return a piece of code with its bounds, and with a line number for every part."""
        if type(node) is list:
            return [self._prepared(item, with_slots) for item in node]
        if not isinstance(node, ast.AST) or not (node._fields or node._attributes):
            return node
        if (node, with_slots) not in self._ready:
            new = changed(node, **_ANYWHERE)
            for field in () if isinstance(node, ast.Name | ast.Constant) else node._fields:
                setattr(new, field, self._prepared(getattr(node, field, None), with_slots))
            if isinstance(new, TO_BOUND):
                new = _placed(bounded(new))
            if with_slots and node in self._slots:
                new = _placed(_choice(id(node), new))
            if with_slots and isinstance(node, ast.AugAssign):
                # In `table[key] += 1`, the left side can fail before the slot is asked for.
                asking = code(f"if {id(node.value)} in {FILLINGS} or True: pass")
                new = _placed(changed(asking, body=[new]))
            self._ready[node, with_slots] = new
        return self._ready[node, with_slots]


def _choice(slot_id: int, written: ast.AST) -> ast.AST:
    number = ast.Constant(slot_id)
    is_empty = ast.Compare(number, [ast.NotIn()], [read(FILLINGS)])
    if isinstance(written, ast.expr):
        return ast.IfExp(is_empty, written, ast.Call(read("_fill"), [number], []))
    return ast.If(is_empty, [written], [])  # type: ignore[list-item]


def _placed(new: ast.AST) -> ast.AST:
    """Give a line number to the parts that have none yet."""
    vars(new).update(_ANYWHERE)
    for part in ast.iter_child_nodes(new):
        if part._fields and not hasattr(part, "lineno"):
            _placed(part)
    return new


def _compiled(tree: ast.Module | ast.Expression, mode: str) -> CodeType | None:
    try:
        made: CodeType = compile(tree, "<draft>", mode)
    except (SyntaxError, ValueError, TypeError):
        return None
    return made

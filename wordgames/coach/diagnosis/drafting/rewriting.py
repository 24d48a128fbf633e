"""Making several edits to a piece of code at once, without changing the student's own tree."""

import ast
from collections.abc import Iterable
from typing import Any

from wordgames.coach.diagnosis.drafting.edit import Change, Edit, keeps_the_old
from wordgames.coach.diagnosis.edits.spots import changed


class Rewriter:
    """Copies only the way down to each change. All the rest is shared with the original."""

    def __init__(self) -> None:
        self._parts: dict[ast.AST, set[ast.AST]] = {}

    def with_edits(self, node: ast.AST, edits: Iterable[Edit]) -> Any:
        """Return a function, or a part of one, as it reads after these edits."""
        changes = [change for edit in edits for change in edit.changes]
        if len(changes) > 1:  # What is added round a piece goes first, then what replaces it.
            changes.sort(key=keeps_the_old, reverse=True)
        return self._rewritten(node, changes)

    def _rewritten(self, node: Any, changes: list[Change]) -> Any:
        if type(node) is list:
            made = (self._rewritten(item, changes) for item in node)
            return [each for new in made for each in (new if type(new) is list else [new])]
        if not changes or not isinstance(node, ast.AST):
            return node
        changes = [change for change in changes if change[0] in self._parts_of(node)]
        for change in changes:
            if change[0] is node:
                return self._rewritten(change[1], [each for each in changes if each is not change])
        if not changes:
            return node
        fields = {name: self._rewritten(value, changes) for name, value in ast.iter_fields(node)}
        if fields.get("body") == []:
            fields["body"] = [ast.Pass()]
        return changed(node, **fields)

    def _parts_of(self, node: ast.AST) -> set[ast.AST]:
        if node not in self._parts:
            self._parts[node] = {node}.union(*map(self._parts_of, ast.iter_child_nodes(node)))
        return self._parts[node]


def essence(code: object) -> tuple[object, int]:
    """Describe code as a form plus a whole number, so that sums which come to nothing vanish.

    >>> essence(ast.parse("range(n - 1 + 1)")) == essence(ast.parse("range(n)"))
    True
    """
    match code:
        case ast.Constant(number) if type(number) is int:
            return None, number
        case ast.BinOp(left, ast.Add() | ast.Sub() as sign, right) if essence(right)[0] is None:
            (form, number), (_, more) = essence(left), essence(right)
            return form, number + more if isinstance(sign, ast.Add) else number - more
        case ast.AST():
            return (type(code), *(essence(value) for _, value in ast.iter_fields(code))), 0
        case list():
            return tuple(map(essence, code)), 0
    return repr(code), 0

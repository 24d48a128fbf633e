"""Judging between edits that each make a function pass.

The student meant every line to matter, and had the right idea of some calls. So the edit that is
nearest to what they meant leaves nothing unused, and does not send those calls another way.
"""

import ast
from functools import cached_property

from wordgames.coach.diagnosis.closeness import RIGHT
from wordgames.coach.diagnosis.drafts import Draft, Line, Workbench
from wordgames.coach.diagnosis.edits.spots import variables_of


class Likeness:
    """Compares drafts with the student's own code, on a few cases."""

    def __init__(self, bench: Workbench, original: Draft, numbers: list[int]) -> None:
        self._bench, self._original, self._numbers = bench, original, numbers
        self._paths: dict[Draft, dict[int, set[Line]]] = {}

    @cached_property
    def original_waste(self) -> int:
        """How much of the student's own code serves no purpose."""
        return self._waste(self._original)

    def added_waste(self, draft: Draft) -> int:
        """Return 1 if more of a draft is useless than of the original, -1 if less, or else 0."""
        return max(-1, min(1, self._waste(draft) - self.original_waste))

    def takes_a_detour(self, draft: Draft) -> bool:
        """Return True if a call that was right already now runs other lines."""
        before, after = self._paths_of(self._original), self._paths_of(draft)
        in_both = _statements(self._original) & _statements(draft)
        were_right = (n for n in self._numbers if self._original.marks[n] == RIGHT)
        return any((before[n] ^ after[n]) & in_both for n in were_right)

    def _waste(self, draft: Draft) -> int:
        """Return how many values a draft never uses, plus how many lines it never reaches."""
        unreached = _statements(self._original).difference(*self._paths_of(draft).values())
        return len(unreached) + sum(map(_unused_values, draft.trees.values()))

    def _paths_of(self, draft: Draft) -> dict[int, set[Line]]:
        if draft not in self._paths:
            self._paths[draft] = {n: set(self._bench.lines_run(draft, n)) for n in self._numbers}
        return self._paths[draft]


def _statements(draft: Draft) -> set[Line]:
    return {
        (name, node.lineno)
        for name, tree in draft.trees.items()
        for node in ast.walk(tree)
        # An if does nothing by itself: one that is never true is as good as none.
        if isinstance(node, ast.stmt) and not isinstance(node, ast.Pass | ast.If)
    }


def _unused_values(tree: ast.FunctionDef) -> int:
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    given = {node.id for node in names if isinstance(node.ctx, ast.Store)}
    given |= {argument.arg for argument in tree.args.args}
    blocks = [getattr(node, field, []) for node in ast.walk(tree) for field in ("body", "orelse")]
    overwritten = sum(
        _is_overwritten(line, block[place + 1 :])
        for block in blocks
        if isinstance(block, list)
        for place, line in enumerate(block)
    )
    return len(given - _names_read(tree)) + overwritten


def _is_overwritten(line: ast.stmt, later: list[ast.stmt]) -> bool:
    """Return True if a line sets a variable that is set again before it is read."""
    match line:
        case ast.Assign([ast.Name(name)]):
            for each in later:
                # Of a loop, only its top line is sure to run.
                parts = [each.iter, each.target] if isinstance(each, ast.For) else [each]
                if name in _names_read(parts[0]) or isinstance(each, ast.If | ast.While):
                    return False
                if name in variables_of(parts[-1]) and not isinstance(each, ast.AugAssign):
                    return True
                if name in _names_read(each) or name in variables_of(each):
                    return False
    return False


def _names_read(code: ast.AST) -> set[str]:
    names = (node for node in ast.walk(code) if isinstance(node, ast.Name))
    return {node.id for node in names if isinstance(node.ctx, ast.Load)}

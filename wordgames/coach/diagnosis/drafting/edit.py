"""One change that might be made to a student's code, and all those that can be."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial

from wordgames.coach.diagnosis.edits.spots import New, Replacement, Scope, Spot
from wordgames.coach.diagnosis.repairs import REPAIRS, Repair

Line = tuple[str, int]  # a function's name, and a line's number
Change = tuple[ast.AST, New]  # a piece of the student's code, and what takes its place


@dataclass(eq=False)
class Edit:
    """A repair, made at one spot in one way. Edits fit together, as each names only its pieces."""

    repair: Repair
    spot: Spot
    replacement: Replacement
    cost: float = 0  # how unlikely it is to undo a mistake: minus the logarithm of that chance

    @cached_property
    def changes(self) -> list[Change]:
        """The pieces that it replaces."""
        new = self.replacement
        return list(new.items()) if isinstance(new, dict) else [(self.spot.node, new)]

    @cached_property
    def line(self) -> Line:
        """The line to show."""
        node = self.spot.node
        number = node.end_lineno if self.repair.line == "end" else node.lineno
        if self.repair.line == "else" and self.spot.parent.body[-1].end_lineno < number - 1:
            number -= 1
        return self.spot.scope.tree.name, number

    def clashes_with(self, other: "Edit") -> bool:
        """Return True if both throw away the same piece, so that only one can be made."""
        return not self._thrown_away.isdisjoint(other._thrown_away)

    @cached_property
    def _thrown_away(self) -> set[ast.AST]:
        return {change[0] for change in self.changes if not keeps_the_old(change)}


def keeps_the_old(change: Change) -> bool:
    """Return True for a change that adds something round a piece, or next to it."""
    old, new = change
    return old in (new if isinstance(new, list) else ast.iter_child_nodes(new))


def edits_of(scope: Scope) -> Iterator[tuple[Edit, Iterator[Edit]]]:
    """For each repair that fits a spot, yield its first edit there, and a way to make the rest."""
    for spot in scope.spots:
        for repair in REPAIRS:
            replacements = repair.edit(spot.node, spot)
            if (first := next(replacements, None)) is not None:
                yield Edit(repair, spot, first), map(partial(Edit, repair, spot), replacements)

"""Private copies of a student's function and its helpers, on which edits are tried."""

import ast
import builtins
import time
from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass, field
from types import CodeType, FunctionType
from typing import Any

from wordgames.coach.diagnosis.drafting.bounds import BOUNDED, tamed
from wordgames.coach.diagnosis.drafting.closeness import RIGHT
from wordgames.coach.diagnosis.drafting.edit import Edit, Line
from wordgames.coach.diagnosis.drafting.marker import Marker, needs_the_guard
from wordgames.coach.diagnosis.drafting.materials import Materials
from wordgames.coach.diagnosis.drafting.rewriting import Rewriter
from wordgames.coach.diagnosis.drafting.slots import FILLINGS, Compiler, NoteTaker, fill, slot_of
from wordgames.coach.diagnosis.drafting.variations import variations
from wordgames.coach.diagnosis.edits.spots import BORROWED, Spot, changed
from wordgames.coach.diagnosis.files import may_change_files, open_to_read
from wordgames.coach.diagnosis.following import quoted
from wordgames.coach.running.cases import Attempt, expected_trials
from wordgames.coach.running.functions import (
    Function,
    definition,
    family,
    outside_values,
)

WORK_OF_A_DRAFT = 8
WORK_OF_A_FILLING = 70
WORK_OF_A_SPOT = 8  # to compile the function that it is in
PROMISING = 3  # cases that a draft has passed, with none failed

Edits = frozenset[Edit]


@dataclass(eq=False)
class Draft:
    """The student's code after some edits, and what is known of how it behaves."""

    edits: tuple[Edit, ...]
    namespace: dict[str, Any]  # which it shares with the drafts that differ only in fillings
    fillings: dict[int, CodeType]
    marks: dict[int, float] = field(default_factory=dict)  # by the number of the case
    is_complete: bool = False  # It is known to pass every case.

    @property
    def cost(self) -> float:
        """How unlikely its edits are."""
        return sum(edit.cost for edit in self.edits)


class Workbench:
    """Makes drafts of one attempt, and runs them."""

    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self.expected = expected_trials(attempt.exercise)
        self._name = getattr(attempt.function, "__name__", "")
        members = family(attempt.function)
        written = [(tree, member) for member in members if (tree := definition(member))]
        self._members: dict[str, Any] = {tree.name: member for tree, member in written}
        self._trees = {tree.name: _bare(tree) for tree, _ in written}
        outside = {name: v for member in members for name, v in outside_values(member).items()}
        materials = Materials(attempt, self._members, outside)
        self.scopes = {name: materials.scope_of(tree) for name, tree in self._trees.items()}

        outside |= _borrowed_from(attempt.exercise.reference)
        outside = {name: _copied(v) for name, v in outside.items() if name not in self._trees}
        guarded = needs_the_guard(attempt, self._trees.values(), outside.values())
        trials = self.expected + variations(attempt.exercise)
        self.variations = range(len(self.expected), len(trials))  # They are numbered as cases are.
        self.marker = Marker(attempt, trials, guarded=guarded)
        self._outside = _with_tools(outside, self.marker)

        spots = [spot for scope in self.scopes.values() for spot in scope.spots]
        slots = {spot.node: slot_of(spot.node) for spot in spots if spot.block}
        self._slot_at = {spot: slots[spot.statement.node] for spot in spots}
        self._in_a_slot = {spot for spot in spots if _is_within(spot, self._slot_at[spot])}
        self.statements = {id(slot): line for line, slot in slots.items() if slot}
        self._compiler, self._rewriter = Compiler(set(filter(None, slots.values()))), Rewriter()
        self._drafts: dict[Edits, Draft | None] = {}
        self._namespaces: dict[Edits, dict[str, Any] | None] = {}
        self._codes: dict[ast.FunctionDef, CodeType | None] = {}
        self._fillings: dict[Edits, CodeType | None] = {}

    def original(self) -> Draft | None:
        """Return the unedited draft, if it is safe to edit and fails where the function does."""
        if any(map(may_change_files, (self.attempt.function, self.attempt.exercise.reference))):
            return None
        if self._name not in self._trees or not (draft := self.draft(())):
            return None
        trials = self.attempt.trials
        first = next(n for n, trial in enumerate(trials) if trial is self.attempt.failures[0][0])
        # A draft has no decorators. If that alone mends it, an edit proves nothing.
        if self.mark(draft, first) == RIGHT:
            return None
        draft.marks |= {n: self.marker.mark_of(trial, n) for n, trial in enumerate(trials)}
        return draft

    def draft(self, edits: tuple[Edit, ...]) -> Draft | None:
        """Return the code with these edits, or None if that is not valid Python."""
        key = frozenset(edits)
        if key not in self._drafts:
            self._drafts[key] = self._made(edits)
        return self._drafts[key]

    def trees(self, edits: Iterable[Edit]) -> list[ast.FunctionDef]:
        """Return the functions as they read after these edits."""
        return [self._rewriter.with_edits(tree, edits) for tree in self._trees.values()]

    def mark(self, draft: Draft, number: int) -> float:
        """Return how close a draft comes on one case, from 0 to 1."""
        if number not in draft.marks:
            draft.marks[number] = self._run(draft, draft.fillings, number)
        return draft.marks[number]

    def failing(self, draft: Draft) -> list[int]:
        """Return the numbers of the cases that a draft fails."""
        return [number for number in range(len(self.expected)) if self.mark(draft, number) < RIGHT]

    def first_failure(self, draft: Draft) -> int | None:
        """Return the first case that a draft fails, when it is compiled whole as Python would."""
        if (namespace := self._namespace(draft.edits)) is None:
            return 0
        whole = Draft(draft.edits, namespace, {}, draft.marks)
        for number in range(len(self.expected)):
            if (mark := self._run(whole, {}, number)) < RIGHT:
                draft.marks[number] = mark
                return number
            draft.marks[number] = RIGHT
        draft.is_complete = True
        return None

    def slots_run(self, draft: Draft, number: int) -> set[object]:
        """Return the ids of the slots that a draft reaches in one case."""
        notes = NoteTaker(draft.fillings)
        self._run(draft, notes, number)
        return notes.asked_for

    def is_reached(self, edit: Edit, slots_run: set[object]) -> bool:
        """Return True if a call that reaches these slots may run the line that is edited."""
        slot = self._slot_at[edit.spot]
        return slot is None or id(slot) in slots_run

    def can_matter(self, edit: Edit, slots_run: set[object]) -> bool:
        """Return True if a call that reaches these slots could notice the edit."""
        # A line that never ran matters too, if the edit moves it or adds one after it.
        is_moved = isinstance(edit.replacement, dict)
        return self.is_reached(edit, slots_run) or is_moved or edit.repair.line == "end"

    def quote(self, line: Line) -> str:
        """Return a line as the student wrote it, with its function and its number."""
        name, number = line
        return quoted(self._members[name].__code__, number)

    def _run(self, draft: Draft, fillings: dict[int, CodeType], number: int) -> float:
        # Many edits make an endless loop. Only a draft that has shown promise gets much patience.
        patiently = len(draft.marks) >= PROMISING and min(draft.marks.values()) == RIGHT
        draft.namespace[FILLINGS] = fillings
        return self.marker.mark(draft.namespace[self._name], number, patiently=patiently)

    def _made(self, edits: tuple[Edit, ...]) -> Draft | None:
        self.marker.work += WORK_OF_A_DRAFT
        by_slot: dict[ast.AST | None, list[Edit]] = {}
        for edit in edits:
            by_slot.setdefault(self._slot_at[edit.spot], []).append(edit)
        fillings, others = {}, []
        for slot, group in by_slot.items():
            if slot is None or not all(map(self._is_a_filling, group)):
                others += group
            elif code := self._filling(slot, group):
                fillings[id(slot)] = code
            else:
                return None
        namespace = self._namespace(others)
        return None if namespace is None else Draft(edits, namespace, fillings)

    def _is_a_filling(self, edit: Edit) -> bool:
        return edit.spot in self._in_a_slot and not isinstance(edit.replacement, dict)

    def _filling(self, slot: ast.AST, edits: list[Edit]) -> CodeType | None:
        key = frozenset(edits)
        if key not in self._fillings:
            self.marker.work += WORK_OF_A_FILLING
            self._fillings[key] = self._compiler.filling(self._rewriter.with_edits(slot, edits))
        return self._fillings[key]

    def _namespace(self, edits: Iterable[Edit]) -> dict[str, Any] | None:
        key = frozenset(edits)
        if key not in self._namespaces:
            codes = [self._code(tree) for tree in self.trees(edits)]
            self._namespaces[key] = self._holding(filter(None, codes)) if all(codes) else None
        return self._namespaces[key]

    def _code(self, tree: ast.FunctionDef) -> CodeType | None:
        if tree not in self._codes:
            self.marker.work += WORK_OF_A_SPOT * len(self.scopes[tree.name].spots)
            self._codes[tree] = self._compiler.function(tree)
        return self._codes[tree]

    def _holding(self, codes: Iterable[CodeType]) -> dict[str, Any]:
        namespace = dict(self._outside)
        for code in codes:
            member = self._members[code.co_name]
            function = FunctionType(code, namespace, None, _copied(member.__defaults__))
            function.__kwdefaults__ = member.__kwdefaults__
            namespace[code.co_name] = function
        return namespace


def _bare(tree: ast.FunctionDef) -> ast.FunctionDef:
    return changed(tree, decorator_list=[], returns=None)


def _with_tools(outside: dict[str, Any], marker: Marker) -> dict[str, Any]:
    tools = {"__builtins__": builtins, "_tick": marker.meter.tick, "_fill": fill}
    tools["open"] = open_to_read
    return tools | BOUNDED | {name: tamed(value) for name, value in outside.items()}


def _borrowed_from(reference: Function) -> dict[str, object]:
    return {BORROWED + name: value for name, value in outside_values(reference).items()}


def _is_within(spot: Spot, slot: ast.AST | None) -> bool:
    return isinstance(slot, ast.expr) and any(s.node is slot for s in [spot, *spot.ancestors()])


def _copied(value: Any) -> Any:
    """Return what a draft gets for a variable. It must not change the student's own list."""
    if value is time.sleep:
        return abs  # It takes a number too, and takes no time.
    try:
        if isinstance(value, type):  # The lists of a class are shared by all that use it.
            shared = {name: each for name, each in vars(value).items() if _is_its_own(name, each)}
            return type(value.__name__, (value,), deepcopy(shared)) if shared else value
        return value if callable(value) else deepcopy(value)
    except Exception:  # It is, or holds, something that cannot be copied, such as a module.
        return value


def _is_its_own(name: str, value: object) -> bool:
    return not name.startswith("_") and isinstance(value, list | dict | set)

"""Private copies of a student's function and its helpers, on which edits are tried."""

import ast
import builtins
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from types import CodeType, FrameType, FunctionType
from typing import Any

from wordgames.coach.diagnosis.bounds import BOUNDED, bounded
from wordgames.coach.diagnosis.closeness import RIGHT, closeness
from wordgames.coach.diagnosis.edits.spots import Replacement, Spot, changed
from wordgames.coach.diagnosis.materials import BORROWED, Materials, is_data, length_of
from wordgames.coach.diagnosis.repairs import Repair
from wordgames.coach.running.cases import Attempt, Trial, expected_trials, run_case
from wordgames.coach.running.failures import place
from wordgames.coach.running.functions import Function, definition, family, line_at, outside_values
from wordgames.coach.running.limits import Observer

Line = tuple[str, int]  # a function's name, and a line's number

# Work is counted, and not timed, so a busy computer names the same cause. One unit is about a line.
WORK_OF_A_CALL = 80
WORK_OF_A_STOP = 120  # to describe where a loop was stuck
WORK_OF_A_NODE = 3  # to compile it
WORK_OF_TYPING = 40  # for each answer in a dialog
SPARE_STEPS = 40  # lines that a draft may run, beyond twice what is usual
MAX_LENGTH = 20_000  # of a string or a list
EVENTS_BETWEEN_LOOKS = 16
PATIENT_STEPS = 10_000
PROMISING = 4  # cases that a draft has passed, with none failed


@dataclass(frozen=True, eq=False)
class Edit:
    """One change that might be made."""

    repair: Repair
    spot: Spot
    replacement: Replacement
    choice: int  # which of the repair's replacements for this spot it is

    @cached_property
    def line(self) -> Line:
        """The statement that has to run for this edit to matter."""
        statements = (s.node for s in [self.spot, *self.spot.ancestors()])
        statement = next(node for node in statements if isinstance(node, ast.stmt))
        return self.spot.scope.tree.name, statement.lineno

    @property
    def key(self) -> tuple[object, ...]:
        """What this edit has in common with the same one in another draft."""
        node = self.spot.node
        return self.repair, self.line, type(node), node.col_offset, self.choice

    def undoes(self, earlier: "Edit") -> bool:
        """Return True if this throws away the value that an earlier edit put in."""
        made, new = earlier.replacement, self.replacement
        if not (isinstance(made, ast.expr) and isinstance(new, ast.expr)):
            return False
        return made in ast.walk(self.spot.node) and made not in ast.walk(new)

    def applied(self) -> ast.FunctionDef:
        """Return the function with this edit made."""
        new = self.replacement
        for node in new if isinstance(new, list) else [new]:
            if not hasattr(node, "lineno"):
                ast.copy_location(node, self.spot.node)
            ast.fix_missing_locations(node)
        tree: ast.FunctionDef = new if isinstance(new, ast.FunctionDef) else self.spot.replaced(new)
        return tree


@dataclass(eq=False)
class Draft:
    """The student's code after some edits, and what is known of how it behaves."""

    trees: dict[str, ast.FunctionDef]
    codes: dict[str, CodeType]
    function: Function
    parent: "Draft | None" = None
    edit: Edit | None = None
    marks: dict[int, float] = field(default_factory=dict)  # by the number of the case
    has_looped: bool = False
    has_swollen: bool = False  # Its results grow so fast that a large case would fill the memory.
    children: dict[Edit, "Draft | None"] = field(default_factory=dict)
    edits: dict[Repair, list[Edit]] = field(default_factory=dict)

    @property
    def history(self) -> list[Edit]:
        """The edits that led here, in the order in which they were made."""
        return [*self.parent.history, self.edit] if self.parent and self.edit else []

    @property
    def root(self) -> "Draft":
        """The student's own code, from which this was made."""
        return self.parent.root if self.parent else self


class Workbench:
    """Makes drafts of one attempt, runs them, and counts the work."""

    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self.expected = expected_trials(attempt.exercise)
        self.work = 0
        self._name = getattr(attempt.function, "__name__", "")
        self._members: dict[str, Any] = {}
        self._outside: dict[str, Any] = {"__builtins__": builtins, **BOUNDED}
        trees = {}
        for member in family(attempt.function):
            self._outside |= outside_values(member)
            if tree := definition(member):
                self._members[tree.name] = member
                trees[tree.name] = changed(tree, decorator_list=[], returns=None)
        self._materials = Materials(attempt, self._members, self._outside)
        # An edit may make a draft change a list, and that must not be the student's own.
        self._outside = {name: _copied(value) for name, value in self._outside.items()}
        borrowed = outside_values(attempt.exercise.reference)
        self._outside |= {BORROWED + name: _copied(value) for name, value in borrowed.items()}
        self._sizes = {name: len(list(ast.walk(tree))) for name, tree in trees.items()}
        self._spots: dict[ast.FunctionDef, list[Spot]] = {}
        self.original = self._original(trees)

    def edits(self, draft: Draft, repair: Repair) -> list[Edit]:
        """Return every edit of one kind that can be made in a draft."""
        if repair not in draft.edits:
            draft.edits[repair] = [
                Edit(repair, spot, new, choice)
                for tree in draft.trees.values()
                for spot in self._spots_of(tree)
                for choice, new in enumerate(repair.edit(spot.node, spot))
            ]
            self.work += sum(self._sizes.values()) // 4 + 5 * len(draft.edits[repair])
        return draft.edits[repair]

    def edited(self, draft: Draft, edit: Edit) -> Draft | None:
        """Return a draft with one more edit, or None if that is not valid Python."""
        if edit not in draft.children:
            tree = edit.applied()
            self.work += WORK_OF_A_NODE * self._sizes[tree.name]
            draft.children[edit] = None
            if code := _compiled(tree):
                trees, codes = draft.trees | {tree.name: tree}, draft.codes | {tree.name: code}
                draft.children[edit] = Draft(trees, codes, self._function(codes), draft, edit)
        return draft.children[edit]

    def redone(self, draft: Draft, edits: list[Edit]) -> Draft | None:
        """Return a draft with edits that were found in other drafts, if they still fit."""
        for wanted in edits:
            same = [each for each in self.edits(draft, wanted.repair) if each.key == wanted.key]
            if not (edited := self.edited(draft, same[0]) if same else None):
                return None
            draft = edited
        return draft

    def run(self, draft: Draft, number: int, observer: Observer | None = None) -> Trial:
        """Try a draft on one case."""
        case, size = self.expected[number].case, self._case_sizes[number]
        limit = SPARE_STEPS + 2 * max(self._usual_steps[number], 2 * size)
        # Many edits make an endless loop. Only a draft that has shown promise gets much patience.
        if not draft.has_looped and (draft.marks or draft.parent is None):
            limit = 2 * limit + min(size * size, PATIENT_STEPS)
        if len(draft.marks) >= PROMISING and min(draft.marks.values()) == RIGHT:
            limit += PATIENT_STEPS * PROMISING
        trial = run_case(
            self.attempt.exercise, draft.function, case, limit, observer or _size_guard(size)
        )
        draft.has_looped |= trial.outcome.stuck is not None
        self.work += WORK_OF_A_STOP if trial.outcome.stuck else 0
        excess = length_of(trial.result) - 2 * max(length_of(self.expected[number].result), size)
        draft.has_swollen |= excess > 0 and draft.parent is not None
        self.work += (
            WORK_OF_A_CALL + trial.outcome.steps + size // 2 + len(trial.outcome.printed) // 10
        )
        return trial

    def mark(self, draft: Draft, number: int) -> float:
        """Return how close a draft comes on one case, from 0 to 1."""
        if number not in draft.marks and draft.has_swollen:
            return 0
        if number not in draft.marks:
            draft.marks[number] = self._closeness(self.run(draft, number), number)
        return draft.marks[number]

    def failing(self, draft: Draft) -> list[int]:
        """Return the numbers of the cases that a draft fails."""
        return [number for number in range(len(self.expected)) if self.mark(draft, number) < RIGHT]

    def lines_run(self, draft: Draft, number: int) -> list[Line]:
        """Return the lines that a draft runs for one case, in order."""
        lines, has_swollen = [], _size_guard(self._case_sizes[number])

        def note(frame: FrameType, event: str) -> bool | None:
            name = frame.f_code.co_filename.strip("<>")
            if event in ("call", "line") and name in self._members:
                lines.append((name, frame.f_lineno))
            return has_swollen(frame, event)

        self.run(draft, number, note)
        return lines

    def quote(self, line: Line) -> str:
        """Return a line as the student wrote it, with its function and its number."""
        name, number = line
        return place(name, line_at(self._members[name].__code__.co_filename, number))

    def _original(self, trees: dict[str, ast.FunctionDef]) -> Draft | None:
        """Return the unedited draft, if it does what the student's own function does."""
        codes = {name: code for name, tree in trees.items() if (code := _compiled(tree))}
        if self._name not in codes or len(codes) < len(trees):
            return None
        draft = Draft(trees, codes, self._function(codes))
        got = self.attempt.failures[0][0]
        first = next(n for n, trial in enumerate(self.attempt.trials) if trial is got)
        # A draft has no decorators. If that alone changes what it does, an edit proves nothing.
        is_faithful = self.run(draft, first).agrees_with(got)
        for number, trial in enumerate(self.attempt.trials):
            draft.marks[number] = self._closeness(trial, number)
        draft.has_looped = self.attempt.trials[-1].outcome.stuck is not None
        return draft if is_faithful else None

    def _closeness(self, trial: Trial, number: int) -> float:
        return closeness(trial, self.expected[number], dialog=self.attempt.exercise.dialog)

    def _function(self, codes: dict[str, CodeType]) -> Function:
        namespace = dict(self._outside)
        for name, code in codes.items():
            defaults = _copied(self._members[name].__defaults__)
            namespace[name] = FunctionType(code, namespace, name, defaults)
            namespace[name].__kwdefaults__ = self._members[name].__kwdefaults__
        function: Function = namespace[self._name]
        return function

    @cached_property
    def _case_sizes(self) -> list[int]:
        return [
            max(len(repr(trial.case.arguments)), len(repr(trial.result)))
            + WORK_OF_TYPING * len(trial.case.typing)
            for trial in self.expected
        ]

    @cached_property
    def _usual_steps(self) -> list[int]:
        """For each case, the most lines that the reference or the student's code has needed."""
        usual = [trial.outcome.steps for trial in self.expected]
        for number, trial in enumerate(self.attempt.trials):
            if not trial.outcome.stuck:
                usual[number] = max(usual[number], trial.outcome.steps)
        return usual

    def _spots_of(self, tree: ast.FunctionDef) -> list[Spot]:
        if tree not in self._spots:
            top = Spot(tree, self._materials.scope_of(tree))
            inside = (Spot(line, top.scope, top, "body", n) for n, line in enumerate(tree.body))
            self._spots[tree] = [top, *(spot for each in inside for spot in each.walk())]
        return self._spots[tree]


def _size_guard(case_size: int) -> Observer:
    """Return an observer that stops a draft whose values double and double again."""
    events, limit = count(1), max(MAX_LENGTH, case_size * case_size)

    def has_swollen(frame: FrameType, event: str) -> bool:
        if next(events) % EVENTS_BETWEEN_LOOKS:
            return False
        values = list(frame.f_locals.values())
        values += [value[-1] for value in values if type(value) is list and value]
        return max(map(length_of, values), default=0) > limit

    return has_swollen


def _copied(value: Any) -> Any:
    try:
        return deepcopy(value) if is_data(value) else value
    except Exception:  # It holds something that cannot be copied, such as an open file.
        return value


def _compiled(tree: ast.FunctionDef) -> CodeType | None:
    try:
        module = compile(ast.Module([bounded(tree)], []), f"<{tree.name}>", "exec")
    except (SyntaxError, ValueError, TypeError):
        return None
    return next(c for c in module.co_consts if isinstance(c, CodeType) and c.co_name == tree.name)

"""Finding a mistake by undoing it: if one small edit makes the function pass, that was it."""

import ast
import builtins
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from itertools import islice
from warnings import catch_warnings

from wordgames.coach.diagnosis.edits.nodes import Replacements
from wordgames.coach.diagnosis.repairs import FIXES, SLIPS, Repair
from wordgames.coach.report import Diagnosis
from wordgames.coach.running.calling import run_guarded
from wordgames.coach.running.cases import Attempt, Trial, expected_trials, run_case
from wordgames.coach.running.failures import place
from wordgames.coach.running.functions import Function, definition, family, line_at, outside_values

MAX_CANDIDATES = 120  # for each kind of repair, so that a long function is not a long wait
CANDIDATE_STEPS = 10_000  # lines that an edit may run for, beyond twice the student's own
TOTAL_STEPS = 1_000_000  # lines, after which no more edits are tried
MAX_EDITS = 2  # the same slip is often made twice: once for rows and once for columns


@dataclass(frozen=True)
class _Spot:
    """A place in the code, with something else that might stand there."""

    parent: ast.AST
    node: ast.AST
    replacement: ast.AST | list[ast.stmt]
    where: str

    def swap(self, old: object, new: object) -> None:
        for field, value in ast.iter_fields(self.parent):
            if value is old:
                setattr(self.parent, field, new)
            elif isinstance(value, list):
                value[:] = [new if item is old else item for item in value]


class Workshop:
    """A private copy of a student's function and its helpers, on which edits are tried."""

    def __init__(self, attempt: Attempt) -> None:
        self._attempt = attempt
        self._outside: dict[str, object] = {"__builtins__": builtins}
        self._module = ast.Module([], [])
        self._files: dict[str, str] = {}
        for member in family(attempt.function):
            self._outside |= outside_values(member)
            if node := deepcopy(definition(member)):
                node.decorator_list, node.returns = [], None
                for argument in node.args.args:
                    argument.annotation = None
                self._module.body.append(node)
                self._files[node.name] = member.__code__.co_filename
        self._step_limit = CANDIDATE_STEPS + 2 * max(t.outcome.steps for t in attempt.trials)
        self._steps = 0
        # The copy has no decorators. If that alone changes what it does, an edit proves nothing.
        unedited, got = self._build(), attempt.failures[0][0]
        if unedited is None or not self._run(unedited, got).agrees_with(got):
            self._module.body.clear()

    def find_slip(self) -> Diagnosis | None:
        """Return the first of SLIPS that makes a difference to a failing case."""
        for repair in SLIPS:
            for spot in self._spots(repair.edit):
                for function in self._with(spot):
                    for got, _ in self._attempt.failures:
                        if not self._run(function, got).agrees_with(got):
                            words = (repair.cause, repair.what, repair.next_step)
                            return Diagnosis(*words, spot.where, got.case)
        return None

    def find_fix(self, repairs: Sequence[Repair] = FIXES) -> Diagnosis | None:
        """Return the first repair that makes every case pass, with one edit if any does."""
        failing = [expected for _, expected in self._attempt.failures]
        with_more_edits = None
        for repair in repairs:
            if lines := self._fix(repair, failing, 1 if with_more_edits else MAX_EDITS):
                diagnosis = Diagnosis(repair.cause, repair.what, repair.next_step, lines[0])
                if len(lines) == 1:
                    return diagnosis
                with_more_edits = diagnosis
        return with_more_edits

    def _fix(self, repair: Repair, failing: list[Trial], edits_left: int) -> list[str]:
        """Return the lines of edits that each mend the first failing case, and end in a pass."""
        passing = [e for e in expected_trials(self._attempt.exercise) if not _among(e, failing)]
        for spot in self._spots(repair.edit):
            for function in self._with(spot):
                if all(self._run(function, e).agrees_with(e) for e in [failing[0], *passing]):
                    left = [e for e in failing if not self._run(function, e).agrees_with(e)]
                    if not left:
                        return [spot.where]
                    if edits_left > 1 and (more := self._fix(repair, left, edits_left - 1)):
                        return [spot.where, *more]
        return []

    def _spots(self, edit: Callable[[ast.AST, ast.AST], Replacements]) -> list[_Spot]:
        spots = (
            _Spot(parent, node, new, self._where(tree.name, node, parent))
            for tree in self._module.body
            if isinstance(tree, ast.FunctionDef)
            for parent, node in [(self._module, tree), *_parents_and_children(tree)]
            for new in edit(node, parent)
        )
        return list(islice(spots, MAX_CANDIDATES))

    def _where(self, function: str, node: ast.AST, parent: ast.AST) -> str:
        number = getattr(node, "lineno", 0) or getattr(parent, "lineno", 0)
        return place(function, line_at(self._files[function], number))

    def _with(self, spot: _Spot) -> Iterator[Function]:
        """Yield the function with one edit made, if that is valid Python. Then undo the edit."""
        if self._steps > TOTAL_STEPS:
            return
        new = spot.replacement
        if isinstance(new, list):  # `if True:` lets several statements stand in the place of one.
            new = ast.If(ast.Constant(True), new, [])
        spot.swap(spot.node, new)
        try:
            if function := self._build():
                yield function
        finally:
            spot.swap(new, spot.node)

    def _build(self) -> Function | None:
        module = ast.fix_missing_locations(self._module)
        namespace = dict(self._outside)
        try:
            with catch_warnings(action="ignore"):
                code = compile(module, "<repair>", "exec")
        except (SyntaxError, ValueError):
            return None
        made = run_guarded(exec, code, namespace).finished and namespace.get(
            getattr(self._attempt.function, "__name__", "")
        )
        return made if callable(made) else None

    def _run(self, function: Function, trial: Trial) -> Trial:
        result = run_case(self._attempt.exercise, function, trial.case, self._step_limit)
        self._steps += result.outcome.steps
        return result


def _among(trial: Trial, trials: list[Trial]) -> bool:
    return any(trial is each for each in trials)


def _parents_and_children(tree: ast.AST) -> list[tuple[ast.AST, ast.AST]]:
    return [(parent, node) for parent in ast.walk(tree) for node in ast.iter_child_nodes(parent)]

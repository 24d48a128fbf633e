"""The signs by which drafts are judged, when several mend a function or bring it closer.

The student meant every line to matter, and had the right idea of some calls. So the draft that is
nearest to what they meant leaves nothing unused, and does not send those calls another way.
"""

import ast
from collections.abc import Iterator
from functools import cached_property
from math import exp, sqrt

from wordgames.coach.diagnosis.drafting.closeness import RIGHT
from wordgames.coach.diagnosis.drafting.drafts import Draft, Workbench
from wordgames.coach.diagnosis.drafting.edit import Edit
from wordgames.coach.diagnosis.drafting.materials import is_data
from wordgames.coach.diagnosis.edits.spots import variables_of
from wordgames.coach.diagnosis.following import last_line
from wordgames.coach.diagnosis.odds.weights import costs, weights
from wordgames.coach.running.failures import error_line, place

Signs = dict[str, float]
NO_DRAFT: Signs = {"no draft": 1}  # It stands for "none of these is right".


def chances(rivals: dict[Draft, Signs]) -> dict[Draft, float]:
    """Return for each draft the chance that all the lines which it edits are wrong."""
    weight = weights("signs")
    scores = [
        sum(weight.get(sign, 0) * size for sign, size in signs.items())
        for signs in [*rivals.values(), NO_DRAFT]
    ]
    found = {draft: exp(-cost) for draft, cost in zip(rivals, costs(scores), strict=False)}
    # Learning cannot choose between a step and a repair that it is part of, since both are right.
    # Left alone, the step takes all the chance, and the repair's other lines get none.
    for step in (draft for draft in rivals if not draft.is_complete):
        repairs = [draft for draft in rivals if draft.is_complete and _is_part(step, draft)]
        if total := sum(found[draft] for draft in repairs):
            found[step] /= 2
            found |= {draft: found[draft] * (1 + found[step] / total) for draft in repairs}
    return found


class SignReader:
    """Compares drafts with the student's own code, on a sample of the cases."""

    def __init__(self, bench: Workbench, original: Draft, sample: list[int]) -> None:
        self._bench, self._original, self._sample = bench, original, sample
        self._paths: dict[Draft, dict[int, set[object]]] = {}
        self._unused: dict[ast.FunctionDef, int] = {}

    def signs(self, draft: Draft, rivals: list[Draft]) -> Signs:
        """Return what speaks for or against a draft, each as a number of about 0 to 1."""
        state = "complete" if draft.is_complete else "partial"
        waste = self._waste(draft) - self._original_waste
        signs = {
            "": 1,
            "cost": draft.cost / 10,
            "dearest edit": max(edit.cost for edit in draft.edits) / 10,
            f"{len(draft.edits)} edits": 1,
            "more waste": waste > 0,
            "less waste": waste < 0,
            "a detour": self._takes_a_detour(draft),
            "one line": len({edit.line for edit in draft.edits}) == 1,
            "part of a repair": any(r.is_complete and _is_part(draft, r) for r in rivals),
            "builds on a step": any(_is_part(rival, draft) for rival in rivals),
            "cases": min(len(self._bench.expected), 30) / 30,
        } | (self._on_variations(draft) if draft.is_complete else self._progress(draft))
        signs = {f"{state}: {sign}": float(size) for sign, size in signs.items() if size}
        for edit in draft.edits:
            repair = edit.repair.edit.__name__
            about = [f"{state}: {sign}" for sign in self._of_the_line(edit)]
            about += [self._alone(edit)] if len(draft.edits) > 1 else []
            about += [repair, f"{state}: {repair}", f"{repair} for {self._symptom}"]
            signs |= {sign: signs.get(sign, 0) + 1 / len(draft.edits) for sign in about}
        return signs

    def _on_variations(self, draft: Draft) -> dict[str, float]:
        mark, numbers = self._bench.mark, self._bench.variations
        failed = [n for n in numbers if mark(draft, n) < RIGHT]
        return {
            "passes the variations": bool(numbers) and not failed,
            "fails a variation": bool(failed),
            "variations failed": sqrt(len(failed) / (len(numbers) or 1)),
            "breaks a variation": any(mark(self._original, n) == RIGHT for n in failed),
        }

    def _alone(self, edit: Edit) -> str:
        """Say what an edit does without the others. One that is true seldom does harm."""
        alone, mark = self._bench.draft((edit,)) or self._original, self._bench.mark
        changes = [mark(alone, n) - mark(self._original, n) for n in self._sample]
        return f"alone, it helps: {max(changes) > 0}, and harms: {min(changes) < 0}"

    def _of_the_line(self, edit: Edit) -> Iterator[str]:
        """Yield how the student's own calls went through the line that an edit changes."""
        is_the_end = self._bench.quote(edit.line) == self._end
        yield f"{self._symptom} {'here' if is_the_end else 'elsewhere'}"
        paths, mark = self._paths_of(self._original), self._bench.mark
        for calls, is_right in (("right", True), ("wrong", False)):
            these = [
                paths[n] for n in self._sample if (mark(self._original, n) == RIGHT) is is_right
            ]
            if these:
                share = sum(self._bench.is_reached(edit, path) for path in these) / len(these)
                yield f"run by {'all' if share == 1 else 'some' if share else 'no'} {calls} calls"

    @cached_property
    def _symptom(self) -> str:
        attempt = self._bench.attempt
        if all(
            any(is_data(x) and not x for x in got.case.arguments) for got, _ in attempt.failures
        ):
            return "nothing but an empty argument"
        got, expected = attempt.failure_on(attempt.telling_failures[0].case)
        if not got.outcome.finished:
            return "stuck" if got.outcome.stuck else type(got.outcome.error).__name__
        if got.changed is not None:
            return "a changed argument"
        if type(got.result) is not type(expected.result):
            return "None" if got.result is None else "another type"
        if isinstance(got.result, str | list | tuple) and len(got.result) != len(expected.result):
            return "too long" if len(got.result) > len(expected.result) else "too short"
        return "another value"

    def _progress(self, draft: Draft) -> dict[str, float]:
        mark = self._bench.mark
        pairs = [(mark(self._original, n), mark(draft, n)) for n in self._sample]
        wrong = [(before, after) for before, after in pairs if before < RIGHT]
        mended = [
            self._bench.expected[n].case
            for n, (before, after) in zip(self._sample, pairs, strict=True)
            if before < RIGHT == after
        ]
        return {
            "gain": sum(b - a for a, b in pairs) / sum(RIGHT - before for before, _ in wrong),
            "mended": len(mended) / len(wrong),
            "mends one": bool(mended),
            "mends only empty calls": {case.has_empty_argument for case in mended} == {True},
            "mends most": 2 * len(mended) > len(wrong),
            "closer": sum(after > before for before, after in wrong) / len(wrong),
            "further": sum(after < before for before, after in wrong) / len(wrong),
            "breaks one": any(before == RIGHT > after for before, after in pairs),
            "none worse": all(after >= before for before, after in pairs),
            "ends the crashes": any(a == 0 for a, _ in pairs) and all(b > 0 for _, b in pairs),
            "right": sum(after == RIGHT for _, after in pairs) / len(pairs),
        }

    @cached_property
    def _end(self) -> str:
        """The line at which the smallest failing call crashed, was stopped or returned."""
        attempt = self._bench.attempt
        got = attempt.telling_failures[0]
        if stuck := got.outcome.stuck:
            return place(stuck.function, stuck.line)
        return error_line(got.outcome.error) if got.outcome.error else last_line(attempt, got.case)

    @cached_property
    def _original_waste(self) -> int:
        return self._waste(self._original)

    def _takes_a_detour(self, draft: Draft) -> bool:
        """Return True if a call that was right already now runs other lines."""
        before, after = self._paths_of(self._original), self._paths_of(draft)
        were_right = (n for n in self._sample if self._bench.mark(self._original, n) == RIGHT)
        return any((before[n] ^ after[n]) & self._working_lines for n in were_right)

    def _waste(self, draft: Draft) -> int:
        """Return how many values a draft never uses, plus how many lines it never reaches."""
        trees = self._bench.trees(draft.edits)
        for tree in trees:
            if tree not in self._unused:
                self._unused[tree] = _unused_values(tree)
        edited = {edit.spot.node for edit in draft.edits if edit.replacement != []}
        unreached = self._working_lines.difference(*self._paths_of(draft).values())
        lines = [self._bench.statements[slot] for slot in unreached]
        return sum(line not in edited for line in lines) + sum(self._unused[t] for t in trees)

    @cached_property
    def _working_lines(self) -> set[int]:
        # An if does nothing by itself: one that is never true is as good as none.
        statements = self._bench.statements.items()
        return {slot for slot, line in statements if not isinstance(line, ast.If)}

    def _paths_of(self, draft: Draft) -> dict[int, set[object]]:
        if draft not in self._paths:
            self._paths[draft] = {n: self._bench.slots_run(draft, n) for n in self._sample}
        return self._paths[draft]


def _is_part(part: Draft, whole: Draft) -> bool:
    return set(part.edits) < set(whole.edits)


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

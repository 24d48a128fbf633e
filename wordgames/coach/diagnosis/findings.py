"""From edits that mend a function to what the student is told: which mistake first, and where."""

import sys
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from wordgames.coach.diagnosis import causes
from wordgames.coach.diagnosis.drafting.closeness import RIGHT
from wordgames.coach.diagnosis.drafting.drafts import Draft, Workbench
from wordgames.coach.diagnosis.drafting.edit import Edit, Line
from wordgames.coach.diagnosis.drafting.rewriting import essence
from wordgames.coach.diagnosis.repairs import COMMON, REMOVALS, REPAIRS, SLIPS, VAGUE, Repair
from wordgames.coach.report import Diagnosis
from wordgames.coach.running.failures import error_line

LEAST_CHANCE = 0.35  # that a line is wrong, for it to be named when the function can be mended
LEAST_CHANCE_OF_A_STEP = 0.6  # and when it can only be brought closer
AS_GOOD = 0.1  # a difference between two lines' chances that is too small to go by
WORTH_COUNTING = 0.02  # a draft's chance, as a share of that of the likeliest with the same line
WORTH_NAMING = 0.25  # a kind of repair's chance, as a share of that of the likeliest on its line


@dataclass(frozen=True)
class Finding:
    """What the search has found."""

    diagnoses: list[Diagnosis]  # one for each edit, starting with the one to report
    repairs: list[Repair]  # the kind of each edit
    is_complete: bool  # With all these edits, every case passes.

    @property
    def first(self) -> Diagnosis:
        """The mistake to mend first."""
        return self.diagnoses[0]


class _Suspect(NamedTuple):
    """A line that may be wrong."""

    draft: Draft
    edit: Edit  # which of the draft's edits is on that line
    told: Edit  # the edit in whose words it would be reported
    chance: float


class Teller:
    """Picks the edit to tell the student of, and puts it into words."""

    def __init__(self, bench: Workbench, original: Draft) -> None:
        self._bench, self._original = bench, original
        self._failing = bench.failing(original)
        self._failing.sort(key=lambda number: bench.expected[number].case.has_empty_argument)

    def finding(self, chances: dict[Draft, float], edits: list[Edit]) -> Finding | None:
        """Return the mistake on the line that is likeliest to be wrong, if that is sure enough."""
        slips = [edit for edit in edits if edit.repair in SLIPS and self._matters(edit)]
        found = []
        for line, chance in _chances_of_lines(chances).items():
            draft, first = _best_worded(line, chances)
            # A slip says better what is wrong with a line than an edit that rewrites it.
            slip = next((each for each in slips if each.line == line), None)
            is_a_step = chance >= LEAST_CHANCE_OF_A_STEP and self._is_a_step(first)
            helps = draft.is_complete or is_a_step
            if told := slip or (helps and self._provable(first, edits)):
                found.append(_Suspect(draft, first, told, chance))
        if all(suspect.told.repair in VAGUE for suspect in found) and slips:
            return self._told(slips[:1], is_complete=False)
        if not found:
            return None
        # Of the mistakes that the likeliest repair mends, the student is told of one.
        best = max(found, key=lambda suspect: suspect.chance)
        lines = {edit.line for edit in best.draft.edits}
        as_good = (s for s in found if s.edit.line in lines and s.chance >= best.chance - AS_GOOD)
        draft, first, told, _ = min(as_good, key=self._urgency)
        others = [edit for edit in draft.edits if edit is not first]
        plainer = [e for e in edits if e.line == told.line and _place(e) < _place(told)]
        plainer = list(filter(self._is_proven, plainer))
        removal = self._removal_among(plainer, others) if draft.is_complete else None
        told = self._twin_among(plainer, told) or removal or told
        return self._told([told, *others], is_complete=draft.is_complete)

    def mended_by(self, edit: Edit) -> list[int]:
        """Return the failing cases that this edit alone makes pass."""
        bench = self._bench
        mended = [n for n in self._failing if bench.mark(self._alone(edit), n) == RIGHT]
        if edit.repair.cause != causes.EARLY_RETURN:
            return mended
        # A return that a call never reaches has not ended it, though moving it may mend the call.
        return [n for n in mended if bench.is_reached(edit, bench.slots_run(self._original, n))]

    def described(self, edit: Edit) -> Diagnosis:
        """Describe an edit, with the smallest call that it mends, or else that it helps."""
        bench, repair, alone = self._bench, edit.repair, self._alone(edit)
        helped = (n for n in self._failing if bench.mark(alone, n) > self._original.marks[n])
        case = bench.expected[next(chain(self.mended_by(edit), helped, self._failing))].case
        what = repair.what.replace("{name}", getattr(edit.spot.node, "id", ""))
        return Diagnosis(repair.cause, what, repair.next_step, bench.quote(edit.line), case)

    def _twin_among(self, edits: list[Edit], edit: Edit) -> Edit | None:
        """A broad kind of edit may give the very code that a common kind does, which says more."""
        code = essence(self._bench.trees([edit]))
        common = sorted((each for each in edits if each.repair in COMMON), key=_place)
        return next((each for each in common if essence(self._bench.trees([each])) == code), None)

    def _removal_among(self, edits: list[Edit], others: list[Edit]) -> Edit | None:
        """An edit may only switch a piece of code off. Then to take that piece out says more."""
        for each in edits:
            if each.repair in REMOVALS and not any(map(each.clashes_with, others)):
                draft = self._bench.draft((each, *others))
                if draft and self._bench.first_failure(draft) is None:
                    return each
        return None

    def _urgency(self, suspect: _Suspect) -> tuple[bool, int]:
        """Put first the topmost edit that makes more cases pass all by itself."""
        edit = suspect.edit
        helps = len(self._bench.failing(self._alone(edit))) < len(self._failing)
        return not helps, sys.maxsize if edit.repair.cause == causes.EMPTY else edit.line[1]

    def _is_proven(self, edit: Edit) -> bool:
        """Many mistakes behave like an early return, so to name that it must mend a call alone."""
        return edit.repair.cause != causes.EARLY_RETURN or bool(self.mended_by(edit))

    def _provable(self, edit: Edit, edits: list[Edit]) -> Edit | None:
        """Return an edit, or else one that gives the same code and claims no early return."""
        if self._is_proven(edit):
            return edit
        others = [each for each in edits if each.line == edit.line and self._is_proven(each)]
        return self._twin_among(others, edit)

    def _is_a_step(self, edit: Edit) -> bool:
        """Return True if an edit mends some calls by itself, and spoils none that were right."""
        left = set(self._bench.failing(self._alone(edit)))
        return left < set(self._failing) and not set(self._failing) - left <= self._dodged

    @cached_property
    def _dodged(self) -> set[int]:
        """The empty calls that crash just as others do. To answer them earlier mends nothing."""
        trials = self._bench.attempt.trials
        crashes = {
            number: (type(error), error_line(error))
            for number, trial in enumerate(trials)
            if (error := trial.outcome.error)
        }
        empty = {number for number in crashes if trials[number].case.has_empty_argument}
        ordinary = {crashes[number] for number in crashes.keys() - empty}
        return {number for number in empty if crashes[number] in ordinary}

    def _matters(self, edit: Edit) -> bool:
        """Return True if an edit changes how close a failing case comes, for better or worse."""
        alone = self._alone(edit)
        return any(self._bench.mark(alone, n) != self._original.marks[n] for n in self._failing)

    def _alone(self, edit: Edit) -> Draft:
        return self._bench.draft((edit,)) or self._original

    def _told(self, edits: list[Edit], *, is_complete: bool) -> Finding:
        has_more = len(edits) > 1 or not is_complete
        diagnoses = [replace(self.described(edit), has_more=has_more) for edit in edits]
        return Finding(diagnoses, [edit.repair for edit in edits], is_complete)


def _chances_of_lines(chances: dict[Draft, float]) -> dict[Line, float]:
    """Return the lines that are likely enough to be wrong, each with that chance."""
    by_line: defaultdict[Line, float] = defaultdict(float)
    for draft, chance in chances.items():
        for line in dict.fromkeys(edit.line for edit in draft.edits):
            by_line[line] += chance
    # One edit of a well-known kind that mends everything is evidence enough, however unusual.
    alone = (draft.edits[0] for draft in chances if draft.is_complete and len(draft.edits) == 1)
    proven = {edit.line for edit in alone if edit.repair not in VAGUE}
    return {line: c for line, c in by_line.items() if c >= LEAST_CHANCE or line in proven}


def _best_worded(line: Line, chances: dict[Draft, float]) -> tuple[Draft, Edit]:
    """Of the likely drafts that edit a line, return the one that says most about the mistake."""
    pairs = [(draft, edit) for draft in chances for edit in draft.edits if edit.line == line]
    by_kind: defaultdict[Repair, float] = defaultdict(float)
    for draft, edit in pairs:
        by_kind[edit.repair] += chances[draft]
    least = WORTH_COUNTING * max(chances[draft] for draft, _ in pairs)
    pairs = [(draft, edit) for draft, edit in pairs if chances[draft] >= least]
    pairs = [(draft, edit) for draft, edit in pairs if draft.is_complete] or pairs

    def rank(pair: tuple[Draft, Edit]) -> tuple[bool, int, int]:
        draft, edit = pair
        is_unlikely = by_kind[edit.repair] < WORTH_NAMING * max(by_kind.values())
        return is_unlikely, len(draft.edits), _place(edit)

    return min(pairs, key=rank)


def _place(edit: Edit) -> int:
    """Return where an edit's kind stands among the repairs. The earlier ones say more."""
    return REPAIRS.index(edit.repair)

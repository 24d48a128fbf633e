"""From edits that mend a function to what the student is told: which mistake first, and where."""

import sys
from collections import Counter
from dataclasses import dataclass, replace
from itertools import chain

from wordgames.coach.diagnosis import causes
from wordgames.coach.diagnosis.drafting.closeness import RIGHT
from wordgames.coach.diagnosis.drafting.drafts import Draft, Workbench
from wordgames.coach.diagnosis.drafting.edit import Edit, Line
from wordgames.coach.diagnosis.repairs import REPAIRS, SLIPS, Repair
from wordgames.coach.report import Diagnosis

LEAST_CHANCE = 0.3  # that a line is wrong, for it to be named when the function can be mended
LEAST_CHANCE_OF_A_STEP = 0.5  # and when it can only be brought closer
AS_GOOD = 0.1  # a difference between two lines' chances that is too small to go by
WORTH_NAMING = 0.005  # a draft's chance, as a share of that of the likeliest with the same line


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


class Teller:
    """Picks the edit to tell the student of, and puts it into words."""

    def __init__(self, bench: Workbench, original: Draft) -> None:
        self._bench, self._original = bench, original
        self._failing = bench.failing(original)
        self._failing.sort(key=lambda number: bench.expected[number].case.has_empty_argument)

    def finding(self, chances: dict[Draft, float], edits: list[Edit]) -> Finding | None:
        """Return the mistake on the line that is likeliest to be wrong, if that is sure enough."""
        slips = [edit for edit in edits if edit.repair in SLIPS and self._matters(edit)]
        for draft, first, chance in self._suspects(chances):
            # A slip says better what is wrong with a line than an edit that rewrites it.
            slip = next((each for each in slips if each.line == first.line), None)
            is_a_step = chance >= LEAST_CHANCE_OF_A_STEP and self._is_a_step(first)
            if slip or draft.is_complete or is_a_step:
                others = [edit for edit in draft.edits if edit is not first]
                return self._told([slip or first, *others], is_complete=draft.is_complete)
        return self._told(slips[:1], is_complete=False) if slips else None

    def mended_by(self, edit: Edit) -> list[int]:
        """Return the failing cases that this edit alone makes pass."""
        return [n for n in self._failing if self._bench.mark(self._alone(edit), n) == RIGHT]

    def described(self, edit: Edit) -> Diagnosis:
        """Describe an edit, with the smallest call that it mends, or else that it helps."""
        bench, repair, alone = self._bench, edit.repair, self._alone(edit)
        helped = (n for n in self._failing if bench.mark(alone, n) > self._original.marks[n])
        case = bench.expected[next(chain(self.mended_by(edit), helped, self._failing))].case
        return Diagnosis(repair.cause, repair.what, repair.next_step, bench.quote(edit.line), case)

    def _suspects(self, chances: dict[Draft, float]) -> list[tuple[Draft, Edit, float]]:
        """Return the lines that are likeliest to be wrong, in the order in which to mend them."""
        by_line: Counter[Line] = Counter()
        for draft, chance in chances.items():
            by_line.update(dict.fromkeys((edit.line for edit in draft.edits), chance))
        least = max(LEAST_CHANCE, max(by_line.values(), default=0) - AS_GOOD)
        lines = [line for line, chance in by_line.items() if chance >= least]
        suspects = [(*_best_worded(line, chances), float(by_line[line])) for line in lines]
        return sorted(suspects, key=lambda suspect: self._urgency(suspect[1]))

    def _urgency(self, edit: Edit) -> tuple[bool, int]:
        """Put first the topmost edit that makes more cases pass all by itself."""
        helps = len(self._bench.failing(self._alone(edit))) < len(self._failing)
        return not helps, sys.maxsize if edit.repair.cause == causes.EMPTY else edit.line[1]

    def _is_a_step(self, edit: Edit) -> bool:
        """Return True if an edit mends some calls by itself, and spoils none that were right."""
        return set(self._bench.failing(self._alone(edit))) < set(self._failing)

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


def _best_worded(line: Line, chances: dict[Draft, float]) -> tuple[Draft, Edit]:
    """Of the likely drafts that edit a line, return the one that says most about the mistake."""
    pairs = [(draft, edit) for draft in chances for edit in draft.edits if edit.line == line]
    least = WORTH_NAMING * max(chances[draft] for draft, _ in pairs)

    def rank(pair: tuple[Draft, Edit]) -> tuple[bool, int, int]:
        draft, edit = pair
        return not draft.is_complete, len(draft.edits), REPAIRS.index(edit.repair)

    return min((pair for pair in pairs if chances[pair[0]] >= least), key=rank)

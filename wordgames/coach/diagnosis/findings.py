"""From edits that mend a function to what the student is told: which mistake first, and where."""

import sys
from dataclasses import dataclass
from itertools import chain

from wordgames.coach.diagnosis import causes
from wordgames.coach.diagnosis.closeness import RIGHT
from wordgames.coach.diagnosis.drafts import Draft, Edit, Workbench
from wordgames.coach.diagnosis.repairs import BLIND, RARE, Repair
from wordgames.coach.report import Diagnosis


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


def in_order(bench: Workbench, original: Draft, edits: list[Edit]) -> list[Edit]:
    """Put first the topmost edit that makes more cases pass all by itself."""
    before = len(bench.failing(original))

    def rank(edit: Edit) -> tuple[int, int]:
        alone = bench.redone(original, [edit]) if len(edits) > 1 else None
        if edit.repair in RARE + BLIND:  # Among others, these have often helped by luck.
            return 3, edits.index(edit)
        if alone and len(bench.failing(alone)) < before:
            return 0, sys.maxsize if edit.repair.cause == causes.EMPTY else edit.line[1]
        return 1 + (edit.repair.cause == causes.EARLY_RETURN), edits.index(edit)

    return sorted(edits, key=rank)


def described(bench: Workbench, original: Draft, edit: Edit) -> Diagnosis:
    """Describe an edit, with the smallest call that it mends, or else that it helps."""
    repair = edit.repair
    alone = bench.redone(original, [edit]) or original
    failing = bench.failing(original)
    failing.sort(key=lambda number: bench.expected[number].case.has_empty_argument)
    mended = (n for n in failing if bench.mark(alone, n) == RIGHT)
    helped = (n for n in failing if bench.mark(alone, n) > original.marks[n])
    number = next(chain(mended, helped, failing))
    node = edit.spot.node
    line = edit.line[0], node.end_lineno if repair.line == "end" else node.lineno
    case = bench.expected[number].case
    return Diagnosis(repair.cause, repair.what, repair.next_step, bench.quote(line), case)

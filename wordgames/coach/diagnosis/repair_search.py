"""Finding a mistake by undoing it: if a small edit makes the function pass, that was it.

An edit that only brings the function closer is a lead. The search goes on from the best leads, so
that two or three mistakes are found one after another.
"""

import ast
import heapq
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, count, zip_longest
from math import inf
from warnings import catch_warnings

from wordgames.coach.diagnosis.closeness import RIGHT
from wordgames.coach.diagnosis.drafts import Draft, Edit, Line, Workbench
from wordgames.coach.diagnosis.findings import Finding, described, in_order
from wordgames.coach.diagnosis.likeness import Likeness
from wordgames.coach.diagnosis.repairs import SLIPS, TIERS
from wordgames.coach.report import Diagnosis
from wordgames.coach.running.cases import Attempt

MAX_WORK = 700_000  # under a second
WORK_FOR_RIVALS = 200_000  # spent on looking for a likelier repair, once one is known
MIN_EDITS_TRIED = 40
MAX_EDITS = 4
SAMPLE = 6  # failing cases, and as many passing ones, on which a promising edit is weighed
LIKELY_TIERS = 2
TARGETS = 3  # failing cases at which edits are aimed, one after another
MAX_LOSS = 2.5  # cases that an edit may lose on balance before it is given up
LEADS_WEIGHED = 3  # when no chain of edits is complete

# What to try next is the cheapest of all that is waiting. A draft also costs the share of the
# errors that it still has, from 0 to 1.
COST_OF_A_TIER = 0.3
COST_OF_AN_EDIT = 0.2
COST_OF_ANOTHER_TARGET = 0.35
COST_OF_A_TWIN = 0.15  # for each earlier lead that behaves in just the same way
COST_OF_THE_ORIGINAL = 0.15  # in the place of its errors, so that single edits go first

# Of several repairs that all work, the one with the least doubt is reported.
DOUBT_OF_A_SLIP = 0.4
DOUBT_OF_AN_EDIT = 1.0
DOUBT_OF_A_TIER = 0.2
DOUBT_OF_WASTE = 0.5
DOUBT_OF_A_DETOUR = 0.3
_REPAIRS = list(chain(*TIERS))


@dataclass(eq=False)
class _Lead:
    """A draft that is worth searching on from."""

    draft: Draft
    cost: float = 0  # of the edits that made it
    errors: float = 1  # as a share of those of the original


class RepairSearch:
    """The search for edits that mend one attempt."""

    def __init__(self, attempt: Attempt) -> None:
        with catch_warnings(action="ignore"):
            self._bench = Workbench(attempt)
        self._numbers = range(len(self._bench.expected))
        self._waiting: list[tuple[float, int, _Lead, int, int]] = []
        self._order = count()
        # Code that is slow even on its smallest case still gets a few edits tried.
        smallest = attempt.failures[0][0].outcome
        self._max_work = max(MAX_WORK, smallest.finished * smallest.steps * MIN_EDITS_TRIED)
        if attempt.trials[-1].outcome.stuck:
            self._max_work //= 2  # The student has waited already, and has a true cause anyway.
        self._max_edits = MAX_EDITS
        self._leads: dict[Draft, _Lead] = {}
        self._weighed: set[Draft] = set()
        self._behaviours: Counter[object] = Counter()
        self._mended: Draft | None = None
        self._least_doubt = inf
        self._plans: dict[Draft, tuple[list[int], list[int]]] = {}

    def find(self, *, one_edit_only: bool) -> Finding | None:
        """Return edits that make every case pass, or else one that is surely a step that way."""
        original = self._bench.original
        if one_edit_only:
            self._max_edits, self._max_work = 1, self._max_work // 4
        if original is None or not self._bench.failing(original):
            return None
        with catch_warnings(action="ignore"):
            mended = self._search(original)
            edits = in_order(self._bench, original, mended.history) if mended else []
            has_more = len(edits) != 1
            # A slip says better what is wrong with a line than an edit that rewrites it.
            slips = [e for e in self._slips(original) if not edits or e.line == edits[0].line]
            edits[:1] = slips[:1] or edits[:1] or self._surest_step(original)
            diagnoses = [described(self._bench, original, edit) for edit in edits]
        if not edits:
            return None
        diagnoses = [replace(each, has_more=has_more) for each in diagnoses]
        return Finding(diagnoses, [edit.repair for edit in edits], is_complete=mended is not None)

    def confirmed(self, suspect: Diagnosis) -> Diagnosis | None:
        """Return the suspect with a line and a call, if an edit for its cause mends that call."""
        bench, original = self._bench, self._bench.original
        if original is None:
            return suspect  # With no source, there is nothing to edit.
        repairs = [repair for repair in chain(*TIERS) if repair.cause == suspect.cause]
        for edit in (edit for repair in repairs for edit in bench.edits(original, repair)):
            draft = bench.edited(original, edit)
            if draft and any(bench.mark(draft, n) == RIGHT for n in self._bench.failing(original)):
                found = described(self._bench, original, edit)
                return replace(suspect, where=found.where, case=found.case)
        return None

    def _search(self, original: Draft) -> Draft | None:
        self._add(_Lead(original), COST_OF_THE_ORIGINAL)
        while self._waiting and self._bench.work < self._max_work:
            _, _, lead, tier, target = heapq.heappop(self._waiting)
            if self._mended and (target or not self._may_do_better(lead.draft, tier)):
                continue
            targets, sample = self._plan(lead.draft)
            for number in targets[target : target + 1]:
                for child in self._improvements(lead.draft, tier, number):
                    gain = self._gain(lead.draft, child, sample)
                    if gain < 1 or not self._keep_if_likeliest(child):
                        self._follow(lead, child, gain, tier)
        return self._mended

    def _may_do_better(self, draft: Draft, tier: int) -> bool:
        """Return True if one more edit from this tier could beat the repair that is known."""
        least = sum(map(_doubt, draft.history)) + DOUBT_OF_AN_EDIT + tier * DOUBT_OF_A_TIER
        return least - DOUBT_OF_WASTE * bool(self._likeness.original_waste) < self._least_doubt

    def _keep_if_likeliest(self, draft: Draft) -> bool:
        """Keep a draft that passes, unless a likelier one is known. Return False if it fails."""
        if self._mended is None and not self._passes(draft):
            return False
        draft = self._fewest(draft)
        doubt = sum(map(_doubt, draft.history))
        doubt += DOUBT_OF_WASTE * self._likeness.added_waste(draft)
        doubt += DOUBT_OF_A_DETOUR * self._likeness.takes_a_detour(draft)
        if doubt < self._least_doubt and self._passes(draft):
            if self._mended is None:
                self._max_work = min(self._max_work, self._bench.work + WORK_FOR_RIVALS)
            self._mended, self._least_doubt = draft, doubt
        return True

    @cached_property
    def _likeness(self) -> Likeness:
        original = next(iter(self._leads))
        numbers = sorted({*self._plan(original)[1], *self._numbers[:SAMPLE]})
        return Likeness(self._bench, original, numbers)

    def _add(self, lead: _Lead, price: float) -> None:
        self._leads[lead.draft] = lead
        per_tier = COST_OF_A_TIER if lead.draft.parent else COST_OF_A_TIER / 2
        for tier in range(len(TIERS)) if len(lead.draft.history) < self._max_edits else ():
            for target in range(TARGETS if self._max_edits > 1 else 1):
                total = price + tier * per_tier + target * COST_OF_ANOTHER_TARGET
                heapq.heappush(self._waiting, (total, next(self._order), lead, tier, target))

    def _follow(self, lead: _Lead, child: Draft, gain: float, tier: int) -> None:
        """Make a lead of an edited draft, if it has earned that."""
        if child.history[-1].repair in SLIPS:
            gain = max(gain, 0.5)  # A slip is surely wrong, even where mending it shows no gain.
        # Two mistakes can hide each other. So a first edit that helps one case is kept for last.
        if gain > 0 or (lead.draft.parent is None and tier < LIKELY_TIERS):
            cost = lead.cost + COST_OF_AN_EDIT + tier * COST_OF_A_TIER / 2
            errors = lead.errors * (1 - gain)
            behaviour = (lead, frozenset(child.marks.items()))
            twins = self._behaviours[behaviour]
            self._behaviours[behaviour] += 1
            self._add(_Lead(child, cost, errors), cost + errors + twins * COST_OF_A_TWIN)

    def _improvements(self, draft: Draft, tier: int, number: int) -> Iterator[Draft]:
        """Yield the edited drafts that do better on one case. Only lines that it runs matter."""
        bench = self._bench
        lines = set(bench.lines_run(draft, number))
        for repair in TIERS[tier]:
            for edit in bench.edits(draft, repair):
                if bench.work > self._max_work:
                    return
                child = bench.edited(draft, edit) if _can_matter(edit, lines) else None
                if child is None or child in self._weighed:
                    continue
                if bench.mark(child, number) > bench.mark(draft, number) or repair in SLIPS:
                    self._weighed.add(child)
                    if not any(map(edit.undoes, draft.history)):
                        yield child

    def _plan(self, draft: Draft) -> tuple[list[int], list[int]]:
        """Return the failing cases to aim at, and the sample on which to weigh an edit."""
        if draft not in self._plans:
            failing = self._bench.failing(draft)
            passing = [number for number in self._numbers if number not in failing]
            # An empty argument is often a mistake of its own, so ordinary calls go first.
            ordinary = [n for n in failing if not self._bench.expected[n].case.has_empty_argument]
            spread = _spread(ordinary or failing)
            targets = [*spread[:1], *spread[len(spread) // 2 :][:1], *failing[:1], *spread[1:]]
            pairs = zip_longest(_spread(passing), [*spread, *failing[:1]])
            sample = [number for pair in pairs for number in pair if number is not None]
            self._plans[draft] = list(dict.fromkeys(targets)), list(dict.fromkeys(sample))
        return self._plans[draft]

    def _gain(self, draft: Draft, child: Draft, sample: list[int]) -> float:
        """Return the share of a draft's errors that an edit takes away. It can be below 0."""
        mark, change = self._bench.mark, 0.0
        for number in sample:
            change += mark(child, number) - mark(draft, number)
            if change < -MAX_LOSS or child.has_swollen:
                return -1
        if all(child.marks.get(number) == RIGHT for number in sample):
            return 1
        return change / sum(RIGHT - mark(draft, number) for number in sample)

    def _passes(self, draft: Draft) -> bool:
        return all(self._bench.mark(draft, number) == RIGHT for number in self._numbers)

    def _fewest(self, draft: Draft) -> Draft:
        """Leave out any edit that helped by luck, and that the later ones made needless."""
        for edit in draft.history[:-1]:
            others = [each for each in draft.history if each is not edit]
            if (simpler := self._bench.redone(draft.root, others)) and self._passes(simpler):
                return self._fewest(simpler)
        return draft

    def _slips(self, original: Draft) -> Iterator[Edit]:
        """Yield the slips whose mending changes what a failing case does, for better or worse."""
        run, targets = self._bench.run, self._plan(original)[0][:TARGETS]
        for edit, draft in original.children.items():
            if draft is None or edit.repair not in SLIPS:
                continue
            if not all(run(draft, n).agrees_with(run(original, n)) for n in targets):
                yield edit

    def _surest_step(self, original: Draft) -> list[Edit]:
        """Return an edit that mends many cases and makes none worse, if there is one."""
        bench, failing = self._bench, self._bench.failing(original)
        leads = [x for x in self._leads.values() if x.draft.parent is original and x.errors < 1]
        leads.sort(key=lambda lead: lead.cost + lead.errors)
        for draft in (lead.draft for lead in leads[:LEADS_WEIGHED]):
            is_no_worse = all(bench.mark(draft, n) >= original.marks[n] for n in self._numbers)
            if is_no_worse and self._likeness.added_waste(draft) <= 0:
                mended = len(failing) - len(self._bench.failing(draft))
                is_likely = draft.history[0].repair in TIERS[0]
                if mended >= max(1, len(failing) * (0.25 if is_likely else 0.5)):
                    return draft.history
        return []


def _doubt(edit: Edit) -> float:
    """Return how unlikely it is that an edit which works undoes the student's real mistake."""
    if edit.repair in SLIPS:
        return DOUBT_OF_A_SLIP
    tier = next(number for number, repairs in enumerate(TIERS) if edit.repair in repairs)
    # Within a tier the order of the repairs decides, and then the later line: it changes less.
    tie_break = (_REPAIRS.index(edit.repair) - edit.line[1] / 1000) / 1000
    return DOUBT_OF_AN_EDIT + tier * DOUBT_OF_A_TIER + tie_break


def _can_matter(edit: Edit, lines: set[Line]) -> bool:
    """Return True if a call that runs these lines could notice the edit."""
    # A line that never ran matters too, if the edit moves it or adds one after it.
    rearranges = isinstance(edit.replacement, ast.FunctionDef) or edit.repair.line == "end"
    return rearranges or edit.line in lines


def _spread(numbers: list[int]) -> list[int]:
    """Return some of the cases, with more of the small ones, which are quick to run."""
    places = {int(len(numbers) * (step / SAMPLE) ** 2) for step in range(SAMPLE)} | {1, 2}
    return [number for place, number in enumerate(numbers) if place in places]

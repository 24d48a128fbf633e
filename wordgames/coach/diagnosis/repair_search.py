"""Finding a mistake by undoing it: if a small edit makes the function pass, that may be it.

Edits are tried likeliest first, alone and then on top of each other. One that brings the function
closer is followed sooner. One that shows no gain is followed too, since two mistakes can hide each
other.
"""

import heapq
from collections import Counter
from dataclasses import dataclass
from itertools import count, islice, zip_longest
from math import inf
from time import process_time

from wordgames.coach.diagnosis.drafting.closeness import RIGHT
from wordgames.coach.diagnosis.drafting.drafts import Draft, Workbench
from wordgames.coach.diagnosis.drafting.edit import Edit

MAX_SECONDS = 4  # of processor time, for work that no count shows, such as sorting a huge list
LEAST_TRIES = 30  # however much work each of a function's calls is
WORK_OF_A_TRY = 2
SAMPLE = 6  # failing cases, and as many passing ones, on which a promising edit is weighed
MAX_LOSS = 2.0  # cases that an edit may lose on balance before it is given up

# Costs are logarithms: a draft that costs 1 more is about a third as likely.
HEAD_START = 4.0  # for single edits, before any pair
SHARE_STILL_OWED = 0.5  # of its edits' cost, once a draft has been seen to help
CREDIT_FOR_HELPING = 1.5
CREDIT_FOR_NO_HARM = 1.5
CREDIT_FOR_GAIN = 4.0  # times the share of the errors that are gone
COST_OF_ANOTHER_EDIT = 0.5
COST_OF_NO_GAIN = 1.0
COST_OF_A_TWIN = 0.5  # for each earlier lead that behaves in just the same way
MAX_TWINS = 4
RIVALS_WITHIN = 4.0  # of the cheapest repair that is known
STRIDE = 0.5  # how far one lead is followed before the others get a turn


@dataclass(eq=False)
class _Lead:
    """A draft that is worth searching on from."""

    draft: Draft
    price: float  # its cost, less credit for what it has mended
    tried: int = 0  # how many of the edits have been tried on it
    targets: dict[int, set[object]] | None = None  # failing cases, and the slots that each runs


class RepairSearch:
    """The search for edits that mend one attempt."""

    def __init__(self, bench: Workbench, original: Draft, edits: list[Edit]) -> None:
        self.complete: list[Draft] = []  # These pass every case.
        self.partial: dict[Draft, float] = {}  # These come closer. Each has its price.
        self._bench, self._original, self._edits = bench, original, edits
        failing = bench.failing(original)
        passing = [number for number in range(len(bench.expected)) if number not in failing]
        # An empty argument is often a mistake of its own, so ordinary calls go first.
        ordinary = [n for n in failing if not bench.expected[n].case.has_empty_argument]
        spread = _spread(ordinary or failing)
        self._first_targets = [spread[0], spread[len(spread) // 2], failing[0], spread[-1]]
        pairs = zip_longest([*spread, failing[0]], _spread(passing))
        self.sample = list(dict.fromkeys(n for pair in pairs for n in pair if n is not None))
        self._waiting: list[tuple[float, int, _Lead]] = []
        self._order = count()
        self._seen: set[Draft] = set()
        self._behaviours: Counter[tuple[float, ...]] = Counter()
        self._max_cost = inf
        self._max_edits = 0

    def run(self, max_edits: int, max_work: int) -> None:
        """Search until the work is done, or until nothing that is left could be a rival."""
        self._max_edits, marker = max_edits, self._bench.marker
        deadline = process_time() + MAX_SECONDS
        tries = count(1)
        self._wait(_Lead(self._original, -HEAD_START))
        while self._waiting:
            price, _, lead = heapq.heappop(self._waiting)
            spare = self._max_cost - _cost(lead.draft) - COST_OF_ANOTHER_EDIT
            last = min(price + STRIDE - lead.price, spare)
            while lead.tried < len(self._edits) and self._edits[lead.tried].cost <= last:
                self._try(lead, self._edits[lead.tried])
                lead.tried += 1
                is_spent = next(tries) >= LEAST_TRIES and marker.work > max_work
                if is_spent or process_time() > deadline:
                    return
            if last < spare:
                self._wait(lead)

    def _wait(self, lead: _Lead) -> None:
        if lead.tried < len(self._edits) and len(lead.draft.edits) < self._max_edits:
            price = lead.price + self._edits[lead.tried].cost
            heapq.heappush(self._waiting, (price, next(self._order), lead))

    def _try(self, lead: _Lead, edit: Edit) -> None:
        bench, draft = self._bench, lead.draft
        if lead.targets is None:
            lead.targets = {n: bench.slots_run(draft, n) for n in self._targets(draft)}
        targets = [n for n, slots in lead.targets.items() if bench.can_matter(edit, slots)]
        bench.marker.work += WORK_OF_A_TRY
        if not targets or edit in draft.edits or any(map(edit.clashes_with, draft.edits)):
            return
        child = bench.draft((*draft.edits, edit))
        if child is None or child in self._seen:
            return
        if any(bench.mark(child, n) > bench.mark(draft, n) for n in targets):
            self._seen.add(child)
            self._weigh(child, draft)
        elif draft is self._original:
            self._wait(_Lead(child, _cost(child) + COST_OF_NO_GAIN))

    def _targets(self, draft: Draft) -> list[int]:
        """Return the cases of which a further edit must help one. The last edit helps them all."""
        if draft is self._original:
            return self._first_targets
        failing = (n for n in self.sample if self._bench.mark(draft, n) < RIGHT)
        return list(islice(failing, 1))

    def _weigh(self, draft: Draft, parent: Draft) -> None:
        """Keep a draft that has done better on one case, as a repair or as a lead."""
        gain = self._gain(draft, parent)
        if gain == 1:
            if (failure := self._bench.first_failure(draft)) is None:
                self._keep(draft)
                return
            if failure not in self.sample:
                self.sample.append(failure)
            gain = self._gain(draft, parent)
        if gain > 0 and not self._has_a_needless_edit(draft):
            behaviour = tuple(self._bench.mark(draft, number) for number in self.sample)
            twins = min(self._behaviours[behaviour], MAX_TWINS)
            self._behaviours[behaviour] += 1
            self.partial[draft] = self._price(draft, parent)
            self._wait(_Lead(draft, self.partial[draft] + COST_OF_A_TWIN * twins))
        elif parent is self._original:
            self._wait(_Lead(draft, _cost(draft)))

    def _price(self, draft: Draft, parent: Draft) -> float:
        """Return the cost of a draft that helps, less credit for how much it does."""
        mark = self._bench.mark
        is_harmless = all(mark(draft, number) >= mark(parent, number) for number in self.sample)
        credit = CREDIT_FOR_HELPING + CREDIT_FOR_NO_HARM * is_harmless
        credit += CREDIT_FOR_GAIN * self._gain(draft, self._original)
        return SHARE_STILL_OWED * draft.cost + COST_OF_ANOTHER_EDIT * len(draft.edits) - credit

    def _keep(self, draft: Draft) -> None:
        if not self._has_a_needless_edit(draft):
            self.complete.append(draft)
            # One that fails a variation may have passed by luck, so the search goes on for longer.
            is_sound = all(self._bench.mark(draft, n) == RIGHT for n in self._bench.variations)
            within = RIVALS_WITHIN if is_sound else 2 * RIVALS_WITHIN
            self._max_cost = min(self._max_cost, _cost(draft) + within)

    def _has_a_needless_edit(self, draft: Draft) -> bool:
        """Return True if a draft does as well without one of its earlier edits."""
        for edit in draft.edits[:-1]:
            simpler = self._bench.draft(tuple(each for each in draft.edits if each is not edit))
            mark = self._bench.mark
            if simpler and all(mark(simpler, n) >= mark(draft, n) for n in self.sample):
                if simpler not in self._seen:
                    self._seen.add(simpler)
                    self._weigh(simpler, self._original)
                if simpler.is_complete or self._gain(draft, simpler) < 1:
                    return True
        return False

    def _gain(self, draft: Draft, before: Draft) -> float:
        """Return the share of an earlier draft's errors that are gone. It can be below 0."""
        mark, change = self._bench.mark, 0.0
        for number in self.sample:
            change += mark(draft, number) - mark(before, number)
            if change < -MAX_LOSS:
                return -1
        if all(draft.marks[number] == RIGHT for number in self.sample):
            return 1
        return change / (sum(RIGHT - mark(before, number) for number in self.sample) or 1)


def _cost(draft: Draft) -> float:
    return draft.cost + COST_OF_ANOTHER_EDIT * len(draft.edits)


def _spread(numbers: list[int]) -> list[int]:
    """Return some of the cases, with more of the small ones, which are quick to run."""
    places = {int(len(numbers) * (step / SAMPLE) ** 2) for step in range(SAMPLE)} | {1, 2}
    return [number for place, number in enumerate(numbers) if place in places]

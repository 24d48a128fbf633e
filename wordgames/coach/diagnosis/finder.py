"""Looking for the mistakes in a function by editing it: make the edits, search, judge, and tell."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from warnings import catch_warnings

from wordgames.coach.diagnosis.drafting.drafts import Draft, Workbench
from wordgames.coach.diagnosis.drafting.edit import Edit
from wordgames.coach.diagnosis.findings import Finding, Teller
from wordgames.coach.diagnosis.odds.signs import SignReader, Signs, chances
from wordgames.coach.diagnosis.odds.traits import likeliest_first
from wordgames.coach.diagnosis.repair_search import RepairSearch
from wordgames.coach.report import Diagnosis
from wordgames.coach.running.cases import Attempt

MAX_EDITS = 4
MAX_WORK = 700_000  # under a second
WORK_OF_AN_EDIT = 50  # to make it and to cost it
DRAFTS_JUDGED = 16  # of the complete ones, and as many of the others


class Finder:
    """Finds what can be learnt about one attempt from edits to it."""

    def __init__(self, attempt: Attempt) -> None:
        self._bench = Workbench(attempt)
        with self._at_work():
            self._original = self._bench.original()

    def find(self, *, one_edit_only: bool) -> Finding | None:
        """Return edits that make every case pass, or else one that is a step that way."""
        if self._original is None:
            return None
        rivals = self.rivals(one_edit_only=one_edit_only)
        with self._at_work():
            return Teller(self._bench, self._original).finding(chances(rivals), self._edits)

    def rivals(self, *, one_edit_only: bool = False) -> dict[Draft, Signs]:
        """Return the best drafts that a search finds, each with what speaks for and against it."""
        if self._original is None:
            return {}
        with self._at_work():
            search = RepairSearch(self._bench, self._original, self._edits)
            search.run(*((1, MAX_WORK // 2) if one_edit_only else (MAX_EDITS, MAX_WORK)))
            complete = sorted(search.complete, key=lambda draft: draft.cost)
            partial = sorted(search.partial, key=search.partial.__getitem__)
            reader = SignReader(self._bench, self._original, search.sample)
            best = complete[:DRAFTS_JUDGED] + partial[:DRAFTS_JUDGED]
            return {draft: reader.signs(draft, best) for draft in best}

    def confirmed(self, suspect: Diagnosis) -> Diagnosis | None:
        """Return the suspect with a line and a call, if an edit for its cause mends that call."""
        if self._original is None:
            return suspect  # With no source, there is nothing to edit.
        with self._at_work():
            teller = Teller(self._bench, self._original)
            for edit in self._edits:
                if edit.repair.cause == suspect.cause and teller.mended_by(edit):
                    found = teller.described(edit)
                    return replace(suspect, where=found.where, case=found.case)
        return None

    @contextmanager
    def _at_work(self) -> Iterator[None]:
        with catch_warnings(action="ignore"), self._bench.marker.at_work():
            yield

    @cached_property
    def _edits(self) -> list[Edit]:
        edits = likeliest_first(list(self._bench.scopes.values()))
        self._bench.marker.work += WORK_OF_AN_EDIT * len(edits)
        return edits

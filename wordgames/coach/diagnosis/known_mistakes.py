"""Recognising the mistakes that an exercise declares, by what a function does."""

import ast
from contextlib import suppress

from wordgames.coach.cause import Cause
from wordgames.coach.declarations import Case, Mistake, SpecialMistake
from wordgames.coach.diagnosis import causes
from wordgames.coach.diagnosis.bytecode import may_return_from_loop
from wordgames.coach.diagnosis.patterns import is_constant
from wordgames.coach.report import Diagnosis
from wordgames.coach.running.cases import Attempt, Trial, known_attempt
from wordgames.coach.running.functions import Function, all_nodes, definition

MOSTLY = 0.7
MIN_EVIDENCE = 3  # cases, before a known mistake is blamed for only a part of the failures
_ONLY_A_PART = causes.MISSED_RULE.variant(
    "dealing-only-part", "dealing with only a part of what it is given"
)


def _named(mistake: Mistake, got: Trial) -> Diagnosis:
    return Diagnosis(mistake.kind, mistake.what, mistake.next_step, case=got.case)


def _possible_mistakes(attempt: Attempt, *, vague: bool) -> list[Mistake]:
    """Return the known mistakes. One that this code cannot have is named only by its effect."""
    impossible = _impossible_causes(attempt.function)
    mistakes = [
        _only_a_part(mistake) if mistake.kind in impossible else mistake
        for mistake in attempt.exercise.mistakes
    ]
    return [mistake for mistake in mistakes if mistake.vague == vague]


def _only_a_part(mistake: Mistake) -> Mistake:
    step = "See that every item has its turn."
    return SpecialMistake(_ONLY_A_PART, "", step, mistake.wrong, lambda *_: False, vague=True)


def _impossible_causes(function: Function) -> list[Cause]:
    """A break, a flag or having no loop at all can act just like a mistake inside a loop."""
    if definition(function) is None:
        return [] if may_return_from_loop(function) else [causes.EARLY_RETURN]
    loops = [node for node in all_nodes(function) if isinstance(node, ast.For | ast.While)]
    impossible = []
    if not any(isinstance(node, ast.Return) for loop in loops for node in ast.walk(loop)):
        impossible.append(causes.EARLY_RETURN)
    if all(isinstance(loop.body[-1], ast.Break) for loop in loops):  # There is no second pass.
        impossible.append(causes.LAST_ONLY)
    return impossible


def behaves_like(attempt: Attempt, *, vague: bool) -> Diagnosis | None:
    """Find a known wrong function that does the same on every case."""
    smallest = attempt.telling_failures[0]
    ordinary = not smallest.case.has_empty_argument
    for mistake in _possible_mistakes(attempt, vague=vague):
        for wrong in mistake.wrong:
            pairs = zip(attempt.trials, known_attempt(attempt.exercise, wrong).trials, strict=False)
            if all(
                got.agrees_with(known) or (ordinary and got.case.has_empty_argument)
                for got, known in pairs
            ):
                return _named(mistake, smallest)
    return None


def behaves_like_on(attempt: Attempt, case: Case | None) -> Diagnosis | None:
    """Find a known wrong function that gives the same wrong value for this call, and for others."""
    shown = attempt.failure_on(case)[0]
    if isinstance(shown.result, bool) or not shown.outcome.finished:
        return None  # There is only one way to get True or False wrong, so that proves nothing.
    failed = {id(got) for got, _ in attempt.failures}
    for mistake in _possible_mistakes(attempt, vague=False):
        for wrong in mistake.wrong:
            pairs = zip(attempt.trials, known_attempt(attempt.exercise, wrong).trials, strict=False)
            same = {id(got) for got, known in pairs if got.agrees_with(known)} & failed
            if id(shown) in same and len(same) >= MIN_EVIDENCE:
                return _named(mistake, shown)
    return None


def _explained(mistake: Mistake, attempt: Attempt) -> list[Trial]:
    """Return the failures that fit the mistake's `when`. A crash is passed in as the result."""
    explained = []
    for got, expected in attempt.failures:
        # A student's result can be anything. One that `when` did not foresee just does not fit.
        with suppress(Exception):
            facts = (got.outcome.error or got.result, expected.result, *got.case.arguments)
            if mistake.when and mistake.when(*facts):
                explained.append(got)
    return explained


def fails_like(attempt: Attempt) -> Diagnosis | None:
    """Find a known mistake whose description fits every failure."""
    for mistake in attempt.exercise.mistakes:
        explained = _explained(mistake, attempt)
        if len(explained) >= (1 if mistake.conclusive else len(attempt.failures)):
            return _named(mistake, explained[0])
    return None


def partly_like(attempt: Attempt) -> Diagnosis | None:
    """In an answer with several mistakes, find one that accounts for most of the failures."""
    if len(attempt.failures) > MOSTLY * len(attempt.trials) or is_constant(attempt):
        return None  # What is wrong nearly everywhere fits any description.
    by_case = {id(trial.case): trial for trial in attempt.trials}
    best: tuple[Mistake, list[Trial]] | None = None
    for mistake in _possible_mistakes(attempt, vague=False):
        explained = _explained(mistake, attempt)
        for wrong in mistake.wrong:
            known = known_attempt(attempt.exercise, wrong)
            pairs = [(by_case[id(bad.case)], bad) for bad, _ in known.failures]
            if all(got.agrees_with(bad) for got, bad in pairs):
                explained = max(explained, [got for got, _ in pairs], key=len)
        if best is None or len(explained) > len(best[1]):
            best = mistake, explained
    if best and len(best[1]) >= max(MIN_EVIDENCE, len(attempt.failures) / 2):
        return _named(best[0], best[1][0])
    return None

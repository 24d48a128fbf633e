"""Naming the cause of a failure. The surest evidence is tried first, and nothing is guessed."""

import ast
import inspect
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from types import FunctionType

from wordgames.coach.cause import Cause
from wordgames.coach.declarations import Mistake
from wordgames.coach.diagnosis import causes, crashes, global_state, near_misses, symptoms
from wordgames.coach.diagnosis.bytecode import may_return_from_loop, slips_in_bytecode
from wordgames.coach.diagnosis.dialogs import broken_rule, diagnose_dialog
from wordgames.coach.diagnosis.repair_search import Workshop
from wordgames.coach.diagnosis.repairs import LAST_RESORTS, REINDENTING, REMOVALS, variable_repairs
from wordgames.coach.report import Diagnosis
from wordgames.coach.running.cases import Attempt, Trial, known_attempt, passes_every_case
from wordgames.coach.running.functions import (
    Function,
    all_nodes,
    definition,
    family,
    is_not_started,
    is_students,
    outside_values,
)

MOSTLY = 0.7
MIN_EVIDENCE = 3  # cases, before a known mistake is blamed for only a part of the failures
_ONLY_A_PART = causes.MISSED_RULE.variant(
    "dealing-only-part", "dealing with only a part of what it is given"
)


def diagnose(attempt: Attempt) -> Diagnosis | None:
    """Return the cause of an attempt's failures, or None if we cannot tell."""
    return next(filter(None, _candidates(attempt)), None)


def _candidates(attempt: Attempt) -> Iterator[Diagnosis | None]:
    yield symptoms.endless(attempt)
    yield _faulty_helper(attempt)
    yield symptoms.calls_input(attempt)
    workshop = Workshop(attempt)
    yield workshop.find_slip()
    yield slips_in_bytecode(attempt)
    yield crashes.assigns_into_string(attempt)
    yield symptoms.tests_a_function(attempt)
    yield global_state.keeps_a_default(attempt)
    yield global_state.leans_on_global(attempt)
    yield crashes.unknown_name(attempt)
    yield symptoms.swapped_parameters(attempt)
    yield symptoms.wrong_type(attempt)
    yield _behaves_like(attempt, vague=False)
    yield symptoms.changes_argument(attempt)
    yield symptoms.never_returns(attempt)
    yield symptoms.overwrites_a_parameter(attempt)
    yield workshop.find_fix()
    yield from _weaker_candidates(attempt, workshop)


def _weaker_candidates(attempt: Attempt, workshop: Workshop) -> Iterator[Diagnosis | None]:
    yield global_state.reads_a_variable(attempt)
    yield symptoms.opposite(attempt)
    yield near_misses.wrong_order(attempt)
    yield _fails_like(attempt)
    yield symptoms.sometimes_returns_nothing(attempt)
    yield symptoms.removes_by_position(attempt)
    yield symptoms.leaves_argument(attempt)
    yield workshop.find_fix(REINDENTING)
    if removal := workshop.find_fix(REMOVALS):
        # A broken rule of the game says more than "a line too many", and the edit tells where.
        rule = broken_rule(attempt)
        yield replace(rule, where=removal.where) if rule else removal
    yield workshop.find_fix(LAST_RESORTS)
    yield workshop.find_fix(variable_repairs(attempt.function))
    yield global_state.writes_a_global(attempt)
    yield _behaves_like(attempt, vague=True)
    yield crashes.telltale_error(attempt)
    yield diagnose_dialog(attempt) if attempt.exercise.dialog else near_misses.wrong_text(attempt)
    if attempt.is_complete:  # These go by the share of the cases that fail.
        yield symptoms.constant(attempt)
        yield symptoms.fails_only_when_empty(attempt)
        yield _partly_like(attempt)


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
    return Mistake(_ONLY_A_PART, "", step, mistake.wrong, lambda *_: False, vague=True)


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


def _behaves_like(attempt: Attempt, *, vague: bool) -> Diagnosis | None:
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


def _fails_like(attempt: Attempt) -> Diagnosis | None:
    """Find a known mistake whose description fits every failure."""
    for mistake in attempt.exercise.mistakes:
        explained = _explained(mistake, attempt)
        if len(explained) >= (1 if mistake.conclusive else len(attempt.failures)):
            return _named(mistake, explained[0])
    return None


def _partly_like(attempt: Attempt) -> Diagnosis | None:
    """In an answer with several mistakes, find one that accounts for most of the failures."""
    if len(attempt.failures) > MOSTLY * len(attempt.trials) or symptoms.is_constant(attempt):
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


def _faulty_helper(attempt: Attempt) -> Diagnosis | None:
    """Find another exercise that this one calls, if our version of that makes this one pass."""
    course = attempt.course
    others = course.exercises.keys() - {
        attempt.exercise.name
    }  # A decorator calls the function itself.
    helpers = [f for f in family(attempt.function)[1:] if f.__name__ in others]
    tried = [Attempt(course.exercises[f.__name__], f, course) for f in helpers]
    faulty = [each for each in tried if each.failures]
    ours = {each.function: each.exercise.reference for each in faulty}
    if not faulty or not passes_every_case(attempt, _calling(attempt.function, ours)):
        return None
    helper = faulty[-1]
    name = helper.exercise.name
    if is_not_started(helper.function):
        return Diagnosis(causes.HELPER, f"{name} is not started.", f"Write {name} first.")
    step = f"Get check({name}) to pass, then check this function again."
    if (lesson := course.lesson_of(name)) is not course.lesson_of(attempt.exercise.name):
        step = (
            f"Fix {name} in {lesson.stem}.ipynb, and save that. "
            "Then come back, and run the cell with my_functions() again."
        )
    if inner := diagnose(helper):
        return Diagnosis(inner.cause, f"The mistake is in {name}, which this calls.", step)
    return Diagnosis(causes.HELPER, f"This function is fine, but {name} is not.", step)


def _calling(function: Function, swaps: dict[Function, Function]) -> Function:
    """Return a copy of function that, with all its helpers, calls the swapped-in functions."""
    members = [m for m in family(function) if isinstance(m, FunctionType) and m not in swaps]
    copies = {
        member: FunctionType(
            member.__code__, dict(member.__globals__), None, member.__defaults__, member.__closure__
        )
        for member in members
    }
    for member, copy in copies.items():
        for name, value in outside_values(member).items():
            if is_students(value):
                copy.__globals__[name] = swaps.get(value) or copies.get(value, value)
    return copies.get(inspect.unwrap(function), function)

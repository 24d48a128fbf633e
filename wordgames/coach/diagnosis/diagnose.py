"""Naming the cause of a failure, and only on evidence.

There are two kinds of evidence. A symptom, or a known mistake, says what is wrong in words that
fit the exercise. An edit that mends the function says where, and whether that is all.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from wordgames.coach.diagnosis import (
    causes,
    crashes,
    dialogs,
    global_state,
    known_mistakes,
    near_misses,
    symptoms,
)
from wordgames.coach.diagnosis.bytecode import slips_in_bytecode
from wordgames.coach.diagnosis.finder import Finder
from wordgames.coach.diagnosis.findings import Finding
from wordgames.coach.diagnosis.helpers import faulty_helper
from wordgames.coach.diagnosis.repairs import COPIES, SLIPS, VAGUE, Repair
from wordgames.coach.report import Diagnosis
from wordgames.coach.running.cases import Attempt
from wordgames.coach.running.functions import is_not_started

Suspects = Iterator[Diagnosis | None]
# These show at one line, but may come from any other.
_EFFECTS = (causes.WRONG_TYPE, causes.ENDLESS, causes.ENDLESS_RECURSION, causes.NO_RETURN)
# An edit elsewhere can only work round these.
_SEEN_AT_THEIR_LINE = (causes.CHANGES_ARGUMENT, causes.GLOBAL)
# Their words fit no other line.
_ABOUT_THE_RETURN = (causes.WRONG_TYPE, causes.NO_RETURN)


def diagnose(attempt: Attempt) -> Diagnosis | None:
    """Return the cause of an attempt's failures, or None if we cannot tell."""
    if outside := _first(_outside_the_function(attempt)):
        return outside
    finder = Finder(attempt)
    # A mistake that accounts for every call needs only its line, and one edit gives that.
    whole = _proven(finder, _first(_whole_accounts(attempt)))
    finding = finder.find(one_edit_only=whole is not None)
    named = _best_account(attempt, finding, whole)
    edit = finding.first if finding else None
    return named if named is edit else _proven(finder, named) or edit


def _proven(finder: Finder, named: Diagnosis | None) -> Diagnosis | None:
    """Many mistakes behave like an early return, so that cause needs an edit that proves it."""
    return finder.confirmed(named) if named and named.cause == causes.EARLY_RETURN else named


def _best_account(
    attempt: Attempt, finding: Finding | None, whole: Diagnosis | None
) -> Diagnosis | None:
    if finding and finding.repairs[0] in SLIPS:
        return finding.first
    facts = list(filter(None, _facts(attempt, whole)))
    if finding is None:
        return _first(facts, _descriptions(attempt), _last_resorts(attempt))
    for fact in facts:
        if edit := _edit_behind(fact, finding):
            if fact is not facts[0] and facts[0].cause == causes.ENDLESS:
                return replace(facts[0], has_more=True)  # It matters more than any other symptom.
            return _joined(fact, edit, finding.repairs[finding.diagnoses.index(edit)])
    if not finding.is_complete:
        telling = (fact for fact in facts if fact.cause not in _ABOUT_THE_RETURN)
        return _first(telling, _descriptions(attempt)) or _first_step(attempt, finding)
    own_mistakes = (replace(fact, has_more=True) for fact in facts if fact.cause not in _EFFECTS)
    return _first(own_mistakes) or _in_better_words(attempt, finding)


def _edit_behind(fact: Diagnosis, finding: Finding) -> Diagnosis | None:
    """Return the edit that a fact is about: the only one, one of its kind, or one on its line."""
    edits = finding.diagnoses
    return _first(
        (edit for edit in edits if not edit.has_more or _are_akin(edit, fact)),
        (e for e, repair in zip(edits, finding.repairs, strict=True) if _spares(repair, fact)),
        (edit for edit in edits if edit.where == fact.where),
    )


def _joined(fact: Diagnosis, edit: Diagnosis, repair: Repair) -> Diagnosis:
    """Tell of a fact and of the edit that mends it, with the better words and the better line."""
    if _spares(repair, fact):
        return replace(fact, where=edit.where, next_step=edit.next_step, has_more=edit.has_more)
    if fact.cause == edit.cause == causes.UNKNOWN_NAME:
        fact = replace(fact, next_step=edit.next_step)
    if fact.where != edit.where and not _are_akin(fact, edit):
        if fact.cause in _SEEN_AT_THEIR_LINE and fact.where:
            return replace(fact, has_more=edit.has_more)
        if fact.cause in _ABOUT_THE_RETURN and repair not in VAGUE:
            return edit
    return replace(fact, where=edit.where, has_more=edit.has_more)


def _spares(repair: Repair, fact: Diagnosis) -> bool:
    """Return True for a copy, which spares an argument that would be changed."""
    return fact.cause == causes.CHANGES_ARGUMENT and repair in COPIES


def _are_akin(one: Diagnosis, other: Diagnosis) -> bool:
    return one.cause.advice == other.cause.advice


def _in_better_words(attempt: Attempt, finding: Finding) -> Diagnosis:
    """Where an edit says little more than its line, add what is true of all the failures."""
    edit = finding.first
    for named in filter(None, _descriptions(attempt) if finding.repairs[0] in VAGUE else ()):
        if not edit.has_more or named.where in ("", edit.where):
            return replace(named, where=edit.where, has_more=edit.has_more)
    return edit


def _first_step(attempt: Attempt, finding: Finding) -> Diagnosis:
    """Name an edit that helps but does not mend, in the exercise's own words where they fit."""
    edit = finding.first
    is_vague = finding.repairs[0] in VAGUE
    known = known_mistakes.behaves_like_on(attempt, edit.case) if is_vague else None
    return replace(known, where=edit.where, has_more=True) if known else edit


def _first(*groups: Iterable[Diagnosis | None]) -> Diagnosis | None:
    return next((found for group in groups for found in group if found), None)


def _outside_the_function(attempt: Attempt) -> Suspects:
    """Yield the mistakes that no edit to this function would mend."""
    yield global_state.replaced_name(attempt)
    yield _in_a_helper(attempt)
    yield symptoms.calls_input(attempt)
    yield global_state.keeps_a_default(attempt)


def _whole_accounts(attempt: Attempt) -> Suspects:
    """Yield the mistakes that would make the function do exactly what it does."""
    yield symptoms.swapped_parameters(attempt)
    yield known_mistakes.behaves_like(attempt, vague=False)


def _facts(attempt: Attempt, whole: Diagnosis | None) -> Suspects:
    """Yield what the failing call itself shows to be wrong, whatever else is."""
    yield symptoms.endless(attempt)
    yield slips_in_bytecode(attempt)
    yield crashes.assigns_into_string(attempt)
    yield symptoms.tests_a_function(attempt)
    yield global_state.leans_on_global(attempt)
    yield crashes.unknown_name(attempt)
    yield symptoms.wrong_type(attempt)
    yield whole
    yield symptoms.changes_argument(attempt)
    yield symptoms.never_returns(attempt)
    yield symptoms.overwrites_a_parameter(attempt)


def _descriptions(attempt: Attempt) -> Suspects:
    """Yield what is true of all the failures, though it may not be where they come from."""
    yield symptoms.opposite(attempt)
    yield near_misses.wrong_order(attempt)
    yield dialogs.unfinished(attempt)
    yield known_mistakes.fails_like(attempt)
    yield symptoms.removes_by_position(attempt)
    yield symptoms.leaves_argument(attempt)
    yield known_mistakes.behaves_like(attempt, vague=True)
    yield (
        dialogs.diagnose_dialog(attempt)
        if attempt.exercise.dialog
        else near_misses.wrong_text(attempt)
    )


def _last_resorts(attempt: Attempt) -> Suspects:
    """Yield what explains some of the failures, when no edit has helped."""
    yield symptoms.sometimes_returns_nothing(attempt)
    yield symptoms.mishandles_empty(attempt)
    yield crashes.telltale_error(attempt)
    yield known_mistakes.partly_like(attempt) if attempt.is_complete else None
    yield symptoms.ignores_a_parameter(attempt)


def _in_a_helper(attempt: Attempt) -> Diagnosis | None:
    if (helper := faulty_helper(attempt)) is None:
        return None
    name, course = helper.exercise.name, attempt.course
    if is_not_started(helper.function):
        return Diagnosis(causes.HELPER, f"{name} is not started.", f"Write {name} first.")
    step = f"Get check({name}) to pass, then check this function again."
    if (lesson := course.lesson_of(name)) is not course.lesson_of(attempt.exercise.name):
        step = (
            f"Fix {name} in {lesson.stem}.ipynb, and save that. "
            "Then come back, and run the cell with my_functions() again."
        )
    if inner := diagnose(helper):
        what = f"The mistake is in {name}, which this calls."
        return Diagnosis(inner.cause, what, step, inner.where)
    return Diagnosis(causes.HELPER, f"This function is fine, but {name} is not.", step)

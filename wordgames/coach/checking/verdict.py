"""The verdict on one function, and the few lines that a student reads about it."""

import inspect
from collections.abc import Sequence
from difflib import get_close_matches

from wordgames.coach.checking.evidence import evidence_rows
from wordgames.coach.checking.examples import judge_by_examples
from wordgames.coach.checking.student_tests import review_tests, run_test
from wordgames.coach.checking.trace_offer import trace_offer
from wordgames.coach.course import Course
from wordgames.coach.declarations import Declaration, takes
from wordgames.coach.diagnosis import causes
from wordgames.coach.diagnosis.diagnose import diagnose
from wordgames.coach.diagnosis.following import last_line
from wordgames.coach.diagnosis.global_state import reuses_its_result
from wordgames.coach.diagnosis.patterns import failure_pattern
from wordgames.coach.message import Row, counted
from wordgames.coach.report import Diagnosis, Report, TestReview
from wordgames.coach.running.calling import Outcome, lab_conditions, no_full_collection
from wordgames.coach.running.cases import Attempt, Trial
from wordgames.coach.running.failures import error_line, error_meaning, failure_rows, place
from wordgames.coach.running.functions import Function, family, is_not_started, is_students
from wordgames.coach.withheld import Withheld
from wordgames.errors import WordGamesError

MISSPELLING = 0.8  # how alike two names must be, from 0 to 1, to be meant as the same
MAX_EXTRA_LETTERS = 2


def as_function(function: object, verb: str, course: Course) -> Function:
    """Return what a student gave to check or ready, if it is a function."""
    if not callable(function):
        course.refuse_if_replaced(function)
        raise WordGamesError(
            f"{verb} needs the function itself. Write its name with no quotes and no () after "
            f"it, like this: {verb}({course.example})"
        )
    return function


@no_full_collection()
def judge(
    course: Course, exercise: Declaration, function: Function, tests: Sequence[Function] = ()
) -> Report:
    """Return the verdict without showing it."""
    attempt = Attempt(exercise, function, course)
    name = attempt.name
    is_withheld = isinstance(exercise, Withheld)
    if is_not_started(function) or (is_withheld and function is exercise.reference):
        return not_started(name, _misspelt_def(attempt))
    if diagnosis := _wrong_parameters(attempt):
        return failed(name, [], _misspelt_def(attempt) or diagnosis)
    if is_withheld:
        return judge_by_examples(attempt, tests)
    if _is_ours(attempt):
        step = f"Write your own def {name}, and run its cell."
        return failed(name, [], Diagnosis(causes.NOT_YOURS, "", step))
    failures = attempt.failures
    review = review_tests(exercise, function, tests) if tests else None
    if failures:
        report = _failing_case(attempt)
    elif diagnosis := reuses_its_result(attempt):
        report = failed(name, [], diagnosis)
    else:
        report = _failing_test(attempt, review) or _passed(attempt, review)
    report.tests = review
    return report


def not_started(name: str, diagnosis: Diagnosis | None = None) -> Report:
    """Return the calm report on a function that has no code yet."""
    step = Row("Next step", "Replace the ... with your code, then run the cell again.")
    rows = _diagnosis_rows(diagnosis) if diagnosis else [step]
    headline = f"{name} is not started yet."
    return Report("calm", headline, rows, exercise=name, status="not started", diagnosis=diagnosis)


def failed(
    name: str, evidence: list[Row], diagnosis: Diagnosis | None, lines_shown: Sequence[str] = ()
) -> Report:
    """Return the report on a function that is wrong. The evidence of a crash has shown a line."""
    step = Row("Next step", f"Step through this call, line by line, or try hint({name}).")
    advice = _diagnosis_rows(diagnosis, lines_shown) if diagnosis else [step]
    headline = f"{name} is not right yet."
    rows = evidence + advice
    return Report("bad", headline, rows, exercise=name, status="failed", diagnosis=diagnosis)


def _diagnosis_rows(diagnosis: Diagnosis, lines_shown: Sequence[str] = ()) -> list[Row]:
    name = diagnosis.cause.name
    rows = [Row("Likely cause", f"{name[0].upper()}{name[1:]}. {diagnosis.what}".rstrip())]
    if diagnosis.where and diagnosis.where not in lines_shown:
        rows.append(Row("Look at" if lines_shown else "Where", diagnosis.where, "code"))
    rows.append(Row("Next step", diagnosis.next_step))
    if diagnosis.has_more:
        text = "There seems to be another mistake, or this one twice. Mend this, then check again."
        rows.append(Row("Also", text))
    return rows


def _passed(attempt: Attempt, review: TestReview | None) -> Report:
    name = attempt.name
    headline = f"{name} passed all {len(attempt.trials)} checks."
    if review and review.wrong:
        headline += " But one of your tests is wrong."
    rows = review.rows() if review else []
    if misspelt := _misspelt_def(attempt):
        rows.append(Row("Note", misspelt.what))
    troubled = bool(review and review.complaints)
    return Report("warning" if troubled else "good", headline, rows, exercise=name, status="passed")


def _failing_case(attempt: Attempt) -> Report:
    with lab_conditions():
        diagnosis = _misspelt_def(attempt) or diagnose(attempt)
        got, expected = attempt.failure_on(diagnosis.case if diagnosis else None)
        clues = [] if diagnosis else _clues(attempt, got)
    evidence = evidence_rows(attempt, got, expected) + clues
    report = failed(attempt.name, evidence, diagnosis, _stopped_at(got.outcome))
    report.rows += trace_offer(attempt.name, got.case)
    report.case = got.case
    return report


def _stopped_at(outcome: Outcome) -> list[str]:
    """Return the line at which a call crashed or was stopped, if it did."""
    if outcome.stuck:
        return [place(outcome.stuck.function, outcome.stuck.line)]
    return [error_line(outcome.error)] if outcome.error else []


def _clues(attempt: Attempt, got: Trial) -> list[Row]:
    """Return what is true of a failure whose cause we cannot name."""
    rows = [Row("Clue", pattern)] if (pattern := failure_pattern(attempt)) else []
    if got.outcome.error:
        meaning = error_meaning(got.outcome.error)
        return [Row("Meaning", meaning), *rows] if meaning else rows
    if got.outcome.finished and (line := last_line(attempt, got.case)):
        rows.insert(0, Row("Ended", line, "code"))
    return rows


def _failing_test(attempt: Attempt, review: TestReview | None) -> Report | None:
    """Report a sound test that fails, since it has found a bug that our cases missed."""
    for test in review.sound if review else []:
        outcome = run_test(test)
        if not outcome.finished:
            rows = [Row("Your test", "It is a good one, and it has found a bug.")]
            if isinstance(outcome.error, AssertionError):
                rows.append(Row("Where", error_line(outcome.error), "code"))
            else:
                rows += failure_rows(outcome)
            return failed(attempt.name, rows, None)
    return None


def _is_ours(attempt: Attempt) -> bool:
    """Return True if the work is done by the course's own answer."""
    ours = getattr(attempt.exercise.reference, "__code__", None)
    if ours is None or attempt.exercise.name not in attempt.course.exercises:
        return False
    if getattr(inspect.unwrap(attempt.function), "__code__", None) is ours:
        return True
    return any(code is ours for trial in attempt.trials for code in trial.outcome.library_calls)


def _wrong_parameters(attempt: Attempt) -> Diagnosis | None:
    counts = {len(case.arguments) for case in attempt.exercise.cases}
    for count in sorted(counts):
        if not takes(attempt.function, count):
            what = f"It is called with {counted(count, 'argument')}."
            step = f"Start it with: def {attempt.name}({', '.join(attempt.exercise.parameters)}):"
            return Diagnosis(causes.PARAMETER_COUNT, what, step)
    return None


def _misspelt_def(attempt: Attempt) -> Diagnosis | None:
    """Find a def of the student's whose name was surely meant to be this function's."""
    if attempt.name not in attempt.course.taught:
        return None  # Any name will do for an exercise that stands alone.
    name = getattr(attempt.function, "__name__", "")
    helpers = family(attempt.function)
    others = {
        other.lower().replace("_", ""): other
        for other, value in getattr(helpers[0], "__globals__", {}).items()
        if is_students(value)
        and value.__name__ == other
        and other not in attempt.course.taught
        and value not in helpers
        and not is_not_started(value)
        # letter_in_word2 is a second try on purpose, not a slip of the fingers.
        and not other[-1].isdigit()
        and abs(len(other) - len(name)) <= MAX_EXTRA_LETTERS
    }
    for match in get_close_matches(name.replace("_", ""), others, n=1, cutoff=MISSPELLING):
        what = f"You also have a function called {others[match]}, which check did not look at."
        step = f"If that is your answer, spell it def {name}, and run the cell again. "
        return Diagnosis(causes.MISSPELT_DEF, what, step + f"Then run: del {others[match]}")
    return None

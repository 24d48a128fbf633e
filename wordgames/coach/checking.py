"""`check`: the verdict on one function, and the few lines that a student reads about it."""

import inspect
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal

from wordgames.coach import causes
from wordgames.coach.course import EXERCISES, find_exercise
from wordgames.coach.diagnose import diagnose
from wordgames.coach.diagnosis import Diagnosis
from wordgames.coach.evidence import evidence_rows
from wordgames.coach.exercise import Exercise
from wordgames.coach.explain import error_line, error_meaning, failure_rows
from wordgames.coach.message import Message, Row, counted, listing
from wordgames.coach.outside import reuses_its_result
from wordgames.coach.source import Function, family, is_not_started, is_students
from wordgames.coach.symptoms import is_constant
from wordgames.coach.testing import TestReview, review_tests, run_test
from wordgames.coach.trial import Attempt, lab_conditions, run_cases
from wordgames.errors import WordGamesError

Status = Literal["passed", "failed", "not started"]

MISSPELLING = 0.8  # how alike two names must be, from 0 to 1, to be meant as the same
MAX_EXTRA_LETTERS = 2


@dataclass(repr=False, kw_only=True)
class Report(Message):
    """The verdict on one exercise. `str(report)` is what the student reads."""

    exercise: str
    status: Status
    diagnosis: Diagnosis | None = None
    tests: TestReview | None = None

    @property
    def cause(self) -> str | None:
        """The name of the mistake, or None if there is none or we cannot tell."""
        return self.diagnosis.cause.name if self.diagnosis else None


def check(function: Function, *tests: Function) -> Report:
    """Try your function on many cases, try your tests on planted bugs, and show how it went."""
    return judge(_as_function(function, "check"), tests).show()


def ready(*functions: Function) -> bool:
    """Return True if all these functions pass their checks. If not, say which to finish."""
    reports = [judge(_as_function(function, "ready")) for function in functions]
    waiting = [report.exercise for report in reports if not _is_usable(report)]
    if waiting:
        Message("calm", f"Finish {listing(waiting)} first, then run this cell again.").show()
    return not waiting


def _is_usable(report: Report) -> bool:
    return report.status == "passed" or report.cause == causes.NOT_YOURS.name


def _as_function(function: object, verb: str) -> Function:
    if not callable(function):
        raise WordGamesError(
            f"{verb} needs the function itself. Write its name with no quotes and no () after "
            f"it, like this: {verb}(letter_in_word)"
        )
    return function


def judge(
    function: Function, tests: Sequence[Function] = (), exercise: Exercise | None = None
) -> Report:
    """Return the verdict without showing it. By default the function's name tells the exercise."""
    exercise = exercise or find_exercise(function)
    if is_not_started(function):
        return not_started(exercise.name, _misspelt_def(function))
    if diagnosis := _wrong_parameters(exercise, function):
        return failed(exercise.name, [], _misspelt_def(function) or diagnosis)
    attempt = Attempt(exercise, function, run_cases(exercise, function))
    if _is_ours(attempt):
        step = f"Write your own def {exercise.name}, and run its cell."
        return failed(exercise.name, [], Diagnosis(causes.NOT_YOURS, "", step))
    review = review_tests(exercise, function, tests) if tests else None
    if attempt.failures:
        report = _failing_case(attempt)
    elif diagnosis := reuses_its_result(attempt):
        report = failed(exercise.name, [], diagnosis)
    else:
        report = _failing_test(exercise, function, review) or _passed(attempt, review)
    report.tests = review
    return report


def not_started(name: str, diagnosis: Diagnosis | None = None) -> Report:
    """Return the calm report on a function that has no code yet."""
    step = Row("Next step", "Replace the ... with your code, then run the cell again.")
    rows = _diagnosis_rows(diagnosis) if diagnosis else [step]
    headline = f"{name} is not started yet."
    return Report("calm", headline, rows, exercise=name, status="not started", diagnosis=diagnosis)


def failed(name: str, evidence: list[Row], diagnosis: Diagnosis | None) -> Report:
    """Return the report on a function that is wrong."""
    step = Row("Next step", f"Work through this call by hand, line by line, or try hint({name}).")
    has_line = any(row.label == "Where" for row in evidence)
    advice = _diagnosis_rows(diagnosis, with_line=not has_line) if diagnosis else [step]
    headline = f"{name} is not right yet."
    rows = evidence + advice
    return Report("bad", headline, rows, exercise=name, status="failed", diagnosis=diagnosis)


def _diagnosis_rows(diagnosis: Diagnosis, *, with_line: bool = True) -> list[Row]:
    name = diagnosis.cause.name
    rows = [Row("Likely cause", f"{name[0].upper()}{name[1:]}. {diagnosis.what}".rstrip())]
    if diagnosis.where and with_line:
        rows.append(Row("Where", diagnosis.where, "code"))
    return [*rows, Row("Next step", diagnosis.next_step)]


def _passed(attempt: Attempt, review: TestReview | None) -> Report:
    name = attempt.exercise.name
    headline = f"{name} passed all {len(attempt.trials)} checks."
    if review and review.wrong:
        headline += " But one of your tests is wrong."
    rows = review.rows() if review else []
    if misspelt := _misspelt_def(attempt.function):
        rows.append(Row("Note", misspelt.what))
    troubled = bool(review and review.complaints)
    return Report("warning" if troubled else "good", headline, rows, exercise=name, status="passed")


def _failing_case(attempt: Attempt) -> Report:
    with lab_conditions():
        diagnosis = _misspelt_def(attempt.function) or diagnose(attempt)
    chosen = diagnosis.case if diagnosis else None
    got, expected = next((f for f in attempt.failures if f[0].case is chosen), attempt.failures[0])
    evidence = evidence_rows(attempt.exercise, got, expected)
    meaning = error_meaning(got.outcome.error) if got.outcome.error else ""
    if diagnosis is None and meaning and any(row.label == "Crashed" for row in evidence):
        evidence.append(Row("Meaning", meaning))
    if diagnosis is None and is_constant(attempt):
        evidence.append(Row("Clue", "It does the same for every call that was tried."))
    return failed(attempt.exercise.name, evidence, diagnosis)


def _failing_test(
    exercise: Exercise, function: Function, review: TestReview | None
) -> Report | None:
    """Report a sound test that fails, since it has found a bug that our cases missed."""
    for test in review.sound if review else []:
        outcome = run_test(test, function)
        if not outcome.finished:
            rows = [Row("Your test", "It is a good one, and it has found a bug.")]
            if isinstance(outcome.error, AssertionError):
                rows.append(Row("Where", error_line(outcome.error), "code"))
            else:
                rows += failure_rows(outcome)
            return failed(exercise.name, rows, None)
    return None


def _is_ours(attempt: Attempt) -> bool:
    ours = attempt.exercise.reference.__code__
    if getattr(inspect.unwrap(attempt.function), "__code__", None) is ours:
        return True
    return any(code is ours for trial in attempt.trials for code in trial.outcome.library_calls)


def _wrong_parameters(exercise: Exercise, function: Function) -> Diagnosis | None:
    names = exercise.parameters
    try:
        inspect.signature(function).bind(*names)
    except ValueError:  # Some of Python's own functions do not tell their parameters.
        return None
    except TypeError:
        what = f"It is called with {counted(len(names), 'argument')}."
        step = f"Start it with: def {exercise.name}({', '.join(names)}):"
        return Diagnosis(causes.PARAMETER_COUNT, what, step)
    return None


def _misspelt_def(function: Function) -> Diagnosis | None:
    """Find a def of the student's whose name was surely meant to be this function's."""
    name = getattr(function, "__name__", "")
    helpers = family(function)
    others = {
        other.lower().replace("_", ""): other
        for other, value in getattr(helpers[0], "__globals__", {}).items()
        if is_students(value)
        and value.__name__ == other
        and other not in EXERCISES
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

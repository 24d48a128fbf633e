"""Collecting the student's tests of the functions in a program."""

import re
from collections.abc import Iterator

from wordgames.coach.export.gather import CannotWriteError, Gatherer
from wordgames.coach.export.origins import Origin
from wordgames.coach.running.functions import Function, is_not_started, is_students, outside_values
from wordgames.coach.saved.session import Variables
from wordgames.coach.saved.work import SavedWork


def gather_tests(
    program: Gatherer, notebook: Variables, saved: SavedWork
) -> tuple[Gatherer, list[str]]:
    """Return the program's pieces with its tests added, and why any test was left out."""
    gathered, left_out = program, []
    yours = program.names("yours")
    answers = filter(None, map(saved.answer, yours))
    tests = {t.name: Origin(t.script, t.name, t.end) for answer in answers for t in answer.tests}
    tests |= {test.__name__: program.origin_of(test) for test in _live_tests(notebook, yours)}
    for name, test in tests.items():
        # A test that cannot be written out must leave none of its helpers behind.
        attempt = gathered.copy()
        try:
            attempt.add(test)
        except CannotWriteError as error:
            left_out.append(f"{name} was left out. {error}")
            continue
        if attempt.not_started:
            left_out.append(f"{name} was left out, as {attempt.not_started[0]} is not started yet.")
        else:
            gathered = attempt
    return gathered, left_out


def _live_tests(notebook: Variables, functions: list[str]) -> Iterator[Function]:
    """Yield the tests whose subject is one of functions.

    The subject is the function that a test is named after, or else any that it calls.
    """
    for name, test in list(notebook.items()):
        if name.startswith("test_") and is_students(test) and not is_not_started(test):
            used = [each for each, value in outside_values(test).items() if callable(value)]
            namesakes = [each for each in used if re.fullmatch(rf"test_{each}(_.*|\d*)", name)]
            if any(subject in functions for subject in namesakes or used):
                yield test

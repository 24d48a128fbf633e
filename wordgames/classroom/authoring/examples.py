"""Finding the calls that a lesson shows, and writing down what the reference does with them."""

import ast
import builtins
import inspect
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from copy import deepcopy
from typing import Any

from wordgames.classroom.authoring.notebooks import Cell, names_used
from wordgames.coach.checking.student_tests import run_test
from wordgames.coach.course import Course
from wordgames.coach.declarations import Case, Declaration
from wordgames.coach.running.calling import lab_conditions, run_guarded
from wordgames.coach.running.cases import run_case
from wordgames.coach.running.failures import is_raised_on_purpose
from wordgames.coach.saved.script import Script
from wordgames.coach.withheld import Example

LONGEST_CALL = 2000  # characters


def shown_cases(course: Course, exercise: Declaration, cells: list[Cell]) -> list[Case]:
    """Return the calls that a student's notebook writes out, or that its tests make."""
    written = [case for cell in cells for case in _written_calls(exercise.name, cell.source)]
    return [*_calls_of_tests(course, exercise, cells), *written]


def _written_calls(name: str, text: str) -> Iterator[Case]:
    """Yield each call with plain values, be it in code, in a docstring or in prose.

    >>> [case.arguments for case in _written_calls("f", 'def f(a): see `f(")", [2])`.')]
    [(')', [2])]
    """
    for start in re.finditer(rf"(?<![\w.]){name}\(", text):
        rest = text[start.end() :][:LONGEST_CALL]
        for end in re.finditer(r"\)", rest):
            with suppress(SyntaxError, ValueError, TypeError):
                yield Case(tuple(ast.literal_eval(f"[{rest[: end.start()]}]")))
                break


def _calls_of_tests(course: Course, exercise: Declaration, cells: list[Cell]) -> list[Case]:
    """Run the starter tests, since they may build their arguments, or type answers."""
    cases = []

    def recorder(*arguments: Any, **named: Any) -> Any:
        if named:
            arguments = inspect.signature(exercise.reference).bind(*arguments, **named).args
        before, typed, ask = deepcopy(arguments), [], builtins.input

        def listen(prompt: object = "") -> str:
            typed.append(ask(prompt))
            return typed[-1]

        builtins.input = listen
        try:
            return exercise.reference(*arguments)
        finally:
            builtins.input = ask
            cases.append(Case(before, tuple(typed)))

    namespace = {name: each.reference for name, each in course.known.items()}
    namespace[exercise.name] = recorder
    for test in _load_tests(exercise.name, cells, namespace):
        run_test(test)
    return cases


def _load_tests(name: str, cells: list[Cell], namespace: dict[str, Any]) -> list[Any]:
    script = Script(statement for cell in cells for statement in cell.statements())
    about = [each for each in script.statements if name in names_used(each)]
    tests = [test for each in about for test in each.names.sets if test.startswith("test_")]
    given = set(namespace)
    for test in tests:
        for statement in script.plan(test, is_provided=given.__contains__).statements:
            run_guarded(exec, statement.text, namespace)
    return [namespace[test] for test in tests if test in namespace]


def written_down(exercise: Declaration, cases: Iterable[Case]) -> list[str]:
    """Return each example as text. One with a value that is not plain Python is left out."""
    texts = []
    for case in {repr(case): case for case in cases}.values():
        with lab_conditions():
            trial = run_case(exercise, exercise.reference, case)
        outcome, error = trial.outcome, trial.outcome.error
        if outcome.stuck or (error and not is_raised_on_purpose(error)):
            continue
        cuts = [0, *outcome.asked, len(outcome.printed)]
        printed = tuple(map(lambda start, end: outcome.printed[start:end], cuts, cuts[1:]))
        returned = dict(outcome.value) if isinstance(outcome.value, dict) else outcome.value
        raised = type(error).__name__ if error else None
        text = repr((case.arguments, case.typing, printed, trial.arguments_after, returned, raised))
        with suppress(SyntaxError, ValueError, AttributeError):
            read_example(text)
            texts.append(text)
    return texts


def read_example(text: str) -> Example:
    """Return the example that `written_down` made this text of."""
    arguments, typing, printed, after, returned, raised = ast.literal_eval(text)
    return Example(
        arguments, typing, printed, after, returned, raised and getattr(builtins, raised)
    )

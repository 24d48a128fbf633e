"""What a program's tests are worth, when nobody knows beforehand what its functions are.

Each test is run, and the calls that it makes are noted. Then it is run again for each of those
calls, with that call broken. The call counts as a case only if the test now fails.
"""

import inspect
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from wordgames.coach.checking.parametrize import calls_of, run_each
from wordgames.coach.declarations import takes
from wordgames.coach.message import Row, listing
from wordgames.coach.projects.program import Program, syntax_error_in
from wordgames.coach.projects.running import guarded, scratch_folder, trouble_rows
from wordgames.coach.projects.spying import Spy
from wordgames.coach.projects.units import Unit, needing_tests, units_of
from wordgames.coach.running.calling import Outcome, lab_conditions
from wordgames.coach.running.failures import error_line
from wordgames.coach.running.functions import Function

LEAST_FUNCTIONS = 3  # or else one long function would need no test at all
MAX_COMPLAINTS = 3  # tests that are named as not counting
MAX_MISSES = 20  # calls that one test may leave unchecked before its others are passed over
NO_GUARD = Row(
    "Tip",
    "Importing your program starts it, so pytest cannot run your tests. That costs no marks. "
    'To mend it, put the call of your main function under: if __name__ == "__main__":',
)

Cases = dict[Unit, set[str]]  # the different arguments that each function is tested with


@dataclass
class OwnTests:
    """The share of the marks for tests, and why it is not more."""

    share: float = 0
    rows: list[Row] = field(default_factory=list)


def review_own_tests(program: Program, before_each: Callable[[], object]) -> OwnTests:
    """Run the tests of a program, and count the cases of each of its functions."""
    name, first_run = program.project.tests_file_name, program.project.runs[0]
    if name not in program.tests:
        return _worthless(f"There is no {name} yet. Make it beside your program, and save it.")
    if error := syntax_error_in(program.tests[name]):
        return _worthless(f"{name}, line {error.lineno or 1}: syntax error ({error.msg}).")
    files = {**first_run.files, **program.tests, **program.files}
    with scratch_folder(files, [program.project.file_name, *first_run.arguments]):
        started = _import_program(program)
        spy, units = Spy(), units_of(program)
        modules = [sys.modules[each] for each in program.modules if each in sys.modules]
        watched = [each for each in units if spy.watch(each, modules)]
        loading = guarded(import_module, Path(name).stem)
        if not loading.finished:
            return _worthless(f"{name} stops before its tests can start.", *trouble_rows(loading))
        cases, rows = _count_cases(loading.value, spy, before_each)
    rows += [NO_GUARD] if started.printed or started.asked else []
    return _score(cases, [each for each in needing_tests(units) if each in watched], rows)


def _worthless(text: str, *evidence: Row) -> OwnTests:
    return OwnTests(0, [Row("Your tests", text), *evidence])


def _import_program(program: Program) -> Outcome:
    """A program with no main guard plays its first run, and keeps its functions however it ends."""
    project = program.project
    spec = spec_from_file_location(project.name, Path(project.file_name).absolute())
    assert spec is not None and spec.loader is not None
    module = sys.modules[project.name] = module_from_spec(spec)
    return guarded(spec.loader.exec_module, module, typing=project.runs[0].typing)


def _tests_in(module: ModuleType) -> Iterator[tuple[str, Function]]:
    """Yield the functions that pytest would take for tests, also those within a class."""
    for name, value in list(vars(module).items()):
        if name.startswith("test") and inspect.isfunction(value):
            yield name, value
        elif isinstance(value, type) and value.__module__ == module.__name__:
            methods = [each for each in vars(value) if each.startswith("test")]
            yield from ((each, partial(_run_method, value, each)) for each in methods)


def _run_method(test_class: type, name: str) -> None:
    instance = test_class()
    for set_up in ("setUp", "setup_method"):
        getattr(instance, set_up, lambda: None)()
    run_each(method := getattr(instance, name), calls_of(method))


def _count_cases(
    module: ModuleType, spy: Spy, before_each: Callable[[], object]
) -> tuple[Cases, list[Row]]:
    cases: Cases = defaultdict(set)
    complaints = []
    for name, test in _tests_in(module):
        if hasattr(test, "pytestmark") or takes(test, 0):
            run = partial(_run_test, test, spy, before_each)
            complaints.append(_add_cases(name, run, spy, cases))
        else:
            text = f"{name} has parameters, so it does not count. Write it as: def {name}():"
            complaints.append([Row("Not run", text)])
    return cases, [row for rows in [*filter(None, complaints)][:MAX_COMPLAINTS] for row in rows]


def _run_test(
    test: Function, spy: Spy, before_each: Callable[[], object], broken: set[int]
) -> Outcome:
    before_each()
    spy.start(broken)
    with lab_conditions():
        return guarded(lambda: run_each(test, calls_of(test)))


def _add_cases(name: str, run: Callable[[set[int]], Outcome], spy: Spy, cases: Cases) -> list[Row]:
    """Add the calls that one test really checks to cases. Return what is wrong with the test."""
    if not (outcome := run(set())).finished:
        row = Row("Test fails", f"{name} does not count. Is the test wrong, or the function?")
        if isinstance(outcome.error, AssertionError):
            return [row, Row("Where", error_line(outcome.error), "code")]
        return [row, *trouble_rows(outcome)]
    calls, misses = spy.calls, 0
    for (unit, arguments), turns in calls.items():
        if arguments in cases[unit] or len(cases[unit]) >= unit.cases_wanted:
            continue
        if not run(turns).finished:
            cases[unit].add(arguments)
        elif (misses := misses + 1) == MAX_MISSES:
            break
    if calls and misses == min(len(calls), MAX_MISSES):
        text = f"{name} passes even when the function is broken. Assert what it should give."
        return [Row("Cannot fail", text)]
    return []


def _score(cases: Cases, needed: list[Unit], rows: list[Row]) -> OwnTests:
    counts = {each: len(cases.get(each, ())) for each in [*needed, *cases]}
    shares = {each: count / each.cases_wanted for each, count in counts.items()}
    # Where too few functions need tests, the best tested of the others make up the number.
    others = sorted(shares.keys() - set(needed), key=lambda each: (-shares[each], each.name))
    counting = [*needed, *others][: max(len(needed), LEAST_FUNCTIONS)]
    if short := [each for each in counting if shares[each] < 1]:
        each_has = [f"`{each.name}` has {counts[each]} of {each.cases_wanted}" for each in short]
        rows.append(Row("Cases to add", f"{listing(each_has)}."))
    if len(counting) < LEAST_FUNCTIONS:
        advice = (
            f"Test at least {LEAST_FUNCTIONS} functions. Look for steps that need no print or "
            "input, and make each one a function that returns its result."
        )
        rows.append(Row("To do", advice))
    earned = sum(shares[each] for each in counting)
    return OwnTests(earned / max(len(counting), LEAST_FUNCTIONS), rows)

"""After a check, making a few of its calls again so that the student's breakpoints stop them."""

from bdb import BdbQuit
from collections.abc import Iterator, Sequence
from types import CodeType, FrameType

from wordgames.coach.declarations import Case, Declaration
from wordgames.coach.message import Message, Row
from wordgames.coach.report import Report
from wordgames.coach.running.calling import Outcome, lab_conditions, run_guarded
from wordgames.coach.running.cases import CASE_STEPS
from wordgames.coach.running.debuggers import is_debugger_running
from wordgames.coach.running.functions import Function, family, global_names, is_students
from wordgames.coach.running.values import show_call

Call = tuple[Function, Case]

_PDB_KEYS = Row(
    "Type", "`p` and a name to see a variable, `n` for the next line, `c` to go on, or `q` to quit."
)


def repeat_for_debugger(
    report: Report, exercise: Declaration, function: Function, tests: Sequence[Function]
) -> None:
    """If the student is debugging, make the call that the report shows again, and a few more."""
    tests = [test for test in tests if is_students(test)]
    if not (is_debugger_running() or any(map(_has_breakpoint, [function, *tests]))):
        return
    cases = [report.case, *exercise.cases] if report.case else exercise.cases
    calls = [(function, case) for case in cases] + [(test, Case(())) for test in tests]
    with lab_conditions():
        for call, unseen in _reaching_new_lines(calls):
            if not (unseen.met_breakpoint or is_debugger_running()):
                continue
            outcome = _repeat(call, unseen)
            if unseen.met_breakpoint or isinstance(outcome.error, BdbQuit):
                break


def _has_breakpoint(function: Function) -> bool:
    codes = [each.__code__ for each in family(function) if is_students(each)]
    return any(
        "breakpoint" in global_names(code) or "set_trace" in code.co_names + code.co_varnames
        for code in codes
    )


def _reaching_new_lines(calls: list[Call]) -> Iterator[tuple[Call, Outcome]]:
    """Yield each call that runs a line which no earlier one has, as a breakpoint may be there."""
    lines: set[tuple[CodeType, int]] = set()

    def note(frame: FrameType, event: str) -> None:
        lines.add((frame.f_code, frame.f_lineno))

    for function, case in calls:
        known = len(lines)
        outcome = run_guarded(
            function, *case.copy_of_arguments(), typing=case.typing, steps=CASE_STEPS, observer=note
        )
        if len(lines) > known:
            yield (function, case), outcome
        if outcome.stuck:
            return


def _repeat(call: Call, unseen: Outcome) -> Outcome:
    """Make a call for the debugger. unseen is how it went without one."""
    function, case = call
    if unseen.met_breakpoint:
        text = show_call(getattr(function, "__name__", ""), case.arguments)
        rows = [Row("Call", text, "code"), Row("Afterwards", "Take the breakpoint() out again.")]
        if not is_debugger_running():
            rows.insert(1, _PDB_KEYS)
        Message("calm", "One call is made again, to stop at your breakpoint().", rows).show()
    # With a debugger there is hardly a time limit, so an endless loop ends where it did before.
    steps = unseen.steps if unseen.stuck else CASE_STEPS
    arguments = case.copy_of_arguments()
    return run_guarded(function, *arguments, typing=case.typing, steps=steps, debugger="may start")

"""Following one call of a student's own function, to see which of its lines did what."""

import ast
import sys
from types import CodeType, FrameType

from wordgames.coach.declarations import Case
from wordgames.coach.running.cases import Attempt, run_case
from wordgames.coach.running.comparing import freeze
from wordgames.coach.running.failures import place
from wordgames.coach.running.functions import definition, family, line_at

MAX_FOLLOWED = 5000  # lines


def quoted(code: CodeType, number: int) -> str:
    """Return a line of a function as it is written, with its number."""
    return place(code.co_name, line_at(code.co_filename, number))


def _lines_run(attempt: Attempt, case: Case) -> list[tuple[CodeType, int]]:
    lines = []

    def note(frame: FrameType, event: str) -> None:
        if event in ("line", "return"):  # A line that calls others is come back to at its return.
            lines.append((frame.f_code, frame.f_lineno))

    run_case(attempt.exercise, attempt.function, case, observer=note)
    return lines


def last_line(attempt: Attempt, case: Case) -> str:
    """Return the line of the function itself at which a call ended."""
    lines = _lines_run(attempt, case)
    own = [(code, number) for code, number in lines if code is lines[0][0]]
    return quoted(*own[-1]) if own else ""


def code_run(attempt: Attempt, case: Case) -> list[tuple[ast.AST, str]]:
    """Return every piece of code on the lines that a call runs, each with its line quoted."""
    lines = set(_lines_run(attempt, case))
    return [
        (node, quoted(member.__code__, node.lineno))
        for member in family(attempt.function)
        if (tree := definition(member))
        for node in ast.walk(tree)
        if isinstance(node, ast.stmt | ast.expr) and (member.__code__, node.lineno) in lines
    ]


def line_that_changes(attempt: Attempt, case: Case, position: int) -> str:
    """Return the line at which a call first changes the argument at this position."""
    before = freeze(case.arguments[position])
    argument: list[object] = []
    unchanged_at: list[tuple[CodeType, int]] = []

    def note(frame: FrameType, event: str) -> None:
        if not argument:
            names = frame.f_code.co_varnames[position : position + 1]
            argument.append(frame.f_locals.get("".join(names)))
        if event == "line" and freeze(argument[0]) == before:
            unchanged_at.append((frame.f_code, frame.f_lineno))

    run_case(attempt.exercise, attempt.function, case, MAX_FOLLOWED, note)
    return quoted(*unchanged_at[-1]) if unchanged_at else ""


def line_that_prints(attempt: Attempt, case: Case, position: int) -> str:
    """Return the line of the function itself that prints the character at this position."""
    not_yet_at: list[tuple[CodeType, int]] = []

    def note(frame: FrameType, event: str) -> None:
        is_own = not not_yet_at or frame.f_code is not_yet_at[0][0]
        if event == "line" and is_own and sys.stdout.tell() <= position:
            not_yet_at.append((frame.f_code, frame.f_lineno))

    run_case(attempt.exercise, attempt.function, case, MAX_FOLLOWED, note)
    return quoted(*not_yet_at[-1]) if not_yet_at else ""

"""Telling a student about a crash or an endless loop, with their own line and none of ours."""

import dis
import re
from traceback import walk_tb
from types import FrameType

from wordgames.coach.message import Row
from wordgames.coach.running.calling import NoMoreTyping, Outcome, run_guarded
from wordgames.coach.running.functions import is_course_frame, is_student_frame, line_at
from wordgames.coach.running.limits import Stuck
from wordgames.coach.running.values import show

MAX_ERROR_LENGTH = 200

_STOPPED = {
    "loop": "it never finished, so it was stopped",
    "memory": "it took more and more memory, so it was stopped",
    "recursion": "it called itself again and again, so it was stopped",
}
_MEANINGS: dict[type[BaseException], str] = {
    UnboundLocalError: "A variable is used before any line of the function has given it a value.",
    NameError: "Python does not know that name. Check its spelling, and that what sets it has run.",
    IndexError: "That position does not exist. Positions run from 0 to len(...) - 1.",
    KeyError: "The dictionary has no such key.",
    AttributeError: "That type of value has nothing of that name after the dot.",
    TypeError: "A value on that line is of the wrong type for what is done with it.",
    ValueError: "A value on that line is of the right type, but cannot be used like that.",
    ZeroDivisionError: "A number is divided by 0.",
    SystemExit: "exit() ends the whole program. To leave a function, use return.",
    NoMoreTyping: "Nobody can answer input() here.",
}


def error_message(error: BaseException) -> str:
    """Return str(error), which for an error class of the student's own runs their code."""
    return run_guarded(str, error).value or ""


def error_text(error: BaseException) -> str:
    """Return the last line of Python's own report, such as "KeyError: 'a'"."""
    name = "EOFError" if isinstance(error, NoMoreTyping) else type(error).__name__
    detail = re.sub(r" at 0x[0-9a-fA-F]+", "", error_message(error)).strip().partition("\n")[0]
    return f"{name}: {detail[:MAX_ERROR_LENGTH]}" if detail else name


def is_raised_on_purpose(error: BaseException) -> bool:
    """Return True if a `raise` of the function's own made this error."""
    last = error.__traceback__
    while last and last.tb_next:
        last = last.tb_next
    if last is None or not (is_student_frame(last.tb_frame) or is_course_frame(last.tb_frame)):
        return False
    return dis.opname[last.tb_frame.f_code.co_code[last.tb_lasti]] == "RAISE_VARARGS"


def error_meaning(error: BaseException) -> str:
    """Return what this type of error means in plain words, or "" for a rare one."""
    return next((words for each, words in _MEANINGS.items() if isinstance(error, each)), "")


def _student_lines(error: BaseException) -> list[tuple[FrameType, str]]:
    """Return the student's own calls that the error passed through, outermost first."""
    return [
        (frame, place(frame.f_code.co_name, line_at(frame.f_code.co_filename, number)))
        for frame, number in walk_tb(error.__traceback__)
        if is_student_frame(frame)
    ]


def error_line(error: BaseException) -> str:
    """Return the last line of the student's own that ran before the error, or ""."""
    return next((line for _, line in reversed(_student_lines(error))), "")


def _where_rows(error: BaseException) -> list[Row]:
    """Name the calling line too: a sound helper crashes when it is given the wrong thing."""
    calls = [(f, line) for f, line in _student_lines(error) if f.f_code.co_name.isidentifier()]
    if not calls:
        return []
    (outer, outer_line), (inner, inner_line) = calls[0], calls[-1]
    if outer.f_code is inner.f_code:
        return [Row("Where", inner_line, "code")]
    names = inner.f_code.co_varnames[: inner.f_code.co_argcount]
    values = ", ".join(f"{name} = {show(inner.f_locals.get(name))}" for name in names)
    return [Row("Where", outer_line, "code"), Row("Then", f"{inner_line}\n{values}", "code")]


def place(function: str, line: str) -> str:
    """Return "in spaced, line 3: ...". A comprehension or a lambda has no name to give."""
    return line if function.startswith("<") else f"in {function}, {line}"


def failure_rows(outcome: Outcome) -> list[Row]:
    """Return the rows that say how a call went wrong, and where."""
    if outcome.stuck is not None:
        return stuck_rows(outcome.stuck)
    if outcome.error is None:
        return []
    return [Row("Crashed", error_text(outcome.error), "code"), *_where_rows(outcome.error)]


def stuck_rows(stuck: Stuck) -> list[Row]:
    """Return the rows that show an endless loop's line and variables."""
    rows = [
        Row("Stopped", _STOPPED[stuck.reason]),
        Row("Where", place(stuck.function, stuck.line), "code"),
    ]
    if stuck.variables:
        rows.append(Row("Variables", stuck.variables, "code"))
    return rows


def explained_rows(outcome: Outcome) -> list[Row]:
    """Return failure_rows, followed by what they mean."""
    if outcome.error is not None:
        meaning = error_meaning(outcome.error)
    elif outcome.stuck is not None and outcome.stuck.reason != "recursion":
        meaning = "This looks like an endless loop. What should change on each pass to end it?"
    else:
        meaning = ""
    return failure_rows(outcome) + ([Row("Meaning", meaning)] if meaning else [])


def describe_failure(outcome: Outcome) -> str:
    """Return a crash or an endless loop as a few lines of plain text."""
    return "\n".join(f"{row.label}: {row.text}" for row in explained_rows(outcome))

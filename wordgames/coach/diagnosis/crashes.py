"""Mistakes that give themselves away by the error that they cause."""

import re
from collections.abc import Iterator

from wordgames.coach.cause import Cause
from wordgames.coach.diagnosis import causes
from wordgames.coach.report import Diagnosis
from wordgames.coach.running.cases import Attempt, Trial
from wordgames.coach.running.failures import error_line, error_message

_STRING_ASSIGNMENT = Cause(
    "string-assignment",
    "assigning into a string",
    "A string cannot be changed, not even one character of it. Start with an empty string and "
    "build a new one with +.",
)
_LIBRARIES = ("collections", "copy", "itertools", "math", "random", "re", "string", "sys", "time")
_TEXT_AND_NUMBER = r"concatenate str \(not .(int|float)|for \+=?: '(int|float)' and 'str'"
# What Python's message must contain, the cause, and the next step.
_TELLTALES = (
    (
        r"builtin_function_or_method|['\"](function|method)['\"]|not function",
        causes.UNCALLED,
        "A value on that line is a function. Find where its name has no () after it.",
    ),
    (
        "NoneType",
        causes.KEEPS_NONE,
        "A value on that line is None. Find the call that it came from.",
    ),
    (
        _TEXT_AND_NUMBER,
        causes.TEXT_PLUS_NUMBER,
        "To make text, use str() or an f-string. To do a sum, use int() on the text.",
    ),
    (
        "'tuple' object does not support item assignment",
        Cause(
            "tuple-assignment",
            "assigning into a tuple",
            "A tuple cannot be changed, not even one item of it. A list can.",
        ),
        "Put a whole new tuple in its place, or use a list instead.",
    ),
    (
        "object is not callable",
        causes.REPLACED_NAME.variant(
            "not-a-function", "brackets after a value that is no function"
        ),
        "Has a variable taken a function's name? To pick an item, use [ ] and not ( ).",
    ),
    (
        "indices must be|concatenate|unsupported operand|as an integer|not supported between"
        "|not iterable|cannot unpack|not subscriptable|has no len",
        causes.MIXED_TYPES,
        "Work out what each name on that line holds: a string, a number or a list?",
    ),
    (
        "takes .* argument|missing .* argument|expected .* argument",
        causes.ARGUMENT_COUNT,
        "Count the arguments in the brackets. A pair such as (row, col) needs brackets of its own.",
    ),
    (
        "object has no attribute",
        causes.MIXED_TYPES.variant(
            "no-such-method", "a method that this type of value does not have"
        ),
        "Check the method's spelling, and the type of the value in front of the dot.",
    ),
    (
        "not in list|substring not found",
        causes.MISSED_RULE.variant(
            "using-remove-index", "using remove() or index() on something that is not there"
        ),
        "Find out why: has it been taken out already? If it may be missing, test with in first.",
    ),
    (
        "assignment index out of range",
        causes.OFF_BY_ONE.variant(
            "assigning-position-list", "assigning to a position that the list does not have"
        ),
        "Work out the position, and the list's length. Only append() makes a list longer.",
    ),
    (
        "index out of range",
        causes.MISSES_LAST.variant("past-the-end", "asking for a position that is not there"),
        "Work out the position on that line, and the length of what it looks into.",
    ),
)


def _errors(attempt: Attempt, kind: type[BaseException]) -> Iterator[tuple[Trial, BaseException]]:
    for got in attempt.telling_failures:
        if isinstance(got.outcome.error, kind):
            yield got, got.outcome.error


def assigns_into_string(attempt: Attempt) -> Diagnosis | None:
    """The function tries text[0] = "a"."""
    for got, error in _errors(attempt, TypeError):
        if "'str' object does not support item assignment" in error_message(error):
            what, step = "A string can never be changed.", "Build a new string, piece by piece."
            return Diagnosis(_STRING_ASSIGNMENT, what, step, error_line(error), got.case)
    return None


def unknown_name(attempt: Attempt) -> Diagnosis | None:
    """The function uses a name that has no value."""
    outside = getattr(attempt.function, "__globals__", {})
    for got, error in _errors(attempt, NameError):
        if got.case.has_empty_argument and isinstance(error, UnboundLocalError):
            continue  # A loop that never ran left it unset: that is about the empty argument.
        name = "".join(re.findall(r"'(\w+)'", error_message(error))[:1])
        if not (isinstance(error, UnboundLocalError) and name in outside):
            cause, what = causes.UNKNOWN_NAME, f"{name} has no value here."
            step = _how_to_give_a_value(name, error)
        elif callable(outside[name]):
            cause, what = causes.REPLACED_NAME, f"Here {name} means your variable."
            step = "Give that variable another name, all through the function."
        else:
            cause = causes.GLOBAL
            what = f"The {name} outside the function is not the {name} inside it."
            step = f"Give {name} its first value inside the function."
        return Diagnosis(cause, what, step, error_line(error), got.case)
    return None


def _how_to_give_a_value(name: str, error: BaseException) -> str:
    if name in ("true", "false", "none"):
        return f"Python spells it {name.title()}, with a capital."
    if isinstance(error, UnboundLocalError):
        return f"If {name} is the variable that you mean, give it a first value before this line."
    if name in _LIBRARIES and re.search(rf"\b{name}\.", error_line(error)):
        return f"If you mean Python's {name} library, put import {name} above the function."
    return (
        f"Check the spelling of {name}. If it is meant as text, put quotes round it. "
        "If another cell makes it, run that cell."
    )


def telltale_error(attempt: Attempt) -> Diagnosis | None:
    """The function crashes with a message that has only one likely meaning."""
    for got, error in _errors(attempt, Exception):
        for pattern, cause, step in _TELLTALES:
            if re.search(pattern, error_message(error)):
                return Diagnosis(cause, "", step, error_line(error), got.case)
    return None

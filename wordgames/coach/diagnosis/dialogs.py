"""Naming the mistake in a console loop, from the place where its dialog first goes wrong."""

from collections import Counter
from dataclasses import replace

from wordgames.coach.declarations import DialogMistake, Parting
from wordgames.coach.diagnosis import causes
from wordgames.coach.diagnosis.differences import MAX_LINE, first_difference, shared_length
from wordgames.coach.diagnosis.following import line_that_prints
from wordgames.coach.diagnosis.near_misses import is_reworded
from wordgames.coach.report import Diagnosis
from wordgames.coach.running.calling import NoMoreTyping
from wordgames.coach.running.cases import Attempt, Trial

_LOOK = "Look at the character above the ^."
_EXTRA_LINE = causes.WORDING.variant(
    "printing-line-not-belong", "printing a line that does not belong there"
)
_MISSING_LINE = causes.WORDING.variant("leaving-out-line", "leaving out a line of the dialog")
_BLANK_LINE = causes.SPACING.variant("blank-line", "a blank line or line break too many or too few")
_PRINTS_NONE = causes.KEEPS_NONE.variant(
    "printing-none-function", "printing the None that a function gives back"
)
_WRONG_RESULT = causes.WRONG_VARIABLE.variant(
    "returning-wrong-value", "returning the wrong value after the dialog"
)


def diagnose_dialog(attempt: Attempt) -> Diagnosis | None:
    """Say what sort of difference the smallest failing dialog has, and which line prints it."""
    if (diagnosis := _sort_of_difference(attempt)) is None:
        return None
    got, expected = attempt.failures[0]
    agreed = shared_length(got.outcome.printed, expected.outcome.printed)
    return replace(diagnosis, where=line_that_prints(attempt, got.case, agreed))


def _sort_of_difference(attempt: Attempt) -> Diagnosis | None:
    got, expected = attempt.failures[0]
    yours, wanted = got.outcome.printed, expected.outcome.printed
    if yours == wanted:
        if got.outcome.finished and got.outcome.asked == expected.outcome.asked:
            return Diagnosis(_WRONG_RESULT, "All that it prints is right.", "Check each return.")
        return None
    if _crashed(got):
        return None
    if diagnosis := _spacing(yours, wanted) or _whole_lines(yours, wanted) or _broken_rule(attempt):
        return diagnosis
    parting = _parting(got, expected)
    if len(parting.wanted.partition(" ")[0]) > 1 and is_reworded(parting.yours, parting.wanted):
        return Diagnosis(causes.WORDING, "", _LOOK)
    return None


def diagnose_text(yours: str, wanted: str) -> Diagnosis | None:
    """Say what sort of difference two dialogs have, from their text alone."""
    _, line, wanted_line = first_difference(yours, wanted)
    is_sentence = len(wanted_line.strip().partition(" ")[0]) > 1
    if is_sentence and line.split() != wanted_line.split() and is_reworded(line, wanted_line):
        return _spacing(line, wanted_line) or Diagnosis(causes.WORDING, "", _LOOK)
    return _spacing(yours, wanted) or _whole_lines(yours, wanted)


def unfinished(attempt: Attempt) -> Diagnosis | None:
    """Every dialog is right as far as it goes, and then the function just ends."""
    if not attempt.exercise.dialog or len(attempt.failures) < len(attempt.trials) / 2:
        return None
    for got, expected in attempt.failures:
        if not (got.outcome.finished and expected.outcome.printed.startswith(got.outcome.printed)):
            return None
    for got, expected in attempt.failures:
        for line in _lines(expected.outcome.printed[len(got.outcome.printed) :])[:1]:
            step = f"Go on with the code that shows the next line: {line[:MAX_LINE]}"
            return Diagnosis(causes.UNFINISHED, "", step, case=got.case)
    return None


def _broken_rule(attempt: Attempt) -> Diagnosis | None:
    """Find a known mistake that fits the first wrong line of the smallest failing dialog."""
    got, expected = attempt.failures[0]
    if _crashed(got) or got.outcome.printed == expected.outcome.printed:
        return None
    parting = _parting(got, expected)
    for mistake in attempt.exercise.mistakes:
        if isinstance(mistake, DialogMistake) and mistake.parting and mistake.parting(parting):
            return Diagnosis(mistake.kind, mistake.what, mistake.next_step)
    return None


def _crashed(got: Trial) -> bool:
    return got.outcome.error is not None and not isinstance(got.outcome.error, NoMoreTyping)


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def _parting(got: Trial, expected: Trial) -> Parting:
    printed = expected.outcome.printed
    number, _, _ = first_difference(got.outcome.printed, printed)
    agreed = "".join(printed.splitlines(keepends=True)[: number - 1])
    yours, wanted = (
        next(iter(_lines(text[len(agreed) :])), "") for text in (got.outcome.printed, printed)
    )
    end = printed.index(wanted, len(agreed)) + len(wanted)
    answers = sum(position <= end for position in expected.outcome.asked)
    return Parting(yours, wanted, _lines(agreed), got.case.typing[:answers], got.case.arguments)


def _spacing(got: str, expected: str) -> Diagnosis | None:
    _, yours, wanted = first_difference(got, expected)
    if yours.strip() and "".join(yours.split()) == "".join(wanted.split()):
        return Diagnosis(causes.SPACING, "", _LOOK)
    only_spacing = "".join(got.split()) == "".join(expected.split())
    if only_spacing or _agree_after_blank_lines(got, expected):
        too_many = yours and (not wanted or len(yours) < len(wanted)) and yours.endswith("\n")
        what = "There is one too many here." if too_many else "One is missing here."
        return Diagnosis(_BLANK_LINE, what, "An empty print() ends a line, or makes a blank one.")
    return None


def _agree_after_blank_lines(got: str, expected: str) -> bool:
    number, _, _ = first_difference(got, expected)
    yours, wanted = (_lines("\n".join(text.split("\n")[number - 1 :])) for text in (got, expected))
    return yours[:1] == wanted[:1]


def _whole_lines(got: str, expected: str) -> Diagnosis | None:
    """Find a dialog whose lines are all right, but for their order, or one too many or too few."""
    yours, wanted = Counter(_lines(got)), Counter(_lines(expected))
    extra, missing = list(yours - wanted), list(wanted - yours)
    if extra == ["None"] and not missing:
        what = "A function that does its own printing is inside a print()."
        return Diagnosis(_PRINTS_NONE, what, "Call that function on a line of its own.")
    if len(extra) == 1 and not missing:
        what = f"This one: {extra[0][:MAX_LINE]}"
        return Diagnosis(_EXTRA_LINE, what, "Print it only when the lesson's dialog does.")
    if len(missing) == 1 and not extra:
        what = f"This one: {missing[0][:MAX_LINE]}"
        return Diagnosis(_MISSING_LINE, what, "Find its place in the lesson's dialog.")
    if yours == wanted:
        what = "It prints all the right lines."
        return Diagnosis(causes.LINE_ORDER, what, "Compare their order with the lesson's dialog.")
    return None

"""Comparing many lines of output: the first line that differs, with its spaces made visible."""

from collections import Counter
from itertools import zip_longest

from wordgames.coach import causes
from wordgames.coach.diagnosis import Diagnosis
from wordgames.coach.guard import NoMoreTyping, Outcome
from wordgames.coach.message import Row
from wordgames.coach.near_misses import is_reworded
from wordgames.coach.trial import Attempt

LEGEND = "· is a space, → is a tab, ¶ is the end of a line"
MAX_LINE = 140
_VISIBLE = str.maketrans({" ": "·", "\t": "→", "\n": "¶", "\r": "␍"})
_EXTRA_LINE = causes.WORDING._replace(name="printing a line that does not belong there")
_MISSING_LINE = causes.WORDING._replace(name="leaving out a line of the dialog")
_BLANK_LINE = causes.SPACING._replace(name="a blank line or line break too many or too few")


def first_difference(got: str, expected: str) -> tuple[int, str, str]:
    """Return the number of the first line that differs, and both versions. "" is no line."""
    pairs = zip_longest(got.splitlines(True), expected.splitlines(True), fillvalue="")
    return next((number, a, b) for number, (a, b) in enumerate(pairs, start=1) if a != b)


def difference_rows(got: str, expected: str) -> list[Row]:
    """Return the rows that show where two different texts part ways."""
    number, yours, wanted = first_difference(got, expected)
    before = [line for line in expected.splitlines()[: number - 1] if line.strip()]
    after = f', after "{before[-1].strip()[-MAX_LINE:].expandtabs(1)}"' if before else ""
    column = next(n for n, (a, b) in enumerate(zip_longest(yours, wanted)) if a != b)
    marker = " " * min(column, MAX_LINE) + "^"
    return [
        Row("Differs", f"at line {number}{after} ({LEGEND})"),
        Row("Yours", _visible(yours), "code"),
        Row("Expected", f"{_visible(wanted)}\n{marker}", "code"),
    ]


def _visible(line: str) -> str:
    return line[:MAX_LINE].translate(_VISIBLE) or "(nothing more)"


def diagnose_dialog(attempt: Attempt) -> Diagnosis | None:
    """Say what sort of difference the smallest failing dialog has."""
    got, expected = (trial.outcome for trial in attempt.failures[0])
    crashed = got.error is not None and not isinstance(got.error, NoMoreTyping)
    if crashed or got.printed == expected.printed:
        return None
    return _compare_lines(got.printed, expected.printed) or _compare_endings(got, expected)


def _compare_lines(got: str, expected: str) -> Diagnosis | None:
    number, yours, wanted = first_difference(got, expected)
    look = "Look at the character above the ^."
    only_spacing = "".join(got.split()) == "".join(expected.split())
    if yours.strip() and "".join(yours.split()) == "".join(wanted.split()):
        return Diagnosis(causes.SPACING, "", look)
    if only_spacing:
        too_many = yours and (not wanted or len(yours) < len(wanted)) and yours.endswith("\n")
        what = "There is one too many here." if too_many else "One is missing here."
        return Diagnosis(_BLANK_LINE, what, "An empty print() ends a line, or makes a blank one.")
    if len(wanted.split(" ")[0]) > 1 and is_reworded(yours, wanted):
        return Diagnosis(causes.WORDING, "", look)
    rest = "".join(expected.splitlines(True)[number:])
    if wanted == "\n" and yours.strip() and rest.lstrip("\n").startswith(yours):
        return Diagnosis(_BLANK_LINE, "One is missing here.", "An empty print() makes one.")
    got_lines, wanted_lines = Counter(got.split("\n")), Counter(expected.split("\n"))
    extra, missing = (
        [line for line in lines if line.strip()]
        for lines in (got_lines - wanted_lines, wanted_lines - got_lines)
    )
    if len(extra) == 1 and not missing:
        what = f"This one: {extra[0].strip()[:MAX_LINE]}"
        return Diagnosis(_EXTRA_LINE, what, "Print it only when the lesson's dialog does.")
    if len(missing) == 1 and not extra:
        what = f"This one: {missing[0].strip()[:MAX_LINE]}"
        return Diagnosis(_MISSING_LINE, what, "Find its place in the lesson's dialog.")
    return None


def _compare_endings(got: Outcome, expected: Outcome) -> Diagnosis | None:
    """Blame the loop's ending only if all was well until one of the two stopped asking."""
    both_asked = min(len(got.asked), len(expected.asked))
    last = expected.asked[both_asked - 1] if both_asked else 0
    if len(got.asked) == len(expected.asked) or got.printed[:last] != expected.printed[:last]:
        return None
    _, yours, wanted = first_difference(got.printed, expected.printed)
    if yours[:1] == wanted[:1] or len(yours) == len(wanted):
        return None  # The same kind of line with other content: something else went wrong first.
    too_long = len(got.asked) > len(expected.asked)
    what = "It asks again when it should be over." if too_long else "It stops too soon."
    return Diagnosis(causes.STOPS_WRONGLY, what, "Play this game on paper, a line at a time.")

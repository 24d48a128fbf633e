"""Comparing many lines of output: the first line that differs, with its spaces made visible."""

from itertools import zip_longest

from wordgames.coach.message import Row

LEGEND = "· is a space, → is a tab, ¶ is the end of a line"
MAX_LINE = 140
_VISIBLE = str.maketrans({" ": "·", "\t": "→", "\n": "¶", "\r": "␍"})


def first_difference(got: str, expected: str) -> tuple[int, str, str]:
    """Return the number of the first line that differs, and both versions. "" is no line."""
    pairs = zip_longest(got.splitlines(True), expected.splitlines(True), fillvalue="")
    return next((number, a, b) for number, (a, b) in enumerate(pairs, start=1) if a != b)


def shared_length(got: str, expected: str) -> int:
    """Return how many characters two texts start with alike.

    >>> shared_length("cat", "car"), shared_length("cat", "cats")
    (2, 3)
    """
    differing = (n for n, (a, b) in enumerate(zip_longest(got, expected)) if a != b)
    return next(differing, len(got))


def difference_rows(got: str, expected: str) -> list[Row]:
    """Return the rows that show where two different texts part ways."""
    number, yours, wanted = first_difference(got, expected)
    before = [line for line in expected.splitlines()[: number - 1] if line.strip()]
    after = f', after "{before[-1].strip()[-MAX_LINE:].expandtabs(1)}"' if before else ""
    marker = " " * min(shared_length(yours, wanted), MAX_LINE) + "^"
    return [
        Row("Differs", f"at line {number}{after} ({LEGEND})"),
        Row("Yours", _visible(yours), "code"),
        Row("Expected", f"{_visible(wanted)}\n{marker}", "code"),
    ]


def _visible(line: str) -> str:
    return line[:MAX_LINE].translate(_VISIBLE) or "(nothing more)"

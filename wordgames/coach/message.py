"""What the coach says. One message makes both the plain text and the HTML, so they agree."""

import re
import sys
from dataclasses import dataclass, field
from html import escape
from typing import Any, Literal, Self

Tone = Literal["good", "warning", "bad", "calm"]

_COLOURS: dict[Tone, str] = {
    "good": "#2e9e5b",
    "warning": "#d98a00",
    "bad": "#d64545",
    "calm": "#5b87c5",
}
_BOX = "border-left:5px solid {0};background:{0}14;padding:.5em .9em;border-radius:4px"
_CELL = "text-align:left;vertical-align:baseline;padding:.1em 1em .1em 0"
_CODE = "margin:0;padding:0;background:none;white-space:pre-wrap;line-height:1.35"
_PASTE = "user-select:all;-webkit-user-select:all;max-height:8em;overflow:auto"
_HOW_TO_PASTE = "<small>Click it, copy it, and run it in a new cell.</small>"
_QUOTED_NAME = re.compile(r"`(\w+)`")
_MARKED = re.compile(r"\[(?:&\#?\w+;|.)\]")


@dataclass(frozen=True)
class Row:
    """One labelled line of a message, or several lines under one label."""

    label: str
    text: str
    style: Literal["words", "code", "picture", "paste"] = "words"

    def html(self) -> str:
        """Return the row for a table. In a picture, a cell in [brackets] is highlighted."""
        text = escape(self.text)
        if self.style == "picture":
            text = _MARKED.sub(r"<mark>\g<0></mark>", text)
        if self.style == "words":
            text = _QUOTED_NAME.sub(r"<code>\1</code>", text)
        elif self.style == "paste":  # One click selects all of it, however long it is.
            text = f'<pre style="{_CODE};{_PASTE}">{text}</pre>{_HOW_TO_PASTE}'
        else:
            text = f'<pre style="{_CODE}">{text}</pre>'
        return (
            f'<tr style="background:none"><th style="{_CELL};white-space:nowrap">'
            f'{escape(self.label)}</th><td style="{_CELL};max-width:none">{text}</td></tr>'
        )


@dataclass(repr=False)
class Message:
    """A headline and some rows. Every part of it is text, never markup."""

    tone: Tone
    headline: str
    rows: list[Row] = field(default_factory=list)
    _shown_in_cell: int | None = field(default=None, init=False, compare=False)

    def __repr__(self) -> str:
        width = max((len(row.label) + len(": ") for row in self.rows if row.label), default=0)
        lines = [self.headline]
        for row in self.rows:
            label = row.label if row.label.endswith("?") or not row.label else f"{row.label}:"
            for line in row.text.split("\n"):
                lines.append(f"  {label:{width}}{line}".rstrip())
                label = ""
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        rows = "".join(row.html() for row in self.rows)
        table = f'<table style="margin:.3em 0 0;font-size:inherit;table-layout:auto">{rows}</table>'
        # The two classes stop a $ in a student's text from being typeset as mathematics.
        style = _BOX.format(_COLOURS[self.tone])
        return (
            f'<div class="tex2jax_ignore mathjax_ignore" style="{style}">'
            f"<strong>{escape(self.headline)}</strong>{table if rows else ''}</div>"
        )

    def bundle(self) -> dict[str, str]:
        """Return both forms, as a notebook wants them."""
        return {"text/plain": repr(self), "text/html": self._repr_html_()}

    def show(self) -> Self:
        """Put the message in front of the student now, in a notebook or in a terminal."""
        shell = notebook_shell()
        if shell is None:
            # An old Windows console cannot write every character, and must not crash on one.
            encoding = sys.stdout.encoding or "utf-8"
            print(repr(self).encode(encoding, "backslashreplace").decode(encoding))
        else:
            shell.display_pub.publish(self.bundle())
            self._shown_in_cell = shell.execution_count
        return self

    def _ipython_display_(self) -> None:
        """Show the message as a cell's value, unless that cell has shown it already."""
        shell = notebook_shell()
        if shell is None or self._shown_in_cell != shell.execution_count:
            self.show()


def notebook_shell() -> Any:
    """Return the running IPython, or None in a plain script. It never loads IPython itself."""
    ipython = sys.modules.get("IPython")
    return ipython.get_ipython() if ipython else None


def listing(names: list[str]) -> str:
    """Return names as a phrase: "a", "a and b", "a, b and c"."""
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def counted(number: int, noun: str) -> str:
    """Return "1 test" or "3 tests"."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"

"""A recording as a widget. The page is given every step at once, so it never waits for Python."""

import inspect
from collections.abc import Sequence
from html import escape
from importlib.resources import files
from types import CodeType
from typing import Any

from traitlets import Dict

from wordgames.coach.live.trace import changes
from wordgames.coach.live.trace.changes import MAX_ITEMS, Variable
from wordgames.coach.running.recording import Call, Recording, Step
from wordgames.in_jupyter import SCRIPT, NotebookWidget

MAX_CALLERS = 4
SHARED_COLOURS = 3
_FILES = files("wordgames.coach.live.trace")


class Stepper(NotebookWidget):
    """Shows one step at a time."""

    _esm = SCRIPT + (_FILES / "stepper.js").read_text(encoding="utf-8")
    _css = (_FILES / "stepper.css").read_text(encoding="utf-8")
    state = Dict().tag(sync=True)

    def __init__(self, title: str, recording: Recording, typing: Sequence[str], text: str) -> None:
        self._text = text
        super().__init__(state={"title": title, **_state(recording, typing)})

    def __repr__(self) -> str:
        return self._text


def _state(recording: Recording, typing: Sequence[str]) -> dict[str, Any]:
    """Return the steps. What many of them have in common is sent once, and named by a number."""
    screen, lengths = changes.screens(recording, typing)
    codes = list(dict.fromkeys(step.call.code for step in recording.steps))
    rows: dict[str, int] = {}
    grids: dict[object, str] = {}
    steps = [
        {
            "listing": codes.index(step.call.code),
            "call": step.call.number,
            "line": step.line,
            "event": step.event,
            "place": _place(step.call),
            "news": [each.news() for each in variables if each.is_changed],
            "now": _now(step),
            "rows": [rows.setdefault(_row(each, grids), len(rows)) for each in variables],
            "printed": length,
        }
        for step, variables, length in zip(
            recording.steps, changes.variables_by_step(recording.steps), lengths, strict=True
        )
    ]
    if recording.outcome.stuck:
        steps[-1]["remark"] = "It goes on like this, and the rest is not shown."
    elif not recording.is_whole:
        steps[-1]["remark"] = "Many steps are left out before this last one."
    listings = [_listing(code) for code in codes]
    return {"steps": steps, "rows": list(rows), "listings": listings, "screen": screen}


def _listing(code: CodeType) -> dict[str, Any]:
    try:
        lines, first = inspect.getsourcelines(code)
    except (OSError, SyntaxError):  # Its text is not to be had, so only numbers can be shown.
        first = code.co_firstlineno
        lines = [""] * (max(line or first for _, _, line in code.co_lines()) - first + 1)
    return {"first": first, "lines": [line.rstrip() for line in lines]}


def _place(call: Call) -> str:
    """Return "In spaced, called from line 4 of show"."""
    parts = [f"In {call.code.co_name}"]
    while call.caller and len(parts) <= MAX_CALLERS:
        parts.append(f"called from line {call.from_line} of {call.caller.code.co_name}")
        call = call.caller
    return ", ".join(parts + ["..."] * bool(call.caller))


def _now(step: Step) -> str:
    if step.event == "line":
        return f"Line {step.line} runs next: {changes.code_at(step)}"
    subject = step.call.code.co_name if step.event == "return" else f"Line {step.line}"
    return f"{subject} {changes.ending(step)}"


def _row(variable: Variable, grids: dict[object, str]) -> str:
    """Return a variable as a row of an HTML table. A grid is slow to draw, so grids keeps them."""
    notes = ["from outside the function"] if variable.is_outside else []
    is_grid = changes.is_table(variable.value)
    if first := variable.shared.get(variable.name):
        notes.append(f"the same {type(variable.value).__name__} as {first}")
    if variable.is_new:
        notes.append("new")
    elif variable.is_changed:
        notes.append("changed" if is_grid else f"was {changes.written(variable.before)}")
    if is_grid:
        key = variable.name, id(variable.value), id(variable.before), *variable.shared.items()
        value = grids.get(key) or grids.setdefault(key, _grid(variable))
    else:
        value = f"<code>{escape(changes.written(variable.value))}</code>"
    style = "wg-changed" if variable.is_changed else ""
    note = f" <small>{escape('; '.join(notes))}</small>" if notes else ""
    name = escape(variable.name)
    return f'<tr class="{style}"><th scope="row">{name}</th><td>{value}{note}</td></tr>'


def _grid(variable: Variable) -> str:
    grid, changed = variable.value, set(variable.changed_cells())
    width = max(map(len, grid))
    numbers = "".join(f'<th scope="col">{col}</th>' for col in range(min(width, MAX_ITEMS)))
    lines = [f"<tr><td></td>{numbers}</tr>"]
    groups = list(dict.fromkeys(variable.shared.values()))
    for at, row in enumerate(grid[:MAX_ITEMS]):
        path = f"{variable.name}[{at}]"
        first = variable.shared.get(path, path)
        colour = f"wg-shared-{groups.index(first) % SHARED_COLOURS}" if first in groups else ""
        cells = "".join(_cell(cell, (at, c) in changed) for c, cell in enumerate(row[:MAX_ITEMS]))
        note = f"the same list as {first}" if first != path else "" if row else "an empty list"
        cells += f'<td class="wg-note" colspan="99">{escape(note)}</td>' if note else ""
        lines.append(f'<tr class="{colour}"><th scope="row">{at}</th>{cells}</tr>')
    is_cut = max(len(grid), width) > MAX_ITEMS
    caption = f"<caption>the top left of {len(grid)} rows of {width}</caption>" if is_cut else ""
    return f'<table class="wg-cells">{caption}{"".join(lines)}</table>'


def _cell(cell: object, is_changed: bool) -> str:
    text = escape(changes.cell_text(cell))
    return f"<td><mark>{text}</mark></td>" if is_changed else f"<td>{text}</td>"

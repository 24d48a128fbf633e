"""Reading a recording: what changed at each step, what is shared, and what a loop never changes."""

import linecache
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeGuard

from wordgames.coach.message import Row, listing
from wordgames.coach.running.failures import error_text
from wordgames.coach.running.recording import Recording, Step, is_same
from wordgames.coach.running.values import show

MAX_ITEMS = 40  # of a list, or of a grid's rows and columns
MAX_CELL_CHANGES = 3  # that are named one by one


@dataclass(frozen=True)
class Variable:
    """One variable at one step."""

    name: str
    value: Any
    before: Any  # its value at the previous step of the same call
    is_new: bool
    is_outside: bool
    shared: dict[str, str]  # for it and its rows, the earlier name of the very same list

    @property
    def is_changed(self) -> bool:
        """True if it has just been given a value, or its value has just been changed."""
        return self.is_new or not is_same(self.before, self.value)

    def changed_cells(self) -> list[tuple[int, int]]:
        """Return the places at which a grid differs from what it was."""
        if not (self.is_changed and is_table(self.value) and is_table(self.before)):
            return []
        old = dict(_cells(self.before))
        return [at for at, cell in _cells(self.value) if not is_same(old.get(at, ...), cell)]

    def news(self) -> str:
        """Return the change in a few words, such as "count = 1" or "grid[0][2] = 'A'"."""
        cells = self.changed_cells()
        if 0 < len(cells) <= MAX_CELL_CHANGES and _shape(self.value) == _shape(self.before):
            return ", ".join(f"{self.name}[{r}][{c}] = {show(self.value[r][c])}" for r, c in cells)
        return f"{self.name} = {written(self.value)}"


def is_table(value: object) -> TypeGuard[list[list[Any]]]:
    """Return True for a list of lists, which is drawn as a grid even while it is being built."""
    return type(value) is list and len(value) > 0 and all(type(row) is list for row in value)


def _cells(grid: list[list[Any]]) -> Iterator[tuple[tuple[int, int], Any]]:
    for row, cells in enumerate(grid[:MAX_ITEMS]):
        for col, cell in enumerate(cells[:MAX_ITEMS]):
            yield (row, col), cell


def _shape(grid: list[list[Any]]) -> list[int]:
    return [len(row) for row in grid]


def written(value: Any) -> str:
    """Return a value as code. One that is cut short says how long it is, which may be the news."""
    text = show(value, MAX_ITEMS)
    is_cut = "..." in text and isinstance(value, str | list | tuple | dict | set)
    return f"{text} (length {len(value)})" if is_cut and len(value) > MAX_ITEMS else text


def cell_text(cell: object) -> str:
    """Return what to draw in one cell of a grid. A single letter needs no quotes."""
    is_letter = type(cell) is str and len(cell) == 1 and cell.isprintable() and cell != " "
    return str(cell) if is_letter else show(cell)


def variables_by_step(steps: Sequence[Step]) -> list[list[Variable]]:
    """Return the variables of each step, beside what they were at its call's step before."""
    latest: dict[int, Mapping[str, Any]] = {}
    found = []
    for step in steps:
        now = {**step.variables, **step.outside}
        before, shared = latest.get(step.call.number, step.outside), _shared(now)
        found.append(
            [
                Variable(
                    name, value, before.get(name), name not in before, name in step.outside, shared
                )
                for name, value in now.items()
            ]
        )
        latest[step.call.number] = now
    return found


def _shared(variables: Mapping[str, Any]) -> dict[str, str]:
    """Map each later name of a list, such as "grid[1]", to its first one."""
    first_names: dict[int, str] = {}
    shared = {}
    for name, value in variables.items():
        is_new_table = is_table(value) and id(value) not in first_names
        rows = enumerate(value[:MAX_ITEMS] if is_new_table else [])
        for path, each in [(name, value), *((f"{name}[{at}]", row) for at, row in rows)]:
            if isinstance(each, list | dict | set):
                if id(each) in first_names:
                    shared[path] = first_names[id(each)]
                first_names.setdefault(id(each), path)
    return shared


def code_at(step: Step) -> str:
    """Return the text of a step's line."""
    return linecache.getline(step.call.code.co_filename, step.line).strip()


def ending(step: Step) -> str:
    """Return "returns 3" or "raises KeyError: 'a'", or "" for a line that is about to run."""
    if step.event == "error":
        return f"raises {error_text(step.value)}"
    return f"returns {written(step.value)}" if step.event == "return" else ""


def screens(recording: Recording, typing: Sequence[str]) -> tuple[str, list[int]]:
    """Return all that was printed and typed, and how much of it is there at each step."""
    text, echoes = recording.outcome.printed, [f"{answer}\n" for answer in typing]
    for position, echo in reversed(list(zip(recording.outcome.asked, echoes, strict=False))):
        text = text[:position] + echo + text[position:]
    return text, [step.printed + len("".join(echoes[: step.typed])) for step in recording.steps]


def endless_loop(recording: Recording) -> list[Step]:
    """Return the steps of the call that never ended, from where its loop began."""
    stuck = recording.outcome.stuck
    if stuck is None or not recording.last_seen:
        return []
    last = recording.last_seen[-1]
    steps = [step for step in recording.steps if step.call is last.call]
    lines = [step.line for step in steps]
    if lines.count(stuck.line_number) < 2:
        return []
    return [*steps[lines.index(stuck.line_number) :], last]


def loop_rows(loop: Sequence[Step]) -> list[Row]:
    """Say which variables an endless loop leaves as they are, and which it changes."""
    values = [{**step.variables, **step.outside} for step in loop]
    same = {
        name: value
        for name, value in values[0].items()
        if all(is_same(value, each.get(name, ...)) for each in values)
    }
    rows = []
    if same:
        lines = [f"{name} = {written(value)}" for name, value in same.items()]
        rows.append(Row("Never changes", "\n".join(lines), "code"))
    if others := [f"`{name}`" for name in values[-1] if name not in same]:
        rows.append(Row("Is set in the loop", listing(others)))
    tested = [name for name in values[0] if re.search(rf"\b{name}\b", code_at(loop[0]))]
    if tested and code_at(loop[0]).startswith("while") and same.keys() >= set(tested):
        names = listing([f"`{name}`" for name in tested])
        step = f"The loop's test looks only at {names}. Which line in the loop should change that?"
        rows.append(Row("Next step", step))
    return rows

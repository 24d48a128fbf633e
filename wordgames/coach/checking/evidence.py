"""Showing one failing call: what went in, what came back, and what was expected."""

from itertools import zip_longest
from typing import Any

from wordgames.coach.declarations import Declaration
from wordgames.coach.diagnosis.differences import difference_rows
from wordgames.coach.message import Row
from wordgames.coach.running.calling import NoMoreTyping
from wordgames.coach.running.cases import Attempt, Trial
from wordgames.coach.running.comparing import freeze
from wordgames.coach.running.failures import failure_rows
from wordgames.coach.running.values import Shown, is_grid, show, show_call

Grid = list[list[str]]

SHORT_GRID = 26  # characters; a longer grid is easier to read as a picture than in the call
MAX_SIDE = 12
PANEL_GAP = "    "


def evidence_rows(attempt: Attempt, got: Trial, expected: Trial) -> list[Row]:
    """Return the rows that set the student's result beside the expected one."""
    exercise = attempt.exercise
    first: Any = got.case.arguments[0] if got.case.arguments else None
    pictured = is_grid(first) and len(repr(first)) > SHORT_GRID
    arguments = (Shown("grid"), *got.case.arguments[1:]) if pictured else got.case.arguments
    rows = [Row("Call", show_call(attempt.name, arguments), "code")]
    if got.case.typing:
        rows.append(Row("Typed", ", ".join(map(show, got.case.typing)), "code"))
    panels = {"grid": (first, first)} if pictured else {}
    if is_grid(got.result) and is_grid(expected.result) and got.answer != expected.answer:
        panels |= {"yours": (got.result, expected.result)}
        panels |= {"expected": (expected.result, got.result)}
        rows.append(Row("Picture", side_by_side(panels), "picture"))
    elif is_grid(expected.result) and got.outcome.error is not None:
        panels |= {"expected": (expected.result, expected.result)}
        rows += [Row("Picture", side_by_side(panels), "picture"), *failure_rows(got.outcome)]
    else:
        if pictured and not exercise.dialog:
            rows.append(Row("Picture", side_by_side(panels), "picture"))
        rows += _result_rows(exercise, got, expected)
    return rows + _remarks(exercise, got, expected)


def _remarks(exercise: Declaration, got: Trial, expected: Trial) -> list[Row]:
    """Return what the two results alone do not show."""
    rows = []
    if show(got.result) == show(expected.result) and got.answer != expected.answer:
        rows += _hidden_difference(got.result, expected.result)
    if got.changed is not None:
        name = exercise.parameters[got.changed]
        rows.append(
            Row("Changed", f"{name} is now {show(got.arguments_after[got.changed])}", "code")
        )
    if exercise.legend and got.outcome.finished:
        rows.append(Row("Key", exercise.legend))
    return rows


def _hidden_difference(got: Any, wanted: Any, path: str = "") -> list[Row]:
    """Point at the difference between two values so long that they look the same when shown."""
    if not (isinstance(got, list | tuple | str) and type(got) is type(wanted)):
        return []
    for position, (yours, right) in enumerate(zip(got, wanted, strict=False)):
        if freeze(yours) != freeze(right):
            here = f"{path}[{position}]"
            if show(yours) == show(right):
                return _hidden_difference(yours, right, here)
            return [
                Row(
                    "Differs", f"result{here} is {show(yours)}, and should be {show(right)}", "code"
                )
            ]
    lengths = f"len(result{path}) is {len(got)}, and should be {len(wanted)}"
    return [Row("Differs", lengths, "code")] if len(got) != len(wanted) else []


def _result_rows(exercise: Declaration, got: Trial, expected: Trial) -> list[Row]:
    outcome = got.outcome
    if exercise.dialog:
        ran = outcome.finished or isinstance(outcome.error, NoMoreTyping)
        if ran and outcome.printed != expected.outcome.printed:
            return difference_rows(outcome.printed, expected.outcome.printed)
        if not outcome.finished:
            return failure_rows(outcome)
        if outcome.asked != expected.outcome.asked:
            return [Row("Differs", "The text is right, but input() is called at another moment.")]
    wanted = Row("Expected", show(expected.result), "code")
    if expected.outcome.error is not None:
        wanted = Row("Expected", f"raise {type(expected.outcome.error).__name__}", "code")
    if not outcome.finished:
        return failure_rows(outcome) + ([] if outcome.stuck else [wanted])
    label = "Afterwards" if exercise.in_place else "Returned"
    if type(got.result) is str and type(expected.result) is str and got.result != expected.result:
        if "\n" in expected.result:
            return difference_rows(got.result, expected.result)
        marks = mark_differences(show(got.result), wanted.text)
        wanted = Row("Expected", f"{wanted.text}\n{marks}", "code")
    return [Row(label, show(got.result), "code"), wanted]


def mark_differences(got: str, expected: str) -> str:
    """Return a line with ^ under each difference, or under the first if the lengths differ."""
    marks = "".join(" " if a == b else "^" for a, b in zip_longest(got, expected)).rstrip()
    return marks if len(got) == len(expected) else marks[: marks.find("^") + 1]


def side_by_side(panels: dict[str, tuple[Grid, Grid]]) -> str:
    """Draw grids under their titles. A cell that differs from the paired grid gets [brackets]."""
    columns = [[title, *_draw(grid, other)] for title, (grid, other) in panels.items()]
    widths = [max(map(len, column)) for column in columns]
    return "\n".join(
        PANEL_GAP.join(text.ljust(width) for text, width in zip(line, widths, strict=True)).rstrip()
        for line in zip_longest(*columns, fillvalue="")
    )


def _draw(grid: Grid, other: Grid) -> list[str]:
    theirs = {(row, col): cell for row, line in enumerate(other) for col, cell in enumerate(line)}
    return [
        "".join(
            f" {cell} " if theirs.get((row, col)) == cell else f"[{cell}]"
            for col, cell in enumerate(line[:MAX_SIDE])
        )
        for row, line in enumerate(grid[:MAX_SIDE])
    ]

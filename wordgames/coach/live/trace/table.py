"""A recording as plain text: each line that ran, and beside it what that line did."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from wordgames.coach.live.trace import changes
from wordgames.coach.live.trace.changes import Variable
from wordgames.coach.running.recording import Call, Recording, Step

MAX_CODE_WIDTH = 48
MAX_INDENTS = 8


def table(recording: Recording, typing: Sequence[str]) -> list[str]:
    """Return the lines of the table. The lines of a helper are indented."""
    rows = [("line", "code", ["what it did"]), *_rows(recording, typing)]
    width = min(MAX_CODE_WIDTH, max(len(code) for _, code, _ in rows))
    return [
        f"{number or '':>4}  {text or '':{width}}  {effect or ''}".rstrip()
        for line, code, effects in rows
        for number, text, effect in zip_longest([line], [code], effects)
    ]


def _rows(recording: Recording, typing: Sequence[str]) -> list[tuple[str, str, list[str]]]:
    screen, lengths = changes.screens(recording, typing)
    steps, shown = recording.steps, 0
    rows: list[tuple[str, str, list[str]]] = []
    effects: list[str] = []  # of the latest row, to which the next step adds what has changed
    previous: Step | None = None
    for step, variables, length in zip(
        steps, changes.variables_by_step(steps), lengths, strict=True
    ):
        call, heading = step.call, ("", "")
        if step is steps[-1] and not (recording.is_whole or recording.outcome.stuck):
            heading = "", "... many more lines ..."
        elif previous is None or call.number > previous.call.number:
            heading = "", f"{_indent(call)}{call.code.co_name} starts"
        elif call is not previous.call:
            heading = "", f"{_indent(call)}back in {call.code.co_name}"
        printed = [f"prints {changes.written(screen[shown:length])}"] if length > shown else []
        effects += printed
        if any(heading):
            rows.append((*heading, effects := []))
        effects += [line for each in variables if each.is_changed for line in _news(each)]
        if step.event == "line":
            rows.append((str(step.line), _indent(call) + changes.code_at(step), effects := []))
        else:
            effects.append(changes.ending(step))
        previous, shown = step, length
    return rows


def _indent(call: Call) -> str:
    depth = 0
    while call.caller and depth < MAX_INDENTS:
        call, depth = call.caller, depth + 1
    return "  " * depth


def _news(variable: Variable) -> Iterator[str]:
    name, news = variable.name, variable.news()
    if name in variable.shared:
        yield f"{news} (the same one as {variable.shared[name]})"
    elif changes.is_table(variable.value) and news.startswith(f"{name} ="):
        yield f"{name} ="
        for at, row in enumerate(variable.value[: changes.MAX_ITEMS]):
            first = variable.shared.get(f"{name}[{at}]")
            cells = " ".join(map(changes.cell_text, row[: changes.MAX_ITEMS]))
            yield f"{at:4}  {cells or '[]'}" + (f"  (the same list as {first})" if first else "")
    else:
        yield news

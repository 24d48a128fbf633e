"""From a worked notebook to the one that a student starts with."""

import ast
import json
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any
from warnings import catch_warnings

from wordgames.coach.running.functions import first_line
from wordgames.coach.saved import cells as saved
from wordgames.coach.saved.script import Script
from wordgames.coach.saved.statements import Statement, read_statements
from wordgames.errors import WordGamesError

EXERCISE_TAG = "exercise"
INSTRUCTOR_TAG = "instructor"
WORKED_TAG = "worked"  # a cell that is in the worked notebook alone, as a project's program is
INDENT = "    "
MAGIC = re.compile(r"^([ \t]*)[%!](?=[%A-Za-z]).*", re.MULTILINE)
PRACTICE_ANSWER = re.compile(
    r"""\b(practice\(\s*(["']).*?\2\s*,\s*(?:answer\s*=\s*)?)(["']).*?\3"""
)
STUB = "...  # your code here"
# Jupyter adds the author's own Python version and kernel, which would differ on every machine.
METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


@dataclass(frozen=True)
class Cell:
    """A cell without its outputs, and with no metadata but its tags."""

    kind: str  # "code", "markdown" or "raw"
    source: str
    id: str = ""
    tags: tuple[str, ...] = ()
    attachments: dict[str, Any] = field(default_factory=dict)  # pictures pasted into its text
    place: str = ""  # such as "palindromes.ipynb, cell 3"

    @property
    def is_exercise(self) -> bool:
        """True if the student is to write this cell's functions."""
        return self.kind == "code" and EXERCISE_TAG in self.tags

    @property
    def is_kept_back(self) -> bool:
        """True if the student's notebook does not have this cell."""
        return INSTRUCTOR_TAG in self.tags or WORKED_TAG in self.tags

    def statements(self) -> list[Statement]:
        """Return the cell's code, without any piece that has a syntax error."""
        return read_statements(saved.Cell(1, self.source))[0] if self.kind == "code" else []


def read_cells(data: bytes, name: str) -> list[Cell]:
    """Return the cells of a notebook file."""
    try:
        return [
            Cell(
                cell["cell_type"],
                "".join(cell["source"]).replace("\r\n", "\n"),
                cell.get("id") or f"cell-{number}",
                tuple(tag.strip().lower() for tag in cell.get("metadata", {}).get("tags", [])),
                cell.get("attachments", {}),
                f"{name}, cell {number}",
            )
            for number, cell in enumerate(json.loads(data)["cells"], start=1)
        ]
    except (ValueError, KeyError, TypeError, AttributeError):
        raise WordGamesError(
            f"{name} cannot be read as a notebook. Save it again from JupyterLab."
        ) from None


def notebook_bytes(cells: list[Cell]) -> bytes:
    """Return a notebook file, laid out as Jupyter would save it."""
    stored = []
    for cell in cells:
        entry: dict[str, Any] = {"cell_type": cell.kind, "id": cell.id}
        entry["metadata"] = {"tags": cell.tags} if cell.tags else {}
        entry["source"] = cell.source.splitlines(keepends=True)
        if cell.kind == "code":
            entry |= {"outputs": [], "execution_count": None}
        elif cell.attachments:
            entry["attachments"] = cell.attachments
        stored.append(entry)
    notebook = {"cells": stored, "metadata": METADATA, "nbformat": 4, "nbformat_minor": 5}
    return f"{json.dumps(notebook, indent=1, sort_keys=True, ensure_ascii=False)}\n".encode()


def set_functions(cells: list[Cell]) -> Iterator[ast.FunctionDef]:
    """Yield the functions that the exercise cells define, with their lines in those cells."""
    for cell in cells:
        try:
            code = _parse(cell.source) if cell.is_exercise else []
        except (SyntaxError, ValueError) as error:
            reason = (
                f"{error.msg} in line {error.lineno}" if isinstance(error, SyntaxError) else error
            )
            raise WordGamesError(f"{cell.place}: {reason}. Mend the cell, and save.") from None
        yield from (each for each in code if isinstance(each, ast.FunctionDef))


def _parse(text: str) -> list[ast.stmt]:
    with catch_warnings(action="ignore"):
        try:
            return ast.parse(text).body
        except SyntaxError:
            return ast.parse(MAGIC.sub(r"\1pass", text)).body


def names_used(statement: Statement) -> set[str]:
    """Return the outside names that a statement uses, now or when its functions are called."""
    return {*statement.names.reads, *statement.names.reads_later}


def student_cells(
    worked: list[Cell], exercises: Collection[str] = (), assessed: Collection[str] = ()
) -> list[Cell]:
    """Return the cells that a student starts with, given the names of the lesson's exercises."""
    cells = []
    for cell in worked:
        if cell.is_kept_back:
            continue
        is_assessed = cell.is_exercise and any(f.name in assessed for f in set_functions([cell]))
        if is_assessed:
            cells.append(_bare(_unanswered(cell, with_plan=False), exercises))
        else:
            cells.append(_unanswered(cell, with_plan=True) if cell.is_exercise else cell)
    return [_without_practice_answers(cell) for cell in cells]


def _without_practice_answers(cell: Cell) -> Cell:
    if cell.kind != "code":
        return cell
    return replace(cell, source=PRACTICE_ANSWER.sub(r'\1""', cell.source))


def _unanswered(cell: Cell, *, with_plan: bool) -> Cell:
    lines = cell.source.split("\n")
    # From the bottom up, so that the line numbers of the functions above stay true.
    for function in reversed(list(set_functions([cell]))):
        end = function.end_lineno or len(lines)
        while end < len(lines) and re.match(r"\s+#", lines[end]):
            end += 1  # A comment under its last line is part of it.
        if function.name.startswith("test_"):
            kept = _starter_test(lines[function.lineno - 1 : end])
        else:
            kept = _stub(function, lines[:end], with_plan=with_plan)
        lines[function.lineno - 1 : end] = kept
    return replace(cell, source="\n".join(lines))


def _bare(cell: Cell, exercises: Collection[str]) -> Cell:
    """Keep the exercises and what calls them. A helper or a constant may give the answer away."""
    script = Script(cell.statements())
    about = [s for s in script.statements if (s.names.sets | names_used(s)).intersection(exercises)]
    wanted = {name for statement in about for name in names_used(statement)}
    kept = {*about, *(each for name in wanted for each in script.plan(name).statements)}
    imports = "\n".join(each.text for each in script.statements if each.is_import)
    pieces = [each.text for each in script.statements if each in kept and not each.is_import]
    return replace(cell, source="\n\n\n".join(filter(None, [imports, *pieces])))


def is_comment(line: str) -> bool:
    """Return True if a line holds a comment and no code."""
    return line.lstrip().startswith("#")


def _stub(function: ast.FunctionDef, lines: list[str], *, with_plan: bool) -> list[str]:
    """Return the lines of a function with its docstring and its comments, but `...` for code."""
    first = function.body[0]
    before = lines[first.lineno - 1].encode()[: first.col_offset].decode()
    if before.strip():  # The code is on the same line as the def.
        return [*lines[function.lineno - 1 : first.lineno - 1], before.rstrip(), INDENT + STUB]
    has_docstring = ast.get_docstring(function) is not None
    end = (first.end_lineno or 0) if has_docstring else first_line(first) - 1
    while not has_docstring and (is_comment(lines[end - 1]) or not lines[end - 1].strip()):
        end -= 1
    # The comments line up with the `...`, so that typing beneath any of them starts off right.
    plan = [before + line.strip() for line in lines[end:] if is_comment(line)]
    return [*lines[function.lineno - 1 : end], *(plan if with_plan else []), before + STUB]


def _starter_test(whole: list[str]) -> list[str]:
    """Return the lines of a test up to its last comment, which asks the student for more."""
    for end in reversed(range(1, len(whole))):
        if is_comment(whole[end]):
            indent = whole[end][: whole[end].index("#")]
            # The comment may come before any assert, or in the middle of one.
            for kept in (whole[: end + 1], [*whole[: end + 1], indent + STUB]):
                with suppress(SyntaxError):
                    _parse("\n".join(kept))
                    return kept
    return whole

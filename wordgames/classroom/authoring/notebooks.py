"""From a worked notebook to the one that a student starts with."""

import ast
import json
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from wordgames.classroom.authoring.statements import (
    is_import,
    names_made,
    names_used,
    needed_for,
    parse,
    text_of,
)
from wordgames.coach.running.functions import first_line
from wordgames.errors import WordGamesError

EXERCISE_TAG = "exercise"
INSTRUCTOR_TAG = "instructor"
INDENT = "    "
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

    def statements(self) -> list[ast.stmt]:
        """Return the cell's code. Any cell but an exercise may show a syntax error on purpose."""
        try:
            return parse(self.source) if self.kind == "code" else []
        except (SyntaxError, ValueError) as error:
            if not self.is_exercise:
                return []
            raise WordGamesError(f"{self.place}: {error}. Mend the cell, and save.") from None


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
    """Yield the functions that the exercise cells define."""
    for cell in cells:
        if cell.is_exercise:
            yield from (each for each in cell.statements() if isinstance(each, ast.FunctionDef))


def student_cells(
    worked: list[Cell], exercises: Collection[str] = (), assessed: Collection[str] = ()
) -> list[Cell]:
    """Return the cells that a student starts with, given the names of the lesson's exercises."""
    cells = []
    for cell in worked:
        if INSTRUCTOR_TAG in cell.tags:
            continue
        is_assessed = cell.is_exercise and any(f.name in assessed for f in set_functions([cell]))
        if is_assessed:
            cells.append(_bare(_unanswered(cell, with_plan=False), exercises))
        else:
            cells.append(_unanswered(cell, with_plan=True) if cell.is_exercise else cell)
    return cells


def _unanswered(cell: Cell, *, with_plan: bool) -> Cell:
    lines = cell.source.split("\n")
    # From the bottom up, so that the line numbers of the functions above stay true.
    for function in reversed(list(set_functions([cell]))):
        if function.name.startswith("test_"):
            kept = _starter_test(function, lines)
        else:
            kept = _stub(function, lines, with_plan=with_plan)
        lines[function.lineno - 1 : function.end_lineno] = kept
    return replace(cell, source="\n".join(lines))


def _bare(cell: Cell, exercises: Collection[str]) -> Cell:
    """Keep the exercises and what calls them. A helper or a constant may give the answer away."""
    statements = cell.statements()
    about = [each for each in statements if (names_made(each) | names_used(each)) & {*exercises}]
    kept = [*about, *needed_for(set().union(*map(names_used, about)), statements)]
    lines = cell.source.split("\n")
    pieces = []
    for each in statements:
        if isinstance(each, ast.FunctionDef) and each in kept:
            pieces.append("\n".join(lines[first_line(each) - 1 : _end_of(each, lines)]))
        elif each in kept or is_import(each):
            pieces.append(text_of(each, cell.source))
    return replace(cell, source="\n\n\n".join(pieces))


def _end_of(function: ast.FunctionDef, lines: list[str]) -> int:
    """Return a function's last line. That of a starter test is the comment that asks for more."""
    end = function.end_lineno or len(lines)
    while function.name.startswith("test_") and end < len(lines) and is_comment(lines[end]):
        end += 1
    return end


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
    plan = [before + line.strip() for line in lines[end : function.end_lineno] if is_comment(line)]
    return [*lines[function.lineno - 1 : end], *(plan if with_plan else []), before + STUB]


def _starter_test(function: ast.FunctionDef, lines: list[str]) -> list[str]:
    """Return the lines of a test up to its last comment, which asks the student for more."""
    whole = lines[function.lineno - 1 : function.end_lineno]
    for end in reversed(range(1, len(whole))):
        if is_comment(whole[end]):
            indent = whole[end][: whole[end].index("#")]
            # The comment may come before any assert, or in the middle of one.
            for kept in (whole[: end + 1], [*whole[: end + 1], indent + STUB]):
                if Cell("code", "\n".join(kept)).statements():
                    return kept
    return whole

"""From a cell to the statements that Jupyter would run for it. Nothing is run here."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import pairwise
from tokenize import TokenError
from typing import Any
from warnings import catch_warnings

from wordgames.coach.running.functions import first_line
from wordgames.coach.saved.cells import Cell
from wordgames.coach.saved.names import Names

BORROWED = "# Borrowed from wordgames, until you have written your own."
MAX_JOINED = 40  # pieces of a broken cell that are tried together as one statement
MAX_MAGIC_WORK = 10_000  # magics times lines, since IPython reads a cell again for each magic
RUNNING_MAGICS = ("time", "capture", "prun")  # These run their code as a plain cell would.
_MAY_BE_MAGIC = re.compile(r"^[ \t]*[%!?]|= *[%!]|\? *$", re.MULTILINE)
# A line that starts in the first column and does not carry on from the one before it.
_NEW_STATEMENT = re.compile(r"^(?=[^\s#)\]}])(?!(else|elif|except|finally)\b)", re.MULTILINE)
_UNFINISHED = re.compile(r"never closed|unterminated triple")


@dataclass(frozen=True, eq=False)
class Statement:
    """One top-level statement."""

    node: ast.stmt
    cell: Cell
    python: str  # its cell as plain Python, which is what its line numbers refer to

    @cached_property
    def names(self) -> Names:
        """What it does with names."""
        return Names([self.node])

    @cached_property
    def text(self) -> str:
        """The statement as it was written, with any comments that close it."""
        lines, node = _lines(self.python), self.node
        start, end = first_line(node) - 1, node.end_lineno or len(lines)
        before = lines[start].encode()[: node.col_offset]  # ast counts columns in bytes.
        after = lines[end - 1].encode()[node.end_col_offset :]
        if self.is_import or before.strip() or after.strip().startswith(b";"):
            return ast.unparse(node)  # It shares its line with others.
        while end < len(lines) and re.match(r"\s+#", lines[end]):
            end += 1
        return "\n".join(line.removeprefix(before.decode()) for line in lines[start:end]).rstrip()

    @property
    def is_import(self) -> bool:
        """True for an import, which is always of a single name."""
        return isinstance(self.node, ast.Import | ast.ImportFrom)

    @property
    def replaces(self) -> bool:
        """True if the names that it sets are sure to lose the values that they had."""
        kinds = ast.Assign, ast.AnnAssign, ast.FunctionDef, ast.ClassDef
        return bool(self.names.sets) and (self.is_import or isinstance(self.node, kinds))

    @property
    def is_borrowed(self) -> bool:
        """True for a function that write_program marked as not the student's."""
        if BORROWED not in self.python:
            return False
        return _lines(self.python)[first_line(self.node) - 2].strip() == BORROWED


@dataclass(frozen=True)
class Broken:
    """A piece of a cell that is not Python."""

    cell: Cell
    text: str
    line: int
    reason: str


@lru_cache(maxsize=1024)  # Most cells are the same in every copy, and for every student.
def read_statements(cell: Cell) -> tuple[list[Statement], list[Broken]]:
    """Return the statements of a cell. A syntax error costs only the statement that it is in."""
    python, broken = cell.text, list[Broken]()
    tree = _parse(python)
    if isinstance(tree, SyntaxError) or python.lstrip().startswith("In ["):  # It parses as a hint.
        tree = _parse(python := _without_magics(python))
    if isinstance(tree, SyntaxError):
        python, broken = _salvage(cell, python)
        tree = _parse(python)
    nodes = [] if isinstance(tree, SyntaxError) else tree.body
    return [each for node in nodes for each in _unwrapped(Statement(node, cell, python))], broken


@lru_cache(maxsize=8)  # Every statement of a cell asks.
def _lines(text: str) -> list[str]:
    return text.split("\n")


def _parse(text: str) -> ast.Module | SyntaxError:
    try:
        with catch_warnings(action="ignore"):
            return ast.parse(text)
    except SyntaxError as error:
        return error
    except (ValueError, RecursionError, MemoryError):
        return SyntaxError("it is not Python text")


def _without_magics(text: str) -> str:
    """Have IPython turn prompts such as >>>, and magics such as %time, into Python."""
    from IPython.core.inputtransformer2 import TransformerManager  # Slow, and seldom needed.

    manager = TransformerManager()  # type: ignore[no-untyped-call]
    lines = f"{text}\n".splitlines(keepends=True)
    transforms: list[Any] = [*manager.cleanup_transforms, *manager.line_transforms]
    for transform in transforms:
        lines = transform(lines)
    if 0 < len(_MAY_BE_MAGIC.findall("".join(lines))) * len(lines) <= MAX_MAGIC_WORK:
        with suppress(SyntaxError, TokenError, RuntimeError), catch_warnings(action="ignore"):
            lines = manager.do_token_transforms(lines)  # type: ignore[no-untyped-call]
    return "".join(lines)


def _salvage(cell: Cell, text: str) -> tuple[str, list[Broken]]:
    """Return text with its broken statements made blank, and those statements."""
    starts = [0, *(match.start() for match in _NEW_STATEMENT.finditer(text, 1)), len(text)]
    pieces = [text[start:end] for start, end in pairwise(starts)]
    kept, broken, place, line = [], [], 0, 0
    while place < len(pieces):
        count, error = _first_statement(pieces[place : place + MAX_JOINED])
        piece = "".join(pieces[place : place + count])
        if error:
            broken.append(Broken(cell, piece, line + (error.lineno or 1), error.msg))
        kept.append("\n" * piece.count("\n") if error else piece)
        place, line = place + count, line + piece.count("\n")
    return "".join(kept), broken


def _first_statement(pieces: list[str]) -> tuple[int, SyntaxError | None]:
    """Return how many pieces the first statement takes, as a long string may take several."""
    errors = []
    for count in range(1, len(pieces) + 1):
        error = _parse("".join(pieces[:count]))
        if not isinstance(error, SyntaxError):
            return count, None
        errors.append(error)
        if not (_UNFINISHED.search(error.msg) or pieces[count - 1].startswith("@")):
            break
    return 1, errors[0]


def _unwrapped(statement: Statement) -> Iterator[Statement]:
    """Yield the statements that stand inside this one, if it is only a wrapping, or else itself."""
    match statement.node:
        case ast.Import(aliases) | ast.ImportFrom(_, aliases) as node:
            for alias in aliases:  # One bad name in an import should not cost the others.
                single = copy(node)
                single.names = [alias]
                yield replace(statement, node=single)
        case ast.If(ast.Compare(ast.Name("__name__"), [ast.Eq()]), body):
            program = replace(statement.cell)  # A cell of its own, as it comes after the rest.
            for inner in body:
                yield from _unwrapped(Statement(inner, program, statement.python))
        case ast.Expr(
            ast.Call(
                ast.Attribute(_, "run_cell_magic" | "run_line_magic"),
                [ast.Constant(magic), *_, ast.Constant(str(code))],
            )
        ) if magic in RUNNING_MAGICS:
            inside, _ = read_statements(replace(statement.cell, text=f"\n{code}"))
            yield from (replace(each, cell=statement.cell) for each in inside)
        case _:
            yield statement

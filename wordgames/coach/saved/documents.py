"""Reading a saved notebook or .py file into top-level statements. Nothing is run here."""

import ast
import json
import re
from collections import defaultdict
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from textwrap import dedent
from warnings import catch_warnings

from wordgames.coach.running.functions import first_line, is_stub
from wordgames.coach.saved.statements import name_changed, names_bound, with_inner_definitions
from wordgames.errors import WordGamesError
from wordgames.files import read_file, unicode_encoding

MAX_BYTES = 100_000_000
MAX_JOINED = 40  # pieces of a broken cell that are tried together as one statement
BORROWED_PREFIX = "_borrowed_"  # marks a function that may be called, but is not the student's
_MAGIC = re.compile(r"^([ \t]*)(?:[%!].*|\w+ *= *[%!].*|\??\??[\w.]+\?\??|\?\??[\w.]+)$", re.M)
# A line that starts in the first column and does not carry on from the one before it.
_NEW_STATEMENT = re.compile(r"^(?=[A-Za-z_@])(?!else\b|elif\b|except\b|finally\b)", re.M)
_DEF = re.compile(r"def\s+(\w+)")


@dataclass(frozen=True, eq=False)
class Statement:
    """One top-level statement, and the cell that it stands in."""

    node: ast.stmt
    cell: int
    cell_text: str

    @property
    def text(self) -> str:
        """The statement as it was written, with any comments that close it."""
        lines = self.cell_text.split("\n")
        start, end = first_line(self.node) - 1, self.node.end_lineno or len(lines)
        while end < len(lines) and re.match(r"\s+#", lines[end]):
            end += 1
        return dedent("\n".join(lines[start:end]) + "\n")

    @property
    def is_real_def(self) -> bool:
        """True for a function that has code of its own, from a def or a lambda."""
        if isinstance(self.node, ast.Assign):
            return isinstance(self.node.value, ast.Lambda)
        return isinstance(self.node, ast.FunctionDef) and not is_stub(self.node)


class Document:
    """The statements of one file, by the names that they make."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.statements: list[Statement] = []
        self.problems: list[str] = []
        self.unreadable: dict[str, str] = {}  # functions with a syntax error, and what it is
        self.bindings: dict[str, list[Statement]] = defaultdict(list)
        self.changes: dict[str, list[Statement]] = defaultdict(list)
        try:
            cells = _read_cells(path)
        except WordGamesError as error:
            self.problems.append(str(error))
            cells = {}
        for number, text in cells.items():
            self._add_cell(number, text)

    def real_def(self, name: str) -> Statement | None:
        """Return the last definition of a function that is more than a stub."""
        return next(filter(self._gives_a_function, reversed(self.bindings.get(name, []))), None)

    def _gives_a_function(self, statement: Statement) -> bool:
        match statement.node:
            case ast.Assign([ast.Name(name)], ast.Name(other)) if other != BORROWED_PREFIX + name:
                # A second name for a function: `make_mask = my_second_try`.
                return other != name and any(s.is_real_def for s in self.bindings.get(other, []))
        return statement.is_real_def

    def _add_cell(self, number: int, text: str) -> None:
        try:
            nodes = _parse(text)
        except SyntaxError:
            nodes = self._salvage(number, text)
        for node in chain.from_iterable(map(with_inner_definitions, nodes)):
            statement = Statement(node, number, text)
            self.statements.append(statement)
            for name in names_bound(node):
                self.bindings[name].append(statement)
            if changed := name_changed(node):
                self.changes[changed].append(statement)

    def _salvage(self, number: int, text: str) -> list[ast.stmt]:
        """Parse a broken cell a statement at a time, so that one error costs one statement."""
        nodes: list[ast.stmt] = []
        starts = [0, *(match.start() for match in _NEW_STATEMENT.finditer(text)), len(text)]
        where = f"{self.path.name}, cell {number}" if self.path.suffix != ".py" else self.path.name
        first = 0
        while first < len(starts) - 1:
            padding = "\n" * text.count("\n", 0, starts[first])  # keeps the line numbers true
            pieces = [text[starts[first] : end] for end in starts[first + 1 : first + MAX_JOINED]]
            parsed, used, error = _parse_shortest(padding, pieces)
            if error is not None:
                problem = f"{where}, line {error.lineno}: syntax error ({error.msg})."
                self.problems.append(problem)
                if match := _DEF.match(pieces[0]):
                    self.unreadable[match[1]] = problem
            nodes += parsed
            first += used
        return nodes


def _parse_shortest(
    padding: str, pieces: list[str]
) -> tuple[list[ast.stmt], int, SyntaxError | None]:
    """Parse the first of ever longer pieces that is valid: a long string may span several."""
    errors = []
    for used, piece in enumerate(pieces, start=1):
        try:
            return _parse(padding + piece), used, None
        except SyntaxError as error:
            errors.append(error)
    return [], 1, errors[0]


def _parse(text: str) -> list[ast.stmt]:
    """Parse Python that may have notebook magics, such as %time, among its lines."""
    with catch_warnings(action="ignore"):
        try:
            try:
                return ast.parse(text).body
            except SyntaxError:
                return ast.parse(_MAGIC.sub(r"\1pass", text)).body
        except (ValueError, RecursionError, MemoryError) as error:
            raise SyntaxError("it is not Python text") from error


def _read_cells(path: Path) -> dict[int, str]:
    """Return the text of each code cell, by its place in the file."""
    data = read_file(path, max_bytes=MAX_BYTES)
    text = data.decode(unicode_encoding(data), errors="replace")
    if path.suffix.lower() != ".ipynb":
        return {1: _plain_lines(text)}
    try:
        cells = enumerate(json.loads(text)["cells"], start=1)
        return {
            number: _plain_lines("".join(cell.get("source") or ""))
            for number, cell in cells
            if isinstance(cell, dict) and cell.get("cell_type") == "code"
        }
    except (ValueError, KeyError, TypeError, RecursionError):
        raise WordGamesError(
            f"{path.name} is damaged, and cannot be read as a notebook. "
            "Save it again from Jupyter, or use an earlier copy."
        ) from None


def _plain_lines(text: str) -> str:
    """Return text with \\n line ends. Like Jupyter, allow a cell that is indented as a whole."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return dedent(text) if text.lstrip("\n").startswith((" ", "\t")) else text

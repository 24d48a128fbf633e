"""Bringing a saved function to life with just the helpers, imports and constants that it needs."""

import __future__

import ast
import builtins
import linecache
from collections.abc import Callable, Sequence
from copy import copy
from itertools import count
from typing import Any
from warnings import catch_warnings

from wordgames.coach.running.calling import run_guarded
from wordgames.coach.running.failures import error_text
from wordgames.coach.saved.documents import Document, Statement
from wordgames.coach.saved.statements import names_needed

SAVED_PREFIX = "<saved "
# A type hint's name may come from a cell that was deleted, and the function runs without it.
LAZY_ANNOTATIONS = __future__.annotations.compiler_flag
_numbers = count()


class Namespace:
    """The globals of one saved function. A name is loaded only when something needs it."""

    def __init__(
        self,
        document: Document,
        documents: Sequence[Document],
        fallback: Callable[[str], object | None],
        mine: Callable[[], object],
    ) -> None:
        self.values: dict[str, Any] = {"__name__": document.path.stem, "__builtins__": builtins}
        self.problems: list[str] = []
        self._document = document
        self._documents = documents
        self._fallback = fallback  # finds an exercise that another file of the student's has
        self._mine = mine  # stands in for my_functions()
        self._seen: set[str] = set()
        self._run: set[Statement] = set()

    def load(self, name: str, cell: int | None = None) -> Any:
        """Return the value of a name for code in this cell, or None if it has none."""
        if name not in self._seen:
            self._seen.add(name)
            self._bind(name, cell)
        return self.values.get(name)

    def provide(self, name: str, value: object) -> None:
        """Give a name this value, whatever the file says."""
        self._seen.add(name)
        self.values[name] = value

    def _bind(self, name: str, cell: int | None) -> None:
        statements = self._statements_for(name, cell)
        if name == "my_functions":
            self.values[name] = lambda *_: self._mine()
        elif statements:
            for statement in statements:
                self._execute(statement, name)
        elif (found := self._fallback(name)) is not None:
            self.values[name] = found
        elif not hasattr(builtins, name):
            for statement in self._document.bindings.get("*", []):
                self._execute(statement, name)

    def _statements_for(self, name: str, cell: int | None) -> list[Statement]:
        if real := self._document.real_def(name):
            return [real]
        bindings = self._document.bindings.get(name, [])
        if all(isinstance(s.node, ast.FunctionDef) for s in bindings) and self._fallback(name):
            return []  # This file has only a stub, and another has the real thing.
        # A later cell may use the same name for something else, so look back first.
        earlier = [s for s in bindings if cell is not None and s.cell <= cell]
        if not bindings:
            return []
        last = (earlier or bindings)[-1]
        order = self._document.statements.index
        changes = [
            change
            for change in self._document.changes.get(name, [])
            if order(change) > order(last) and change.cell <= max(cell or 0, last.cell)
        ]
        # `LETTERS = LETTERS.upper()` needs the binding before it as well.
        before = bindings[: bindings.index(last)] if name in names_needed(last.node) else []
        return [*before[-1:], last, *changes]

    def _execute(self, statement: Statement, name: str) -> None:
        node = statement.node
        if self._import_from_sibling(node, name) or statement in self._run:
            return
        self._run.add(statement)
        match node:
            case ast.Assign(value=ast.Call(ast.Attribute(attr="my_functions"))):
                self.values[name] = self._mine()
                return
            case ast.Import(names=aliases) | ast.ImportFrom(names=aliases) if len(aliases) > 1:
                # One bad name in an import line should not cost the others.
                self._run.discard(statement)
                wanted = [a for a in aliases if (a.asname or a.name.partition(".")[0]) == name]
                node = copy(node)
                node.names = wanted
        for needed in names_needed(node):
            self.load(needed, statement.cell)
        self._run_node(node, statement)

    def _run_node(self, node: ast.stmt, statement: Statement) -> None:
        filename = f"{SAVED_PREFIX}{self._document.path.name} {next(_numbers)}>"
        text = statement.cell_text
        # linecache lets the coach quote the student's lines, as it does for a live cell.
        linecache.cache[filename] = (len(text), None, text.splitlines(keepends=True), filename)
        try:
            with catch_warnings(action="ignore"):
                code = compile(ast.Module([node], []), filename, "exec", LAZY_ANNOTATIONS)
        except SyntaxError as error:
            self._complain(statement, error_text(error))
            return
        outcome = run_guarded(exec, code, self.values)
        if not outcome.finished:
            self._complain(
                statement, error_text(outcome.error) if outcome.error else "endless loop"
            )

    def _complain(self, statement: Statement, reason: str) -> None:
        first_line = statement.text.partition("\n")[0]
        self.problems.append(f"{self._document.path.name}: {first_line} did not run ({reason}).")

    def _import_from_sibling(self, node: ast.stmt, name: str) -> bool:
        """Take a name from another of the student's files, without running that whole file."""
        if not isinstance(node, ast.Import | ast.ImportFrom):
            return False
        for alias in node.names:
            if alias.name != "*" and (alias.asname or alias.name) != name:
                continue
            module = node.module if isinstance(node, ast.ImportFrom) else alias.name
            sibling = {d.path.name: d for d in self._documents}.get(f"{module}.py")
            if sibling is None:
                continue
            others = [each for each in self._documents if each is not self._document]
            space = Namespace(sibling, others, self._fallback, self._mine)
            if isinstance(node, ast.Import):
                self.values[name] = _Module(space)
            elif (found := space.load(name if alias.name == "*" else alias.name)) is not None:
                self.values[name] = found
            return True
        return False


class _Module:
    """Stands in for `import helpers`, and loads each of its names on first use."""

    def __init__(self, namespace: Namespace) -> None:
        self._namespace = namespace

    def __getattr__(self, name: str) -> Any:
        if (value := self._namespace.load(name)) is None:
            raise AttributeError(name)
        return value

"""Bringing a saved function to life, by running just the statements that it depends on."""

import __future__

import ast
import linecache
from collections.abc import Callable, Sequence
from contextlib import chdir
from typing import Any
from warnings import catch_warnings

from wordgames.coach.running.calling import lab_conditions, run_guarded
from wordgames.coach.running.failures import error_text
from wordgames.coach.saved.documents import Document
from wordgames.coach.saved.script import Plan, Script
from wordgames.coach.saved.statements import Statement

SAVED_IN = "__saved_in__"  # the variable that tells which file a saved function came from
SECONDS = 2  # for one statement, which may be a loop that fills a table
# A type hint's name may come from a cell that was deleted, and the function runs without it.
LAZY_ANNOTATIONS = __future__.annotations.compiler_flag

# Gives the value that a name has in a script from outside it, or None if the script decides.
Provider = Callable[[Script, str], object | None]


class Loader:
    """Runs saved statements under the guard, and notes those that fail."""

    def __init__(self, documents: Sequence[Document], provide: Provider) -> None:
        self.problems: list[str] = []
        self._documents = documents
        self._provide = provide
        self._skipped: set[Statement] = set()

    def load(self, document: Document, script: Script, name: str, end: int | None = None) -> Any:
        """Return the value that a name has at end, or None if it has none."""

        def is_provided(name: str) -> bool:
            return self._provide(script, name) is not None

        values = None
        while values is None:
            values = self._run(document, script, script.plan(name, end, is_provided, self._skipped))
        return values.get(name)

    def _run(self, document: Document, script: Script, plan: Plan) -> dict[str, Any] | None:
        """Return the variables, or None if the plan has to be made again without a statement."""
        provided = {name: self._provide(script, name) for name in plan.provided}
        values: dict[str, Any] = {"__name__": "__main__", "get_ipython": _NoShell, "display": print}
        values |= {SAVED_IN: document, **provided}
        # A constant may be read from a file that lies beside the notebook.
        with chdir(document.path.parent), lab_conditions():
            for statement in plan.statements:
                if sibling := self._sibling(document, statement):
                    values |= self._import(sibling, document, statement, plan)
                elif reason := self._execute(statement, values):
                    line = statement.text.partition("\n")[0]
                    where = document.where(statement.cell)
                    self.problems.append(f"{where}: {line} did not run ({reason}).")
                if statement in self._skipped:
                    return None
                values |= provided
        return values

    def _execute(self, statement: Statement, values: dict[str, Any]) -> str:
        """Run a statement, and return why it failed if it did."""
        text = statement.python
        filename = f"<saved {hash(text):x}>"
        # linecache lets the coach quote the student's lines, as it does for a live cell.
        if filename not in linecache.cache:
            linecache.cache[filename] = (len(text), None, text.splitlines(keepends=True), filename)
        try:
            with catch_warnings(action="ignore"):
                code = compile(ast.Module([statement.node], []), filename, "exec", LAZY_ANNOTATIONS)
        except (SyntaxError, RecursionError) as error:
            self._skipped.add(statement)
            return error_text(error)
        outcome = run_guarded(exec, code, values, seconds=SECONDS)
        if outcome.finished:
            return ""
        if outcome.stuck or statement.replaces:
            self._skipped.add(statement)  # Its name keeps the value that it had before.
        return error_text(outcome.error) if outcome.error else "endless loop"

    def _sibling(self, document: Document, statement: Statement) -> Document | None:
        """Return the student's own .py file that a statement imports."""
        match statement.node:
            case ast.Import([ast.alias(module)]) | ast.ImportFrom(str(module)):
                named = [each for each in self._documents if each.path.name == f"{module}.py"]
                beside = [each for each in named if each.path.parent == document.path.parent]
                return next(iter(beside or named), None)
        return None

    def _import(
        self, sibling: Document, document: Document, statement: Statement, plan: Plan
    ) -> dict[str, Any]:
        """Take names from another of the student's files, without running that whole file."""
        others = [each for each in self._documents if each is not document]  # No circles.
        module = _Module(Loader(others, self._provide), sibling)
        (name,) = statement.names.sets
        match statement.node:
            case ast.ImportFrom(_, [ast.alias(original)]):
                wanted = {each: each for each in plan.missing} if name == "*" else {name: original}
                found = {new: getattr(module, old, None) for new, old in wanted.items()}
                return {new: value for new, value in found.items() if value is not None}
        return {name: module}


class _Module:
    """Stands in for `import helpers`, and loads each of its names on first use."""

    def __init__(self, loader: Loader, document: Document) -> None:
        self._loader = loader
        self._document = document

    def __getattr__(self, name: str) -> Any:
        script = self._document.script
        if name.startswith("__") or name not in script.setters:
            raise AttributeError(name)
        end = script.end_of_cell(script.setters[name][0])  # An import runs no main program.
        setattr(self, name, value := self._loader.load(self._document, script, name, end))
        return value


class _NoShell:
    """Stands in for IPython, so that a magic or a shell command in saved code does nothing."""

    def __getattr__(self, name: str) -> Callable[..., None]:
        return lambda *arguments: None

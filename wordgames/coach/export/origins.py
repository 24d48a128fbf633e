"""Finding the statement that gives a name its value: an import, an assignment or a class."""

import ast
import inspect
import linecache
import sys
import warnings
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from pprint import pformat
from types import GenericAlias, ModuleType
from typing import Any

import wordgames
from wordgames.coach.running.functions import outside_values
from wordgames.coach.saved.documents import Document
from wordgames.coach.saved.loading import SAVED_PREFIX
from wordgames.coach.saved.statements import name_changed, names_bound

Namespace = dict[str, Any]

# Constants, and the methods behind `random.choice`, do not know which module they came from.
_USUAL_MODULES = ("random", "string", "math", "sys")
_HISTORY = "_ih"  # IPython keeps the cells that have been run under this name.


def namespace_of(function: Any) -> Namespace:
    """Return what the names in a function stand for."""
    namespace: Namespace = function.__globals__ | outside_values(function)
    filename = function.__code__.co_filename
    if filename.startswith(SAVED_PREFIX):
        # The history of a saved function is the cells down to its own.
        notebook = Document(Path(f"{namespace['__name__']}.ipynb"))
        cells = list(dict.fromkeys(statement.cell_text for statement in notebook.statements))
        own_cell = "".join(linecache.getlines(filename))
        namespace[_HISTORY] = cells[: cells.index(own_cell) + 1] if own_cell in cells else []
    return namespace


def statement_for(name: str, namespace: Namespace) -> tuple[ast.stmt, str] | None:
    """Return the last statement that sets name, and its text, unless later code changed it."""
    found = None
    for text in _sources(namespace):
        for statement in _statements(text):
            if _sets(statement, name):
                found = (statement, text)
            elif found and _changes(statement, name):
                found = None
    return found and (found[0], _text_of(*found, name))


def statement_from_value(name: str, value: object) -> str | None:
    """Return a statement that gives name this value, or None if it cannot be written down."""
    if isinstance(value, ModuleType):
        return f"import {value.__name__}" + ("" if value.__name__ == name else f" as {name}")
    for module_name in (*_USUAL_MODULES, getattr(value, "__module__", "__main__")):
        if module_name != "__main__" and (line := import_from(module_name, name, value)):
            return line
    text = pformat(value, compact=True, sort_dicts=False)
    if not isinstance(value, GenericAlias):
        try:
            ast.literal_eval(text)
        except (ValueError, SyntaxError):
            return None
    return f"{name} = {text}"


def import_from(module_name: str, name: str, value: object) -> str | None:
    """Return the line that imports value from that module as name, if the module has it."""
    original = getattr(value, "__name__", name)
    offered = vars(sys.modules[module_name]) if module_name in sys.modules else {}
    if original not in offered or offered[original] is not value:
        return None
    return f"from {module_name} import {original}" + ("" if original == name else f" as {name}")


def public_import(name: str, value: object) -> str | None:
    """Return the line that imports value, if it is one of this package's public names."""
    original = getattr(value, "__name__", "")
    if original not in dir(wordgames) or getattr(wordgames, original) is not value:
        return None
    return f"from wordgames import {original}" + ("" if original == name else f" as {name}")


def function_text(function: Any) -> str | None:
    """Return the def statement of a function, or None if its text is not to be had."""
    try:
        lines, _ = inspect.getsourcelines(function)
    except (OSError, TypeError):
        return None
    indent = lines[0][: len(lines[0]) - len(lines[0].lstrip())]
    return "".join(line.removeprefix(indent) for line in lines).rstrip()


def _sources(namespace: Namespace) -> Iterator[str]:
    """Yield the code that filled a namespace: its file, or the cells that a notebook has run."""
    if "__file__" in namespace:
        yield "".join(linecache.getlines(namespace["__file__"]))
    yield from namespace.get(_HISTORY, ())


@lru_cache(maxsize=512)
def _statements(text: str) -> list[ast.stmt]:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text).body
    except (SyntaxError, ValueError):
        return []


def _sets(statement: ast.stmt, name: str) -> bool:
    if isinstance(statement, ast.Assign):
        return [ast.unparse(target) for target in statement.targets] == [name]
    return name in names_bound(statement) and not isinstance(statement, ast.FunctionDef)


def _bound_by(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def _changes(statement: ast.stmt, name: str) -> bool:
    """Return True for `name += 1`, `name[0] = 1`, `name.append(1)` and the like."""
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return statement.name == name
    inside = (node for node in ast.walk(statement) if isinstance(node, ast.stmt))
    return any(name == name_changed(node) or name in names_bound(node) for node in inside)


def _text_of(statement: ast.stmt, source: str, name: str) -> str:
    """Return a statement with the comment after it. An import is cut down to the one name."""
    if isinstance(statement, ast.Import | ast.ImportFrom):
        alias = next(ast.unparse(each) for each in statement.names if _bound_by(each) == name)
        module = getattr(statement, "module", None)
        return f"from {module} import {alias}" if module else f"import {alias}"
    decorators = [f"@{ast.unparse(each)}\n" for each in getattr(statement, "decorator_list", [])]
    last_line = source.split("\n")[(statement.end_lineno or 1) - 1]
    rest = last_line.encode()[statement.end_col_offset :].decode().rstrip()
    comment = rest if rest.lstrip().startswith("#") else ""
    return "".join(decorators) + (ast.get_source_segment(source, statement) or "") + comment

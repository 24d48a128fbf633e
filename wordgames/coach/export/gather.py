"""Following a function's names, to collect everything that it needs to run outside a notebook."""

import ast
import builtins
import inspect
import sys
from dataclasses import dataclass, replace
from itertools import count
from types import FunctionType
from typing import Any, Literal

from wordgames.coach.course import Course
from wordgames.coach.export import origins
from wordgames.coach.export.origins import Namespace
from wordgames.coach.export.text import attributes_of, names_set_globally, renamed
from wordgames.coach.live.my_functions import MyFunctions
from wordgames.coach.running.functions import Function, is_not_started, is_students
from wordgames.coach.saved.statements import names_needed
from wordgames.coach.saved.work import SavedWork

Kind = Literal["import", "constant", "yours", "borrowed"]


@dataclass(frozen=True)
class Piece:
    """One top-level statement of a program."""

    kind: Kind
    text: str
    namespace: Namespace  # where the names in text have their meaning
    needs: tuple[str, ...] = ()


class CannotWriteError(Exception):
    """Something that the program needs cannot be written down. The message says what to do."""


class Gatherer:
    """Collects pieces under their names, each after the pieces that it needs."""

    def __init__(self, notebook: Namespace, saved: SavedWork) -> None:
        self.pieces: dict[str, Piece] = {}
        self.not_started: list[str] = []
        self.renamed: dict[str, str] = {}  # the new name, then the old
        self._notebook = notebook
        self._saved = saved
        self._course = saved.course
        self._meanings: dict[str, str] = {}

    def copy(self) -> "Gatherer":
        """Return a gatherer that starts with these pieces, and can go on without changing them."""
        other = Gatherer(self._notebook, self._saved)
        other.pieces, other._meanings = dict(self.pieces), dict(self._meanings)
        return other

    def add_function(self, function: Function) -> str:
        """Add a function and all that it needs, and return its name in the program."""
        return self._add(function.__name__, self._function_piece(function))

    def _add(self, name: str, piece: Piece) -> str:
        # Two lessons may each have a helper of the same name. The second gets a number.
        meaning = ast.dump(ast.parse(piece.text))
        for new_name in (f"{name}_{number}" if number > 1 else name for number in count(1)):
            if self._meanings.get(new_name) == meaning:
                return new_name
            if new_name not in self._meanings:
                break
        self._meanings[new_name] = meaning
        if new_name != name:
            self.renamed[new_name] = name
        self.pieces[new_name] = self._linked(piece, name, new_name)
        return new_name

    def _linked(self, piece: Piece, name: str, new_name: str) -> Piece:
        """Add what piece needs, and return it with the names that those have in the program."""
        if piece.kind == "import":
            # `import os.path` gives a value to os, but `import os.path as x` would not.
            dotted_import = piece.text.startswith(f"import {name}.")
            plain = f"import {name}" if dotted_import else piece.text.removesuffix(f" as {name}")
            return piece if new_name == name else replace(piece, text=f"{plain} as {new_name}")
        needed = [each for each in names_needed(ast.parse(piece.text).body[0]) if each != name]
        owners = [each for each in needed if _is_mine(piece.namespace.get(each))]
        new_names = {name: new_name}
        for dotted, exercise in attributes_of(piece.text, owners).items():
            new_names[dotted] = self._add(exercise, self._exercise_piece(exercise, {}))
        for each in needed:
            if each not in owners and (found := self._find(each, piece, name)):
                new_names[each] = self._add(each, found)
        needs = tuple(each for each in new_names.values() if each != new_name)
        return replace(piece, text=renamed(piece.text, new_names), needs=needs)

    def _find(self, name: str, user: Piece, user_name: str) -> Piece | None:
        """Return the piece that gives name its meaning, or None if it needs none."""
        namespace = user.namespace
        value: Any = namespace.get(name)
        if name in self._course.exercises and (
            name not in namespace or _is_copyable(self._course, value)
        ):
            return self._exercise_piece(name, namespace)
        if _is_copyable(self._course, value) and value.__name__ == name:
            return self._function_piece(value)
        if _is_pythons_own(name, namespace):
            return None
        if name in namespace:
            return _statement_piece(self._course, name, namespace)
        if name in names_set_globally(user.text):
            return None
        raise CannotWriteError(
            f"{user_name} uses {name}, which has no value. Check its spelling, or run the cell "
            "that defines it."
        )

    def _exercise_piece(self, name: str, namespace: Namespace) -> Piece:
        """Choose one version for the whole program: this notebook's, the saved one, or ours."""
        if name not in self._course.exercises:
            raise CannotWriteError(f"There is no exercise called {name}. Check its spelling.")
        live: Any = self._notebook.get(name)
        if _is_yours(live) and inspect.unwrap(live).__globals__ is self._notebook:
            return self._function_piece(live, name)
        # The saved one comes first because it may be newer than `x = mine.x` is.
        for version in (self._saved.function(name), live, namespace.get(name)):
            if version and _is_yours(version) and not is_not_started(version):
                return self._function_piece(version, name)
        return self._function_piece(self._course.exercises[name].reference)

    def _function_piece(self, function: Function, name: str = "") -> Piece:
        inner = inspect.unwrap(function)
        text = origins.function_text(inner)
        if text is None or not inner.__name__.isidentifier():
            raise CannotWriteError(
                f"The code of {name or inner.__name__} cannot be found. Write it with def in a "
                "cell, and run that cell."
            )
        if is_not_started(inner) and inner.__name__ not in self.not_started:
            self.not_started.append(inner.__name__)
        text = renamed(text, {inner.__name__: name or inner.__name__})
        kind: Kind = "yours" if is_students(inner) else "borrowed"
        return Piece(kind, text, origins.namespace_of(inner))


def _is_pythons_own(name: str, namespace: Namespace) -> bool:
    """Return True for a built-in name, also for the `open` and `exit` that a notebook swaps in."""
    if name.startswith("__"):
        return True
    if not hasattr(builtins, name) or origins.statement_for(name, namespace):
        return False
    return name not in namespace or callable(namespace[name])


def _is_mine(value: object) -> bool:
    """Return True for the result of my_functions(), in a live notebook or in a saved one."""
    return type(value).__module__ in (MyFunctions.__module__, SavedWork.__module__)


def _is_yours(value: Any) -> bool:
    return callable(value) and is_students(inspect.unwrap(value))


def _is_copyable(course: Course, value: Any) -> bool:
    """Return True for the student's functions and the worked answers. Others are imported."""
    if not isinstance(value, FunctionType) or _is_yours(value):
        return _is_yours(value)
    return any(each.reference.__module__ == value.__module__ for each in course.exercises.values())


def _statement_piece(course: Course, name: str, namespace: Namespace) -> Piece:
    value = namespace[name]
    text = origins.public_import(name, value)
    if text is None and (found := origins.statement_for(name, namespace)):
        statement, text = found
        if isinstance(statement, ast.ImportFrom) and str(statement.module).startswith("wordgames."):
            # A worked answer's own import. The program gets a copy, since that module is private.
            home = vars(sys.modules[str(statement.module)])
            return _statement_piece(course, name, home if name in home else {name: value})
        if name in names_needed(statement):
            text = None  # `total = total + 1` means nothing on its own.
    if text is None and _is_copyable(course, value):
        text, namespace = f"{name} = {value.__name__}", {value.__name__: value}
    text = text or origins.statement_from_value(name, value)
    if text is None:
        raise CannotWriteError(
            f"The value of {name} cannot be written to a file. Make it inside main instead."
        )
    return Piece("import" if text.startswith(("import ", "from ")) else "constant", text, namespace)

"""Collecting everything that a function needs to run outside a notebook."""

import ast
import inspect
from copy import copy
from dataclasses import dataclass
from functools import partial
from itertools import chain, count
from typing import Any, Literal, Self

from wordgames.coach.export.origins import Origin, origin_of
from wordgames.coach.export.text import attributes_of, renamed, renamed_import
from wordgames.coach.running.functions import Function, is_not_started, is_students
from wordgames.coach.saved.script import Plan, Script
from wordgames.coach.saved.session import Variables
from wordgames.coach.saved.statements import Statement
from wordgames.coach.saved.work import SavedWork
from wordgames.coach.withheld import Withheld

Kind = Literal["import", "constant", "class", "yours", "borrowed"]
_MAY_BE_A_FUNCTION = ast.Lambda | ast.Name | ast.Attribute


@dataclass(frozen=True)
class Piece:
    """One top-level statement of a program, with the names that it has there."""

    kind: Kind
    text: str
    sets: tuple[str, ...]
    needs: tuple[str, ...]


class CannotWriteError(Exception):
    """Something that the program needs cannot be written down. The message says what to do."""


class Gatherer:
    """Collects the pieces of a program, each after those that it needs."""

    def __init__(self, notebook: Variables, saved: SavedWork) -> None:
        self.pieces: list[Piece] = []
        self.not_started: list[str] = []
        self.renamed: dict[str, str] = {}  # the new name, then the old
        self._notebook = notebook
        self._saved = saved
        self._exercises = saved.course.known
        self._meanings: dict[str, object] = {}  # the code behind each name that is taken
        self._added: set[str] = set()  # exercises

    def copy(self) -> Self:
        """Return a gatherer that starts with these pieces, and can go on without changing them."""
        other = copy(self)
        other.pieces, other._meanings = list(self.pieces), dict(self._meanings)
        other._added, other.not_started, other.renamed = set(self._added), [], {}
        return other

    def names(self, kind: Kind) -> list[str]:
        """Return the names of the pieces of one kind, in alphabetical order."""
        return sorted(name for piece in self.pieces if piece.kind == kind for name in piece.sets)

    def add_function(self, function: Function) -> str:
        """Add a running function and all that it needs, and return its name in the program."""
        self._added.add(function.__name__)
        return self.add(self.origin_of(function))

    def add(self, origin: Origin) -> str:
        """Add a function and all that it needs, and return its name in the program."""
        script, name = origin.script, origin.name
        plan = script.plan(name, origin.end, partial(self._is_provided, script, name))
        statements = list(dict.fromkeys(plan.statements))
        _require_values(name, plan)
        borrowed = [attributes_of(each.text, script.mine).values() for each in statements]
        for exercise in chain(plan.provided, *borrowed):
            if exercise not in script.mine:
                self._add_exercise(exercise)
        taken = set(self._meanings)
        new_names = self._choose_names(origin, statements)
        for statement in statements:
            if not taken.issuperset(new_names[each] for each in script.written_by[statement]):
                self.pieces.append(_piece(statement, new_names, origin))
            if is_not_started(statement.node):
                self.not_started += statement.names.sets.difference(self.not_started)
        return new_names[name]

    def _is_provided(self, script: Script, root: str, name: str) -> bool:
        """Return True for an exercise, of which the whole program has one version."""
        match getattr(script.setter(name), "node", None):
            case ast.Assign(value=value) if not isinstance(value, _MAY_BE_A_FUNCTION):
                return name in script.mine  # A variable may happen to have an exercise's name.
        return name in self._exercises and name != root

    def origin_of(self, function: Function) -> Origin:
        """Return where a running function comes from."""
        return origin_of(function, (self._exercises.keys() - {function.__name__}).__contains__)

    def _add_exercise(self, name: str) -> None:
        """Add this notebook's version of an exercise, or else the saved one, or else ours."""
        if name not in self._exercises:
            raise CannotWriteError(f"There is no exercise called {name}. Check its spelling.")
        if name in self._added:
            return
        self._added.add(name)
        live: Any = self._notebook.get(name)
        inner, answer = inspect.unwrap(live), self._saved.answer(name)
        # The saved one comes before a live `x = mine.x`, since it may be newer.
        if is_students(inner) and (inner.__globals__ is self._notebook or not answer):
            self.add(self.origin_of(live)._replace(name=name))
        elif answer:
            self.add(Origin(answer.script, name, answer.end))
        elif isinstance(self._exercises[name], Withheld):
            self.not_started.append(name)
        else:
            self.add(self.origin_of(self._exercises[name].reference))

    def _choose_names(self, origin: Origin, statements: list[Statement]) -> dict[str, str]:
        """Return the program's name for each name that these statements set or change."""
        script, new_names = origin.script, {}
        is_provided = partial(self._is_provided, script, origin.name)
        groups = [script.written_by[each] for each in statements]
        for name in sorted(set().union(*groups)):
            # Names that one statement fills together are either all shared or all made anew.
            together = set().union(*(group for group in groups if name in group))
            plans = [script.plan(each, origin.end, is_provided) for each in together]
            behind = {statement for plan in plans for statement in plan.statements}
            meaning = [ast.dump(each.node) for each in statements if each in behind]
            # Two lessons may each have a helper of the same name. The second gets a number.
            for new_name in (f"{name}_{number}" if number > 1 else name for number in count(1)):
                if self._meanings.setdefault(new_name, meaning) == meaning:
                    break
            new_names[name] = new_name
            if new_name != name:
                self.renamed[new_name] = name
        return new_names


def _require_values(name: str, plan: Plan) -> None:
    if name in plan.missing:
        raise CannotWriteError(
            f"The code of {name} cannot be found. Write it with def in a cell, and run that cell."
        )
    if any("*" in statement.names.sets for statement in plan.statements):
        return
    for statement in plan.statements:
        for used in [*statement.names.reads, *statement.names.reads_later]:
            if used in plan.missing:
                user = min(statement.names.sets, default=name)
                raise CannotWriteError(
                    f"{user} uses {used}, which has no value. Check its spelling, or run the cell "
                    "that defines it."
                )


def _piece(statement: Statement, new_names: dict[str, str], origin: Origin) -> Piece:
    """Return a statement as the program has it."""
    names = statement.names
    used = [*names.reads, *names.reads_later]
    own = {name: new_names.get(name, name) for name in [*used, *names.sets]}
    own |= attributes_of(statement.text, origin.script.mine)
    sets = tuple(own[name] for name in sorted(names.sets))
    if statement.is_import:
        return Piece("import", renamed_import(statement.text, *names.sets, *sets), sets, ())
    kind: Kind = "constant"
    if isinstance(statement.node, ast.FunctionDef) or origin.name in names.sets:
        kind = "yours" if origin.is_yours and not statement.is_borrowed else "borrowed"
    elif isinstance(statement.node, ast.ClassDef):
        kind = "class"
    needs = tuple(name for name in own.values() if name not in sets)
    return Piece(kind, renamed(statement.text, own), sets, needs)

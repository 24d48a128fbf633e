"""Finding the code that made a running function: its notebook's history, or its file."""

import ast
import builtins
import inspect
import linecache
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from pprint import pformat
from textwrap import dedent
from types import ModuleType
from typing import Any, NamedTuple

from wordgames.coach.running.functions import Function, family, is_students, outside_values
from wordgames.coach.saved.cells import Cell
from wordgames.coach.saved.script import Script
from wordgames.coach.saved.session import HISTORY, statements_run
from wordgames.coach.saved.statements import Statement, read_statements

PRIVATE_MODULES = "wordgames."  # A program gets a copy of what an answer imports from these.


class Origin(NamedTuple):
    """A function's name in a script, as it is once the statements before end have run."""

    script: Script
    name: str
    end: int | None = None
    is_yours: bool = True


def origin_of(function: Function, is_provided: Callable[[str], bool]) -> Origin:
    """Return where a function comes from. Nothing is looked for behind a name that is provided."""
    inner = inspect.unwrap(function)
    variables, name = inner.__globals__, inner.__name__
    if HISTORY in variables:
        statements = statements_run(variables)
    else:
        statements = list(_statements("".join(linecache.getlines(inner.__code__.co_filename))))
    script = Script(statements)
    name = next((each for each in [name, *variables] if variables.get(each) is function), name)
    if variables.get(name) is not function or name not in script.setters:
        statements += _statements(_text_for(name, inner))  # It is made inside another function.
    for member in (each for each in family(inner) if each.__globals__ is variables):
        for used, value in outside_values(member).items():
            if used in member.__code__.co_freevars:
                statements += _statements(_text_for(used, value))
            elif not ({used, "*"} & script.setters.keys() or hasattr(builtins, used)):
                statements[:0] = _statements(_text_for(used, value))
    if not is_students(inner):
        statements = list(dict.fromkeys(_with_copies(Script(statements), name, is_provided)))
    return Origin(Script(statements), name, is_yours=is_students(inner))


def text_with_helpers(function: Function, is_provided: Callable[[str], bool]) -> str:
    """Return a function's text, after the imports, constants and helpers that it needs."""
    origin = origin_of(function, is_provided)
    plan = origin.script.plan(origin.name, is_provided=is_provided)
    return "\n\n".join(dict.fromkeys(statement.text for statement in plan.statements))


@lru_cache(maxsize=64)
def _statements(text: str) -> tuple[Statement, ...]:
    return tuple(read_statements(Cell(0, text))[0])


def _with_copies(
    script: Script, name: str, is_provided: Callable[[str], bool]
) -> Iterator[Statement]:
    """Yield what a name depends on, with the code itself in place of each private import."""
    for statement in script.plan(name, is_provided=is_provided).statements:
        match statement.node:
            case ast.ImportFrom(str(module), [alias]) if module.startswith(PRIVATE_MODULES):
                home = Script(_statements(inspect.getsource(sys.modules[module])))
                yield from _with_copies(home, alias.name, is_provided)
                yield from _statements(f"{alias.asname} = {alias.name}" if alias.asname else "")
            case _:
                yield statement


def _text_for(name: str, value: Any) -> str:
    """Return code that gives a name this value, for one whose own code is not to be had."""
    own_name = getattr(value, "__name__", name)
    second_name = "" if own_name == name else f" as {name}"
    if isinstance(value, ModuleType):
        return f"import {own_name}{second_name}"
    home = getattr(value, "__module__", "__main__")
    if home != "__main__" and getattr(sys.modules.get(home), own_name, None) is value:
        return f"from {home} import {own_name}{second_name}"
    with suppress(OSError, TypeError, ValueError, SyntaxError):
        if callable(value):
            second_line = f"{name} = {own_name}" if second_name else ""
            return dedent(inspect.getsource(value)) + second_line
        text = pformat(value, compact=True, sort_dicts=False)
        ast.literal_eval(text)
        return f"{name} = {text}"
    return ""

"""Looking at a student's functions: their text, their helpers, and whether they are begun."""

import ast
import dis
import inspect
import linecache
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from types import CodeType, FrameType, FunctionType
from typing import Any, cast

Function = Callable[..., Any]

# Ends the file name under which an instructor's code is compiled, wherever its file is.
COURSE_MARK = " (course)"
_LIBRARY_FOLDERS = (str(Path(ast.__file__).parent), str(Path(__file__).parents[2]))


@cache
def is_student_file(filename: str) -> bool:
    """Return True unless the file is part of Python, of a package, of this one, or of a course."""
    if filename.endswith(COURSE_MARK):
        return False
    if filename.startswith("<frozen") or "site-packages" in filename or "dist-packages" in filename:
        return False
    return not any(Path(filename).is_relative_to(folder) for folder in _LIBRARY_FOLDERS)


def is_student_frame(frame: FrameType) -> bool:
    """Return True if a running call is the student's own code."""
    filename = frame.f_code.co_filename
    if filename == "<string>":  # Code that a library made, as dataclass does, has no file.
        if frame.f_globals.get("__name__", "").startswith("namedtuple_"):
            return False
        filename = frame.f_globals.get("__file__") or filename
    return is_student_file(filename)


def is_course_frame(frame: FrameType) -> bool:
    """Return True if a running call is an instructor's code, which may loop or raise too."""
    return frame.f_code.co_filename.endswith(COURSE_MARK)


def is_students(value: object) -> bool:
    """Return True for a function that the student wrote."""
    return isinstance(value, FunctionType) and is_student_file(value.__code__.co_filename)


def line_at(filename: str, number: int) -> str:
    """Return "line 3: return count", or just "line 3" if the text is not to be had."""
    text = linecache.getline(filename, number).strip()
    return f"line {number}: {text}" if text else f"line {number}"


def definition(function: Function) -> ast.FunctionDef | None:
    """Return the def statement of a function, or None if its text is not to be had."""
    code = getattr(inspect.unwrap(function), "__code__", None)
    if code is None:
        return None
    linecache.checkcache(code.co_filename)
    text = "".join(linecache.getlines(code.co_filename))
    return _definitions(text).get((code.co_name, code.co_firstlineno))


@lru_cache(maxsize=64)
def _definitions(text: str) -> dict[tuple[str, int], ast.FunctionDef]:
    try:
        tree = ast.parse(text)
    except (SyntaxError, ValueError):
        return {}
    return {
        (node.name, first_line(node)): node
        for node in ast.walk(tree)
        if isinstance(node, ast.FunctionDef)
    }


def first_line(node: ast.stmt) -> int:
    """Return the line on which a statement starts, counting any decorators."""
    return min([node.lineno, *(each.lineno for each in getattr(node, "decorator_list", []))])


def is_not_started(function: Function | ast.stmt) -> bool:
    """Return True if a function, or its def, has only a docstring, `...` or `pass` in it."""
    node = function if isinstance(function, ast.stmt) else definition(function)
    if node is not None:
        return isinstance(node, ast.FunctionDef) and all(map(_is_filler, node.body))
    code = getattr(inspect.unwrap(cast("Function", function)), "__code__", None)
    return code is not None and _steps(code) == _steps((lambda: None).__code__)


def _is_filler(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(ast.Constant(value)):
            return value is ... or isinstance(value, str)
    return isinstance(statement, ast.Pass)


def _steps(code: CodeType) -> list[tuple[str, str]]:
    instructions = dis.get_instructions(code)
    return [(each.opname, each.argrepr) for each in instructions if each.opname != "NOP"]


@lru_cache(maxsize=4096)
def global_names(code: CodeType) -> tuple[str, ...]:
    """Return the names that code, and any function within it, looks up outside itself."""
    lookups = ("LOAD_GLOBAL", "LOAD_NAME")
    names = [each.argval for each in dis.get_instructions(code) if each.opname in lookups]
    inner = [constant for constant in code.co_consts if isinstance(constant, CodeType)]
    return (*names, *(name for each in inner for name in global_names(each)))


def outside_values(function: Function) -> dict[str, Any]:
    """Return the variables and functions that a function uses and does not make itself."""
    function = inspect.unwrap(function)
    if not isinstance(function, FunctionType):
        return {}
    names = global_names(function.__code__)
    values = {name: function.__globals__[name] for name in names if name in function.__globals__}
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        try:
            values[name] = cell.cell_contents
        except ValueError:  # The enclosing function has not set it yet.
            continue
    return values


def family(function: Function) -> list[Function]:
    """Return the function, then every function of the student's that it can reach."""
    members = [inspect.unwrap(function)]
    for member in members:
        for value in outside_values(member).values():
            helper = inspect.unwrap(value) if callable(value) else None
            if helper is not None and is_students(helper) and helper not in members:
                members.append(helper)
    return members


def all_nodes(function: Function) -> list[ast.AST]:
    """Return every piece of the code of a function and of its helpers."""
    trees = filter(None, map(definition, family(function)))
    return [node for tree in trees for node in ast.walk(tree)]

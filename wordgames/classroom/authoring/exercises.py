"""Running an instructor's exercises.py, and saying at which line it goes wrong."""

import linecache
import sys
from functools import cache
from itertools import count
from pathlib import Path
from traceback import walk_tb
from types import ModuleType

from wordgames.coach.declarations import Declaration
from wordgames.coach.running.functions import COURSE_MARK
from wordgames.coach.running.values import show
from wordgames.errors import WordGamesError
from wordgames.files import decode_text, read_file

EXERCISES_FILE = "exercises.py"
MAX_BYTES = 10_000_000
_numbers = count(1)


def read_code(folder: Path) -> str:
    """Return the text of a course's exercises.py. A course of our lessons alone needs none."""
    path = folder / EXERCISES_FILE
    if not path.exists():
        return "EXERCISES = []\n"
    text, _ = decode_text(read_file(path, max_bytes=MAX_BYTES))
    return text.replace("\r\n", "\n").replace("\r", "\n")


@cache
def run_code(text: str, path: Path) -> ModuleType:
    """Return the module that text makes. Unlike an import, this leaves no __pycache__ behind."""
    number = next(_numbers)
    module = ModuleType(f"course_code_{number}")
    # The number keeps two versions of one file apart, for as long as either is in use.
    module.__file__ = filename = f"{path} {number}{COURSE_MARK}"
    sys.modules[module.__name__] = module
    linecache.cache[filename] = (len(text), None, text.splitlines(keepends=True), filename)
    try:
        exec(compile(text, filename, "exec"), vars(module))
    except SyntaxError as error:
        raise WordGamesError(f"{path}, line {error.lineno}: {error.msg}. Mend that line.") from None
    except (Exception, SystemExit) as error:
        lines = [n for frame, n in walk_tb(error.__traceback__) if frame.f_globals is vars(module)]
        where = f"{path}, line {lines[-1]}" if lines else path
        raise WordGamesError(f"{where}: {_explained(error)}") from None
    return module


def _explained(error: BaseException) -> str:
    if isinstance(error, WordGamesError):
        return str(error)
    remedy = "Mend that line."
    if isinstance(error, ModuleNotFoundError | OSError):
        remedy = "The file must stand alone: put your helpers and their data in it."
    elif isinstance(error, NameError) and error.name in ("Exercise", "Mistake"):
        remedy = f"Start the file with: from wordgames import {error.name}"
    return f"{type(error).__name__}: {error}. {remedy}"


def declared(text: str, path: Path) -> dict[str, Declaration]:
    """Return the exercises in the list EXERCISES, by their names."""
    listed = getattr(run_code(text, path), "EXERCISES", None)
    example = 'Exercise(is_palindrome, [("noon",), ("moon",)])'
    if not isinstance(listed, list | tuple):
        raise WordGamesError(f"{path} has no list EXERCISES. End it with: EXERCISES = [{example}]")
    exercises: dict[str, Declaration] = {}
    for each in listed:
        if not isinstance(each, Declaration):
            what = getattr(each, "__name__", None) or show(each)
            raise WordGamesError(f"{path}: EXERCISES holds {what}. Write each one as {example}.")
        if not each.name.isidentifier() or each.name.startswith("test_"):
            raise WordGamesError(
                f"{path}: an exercise cannot be called {each.name}. Write its reference with def, "
                "under the name that students use, which must not start with test_."
            )
        if exercises.setdefault(each.name, each) is not each:
            raise WordGamesError(f"{path}: EXERCISES has {each.name} twice. Take one out.")
    return exercises

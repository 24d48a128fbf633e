"""A student's files, and what each of them holds. Nothing is run here."""

import ast
import os
import re
from collections.abc import Collection
from functools import cached_property
from pathlib import Path
from typing import Self

from wordgames.coach.running.functions import is_not_started
from wordgames.coach.saved.cells import Cell, read_cells
from wordgames.coach.saved.script import Script
from wordgames.coach.saved.statements import Broken, Statement, read_statements
from wordgames.errors import WordGamesError

CODE_SUFFIXES = (".ipynb", ".py")
MAX_DEPTH = 2  # of folders within the student's own
MAX_FILES = 200
# These hold someone else's code: the worked lessons, or a package.
_NOT_THE_STUDENTS = ("solutions", "site-packages", "node_modules")
_SIGNS_OF_A_PACKAGE = {"pyvenv.cfg", "conda-meta", "__init__.py", "course.toml"}


def files_in(folder: str | Path, suffixes: Collection[str] = CODE_SUFFIXES) -> list[Path]:
    """Return the student's files in a folder and the folders within it, nearest first.

    A folder that has no notebook of its own is not a student's, and has none.
    """
    if not isinstance(folder, str | os.PathLike) or not Path(folder).is_dir():
        raise WordGamesError(f"There is no folder called {folder}. Give your lessons' folder.")
    found: list[Path] = []
    for place, folders, names in os.walk(folder):
        depth = len(Path(place).relative_to(folder).parts)
        if depth == 0 and not any(name.endswith(".ipynb") for name in names):
            break
        if depth and _SIGNS_OF_A_PACKAGE.intersection([*folders, *names]):
            folders.clear()
            continue
        folders[:] = [name for name in folders if depth < MAX_DEPTH and is_own(name)]
        paths = [Path(place, name) for name in names if is_own(name)]
        found += [path for path in paths if path.suffix.lower() in suffixes]
    return sorted(found, key=lambda path: (len(path.parts), path.suffix != ".ipynb", path))


def is_own(name: str) -> bool:
    """Return False for a file or folder that is hidden, or that holds someone else's code."""
    return not name.startswith((".", "__")) and name not in _NOT_THE_STUDENTS


class Document:
    """One notebook or .py file. Its code is parsed only when something asks for it."""

    def __init__(self, path: Path, cells: list[Cell], damage: str = "") -> None:
        self.path = path
        self.cells = cells
        self._damage = damage

    @classmethod
    def read(cls, path: Path) -> Self:
        """Read a file. One that cannot be read has no cells, and a problem that says why."""
        try:
            return cls(path, read_cells(path))
        except WordGamesError as error:
            return cls(path, [], str(error))

    @property
    def is_notebook(self) -> bool:
        """False for a .py file."""
        return self.cells[0].number > 0 if self.cells else self.path.suffix == ".ipynb"

    def mentions(self, name: str) -> bool:
        """Return True if the name is anywhere in the text. It is quick, and saves parsing."""
        return name in self._text

    @cached_property
    def _text(self) -> str:
        return "\n".join(cell.text for cell in self.cells)

    def has_def_of(self, name: str) -> bool:
        """Return True if a code cell has a def of this name, even an empty or a broken one."""
        return any(cell.is_code and defines(cell.text, name) for cell in self.cells)

    @cached_property
    def _parsed(self) -> list[tuple[list[Statement], list[Broken]]]:
        return [read_statements(cell) for cell in self.cells if cell.is_code]

    @cached_property
    def script(self) -> Script:
        """Every statement that can be read."""
        return Script(each for statements, _ in self._parsed for each in statements)

    @cached_property
    def scripts(self) -> list[Script]:
        """The ways to read it: a cell with a syntax error may have run before it had one."""
        if not any(statements and broken for statements, broken in self._parsed):
            return [self.script]
        sound = [each for statements, broken in self._parsed if not broken for each in statements]
        return [self.script, Script(sound)]

    @property
    def problems(self) -> list[str]:
        """What could not be read: the file, or the first syntax error of each cell."""
        errors = [self._describe(broken[0]) for _, broken in self._parsed if broken]
        return [self._damage] if self._damage else errors

    def syntax_error_in(self, name: str) -> str | None:
        """Describe the syntax error in a def of this name, if there is one."""
        pieces = [piece for _, broken in self._parsed for piece in broken]
        own = [piece for piece in pieces if defines(piece.text, name)]
        return self._describe(own[-1]) if own else None

    def where(self, cell: Cell) -> str:
        """Return "03_the_mask.ipynb, cell 7", counting every kind of cell from the top."""
        return f"{self.path.name}, cell {cell.number}" if cell.number else self.path.name

    def _describe(self, broken: Broken) -> str:
        return f"{self.where(broken.cell)}, line {broken.line}: syntax error ({broken.reason})."


def defines(text: str, name: str) -> bool:
    """Return True if text, which need not be valid Python, has a def of this name."""
    return re.search(rf"^[ \t>]*def +{re.escape(name)}\b", text, re.MULTILINE) is not None


def last_definition(script: Script, name: str) -> int | None:
    """Return the place of the statement with which the student last wrote a function."""
    places = script.setters.get(name, [])
    written = [place for place in places if _writes_function(script, script.statements[place])]
    # With no def to go by, it may be the result of a call, as in `f = partial(g, 6)`.
    made = [place for place in places if _is_call_of_own_code(script, script.statements[place])]
    return next(reversed(written or made), None)


def _writes_function(script: Script, statement: Statement) -> bool:
    match statement.node:
        case ast.Assign(value=ast.Name(other)):  # a second name: `make_mask = my_second_try`
            return any(_has_code(script.statements[at]) for at in script.setters.get(other, []))
    return _has_code(statement)


def _has_code(statement: Statement) -> bool:
    match statement.node:
        case ast.Assign(value=value) | ast.AnnAssign(value=value):
            return isinstance(value, ast.Lambda)
    is_empty = is_not_started(statement.node) or not statement.names.bodies
    return not (is_empty or statement.is_borrowed)


def _is_call_of_own_code(script: Script, statement: Statement) -> bool:
    match statement.node:
        case ast.Assign(value=ast.Call()):
            setters = filter(None, map(script.setter, statement.names.reads))
            return bool(statement.names.bodies) or any(map(_has_code, setters))
    return False

"""A student's saved work. The saved files are the only record: there is no progress file."""

import ast
from collections.abc import Iterable, Mapping
from copy import copy
from pathlib import Path
from typing import Self

from wordgames.coach.checking.verdict import failed, judge, not_started
from wordgames.coach.course import Course
from wordgames.coach.diagnosis import causes
from wordgames.coach.report import Diagnosis, Report
from wordgames.coach.running.functions import Function
from wordgames.coach.saved.documents import Document, Statement
from wordgames.coach.saved.loading import Namespace
from wordgames.errors import WordGamesError


class SavedWork:
    """The functions in some notebooks and .py files, found by name.

    The last real definition wins, and one in the exercise's own lesson wins over one elsewhere.
    """

    def __init__(self, course: Course, paths: Iterable[Path]) -> None:
        self.course = course
        self._documents = [Document(Path(path)) for path in paths]
        self._namespaces: dict[str, Namespace] = {}
        self._reports: dict[str, Report] = {}
        self._stand_ins: Mapping[str, Function] = {}

    def with_stand_ins(self, functions: Mapping[str, Function]) -> Self:
        """Return the same work, in which these names always mean these functions."""
        view = copy(self)
        view._namespaces, view._reports, view._stand_ins = {}, {}, functions
        return view

    @classmethod
    def in_folder(cls, course: Course, folder: str | Path) -> Self:
        """Read the notebooks of one folder."""
        if not Path(folder).is_dir():
            raise WordGamesError(f"There is no folder called {folder}. Give your lessons' folder.")
        return cls(course, sorted(Path(folder).glob("[!.]*.ipynb")))

    @property
    def problems(self) -> list[str]:
        """What could not be read, and what has failed to load so far."""
        sources: list[Document | Namespace] = [*self._documents, *self._namespaces.values()]
        return list(dict.fromkeys(problem for each in sources for problem in each.problems))

    def file_of(self, name: str) -> Path | None:
        """Return the file that holds the winning definition of a function."""
        found = self._find(name)
        return found[0].path if found else None

    def source(self, name: str) -> str | None:
        """Return the text of the winning definition of a function."""
        found = self._find(name)
        return found[1].text if found else None

    def function(self, name: str) -> Function | None:
        """Return the student's function, ready to call, or None if they have not written it."""
        if name in self._stand_ins:
            return self._stand_ins[name]
        if (found := self._find(name)) is None:
            return None
        if name not in self._namespaces:
            self._namespaces[name] = self._namespace(found[0])
        function = self._namespaces[name].load(name)
        return function if callable(function) else None

    def tests(self, name: str) -> list[Function]:
        """Return the student's tests of a function: from its own file if that has any."""
        function, found = self.function(name), self._find(name)
        if function is None or found is None:
            return []
        for document in [found[0], *reversed(self._documents)]:
            if names := _test_names(self.course, document, name):
                if document is found[0]:
                    namespace = self._namespaces[name]
                else:
                    namespace = self._namespace(document)
                    namespace.provide(name, function)
                return [test for each in names if callable(test := namespace.load(each))]
        return []

    def check(self, name: str) -> Report:
        """Return the verdict that `check` gives for the saved function and its saved tests."""
        if name not in self._reports:
            self._reports[name] = self._judge(name)
        return self._reports[name]

    def _judge(self, name: str) -> Report:
        if function := self.function(name):
            return judge(self.course, self.course.exercises[name], function, self.tests(name))
        errors = [d.unreadable[name] for d in self._documents if name in d.unreadable]
        if self._find(name):
            errors += self._namespaces[name].problems
        if errors:
            step = "Correct that line, run the cell, and save."
            return failed(name, [], Diagnosis(causes.SYNTAX, errors[-1], step))
        return not_started(name)

    def _find(self, name: str) -> tuple[Document, Statement] | None:
        home = self.course.lesson_of(name).stem if name in self.course.exercises else ""
        documents = sorted(self._documents, key=lambda document: home in document.path.name)
        for document in reversed(documents):
            if statement := document.real_def(name):
                return document, statement
        return None

    def _namespace(self, document: Document) -> Namespace:
        def elsewhere(name: str) -> Function | None:
            return self.function(name) if name in self.course.exercises else None

        namespace = Namespace(document, self._documents, elsewhere, lambda: _Borrowing(self))
        for name, function in self._stand_ins.items():
            namespace.provide(name, function)
        return namespace


class _Borrowing:
    """What `my_functions()` means inside saved code: the student's own function, or else ours."""

    def __init__(self, work: SavedWork) -> None:
        self._work = work

    def __getattr__(self, name: str) -> Function:
        if name not in self._work.course.exercises:
            raise AttributeError(name)
        return self._work.function(name) or self._work.course.exercises[name].reference


def _test_names(course: Course, document: Document, name: str) -> list[str]:
    """Return the tests given to the last check(name, ...), and others that are about name."""
    given: list[str] = []
    about: list[str] = []
    for statement in document.statements:
        match statement.node:
            case ast.Expr(ast.Call(ast.Name("check"), [ast.Name(checked), *tests])):
                if checked == name and tests:
                    given = [test.id for test in tests if isinstance(test, ast.Name)]
            case ast.FunctionDef(test) if test.startswith("test") and _is_about(
                course, statement, name
            ):
                about.append(test)
    return list(dict.fromkeys(given + about))


def _is_about(course: Course, test: Statement, name: str) -> bool:
    """Go by the test's name if that has an exercise in it, and otherwise by what it calls."""
    title = getattr(test.node, "name", "")
    if named := [exercise for exercise in course.exercises if exercise in title]:
        return name == max(named, key=len)
    return any(
        name in (getattr(node, "id", None), getattr(node, "attr", None))
        for node in ast.walk(test.node)
    )

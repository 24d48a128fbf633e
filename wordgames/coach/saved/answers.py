"""Finding a student's answers to an exercise in their files, and the tests of each."""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from wordgames.coach.course import Course
from wordgames.coach.projects.program import find_copies, is_copy
from wordgames.coach.saved.documents import Document, last_definition
from wordgames.coach.saved.names import called_name
from wordgames.coach.saved.script import Plan, Script
from wordgames.coach.saved.statements import Statement


@dataclass(frozen=True, eq=False)
class Written:
    """A function in a file, as it is once the statements before end have run."""

    name: str
    document: Document
    script: Script
    definition: Statement
    end: int
    tests: tuple["Written", ...] = ()

    @property
    def plan(self) -> Plan:
        """The statements of its own file that it depends on."""
        return self.script.plan(self.name, self.end, self.script.mine.__contains__)

    @property
    def hidden_definitions(self) -> list[Statement]:
        """The defs of the same name further up its file, which this one replaces."""
        setters = [self.script.statements[place] for place in self.script.setters[self.name]]
        earlier = setters[: setters.index(self.definition)]
        return [each for each in earlier if isinstance(each.node, ast.FunctionDef)]


def find_answers(course: Course, documents: Sequence[Document], name: str) -> list[Written]:
    """Return each different answer to an exercise, those in its own lesson first."""
    documents = [each for each in documents if each.mentions(name)]
    documents.sort(key=lambda document: _distance(course, document, name))
    answers: dict[object, Written] = {}
    for document in documents:
        found = list(readings(document, name))
        test_sets = _test_sets(course, documents, document, name) if found else []
        for written in found:
            code = tuple(statement.text for statement in written.plan.statements)
            for tests in test_sets:
                test_code = tuple(each.text for test in tests for each in test.plan.statements)
                key = document.path.parent, code, test_code
                answers.setdefault(key, replace(written, tests=tests))
    return list(answers.values())


def without_projects(course: Course, documents: Sequence[Document]) -> list[Document]:
    """Leave out a project's files: their functions are the student's own, whatever their names."""
    modules = [each for each in documents if not each.is_notebook]
    projects = course.projects.values()
    used = {name for each in projects for copy in find_copies(each, modules) for name in copy.files}

    def is_of_project(path: Path) -> bool:
        return path.name in used or any(is_copy(path, each.name) for each in projects)

    return [each for each in documents if each.is_notebook or not is_of_project(each.path)]


def readings(document: Document, name: str) -> Iterator[Written]:
    """Yield a file's last version of a function: as it was checked, and as the file leaves it.

    A later cell may mend a helper, or may use a constant's name for something else.
    """
    for script in document.scripts:
        if (place := last_definition(script, name)) is None:
            continue
        checks = [at for at, names in _checks(script) if at > place and name in names]
        for end in (max(checks, default=script.end_of_cell(place)), len(script.statements)):
            written = Written(name, document, script, script.statements[place], end)
            if written.definition in written.plan.statements:
                yield written


def _distance(course: Course, document: Document, name: str) -> tuple[object, ...]:
    """Sort the lesson itself first, then its copies, then other notebooks, then .py files."""
    path = document.path
    lesson = course.lesson_of(name) if name in course.exercises else None
    is_lesson = lesson is not None and path.name == lesson.file_name
    is_its_copy = lesson is not None and lesson.name in path.name
    return not is_lesson, not is_its_copy, not document.is_notebook, len(path.parts), path


def _test_sets(
    course: Course, documents: Sequence[Document], home: Document, name: str
) -> list[tuple[Written, ...]]:
    """Return the tests in a function's own file. If it has none, return each other file's."""
    if own := _tests_in(course, home, name):
        return [own]
    return [*filter(None, (_tests_in(course, each, name) for each in documents)), ()]


def _tests_in(course: Course, document: Document, name: str) -> tuple[Written, ...]:
    """Return the tests given to the last check(name, ...), and others that are about name."""
    script = document.script
    given = [names[1:] for _, names in _checks(script) if names[0] == name and names[1:]]
    about = [test for test in script.setters if _is_about(course, script, test, name)]
    tests = dict.fromkeys([*(given[-1] if given else []), *about])
    return tuple(filter(None, (next(readings(document, test), None) for test in tests)))


def _is_about(course: Course, script: Script, test: str, name: str) -> bool:
    """Go by the test's name if that has an exercise in it, and otherwise by what it calls."""
    if not test.startswith("test") or (statement := script.setter(test)) is None:
        return False
    if named := [exercise for exercise in course.exercises if exercise in test]:
        return name == max(named, key=len)
    nodes = ast.walk(statement.node)
    return any(name in (getattr(node, "id", None), getattr(node, "attr", None)) for node in nodes)


def _checks(script: Script) -> Iterator[tuple[int, list[str]]]:
    """Yield the place of each call of check, and the names that it is given."""
    for place, statement in enumerate(script.statements):
        match getattr(statement.node, "value", None):
            case ast.Call(_, [ast.Name(), *_]) as call if called_name(call) == "check":
                yield place, [each.id for each in call.args if isinstance(each, ast.Name)]

"""A student's saved work. The saved files are the only record: there is no progress file."""

import inspect
from collections.abc import Iterable, Mapping
from copy import copy
from pathlib import Path
from typing import Self

from wordgames.coach.checking.verdict import failed, judge, not_started
from wordgames.coach.course import Course
from wordgames.coach.diagnosis import causes
from wordgames.coach.message import Row
from wordgames.coach.report import Diagnosis, Report
from wordgames.coach.running.functions import Function, is_not_started
from wordgames.coach.saved.answers import Written, find_answers, without_projects
from wordgames.coach.saved.documents import MAX_FILES, Document, files_in
from wordgames.coach.saved.loading import Loader
from wordgames.coach.saved.script import Script
from wordgames.coach.saved.statements import Statement

UNDO = "Edit > Undo Cell Operation brings a deleted cell back."
# A statement that a function depends on may also call one of these, which must then do nothing.
_COACH_CALLS = {
    *("check", "ready", "hint", "solution", "progress", "trace", "practice"),
    *("hand_in", "restore", "fresh_copy", "write_program", "run_tests", "review_style"),
}


class SavedWork:
    """The functions in some notebooks and .py files, found by name.

    Within a file the last definition counts. Between files the best one does.
    """

    def __init__(self, course: Course, files: Iterable[Path | Document]) -> None:
        self.course = course
        self.documents = [
            each if isinstance(each, Document) else Document.read(Path(each).absolute())
            for each in files
        ]
        # A view shares these with the work that it is a view of.
        self._lesson_work = without_projects(course, self.documents)
        self._answers: dict[str, list[Written]] = {}
        self._best: dict[str, Written | None] = {}
        self._start({}, {})

    def _start(self, chosen: dict[str, Written], stand_ins: Mapping[str, Function]) -> Self:
        self._chosen = chosen
        self._stand_ins = stand_ins
        self._functions: dict[str, Function | None] = {}
        self._load_problems: dict[str, list[str]] = {}
        self._reports: dict[str, Report] = {}
        return self

    @classmethod
    def in_folder(cls, course: Course, folder: str | Path) -> Self:
        """Read the notebooks and .py files of a student's folder."""
        return cls(course, files_in(folder)[:MAX_FILES])

    def copies(self, name: str) -> list[Self]:
        """Return a view of the work for each different answer to an exercise, nearest first."""
        return [
            copy(self)._start(self._chosen | {name: answer}, self._stand_ins)
            for answer in self.answers(name)
        ]

    def with_stand_ins(self, functions: Mapping[str, Function]) -> Self:
        """Return a view of the work in which these names mean these functions."""
        return copy(self)._start(self._chosen, {**self._stand_ins, **functions})

    @property
    def problems(self) -> list[str]:
        """What could not be read."""
        return [problem for document in self.documents for problem in document.problems]

    def answers(self, name: str) -> list[Written]:
        """Return each different answer to an exercise, those in its own lesson first."""
        if name not in self._answers:
            self._answers[name] = find_answers(self.course, self._lesson_work, name)
        return self._answers[name]

    def answer(self, name: str) -> Written | None:
        """Return the answer that counts: the first that passes, or else the first."""
        if name in self._chosen:
            return self._chosen[name]
        if name not in self._best:
            answers = self.answers(name)
            self._best[name] = next(iter(answers), None)  # In case a helper leads back here.
            for answer in answers if len(answers) > 1 and name in self.course.known else []:
                if copy(self)._start({name: answer}, {}).check(name).status == "passed":
                    self._best[name] = answer
                    break
        return self._best[name]

    def file_of(self, name: str) -> Path | None:
        """Return the file that holds the answer that counts."""
        answer = self.answer(name)
        return answer.document.path if answer else None

    def source(self, name: str) -> str | None:
        """Return the text of the answer that counts."""
        answer = self.answer(name)
        return f"{answer.definition.text}\n" if answer else None

    def own_code(self, names: Iterable[str] | None = None) -> str:
        """Return these answers, or all, as one .py text with their helpers and constants."""
        answers = filter(None, map(self.answer, self.course.exercises if names is None else names))
        statements = [each for answer in answers for each in answer.plan.statements]
        texts = dict.fromkeys(each.text for each in statements if not each.is_borrowed)
        return "\n\n\n".join(texts) + "\n"

    def function(self, name: str) -> Function | None:
        """Return the student's function, ready to call, or None if they have not written it."""
        if name in self._stand_ins:
            return self._stand_ins[name]
        if name not in self._functions and (answer := self.answer(name)):
            self._functions[name] = None  # In case a helper leads back here.
            self._functions[name], self._load_problems[name] = self._load(answer, {})
        return self._functions.get(name)

    def tests(self, name: str) -> list[Function]:
        """Return the student's tests of a function: from its own file if that has any."""
        function, answer = self.function(name), self.answer(name)
        if function is None or answer is None:
            return []
        return list(filter(None, (self._load(test, {name: function})[0] for test in answer.tests)))

    def check(self, name: str) -> Report:
        """Return the verdict that `check` gives for the saved function and its saved tests."""
        if name not in self._reports:
            self._reports[name] = self._judge(name)
        return self._reports[name]

    def syntax_error_in(self, name: str) -> str | None:
        """Describe the syntax error in a saved def of this name, if there is one."""
        errors = (each.syntax_error_in(name) for each in self.documents if each.mentions(name))
        return next(filter(None, errors), None)

    def obstacles(self, name: str) -> list[Row]:
        """Return what may be wrong with a saved answer besides its own code."""
        function, answer = self.function(name), self.answer(name)
        if answer is None:
            return []
        rows = [Row("Did not run", problem) for problem in self._load_problems[name]]
        variables = getattr(inspect.unwrap(function), "__globals__", {}) if function else {}
        for unset in sorted(answer.plan.missing.keys() - {*variables, *self.course.known}):
            text = f"{name} needs {unset}, which nothing in {answer.document.path.name} sets."
            rows.append(Row("Not set", f"{text} Check its spelling. {UNDO}"))
        if hidden := answer.hidden_definitions:
            text = (
                f"{answer.document.where(answer.definition.cell)} defines {name} again, below the "
                f"def in {_place_of(hidden[-1])}, and the last one counts. If that is only a "
                "scratch version, delete it or give it another name."
            )
            rows.append(Row("Defined twice", text))
        return rows

    def _judge(self, name: str) -> Report:
        function = self.function(name)
        problems = self._load_problems.get(name, [])
        if function:
            report = judge(self.course, self.course.known[name], function, self.tests(name))
            if report.status == "failed":
                report.rows += self.obstacles(name)
            return report
        if error := self.syntax_error_in(name) or next(iter(problems), None):
            step = "Correct that line, run the cell, and save."
            return failed(name, [], Diagnosis(causes.SYNTAX, error, step))
        return not_started(name)

    def _load(
        self, written: Written, given: dict[str, Function]
    ) -> tuple[Function | None, list[str]]:
        """Return a function, and a line for each statement that failed on the way to it."""

        def provide(script: Script, name: str) -> object | None:
            if name in script.mine:
                return _Borrowing(self)
            if name == "my_functions":
                return lambda *_: _Borrowing(self)
            if name in given or name in self._stand_ins:
                return given.get(name) or self._stand_ins[name]
            setter = script.setter(name)
            if name in _COACH_CALLS and "from wordgames " in _text(setter or script.setter("*")):
                return lambda *_, **__: True
            is_lacking = setter is None or is_not_started(setter.node)
            return self.function(name) if is_lacking and name in self.course.known else None

        loader = Loader(self.documents, provide)
        value = loader.load(written.document, written.script, written.name, written.end)
        return value if callable(value) else None, list(dict.fromkeys(loader.problems))


class _Borrowing:
    """What `my_functions()` means inside saved code: the student's own function, or else ours."""

    def __init__(self, work: SavedWork) -> None:
        self._work = work

    def __getattr__(self, name: str) -> Function:
        if name not in self._work.course.known:
            raise AttributeError(name)
        return self._work.function(name) or self._work.course.known[name].reference


def _text(statement: Statement | None) -> str:
    return statement.text if statement else ""


def _place_of(statement: Statement) -> str:
    """Return "cell 7" for a statement in a notebook, and "line 7" for one in a .py file."""
    number = statement.cell.number
    return f"cell {number}" if number else f"line {statement.node.lineno}"

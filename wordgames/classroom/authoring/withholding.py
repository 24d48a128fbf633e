"""Deciding how much of exercises.py students get, so that they get nothing that is assessed.

They get only the statements that the open exercises need. Nothing is hidden by encoding it.
"""

import ast
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from wordgames.classroom.authoring.exercises import declared, run_code
from wordgames.classroom.authoring.notebooks import is_comment, read_cells, set_functions
from wordgames.coach.course import Course
from wordgames.coach.declarations import Declaration
from wordgames.coach.message import listing
from wordgames.coach.running.cases import expected_trials
from wordgames.coach.running.functions import definition, is_not_started
from wordgames.coach.running.values import show
from wordgames.coach.saved.cells import Cell
from wordgames.coach.saved.names import Names, called_name
from wordgames.coach.saved.script import Script
from wordgames.coach.saved.statements import Statement, read_statements
from wordgames.errors import WordGamesError


@dataclass
class OpenCode:
    """The part of exercises.py that students get."""

    text: str = ""
    withheld: list[str] = field(default_factory=list)  # the exercises that it does not declare
    notes: list[str] = field(default_factory=list)  # for the instructor


@dataclass(frozen=True)
class _Call:
    """Where exercises.py says Exercise(...)."""

    node: ast.Call
    place: int  # of its statement

    @property
    def arguments(self) -> dict[str, ast.expr]:
        given = dict(zip(("reference", "edge_cases"), self.node.args, strict=False))
        named = {each.arg or "**": each.value for each in self.node.keywords}
        return {"reference": self.node} | given | named


class _File:
    """exercises.py, as statements."""

    def __init__(self, text: str, path: Path) -> None:
        self.text, self.path = text, path
        self.script = Script(read_statements(Cell(1, text))[0])
        self.exercises = declared(text, path)
        self.open = {name for name, each in self.exercises.items() if not each.assessed}

    def declaration(self, exercise: Declaration) -> _Call | None:
        """Return the one Exercise(...) that names this reference, if it is written so plainly."""
        values = vars(run_code(self.text, self.path))
        calls = [
            _Call(node, place)
            for place, statement in enumerate(self.script.statements)
            for node in ast.walk(statement.node)
            if isinstance(node, ast.Call) and called_name(node).endswith("Exercise")
        ]
        own = [
            c
            for c in calls
            if values.get(ast.unparse(c.arguments["reference"])) is exercise.reference
        ]
        return own[0] if len(own) == 1 else None

    def behind(self, call: _Call, *keys: str, given: Collection[str] = ()) -> set[Statement]:
        """Return the statements that a declaration needs, or that some of its arguments do."""
        names = Names([call.arguments[key] for key in keys] or [call.node])
        wanted = [*names.reads, *names.reads_later]
        plans = [self.script.plan(name, call.place, given.__contains__) for name in wanted]
        return {statement for plan in plans for statement in plan.statements}

    def secrets(self, exercise: Declaration) -> set[Statement]:
        """Return the functions of an assessed answer, and what makes its cases and mistakes."""
        secret = set(self.script.statements)
        if call := self.declaration(exercise):
            answer = self.behind(call, "reference", given=self.open)
            rest = call.arguments.keys() - {"generate", "hints"}
            secret = self.behind(call, *rest, given=self.open) - answer
            variable = ast.unparse(call.arguments["reference"])
            secret |= {each for each in answer if each.names.bodies or variable in each.names.sets}
            secret.add(self.script.statements[call.place])
        return {each for each in secret if not each.is_import}

    def declaring(self, calls: list[_Call]) -> str:
        """Return a file with just these declarations, each in its place."""
        needed = {statement for call in calls for statement in self.behind(call)}
        future = [s.text for s in self.script.statements if s.text.startswith("from __future__")]
        pieces = [*future, "EXERCISES = []"]
        for place, statement in enumerate(self.script.statements):
            if statement in needed:
                pieces.append(statement.text)
            for call in calls:
                if call.place == place:
                    pieces.append(f"EXERCISES.append({ast.unparse(call.node)})")
        return "\n\n".join(pieces) + "\n"

    def stands_alone(self, exercise: Declaration, call: _Call) -> bool:
        """Return True if the declaration is the same without the rest of the file."""
        try:
            alone = declared(self.declaring([call]), self.path)[exercise.name]
            return _behaviour(alone) == _behaviour(exercise) and not alone.assessed
        except (WordGamesError, KeyError):
            return False


def _behaviour(exercise: Declaration) -> list[str]:
    """Return what the reference does with each case, in a form that two modules share."""
    return [show((each.case.arguments, each.result)) for each in expected_trials(exercise)]


def open_code(text: str, path: Path, wanted: Collection[Declaration]) -> OpenCode:
    """Return what students may have of exercises.py, for these exercises."""
    file = _File(text, path)
    assessed = [each for each in file.exercises.values() if each.assessed]
    secrets = {each.name: file.secrets(each) for each in assessed}
    result, calls = OpenCode(), []
    for name, exercise in file.exercises.items():
        if exercise not in wanted:
            continue
        call = None if exercise.assessed else file.declaration(exercise)
        reason = _why_withheld(file, exercise, call, secrets)
        if call and not reason:
            calls.append(call)
            continue
        if not assessed:
            return OpenCode(text)
        result.withheld.append(name)
        if not exercise.assessed:
            result.notes.append(f"Students get no diagnosis or solution for {name}: {reason}")
    result.text = file.declaring(calls)
    result.notes += _shared_notes(
        file, assessed, {each for call in calls for each in file.behind(call)}
    )
    return result


def _why_withheld(
    file: _File, exercise: Declaration, call: _Call | None, secrets: Mapping[str, set[Statement]]
) -> str:
    if call is None or not file.stands_alone(exercise, call):
        return f"it cannot be parted from the file. Declare it as Exercise({exercise.name}, ...)."
    for name, secret in secrets.items():
        if shared := file.behind(call) & secret:
            return (
                f"it uses {_names(shared)}, which would give away the assessed {name}. "
                "To change that, give it code and cases of its own."
            )
    return ""


def _shared_notes(file: _File, assessed: list[Declaration], given: set[Statement]) -> list[str]:
    notes = []
    for exercise in assessed:
        call = file.declaration(exercise)
        used = file.behind(call) if call else set()
        if shared := {each for each in used & given if not each.is_import}:
            notes.append(
                f"Students can read {_names(shared)}, which the assessed {exercise.name} shares "
                "with an open exercise."
            )
    return notes


def _names(statements: set[Statement]) -> str:
    return listing(
        sorted({name for each in statements for name in each.names.sets | each.names.changes})
    )


def refuse_shown_answers(course: Course) -> None:
    """Refuse a handout in which an assessed answer stands, as it may in a demonstration."""
    assessed = {name: each for name, each in course.known.items() if each.assessed}
    for lesson in course.lessons:
        worked = list(set_functions(read_cells(course.worked[lesson.file_name], lesson.file_name)))
        answers = [each for each in worked if each.name in assessed]
        answers += filter(None, [definition(assessed[each.name].reference) for each in answers])
        for cell in read_cells(course.handout[lesson.file_name], lesson.file_name):
            written = [s.node for s in cell.statements() if isinstance(s.node, ast.FunctionDef)]
            shown = [f for f in written if f.name in assessed and not is_not_started(f)]
            for function in shown + [each for each in answers if _is_in(each, cell.source)]:
                start = cell.source.strip().partition("\n")[0]
                raise WordGamesError(
                    f'In the lesson {lesson.name}, the cell that starts "{start}" shows an answer '
                    f"to {function.name}, which is assessed. Take that out, or tag the cell "
                    "instructor."
                )
    for name, data in course.handout.items():
        for exercise in assessed:
            if name not in course.worked and f"def {exercise}(".encode() in data:
                raise WordGamesError(
                    f"{name} holds {exercise}, which is assessed. Take it out of files."
                )


def _is_in(function: ast.FunctionDef, text: str) -> bool:
    """Return True if the lines of a function's code stand together in a text."""
    body = function.body[1:] if ast.get_docstring(function) else function.body
    code = _squeezed("\n".join(map(ast.unparse, body)))
    return not is_not_started(function) and code in _squeezed(text)


def _squeezed(text: str) -> str:
    lines = ["".join(line.split()) for line in text.replace('"', "'").split("\n")]
    return "".join(f"\n{line}" for line in lines if line and not is_comment(line)) + "\n"

"""Deciding how much of exercises.py students get, so that they get nothing that is assessed.

They get only the statements that the open exercises need. Nothing is hidden by encoding it.
"""

import ast
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from wordgames.classroom.authoring.exercises import declared, run_code
from wordgames.classroom.authoring.notebooks import is_comment, read_cells, set_functions
from wordgames.classroom.authoring.statements import (
    is_import,
    names_made,
    names_used,
    needed_for,
    parse,
    text_of,
)
from wordgames.coach.course import Course
from wordgames.coach.declarations import Declaration
from wordgames.coach.message import listing
from wordgames.coach.running.functions import definition, is_not_started
from wordgames.errors import WordGamesError


@dataclass
class OpenCode:
    """The part of exercises.py that students get."""

    text: str = ""
    withheld: list[str] = field(default_factory=list)  # the exercises that it does not declare
    notes: list[str] = field(default_factory=list)  # for the instructor


class _File:
    """exercises.py, as statements."""

    def __init__(self, text: str, path: Path) -> None:
        self.text, self.path = text, path
        self.statements = parse(text)
        self.exercises = declared(text, path)
        self.open = {name for name, each in self.exercises.items() if not each.assessed}

    def declaration(self, exercise: Declaration) -> ast.Call | None:
        """Return the one Exercise(...) that names this reference, if it is written so plainly."""
        values = vars(run_code(self.text, self.path))
        calls = [
            node
            for statement in self.statements
            for node in ast.walk(statement)
            if isinstance(node, ast.Call)
            and ast.unparse(node.func).endswith("Exercise")
            and values.get(ast.unparse(_arguments(node)["reference"])) is exercise.reference
        ]
        return calls[0] if len(calls) == 1 else None

    def behind(self, *parts: ast.expr, given: Collection[str] = ()) -> set[ast.stmt]:
        """Return the statements that these pieces of code need."""
        return set(needed_for(set().union(*map(names_used, parts)), self.statements, given))

    def secrets(self, exercise: Declaration) -> set[ast.stmt]:
        """Return the functions of an assessed answer, and what makes its cases and mistakes."""
        secret = set(self.statements)
        if call := self.declaration(exercise):
            parts = _arguments(call)
            reference = parts.pop("reference")
            answer = self.behind(reference, given=self.open)
            rest = [part for key, part in parts.items() if key not in ("generate", "hints")]
            secret = self.behind(*rest, given=self.open) - answer
            secret |= {each for each in answer if _is_code(each, names_used(reference))}
            secret |= {each for each in self.statements if call in ast.walk(each)}
        return {each for each in secret if not is_import(each)}

    def declaring(self, calls: list[ast.Call]) -> str:
        """Return a file with just these declarations."""
        needed = self.behind(*calls)
        needed |= {each for each in self.statements if getattr(each, "module", "") == "__future__"}
        pieces = [text_of(each, self.text) for each in self.statements if each in needed]
        listed = "".join(f"    {ast.get_source_segment(self.text, call)},\n" for call in calls)
        return "\n\n".join([*pieces, f"EXERCISES = [\n{listed}]\n"])

    def stands_alone(self, exercise: Declaration, call: ast.Call) -> bool:
        """Return True if the declaration is the same without the rest of the file."""
        try:
            alone = declared(self.declaring([call]), self.path)[exercise.name]
            return repr(alone.cases) == repr(exercise.cases) and not alone.assessed
        except (WordGamesError, KeyError):
            return False


def _arguments(call: ast.Call) -> dict[str, ast.expr]:
    given = dict(zip(("reference", "edge_cases"), call.args, strict=False))
    return {"reference": call} | given | {each.arg or "**": each.value for each in call.keywords}


def _is_code(statement: ast.stmt, names: set[str]) -> bool:
    """Return True unless a statement is a mere constant, which open exercises may share."""
    kinds = ast.FunctionDef | ast.ClassDef | ast.Lambda
    has_function = any(isinstance(node, kinds) for node in ast.walk(statement))
    return has_function or bool(names & names_made(statement))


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
    result.notes += _shared_notes(file, assessed, file.behind(*calls))
    return result


def _why_withheld(
    file: _File, exercise: Declaration, call: ast.Call | None, secrets: Mapping[str, set[ast.stmt]]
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


def _shared_notes(file: _File, assessed: list[Declaration], given: set[ast.stmt]) -> list[str]:
    notes = []
    for exercise in assessed:
        call = file.declaration(exercise)
        used = file.behind(call) if call else set()
        if shared := {each for each in used & given if not is_import(each)}:
            notes.append(
                f"Students can read {_names(shared)}, which the assessed {exercise.name} shares "
                "with an open exercise."
            )
    return notes


def _names(statements: set[ast.stmt]) -> str:
    return listing(sorted(set().union(*map(names_made, statements))))


def refuse_shown_answers(course: Course) -> None:
    """Refuse a handout in which an assessed answer stands, as it may in a demonstration."""
    assessed = {name: each for name, each in course.known.items() if each.assessed}
    for lesson in course.lessons:
        worked = list(set_functions(read_cells(course.worked[lesson.file_name], lesson.file_name)))
        answers = [each for each in worked if each.name in assessed]
        answers += filter(None, [definition(assessed[each.name].reference) for each in answers])
        for cell in read_cells(course.handout[lesson.file_name], lesson.file_name):
            written = [f for f in cell.statements() if isinstance(f, ast.FunctionDef)]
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

"""A project in an instructor's course. What its worked program does is what is right."""

import ast
from dataclasses import replace
from pathlib import Path
from types import FrameType
from typing import Any

from wordgames.classroom.authoring.notebooks import WORKED_TAG, Cell
from wordgames.classroom.authoring.settings import LessonEntry
from wordgames.coach.course import Course
from wordgames.coach.message import Message
from wordgames.coach.project import Project, Run, Transcript
from wordgames.coach.projects.program import Program, tree_of, written_by
from wordgames.coach.projects.running import perform
from wordgames.coach.style.code import is_docstring
from wordgames.errors import WordGamesError


def own_project(entry: LessonEntry, cells: list[Cell]) -> Project:
    """Return the project that course.toml declares for a worked notebook."""
    for cell in (cell for cell in cells if not cell.is_kept_back):
        for name in written_by([cell.source]):
            raise WordGamesError(
                f"{cell.place} would give students {name}, and write over their own. "
                f"Give the cell the tag {WORKED_TAG}, and save."
            )
    files = written_by(cell.source for cell in cells if cell.kind == "code")
    project: Project = Project(
        entry.project,
        entry.runs,
        lambda run: _record(Program.among(project, files), run),
        assessed=any(run.assessed for run in entry.runs),
    )
    if project.file_name not in files:
        raise WordGamesError(
            f"{entry.source} has no worked program. Put it in a cell with the tag {WORKED_TAG}, "
            f"whose first line is: %%writefile {project.file_name}"
        )
    return project


def _record(program: Program, run: Run) -> Transcript:
    got = perform(program, run)
    place = f'In the run "{run.about}", the worked {program.project.file_name}'
    surplus = len(got.outcome.asked) - len(run.typing)
    if got.trouble and surplus <= 0:
        raise WordGamesError(str(Message("bad", f"{place} does not finish. Mend it.", got.trouble)))
    if surplus:
        raise WordGamesError(
            f"{place} asks for {'more' if surplus > 0 else 'fewer'} answers than the "
            f"{len(run.typing)} in typing. Give one for each input()."
        )
    return got.transcript


def lines_never_run(program: Program) -> list[str]:
    """Return the lines that no run reaches. A student's program could get those wrong unseen."""
    seen = set()

    def note(frame: FrameType, event: str) -> None:
        seen.add((Path(frame.f_code.co_filename).name, frame.f_lineno))

    for run in program.project.runs:
        perform(program, run, note)
    return [
        f"{name}, line {node.lineno}: {ast.unparse(node)}"
        for name, text in program.files.items()
        for node in ast.walk(tree_of(text))
        if isinstance(node, ast.Expr | ast.Assign | ast.AugAssign | ast.Return | ast.Break)
        and not is_docstring(node)
        and all((name, line) not in seen for line in range(node.lineno, (node.end_lineno or 0) + 1))
    ]


def built_in_project(built_in: Course, name: str, short_name: str) -> Project:
    """Return one of our projects, with another course's name in its dialog."""
    ours = built_in.projects[name]

    def record(run: Run) -> Transcript:
        transcript = ours.record(run)
        screen = transcript.screen.replace(built_in.short_name, short_name)
        return replace(transcript, screen=screen)

    return replace(ours, record=record)


def as_stored(project: Project) -> dict[str, Any]:
    """Return what students get of a project: its open runs and their dialogs, and no code."""
    runs = [
        {"run": vars(run) | {"fault_in": None}, "expected": vars(expected)}
        for run, expected in zip(project.runs, project.expected, strict=True)
        if not run.assessed
    ]
    # Rules that are code cannot be written down, so those are looked up again.
    is_built_in = any(run.fault_in for run in project.runs)
    return {"name": project.name, "assessed": project.assessed, "runs": [] if is_built_in else runs}


def from_stored(stored: dict[str, Any], built_in: Course) -> Project:
    """Return the project that as_stored wrote down."""
    if not stored["runs"]:
        return built_in.projects[stored["name"]]
    runs = [Run(**each["run"]) for each in stored["runs"]]
    expected = [Transcript(**each["expected"]) for each in stored["runs"]]
    return Project(
        stored["name"], runs, lambda run: expected[runs.index(run)], assessed=stored["assessed"]
    )

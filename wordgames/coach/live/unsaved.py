"""Why what runs is not what is saved: the real cause, and the way back."""

import ast
import inspect
from collections.abc import Collection
from typing import Any

from wordgames.coach.checking.verdict import judge
from wordgames.coach.course import Course
from wordgames.coach.message import Row, listing
from wordgames.coach.running.functions import (
    Function,
    definition,
    family,
    is_not_started,
    is_students,
)
from wordgames.coach.saved import session
from wordgames.coach.saved.answers import Written, readings
from wordgames.coach.saved.documents import Document, defines
from wordgames.coach.saved.loading import SAVED_IN
from wordgames.coach.saved.script import Script
from wordgames.coach.saved.session import Variables
from wordgames.coach.saved.work import UNDO, SavedWork

SAVE = "Save the notebook (Ctrl+S, or Cmd+S on a Mac), then run this cell again."
OUT_OF_ORDER = [
    Row(
        "Why",
        "It fails when the cells run once each, from the top down. Here a cell has been run out "
        "of order or twice, a function from another lesson has changed since it was fetched, or "
        "a value is reached in a roundabout way, as through eval.",
    ),
    Row(
        "Next step",
        "Save. Choose Kernel > Restart Kernel and Run All Cells, and put right what goes wrong. "
        "If this message stays, build the values that the function needs inside it.",
    ),
]
NOT_ON_DISK = (
    "This notebook is not a file here, as on Colab, so only the cells that you have run count: "
    "run them all first. To add another lesson, download it (File > Download, as .ipynb), and "
    "upload it to the Files pane here."
)


def loose_ends(work: SavedWork, live: Variables) -> list[Row]:
    """Return all that a student should know about work that does not count."""
    rows = unsaved_changes(work, live, work.course.exercises)
    rows += [Row("Skipped", problem) for problem in work.problems]
    if any(map(session.is_session, work.documents)):
        rows.append(Row("Not on disk", NOT_ON_DISK))
    elif not work.documents:
        text = "This folder has no notebook in it. Open a lesson in your lessons' folder."
        rows.append(Row("No lessons", text))
    return rows


def unsaved_changes(work: SavedWork, live: Variables, names: Collection[str]) -> list[Row]:
    """Explain each of these functions whose latest version is not among the saved answers."""
    rows = []
    for name in names:
        function: Any = live.get(name)
        # %run and import bring in functions that are saved in a .py file, and in no cell.
        is_from_a_cell = getattr(inspect.unwrap(function), "__globals__", live) is live
        running = _running_def(function) if is_from_a_cell else None
        if running is None and not work.answers(name):
            rows += _turned_into_text(work.documents, name)
        elif running and not any(_is_same(running, each) for each in work.answers(name)):
            rows += _why_not_saved(work, live, name, running)
    return rows


def other_copy(work: SavedWork, name: str) -> str:
    """Say so if the answer that counts is not the one in the lesson itself."""
    best, nearest = work.answer(name), next(iter(work.answers(name)), None)
    if best is None or nearest is None or best.document is nearest.document:
        return ""
    file, other = best.document.path, nearest.document.path
    shown = f"{file.parent.name}/{file.name}" if file.name == other.name else file.name
    return f"Your {name} comes from {shown}, since the one in {other.name} does not pass."


def outdated(course: Course, function: Function) -> list[str]:
    """Return the exercises in a function that were fetched from a file, and have changed there."""
    names = []
    for member in family(function):
        name, then = course.name_of(member), getattr(member, "__globals__", {}).get(SAVED_IN)
        if then and name and name in course.known:
            now = session.saved_document(then.path)
            if now.cells and now.cells != then.cells and _code(now, name) != _code(then, name):
                names.append(name)
    return names


def fetch_again(names: list[str]) -> str:
    """Say that these functions are old versions, and how to get the new ones."""
    return (
        f"You have saved a newer {listing(names)}, but this still uses the old version. Run the "
        "cell with my_functions() again, and then this one."
    )


def lost_when_saved(course: Course, name: str, function: Function) -> list[Row]:
    """Explain why a function that passes now will fail once it is saved, if it will."""
    live, running = getattr(inspect.unwrap(function), "__globals__", {}), _running_def(function)
    if running is None or not session.runs(live):
        return []
    documents = session.saved_documents(".")
    if (notebook := session.running_notebook(documents, live)) is None:
        return []
    for version in (session.as_if_saved(notebook, live, name), notebook):
        work = SavedWork(course, [version if each is notebook else each for each in documents])
        copies = [copy for copy in work.copies(name) if copy.file_of(name) == notebook.path]
        answers = [answer for copy in copies if (answer := copy.answer(name))]
        if not any(_is_same(running, answer) for answer in answers):
            # The file may lack the def only because it is about to be saved.
            is_hidden = version is not notebook and answers and _hides(answers[0], running)
            return copies[0].obstacles(name) if is_hidden else []
        if not any(_passes(copy, name) for copy in copies):
            return _lost_code(answers[-1], live) or copies[0].obstacles(name) or OUT_OF_ORDER
    return []


def _code(document: Document, name: str) -> list[str]:
    latest = list(readings(document, name))[:1]
    return [ast.dump(statement.node) for each in latest for statement in each.plan.statements]


def _running_def(function: object) -> ast.FunctionDef | None:
    """Return the def of a function that the student has written in the running notebook."""
    inner = inspect.unwrap(function) if callable(function) else None
    if inner is None or not is_students(inner) or is_not_started(inner):
        return None
    return None if SAVED_IN in inner.__globals__ else definition(inner)


def _is_same(running: ast.FunctionDef, answer: Written) -> bool:
    """Return True if a saved answer is this def, or is a second name for it."""
    statements = [each for each in answer.plan.statements if running.name in each.names.sets]
    return any(_holds(statement.node, running) for statement in statements[-1:])


def _hides(answer: Written, running: ast.FunctionDef) -> bool:
    return any(_holds(each.node, running) for each in answer.hidden_definitions)


def _holds(saved: ast.stmt, running: ast.FunctionDef) -> bool:
    inside = (node for node in ast.walk(saved) if isinstance(node, ast.FunctionDef))
    return ast.dump(running) in map(ast.dump, inside)


def _passes(work: SavedWork, name: str) -> bool:
    function, course = work.function(name), work.course
    return function is not None and judge(course, course.known[name], function).status == "passed"


def _lost_code(answer: Written, live: Variables) -> list[Row]:
    """Name a statement that the running function relies on, and that the notebook lacks."""
    history = Script(session.statements_run(live))
    saved = {ast.dump(each.node) for each in answer.script.statements}
    for statement in history.plan(answer.name, is_provided=history.mine.__contains__).statements:
        if ast.dump(statement.node) not in saved:
            step = f"{UNDO} Or put it in a cell above {answer.name}. Then save, and check again."
            return [
                Row("Why", "It relies on code that you ran, but that is gone or is not saved:"),
                Row("", statement.text, "code"),
                Row("Next step", step),
            ]
    return []


def _why_not_saved(
    work: SavedWork, live: Variables, name: str, running: ast.FunctionDef
) -> list[Row]:
    lesson = work.course.lesson_of(name)
    lessons = (each for each in work.documents if each.path.name == lesson.file_name)
    notebook = session.running_notebook(work.documents, live) or next(lessons, None)
    if notebook is None:
        return [Row("Not saved", f"The {name} that you last ran is in no saved lesson. {SAVE}")]
    alone = SavedWork(work.course, [notebook])
    if (answer := alone.answer(name)) and _hides(answer, running):
        return [] if work.check(name).status == "passed" else alone.obstacles(name)
    last_run = [run for run in session.runs(live) if defines(run.text, running.name)][-1:]
    is_saved_since = any(run.time < session.saved_at(notebook) for run in last_run)
    if notebook.syntax_error_in(name):
        return []  # That is reported already, and saving would not help if it is still there.
    if not notebook.has_def_of(name):
        return _turned_into_text([notebook], name) or _gone(name, notebook, running, is_saved_since)
    if is_saved_since:
        text = (
            f"{name} has been edited since you last ran it, and the saved text is what counts. "
            "Run its cell again. Ctrl+Z in the cell undoes an edit."
        )
        return [Row("Not run", text)]
    return [Row("Not saved", f"The {name} that you last ran differs from the saved one. {SAVE}")]


def _turned_into_text(documents: list[Document], name: str) -> list[Row]:
    """Find an exercise's cell that is Markdown or raw, which one slip of a key can do."""
    return [
        Row(
            "Not code",
            f"{document.where(cell)} holds {name}, but it is a Markdown or raw cell, so it does "
            "not count. Click beside it, press Esc and then Y to make it code, run it, and save.",
        )
        for document in documents
        for cell in document.cells
        if not cell.is_code and "```" not in cell.text and defines(cell.text, name)
        if not document.has_def_of(name)
    ]


def _gone(name: str, notebook: Document, running: ast.FunctionDef, is_sure: bool) -> list[Row]:
    text = f"No cell in the saved {notebook.path.name} defines {name}"
    text += ", so it has been deleted." if is_sure else ". If its cell is new, save."
    return [
        Row("Missing", f"{text} {UNDO} Or paste this, which you last ran, into a new cell."),
        Row("", ast.unparse(running), "code"),
    ]

"""The running notebook: the cells that it has run, and how it differs from its saved file."""

import os
import sys
import time
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import dropwhile
from pathlib import Path
from traceback import walk_stack, walk_tb
from typing import Any, cast

from wordgames.coach.message import notebook_shell
from wordgames.coach.running.functions import is_student_frame
from wordgames.coach.saved.cells import Cell
from wordgames.coach.saved.documents import MAX_FILES, Document, defines, files_in
from wordgames.coach.saved.statements import Statement, read_statements

Variables = dict[str, Any]
HISTORY = "_ih"  # IPython keeps the text of the cells that it has run under this name.
SESSION_FILE = "this_session.ipynb"


@dataclass
class Run:
    """One run of a cell. Only some front ends say which cell it was."""

    text: str = ""
    time: float = field(default_factory=time.time)
    cell_id: str = ""
    deleted_ids: list[str] = field(default_factory=list)  # since the run before
    failed_line: int | None = None


_runs: dict[int, Run] = {}  # by their places in the history


def watch_cells() -> None:
    """From now on, note when each cell of the notebook is run, and how far it gets."""
    shell = notebook_shell()
    if shell is None:
        return

    def note(place: int) -> None:
        request = shell.kernel.get_parent() if hasattr(shell, "kernel") else {}
        about = request.get("metadata") or {}
        cell_id, deleted_ids = about.get("cellId", ""), about.get("deletedCells", [])
        _runs[place] = Run(cell_id=cell_id, deleted_ids=deleted_ids)

    def note_failure(result: Any) -> None:
        error = result and result.error_in_exec
        frames = walk_tb(error.__traceback__) if error else iter([])
        lines = [line for frame, line in frames if frame.f_globals is shell.user_ns]
        if lines and (run := _runs.get(len(shell.history_manager.input_hist_raw) - 1)):
            run.failed_line = lines[0]

    if running := len(shell.history_manager.input_hist_raw) - 1:  # the cell that imports us
        note(running)
    shell.events.register("pre_run_cell", lambda _: note(len(shell.history_manager.input_hist_raw)))
    shell.events.register("post_run_cell", note_failure)


def live_variables() -> Variables:
    """Return the variables of the notebook, or of the script that called into this package."""
    if shell := notebook_shell():
        return cast("Variables", shell.user_ns)
    return next((frame.f_globals for frame, _ in walk_stack(None) if is_student_frame(frame)), {})


def runs(variables: Variables) -> list[Run]:
    """Return the cells that have been run to make these variables, oldest first."""
    shell = notebook_shell()
    if shell is None or variables is not shell.user_ns:
        return [Run(text.strip("\n")) for text in variables.get(HISTORY, [])]
    texts = shell.history_manager.input_hist_raw
    # A cell that ran before we were watching ran no later than the first that we saw.
    early = Run(time=min((run.time for run in _runs.values()), default=time.time()))
    return [replace(_runs.get(at, early), text=text) for at, text in enumerate(texts) if text]


def statements_run(variables: Variables) -> list[Statement]:
    """Return the statements that have been run, without any that failed or were not reached."""
    statements = []
    for number, run in enumerate(runs(variables), start=1):
        found, broken = read_statements(Cell(number, run.text.lstrip("\n")))
        last_line = run.failed_line or float("inf")
        statements += [s for s in found if not broken and (s.node.end_lineno or 0) < last_line]
    return statements


def student_documents(folder: str | Path, variables: Variables) -> list[Document]:
    """Return a folder's files. Where the notebook is not on disk, its cells so far stand in."""
    documents = saved_documents(folder)
    is_on_disk = "google.colab" not in sys.modules and any(each.is_notebook for each in documents)
    texts = tuple(run.text for run in runs(variables))
    if is_on_disk or not texts or not Path.cwd().samefile(folder):
        return documents
    return [*documents, _session(Path(SESSION_FILE).absolute(), texts)]


@lru_cache(maxsize=1)
def _session(path: Path, texts: tuple[str, ...]) -> Document:
    sound = [text for text in texts if not read_statements(Cell(1, text))[1]]
    return Document(path, [Cell(number, text) for number, text in enumerate(sound, start=1)])


def is_session(document: Document) -> bool:
    """Return True for the stand-in for a notebook that is not on disk."""
    return document.path.name == SESSION_FILE and not document.path.exists()


def saved_documents(folder: str | Path) -> list[Document]:
    """Return a folder's files as they are saved now. Only those that changed are read again."""
    return [saved_document(path.absolute()) for path in files_in(folder)[:MAX_FILES]]


def saved_document(path: Path) -> Document:
    """Return one file as it is saved now."""
    return _read(path, _version(path))


@lru_cache(maxsize=MAX_FILES)
def _read(path: Path, version: tuple[int, ...]) -> Document:
    return Document.read(path)


def _version(path: Path) -> tuple[int, ...]:
    try:
        status = path.stat()
    except OSError:
        return (0,)
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size


def saved_at(document: Document) -> float:
    """Return when a file was last saved, as time.time() would have given it."""
    return _version(document.path)[0] / 1e9


def running_notebook(documents: list[Document], variables: Variables) -> Document | None:
    """Return the file of the running notebook, as far as that can be told."""
    notebooks = [each for each in documents if each.is_notebook and each.path.parent == Path.cwd()]
    told = variables.get("__vsc_ipynb_file__") or os.environ.get("JPY_SESSION_NAME", "")
    texts = {run.text.strip() for run in runs(variables)}

    def likeness(notebook: Document) -> tuple[bool, int, float]:
        shared = sum(cell.text.strip() in texts for cell in notebook.cells)
        return notebook.path.name == Path(told).name, shared, saved_at(notebook)

    best = max(notebooks, key=likeness, default=None)
    return best if best and any(likeness(best)[:2]) else None


def as_if_saved(notebook: Document, variables: Variables, name: str) -> Document:
    """Return the notebook with the changes that are known to have been made since it was saved.

    Where a new cell stands is not known, so it goes after the cell that defines name.
    """
    since = [run for run in runs(variables) if run.time > saved_at(notebook)]
    saved_texts = {cell.text.strip() for cell in notebook.cells}
    cells = {cell.id or f"saved {cell.number}": cell for cell in notebook.cells}
    new: dict[str, Cell] = {}
    if not any(run.cell_id for run in since):
        since = list(dropwhile(lambda run: run.text.strip() in saved_texts, since))
    for number, run in enumerate(since):
        for deleted in run.deleted_ids:
            (cells if deleted in cells else new).pop(deleted, None)
        if run.cell_id in cells:
            cells[run.cell_id] = replace(cells[run.cell_id], text=run.text, is_code=True)
        else:
            new[run.cell_id or f"run {number}"] = Cell(1, run.text)
    old = list(cells.values())
    defining = [at for at, cell in enumerate(old) if cell.is_code and defines(cell.text, name)]
    after = max(defining, default=len(old)) + 1
    merged = enumerate([*old[:after], *new.values(), *old[after:]], start=1)
    return Document(notebook.path, [replace(cell, number=number) for number, cell in merged])

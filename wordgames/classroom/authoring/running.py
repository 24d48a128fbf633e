"""Running a notebook from top to bottom, as Run All does."""

import tempfile
from pathlib import Path

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError

from wordgames.classroom.authoring.notebooks import METADATA, notebook_bytes, read_cells
from wordgames.coach.course import Files
from wordgames.errors import WordGamesError
from wordgames.files import write_file

CELL_SECONDS = 120
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def write_files(files: Files, folder: Path) -> None:
    """Put files into a folder, in the place of any that have their names."""
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_file(folder / name, data, overwrite=True)


def run_notebook(name: str, files: Files) -> bytes:
    """Return one notebook with fresh outputs. It runs among copies, as it may write files."""
    notebook = nbformat.reads(notebook_bytes(read_cells(files[name], name)).decode(), 4)
    running = []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        write_files(files, Path(scratch))
        client = NotebookClient(
            notebook,
            # With no folders to search, the kernel is this very Python.
            km=AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[])),
            timeout=CELL_SECONDS,
            record_timing=False,
            store_widget_state=False,
            coalesce_streams=True,
            extra_arguments=["--log-level=ERROR"],
            on_cell_execute=lambda cell, cell_index: running.append(cell.source),
        )
        try:
            client.execute(cwd=scratch, cleanup_kc=True)
        except (CellExecutionError, CellTimeoutError, DeadKernelError) as error:
            start = running[-1].strip().partition("\n")[0]
            raise WordGamesError(f'the cell that starts "{start}" {_trouble(error)}') from None
    return _stored(notebook)


def _stored(notebook: nbformat.NotebookNode) -> bytes:
    notebook.metadata = nbformat.from_dict(METADATA)
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            # A widget dies with its kernel. Without this pointer, readers get its text instead.
            output.get("data", {}).pop(WIDGET_VIEW, None)
    return f"{nbformat.writes(notebook)}\n".encode()


def _trouble(error: Exception) -> str:
    if isinstance(error, CellTimeoutError):
        return f"runs for over {CELL_SECONDS} seconds."
    if not isinstance(error, CellExecutionError):
        return "ends Python itself."
    if error.ename == "StdinNotImplementedError":
        return "waits for input(). Comment the call out, or use rehearse."
    return f"stops with {': '.join(filter(None, [error.ename, error.evalue.strip()]))}"

"""Derive the student notebooks in notebooks/ from the worked ones in notebooks/solutions/.

    python tools/lessons.py            write the student notebooks
    python tools/lessons.py --run      first run the worked notebooks and store their outputs
    python tools/lessons.py --run 3 4  the same, for lessons 3 and 4 only

docs/writing-lessons.md has the rules that an exercise cell follows.
"""

import argparse
import ast
import copy
import shutil
import sys
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError
from nbformat import NotebookNode

from wordgames import WordGamesError
from wordgames.files import write_file

STUDENT = Path(__file__).resolve().parent.parent / "notebooks"
WORKED = STUDENT / "solutions"
EXERCISE_TAG = "exercise"
INDENT = "    "
STUB = INDENT + "...  # your code here"
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
CELL_SECONDS = 120
# Jupyter adds the author's own Python version and kernel, which would differ on every machine.
METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def read(path: Path) -> NotebookNode:
    """Return the notebook that a file holds."""
    notebook: NotebookNode = nbformat.read(path, as_version=4)
    return notebook


def write(path: Path, notebook: NotebookNode) -> None:
    """Store a notebook, with the same bytes on every system."""
    write_file(path, (nbformat.writes(notebook) + "\n").encode("utf-8"), overwrite=True)


def is_comment(line: str) -> bool:
    """Return True if a line holds a comment and no code."""
    return line.lstrip().startswith("#")


def stub(function: ast.FunctionDef, lines: list[str]) -> list[str]:
    """Return the lines of a function with its docstring and its comments, but `...` for code."""
    if ast.get_docstring(function) is None:
        raise WordGamesError(f"{function.name} has no docstring. Add one that states its contract.")
    docstring_end = function.body[0].end_lineno
    # The comments line up with the `...`, so that typing beneath any of them starts off right.
    body = lines[docstring_end : function.end_lineno]
    plan = [INDENT + line.strip() for line in body if is_comment(line)]
    return [*lines[function.lineno - 1 : docstring_end], *plan, STUB]


def starter_test(function: ast.FunctionDef, lines: list[str]) -> list[str]:
    """Return the lines of a test up to its last comment, which asks the student for more."""
    kept = lines[function.lineno - 1 : function.end_lineno]
    while kept and not is_comment(kept[-1]):
        kept.pop()
    if not kept:
        raise WordGamesError(
            f"{function.name} has no comment. Add one after the asserts that students start with."
        )
    return kept


def student_source(source: str) -> str:
    """Return an exercise cell without its answer."""
    lines = source.split("\n")
    functions = [node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)]
    # From the bottom up, so that the line numbers of the functions above stay true.
    for function in reversed(functions):
        shorten = starter_test if function.name.startswith("test_") else stub
        lines[function.lineno - 1 : function.end_lineno] = shorten(function, lines)
    return "\n".join(lines)


def tidy(original: NotebookNode) -> NotebookNode:
    """Return a copy with no outputs, and no metadata but the cells' tags."""
    notebook = copy.deepcopy(original)
    notebook.metadata = nbformat.from_dict(METADATA)
    for cell in notebook.cells:
        tags = cell.metadata.get("tags")
        cell.metadata = nbformat.from_dict({"tags": tags} if tags else {})
        if cell.cell_type == "code":
            cell.outputs = []
            cell.execution_count = None
    return notebook


def student_notebook(worked: NotebookNode) -> NotebookNode:
    """Return the notebook that a student starts from."""
    notebook = tidy(worked)
    for cell in notebook.cells:
        if EXERCISE_TAG in cell.metadata.get("tags", []):
            cell.source = student_source(cell.source)
    return notebook


def run(path: Path) -> NotebookNode:
    """Return a notebook with fresh outputs. It runs in a copy of its folder, as it writes files."""
    notebook = tidy(read(path))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        for lesson in path.parent.glob("*.ipynb"):
            shutil.copy(lesson, scratch)
        NotebookClient(
            notebook,
            timeout=CELL_SECONDS,
            record_timing=False,
            store_widget_state=False,
            coalesce_streams=True,
            extra_arguments=["--log-level=ERROR"],
        ).execute(cwd=scratch)
    notebook.metadata = nbformat.from_dict(METADATA)
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            # A widget dies with its kernel. Without this pointer, readers get its text instead.
            output.get("data", {}).pop(WIDGET_VIEW, None)
    return notebook


def main() -> None:
    """Bring the lessons that the command line names up to date."""
    parser = argparse.ArgumentParser(description="Derive the student notebooks.")
    parser.add_argument("--run", action="store_true", help="store fresh worked outputs first")
    parser.add_argument("lessons", nargs="*", type=int, help="lesson numbers (default: all)")
    arguments = parser.parse_args()
    paths = {int(path.name[:2]): path for path in sorted(WORKED.glob("[0-9][0-9]_*.ipynb"))}
    for number in arguments.lessons:
        if number not in paths:
            parser.error(f"There is no lesson {number}. Choose from 1 to {max(paths)}.")
    for number in arguments.lessons or paths:
        path = paths[number]
        try:
            if arguments.run:
                write(path, run(path))
            write(STUDENT / path.name, student_notebook(read(path)))
        except (WordGamesError, SyntaxError, CellExecutionError, CellTimeoutError) as error:
            sys.exit(f"{path.name}: {error}")
        print(f"{path.name} is up to date.")


if __name__ == "__main__":
    main()

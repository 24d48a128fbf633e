"""From the bytes of a notebook or a .py file to its cells."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from wordgames.errors import WordGamesError
from wordgames.files import decode_text, read_file

MAX_BYTES = 300_000_000
# No Python file starts as JSON does, so a notebook is known whatever it has been renamed to.
_NOTEBOOK_START = re.compile(r'\s*\{\s*"(cells|metadata|nbformat|nbformat_minor)"\s*:')
_OUTPUTS = re.compile(rb'"outputs"\s*:\s*\[')
# All that comes before the next bracket outside a string. With ++ and *+ nothing is tried twice.
_NEXT_BRACKET = re.compile(rb'(?:[^"\[\]]++|"(?:[^"\\]++|\\.)*+")*+([\[\]])')


@dataclass(frozen=True)
class Cell:
    """One cell of a notebook. A .py file is a single cell, with the number 0."""

    number: int
    text: str
    id: str = ""
    is_code: bool = True


def read_cells(path: Path) -> list[Cell]:
    """Return the cells of a file."""
    return cells_in(read_file(path, max_bytes=MAX_BYTES), path.name)


def cells_in(data: bytes, file_name: str) -> list[Cell]:
    """Return the cells in a file's bytes."""
    text = _decoded(without_outputs(data), file_name)
    if not (_NOTEBOOK_START.match(text) or file_name.lower().endswith(".ipynb")):
        return [Cell(0, _unix_lines(text))]
    try:
        return [
            Cell(
                number,
                _unix_lines("".join(cell.get("source") or "")),
                str(cell.get("id", "")),
                cell.get("cell_type") == "code",
            )
            for number, cell in enumerate(json.loads(text)["cells"], start=1)
            if isinstance(cell, dict)
        ]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise WordGamesError(
            f"{file_name} is damaged, and cannot be read as a notebook. "
            "Save it again from Jupyter, or use an earlier copy."
        ) from None


def without_outputs(data: bytes) -> bytes:
    """Return a notebook with its outputs emptied. They can be huge, so they are never parsed.

    >>> without_outputs(b'{"cell_type": "code", "outputs": [{"text": ["a]"]}]}')
    b'{"cell_type": "code", "outputs": []}'
    """
    if b'"cell_type"' not in data:
        return data
    kept, place = [], 0
    while outputs := _OUTPUTS.search(data, place):
        kept.append(data[place : outputs.end()] + b"]")
        place, depth = outputs.end(), 1
        while depth:
            if not (bracket := _NEXT_BRACKET.match(data, place)):
                return data  # The file has been cut short.
            place = bracket.end()
            depth += 1 if bracket[1] == b"[" else -1
    return b"".join([*kept, data[place:]])


def notebook_bytes(texts: list[str]) -> bytes:
    """Return a notebook that has these code cells."""
    unrun: dict[str, object] = {"execution_count": None, "metadata": {}, "outputs": []}
    cells = [{"cell_type": "code", "source": text, **unrun} for text in texts]
    notebook = {"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
    return json.dumps(notebook, indent=1).encode()


def _decoded(data: bytes, file_name: str) -> str:
    # Jupyter always writes UTF-8, and detecting an encoding takes longer than all the rest.
    with suppress(UnicodeError):
        return data.decode("utf-8-sig")
    try:
        return decode_text(data)[0]
    except WordGamesError as error:
        raise WordGamesError(f"{file_name} cannot be read. {error}") from None


def _unix_lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")

"""The parts of the rubric that ruff already checks, reworded for a beginner."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from wordgames.coach.style.code import Code, Note, is_test
from wordgames.errors import WordGamesError

TIME_LIMIT_SECONDS = 120
LEFT_OUT = (
    "ruff cannot run here, so these were not checked: docstrings, capitals in names, "
    "hiding Python's own names, and unused or commented-out code."
)

_SNAKE_CASE = "Write `{0}` in small letters with underscores between the words, like `bad_guesses`."
_HIDES = "`{0}` is one of Python's own names, and this hides it. Choose another name."
# ruff's code: our rule, and a message in which {0} is the piece of code that ruff points at.
_RULES = {
    "D103": ("docstring", "Give `{0}` a docstring: a sentence under the def on what it does."),
    "D419": ("docstring", "This docstring is empty. Write a sentence on what the code does."),
    "N802": ("names", _SNAKE_CASE),
    "N803": ("names", _SNAKE_CASE),
    "N806": ("names", _SNAKE_CASE),
    "N816": ("names", _SNAKE_CASE),
    "A001": ("names", _HIDES),
    "A002": ("names", _HIDES),
    "F841": ("unused code", "`{0}` is given a value that is never used. Use it or remove it."),
    "ERA001": ("unused code", "This comment looks like old code. If it is, delete it."),
    "E722": ("clarity", "A bare `except` hides every mistake. Name the error that you expect."),
    "F401": ("unused code", "`{0}` is imported but never used. Remove the import."),
    "F821": ("clarity", "`{0}` is not defined in this file. Define it or import it."),
}
# A lone function cannot show where its names come from, or who uses an import.
_FOR_PROGRAMS_ONLY = ("F401", "F821")


def has_ruff() -> bool:
    """Return False where ruff is not installed, as in the browser-only course."""
    return sys.platform != "emscripten" and find_spec("ruff") is not None


def ruff_notes(codes: Sequence[Code]) -> list[list[Note]]:
    """Return the notes for each piece of code, from a single run of ruff."""
    notes: list[list[Note]] = [[] for _ in codes]
    if codes and has_ruff():
        for finding in _run_ruff([code.source for code in codes]):
            number = int(Path(finding["filename"]).stem.removeprefix("source_"))
            if note := _reword(finding, codes[number]):
                notes[number].append(note)
    return notes


def _run_ruff(sources: list[str]) -> list[dict[str, Any]]:
    command = [sys.executable, "-m", "ruff", "check", "--select", ",".join(_RULES)]
    # No settings file, ignore file or `noqa` comment may change a review, since it is graded.
    command += ["--isolated", "--no-respect-gitignore", "--ignore-noqa", "--no-cache"]
    command += ["--target-version", "py311", "--output-format", "json", "--exit-zero", "."]
    try:
        with tempfile.TemporaryDirectory() as folder:
            for number, source in enumerate(sources):
                Path(folder, f"source_{number}.py").write_bytes(source.encode())
            run = subprocess.run(
                command, cwd=folder, capture_output=True, check=True, timeout=TIME_LIMIT_SECONDS
            )
    except (OSError, subprocess.SubprocessError):
        raise WordGamesError(
            "The style checker ruff did not run. Try again, or install it afresh with "
            "`pip install --force-reinstall ruff`."
        ) from None
    findings: list[dict[str, Any]] = json.loads(run.stdout)
    return findings


def _reword(finding: dict[str, Any], code: Code) -> Note | None:
    ruff_code, start, end = finding["code"], finding["location"], finding["end_location"]
    if ruff_code not in _RULES or (ruff_code in _FOR_PROGRAMS_ONLY and not code.is_program):
        return None
    line = start["row"]
    piece = code.lines[line - 1][start["column"] - 1 : end["column"] - 1].partition(":")[0]
    if ruff_code == "D103" and any(is_test(f) and f.name == piece for f in code.functions):
        return None  # A test's name says what it does.
    if ruff_code == "N806" and piece.isupper():
        return None  # A constant inside a function is a fair cure for a magic number.
    rule, message = _RULES[ruff_code]
    return Note(line, rule, message.format(piece))

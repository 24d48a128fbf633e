"""Running a program as `python program.py` would, but in this process and under the guard.

The browser can start no other process, and grading must give the mark that the student saw.
"""

import builtins
import io
import os
import runpy
import sys
from collections.abc import Iterator, Sequence
from contextlib import chdir, contextmanager, redirect_stderr
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from types import FrameType
from typing import NamedTuple

from wordgames.coach.message import Row
from wordgames.coach.project import Run, Texts, Transcript
from wordgames.coach.projects.program import Program
from wordgames.coach.running.calling import Outcome, lab_conditions, run_guarded
from wordgames.coach.running.failures import error_line, explained_rows
from wordgames.coach.running.functions import Function
from wordgames.coach.running.limits import Observer

# A whole program imports modules, and may try thousands of places for a word.
SECONDS = 3
STEPS = 1_000_000
MAX_WRITTEN = 100_000  # characters that are read of each file
_PACKAGE = Path(__file__).parents[2]

guarded = partial(run_guarded, seconds=SECONDS, steps=STEPS)


class Performance(NamedTuple):
    """What a program did in one run."""

    transcript: Transcript
    outcome: Outcome
    trouble: list[Row]  # how it crashed or was stopped, if it was
    sources: set[str]  # the file of every function that ran, whoever called it

    @property
    def used_wordgames(self) -> bool:
        """True if any of our code ran, however it was reached, but for the coach's own."""
        ours = (each for each in map(Path, self.sources) if each.is_relative_to(_PACKAGE))
        return any(not each.is_relative_to(_PACKAGE / "coach") for each in ours)


@contextmanager
def scratch_folder(files: Texts, argv: Sequence[str]) -> Iterator[Path]:
    """Work in a new folder with just these files, so that nothing of the student's is changed."""
    with TemporaryDirectory(prefix="project-", ignore_cleanup_errors=True) as name, chdir(name):
        for file, text in files.items():
            Path(file).write_text(text, encoding="utf-8")
        modules = [file.removesuffix(".py") for file in files if file.endswith(".py")]
        with _new_python(name, modules, argv), lab_conditions(), redirect_stderr(io.StringIO()):
            yield Path(name)


@contextmanager
def _new_python(folder: str, modules: list[str], argv: Sequence[str]) -> Iterator[None]:
    """Make it seem that Python has just started, and has imported none of these modules."""
    before = sys.argv, sys.path, sys.dont_write_bytecode
    loaded = {name: sys.modules.pop(name) for name in modules if name in sys.modules}
    # A notebook takes these two away, though every program has them.
    lacking = [name for name in ("exit", "quit") if not hasattr(builtins, name)]
    vars(builtins).update(dict.fromkeys(lacking, sys.exit))
    sys.argv, sys.path, sys.dont_write_bytecode = list(argv), [folder, *sys.path], True
    try:
        yield
    finally:
        sys.argv, sys.path, sys.dont_write_bytecode = before
        sys.path_importer_cache.pop(folder, None)
        for name in lacking:
            vars(builtins).pop(name, None)
        for name in modules:
            sys.modules.pop(name, None)
        sys.modules.update(loaded)


def perform(program: Program, run: Run, observer: Observer | None = None) -> Performance:
    """Run a program once."""
    name, given = program.project.file_name, {**run.files, **program.files}
    with scratch_folder(given, [name, *run.arguments]) as folder:
        start = partial(runpy.run_path, str(folder / name), run_name="__main__")
        with _sources_noted() as sources:
            outcome = guarded(start, typing=run.typing, observer=observer)
        if isinstance(outcome.error, SystemExit) and not isinstance(outcome.error.code, str):
            outcome.error = None  # With no complaint, that is one good way for a program to end.
        texts = {each.name: _text_in(each) for each in sorted(folder.iterdir()) if each.is_file()}
        written = {file: text for file, text in texts.items() if text != given.get(file)}
        transcript = Transcript(screen_of(outcome, run.typing), written)
        return Performance(transcript, outcome, trouble_rows(outcome), sources)


@contextmanager
def _sources_noted() -> Iterator[set[str]]:
    sources: set[str] = set()

    def note(frame: FrameType, event: str, argument: object) -> None:
        sources.add(frame.f_code.co_filename)

    before = sys.getprofile()
    sys.setprofile(note)
    try:
        yield sources
    finally:
        sys.setprofile(before)


def _text_in(path: Path) -> str:
    with path.open(encoding="utf-8", errors="replace") as file:
        return file.read(MAX_WRITTEN)


def trouble_rows(outcome: Outcome) -> list[Row]:
    """Describe a crash or an endless loop. This reads lines, so the files must still be there."""
    if isinstance(outcome.error, SystemExit):
        return [Row("It gave up", str(outcome.error.code), "code")]
    rows = explained_rows(outcome)
    line = error_line(outcome.error) if outcome.error else ""
    if line and not any(row.label == "Where" for row in rows):  # It is outside any function.
        rows.insert(1, Row("Where", line, "code"))
    scratch = sys.path[0] + os.sep  # It would only puzzle the student, who has no such folder.
    return [replace(row, text=row.text.replace(scratch, "")) for row in rows]


def screen_of(outcome: Outcome, typing: Sequence[str]) -> str:
    """Return what was printed, with each answer where the player would see it.

    >>> screen_of(Outcome(printed="Name? Hello", asked=[6]), ["Red"])
    'Name? Red\\nHello'
    """
    screen, start = "", 0
    for place, answer in zip(outcome.asked, typing, strict=False):
        screen += f"{outcome.printed[start:place]}{answer}\n"
        start = place
    return screen + outcome.printed[start:]


def transcript_of(function: Function, *arguments: object, typing: Sequence[str]) -> Transcript:
    """Return the dialog of one of the course's own functions."""
    return Transcript(screen_of(guarded(function, *arguments, typing=typing), typing))

"""`review_style`: the rubric's notes on a function or a file, as a student reads them."""

import inspect
import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from importlib.util import decode_source
from itertools import groupby
from pathlib import Path
from typing import Any

from wordgames.coach.message import Message, Row, counted
from wordgames.coach.running.functions import is_not_started
from wordgames.coach.style.code import Note
from wordgames.coach.style.rubric import review_source
from wordgames.errors import WordGamesError
from wordgames.files import read_file

MAX_FILE_BYTES = 1_000_000
MAX_NOTES_SHOWN = 20
MAX_QUOTE_LENGTH = 100
_ABOUT_THE_WHOLE_FILE = ("header", "file length")


@dataclass(repr=False)
class Review(Message):
    """The style notes on one function or file."""

    notes: list[Note] = field(default_factory=list)


def review_style(function_or_path: Callable[..., Any] | str | os.PathLike[str]) -> Review:
    """Review a function or a .py file by the course's style rubric, with line numbers."""
    if isinstance(function_or_path, str | os.PathLike):
        return _review_file(Path(function_or_path)).show()
    return _review_function(function_or_path).show()


def _review_file(path: Path) -> Review:
    if path.suffix.lower() != ".py":
        raise WordGamesError(
            "review_style reads a .py file or a function. Give it a file name in quotes, "
            'such as "word_guess.py", or the name of a function without quotes.'
        )
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises for an impossible name)
        return Review("calm", f"There is no {path} to review yet. Write it, or check its name.")
    try:
        source = decode_source(read_file(path, max_bytes=MAX_FILE_BYTES))
    except (SyntaxError, UnicodeError):
        raise WordGamesError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    return _review(path.name, source, program=True)


def _review_function(function: Callable[..., Any]) -> Review:
    try:
        lines, first_line = inspect.getsourcelines(function)
        name = function.__name__
    except (TypeError, OSError, AttributeError):
        raise WordGamesError(
            "review_style cannot find the code of that. Give it the name of a function that "
            "you wrote, with no brackets after the name: review_style(make_mask)."
        ) from None
    # Padding keeps the line numbers of the cell or file. An indented def needs a block to be in.
    opening = "if True:" if lines[0][0].isspace() else ""
    source = opening + "\n" * (first_line - 1) + "".join(lines)
    if is_not_started(function):
        return Review("calm", f"{name} is not started yet. Write it, then ask for a review.")
    return _review(name, source, program=False)


def _review(name: str, source: str, *, program: bool) -> Review:
    notes = review_source(source, program=program)
    rows = list(_rows(notes[:MAX_NOTES_SHOWN], source.split("\n")))
    if len(notes) > MAX_NOTES_SHOWN:
        rows.append(Row("More", "Mend these, then review again to see the rest."))
    if not notes:
        return Review("good", f"No style notes on {name}. It follows the style guide.", rows)
    return Review("calm", f"{counted(len(notes), 'style note')} on {name}.", rows, notes)


def _rows(notes: list[Note], lines: list[str]) -> Iterator[Row]:
    """Quote each line above its notes, since a notebook may hide its line numbers."""
    for note in notes:
        if note.rule in _ABOUT_THE_WHOLE_FILE:
            yield Row(f"Line {note.line}", note.message)
    others = (note for note in notes if note.rule not in _ABOUT_THE_WHOLE_FILE)
    for number, on_this_line in groupby(others, key=lambda note: note.line):
        quote = "".join(lines[number - 1 : number]).strip()[:MAX_QUOTE_LENGTH]
        yield Row(f"Line {number}", quote, "code")
        yield from (Row("", note.message) for note in on_this_line)

"""The shapes that a grid can have: the built-in ones, and those that a teacher draws."""

import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import atan2, cos, hypot, pi, remainder, sin
from pathlib import Path

from wordgames.errors import WordGamesError
from wordgames.files import decode_text, read_file
from wordgames.search.limits import MAX_FILE_BYTES, MAX_SIDE, some_of
from wordgames.search.methods import Cell
from wordgames.words.letters import characters

Size = tuple[int, int]  # (width, height)

NOT_DRAWN = (*".-_0·□◻⬜○⚪", "")  # In a drawing, these and spaces are outside the shape.
_WRAPPING = re.compile(r'(?im)^(sep=.|```.*)$|["\ufe0f]')  # what programs put round a drawing
_WORD = re.compile(r"(?i)([^\W\d_])(?!\1)[^\W\d_]{2}")


@dataclass(frozen=True)
class Shape:
    """An outline that can be stretched over a grid of any size."""

    # Says if a point is in the shape. x runs from -1 on the left to 1, and y from -1 at the top.
    contains: Callable[[float, float], bool]
    size: Size | None = None  # of a drawing

    def outside(self, size: Size) -> list[Cell]:
        """Return the cells of a grid of this size whose centres are not in the shape."""
        width, height = size
        return [
            (row, col)
            for row in range(height)
            for col in range(width)
            if not self.contains((2 * col + 1 - width) / width, (2 * row + 1 - height) / height)
        ]


def _in_heart(x: float, y: float) -> bool:
    """Two discs, side by side, on a triangle that points down."""
    in_a_disc = hypot(abs(x) - 0.47, y + 0.47) <= 0.54
    return in_a_disc or (y >= -0.47 and abs(x) <= min(0.85, 0.73 * (1.05 - y)))


def _in_star(x: float, y: float) -> bool:
    """Five points, each made of two straight edges that run from its tip to a notch."""
    y -= 0.1  # The star's centre is below the middle of the grid.
    turn = abs(remainder(atan2(x, -y), 2 * pi / 5))  # away from the nearest tip
    along, aside = hypot(x, y) * cos(turn), hypot(x, y) * sin(turn)
    return along + 2.2 * aside <= 1.15


SHAPES = {
    "circle": Shape(lambda x, y: hypot(x, y) <= 1),
    "diamond": Shape(lambda x, y: abs(x) + abs(y) <= 1.01),
    "heart": Shape(_in_heart),
    "star": Shape(_in_star),
    "triangle": Shape(lambda x, y: 2 * abs(x) <= y + 1.1),
}


def load_shape(source: str | os.PathLike[str]) -> Shape:
    """Return a built-in shape, or the one that is drawn in a file or in several lines of text.

    >>> load_shape(".#.\\n###").outside((3, 2))
    [(0, 0), (0, 2)]
    """
    choices = f"Choose from {', '.join(SHAPES)}, or name a text file in which you drew one."
    if not isinstance(source, str | os.PathLike):
        raise WordGamesError(f"Cannot use {source!r} for the shape. {choices}")
    if isinstance(source, str) and source.strip().lower() in SHAPES:
        return SHAPES[source.strip().lower()]
    if isinstance(source, str) and "\n" in source.strip():
        return _read_drawing(source)
    path = os.path.expanduser(source)  # noqa: PTH111 (Path.expanduser raises on "~name.txt")
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a very long name)
        raise WordGamesError(f"There is no shape or file called {some_of([path])}. {choices}")
    data = read_file(Path(path), max_bytes=MAX_FILE_BYTES)
    try:
        return _read_drawing(decode_text(data)[0])
    except WordGamesError as error:
        raise WordGamesError(f"{path}: {error}") from None


def drawn_shape(rows: Sequence[Sequence[bool]]) -> Shape:
    """Return the shape whose cells are True in these rows, which are of one length."""
    width, height = len(rows[0]), len(rows)
    return Shape(
        lambda x, y: rows[int((y + 1) / 2 * height)][int((x + 1) / 2 * width)], (width, height)
    )


def _read_drawing(text: str) -> Shape:
    too_large = WordGamesError(f"The drawing is too large. Keep it to {MAX_SIDE} cells a side.")
    if len(text) > (3 * MAX_SIDE) ** 2:
        raise too_large
    text = _WRAPPING.sub("", "\n".join(text.splitlines()))
    separator = next((each for each in "\t,;" if each in text.strip()), None)  # from a spreadsheet
    lines = [line.split(separator) if separator else characters(line) for line in text.splitlines()]
    _refuse_if_unclear(lines)
    drawn = {
        (row, col)
        for row, line in enumerate(lines)
        for col, mark in enumerate(line)
        if mark.strip() not in NOT_DRAWN
    }
    if not drawn:
        raise WordGamesError("The drawing is empty. Type # for each cell, and . outside the shape.")
    rows, cols = zip(*drawn, strict=True)
    # With a space after each mark, a drawing has the proportions that it will have in print.
    step = 2 if not separator and len({col % 2 for col in cols}) == 1 else 1
    down, across = range(min(rows), max(rows) + 1), range(min(cols), max(cols) + 1, step)
    if max(len(down), len(across)) > MAX_SIDE:
        raise too_large
    return drawn_shape([[(row, col) in drawn for col in across] for row in down])


def _refuse_if_unclear(lines: list[list[str]]) -> None:
    remedy = "Type # for each cell and . outside the shape, and nothing else."
    marks = sorted({mark.strip() for line in lines for mark in line})
    if len(marks) == len(("in", "out")) and set(marks).isdisjoint(NOT_DRAWN):
        raise WordGamesError(f"Is the shape the {marks[0]} or the {marks[1]}? {remedy}")
    for number, line in enumerate(lines, start=1):
        if _WORD.search("".join(line)):
            raise WordGamesError(f"Line {number} has words, which are no drawing. {remedy}")

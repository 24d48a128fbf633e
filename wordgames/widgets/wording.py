"""How the grid widgets put places and shapes into words."""

from collections.abc import Sequence

from wordgames.search.directions import COMPASS
from wordgames.search.game import Hint
from wordgames.search.grid import column_label

WAYS = {
    COMPASS["e"]: "right",
    COMPASS["s"]: "down",
    COMPASS["se"]: "down and right",
    COMPASS["ne"]: "up and right",
    COMPASS["w"]: "left",
    COMPASS["n"]: "up",
    COMPASS["nw"]: "up and left",
    COMPASS["sw"]: "down and left",
}


def hint_text(hint: Hint) -> str:
    """Return a hint as a sentence, in the rows and columns that label the board."""
    text = f"{hint.entry} starts in row {hint.row}"
    if hint.col is not None:
        text += f", column {column_label(hint.col)}"
    if hint.direction is not None:
        text += f", and runs {WAYS[hint.direction]}"
    return text + "."


def shape_notes(rows: Sequence[Sequence[str]], width: int, height: int) -> list[str]:
    """Return a note if a student's grid is not of the size that was asked for."""
    lengths = sorted({len(row) for row in rows})
    if len(rows) == height and lengths == [width]:
        return []
    made = f"height {len(rows)} and width {' or '.join(map(str, lengths or [0]))}"
    return [
        f"The grid should have height {height} and width {width}, but it has {made}. "
        "Run check on make_grid and place_word."
    ]


def clock(seconds: float) -> str:
    """Return a time as minutes and seconds.

    >>> clock(65.9)
    '1:05'
    """
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"

"""Arranging a worksheet's words or clues in columns, so that none overlaps another."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from wordgames.search.formats.typeface import Typeface

# As multiples of the font size:
LINE_SPACING = 1.25
ITEM_SPACING = 0.3
GUTTER = 1.2
TICK_BOX_ROOM = 1.25

MOST_COLUMNS = 8
FEWEST_ROWS = 3  # A short list reads better as a block than as one long line.

Item = tuple[str, ...]  # the lines of one word or clue


@dataclass(frozen=True)
class Columns:
    """Items in columns of one width, ready to draw."""

    columns: tuple[tuple[Item, ...], ...]
    font_size: float
    column_width: float
    indent: float  # the room before each item for its tick box or number

    @property
    def height(self) -> float:
        """The height of the tallest column."""
        return max(
            sum(item_height(item, self.font_size) for item in column) for column in self.columns
        )

    def start(self, place: int, page_width: float, typeface: Typeface) -> float:
        """Return how far in a column starts, with the block of them centred on the page."""
        last = max(
            typeface.width(line, self.font_size) for item in self.columns[-1] for line in item
        )
        block = (len(self.columns) - 1) * self.column_width + self.indent + last
        return (page_width - block) / 2 + place * self.column_width


def item_height(item: Item, font_size: float) -> float:
    """Return the height of an item and the gap under it."""
    return (len(item) * LINE_SPACING + ITEM_SPACING) * font_size


def arrange(
    texts: Sequence[str], typeface: Typeface, font_size: float, width: float, *, numbered: bool
) -> Columns:
    """Return the texts in the columns that take least height and split no word."""
    marker = typeface.width(f"{len(texts)}.  ", font_size)
    indent = marker if numbered else TICK_BOX_ROOM * font_size
    overhead = indent + GUTTER * font_size
    widest = max(typeface.width(word, font_size) for text in texts for word in text.split())
    most = min(MOST_COLUMNS, int(width / (widest + overhead)), ceil(len(texts) / FEWEST_ROWS))
    options = []
    for count in range(1, max(most, 1) + 1):
        items = [tuple(typeface.wrap(text, font_size, width / count - overhead)) for text in texts]
        rows = ceil(len(items) / count)
        columns = tuple(tuple(items[first : first + rows]) for first in range(0, len(items), rows))
        options.append(Columns(columns, font_size, width / count, indent))
    return min(options, key=_untidiness)


def _untidiness(option: Columns) -> float:
    """Score an arrangement by its height. Wrapped lines are harder to read, so they add to it."""
    items = [item for column in option.columns for item in column]
    return option.height * sum(map(len, items)) / len(items)


def paginate(whole: Columns, height: float) -> list[Columns]:
    """Return the same items on as many pages as they need, in columns of at most height."""
    if whole.height <= height:
        return [whole]
    columns: list[list[Item]] = [[]]
    used = 0.0
    for item in (item for column in whole.columns for item in column):
        needed = item_height(item, whole.font_size)
        if used + needed > height:
            columns.append([])
            used = 0.0
        columns[-1].append(item)
        used += needed
    across = len(whole.columns)
    pages = [columns[first : first + across] for first in range(0, len(columns), across)]
    return [replace(whole, columns=tuple(map(tuple, page))) for page in pages]

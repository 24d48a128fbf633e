"""Setting a worksheet's text: its font, wrapping lines, and arranging a list in columns."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from math import ceil

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from wordgames.errors import WordGamesError
from wordgames.search.limits import some_of
from wordgames.words.letters import characters

REGULAR = "SourceSansPro-Regular"
BOLD = "SourceSansPro-Semibold"

# As multiples of the font size:
LINE_SPACING = 1.25
ITEM_SPACING = 0.3
GUTTER = 1.2
TICK_BOX_ROOM = 1.25

MOST_COLUMNS = 8
FEWEST_ROWS = 3  # A short list reads better as a block than as one long line.

Item = tuple[str, ...]  # the lines of one word or clue


@cache
def load_fonts() -> frozenset[str]:
    """Make the fonts ready for use, and return the characters that both can print."""
    covered = []
    for name in (REGULAR, BOLD):
        font = TTFont(name, str(files("font_source_sans_pro") / "files" / f"{name}.ttf"))
        pdfmetrics.registerFont(font)
        covered.append({chr(code) for code, glyph in font.face.charToGlyph.items() if glyph})
    return frozenset(set.intersection(*covered))


def printable(text: str) -> str:
    """Return text on one line, with its accents composed and no invisible formatting marks."""
    visible = "".join(each for each in text if unicodedata.category(each) != "Cf")
    return " ".join(unicodedata.normalize("NFC", visible).split())


def check_printable(texts: Iterable[str]) -> None:
    """Refuse a letter that the font lacks: it would print as an empty box."""
    covered = load_fonts()
    for text in texts:
        for character in characters(printable(text)):
            if not covered.issuperset(character):
                name = unicodedata.name(min(set(character) - covered), "no name").lower()
                raise WordGamesError(
                    f"The worksheet's font cannot print {character!r} ({name}) in "
                    f"{some_of([text])}. Take it out, or save the puzzle as .txt or .json."
                )


def text_width(text: str, font: str, size: float) -> float:
    """Return the width of text in points."""
    return float(pdfmetrics.stringWidth(text, font, size))


def wrap(text: str, font: str, size: float, width: float) -> list[str]:
    """Return text as lines no wider than width. Only a word wider than that is split."""
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}", font, size) <= width:
            lines[-1] += f" {word}"
        elif text_width(word, font, size) <= width:
            lines.append(word)
        else:
            lines.append("")
            for character in characters(word):
                if text_width(lines[-1] + character, font, size) > width:
                    lines.append("")
                lines[-1] += character
    return lines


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

    def left(self, place: int, page_width: float) -> float:
        """Return where a column starts, with the block of them centred on the page."""
        last = max(
            text_width(line, REGULAR, self.font_size) for item in self.columns[-1] for line in item
        )
        block = (len(self.columns) - 1) * self.column_width + self.indent + last
        return (page_width - block) / 2 + place * self.column_width


def item_height(item: Item, font_size: float) -> float:
    """Return the height of an item and the gap under it."""
    return (len(item) * LINE_SPACING + ITEM_SPACING) * font_size


def arrange(texts: Sequence[str], font_size: float, width: float, *, numbered: bool) -> Columns:
    """Return the texts in the columns that take least height and split no word."""
    marker = text_width(f"{len(texts)}.  ", REGULAR, font_size)
    indent = marker if numbered else TICK_BOX_ROOM * font_size
    overhead = indent + GUTTER * font_size
    widest = max(text_width(word, REGULAR, font_size) for text in texts for word in text.split())
    most = min(MOST_COLUMNS, int(width / (widest + overhead)), ceil(len(texts) / FEWEST_ROWS))
    options = []
    for count in range(1, max(most, 1) + 1):
        items = [tuple(wrap(text, REGULAR, font_size, width / count - overhead)) for text in texts]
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

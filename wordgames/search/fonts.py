"""The worksheet's typeface, and measuring and wrapping text in it."""

import unicodedata
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from wordgames.errors import WordGamesError
from wordgames.search.limits import some_of
from wordgames.words.letters import characters

REGULAR = "SourceSansPro-Regular"
BOLD = "SourceSansPro-Semibold"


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

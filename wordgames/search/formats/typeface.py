"""The worksheet's font, or a teacher's own: measuring and drawing text in any script."""

import os
import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import ShapedStr, TTFont, shapeStr
from reportlab.pdfgen.canvas import Canvas

from wordgames.errors import WordGamesError
from wordgames.search.limits import some_of
from wordgames.search.messages import HOW_TO_NAME_A_FONT
from wordgames.words.letters import characters, is_right_to_left

REGULAR = "SourceSansPro-Regular"
BOLD = "SourceSansPro-Semibold"
FONT_FOLDERS = (
    "~/.fonts",
    "~/.local/share/fonts",
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/Library/Fonts",
    "/Library/Fonts",
    "/System/Library/Fonts",
    "~/AppData/Local/Microsoft/Windows/Fonts",
    "C:/Windows/Fonts",
)
UNITS_A_SIZE = 1000  # A font gives its widths in thousandths of its size.
_JOINERS = "\u200c\u200d"  # invisible, but part of the spelling in Persian and Indian scripts
_MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")


class _Run(NamedTuple):
    """Glyphs of one font, from left to right, and their width at a size of 1."""

    font: str
    glyphs: str
    width: float


class Typeface:
    """A teacher's font if one is named, with ours for any character that it lacks."""

    def __init__(self, font: str | os.PathLike[str] | None) -> None:
        folder = files("font_source_sans_pro") / "files"
        for name in (REGULAR, BOLD):
            _register(name, str(folder / f"{name}.ttf"))
        self._ours = _characters_of(REGULAR) & _characters_of(BOLD)
        self._own = "" if font is None else _load_own(font)
        self._theirs = _characters_of(self._own) | set(_JOINERS) if self._own else frozenset()
        self._runs = cache(self._find_runs)

    def check_printable(self, texts: Iterable[str]) -> None:
        """Refuse a letter that the fonts lack: it would print as an empty box."""
        for text in texts:
            for each in characters(printable(text)):
                if self._theirs.issuperset(each) or self._ours.issuperset(_unjoined(each)):
                    continue
                name = unicodedata.name(min(set(each) - self._ours), "no name").lower()
                font = f"The font {Path(self._own).name}" if self._own else "The worksheet's font"
                raise WordGamesError(
                    f"{font} cannot print {each!r} ({name}) in {some_of([text])}. "
                    f"Take it out, or name a font that has it, as in {HOW_TO_NAME_A_FONT}."
                )

    def width(self, text: str, size: float, *, bold: bool = False) -> float:
        """Return the width of text in points."""
        return size * sum(run.width for run in self._runs(text, bold))

    def draw(
        self,
        pdf: Canvas,
        at: tuple[float, float],
        text: str,
        size: float,
        *,
        bold: bool = False,
        align: float = 0,
    ) -> None:
        """Draw a line from a point (align=0), centred on it (0.5) or up to it (1)."""
        x, y = at[0] - align * self.width(text, size, bold=bold), at[1]
        for run in self._runs(text, bold):
            pdf.setFont(run.font, size)
            pdf.drawString(x, y, run.glyphs)
            x += run.width * size

    def wrap(self, text: str, size: float, width: float, *, bold: bool = False) -> list[str]:
        """Return text as lines no wider than width. Only a word wider than that is split."""
        lines: list[str] = []
        for word in text.split():
            if lines and self.width(f"{lines[-1]} {word}", size, bold=bold) <= width:
                lines[-1] += f" {word}"
            elif self.width(word, size, bold=bold) <= width:
                lines.append(word)
            else:
                lines.append("")
                for character in characters(word):
                    if self.width(lines[-1] + character, size, bold=bold) > width:
                        lines.append("")
                    lines[-1] += character
        return lines

    def _find_runs(self, text: str, bold: bool) -> list[_Run]:
        """Cut text where its font or direction changes, and order the pieces left to right."""
        ours = BOLD if bold else REGULAR
        if not self._own:
            return [_set(ours, _unjoined(text))]
        marks = characters(text)
        fonts = [self._own if self._theirs.issuperset(mark) else ours for mark in marks]
        stretches = []
        for backwards, stretch in groupby(
            zip(_read_backwards(marks), fonts, marks, strict=True), lambda each: each[0]
        ):
            pieces = groupby(stretch, lambda each: each[1])
            runs = [
                _shape(font, "".join(each[2] for each in piece), backwards)
                for font, piece in pieces
            ]
            stretches.append(runs[::-1] if backwards else runs)
        if is_right_to_left(text):
            stretches.reverse()
        return [run for stretch in stretches for run in stretch]


def printable(text: str) -> str:
    """Return text on one line, with its accents composed and no invisible formatting marks."""
    visible = (each for each in text if unicodedata.category(each) != "Cf" or each in _JOINERS)
    return " ".join(unicodedata.normalize("NFC", "".join(visible)).split())


def _unjoined(text: str) -> str:
    return text if text.isascii() else "".join(each for each in text if each not in _JOINERS)


def _read_backwards(marks: list[str]) -> list[bool]:
    """Return, for each character of a line, whether it runs from right to left.

    A number runs left to right. A space or a sign runs as the line does, unless it stands between
    two letters that both run the other way.
    """
    kinds = "".join(
        "1" if mark.isdigit() else "-" if not mark[0].isalpha() else "LR"[is_right_to_left(mark)]
        for mark in marks
    )
    kinds = re.sub("(?<=1)-(?=1)", "1", kinds)  # as in 3.5
    line, other = "RL" if is_right_to_left("".join(marks)) else "LR"
    kinds = re.sub(f"{other}[-1{other}]*{other}", lambda inner: inner[0].replace("-", other), kinds)
    return [kind == "R" for kind in kinds.replace("-", line)]


def _set(font: str, glyphs: str) -> _Run:
    return _Run(font, glyphs, pdfmetrics.stringWidth(glyphs, font, 1))


def _shape(font: str, text: str, backwards: bool) -> _Run:
    """Return text as the font writes it: joined up in Arabic, with vowels in place in Hindi."""
    if font in (REGULAR, BOLD) or text.isascii() or not any(map(str.isalpha, text)):
        return _set(font, _unjoined(text[::-1].translate(_MIRRORED) if backwards else text))
    glyphs = shapeStr(text, font, 1)
    if not isinstance(glyphs, ShapedStr):  # The font had nothing to change.
        return _set(font, glyphs)
    return _Run(font, glyphs, sum(each.x_advance for each in glyphs.__shapeData__) / UNITS_A_SIZE)


@cache
def _register(name: str, path: str) -> None:
    pdfmetrics.registerFont(TTFont(name, path))


@cache
def _characters_of(font: str) -> frozenset[str]:
    glyphs = pdfmetrics.getFont(font).face.charToGlyph
    return frozenset(chr(code) for code, glyph in glyphs.items() if glyph)


def _load_own(font: object) -> str:
    """Make a teacher's font ready for use, and return the name that it is known by."""
    import uharfbuzz  # noqa: F401 (Without it, reportlab would quietly leave Arabic unjoined.)

    if not isinstance(font, str | os.PathLike):
        raise WordGamesError(f"Cannot use {font!r} for font. Name one, as in {HOW_TO_NAME_A_FONT}.")
    path = str(_find_font(os.fspath(font)))
    try:
        _register(path, path)
    except Exception:  # A damaged font can raise nearly anything.
        raise WordGamesError(
            f"{path} is not a TrueType font that may be put in a PDF. Name a .ttf or .ttc file."
        ) from None
    return path


def _find_font(name: str) -> Path:
    """Return the file at this path, or else the installed font whose file has this name."""
    # Unlike Path's, these two never raise, whatever was typed.
    if os.path.isfile(path := os.path.expanduser(name)):  # noqa: PTH111, PTH113
        return Path(path).resolve()
    for folder in FONT_FOLDERS:
        for file in sorted(Path(folder).expanduser().rglob("*.[tT][tT][fFcC]")):
            if _plain_name(file.name) == _plain_name(name):
                return file
    raise WordGamesError(
        f"There is no font file called {some_of([name])}, here or among the installed fonts. "
        "Give the path of a .ttf file."
    )


def _plain_name(name: str) -> str:
    """Return the same for "Noto Sans" and "NotoSans-Regular.ttf"."""
    return re.sub(r"\.tt[fc]$|regular|[\s_-]", "", name.lower())

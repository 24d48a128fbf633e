"""A row of a list, wherever it came from, and what can be told about a cell."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum

from wordgames.errors import WordGamesError
from wordgames.words.collector import Collector, has_letter, quoted
from wordgames.words.limits import MAX_LINE_LENGTH, MAX_WORD_LENGTH

# The \uf0.. characters are the bullets of Word's symbol fonts.
MARKER = re.compile(
    r"(?:(?:[•·▪▫◦‣⁃●○■□☐☑✓✔➢➤►→★\uf0a7\uf0b7\uf0d8\uf0fc]|[-+–—>](?![-+–—>\d])|\*(?!\S*\*)"
    r"|\[[ xX]?\]|\[\d+\]|#\d+\.?|\(?\d+(?:\.\)|[.):](?!\d)| ?[-–] )|\(?[a-z]\)) *)+(?=[^\s,;])"
)
_QUOTES = ('""', "''", "“”", "‘’", "„“", "«»", "**", "``", "[]")
_ASIDE = re.compile(r"(.*\S)(?: *[(\[]([^()]*)[)\]]| +/([^/]+)/)")
_ODD_MARK = re.compile(r'[<>\[\]{}|=:;"/\\@*\n\t]|--')
_NUMBER = r"[-+]?\d+(?:\.\d+)?"
_SIZE = re.compile(r"(\d{1,6})(?: ?[x×X*,;] ?| )(\d{1,6})")
_SIZE_ATTEMPT = re.compile(rf"{_NUMBER}(?:(?: ?[x×X*] ?| ){_NUMBER})*|{_NUMBER}[,;] ?{_NUMBER}")


@dataclass(slots=True)
class Row:
    """One line of text or row of a sheet. Blank ones are not kept."""

    cells: tuple[str, ...]
    clue: str = ""  # from "word - clue"
    marked: bool = False  # it had a bullet or a number
    indented: bool = False
    after_gap: bool = False
    heading: bool = False

    @property
    def texts(self) -> list[str]:
        """The cells that have a letter in them."""
        return [cell for cell in self.cells if has_letter(cell)]

    @property
    def first(self) -> str:
        """The first cell that has a letter in it, or "" if none has."""
        return next(filter(has_letter, self.cells), "")

    def cell(self, index: int | None) -> str:
        """Return one cell, or "" if the row has no such cell."""
        return self.cells[index] if index is not None and index < len(self.cells) else ""


class Case(IntEnum):
    """How a text is capitalised. A heading tends to rank above its words."""

    LOWER = 0
    CAPITAL = 1
    UPPER = 2


def case_of(text: str) -> Case:
    """Return how the text is capitalised."""
    if text.isupper() and len(text) > 1:
        return Case.UPPER
    return Case.CAPITAL if text[:1].isupper() else Case.LOWER


def share(facts: Iterable[object]) -> float:
    """Return the fraction of the facts that are true, or 0 if there are none."""
    truths = [bool(fact) for fact in facts]
    return sum(truths) / len(truths) if truths else 0


def most(facts: Iterable[object]) -> bool:
    """Return True if more than half of the facts are true."""
    return share(facts) > 1 / 2


def word_count(text: str) -> int:
    """Return how many words a text has."""
    return len(text.split())


def unquote(text: str) -> str:
    """Return the text without the quotes, stars or brackets around it."""
    while 1 < len(text) <= MAX_LINE_LENGTH and text[0] + text[-1] in _QUOTES:
        if text.count('"') > 2:
            break  # These are two quotations, and not one.
        text = text[1:-1].strip()
    return text


def split_aside(text: str) -> tuple[str, str]:
    """Return the word and the remark after it, in "cat (a pet)" or "cat /kat/"."""
    found = _ASIDE.fullmatch(text) if len(text) <= MAX_LINE_LENGTH else None
    return (found[1], found[2] or found[3] or "") if found else (text, "")


def add_cell(words: Collector, cell: str, clue: str = "", theme: str = "") -> None:
    """Add the word in a cell, without the numbering and punctuation around it."""
    if not cell.isalpha() and has_letter(cell):
        marker = MARKER.match(cell)
        cell = unquote(cell[marker.end() if marker else 0 :].strip(",; _")).rstrip("*")
        if cell.count(".") == 1:  # "U.S.A." keeps its last stop.
            cell = cell.removesuffix(".")
        word, aside = split_aside(cell)
        if word != cell:
            words.report("Left the part in brackets out of the word", cell)
            cell, clue = word, clue or aside
        if _ODD_MARK.search(cell):
            words.report("Kept in spite of odd marks, so check", cell)
    words.add(cell, clue, theme)


def read_size(line: str) -> tuple[int, int] | None:
    """Return the width and height on a first line, or None if that is not what it holds."""
    line = " ".join(line[:MAX_WORD_LENGTH].strip(" \t,;").replace('"', "").split())
    size = _SIZE.fullmatch(line)
    if size and int(size[1]) and int(size[2]):
        return int(size[1]), int(size[2])
    if _SIZE_ATTEMPT.fullmatch(line):
        raise WordGamesError(
            f"The first line, {quoted(line)}, is not a grid size. Write the width and the height "
            'as two whole numbers above 0, such as "20 20", or delete the line.'
        )
    return None

"""A row of a list, wherever it came from, and what can be told about a cell."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum

from wordgames.errors import WordGamesError
from wordgames.words.reader.collector import has_letter, quoted
from wordgames.words.reader.limits import MAX_WORD_LENGTH

USUAL_PHRASE = 2  # words, as in "polar bear"
SHORT_LIST = 3  # rows
CLUE_OPENINGS = ("a ", "an ", "it ", "to ")
MARKS_LEFT_OUT = "Left out the numbers and marks beside the words."
# Dots, then arrows, shapes and ticks, the bullets of Word's symbol fonts, and emoji.
_BULLETS = r"•·‣⁃§\u2190-\u2bff\uf000-\uf0ff\U0001f000-\U0001faff\ufe0f\u200d"
MARKER = re.compile(
    rf"(?:(?:[{_BULLETS}]|[-+–—>](?![-+–—>\d])|\*(?!\S*\*)"
    r"|\[[ xX]?\]|\[\d+\]|#\d+\.?"
    r"|\(?\d+(?:\.\)|[.):](?!\d)| ?[-–=.] |\ufe0f?\u20e3)|\(?[a-z]\)) *)+(?=[^\s,;])"
)
_NUMBER = r"[-+]?\d+(?:\.\d+)?"
_SIZE = re.compile(r"(\d{1,6})(?: ?[x×X*,;] ?| )(\d{1,6})")
_SIZE_ATTEMPT = re.compile(rf"{_NUMBER}(?:(?: ?[x×X*] ?| ){_NUMBER})*|{_NUMBER}[,;] ?{_NUMBER}")


@dataclass(slots=True)
class Row:
    """One line of text or row of a sheet. Blank ones are not kept."""

    cells: tuple[str, ...]
    clue: str = ""  # from "word - clue"
    marked: bool = False  # it had a bullet or a number
    indent: int = 0
    after_gap: bool = False
    heading: bool = False
    bold: bool = False
    typed: bool = False  # its commas have spaces after them, so no spreadsheet wrote it
    # Every rule asks for these two, so they are worked out once.
    first: str = field(init=False)  # the first cell that has a letter in it, or ""
    alone: bool = field(init=False)  # it has no other text beside it

    def __post_init__(self) -> None:
        texts = self.texts
        self.first = texts[0] if texts else ""
        self.alone = len(self.cells) == 1 or len(texts) == 1

    @property
    def texts(self) -> list[str]:
        """The cells that have a letter in them."""
        return list(filter(has_letter, self.cells))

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


def is_numbered_list(marked: int, total: int) -> bool:
    """Return True if this many bullets or numbers, in this many rows, make a numbered list."""
    # A short one may have more lines of title and instructions than of words.
    return marked >= total / 2 or marked >= max(total / 3, SHORT_LIST)


def reads_as_clue(text: str) -> bool:
    """Return True for a text that is more like a clue than a word or a name."""
    return word_count(text) > USUAL_PHRASE or text.lower().startswith(CLUE_OPENINGS)


def read_size(line: str) -> tuple[int, int] | None:
    """Return the width and height on a first line, or None if that is not what it holds."""
    line = " ".join(line[:MAX_WORD_LENGTH].strip(" \t,;").replace('"', "").split())
    size = _SIZE.fullmatch(line)
    if size and int(size[1]) and int(size[2]):
        return int(size[1]), int(size[2])
    if line != "1" and _SIZE_ATTEMPT.fullmatch(line):  # A lone 1 numbers the word under it.
        raise WordGamesError(
            f"The first line, {quoted(line)}, is not a grid size. Write the width and the height "
            'as two whole numbers above 0, such as "20 20", or delete the line.'
        )
    return None

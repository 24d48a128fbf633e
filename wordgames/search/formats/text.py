"""Reading a grid that is written as text, as we save it or as others publish it."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from wordgames.errors import WordGamesError
from wordgames.search.directions import CLASSIC
from wordgames.search.finder import Finder, Occurrence
from wordgames.search.grid import OUTSIDE, Placement, Rows, WordGrid
from wordgames.search.limits import MAX_SIDE, some_of
from wordgames.search.spelling import spell
from wordgames.words.entries import Entry, WordList
from wordgames.words.letters import characters, grid_letters
from wordgames.words.reader import read_text

_SEPARATORS = re.compile(r"""[\s,;|"'\[\]]+""")
_COUNTS = re.compile(r"\W*\d+(\W*[xX×]?\W*\b\d+|[xX]\d+){0,3}\W*")  # "15", "12 10 8", "5x5"
_HEADING = re.compile(r"\s*#+ *\w\w.*|[\w ]+:\s*")  # "# puzzle 1", "GRID:"
_ROW_NUMBER = re.compile(r"\W*(\d{1,3})\W+(?=[^\W\d])")
_LONGEST_PHRASE = 3  # words. A longer line that the grid lacks is a credit or an instruction.
_LONGEST_TEXT = 2_000_000  # characters: the largest grid and its words, with room to spare


@dataclass(frozen=True)
class _Line:
    number: int
    text: str

    @property
    def cells(self) -> list[str]:
        return [cell for part in _SEPARATORS.split(self.text) for cell in characters(part)]

    @property
    def is_spaced(self) -> bool:
        """True if this is mostly single letters with separators, and so no line of words."""
        parts = [part for part in _SEPARATORS.split(self.text) if part]
        singles = sum(len(characters(part)) == 1 for part in parts)
        is_tip_of_a_shape = singles == len(parts) == 1 and "  " in self.text
        return is_tip_of_a_shape or (singles > 1 and 2 * singles > len(parts))


def from_text(text: str, words: WordList | None) -> WordGrid:
    """Return the grid in a text, with the places of its words. With none given, it lists them.

    >>> from_text("2 3\\nC,A,T\\nX,Y,Z\\ncat", None).rows
    (('C', 'A', 'T'), ('X', 'Y', 'Z'))
    """
    lines, counts = _lines_and_counts(text)
    in_grid = [line for line in lines if line.is_spaced]
    if in_grid:
        in_grid = lines[lines.index(in_grid[0]) : lines.index(in_grid[-1]) + 1]
    else:
        in_grid = _unspaced_rows(lines, counts, words)
    rows = _read_rows(_only_letters(_without_labels(in_grid)))
    finder = Finder(rows)
    if words is None:
        above = [line for line in lines if line.number < in_grid[0].number]
        below = [line for line in lines if line.number > in_grid[-1].number]
        words = _words_around(above, below, finder)
    found = {entry: finder.find_text(entry.text) for entry in spell(words.entries).values()}
    if missing := [entry.text for entry, occurrences in found.items() if not occurrences]:
        raise WordGamesError(
            f"The grid does not hold {some_of(missing)}. "
            "Correct the word list, or give the grid that was made from it."
        )
    placements = tuple(_best_placement(entry, found[entry], rows) for entry in found)
    classic = all(placement.direction in CLASSIC for placement in placements)
    return WordGrid(rows, placements, "classic" if classic else "all", words.title)


def _lines_and_counts(text: str) -> tuple[list[_Line], list[int]]:
    """Return the lines that have letters, and the numbers on the lines that only count things."""
    if len(text) > _LONGEST_TEXT:
        raise WordGamesError(f"This is too long for a grid. Use one of at most {MAX_SIDE} a side.")
    numbered = enumerate(text.splitlines(), start=1)
    lines = [_Line(number, line) for number, line in numbered if any(map(str.isalnum, line))]
    lines = [line for line in lines if not _HEADING.fullmatch(line.text)]
    if not lines:
        raise WordGamesError("The file is empty. Give a file with one row of letters a line.")
    others = [line for line in lines if len(line.text) > 20 or not _COUNTS.fullmatch(line.text)]
    if not any(character.isalpha() for line in others for character in line.text):
        return lines, []  # It is a puzzle of numbers.
    counting = " ".join(line.text for line in set(lines).difference(others))
    return others, [int(number) for number in re.findall(r"\d+", counting)]


def _unspaced_rows(lines: list[_Line], counts: list[int], words: WordList | None) -> list[_Line]:
    """Return the rows of a grid whose letters are run together, so that they look like words."""
    if words is not None:
        listed = {grid_letters(entry.text) for entry in words}
        others = [line for line in lines if grid_letters(line.text) not in listed]
        if not others or len({len(line.cells) for line in lines}) == 1:
            return lines
    # The grid is the largest block of lines of one length.
    blocks = groupby(enumerate(lines), lambda at: (at[1].number - at[0], len(at[1].cells)))
    rows = max(
        ([line for _, line in block] for _, block in blocks),
        key=lambda block: (len(block) > 1, len(block) * len(block[0].cells)),
    )
    # A word as long as a row may touch the grid. Unlike a row, it can be found in the rest.
    for end in (-1, 0):
        while len(rows) > 2 and not {len(rows), len(rows[0].cells)} <= set(counts):
            rest = rows[:-1] if end else rows[1:]
            if not Finder(_read_rows(rest)).find_text(rows[end].text):
                break
            rows = rest
    if words is not None:
        # Any other line that touches it is a row of the wrong length, which must be reported.
        touching = range(rows[0].number - 1, rows[-1].number + 2)
        strangers = [line for line in others if line.number in touching and _is_one_word(line)]
        rows = sorted({*rows, *strangers}, key=lambda line: line.number)
    return rows


def _without_labels(lines: list[_Line]) -> list[_Line]:
    """Drop the numbers that count the rows, and the line of column labels above them."""
    for rows in (lines, lines[1:]):
        labels = [found for line in rows if (found := _ROW_NUMBER.match(line.text))]
        steps = {int(label[1]) - place for place, label in enumerate(labels)}
        if len(labels) == len(rows) > 2 and steps in ({0}, {1}):
            return [_Line(x.number, _ROW_NUMBER.sub("", x.text, count=1)) for x in rows]
    return lines


def _only_letters(lines: list[_Line]) -> list[_Line]:
    """Refuse a word beside a row of letters, which would otherwise be taken for more of them."""
    for line in (line for line in lines if line.is_spaced):
        for word in (part for part in _SEPARATORS.split(line.text) if len(characters(part)) > 2):
            raise WordGamesError(
                f"Line {line.number} has {some_of([word])} among its letters. Take it out, or list "
                "it under the grid."
            )
    return lines


def _is_one_word(line: _Line) -> bool:
    return line.text.strip().isalnum()


def _read_rows(lines: list[_Line]) -> Rows:
    rows = _shaped_rows(lines) or [line.cells for line in lines]
    [(width, _)] = Counter(map(len, rows)).most_common(1)
    if max(width, len(rows)) > MAX_SIDE:
        raise WordGamesError(
            f"The grid is {width}x{len(rows)}. Use one of at most {MAX_SIDE} a side."
        )
    turkish = any("ı" in line.text for line in lines)
    for line, row in zip(lines, rows, strict=True):
        for cell in row:
            if cell != OUTSIDE and len(grid_letters(cell)) != 1:
                raise WordGamesError(
                    f"Line {line.number} has {cell!r}, which cannot fill a cell. "
                    "Give the grid as letters, one row a line."
                )
        if len(row) != width:
            raise WordGamesError(
                f"Line {line.number} has {len(row)} letters, but other rows have {width}. "
                "Make every row the same length."
            )
    return tuple(
        tuple("".join(grid_letters(cell, turkish=turkish)) or OUTSIDE for cell in row)
        for row in rows
    )


def _shaped_rows(lines: list[_Line]) -> list[list[str]]:
    """Return the rows of a shape, which has a space in place of each cell outside it, or []."""
    texts = [characters(line.text) for line in lines]
    if any(mark != " " for text in texts for mark in text[1::2]):
        return []
    width = max(len(text[::2]) for text in texts)
    rows = [text[::2] + [OUTSIDE] * (width - len(text[::2])) for text in texts]
    outlines = {tuple(cell == OUTSIDE for cell in row) for row in rows}
    # An editor may drop the spaces that end a line. Without indents, a short row is then a slip.
    is_padded = len({len(text) for text in texts}) == 1
    is_indented = any(row[0] == OUTSIDE for row in rows)
    is_ragged = len({len(line.cells) for line in lines}) > 1
    return rows if len(outlines) > 1 and (is_padded or (is_indented and is_ragged)) else []


def _words_around(above: list[_Line], below: list[_Line], finder: Finder) -> WordList:
    """Return the words on the side of the grid that has more of those that it hides."""
    sides = [_entries_of(lines, finder) for lines in (below, above)]
    entries = max(sides, key=lambda side: sum(bool(finder.find_text(each.text)) for each in side))
    if not (entries := entries or sides[1]):
        raise WordGamesError(
            "This grid needs the words too. List them under it, or give them in a file of their "
            "own: wordgames search WORDS --grid GRID"
        )
    return WordList(tuple(entries))


def _entries_of(lines: list[_Line], finder: Finder) -> list[Entry]:
    """Return the words of some lines. The grid settles what the reader has to guess."""
    try:
        listed = read_text("\n".join(line.text for line in lines))
    except WordGamesError:
        return []
    first_line = [Entry(listed.title)] if finder.find_text(listed.title) else []
    entries: list[Entry] = []
    for entry in [*first_line, *listed]:
        # What looks like a phrase, or a word with its clue, may be several words side by side.
        parts = f"{entry.text} {entry.clue}".replace(",", " ").split()
        is_one = not entry.clue and finder.find_text(entry.text)
        if not is_one and all(map(finder.find_text, parts)):
            entries += map(Entry, parts)
        elif is_one or len(entry.text.split()) <= _LONGEST_PHRASE:
            entries.append(entry)
    return entries


def _best_placement(entry: Entry, occurrences: list[Occurrence], rows: Rows) -> Placement:
    """Return the first occurrence that runs in a classic direction, or else the very first."""
    spelling = tuple(rows[row][col] for row, col in occurrences[0])
    placements = []
    for (row, col), *rest in occurrences:
        direction = (rest[0][0] - row, rest[0][1] - col) if rest else CLASSIC[0]
        placements.append(Placement(entry, row, col, direction, spelling))
    return min(placements, key=lambda placement: placement.direction not in CLASSIC)

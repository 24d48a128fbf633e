"""Reading a list with one cell to a row: a word, a phrase, or words with spaces between."""

import re
from statistics import median

from wordgames.errors import WordGamesError
from wordgames.words.reader.cells import add_cell, split_aside, unquote
from wordgames.words.reader.collector import Collector, quoted
from wordgames.words.reader.headings import under_headings
from wordgames.words.reader.labels import has_linking_word
from wordgames.words.reader.limits import SAMPLE_ROWS
from wordgames.words.reader.options import option
from wordgames.words.reader.rows import MARKS_LEFT_OUT, USUAL_PHRASE, Row, most, share, word_count

_SPACED_WORD = re.compile(r'"[^"]*"|\S+')
_LONGEST_NAME = 4  # words, as in "Martin Luther King Jr."
_LONGEST_PHRASE = 7
_SMALLEST_GRID = 3


def read_list(rows: list[Row], words: Collector, theme: str, *, whole_lines: bool) -> None:
    """Add the words of rows that have one cell each. With whole_lines, spaces never separate."""
    sample = [row for row in rows[:SAMPLE_ROWS] if not row.heading and row.first]
    spaced = not whole_lines and _spaces_separate(sample, words)
    for row, heading in under_headings(rows, words, theme):
        cell = row.first or " ".join(row.cells)
        for word in _SPACED_WORD.findall(cell) if spaced and not row.clue else [cell]:
            add_cell(words, word, row.clue, heading)
    if any(len(row.cells) > 1 and row.first != "".join(row.cells) for row in sample):
        words.notes.append(MARKS_LEFT_OUT)


def _spaces_separate(rows: list[Row], words: Collector) -> bool:
    """Return True for lines like "cat dog hen", and False for lines like "polar bear"."""
    lines = [split_aside(row.first)[0] for row in rows]
    if len(lines) == 2 and word_count(lines[0]) > _LONGEST_NAME and not has_linking_word(lines[0]):
        lines.pop()  # The second line holds only what did not fit on the first.
    if not most(" " in line for line in lines) or most(row.marked or row.clue for row in rows):
        return False
    _refuse_grid_or_prose(lines)
    if most(unquote(row.first) != row.first or len(row.cells) > 1 for row in rows):
        return False  # Quotes or a comma already show where each phrase ends.
    usual = median(map(word_count, lines))
    phrases = share(map(has_linking_word, lines)) >= 1 / 2 and usual <= _LONGEST_PHRASE
    sayings = len(lines) > 1 and all(line.endswith((".", "!", "?")) for line in lines)
    phrases = phrases or sayings or _are_names(lines)
    sight_words = most(map(has_linking_word, " ".join(lines).split()))
    if len(lines) == 1 or (usual > USUAL_PHRASE and (sight_words or not phrases)):
        words.notes.append(
            f"Split {quoted(lines[0])} at its spaces. "
            f"To keep phrases whole, put a comma after each, or use {option('column', 1)}."
        )
        return True
    words.notes.append(
        f"Read each line, such as {quoted(max(lines, key=word_count))}, as one phrase. "
        "If they are separate words, put commas between them."
    )
    return False


def _are_names(lines: list[str]) -> bool:
    """Return True for short lines with capitals, and not the even lines that words would fill."""
    lengths = [word_count(line) for line in lines]
    uneven = len(set(lengths[:-1])) > 1 or lengths[-1] > lengths[0]
    initials = most(". " in line for line in lines)
    return (uneven or initials) and max(lengths) <= _LONGEST_NAME and most(map(str.istitle, lines))


def _refuse_grid_or_prose(lines: list[str]) -> None:
    letters = all(len(word) == 1 for line in lines for word in line.split())
    if letters and len(lines) >= _SMALLEST_GRID:
        raise WordGamesError(
            "This looks like a grid of letters, not a word list. "
            "Give the list of words here, and the grid with --grid."
        )
    if most(
        word_count(line) > _LONGEST_PHRASE and line.endswith((".", "!", "?")) for line in lines
    ):
        raise WordGamesError(
            f"This looks like sentences, not a word list: {quoted(lines[0])}. "
            f"Write one word on each line, or keep each line whole with {option('column', 1)}."
        )

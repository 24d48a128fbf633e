"""Reading a list with one cell to a row: a word, a phrase, or words with spaces between."""

import re
from statistics import median

from wordgames.errors import WordGamesError
from wordgames.words.collector import Collector, quoted
from wordgames.words.headings import under_headings
from wordgames.words.labels import has_linking_word
from wordgames.words.limits import SAMPLE_ROWS
from wordgames.words.options import option
from wordgames.words.rows import Row, add_cell, most, share, split_aside, unquote, word_count

_SPACED_WORD = re.compile(r'"[^"]*"|\S+')
_USUAL_PHRASE = 2  # words, as in "polar bear"
_LONGEST_PHRASE = 7
_SMALLEST_GRID = 3


def read_list(rows: list[Row], words: Collector, theme: str, *, whole_lines: bool) -> None:
    """Add the words of rows that have one cell each. With whole_lines, spaces never separate."""
    rows = rows if whole_lines else _join_clue_lines(rows, words)
    sample = [row for row in rows[:SAMPLE_ROWS] if not row.heading and row.first]
    spaced = not whole_lines and _spaces_separate(sample, words)
    for row, heading in under_headings(rows, words, theme):
        cell = row.first or " ".join(row.cells)
        for word in _SPACED_WORD.findall(cell) if spaced and not row.clue else [cell]:
            add_cell(words, word, row.clue, heading)
    if any(len(row.cells) > 1 and row.first != "".join(row.cells) for row in sample):
        words.notes.append("Left out the numbers and marks beside the words.")


def _join_clue_lines(rows: list[Row], words: Collector) -> list[Row]:
    """Return the rows with their clues, if every second line is the clue for the line above."""
    start = next((index for index, row in enumerate(rows) if not row.heading), 0)
    terms, clues = rows[start::2], rows[start + 1 :: 2]
    alternate = (
        len(terms) == len(clues) > 1
        and all(word_count(row.first) <= _USUAL_PHRASE and not row.clue for row in terms)
        and all(word_count(row.first) > _USUAL_PHRASE for row in clues)
        and most(has_linking_word(row.first) for row in clues)
    )
    if not alternate:
        return rows
    words.notes.append(f"Read every second line, such as {quoted(clues[0].first)}, as a clue.")
    pairs = zip(terms, clues, strict=True)
    return rows[:start] + [Row((term.first,), clue.first) for term, clue in pairs]


def _spaces_separate(rows: list[Row], words: Collector) -> bool:
    """Return True for lines like "cat dog hen", and False for lines like "polar bear"."""
    lines = [split_aside(row.first)[0] for row in rows]
    if not most(" " in line for line in lines) or most(row.marked or row.clue for row in rows):
        return False
    _refuse_grid_or_prose(lines)
    if most(unquote(row.first) != row.first or len(row.cells) > 1 for row in rows):
        return False  # Quotes or a comma already show where each phrase ends.
    usual = median(map(word_count, lines))
    phrases = share(map(has_linking_word, lines)) >= 1 / 2 and usual <= _LONGEST_PHRASE
    sight_words = most(map(has_linking_word, " ".join(lines).split()))
    if len(lines) == 1 or (usual > _USUAL_PHRASE and (sight_words or not phrases)):
        words.notes.append(
            f"Split {quoted(lines[0])} at its spaces. "
            f"To keep phrases whole, put a comma after each, or use {option('column', 1)}."
        )
        return True
    words.notes.append(
        f"Read each line, such as {quoted(lines[0])}, as one phrase. "
        "If they are separate words, put commas between them."
    )
    return False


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

"""Headings that look like words, and show only by the pattern that they make down the page."""

from itertools import pairwise

from wordgames.words.reader.limits import SAMPLE_ROWS
from wordgames.words.reader.rows import Case, Row, case_of, most

_ROWS_TO_A_BLOCK = 3  # a heading and at least two words


def headings_by_pattern(rows: list[Row]) -> list[Row]:
    """Return the rows that head the parts of a list, if its first row starts such a pattern."""
    rows = [row for row in rows if not row.heading]
    if not _ROWS_TO_A_BLOCK <= len(rows) < SAMPLE_ROWS:
        return []
    for find in (_numbered_blocks, _initials, _above_lines_of_words):
        if (found := find(rows)) and found[0] is rows[0]:
            return found
    return []


def _numbered_blocks(rows: list[Row]) -> list[Row]:
    """Find "1. Pets" and "2. Farm" above blocks of words that have no numbers."""
    marked = [row for row in rows if row.marked]
    if len(marked) * _ROWS_TO_A_BLOCK > len(rows) or rows[-1].marked:
        return []
    apart = all(row.after_gap for row in marked[1:]) if len(marked) > 1 else rows[1].after_gap
    unlike_words = all(" " in row.first or case_of(row.first) > Case.LOWER for row in marked)
    plain = all(row.alone and not row.clue for row in marked)
    return marked if apart and unlike_words and plain else []


def _initials(rows: list[Row]) -> list[Row]:
    """Find "A" above "apple", and "B" above "ball"."""
    pairs = [(row, below) for row, below in pairwise(rows) if len(row.first) == 1 and row.alone]
    fitting = all(
        row.first.isupper() and below.first[:1].upper() == row.first for row, below in pairs
    )
    return [row for row, _ in pairs] if fitting and len(pairs) > 1 else []


def _above_lines_of_words(rows: list[Row]) -> list[Row]:
    """Find "Pets" above "cat, dog", and "Farm" above "hen, pig"."""
    pairs = [(row, below) for row, below in pairwise(rows) if row.alone]
    fitting = all(
        row.first[0].isupper() and not below.alone and most(map(str.islower, below.texts))
        for row, below in pairs
        if row.first
    )
    return [row for row, _ in pairs if not row.clue] if fitting and len(pairs) > 1 else []

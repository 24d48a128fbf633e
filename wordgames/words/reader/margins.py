"""What stands above and below a list, such as a date or a reminder, with a blank line between.

It comes off first, so that its commas and spaces have no say in the shape of the list.
"""

import re
from itertools import pairwise, takewhile

from wordgames.words.reader.cells import list_items
from wordgames.words.reader.collector import Collector
from wordgames.words.reader.labels import is_list_name
from wordgames.words.reader.limits import MAX_LINE_LENGTH, SAMPLE_ROWS
from wordgames.words.reader.lines import SEPARATOR, TIGHT_SEPARATOR
from wordgames.words.reader.rows import SHORT_LIST, Row, most, reads_as_clue

_TALLEST_MARGIN = 6  # lines
_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
_DATE_OR_TEACHER = re.compile(rf"\b{_MONTH}\w*\.? \d|\d\w* {_MONTH}|^(?:Mrs?|Ms|Miss)\b")


def take_top(lines: list[str], marked: list[bool], words: Collector) -> list[Row]:
    """Blank out the first block of lines if it is not words, and return the titles in it."""
    block = list(takewhile(str.strip, lines[: _TALLEST_MARGIN + 1]))
    height = len(block)
    if not _could_be_margin(block) or any(marked[:height]):
        return []
    rest = zip(lines[height:SAMPLE_ROWS], marked[height:SAMPLE_ROWS], strict=True)
    below = [(line, mark) for line, mark in rest if line]
    plain = most(mark or (line.isalpha() and line.islower()) for line, mark in below)
    known = [_is_notice(line) or is_list_name(line) for line in block]
    unlike_below = all(known) and below and not _is_notice(below[0][0])
    above_plain = (any(known) or height == 1) and plain and len(below) >= max(height, SHORT_LIST)
    if not (unlike_below or above_plain):
        return []
    lines[:height] = [""] * height
    for line in filter(_is_notice, block):
        words.report("Skipped as not words", line)
    return [Row((line,), heading=True) for line in block if not _is_notice(line)]


def take_bottom(lines: list[str], marked: list[bool], words: Collector) -> None:
    """Cut off the last block of lines if it is a notice, and the other blocks are not."""
    while lines and not lines[-1].strip():
        lines.pop()
    block = list(takewhile(str.strip, reversed(lines[-_TALLEST_MARGIN - 1 :])))[::-1]
    start = len(lines) - len(block)
    if not _could_be_margin(block) or any(marked[start:]) or not all(map(_is_notice, block)):
        return
    above = ["", *lines[: min(start, SAMPLE_ROWS)]]
    openers = [line for before, line in pairwise(above) if line and not before.strip()]
    if openers and not any(map(_is_notice, openers)):
        del lines[start:]
        for line in block:
            words.report("Skipped as not words", line)


def _could_be_margin(block: list[str]) -> bool:
    return 0 < len(block) <= _TALLEST_MARGIN and all(map(_is_caption, block))


def _is_caption(line: str) -> bool:
    """Return True for "Mrs. Lee, Room 4", but not for "Pets: cat, dog" or "Mars, Venus"."""
    if len(line) > MAX_LINE_LENGTH or TIGHT_SEPARATOR.search(line):
        return False
    *others, last = list_items(line)
    lists_words = bool(others) and (last.isalpha() or last.islower()) and not reads_as_clue(last)
    return line[0].isupper() and " " in line and not lists_words


def _is_notice(line: str) -> bool:
    """Return True for a date, a teacher's name or a sentence, but not a word with its clue."""
    opening = SEPARATOR.split(line[:MAX_LINE_LENGTH], maxsplit=1)[0]
    is_sentence = line.endswith((".", "!", "?")) and reads_as_clue(opening)
    return is_sentence or _DATE_OR_TEACHER.search(opening) is not None

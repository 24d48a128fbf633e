"""Cutting text into rows and cells, at whatever separates its words."""

import csv
import re
from collections import Counter
from collections.abc import Iterator

from wordgames.words.reader.cells import list_items
from wordgames.words.reader.collector import Collector, has_letter
from wordgames.words.reader.labels import is_category, is_list_name
from wordgames.words.reader.limits import MAX_LINE_LENGTH
from wordgames.words.reader.lines import (
    PAIR,
    TIGHT_SEPARATOR,
    first_separator,
    mark_separators,
    sample_of,
    strip_markers,
    take_first_lines,
    without_comment,
)
from wordgames.words.reader.margins import take_bottom, take_top
from wordgames.words.reader.pairs import PAIR_MARK, split_pairs
from wordgames.words.reader.rows import Row, reads_as_clue, word_count

_RULE = re.compile(r"[-=_*~+|:─═ ]{3,}")
_SHORT_PHRASE = 3
_TALLEST_ROW = 50  # lines in one quoted cell


def split_text(text: str, words: Collector, column: str | None = None) -> list[Row]:
    """Return the rows of a text. The user's choice of column also settles lines like "a: b"."""
    lines = text.splitlines()
    indents = [len(line) - len(line.lstrip()) for line in lines]
    lines = [without_comment(line, words) for line in lines]
    declared = take_first_lines(lines, words)
    marked = strip_markers(lines, words)
    titles = take_top(lines, marked, words)
    take_bottom(lines, marked, words)
    if not declared:
        mark_separators(lines)
    separator = declared or _main_separator(lines)
    cells: Iterator[tuple[list[str], int]]
    if separator in ("", PAIR):
        cells = (_split_alone(line, separator) for line in lines)
    else:
        cells = _split_table(lines, separator, words)
    rows = titles + _make_rows(cells, marked, indents)
    return split_pairs(rows, words, column)


def _main_separator(lines: list[str]) -> str:
    """Return the separator that the text is built on, or "" if most lines have none."""
    sample = sample_of(lines)
    # A title has no say, unless there is nothing else.
    body = [line for line in sample if not _is_wording(line)] or sample
    votes = Counter(first_separator(line) for line in body)
    plain = votes.pop("", 0)
    if not votes:
        return ""
    separator, count = votes.most_common(1)[0]
    if all(" - " in line for line in body) and not all(separator in line for line in body):
        return PAIR  # The commas are inside clues that come first.
    # A header over columns of unequal length, or a clue of several lines, still makes a table.
    table = separator != PAIR and (first_separator(body[0]) == separator or '"' in "".join(body))
    return separator if count >= plain or table else ""


def _is_wording(line: str) -> bool:
    """Return True if any commas in the line are punctuation, as in a title or a sentence."""
    if len(line) > MAX_LINE_LENGTH or TIGHT_SEPARATOR.search(line):
        return False
    parts = [part for part in list_items(line) if part]
    if line.endswith((".", "!", "?")) and all(map(reads_as_clue, parts)):
        return True
    if not is_list_name(line) or len(parts) >= _SHORT_PHRASE or all(map(is_category, parts)):
        return False
    # "SYNONYM, one of two words that mean the same" only mentions words.
    return all(word_count(part) <= _SHORT_PHRASE for part in parts[1:]) and not line.islower()


def _split_alone(line: str, separator: str) -> tuple[list[str], int]:
    """Return the cells of a line in a text that is not a table, and its height of one line."""
    own = first_separator(line)
    if own in ("", PAIR) or _is_wording(line):
        return [line], 1
    if separator == PAIR and re.search(PAIR_MARK, line):
        return [line], 1
    return _split_line(line, own), 1


def _split_table(
    lines: list[str], separator: str, words: Collector
) -> Iterator[tuple[list[str], int]]:
    """Yield the cells of each row, and how many lines the row takes up."""
    if not any('"' in line for line in lines):
        yield from ((_split_line(line, separator), 1) for line in lines)
        return
    start = 0
    while start < len(lines):
        rest = (
            lines[index] + "\n" for index in range(start, min(start + _TALLEST_ROW, len(lines)))
        )
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells, height = next(reader), reader.line_num
        except csv.Error:
            # A quote that is never closed must not swallow the lines after it.
            if lines[start].count('"') % 2:
                words.report("Found a quote that is not closed", lines[start])
            cells, height = _split_line(lines[start].replace('"', ""), separator), 1
        yield cells, height
        start += height


def _split_line(line: str, separator: str) -> list[str]:
    if '"' in line and len(line) < csv.field_size_limit():
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    if separator in ",;" and " " in line and _is_wording(line):
        return [line]
    cells = line.split(separator)
    if separator in ",;" and ("," in line and ";" in line):
        mixed = re.split("[,;]", line)
        if all(word_count(cell) == 1 for cell in mixed) and all(map(has_letter, mixed)):
            return mixed
    return cells


def _make_rows(
    split: Iterator[tuple[list[str], int]], marked: list[bool], indents: list[int]
) -> list[Row]:
    """Return the rows that are not blank, each knowing what stood around it."""
    rows: list[Row] = []
    after_gap = False
    index = 0
    for cells, height in split:
        row = Row(tuple(map(str.strip, cells)), marked=marked[index], after_gap=after_gap)
        row.indent = indents[index]
        row.typed = len(cells) > 1 and cells[-1].startswith(" ")
        index += height
        text = row.first or "".join(row.cells).strip('"')
        after_gap = not row.first and (not text or _RULE.fullmatch(text) is not None)
        if not after_gap:
            rows.append(row)
        elif text and len(cells) == 1 and _is_underlined(rows, row):
            rows[-1].heading = True
    return rows


def _is_underlined(rows: list[Row], rule: Row) -> bool:
    """Return True if the rule stands right under a line that stands alone."""
    if rule.after_gap or not rows or len(rows[-1].texts) != 1:
        return False
    return len(rows) == 1 or rows[-1].after_gap

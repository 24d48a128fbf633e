"""Cutting text into rows and cells, at whatever separates its words."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from wordgames.words.collector import Collector, has_letter
from wordgames.words.labels import is_category, is_list_name
from wordgames.words.limits import MAX_LINE_LENGTH, SAMPLE_ROWS
from wordgames.words.pairs import PAIR_MARK, split_pairs
from wordgames.words.rows import MARKER, Row, most, read_size, word_count

_DELIMITERS = ",;\t|"
_PAIR = "pair"
_SEPARATOR = re.compile(rf"(?P<cells>[{_DELIMITERS}])|{PAIR_MARK}")
_QUOTED = re.compile(r'"[^"]*"|\([^()]*\)')
_DECLARATION = re.compile(r'(?i)"?sep=(.)"?[,;\t]*')
_COMMENT = re.compile(r'"?(?:#(?!\d| ?[,;\t|"])|//|<!--|[%;] |```)')
_END_COMMENT = re.compile(r"([^,;\t|:]*?\S)\s+(?:#(?!\d)|//).*")
_BRACKETED = re.compile(r"\[[^\[\],]*,[^\[\]]*\]")
_RULE = re.compile(r"[-=_*~+|:─═ ]{3,}")
# These could begin a word ("7 Up", "T. rex"), so they count only when most lines have one.
_LOOSE_MARKER = re.compile(r"(?:\d+ +|\d+-|(?:[A-Za-z]|[ivx]+|[IVX]+)[.)][ \t]+|o[ \t]+)(?=[^\s|])")
_NEXT_NUMBER = re.compile(r"(?<=\S) +(?=\d+[.)] ?[^\W\d])")
_NEXT_ITEM = re.compile(r"(?<=\w)(?: [•·] | ?/ ?)(?=[^\W\d])|[、،]")
_WIDE_GAP = re.compile(r"(?<=[^\s,;:.)|–—=-])  +(?=[^\s|–—=#(-])")
_LAST_NUMBER = re.compile(r"(?<=\S) (?=\d+$)")
_SHORT_PHRASE = 3
_TALLEST_ROW = 50  # lines in one quoted cell


def split_text(text: str, words: Collector, *, first_column: bool = False) -> list[Row]:
    """Return the rows of a text. With first_column, what stands before a colon is a word."""
    lines = text.splitlines()
    indented = [line[:1].isspace() for line in lines]
    lines = [_without_comment(line, words) for line in lines]
    declared = _take_first_lines(lines, words)
    sample = [line for line in lines[:SAMPLE_ROWS] if has_letter(line)]
    loose = len(sample) > 1 and most(_LOOSE_MARKER.match(line.lstrip()) for line in sample)
    marked = [_strip_marker(lines, index, loose=loose) for index in range(len(lines))]
    if not declared:
        _mark_columns(lines)
    separator = declared or _main_separator(lines)
    cells: Iterator[tuple[list[str], int]]
    if separator in ("", _PAIR):
        cells = (_split_alone(line, separator) for line in lines)
    else:
        cells = _split_table(lines, separator, words)
    return split_pairs(_make_rows(cells, marked, indented), words, first_column=first_column)


def _without_comment(line: str, words: Collector) -> str:
    if line.isalpha():
        return line
    line = line.replace("\xa0", " ").strip(" ")
    if _COMMENT.match(line.lstrip()):
        words.report("Skipped as comments", line)
        return ""
    short = len(line) <= MAX_LINE_LENGTH
    if short and ("#" in line or "//" in line) and (before := _END_COMMENT.fullmatch(line)):
        words.report("Skipped as comments", line[before.end(1) :])
        return before[1]
    # A row of a Markdown table, or a list in brackets.
    if line[:1] + line[-1:] == "||" or _BRACKETED.fullmatch(line):
        return line[1:-1]
    return line


def _take_first_lines(lines: list[str], words: Collector) -> str:
    """Blank out Excel's "sep=;" line and the grid size, and return that separator if any."""
    declared = ""
    for index, line in enumerate(lines):
        if declaration := _DECLARATION.fullmatch(line):
            declared, lines[index] = declaration[1], ""
        elif line.strip(_DELIMITERS):
            words.size = read_size(line)
            if words.size:
                lines[index] = ""
            break
    return declared


def _strip_marker(lines: list[str], index: int, *, loose: bool) -> bool:
    """Take the bullet or number off one line, and return True if it had one."""
    line = lines[index]
    if line.isalpha() or not has_letter(line):
        return False
    line = line.lstrip()
    marker = MARKER.match(line) or (_LOOSE_MARKER.match(line) if loose else None)
    if marker:
        line = line[marker.end() :]
        # A numbered list may be set in columns: "1. cat   6. dog".
        lines[index] = line if _first_separator(line) else _NEXT_NUMBER.sub("\t", line)
    return marker is not None


def _mark_columns(lines: list[str]) -> None:
    """Put tabs between columns that are only lined up, numbered or followed by a count."""
    for gap in (_NEXT_ITEM, _WIDE_GAP, _LAST_NUMBER):
        sample = [line for line in lines[:SAMPLE_ROWS] if has_letter(line)]
        if gap is _LAST_NUMBER and len({line.rpartition(" ")[0] for line in sample}) == 1:
            return  # "Apollo 11" and "Apollo 13" need their numbers.
        body = [line for line in sample if not is_list_name(line[:MAX_LINE_LENGTH])]
        if most(_comes_first(gap, line) for line in body):
            lines[:] = [gap.sub("\t", line) for line in lines]


def _comes_first(gap: re.Pattern[str], line: str) -> bool:
    """Return True if the line has such a gap, and no plain separator before it."""
    found = gap.search(line)
    return found is not None and not _first_separator(line[: found.end() + 1])


def _first_separator(line: str) -> str:
    """Return the first separator outside quotes: any later one may be part of a clue."""
    if line.isalpha():
        return ""
    line = _QUOTED.sub("x", line).rstrip()
    if "\t" in line.strip():
        return "\t"
    found = _SEPARATOR.search(line)
    return (found["cells"] or _PAIR) if found else ""


def _main_separator(lines: list[str]) -> str:
    """Return the separator that the text is built on, or "" if most lines have none."""
    sample = [line for line in lines[:SAMPLE_ROWS] if has_letter(line)]
    # A title has no say, unless there is nothing else.
    body = [line for line in sample if not _is_title(line)] or sample
    votes = Counter(_first_separator(line) for line in body)
    plain = votes.pop("", 0)
    if not votes:
        return ""
    separator, count = votes.most_common(1)[0]
    if all(" - " in line for line in body) and not all(separator in line for line in body):
        return _PAIR  # The commas are inside clues that come first.
    # A header over columns of unequal length, or a clue of several lines, still makes a table.
    table = separator != _PAIR and (_first_separator(body[0]) == separator or '"' in "".join(body))
    return separator if count >= plain or table else ""


def _is_title(line: str) -> bool:
    """Return True for a line like "Spelling, week 3", but not for "Week 1,Week 2"."""
    if len(line) > MAX_LINE_LENGTH or not is_list_name(line):
        return False
    parts = [part for part in re.split(f"[{_DELIMITERS}]", line) if part.strip()]
    spaced = re.search(r"[,;]\S|[\t|]", line) is None
    if not spaced or len(parts) >= _SHORT_PHRASE or all(map(is_category, parts)):
        return False
    # "SYNONYM, one of two words that mean the same" only mentions words.
    return all(word_count(part) <= _SHORT_PHRASE for part in parts[1:]) and not line.islower()


def _split_alone(line: str, separator: str) -> tuple[list[str], int]:
    """Return the cells of a line in a text that is not a table, and its height of one line."""
    own = _first_separator(line)
    if own in ("", _PAIR) or _is_title(line):
        return [line], 1
    if separator == _PAIR and re.search(PAIR_MARK, line):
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
    if separator in ",;" and _is_title(line):
        return [line]
    cells = line.split(separator)
    if separator in ",;" and ("," in line and ";" in line):
        mixed = re.split("[,;]", line)
        if all(word_count(cell) == 1 for cell in mixed) and all(map(has_letter, mixed)):
            return mixed
    return cells


def _make_rows(
    split: Iterator[tuple[list[str], int]], marked: list[bool], indented: list[bool]
) -> list[Row]:
    """Return the rows that are not blank, each knowing what stood around it."""
    rows: list[Row] = []
    after_gap = False
    index = 0
    for cells, height in split:
        row = Row(tuple(map(str.strip, cells)), marked=marked[index], after_gap=after_gap)
        row.indented = indented[index]
        index += height
        text = "".join(row.cells).strip('"')
        after_gap = not text or _RULE.fullmatch(text) is not None
        if not after_gap:
            rows.append(row)
        elif text and len(cells) == 1 and _is_underlined(rows, row):
            rows[-1] = replace(rows[-1], heading=True)
    return rows


def _is_underlined(rows: list[Row], rule: Row) -> bool:
    """Return True if the rule stands right under a line that stands alone."""
    if rule.after_gap or not rows or len(rows[-1].texts) != 1:
        return False
    return len(rows) == 1 or rows[-1].after_gap

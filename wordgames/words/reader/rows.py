"""From text to rows: comments and bullets come off, and each line is cut into its cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from wordgames.words.reader.collector import (
    MAX_CELLS,
    MAX_WORDS,
    Collector,
    check_count,
    has_letter,
)
from wordgames.words.reader.labels import is_list_name, most

SAMPLE = 1_000  # A list's shape is judged on this many rows, however long it is.
_TALLEST_ROW = 50  # lines in one quoted cell
_COMMENT = re.compile(r'"?(?:#(?!\d| ?[,;\t|"])|//|<!--|```|\*+ ?=)')
_END_COMMENT = re.compile(r"([^,;\t|:]{1,100}?) +(?:#(?!\d)|//).*")
_RULE = re.compile(r"[-=_*~+|:─═ ]{3,}")
_EXCEL_SEPARATOR = re.compile(r'(?i)\A"?sep=[^\r\n]*')
# Dots, then arrows, shapes and ticks, the bullets of Word's symbol fonts, and emoji.
_BULLETS = r"•·‣⁃§\u2190-\u2bff\uf000-\uf0ff\U0001f000-\U0001faff\ufe0f\u200d"
MARKER = re.compile(
    rf"(?:(?:[{_BULLETS}]|[-+–—>](?![-+–—>\d])|\*(?!\S*\*)|\[[ xX]?\]|\[\d+\]|#\d+\.?"
    r"|\(?\d+(?:\.\)|[.):](?!\d)| ?[-–=.] |\ufe0f?\u20e3)"
    r"|\(?[a-z]\)|o\t|[א-ת]\. )\s*){1,5}(?=[^\s,;])"
)
# These could begin a word ("7 Up", "T. rex"), so they are marks only where they count up.
_COUNTER = re.compile(r"(?:(?:\d+\.)?(\d{1,7})(?: +|[-_])|([A-Za-z]|[ivx]+)\.\s+)(?=\w)")
_COUNTING = " a b c d e f g h i j k l m n o p q r s t u v w x y z i ii iii iv v vi vii viii ix x "
_NEXT_NUMBER = re.compile(r"(?<=\S)[,;]?\s+\d+[.)] ?(?=[^\W\d])")
_ENDING = re.compile(r'^([^-,;\t|:=]+)(?:, [-–¨"]+[^\W\d]{0,5}|,-[^\W\d]{1,5})(?=$|[\s,;])')
_SPEECH_PART = "n|v|vt|vi|adj|adv|prep|conj|pron"
# What stands between a word and its clue. A hyphen needs a space, or "yo-yo" would be cut.
PAIR_MARK = re.compile(
    r"(?:->|=>|→|--? | -(?=\w+ \w+ \w)|[–—=]|::?(?!//|\d\d)"
    rf"| (?:{_SPEECH_PART})\. "
    rf"| \((?:\w{{1,6}}\.|{_SPEECH_PART}|noun|verb|adjective|adverb)\) (?=\w)"
    r"|(?<=[a-z]) (?=[\u0400-\u1cff\u3040-\ud7ff]))(?= *\S)"  # English, then another script
)
_TIGHT = re.compile(r",\S")  # as a spreadsheet writes it
_PAIR = "pair"
_SEPARATOR = re.compile(rf'"[^"]*"|\([^()]*\)|([,;\t|])|({PAIR_MARK.pattern})')
# Each of these separates only where most lines have it, and nothing plainer before it.
_WEAK_SEPARATORS = (
    re.compile(r"(\w)(?: [•·/] |/ ?|[、،])(?=[^\W\d]| )"),  # cat / dog
    re.compile(r"([^\s,;:.)|–—=-])  +(?=[^\s|–—=#(-])"),  # cat   dog
    re.compile(r"^([a-z]\w*) (?=\d+$|[A-Z][a-z]* .*[.!?]$)"),  # cat 120, or cat The cat sat.
    re.compile(r"^(\w\w+)(?:-| ?\.{2,} ?| ?… ?)(?=\w+ \S+ \S)"),  # cat...a small pet
    re.compile(r"^([A-Z]{2,}) (?=[A-Za-z][a-z]* [a-z]+ \S)"),  # CAT a small pet
)


@dataclass(frozen=True)
class Choices:
    """What the user has settled, so that it needs no guess."""

    column: str = ""
    header: bool | None = None
    spreadsheet: bool = False  # by the ending of the file's name


@dataclass(slots=True)
class Row:
    """One line of text or row of a sheet. Blank ones are not kept."""

    text: str
    cells: tuple[str, ...]
    only: str = ""  # its one cell with a letter in it, if it has no other
    after_gap: bool = False
    indent: int = 0
    marked: bool = False  # It had a bullet or a number.
    pair_mark: str = ""  # the dash or colon between its two cells
    emphasised: bool = False  # underlined, or in bold
    theme: str = ""

    def cell(self, index: int | None) -> str:
        """Return one cell, or "" if the row has no such cell."""
        return self.cells[index] if index is not None and index < len(self.cells) else ""


def make_row(text: str, cells: list[str], pair_mark: str = "") -> Row:
    """Return the row of these cells."""
    stripped = tuple(map(str.strip, cells))
    texts = list(filter(has_letter, stripped))
    return Row(text, stripped, texts[0] if len(texts) == 1 else "", pair_mark=pair_mark)


def split_rows(text: str, words: Collector) -> list[Row]:
    """Return the rows of a text."""
    check_count(max(text.count("\n"), text.count("\r")), MAX_WORDS, "lines")
    check_count(sum(map(text.count, ",;\t|")), MAX_CELLS, "cells")
    lines = _EXCEL_SEPARATOR.sub("", text).splitlines()
    cutter = _Cutter(lines, words)
    rows: list[Row] = []
    after_gap = False
    for index, line in enumerate(lines):
        if line.isalpha():  # Nearly every line of a dictionary is this simple.
            rows.append(Row(line, (line,), line, after_gap))
        elif _RULE.fullmatch(line.strip()):
            # Under the last of some words, a rule only ends the block.
            is_underline = bool(rows) and not after_gap and (len(rows) == 1 or rows[-1].after_gap)
            if is_underline:
                rows[-1].emphasised = True
            after_gap = not is_underline and "|" not in line
            continue
        elif found := [row for row in cutter.rows_at(index) if any(row.cells)]:
            found[0].after_gap = after_gap
            rows += found
        else:
            after_gap = after_gap or line != _Cutter.USED
            continue
        after_gap = False
    return rows


def lone_row(line: str) -> Row | None:
    """Return the row of a line that has no others to go by, or None for a comment."""
    if _COMMENT.match(line := line.strip()):
        return None
    line = _without_ending(line[marker.end() :] if (marker := MARKER.match(line)) else line)
    separator = next(_separators(line), "")
    row = _cut(line, separator)
    if separator == "\t" and len(row.cells) == 2:
        row.pair_mark = separator
    return row


class _Cutter:
    """Cuts the lines of one text, in the way that most of them ask for."""

    USED = " \0"  # stands for a line that a quoted cell above has taken

    def __init__(self, lines: list[str], words: Collector) -> None:
        self._lines, self._words = lines, words
        sample = [line.strip() for line in lines[:SAMPLE] if has_letter(line)]
        sample = [line for line in sample if not _COMMENT.match(line)]
        self._counted = _counts_up(sample)
        bare = [self._without_marker(line) for line in sample]
        body = [line for line in bare if not is_list_name(line)] or bare
        self._weak = [gap for gap in _WEAK_SEPARATORS if _most_have(gap, body)]
        # A later separator may be part of a clue, so the first on a line has a second vote.
        found = [list(dict.fromkeys(_separators(self._marked_up(line)))) for line in body]
        votes = Counter(each for separators in found for each in separators[:1] + separators)
        self._usual = max(votes, key=votes.__getitem__, default="")

    def rows_at(self, index: int) -> list[Row]:
        """Return the rows on a line: none for a comment, and two for "1. cat  2. dog"."""
        line = self._lines[index]
        text = line.strip(" \0")
        if _COMMENT.match(text.lstrip()):
            self._words.skip(text, "a comment")
            return []
        if ("#" in text or "//" in text) and (before := _END_COMMENT.fullmatch(text)):
            self._words.skip(text[before.end(1) :].strip(), "a comment")
            text = before[1]
        if text[:1] + text[-1:] == "||" or (text[:1] + text[-1:] == "[]" and "," in text):
            text = text[1:-1]
        bare = self._without_marker(text)
        in_columns = bare != text and not PAIR_MARK.search(bare)
        parts = _NEXT_NUMBER.split(bare) if in_columns else [bare]
        rows = [self._row(self._marked_up(part), index) for part in parts]
        for row in rows:
            row.marked, row.indent = bare != text, len(line) - len(line.lstrip())
        return rows

    def _without_marker(self, line: str) -> str:
        text = line.lstrip()
        marker = MARKER.match(text) or (_COUNTER.match(text) if self._counted else None)
        return text[marker.end() :] if marker and has_letter(text) else line

    def _marked_up(self, line: str) -> str:
        """Return the line with tabs for its weak separators."""
        for gap in self._weak:
            line = gap.sub(r"\1\t", line)
        if "   " in line and not any(_separators(line)):
            line = re.sub("   +", "\t", line.strip())
        return _without_ending(line)

    def _row(self, line: str, index: int) -> Row:
        separator = next(_separators(line), "")
        if separator != self._usual and self._usual in _separators(line):
            is_typed_pair = separator == _PAIR and self._usual == "," and not _TIGHT.search(line)
            separator = separator if is_typed_pair else self._usual
        if '"' not in line or separator == _PAIR:
            return _cut(line, separator)
        below = self._lines[index + 1 : index + _TALLEST_ROW] if line.count('"') % 2 else []
        delimiter = separator or self._usual.replace(_PAIR, "") or ","
        lines = (each + "\n" for each in [line, *below])
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            cells = next(reader)
        except csv.Error:  # A quote that is never closed must not swallow the lines after it.
            return _cut(line.replace('" "', "\t").replace('"', ""), separator or "\t")
        self._lines[index + 1 : index + reader.line_num] = [self.USED] * (reader.line_num - 1)
        return make_row(" ".join([line, *below[: reader.line_num - 1]]), cells)


def _without_ending(line: str) -> str:
    """Return "das Heft" for "das Heft, -e"."""
    return ending[1] + line[ending.end() :] if (ending := _ENDING.match(line)) else line


def _separators(line: str) -> Iterator[str]:
    """Yield the separators outside quotes and brackets. A tab is never punctuation, so it leads."""
    if "\t" in line.strip():
        yield "\t"
    for found in _SEPARATOR.finditer(line.strip()):
        if found[1] or (found[2] and has_letter(found.string[: min(found.start(), 100)])):
            yield found[1] or _PAIR


def _cut(line: str, separator: str) -> Row:
    if separator == _PAIR:
        line = line.strip()
        mark = next(found for found in _SEPARATOR.finditer(line) if found[2])
        return make_row(line, [line[: mark.start()], line[mark.end() :]], mark[0].strip() or " ")
    if separator and "(" in line:  # The comma in "cat (small, furry)" separates nothing.
        return make_row(line, re.split(rf"{re.escape(separator)}(?![^()]{{0,100}}\))", line))
    return make_row(line, line.split(separator) if separator else [line])


def _most_have(gap: re.Pattern[str], lines: list[str]) -> bool:
    """Return True if most lines have this gap before any other separator."""
    starts = [line[: found.end() + 1] if (found := gap.search(line)) else "," for line in lines]
    return most(not any(_separators(start)) for start in starts)


def _counts_up(lines: list[str]) -> bool:
    """Return True if many lines start with "1", "2" or "a.", "b.", and so on, in order."""
    marks = [(found[1] or found[2]).lower() for found in map(_COUNTER.match, lines) if found]
    steps = (
        int(after) in (int(before) + 1, 1)
        if (before + after).isdigit()
        else f" {before} {after} " in _COUNTING
        for before, after in pairwise(marks)
    )
    return len(marks) * 3 >= len(lines) and most(steps)

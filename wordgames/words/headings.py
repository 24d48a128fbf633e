"""Telling a list's title, headings and instructions from its words."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from wordgames.words.collector import Collector, has_letter, quoted
from wordgames.words.labels import (
    WORD_LABELS,
    has_linking_word,
    is_category,
    is_list_name,
    is_numbered_part,
    label,
)
from wordgames.words.limits import MAX_LINE_LENGTH, SAMPLE_ROWS
from wordgames.words.rows import Case, Row, case_of, most, share, word_count

_DECORATED = re.compile(r".*:|\[.*\]|\*\*.*\*\*|[=~-]{2}.*[=~-]{2}|__.*__")
_DECORATION = '[]*=~-_: "'
_BLANK_TO_FILL = re.compile(r"\w+:? ?___")
_HALF_A_SIZE = re.compile(r"\d+ \S+|\S+ \d+|(?i:width height)")
_SHORT_LIST = 3
_SENTENCE_WORDS = 4
_NEARLY_ALL = 0.8


def mark_headings(rows: list[Row], words: Collector) -> None:
    """Set `heading` on every row that names the words after it."""
    style = _Style(rows[:SAMPLE_ROWS])
    at_top = words.size is None  # After a grid size, the words begin at once.
    for row, following in pairwise(rows):
        if not row.heading and _could_be_heading(row, at_top=at_top):
            row.heading = style.is_heading(row, following) or (
                at_top and style.is_title(row, following, words)
            )
        at_top = at_top and (row.heading or _is_remark(row.first) or not row.first)
    if len(rows) > 1 and _could_be_heading(last := rows[-1], at_top=False):
        footer = style.listed and last.after_gap and " " in last.first and not _is_listed(last)
        last.heading = footer or last.first.endswith(":")


def under_headings(rows: list[Row], words: Collector, theme: str) -> Iterator[tuple[Row, str]]:
    """Yield each row of words with the heading above it, and note the rows that are not words."""
    short = most(not _is_remark(row.first) for row in rows[:SAMPLE_ROWS] if not row.heading)
    headings = sum(row.heading for row in rows)
    for index, row in enumerate(rows):
        if row.heading:
            name = row.first.strip(_DECORATION)
            words.report("Read as a title or heading, not a word", name)
            is_title = index == 0 and (headings == 1 or rows[1].heading)
            if is_title and label(name) not in WORD_LABELS and not _is_remark(name):
                words.title = words.title or name
            elif not is_title and not _is_instruction(name):
                theme = name
        elif short and not row.marked and _is_remark(row.first) and _stands_alone(row):
            words.report("Skipped as not words", row.first)
        else:
            yield row, theme


def _stands_alone(row: Row) -> bool:
    return not row.clue and (len(row.cells) == 1 or len(row.texts) == 1)


def _could_be_heading(row: Row, *, at_top: bool) -> bool:
    if row.marked or not _stands_alone(row) or not row.first or len(row.first) > MAX_LINE_LENGTH:
        return False
    return at_top or not _is_remark(row.first) or row.first.endswith(":")


def _is_remark(text: str) -> bool:
    """Return True for a sentence, a web address or a blank to write a name in."""
    if text.isalpha():
        return False
    if _BLANK_TO_FILL.match(text) or text.startswith(("http://", "https://", "www.")):
        return True
    count = word_count(text)
    ended = text.endswith((".", "!", "?")) and count >= _SENTENCE_WORDS
    return ended or (count > _SENTENCE_WORDS + 1 and has_linking_word(text) and text[0].isupper())


def _is_instruction(text: str) -> bool:
    return word_count(text) >= _SENTENCE_WORDS and has_linking_word(text)


def _is_listed(row: Row) -> bool:
    """Return True if the row has a bullet or number, which in a sheet is a cell of its own."""
    return row.marked or bool(row.cells[0] and not has_letter(row.cells[0]) and row.first)


def _block_openers(rows: list[Row]) -> list[Row]:
    """Return the rows that open a block, with a blank line above or an indent below."""
    return [
        row
        for index, (row, following) in enumerate(pairwise(rows))
        if (index == 0 or row.after_gap or following.indented > row.indented)
        and not following.after_gap
    ]


class _Style:
    """How most rows of a list look. A heading is a row that looks different."""

    def __init__(self, rows: list[Row]) -> None:
        cases = Counter(case_of(row.first) for row in rows[1:] if not row.heading)
        self.case = min(Case, key=lambda case: -cases[case])
        self.one_case = cases[self.case] == cases.total()
        listed = sum(map(_is_listed, rows))
        # A short numbered list may have more lines of title and instructions than of words.
        self.listed = listed >= len(rows) / 2 or listed >= max(len(rows) / 3, _SHORT_LIST)
        self.dictionary = len(rows) == SAMPLE_ROWS
        self.plurals = most(row.first.lower().endswith("s") for row in rows[1:])
        self.wide = share(not _stands_alone(row) for row in rows[1:]) >= _NEARLY_ALL
        self.phrases = most(" " in row.first for row in rows[1:])
        self.some_phrases = any(" " in row.first for row in rows[1:])
        self.double_spaced = share(row.after_gap for row in rows[2:]) >= _NEARLY_ALL
        openers = _block_openers(rows)
        self.openers = {id(row) for row in openers}
        self.headed_blocks = len(openers) > 1 and all(
            self.stands_out(row.first) or is_category(row.first) for row in openers
        )

    def stands_out(self, text: str) -> bool:
        """Return True if the text has more capitals than the words have."""
        return case_of(text) > self.case

    def is_heading(self, row: Row, following: Row) -> bool:
        """Return True if a row of one cell is a heading, wherever in the list it stands."""
        text = row.first
        aside = _is_listed(following) or (row.after_gap and " " in text)
        if self.listed and aside and not _is_listed(row):
            return True
        if self.headed_blocks and id(row) in self.openers:
            return True
        if text.isalpha() and text.islower():
            return False
        island = row.after_gap and following.after_gap and not self.double_spaced
        if island and self.stands_out(text):
            return True
        if text.startswith("**") and text.islower():
            return False  # A word in bold.
        if _DECORATED.fullmatch(text) or (is_numbered_part(text) and not _is_listed(row)):
            return True
        # In a dictionary, "Numbers" is just one more name among many.
        plural = text.endswith(("s", "S")) and not self.dictionary
        apart = row.after_gap or plural or not _stands_alone(following)
        return apart and self.stands_out(text) and (is_category(text) or is_list_name(text))

    def is_title(self, row: Row, following: Row, words: Collector) -> bool:
        """Return True if a row above all the words is a title, and note a close call."""
        text = row.first
        if _is_remark(text) or _is_listed(row):
            return False
        if self.listed or (is_list_name(text) and word_count(text) < _SENTENCE_WORDS * 2):
            return True
        named = is_category(text) or label(text) in WORD_LABELS
        out_of_line = self.stands_out(text) and self.one_case
        capital = case_of(text) > Case.LOWER
        set_apart = (following.after_gap and not self.double_spaced) or self.wide
        if self.stands_out(text) and (named or set_apart):
            return True
        if capital and set_apart and (named or (" " in text and not self.phrases)):
            return True
        if capital and is_category(text) and text.lower().endswith("s") and not self.plurals:
            return True
        out_of_line = out_of_line or (capital and " " in text and not self.some_phrases)
        if _HALF_A_SIZE.fullmatch(text):
            words.notes.append(f'Kept {quoted(text)} as a word. A grid size looks like "20 20".')
        elif out_of_line or (capital and set_apart) or label(text) in WORD_LABELS:
            words.notes.append(f"Kept {quoted(text)} as a word. If it is a title, put # before it.")
        return False

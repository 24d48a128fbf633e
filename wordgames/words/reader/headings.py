"""Telling a list's title, headings and instructions from its words."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import PurePath

from wordgames.words.reader.collector import Collector, has_letter, quoted
from wordgames.words.reader.labels import (
    TOPICS,
    WORD_LABELS,
    has_linking_word,
    is_category,
    is_list_name,
    is_numbered_part,
    label,
)
from wordgames.words.reader.limits import MAX_LINE_LENGTH, SAMPLE_ROWS
from wordgames.words.reader.patterns import headings_by_pattern
from wordgames.words.reader.rows import (
    SHORT_LIST,
    Case,
    Row,
    case_of,
    is_numbered_list,
    most,
    share,
    word_count,
)

_DECORATED = re.compile(r".*:|\[.*\]|\*\*.*\*\*|[=~-]{2}.*[=~-]{2}|__.*__")
_DECORATION = '[]*=~-_: "'
_BLANK_TO_FILL = re.compile(r"\w+:? ?___")
_HALF_A_SIZE = re.compile(r"\d+ \S+|\S+ \d+|(?i:width height)")
_FOOTER = re.compile(r"©|(?i:copyright \W*\d|page \d+ of \d)|https?://|www\.")
_UPPER_OVER_LOWER = re.compile("(?:U+LL+)+")  # one letter a row, for its Case
_TO_KEEP = 'To keep it as a word, put "1." before it.'
_SPREADSHEETS = (".csv", ".tsv", ".xlsx")
_LONGEST_ACRONYM = 4
_SENTENCE_WORDS = 4
_NEARLY_ALL = 0.8


def mark_headings(rows: list[Row], words: Collector) -> None:
    """Set `heading` on every row that names the words after it."""
    style = _Style(rows[:SAMPLE_ROWS])
    for row in headings_by_pattern(rows):
        row.heading = True
    at_top = words.size is None  # After a grid size, the words begin at once.
    for row, following in pairwise(rows):
        if not row.heading and _could_be_heading(row, at_top=at_top):
            row.heading = style.is_heading(row, following) or (
                at_top and style.is_title(row, following, words.file)
            )
            if not row.heading and (at_top or id(row) in style.doubtful):
                _note_close_call(row, following, style, words)
        at_top = at_top and (row.heading or is_remark(row.first) or not row.first)
    _mark_footer(rows, style)


def _mark_footer(rows: list[Row], style: "_Style") -> None:
    """Set `heading` on a closing line that names nothing, such as the teacher's name."""
    if len(rows) > 1 and _could_be_heading(last := rows[-1], at_top=False):
        apart = last.after_gap or rows[-2].heading or is_remark(rows[-2].first)
        footer = style.listed and apart and " " in last.first and not _is_listed(last)
        last.heading = last.heading or footer or last.first.endswith(":")


def _note_close_call(row: Row, following: Row, style: "_Style", words: Collector) -> None:
    """Say so if a row that is kept as a word has something of a title about it."""
    text = row.first
    if is_remark(text) or _is_listed(row):
        return
    name = label(text)
    named = name in WORD_LABELS | TOPICS or is_category(text) or name == label(words.file.stem)
    if _HALF_A_SIZE.fullmatch(text) and (name == "width height" or not text.istitle()):
        words.notes.append(f'Kept {quoted(text)} as a word. A grid size looks like "20 20".')
    elif named or id(row) in style.doubtful or style.is_out_of_line(row, following):
        words.report("Kept as a word", text, "To skip a title or heading, put # before it.")


def under_headings(rows: list[Row], words: Collector, theme: str) -> Iterator[tuple[Row, str]]:
    """Yield each row of words with the heading above it, and note the rows that are not words."""
    short = most(not is_remark(row.first) for row in rows[:SAMPLE_ROWS] if not row.heading)
    headings = sum(row.heading for row in rows)
    for index, row in enumerate(rows):
        if row.heading:
            name = row.first.strip(_DECORATION)
            plain = name == row.first and not is_list_name(name) and not is_category(name)
            words.report("Read as a title or heading, not a word", name, _TO_KEEP if plain else "")
            is_title = index == 0 and (headings == 1 or rows[1].heading)
            if is_title and label(name) not in WORD_LABELS and not is_remark(name):
                words.title = words.title or name
            elif not is_title and not _is_instruction(name):
                theme = name
        elif short and not row.marked and is_remark(row.first) and _stands_alone(row):
            words.report("Skipped as not words", row.first)
        else:
            yield row, theme


def _stands_alone(row: Row) -> bool:
    return row.alone and not row.clue


def _could_be_heading(row: Row, *, at_top: bool) -> bool:
    if row.marked or not _stands_alone(row) or not row.first or len(row.first) > MAX_LINE_LENGTH:
        return False
    return at_top or not is_remark(row.first) or row.first.endswith(":")


def is_remark(text: str) -> bool:
    """Return True for a sentence, a page's footer or a blank to write a name in."""
    if text.isalpha():
        return False
    if _BLANK_TO_FILL.match(text) or _FOOTER.match(text):
        return True
    count = word_count(text)
    ended = text.endswith((".", "!", "?")) and count >= _SENTENCE_WORDS and not text.istitle()
    return ended or (count > _SENTENCE_WORDS + 1 and has_linking_word(text) and text[0].isupper())


def _is_instruction(text: str) -> bool:
    return word_count(text) >= _SENTENCE_WORDS and has_linking_word(text)


def _is_listed(row: Row) -> bool:
    """Return True if the row has a bullet or number, which in a sheet is a cell of its own."""
    return row.marked or bool(row.cells[0] and not has_letter(row.cells[0]) and row.first)


def _block_openers(rows: list[Row]) -> list[Row]:
    """Return the rows that open a block, with a blank line above and none below."""
    return [
        row
        for index, (row, following) in enumerate(pairwise(rows))
        if (index == 0 or row.after_gap) and not following.after_gap
    ]


def _rows_in_capitals(rows: list[Row]) -> list[Row]:
    """Return the rows in capitals, if the list opens with one and each heads lower-case words."""
    shape = "".join(case_of(row.first).name[0] for row in rows if not row.heading)
    capitals = [row for row in rows if case_of(row.first) == Case.UPPER]
    acronyms = all(len(row.first) <= _LONGEST_ACRONYM for row in capitals)
    return capitals if _UPPER_OVER_LOWER.fullmatch(shape) and not acronyms else []


class _Style:
    """How most rows of a list look. A heading is a row that looks different."""

    def __init__(self, rows: list[Row]) -> None:
        cases = Counter(case_of(row.first) for row in rows[1:] if not row.heading)
        self.case = min(Case, key=lambda case: -cases[case])
        self.one_case = cases[self.case] == cases.total()
        self.listed = is_numbered_list(sum(map(_is_listed, rows)), len(rows))
        self.short = sum(word_count(" ".join(row.cells)) for row in rows[1:]) < SHORT_LIST
        self.dictionary = len(rows) == SAMPLE_ROWS
        self.plurals = share(row.first.lower().endswith("s") for row in rows[1:]) >= _NEARLY_ALL
        self.wide = share(not _stands_alone(row) for row in rows[1:]) >= _NEARLY_ALL
        self.phrases = most(" " in row.first for row in rows[1:])
        self.some_phrases = any(" " in row.first for row in rows[1:])
        self.double_spaced = share(row.after_gap for row in rows[2:]) >= _NEARLY_ALL
        self.one_block = not any(row.after_gap for row in rows[2:])
        openers = _block_openers(rows)
        headings = [*_rows_in_capitals(rows), *(row for row in rows if row.bold)]
        if len(openers) > 1 and self._are_headings([row.first for row in openers]):
            headings += openers
        self.headings = set(map(id, headings))
        capitals = len(openers) > 1 and all(case_of(row.first) > Case.LOWER for row in openers)
        self.doubtful = set(map(id, openers if capitals else []))

    def _are_headings(self, texts: list[str]) -> bool:
        if most(map(is_category, texts)) and len(set(map(case_of, texts))) == 1:
            return True
        return all(self.stands_out(text) or is_category(text) for text in texts)

    def stands_out(self, text: str) -> bool:
        """Return True if the text has more capitals than the words have."""
        return case_of(text) > self.case

    def is_heading(self, row: Row, following: Row) -> bool:
        """Return True if a row of one cell is a heading, wherever in the list it stands."""
        text = row.first
        aside = self.listed and (_is_listed(following) or (row.after_gap and " " in text))
        if id(row) in self.headings or (aside and not _is_listed(row)):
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

    def is_title(self, row: Row, following: Row, file: PurePath) -> bool:
        """Return True if a row above all the words is a title."""
        text = row.first
        if is_remark(text) or _is_listed(row):
            return False
        if self.listed or (is_list_name(text) and word_count(text) < _SENTENCE_WORDS * 2):
            return True
        if text.lower() == "word" and file.suffix.lower() in _SPREADSHEETS:
            return True  # A column is headed "word" far more often than it starts with it.
        named = is_category(text) or label(text) in WORD_LABELS
        set_apart = self._is_set_apart(following)
        if case_of(text) == Case.LOWER:
            return set_apart and is_category(text)
        # With a few words under it, one clear difference is enough.
        only_phrase = " " in text and self.one_case and self.stands_out(text)
        if not self.short and (only_phrase or (self.one_block and following.after_gap)):
            return True
        if self.stands_out(text) and (named or set_apart):
            return True
        if set_apart and (named or (" " in text and not self.phrases)):
            return True
        plural = text.lower().endswith("s") and not self.plurals
        return plural and is_category(text) and not is_category(following.first)

    def is_out_of_line(self, row: Row, following: Row) -> bool:
        """Return True if a first row differs from the rest, though too little to be a title."""
        text = row.first
        only_phrase = case_of(text) > Case.LOWER and " " in text and not self.some_phrases
        apart = self._is_set_apart(following)
        return only_phrase or apart or (self.stands_out(text) and self.one_case)

    def _is_set_apart(self, following: Row) -> bool:
        return (following.after_gap and not self.double_spaced) or self.wide

"""Setting aside the title and the headings: the rows that look different from the words."""

import re
from collections import Counter
from itertools import pairwise, zip_longest

from wordgames.words.reader.collector import Collector, has_letter, option
from wordgames.words.reader.labels import (
    LOWER,
    UPPER,
    case_of,
    is_group_name,
    is_list_name,
    is_numbered_part,
    kind_of,
    share,
)
from wordgames.words.reader.rows import SAMPLE, Choices, Row

_DECORATED = re.compile(r".*:|\[.*\]|\*\*[^*a-z][^*]*\*\*|[=~-]{2}.*[=~-]{2}")
_LONGEST_ACRONYM = 4  # letters
_SHORT_LIST = 3  # rows
_NEARLY_ALL = 0.8
_SURE = 2  # signs that make a heading
_TO_KEEP = f'If it is a word, put "1." before it, or use {option("header", False)}.'
_TO_SKIP = f"If it is a title, put # before it, or use {option('header', True)}."


def without_headings(rows: list[Row], words: Collector, choices: Choices) -> list[Row]:
    """Return the rows that hold words, each with the heading above it as its theme."""
    _mark_outline(rows)
    page = _Page(rows[:SAMPLE], choices, has_size=words.size is not None)
    kept: list[Row] = []
    theme, names = "", []
    for row, below in zip_longest(rows, rows[1:]):
        signs = page.signs(row, below, at_top=not kept)
        if signs >= _SURE:
            name = " ".join((row.only or row.text).strip('[]*=~-_: "').split())
            guessed = name == row.text and not (kept or row.emphasised)
            words.skip(name, "a title or heading", _TO_KEEP if guessed else "")
            names.append((name, len(kept)))
            theme = theme if kind_of(name) == "word" else name
            continue
        if signs:
            words.note("Kept as a word", row.only, "" if kept else _TO_SKIP)
        row.theme = theme or row.theme
        kept.append(row)
    _take_title(names, kept, words)
    return kept


def _take_title(names: list[tuple[str, int]], kept: list[Row], words: Collector) -> None:
    """The first heading is the title if it stands over all the words, or over another heading."""
    places = [place for _, place in names]
    if places == [0] or places[:2] == [0, 0]:
        title = names[0][0]
        words.title = words.title or (title if " " in title or kind_of(title) != "word" else "")
        for row in kept:
            row.theme = "" if row.theme == title else row.theme


def _mark_outline(rows: list[Row]) -> None:
    """Emphasise the outer rows, if from some point on each has words set in under it."""
    steps = enumerate(pairwise(rows[:SAMPLE]))
    start = next((index for index, (row, below) in steps if below.indent > row.indent), len(rows))
    outer = [n for n in range(start, len(rows)) if rows[n].indent <= rows[start].indent]
    heights = [after - before - 1 for before, after in pairwise([*outer, len(rows)])]
    # Spaces that were typed by accident follow no such pattern.
    if len(outer) > 1 and all(heights) and all(rows[index].only for index in outer):
        has_several = max(heights) > 1 or not rows[start + 1].only
        for index in outer:
            rows[index].emphasised = has_several


class _Page:
    """How most rows of a list look. A heading is a row that looks different."""

    def __init__(self, rows: list[Row], choices: Choices, *, has_size: bool) -> None:
        self._choices, self._has_size = choices, has_size
        self._first = rows[0] if len(rows) > _SHORT_LIST else None
        self._spaced_out = share(row.after_gap for row in rows[2:]) >= _NEARLY_ALL
        inner = [row for row in rows[1:] if not row.after_gap or self._spaced_out] or rows[1:]
        cases = Counter(case_of(row.only or row.text) for row in inner)
        self._case = min(cases, key=lambda case: (-cases[case], case), default=UPPER)
        self._phrases = {case_of(row.only) for row in inner if " " in row.only}
        self._is_table = share(not row.only for row in inner) >= 1 / 2
        numbered = sum(map(_is_numbered, rows))  # A short list may have more titles than words.
        self._is_numbered = numbered >= max(len(rows) / (3 if numbered >= _SHORT_LIST else 2), 2)
        tops = [a for a, b in pairwise(rows) if (a.after_gap or a is rows[0]) and not b.after_gap]
        all_capitalised = len(tops) > 1 and all(case_of(top.only) > LOWER for top in tops)
        self._block_tops = set(map(id, tops)) if all_capitalised else set()
        letters = [(a.only, b.text[0].upper()) for a, b in pairwise(rows) if len(a.only) == 1]
        self._has_initials = len(letters) > 1 and all(a == b for a, b in letters)  # A, ape, B, bee
        self._heading_case: int | None = None  # of the last heading that was told by its looks

    def signs(self, row: Row, below: Row | None, *, at_top: bool) -> int:
        """Return how many signs of a heading the row has. Some count twice."""
        text = row.only
        if text.islower() and text.isalpha() and not (at_top or row.emphasised):
            return 0
        if text.casefold() == self._choices.column != "":
            return 0  # It is the header of that column.
        if text and (row.emphasised or (not row.marked and _DECORATED.fullmatch(text))):
            return _SURE
        listed = _is_numbered(row) and (self._is_numbered or not is_list_name(text))  # "-at words"
        if below is None or row.pair_mark or listed:
            return 0
        if at_top and self._choices.header is False:
            return _SURE * is_numbered_part(text)
        if self._is_numbered and _is_numbered(below) and (text or ", " in row.text):
            return _SURE
        if not text:  # Its comma may be that of "Spelling list, week 3".
            return _SURE * (at_top and not self._is_table and _is_title_with_comma(row))
        opens = (at_top and not self._has_size) or (row.after_gap and not self._spaced_out)
        is_initial = self._has_initials and len(text) == 1
        if is_initial or is_numbered_part(text) or (opens and is_list_name(text)):
            return _SURE
        if opens or case_of(text) == self._heading_case:  # Inside a block, it must match another.
            return self._signs_in_looks(row, below, at_top=at_top, opens=opens)
        return 0

    def _signs_in_looks(self, row: Row, below: Row, *, at_top: bool, opens: bool) -> int:
        text, case = row.only, case_of(row.only)
        if len(row.cells) > 1 and kind_of(text) == "word" and not self._is_table:
            return 0  # a header such as "#,Word"
        named = is_group_name(text) or (at_top and kind_of(text) == "word")
        plural = text.lower().endswith("s") and not below.text.lower().endswith("s")
        set_apart = opens and below.after_gap and not self._spaced_out
        capitals = case > max(self._case, case_of(below.only or below.text))
        signs = [
            named and (opens or plural),
            named and plural and at_top and kind_of(text) != "word",  # "Pets" above "Cat"
            capitals and (opens or named or case == UPPER),
            capitals and case - self._case > 1 and len(text) > _LONGEST_ACRONYM,  # "FARM", "cow"
            " " in text and case not in self._phrases,
            id(row) in self._block_tops,
            self._is_table and not below.only,
            self._is_table and not below.only and (at_top or capitals),
            set_apart,
            set_apart and row is self._first,
        ]
        count = sum(signs) if case > LOWER else named + (named and set_apart)
        # A spreadsheet's column is headed "word" far more often than it starts with it.
        is_header = self._choices.header or (self._choices.spreadsheet and text.lower() == "word")
        if count >= _SURE or (at_top and is_header and (count or self._heading_case is None)):
            self._heading_case = case
            return _SURE
        return count * opens


def _is_numbered(row: Row) -> bool:
    """Return True if the row has a bullet or number, which in a sheet is a cell of its own."""
    return row.marked or bool(row.only and row.cells[0] and not has_letter(row.cells[0]))


def _is_title_with_comma(row: Row) -> bool:
    return ", " in row.text and len(row.cells) == 2 and is_list_name(row.text)

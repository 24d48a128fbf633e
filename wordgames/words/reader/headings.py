"""Setting aside the rows that are not words: a grid size, remarks, titles and headings."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, zip_longest

from wordgames.errors import WordGamesError
from wordgames.words.reader.collector import Collector, has_letter, option, quoted
from wordgames.words.reader.labels import (
    LOWER,
    UPPER,
    USUAL_PHRASE,
    case_of,
    has_linking_word,
    is_group_name,
    is_list,
    is_list_name,
    is_numbered_part,
    kind_of,
    most,
    reads_as_clue,
    share,
)
from wordgames.words.reader.rows import SAMPLE, Choices, Row, make_row

_SIZE = re.compile(r"(\d{1,6})(?: ?[x×X*,;] ?| )(\d{1,6})")
_NUMBERS = re.compile(r"[-+]?[\d.]+(?:(?: ?[x×X*,;] ?| )[-+]?[\d.]+){0,2}")
_DECORATED = re.compile(r".*:|\[.*\]|\*\*[^*a-z][^*]*\*\*|[=~-]{2}.*[=~-]{2}")
_FURNITURE = re.compile(r"\w+:? ?___|©|(?i:copyright \W*\d|page \d+ of \d)|https?://|www\.")
_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
_NOTICE = re.compile(rf"\b{_MONTH}\w*\.? \d|\d\w* {_MONTH}|^(?:Mrs?|Ms|Miss)\b|^\S+ \S+ .*[.!?]$")
_TALLEST_MARGIN = 6  # lines
_LONGEST_ACRONYM = 4  # letters
_SENTENCE, _LONG_SENTENCE = 4, 6  # words, with a full stop and without
_SHORT_LIST = 3  # rows
_NEARLY_ALL = 0.8
_SURE = 2  # signs that make a heading
_TO_KEEP = f'If it is a word, put "1." before it, or use {option("header", False)}.'
_TO_SKIP = f"If it is a title, put # before it, or use {option('header', True)}."
_IF_A_WORD = f"If it is a word, put its clue in brackets, or use {option('column', 1)}."


def rows_of_words(rows: list[Row], words: Collector, choices: Choices) -> list[Row]:
    """Return the rows that hold words, each with the heading above it as its theme."""
    rows = _with_clues_joined(_without_size(rows, words), words)
    rows = _with_labels_read(_without_remarks(rows, words), words, choices)
    _mark_outline(rows)
    page = _Page(rows[:SAMPLE], choices, has_size=words.size is not None)
    kept: list[Row] = []
    theme, names = "", []
    for row, below in zip_longest(rows, rows[1:]):
        signs = page.signs(row, below, at_top=not kept)
        if signs >= _SURE:
            name = " ".join((row.only or row.text).strip('[]*=~-_: "').split())
            guessed = name == row.text and not (kept or row.emphasised or is_numbered_part(name))
            words.skip(name, "a title or heading", _TO_KEEP if guessed else "")
            names.append((name, len(kept)))
            theme = theme if kind_of(name) == "word" or _is_wording(name) else name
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


def _without_size(rows: list[Row], words: Collector) -> list[Row]:
    """Take a first line of numbers: a grid's width and height, or a count of the words."""
    line = " ".join(" ".join(rows[0].cells).split())[:100] if rows else ""
    if (size := _SIZE.fullmatch(line)) and int(size[1]) and int(size[2]):
        words.size = int(size[1]), int(size[2])
        return rows[1:]
    if _NUMBERS.fullmatch(line) and line not in ("1", str(len(rows) - 1)):
        raise WordGamesError(
            f"The first line, {quoted(line)}, is not a grid size. Write the width and the height "
            'as two whole numbers above 0, such as "20 20", or delete the line.'
        )
    return rows


def _is_wording(text: str) -> bool:
    parts = text.split()
    return len(parts) >= _SENTENCE and has_linking_word(text) and most(map(str.islower, parts))


def is_sentence(row: Row) -> bool:
    """Return True for a line of prose, whose commas are no separators."""
    opening = (row.only or row.cells[0]).partition("(")[0]
    count = len(opening.split())
    if row.marked or row.indent or count < _SENTENCE - 1 or re.search(r'[,;]\S|[\t|"]', row.text):
        return False
    if row.text.endswith((".", "!", "?")) and not row.pair_mark and not opening.istitle():
        return len(row.text.split()) >= _SENTENCE
    return count >= _LONG_SENTENCE and opening[0].isupper() and _is_wording(opening)


def _without_remarks(rows: list[Row], words: Collector) -> list[Row]:
    """Drop sentences and footers, and notices in a short first or last block."""
    gaps = [index for index, row in enumerate(rows) if row.after_gap and index]
    blocks = [rows[: gaps[0]], rows[gaps[-1] :]] if gaps else []
    margins = {id(row) for block in blocks if len(block) <= _TALLEST_MARGIN for row in block}

    def is_remark(row: Row) -> bool:
        notice = id(row) in margins and not row.marked and _NOTICE.search(row.cells[0][:100])
        return bool(notice or is_sentence(row) or (not row.marked and _FURNITURE.match(row.text)))

    remarks = {id(row) for row in rows if not row.text.isalpha() and is_remark(row)}
    plain = [row for row in rows if id(row) not in remarks] if remarks else rows
    texts = [row.only.partition("(")[0] for row in plain[:SAMPLE]]
    sayings = most(has_linking_word(text) and reads_as_clue(text) for text in texts)
    if not remarks or not plain or sayings or len(remarks) >= max(len(plain), _TALLEST_MARGIN):
        return rows
    for row, below in zip_longest(rows, rows[1:]):
        if id(row) in remarks:
            words.skip(row.text, "a remark")
            if below:
                below.after_gap = below.after_gap or row.after_gap
    return plain


def _with_clues_joined(rows: list[Row], words: Collector) -> list[Row]:
    """Join each clue to the word above it, if most words have one there."""
    pairs = [(row, below) for row, below in pairwise(rows[:SAMPLE]) if not _explains(row)]
    clued = [below for row, below in pairs if _is_clue_under(row, below)]
    if len(clued) < max(len(pairs) / 2, 2):
        return rows
    words.note("Read as about the word above", clued[0].text, "If not, number every line.")
    result = rows[:1]
    for row in rows[1:]:
        top = result[-1]
        if top.only and _is_clue_under(top, row):
            cells = top.only.rstrip(":"), row.cells[1] if row.pair_mark else row.text.strip()
            result[-1] = replace(top, text=" - ".join(cells), cells=cells, only="", pair_mark="-")
        elif not _is_clue_under(top, row):
            result.append(row)
        elif row.text.islower() and not row.pair_mark:
            top.cells = top.cells[0], f"{top.cells[1]} {row.text.strip()}"
        else:  # An example would give the word away.
            words.skip(row.text, "a remark")
    return result


def _explains(row: Row) -> bool:
    """Return True for "It purrs a lot" or "Hint: purrs", but not "Isle of Man" or "cat, dog"."""
    if row.pair_mark:
        return kind_of(row.cells[0]) in ("clue", "detail")
    parts = row.text.split()
    return len(parts) > USUAL_PHRASE and most(map(str.islower, parts[1:])) and not is_list(row.text)


def _is_clue_under(word: Row, below: Row) -> bool:
    is_set_in = below.indent > word.indent
    if word.pair_mark:
        goes_on = _explains(below) if below.pair_mark else is_set_in
        return goes_on and not is_group_name(word.cells[0]) and kind_of(word.cells[0]) != "word"
    if not word.only or is_list_name(word.only) or below.after_gap:
        return False
    worded = has_linking_word(below.text) or below.text.endswith(".")
    worded = worded and not below.marked and not reads_as_clue(word.only)
    return _explains(below) and bool(is_set_in or worded or below.pair_mark)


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


def _with_labels_read(rows: list[Row], words: Collector, choices: Choices) -> list[Row]:
    """Take apart the lines in two parts that are not a word and its clue."""
    pairs = [row for row in rows[:SAMPLE] if row.pair_mark]
    colons = [row.cells[1] for row in pairs if row.pair_mark == ":"]
    lists = share(map(is_list, colons)) >= 1 / 2
    if not pairs or choices.column in (("1",) if lists else ("2", "all")):
        return rows  # The user has chosen which side holds the words.
    marks = Counter(row.pair_mark for row in rows[:SAMPLE])
    lower_case = most(row.cells[0].islower() for row in pairs)
    result: list[Row] = []
    for row in rows:
        rare = marks[row.pair_mark] * 2 <= marks.total() or (lower_case and row.text[0].isupper())
        plain = not row.pair_mark
        result += [row] if plain else _read_label(row, words, lists=lists, rare=rare)
    return result


def _read_label(row: Row, words: Collector, *, lists: bool, rare: bool) -> Iterator[Row]:
    """Yield the rows of "Theme: pets" or "Pets: cat, dog", and none for "Date: 3 May"."""
    left, right = row.cells
    colon, named = row.pair_mark == ":", is_group_name(left)
    is_field = rare and colon and not row.marked
    if is_field and kind_of(left) == "theme" and not is_list(right):
        yield Row(right, (right,), right, row.after_gap, emphasised=True)
    elif is_field and not named and (kind_of(left) == "detail" or left == "Name"):
        words.skip(row.text, "a remark")
    elif (colon and lists) or (named and _are_its_words(left, right, rare=rare)):
        if not named:
            words.note("Read as a heading and its words", row.text, _IF_A_WORD)
        yield Row(left, (left,), left, row.after_gap, emphasised=True)
        yield make_row(right, re.split("[,;]", right))
    elif is_list_name(left) or (rare and right[0].isupper() and is_numbered_part(right)):
        yield Row(row.text, (row.text,), row.text, row.after_gap, emphasised=True)
    else:
        yield row


def _are_its_words(name: str, text: str, *, rare: bool) -> bool:
    """Return True for "Bonus: fox", but not for "Week 1: short vowels" or "music: an art"."""
    if is_list(text) or (is_list_name(name) and text.count(",") >= (2 if rare else 1)):
        return True
    is_extra = (rare or name == "Words") and name[0].isupper() and not is_numbered_part(name)
    return is_extra and text.islower() and not has_linking_word(text)


class _Page:
    """How most rows of a list look. A heading is a row that looks different."""

    def __init__(self, rows: list[Row], choices: Choices, *, has_size: bool) -> None:
        self._choices, self._has_size = choices, has_size
        self._first = rows[0] if rows else None
        self._spaced_out = share(row.after_gap for row in rows[2:]) >= _NEARLY_ALL
        openers = {id(row) for row in rows if row.after_gap or row is self._first}
        inner = [row for row in rows[1:] if not row.after_gap or self._spaced_out] or rows[1:]
        cases = Counter(case_of(row.only or row.text) for row in inner)
        self._case = min(cases, key=lambda case: (-cases[case], case), default=UPPER)
        self._phrases = {case_of(row.only) for row in inner if " " in row.only}
        self._is_table = share(not row.only for row in inner) >= 1 / 2
        numbered = sum(map(_is_numbered, rows))  # A short list may have more titles than words.
        self._is_numbered = numbered >= max(len(rows) / (3 if numbered >= _SHORT_LIST else 2), 2)
        self._is_short = len(rows) <= _SHORT_LIST
        names = [a.only for a, b in pairwise(rows) if id(a) in openers and not b.after_gap]
        names = names if len(names) > 1 else []
        self._may_be_headed = share(case_of(name) > LOWER for name in names) == 1
        outrank = all(case_of(name) > self._case for name in names)
        self._is_headed = self._may_be_headed and (outrank or most(map(is_group_name, names)))
        letters = [(a.only, b.text[0].upper()) for a, b in pairwise(rows) if len(a.only) == 1]
        self._has_initials = len(letters) > 1 and all(a == b for a, b in letters)  # A, ape, B, bee
        self._heading_case: int | None = None  # of the last heading that was told by its looks

    def signs(self, row: Row, below: Row | None, *, at_top: bool) -> int:
        """Return how many signs of a heading the row has. Some count twice."""
        text = row.only
        plain = text.islower() and text.isalpha()
        if plain and not (at_top or row.emphasised or self._is_numbered):
            return 0
        if text.casefold() == self._choices.column != "":
            return 0  # It is the header of that column.
        if text and (row.emphasised or (not row.marked and _DECORATED.fullmatch(text))):
            return _SURE
        listed = _is_numbered(row) and (self._is_numbered or not is_group_name(text))
        if below is None or listed or (not text and row.pair_mark):
            return 0
        if at_top and self._choices.header is False:
            return _SURE * is_numbered_part(text)
        if self._is_numbered and _is_numbered(below) and (text or ", " in row.text):
            return _SURE
        if not text:  # Its comma may be that of "Spelling list, week 3".
            return _SURE * (at_top and not self._is_table and _is_title_with_comma(row))
        signs = self._signs_in_place(row, below, at_top=at_top)
        if at_top and self._choices.header and (signs or row is self._first):
            return _SURE
        return signs

    def _signs_in_place(self, row: Row, below: Row, *, at_top: bool) -> int:
        """Return the signs of a row of one cell. Inside a block, it must match a heading above."""
        text = row.only
        opens = (at_top and not self._has_size) or (row.after_gap and not self._spaced_out)
        if not text.isalpha() and (is_numbered_part(text) or (opens and is_list_name(text))):
            return _SURE
        opens_block = (row.after_gap or row is self._first) and not below.after_gap
        if (opens_block and self._is_headed) or (len(text) == 1 and self._has_initials):
            return _SURE
        if not opens and case_of(text) != self._heading_case:
            return 0
        if len(row.cells) > 1 and kind_of(text) == "word" and not self._is_table:
            return 0  # a header such as "#,Word"
        signs = self._signs_in_looks(row, below, at_top=at_top, opens=opens)
        if signs >= _SURE:
            self._heading_case = case_of(text)
            return signs
        return max(signs, int(opens_block and self._may_be_headed)) if opens else 0

    def _signs_in_looks(self, row: Row, below: Row, *, at_top: bool, opens: bool) -> int:
        text, case = row.only, case_of(row.only)
        named = is_group_name(text) or (at_top and kind_of(text) == "word")
        set_apart = opens and below.after_gap and not self._spaced_out
        if at_top and text.lower() == "word" and self._choices.spreadsheet:
            return _SURE  # A column is headed "word" far more often than it starts with it.
        if case == LOWER:
            return sum([named, named and set_apart])
        capitals = case > max(self._case, case_of(below.only or below.text))
        plural = text.lower().endswith("s") and not below.text.lower().endswith("s")
        above_table = self._is_table and not below.only
        signs = [
            named and (opens or plural),
            capitals and (opens or named or case == UPPER),
            " " in text and case not in self._phrases,
            above_table,
            set_apart,
        ]
        twice = [
            named and plural and at_top and kind_of(text) != "word",  # "Pets" above "Cat"
            capitals and case - self._case > 1 and len(text) > _LONGEST_ACRONYM,  # "FARM", "cow"
            above_table and (at_top or capitals),
            set_apart and row is self._first and not self._is_short,
        ]
        return sum(signs) + sum(twice)


def _is_numbered(row: Row) -> bool:
    """Return True if the row has a bullet or number, which in a sheet is a cell of its own."""
    return row.marked or bool(row.only and row.cells[0] and not has_letter(row.cells[0]))


def _is_title_with_comma(row: Row) -> bool:
    is_typed = ", " in row.text or "\t" in row.text
    return is_typed and len(row.cells) == 2 and is_list_name(row.text)

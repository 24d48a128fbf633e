"""Undoing a page's layout: a size on top, remarks, clues on lines of their own, and labels."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, zip_longest

from wordgames.errors import WordGamesError
from wordgames.words.reader.collector import Collector, option, quoted
from wordgames.words.reader.labels import (
    USUAL_PHRASE,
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
_FURNITURE = re.compile(r"\w+:? ?___|©|(?i:copyright \W*\d|page \d+ of \d)|https?://|www\.")
_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
_NOTICE = re.compile(rf"\b{_MONTH}\w*\.? \d|\d\w* {_MONTH}|^(?:Mrs?|Ms|Miss)\b|^\S+ \S+ .*[.!?]$")
_TALLEST_MARGIN = 6  # lines
_SENTENCE, _LONG_SENTENCE = 4, 6  # words, with a full stop and without
_IF_A_WORD = f"If it is a word, put its clue in brackets, or use {option('column', 1)}."


def plain_rows(rows: list[Row], words: Collector, choices: Choices) -> list[Row]:
    """Return rows that each hold either a heading, or words with any clue beside them."""
    rows = _with_clues_joined(_without_size(rows, words), words)
    return _with_labels_read(_without_remarks(rows, words), words, choices)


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


def is_sentence(row: Row) -> bool:
    """Return True for a line of prose, whose commas are no separators."""
    opening = (row.only or row.cells[0]).partition("(")[0]
    count = len(opening.split())
    if row.marked or row.indent or count < _SENTENCE - 1 or re.search(r'[,;]\S|[\t|"]', row.text):
        return False
    if row.text.endswith((".", "!", "?")) and not row.pair_mark and not opening.istitle():
        return len(row.text.split()) >= _SENTENCE
    is_wording = has_linking_word(opening) and most(map(str.islower, opening.split()))
    return count >= _LONG_SENTENCE and opening[0].isupper() and is_wording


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

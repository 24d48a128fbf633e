"""Lines in two parts: "cat - a small pet", and "Animals: cat, dog, hen"."""

import re
from dataclasses import replace

from wordgames.errors import WordGamesError
from wordgames.words.reader.cells import is_list, list_items, unquote, without_and
from wordgames.words.reader.collector import Collector, has_letter, quoted
from wordgames.words.reader.columns import ALL
from wordgames.words.reader.labels import (
    CLUE_LABELS,
    THEME_LABELS,
    TOPICS,
    WORD_LABELS,
    has_linking_word,
    is_category,
    is_extra_words,
    is_list_name,
    is_numbered_part,
    label,
)
from wordgames.words.reader.limits import SAMPLE_ROWS
from wordgames.words.reader.options import option
from wordgames.words.reader.rows import USUAL_PHRASE, Row, most, reads_as_clue, share, word_count

# A hyphen needs a space after it, or "yo-yo" would be a word and its clue.
PAIR_MARK = (
    r"(?:->|=>|→|-{1,2} | -(?=\w+ \w+ \w)|[–—=]|::?(?!//|\d\d)| (?=(?:n|v|adj|adv)\. ))(?= *\S)"
)
_PAIR_MARK = re.compile(PAIR_MARK)
_LONG_CLUE = 6  # words
_USUAL_SHARE = 2 / 3
_TITLE_LABELS = {"title", "topic", "theme", "category", "subject"}
_FORM_LABELS = {"name", "date", "class", "teacher", "author", "instructions", "directions"}
_FOOTER_LABELS = {"note", "notes", "total", "test", "test date", "reminder", "homework", "source"}
_IF_NOT_A_HEADING = f"If it is a word, put its clue in brackets, or use {option('column', 1)}."
_IF_NOT_A_CLUE = (
    f"If the words are on the right, swap the sides, or use {option('column', 2, ALL)}."
)

Parts = tuple[str, str]


def split_pairs(rows: list[Row], words: Collector, column: str | None) -> list[Row]:
    """Return the rows with clues set apart from their words, and headings from their lists."""
    style = _Style([row for row in rows[:SAMPLE_ROWS] if not row.heading])
    if column in ("2", ALL) and style.usual and not style.lists:
        return list(map(_as_cells, rows))
    result: list[Row] = []
    at_top = True
    for row in rows:
        at_top = at_top and (not result or result[-1].heading)
        parts = _parts(row)
        if parts is None:
            _add_unpaired(row, result, style, words)
        elif column != "1" and (items := style.items_under_heading(parts)):
            words.report("Read as a heading and its words", row.cells[0], _IF_NOT_A_HEADING)
            result.append(Row((parts[0],), heading=True))
            result += [Row((item,), marked=True) for item in without_and(items, words) if item]
        elif row.heading or _is_about_the_list(row, parts, style, at_top=at_top):
            result += _heading_rows(row, parts, words)
        else:
            if column is None and (not style.usual or style.either_side):
                words.report("Read as a word and its clue", row.cells[0], style.remedy)
            word, clue = reversed(parts) if style.backwards else parts
            result.append(replace(row, cells=(word,), clue=unquote(clue)))
    return result


def _as_cells(row: Row) -> Row:
    """Return a line like "go - went - gone" as the row of a table."""
    if row.heading or _parts(row) is None:
        return row
    return replace(row, cells=tuple(part.strip() for part in _PAIR_MARK.split(row.cells[0])))


def _add_unpaired(row: Row, result: list[Row], style: "_Style", words: Collector) -> None:
    if style.usual and result and _continues_clue(row, result[-1]):
        words.report("Read as the rest of the clue above", row.first)
        result[-1].clue += " " + row.first
        return
    if style.usual and row.alone and row.first.islower():
        words.report("Kept as a word, though it has no clue", row.first)
    result.append(row)


class _Style:
    """How the lines in two parts are used in one list."""

    def __init__(self, rows: list[Row]) -> None:
        pairs = list(filter(None, map(_parts, rows)))
        _refuse_records([parts for parts in pairs if not is_list(parts[1])])
        self.rare = len(pairs) * 2 < len(rows)
        self.usual = len(pairs) > max(len(rows) * _USUAL_SHARE, 1)
        self.lists = _are_lists([right for _, right in pairs])
        self.groups = self.usual and all(_names_a_group(left) for left, _ in pairs)
        self.lower_case = most(left.islower() for left, _ in pairs)
        self.remedy = _IF_NOT_A_CLUE if self.usual else ""
        self.backwards = most(word_count(left) > word_count(right) + 1 for left, right in pairs)
        # In "Monday: cat" or "go - went - gone", the words may as well be on the right.
        self.either_side = not self.backwards and most(_could_be_words(r) for _, r in pairs)

    def items_under_heading(self, parts: Parts) -> list[str]:
        """Return the words in a line like "Pets: cat, dog", or none if it is another kind."""
        left, right = parts
        if is_list(right):
            return list_items(right) if self.lists or is_category(left) else []
        if is_extra_words(left) and self.rare and left[0].isupper():
            return [] if " " in right else [right]
        spaced = (
            word_count(right) > USUAL_PHRASE and right.islower() and not has_linking_word(right)
        )
        if spaced and (self.groups or left == "Words"):
            return right.split()
        return (
            list_items(right) if self.lists and (self.groups or not is_numbered_part(left)) else []
        )


def _could_be_words(text: str) -> bool:
    return not any(map(reads_as_clue, _PAIR_MARK.split(text))) and not has_linking_word(text)


def _names_a_group(text: str) -> bool:
    return text[:1].isupper() and (is_category(text) or label(text) in TOPICS)


def _continues_clue(row: Row, above: Row) -> bool:
    """Return True for the end of a clue that was too long for its line."""
    attached = word_count(above.clue) >= _LONG_CLUE and not (row.after_gap or row.marked)
    return attached and len(row.cells) == 1 and row.first[:1].islower() and " " in row.first


def _refuse_records(sample: list[Parts]) -> None:
    """Refuse "word: cat" over "clue: It purrs", where what comes first is never the word."""
    names = {label(left) for left, _ in sample}
    known = WORD_LABELS | CLUE_LABELS | THEME_LABELS | {"q", "a"}
    if len(sample) > len(names) and names <= known and names & (WORD_LABELS | {"a"}):
        raise WordGamesError(
            f"The lines start with labels, such as {quoted(sample[0][0])}. "
            'Write each word and its clue on one line, like "cat - It purrs".'
        )


def _parts(row: Row) -> Parts | None:
    """Return what stands before and after the dash or colon in a row of one cell."""
    if len(row.cells) > 1 or row.cells[0].isalpha():
        return None
    left, *right = _PAIR_MARK.split(row.cells[0], maxsplit=1)
    if not right or not has_letter(left) or left.count("(") > left.count(")"):
        return None
    return left.strip(), right[0].strip()


def _are_lists(texts: list[str]) -> bool:
    """Return True if the texts are lists, though some may be lists of one word."""
    return most(map(is_list, texts)) or (
        share(map(is_list, texts)) >= 1 / 2 and all(is_list(t) or " " not in t for t in texts)
    )


def _is_about_the_list(row: Row, parts: Parts, style: _Style, *, at_top: bool) -> bool:
    """Return True for "Week 3: Pets", "Title: Pets", "Name: ____" and "Word - Clue"."""
    left, right = parts
    if is_list(right):
        return False
    if is_numbered_part(left) or (right.startswith("__") and label(left) in _FORM_LABELS):
        return True
    # "Teacher: Mr. Lee" fills in a form, but "1. Teacher - Gives lessons" is a word and its clue.
    colon = row.first.startswith(left + ":")
    labelled = left[0].isupper() and not row.marked and (style.rare or colon)
    stands_out = style.rare or style.lower_case
    if stands_out and labelled and colon and label(left) in _FORM_LABELS | _FOOTER_LABELS:
        return True
    if not at_top:
        return label(left) == "total" and not has_letter(right)
    named = label(left) in _TITLE_LABELS | _FORM_LABELS and labelled
    header = label(left) in WORD_LABELS and label(right) in CLUE_LABELS
    titled = is_list_name(" ".join(parts)) and right[0].isupper() and not reads_as_clue(right)
    titled = titled and label(left) in WORD_LABELS
    return header or titled or (named and not right[0].islower()) or any(map(_names_a_list, parts))


def _names_a_list(text: str) -> bool:
    return is_list_name(text) and not has_linking_word(text) and text[0].isupper()


def _heading_rows(row: Row, parts: Parts, words: Collector) -> list[Row]:
    left, right = parts
    if label(left) in _TITLE_LABELS:
        return [Row((right,), heading=True)]
    if label(left) in _FORM_LABELS | _FOOTER_LABELS or label(right) in CLUE_LABELS:
        words.report("Skipped as not words", row.cells[0])
        return []
    return [replace(row, heading=True)]

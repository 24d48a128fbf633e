"""Lines in two parts: "cat - a small pet", and "Animals: cat, dog, hen"."""

import re
from dataclasses import replace

from wordgames.errors import WordGamesError
from wordgames.words.collector import Collector, has_letter, quoted
from wordgames.words.labels import (
    CLUE_LABELS,
    THEME_LABELS,
    WORD_LABELS,
    has_linking_word,
    is_category,
    is_list_name,
    is_numbered_part,
    label,
)
from wordgames.words.limits import SAMPLE_ROWS
from wordgames.words.options import option
from wordgames.words.rows import Row, most, share, unquote, word_count

# A hyphen needs a space after it, or "yo-yo" would be a word and its clue.
PAIR_MARK = r"(?:->|=>|→|-{1,2} |[–—=]|::?(?!//|\d\d)| (?=(?:n|v|adj|adv)\. ))(?= *\S)"
_PAIR_MARK = re.compile(PAIR_MARK)
_LIST_MARK = re.compile("[,;]")
_LONGEST_ITEM = 3  # words
_TITLE_LABELS = {"title", "topic", "theme", "category", "subject"}
_FORM_LABELS = {"name", "date", "class", "teacher", "author", "instructions", "directions"}
_IF_NOT_A_HEADING = f"If it is a word, put its clue in brackets, or use {option('column', 1)}."

Parts = tuple[str, str]


def split_pairs(rows: list[Row], words: Collector, *, first_column: bool) -> list[Row]:
    """Return the rows with clues set apart from their words, and headings from their lists."""
    sample = [parts for parts in map(_parts, rows[:SAMPLE_ROWS]) if parts]
    _refuse_records([parts for parts in sample if not _is_list(parts[1])])
    lists = not first_column and _are_lists([right for _, right in sample])
    backwards = most(word_count(left) > word_count(right) + 1 for left, right in sample)
    result: list[Row] = []
    at_top = True
    for row in rows:
        at_top = at_top and (not result or result[-1].heading)
        parts = _parts(row)
        if parts is None:
            result.append(row)
        elif _is_about_the_list(parts, at_top=at_top):
            result += _heading_rows(row, parts, words)
        elif lists or (not first_column and is_category(parts[0]) and _is_list(parts[1])):
            words.report("Read as a heading and its words", row.cells[0], _IF_NOT_A_HEADING)
            result += _list_rows(parts)
        else:
            word, clue = reversed(parts) if backwards else parts
            result.append(replace(row, cells=(word,), clue=unquote(clue)))
    return result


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
    if len(row.cells) > 1 or row.heading or row.cells[0].isalpha():
        return None
    left, *right = _PAIR_MARK.split(row.cells[0], maxsplit=1)
    if not right or not has_letter(left) or left.count("(") > left.count(")"):
        return None
    return left.strip(), right[0].strip()


def _is_list(text: str) -> bool:
    """Return True for "cat, dog, hen", and False for "a small, furry pet"."""
    items = [item.strip().removeprefix("and ") for item in _LIST_MARK.split(text)]
    short = all(word_count(item) <= _LONGEST_ITEM for item in items)
    single = most(word_count(item) == 1 for item in items)
    return len(items) > 1 and short and single and not any(map(_is_wording, items))


def _are_lists(texts: list[str]) -> bool:
    """Return True if the texts are lists, though some may be lists of one word."""
    return most(map(_is_list, texts)) or (
        share(map(_is_list, texts)) >= 1 / 2 and all(_is_list(t) or " " not in t for t in texts)
    )


def _is_wording(item: str) -> bool:
    return " " in item and has_linking_word(item)


def _is_about_the_list(parts: Parts, *, at_top: bool) -> bool:
    """Return True for "Week 3: Pets", "Title: Pets", "Name: ____" and "Word - Clue"."""
    left, right = parts
    if _is_list(right):
        return False
    if is_numbered_part(left) or (right.startswith("__") and label(left) in _FORM_LABELS):
        return True
    if not at_top:
        return label(left) == "total" and not has_letter(right)
    named = label(left) in _TITLE_LABELS | _FORM_LABELS and left[0].isupper()
    header = label(left) in WORD_LABELS and label(right) in CLUE_LABELS
    return header or (named and not right[0].islower()) or any(map(_names_a_list, parts))


def _names_a_list(text: str) -> bool:
    return is_list_name(text) and not has_linking_word(text) and text[0].isupper()


def _heading_rows(row: Row, parts: Parts, words: Collector) -> list[Row]:
    left, right = parts
    if label(left) in _TITLE_LABELS:
        return [Row((right,), heading=True)]
    if label(left) in _FORM_LABELS | {"total"} or label(right) in CLUE_LABELS:
        words.report("Skipped as not words", row.cells[0])
        return []
    return [replace(row, heading=True)]


def _list_rows(parts: Parts) -> list[Row]:
    items = [item.strip().removeprefix("and ") for item in _LIST_MARK.split(parts[1])]
    return [Row((parts[0],), heading=True), *(Row((item,), marked=True) for item in items if item)]

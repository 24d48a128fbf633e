"""Taking the word, or the words, out of one cell."""

import re

from wordgames.words.reader.collector import Collector, has_letter
from wordgames.words.reader.labels import has_linking_word
from wordgames.words.reader.limits import MAX_LINE_LENGTH
from wordgames.words.reader.rows import MARKER, most, word_count

_QUOTES = ('""', "''", "“”", "‘’", "„“", "«»", "**", "``", "[]")
_ASIDE = re.compile(r"(.*\S)(?: *[(\[]([^()]*)[)\]]| +/([^/]+)/)")
_ODD_MARK = re.compile(r'[<>()\[\]{}|=:;,_"/\\@*\n\t]|--|^\d+ ')
_LIST_MARK = re.compile("[,;、،]")
_LAST_TWO = re.compile(r"(?:(\S+) )?(?:and|&|et|und|y|ve|и) (\S+)")
_LONG_PHRASE = 3  # words


def unquote(text: str) -> str:
    """Return the text without the quotes, stars or brackets around it."""
    while 1 < len(text) <= MAX_LINE_LENGTH and text[0] + text[-1] in _QUOTES:
        if text.count('"') > 2:
            break  # These are two quotations, and not one.
        text = text[1:-1].strip()
    return text


def split_aside(text: str) -> tuple[str, str]:
    """Return the word and the remark after it, in "cat (a pet)" or "cat /kat/"."""
    found = _ASIDE.fullmatch(text) if len(text) <= MAX_LINE_LENGTH else None
    return (found[1], found[2] or found[3] or "") if found else (text, "")


def list_items(text: str) -> list[str]:
    """Return what stands between the commas or semicolons of a text."""
    return [item.strip() for item in _LIST_MARK.split(text)]


def is_list(text: str) -> bool:
    """Return True for "cat, dog, hen", and False for "a small, furry pet"."""
    items = [item.removeprefix("and ") for item in list_items(text)]
    if len(items) > 2 and _LAST_TWO.fullmatch(items[-1]):
        items.pop()
    short = all(word_count(item) <= _LONG_PHRASE for item in items)
    single = most(word_count(item) == 1 for item in items)
    wording = any(" " in item and has_linking_word(item) for item in items)
    return len(items) > 1 and short and single and not wording


def without_and(items: list[str], words: Collector, *, typed: bool = True) -> list[str]:
    """Return the items of a list that may end as a sentence does: "cat, dog and hen"."""
    *start, last = items
    ending = _LAST_TWO.fullmatch(last)
    if not start or ending is None:
        return items
    if not ending[1]:
        return [*start, ending[2]]
    if not typed or any(map(_LAST_TWO.fullmatch, start)):
        return items  # It is a phrase, such as "salt and pepper".
    words.report("Read as two words", last, "To keep it whole, put a comma after it.")
    return [*start, ending[1], ending[2]]


def add_cell(words: Collector, cell: str, clue: str = "", theme: str = "") -> None:
    """Add the word in a cell, without the numbering and punctuation around it."""
    if cell.isalpha() or not has_letter(cell):
        words.add(cell, clue, theme)
        return
    marker = MARKER.match(cell)
    cell = unquote(cell[marker.end() if marker else 0 :].strip(",; _")).rstrip("*")
    if cell.count(".") == 1:  # "U.S.A." keeps its last stop.
        cell = cell.removesuffix(".")
    word, aside = split_aside(cell)
    if word != cell:
        words.report("Left the part in brackets out of the word", cell)
    for each in _words_in(word, words):
        words.add(each, clue or aside, theme)


def _words_in(text: str, words: Collector) -> list[str]:
    """Return the words of a cell. Usually there is one, which gets a note if it looks odd."""
    items = list_items(text)
    is_place = len(items) == 2 and text[:1].isupper()  # "Paris, Texas"
    if len(items) > 1 and not is_place and is_list(text):
        words.report("Read as several words in one cell", text)
        return without_and(items, words)
    if _ODD_MARK.search(text):
        words.report("Kept in spite of odd marks, so check", text)
    elif word_count(text) >= _LONG_PHRASE:
        words.report("Kept as one phrase", text)
    return [text]

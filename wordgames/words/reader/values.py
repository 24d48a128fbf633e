"""Reading words that are already values: a list, pairs or a dict, from Python or from JSON."""

import ast
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Set
from contextlib import suppress

from wordgames.errors import WordGamesError
from wordgames.words.entries import Entry
from wordgames.words.reader.collector import MAX_WORDS, Collector, check_count, quoted, visible
from wordgames.words.reader.labels import kind_of, most

_LITERAL = re.compile(r"""\s*(?:\w+ ?= ?)?(?=[\[{]\s*["'\[{(\]}])""")
_LONGEST_PYTHON_LITERAL = 1_000_000  # Python's own parser needs much memory.
_PLAIN_KEYS = ("lists", "categories", "data", "items")  # They hold groups, and name no theme.
_GROUP = (list, tuple, Set, Mapping)
_Record = Mapping[object, object]
_Entries = Iterator[tuple[str, str, str]]  # each word, with its clue and theme


def parse_literal(text: str) -> Iterable[object] | None:
    """Return the list or dict that a text spells out in JSON or Python, if it starts like one."""
    if not (start := _LITERAL.match(text)):
        return None
    text = text[start.end() :].strip().rstrip(";")
    for parse in (json.loads, ast.literal_eval)[: 2 if len(text) < _LONGEST_PYTHON_LITERAL else 1]:
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            value: Iterable[object] = parse(text)
            if isinstance(value, dict) and {"version", "words", "rows"} <= value.keys():
                raise WordGamesError("This is a saved puzzle. Play it with: wordgames search FILE")
            return value
    raise WordGamesError(
        "This begins like a list in Python or JSON, but a quote, comma or bracket is wrong. "
        "Mend it, or write one word on each line."
    )


def add_values(values: Iterable[object], words: Collector, field: str = "") -> None:
    """Add each value just as it is. In a record, `field` is the one that holds the word."""
    try:
        for count, (text, clue, theme) in enumerate(_entries(values, "", field), start=1):
            check_count(count, MAX_WORDS, "words")
            words.add(visible(text), clue and visible(clue), theme and visible(theme))
    except RecursionError:
        raise WordGamesError("The list is nested too deeply. Give one list of words.") from None


def _entries(items: Iterable[object], theme: str, field: str) -> _Entries:
    if isinstance(items, Mapping):
        yield from _in_dict(items, theme, field)
        return
    # A set's order changes from run to run, which would spoil a seed.
    for item in sorted(items, key=str) if isinstance(items, Set) else items:
        match item:
            case str(word) | [str(word)] | [str(word), None]:
                yield word, "", theme
            case [str(word), str(clue)]:
                yield word, clue, theme
            case Entry():
                yield item.text, item.clue, item.theme or theme
            case Mapping() if word := _word_of(item, field):
                yield word, _field(item, "clue"), _field(item, "theme") or theme
            case Mapping() if len(item) == 1 or _groups_in(item):
                yield from _in_dict(item, theme, field)
            case _:
                raise WordGamesError(
                    f"The list holds {quoted(repr(item))[1:-1]}, which is not a word. Give each "
                    'word in quotes, like "cat", or with its clue, like ("cat", "It purrs").'
                )


def _in_dict(items: _Record, theme: str, field: str) -> _Entries:
    """Yield the entries of a dict from words to their clues, or from names to groups of words."""
    groups = _groups_in(items)
    if groups:  # Beside a group of words, a field such as "title" or "week" only describes it.
        theme = _field(items, "theme") or theme
        items = {key: value for key, value in items.items() if key in groups or not kind_of(key)}
        if any(kind_of(key) == "word" or key in _PLAIN_KEYS for key in groups):
            items = {key: value for key, value in groups.items() if kind_of(key) != "detail"}
    for key, value in items.items():
        if isinstance(value, Mapping) and _word_of(value, field):
            yield from _entries([value], theme, field)
        elif isinstance(value, Mapping) and _describes_a_word(value):
            yield str(key), _field(value, "clue"), theme
        elif isinstance(value, _GROUP):
            plain = kind_of(key) == "word" or key in _PLAIN_KEYS
            yield from _entries(value, theme if plain else str(key), field)
        else:
            yield from _entries([(key, value if isinstance(value, str) else None)], theme, field)


def _groups_in(items: _Record) -> _Record:
    return {key: value for key, value in items.items() if isinstance(value, _GROUP)}


def _describes_a_word(record: _Record) -> bool:
    """Return True for {"definition": "It purrs"}, which has no words of its own."""
    kinds = set(map(kind_of, record))
    return "clue" in kinds and "word" not in kinds


def _word_of(record: _Record, field: str) -> str:
    """Return the word of a record such as {"word": "cat"}, or "" if it is no such record."""
    chosen = [value for key, value in record.items() if str(key).casefold() == field]
    if chosen and isinstance(chosen[0], str):
        return chosen[0]
    if _groups_in(record) or not most(map(kind_of, record)):
        return _field(record, "word")
    return _field(record, "word") or _field(record, "thing") or _field(record, "language")


def _field(record: _Record, kind: str) -> str:
    """Return the text that a record has in its first field of that kind."""
    values = (value for key, value in record.items() if kind_of(key) == kind)
    return next((value for value in values if isinstance(value, str)), "")

"""Reading words that are already Python values: a list, pairs, or a dict."""

from collections.abc import Iterable, Mapping, Set

from wordgames.errors import WordGamesError
from wordgames.words.entries import Entry
from wordgames.words.reader.collector import Collector, quoted
from wordgames.words.reader.labels import CLUE_LABELS, THEME_LABELS, WORD_LABELS, label
from wordgames.words.reader.limits import MAX_WORDS, check_count


def add_items(items: Iterable[object], words: Collector, theme: str = "") -> None:
    """Add each item just as it is: no title or separator is looked for."""
    if isinstance(items, Mapping):
        _add_mapping(items, words)
        return
    if isinstance(items, Set):  # A set's order changes from run to run, which would spoil a seed.
        items = sorted(items, key=str)
    for count, item in enumerate(items, start=1):
        check_count(count, MAX_WORDS, "words")
        entry = _entry(item)
        words.add(entry.text, entry.clue, entry.theme or theme)


def _add_mapping(items: Mapping[object, object], words: Collector) -> None:
    """Add a dict from words to their clues, or from themes to their words."""
    for key, value in items.items():
        if isinstance(key, str) and isinstance(value, list | tuple | Set):
            add_items(value, words, "" if label(key) in WORD_LABELS else key)
        else:
            entry = _entry((key, value))
            words.add(entry.text, entry.clue)


def _entry(item: object) -> Entry:
    match item:
        case str():
            return Entry(item)
        case Entry():
            return item
        case [str(word)] | [str(word), None]:
            return Entry(word)
        case [str(word), str(clue)]:
            return Entry(word, clue)
        case Mapping() if word := _field(item, WORD_LABELS):
            return Entry(word, _field(item, CLUE_LABELS), _field(item, THEME_LABELS))
    raise WordGamesError(
        f"The list holds {quoted(repr(item))[1:-1]}, which is not a word. "
        'Give each word in quotes, like "cat", or with its clue, like ("cat", "It purrs").'
    )


def _field(record: Mapping[object, object], labels: frozenset[str]) -> str:
    """Return the text that a record such as {"word": "cat"} has under one of the labels."""
    values = (value for key, value in record.items() if label(str(key)) in labels)
    return next((value for value in values if isinstance(value, str)), "")

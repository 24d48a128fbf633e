"""Gathering entries into a word list, with notes on all that was left out."""

import re
import unicodedata
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import PurePath

from wordgames.errors import WordGamesError
from wordgames.words.entries import Entry, LeftOut, WordList
from wordgames.words.reader.limits import MAX_WORD_LENGTH, MAX_WORDS, check_count

_EXAMPLES = 3
_EXAMPLE_LENGTH = 40
# Control codes, soft hyphens, zero-width spaces, direction marks and halves of characters.
_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff"
    r"\ud800-\udfff]"
)
# Full-width letters from an Asian keyboard, and the joined "fi" and "fl" from a PDF.
_FANCY = re.compile(r"[\uff01-\uff5e\ufb00-\ufb06]")
_LETTER = re.compile(r"[^\W\d_ʼʻʹ²³¹¼½¾]")
_TURKISH = re.compile("[ıİşŞğĞ]")


def has_letter(text: str) -> bool:
    """Return True if there is a letter anywhere in the text."""
    return text.isalpha() or _LETTER.search(text) is not None


def visible(text: str) -> str:
    """Return the text without invisible characters, and with accents joined to their letters."""
    if text.isascii() and text.isprintable():
        return text
    text = _FANCY.sub(lambda fancy: unicodedata.normalize("NFKC", fancy[0]), text)
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def tidy(text: str) -> str:
    """Return the visible text on one line, with single spaces."""
    if not text or (text.isascii() and text.isalpha()):
        return text
    plain = " ".join(visible(text).split())
    return text if plain == text else plain  # Sharing the string saves memory in a dictionary.


def quoted(text: str) -> str:
    """Return the start of a text in quotes, for a message."""
    text = tidy(text[:MAX_WORD_LENGTH])
    return f'"{text}"' if len(text) <= _EXAMPLE_LENGTH else f'"{text[:_EXAMPLE_LENGTH]}..."'


def same_word_key(text: str) -> str:
    """Return what all spellings of one word share: case is ignored, but accents are not."""
    if not text.isascii() and _TURKISH.search(
        text
    ):  # There the small I is ı, and the small İ is i.
        text = text.replace("I", "ı").replace("İ", "i")
    key = text.casefold().replace("’", "'")
    return text if key == text else key


class Collector:
    """A word list in the making."""

    def __init__(self, file: PurePath | None = None) -> None:
        self.file = file or PurePath()  # Its name may help to tell a title from a word.
        self.title = ""
        self.size: tuple[int, int] | None = None
        self.notes: list[str] = []
        self._entries: dict[str, Entry] = {}
        self._counts: Counter[str] = Counter()
        self._examples: defaultdict[str, list[str]] = defaultdict(list)
        self._remedies: dict[str, str] = {}
        self._left_out: list[LeftOut] = []

    def add(self, text: str, clue: str = "", theme: str = "") -> None:
        """Add a word, unless it is blank, unplayable or there already."""
        text = tidy(text)
        if not text:
            return
        if not has_letter(text):
            self.report("Skipped for having no letters", text)
            self._left_out.append(LeftOut(text, "no letters"))
        elif len(text) > MAX_WORD_LENGTH:
            self.report(f"Skipped for being over {MAX_WORD_LENGTH} characters", text)
        elif "\ufffd" in text:
            self.report("Skipped for a letter that was lost in an earlier save", text)
        else:
            self._keep(Entry(text, tidy(clue), tidy(theme)))

    def _keep(self, entry: Entry) -> None:
        key = same_word_key(entry.text)
        first = self._entries.setdefault(key, entry)
        if first is entry:
            check_count(len(self._entries), MAX_WORDS, "words")
            return
        self.report("Merged as repeats", entry.text)
        self._left_out.append(LeftOut(entry.text, "a repeat"))
        if entry.clue and not first.clue:
            self._entries[key] = replace(first, clue=entry.clue)

    def report(self, what: str, text: str, remedy: str = "") -> None:
        """Record something done to a text. All that share a `what` make one note."""
        self._counts[what] += 1
        self._remedies[what] = remedy or self._remedies.get(what, "")
        if len(self._examples[what]) < _EXAMPLES:
            self._examples[what].append(quoted(text))

    def finish(self) -> WordList:
        """Return the word list, or refuse if it is empty."""
        reports = [self._summary(what) for what in self._counts]
        if not self._entries:
            parts = ["There are no words in the list.", *reports[:1], "Give at least one word."]
            raise WordGamesError(" ".join(parts))
        notes = tuple(dict.fromkeys([*self.notes, *reports]))
        quiet = tuple(f"{what} ({count:,})." for what, count in self._counts.items())
        entries = tuple(self._entries.values())
        return WordList(entries, tidy(self.title), self.size, notes, quiet, tuple(self._left_out))

    def _summary(self, what: str) -> str:
        more = self._counts[what] - _EXAMPLES
        ending = f" and {more:,} more." if more > 0 else "."
        return f"{what}: {', '.join(self._examples[what])}{ending} {self._remedies[what]}".rstrip()

"""Gathering entries into a word list, with notes on all that was left out or guessed."""

import re
import unicodedata
from dataclasses import dataclass, field, replace

from wordgames.errors import WordGamesError
from wordgames.words.entries import Entry, LeftOut, WordList
from wordgames.words.letters import is_turkish, lower

MAX_WORDS = 1_000_000  # also the limit for lines
MAX_CELLS = 4_000_000
MAX_WORD_LENGTH = 100
LEFT_OUT = "Left out as"  # how each note on something in `left_out` begins
_MOST_LEFT_OUT = 1_000  # that are listed; the notes count them all
_EXAMPLES = 3
_EXAMPLE_LENGTH = 40
# Control codes, soft hyphens, zero-width spaces, direction marks and halves of characters.
_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff"
    r"\ud800-\udfff]"
)
# No-break spaces, full-width letters from an Asian keyboard, and the joined "fi" from a PDF.
_FANCY = re.compile(r"[\xa0\uff01-\uff5e\ufb00-\ufb06]")
_LETTER = re.compile(r"[^\W\d_ʼʻʹ²³¹¼½¾]")


def has_letter(text: str) -> bool:
    """Return True if there is a letter anywhere in the text."""
    return text.isalpha() or _LETTER.search(text) is not None


def visible(text: str) -> str:
    """Return the text without invisible characters, and with accents joined to their letters."""
    if text.isascii() and text.isprintable():
        return text
    text = _FANCY.sub(lambda fancy: unicodedata.normalize("NFKC", fancy[0]), text)
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def quoted(text: str) -> str:
    """Return the start of a text in quotes, for a message."""
    text = " ".join(text[:MAX_WORD_LENGTH].split())
    return f'"{text}"' if len(text) <= _EXAMPLE_LENGTH else f'"{text[:_EXAMPLE_LENGTH]}..."'


def option(name: str, *values: str | int) -> str:
    """Return a flag with each value that may help, and the first of them as a Python call.

    >>> option("column", 2, "all")
    '--column 2 or --column all (in Python, read_words(path, column=2))'
    """
    typed = [("yes" if value else "no") if isinstance(value, bool) else value for value in values]
    flags = " or ".join(f"--{name} {value}" for value in typed)
    return f"{flags} (in Python, read_words(path, {name}={values[0]!r}))"


def check_count(count: int, limit: int, things: str) -> None:
    """Refuse a list that has more of something than its limit."""
    if count > limit:
        raise WordGamesError(f"The list has over {limit:,} {things}. Use a shorter list.")


def _fault_in(text: str) -> str:
    if not has_letter(text):
        return "having no letters"
    if "\ufffd" in text:
        return "having a letter lost in an earlier save"
    return f"being over {MAX_WORD_LENGTH} characters" if len(text) > MAX_WORD_LENGTH else ""


def _same_word_key(text: str) -> str:
    """Return what all spellings of one word share: case is ignored, but accents are not."""
    if text.isascii():
        return text if text.islower() else text.lower()  # Sharing the string saves memory.
    return lower(text, turkish=is_turkish([text])).casefold().replace("’", "'")


@dataclass
class _Note:
    """One thing that the reader did, however many times. Only its examples quote the list."""

    what: str
    remedy: str = ""
    count: int = 0
    examples: list[str] = field(default_factory=list)

    def in_full(self) -> str:
        more = f" and {self.count - _EXAMPLES:,} more" if self.count > _EXAMPLES else ""
        return f"{self.what}: {', '.join(self.examples)}{more}. {self.remedy}".rstrip()

    def quietly(self) -> str:
        hidden = "example" if self.count == 1 else f"{self.count:,} examples"
        return f"{self.what} ({hidden} hidden). {self.remedy}".rstrip()


class Collector:
    """A word list in the making."""

    def __init__(self) -> None:
        self.title = ""
        self.size: tuple[int, int] | None = None
        self._entries: dict[str, Entry] = {}
        self._notes: dict[str, _Note] = {}
        self._left_out: list[LeftOut] = []

    def add(self, text: str, clue: str = "", theme: str = "") -> None:
        """Add a word, unless it is blank, unplayable or there already."""
        if not text.isalpha() or len(text) > MAX_WORD_LENGTH:
            text = " ".join(text.split())
            if fault := _fault_in(text):
                if text:
                    self.skip(text, fault)
                return
        key = _same_word_key(text)
        entry = Entry(text, clue and " ".join(clue.split()), theme)
        first = self._entries.setdefault(key, entry)
        if first is not entry:
            self._entries[key] = replace(first, clue=first.clue or entry.clue)
            self.skip(text, "a repeat")

    def note(self, what: str, example: str, remedy: str = "") -> None:
        """Record something done to a text. All that share a `what` make one note."""
        note = self._notes.setdefault(what, _Note(what))
        note.remedy = note.remedy or remedy
        note.count += 1
        if note.count <= _EXAMPLES:
            note.examples.append(quoted(example))

    def skip(self, text: str, reason: str, remedy: str = "") -> None:
        """Record that a text is left out, for a reason such as "a repeat"."""
        self.note(f"{LEFT_OUT} {reason}", text, remedy)
        if len(self._left_out) < _MOST_LEFT_OUT:
            self._left_out.append(LeftOut(text[: MAX_WORD_LENGTH * 2], reason))

    def finish(self) -> WordList:
        """Return the word list, or refuse if it is empty."""
        check_count(len(self._entries), MAX_WORDS, "words")
        notes = tuple(note.in_full() for note in self._notes.values())
        if not self._entries:
            parts = ["There are no words in the list.", *notes[:1], "Give at least one word."]
            raise WordGamesError(" ".join(parts))
        quiet = tuple(note.quietly() for note in self._notes.values())
        entries = tuple(self._entries.values())
        return WordList(entries, self.title, self.size, notes, quiet, tuple(self._left_out))

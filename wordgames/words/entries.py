"""A word, and a list of words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import overload


@dataclass(frozen=True, slots=True)
class Entry:
    """A word or phrase as it was written, with its clue and theme if it has them."""

    text: str
    clue: str = ""
    theme: str = ""

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, slots=True)
class LeftOut:
    """Something in a list that did not become a word, and why: "a repeat", "a comment"."""

    text: str
    reason: str


@dataclass(frozen=True)
class WordList(Sequence[Entry]):
    """Different words in their first order, with what else their source told us."""

    entries: tuple[Entry, ...]
    title: str = ""
    size: tuple[int, int] | None = None  # (width, height), from a Word Search input file
    notes: tuple[str, ...] = ()  # what the reader skipped or guessed
    quiet_notes: tuple[str, ...] = ()  # the same, quoting nothing that could give a secret away
    left_out: tuple[LeftOut, ...] = ()

    @overload
    def __getitem__(self, index: int) -> Entry: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Entry]: ...
    def __getitem__(self, index: int | slice) -> Entry | Sequence[Entry]:
        return self.entries[index]

    def __iter__(self) -> Iterator[Entry]:
        return iter(self.entries)

    def __len__(self) -> int:
        return len(self.entries)

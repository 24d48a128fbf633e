"""How a grid spells the entries of a list."""

import logging
from collections.abc import Sequence

from wordgames.errors import WordGamesError
from wordgames.search.grid import Letters
from wordgames.search.limits import (
    MAX_LETTERS,
    MAX_MESSAGE_LETTERS,
    MAX_WORD_LETTERS,
    MAX_WORDS,
    some_of,
)
from wordgames.words.entries import Entry
from wordgames.words.letters import grid_letters, is_turkish


def spell(entries: Sequence[Entry]) -> dict[Letters, Entry]:
    """Return the entries by their cells. "t-rex" and "trex" are one word: the first is kept."""
    _check_length(entries)
    turkish = is_turkish(entry.text for entry in entries)
    spelled: dict[Letters, Entry] = {}
    for entry in entries:
        letters = grid_letters(entry.text, turkish=turkish)
        if not 1 <= len(letters) <= MAX_WORD_LETTERS:
            raise WordGamesError(
                f"{some_of([entry.text])} has {len(letters)} letters, and a hidden word may have "
                f"1 to {MAX_WORD_LETTERS}. Change it, or take it off the list."
            )
        if (kept := spelled.setdefault(letters, entry)) is not entry:
            logging.getLogger("wordgames").warning(
                'Note: "%s" has the same letters as "%s", so they count as one word.', entry, kept
            )
    if (total := sum(map(len, spelled))) > MAX_LETTERS:
        raise WordGamesError(
            f"These words have {total:,} letters, and a puzzle holds {MAX_LETTERS:,}. "
            "Use fewer words."
        )
    return spelled


def spell_message(message: str, entries: Sequence[Entry]) -> Letters:
    """Return the cells of a hidden message, spelled in the language of the words around it."""
    if not message:
        return ()
    letters = grid_letters(message, turkish=is_turkish([message, *map(str, entries)]))
    if not 1 <= len(letters) <= MAX_MESSAGE_LETTERS:
        raise WordGamesError(
            f"The message has {len(letters)} letters, and a hidden message may have "
            f"1 to {MAX_MESSAGE_LETTERS}. Change it, or leave it out."
        )
    return letters


def _check_length(entries: Sequence[Entry]) -> None:
    if not entries:
        raise WordGamesError("There are no words to hide. Give at least one.")
    if len(entries) > MAX_WORDS:
        raise WordGamesError(
            f"This list has {len(entries):,} words, and a puzzle holds {MAX_WORDS:,}. "
            "Use fewer words."
        )

"""How a grid spells the entries of a list."""

import logging
from collections.abc import Sequence

from wordgames.errors import WordGamesError
from wordgames.search.grid import Letters
from wordgames.search.limits import MAX_LETTERS, MAX_WORD_LETTERS, MAX_WORDS, some_of
from wordgames.words.entries import Entry
from wordgames.words.letters import grid_letters


def spell(entries: Sequence[Entry]) -> dict[Letters, Entry]:
    """Return the entries by their cells. "t-rex" and "trex" are one word: the first is kept."""
    _check_length(entries)
    spelled: dict[Letters, Entry] = {}
    for entry in entries:
        letters = grid_letters(entry.text)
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


def _check_length(entries: Sequence[Entry]) -> None:
    if not entries:
        raise WordGamesError("There are no words to hide. Give at least one.")
    if len(entries) > MAX_WORDS:
        raise WordGamesError(
            f"This list has {len(entries):,} words, and a puzzle holds {MAX_WORDS:,}. "
            "Use fewer words."
        )


def cell_letter(text: str) -> str:
    """Return text as a cell holds it, or "" if it is not exactly one letter or digit."""
    letters = grid_letters(text)
    return letters[0] if len(letters) == 1 else ""

"""Showing the reader's notes in Word Guess, where any word that they quote may be the secret."""

import re

from wordgames.words.entries import WordList
from wordgames.words.letters import guess_keys

HIDDEN = "***"
_QUOTATION = re.compile(r'".*?"(?=[\s.,;:)]|$)')
_WORD = re.compile(r"[^\s\d!-/:-@\[-`{-~–—•]+")  # no spaces, digits or punctuation


def spoiler_free_notes(words: WordList) -> list[str]:
    """Return the list's notes, with its own words starred out wherever they are quoted."""
    if not words.notes:
        return []
    secrets = {guess_keys(part) for entry in words for part in _WORD.findall(entry.text)}

    def hide_word(word: re.Match[str]) -> str:
        return HIDDEN if guess_keys(word[0]) in secrets else word[0]

    def hide_words(quotation: re.Match[str]) -> str:
        return _WORD.sub(hide_word, quotation[0])

    notes = [_QUOTATION.sub(hide_words, note) for note in words.notes]
    if tuple(notes) != words.notes:
        notes.append(f"{HIDDEN} stands for a word of the list, so that the game is not spoilt.")
    return notes

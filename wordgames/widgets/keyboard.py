"""Which letter keys a list of words needs.

The keys are a whole alphabet, never just the letters in use: those would give a word away.
"""

import sys
import unicodedata
from collections.abc import Iterable
from random import Random

from wordgames.words.letters import guess_key, is_letter

FEWEST_KEYS = 24
MOST_KEYS = 72
# The first and last letter of each alphabet, by the name that Unicode gives its script.
_ALPHABETS = {
    "LATIN": "az",
    "GREEK": "αω",
    "CYRILLIC": "ая",
    "ARMENIAN": "աֆ",
    "GEORGIAN": "აჰ",
    "HEBREW": "\u05d0\u05ea",
    "ARABIC": "\u0621\u064a",
    "DEVANAGARI": "अह",
    "THAI": "กฮ",
    "HIRAGANA": "あん",
    "KATAKANA": "アン",
}


def alphabet(letters: Iterable[str]) -> set[str]:
    """Return these plain letters, and the rest of the alphabets that they belong to."""
    keys = set(letters)
    for script in {_script(key) for key in keys} & _ALPHABETS.keys():
        first, last = map(ord, _ALPHABETS[script])
        keys.update(key for key in map(chr, range(first, last + 1)) if _is_key(key))
    return keys


def keys_for(word: str, list_alphabet: set[str]) -> list[str]:
    """Return the keys for one round, in order. They include every letter of its plain word."""
    keys = list_alphabet | alphabet(word)
    if len(keys) > MOST_KEYS:  # Chinese or Korean has thousands, so offer only some wrong ones.
        others = sorted(keys - set(word))
        keys = set(word) | set(Random(word).sample(others, max(0, MOST_KEYS - len(set(word)))))
    neighbours = filter(_is_key, map(chr, range(ord(min(keys)), sys.maxunicode)))
    while len(keys) < FEWEST_KEYS and (neighbour := next(neighbours, "")):
        keys.add(neighbour)
    return sorted(keys)


def _script(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]


def _is_key(character: str) -> bool:
    return is_letter(character) and guess_key(character) == character

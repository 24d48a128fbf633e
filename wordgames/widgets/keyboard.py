"""Which letter keys Word Guess shows.

The keys are a whole alphabet, never just the letters in use: those would give a word away.
"""

from collections.abc import Iterable
from random import Random

from wordgames.words.letters import guess_key, is_letter, script_alphabet

FEWEST_KEYS = 20
MOST_KEYS = 72
NEIGHBOURHOOD = 32  # Unicode keeps related letters together, in runs of about this length.


def keys_for_list(letters: str) -> set[str]:
    """Return the keys that a list of words needs, and the rest of their alphabets."""
    return {*letters, *_alphabets(letters)}


def keys_for_round(word: str, list_keys: set[str]) -> list[str]:
    """Return the keys for one word, in order. They do not single out any letter of it."""
    needed, keys = set(word), _alphabets(word)
    if keys <= list_keys:  # Otherwise a player has typed a word in another script.
        keys = set(list_keys)
    for rare_letter in needed if len(keys) < FEWEST_KEYS else needed - keys:
        keys |= {rare_letter, *_neighbours(rare_letter)}
    if len(keys) > MOST_KEYS:  # Chinese or Korean has thousands, so offer only some wrong ones.
        wrong = sorted(keys - needed)
        keys = needed | set(Random(word).sample(wrong, max(0, MOST_KEYS - len(needed))))
    # This puts ñ after n. Turkish alone has its extra letter, ı, before the plain one.
    return sorted(keys, key=lambda key: (guess_key(key), key != "ı", key))


def _alphabets(letters: Iterable[str]) -> set[str]:
    alphabets = {script_alphabet(letter.upper()[0]) for letter in letters}
    return {guess_key(capital) for alphabet in alphabets for capital in alphabet}


def _neighbours(letter: str) -> list[str]:
    first = ord(letter) // NEIGHBOURHOOD * NEIGHBOURHOOD
    nearby = map(chr, range(first, first + NEIGHBOURHOOD))
    return [each for each in nearby if is_letter(each) and guess_key(each) == each]

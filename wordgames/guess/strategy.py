"""A computer player for Word Guess, as the lessons teach it. `solver` is the tuned one."""

from wordgames.guess.methods import BLANK


def word_fits(word: str, mask: str, bad_guesses: str) -> bool:
    """Return True if word could be the secret behind mask, after these bad guesses."""
    if len(word) != len(mask):
        return False
    for position in range(len(word)):
        letter = word[position]
        if mask[position] == BLANK:
            # A right guess shows every copy of its letter, so a blank hides no guessed letter.
            if letter in bad_guesses or letter in mask:
                return False
        elif mask[position] != letter:
            return False
    return True


def filter_words(words: list[str], mask: str, bad_guesses: str) -> list[str]:
    """Return a new list of the words that fit, in the same order."""
    fitting = []
    for word in words:
        if word_fits(word, mask, bad_guesses):
            fitting.append(word)
    return fitting


def count_letters(words: list[str]) -> dict[str, int]:
    """Return a dictionary that tells, for each letter in words, how many of the words have it."""
    counts: dict[str, int] = {}
    for word in words:
        for letter in sorted(set(word)):
            counts[letter] = counts.get(letter, 0) + 1
    return counts


def choose_letter(words: list[str], mask: str, bad_guesses: str) -> str:
    """Return the untried letter that most fitting words have, or "" if there is none.

    In a tie, return the letter that comes first in the alphabet.
    """
    counts = count_letters(filter_words(words, mask, bad_guesses))
    best_letter = ""
    best_count = 0
    for letter in sorted(counts):
        if letter not in mask and counts[letter] > best_count:
            best_letter = letter
            best_count = counts[letter]
    return best_letter

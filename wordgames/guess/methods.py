"""The small methods of Word Guess, as the lessons teach them.

A word is in lower case. Its mask has `_` for each letter that is still hidden.
"""

MAX_STRIKES = 6
BLANK = "_"


def strikes_left(strikes: int) -> int:
    """Return how many of the six strikes have not been used yet."""
    return MAX_STRIKES - strikes


def is_lost(strikes: int) -> bool:
    """Return True if the player has six strikes or more."""
    return strikes >= MAX_STRIKES


def length_message(word: str) -> str:
    """Return the sentence that tells the player how long word is."""
    return f"The word you are trying to guess has {len(word)} letters."


def letter_in_word(letter: str, word: str) -> bool:
    """Return True if letter appears anywhere in word."""
    for character in word:
        if character == letter:
            return True
    return False


def count_letter(letter: str, word: str) -> int:
    """Return how many times letter appears in word."""
    count = 0
    for character in word:
        if character == letter:
            count += 1
    return count


def clean_guess(typed: str) -> str:
    """Return the first character after any spaces, in lower case, or "" if there is none."""
    text = typed.strip()
    if text == "":
        return ""
    return text[0].lower()


def guess_message(letter: str, word: str) -> str:
    """Return the sentence that tells the player whether letter is in word."""
    if letter_in_word(letter, word):
        return f"YES!! {letter} is in the word."
    return f"Nope... {letter} is not in the word."


def make_mask(word: str) -> str:
    """Return one underscore for each letter of word."""
    return BLANK * len(word)


def spaced(text: str) -> str:
    """Return text with one space between its characters and none at the ends."""
    return " ".join(text)


def update_mask(mask: str, word: str, letter: str) -> str:
    """Return a new mask that also shows letter, everywhere that word has it."""
    new_mask = ""
    for position in range(len(word)):
        if word[position] == letter:
            new_mask += letter
        else:
            new_mask += mask[position]
    return new_mask


def is_solved(mask: str) -> bool:
    """Return True if mask has no hidden letter left."""
    return BLANK not in mask


def status_line(bad_guesses: str) -> str:
    """Return the line that shows the strikes and the bad guesses, one character each."""
    return f"Strikes: {len(bad_guesses)}\tBad Guesses: {spaced(bad_guesses)}"


def wants_to_stop(answer: str) -> bool:
    """Return True only if answer is "no", in any mix of upper and lower case."""
    return answer.lower() == "no"

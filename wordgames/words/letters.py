"""What counts as one letter, in a grid and in a guess."""

import unicodedata

# Letters whose accent is not a separate mark in Unicode, and the key that reveals each.
_PLAIN_FORMS = {"ß": "s", "ı": "i", "ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ς": "σ"}
# These look accented, but are letters of their own with keys of their own.
_OWN_KEYS = "йїў"
# Unicode files these apostrophes under "letter".
_APOSTROPHES = "ʼʻʹ"


def characters(text: str) -> list[str]:
    """Split text into characters as a reader sees them: an accent stays with its letter."""
    if text.isascii():
        return list(text)
    from wcwidth import iter_graphemes  # Its tables are slow to load, and English needs none.

    return list(iter_graphemes(unicodedata.normalize("NFC", text)))


def is_letter(character: str) -> bool:
    """Return True for a letter of any script, and False for digits, spaces and punctuation."""
    return character[:1].isalpha() and character[0] not in _APOSTROPHES


def grid_letters(text: str) -> tuple[str, ...]:
    """Return the cells that a word or phrase fills: its letters and digits, in upper case.

    >>> "".join(grid_letters("polar bear"))
    'POLARBEAR'
    """
    upper = text.upper()
    if upper.isascii() and upper.isalnum():
        return tuple(upper)
    return tuple(each for each in characters(upper) if is_letter(each) or each[0].isdigit())


def guess_key(character: str) -> str:
    """Return the one plain lower-case character that reveals this one in Word Guess.

    >>> guess_key("É")
    'e'
    """
    lower = unicodedata.normalize("NFC", character.lower())[0]
    if lower.isascii() or lower in _OWN_KEYS:
        return lower
    base, *rest = list(unicodedata.normalize("NFD", lower))
    if any(part.isalpha() for part in rest):  # A Korean syllable splits into letters, not accents.
        return lower
    return _PLAIN_FORMS.get(base, base)


def guess_keys(text: str) -> str:
    """Return a word as the Word Guess methods see it: one plain character for each letter.

    >>> guess_keys("Crème-2")
    'creme'
    """
    if text.isascii() and text.isalpha():
        return text.lower()
    return "".join(guess_key(each) for each in characters(text) if is_letter(each))

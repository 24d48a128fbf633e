"""What counts as one letter, in a grid and in a guess, and which letters make an alphabet."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from string import ascii_uppercase, digits

# This frozen edition of Unicode gives the same alphabets, and so the same grids, in every Python.
from unicodedata import ucd_3_2_0 as frozen_unicode

# Unicode files three apostrophes, and the line that stretches an Arabic word, under "letter".
_NOT_LETTERS = "ʼʻʹ\u0640"
_PLAIN_FOR_FINAL = str.maketrans("ςךםןףץ", "σכמנפצ")
_TURKISH = re.compile("[ıİğĞşŞ]")
_ONLY_TURKISH_HAS_BOTH = {"ç", "ö"}
_ROMANIAN = re.compile("[ăĂţŢțȚ]")  # Romanian has ş too, but its capital i has no dot.

# Letters that Unicode does not split into a plain letter and an accent, and the key of each.
_PLAIN_KEYS = str.maketrans("ßıøłđħæœðþŋəءةى", "sioldhaodtneاهي")
_ALWAYS_OWN_KEYS = "йїў"  # Cyrillic letters that only look accented
_OWN_KEYS_IF_USED = "ñæœðþŋəءةى"
_TURKISH_KEYS = "çğıöşü"

_ALPHABETS = {
    "LATIN": ascii_uppercase,
    "GREEK": "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
    "CYRILLIC": "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
    "HEBREW": "אבגדהוזחטיכלמנסעפצקרשת",
    "ARABIC": "ابتثجحخدذرزسشصضطظعغفقكلمنهوي",
    # These two have thousands of characters, most of them rare, so common ones stand in.
    "CJK": "的一是不了人我在有他中大上来下子小年月日山水火木金土天地手口心文学生花雨白高明家",
    "HANGUL": "가나다라마바사아자차카타파하고노도로모보소오조구누두루무부수우주기니리미비시이지",
}
_BLOCK = 128  # Unicode keeps the everyday letters of a script in one block of this size.
_LETTER_KINDS = ("Lu", "Lo")  # capitals, and letters of scripts that have no case


def characters(text: str) -> list[str]:
    """Split text into characters as a reader sees them: an accent stays with its letter."""
    if text.isascii():
        return list(text)
    from wcwidth import iter_graphemes  # Its tables are slow to load, and English needs none.

    return list(iter_graphemes(unicodedata.normalize("NFC", text)))


def is_letter(character: str) -> bool:
    """Return True for a letter of any script, and False for digits, spaces and punctuation."""
    return character[:1].isalpha() and character[0] not in _NOT_LETTERS


def is_right_to_left(text: str) -> bool:
    """Return True if the first letter of text is read from right to left.

    >>> is_right_to_left("שלום"), is_right_to_left("hello")
    (True, False)
    """
    first_letter = next(filter(is_letter, text), "a")
    return unicodedata.bidirectional(first_letter) in ("R", "AL")


def is_turkish(texts: Iterable[str]) -> bool:
    """Return True for a list of words in which the capital of i is İ, and that of ı is I.

    >>> is_turkish(["kedi", "balık"]), is_turkish(["kedi"]), is_turkish(["çiçek", "köpek"])
    (True, False, True)
    """
    text = unicodedata.normalize("NFC", "".join(texts))
    if text.isascii() or _ROMANIAN.search(text):
        return False
    return bool(_TURKISH.search(text)) or _ONLY_TURKISH_HAS_BOTH.issubset(text.lower())


def upper(text: str, *, turkish: bool = False) -> str:
    """Return text in capitals."""
    return (text.replace("i", "İ") if turkish else text).upper()


def lower(text: str, *, turkish: bool = False) -> str:
    """Return text in small letters."""
    text = unicodedata.normalize("NFC", text).replace("İ", "i")
    return (text.replace("I", "ı") if turkish else text).lower()


def without_final_forms(text: str) -> str:
    """Return text with no special form for the last letter of a Greek or Hebrew word."""
    return text.translate(_PLAIN_FOR_FINAL)


def grid_letters(text: str, *, turkish: bool = False) -> tuple[str, ...]:
    """Return the cells that a word or phrase fills: its letters and digits, in upper case.

    >>> "".join(grid_letters("polar bear")), "".join(grid_letters("kedi", turkish=True))
    ('POLARBEAR', 'KEDİ')
    """
    if text.isascii() and text.isalnum() and not turkish:
        return tuple(text.upper())
    capitals = upper(unicodedata.normalize("NFC", text), turkish=turkish)
    cells = characters(without_final_forms(capitals))
    return tuple(cell for cell in cells if is_letter(cell) or cell[0].isdigit())


def own_keys(texts: Sequence[str]) -> str:
    """Return the letters that these words' language keeps apart from their plain look-alikes.

    >>> own_keys(["año", "árbol"])
    'ñ'
    """
    text = lower("".join(texts))
    used = "".join(letter for letter in _OWN_KEYS_IF_USED if letter in text)
    return used + (_TURKISH_KEYS if is_turkish(texts) else "")


def guess_key(character: str, own: str = "") -> str:
    """Return the one lower-case character that reveals this one in Word Guess.

    That is its plain form, unless it is one of the own keys.

    >>> guess_key("É"), guess_key("ñ"), guess_key("ñ", own="ñ")
    ('e', 'n', 'ñ')
    """
    small = unicodedata.normalize("NFC", lower(character, turkish="ı" in own))[0]
    if small.isascii() or small in own or small in _ALWAYS_OWN_KEYS:
        return small
    base, *rest = list(unicodedata.normalize("NFD", small))
    if any(part.isalpha() for part in rest):  # A Korean syllable splits into letters, not accents.
        return small
    return without_final_forms(base).translate(_PLAIN_KEYS)


def guess_keys(text: str, own: str = "") -> str:
    """Return a word as the Word Guess methods see it: the key of each letter.

    >>> guess_keys("Crème-2")
    'creme'
    """
    if text.isascii() and text.isalpha() and not own:
        return text.lower()
    return "".join(guess_key(each, own) for each in characters(text) if is_letter(each))


def alphabet(used: Iterable[str]) -> list[str]:
    """Return these capitals and the whole alphabet of their scripts, so that none stands out.

    >>> "".join(alphabet(["A", "Ñ", "O"]))
    'ABCDEFGHIJKLMNOPQRSTUVWXYZÑ'
    """
    letters = set(used)
    alphabets = {script_alphabet(letter[0]) for letter in letters if not letter.isdigit()}
    # Words in a script that we know nothing of still need other letters around them.
    return sorted(letters.union("".join(alphabets) or (ascii_uppercase if alphabets else digits)))


@lru_cache(maxsize=4096)
def script_alphabet(letter: str) -> str:
    """Return the basic alphabet of the script that a capital belongs to."""
    # Georgian capitals are newer than the frozen edition, so go by the small letter.
    known = letter if _script(letter) else letter.lower()[0]
    script = _script(known)
    if script in _ALPHABETS:
        return _ALPHABETS[script]
    first = ord(known) // _BLOCK * _BLOCK
    block = map(chr, range(first, first + _BLOCK))
    return "".join(each.upper() for each in block if _script(each) == script and _is_plain(each))


def _is_plain(character: str) -> bool:
    """Return True for an ordinary letter: not a sign, and not a letter with a mark built in."""
    _, _, kind = frozen_unicode.name(character, "").partition(" ")
    return (
        frozen_unicode.category(character) in _LETTER_KINDS
        and kind.startswith(("LETTER", "CAPITAL LETTER", "CHARACTER", "SYLLABLE"))
        and not frozen_unicode.decomposition(character)
    )


def _script(letter: str) -> str:
    """Return the first word of a letter's Unicode name, such as "GREEK"."""
    return frozen_unicode.name(letter, "").partition(" ")[0]

"""Filling the gaps between the words with letters that blend in and spell nothing unwanted."""

from collections.abc import Iterable
from functools import lru_cache
from random import Random
from string import ascii_uppercase, digits

# The frozen edition of Unicode gives the same letters, and so the same grid, in every Python.
from unicodedata import ucd_3_2_0 as unicode_data

from wordgames.errors import WordGamesError
from wordgames.search.generate.layout import BLANK, Geometry, Layout
from wordgames.search.generate.unwanted import UnwantedWords

MOST_TRIES = 50_000  # letters tried, over the whole grid
CELLS_A_TRY = 25  # Reading this many cells for strays takes about as long as trying a letter.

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


def fill(
    layout: Layout, geometry: Geometry, alphabet: str, unwanted: UnwantedWords, rng: Random
) -> list[str]:
    """Return the cells of the finished grid. The layout itself must have no stray."""
    bare = geometry.draw(layout)
    cells = geometry.draw(layout, rng.choices(alphabet, k=geometry.size))
    tries, clean = 0, False
    while not clean:
        clean = True
        tries += geometry.size // CELLS_A_TRY
        for stray in unwanted.strays(layout, cells):
            if tries > MOST_TRIES:
                raise WordGamesError(
                    "This list has so many short words that they turn up again wherever the gaps "
                    "are filled. Take out some of the shortest, or split the list in two."
                )
            cell = rng.choice([each for each in stray if bare[each] == BLANK])
            # A letter is kept only if nothing runs through it, so a change makes no new stray.
            first = rng.randrange(len(alphabet))
            for letter in alphabet[first:] + alphabet[:first]:
                cells[cell] = letter
                tries += 1
                if not unwanted.passes_through(cells, cell):
                    break
            else:
                clean = False  # Another cell may do better in the next pass.
    return cells


def filler_letters(used: Iterable[str]) -> list[str]:
    """Return the whole alphabet of each script in used, and its other letters too, in order.

    >>> "".join(filler_letters(["A", "Ñ", "O"]))
    'ABCDEFGHIJKLMNOPQRSTUVWXYZÑ'
    """
    letters = set(used)
    alphabets = {_alphabet_of(letter[0]) for letter in letters if not letter.isdigit()}
    # Words in a script that we know nothing of still need other letters around them.
    return sorted(letters.union("".join(alphabets) or (ascii_uppercase if alphabets else digits)))


@lru_cache(maxsize=4096)
def _alphabet_of(letter: str) -> str:
    # Georgian capitals are newer than that edition of Unicode, so go by the small letter.
    known = letter if _script(letter) else letter.lower()[0]
    script = _script(known)
    if script in _ALPHABETS:
        return _ALPHABETS[script]
    first = ord(known) // _BLOCK * _BLOCK
    block = map(chr, range(first, first + _BLOCK))
    return "".join(each.upper() for each in block if _script(each) == script and _is_plain(each))


def _is_plain(character: str) -> bool:
    """Return True for an ordinary letter: not a sign, and not a letter with a mark built in."""
    _, _, kind = unicode_data.name(character, "").partition(" ")
    return (
        unicode_data.category(character) in _LETTER_KINDS
        and kind.startswith(("LETTER", "CAPITAL LETTER", "CHARACTER", "SYLLABLE"))
        and not unicode_data.decomposition(character)
    )


def _script(letter: str) -> str:
    """Return the first word of a letter's Unicode name, such as "GREEK"."""
    return unicode_data.name(letter, "").partition(" ")[0]

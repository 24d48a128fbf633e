"""Guessing which code page an old file is in.

Any bytes decode in nearly any code page, so the test is whether the result is spelt like a
language that uses that page. Turkish "ışıl" becomes "ýþýl" in the Western page, and no Western
language has such a word. General detectors need sentences, and go wrong on a few dozen words.
"""

import re

from wordgames.errors import WordGamesError
from wordgames.words.reader.options import option

WESTERN = "cp1252"
_SAMPLE_WORDS = 300
_SHARE_THAT_MUST_FIT = 0.8

_WORD = re.compile(rb"[A-Za-z\x80-\xff]{1,100}")
# Marks count only where they belong. Anywhere else they are letters from another page.
_PUNCTUATION = re.compile(
    r"(?i)^[‘“«•·¿¡\xa0]+|[’”»…®™]+$|^\W$|^°[cf]$|\xa0"
    r"|(?<=\w\w)[–—](?=(?:a|an|to|it)$|[a-z]{3})"
    r"|’(?=(?:s|t|d|m|ll|re|ve|clock|hui)$)|(?:^[cdjlmnost]|qu)’(?=[aeiouhéê])"
)

# Each pattern is one letter of a language, in a place where that language can put it.
_FRENCH = (
    r"[a-zéô]|ç(?=[aou])|(?<![aeo])è(?=[b-df-hj-np-tv-z]{1,3}[eé]|s$)|(?<![^jlç])à$|(?<=o)ù$"
    r"|[âê](?=[bcglmnptv])|î(?=[lmnt]|ch)|(?<=[aeiou])[ëï]|(?<=[bdeflmoqrs])û(?=[clmnrt])|œ(?=[iu])"
)
_GERMAN = r"[a-zäöüé]|(?<=[aeiouäöü])ß"
_SPANISH = r"[a-záéíóúü]|(?<![b-df-hj-np-tv-z])ñ(?=[aeiouáéíóú])"
_PORTUGUESE = r"[a-záéêíóôú]|â(?=[mn])|ã(?=[oe])|(?<=[çfhlm])ã(?=s?$)|õ(?=e)|ç(?=[aouãõáóú])|^à"
_ITALIAN = r"[a-z]|[àèéìòù]$"
_CATALAN = r"[a-zàçéíïòóúü]|(?<![aeo])è(?=[b-df-hj-np-tv-z])"
_NORDIC = r"[a-zåäöæøé]"
_ICELANDIC = r"[abd-pr-vxyáéíóúýæö]|þ(?=[aeiouyáéíóúýæöjrv])|(?<=[aeiouyáéíóúýæörgf])ð"
_WESTERN = (f"{_FRENCH}|{_GERMAN}|{_SPANISH}", _PORTUGUESE, _ITALIAN, _NORDIC)
_ANY_WESTERN = f"(?>{'|'.join(_WESTERN)})+"
_LANGUAGES = {
    WESTERN: _WESTERN,
    "cp1250": (
        r"[a-zćłóśźż]|(?<=.)[ąę]|(?<=[aeiouyó])ń(?![aeiouy])",  # Polish
        r"[a-záčďéíňóřšťúůýž]|(?<=[bdfmnptv])ě",  # Czech
        r"[a-záäčďéíľňóôšťúýž]|(?<=[b-df-hj-np-tv-z])[ĺŕ](?=[b-df-hj-np-tv-z])",  # Slovak
        r"[a-pr-vzčćđšž]",  # Croatian and Slovene
        r"[a-záéíóöőúüű]",  # Hungarian
        r"[a-zăâîş]|ţ(?=[aeiouăâ]|$)",  # Romanian
    ),
    "cp1254": (r"[a-pr-vyzâçıîöşûü]|(?<=[aeıioöuü])ğ",),  # Turkish
    "cp1257": (
        r"[a-pr-vyzėįšūž]|č(?=[ieėy])|[ąęų]",  # Lithuanian
        r"[a-pr-vzāčēģīķļņšūž]",  # Latvian
        r"[a-zäõöüšž]",  # Estonian
    ),
    "mac_roman": _WESTERN,
    "cp850": _WESTERN,  # what Excel calls "CSV (MS-DOS)"
}
# These patterns are whole words.
_CONSONANT = "[бвгґджзйклмнпрстфхцчшщђјљњћџ]"
_SCRIPTS = (
    (WESTERN, f"(?>{_ICELANDIC})+"),
    (WESTERN, f"(?>{_CATALAN})+"),
    ("cp1251", rf"(?![ыьъ])(?!.*{_CONSONANT}{{5}})(?!.*{_CONSONANT}й)(?=.*[аеёиоуыэюяіїє])[а-џґ]+"),
    ("cp1253", r"(?!.*ς.)(?!.*[άέήίόύώ].*[άέήίόύώ])[ΐά-ία-ώ]*[αεηιουωάέήίόύώςνρ]"),
    ("cp1255", r"(?!.*[ךםןףץ].)[א-ת]+(?<![כמנצ])"),  # Hebrew: some letters only end a word
    ("cp1256", r"(?!.*[ةى].)[ء-يپچژکگ]+"),  # Arabic
)
_SPELLINGS = (
    *((page, f"(?>{each})+") for page, letters in _LANGUAGES.items() for each in letters),
    *_SCRIPTS,
)


def guess_code_page(data: bytes) -> tuple[str, str]:
    """Return the code page that reads the bytes best, and a note that says so."""
    words = _telling_words(data)
    scores = dict.fromkeys([page for page, _ in _SPELLINGS], 0)
    for page, spelling in _SPELLINGS:
        fitting = sum(_fits(word.decode(page, "replace"), spelling) for word in words)
        scores[page] = max(scores[page], fitting)
    pages = sorted(filter(lambda page: _decodes(data, page), scores), key=lambda p: -scores[p])
    best = pages[0]
    if scores[best] < _SHARE_THAT_MUST_FIT * len(words):
        raise WordGamesError(
            'The text is not UTF-8, and its encoding is not clear. Save it as "UTF-8", or name '
            f"the encoding, such as {option('encoding', WESTERN)}. For Chinese try gbk, "
            "for Japanese cp932, for Korean cp949, and for Thai cp874."
        )
    rivals = [page for page in pages[1:] if scores[page] == scores[best]]
    return best, _settle(words, best, rivals, runner_up=pages[1])


def _settle(words: list[bytes], best: str, rivals: list[str], runner_up: str) -> str:
    """Return the note for a guess, or refuse if another page is just as likely."""
    disputed = [(w, page) for page in rivals for w in words if w.decode(page) != w.decode(best)]
    word, rival = disputed[0] if disputed else (_best_example(words, best), "")
    # The Western page is by far the commonest, so it wins a tie, except for its rarer languages.
    usual = all(_fits(each.decode(best), _ANY_WESTERN) for each, _ in disputed)
    if disputed and not (best == WESTERN and usual):
        raise WordGamesError(
            f'The text is not UTF-8, and one word could be "{word.decode(best)}" or '
            f'"{word.decode(rival)}". Save it as "UTF-8", or use {option("encoding", best, rival)}.'
        )
    return (
        f'Guessed the encoding {best}, which gives "{word.decode(best)}". If wrong, save the file '
        f'as "UTF-8", or name another encoding, such as {option("encoding", rival or runner_up)}.'
    )


def _best_example(words: list[bytes], page: str) -> bytes:
    """Return the word in which a wrong guess would show most."""
    return max(words, key=lambda word: (word.decode(page) != word.decode("latin-1"), len(word)))


def _telling_words(data: bytes) -> list[bytes]:
    """Return the first different words that are not plain ASCII."""
    words: dict[bytes, None] = {}
    for match in _WORD.finditer(data):
        if not match[0].isascii():
            words[match[0]] = None
            if len(words) == _SAMPLE_WORDS:
                break
    return list(words)


def _fits(text: str, spelling: str) -> bool:
    """Return True if the text is spelt, and has its capitals, like words of a language."""
    return all(
        (word.isupper() or word[1:] == word[1:].lower())
        and re.fullmatch(spelling, word.replace("İ", "i").lower())
        for word in _PUNCTUATION.sub(" ", text).split()
    )


def _decodes(data: bytes, page: str) -> bool:
    try:
        data.decode(page)
    except UnicodeDecodeError:
        return False
    return True

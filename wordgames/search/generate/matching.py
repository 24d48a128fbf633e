"""Finding any of many strings in a long text, with no Python loop over its letters.

Every three letters in a row are squeezed into one character, their code. Built-in searches, which
are quick, then find the codes that the strings begin with, and only those places are read in full.
"""

import re
from collections import defaultdict
from collections.abc import Iterable

OPENING = 3  # letters in a code, and so in the shortest string that can be found
BITS_A_LETTER = 5  # enough to tell A to Z apart. Other letters share codes, which costs only time.
FEW_CODES = 300  # Looking for this many, one by one, takes as long as compiling a pattern.
_LOW_BITS = bytes(byte % 2**BITS_A_LETTER for byte in range(256))


class Matcher:
    """Finds strings of three letters or more, written forwards or backwards."""

    def __init__(self, strings: list[str]) -> None:
        self.strings = list(dict.fromkeys(strings + [string[::-1] for string in strings]))
        self._by_opening = defaultdict(list)
        for string in self.strings:
            self._by_opening[string[: OPENING + 1]].append(string)
        self._codes = _first_codes(self.strings)
        self._pattern = self._compile() if len(self._codes) > FEW_CODES else None

    def find(self, text: str, codes: str) -> list[tuple[int, int]]:
        """Return the start and the length of each string in text, given codes_of(text)."""
        return [
            (start, len(string))
            for start in self._likely_starts(codes)
            for end in (start + OPENING, start + OPENING + 1)
            for string in self._by_opening.get(text[start:end], ())
            if text.startswith(string, start)
        ]

    def _likely_starts(self, codes: str) -> list[int]:
        if self._pattern:
            return [match.start() for match in self._pattern.finditer(codes)]
        starts = []
        for code in self._codes:
            start = codes.find(code)
            while start >= 0:
                starts.append(start)
                start = codes.find(code, start + 1)
        return sorted(starts)

    def _compile(self) -> re.Pattern[str]:
        """Return a pattern for the first three codes of a string, or for all that it has."""
        goes_on = ""
        for place in (2, 1, 0):  # The pattern is built from its end.
            rests = [string[place:] for string in self.strings if len(string) >= place + OPENING]
            ends = _any_of(rest for rest in rests if len(rest) == OPENING)
            goes_on = _any_of(rests) + (f"(?:(?<={ends})|(?={goes_on}))" if goes_on else "")
        return re.compile(goes_on)


def codes_of(text: str) -> str:
    """Return a character for each place in text, which stands for the three letters from there.

    >>> codes_of("CATCAT")[0] == codes_of("CATCAT")[3]
    True
    """
    # One long number holds every letter in 16 bits, so each shift moves them all at once.
    wide = bytearray(2 * len(text))
    wide[::2] = text.encode("utf-32-le")[::4].translate(_LOW_BITS)
    letters = int.from_bytes(wide, "little")
    shift = 16 - BITS_A_LETTER
    codes = letters | (letters >> shift) | (letters >> 2 * shift)
    return codes.to_bytes(len(wide), "little").decode("utf-16-le")


def _first_codes(strings: Iterable[str]) -> set[str]:
    return set(codes_of("".join([string[:OPENING] for string in strings]))[::OPENING])


def _any_of(strings: Iterable[str]) -> str:
    """Return a pattern for the code that any of these strings begins with."""
    codes = "".join(sorted(_first_codes(strings)))
    return f"[{re.escape(codes)}]" if codes else r"[^\s\S]"

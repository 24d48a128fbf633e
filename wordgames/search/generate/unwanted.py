"""The strings that must not turn up by chance: rude ones, and second copies of the words.

One that does turn up is a stray, unless it lies within one placed word, as "rain" does in
"rainbow", or within the hidden message.
"""

from collections import defaultdict
from functools import cache, cached_property
from importlib.resources import files
from itertools import starmap
from operator import itemgetter
from unicodedata import normalize

from wordgames.search.generate.layout import BLANK, WALL, Geometry, Spot
from wordgames.search.generate.matching import Matcher, codes_of

SHORTEST = 3  # Shorter strings are all over any grid, and nothing can be done about it.
SHORT = 4  # Nearly all strays are no longer than this.
PIECE = 5  # A longer string is recognised by any piece of this length.
GAPS = frozenset((BLANK, WALL))
_PLAIN_LETTERS = {code: normalize("NFD", chr(code))[0] for code in range(ord("À"), ord("ɏ"))}
LINE = 2 * PIECE - 1  # the cells on a line that a piece through the middle one can reach
# Cuts every such piece out of the four lines through a cell, written one after the other.
_THROUGH_THE_MIDDLE = itemgetter(
    *(
        slice(middle - before, middle - before + length)
        for middle in range(LINE // 2, 4 * LINE, LINE)
        for length in range(SHORTEST, PIECE + 1)
        for before in range(length)
    )
)


class UnwantedWords:
    """Finds the strays in the grids of one list of words."""

    def __init__(self, words: list[str], geometry: Geometry) -> None:
        self._geometry = geometry
        self._listed = Matcher([word for word in words if len(word) >= SHORTEST])
        self._listed_pieces = _pieces(self._listed.strings)
        # How far from a cell each cell of those four lines is.
        self._lines_through = [n * step for step in geometry.steps for n in range(1 - PIECE, PIECE)]

    @cached_property
    def _short(self) -> set[str]:
        return _short_rude() | {each for each in self._listed.strings if len(each) <= SHORT}

    @cached_property
    def _ways_across(self) -> dict[int, list[int]]:
        steps = self._geometry.steps
        return {
            along: [way for step in steps if step != along for way in (step, -step)]
            for along in steps
        }

    def strays(self, cells: list[str], homes: set[range]) -> list[range]:
        """Return the cells of each unwanted string that is not within one of the homes."""
        text = self._geometry.lines(cells)
        codes = codes_of(text)
        plain = _without_accents(text)
        matches = _rude().find(plain, codes if plain is text else codes_of(plain))
        matches += self._listed.find(text, codes)
        runs = starmap(self._geometry.cells_in_lines, matches)
        # Most of what is found is just a word in its place, and that is quick to see.
        found = [each for each in runs if each not in homes]
        homes_on_line = defaultdict(list)
        for home in homes:
            homes_on_line[home.step, home.start % home.step].append(home)
        strays = []
        for each in found:
            for home in homes_on_line.get((each.step, each.start % each.step), ()):
                if home.start <= each.start and each.stop <= home.stop:
                    break
            else:
                strays.append(each)
        return strays

    def may_run_through(self, cells: list[str], cell: int) -> bool:
        """Return False only if it is certain that no unwanted string uses this cell."""
        text = "".join([cells[cell + each] for each in self._lines_through])
        pieces = _THROUGH_THE_MIDDLE(text)
        plain = pieces if text.isascii() else _THROUGH_THE_MIDDLE(_without_accents(text))
        return not (_rude_pieces().isdisjoint(plain) and self._listed_pieces.isdisjoint(pieces))

    def is_spoilt_by(self, cells: list[str], spot: Spot, new_cells: list[int]) -> bool:
        """Return True if a short unwanted string crosses a word's new cells, or runs off its end.

        This quick look catches most strays while they are easy to avoid. Only strays() is sure.
        """
        first, last, step = spot.cells[0], spot.cells[-1], spot.cells.step
        return (
            self._has_short_one(cells, new_cells, self._ways_across[step])
            or (first in new_cells and self._has_short_one(cells, [first], [-step]))
            or (last in new_cells and self._has_short_one(cells, [last], [step]))
        )

    def _has_short_one(self, cells: list[str], through: list[int], ways: list[int]) -> bool:
        """Look for a short string whose first or second letter is in one of these cells."""
        short = self._short
        for cell in through:
            for way in ways:
                if cells[cell + way] in GAPS:
                    continue
                before, pair = cells[cell - way], cells[cell] + cells[cell + way]
                three = pair + cells[cell + 2 * way]
                if three in short or three + cells[cell + 3 * way] in short:
                    return True
                if before + pair in short or before + three in short:
                    return True
        return False


def _without_accents(text: str) -> str:
    """A rude word is no less rude with an accent on it."""
    return text if text.isascii() else text.translate(_PLAIN_LETTERS)


@cache
def _rude() -> Matcher:
    text = files("wordgames.search").joinpath("data", "rude.txt").read_text(encoding="utf-8")
    return Matcher(text.upper().split())


def _pieces(strings: list[str]) -> set[str]:
    return {
        string[start : start + PIECE]
        for string in strings
        for start in range(len(string) - PIECE + 1) or [0]
    }


@cache
def _rude_pieces() -> set[str]:
    return _pieces(_rude().strings)


@cache
def _short_rude() -> set[str]:
    return {string for string in _rude().strings if len(string) <= SHORT}

"""The strings that must not turn up by chance: rude ones, and second copies of the words."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from itertools import compress, count

from wordgames.search.layout import BLANK, WALL, Layout, Shape, Spot

SHORTEST = 3  # Shorter strings are all over any grid, and nothing can be done about it.

Index = dict[tuple[str, ...], tuple[str, ...]]  # the watched strings, by their first three letters

_LETTER_RUN = re.compile(f"[^{BLANK}]{{{SHORTEST},}}")


@cache
def rude_strings() -> tuple[str, ...]:
    """Return the shipped list, in upper case."""
    text = files("wordgames.search").joinpath("data", "rude.txt").read_text(encoding="utf-8")
    return tuple(text.upper().split())


@cache
def _rude_index() -> tuple[Index, int]:
    return _add_to({}, rude_strings()), max(map(len, rude_strings()))


def _add_to(index: Index, strings: Iterable[str]) -> Index:
    # Watching each string backwards too means that four directions of reading cover all eight.
    for string in strings:
        for text in (string, string[::-1]):
            key = tuple(text[:SHORTEST])
            index[key] = (*index.get(key, ()), text)
    return index


class Watchlist:
    """Finds clashes. A clash is a watched string whose cells are not all in one placed word."""

    def __init__(self, words: list[str], shape: Shape) -> None:
        self._steps = shape.steps
        self._rude, longest_rude = _rude_index()
        self._index = _add_to(self._rude.copy(), (word for word in words if len(word) >= SHORTEST))
        self._reach = max(longest_rude, *map(len, words)) - 1

    def clashes(self, layout: Layout, cells: list[str]) -> list[range]:
        """Return the cells of every clash in a grid that has the layout's words on it."""
        words_on_line = defaultdict(list)
        for spot in layout.values():
            words_on_line[spot.cells.step, spot.cells.start % spot.cells.step].append(spot.cells)
        text = "".join(cells)
        clashes = []
        for step in self._steps:
            for found in self._along(text, step):
                for word in words_on_line[step, found.start % step]:
                    if word.start <= found.start and found.stop <= word.stop:
                        break
                else:
                    clashes.append(found)
        return clashes

    def passes_through(self, cells: list[str], cell: int) -> bool:
        """Return True if any watched string uses this cell."""
        return _any_through(self._index, cells, [(cell, step) for step in self._steps], self._reach)

    def looks_risky(self, cells: list[str], spot: Spot) -> bool:
        """Return True if a short rude string crosses a placed word or runs off its end.

        This is a quick guess, to steer the search. Only clashes() is sure.
        """
        along = spot.cells.step
        lines = [(cell, step) for step in self._steps if step != along for cell in spot.cells]
        lines += [(end, along) for end in (spot.cells.start - along, spot.cells.stop) if end >= 0]
        return _any_through(self._rude, cells, lines, SHORTEST)

    def _along(self, text: str, step: int) -> Iterator[range]:
        """Yield the cells of each watched string that runs with this step."""
        # All such lines are read as one string. Padding gives them equal lengths and a wall each.
        line_length = len(text) // step + 2
        padded = text.ljust(line_length * step, WALL)
        lines = "".join([padded[first::step] for first in range(step)])
        for run in _LETTER_RUN.finditer(lines):
            for start, length in _matches(self._index, run.group()):
                line, place = divmod(run.start() + start, line_length)
                first = line + place * step
                yield range(first, first + length * step, step)


def _any_through(index: Index, cells: list[str], lines: list[tuple[int, int]], reach: int) -> bool:
    """Return True if a watched string uses the cell of any (cell, step), with that step."""
    letters: list[str] = []
    middles = set()
    for cell, step in lines:
        before = min(reach, cell // step)
        middles.add(len(letters) + before)
        letters += cells[cell - before * step : cell + reach * step + 1 : step]
        letters.append(WALL)
    found = _matches(index, "".join(letters))
    return any(not middles.isdisjoint(range(start, start + length)) for start, length in found)


def _matches(index: Index, text: str) -> Iterator[tuple[int, int]]:
    """Yield the start and the length of each watched string in text."""
    # This line is the hot spot. It looks up every three letters in a row with no Python loop.
    triples = zip(text, text[1:], text[2:], strict=False)
    for start in compress(count(), map(index.__contains__, triples)):
        strings = index[text[start], text[start + 1], text[start + 2]]
        if text.startswith(strings, start):
            for string in strings:
                if text.startswith(string, start):
                    yield start, len(string)

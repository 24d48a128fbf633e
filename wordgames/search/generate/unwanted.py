"""The strings that must not turn up by chance: rude ones, and second copies of the words."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from itertools import compress, count

from wordgames.search.generate.layout import BLANK, WALL, Geometry, Layout, Spot

SHORTEST = 3  # Shorter strings are all over any grid, and nothing can be done about it.

# The unwanted strings, by their first three letters and then by their fourth ("" if there is none).
Index = dict[tuple[str, ...], dict[str, tuple[str, ...]]]

# A stretch of the grid that is worth reading: it starts with three letters, and has no long gap.
# Reading across a short gap is quicker than starting again after it.
_STRETCH = re.compile(f"[^{BLANK}{WALL}]{{{SHORTEST}}}(?:{BLANK}{{0,4}}[^{BLANK}]+)*")


@cache
def rude_strings() -> tuple[str, ...]:
    """Return the shipped list, in upper case."""
    text = files("wordgames.search").joinpath("data", "rude.txt").read_text(encoding="utf-8")
    return tuple(text.upper().split())


@cache
def _rude_index() -> tuple[Index, int]:
    return _extended({}, rude_strings()), max(map(len, rude_strings()))


def _extended(index: Index, strings: Iterable[str]) -> Index:
    """Return a copy of the index that has these strings too."""
    index = index.copy()
    # Watching each string backwards too means that four directions of reading cover all eight.
    for string in strings:
        for text in (string, string[::-1]):
            opening, fourth = tuple(text[:SHORTEST]), text[SHORTEST : SHORTEST + 1]
            by_fourth = index.get(opening, {})
            index[opening] = {**by_fourth, fourth: (*by_fourth.get(fourth, ()), text)}
    return index


class UnwantedWords:
    """Finds strays. A stray is an unwanted string that is not within one placed word."""

    def __init__(self, words: list[str], geometry: Geometry) -> None:
        self._steps = geometry.steps
        self._rude, longest_rude = _rude_index()
        self._index = _extended(self._rude, (word for word in words if len(word) >= SHORTEST))
        self._reach = max(longest_rude, *map(len, words)) - 1

    def strays(self, layout: Layout, cells: list[str]) -> list[range]:
        """Return the cells of every stray in a grid that has the layout's words on it."""
        text = "".join(cells)
        homes = {spot.cells for spot in layout.values()}
        found = [each for step in self._steps for each in self._along(text, step)]
        # Most of what is found is just a word in its place, and that is quick to see.
        others = [each for each in found if each not in homes]
        if not others:
            return []
        words_on_line = defaultdict(list)
        for home in homes:
            words_on_line[home.step, home.start % home.step].append(home)
        return [
            each
            for each in others
            if not any(
                home.start <= each.start and each.stop <= home.stop
                for home in words_on_line[each.step, each.start % each.step]
            )
        ]

    def passes_through(self, cells: list[str], cell: int) -> bool:
        """Return True if any unwanted string uses this cell."""
        return _any_through(self._index, cells, [(cell, step) for step in self._steps], self._reach)

    def looks_risky(self, cells: list[str], spot: Spot) -> bool:
        """Return True if a short rude string crosses a placed word or runs off its end.

        This is a quick guess, to steer the search. Only strays() is sure.
        """
        along = spot.cells.step
        lines = [(cell, step) for step in self._steps if step != along for cell in spot.cells]
        lines += [(end, along) for end in (spot.cells.start - along, spot.cells.stop) if end >= 0]
        return _any_through(self._rude, cells, lines, SHORTEST)

    def _along(self, text: str, step: int) -> Iterator[range]:
        """Yield the cells of each unwanted string that runs with this step."""
        # All such lines are read as one string. Padding gives them equal lengths and a wall each.
        line_length = len(text) // step + 2
        padded = text.ljust(line_length * step, WALL)
        lines = "".join([padded[first::step] for first in range(step)])
        for stretch in _STRETCH.finditer(lines):
            for start, length in _matches(self._index, stretch.group()):
                line, place = divmod(stretch.start() + start, line_length)
                first = line + place * step
                yield range(first, first + length * step, step)


def _any_through(index: Index, cells: list[str], lines: list[tuple[int, int]], reach: int) -> bool:
    """Return True if an unwanted string uses the cell of any (cell, step), with that step."""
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
    """Yield the start and the length of each unwanted string in text."""
    text += WALL  # Now every three letters have a fourth.
    # This line is the hot spot. It looks up every three letters in a row with no Python loop.
    triples = zip(text, text[1:], text[2:], strict=False)
    for start in compress(count(), map(index.__contains__, triples)):
        by_fourth = index[text[start], text[start + 1], text[start + 2]]
        if "" in by_fourth:
            yield start, SHORTEST
        for string in by_fourth.get(text[start + SHORTEST], ()):
            if text.startswith(string, start):
                yield start, len(string)

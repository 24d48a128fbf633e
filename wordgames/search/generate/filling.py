"""Filling the gaps between the words with letters that spell nothing unwanted."""

import codecs
from dataclasses import dataclass, field
from random import Random

from wordgames.errors import WordGamesError
from wordgames.search.generate.layout import BLANK, Geometry, Layout
from wordgames.search.generate.unwanted import UnwantedWords

BYTE_VALUES = 256
MOST_TRIES = 100_000  # letters tried, over the whole grid
CELLS_A_TRY = 15  # Reading this many cells for strays takes about as long as trying a letter.


@dataclass(frozen=True)
class Filled:
    """A layout, and its finished cells if it has every word and no stray."""

    layout: Layout
    cells: list[str] = field(default_factory=list)
    to_move: list[str] = field(default_factory=list)  # the words that keep it from being finished


@dataclass(frozen=True)
class Filler:
    """Finishes the layouts of one list of words: first with the message, then with any letters."""

    geometry: Geometry
    unwanted: UnwantedWords
    alphabet: str
    message: str
    rng: Random

    def fill(self, layout: Layout) -> Filled:
        """Return the finished cells, or else the words that must move first."""
        bare = self.geometry.draw(layout)
        if self.message and bare.count(BLANK) < len(self.message):
            return Filled(layout, to_move=self._to_blame(layout, []))
        message_runs = _write_message(bare, self.message)
        homes = {spot.cells for spot in layout.values()}.union(message_runs)
        cells = self.geometry.draw(layout, self._random_letters(len(bare)))
        for run in message_runs:
            cells[run.start : run.stop] = bare[run.start : run.stop]
        strays = self.unwanted.strays(cells, homes)
        if fixed := [
            each for each in strays if BLANK not in bare[each.start : each.stop : each.step]
        ]:
            return Filled(layout, to_move=self._to_blame(layout, fixed))
        self._mend(cells, bare, homes, strays)
        return Filled(layout.copy(), cells)

    def _random_letters(self, count: int) -> list[str]:
        """Return the same kind of list as rng.choices, several times as fast."""
        laps, spare = divmod(BYTE_VALUES, len(self.alphabet))
        if not laps:
            return self.rng.choices(self.alphabet, k=count)
        # Each byte picks a letter. The highest values are dropped, so that all are equally likely.
        dropped, table = bytes(range(BYTE_VALUES - spare, BYTE_VALUES)), self.alphabet * laps
        picks = b""
        while len(picks) < count:
            picks += self.rng.randbytes(2 * count).translate(None, dropped)
        return list(codecs.charmap_decode(picks[:count], "strict", table)[0])

    def _mend(
        self, cells: list[str], bare: list[str], homes: set[range], strays: list[range]
    ) -> None:
        """Change one filler letter of each stray, until there is none."""
        tries, chance = 0, self.rng.random
        while strays:
            clean = True
            for stray in strays:
                if tries > MOST_TRIES:
                    raise WordGamesError(
                        "This list has so many short words that they turn up again wherever the "
                        "gaps are filled. Take out some of the shortest, or split the list in two."
                    )
                free = [each for each in stray if bare[each] == BLANK]
                cell, first = free[int(chance() * len(free))], int(chance() * len(self.alphabet))
                # A letter is kept only if nothing runs through it, so it makes no new stray.
                for letter in self.alphabet[first:] + self.alphabet[:first]:
                    cells[cell] = letter
                    tries += 1
                    if not self.unwanted.may_run_through(cells, cell):
                        break
                else:
                    clean = False  # Another cell may do better in the next pass.
            tries += len(cells) // CELLS_A_TRY
            strays = [] if clean else self.unwanted.strays(cells, homes)

    def _to_blame(self, layout: Layout, strays: list[range]) -> list[str]:
        """Return words to move: for each stray, one that has a letter in it."""
        # The cell is drawn at random, so that it is not always the same word that gives way.
        blamed = {self.rng.choice(stray) for stray in strays}
        words = [word for word, spot in layout.items() if not blamed.isdisjoint(spot.cells)]
        # If the fault lies with the message, moving any word may shift it or make room for it.
        return words or [self.rng.choice(list(layout))]


def _write_message(cells: list[str], message: str) -> list[range]:
    """Write a message in the first blank cells, and return its unbroken runs."""
    runs: list[range] = []
    cell = 0
    for letter in message:
        cell = cells.index(BLANK, cell)
        cells[cell] = letter
        start = runs.pop().start if runs and runs[-1].stop == cell else cell
        runs.append(range(start, cell + 1))
    return runs

"""Placing words where there is plenty of room: try random spots until one is free."""

from wordgames.search.generate.filling import Filled, Filler
from wordgames.search.generate.layout import BLANK, Layout, Spot
from wordgames.search.methods import Direction

TRIES = 400  # for one word
ROUNDS = 12  # of moving the words that make a stray
FEW_WORDS = 15  # So few seldom make a stray, so it is quicker to look only in the filled grid.
LETTERS_A_CUT = 2  # For so many letters of a message, one word is put among them.


def scatter(words: list[str], directions: list[Direction], filler: Filler) -> Filled | None:
    """Return a finished grid with an even mix of directions, or None if that is hard."""
    layout: Layout = {}
    uses = dict.fromkeys(directions, 0)
    room = {direction: filler.geometry.longest_run(direction) for direction in directions}
    to_place = words
    for round_number in range(ROUNDS):
        writer = _Writer(filler, layout, wary=round_number > 0 or len(words) > FEW_WORDS)
        for word in to_place:
            possible = [each for each in directions if len(word) <= room[each]]
            direction = min(possible, key=uses.__getitem__)
            # Left to itself, a message would lie along the top row for all to read.
            cuts = len(layout) < len(filler.message) // LETTERS_A_CUT
            spot = writer.write_in_message(word, direction) if cuts else None
            spot = spot or writer.write(word, direction)
            if spot is None:
                return None
            layout[word] = spot
            uses[direction] += 1
        filled = filler.fill(layout)
        if not filled.to_move:
            return filled
        to_place = filled.to_move
        for word in to_place:
            uses[layout.pop(word).direction] -= 1
    return None


class _Writer:
    """Adds words to a grid. A wary one turns down a spot that makes a stray."""

    def __init__(self, filler: Filler, layout: Layout, *, wary: bool) -> None:
        self._filler, self._wary = filler, wary
        self._cells = filler.geometry.draw(layout)

    def write_in_message(self, word: str, direction: Direction) -> Spot | None:
        """Write a word with one end among the cells that the message would take."""
        blanks = [cell for cell, letter in enumerate(self._cells) if letter == BLANK]
        return self.write(word, direction, before=blanks[: len(self._filler.message)][-1])

    def write(self, word: str, direction: Direction, before: int | None = None) -> Spot | None:
        """Write a word in a free spot, whose lowest cell comes before a given one if asked."""
        cells, geometry, chance = self._cells, self._filler.geometry, self._filler.rng.random
        step = geometry.step(direction)
        text, step = (word, step) if step > 0 else (word[::-1], -step)
        span = (len(word) - 1) * step + 1
        starts = min(geometry.size - span, before or geometry.size)
        # A spot that crosses a wall is turned down like any other that is in the way.
        for _ in range(TRIES):
            lowest = int(chance() * starts)
            where = slice(lowest, lowest + span, step)
            found = cells[where]
            for place, there in enumerate(found):
                if there != BLANK and there != text[place]:
                    break
            else:
                spot = Spot(direction, range(lowest, lowest + len(text) * step, step), text)
                cells[where] = text
                # Each word gets a cell of its own, or "rain" could vanish into "rainbow".
                if BLANK in found and not (self._wary and self._makes_a_stray(spot, found)):
                    return spot
                cells[where] = found
        return None

    def _makes_a_stray(self, spot: Spot, found: list[str]) -> bool:
        new_cells = [cell for cell, there in zip(spot.cells, found, strict=True) if there == BLANK]
        return self._filler.unwanted.is_spoilt_by(self._cells, spot, new_cells)

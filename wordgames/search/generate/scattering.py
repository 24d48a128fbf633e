"""Placing words where there is plenty of room: try random spots until one is free."""

from wordgames.search.generate.filling import Filled, Filler
from wordgames.search.generate.layout import BLANK, Layout, Spot
from wordgames.search.methods import Direction

TRIES = 400  # for one word
ROUNDS = 12  # of moving the words that make a stray


def scatter(words: list[str], directions: list[Direction], filler: Filler) -> Filled | None:
    """Return a finished grid with an even mix of directions, or None if that is hard."""
    geometry = filler.geometry
    layout: Layout = {}
    uses = dict.fromkeys(directions, 0)
    room = {direction: geometry.longest_run(direction) for direction in directions}
    to_place = words
    for _ in range(ROUNDS):
        cells = geometry.draw(layout)
        for word in to_place:
            possible = [each for each in directions if len(word) <= room[each]]
            model = geometry.spot(word, min(possible, key=uses.__getitem__), 0)
            spot = _write_anywhere(model, cells, filler)
            if spot is None:
                return None
            layout[word] = spot
            uses[spot.direction] += 1
        filled = filler.fill(layout)
        if not filled.to_move:
            return filled
        to_place = filled.to_move
        for word in to_place:
            uses[layout.pop(word).direction] -= 1
    return None


def _write_anywhere(model: Spot, cells: list[str], filler: Filler) -> Spot | None:
    """Write the word of model in a free spot that runs the same way, and return that spot."""
    text, span, step = model.text, model.cells[-1] + 1, model.cells.step
    # A spot that crosses a wall is turned down like any other that is in the way.
    for _ in range(TRIES):
        lowest = int(filler.rng.random() * (filler.geometry.size - span))
        where = slice(lowest, lowest + span, step)
        before = cells[where]
        for place, there in enumerate(before):
            if there != BLANK and there != text[place]:
                break
        else:
            spot = Spot(model.direction, range(lowest, lowest + len(text) * step, step), text)
            new_cells = [cell for cell in spot.cells if cells[cell] == BLANK]
            cells[where] = text
            # Each word gets a cell of its own, or "rain" could vanish into "rainbow".
            if new_cells and not filler.unwanted.is_spoilt_by(cells, spot, new_cells):
                return spot
            cells[where] = before
    return None

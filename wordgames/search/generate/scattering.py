"""Placing words where there is plenty of room: try random spots until one is free."""

from random import Random

from wordgames.search.generate.layout import BLANK, Geometry, Layout, Spot, words_to_move
from wordgames.search.generate.unwanted import UnwantedWords
from wordgames.search.methods import Direction

TRIES = 400  # for one word
ROUNDS = 12  # of moving the words that make a stray


def scatter(
    words: list[str],
    geometry: Geometry,
    directions: list[Direction],
    unwanted: UnwantedWords,
    rng: Random,
) -> Layout | None:
    """Return a layout with no stray and an even mix of directions, or None if that is hard."""
    layout: Layout = {}
    uses = dict.fromkeys(directions, 0)
    for _ in range(ROUNDS):
        cells = geometry.draw(layout)
        for word in words:
            if word in layout:
                continue
            possible = (each for each in directions if geometry.has_room(len(word), each))
            spot = _free_spot(word, min(possible, key=uses.__getitem__), geometry, cells, rng)
            if spot is None:
                return None
            cells[spot.cells.start : spot.cells.stop : spot.cells.step] = spot.text
            layout[word] = spot
            uses[spot.direction] += 1
        strays = unwanted.strays(layout, cells)
        if not strays:
            return layout
        for word in words_to_move(layout, strays, rng):
            uses[layout.pop(word).direction] -= 1
    return None


def _free_spot(
    word: str, direction: Direction, geometry: Geometry, cells: list[str], rng: Random
) -> Spot | None:
    _, template, text = geometry.spot(word, direction, 0)
    span, step = template[-1] + 1, template.step
    # A spot that crosses a wall is turned down like any other that is in the way.
    for _ in range(TRIES):
        lowest = int(rng.random() * (geometry.size - span))
        for there, letter in zip(cells[lowest : lowest + span : step], text, strict=True):
            if there != BLANK and there != letter:
                break
        else:
            # Each word gets a cell of its own, or "rain" could vanish into "rainbow".
            if BLANK in cells[lowest : lowest + span : step]:
                return geometry.spot(word, direction, lowest)
    return None

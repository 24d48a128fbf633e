"""A grid as a student's functions build it, made safe to draw, with notes on what is wrong."""

from collections.abc import Sequence
from dataclasses import replace

from wordgames.search.kit import SearchKit
from wordgames.search.methods import EMPTY
from wordgames.search.placing import rebuild
from wordgames.search.puzzle import Puzzle


def build_with(kit: SearchKit, plan: Puzzle) -> tuple[Puzzle, list[str]]:
    """Return the puzzle as a student's methods build it, and notes on what went wrong."""
    try:
        built, refused = rebuild(plan, kit)
    except IndexError:  # One of our methods has met a grid of the wrong shape.
        notes = size_notes(kit.make_grid(plan.width, plan.height), plan.width, plan.height)
        return plan, [*notes, "Your functions could not build the grid, so this one is ours."]
    notes = size_notes(built.rows, plan.width, plan.height)
    has_gaps = not notes and any(EMPTY in row for row in built.rows)
    if refused:
        words = ", ".join(placement.entry.text for placement in refused)
        notes.append(f"can_place refused these words, so the grid does not have them: {words}.")
    if has_gaps:
        notes.append("Each dot is a cell that a word should fill, but that is still empty.")
    return replace(built, rows=as_rectangle(built.rows)), notes


def as_rectangle(rows: tuple[tuple[str, ...], ...]) -> tuple[tuple[str, ...], ...]:
    """Return a ragged or empty grid as a rectangle, with a space for each missing cell."""
    width = max([1, *map(len, rows)])
    return tuple(row + (" ",) * (width - len(row)) for row in rows or [()])


def size_notes(rows: Sequence[Sequence[str]], width: int, height: int) -> list[str]:
    """Return a note if a student's grid is not of the size that was asked for."""
    lengths = sorted({len(row) for row in rows})
    if len(rows) == height and lengths == [width]:
        return []
    made = f"height {len(rows)} and width {' or '.join(map(str, lengths or [0]))}"
    return [
        f"The grid should have height {height} and width {width}, but it has {made}. "
        "Run check on make_grid and place_word."
    ]

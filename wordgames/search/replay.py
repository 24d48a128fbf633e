"""Building a planned puzzle again through a kit, so that a student's methods make the grid."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from wordgames.search.kit import PlainLetters, SearchKit
from wordgames.search.methods import EMPTY
from wordgames.search.puzzle import Placement, Puzzle

Rows = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Step:
    """One word offered to can_place, and the grid afterwards."""

    placement: Placement
    accepted: bool
    rows: Rows


def replay(puzzle: Puzzle, kit: SearchKit) -> Iterator[Step]:
    """Place the puzzle's words one at a time, starting from an empty grid."""
    plain = PlainLetters()
    grid = kit.make_grid(puzzle.width, puzzle.height)
    for placement in puzzle.placements:
        where = (plain.encode(placement.letters), placement.row, placement.col, placement.direction)
        accepted = kit.can_place(grid, *where)
        if accepted:
            kit.place_word(grid, *where)
        rows = tuple(tuple(plain.decode(cell) for cell in row) for row in grid)
        yield Step(placement, accepted, rows)


def rebuild(puzzle: Puzzle, kit: SearchKit) -> tuple[Puzzle, list[Placement]]:
    """Return the puzzle as the kit builds it, and the placements that its can_place refused."""
    steps = list(replay(puzzle, kit))
    planned = {cell for placement in puzzle.placements for cell in placement.cells}
    # A planned cell gets no filler, so a letter that the kit failed to write shows as a gap.
    filler = {
        (row, col): letter
        for row, letters in enumerate(puzzle.rows)
        for col, letter in enumerate(letters)
        if (row, col) not in planned
    }
    rows = tuple(
        tuple(
            filler.get((row, col), EMPTY) if letter == EMPTY else letter
            for col, letter in enumerate(letters)
        )
        for row, letters in enumerate(steps[-1].rows)
    )
    accepted = tuple(step.placement for step in steps if step.accepted)
    refused = [step.placement for step in steps if not step.accepted]
    return replace(puzzle, rows=rows, placements=accepted), refused

"""Placing a puzzle's words again through a kit, so that a student's methods build the grid."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

from wordgames.search.directions import CLASSIC, COMPASS
from wordgames.search.grid import Placement, Rows
from wordgames.search.kit import PlainLetters, SearchKit
from wordgames.search.methods import EMPTY, Cell, Grid
from wordgames.search.puzzle import Puzzle


@dataclass(frozen=True)
class Attempt:
    """One question for can_place. Only a word's planned place is ever written to the grid."""

    placement: Placement
    planned: bool


@dataclass(frozen=True)
class Outcome:
    """What the kit did with an attempt, beside what it should have done."""

    attempt: Attempt
    answer: bool
    off_grid: list[Cell]
    clashes: list[Cell]
    shared: list[Cell]  # cells that already held the right letter
    wrong_cells: list[Cell]  # cells that do not hold what they should afterwards
    rows: Rows

    @property
    def fits(self) -> bool:
        """The answer that can_place should have given."""
        return not self.off_grid and not self.clashes

    @property
    def placed(self) -> bool:
        """True if place_word was called."""
        return self.attempt.planned and self.answer


def rebuild(puzzle: Puzzle, kit: SearchKit) -> tuple[Puzzle, list[Placement]]:
    """Return the puzzle as the kit builds it, and the placements that its can_place refused."""
    plain = PlainLetters()
    grid = kit.make_grid(puzzle.width, puzzle.height)
    accepted, refused = [], []
    for placement in puzzle.placements:
        where = (plain.encode(placement.letters), placement.row, placement.col, placement.direction)
        if kit.can_place(grid, *where):
            kit.place_word(grid, *where)
            accepted.append(placement)
        else:
            refused.append(placement)
    # A planned cell gets no filler, so a letter that the kit failed to write shows as a gap.
    planned = {cell for placement in puzzle.placements for cell in placement.cells}
    filler = {cell: each for cell, each in _by_cell(puzzle.rows).items() if cell not in planned}
    rows = tuple(
        tuple(
            filler.get((row, col), EMPTY) if letter == EMPTY else plain.decode(letter)
            for col, letter in enumerate(letters)
        )
        for row, letters in enumerate(grid)
    )
    return replace(puzzle, rows=rows, placements=tuple(accepted)), refused


def plan_attempts(puzzle: Puzzle) -> list[Attempt]:
    """Return each word's planned place, with tries mixed in that test can_place."""
    wanted = [_past_the_right, _clashing, _crossing, _past_the_bottom, _past_the_left]
    letters: dict[Cell, str] = {}
    attempts = []
    for placement in puzzle.placements:
        for find in wanted:
            other = find(placement, puzzle, letters)
            if other and other != placement:
                attempts.append(Attempt(other, planned=False))
                wanted.remove(find)
                break
        attempts.append(Attempt(placement, planned=True))
        letters.update(zip(placement.cells, placement.letters, strict=True))
    # With only a few words, the last one has to make the tries that are still wanted.
    extras = [find(puzzle.placements[-1], puzzle, letters) for find in wanted if find != _crossing]
    attempts[-1:-1] = [Attempt(other, planned=False) for other in extras if other]
    return attempts


def run_attempts(attempts: list[Attempt], grid: Grid, kit: SearchKit) -> Iterator[Outcome]:
    """Put each attempt to the kit's can_place, and have its place_word write the planned words."""
    plain = PlainLetters()
    for attempt in attempts:
        spot = attempt.placement
        word = plain.encode(spot.letters)
        before = _by_cell(grid)
        needs = dict(zip(spot.cells, word, strict=True))
        on_grid = {cell: letter for cell, letter in needs.items() if cell in before}
        answer = kit.can_place(grid, word, spot.row, spot.col, spot.direction)
        expected = before
        if attempt.planned and answer:
            kit.place_word(grid, word, spot.row, spot.col, spot.direction)
            expected = before | on_grid
        yield Outcome(
            attempt,
            answer,
            off_grid=[cell for cell in needs if cell not in before],
            clashes=[cell for cell in on_grid if before[cell] not in (EMPTY, needs[cell])],
            shared=[cell for cell in on_grid if before[cell] == needs[cell]],
            wrong_cells=[cell for cell, now in _by_cell(grid).items() if now != expected.get(cell)],
            rows=tuple(tuple(plain.decode(cell) for cell in row) for row in grid),
        )


def _by_cell(grid: Grid | Rows) -> dict[Cell, str]:
    return {(row, col): each for row, cells in enumerate(grid) for col, each in enumerate(cells)}


# Each of these goes over the edge by exactly one cell: that is where a bound is most often wrong.
def _past_the_right(word: Placement, puzzle: Puzzle, _: dict[Cell, str]) -> Placement | None:
    col = puzzle.width - len(word.letters) + 1
    return replace(word, col=col, direction=COMPASS["e"]) if col >= 0 else None


def _past_the_bottom(word: Placement, puzzle: Puzzle, _: dict[Cell, str]) -> Placement | None:
    row = puzzle.height - len(word.letters) + 1
    return replace(word, row=row, direction=COMPASS["s"]) if row >= 0 else None


def _past_the_left(word: Placement, puzzle: Puzzle, letters: dict[Cell, str]) -> Placement | None:
    """Prefer a row where wrapping round to column -1 would seem to fit."""
    col = len(word.letters) - 2
    if col >= puzzle.width:
        return None
    cols = [*range(col + 1), puzzle.width - 1]
    row = min(range(puzzle.height), key=lambda row: sum((row, c) in letters for c in cols))
    return replace(word, row=row, col=col, direction=COMPASS["w"])


def _clashing(word: Placement, puzzle: Puzzle, letters: dict[Cell, str]) -> Placement | None:
    return _meeting(word, puzzle, letters, [False])


def _crossing(word: Placement, puzzle: Puzzle, letters: dict[Cell, str]) -> Placement | None:
    return _meeting(word, puzzle, letters, [True])


def _meeting(
    word: Placement, puzzle: Puzzle, letters: dict[Cell, str], agreement: list[bool]
) -> Placement | None:
    """Return a place on the grid where word meets one letter, which agrees with it or not."""
    spelling = word.letters
    for (row, col), direction, steps in product(letters, CLASSIC, reversed(range(len(spelling)))):
        start = (row - steps * direction[0], col - steps * direction[1])
        spot = Placement(word.entry, *start, direction, spelling)
        cells = spot.cells
        inside = all(0 <= r < puzzle.height and 0 <= c < puzzle.width for r, c in cells)
        pairs = zip(cells, spelling, strict=True)
        if inside and [letters[cell] == own for cell, own in pairs if cell in letters] == agreement:
            return spot
    return None

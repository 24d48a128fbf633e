"""The cases and mistakes that can_place and word_at share, as both walk a word over a grid."""

from itertools import product
from string import ascii_uppercase
from typing import Any

from wordgames.coach.declarations import Arguments, Mistake, SpecialMistake, with_helpers
from wordgames.coach.diagnosis import causes
from wordgames.coach.running.functions import Function
from wordgames.course import samples
from wordgames.course.samples import rows
from wordgames.search.directions import ALL
from wordgames.search.methods import Direction, Grid, in_grid, make_grid, place_word, word_cells

# ---- Cases


def edge_placings(first: str, second: str) -> list[Arguments]:
    """Return a two-letter word at and over each edge of grids that hold these two cells."""
    wide, tall = rows(first + second), rows(first, second)
    inland = rows(*[second * 5] * 2, second * 2 + first + second * 2, *[second * 5] * 2)
    walks = list(product(("AB", "BA"), range(-1, 3), (1, -1)))
    return [
        ([[first]], "A", 0, 0, (0, 1)),
        *((wide, "A", 0, col, (0, 1)) for col in (-2, 2, 5, -5)),
        *((tall, "A", row, 0, (1, 0)) for row in (-2, 5, -5)),
        *((wide, word, 0, col, (0, step)) for word, col, step in walks),
        *((tall, word, row, 0, (step, 0)) for word, row, step in walks),
        *((rows(*[second * 3, second + first + second, second * 3]), "AB", 1, 1, d) for d in ALL),
        *(
            (rows(second * 2, second * 2), "BB", row, col, direction)
            for row, col in ((0, 0), (1, 1), (0, 1))
            for direction in ALL
            if all(direction)
        ),
        *_from_outside(second),
        # An answer that refuses these too, away from any edge, has no mere mistake about edges.
        *((inland, "AB", 2, 2, direction) for direction in ((1, 1), (-1, -1))),
    ]


def _from_outside(cell: str) -> list[Arguments]:
    """Return words that start well outside and end inside, and one with two faults."""
    return [
        (rows(cell), "BBB", 0, 2, (0, -1)),
        (rows(cell), "BBB", 0, -2, (0, 1)),
        (rows(cell), "BBB", 2, 0, (-1, 0)),
        (rows(cell), "BBB", -2, 0, (1, 0)),
        (rows("XX"), "BB", 0, 1, (0, 1)),
    ]


def long_placings() -> list[Arguments]:
    """Return long words on grids that spell them, and on grids with one letter wrong."""
    word, longer = "LUMBERJACKS", samples.EVERY_LETTER.upper()
    flawed = [samples.with_letter(word, position, "X") for position in range(len(word))]
    return [
        *((rows(line), word, 0, 0, (0, 1)) for line in (word, *flawed)),
        *((rows(line), longer, 0, 0, (0, 1)) for line in (longer, longer[:-1] + "X", longer[:-1])),
        *((rows(*line), longer, 0, 0, (1, 0)) for line in (longer, longer[:-1] + "X", longer[:-1])),
        _from_far_corner(ascii_uppercase, written=True),
    ]


def long_placings_on_blanks() -> list[Arguments]:
    """Return words with every letter in them, on empty grids that they just fit."""
    word = samples.EVERY_LETTER.upper()
    return [
        (make_grid(len(word), 1), word, 0, 0, (0, 1)),
        (make_grid(1, len(word)), word, 0, 0, (1, 0)),
        _from_far_corner(ascii_uppercase, written=False),
    ]


def _from_far_corner(word: str, *, written: bool) -> Arguments:
    """Return a word that runs up and to the left from the last cell of a large grid."""
    grid = make_grid(samples.LARGE_WIDTH, samples.LARGE_HEIGHT)
    where = len(grid) - 1, len(grid[0]) - 1, (-1, -1)
    if written:
        place_word(grid, word, *where)
    return grid, word, *where


# ---- Wrong answers, and ways to recognise them


def _below_zero(grid: Grid, word: str, row: int, col: int, direction: Direction) -> bool:
    return any(min(cell) < 0 for cell in word_cells(word, row, col, direction))


def _off_grid(grid: Grid, word: str, row: int, col: int, direction: Direction) -> bool:
    return not all(in_grid(grid, *cell) for cell in word_cells(word, row, col, direction))


def _refused_at_edge(got: object, expected: bool, grid: Grid, *run: Any) -> bool:
    """Return True if a good word was refused that touches the first or last row or column."""
    last_row, last_col = len(grid) - 1, len(grid[0]) - 1
    at_edge = any(row in (0, last_row) or col in (0, last_col) for row, col in word_cells(*run))
    return got is False and expected and at_edge


def _last_letter_only(right: Function) -> Function:
    return lambda grid, word, *at: (
        not _off_grid(grid, word, *at) and right(grid, word[-1], *word_cells(word, *at)[-1], at[-1])
    )


def _can_index(grid: Grid, row: int, col: int) -> bool:
    return -len(grid) <= row < len(grid) and -len(grid[0]) <= col < len(grid[0])


def _skipping(right: Function, skipped: int) -> Function:
    """Return a function that tests the edges properly, but not the letter at one position."""

    def wrong(grid: Grid, word: str, row: int, col: int, direction: Direction) -> bool:
        cells = word_cells(word, row, col, direction)
        return not _off_grid(grid, word, row, col, direction) and all(
            right(grid, word[n], *cells[n], direction)
            for n in range(len(word))
            if n != skipped % len(word)
        )

    return wrong


def _any_letter(right: Function) -> Function:
    return lambda grid, word, row, col, step: any(
        right(grid, letter, *cell, step)
        for letter, cell in zip(word, word_cells(word, row, col, step), strict=True)
    )


def _edge_mistakes(right: Function) -> list[Mistake]:
    """Return the ways to get the edges of the grid wrong."""
    return [
        Mistake(
            causes.WRAPS,
            "A row or column below 0 is read from the far side of the grid.",
            "Make sure that every cell is on the grid, at the top and left edges too.",
            [with_helpers(right, in_grid=_can_index)],
            when=lambda got, expected, *placing: (
                (got is True or isinstance(got, IndexError)) and _below_zero(*placing)
            ),
        ),
        Mistake(
            causes.NO_EDGE_CHECK,
            "It looks at a cell that is not there.",
            "Make sure that each cell is on the grid before you read it.",
            [with_helpers(right, in_grid=lambda grid, row, col: True)],
            when=lambda got, expected, *placing: (
                (got is True or isinstance(got, IndexError)) and _off_grid(*placing)
            ),
        ),
    ]


def _loop_mistakes(right: Function) -> list[Mistake]:
    """Return the ways to look at too few of the word's cells."""
    return [
        Mistake(
            causes.EARLY_RETURN,
            "It says True without looking at every cell.",
            "One good cell proves nothing. When can you be sure of True?",
            [
                lambda grid, word, *where: right(grid, word[0], *where),
                lambda g, word, *at: not _off_grid(g, word, *at) and right(g, word[0], *at),
                _any_letter(right),
            ],
        ),
        Mistake(
            causes.MISSES_LAST,
            "The last letter is never looked at.",
            "Write down the positions that your loop visits for this word.",
            [lambda grid, word, *where: right(grid, word[:-1], *where), _skipping(right, -1)],
        ),
        Mistake(
            causes.MISSES_FIRST,
            "The first letter is never looked at.",
            "Write down the positions that your loop visits for this word.",
            [_skipping(right, 0)],
            planted=False,
        ),
    ]


def _direction_mistakes(right: Function) -> list[Mistake]:
    """Return the ways to walk to the wrong cells."""
    return [
        Mistake(
            causes.SWAPPED_AXES,
            "The row and the column are mixed up.",
            "The row comes first: in grid[row][col], in a cell and in a direction.",
            [
                lambda grid, word, row, col, step: right(grid, word, row, col, step[::-1]),
                lambda grid, word, row, col, step: right(grid, word, col, row, step[::-1]),
            ],
            planted=False,
        ),
        Mistake(
            causes.DIRECTION,
            "It does not move along the direction that it is given.",
            "Let word_cells work out the cells.",
            [
                lambda grid, word, row, col, step: right(grid, word, row, col, (0, 1)),
                lambda grid, word, row, col, step: right(grid, word, row, col, (0, 0)),
            ],
            planted=False,
        ),
    ]


def _other_mistakes(right: Function) -> list[Mistake]:
    return [
        Mistake(
            causes.LAST_ONLY,
            "A bad cell is forgotten at the next letter, so only the last one counts.",
            "Once one cell is wrong, nothing should change the answer back.",
            [_last_letter_only(right)],
            planted=False,
        ),
        SpecialMistake(
            causes.OFF_BY_ONE.variant("off-by-one-at-edge", "off by one at the edge of the grid"),
            "It refuses a word that only touches an edge.",
            "Row 0 and the last row are on the grid, and so are the first and last columns.",
            when=_refused_at_edge,
            vague=True,
        ),
        Mistake(
            causes.SWAPPED_SIZE,
            "Rows are measured against the width, or columns against the height.",
            "len(grid) counts rows, and len(grid[0]) counts columns.",
            [
                with_helpers(right, in_grid=lambda grid, row, col: in_grid(grid, col, row)),
                with_helpers(right, in_grid=lambda g, *at: in_grid(make_grid(len(g), len(g)), *at)),
            ],
            planted=False,
        ),
    ]


def mistakes(right: Function) -> list[Mistake]:
    """Return all these mistakes, as wrong versions of can_place or of word_at."""
    return [
        *_edge_mistakes(right),
        *_loop_mistakes(right),
        *_direction_mistakes(right),
        *_other_mistakes(right),
    ]

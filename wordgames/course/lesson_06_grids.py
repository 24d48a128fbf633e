"""Lesson 6, "Grids": its exercises, hints and known mistakes."""

import re
from random import Random
from string import ascii_letters, ascii_lowercase
from typing import Any

from wordgames.coach.course import Lesson
from wordgames.coach.declarations import Mistake, SpecialMistake
from wordgames.coach.diagnosis import causes
from wordgames.coach.exercise import Exercise, SpecialExercise
from wordgames.coach.running.values import Shown, is_grid
from wordgames.course import samples
from wordgames.course.samples import rows
from wordgames.search.directions import ALL
from wordgames.search.methods import (
    EMPTY,
    Direction,
    Grid,
    board_text,
    column_number,
    in_grid,
    make_grid,
    word_cells,
)

# ---- Cases

_SIDES = (1, 2, 3, 5)
_LONG_WORD = samples.EVERY_LETTER.upper()
_WIDE, _TALL = rows(*[EMPTY * 40] * 2), rows(*["AB"] * 40)


def _separate_rows(grid: Any, *arguments: object) -> object:
    """Return the grid, or if its rows are one list, what writing a letter into it does."""
    if not is_grid(grid) or len({id(row) for row in grid}) == len(grid):
        return grid
    grid[-1][0] = "X"
    return Shown(f"rows that change together: one X in the last row gives {grid}")


def _cell_near(rng: Random) -> tuple[Grid, int, int]:
    grid = samples.grid(rng, "AB" + EMPTY)
    return grid, rng.randint(-2, len(grid) + 1), rng.randint(-2, len(grid[0]) + 1)


def _run(rng: Random) -> tuple[str, int, int, Direction]:
    return samples.word(rng).upper(), rng.randrange(12), rng.randrange(12), rng.choice(ALL)


# ---- Exercises

EXERCISES = (
    SpecialExercise(
        make_grid,
        edge_cases=[
            *((width, height) for width in _SIDES for height in _SIDES),
            (12, 7),
            (3, 21),
            (30, 32),
            (101, 2),
            (2, 101),
        ],
        fresh=True,
        view=_separate_rows,
        hints=[
            "First make one row: a list of width dots. How many such rows does the grid need?",
            "Start with an empty list. In a loop, make a new row and append it.",
        ],
        mistakes=[
            SpecialMistake(
                causes.SHARED_ROWS,
                "A letter written in one row appears in all of them.",
                "Make a new row on each pass of the loop.",
                [lambda width, height: [[EMPTY] * width] * height],
                when=lambda got, *_: isinstance(got, Shown),
                conclusive=True,
            ),
            Mistake(
                causes.SWAPPED_SIZE,
                "It makes width rows of height cells.",
                "Which of the two is the number of rows?",
                [lambda width, height: make_grid(height, width)],
            ),
            Mistake(
                causes.EARLY_RETURN,
                "Only one row is made.",
                "Return the grid when the loop has finished.",
                [lambda width, height: make_grid(width, 1)],
            ),
            Mistake(
                causes.WRONG_TYPE.variant("row-is-string", "a row that is one long string"),
                "Each cell must be an item of its own.",
                "Repeat the list, not the string inside it.",
                [lambda width, height: [[EMPTY * width] for _ in range(height)]],
                planted=False,
            ),
            Mistake(
                causes.WORDING.variant("wrong-empty-cell", "the wrong value for an empty cell"),
                "The size is right.",
                'An empty cell is the string ".".',
                when=lambda got, expected, *_: (
                    isinstance(got, list)
                    and [len(row) for row in got] == [len(row) for row in expected]
                ),
            ),
        ],
    ),
    Exercise(
        in_grid,
        edge_cases=[
            *[
                (grid, row, col)
                for grid in (rows(".."), rows(".", "."))
                for row in range(-1, 3)
                for col in range(-1, 3)
            ],
            *[
                (rows("A"), *cell)
                for cell in [(0, 0), (0, 1), (1, 0), (0, 50), (50, 0), (0, -50), (-50, 0)]
            ],
            *[(_WIDE, *cell) for cell in [(1, 39), (1, 40), (2, 39), (0, 9)]],
            *[(_TALL, *cell) for cell in [(39, 1), (40, 1), (39, 2), (9, 0)]],
            *samples.drawn(_cell_near, 16),
        ],
        hints=[
            "A grid has four edges, so there are four things to test.",
            "len(grid) is the number of rows, and len(grid[0]) the number of columns.",
            "A row is on the grid if it is 0 or more, and less than the number of rows.",
        ],
        mistakes=[
            Mistake(
                causes.WRAPS,
                "A row or column below 0 counts as on the grid.",
                "Test the top and left edges too.",
                [lambda grid, row, col: row < len(grid) and col < len(grid[0])],
                when=lambda got, expected, grid, row, col: got is True and min(row, col) < 0,
            ),
            Mistake(
                causes.MISSES_LAST,
                "The position just past the edge counts as on the grid.",
                "With 3 rows, what is the number of the last one?",
                [lambda grid, row, col: 0 <= row <= len(grid) and 0 <= col <= len(grid[0])],
            ),
            Mistake(
                causes.MISSES_FIRST,
                "Row 0 and column 0 count as off the grid.",
                "0 is a real position.",
                [lambda grid, row, col: in_grid(grid, row, col) and min(row, col) > 0],
            ),
            Mistake(
                causes.SWAPPED_SIZE.variant("height-for-width", "using the height for the width"),
                "It only works on a square grid.",
                "len(grid) counts rows. What counts the columns?",
                [lambda grid, row, col: in_grid(make_grid(len(grid), len(grid)), row, col)],
            ),
        ],
    ),
    Exercise(
        column_number,
        edge_cases=[(letter,) for letter in ascii_letters],
        hints=[
            "The answer is the position of the letter in the alphabet, counting from 0.",
            "A string's index() method gives a position. Make the letter lower case first.",
        ],
        mistakes=[
            Mistake(
                causes.OFF_BY_ONE,
                'It counts from 1, so "a" is 1.',
                "Columns count from 0.",
                [lambda letter: column_number(letter) + 1],
            ),
            Mistake(
                causes.CASE,
                "It works for small letters only.",
                "Make the letter lower case first.",
                [ascii_lowercase.find],
                when=lambda got, expected, letter: letter.isupper(),
            ),
        ],
    ),
    Exercise(
        board_text,
        edge_cases=[
            (rows("A"),),
            (rows("AB"),),
            (rows("A", "B"),),
            (rows(*"ABCDEFGHIJK*"),),
            (rows(ascii_lowercase.upper()),),
            (rows("A.A", "A.A"),),
            (samples.large_grid(),),
            *samples.drawn(lambda rng: (samples.grid(rng),), 6),
        ],
        hints=[
            "Do the top line first: three spaces, then a letter and a space for each column.",
            'f"{row:02}" writes a number with two digits.',
            'Every line, the last one too, ends in a space and then "\\n".',
        ],
        mistakes=[
            Mistake(
                causes.SPACING.variant("no-space-at-line-end", "no space at the end of a line"),
                "The handout has one after the last letter too.",
                "Put a space after every letter.",
                [lambda grid: board_text(grid).replace(" \n", "\n")],
            ),
            Mistake(
                causes.WORDING.variant("no-leading-zero", "row numbers without their leading 0"),
                "Row 0 must show as 00.",
                "Look up how the lesson formats a number with two digits.",
                [lambda grid: re.sub(r"(?m)^0", "", board_text(grid))],
            ),
            Mistake(
                causes.SWAPPED_SIZE.variant("height-for-width", "using the height for the width"),
                "The top line has a letter for each row.",
                "len(grid) counts rows. What counts the columns?",
                [
                    lambda grid: (
                        f"   {' '.join(ascii_lowercase[: len(grid)])} \n"
                        + board_text(grid).partition("\n")[2]
                    )
                ],
            ),
        ],
    ),
    Exercise(
        word_cells,
        edge_cases=[
            ("A", 0, 0, (0, 1)),
            ("LUMBERJACKS", 20, 3, (-1, 1)),
            ("AA", 0, 0, (-1, -1)),
            *(("AB", 2, 3, d) for d in ALL),
            ("AB", -1, -2, (1, 1)),
            *((_LONG_WORD, 40, 27, direction) for direction in ALL),
            *samples.drawn(_run, 12),
        ],
        hints=[
            "The first cell is (row, col) itself. Each next one is one step further.",
            "Unpack the direction into row_step and col_step.",
            "After n steps, the row has changed by n * row_step. The same goes for the column.",
        ],
        mistakes=[
            Mistake(
                causes.MISSES_FIRST,
                "It takes a step before the first cell.",
                "The first letter stands at (row, col) itself.",
                [
                    lambda word, *where: word_cells(word + "?", *where)[1:],
                    lambda word, *where: word_cells(word, *where)[1:],
                ],
            ),
            Mistake(
                causes.MISSES_LAST,
                "There is not one cell for each letter.",
                "Count how many times your loop runs for this word.",
                [
                    lambda word, *where: word_cells(word[1:], *where),
                    lambda word, *where: word_cells(word + "?", *where),
                ],
            ),
            Mistake(
                causes.SWAPPED_AXES,
                "The row and the column are mixed up.",
                "The row comes first, in a cell and in a direction.",
                [
                    lambda word, row, col, step: word_cells(word, row, col, step[::-1]),
                    lambda word, row, col, step: word_cells(word, col, row, step[::-1]),
                ],
            ),
            Mistake(
                causes.DIRECTION,
                "It does not move one step further for each letter.",
                "Use both steps, once more for each letter.",
                [
                    lambda word, row, col, step: word_cells(word, row, col, (0, 1)),
                    lambda word, row, col, step: word_cells(word, row, col, (1, 1)),
                    lambda word, row, col, step: word_cells(word, row, col, (0, 0)),
                    lambda word, row, col, step: word_cells(word, row, col, (step[0], 0)),
                    lambda word, row, col, step: word_cells(word, row, col, (0, step[1])),
                    lambda word, row, col, step: [(row + step[0], col + step[1])] * len(word),
                ],
                when=lambda got, expected, *run: isinstance(got, list) and min(run[-1]) < 0,
            ),
            Mistake(
                causes.MISSED_RULE.variant("ignoring-start-cell", "not starting at row and col"),
                "Every word starts at (0, 0).",
                "Add the steps to the start.",
                [lambda word, row, col, step: word_cells(word, 0, 0, step)],
                planted=False,
            ),
            Mistake(
                causes.MIXED_TYPES.variant(
                    "arithmetic-on-tuples", "adding or multiplying whole tuples"
                ),
                "+ joins two tuples into a longer one. It does not add their numbers.",
                "Work out the row and the column separately.",
                when=lambda got, expected, *_: any(len(cell) > len(expected[0]) for cell in got),
            ),
            Mistake(
                causes.FIRST_ONLY,
                "A repeated letter gets the cell of its first copy.",
                "Loop over positions, instead of asking index() where a letter is.",
                [lambda word, *where: [word_cells(word, *where)[word.index(c)] for c in word]],
                planted=False,
            ),
        ],
    ),
)

LESSON = Lesson(6, "06_grids", "Grids", minutes=50, exercises=EXERCISES)

"""Lesson 9, "Assemble Word Search": its exercises, hints and known mistakes."""

from collections.abc import Callable
from random import Random
from string import ascii_uppercase

from ipywidgets import Button

from wordgames.coach.course import Lesson
from wordgames.coach.declarations import Mistake, with_helpers
from wordgames.coach.diagnosis import causes
from wordgames.coach.exercise import Exercise, SpecialExercise
from wordgames.course import samples
from wordgames.course.buttons import OnPress, click_each, clicked, wiring_mistakes
from wordgames.course.samples import rows
from wordgames.search.directions import ALL
from wordgames.search.methods import Cell, Grid, cells_between, letters_at, step_towards, word_cells

# ---- Answers that only this lesson has


def make_buttons(grid: Grid, on_press: Callable[[Button], None]) -> list[Button]:
    """Return one list with a button for each cell, row after row.

    A button shows its letter, keeps its (row, col) in .cell, and calls on_press when clicked.
    """
    buttons = []
    for row in range(len(grid)):
        for col in range(len(grid[row])):
            button = Button(description=grid[row][col])
            button.cell = (row, col)
            button.on_click(on_press)
            buttons.append(button)
    return buttons


# ---- Cases


def _run_of_cells(rng: Random) -> tuple[Grid, list[Cell]]:
    grid, word, row, col, direction = samples.near_miss(rng, written=True)
    cells = word_cells(word, row, col, direction)
    return grid, [(row % len(grid), col % len(grid[0])) for row, col in cells]


def _two_ends(rng: Random) -> tuple[Cell, Cell]:
    start = rng.randint(4, 7), rng.randint(4, 7)
    in_line = word_cells("?" * rng.randint(2, 5), *start, rng.choice(ALL))[-1]
    return start, rng.choice([in_line, (rng.randrange(9), rng.randrange(9))])


# ---- Wrong answers


def _bent(start: Cell, end: Cell) -> list[Cell]:
    """Return a line of cells even if start and end are not in line."""
    length = max(abs(end[0] - start[0]), abs(end[1] - start[1])) + 1
    direction = step_towards(start[0], end[0]), step_towards(start[1], end[1])
    return word_cells("?" * length, *start, direction)


# ---- Exercises

EXERCISES = (
    Exercise(
        letters_at,
        edge_cases=[
            (rows("A"), []),
            (rows("A"), [(0, 0)]),
            (rows("AB"), [(0, 0), (0, 1)]),
            (rows("AB"), [(0, 1), (0, 0)]),
            (rows("AB"), [(0, 0), (0, 1), (0, 0)]),
            (rows("A.*"), [(0, 1), (0, 2), (0, 2)]),
            (rows("AB", "CD"), [(1, 0), (0, 1), (0, 0), (1, 1)]),
            (rows("*" * 9 + ascii_uppercase), word_cells("?" * 35, 0, 34, (0, -1))),
            (samples.large_grid(), word_cells(ascii_uppercase, 31, 25, (-1, -1))),
            *samples.drawn(_run_of_cells, 12),
        ],
        hints=[
            "Start with an empty string, and add one letter for each cell.",
            "for row, col in cells: unpacks each cell for you.",
        ],
        mistakes=[
            Mistake(
                causes.SWAPPED_AXES,
                "The row and the column are mixed up.",
                "The row comes first, in a cell and in grid[row][col].",
                [lambda grid, cells: letters_at(grid, [cell[::-1] for cell in cells])],
            ),
            Mistake(
                causes.EARLY_RETURN,
                "Only the first letter comes back.",
                "Return the string when the loop has finished.",
                [lambda grid, cells: letters_at(grid, cells[:1])],
            ),
            Mistake(
                causes.ORDER,
                "The letters do not follow the order of cells.",
                "Loop over cells, and add each letter to the end.",
                [
                    lambda grid, cells: letters_at(grid, sorted(cells)),
                    lambda grid, cells: letters_at(grid, cells[::-1]),
                ],
            ),
        ],
    ),
    Exercise(
        step_towards,
        edge_cases=[
            *[(start, end) for start in (0, 1, 2, 7) for end in (0, 1, 2, 7)],
            *[
                (9, 10),
                (10, 9),
                (0, 100),
                (100, 0),
                (30, 30),
                (-1, 0),
                (0, -1),
                (-7, -2),
                (-2, -7),
                (-2, 2),
            ],
        ],
        hints=[
            "There are three cases: end is greater, end is smaller, or they are equal.",
            "The step is never more than 1, however far apart they are.",
        ],
        mistakes=[
            Mistake(
                causes.BACKWARDS,
                "The step leads away from end.",
                "From 2 to 7 the numbers go up.",
                [lambda start, end: step_towards(end, start)],
            ),
            Mistake(
                causes.MISSED_RULE.variant(
                    "distance-for-step",
                    "returning the distance instead of one step",
                ),
                "It jumps all the way.",
                "Return only 1, -1 or 0.",
                [lambda start, end: end - start],
            ),
            Mistake(
                causes.MISSED_RULE.variant(
                    "not-handling-equal-numbers", "not handling equal numbers"
                ),
                "When start is end already, there is no step to take.",
                "Give that case an answer of its own.",
                [lambda start, end: step_towards(start, end) or -1],
                when=lambda got, expected, start, end: start == end,
            ),
        ],
    ),
    Exercise(
        cells_between,
        edge_cases=[
            *[((1, 1), (row, col)) for row in range(4) for col in range(4)],
            *[
                ((0, 0), (0, 0)),
                ((0, 1), (1, 0)),
                ((1, 2), (1, 2)),
                ((0, 0), (2, 4)),
                ((4, 0), (0, 2)),
            ],
            *[((1, 2), (2, 4)), ((0, 0), (20, 21)), ((21, 0), (0, 20)), ((0, 0), (1, 20))],
            *[((30, 33), (30 + 30 * down, 33 + 30 * across)) for down, across in ALL],
            *samples.drawn(_two_ends, 20),
        ],
        weight=2,
        hints=[
            "Work out how many rows apart and how many columns apart the ends are, with abs().",
            "They are in line if one of the two distances is 0, or if both are equal.",
            "step_towards gives each step. The number of cells is the larger distance, plus 1.",
        ],
        mistakes=[
            Mistake(
                causes.MISSES_LAST,
                "The end cell is left out.",
                "Cells that are 2 apart have 3 cells from one to the other.",
                [lambda start, end: cells_between(start, end)[:-1]],
            ),
            Mistake(
                causes.MISSED_RULE.variant(
                    "not-checking-straight-line", "not checking that the ends are in line"
                ),
                "It makes up a line that misses the end.",
                "Return [] unless they share a row, a column or a diagonal.",
                [_bent],
                when=lambda got, expected, *_: expected == [] and isinstance(got, list),
            ),
            Mistake(
                causes.DIRECTION,
                "It only works downwards and to the right.",
                "A distance is never negative, but a step can be.",
                [with_helpers(cells_between, step_towards=lambda start, end: int(start != end))],
                when=lambda got, expected, start, end: end[0] < start[0] or end[1] < start[1],
            ),
        ],
    ),
    SpecialExercise(
        make_buttons,
        edge_cases=[
            (rows("AB"), OnPress()),
            (rows("A", "B"), OnPress()),
            (rows("AB", "AC"), OnPress()),
            (rows("A"), OnPress()),
            (rows("ABA", "ABA"), OnPress()),
            (rows("LUMBERJACKS"), OnPress()),
            (rows(*"LUMBERJACKS"), OnPress()),
        ],
        view=click_each,
        weight=3,
        hints=[
            "This is make_keys with two loops: row numbers outside, column numbers inside.",
            "Give each button its place with button.cell = (row, col), then wire and append it.",
        ],
        mistakes=[
            Mistake(
                causes.EARLY_RETURN,
                "Only the first row gets buttons.",
                "Return the list when both loops have finished.",
                [lambda grid, on_press: make_buttons(grid[:1], on_press)],
            ),
            *wiring_mistakes(make_buttons),
            Mistake(
                causes.WRONG_TYPE.variant(
                    "list-for-cell-tuple", "a cell that is a list instead of a tuple"
                ),
                "[0, 1] and (0, 1) are not equal.",
                "Use round brackets for .cell.",
                when=lambda got, *_: any(isinstance(b.cell, list) for b in clicked(got)),
            ),
            Mistake(
                causes.MISSED_RULE.variant(
                    "button-without-cell", "a button that does not know its cell"
                ),
                "The callback will need to know where the click was.",
                "Set .cell on each button.",
                when=lambda got, *_: any(b.cell is None for b in clicked(got)),
            ),
        ],
    ),
)

LESSON = Lesson(
    9, "09_assemble_word_search", "Assemble Word Search", minutes=60, exercises=EXERCISES
)

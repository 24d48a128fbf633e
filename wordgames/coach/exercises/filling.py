"""The exercise of lesson 7 whose result is random: filling the blanks."""

from itertools import chain
from string import ascii_uppercase
from typing import Any

from wordgames.coach import causes
from wordgames.coach.exercise import Arguments, Exercise, Mistake
from wordgames.coach.exercises import samples
from wordgames.coach.exercises.samples import rows
from wordgames.coach.values import Shown, is_grid
from wordgames.search.methods import EMPTY, Grid, fill_blanks

RANDOM = "?"
ENOUGH_BLANKS = 8  # This many random letters are all alike once in eight billion tries.
ENOUGH_FOR_ALL = 600  # This many leave out a letter once in 600 million tries.
_GRIDS = (["."], ["A"], ["A."], [".", "B"], [EMPTY * ENOUGH_BLANKS] * 2, [EMPTY * 25] * 24)


def _hide_luck(grid: Any, arguments: Arguments) -> object:
    """Show each new capital letter as ?, unless the letters cannot have come by luck."""
    before: Grid = arguments[0]
    if not is_grid(grid) or list(map(len, grid)) != list(map(len, before)):
        return grid
    new_letters = [
        [new for new, old in zip(*lines, strict=True) if old == EMPTY]
        for lines in zip(grid, before, strict=True)
    ]
    if any(len(line) >= ENOUGH_BLANKS and len(set(line)) == 1 for line in new_letters):
        return grid
    picked = list(chain(*new_letters))
    if len(picked) >= ENOUGH_FOR_ALL and set(picked) < set(ascii_uppercase):
        return Shown(f"a grid with no {min(set(ascii_uppercase) - set(picked))} in it")
    return [
        [
            RANDOM if old == EMPTY and new in ascii_uppercase else new
            for new, old in zip(*lines, strict=True)
        ]
        for lines in zip(grid, before, strict=True)
    ]


def _overwrite_all(grid: Grid) -> None:
    grid[:] = [[EMPTY] * len(row) for row in grid]
    fill_blanks(grid)


def _lost_a_letter(got: object, expected: Grid, before: Grid) -> bool:
    pairs = zip(chain(*got), chain(*before), strict=False) if is_grid(got) else ()
    return any(old not in (EMPTY, new) for new, old in pairs)


def _one_letter(grid: Grid) -> None:
    grid[:] = [["Q" if cell == EMPTY else cell for cell in row] for row in grid]


FILL_BLANKS = Exercise(
    fill_blanks,
    in_place=True,
    view=_hide_luck,
    legend=f"{RANDOM} stands for a capital letter that was picked at random.",
    edge_cases=[(rows(*lines),) for lines in _GRIDS],
    generate=lambda rng: (samples.grid(rng, "ABC..."),),
    generated=10,
    hints=[
        "Visit every cell with two loops: one over the row numbers, one over the columns.",
        "random.choice(text) picks one character. Call it again for each empty cell.",
    ],
    mistakes=[
        Mistake(
            causes.MISSED_RULE._replace(name="writing over the words"),
            "Cells that held a letter are filled too.",
            "Fill a cell only if it is empty.",
            [_overwrite_all],
            when=_lost_a_letter,
        ),
        Mistake(
            causes.EARLY_RETURN,
            "Only the first row is filled.",
            "Let both loops run to their end.",
            [lambda grid: fill_blanks(grid[:1])],
        ),
        Mistake(
            causes.CASE,
            "The filler is in small letters, so the words stand out.",
            "Pick from the capitals.",
            when=lambda got, *_: is_grid(got) and any(x.islower() for x in chain(*got)),
            conclusive=True,
        ),
        Mistake(
            causes.OFF_BY_ONE,
            "It sometimes picks the character just before A or just after Z.",
            "randint(a, b) can give both a and b.",
            when=lambda got, *_: is_grid(got) and {"@", "["} & set(chain(*got)),
        ),
        Mistake(
            causes.MISSED_RULE._replace(name="not picking from the whole alphabet"),
            "Some letters never come up.",
            "Check that your choice runs from A to Z, with both ends.",
            when=lambda got, *_: isinstance(got, Shown),
        ),
        Mistake(
            causes.CONSTANT._replace(name="picking the random letter outside the loop"),
            "Every empty cell of a row gets the same letter.",
            "Pick inside the inner loop.",
            [_one_letter],
            when=lambda got, expected, grid: (
                is_grid(got) and set(chain(*got)) <= set(ascii_uppercase)
            ),
            planted=False,
        ),
    ],
)

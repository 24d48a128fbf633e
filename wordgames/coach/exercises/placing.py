"""The exercises of lesson 7: placing words."""

from itertools import chain
from string import ascii_uppercase
from typing import Any

from wordgames.coach import causes
from wordgames.coach.exercise import Arguments, Exercise, Mistake, with_helpers
from wordgames.coach.exercises import samples, walking
from wordgames.coach.exercises.input_file import PARSE_PUZZLE
from wordgames.coach.exercises.samples import rows
from wordgames.coach.values import is_grid
from wordgames.search.directions import ALL, CLASSIC
from wordgames.search.methods import (
    EMPTY,
    Direction,
    Grid,
    can_place,
    fill_blanks,
    in_grid,
    place_word,
    word_at,
    word_cells,
)

RANDOM = "?"
ENOUGH_BLANKS = 8  # This many random letters are all alike once in eight billion tries.


def _letters_under(grid: Grid, word: str, row: int, col: int, step: Direction) -> list[str] | None:
    cells = word_cells(word, row, col, step)
    return [grid[r][c] for r, c in cells] if all(in_grid(grid, *c) for c in cells) else None


def _needs_empty_cells(grid: Grid, word: str, *where: Any) -> bool:
    return _letters_under(grid, word, *where) == [EMPTY] * len(word)


def _any_of_its_letters(grid: Grid, word: str, *where: Any) -> bool:
    letters = _letters_under(grid, word, *where)
    return letters is not None and set(letters) <= set(word + EMPTY)


def _repeat_first_cell(grid: Grid, word: str, *where: Any) -> None:
    for letter in word:
        row, col = word_cells(word, *where)[word.index(letter)]
        grid[row][col] = letter


def _hide_luck(grid: Any, arguments: Arguments) -> object:
    """Show each new capital letter as ?, unless so many are alike that it was not luck."""
    before: Grid = arguments[0]
    if not is_grid(grid) or list(map(len, grid)) != list(map(len, before)):
        return grid
    blanks = [(r, c) for r, line in enumerate(before) for c, x in enumerate(line) if x == EMPTY]
    if len(blanks) >= ENOUGH_BLANKS and len({grid[row][col] for row, col in blanks}) == 1:
        return grid
    return [
        [RANDOM if (r, c) in blanks and x in ascii_uppercase else x for c, x in enumerate(line)]
        for r, line in enumerate(grid)
    ]


def _overwrite_all(grid: Grid) -> None:
    grid[:] = [[EMPTY] * len(row) for row in grid]
    fill_blanks(grid)


def _lost_a_letter(got: object, expected: Grid, before: Grid) -> bool:
    pairs = zip(chain(*got), chain(*before), strict=False) if is_grid(got) else ()
    return any(old not in (EMPTY, new) for new, old in pairs)


def _one_letter(grid: Grid) -> None:
    grid[:] = [["Q" if cell == EMPTY else cell for cell in row] for row in grid]


EXERCISES = (
    Exercise(
        can_place,
        edge_cases=[
            *walking.edge_placings(EMPTY, EMPTY),
            *walking.long_placings(),
            *((rows(cells), "AB", 0, 0, (0, 1)) for cells in ("A.", ".B", "AB", "X.", ".X", "B.")),
            *((rows(cells), "ABA", 0, 0, (0, 1)) for cells in ("..A", ".X.", "A.B", ".A.")),
        ],
        generate=lambda rng: samples.near_miss(rng, written=False),
        generated=90,
        hints=[
            "word_cells gives the cells. Each of them has to pass two tests.",
            "First: is the cell on the grid? Second: is it empty, or is it this very letter?",
            "Return False as soon as one cell fails. Return True only after the loop.",
        ],
        mistakes=[
            Mistake(
                causes.REFUSES_CROSSING,
                "It refuses a cell that already holds the letter that the word needs there.",
                "A cell is fine in two cases. Which one is missing?",
                [_needs_empty_cells],
                when=lambda got, expected, *placing: (
                    got is False and expected and not _needs_empty_cells(*placing)
                ),
            ),
            *walking.mistakes(can_place),
            Mistake(
                causes.ALLOWS_CLASH._replace(name="not checking for letters in the way"),
                "It would write over another word.",
                "Look at what each cell holds, as well as where it is.",
                [lambda *placing: _letters_under(*placing) is not None],
            ),
            Mistake(
                causes.ALLOWS_CLASH,
                "It accepts any letter of the word, wherever that stands.",
                "Compare each cell with the one letter that would go there.",
                [_any_of_its_letters],
                planted=False,
            ),
            Mistake(
                causes.MISSED_RULE._replace(name="refusing empty cells"),
                "It only says True where the word is in the grid already.",
                'An empty cell is ".", and any letter may go there.',
                [word_at],
                planted=False,
            ),
        ],
    ),
    Exercise(
        place_word,
        in_place=True,
        edge_cases=[
            (rows("."), "A", 0, 0, (0, 1)),
            (rows(".."), "AB", 0, 0, (0, 1)),
            (rows(".", "."), "AB", 0, 0, (1, 0)),
            (rows(".."), "AB", 0, 1, (0, -1)),
            (rows(".", "."), "AB", 1, 0, (-1, 0)),
            (rows("." * 11), "LUMBERJACKS", 0, 0, (0, 1)),
            (rows("A.."), "ABA", 0, 0, (0, 1)),
            *((rows("...", "...", "..."), "AB", 1, 1, direction) for direction in ALL),
        ],
        generate=samples.fitting,
        generated=25,
        hints=[
            "word_cells gives the cells, in the same order as the letters.",
            "Loop over positions, so that you have a cell and its letter together.",
            "grid[r][c] = letter changes the grid itself, so there is nothing to return.",
        ],
        mistakes=[
            Mistake(
                causes.MISSES_LAST,
                "The last letter is never written.",
                "Write down the positions that your loop visits for this word.",
                [lambda grid, word, *where: place_word(grid, word[:-1], *where)],
            ),
            Mistake(
                causes.SWAPPED_AXES,
                "The row and the column are mixed up.",
                "The row comes first: in grid[row][col], in a cell and in a direction.",
                [
                    lambda grid, word, row, col, step: place_word(grid, word, col, row, step[::-1]),
                    lambda grid, word, row, col, step: place_word(grid, word, row, col, step[::-1]),
                ],
            ),
            Mistake(
                causes.DIRECTION,
                "It does not move along the direction that it is given.",
                "Let word_cells work out the cells.",
                [
                    lambda grid, word, row, col, step: place_word(grid, word, row, col, (0, 1)),
                    lambda grid, word, row, col, step: place_word(grid, word, row, col, (0, 0)),
                    lambda grid, word, row, col, step: place_word(grid, word, row, col, (1, 1)),
                    lambda grid, word, r, c, step: place_word(grid, word, r, c, (step[0], 0)),
                    lambda grid, word, r, c, step: place_word(grid, word, r, c, (0, step[1])),
                ],
                when=lambda got, expected, *placing: placing[-1] != CLASSIC[0],
            ),
            Mistake(
                causes.ORDER._replace(name="writing the word backwards"),
                "The first letter lands in the last cell.",
                "The first letter goes to (row, col).",
                [lambda grid, word, *where: place_word(grid, word[::-1], *where)],
                planted=False,
            ),
            Mistake(
                causes.WRONG_VARIABLE._replace(name="writing the whole word into a cell"),
                "A cell holds one letter.",
                "Pick the letter that belongs to this cell.",
                when=lambda got, expected, grid, word, *_: len(word) > 1 and repr(word) in str(got),
            ),
            Mistake(
                causes.EARLY_RETURN,
                "Only the first letter is written.",
                "Let the loop run to its end.",
                [lambda grid, word, *where: place_word(grid, word[0], *where)],
                planted=False,
            ),
            Mistake(
                causes.MISSES_FIRST,
                "It takes a step before it writes the first letter.",
                "The first letter stands at (row, col) itself.",
                [with_helpers(place_word, word_cells=lambda w, *at: word_cells(w + "?", *at)[1:])],
                planted=False,
            ),
            Mistake(
                causes.FIRST_ONLY,
                "A repeated letter goes to the cell of its first copy.",
                "Loop over positions, instead of asking index() where a letter is.",
                [_repeat_first_cell],
                planted=False,
            ),
        ],
    ),
    Exercise(
        fill_blanks,
        in_place=True,
        view=_hide_luck,
        legend=f"{RANDOM} stands for a capital letter that was picked at random.",
        edge_cases=[(rows(*lines),) for lines in (["."], ["A"], ["A."], [".", "B"], ["....."] * 2)],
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
                causes.CONSTANT._replace(name="picking the random letter only once"),
                "Every empty cell gets the same letter.",
                "Pick inside the loop.",
                [_one_letter],
                when=lambda got, expected, grid: (
                    str(grid).count(EMPTY) >= ENOUGH_BLANKS and RANDOM not in str(got)
                ),
                planted=False,
            ),
        ],
    ),
    PARSE_PUZZLE,
)

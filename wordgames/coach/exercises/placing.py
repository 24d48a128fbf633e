"""The exercises of lesson 7: placing words."""

from typing import Any

from wordgames.coach import causes
from wordgames.coach.exercise import Exercise, Mistake, with_helpers
from wordgames.coach.exercises import samples, walking
from wordgames.coach.exercises.filling import FILL_BLANKS
from wordgames.coach.exercises.input_file import PARSE_PUZZLE
from wordgames.coach.exercises.samples import rows
from wordgames.search.directions import ALL, CLASSIC
from wordgames.search.methods import (
    EMPTY,
    Direction,
    Grid,
    can_place,
    in_grid,
    place_word,
    word_at,
    word_cells,
)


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


def _skip_first_letter(grid: Grid, word: str, row: int, col: int, step: Direction) -> None:
    place_word(grid, word[1:], row + step[0], col + step[1], step)


EXERCISES = (
    Exercise(
        can_place,
        edge_cases=[
            *walking.edge_placings(EMPTY, EMPTY),
            *walking.long_placings(),
            *(
                (rows(cells), "AB", 0, 0, (0, 1))
                for cells in ("A.", ".B", "AB", "X.", ".X", "B.", "XX")
            ),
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
                causes.WRONG_VARIABLE._replace(name="writing the same letter into every cell"),
                "The letter does not move on with the cell.",
                "Use one loop over positions, so that you have a cell and its letter together.",
                [
                    lambda grid, word, *where: place_word(grid, word[0] * len(word), *where),
                    lambda grid, word, *where: place_word(grid, word[-1] * len(word), *where),
                ],
                planted=False,
            ),
            Mistake(
                causes.MISSED_RULE._replace(name="adding cells instead of replacing them"),
                "The rows get longer.",
                "Assign to the cell that is there.",
                when=lambda got, expected, *_: sum(map(len, got)) > sum(map(len, expected)),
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
                causes.MISSES_FIRST,
                "The first letter is never written.",
                "Write down the positions that your loop visits for this word.",
                [_skip_first_letter],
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
    FILL_BLANKS,
    PARSE_PUZZLE,
)

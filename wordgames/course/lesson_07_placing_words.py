"""Lesson 7, "Placing words": its exercises, hints and known mistakes."""

import random
from itertools import chain, pairwise
from random import Random
from string import ascii_uppercase
from typing import Any

from wordgames.coach.course import Lesson
from wordgames.coach.declarations import Arguments, Mistake, SpecialMistake, with_helpers
from wordgames.coach.diagnosis import causes
from wordgames.coach.exercise import Exercise, SpecialExercise
from wordgames.coach.running.functions import Function
from wordgames.coach.running.values import Shown, is_grid
from wordgames.course import samples, walking
from wordgames.course.samples import rows
from wordgames.search.directions import ALL, CLASSIC
from wordgames.search.methods import (
    EMPTY,
    Direction,
    Grid,
    can_place,
    fill_blanks,
    in_grid,
    parse_puzzle,
    place_word,
    word_at,
    word_cells,
)

# ---- The answer to the drill

MAX_TRIES = 1000


def hide_word(grid: Grid, word: str, direction: Direction) -> bool:
    """Place word at a random spot where it fits. Return False if none was found."""
    for _ in range(MAX_TRIES):
        row = random.randrange(len(grid))
        col = random.randrange(len(grid[0]))
        if can_place(grid, word, row, col, direction):
            place_word(grid, word, row, col, direction)
            return True
    return False


# ---- Cases

RANDOM = "?"
ENOUGH_BLANKS = 8  # This many random letters are all alike once in eight billion tries.
ENOUGH_FOR_ALL = 600  # This many leave out a letter once in 600 million tries.
FEW_PAIRS = 250  # So many random letters have about 400 different pairs of neighbours.
_GRIDS_TO_FILL = (
    *(["."], ["A"], ["A."], [".", "B"], [EMPTY * ENOUGH_BLANKS] * 2, [ascii_uppercase + EMPTY]),
    [EMPTY * samples.LARGE_WIDTH] * samples.LARGE_HEIGHT,
)
_LINE_ENDINGS = ("\n", "\n", " \n", "\n\n", "\n\n\n", "\n \n\n")


def _input_file(rng: Random) -> tuple[str]:
    size = f"{rng.randint(5, 30)} {rng.randint(5, 30)}\n"
    words = [samples.word(rng) for _ in range(rng.randint(1, 4))]
    return (size + "".join(word + rng.choice(_LINE_ENDINGS) for word in words),)


def _hide_luck(grid: Any, arguments: Arguments, after: Arguments) -> object:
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
    if len(picked) >= ENOUGH_FOR_ALL and set(picked) <= set(ascii_uppercase):
        if missing := set(ascii_uppercase) - set(picked):
            return _LacksLetter(f"a grid with no {min(missing)} in it")
        if len(set(pairwise(picked))) < FEW_PAIRS:
            return Shown(f"a grid whose letters follow a pattern: {''.join(picked[:60])}...")
    return [
        [
            RANDOM if old == EMPTY and new in ascii_uppercase else new
            for new, old in zip(*lines, strict=True)
        ]
        for lines in zip(grid, before, strict=True)
    ]


class _LacksLetter(Shown):
    """Stands for a large filled grid in which some letter never came up."""


# ---- Wrong answers, and ways to recognise them


def _overwrite_all(grid: Grid) -> None:
    grid[:] = [[EMPTY] * len(row) for row in grid]
    fill_blanks(grid)


def _lost_a_letter(got: object, expected: Grid, before: Grid) -> bool:
    pairs = zip(chain(*got), chain(*before), strict=False) if is_grid(got) else ()
    return any(old not in (EMPTY, new) for new, old in pairs)


def _one_letter(grid: Grid) -> None:
    grid[:] = [["Q" if cell == EMPTY else cell for cell in row] for row in grid]


def _words_changed(change: Function) -> Function:
    """Return a parse_puzzle with the right size, whose words are change(right words, text)."""
    return lambda text: (*parse_puzzle(text)[:2], change(parse_puzzle(text)[2], text))


def _letters_under(grid: Grid, word: str, row: int, col: int, step: Direction) -> list[str] | None:
    """Return what the cells of a word hold, or None if one of them is off the grid."""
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


# ---- Exercises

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
            *((rows(cells), "AAB", 0, 0, (0, 1)) for cells in ("A..", "AB.", "X..")),
            *walking.long_placings_on_blanks(),
            *(
                (rows("." + letter), "ZZ" if letter == "A" else "AA", 0, 0, (0, 1))
                for letter in ascii_uppercase
            ),
            *samples.drawn(lambda rng: samples.near_miss(rng, written=False), 30),
        ],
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
                causes.ALLOWS_CLASH.variant(
                    "not-checking-for-clashes", "not checking for letters in the way"
                ),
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
                causes.MISSED_RULE.variant("refusing-empty-cells", "refusing empty cells"),
                "It only says True where the word is in the grid already.",
                'An empty cell is ".", and any letter may go there.',
                [word_at],
                planted=False,
            ),
        ],
    ),
    Exercise(
        place_word,
        edge_cases=[
            (rows("."), "A", 0, 0, (0, 1)),
            (rows(".."), "AB", 0, 0, (0, 1)),
            (rows(".", "."), "AB", 0, 0, (1, 0)),
            (rows(".."), "AB", 0, 1, (0, -1)),
            (rows(".", "."), "AB", 1, 0, (-1, 0)),
            (rows("." * 11), "LUMBERJACKS", 0, 0, (0, 1)),
            (rows("A.."), "ABA", 0, 0, (0, 1)),
            *((rows("...", "...", "..."), "AB", 1, 1, direction) for direction in ALL),
            (rows("X..", ".A.", "..X"), "CAT", 2, 0, (-1, 1)),
            *walking.long_placings_on_blanks(),
            *samples.drawn(samples.fitting, 20),
        ],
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
                causes.ORDER.variant("writing-word-backwards", "writing the word backwards"),
                "The first letter lands in the last cell.",
                "The first letter goes to (row, col).",
                [lambda grid, word, *where: place_word(grid, word[::-1], *where)],
                planted=False,
            ),
            Mistake(
                causes.WRONG_VARIABLE.variant(
                    "writing-whole-word", "writing the whole word into a cell"
                ),
                "A cell holds one letter.",
                "Pick the letter that belongs to this cell.",
                when=lambda got, expected, grid, word, *_: len(word) > 1 and word in chain(*got),
            ),
            Mistake(
                causes.WRONG_VARIABLE.variant(
                    "writing-same-letter", "writing the same letter into every cell"
                ),
                "The letter does not move on with the cell.",
                "Use one loop over positions, so that you have a cell and its letter together.",
                [
                    lambda grid, word, *where: place_word(grid, word[0] * len(word), *where),
                    lambda grid, word, *where: place_word(grid, word[-1] * len(word), *where),
                ],
                planted=False,
            ),
            Mistake(
                causes.MISSED_RULE.variant(
                    "adding-cells-to-rows", "adding cells instead of replacing them"
                ),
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
    SpecialExercise(
        fill_blanks,
        view=_hide_luck,
        legend=f"{RANDOM} stands for a capital letter that was picked at random.",
        edge_cases=[
            *[(rows(*lines),) for lines in _GRIDS_TO_FILL],
            (rows("." * 40),),
            *samples.drawn(lambda rng: (samples.grid(rng, "ABC..."),), 12),
        ],
        hints=[
            "Visit every cell with two loops: one over the row numbers, one over the columns.",
            "random.choice(text) picks one character. Call it again for each empty cell.",
        ],
        mistakes=[
            Mistake(
                causes.MISSED_RULE.variant("writing-over-words", "writing over the words"),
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
            SpecialMistake(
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
                causes.MISSED_RULE.variant(
                    "incomplete-alphabet", "not picking from the whole alphabet"
                ),
                "Some letters never come up.",
                "Check that your choice runs from A to Z, with both ends.",
                when=lambda got, *_: isinstance(got, _LacksLetter),
            ),
            Mistake(
                causes.CONSTANT.variant(
                    "one-random-letter-for-all", "picking the random letter outside the loop"
                ),
                "Every empty cell of a row gets the same letter.",
                "Pick inside the inner loop.",
                [_one_letter],
                when=lambda got, expected, grid: (
                    is_grid(got) and set(chain(*got)) <= set(ascii_uppercase)
                ),
                planted=False,
            ),
        ],
    ),
    Exercise(
        parse_puzzle,
        edge_cases=[
            *[("3 2\nat",), ("3 2\nat\n",), ("4 5\nat\nOx",), ("12 10\ncat\n",)],
            *[("3 4\nat\n\nox\n",), ("3 4\n at \nox\n  \n",)],
            *[("3 4\n\nat",), ("3 4\nat\n\n\nox",), ("3 4\nox\n\n\n\n",)],
            *[
                ("3 4",),
                ("3 4\n",),
                ("5 5\na\n",),
                ("3 4\nox\nat\nox\nOX",),
                ("100 120\n   ox   \n",),
            ],
            (
                "\n".join(
                    ["50 9", *samples.PANGRAM, *samples.WORDS, *samples.WORDS, samples.LONG_WORD]
                ),
            ),
            *samples.drawn(_input_file, 10),
        ],
        hints=[
            "text.splitlines() gives a list of lines. The first is not like the others.",
            "split() cuts the first line in two. The halves are strings until int() converts them.",
            "For each later line: strip it, skip it if nothing is left, and make it upper case.",
        ],
        mistakes=[
            Mistake(
                causes.SWAPPED_SIZE,
                "The first number in the file is the width.",
                "Return the width first.",
                [lambda text: (*parse_puzzle(text)[1::-1], parse_puzzle(text)[2])],
            ),
            Mistake(
                causes.CASE,
                "The words are not made upper case.",
                "The grid has capitals, so the words need them too.",
                [_words_changed(lambda words, text: text.split()[2:])],
            ),
            Mistake(
                causes.EMPTY.variant("blank-line-as-word", "taking a blank line for a word"),
                "An empty string gets into the list.",
                "Skip a line that is empty once it is stripped.",
                [
                    _words_changed(
                        lambda words, text: [w.strip() for w in text.upper().split("\n")[1:]]
                    )
                ],
                when=lambda got, expected, text: isinstance(got, tuple) and "" in got[-1],
            ),
            Mistake(
                causes.MISSED_RULE.variant("reading-one-digit", "reading one digit of a number"),
                "A size of 10 or more has two digits.",
                "Cut the first line at its space, with split().",
                when=lambda got, expected, text: len(text.partition("\n")[0]) > len("3 2"),
            ),
        ],
    ),
)

DRILLS = (
    SpecialExercise(
        hide_word,
        view=lambda returned, before, after: (returned, after[0]),
        legend="Each pair is what the call returns, and the grid afterwards.",
        # A word fits in one place at most, so luck does not change the result.
        edge_cases=[
            (rows(".."), "OX", (0, 1)),
            (rows(".."), "OX", (1, 0)),
            (rows("ABCD.."), "OX", (0, 1)),
            (rows(*"ABCD.."), "OX", (1, 0)),
            (rows("AB", "CD", ".."), "OX", (0, 1)),
            (rows("AB.", "CD."), "OX", (1, 0)),
            (rows("ABC", "DOE", "FG."), "OX", (1, 1)),
            (rows("A.", ".B"), "OX", (0, 1)),
        ],
        hints=[
            "Repeat with for _ in range(MAX_TRIES), and choose the row and the column inside it.",
            "The row is below len(grid), and the column is below len(grid[0]).",
            "This is the search pattern: return True inside the loop, and False after it.",
        ],
        mistakes=[
            Mistake(
                causes.MISSED_RULE.variant("too-few-places", "trying too few places"),
                "The word fits somewhere, but it is not placed.",
                "Choose a new row and column each time round, from the whole height and width. "
                "Return False only after the loop.",
                when=lambda got, expected, grid, *_: expected[0] and got == (False, grid),
            ),
            Mistake(
                causes.NO_RETURN.variant(
                    "going-on-after-placing", "going on after it has succeeded"
                ),
                "The word is placed, but the result is False.",
                "Return True straight after place_word.",
                when=lambda got, expected, *_: expected[0] and got == (False, expected[1]),
            ),
            Mistake(
                causes.MISSED_RULE.variant("not-placing-word", "not writing the word in"),
                "It finds a place, but the grid stays as it was.",
                "Call place_word before you return True.",
                [with_helpers(hide_word, place_word=lambda *placing: None)],
            ),
        ],
    ),
)

LESSON = Lesson(
    7,
    "07_placing_words",
    "Placing words",
    minutes=75,
    exercises=EXERCISES,
    drills=DRILLS,
    style_rules=("hard-coding",),
)

"""Words, masks and grids from which the exercises make their cases.

An exercise has three kinds of case: tiny ones, which are what a student is shown; ones that cover
its contract, with every letter, a long word, a large grid and each rule alone; and a few drawn
at random, which mix the rules.
"""

from collections.abc import Callable
from random import Random
from string import ascii_lowercase, ascii_uppercase

from wordgames.coach.declarations import Arguments
from wordgames.guess.methods import BLANK, MAX_STRIKES
from wordgames.search.directions import ALL
from wordgames.search.methods import EMPTY, Direction, Grid, in_grid, word_cells

WORDS = (
    *("at", "ox", "cat", "zoo", "egg", "noon", "tree", "quiz", "wave", "jump", "apple", "level"),
    *("banana", "rhythm", "kitten", "fridge", "balloon", "pancake", "keyboard", "mississippi"),
)
PANGRAM = ("jackdaws", "love", "my", "big", "sphinx", "of", "quartz")  # It has every letter.
EVERY_LETTER = "".join(PANGRAM)
LONG_WORD = "pneumonoultramicroscopicsilicovolcanoconiosis"
# For each letter of the alphabet, the letter and a word that has it.
HITS = [(c, next(word for word in PANGRAM if c in word)) for c in ascii_lowercase]
EACH_LENGTH = [LONG_WORD[:length] for length in range(1, 21)]
# The alphabet, in runs of bad guesses that are too short to lose a round.
RUNS_OF_MISSES = [ascii_lowercase[n : n + MAX_STRIKES - 1] for n in range(0, 26, MAX_STRIKES - 1)]

LARGE_WIDTH, LARGE_HEIGHT = 26, 32  # The console's board has a letter for each column.
LONGEST_SIDE = 6  # of a random grid

Placing = tuple[Grid, str, int, int, Direction]


def drawn(generate: Callable[[Random], Arguments], count: int) -> list[Arguments]:
    """Return so many random cases, the same ones every time.

    Grading runs every case for every student, so ours take fewer than `generate=` would give.
    """
    rng = Random(count)
    return [generate(rng) for _ in range(count)]


def word(rng: Random) -> str:
    """Return a lower-case word."""
    return rng.choice(WORDS)


def letter_and_word(rng: Random) -> tuple[str, str]:
    """Return a letter and a word, which has that letter about half of the time."""
    chosen = word(rng)
    return rng.choice(rng.choice([chosen, ascii_lowercase])), chosen


def showing(chosen: str, guessed: str) -> str:
    """Return the mask of a word after these guesses."""
    return "".join(letter if letter in guessed else BLANK for letter in chosen)


def mask_of(chosen: str, rng: Random) -> str:
    """Return the mask of a word after some guesses."""
    return showing(chosen, "".join(rng.sample(chosen, rng.randrange(len(chosen)))))


def misses(chosen: str, rng: Random, most: int = MAX_STRIKES) -> str:
    """Return some letters that a word does not have."""
    absent = [letter for letter in ascii_lowercase if letter not in chosen]
    return "".join(rng.sample(absent, rng.randint(0, most)))


def with_letter(text: str, position: int, letter: str) -> str:
    """Return text with another letter at one position."""
    return text[:position] + letter + text[position + 1 :]


def rows(*lines: str) -> Grid:
    """Return a grid written as one string for each row."""
    return [list(line) for line in lines]


def grid(rng: Random, letters: str = ascii_uppercase) -> Grid:
    """Return a small grid, seldom a square one, filled from these letters."""
    width, height = rng.randint(1, LONGEST_SIDE), rng.randint(1, LONGEST_SIDE)
    return [rng.choices(letters, k=width) for _ in range(height)]


def large_grid(letters: str = ascii_uppercase) -> Grid:
    """Return a large grid, filled from these letters. It is the same every time."""
    rng = Random(letters)
    return [rng.choices(letters, k=LARGE_WIDTH) for _ in range(LARGE_HEIGHT)]


def fitting(rng: Random) -> Placing:
    """Return a partly filled grid, and a word that fits there and may cross its letters."""
    while True:
        board = grid(rng, "XYZ" + EMPTY * 4)
        text = "".join(rng.choices("ABCD", k=rng.randint(2, 4)))
        where = rng.randrange(len(board)), rng.randrange(len(board[0])), rng.choice(ALL)
        cells = word_cells(text, *where)
        if all(in_grid(board, *cell) for cell in cells):
            for letter, (row, col) in zip(text, cells, strict=True):
                board[row][col] = rng.choice([EMPTY, EMPTY, letter])
            return board, text, *where


def near_miss(rng: Random, *, written: bool) -> Placing:
    """Return a placing that works, or has one wrong cell, or would work if the edges wrapped.

    If written, the whole word is in the grid. Otherwise most of its cells are empty.
    """
    board, text, row, col, direction = fitting(rng)
    flaw = rng.choice(["none", "none", "cell", "cell", "edge"])
    if flaw == "edge":
        row, col = rng.randint(-1, len(board)), rng.randint(-1, len(board[0]))
    cells = [(r % len(board), c % len(board[0])) for r, c in word_cells(text, row, col, direction)]
    for letter, (r, c) in zip(text, cells, strict=True):
        board[r][c] = letter if written else rng.choice([EMPTY, EMPTY, letter])
    if flaw == "cell":
        r, c = rng.choice(cells)
        board[r][c] = rng.choice(text + "X" + (EMPTY if written else ""))
    return board, text, row, col, direction

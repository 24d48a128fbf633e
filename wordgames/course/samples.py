"""Random words, masks and grids from which the exercises generate their cases."""

from random import Random
from string import ascii_lowercase, ascii_uppercase

from wordgames.guess.methods import BLANK
from wordgames.search.directions import ALL
from wordgames.search.methods import EMPTY, Direction, Grid, in_grid, word_cells

WORDS = (
    *("at", "ox", "cat", "zoo", "egg", "noon", "tree", "quiz", "wave", "jump", "apple", "level"),
    *("banana", "rhythm", "kitten", "fridge", "balloon", "pancake", "keyboard", "mississippi"),
)
LONGEST_SIDE = 6

Placing = tuple[Grid, str, int, int, Direction]


def word(rng: Random) -> str:
    """Return a lower-case word."""
    return rng.choice(WORDS)


def letter_and_word(rng: Random) -> tuple[str, str]:
    """Return a word, after a letter that it has about half of the time."""
    chosen = word(rng)
    return rng.choice(rng.choice([chosen, ascii_lowercase])), chosen


def mask_of(chosen: str, rng: Random) -> str:
    """Return the mask of a word after some guesses."""
    guessed = rng.sample(chosen, rng.randrange(len(chosen)))
    return "".join(letter if letter in guessed else BLANK for letter in chosen)


def misses(chosen: str, rng: Random, most: int = 6) -> str:
    """Return some letters that a word does not have."""
    absent = [letter for letter in ascii_lowercase if letter not in chosen]
    return "".join(rng.sample(absent, rng.randint(0, most)))


def rows(*lines: str) -> Grid:
    """Return a grid written as one string for each row."""
    return [list(line) for line in lines]


def grid(rng: Random, letters: str = ascii_uppercase) -> Grid:
    """Return a small grid, seldom a square one, filled from these letters."""
    width, height = rng.randint(1, LONGEST_SIDE), rng.randint(1, LONGEST_SIDE)
    return [rng.choices(letters, k=width) for _ in range(height)]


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
    """Return a placing that works, or has one wrong cell, or would work if the edges wrapped."""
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

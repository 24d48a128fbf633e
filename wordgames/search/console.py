"""Word Search in a terminal. The text and the blank lines are the handout's, exactly."""

import sys
from collections.abc import Mapping
from typing import TypeVar

from wcwidth import wcswidth

from wordgames.search import messages
from wordgames.search.directions import COMPASS
from wordgames.search.game import Game
from wordgames.search.grid import column_label
from wordgames.search.methods import STAR, Direction
from wordgames.search.puzzle import Puzzle

Answer = TypeVar("Answer")

ROW_DIGITS = 2
LEFT_TO_RIGHT_MARK = "\u200e"
DIRECTION_NAMES = {
    "h": COMPASS["e"],
    "horizontal": COMPASS["e"],
    "v": COMPASS["s"],
    "vertical": COMPASS["s"],
    "d": COMPASS["se"],
    "diagonal": COMPASS["se"],
}


def play(game: Game, *, list_words: bool = False, clues: bool | None = None) -> None:
    """Take turns until every word is found, the input ends, or Ctrl-C is pressed."""
    listing = messages.still_to_find(game.puzzle, set(game.hidden), clues)
    if list_words or clues:
        print(listing, end="\n\n")
    if game.puzzle.message:
        print(messages.message_task(game.puzzle), end="\n\n")
    print(board(game))
    try:
        while not game.finished:
            print(f"\n{_take_turn(game, clues)}\n")
            print(board(game))
    except (EOFError, KeyboardInterrupt):
        total = len(game.puzzle.words)
        print(f"\nGame over, with {len(game.found)} of {total} found. Start it again to play on.")
    else:
        print(messages.ALL_FOUND)
        if game.puzzle.message:
            print(messages.hidden_message(game.puzzle))


def board(game: Game) -> str:
    """Return the grid under its column letters, with stars for the words that were removed."""
    puzzle, starred = game.puzzle, game.starred()
    labels = [column_label(col) for col in range(puzzle.width)]
    digits = max(ROW_DIGITS, len(str(puzzle.height - 1)))
    # Columns widen for labels such as "aa", and for scripts whose letters take two places.
    room = max(wcswidth(text) for text in set(labels).union(*puzzle.rows))
    lines = [[" " * digits] + [label.ljust(room) for label in labels]]
    for row, letters in enumerate(puzzle.rows):
        cells = [STAR if (row, col) in starred else letter for col, letter in enumerate(letters)]
        lines.append([f"{row:0{digits}}"] + [c + " " * (room - wcswidth(c)) for c in cells])
    gap = " "
    if puzzle.right_to_left:
        lines = [[number, *reversed(cells)] for number, *cells in lines]
        # Some terminals would turn each row round again, and put it out of line with the labels.
        gap = f"{LEFT_TO_RIGHT_MARK} " if sys.stdout.isatty() else " "
    return "".join(gap.join(line) + " \n" for line in lines)


def _take_turn(game: Game, clues: bool | None) -> str:
    word = _ask_for_word(game, clues)
    row = _ask_for_row(game.puzzle)
    col = _ask_for_column(game.puzzle)
    direction = _ask_for_direction(game.puzzle)
    if game.claim(word, row, col, direction):
        return messages.removed(word)
    return messages.not_found(word)


def _ask_for_word(game: Game, clues: bool | None) -> str:
    while True:
        word = input(messages.WORD_PROMPT).strip()
        if word == "?":
            print(messages.still_to_find(game.puzzle, set(game.hidden), clues))
        elif word:
            return word
        else:
            print("Type a word that you can see in the grid, or ? to list the words.")


def _ask_for_row(puzzle: Puzzle) -> int:
    rows = {f"{row:0{digits}}": row for row in range(puzzle.height) for digits in (1, 2, 3)}
    advice = f"x is the row of the first letter: type a number from 0 to {puzzle.height - 1}."
    return _choose(messages.ROW_PROMPT, rows, advice)


def _ask_for_column(puzzle: Puzzle) -> int:
    columns = {column_label(col): col for col in range(puzzle.width)}
    last = column_label(puzzle.width - 1)
    advice = f"y is the column of the first letter: type a letter from a to {last}."
    return _choose(messages.COLUMN_PROMPT, columns, advice)


def _ask_for_direction(puzzle: Puzzle) -> Direction:
    # The compass is that of the screen, where a right-to-left grid is mirrored.
    way, sign = ("left", -1) if puzzle.right_to_left else ("right", 1)
    compass = {point: (down, sign * across) for point, (down, across) in COMPASS.items()}
    advice = f"Type h ({way}), v (down), d (down and {way}), or a compass point such as ne or w."
    classic = puzzle.directions == "classic"
    prompt = messages.DIRECTION_PROMPT if classic else messages.COMPASS_PROMPT
    return _choose(prompt, compass | DIRECTION_NAMES, advice)


def _choose(prompt: str, choices: Mapping[str, Answer], advice: str) -> Answer:
    """Ask until the player types one of the choices."""
    while True:
        typed = input(prompt).strip().lower()
        if typed in choices:
            return choices[typed]
        print(advice)

"""The parts from which a student wires the two small games out of stock widgets."""

from collections.abc import Callable

from ipywidgets import Button

from wordgames.guess.methods import is_lost, is_solved, letter_in_word, make_mask, update_mask
from wordgames.search.methods import Grid


def new_game(word: str) -> dict[str, str]:
    """Return a dictionary with the "word", its "mask" and the "bad_guesses" at the start."""
    return {"word": word, "mask": make_mask(word), "bad_guesses": ""}


def take_guess(game: dict[str, str], letter: str) -> None:
    """Change game itself: show letter in its mask, or add letter to its bad guesses."""
    if letter_in_word(letter, game["word"]):
        game["mask"] = update_mask(game["mask"], game["word"], letter)
    else:
        game["bad_guesses"] += letter


def game_state(game: dict[str, str]) -> str:
    """Return "won", "lost" or "playing"."""
    if is_solved(game["mask"]):
        return "won"
    if is_lost(len(game["bad_guesses"])):
        return "lost"
    return "playing"


def make_keys(letters: str, on_press: Callable[[Button], None]) -> list[Button]:
    """Return a button for each letter, which shows the letter and calls on_press when clicked."""
    keys = []
    for letter in letters:
        key = Button(description=letter)
        key.on_click(on_press)
        keys.append(key)
    return keys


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

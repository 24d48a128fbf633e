"""The console loops, as a student writes them from the small methods."""

from wordgames.guess.methods import (
    clean_guess,
    guess_message,
    is_lost,
    is_solved,
    length_message,
    letter_in_word,
    make_mask,
    spaced,
    status_line,
    update_mask,
    wants_to_stop,
)
from wordgames.search.methods import (
    Cell,
    Grid,
    board_text,
    cells_to_clear,
    column_number,
    with_stars,
    word_at,
    word_cells,
)

DIRECTIONS = {"h": (0, 1), "v": (1, 0), "d": (1, 1)}


def ask_for_guess() -> str:
    """Print an empty line, ask until the player types something, and return the guess."""
    print()
    while True:
        letter = clean_guess(input("What is your guess: "))
        print()
        if letter != "":
            return letter


def show(mask: str, bad_guesses: str) -> None:
    """Print the mask and the status line."""
    print(spaced(mask))
    print(status_line(bad_guesses))


def play_round(word: str) -> bool:
    """Play one round of Word Guess in the console, and return True if the player won."""
    mask = make_mask(word)
    bad_guesses = ""
    print("Guess a letter to see if it's in the word.")
    print(length_message(word) + "\n")
    show(mask, bad_guesses)
    while True:
        letter = ask_for_guess()
        if letter_in_word(letter, word):
            mask = update_mask(mask, word, letter)
        else:
            bad_guesses += letter
        print(guess_message(letter, word))
        show(mask, bad_guesses)
        if is_solved(mask):
            print("\tYou WIN!!!!")
            return True
        if is_lost(len(bad_guesses)):
            print("Too many guesses... You lose!")
            print(f"The word was {word}.")
            return False
        print("\nKeep trying...\n")


def play_game(words: list[str]) -> None:
    """Play a round for each word in turn, until the player says no or the words run out."""
    print("Welcome to CS139 -- Word Guess!")
    for word in words:
        play_round(word)
        print()
        answer = input("Do you want to play again? ")
        print()
        if wants_to_stop(answer):
            break
    print("Game over. Play again soon.")


def play_match(players: list[str], words: list[str]) -> list[int]:
    """Let two players take the words in turn, and return how many rounds each of them won."""
    wins = [0, 0]
    for number in range(len(words)):
        turn = number % len(players)
        print(f"{players[turn]}, it is your turn.")
        if play_round(words[number]):
            wins[turn] += 1
        print(f"Score: {players[0]} {wins[0]}, {players[1]} {wins[1]}")
    return wins


def play_search(grid: Grid, hidden: dict[str, list[Cell]]) -> None:
    """Play Word Search in the console. hidden maps each upper-case word to its cells."""
    remaining = dict(hidden)
    found: list[Cell] = []
    print(board_text(grid))
    while len(remaining) > 0:
        typed = input("Enter word found: ")
        row = int(input("Enter x: "))
        col = column_number(input("Enter y: "))
        direction = DIRECTIONS[input("[H]orizontal [V]ertical [D]iagonal? ").lower()]
        word = typed.upper()
        if word in remaining and word_at(grid, word, row, col, direction):
            del remaining[word]
            found += word_cells(word, row, col, direction)
            print(f"\n{typed} removed\n")
        else:
            print(f"\n{typed} not found\n")
        stars = cells_to_clear(found, list(remaining.values()))
        print(board_text(with_stars(grid, stars)))
    print("All words found!")

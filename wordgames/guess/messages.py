"""What Word Guess says, in the console and in the widget alike."""

from collections.abc import Mapping

WELCOME = "Welcome to CS139 -- Word Guess!"
INSTRUCTION = "Guess a letter to see if it's in the word."
GUESS_PROMPT = "What is your guess: "
KEEP_TRYING = "Keep trying..."
WIN = "You WIN!!!!"
LOSE = "Too many guesses... You lose!"
AGAIN_PROMPT = "Do you want to play again? "
GOODBYE = "Game over. Play again soon."


def verdict(letter: str, correct: bool) -> str:
    """Return the answer to a guess."""
    if correct:
        return f"YES!! {letter} is in the word."
    return f"Nope... {letter} is not in the word."


def reveal(word: str) -> str:
    """Return the line that gives the word away after a loss."""
    return f"The word was {word}."


def turn(player: str) -> str:
    """Return the line that calls a player up."""
    return f"{player}, it is your turn."


def score(wins: Mapping[str, int]) -> str:
    """Return the score line, such as "Score: Red 2, Blue 1"."""
    return "Score: " + ", ".join(f"{name} {count}" for name, count in wins.items())

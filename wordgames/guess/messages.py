"""What Word Guess says, in the console and in the widget alike."""

from collections.abc import Mapping, Sequence

HANDOUT_COURSE = "CS139"
INSTRUCTION = "Guess a letter to see if it's in the word."
GUESS_PROMPT = "What is your guess: "
KEEP_TRYING = "Keep trying..."
WIN = "You WIN!!!!"
LOSE = "Too many guesses... You lose!"
AGAIN_PROMPT = "Do you want to play again? "
GOODBYE = "Game over. Play again soon."


def welcome(course_name: str) -> str:
    """Return the greeting."""
    return f"Welcome to {course_name} -- Word Guess!"


def shared_keys(letters: Mapping[str, Sequence[str]]) -> str:
    """Return the note that says which other letters each key reveals.

    >>> shared_keys({"a": ["á", "ä"], "n": ["ñ"]})
    'In this game a also reveals á ä; n also reveals ñ.'
    """
    shared = (f"{key} also reveals {' '.join(others)}" for key, others in letters.items())
    return f"In this game {'; '.join(shared)}."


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

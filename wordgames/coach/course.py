"""The course: its lessons, and the exercises that belong to each."""

from dataclasses import dataclass
from difflib import get_close_matches
from traceback import walk_stack

from wordgames.coach.exercise import Exercise
from wordgames.coach.exercises import (
    finding,
    first_steps,
    grids,
    guess_widget,
    letters,
    masks,
    placing,
    programs,
    rounds,
    search_widget,
    strategy,
)
from wordgames.errors import WordGamesError


@dataclass(frozen=True)
class Lesson:
    """One notebook of the course."""

    stem: str  # its file name, without .ipynb
    title: str
    minutes: int
    exercises: tuple[Exercise, ...] = ()

    @property
    def number(self) -> int:
        """The lesson's place in the course, from 1."""
        return int(self.stem.partition("_")[0])


LESSONS = (
    Lesson("01_start_here", "Start here", 30, first_steps.EXERCISES),
    Lesson("02_letter_in_word", "Is the letter in the word?", 30, letters.EXERCISES),
    Lesson("03_the_mask", "The mask", 35, masks.EXERCISES),
    Lesson("04_round_and_match", "A round and a match", 40, rounds.EXERCISES),
    Lesson("05_assemble_word_guess", "Assemble Word Guess", 40, guess_widget.EXERCISES),
    Lesson("06_grids", "Grids", 40, grids.EXERCISES),
    Lesson("07_placing_words", "Placing words", 40, placing.EXERCISES),
    Lesson("08_finding_words", "Finding words", 40, finding.EXERCISES),
    Lesson("09_assemble_word_search", "Assemble Word Search", 40, search_widget.EXERCISES),
    Lesson("10_teach_the_computer", "Teach the computer to guess", 40, strategy.EXERCISES),
    Lesson("11_notebook_to_program", "From notebook to program", 40, programs.EXERCISES),
    Lesson("12_play", "Play", 10),
)
EXERCISES = {exercise.name: exercise for lesson in LESSONS for exercise in lesson.exercises}


def lesson_of(name: str) -> Lesson:
    """Return the lesson that an exercise belongs to."""
    return next(lesson for lesson in LESSONS if EXERCISES[name] in lesson.exercises)


def name_of(function: object) -> str | None:
    """Return the name that a student knows a function by.

    A lambda, or a function that a decorator has wrapped, has that name only as a variable.
    """
    own_name: str | None = getattr(function, "__name__", None)
    if own_name in EXERCISES or not callable(function):
        return own_name
    callers = [frame.f_globals for frame, _ in walk_stack(None)]
    for variables in [getattr(function, "__globals__", {}), *callers]:
        for name in EXERCISES:
            if variables.get(name) is function:
                return name
    return own_name


def find_exercise(function: object) -> Exercise:
    """Return the exercise that has this function's name, or this name."""
    name = function if isinstance(function, str) else name_of(function)
    if name is None:
        raise WordGamesError(
            "That is not a function. Write the function's name with no () after it, "
            "like this: hint(letter_in_word)"
        )
    if name in EXERCISES:
        return EXERCISES[name]
    if name.startswith("test"):
        raise WordGamesError(
            f"{name} is a test. Put the function first and its tests after it, like this: "
            "check(letter_in_word, test_letter_in_word)"
        )
    for close in get_close_matches(name.lower(), EXERCISES, n=1):
        raise WordGamesError(f"No exercise is called {name}. Did you mean {close}? Spell it so.")
    raise WordGamesError(f"No exercise is called {name}. Use the name that the lesson gives.")

"""A course as the coach sees it: lessons in order, each with its exercises."""

from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from traceback import walk_stack

from wordgames.coach.declarations import Declaration
from wordgames.errors import WordGamesError


@dataclass(frozen=True)
class Lesson:
    """One notebook of a course."""

    number: int  # its place in the course, from 1
    stem: str  # its file name, without .ipynb
    title: str
    minutes: int
    exercises: tuple[Declaration, ...] = ()


@dataclass(frozen=True, eq=False)
class Course:
    """All that the coach is told about what is being taught."""

    title: str
    lessons: tuple[Lesson, ...]

    @cached_property
    def exercises(self) -> dict[str, Declaration]:
        """Every exercise by its name, in the order of the course."""
        return {each.name: each for lesson in self.lessons for each in lesson.exercises}

    @property
    def example(self) -> str:
        """The name of an exercise, for a message that shows how to write a call."""
        return next(iter(self.exercises), "my_function")

    def lesson_of(self, name: str) -> Lesson:
        """Return the lesson that an exercise belongs to."""
        return next(lesson for lesson in self.lessons if self.exercises[name] in lesson.exercises)

    def name_of(self, function: object) -> str | None:
        """Return the name that a student knows a function by.

        A lambda, or a function that a decorator has wrapped, has that name only as a variable.
        """
        own_name: str | None = getattr(function, "__name__", None)
        if own_name in self.exercises or not callable(function):
            return own_name
        callers = [frame.f_globals for frame, _ in walk_stack(None)]
        for variables in [getattr(function, "__globals__", {}), *callers]:
            for name in self.exercises:
                if variables.get(name) is function:
                    return name
        return own_name

    def find_exercise(self, function: object) -> Declaration:
        """Return the exercise that has this function's name, or this name."""
        name = function if isinstance(function, str) else self.name_of(function)
        if name is None:
            raise WordGamesError(
                "That is not a function. Write the function's name with no () after it, "
                f"like this: hint({self.example})"
            )
        if name in self.exercises:
            return self.exercises[name]
        if name.startswith("test"):
            raise WordGamesError(
                f"{name} is a test. Put the function first and its tests after it, like this: "
                f"check({self.example}, test_{self.example})"
            )
        missing = f"No exercise is called {name}."
        for close in get_close_matches(name.lower(), self.exercises, n=1):
            raise WordGamesError(f"{missing} Did you mean {close}? Spell it so.")
        raise WordGamesError(f"{missing} Use the name that the lesson gives.")


NO_COURSE = Course("", ())  # for an exercise that stands alone

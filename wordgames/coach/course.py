"""A course as the coach sees it: lessons in order, each with its exercises."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from datetime import datetime
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from pkgutil import resolve_name
from traceback import walk_stack
from typing import NamedTuple

from wordgames.coach.declarations import Declaration
from wordgames.coach.project import Project
from wordgames.coach.running.values import show
from wordgames.errors import WordGamesError

Files = Mapping[str, bytes]  # by their paths within a folder, written with /


class Weights(NamedTuple):
    """The three parts of a grade, in points that add up to 100."""

    correctness: float = 70
    tests: float = 10
    style: float = 20


class Late(NamedTuple):
    """One row of the late table. The last one that has passed applies."""

    after: datetime  # with its time zone
    penalty: float  # in points


@dataclass(frozen=True)
class Lesson:
    """One notebook of a course."""

    number: int  # its place in the course, from 1
    stem: str  # its file name, without .ipynb
    title: str
    minutes: int
    exercises: tuple[Declaration, ...] = ()
    # The rules of coach/style/rubric.py that it tells. They cost marks from this lesson on.
    style_rules: tuple[str, ...] = ()
    # Functions to write for practice. They are checked as exercises are, and earn no marks.
    drills: tuple[Declaration, ...] = ()
    project: Project | None = None  # in the place of exercises; it is graded only when asked for

    @property
    def marked(self) -> tuple[Declaration | Project, ...]:
        """What earns its marks: its project, or else its exercises."""
        return (self.project,) if self.project else self.exercises

    @property
    def file_name(self) -> str:
        """The name of its notebook, such as 03_the_mask.ipynb."""
        return f"{self.stem}.ipynb"

    @property
    def name(self) -> str:
        """Its stem without the number, which stays the same wherever a course puts it."""
        return self.stem.partition("_")[2]


@dataclass(frozen=True, eq=False)
class Course:
    """All that the coach is told about what is being taught."""

    title: str
    lessons: tuple[Lesson, ...]
    _: KW_ONLY
    short_name: str = ""  # such as CS139
    solutions: bool = True  # False if solution() declines
    weights: Weights = field(default_factory=Weights)
    late: tuple[Late, ...] = ()  # earliest first
    # Exercises of lessons that the course leaves out. Later lessons borrow their references.
    lent: tuple[Declaration, ...] = ()
    # The texts of practice.toml: ours, and an instructor's.
    our_practice: str = field(default="", repr=False)
    own_practice: str = field(default="", repr=False)
    folder: Path | None = None  # what it was read from; None for the built-in course
    released: bool = False  # True for the students' copy, which lacks what is assessed
    # A check needs no notebook, so these are called only when one is wanted.
    read_handout: Callable[[], Files] = dict
    read_worked: Callable[[], Files] = dict
    # "module:function" and its arguments, with which another process can load the same course.
    recipe: tuple[str, ...] = ()

    @staticmethod
    def from_recipe(recipe: Sequence[str]) -> "Course":
        """Load the course that has this recipe."""
        loader, *arguments = recipe
        course: Course = resolve_name(loader)(*arguments)
        return course

    @cached_property
    def handout(self) -> Files:
        """Every file that a student starts with. handout[lesson.file_name] is a notebook."""
        return self.read_handout()

    @cached_property
    def worked(self) -> Files:
        """The worked notebooks, by their lessons' file names."""
        return self.read_worked()

    def find_lesson(self, name: str) -> Lesson:
        """Return the lesson with this number or name: 3, the_mask or 03_the_mask."""
        wanted = Path(name.strip()).name.lower().removesuffix(".ipynb").replace(" ", "_")
        for lesson in self.lessons:
            names = (lesson.stem, lesson.name, str(lesson.number), f"{lesson.number:02}")
            if wanted in map(str.lower, names):
                return lesson
        raise WordGamesError(
            f"There is no lesson called {name!r}. Give a number from 1 to {len(self.lessons)}, "
            f"or a name such as {self.lessons[0].stem}."
        )

    @cached_property
    def exercises(self) -> dict[str, Declaration]:
        """Every exercise by its name, in the order of the course."""
        return {each.name: each for lesson in self.lessons for each in lesson.exercises}

    @cached_property
    def known(self) -> dict[str, Declaration]:
        """The exercises, and those that are only lent, which belong to no lesson."""
        return {each.name: each for each in self.lent} | self.exercises

    @cached_property
    def taught(self) -> dict[str, Declaration]:
        """The exercises and the drills: all that the lessons ask a student to write."""
        drills = {each.name: each for lesson in self.lessons for each in lesson.drills}
        return drills | self.exercises

    @cached_property
    def projects(self) -> dict[str, Project]:
        """Every project by its name."""
        return {each.project.name: each.project for each in self.lessons if each.project}

    @cached_property
    def marked(self) -> dict[str, Declaration | Project]:
        """All that can earn marks, by name: the exercises and the projects."""
        return {**self.exercises, **self.projects}

    def style_rules_for(self, name: str) -> set[str]:
        """Return the style rules that have been told, up to an exercise's or a project's lesson."""
        so_far = self.lessons[: self.lessons.index(self.lesson_of(name)) + 1]
        return {rule for lesson in so_far for rule in lesson.style_rules}

    @property
    def example(self) -> str:
        """The name of an exercise, for a message that shows how to write a call."""
        return next(iter(self.exercises), "my_function")

    def lesson_of(self, name: str) -> Lesson:
        """Return the lesson that an exercise, a drill or a project belongs to."""
        wanted = self.projects.get(name) or self.taught[name]
        return next(each for each in self.lessons if wanted in (*each.marked, *each.drills))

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

    def refuse_if_replaced(self, value: object) -> None:
        """Refuse a value that has taken a function's name, as after `spaced = spaced("cat")`."""
        for frame, _ in () if callable(value) else walk_stack(None):
            for name in self.exercises.keys() & frame.f_globals.keys():
                if frame.f_globals[name] is value:
                    raise WordGamesError(
                        f"{name} is no longer a function: a line such as {name} = ... has "
                        f"replaced it with {show(value)}. Give that line's variable another name. "
                        f"To get the function back, run the cell with def {name} again."
                    )

    def find_exercise(self, function: object) -> Declaration:
        """Return the exercise that has this function's name, or this name."""
        self.refuse_if_replaced(function)
        name = function if isinstance(function, str) else self.name_of(function)
        if name is None:
            raise WordGamesError(
                "That is not a function. Write the function's name with no () after it, "
                f"like this: hint({self.example})"
            )
        if found := self.taught.get(name) or self.known.get(name):
            return found
        if name.startswith("test"):
            raise WordGamesError(
                f"{name} is a test. Put the function first and its tests after it, like this: "
                f"check({self.example}, test_{self.example})"
            )
        missing = f"No exercise is called {name}."
        for close in get_close_matches(name.lower(), self.taught, n=1):
            raise WordGamesError(
                f"{missing} Did you mean {close}? If the lesson does say {name}, keep that name: "
                "it just has no check or hint."
            )
        if self.folder and not self.released:
            raise WordGamesError(f"{missing} Add it to EXERCISES in exercises.py, and save that.")
        raise WordGamesError(
            f"{missing} Use the name that the lesson gives. If you did, the notebook needs the "
            "file wordgames-course.json from your instructor, in the same folder."
        )


NO_COURSE = Course("", ())  # for an exercise that stands alone

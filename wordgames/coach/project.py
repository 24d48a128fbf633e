"""A project as data: a whole program, which is judged by what it does when it is run."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property

Texts = Mapping[str, str]  # what some files hold, by their names

USUAL_WEIGHT = 10


@dataclass(frozen=True)
class Run:
    """One way to run the program: its command line, the files beside it, and what is typed."""

    about: str  # what this run tries out, in a few words
    arguments: Sequence[str] = ()
    files: Texts = field(default_factory=dict)
    typing: Sequence[str] = ()
    # For a program that writes something random. It says what is wrong with the files, or "".
    fault_in: Callable[[Texts], str] | None = None
    assessed: bool = False  # True if only grading makes this run


@dataclass(frozen=True)
class Transcript:
    """What came of a run."""

    screen: str  # all that the player sees, with their own typing in its place
    written: Texts = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Project:
    """A program that the student designs alone. Nothing is said about its functions."""

    name: str  # of the program's file, without .py
    runs: Sequence[Run]  # simplest first, since the first to fail is the one that is shown
    record: Callable[[Run], Transcript]  # what a right program does
    _: KW_ONLY
    weight: float = USUAL_WEIGHT  # beside the exercises that are graded with it
    assessed: bool = False  # True if grading makes runs that students do not get

    @property
    def file_name(self) -> str:
        """The name of the program's file."""
        return f"{self.name}.py"

    @property
    def tests_file_name(self) -> str:
        """The name of the file that holds its tests."""
        return f"test_{self.name}.py"

    @cached_property
    def expected(self) -> list[Transcript]:
        """What a right program does in each run."""
        return [self.record(run) for run in self.runs]

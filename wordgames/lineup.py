"""Whose functions are running a game. The coach fills this in and the widgets show it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Problem:
    """Something that went wrong during a move."""

    summary: str  # It holds no value from the game, so it cannot give a secret word away.
    report: str


@dataclass
class Lineup:
    """The student's functions in one game, and what has gone wrong with them."""

    yours: dict[str, Callable[..., Any]] = field(default_factory=dict)
    borrowed: list[str] = field(default_factory=list)
    unused: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def take_problems(self) -> list[Problem]:
        """Return each different problem since the last call, and forget them."""
        problems = list(dict.fromkeys(self.problems))
        self.problems.clear()
        return problems

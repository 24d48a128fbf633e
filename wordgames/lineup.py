"""Whose functions are running a game. The coach fills this in and the widgets show it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any


@dataclass
class Lineup:
    """The student's functions in one game, and what has gone wrong with them."""

    yours: dict[str, Callable[..., Any]] = field(default_factory=dict)
    borrowed: list[str] = field(default_factory=list)
    unused: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    def take_problems(self) -> list[str]:
        """Return each different problem since the last call, and forget them."""
        problems = list(dict.fromkeys(self.problems))
        self.problems.clear()
        return problems

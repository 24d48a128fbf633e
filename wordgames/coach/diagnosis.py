"""A named mistake, fitted to one student's answer."""

from dataclasses import dataclass

from wordgames.coach.causes import Cause
from wordgames.coach.exercise import Case


@dataclass(frozen=True)
class Diagnosis:
    """The cause, what it does in this answer, and what to do next."""

    cause: Cause
    what: str
    next_step: str
    where: str = ""  # the student's own line, if the cause can be pinned to one
    case: Case | None = None  # the smallest failing case that this cause explains

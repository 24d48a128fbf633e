"""A failure that is really in another exercise, which this one calls."""

import inspect
from types import FunctionType

from wordgames.coach.running.cases import Attempt, passes_every_case
from wordgames.coach.running.functions import Function, family, is_students, outside_values


def faulty_helper(attempt: Attempt) -> Attempt | None:
    """Return another exercise that this one calls, if our version of that makes this one pass."""
    course = attempt.course
    others = course.taught.keys() - {attempt.exercise.name}
    helpers = [f for f in family(attempt.function)[1:] if f.__name__ in others]
    tried = [Attempt(course.taught[f.__name__], f, course) for f in helpers]
    faulty = [each for each in tried if each.failures]
    ours = {each.function: each.exercise.reference for each in faulty}
    if faulty and passes_every_case(attempt, _calling(attempt.function, ours)):
        return faulty[-1]
    return None


def _calling(function: Function, swaps: dict[Function, Function]) -> Function:
    """Return a copy of function that, with all its helpers, calls the swapped-in functions."""
    members = [m for m in family(function) if isinstance(m, FunctionType) and m not in swaps]
    copies = {
        member: FunctionType(
            member.__code__, dict(member.__globals__), None, member.__defaults__, member.__closure__
        )
        for member in members
    }
    for member, copy in copies.items():
        for name, value in outside_values(member).items():
            if is_students(value):
                copy.__globals__[name] = swaps.get(value) or copies.get(value, value)
    return copies.get(inspect.unwrap(function), function)

"""Testing a console loop: play it with answers that were written down beforehand."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from wordgames.coach.running.calling import NoMoreTyping, StuckInside, run_guarded
from wordgames.coach.running.failures import describe_failure
from wordgames.coach.running.functions import Function
from wordgames.coach.running.limits import current_guard
from wordgames.errors import WordGamesError


@dataclass(frozen=True)
class Rehearsal:
    """What a function printed, prompts included, and what it returned."""

    output: str
    result: Any


def rehearse(function: Function, *arguments: object, typing: Sequence[object] = ()) -> Rehearsal:
    """Call function(*arguments), answering each input() with the next item of typing.

    >>> rehearse(lambda: print("Hello,", input("Name? ")), typing=["Red"]).output
    'Name? Hello, Red\\n'
    """
    if not callable(function):
        raise WordGamesError(
            'rehearse needs a function\'s name with no brackets: rehearse(play_round, "cat").'
        )
    answers = [str(answer) for answer in typing]
    outcome = run_guarded(function, *arguments, typing=answers, debugger="may start")
    if outcome.stuck is not None:
        if current_guard():
            raise StuckInside(outcome.stuck)
        raise WordGamesError(describe_failure(outcome))
    if isinstance(outcome.error, NoMoreTyping):
        raise WordGamesError(
            f"The game asked for answer number {len(answers) + 1}, but typing= has only "
            f"{len(answers)}. Add an answer, or see why the game did not end."
        )
    if outcome.error is not None:
        raise outcome.error
    return Rehearsal(outcome.printed, outcome.value)

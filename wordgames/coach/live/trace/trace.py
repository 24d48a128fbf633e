"""`trace` itself: it records a call, says how it ended, and shows its steps."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Self

from wordgames.coach.live.trace import changes
from wordgames.coach.live.trace.table import table
from wordgames.coach.message import Message, Row, counted, notebook_shell
from wordgames.coach.running.calling import NoMoreTyping
from wordgames.coach.running.failures import explained_rows, stuck_rows
from wordgames.coach.running.functions import Function
from wordgames.coach.running.recording import Recording, Step, record
from wordgames.coach.running.values import show_call
from wordgames.errors import WordGamesError

ENDLESS_STEPS = 60  # that are kept after an endless loop has begun
SAVED_LINES = 30  # of the table, which a notebook keeps for where widgets do not show
_EXAMPLE = 'trace(count_letter, "a", "banana")'


@dataclass(repr=False, kw_only=True)
class Trace(Message):
    """The steps of one call, and how it ended."""

    call: str
    recording: Recording
    typing: Sequence[str]

    @property
    def steps(self) -> list[Step]:
        """Each has the number of its `.line`, and the `.variables` as they were, by name."""
        return self.recording.steps

    def __repr__(self) -> str:
        lines = table(self.recording, self.typing) if self.steps else []
        return "\n".join([*lines, super().__repr__()])

    def show(self) -> Self:
        """Show the stepper in a notebook, and anywhere else the table."""
        shell = notebook_shell()
        ending = Message(self.tone, self.headline, self.rows)
        if not hasattr(shell, "kernel"):
            Message(self.tone, repr(self)).show()
        elif self.steps:
            from wordgames.coach.live.trace.stepper import Stepper  # Widgets are slow to import.

            text = "\n".join(table(self.recording, self.typing)[:SAVED_LINES])
            Stepper(self.call, self.recording, self.typing, text)._ipython_display_()
        if hasattr(shell, "kernel") and self.rows:
            ending.show()
        self._shown_in_cell = getattr(shell, "execution_count", None)
        return self


def trace(function: Function, *arguments: object, typing: Sequence[object] = ()) -> Trace:
    """Step through function(*arguments), line by line. Each input() takes the next of typing.

    The function is given copies of the arguments, so you can run the cell again and again.
    """
    if not callable(function):
        raise WordGamesError(
            "trace needs the function's name with no quotes and no () after it, and then its "
            f"arguments, like this: {_EXAMPLE}"
        )
    answers = [str(answer) for answer in typing]
    call = show_call(getattr(function, "__name__", "function"), arguments)
    recording = record(function, _copied(arguments), answers)
    ending = _ending(call, recording, answers)
    recording = _without_repeats(recording)
    return Trace(
        ending.tone, ending.headline, ending.rows, call=call, recording=recording, typing=answers
    ).show()


def _copied(arguments: tuple[object, ...]) -> tuple[object, ...]:
    try:
        return deepcopy(arguments)
    except Exception:  # An open file or a generator cannot be copied, and is used as it is.
        return arguments


def _ending(call: str, recording: Recording, typing: Sequence[str]) -> Message:
    outcome = recording.outcome
    if outcome.stuck:
        found = changes.loop_rows(loop) if (loop := changes.endless_loop(recording)) else []
        rows = stuck_rows(replace(outcome.stuck, variables="")) + found
        return Message("bad", f"{call} did not finish.", rows if found else explained_rows(outcome))
    if isinstance(outcome.error, NoMoreTyping):
        example = f"typing={[*typing, 'a']}"
        step = Row("Next step", f"To go further, give trace what to type, as in {example}")
        headline = f"{call} asked for input() after {counted(len(typing), 'answer')}."
        return Message("calm", headline, [step])
    if isinstance(outcome.error, TypeError) and not recording.steps:
        step = Row("Next step", f"Put each argument after the function's name: {_EXAMPLE}")
        return Message("bad", f"{call} could not start.", [explained_rows(outcome)[0], step])
    if outcome.error:
        return Message("bad", f"{call} crashed.", explained_rows(outcome))
    why = Row("No steps", "It ran no line that you wrote. Only your own functions are followed.")
    headline = f"{call} returned {changes.written(outcome.value)}."
    return Message("calm", headline, [] if recording.steps else [why])


def _without_repeats(recording: Recording) -> Recording:
    """Keep only the first steps of an endless loop or recursion."""
    stuck = recording.outcome.stuck
    loop = changes.endless_loop(recording)
    if not (loop or (stuck and stuck.reason == "recursion")):
        return recording
    start = next((at for at, step in enumerate(recording.steps) if loop and step is loop[0]), 0)
    return replace(recording, steps=recording.steps[: start + ENDLESS_STEPS], is_whole=False)

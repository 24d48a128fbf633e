"""An exercise as students have it when its answer is kept from them: a few calls, written down."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from wordgames.coach.declarations import Arguments, Declaration
from wordgames.coach.running.functions import COURSE_MARK, Function
from wordgames.errors import WordGamesError


@dataclass(frozen=True, eq=False)
class Withheld(Declaration):
    """An exercise whose reference can only repeat the examples that are its cases."""


@dataclass(frozen=True)
class Example:
    """One call, and all that the true reference did with it."""

    arguments: Arguments
    typing: tuple[str, ...]
    printed: tuple[str, ...]  # before each input(), and after the last
    arguments_after: Arguments
    returned: Any
    raised: type[Exception] | None


def replaying(name: str, examples: Sequence[Example]) -> Function:
    """Return a function that does what the examples show, and refuses any other call."""

    def reference(*arguments: Any) -> Any:
        same_call = [each for each in examples if repr(each.arguments) == repr(arguments)]
        if (example := _converse(same_call)) is None:
            raise WordGamesError(
                f"This course has no {name} to lend you. Write your own, save its lesson, "
                "and then run the cell with my_functions() again."
            )
        for argument, after in zip(arguments, deepcopy(example.arguments_after), strict=True):
            _refill(argument, after)
        if example.raised:
            raise example.raised()
        return deepcopy(example.returned)

    # The coach takes a raise for deliberate only in a course's code.
    reference.__code__ = reference.__code__.replace(co_filename=f"examples{COURSE_MARK}")
    reference.__name__ = reference.__qualname__ = name
    return reference


def _converse(examples: list[Example]) -> Example | None:
    """Print and ask as the examples do, until what has been typed leaves a finished one."""
    typed: tuple[str, ...] = ()
    while examples:
        print(examples[0].printed[len(typed)], end="")
        if len(examples[0].printed) == len(typed) + 1:
            return examples[0]
        typed += (input(),)
        examples = [each for each in examples if each.typing[: len(typed)] == typed]
    return None


def _refill(argument: object, contents: Any) -> None:
    if isinstance(argument, list):
        argument[:] = contents
    elif isinstance(argument, dict | set):
        argument.clear()
        argument.update(contents)

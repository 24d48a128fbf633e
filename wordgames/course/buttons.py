"""Checking a list of buttons the way a player would: by looking at them and clicking them."""

from typing import Any

from wordgames.coach.declarations import Arguments, Mistake
from wordgames.coach.diagnosis import causes
from wordgames.coach.running.functions import Function
from wordgames.coach.running.values import Shown
from wordgames.coach.running.widget_internals import click_callbacks


class OnPress:
    """The callback that a case passes in. It remembers the buttons that it was called with."""

    __name__ = "on_press"

    def __init__(self) -> None:
        self.calls: list[object] = []

    def __call__(self, button: object = None) -> None:
        """Note one click."""
        self.calls.append(button)

    def __deepcopy__(self, memo: object) -> "OnPress":
        # The view must hear of the clicks, so every trial shares this one, and starts it afresh.
        self.calls.clear()
        return self

    def __repr__(self) -> str:
        return self.__name__


def click_each(buttons: Any, arguments: Arguments, after: Arguments) -> object:
    """Return what each button shows and whether it works."""
    on_press: OnPress = arguments[-1]
    called_early = bool(on_press.calls)
    if not isinstance(buttons, list):
        return buttons
    return [_click(button, on_press, called_early) for button in buttons]


def _click(button: Any, on_press: OnPress, called_early: bool) -> object:
    if not hasattr(button, "on_click"):
        return button
    on_press.calls.clear()
    for callback in filter(callable, click_callbacks(button)):
        callback(button)
    details = [repr(button.description)]
    if hasattr(button, "cell"):
        details.append(f"at {button.cell}")
    if called_early:
        details.append("pressed too soon")
    elif on_press.calls != [button]:
        details.append("not wired")
    return Shown(f"<button {' '.join(details)}>")


def wiring_mistakes(make: Function) -> list[Mistake]:
    """Return the ways to get on_click wrong, for a function that makes buttons."""
    return [
        Mistake(
            causes.UNCALLED.variant(
                "calling-press-instead-handing", "calling on_press instead of handing it over"
            ),
            "With brackets it runs at once, and not when the button is clicked.",
            "Give on_click the function's name, with no () after it.",
            when=lambda got, *_: "pressed too soon" in str(got),
            conclusive=True,
        ),
        Mistake(
            causes.PARAMETER_COUNT.variant(
                "giving-button-text", "giving Button its text without a name"
            ),
            "Button only takes arguments by name.",
            "Write description= in front of the text.",
            when=lambda got, *_: isinstance(got, TypeError) and "__init__() takes" in str(got),
        ),
        Mistake(
            causes.MISSED_RULE.variant("button-not-wired", "a button that is not wired"),
            "A click does not reach on_press.",
            "Call on_click for every button, inside the loop.",
            [lambda labels, on_press: make(labels, lambda button: None)],
            when=lambda got, *_: "not wired" in str(got),
        ),
    ]

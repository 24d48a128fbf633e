"""Checking a list of buttons the way a player would: by looking at them and clicking them."""

from typing import Any, Self

from wordgames.coach.declarations import Arguments, Mistake, SpecialMistake
from wordgames.coach.diagnosis import causes
from wordgames.coach.running.functions import Function
from wordgames.coach.running.values import Shown, show
from wordgames.coach.running.widget_internals import click_callbacks


class OnPress:
    """The callback that a case passes in. It remembers the buttons that it was called with."""

    __name__ = "on_press"
    as_code = "print"  # what stands in for it in the call that a report offers to trace

    def __init__(self) -> None:
        self.calls: list[object] = []

    def __call__(self, button: object = None) -> None:
        """Note one click."""
        self.calls.append(button)

    def __deepcopy__(self, memo: object) -> "OnPress":
        # Each trial copies its arguments. This one stays shared, so click_each can read its calls.
        self.calls.clear()
        return self

    def __repr__(self) -> str:
        return self.__name__


class ClickedButton(Shown):
    """What was found out about one button. Its text is what a student is shown."""

    cell: object
    called_early: bool  # on_press ran while the buttons were being made
    is_wired: bool

    def __new__(cls, label: str, cell: object, called_early: bool, is_wired: bool) -> Self:
        """Put the findings into words, and keep them too."""
        place = "" if cell is None else f" at {show(cell)}"
        fault = " pressed too soon" if called_early else "" if is_wired else " not wired"
        button = super().__new__(cls, f"<button {label!r}{place}{fault}>")
        button.cell, button.called_early, button.is_wired = cell, called_early, is_wired
        return button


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
    cell = getattr(button, "cell", None)
    return ClickedButton(button.description, cell, called_early, on_press.calls == [button])


def clicked(result: object) -> list[ClickedButton]:
    """Return the buttons in what click_each gave, which may be anything that a student returned."""
    items = result if isinstance(result, list) else []
    return [item for item in items if isinstance(item, ClickedButton)]


def wiring_mistakes(make: Function) -> list[Mistake]:
    """Return the ways to get on_click wrong, for a function that makes buttons."""
    return [
        SpecialMistake(
            causes.UNCALLED.variant(
                "calling-the-callback", "calling on_press instead of handing it over"
            ),
            "With brackets it runs at once, and not when the button is clicked.",
            "Give on_click the function's name, with no () after it.",
            when=lambda got, *_: any(button.called_early for button in clicked(got)),
            conclusive=True,
        ),
        Mistake(
            causes.PARAMETER_COUNT.variant(
                "unnamed-button-argument", "giving Button its text without a name"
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
            when=lambda got, *_: any(not (b.is_wired or b.called_early) for b in clicked(got)),
        ),
    ]

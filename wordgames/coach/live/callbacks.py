"""`guarded`: showing what goes wrong in a student's own widget callback.

Jupyter sends a callback's errors and prints to a log that is closed, so a student sees nothing.
"""

from functools import wraps
from typing import Any

from wordgames.coach.message import Message, Row, notebook_shell
from wordgames.coach.running.calling import Outcome, StuckInside, run_guarded
from wordgames.coach.running.failures import explained_rows
from wordgames.coach.running.functions import Function
from wordgames.coach.running.limits import current_guard
from wordgames.coach.running.widget_internals import open_widgets
from wordgames.errors import WordGamesError

CALLBACK_SECONDS = 0.7
MAX_PRINTED_LINES = 10


def guarded(callback: Function) -> Function:
    """Decorate a widget's callback, so that its errors and prints show and its loops are stopped.

    The message appears under the box that holds the widget. With no box, it is under this cell.
    """
    if not callable(callback):
        raise WordGamesError("Write @guarded, with no (), on the line above a def.")
    noticeboard = _Noticeboard()

    @wraps(callback)
    def safely(*arguments: Any, **named: Any) -> Any:
        inside_a_check = current_guard() is not None
        outcome = run_guarded(
            lambda: callback(*arguments, **named),
            seconds=CALLBACK_SECONDS,
            pauses=True,
            debugger="if running",
        )
        if inside_a_check and outcome.stuck:
            raise StuckInside(outcome.stuck)
        name = getattr(callback, "__name__", "Your callback")
        noticeboard.post(_message(name, outcome), arguments[0] if arguments else None)
        return outcome.value

    return safely


def _message(name: str, outcome: Outcome) -> Message | None:
    rows = explained_rows(outcome)
    if printed := outcome.printed.splitlines()[:MAX_PRINTED_LINES]:
        rows.append(Row("Printed", "\n".join(printed), "code"))
    if not outcome.finished:
        return Message("bad", f"{name} went wrong. Fix it, then run its cell again.", rows)
    return Message("calm", f"{name} ran.", rows) if rows else None


class _Noticeboard:
    """The place for one callback's latest message."""

    def __init__(self) -> None:
        self._label: Any = None
        self._box: Any = None
        self._handle: Any = None
        if notebook_shell():
            from IPython.display import display

            from wordgames.in_jupyter import explain_ended_widgets

            explain_ended_widgets()
            # A callback cannot add an output to a cell, but it can fill one that is there.
            self._handle = display({"text/plain": ""}, raw=True, display_id=True)  # type: ignore[no-untyped-call]
        self._showing = False

    def post(self, message: Message | None, sender: object) -> None:
        """Replace the last message with this one, or with nothing."""
        if self._showing:
            self._clear()
        self._showing = message is not None
        if message is None:
            return
        if box := _outermost_box(sender):
            from ipywidgets import HTML, Layout

            self._box = box
            self._label = HTML(message.bundle()["text/html"], layout=Layout(grid_column="1 / -1"))
            box.children = (*box.children, self._label)
        elif self._handle:
            self._handle.update(message.bundle(), raw=True)
        if not self._handle:
            message.show()

    def _clear(self) -> None:
        if self._label:
            self._box.children = [each for each in self._box.children if each is not self._label]
            self._label.close()
            self._label = None
        elif self._handle:
            self._handle.update({"text/plain": ""}, raw=True)


def _outermost_box(sender: object) -> Any:
    """Return the newest box that holds the widget which called back, or None."""
    widget = sender.get("owner") if isinstance(sender, dict) else sender
    if not hasattr(widget, "model_id"):
        return None
    from ipywidgets import Box

    # A widget does not know its parent, so look through all open widgets, oldest first.
    boxes = [each for each in open_widgets() if isinstance(each, Box)]
    box = None
    while holders := [each for each in boxes if widget in each.children]:
        widget = box = holders[-1]
    return box

"""Every use of ipywidgets' private parts, each for something that its public names cannot do."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


@contextmanager
def widgets_unsent() -> Iterator[None]:
    """Keep new widgets from being sent to the page: nobody will see them, and sending is slow."""
    if "ipywidgets" not in sys.modules:
        yield
        return
    widget = sys.modules["ipywidgets"].Widget
    real_open, widget.open = widget.open, lambda _: None
    try:
        yield
    finally:
        widget.open = real_open


def click_callbacks(button: Any) -> list[Any]:
    """Return what a button calls. Its own click() would hide their errors in a log."""
    return list(button._click_handlers.callbacks)


def open_widgets() -> list[Any]:
    """Return every widget that is open, oldest first."""
    from ipywidgets.widgets import widget

    # ipywidgets 7 keeps them on the class.
    return list(
        (widget._instances if hasattr(widget, "_instances") else widget.Widget.widgets).values()
    )

"""Keeping the page alive when a student's own cell prints without end.

A cell's output is hidden once there is more than a page can hold. The cell runs on, since its
loop may yet end, and is stopped only when it has printed far more than that.
"""

import builtins
import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from traceback import extract_tb
from typing import Any

from wordgames.coach.message import Message, Row, notebook_shell

SHOWN_LINES = 6_000  # enough to print every built-in word
HIDDEN_LINES = 300_000
KEPT_LINES = 10  # of a cell that is stopped
LINE_WIDTH = 80  # A longer line counts as several.
LINES_PER_WRITE = 0.2  # On the site, even an empty text is a message to the page.
LINES_PER_DISPLAY = 25  # A table or a widget is far more work for the page than a line of text.

_HIDING = Message(
    "warning",
    "This cell has printed too much, so the rest of its output is hidden.",
    [
        Row("Likely cause", "A loop that never ends, with a print inside it."),
        Row("Next step", "If the cell is still running, choose Kernel > Interrupt Kernel."),
    ],
)


class TooMuchOutput(BaseException):
    """Stops the cell. It is no Exception, so that `except Exception:` in the loop lets it by."""

    def _render_traceback_(self) -> list[str]:
        """Return the lines that IPython shows in place of a traceback."""
        _ipython, in_cell, *_ = extract_tb(self.__traceback__)
        return [
            "This cell was stopped, because it went on printing without end.",
            f"It was at line {in_cell.lineno}: {in_cell.line}",
            "Look at its loop: what must change for the loop to end, and does the body change it?",
        ]


class OutputLimit:
    """Counts the output of one cell at a time."""

    def __init__(self, shell: Any) -> None:
        self._streams = (sys.stdout, sys.stderr)
        self._page = shell.display_pub
        self._publish = self._page.publish
        self._wrapped = ExitStack()
        self._clear_output = self._page.clear_output
        self._write_out = sys.stdout.write
        self._lines = 0.0
        self._beginning = ""
        self._is_stopped = False

    def start(self, _cell: object = None) -> None:
        """Begin to count."""
        self.stop()
        self._lines, self._beginning, self._is_stopped = 0, "", False
        for stream in self._streams:
            self._wrap(stream, "write", self._write)
        self._wrap(self._page, "publish", self._display)
        # A long game or an animation is no endless loop, so these two start the count again.
        self._wrap(builtins, "input", self._count_afresh)
        self._wrap(self._page, "clear_output", self._count_afresh)

    def stop(self, _result: object = None) -> None:
        """Put everything back as it was."""
        self._wrapped.close()

    def _wrap(self, owner: object, name: str, wrapper: Callable[..., Any]) -> None:
        original = getattr(owner, name)
        in_use = [partial(wrapper, original)]

        def wrapped(*arguments: Any, **named: Any) -> Any:
            return in_use[0](*arguments, **named)

        setattr(owner, name, wrapped)

        @self._wrapped.callback
        def unwrap() -> None:
            in_use[0] = original  # IPython may have wrapped ours, and will then put it back.
            if getattr(owner, name) is wrapped:
                setattr(owner, name, original)

    def _write(self, write: Callable[[str], Any], text: str) -> Any:
        if not isinstance(text, str):
            return write(text)  # The stream has its own error for this.
        room = max(0, SHOWN_LINES - int(self._lines))
        if room:
            write(_first_lines(text, room))
            self._beginning = _first_lines(self._beginning + text, KEPT_LINES)
        self._count(max(text.count("\n"), len(text) / LINE_WIDTH, LINES_PER_WRITE))
        return len(text)

    def _display(self, publish: Callable[..., None], *arguments: Any, **named: Any) -> None:
        is_update = named.get("update", False)  # It replaces an output, and adds none.
        if is_update or self._lines < SHOWN_LINES:
            publish(*arguments, **named)
        self._count(0 if is_update else LINES_PER_DISPLAY)

    def _count_afresh(self, original: Callable[..., Any], *arguments: Any, **named: Any) -> Any:
        self._lines = 0
        return original(*arguments, **named)

    def _count(self, lines: float) -> None:
        was_showing = self._lines < SHOWN_LINES
        self._lines += lines
        if was_showing and self._lines >= SHOWN_LINES:
            self._publish(_HIDING.bundle())
        if not was_showing and self._lines > HIDDEN_LINES:
            self._keep_only_the_beginning()
            raise TooMuchOutput

    def _keep_only_the_beginning(self) -> None:
        """Clear the page, or the reason for the stop would lie thousands of lines down."""
        if not self._is_stopped:
            self._clear_output()
            self._write_out(f"{self._beginning.rstrip()}\n...\n")
            self._is_stopped = True  # A loop that catches everything must not clear it again.


def _first_lines(text: str, count: int) -> str:
    return "".join(text[: count * LINE_WIDTH].splitlines(keepends=True)[:count])


def limit_output() -> None:
    """Switch the limit on, for this cell and all later ones. Outside a notebook, do nothing."""
    shell = notebook_shell()
    if hasattr(shell, "kernel"):
        limit = OutputLimit(shell)
        shell.events.register("pre_run_cell", limit.start)
        shell.events.register("post_run_cell", limit.stop)
        limit.start()

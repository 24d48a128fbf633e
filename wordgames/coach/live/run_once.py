"""A notebook line that ends in `# runs once` switches itself off when it has run.

Left on, a console game would stall the next Run All, and hand_in() would write another zip.
"""

import re
from typing import Any

from wordgames.coach.message import Message, notebook_shell
from wordgames.errors import WordGamesError

_SWITCHED_ON = re.compile(r"^ ?(?=[^#\s].*# runs once[ \t]*$)", re.MULTILINE)


def switched_off(cell: str) -> str:
    """Return the text of a cell with a # before each line that runs once.

    >>> switched_off("play()  # runs once")
    '# play()  # runs once'
    >>> switched_off(" play()  # runs once")  # Only the # was deleted.
    '# play()  # runs once'
    """
    return _SWITCHED_ON.sub("# ", cell)


def _is_done(result: Any) -> bool:
    """Return False after a refusal or a warning: the student mends it and runs the line again."""
    is_warning = isinstance(result.result, Message) and result.result.tone == "warning"
    is_refused = result.error_before_exec or isinstance(result.error_in_exec, WordGamesError)
    return not (is_warning or is_refused)


def switch_off_after_running() -> None:
    """From now on, ask the notebook to switch such lines off."""
    shell = notebook_shell()
    if shell is None:
        return

    def after_cell(result: Any) -> None:
        cell = result.info.raw_cell if result and _is_done(result) else ""
        if (text := switched_off(cell)) != cell:
            # A game that crashed or was interrupted has shown its traceback by now. Jupyter would
            # ignore the new text of a cell that still counted as failed.
            result.error_in_exec = None
            # This is how %load replaces its cell.
            payload = {"source": "set_next_input", "text": text, "replace": True}
            shell.payload_manager.write_payload(payload)

    shell.events.register("post_run_cell", after_cell)

"""A notebook line that ends in `# runs once` switches itself off when it has run.

Left on, a console game would stall the next Run All, and hand_in() would write another zip.
"""

import re
from typing import Any

from wordgames.coach.message import Message, notebook_shell

_SWITCHED_ON = re.compile(r"^(?=[^#\s].*# runs once[ \t]*$)", re.MULTILINE)


def switched_off(cell: str) -> str:
    """Return the text of a cell with a # before each line that runs once.

    >>> switched_off("play()  # runs once")
    '# play()  # runs once'
    """
    return _SWITCHED_ON.sub("# ", cell)


def _is_done(result: Any) -> bool:
    """Return False after an error or a warning, which the student mends and then runs again."""
    is_warning = isinstance(result.result, Message) and result.result.tone == "warning"
    return bool(result.success) and not is_warning


def switch_off_after_running() -> None:
    """From now on, ask the notebook to switch such lines off."""
    shell = notebook_shell()
    if shell is None:
        return

    def after_cell(result: Any) -> None:
        cell = result.info.raw_cell if result and _is_done(result) else ""
        if (text := switched_off(cell)) != cell:
            # This is how %load replaces its cell.
            payload = {"source": "set_next_input", "text": text, "replace": True}
            shell.payload_manager.write_payload(payload)

    shell.events.register("post_run_cell", after_cell)

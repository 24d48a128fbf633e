"""Running a question's few lines of code, apart from the notebook and within the usual limits."""

import linecache
from typing import Any

from wordgames.coach.running.calling import Outcome, lab_conditions, run_guarded

FILE_NAME = "<practice>"


def run_snippet(code: str, call: str = "None") -> Outcome:
    """Run code, and then work out the value of call.

    >>> run_snippet("half = 21", "2 * half").value
    42
    """
    # A crash is reported with the text of its line, which Python looks up here.
    linecache.cache[FILE_NAME] = (len(code), None, code.splitlines(keepends=True), FILE_NAME)
    variables: dict[str, Any] = {"__name__": "__main__"}

    def run() -> object:
        exec(compile(code, FILE_NAME, "exec"), variables)
        return eval(compile(call, "<call>", "eval"), variables)

    with lab_conditions():
        return run_guarded(run)

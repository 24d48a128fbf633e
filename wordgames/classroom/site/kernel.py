"""An IPython extension that every kernel of the site loads. It runs in the browser alone."""

import builtins
import io
import json
import site
import sys
import time
import zipfile
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from importlib import import_module, invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import Any

from wordgames.errors import WordGamesError

# Written by the build: the wheel for each module that is not loaded at the start.
LATER_WHEELS = Path(sys.prefix, "etc", "wordgames-later.json")
# What page.js answers a question with when the student presses Interrupt.
INTERRUPT_ANSWER = "^C\N{WORD JOINER}"
QUICK_FAILURE_SECONDS = 1
QUICK_FAILURES = 3


def load_ipython_extension(shell: Any) -> None:
    """Mend input(), limit output, and let the larger packages wait until they are imported."""
    sys.meta_path.append(LateFinder(json.loads(LATER_WHEELS.read_text(encoding="utf-8"))))

    def before_cell(_cell: object) -> None:
        # JupyterLite puts its own input() back before every cell.
        builtins.input = partial(patient_input, shell.input)
        # This limits output. Any sooner, and sys.stdout would not yet lead to the page.
        import_module("wordgames.coach.live")

    shell.events.register("pre_run_cell", before_cell)


def patient_input(ask: Callable[[str], str | None], prompt: object = "") -> str:
    """Return the student's answer, however long it takes.

    The question travels by a web request, which the browser gives up after five minutes. Then
    `ask` returns None. Asking again is not seen, because page.js keeps the same box open.
    """
    failures = 0
    while failures < QUICK_FAILURES:
        asked_at = time.monotonic()
        answer = ask(str(prompt))
        if answer == INTERRUPT_ANSWER:
            raise KeyboardInterrupt
        if answer is not None:
            return answer
        failures = failures + 1 if time.monotonic() - asked_at < QUICK_FAILURE_SECONDS else 0
    raise WordGamesError(
        "input() cannot reach this page. Save, and reload the page. If that does not help, "
        "open the site at its https:// address, in a window that is not private."
    )


class LateFinder:
    """Python's last resort for an import: it fetches the module's wheel from the site."""

    def __init__(self, wheels: dict[str, str]) -> None:
        self._wheels = wheels

    def find_spec(self, name: str, *_where: object) -> ModuleSpec | None:
        """Install the wheel that has this module, if there is one, and say where the module is."""
        if name not in self._wheels:
            return None
        with zipfile.ZipFile(io.BytesIO(_download(self._wheels[name]))) as wheel:
            wheel.extractall(site.getsitepackages()[0])
        invalidate_caches()
        return PathFinder.find_spec(name)


def _download(wheel: str) -> bytes:
    request = import_module("js").XMLHttpRequest.new()
    request.open("GET", import_module("pyodide_js").lockfileBaseUrl + wheel, False)
    request.responseType = "arraybuffer"
    with suppress(import_module("pyodide.ffi").JsException):  # The status is then 0.
        request.send()
    if request.status != HTTPStatus.OK:
        raise WordGamesError(
            f"This needs {wheel.partition('-')[0]}, which could not be fetched from the site. "
            "Check that you are online, and try again. If you are, save and reload the page."
        )
    return bytes(request.response.to_bytes())

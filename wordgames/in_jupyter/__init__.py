"""What any widget of ours needs to get along with Jupyter: its keys, and a restarted kernel."""

from importlib.resources import files

from anywidget import AnyWidget
from IPython.display import display

_FILES = files(__name__)
SCRIPT = (_FILES / "jupyter.js").read_text(encoding="utf-8")  # A widget's _esm starts with this.
_ENDED_NOTICE = (_FILES / "ended.html").read_text(encoding="utf-8")


def explain_ended_widgets() -> None:
    """Add a hidden output, which tells the reader what to do once a widget's kernel has gone.

    It is HTML and CSS because those are saved with the notebook, and a widget's script is not.
    """
    display({"text/html": _ENDED_NOTICE}, raw=True)  # type: ignore[no-untyped-call]


class NotebookWidget(AnyWidget):
    """A widget that says to run its cell again when a saved notebook has outlived it."""

    def _ipython_display_(self) -> None:
        data, metadata = self._repr_mimebundle_() or ({}, {})
        display(data, metadata=metadata, raw=True)  # type: ignore[no-untyped-call]
        explain_ended_widgets()

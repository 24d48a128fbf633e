"""What every widget shares: its files, its one synced value, and showing what goes wrong.

The game stays in Python. The browser sends an action, such as {"action": "guess", "letter": "e"},
and gets back `state`, which holds only what the player may see.
"""

import re
from collections.abc import Callable
from importlib.resources import files
from typing import Any

from traitlets import Dict

from wordgames.errors import WordGamesError
from wordgames.in_jupyter import SCRIPT, NotebookWidget
from wordgames.lineup import Lineup, Problem

State = dict[str, Any]
Actions = dict[str, Callable[..., State | None]]

MOST_PROBLEMS = 3
_LOCAL_IMPORT = re.compile(r'^import \{[^}]*\} from "\.[^"]*";$', re.MULTILINE)


def script(*names: str) -> str:
    """Return a view's scripts as one text, since a widget has no address to import them from."""
    return _LOCAL_IMPORT.sub("", SCRIPT + _read("dom.js", "frame.js", *names))


def styles(*names: str) -> str:
    """Return a view's style sheets as one text."""
    return _read("frame.css", *names)


def _read(*names: str) -> str:
    static = files("wordgames.widgets") / "static"
    return "\n".join((static / name).read_text(encoding="utf-8") for name in names)


def _without_none(state: State, widget: object) -> State:
    """Leave out each None. Pyodide does so anyway, and the views should meet one form only."""
    return {
        name: _without_none(value, widget) if isinstance(value, dict) else value
        for name, value in state.items()
        if value is not None
    }


class GameWidget(NotebookWidget):
    """A view of a game. A subclass names its actions, and describes the game as data and text."""

    state = Dict(read_only=True).tag(sync=True, to_json=_without_none)

    def __init__(self, lineup: Lineup | None) -> None:
        """Call this last, once the subclass has a game to describe."""
        self._lineup = lineup
        self._problems: list[Problem] = []
        self._refusal = ""
        self._answered = 0
        super().__init__()
        self.on_msg(self._receive)
        self._publish("look")

    def actions(self) -> Actions:
        """Return what the player can do, by name. An action may return a `reply` to send."""
        raise NotImplementedError

    def describe(self) -> State:
        """Return everything that the browser draws, and nothing that is still secret."""
        raise NotImplementedError

    def text_lines(self) -> list[str]:
        """Return the game as text, for where widgets do not render."""
        raise NotImplementedError

    def describe_problem(self, problem: Problem) -> str:
        """Return as much of a problem as the player may see."""
        return problem.report

    def act(self, action: str, **details: object) -> None:
        """Do what the browser asks. Jupyter would hide an error here, so the widget shows it."""
        self._refusal, reply = "", None
        try:
            if action not in ("look", "dismiss"):  # These two leave the game as it is.
                reply = self.actions()[action](**details)
        except WordGamesError as error:
            self._refusal = str(error)
        except Exception as error:
            self._report(error)
        self._publish(action, reply)

    def _receive(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        self.act(**message)

    def _report(self, error: Exception) -> None:
        what = f"That did not work. {type(error).__name__}"
        advice = ""
        if self._lineup and self._lineup.yours:
            advice = "\nA wrong value from one of your functions can cause this. Run check on each."
        self._problems.append(Problem(f"{what}.{advice}", f"{what}: {error}{advice}"))

    def _publish(self, action: str, reply: State | None = None) -> None:
        try:
            game = self.describe()
        except Exception as error:
            if not self.state:
                raise  # There is no widget yet to show it in.
            self._report(error)
            game = self.state
        if self._lineup:
            self._problems += self._lineup.take_problems()
        latest = list(dict.fromkeys(self._problems))[-MOST_PROBLEMS:]
        self._problems = [] if action == "dismiss" else latest
        self._answered += 1  # The browser hears only of a change, and it waits for an answer.
        shared = {
            "answered": self._answered,
            "action": action,
            "lineup": self._lineup_state(),
            "problems": list(dict.fromkeys(map(self.describe_problem, self._problems))),
            "refusal": self._refusal,
            "reply": reply,
        }
        self.set_trait("state", game | shared)

    def _lineup_state(self) -> State | None:
        if self._lineup is None:
            return None
        groups = {
            "Yours": list(self._lineup.yours),
            "Borrowed": list(self._lineup.borrowed),
            "No use for": list(self._lineup.unused),
        }
        return {
            "groups": [
                {"label": label, "names": names} for label, names in groups.items() if names
            ],
            "notes": list(self._lineup.notes),
        }

    def __repr__(self) -> str:
        if not self.state:
            return type(self).__name__
        lines = self.text_lines()
        if lineup := self.state["lineup"]:
            lines += [f"{each['label']}: {', '.join(each['names'])}" for each in lineup["groups"]]
            lines += lineup["notes"]
        return "\n".join([*lines, "(Run this cell in Jupyter to play.)"])

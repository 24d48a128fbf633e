"""Build two word games step by step in Jupyter, then play them.

The names in `__all__` are the public ones. Everything else may change between releases.
"""

from importlib import import_module
from typing import Any

from wordgames.errors import WordGamesError

# Each name's module is loaded on first use, so that the console games start without Jupyter.
_HOMES = {
    "check": "coach.checking",
    "ready": "coach.checking",
    "hint": "coach.hints",
    "solution": "coach.hints",
    "progress": "coach.overview",
    "my_functions": "coach.mine",
    "guarded": "coach.callbacks",
    "rehearse": "coach.rehearsal",
    "race": "coach.race",
    "review_style": "coach.style",
    "write_program": "coach.program",
    "run_tests": "coach.program",
    "play_word_guess": "play",
    "play_word_search": "play",
    "watch_placement": "play",
    "pick_word": "words.sources",
    "read_words": "words.reader",
    "make_puzzle": "search.puzzle",
    "load_puzzle": "search.puzzle",
    "find_word": "search.finder",
}

__all__ = ["WordGamesError", *_HOMES]  # noqa: PLE0604 (the keys are strings)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'wordgames' has no attribute {name!r}")
    return getattr(import_module(f"wordgames.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__

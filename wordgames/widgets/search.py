"""Word Search as a widget."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from textwrap import fill

from wordgames.errors import WordGamesError
from wordgames.lineup import Lineup
from wordgames.search import messages, methods
from wordgames.search.directions import COMPASS
from wordgames.search.game import Game, Hint
from wordgames.search.grid import column_label
from wordgames.search.kit import SearchKit
from wordgames.search.limits import TooSmallError
from wordgames.search.methods import Cell
from wordgames.search.puzzle import Puzzle, make_puzzle, sample_puzzle
from wordgames.widgets.base import GameWidget, State, script, styles
from wordgames.widgets.menu import GIVEN, WordMenu, choice_for
from wordgames.widgets.student_grid import build_with
from wordgames.words.entries import Entry, WordList
from wordgames.words.seeds import seeded

INSTRUCTION = "Drag across a word, or click its two ends."
GAVE_UP = "You gave up."
SEED_BITS = 32
MOST_WORDS_PLAYED_WHOLE = 40
# Each side that the menu offers, and how many words of a long list make a good game there.
WORDS_FOR_SIDE = {None: 12, 10: 8, 15: 14, 20: 20}
WAYS = {
    COMPASS["e"]: "right",
    COMPASS["s"]: "down",
    COMPASS["se"]: "down and right",
    COMPASS["ne"]: "up and right",
    COMPASS["w"]: "left",
    COMPASS["n"]: "up",
    COMPASS["nw"]: "up and left",
    COMPASS["sw"]: "down and left",
}


@dataclass(frozen=True)
class Settings:
    """What the player has chosen besides the words."""

    side: int | None = None
    directions: str = "classic"


class Stopwatch:
    """A timer that waits for the first move: Run All shows a game long before anyone plays it."""

    def __init__(self) -> None:
        self._started: float | None = None
        self._stopped: float | None = None

    @property
    def running(self) -> bool:
        """True between the start and the stop."""
        return self._started is not None and self._stopped is None

    @property
    def seconds(self) -> float:
        """The time on the watch."""
        if self._started is None:
            return 0.0
        return (time.monotonic() if self._stopped is None else self._stopped) - self._started

    def start(self) -> None:
        """Start, unless that has happened already."""
        if self._started is None and self._stopped is None:
            self._started = time.monotonic()

    def stop(self) -> None:
        """Stop for good."""
        if self._stopped is None:
            self._stopped = time.monotonic()


class SearchWidget(GameWidget):
    """A game of Word Search, by mouse, touch or keyboard."""

    _esm = script("forms.js", "board.js", "picking.js", "search.js")
    _css = styles("forms.css", "board.css", "search.css")

    def __init__(
        self,
        words: WordList | Puzzle | None = None,
        *,
        seed: int | None = None,
        kit: SearchKit | None = None,
        lineup: Lineup | None = None,
    ) -> None:
        self._rng = seeded(seed)
        self._kit = kit or SearchKit()
        self._lineup = lineup
        self._stars = False
        self._games = 0
        if isinstance(words, Puzzle):
            self._menu = WordMenu(WordList(words.words, words.title, (words.width, words.height)))
            self._settings = Settings(directions=words.directions)
            self._start(words, None)
        else:
            self._menu = WordMenu(words)
            self._settings = Settings()
            self._start(_new_puzzle(words, self._settings, seed), words)
        super().__init__(lineup)

    def actions(self) -> Mapping[str, Callable[..., None]]:
        """Return what the player can do, by name."""
        return {
            "begin": self._stopwatch.start,
            "select": self._select,
            "hint": self._hint,
            "stars": self._switch_stars,
            "give_up": self._give_up,
            "again": self._again,
            "options": self._choose,
        }

    def _start(self, plan: Puzzle, words: WordList | None) -> None:
        puzzle, self._notes = build_with(self._kit, plan) if self._lineup else (plan, [])
        self._notes += words.notes if words else ()
        self.game = Game(puzzle, self._kit)
        self._stopwatch = Stopwatch()
        self._games += 1
        self._status = [INSTRUCTION if puzzle.words else "There is no word to find."]
        if words and len(plan.words) < len(words) and choice_for(words) == GIVEN:
            self._status.append(f"This grid has {len(plan.words)} of your {len(words):,} words.")

    def _select(self, start: Sequence[int], end: Sequence[int]) -> None:
        if self.game.over:
            return
        self._stopwatch.start()
        first, last = (start[0], start[1]), (end[0], end[1])
        entry = self.game.select(first, last)
        self._status = [messages.removed(entry.text) if entry else self._miss(first, last)]
        if self.game.finished:
            self._stopwatch.stop()
            hints = self.game.hints_used
            used = f"{hints or 'no'} hint{'' if hints == 1 else 's'}"
            self._status += [
                messages.ALL_FOUND,
                f"You took {_minutes_and_seconds(self._stopwatch.seconds)}, with {used}.",
            ]

    def _miss(self, start: Cell, end: Cell) -> str:
        if start == end:
            return INSTRUCTION
        cells = self._on_board(methods.cells_between(start, end))
        if not cells:
            return "Those two letters are not in one row, column or diagonal."
        return messages.not_found(
            "".join(self.game.puzzle.rows[row][col] for row, col in cells).lower()
        )

    def _hint(self) -> None:
        if hint := self.game.next_hint():
            self._stopwatch.start()
            self._status = [_hint_text(hint)]

    def _switch_stars(self) -> None:
        self._stars = not self._stars

    def _give_up(self) -> None:
        if not self.game.over:
            self.game.give_up()
            self._stopwatch.stop()
            self._status = [
                GAVE_UP,
                "Dashed lines show the words that were left.",
            ]

    def _again(self) -> None:
        self._choose(self._menu.choice, "", self._settings.side, self._settings.directions)

    def _choose(
        self, choice: str, text: str = "", side: int | None = None, directions: str = "classic"
    ) -> None:
        words, settings = self._menu.words(choice, text), Settings(side or None, directions)
        self._start(_new_puzzle(words, settings, self._rng.getrandbits(SEED_BITS)), words)
        self._menu.keep(choice, words)
        self._settings = settings

    def _on_board(self, cells: Sequence[Cell]) -> list[Cell]:
        puzzle = self.game.puzzle
        return [(r, c) for r, c in cells if 0 <= r < puzzle.height and 0 <= c < puzzle.width]

    def _count(self) -> str:
        return f"{len(self.game.found)} of {len(self.game.puzzle.words)} found"

    def describe(self) -> State:
        """Return everything that the browser draws. It has no place of a word still hidden."""
        game, hint = self.game, self.game.hint
        missed = {placement.entry: placement.cells for placement in game.missed()}
        return {
            "game": self._games,
            "title": game.puzzle.title,
            "rows": game.puzzle.rows,
            "columns": [column_label(col) for col in range(game.puzzle.width)],
            "words": [self._describe_word(entry, missed) for entry in game.puzzle.words],
            "count": self._count(),
            "stars": sorted(self._on_board(list(game.starred()))) if self._stars else None,
            "hint": hint and {"row": hint.row, "col": hint.col, "direction": hint.direction},
            "status": self._status,
            "headline": GAVE_UP if game.gave_up else messages.ALL_FOUND,
            "result": "" if not game.over else "won" if game.finished and game.found else "lost",
            "cheer": game.finished and bool(game.found),
            "seconds": self._stopwatch.seconds,
            "running": self._stopwatch.running,
            "menu": self._menu.describe(),
            "side": self._settings.side,
            "directions": self._settings.directions,
            "notes": self._notes,
        }

    def _describe_word(self, entry: Entry, missed: Mapping[Entry, Sequence[Cell]]) -> State:
        found, hint = self.game.found, self.game.hint
        hinted = "hinted" if hint and hint.entry == entry else ""
        return {
            "text": entry.text,
            "clue": entry.clue,
            "state": "found" if entry in found else "missed" if entry in missed else hinted,
            "cells": self._on_board(found.get(entry) or missed.get(entry) or []),
        }

    def text_lines(self) -> list[str]:
        """Return the grid and the words to find."""
        puzzle, hidden = self.game.puzzle, self.game.hidden
        title = f"Word Search: {puzzle.title}" if puzzle.title else "Word Search"
        left = "Words to find: " + (", ".join(entry.text for entry in hidden) or "none")
        ending = messages.ALL_FOUND if self.state["result"] == "won" else fill(left)
        return [f"{title} ({self._count()})", "", str(puzzle), "", ending, *self._notes, ""]


def _new_puzzle(words: WordList | None, settings: Settings, seed: int | None) -> Puzzle:
    """Return a puzzle of a person's own short list, or of a game-sized sample of a long one."""
    side, directions = settings.side, settings.directions
    if words is not None and _played_whole(words):
        try:
            return make_puzzle(words, width=side, height=side, directions=directions, seed=seed)
        except TooSmallError as error:
            if side is None:
                raise
            # That remedy is for the command line, and this size came from the widget's menu.
            raise WordGamesError(f'{error.cause}. For Size, choose "To suit the words".') from error
    count = WORDS_FOR_SIDE[side]
    return sample_puzzle(
        words, count=count, width=side, height=side, directions=directions, seed=seed
    )


def _played_whole(words: WordList) -> bool:
    short = len(words) <= MOST_WORDS_PLAYED_WHOLE and choice_for(words) == GIVEN
    return short or words.size is not None


def _hint_text(hint: Hint) -> str:
    """Return a hint as a sentence, in the rows and columns that label the board."""
    text = f"{hint.entry} starts in row {hint.row}"
    if hint.col is not None:
        text += f", column {column_label(hint.col)}"
    if hint.direction is not None:
        text += f", and runs {WAYS[hint.direction]}"
    return text + "."


def _minutes_and_seconds(seconds: float) -> str:
    """Return a time as minutes and seconds.

    >>> _minutes_and_seconds(65.9)
    '1:05'
    """
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"

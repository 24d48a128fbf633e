"""Word Search as a widget."""

import time
from collections.abc import Mapping, Sequence
from textwrap import fill

from wordgames.errors import WordGamesError
from wordgames.lineup import Lineup
from wordgames.search import messages, methods
from wordgames.search.directions import COMPASS
from wordgames.search.game import Game, Hint
from wordgames.search.grid import OUTSIDE, column_label
from wordgames.search.kit import SearchKit
from wordgames.search.methods import Cell
from wordgames.search.puzzle import Puzzle
from wordgames.search.shapes import SHAPES
from wordgames.widgets.base import Actions, State, script, styles
from wordgames.widgets.puzzle_settings import Settings, drawing_of, new_puzzle
from wordgames.widgets.student_grid import build_with
from wordgames.widgets.word_game import WordGameWidget
from wordgames.widgets.word_menu import GIVEN, WordMenu, choice_for
from wordgames.words.entries import Entry, WordList
from wordgames.words.letters import is_turkish, lower
from wordgames.words.seeds import seeded

INSTRUCTION = "Drag across a word, or click its two ends."
GAVE_UP = "You gave up."
SEED_BITS = 32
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


class SearchWidget(WordGameWidget):
    """A game of Word Search, by mouse, touch or keyboard."""

    _esm = script("forms.js", "words.js", "worksheet.js", "board.js", "picking.js", "search.js")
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
            self._settings = Settings(None, words.directions, drawing_of(words), words.message)
            self._start(words, None)
        else:
            self._menu = WordMenu(words)
            self._settings = Settings()
            self._start(new_puzzle(words, self._settings, seed), words)
        # The browser chooses a shape by one of these names, so it cannot name a file.
        self._shapes: dict[str, str | None] = {"rectangle": None} | {name: name for name in SHAPES}
        if self._settings.shape:
            self._shapes["your shape"] = self._settings.shape
        super().__init__(lineup)

    def actions(self) -> Actions:
        """Return what the player can do, by name."""
        return super().actions() | {
            "begin": self._stopwatch.start,
            "select": self._select,
            "hint": self._hint,
            "stars": self._switch_stars,
            "give_up": self._give_up,
            "again": lambda: self._new_game(self._menu.in_play, self._settings),
            "options": self._choose,
        }

    def puzzle_to_print(self) -> Puzzle:
        """Return the puzzle on show, as it was planned and not as a student's bug built it."""
        return self._plan

    def _choose(
        self,
        choice: str,
        text: str | None = None,
        side: int | None = None,
        directions: str = "classic",
        shape: str = "rectangle",
        message: str | None = "",
    ) -> None:
        """Start a game with the options of the form. A message of None keeps the present one."""
        words = self._menu.words(choice, text)
        if message is None and not self._settings.message:
            raise WordGamesError("Type the message to hide, or untick the box above it.")
        message = self._settings.message if message is None else message
        self._new_game(words, Settings(side or None, directions, self._shapes[shape], message))
        self._menu.keep(choice, words)

    def _new_game(self, words: WordList | None, settings: Settings) -> None:
        self._start(new_puzzle(words, settings, self._rng.getrandbits(SEED_BITS)), words)
        self._settings = settings

    def _start(self, plan: Puzzle, words: WordList | None) -> None:
        puzzle, self._notes = build_with(self._kit, plan) if self._lineup else (plan, [])
        for_pupil = messages.for_pupil(plan)
        self._plan = plan
        self._by_clues = messages.has_clues(for_pupil)
        self._prompts = dict(zip(plan.words, messages.prompts(for_pupil), strict=True))
        self._instructions = messages.instructions(for_pupil)
        self.game = Game(puzzle, self._kit)
        self._stopwatch = Stopwatch()
        self._games += 1
        self._status = [INSTRUCTION if puzzle.words else "There is no word to find."]
        if words:
            self._notes += words.quiet_notes if self._by_clues else words.notes
            if len(plan.words) < len(words) and choice_for(words) == GIVEN:
                share = f"{len(plan.words)} of your {len(words):,} words"
                self._status.append(f"This grid has {share}.")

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
            took = f"You took {_minutes_and_seconds(self._stopwatch.seconds)}, with {used}."
            self._status += [messages.ALL_FOUND, took, *self._hidden_message()]

    def _miss(self, start: Cell, end: Cell) -> str:
        if start == end:
            return INSTRUCTION
        puzzle = self.game.puzzle
        cells = self._on_board(methods.cells_between(start, end))
        letters = tuple(puzzle.rows[row][col] for row, col in cells)
        if not cells:
            return "Those two letters are not in one row, column or diagonal."
        if OUTSIDE in letters and self._plan.is_shaped:
            return "A word never leaves the shape."
        for each in puzzle.placements:
            if each.entry in self.game.found and each.letters in (letters, letters[::-1]):
                return f"You have found {each.entry} already."
        turkish = is_turkish(entry.text for entry in puzzle.words)
        return messages.not_found(lower("".join(letters), turkish=turkish))

    def _hint(self) -> None:
        if hint := self.game.next_hint():
            self._stopwatch.start()
            self._status = [self._hint_text(hint)]

    def _hint_text(self, hint: Hint) -> str:
        """Return a hint as a sentence, in the rows and columns that label the board."""
        number = self.game.puzzle.words.index(hint.entry) + 1
        text = f"{f'Number {number}' if self._by_clues else hint.entry} starts in row {hint.row}"
        if hint.col is not None:
            text += f", column {column_label(hint.col)}"
        if hint.direction is not None:
            down, across = hint.direction
            text += f", and runs {WAYS[down, -across if self._plan.right_to_left else across]}"
        return text + "."

    def _switch_stars(self) -> None:
        self._stars = not self._stars

    def _give_up(self) -> None:
        if not self.game.over:
            self.game.give_up()
            self._stopwatch.stop()
            left = "Dashed lines show the words that were left."
            self._status = [GAVE_UP, left, *self._hidden_message()]

    def _hidden_message(self) -> list[str]:
        return [messages.hidden_message(self._plan)] if self._plan.message else []

    def _on_board(self, cells: Sequence[Cell]) -> list[Cell]:
        puzzle = self.game.puzzle
        return [(r, c) for r, c in cells if 0 <= r < puzzle.height and 0 <= c < puzzle.width]

    def _count(self) -> str:
        return f"{len(self.game.found)} of {len(self.game.puzzle.words)} found"

    def describe(self) -> State:
        """Return everything that the browser draws. It has no place of a word still hidden."""
        game = self.game
        missed = {placement.entry: placement.cells for placement in game.missed()}
        won = game.finished and bool(game.found)
        return {
            **self._describe_board(),
            "game": self._games,
            "title": game.puzzle.title,
            "instructions": self._instructions,
            "by_clues": self._by_clues,
            "words": [self._describe_word(entry, missed) for entry in game.puzzle.words],
            "count": self._count(),
            "status": self._status,
            "headline": GAVE_UP if game.gave_up else messages.ALL_FOUND,
            "result": "" if not game.over else "won" if won else "lost",
            "cheer": won,
            "seconds": self._stopwatch.seconds,
            "running": self._stopwatch.running,
            "menu": self._menu.describe(),
            "settings": self._describe_settings(),
            "notes": self._notes,
        }

    def _describe_board(self) -> State:
        game, hint = self.game, self.game.hint
        return {
            "rows": game.puzzle.rows,
            "columns": [column_label(col) for col in range(game.puzzle.width)],
            "shaped": self._plan.is_shaped,
            "right_to_left": self._plan.right_to_left,
            "stars": sorted(self._on_board(list(game.starred()))) if self._stars else None,
            "hint": hint and {"row": hint.row, "col": hint.col, "direction": hint.direction},
            "message_cells": self._on_board(self._plan.message_cells) if game.over else [],
        }

    def _describe_settings(self) -> State:
        settings = self._settings
        return {
            "side": settings.side,
            "directions": settings.directions,
            "shapes": list(self._shapes),
            "shape": next(name for name, shape in self._shapes.items() if shape == settings.shape),
            "has_message": bool(settings.message),
        }

    def _describe_word(self, entry: Entry, missed: Mapping[Entry, Sequence[Cell]]) -> State:
        found, hint = self.game.found, self.game.hint
        hinted = "hinted" if hint and hint.entry == entry else ""
        answered = self._by_clues and entry.clue and (entry in found or entry in missed)
        return {
            "text": self._prompts[entry],
            "answer": entry.text if answered else "",
            "tooltip": "" if self._by_clues else entry.clue,
            "state": "found" if entry in found else "missed" if entry in missed else hinted,
            "cells": self._on_board(found.get(entry) or missed.get(entry) or []),
        }

    def text_lines(self) -> list[str]:
        """Return the grid, and the words to find or their clues."""
        puzzle = self.game.puzzle
        title = f"Word Search: {puzzle.title}" if puzzle.title else "Word Search"
        prompts = [self._prompts[entry] for entry in self.game.hidden]
        if self.state["result"] == "won":
            left = [messages.ALL_FOUND, *self._hidden_message()]
        elif self._by_clues:
            left = ["Clues:", *prompts]
        else:
            left = [fill("Words to find: " + (", ".join(prompts) or "none"))]
        return [f"{title} ({self._count()})", "", str(puzzle), "", *left, *self._notes, ""]


def _minutes_and_seconds(seconds: float) -> str:
    """Return a time as minutes and seconds.

    >>> _minutes_and_seconds(65.9)
    '1:05'
    """
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"

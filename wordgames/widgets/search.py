"""Word Search as a widget."""

from collections.abc import Callable, Mapping, Sequence
from textwrap import fill

from wordgames.lineup import Lineup
from wordgames.search import messages, methods
from wordgames.search.game import Game
from wordgames.search.grid import column_label
from wordgames.search.kit import SearchKit
from wordgames.search.methods import Cell
from wordgames.search.puzzle import Puzzle
from wordgames.widgets.base import GameWidget, State, joined
from wordgames.widgets.deal import Settings, build_with, deal_puzzle
from wordgames.widgets.menu import GIVEN, WordMenu, choice_for
from wordgames.widgets.stopwatch import Stopwatch
from wordgames.widgets.wording import clock, hint_text
from wordgames.words.entries import Entry, WordList
from wordgames.words.seeds import seeded

INSTRUCTION = "Drag across a word, or click its two ends."
GAVE_UP = "You gave up."
SEED_BITS = 32


class SearchWidget(GameWidget):
    """A game of Word Search, by mouse, touch or keyboard."""

    _esm = joined("dom.js", "frame.js", "forms.js", "board.js", "picking.js", "search.js")
    _css = joined("frame.css", "messages.css", "forms.css", "board.css", "search.css")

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
            self._start(deal_puzzle(words, self._settings, seed), words)
        super().__init__(lineup)

    def actions(self) -> Mapping[str, Callable[..., None]]:
        """Return what the player can do, by name."""
        return {
            "begin": self._watch.start,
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
        self._watch = Stopwatch()
        self._games += 1
        self._status = [INSTRUCTION if puzzle.words else "There is no word to find."]
        if words and len(plan.words) < len(words) and choice_for(words) == GIVEN:
            self._status.append(f"This grid has {len(plan.words)} of your {len(words):,} words.")

    def _select(self, start: Sequence[int], end: Sequence[int]) -> None:
        if self.game.over:
            return
        self._watch.start()
        first, last = (start[0], start[1]), (end[0], end[1])
        entry = self.game.select(first, last)
        self._status = [messages.removed(entry.text) if entry else self._miss(first, last)]
        if self.game.finished:
            self._watch.stop()
            hints = self.game.hints_used
            used = f"{hints or 'no'} hint{'' if hints == 1 else 's'}"
            self._status += [
                messages.ALL_FOUND,
                f"You took {clock(self._watch.seconds)}, with {used}.",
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
            self._watch.start()
            self._status = [hint_text(hint)]

    def _switch_stars(self) -> None:
        self._stars = not self._stars

    def _give_up(self) -> None:
        if not self.game.over:
            self.game.give_up()
            self._watch.stop()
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
        self._start(deal_puzzle(words, settings, self._rng.getrandbits(SEED_BITS)), words)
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
            "seconds": self._watch.seconds,
            "running": self._watch.running,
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

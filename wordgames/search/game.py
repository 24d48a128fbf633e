"""A game of Word Search: which words are found, and which cells may be starred."""

from dataclasses import dataclass

from wordgames.search.finder import Finder
from wordgames.search.grid import Placement
from wordgames.search.kit import PlainLetters, SearchKit
from wordgames.search.methods import Cell, Direction, step_towards
from wordgames.search.puzzle import Puzzle
from wordgames.words.entries import Entry
from wordgames.words.letters import grid_letters, is_turkish

HINT_STEPS = 3


@dataclass(frozen=True)
class Hint:
    """What has been given away about one word: its row, then its first cell, then its way."""

    entry: Entry
    row: int
    col: int | None = None
    direction: Direction | None = None


class Game:
    """The state of a game. It does no input or output, and never changes the letters."""

    def __init__(self, puzzle: Puzzle, kit: SearchKit | None = None) -> None:
        self.puzzle = puzzle
        self.kit = kit or SearchKit()
        self.found: dict[Entry, list[Cell]] = {}
        self.gave_up = False
        self.hints_used = 0
        self._hint_steps: dict[Entry, int] = {}
        self._turkish = is_turkish(entry.text for entry in puzzle.words)
        plain = PlainLetters()
        self._grid = [list(plain.encode(row)) for row in puzzle.rows]
        self._spelling = {each.entry: plain.encode(each.letters) for each in puzzle.placements}
        finder = Finder(puzzle.rows)
        self._occurrences = {each.entry: finder.find(each.letters) for each in puzzle.placements}

    @property
    def hidden(self) -> list[Entry]:
        """The words that are still to be found."""
        return [entry for entry in self.puzzle.words if entry not in self.found]

    @property
    def finished(self) -> bool:
        """True once every word is found."""
        return not self.hidden

    @property
    def over(self) -> bool:
        """True once every word is found, or the player has given up."""
        return self.finished or self.gave_up

    @property
    def hint(self) -> Hint | None:
        """All that the hints have said about a word that is still hidden."""
        if self.over:
            return None
        target = self._hint_target()
        hints = (
            Hint(target.entry, target.row),
            Hint(target.entry, target.row, target.col),
            Hint(target.entry, target.row, target.col, target.direction),
        )
        steps = self._hint_steps.get(target.entry, 0)
        return hints[steps - 1] if steps else None

    def next_hint(self) -> Hint | None:
        """Give away one more step about a hidden word, if there is one to give."""
        if not self.over:
            entry = self._hint_target().entry
            steps = self._hint_steps.get(entry, 0)
            if steps < HINT_STEPS:
                self._hint_steps[entry] = steps + 1
                self.hints_used += 1
        return self.hint

    def give_up(self) -> None:
        """End the game with words still hidden."""
        self.gave_up = not self.finished

    def missed(self) -> list[Placement]:
        """Return where the hidden words lie, but only once the player has given up."""
        return self._hidden_placements() if self.gave_up else []

    def claim(self, word: str, row: int, col: int, direction: Direction) -> Entry | None:
        """Take a word that the player named. Return its entry if it is hidden just there."""
        typed = grid_letters(word, turkish=self._turkish)
        for each in self._hidden_placements():
            # It may be typed as the list has it, or as the grid does.
            spellings = (grid_letters(each.entry.text, turkish=self._turkish), each.letters)
            if typed in spellings and self._take(each.entry, (row, col), direction):
                return each.entry
        return None

    def select(self, start: Cell, end: Cell) -> Entry | None:
        """Take the hidden word that has these two ends, either way round. Return its entry."""
        length = len(self.kit.cells_between(start, end))
        for first, last in ((start, end), (end, start)):
            direction = (step_towards(first[0], last[0]), step_towards(first[1], last[1]))
            for entry in self.hidden:
                if len(self._spelling[entry]) == length and self._take(entry, first, direction):
                    return entry
        return None

    def starred(self) -> set[Cell]:
        """Return the cells of found words that no occurrence of a hidden word needs."""
        found = list(dict.fromkeys(cell for cells in self.found.values() for cell in cells))
        needed = [list(cells) for entry in self.hidden for cells in self._occurrences[entry]]
        # Leaving out the words that cross nothing keeps a plain cells_to_clear quick.
        crossed = set(found)
        crossing = [cells for cells in needed if not crossed.isdisjoint(cells)]
        return set(self.kit.cells_to_clear(found, crossing))

    def _hidden_placements(self) -> list[Placement]:
        return [each for each in self.puzzle.placements if each.entry not in self.found]

    def _hint_target(self) -> Placement:
        return self._hidden_placements()[0]

    def _take(self, entry: Entry, start: Cell, direction: Direction) -> bool:
        word = self._spelling[entry]
        if self.gave_up or not self.kit.word_at(self._grid, word, *start, direction):
            return False
        self.found[entry] = self.kit.word_cells(word, *start, direction)
        return True

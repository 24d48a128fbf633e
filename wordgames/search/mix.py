"""Keeping the directions of a crowded puzzle as evenly mixed as the room allows."""

from random import Random

from wordgames.search.layout import Shape
from wordgames.search.methods import Direction

TIGHT_FILL = 0.75  # With more letters than this for each cell, an exact mix is too much to ask.
STRAY_CHANCE = 0.1  # of leaving a direction unused for a moment, for another word to take


class Mix:
    """Counts the words in each direction, and says which directions a word may take next."""

    def __init__(self, words: list[str], shape: Shape, directions: list[Direction]) -> None:
        self._possible = {
            length: [each for each in directions if shape.has_room(length, each)]
            for length in {len(word) for word in words}
        }
        self._uses = dict.fromkeys(directions, 0)
        # A word of one letter runs in no direction that a player could see.
        lengths = sorted(len(word) for word in words if len(word) > 1) or [1]
        open_directions = len(self._possible[lengths[0]])
        self._wanted = min(len(lengths), open_directions) if lengths[0] > 1 else 0
        self._fair_share = len(lengths) // open_directions
        if sum(lengths) > TIGHT_FILL * shape.width * shape.height:
            self._fair_share += 1
        self._short = lengths[len(lengths) // 2]

    def count(self, word: str, direction: Direction, change: int) -> None:
        """Note that a word has taken a direction (1) or left it (-1)."""
        if len(word) > 1:
            self._uses[direction] += change

    def lacks_direction(self) -> bool:
        """Return True if a direction is unused, though there are words enough to fill it."""
        return len(self._uses) - list(self._uses.values()).count(0) < self._wanted

    def least_used(self, directions: list[Direction], count: int) -> list[Direction]:
        """Return so many of the directions, those with the fewest words."""
        return sorted(directions, key=self._uses.__getitem__)[:count]

    def choices(self, word: str, slack: int, insist: bool, rng: Random) -> list[Direction]:
        """Return the directions that are short of their fair share plus slack, or least used.

        With insist, an unused direction is kept for the short words, which fit most easily.
        """
        possible, uses = self._possible[len(word)], self._uses
        if insist and len(word) <= self._short and self.lacks_direction():
            unused = [each for each in possible if not uses[each]]
            if unused and rng.random() > STRAY_CHANCE:
                return unused
        limit = max(self._fair_share + slack, min(map(uses.__getitem__, possible)) + 1)
        return [each for each in possible if uses[each] < limit]

"""Placing words where room is tight.

Every word goes down at its cheapest spot, even on top of other letters. Then, again and again,
a word or two is lifted and put down at its cheapest spot, until no conflict is left. Conflicts
that last grow dearer, which shakes the search out of dead ends. Long words soon get wedged in,
so a search that drags on starts afresh.

All this is bounded by counting moves, never by the clock, so a seed fixes the outcome.
"""

from collections import defaultdict
from random import Random

from wordgames.search.directions import CLASSIC
from wordgames.search.generate.layout import Geometry, Layout, Spot, words_to_move
from wordgames.search.generate.pricing import BAND_CELLS, PricedGrid
from wordgames.search.generate.unwanted import UnwantedWords
from wordgames.search.methods import Direction

# Judge a change to any of these with benchmarks/puzzles.py.
BYSTANDER_CHANCE = 0.2  # Moving a word that is in no conflict opens up new room.
EVICT_CHANCE = 0.05  # for a word that the highest toll has failed to shift
SWAP_CHANCE = 0.7
SWAP_ALLOWANCE = 2  # how much dearer a swap may make the grid
RAISE_PERIOD = 5  # These two are in steps.
LOWER_PERIOD = 300
RISKY_RETRIES = 2  # other spots to try when the cheapest seems to spell something rude
EASY_SHARE = 0.25  # These first words have room anywhere, so few directions are priced for them.
EASY_DIRECTIONS = 2
BARS_KEPT = 6  # the latest spots that a word was evicted from, which it may not go back to
TIGHT_FILL = 0.75  # With more letters than this for each cell, an exact mix is too much to ask.
SKIP_CHANCE = 0.1  # of leaving a direction unused for a moment, for another word to take

FIRST_ROUND = 6  # moves a word
LATER_ROUND = 20  # moves a word, for each round so far
MOST_MOVES = 75_000
CELLS_A_MOVE = 400  # A move that prices more cells than this counts for more.
NEAR_MISS_EFFORT = 2  # A list that has come within one conflict most often fits in the end.
MOVES_A_PAIR = 200  # A short list has few arrangements: it gets this for each pair of words.
PATIENCE = 1_000_000  # moves, divided by the square of the conflicts: many of them mean no hope


def pack(
    words: list[str],
    geometry: Geometry,
    directions: list[Direction],
    unwanted: UnwantedWords,
    rng: Random,
    effort: float,
) -> Layout:
    """Return a layout with no stray. Words that found no place are left out of it.

    words has the longest first. effort is the share of the usual moves to allow: it changes
    nothing but when the search gives up.
    """
    usual = _usual_moves(words, geometry)
    allowed, moves, rounds = int(usual * effort), 0, 0
    best: Layout = {}
    fewest = geometry.size + 1
    while not rounds or moves < min(allowed, PATIENCE // max(fewest, 1) ** 2):
        # The rules ask for each classic direction, but that may be impossible: give it up late.
        insist = not rounds or (len(directions) == len(CLASSIC) and moves < usual // 2)
        search = _Round(
            words, PricedGrid(geometry), DirectionQuota(words, geometry, directions), unwanted, rng
        )
        length = len(words) * (rounds * LATER_ROUND or FIRST_ROUND)
        if search.run(min(length, allowed - moves), even=not rounds, insist=insist):
            return search.best
        if search.fewest < fewest:
            best, fewest = search.best, search.fewest
        if fewest <= 1:
            allowed = int(usual * effort * NEAR_MISS_EFFORT)
        moves, rounds = moves + search.moves, rounds + 1
    return _salvage(best, geometry, unwanted, rng)


def _usual_moves(words: list[str], geometry: Geometry) -> int:
    priced = min(geometry.size, max(BAND_CELLS, 2 * len(words[0]) * geometry.stride))
    affordable = MOST_MOVES * CELLS_A_MOVE // max(priced, CELLS_A_MOVE)
    return min(affordable, MOVES_A_PAIR * len(words) ** 2)


def _salvage(layout: Layout, geometry: Geometry, unwanted: UnwantedWords, rng: Random) -> Layout:
    """Return the layout without the words that conflict or make a stray."""
    letter_at: dict[int, str] = {}
    kept = {}
    for word, spot in layout.items():
        letters = dict(zip(spot.cells, spot.text, strict=True))
        if all(letter_at.get(cell, letter) == letter for cell, letter in letters.items()):
            letter_at |= letters
            kept[word] = spot
    while strays := unwanted.strays(kept, geometry.draw(kept)):
        for word in words_to_move(kept, strays, rng):
            del kept[word]
    return kept


class DirectionQuota:
    """Counts the words in each direction, and says which directions a word may take next."""

    def __init__(self, words: list[str], geometry: Geometry, directions: list[Direction]) -> None:
        self._possible = {
            length: [each for each in directions if geometry.has_room(length, each)]
            for length in {len(word) for word in words}
        }
        self._uses = dict.fromkeys(directions, 0)
        # A word of one letter runs in no direction that a player could see.
        lengths = sorted(len(word) for word in words if len(word) > 1) or [1]
        open_directions = len(self._possible[lengths[0]])
        self._wanted = min(len(lengths), open_directions) if lengths[0] > 1 else 0
        self._fair_share = len(lengths) // open_directions
        if sum(lengths) > TIGHT_FILL * geometry.width * geometry.height:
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
            if unused and rng.random() > SKIP_CHANCE:
                return unused
        limit = max(self._fair_share + slack, min(map(uses.__getitem__, possible)) + 1)
        return [each for each in possible if uses[each] < limit]


class _Round:
    """One search, from an empty grid.

    An even round keeps the directions evenly mixed, and makes only quick, single moves: that is
    enough for most lists. The other rounds take any direction, and think harder about each move.
    """

    def __init__(
        self,
        words: list[str],
        grid: PricedGrid,
        quota: DirectionQuota,
        unwanted: UnwantedWords,
        rng: Random,
    ) -> None:
        self._words = words
        self._grid = grid
        self._quota = quota
        self._unwanted = unwanted
        self._rng = rng
        self._barred: dict[str, list[Spot]] = defaultdict(list)
        self._even = self._insist = False
        self._steps = 0
        self.moves = 0
        self.best: Layout = {}  # the layout with the fewest conflicts so far
        self.fewest = grid.geometry.size + 1

    def run(self, most_moves: int, *, even: bool, insist: bool) -> bool:
        """Search, and return True if best is then a finished layout."""
        grid = self._grid
        self._even = self._insist = even
        for word in self._words:
            self._put_down(word, None)
        self._insist = insist
        while True:
            conflicts = len(grid.conflicts)
            if conflicts < self.fewest or not conflicts:
                self.best, self.fewest = dict(grid.layout), conflicts
            if not (
                conflicts or (insist and self._quota.lacks_direction()) or self._clear_strays()
            ):
                return True
            if self.moves >= most_moves:
                return False
            self._step()

    def _step(self) -> None:
        grid, rng = self._grid, self._rng
        if grid.conflicts and (self._even or rng.random() > BYSTANDER_CHANCE):
            word = rng.choice(list(grid.letters_at[rng.choice(sorted(grid.conflicts))]))
        else:
            word = rng.choice(self._words)
        if self._even and rng.random() < EVICT_CHANCE and grid.is_wedged(word):
            self._evict(word)
        elif not self._even and rng.random() < SWAP_CHANCE:
            self._swap(word)
        else:
            self._move(word)
        self._steps += 1
        if self._steps % RAISE_PERIOD == 0:
            grid.raise_tolls()
        if self._steps % LOWER_PERIOD == 0:
            grid.lower_tolls()

    def _clear_strays(self) -> bool:
        """Move words that spell an unwanted string between them. Return True if there were any."""
        layout = self._grid.layout
        strays = self._unwanted.strays(layout, self._grid.cells)
        for word in words_to_move(layout, strays, self._rng):
            self._evict(word)
        return bool(strays)

    def _evict(self, word: str) -> None:
        """Move a word to another spot, even if its own is the cheapest."""
        self._barred[word] = [self._grid.layout[word], *self._barred[word]][:BARS_KEPT]
        self._move(word)

    def _swap(self, word: str) -> None:
        """Move word and one about as long, so each may take the other's spot. Undo a bad swap."""
        other = self._rng.choice([each for each in self._words if abs(len(each) - len(word)) <= 1])
        before = self._grid.spent
        old = {each: self._lift(each) for each in dict.fromkeys((word, other))}
        for each, spot in old.items():
            self._put_down(each, spot)
        if self._grid.spent > before + SWAP_ALLOWANCE:
            for each, spot in old.items():
                self._lift(each)
                self._place(each, spot)

    def _move(self, word: str) -> None:
        self._put_down(word, self._lift(word))

    def _put_down(self, word: str, old: Spot | None) -> None:
        grid, rng = self._grid, self._rng
        near = old.cells.start if old else rng.randrange(grid.geometry.size)
        count = len(self._words)
        # Each time the words have had a move each, a direction may go one further over its share.
        slack = self.moves // count if self._even else count
        directions = self._quota.choices(word, slack, self._insist, self._rng)
        if self._even and self.moves < count * EASY_SHARE:
            directions = self._quota.least_used(directions, EASY_DIRECTIONS)
        barred = self._barred[word]
        for retries_left in range(0 if self._even else RISKY_RETRIES, -1, -1):
            spot = grid.cheapest(word, directions, near, barred, rng)
            self._place(word, spot)
            self.moves += 1
            # A stray is far easier to avoid now than to undo when the grid is full.
            if not retries_left or spot == old or not self._unwanted.looks_risky(grid.cells, spot):
                return
            barred = [*barred, self._lift(word)]

    def _lift(self, word: str) -> Spot:
        spot = self._grid.lift(word)
        self._quota.count(word, spot.direction, -1)
        return spot

    def _place(self, word: str, spot: Spot) -> None:
        self._grid.place(word, spot)
        self._quota.count(word, spot.direction, 1)

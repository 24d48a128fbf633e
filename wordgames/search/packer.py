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
from wordgames.search.layout import Layout, Shape, Spot, culprits
from wordgames.search.methods import Direction
from wordgames.search.mix import Mix
from wordgames.search.pile import BAND_CELLS, Pile
from wordgames.search.watchlist import Watchlist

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

FIRST_ROUND = 6  # moves a word
LATER_ROUND = 20  # moves a word, for each round so far
MOST_MOVES = 75_000
CELLS_A_MOVE = 400  # A move that prices more cells than this counts for more.
NEAR_MISS_EFFORT = 2  # A list that has come within one conflict most often fits in the end.
MOVES_A_PAIR = 200  # A short list has few arrangements: it gets this for each pair of words.
PATIENCE = 1_000_000  # moves, divided by the square of the conflicts: many of them mean no hope


def pack(
    words: list[str],
    shape: Shape,
    directions: list[Direction],
    watchlist: Watchlist,
    rng: Random,
    effort: float,
) -> Layout:
    """Return a layout with no clash. Words that found no place are left out of it.

    words has the longest first. effort is the share of the usual moves to allow: it changes
    nothing but when the search gives up.
    """
    usual = _usual_moves(words, shape)
    allowed, moves, rounds = int(usual * effort), 0, 0
    best: Layout = {}
    fewest = shape.size + 1
    while not rounds or moves < min(allowed, PATIENCE // max(fewest, 1) ** 2):
        # The rules ask for each classic direction, but that may be impossible: give it up late.
        insist = not rounds or (len(directions) == len(CLASSIC) and moves < usual // 2)
        search = _Round(words, Pile(shape), Mix(words, shape, directions), watchlist, rng)
        length = len(words) * (rounds * LATER_ROUND or FIRST_ROUND)
        if search.run(min(length, allowed - moves), even=not rounds, insist=insist):
            return search.best
        if search.fewest < fewest:
            best, fewest = search.best, search.fewest
        if fewest <= 1:
            allowed = int(usual * effort * NEAR_MISS_EFFORT)
        moves, rounds = moves + search.moves, rounds + 1
    return _salvage(best, shape, watchlist, rng)


def _usual_moves(words: list[str], shape: Shape) -> int:
    priced = min(shape.size, max(BAND_CELLS, 2 * len(words[0]) * shape.stride))
    affordable = MOST_MOVES * CELLS_A_MOVE // max(priced, CELLS_A_MOVE)
    return min(affordable, MOVES_A_PAIR * len(words) ** 2)


def _salvage(layout: Layout, shape: Shape, watchlist: Watchlist, rng: Random) -> Layout:
    """Return the layout without the words that conflict or clash."""
    letter_at: dict[int, str] = {}
    kept = {}
    for word, spot in layout.items():
        letters = dict(zip(spot.cells, spot.text, strict=True))
        if all(letter_at.get(cell, letter) == letter for cell, letter in letters.items()):
            letter_at |= letters
            kept[word] = spot
    while clashes := watchlist.clashes(kept, shape.draw(kept)):
        for word in culprits(kept, clashes, rng):
            del kept[word]
    return kept


class _Round:
    """One search, from an empty grid.

    An even round keeps the directions evenly mixed, and makes only quick, single moves: that is
    enough for most lists. The other rounds take any direction, and think harder about each move.
    """

    def __init__(
        self, words: list[str], pile: Pile, mix: Mix, watchlist: Watchlist, rng: Random
    ) -> None:
        self._words = words
        self._pile = pile
        self._mix = mix
        self._watchlist = watchlist
        self._rng = rng
        self._barred: dict[str, list[Spot]] = defaultdict(list)
        self._even = self._insist = False
        self._steps = 0
        self.moves = 0
        self.best: Layout = {}  # the layout with the fewest conflicts so far
        self.fewest = pile.shape.size + 1

    def run(self, most_moves: int, *, even: bool, insist: bool) -> bool:
        """Search, and return True if best is then a finished layout."""
        pile = self._pile
        self._even = self._insist = even
        for word in self._words:
            self._put_down(word, None)
        self._insist = insist
        while True:
            conflicts = len(pile.conflicts)
            if conflicts < self.fewest or not conflicts:
                self.best, self.fewest = dict(pile.layout), conflicts
            if not (conflicts or (insist and self._mix.lacks_direction()) or self._clear_clashes()):
                return True
            if self.moves >= most_moves:
                return False
            self._step()

    def _step(self) -> None:
        pile, rng = self._pile, self._rng
        if pile.conflicts and (self._even or rng.random() > BYSTANDER_CHANCE):
            word = rng.choice(list(pile.letters_at[rng.choice(sorted(pile.conflicts))]))
        else:
            word = rng.choice(self._words)
        if self._even and rng.random() < EVICT_CHANCE and pile.is_wedged(word):
            self._evict(word)
        elif not self._even and rng.random() < SWAP_CHANCE:
            self._swap(word)
        else:
            self._move(word)
        self._steps += 1
        if self._steps % RAISE_PERIOD == 0:
            pile.raise_tolls()
        if self._steps % LOWER_PERIOD == 0:
            pile.lower_tolls()

    def _clear_clashes(self) -> bool:
        """Move words that spell a watched string between them. Return True if there were any."""
        layout = self._pile.layout
        clashes = self._watchlist.clashes(layout, self._pile.cells)
        for word in culprits(layout, clashes, self._rng):
            self._evict(word)
        return bool(clashes)

    def _evict(self, word: str) -> None:
        """Move a word to another spot, even if its own is the cheapest."""
        self._barred[word] = [self._pile.layout[word], *self._barred[word]][:BARS_KEPT]
        self._move(word)

    def _swap(self, word: str) -> None:
        """Move word and one about as long, so each may take the other's spot. Undo a bad swap."""
        other = self._rng.choice([each for each in self._words if abs(len(each) - len(word)) <= 1])
        before = self._pile.spent
        old = {each: self._lift(each) for each in dict.fromkeys((word, other))}
        for each, spot in old.items():
            self._put_down(each, spot)
        if self._pile.spent > before + SWAP_ALLOWANCE:
            for each, spot in old.items():
                self._lift(each)
                self._place(each, spot)

    def _move(self, word: str) -> None:
        self._put_down(word, self._lift(word))

    def _put_down(self, word: str, old: Spot | None) -> None:
        pile, rng = self._pile, self._rng
        near = old.cells.start if old else rng.randrange(pile.shape.size)
        count = len(self._words)
        # Each time the words have had a move each, a direction may go one further over its share.
        slack = self.moves // count if self._even else count
        directions = self._mix.choices(word, slack, self._insist, self._rng)
        if self._even and self.moves < count * EASY_SHARE:
            directions = self._mix.least_used(directions, EASY_DIRECTIONS)
        barred = self._barred[word]
        for retries_left in range(0 if self._even else RISKY_RETRIES, -1, -1):
            spot = pile.cheapest(word, directions, near, barred, rng)
            self._place(word, spot)
            self.moves += 1
            # A clash is far easier to avoid now than to undo when the grid is full.
            if not retries_left or spot == old or not self._watchlist.looks_risky(pile.cells, spot):
                return
            barred = [*barred, self._lift(word)]

    def _lift(self, word: str) -> Spot:
        spot = self._pile.lift(word)
        self._mix.count(word, spot.direction, -1)
        return spot

    def _place(self, word: str, spot: Spot) -> None:
        self._pile.place(word, spot)
        self._mix.count(word, spot.direction, 1)

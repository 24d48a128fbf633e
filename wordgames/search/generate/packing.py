"""Placing words where room is tight.

Each word goes where it shares the most letters, the longest first. While some are left over, the
search lifts a handful of words and puts them down again, together with those. The change is kept
if it leaves more room, and now and then even if it does not, which gets the search out of dead
ends. A search that drags on starts afresh.

All this is bounded by counting moves, never by the clock, so a seed fixes the outcome.
"""

from wordgames.search.directions import CLASSIC
from wordgames.search.generate.bitboard import Bitboard
from wordgames.search.generate.filling import Filled, Filler
from wordgames.search.generate.layout import Layout, Spot
from wordgames.search.methods import Direction

# Judge a change to any of these with benchmarks/puzzles.py.
MOST_LIFTED = 16
MOST_RETRIED = 5  # of the words that are left over, in one change
MOST_LOST = 1  # A change is given up once more of the lifted words than this find no spot.
TOLERANCE = 2  # in cells: how much worse, on average, a change may be and still be kept
CARELESS_CHANCE = 0.5  # divided by the number of words: of taking any spot, not one of the best
SPOTS_TRIED = 6  # for one word, if they keep making strays

# A move is one look for a word's spot.
MOST_MOVES = 56_000
CELLS_A_MOVE = 1000  # In a grid of so many cells a move takes twice as long, so it gets half.
FILLING_MOVES = 10  # Filling a grid takes about as long as this many moves.
MOVES_A_PAIR = 200  # A short list has few arrangements: it gets this for each pair of words.
PATIENCE = 300_000  # moves, divided by the square of the words left over: many mean no hope
FIRST_ROUND = 3  # moves a word
LATER_ROUND = 200  # moves a word


def pack(words: list[str], directions: list[Direction], filler: Filler, effort: float) -> Filled:
    """Return a finished grid, or else the layout with the most words that was found.

    words has the longest first. effort is the share of the usual moves to allow: it changes
    nothing but when the search gives up.
    """
    affordable = MOST_MOVES * CELLS_A_MOVE // (CELLS_A_MOVE + filler.geometry.size)
    usual = min(affordable, MOVES_A_PAIR * len(words) ** 2)
    search = _Search(words, directions, filler)
    # The first round mixes the directions evenly, and is enough for most lists.
    even_share = max(len(words) // len(directions), 1)
    search.run(FIRST_ROUND * len(words), even_share)
    while not search.is_done():
        left_over = max(len(words) - len(search.best.layout), 1)
        moves_left = min(usual, PATIENCE / left_over**2) * effort - search.moves
        if moves_left <= 0:
            break
        # The rules ask for each classic direction, but that may be impossible: give it up late.
        share = 1 if search.moves < usual // 2 else 0
        search.run(min(LATER_ROUND * len(words), moves_left), share)
    return search.best


class _Search:
    """The search for one grid, and the best that it has found."""

    def __init__(self, words: list[str], directions: list[Direction], filler: Filler) -> None:
        self._words = words
        self._directions = directions
        self._filler = filler
        self._rng = filler.rng
        # A word of one letter runs in no direction that a player could see.
        lengths = [len(word) for word in words if len(word) > 1]
        runs = map(filler.geometry.longest_run, directions) if lengths else ()
        self._directions_wanted = min(len(lengths), sum(run >= lengths[-1] for run in runs))
        self._board = Bitboard(filler.geometry)
        self._barred: set[Spot] = set()  # spots that have made a stray
        self._share = 0
        self.moves = 0
        self.best = Filled({})

    def is_done(self) -> bool:
        """Return True if the best grid is finished, and uses each direction that it should."""
        return bool(self.best.cells) and not self._lacks_a_direction(self.best.layout)

    def run(self, moves: float, share: int) -> None:
        """Search from an empty grid. Directions that have fewer than share words come first."""
        last_move = self.moves + moves
        self._board, self._barred, self._share = Bitboard(self._filler.geometry), set(), share
        left_over = [word for word in self._words if not self._put_down(word)]
        start = self.moves
        while True:
            to_move = [] if left_over else self._finish()
            layout = self._board.layout
            if len(layout) > len(self.best.layout):
                self.best = Filled(layout.copy())
            is_good = not (left_over or to_move or (share and self._lacks_a_direction(layout)))
            is_hopeless = (self.moves - start) * len(left_over) ** 2 > PATIENCE
            if is_good or is_hopeless or self.moves >= last_move:
                return
            if to_move:
                left_over = [word for word in to_move if not self._put_down(word)]
            else:
                left_over = self._try_a_change(left_over)

    def _try_a_change(self, left_over: list[str]) -> list[str]:
        """Make one change, or undo it if it is much for the worse. Return the words left over."""
        rng, before = self._rng, self._board.copy()
        cost_allowed = self._cost(left_over) + rng.expovariate(1 / TOLERANCE)
        most = min(MOST_LIFTED, len(before.layout))
        lifted = rng.sample(list(before.layout), rng.randint(most // 3, most))
        for word in lifted:
            self._board.lift(word)
        shuffled = rng.sample(left_over, len(left_over))
        retried, still_left, lost = shuffled[:MOST_RETRIED], shuffled[MOST_RETRIED:], 0
        for word in sorted(retried + lifted, key=len, reverse=True):
            if lost <= MOST_LOST and not self._put_down(word):
                still_left.append(word)
                lost += word in before.layout
        self.moves += 1
        if lost <= MOST_LOST and self._cost(still_left) <= cost_allowed:
            return still_left
        self._board = before
        return left_over

    def _cost(self, left_over: list[str]) -> float:
        """Return a score that falls as the words take up less room.

        A word that is left over costs more than its cells, and a long one much more: it will be
        the hardest to find a spot for.
        """
        return sum(3 + len(word) ** 2 / 6 for word in left_over) - self._board.blanks

    def _put_down(self, word: str) -> bool:
        """Place a word if it has a spot, and return True if it had."""
        board, rng = self._board, self._rng
        self.moves += 1
        careless = rng.random() * len(self._words) < CARELESS_CHANCE
        for directions in self._directions_by_preference():
            spots = board.free_spots(word, directions)
            for _ in range(SPOTS_TRIED):
                if not spots:
                    break
                spot = (board.any_of if careless else board.most_shared)(word, spots, rng)
                if self._place(word, spot):
                    return True
                spots[spot.direction] ^= 1 << spot.cells.start
                if not spots[spot.direction]:
                    del spots[spot.direction]
        return False

    def _place(self, word: str, spot: Spot) -> bool:
        """Place a word unless that is seen to make a stray. Return True if it was placed."""
        if self._barred and spot in self._barred:
            return False
        new_cells = self._board.place(word, spot)
        if self._filler.unwanted.is_spoilt_by(self._board.cells, spot, new_cells):
            self._board.lift(word)
            return False
        return True

    def _finish(self) -> list[str]:
        """Fill a layout that has every word. If some must move first, lift and return them."""
        self.moves += FILLING_MOVES
        filled = self._filler.fill(self._board.layout)
        if not filled.to_move:
            self.best = filled
        for word in filled.to_move:
            self._barred.add(self._board.layout[word])
            self._board.lift(word)
        return filled.to_move

    def _directions_by_preference(self) -> list[list[Direction]]:
        uses = self._board.uses
        short = [each for each in self._directions if uses[each] < self._share]
        if not short:
            return [self._directions]
        return [short, [each for each in self._directions if each not in short]]

    def _lacks_a_direction(self, layout: Layout) -> bool:
        used = {spot.direction for word, spot in layout.items() if len(word) > 1}
        return len(self._directions) == len(CLASSIC) and len(used) < self._directions_wanted

"""Filling the gaps between the words with letters that spell nothing they should not."""

from random import Random

from wordgames.errors import WordGamesError
from wordgames.search.layout import BLANK, Layout, Shape
from wordgames.search.watchlist import Watchlist

MOST_TRIES = 50_000  # letters tried, over the whole grid
CELLS_A_TRY = 25  # Reading this many cells for clashes takes about as long as trying a letter.


def fill(
    layout: Layout, shape: Shape, alphabet: str, watchlist: Watchlist, rng: Random
) -> list[str]:
    """Return the cells of the finished grid. The layout itself must have no clash."""
    bare = shape.draw(layout)
    cells = shape.draw(layout, rng.choices(alphabet, k=shape.size))
    tries, clean = 0, False
    while not clean:
        clean = True
        tries += shape.size // CELLS_A_TRY
        for clash in watchlist.clashes(layout, cells):
            if tries > MOST_TRIES:
                raise WordGamesError(
                    "This list has so many short words that they turn up again wherever the gaps "
                    "are filled. Take out some of the shortest, or split the list in two."
                )
            cell = rng.choice([each for each in clash if bare[each] == BLANK])
            # A letter is kept only if nothing runs through it, so a change makes no new clash.
            first = rng.randrange(len(alphabet))
            for letter in alphabet[first:] + alphabet[:first]:
                cells[cell] = letter
                tries += 1
                if not watchlist.passes_through(cells, cell):
                    break
            else:
                clean = False  # Another cell may do better in the next pass.
    return cells

"""Measure how fast and how densely puzzles are made, beside word-search-generator.

Run it with: python benchmarks/puzzles.py [speed] [density] [scale]
The peer comes with the bench extra. All times are CPU time, with every guarantee on.
"""

import random
import sys
from collections import Counter
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from math import ceil
from statistics import median
from time import process_time

from wordgames import WordGamesError, make_puzzle
from wordgames.search.puzzle import Puzzle
from wordgames.words.builtin import builtin_words

LISTS = 20
SPEED_LISTS = 40
SHORTEST, LONGEST, AVERAGE = 4, 10, 7  # letters a word
PEER_DIRECTIONS = {"classic": "E,S,SE", "all": "N,NE,E,SE,S,SW,W,NW"}
# Words, letters in all, side and directions. 212 letters are 94% of 15x15.
SPEED_CASES = [(10, 70, 20, "classic"), (30, 212, 15, "all"), (100, 700, 50, "all")]
REPEATS = 3  # The quickest run of a list is the one least disturbed by other programs.
DENSE_SIDE = 15
PERCENTS = {"all": (100, 110, 115, 120), "classic": (100, 110, 115)}
# Words and side: from lists that miss by a word or two to hopeless ones.
TOO_MANY = [
    (9, 7),
    (12, 8),
    (19, 10),
    (42, 15),
    (45, 15),
    (78, 20),
    (100, 15),
    (1000, 50),
    (2000, 12),
]
WORDS = sorted(entry.text for entry in builtin_words() if SHORTEST <= len(entry.text) <= LONGEST)


def some_words(count: int, letters: int, seed: int) -> list[str]:
    """Return a seeded list of common words that has exactly so many letters."""
    rng = random.Random(seed)
    spare = rng.sample(WORDS, len(WORDS))
    words, spare = spare[:count], spare[count:]
    while missing := letters - sum(map(len, words)):
        old, new = rng.randrange(len(words)), rng.randrange(len(spare))
        if abs(missing - len(spare[new]) + len(words[old])) < abs(missing):
            words[old], spare[new] = spare[new], words[old]
    return words


def ours(words: list[str], side: int, directions: str, seed: int) -> Puzzle | None:
    """Return our puzzle, or None if the list was refused."""
    try:
        return make_puzzle(words, width=side, height=side, directions=directions, seed=seed)
    except WordGamesError:
        return None


def peer(words: list[str], side: int, directions: str, seed: int) -> bool:
    """Make the peer's puzzle, and return True if it placed every word."""
    from word_search_generator import WordSearch

    random.seed(seed)
    puzzle = WordSearch(",".join(words), level=PEER_DIRECTIONS[directions], size=side)
    return len(puzzle.placed_words) == len(words)


def timed(make: Callable[[], object], repeats: int = 1) -> tuple[float, object]:
    """Return the least CPU time of a call, in milliseconds, and its result."""
    times = []
    for _ in range(repeats):
        start = process_time()
        result = make()
        times.append(1000 * (process_time() - start))
    return min(times), result


def side_by_side(*cases: tuple[Callable, int, int, int, str]) -> list[tuple[float, int]]:
    """Return, for each case, its median time over the seeded lists and how many were complete.

    The cases take turns, so that a busy spell on the machine slows them all alike.
    """
    rounds = [
        [
            timed(partial(maker, some_words(count, letters, seed), side, directions, seed), REPEATS)
            for maker, count, letters, side, directions in cases
        ]
        for seed in range(SPEED_LISTS)
    ]
    return [
        (median(time for time, _ in runs), sum(bool(result) for _, result in runs))
        for runs in zip(*rounds, strict=True)
    ]


def speed() -> None:
    """Print our time beside the peer's."""
    print(f"Peer: word-search-generator {version('word-search-generator')}")
    for case in SPEED_CASES:
        count, letters, side, directions = case
        (our_time, our_complete), (peer_time, peer_complete) = side_by_side(
            (ours, *case), (peer, *case)
        )
        print(
            f"{count} words, {side}x{side} ({letters / side**2:.0%} full), {directions}: "
            f"ours {our_time:.2f} ms ({our_complete}/{SPEED_LISTS} complete), "
            f"peer {peer_time:.1f} ms ({peer_complete}/{SPEED_LISTS}), {peer_time / our_time:.1f}x"
        )


def density() -> None:
    """Print how many lists fit as the letters come to outnumber the cells."""
    for directions, percents in PERCENTS.items():
        for percent in percents:
            letters = ceil(DENSE_SIDE**2 * percent / 100)
            lists = [some_words(round(letters / AVERAGE), letters, n) for n in range(LISTS)]
            runs = [timed(partial(ours, lists[n], DENSE_SIDE, directions, n)) for n in range(LISTS)]
            puzzles = [puzzle for _, puzzle in runs if puzzle]
            slanted = Counter(all(each.direction) for p in puzzles for each in p.placements)
            times = [time for time, _ in runs]
            print(
                f"{DENSE_SIDE}x{DENSE_SIDE}, {directions}, {percent}%: "
                f"{len(puzzles)}/{LISTS} complete, median {median(times):.0f} ms, "
                f"slowest {max(times):.0f} ms, "
                f"{slanted[True] / max(slanted.total(), 1):.0%} of words diagonal"
            )


def scale() -> None:
    """Print the cost of large lists, and of refusing those that do not fit."""
    (small, _), (large, complete) = side_by_side(
        (ours, *SPEED_CASES[-1]), (ours, 1000, 1000 * AVERAGE, 150, "all")
    )
    print(
        f"1000 words, 150x150, all: {large:.0f} ms ({complete}/{SPEED_LISTS} complete), "
        f"{large / small:.1f}x the 100-word case"
    )
    for count, side in TOO_MANY:
        time, puzzle = timed(partial(ours, some_words(count, count * AVERAGE, 0), side, "all", 0))
        print(f"{count} words, {side}x{side}: {'made' if puzzle else 'refused'} in {time:.0f} ms")


if __name__ == "__main__":
    parts = {"speed": speed, "density": density, "scale": scale}
    if not parts.keys() >= set(sys.argv[1:]):
        sys.exit(f"Choose from: {', '.join(parts)}.")
    print(f"{len(WORDS)} words. Each list has {AVERAGE} letters a word on average.")
    for name in sys.argv[1:] or parts:
        parts[name]()

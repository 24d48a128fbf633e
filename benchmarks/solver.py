"""Measure the computer player: its win rate over every word of a list, and the time of a hint.

    python benchmarks/solver.py                     the built-in words
    python benchmarks/solver.py FILE [FILE ...]     the words of these files, as one list

A file has one word a line. Words under four letters are left out. Add --count N to play a
seeded sample of N of the words, and --best to work out the most that any player could win. That
takes minutes on 3,000 words, and far longer on more.
"""

import argparse
import platform
import sys
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

from wordgames import WordGamesError
from wordgames.guess.methods import MAX_STRIKES, make_mask
from wordgames.guess.race import fixed_order, words_won
from wordgames.guess.solver import Lookahead, Solver
from wordgames.guess.strategy import choose_letter
from wordgames.words.builtin import builtin_words
from wordgames.words.letters import guess_keys
from wordgames.words.reader import read_words

SHORTEST = 4
SEED = 1
MILLISECONDS = 1000


def load(files: list[Path], count: int | None) -> list[str]:
    """Return the different words of the files, without names and possessives."""
    lists = [read_words(file) for file in files] or [builtin_words()]
    texts = {entry.text for entries in lists for entry in entries}
    keys = {guess_keys(text) for text in texts if text.isalpha() and not text.istitle()}
    words = sorted(key for key in keys if len(key) >= SHORTEST)
    if len(words) < (count or 1):
        raise WordGamesError(f"There are only {len(words)} words. Add a file, or lower --count.")
    return Random(SEED).sample(words, count) if count else words


def first_hint_seconds(words: list[str]) -> float:
    """Return the slowest first hint for any length of word, with the making of the solver."""
    times = []
    for example in {len(word): word for word in words}.values():
        start = process_time()
        Solver(words).advise(make_mask(example), "")
        times.append(process_time() - start)
    return max(times)


def best_possible(words: list[str]) -> float:
    """Return the win rate of a player who compares every letter at every turn."""
    losses = 0
    for length in {len(word) for word in words}:
        alike = [word for word in words if len(word) == length]
        letters = sorted(set().union(*alike))
        search = Lookahead(alike, width=len(letters))
        losses += search.best_of(letters, (1 << len(alike)) - 1, letters, MAX_STRIKES)[1]
    return 1 - losses / len(words)


def measure(words: list[str]) -> None:
    """Play every word with each of three players, and print the results."""
    solver = Solver(words)
    times = []

    def timed_hint(_words: list[str], mask: str, bad_guesses: str) -> str:
        start = process_time()
        advice = solver.advise(mask, bad_guesses)
        times.append(process_time() - start)
        return advice.letter

    players = {
        "fixed order": fixed_order(solver.letter_order),
        "commonest letter": choose_letter,
        "solver": timed_hint,
    }
    print(f"{len(words):,} words, six strikes, Python {platform.python_version()}, CPU time")
    for name, player in players.items():
        print(f"{name:18}{len(words_won(player, words)) / len(words):7.2%} won")
    print(f"median hint       {median(times) * MILLISECONDS:7.2f} ms, of {len(times):,}")
    print(f"slowest hint      {max(times) * MILLISECONDS:7.2f} ms")
    print(f"slowest first hint{first_hint_seconds(words) * MILLISECONDS:7.2f} ms")


def main() -> None:
    """Read the command line, and measure."""
    parser = argparse.ArgumentParser(description="Measure the computer player.")
    parser.add_argument("files", nargs="*", type=Path, help="word lists (default: built in)")
    parser.add_argument("--count", type=int, help="play a seeded sample of this many words")
    parser.add_argument("--best", action="store_true", help="also find the best possible rate")
    arguments = parser.parse_args()
    if arguments.count is not None and arguments.count < 1:
        parser.error("--count must be 1 or more")
    try:
        words = load(arguments.files, arguments.count)
    except WordGamesError as error:
        sys.exit(str(error))
    measure(words)
    if arguments.best:
        print(f"best possible     {best_possible(words):7.2%} won")


if __name__ == "__main__":
    main()

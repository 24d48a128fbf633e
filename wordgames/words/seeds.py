"""Turning a caller's seed into a source of chance."""

from random import Random

from wordgames.errors import WordGamesError


def check_seed(seed: object) -> int | None:
    """Return seed if it is a whole number, or None."""
    if not isinstance(seed, int | None):
        raise WordGamesError(f"Cannot use {seed!r} for the seed. Give a whole number, such as 7.")
    return seed


def seeded(seed: object) -> Random:
    """Return a game's source of chance."""
    return Random(check_seed(seed))

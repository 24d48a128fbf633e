"""The eight directions, and the sets of them that a puzzle can use."""

from wordgames.search.methods import Direction

COMPASS: dict[str, Direction] = {
    "e": (0, 1),
    "s": (1, 0),
    "se": (1, 1),
    "ne": (-1, 1),
    "w": (0, -1),
    "n": (-1, 0),
    "nw": (-1, -1),
    "sw": (1, -1),
}
CLASSIC = (COMPASS["e"], COMPASS["s"], COMPASS["se"])
ALL = tuple(COMPASS.values())
DIRECTION_SETS = {"classic": CLASSIC, "all": ALL}

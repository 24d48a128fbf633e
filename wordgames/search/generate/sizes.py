"""Choosing how large a grid should be."""

from collections.abc import Iterator
from math import ceil, isqrt

from wordgames.search.limits import MAX_SIDE

Size = tuple[int, int]  # (width, height)

GOOD_FILL = 0.45  # Letters of words for each cell: enough filler to hide them, and not a desert.
SNUG_FILL = 0.85  # A short list that is no denser than this packs quickly, whatever the seed.
SHORT_LIST = 100
SMALLEST_SIDE = 8
GROWTH = 8  # Each size tried is an eighth wider than the last.


def good_size(lengths: list[int], width: int | None, height: int | None) -> Size:
    """Return a comfortable size for words of these lengths. A side that is given is kept."""
    cells = ceil(sum(lengths) / GOOD_FILL)
    if width and height:
        return width, height
    if given := width or height:
        other = max(given, ceil(cells / given), max(lengths) if max(lengths) > given else 0)
        other = min(other, MAX_SIDE)
        return width or other, height or other
    # With a cell to spare, the longest word need not run from edge to edge.
    side = min(max(isqrt(cells - 1) + 1, max(lengths) + 1, SMALLEST_SIDE), MAX_SIDE)
    return side, side


def larger_sizes(lengths: list[int], size: Size) -> Iterator[Size]:
    """Yield ever larger sizes in which the words should fit. The shorter side grows first."""
    width, height = size
    side = max(lengths) if max(lengths) > max(size) else min(size) + 1
    fill = SNUG_FILL if len(lengths) <= SHORT_LIST else GOOD_FILL
    while side <= MAX_SIDE:
        larger = max(width, side), max(height, side)
        if sum(lengths) <= fill * larger[0] * larger[1] or side == MAX_SIDE:
            yield larger
            side = max(side + 1, min(side + side // GROWTH, MAX_SIDE))
        else:
            side += 1

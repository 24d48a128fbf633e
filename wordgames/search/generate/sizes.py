"""Choosing how large a grid should be."""

from collections.abc import Iterator
from math import ceil, isqrt, sqrt

from wordgames.search.limits import MAX_SIDE
from wordgames.search.shapes import Shape, Size

GOOD_FILL = 0.45  # Letters of words for each cell: enough filler to hide them, and not a desert.
SNUG_FILL = 0.95  # A short list that is no denser than this packs quickly, whatever the seed.
SHORT_LIST = 100
SMALLEST_SIDE = 8
SMALLEST_SHAPE = 13  # With fewer cells a side, a heart is hard to tell from a star.
GROWTH = 8  # Each size tried is an eighth wider than the last.


def good_size(cells: float, longest: int, width: int | None, height: int | None) -> Size:
    """Return a rectangle of so many cells that holds the longest word. A given side is kept."""
    if width and height:
        return width, height
    if given := width or height:
        other = min(max(given, ceil(cells / given), longest if longest > given else 0), MAX_SIDE)
        return width or other, height or other
    # With a cell to spare, the longest word need not run from edge to edge.
    side = min(max(isqrt(ceil(cells) - 1) + 1, longest + 1, SMALLEST_SIDE), MAX_SIDE)
    return side, side


def shape_size(shape: Shape, cells: float, width: int | None, height: int | None) -> Size:
    """Return a size in the shape's own proportions. A drawing keeps its size if none is given."""
    natural = shape.size or (SMALLEST_SHAPE, SMALLEST_SHAPE)
    if width and height:
        return width, height
    if width or height:
        return _scaled(natural, (width or 0) / natural[0] + (height or 0) / natural[1])
    if shape.size:
        return shape.size
    # With an odd side, the point of a heart or a star is a single cell.
    side = ceil(SMALLEST_SHAPE * sqrt(max(cells / area(shape, natural), 1))) | 1
    return min(side, MAX_SIDE), min(side, MAX_SIDE)


def area(shape: Shape | None, size: Size) -> int:
    """Return how many cells of a grid hold a letter."""
    return size[0] * size[1] - (len(shape.outside(size)) if shape else 0)


def larger_sizes(size: Size, shape: Shape | None, cells: float, longest: int) -> Iterator[Size]:
    """Yield ever larger sizes that have so many cells, and a side for the longest word.

    A shape keeps its proportions. In a rectangle, the shorter side grows first.
    """
    width, height = size
    share = max(area(shape, size), 1) / (width * height)
    side = max(size) if shape else min(size)
    side = longest if longest > max(size) else side + 1
    while side <= MAX_SIDE:
        larger = _scaled(size, side / max(size)) if shape else (max(width, side), max(height, side))
        if cells <= share * larger[0] * larger[1] or side == MAX_SIDE:
            yield larger
            side = max(side + 1, min(side + side // GROWTH, MAX_SIDE))
        else:
            side += 1


def _scaled(size: Size, factor: float) -> Size:
    width, height = (min(max(round(side * factor), 1), MAX_SIDE) for side in size)
    return width, height

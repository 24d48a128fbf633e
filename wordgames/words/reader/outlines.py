"""Lines that belong to the line above: a clue under its word, and words under a heading."""

from dataclasses import replace
from itertools import pairwise

from wordgames.words.reader.cells import is_list
from wordgames.words.reader.collector import Collector, quoted
from wordgames.words.reader.labels import has_linking_word, is_numbered_part
from wordgames.words.reader.limits import SAMPLE_ROWS
from wordgames.words.reader.rows import USUAL_PHRASE, Row, most, reads_as_clue, word_count

Branch = tuple[Row, list[Row]]


def read_outline(rows: list[Row], words: Collector) -> list[Row]:
    """Return the rows, with clues joined to the words above and outer rows marked as headings."""
    steps = enumerate(pairwise(map(_depth, rows[:SAMPLE_ROWS])))
    start = next((index for index, (depth, below) in steps if below > depth), len(rows))
    branches = _branches(rows[start:])
    # Spaces that were typed by accident follow no such pattern.
    if len(branches) < 2 or not all(row.alone and inner for row, inner in branches):
        return _join_every_second_line(rows, words)
    openings = [inner[0] for _, inner in branches]
    one_each = most(len(inner) == 1 for _, inner in branches)
    if _are_clues(openings) and (one_each or most(_whole(row).endswith(".") for row in openings)):
        _note_clue_lines(openings[0], words)
        return rows[:start] + [_with_clue(row, inner) for row, inner in branches]
    even = len({_depth(row) for _, inner in branches for row in inner}) == 1
    if even and (not one_each or most(not row.alone for row in openings)):
        for row, _ in branches:
            row.heading = True
    return rows


def _depth(row: Row) -> tuple[int, int]:
    """Return how far a row is set in: by cells, as in a sheet, and then by spaces."""
    return row.cells.index(row.first) if row.first else 0, row.indent


def _branches(rows: list[Row]) -> list[Branch]:
    """Return each outer row with the indented rows under it."""
    branches: list[Branch] = []
    for row in rows:
        if _depth(row) > _depth(rows[0]):
            branches[-1][1].append(row)
        else:
            branches.append((row, []))
    return branches


def _are_clues(rows: list[Row]) -> bool:
    """Return True for rows like "It purrs a lot", but not "The Lion King" or "cat - It purrs"."""
    texts = [_whole(row) for row in rows]
    worded = most(
        any(word.islower() and not has_linking_word(word) for word in text.split())
        for text in texts
    )
    return worded and most(map(reads_as_clue, texts)) and most(" " in row.first for row in rows)


def _join_every_second_line(rows: list[Row], words: Collector) -> list[Row]:
    """Return the rows with their clues, if below any titles each word has its clue under it."""
    start = len(rows)
    while start > 1 and _is_term(rows[start - 2]) and _could_be_clue(rows[start - 1]):
        start -= 2
    terms, clues = rows[start::2], rows[start + 1 :: 2]
    titles = sum(not row.heading for row in rows[:start])
    if len(terms) <= max(titles, 1) or not _are_clues(clues):
        return rows
    texts = list(map(_whole, clues))
    # Lines such as "a lot" and "to be" are words, not clues.
    short = all(word_count(text) <= USUAL_PHRASE for text in texts)
    if short or not most(has_linking_word(text) or text.endswith(".") for text in texts):
        return rows
    _note_clue_lines(clues[0], words)
    pairs = zip(terms, clues, strict=True)
    return rows[:start] + [_with_clue(term, [clue]) for term, clue in pairs]


def _is_term(row: Row) -> bool:
    short = row.alone and not row.clue and word_count(row.first) <= USUAL_PHRASE
    return short and not row.heading and not is_numbered_part(row.first)


def _could_be_clue(row: Row) -> bool:
    return " " in _whole(row) and not row.marked and not is_list(_whole(row))


def _whole(row: Row) -> str:
    """Return the text of a row that was split at what were only the marks of a sentence."""
    return ", ".join(filter(None, (*row.cells, row.clue)))


def _with_clue(term: Row, below: list[Row]) -> Row:
    lines = [term.clue, *map(_whole, below)]
    return replace(term, cells=(term.first.rstrip(":"),), clue=" ".join(lines), heading=False)


def _note_clue_lines(example: Row, words: Collector) -> None:
    words.notes.append(
        f"Read lines such as {quoted(example.first)} as clues for the word above. "
        "If they are words, number every line."
    )

"""Reading a grid that is written as text, one row a line."""

from collections import Counter
from pathlib import Path

from wordgames.errors import WordGamesError
from wordgames.search.directions import CLASSIC
from wordgames.search.finder import Finder, Occurrence
from wordgames.search.grid import Placement, Rows, WordGrid
from wordgames.search.limits import MAX_SIDE, some_of
from wordgames.search.spelling import cell_letter, spell
from wordgames.words.entries import Entry, WordList
from wordgames.words.letters import characters


def from_text(text: str, source: Path, words: WordList) -> WordGrid:
    """Return the grid in the text of the file source, with the places of its words."""
    rows = _parse_grid(text, source)
    finder = Finder(rows)
    found = {entry: finder.find(letters) for letters, entry in spell(words.entries).items()}
    if missing := [entry.text for entry, occurrences in found.items() if not occurrences]:
        raise WordGamesError(
            f"The grid in {source} does not hold {some_of(missing)}. "
            "Correct the word list, or give the grid that was made from it."
        )
    placements = tuple(_best_placement(entry, found[entry]) for entry in found)
    classic = all(placement.direction in CLASSIC for placement in placements)
    return WordGrid(rows, placements, "classic" if classic else "all", words.title)


def _best_placement(entry: Entry, occurrences: list[Occurrence]) -> Placement:
    """Return the first occurrence that runs in a classic direction, or else the very first."""
    placements = []
    for (row, col), *rest in occurrences:
        direction = (rest[0][0] - row, rest[0][1] - col) if rest else CLASSIC[0]
        placements.append(Placement(entry, row, col, direction))
    return min(placements, key=lambda placement: placement.direction not in CLASSIC)


def _parse_grid(text: str, source: Path) -> Rows:
    rows = {
        number: tuple(
            _grid_cell(each, number, source) for part in line.split() for each in characters(part)
        )
        for number, line in enumerate(text.splitlines(), start=1)
        if line.strip()
    }
    if not rows:
        raise WordGamesError(f"{source} is empty. Give a file with one row of letters a line.")
    [(width, _)] = Counter(len(row) for row in rows.values()).most_common(1)
    for number, row in rows.items():
        if len(row) != width:
            raise WordGamesError(
                f"Line {number} of {source} has {len(row)} letters, but other rows have {width}. "
                "Make every row the same length."
            )
    if max(width, len(rows)) > MAX_SIDE:
        raise WordGamesError(
            f"The grid in {source} is {width}x{len(rows)}. Use one of at most {MAX_SIDE} a side."
        )
    return tuple(rows.values())


def _grid_cell(character: str, line_number: int, source: Path) -> str:
    if letter := cell_letter(character):
        return letter
    raise WordGamesError(
        f"Line {line_number} of {source} has {character!r}, which cannot fill a cell. "
        "Give a file with only the grid's letters, one row a line."
    )

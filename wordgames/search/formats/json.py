"""The .json form of a puzzle. A file that any release wrote must open in every later one."""

import json
from typing import Any, TypeVar

from wordgames.errors import WordGamesError
from wordgames.search.directions import COMPASS, DIRECTION_SETS
from wordgames.search.grid import Placement, Rows, WordGrid
from wordgames.search.limits import MAX_SIDE, MAX_WORDS
from wordgames.search.spelling import cell_letter
from wordgames.words.entries import Entry

FORMAT = "wordgames-puzzle"
VERSION = 1

Value = TypeVar("Value")


class _DamageError(Exception):
    """Says which part of a saved puzzle is wrong."""


def to_json(puzzle: WordGrid) -> str:
    """Return the text of the puzzle's .json file."""
    points = {direction: point for point, direction in COMPASS.items()}
    saved = {
        "format": FORMAT,
        "version": VERSION,
        "title": puzzle.title,
        "directions": puzzle.directions,
        "rows": [" ".join(row) for row in puzzle.rows],
        "words": [
            {
                "text": each.entry.text,
                "clue": each.entry.clue,
                "theme": each.entry.theme,
                "row": each.row,
                "col": each.col,
                "direction": points[each.direction],
            }
            for each in puzzle.placements
        ],
    }
    return json.dumps(saved, ensure_ascii=False, indent=2) + "\n"


def from_json(text: str, name: str) -> WordGrid:
    """Return the puzzle in the text of the .json file called name."""
    remedy = f"Make it again with: wordgames make WORDS -o {name}"
    try:
        saved = json.loads(text)
        json.dumps(saved, ensure_ascii=False).encode()  # JSON lets half a character through.
    except (ValueError, RecursionError):
        raise WordGamesError(f"{name} is cut short, or is not a .json puzzle. {remedy}") from None
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        raise WordGamesError(
            f"{name} is not a saved puzzle. Give a .json file that `wordgames make` wrote."
        )
    try:
        version = _field(saved, "version", int)
        if version > VERSION:
            raise WordGamesError(
                f"{name} has format version {version}, and this wordgames reads up to version "
                f"{VERSION}. Upgrade wordgames to open it."
            )
        return _read_version_1(saved)
    except _DamageError as damage:
        raise WordGamesError(f"{name} is damaged: {damage}. {remedy}") from None


def _read_version_1(saved: dict[str, Any]) -> WordGrid:
    if saved["version"] != 1:
        raise _DamageError(f"there is no version {saved['version']}")
    directions = _field(saved, "directions", str)
    if directions not in DIRECTION_SETS:
        raise _DamageError(f"{directions!r} is not a set of directions")
    rows = _read_rows(_field(saved, "rows", list))
    words = _field(saved, "words", list)
    if not 1 <= len(words) <= MAX_WORDS:
        raise _DamageError(f"it has {len(words)} words")
    placements = tuple(_read_placement(word, rows) for word in words)
    if len({placement.letters for placement in placements}) < len(placements):
        raise _DamageError("it lists a word twice")
    if any(each.direction not in DIRECTION_SETS[directions] for each in placements):
        raise _DamageError(f"a word runs in a direction that is not {directions}")
    return WordGrid(rows, placements, directions, _field(saved, "title", str))


def _read_rows(lines: list[Any]) -> Rows:
    rows = tuple(tuple(line.split()) if isinstance(line, str) else () for line in lines)
    if not rows or not rows[0] or any(len(row) != len(rows[0]) for row in rows):
        raise _DamageError("its rows do not make a rectangle")
    if max(len(rows), len(rows[0])) > MAX_SIDE:
        raise _DamageError(f"its grid is over {MAX_SIDE} a side")
    if any(cell_letter(cell) != cell for row in rows for cell in row):
        raise _DamageError("a cell is not one capital letter")
    return rows


def _read_placement(word: object, rows: Rows) -> Placement:
    entry = Entry(_field(word, "text", str), _field(word, "clue", str), _field(word, "theme", str))
    point = _field(word, "direction", str)
    if point not in COMPASS:
        raise _DamageError(f"{point!r} is not a compass point")
    placement = Placement(entry, _field(word, "row", int), _field(word, "col", int), COMPASS[point])
    in_grid = tuple(
        rows[row][col]
        for row, col in placement.cells
        if 0 <= row < len(rows) and 0 <= col < len(rows[0])
    )
    if not in_grid or in_grid != placement.letters:
        raise _DamageError(f"{entry.text!r} is not where it is said to be")
    return placement


def _field(record: object, key: str, kind: type[Value]) -> Value:
    value = record.get(key) if isinstance(record, dict) else None
    if type(value) is not kind:
        raise _DamageError(f'"{key}" is missing or of the wrong kind')
    return value

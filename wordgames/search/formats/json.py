"""The .json form of a puzzle. A file that any release wrote must open in every later one."""

import json
from typing import TypeVar

from wordgames.errors import WordGamesError
from wordgames.search.directions import COMPASS, DIRECTION_SETS
from wordgames.search.grid import OUTSIDE, Letters, Placement, Rows, WordGrid
from wordgames.search.limits import MAX_SIDE, MAX_WORDS
from wordgames.words.entries import Entry
from wordgames.words.letters import characters, grid_letters

FORMAT = "wordgames-puzzle"
NEWEST_VERSION = 2  # It adds shapes and hidden messages. A puzzle with neither is saved as 1.
OUTSIDE_MARK = "."

Value = TypeVar("Value")


class _DamageError(Exception):
    """Says which part of a saved puzzle is wrong."""


def to_json(puzzle: WordGrid) -> str:
    """Return the text of the puzzle's .json file."""
    saved = {
        "format": FORMAT,
        "version": 2 if puzzle.is_shaped or puzzle.message else 1,
        "title": puzzle.title,
        "directions": puzzle.directions,
        "rows": [" ".join(cell.strip() or OUTSIDE_MARK for cell in row) for row in puzzle.rows],
        "words": [_word_record(placement) for placement in puzzle.placements],
    }
    if puzzle.message:
        saved["message"] = puzzle.message
    return json.dumps(saved, ensure_ascii=False, indent=2) + "\n"


def _word_record(placement: Placement) -> dict[str, str | int]:
    points = {direction: point for point, direction in COMPASS.items()}
    entry = placement.entry
    record: dict[str, str | int] = {
        "text": entry.text,
        "clue": entry.clue,
        "theme": entry.theme,
        "row": placement.row,
        "col": placement.col,
        "direction": points[placement.direction],
    }
    if _cells_of(entry.text) != placement.letters:  # as with a Turkish i, or a Hebrew final form
        record |= {"text": "".join(placement.letters), "written": entry.text}
    return record


def _cells_of(text: str) -> Letters:
    """Return the cells that "text" stands for. This rule is part of the format: never change it."""
    cells = characters(text.upper())
    return tuple(
        each for each in cells if each[0].isdigit() or (each[0].isalpha() and each[0] not in "ʼʻʹ")
    )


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
        if version > NEWEST_VERSION:
            raise WordGamesError(
                f"{name} has format version {version}, and this wordgames reads up to version "
                f"{NEWEST_VERSION}. Upgrade wordgames to open it."
            )
        return _read_puzzle(saved, version)
    except _DamageError as damage:
        raise WordGamesError(f"{name} is damaged: {damage}. {remedy}") from None


def _read_puzzle(saved: dict[str, object], version: int) -> WordGrid:
    if version < 1:
        raise _DamageError(f"there is no version {version}")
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
    message = _field(saved, "message", str) if "message" in saved else ""
    puzzle = WordGrid(rows, placements, directions, _field(saved, "title", str), message)
    spelled = tuple(rows[row][col] for row, col in puzzle.message_cells)
    if spelled not in (grid_letters(message), grid_letters(message, turkish=True)):
        raise _DamageError("the letters that are left over do not spell its message")
    return puzzle


def _read_rows(lines: list[object]) -> Rows:
    rows = tuple(tuple(line.split()) if isinstance(line, str) else () for line in lines)
    if not rows or not rows[0] or any(len(row) != len(rows[0]) for row in rows):
        raise _DamageError("its rows do not make a rectangle")
    if max(len(rows), len(rows[0])) > MAX_SIDE:
        raise _DamageError(f"its grid is over {MAX_SIDE} a side")
    if any(_cells_of(cell) != (cell,) for cell in set().union(*rows) - {OUTSIDE_MARK}):
        raise _DamageError("a cell is not one capital letter")
    return tuple(tuple(OUTSIDE if cell == OUTSIDE_MARK else cell for cell in row) for row in rows)


def _read_placement(word: object, rows: Rows) -> Placement:
    text = _field(word, "text", str)
    written = _field(word, "written", str) if isinstance(word, dict) and "written" in word else text
    entry = Entry(written, _field(word, "clue", str), _field(word, "theme", str))
    point = _field(word, "direction", str)
    if point not in COMPASS:
        raise _DamageError(f"{point!r} is not a compass point")
    start = _field(word, "row", int), _field(word, "col", int)
    placement = Placement(entry, *start, COMPASS[point], _cells_of(text))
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

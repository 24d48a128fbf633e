"""Puzzles in files: writing .txt, .json and .pdf, and reading a puzzle or a grid back."""

import os
from collections import Counter
from pathlib import Path

from wordgames.errors import WordGamesError
from wordgames.files import read_file, unicode_encoding, write_file
from wordgames.search import wording
from wordgames.search.directions import CLASSIC
from wordgames.search.finder import Finder, Occurrence
from wordgames.search.jsonfile import from_json, to_json
from wordgames.search.limits import MAX_COPIES, MAX_FILE_BYTES, MAX_SIDE, check_count, some_of
from wordgames.search.puzzle import FilePath, Placement, Puzzle
from wordgames.search.spelling import cell_letter, spell
from wordgames.words.entries import Entry, WordList
from wordgames.words.letters import characters

PAPERS = ("a4", "letter")


def save_puzzle(
    puzzle: Puzzle, path: FilePath, *, paper: str, copies: int, clues: bool | None, overwrite: bool
) -> None:
    """Write the puzzle in the form that the file's ending asks for."""
    target = _as_path(path)
    ending = target.suffix.lower()
    check_count("copies", copies, MAX_COPIES)
    if str(paper).lower() not in PAPERS:
        raise WordGamesError(f"There is no paper called {paper!r}. Choose a4 or letter.")
    if copies > 1 and ending != ".pdf":
        raise WordGamesError("Only a worksheet has copies. Give a file name that ends in .pdf.")
    if ending == ".txt":
        data = f"{puzzle}\n".encode()
    elif ending == ".json":
        data = to_json(puzzle).encode(errors="replace")
    elif ending == ".pdf":
        data = _worksheet(wording.for_pupil(puzzle, clues), paper.lower(), copies)
    else:
        raise WordGamesError(
            f"Cannot tell what kind of file {target} should be. End its name in .txt (the grid), "
            ".json (to play again) or .pdf (a worksheet)."
        )
    write_file(target, data, overwrite=overwrite)


def _worksheet(puzzle: Puzzle, paper: str, copies: int) -> bytes:
    try:
        from wordgames.search.worksheet import worksheet  # The PDF library is slow to load.

        return worksheet(puzzle, paper, copies)
    except ModuleNotFoundError as error:
        raise WordGamesError(
            f"A PDF needs {error.name}, which is not installed here. Save the puzzle as .json, "
            "and make the PDF where wordgames is fully installed."
        ) from None


def load_puzzle(path: FilePath) -> Puzzle:
    """Return the puzzle that was saved in a .json file."""
    source = _as_path(path)
    return from_json(_read_text(source), str(source))


def puzzle_from_grid(grid_path: FilePath, words: WordList) -> Puzzle:
    """Return the puzzle made of the grid in a text file and the words that it hides."""
    source = _as_path(grid_path)
    rows = _parse_grid(_read_text(source), source)
    finder = Finder(rows)
    found = {entry: finder.find(letters) for letters, entry in spell(words.entries).items()}
    if missing := [entry.text for entry, occurrences in found.items() if not occurrences]:
        raise WordGamesError(
            f"The grid in {source} does not hold {some_of(missing)}. "
            "Correct the word list, or give the grid that was made from it."
        )
    placements = tuple(_best_placement(entry, found[entry]) for entry in found)
    classic = all(placement.direction in CLASSIC for placement in placements)
    return Puzzle(rows, placements, "classic" if classic else "all", words.title)


def _best_placement(entry: Entry, occurrences: list[Occurrence]) -> Placement:
    """Return the first occurrence that runs in a classic direction, or else the very first."""
    placements = []
    for (row, col), *rest in occurrences:
        direction = (rest[0][0] - row, rest[0][1] - col) if rest else CLASSIC[0]
        placements.append(Placement(entry, row, col, direction))
    return min(placements, key=lambda placement: placement.direction not in CLASSIC)


def _parse_grid(text: str, source: Path) -> tuple[tuple[str, ...], ...]:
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


def _read_text(source: Path) -> str:
    data = read_file(source, max_bytes=MAX_FILE_BYTES)
    try:
        return data.decode(unicode_encoding(data))
    except UnicodeDecodeError:
        raise WordGamesError(
            f"{source} is not UTF-8 text. Give a .json puzzle or a text grid, saved as UTF-8."
        ) from None


def _as_path(path: FilePath) -> Path:
    if not isinstance(path, str | os.PathLike) or "\0" in str(path) or not str(path).strip():
        raise WordGamesError(f'{path!r} is not a file name. Give one such as "animals.json".')
    return Path(os.path.expanduser(path))  # noqa: PTH111 (Path.expanduser raises on "~name.txt")

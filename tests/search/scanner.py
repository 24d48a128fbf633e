"""A slow and plain checker of puzzles. It shares no code with the generator."""

from collections import defaultdict
from pathlib import Path

EIGHT = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
THREE = [(0, 1), (1, 0), (1, 1)]
RUDE_FILE = Path(__file__).parents[2] / "wordgames" / "search" / "data" / "rude.txt"
RUDE = {tuple(word) for word in RUDE_FILE.read_text(encoding="utf-8").upper().split()}
LONGEST_RUDE = max(map(len, RUDE))


def occurrences(rows, wanted, longest):
    """Map each wanted tuple of letters to the different sets of cells that spell it."""
    found = defaultdict(set)
    for top in range(len(rows)):
        for left in range(len(rows[0])):
            for down, right in EIGHT:
                row, col, letters, cells = top, left, (), []
                while 0 <= row < len(rows) and 0 <= col < len(rows[0]) and len(cells) < longest:
                    letters += (rows[row][col],)
                    cells.append((row, col))
                    if letters in wanted:
                        found[letters].add(frozenset(cells))
                    row, col = row + down, col + right
    return found


def faults(puzzle, words):
    """Return every broken guarantee. Each of words is a sequence of upper-case letters."""
    words = [tuple(word) for word in words]
    if len(puzzle.placements) != len(words):
        return [f"{len(puzzle.placements)} words are placed, not {len(words)}"]
    found = occurrences(puzzle.rows, RUDE.union(words), max(LONGEST_RUDE, *map(len, words)))
    problems, homes = [], []
    for word, placed in zip(words, puzzle.placements, strict=True):
        down, right = placed.direction
        cells = [(placed.row + n * down, placed.col + n * right) for n in range(len(word))]
        homes.append(frozenset(cells))
        if homes[-1] not in found[word] or tuple(puzzle.rows[r][c] for r, c in cells) != word:
            problems.append(f"{''.join(word)} is not in its place")
        if placed.direction not in (THREE if puzzle.directions == "classic" else EIGHT):
            problems.append(f"{''.join(word)} runs the wrong way")
    covered = frozenset().union(*homes)
    rest = [(r, c) for r, row in enumerate(puzzle.rows) for c, x in enumerate(row) if x != " "]
    message = [letter for letter in puzzle.message.upper() if letter.isalnum()]
    cells = [cell for cell in rest if cell not in covered][: len(message)]
    if [puzzle.rows[r][c] for r, c in cells] != message:
        problems.append("the message is not in the first cells left over")
    homes += [frozenset(cell for cell in cells if cell[0] == row) for row in range(puzzle.height)]
    for letters, places in found.items():
        strays = [cells for cells in places if not any(cells <= home for home in homes)]
        if strays and len(letters) >= 3:
            problems.append(f"{''.join(letters)} is at {sorted(strays[0])} by chance")
    return problems

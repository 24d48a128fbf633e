"""The small methods of Word Search, as the lessons teach them.

A grid is a list of rows, each a list of one-letter strings. Rows and columns count from 0.
"""

import random
from string import ascii_lowercase, ascii_uppercase

Grid = list[list[str]]
Cell = tuple[int, int]  # (row, col)
Direction = tuple[int, int]  # (row_step, col_step)

EMPTY = "."
STAR = "*"


def make_grid(width: int, height: int) -> Grid:
    """Return height separate rows, each of width empty cells."""
    grid = []
    for _ in range(height):
        grid.append([EMPTY] * width)
    return grid


def in_grid(grid: Grid, row: int, col: int) -> bool:
    """Return True if grid has a cell at row and col."""
    return 0 <= row < len(grid) and 0 <= col < len(grid[0])


def column_number(letter: str) -> int:
    """Return the column that a letter names, in either case: "a" is 0 and "z" is 25."""
    return ascii_lowercase.index(letter.lower())


def board_text(grid: Grid) -> str:
    """Return grid under column letters, with row numbers. Each line ends in a space and "\\n"."""
    text = "   "
    for col in range(len(grid[0])):
        text += ascii_lowercase[col] + " "
    text += "\n"
    for row in range(len(grid)):
        text += f"{row:02} " + " ".join(grid[row]) + " \n"
    return text


def word_cells(word: str, row: int, col: int, direction: Direction) -> list[Cell]:
    """Return the cells that word covers, in order, when it starts at row and col."""
    row_step, col_step = direction
    cells = []
    for steps in range(len(word)):
        cells.append((row + steps * row_step, col + steps * col_step))
    return cells


def can_place(grid: Grid, word: str, row: int, col: int, direction: Direction) -> bool:
    """Return True if every cell of word is on the grid, and is empty or has the same letter."""
    cells = word_cells(word, row, col, direction)
    for position in range(len(word)):
        cell_row, cell_col = cells[position]
        if not in_grid(grid, cell_row, cell_col):
            return False
        there = grid[cell_row][cell_col]
        if there != EMPTY and there != word[position]:
            return False
    return True


def place_word(grid: Grid, word: str, row: int, col: int, direction: Direction) -> None:
    """Write the letters of word into grid itself."""
    cells = word_cells(word, row, col, direction)
    for position in range(len(word)):
        cell_row, cell_col = cells[position]
        grid[cell_row][cell_col] = word[position]


def fill_blanks(grid: Grid) -> None:
    """Put a random capital letter in each empty cell of grid itself."""
    for row in range(len(grid)):
        for col in range(len(grid[row])):
            if grid[row][col] == EMPTY:
                grid[row][col] = random.choice(ascii_uppercase)


def parse_puzzle(text: str) -> tuple[int, int, list[str]]:
    """Return the width, the height and the upper-case words in the text of an input file."""
    lines = text.splitlines()
    width, height = lines[0].split()
    words = []
    for line in lines[1:]:
        word = line.strip().upper()
        if word != "":
            words.append(word)
    return int(width), int(height), words


def word_at(grid: Grid, word: str, row: int, col: int, direction: Direction) -> bool:
    """Return True if grid spells word from row and col, without going over an edge."""
    cells = word_cells(word, row, col, direction)
    for position in range(len(word)):
        cell_row, cell_col = cells[position]
        if not in_grid(grid, cell_row, cell_col):
            return False
        if grid[cell_row][cell_col] != word[position]:
            return False
    return True


def cells_to_clear(found: list[Cell], hidden: list[list[Cell]]) -> list[Cell]:
    """Return the cells of found, in order, that no word in hidden still needs."""
    needed = []
    for cells in hidden:
        needed += cells
    clear = []
    for cell in found:
        if cell not in needed:
            clear.append(cell)
    return clear


def with_stars(grid: Grid, cells: list[Cell]) -> Grid:
    """Return a copy of grid that has a star in each of cells. grid itself stays as it is."""
    copy = []
    for row in grid:
        copy.append(list(row))
    for cell_row, cell_col in cells:
        copy[cell_row][cell_col] = STAR
    return copy


def step_towards(start: int, end: int) -> int:
    """Return the step that leads from start towards end: 1, -1, or 0 if they are equal."""
    if end > start:
        return 1
    if end < start:
        return -1
    return 0


def cells_between(start: Cell, end: Cell) -> list[Cell]:
    """Return the cells from start to end, with both, or [] if they are not on a straight line."""
    start_row, start_col = start
    end_row, end_col = end
    rows_apart = abs(end_row - start_row)
    cols_apart = abs(end_col - start_col)
    if rows_apart != 0 and cols_apart != 0 and rows_apart != cols_apart:
        return []
    row_step = step_towards(start_row, end_row)
    col_step = step_towards(start_col, end_col)
    cells = []
    for steps in range(max(rows_apart, cols_apart) + 1):
        cells.append((start_row + steps * row_step, start_col + steps * col_step))
    return cells


def letters_at(grid: Grid, cells: list[Cell]) -> str:
    """Return the letters that grid has in cells, in order, as one string."""
    letters = ""
    for row, col in cells:
        letters += grid[row][col]
    return letters

"""The Word Search project: the runs that a student's program is judged by.

A new grid is random, so it is held to the rules. A game is played on a given grid, line by line.
"""

import re
from collections import Counter
from functools import partial
from itertools import product

from wordgames.coach.course import Lesson
from wordgames.coach.project import Project, Run, Texts, Transcript
from wordgames.coach.projects.running import transcript_of
from wordgames.coach.style.rubric import RULES
from wordgames.course.lesson_08_finding_words import play_search
from wordgames.search.methods import Cell, Grid, parse_puzzle, word_at, word_cells

WAYS = {"to the right": (0, 1), "down": (1, 0), "diagonally": (1, 1)}
MOST_OF_ONE_LETTER = 0.5  # as a share of the cells


def _places(grid: Grid, word: str) -> dict[str, list[Cell]]:
    """Return the cells of a word, by each way in which it runs in the grid."""
    starts = product(range(len(grid)), range(len(grid[0])), WAYS)
    return {
        way: word_cells(word, row, col, WAYS[way])
        for row, col, way in starts
        if word_at(grid, word, row, col, WAYS[way])
    }


def _fault_in_grid(name: str, puzzle: str, written: Texts) -> str:
    """Say which rule a new grid breaks, if any."""
    if name not in written:
        return f"It does not write {name}."
    width, height, words = parse_puzzle(puzzle)
    lines = written[name].splitlines()
    for number, line in enumerate(lines, start=1):
        if not re.fullmatch("[A-Z]( [A-Z])*", line):
            return f"Line {number} must be capitals, with one space between them and none after."
        if len(line.split()) != width:
            return f"Line {number} has {len(line.split())} letters, but the width is {width}."
    if len(lines) != height:
        return f"The grid has {len(lines)} rows, but the height is {height}."
    letters = Counter(written[name].split())
    if max(letters.values()) > MOST_OF_ONE_LETTER * letters.total():
        return "Most cells have the same letter, so the words stand out. Use random letters."
    places = {word: _places([line.split() for line in lines], word) for word in words}
    for word in (word for word in words if not places[word]):
        return f"{word} is not in the grid, running to the right, down or diagonally."
    for way in (way for way in WAYS if not any(way in each for each in places.values())):
        return f"No word runs {way}. Each of the three directions must be used."
    return ""


def _making(about: str, name: str, puzzle: str) -> Run:
    fault_in = partial(_fault_in_grid, f"output_{name}", puzzle)
    return Run(about, [name], {name: puzzle}, fault_in=fault_in)


def _playing(about: str, rows: list[str], words: str, *turns: str) -> Run:
    """Return a game. Each turn is its four answers, with spaces between them."""
    files = {
        "words.txt": "\n".join([f"{len(rows[0])} {len(rows)}", *words.split(), ""]),
        "grid.txt": "".join(" ".join(row) + "\n" for row in rows),
    }
    return Run(about, list(files), files, " ".join(turns).split())


def _record(run: Run) -> Transcript:
    if len(run.arguments) == 1:
        return Transcript(f"The grid is in output_{run.arguments[0]}\n")
    puzzle, rows = (run.files[name] for name in run.arguments)
    grid = [line.split() for line in rows.splitlines()]
    hidden = {word: _places(grid, word).popitem()[1] for word in parse_puzzle(puzzle)[2]}
    return transcript_of(play_search, grid, hidden, typing=run.typing)


_SMALL = ["QCAT", "DJZK", "OWVB", "GXYP"]
_APART = ["HQZDJ", "XEVOK", "JWNGB", "ZCATQ"]
_CROSSING = ["ZCATQ", "XJUIV", "KWBPY"]
_LARGE = [
    "QZJXKVWQZJXK",
    "XRAINBOWKVZM",
    "JVKZQXJWQXKO",
    "WSQJVZKXJZVO",
    "KXUWZQVJKQXN",
    "ZJVNXKWZVJQW",
    *["VQXKJWZQXKJZ", "XKWZQJVKZWVQ"] * 2,
    "JZQVKXWJQZXK",
    "QWXJZVKSTORM",
]

# The grids to make are roomy, so that any fair way of trying places succeeds.
RUNS = (
    _making("making a grid", "pets.txt", "10 10\nhorse\nmouse\nsnake\n"),
    _making("a grid that is taller than it is wide", "tall.txt", "9 14\nmaple\nbirch\ncedar\n"),
    _making("capitals, spaces and empty lines", "fruit.csv", "12 10\nApple \n\n LEMON\nmango\n\n"),
    _making("a word that fits only one way", "zoo.txt", "18 9\nyak\nemu\nfox\nhippopotamus\n"),
    _making(
        "many words, none of which may spoil another",
        "cafe.txt",
        "14 14\ncroissant\ncoffee\nmuffin\nscone\nfudge\nbagel\ntoast\njuice\nhoney\nwaffle\n",
    ),
    _playing("finding a word", _SMALL, "cat", "cat 0 b h"),
    _playing("all three directions", _APART, "cat dog hen", "dog 0 d v", "hen 0 a d", "cat 3 b h"),
    _playing("a wrong place", _SMALL, "cat", "cat 0 a h", "cat 1 b h", "cat 0 b v", "cat 0 b h"),
    _playing("a word that would run off the grid", _SMALL, "dog", "dog 3 d d", "dog 1 a v"),
    _playing("a word that is not in the list", _SMALL, "cat", "dog 1 a v", "at 0 c h", "cat 0 b h"),
    _playing("a word that is found twice", _SMALL, "cat dog", *["cat 0 b h"] * 2, "dog 1 a v"),
    _playing("typing in capitals", _SMALL, "cat dog", "CAT 0 B H", "Cow 0 a h", "Dog 1 a V"),
    _playing("words that cross", _CROSSING, "cat tip cup", "cat 0 b h", "cup 0 b d", "tip 0 d v"),
    _playing(
        "a larger grid, and rows such as 01 and 11",
        _LARGE,
        "rainbow moon sun storm",
        *("moon 01 l v", "storm 11 h h", "sun 3 b v", "sun 03 b d", "rainbow 1 b h"),
    ),
)

LESSON = Lesson(
    14,
    "14_project_word_search",
    "Project: Word Search",
    minutes=240,
    style_rules=tuple(RULES),
    project=Project("search_project", RUNS, _record),
)

"""The puzzle that users hold, and the ways to get one: make it, draw it or load it."""

import logging
import os
from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from pathlib import Path
from random import Random

from wordgames.errors import WordGamesError
from wordgames.files import decode_text, read_file, write_file
from wordgames.search import messages
from wordgames.search.directions import CLASSIC, DIRECTION_SETS
from wordgames.search.formats.json import from_json, to_json
from wordgames.search.formats.notebook import as_html, as_text
from wordgames.search.formats.text import from_text
from wordgames.search.generate.layout import Geometry
from wordgames.search.generate.planning import Planner, variations
from wordgames.search.generate.sizes import GOOD_FILL
from wordgames.search.generate.unwanted import SHORTEST
from wordgames.search.grid import WordGrid
from wordgames.search.limits import MAX_COPIES, MAX_FILE_BYTES, MAX_SIDE, MAX_WORDS, check_count
from wordgames.search.shapes import Shape, load_shape
from wordgames.words.builtin import theme_names
from wordgames.words.entries import Entry, WordList
from wordgames.words.letters import grid_letters
from wordgames.words.seeds import check_seed
from wordgames.words.sources import Words, load_words

FilePath = str | os.PathLike[str]

PAPERS = ("a4", "letter")
GAME_SIDE = 15  # A drawn word is no longer than this, so that the game fits a screen.
SPARE_DRAWS = 20  # for each word that is wanted, since some are too long or too short


@dataclass(frozen=True, repr=False)
class Puzzle(WordGrid):
    """A grid of upper-case cells with words hidden in it."""

    def save(
        self,
        path: FilePath,
        *,
        paper: str = "a4",
        copies: int = 1,
        clues: bool | None = None,
        font: FilePath | None = None,
        overwrite: bool = False,
    ) -> None:
        """Write the grid (.txt), a puzzle to play again (.json) or a worksheet (.pdf).

        A worksheet is on "a4" or "letter" paper, and each of its copies has a different grid.
        It lists your clues if you gave any; clues=False lists the words instead.
        font names a .ttf file, for a script other than Latin, Greek and Cyrillic.
        """
        target = _as_path(path)
        ending = target.suffix.lower()
        _check_printing(paper, copies)
        if copies > 1 and ending != ".pdf":
            raise WordGamesError("Only a worksheet has copies. Give a file name that ends in .pdf.")
        if ending == ".txt":
            data = f"{self}\n".encode()
        elif ending == ".json":
            data = to_json(self).encode(errors="replace")
        elif ending == ".pdf":
            data = worksheet_bytes(self, paper=paper, copies=copies, clues=clues, font=font)
        else:
            raise WordGamesError(
                f"Cannot tell what kind of file {target} should be. "
                "End its name in .txt (the grid), .json (to play again) or .pdf (a worksheet)."
            )
        write_file(target, data, overwrite=overwrite)

    def __repr__(self) -> str:
        """Show what a pupil would see, and not where the words are."""
        return as_text(self)

    def _repr_html_(self) -> str:
        """Show the puzzle as a grid in a notebook."""
        return as_html(self)


def make_puzzle(
    words: Words,
    *,
    width: int | None = None,
    height: int | None = None,
    directions: str = "classic",
    seed: int | None = None,
    title: str | None = None,
    shape: FilePath | None = None,
    message: str | None = None,
) -> Puzzle:
    """Return a puzzle that hides every one of the words, or say which do not fit.

    words is a list, pasted text, a file or a theme. With no size, a good one is chosen.
    directions is "classic" (right, down, and down-right) or "all". A seed fixes the grid.
    shape is "circle", "diamond", "heart", "star", "triangle", or a text file with a drawing.
    The first letters that no word uses spell the message.

    >>> print(make_puzzle(["cat"], width=3, height=1))
    C A T
    """
    _check_options(width, height, directions, seed)
    for name, text in (("title", title), ("message", message)):
        if not isinstance(text, str | None):
            raise WordGamesError(f'Cannot use {text!r} for {name}. Give text, such as "Animals".')
    outline = None if shape is None else load_shape(shape)
    listed = _load(words)
    title = listed.title if title is None else title
    planner = Planner(listed.entries, directions, title, outline, (message or "").strip())
    if listed.size and outline is None:
        width, height = width or listed.size[0], height or listed.size[1]
        _check_options(width, height, directions, seed)
    return _as_puzzle(planner.make(width, height, seed))


def sample_puzzle(
    words: Words | None = None,
    *,
    count: int = 12,
    width: int | None = None,
    height: int | None = None,
    directions: str = "classic",
    seed: int | None = None,
    shape: FilePath | None = None,
    message: str | None = None,
) -> Puzzle:
    """Return a game-sized puzzle of up to count of the words. With no words, take any theme."""
    _check_options(width, height, directions, seed)
    check_count("count", count, MAX_WORDS)
    rng = Random(seed)
    listed = _load(rng.choice(theme_names()) if words is None else words)
    if words is None or len(listed) > count:
        size = listed.size if shape is None else None
        sides = [side for side in (width, height) if side] or size or ()
        longest, room = _room(sides, None if shape is None else load_shape(shape))
        listed = WordList(_draw(listed, count, longest, room, rng), listed.title, size)
    return make_puzzle(
        listed,
        width=width,
        height=height,
        directions=directions,
        seed=seed,
        shape=shape,
        message=message,
    )


def load_puzzle(path: FilePath) -> Puzzle:
    """Return the puzzle that was saved in a .json file."""
    source = _as_path(path)
    return _as_puzzle(from_json(_read_text(source), str(source)))


def puzzle_from_grid(
    grid_path: FilePath, words: WordList | None = None, *, encoding: str | None = None
) -> Puzzle:
    """Return the puzzle in a text file that has its grid, and its words unless they are given."""
    source = _as_path(grid_path)
    text = _read_text(source, encoding)
    try:
        return _as_puzzle(from_text(text, words))
    except WordGamesError as error:
        raise WordGamesError(f"{source}: {error}") from None


def _as_puzzle(grid: WordGrid) -> Puzzle:
    return Puzzle(**vars(grid))


def _load(words: Words) -> WordList:
    listed = load_words(words)
    if listed is not words:  # Nobody else has had the chance to show what the reader guessed.
        for note in listed.notes:
            logging.getLogger("wordgames").warning("Note: %s", note)
    return listed


def _check_options(width: object, height: object, directions: object, seed: object) -> None:
    for name, side in (("width", width), ("height", height)):
        if side is not None:
            check_count(f"the {name}", side, MAX_SIDE)
    if not isinstance(directions, str) or directions not in DIRECTION_SETS:
        raise WordGamesError(
            f"There is no set of directions called {directions!r}. "
            'Choose "classic" (right, down, and down-right) or "all".'
        )
    check_seed(seed)


def _room(sides: Sequence[int], shape: Shape | None) -> tuple[int, float]:
    """Return the longest word, and the letters in all, that sit easily in a grid of these sides."""
    sides = sides or (shape and shape.size) or ()
    if not sides:
        return GAME_SIDE, inf
    size = sides[0], sides[-1]
    geometry = Geometry(*size, shape.outside(size) if shape else ())
    return max(map(geometry.longest_run, CLASSIC)), GOOD_FILL * geometry.area


def _draw(
    listed: WordList, count: int, longest: int, room: float, rng: Random
) -> tuple[Entry, ...]:
    """Return up to count words, none longer than longest, with at most room letters in all."""
    candidates = rng.sample(listed.entries, min(len(listed), SPARE_DRAWS * count))
    drawn: dict[tuple[str, ...], Entry] = {}
    for entry in candidates:
        letters = grid_letters(entry.text)
        if SHORTEST <= len(letters) <= min(longest, room) and letters not in drawn:
            drawn[letters] = entry
            room -= len(letters)
            if len(drawn) == count:
                break
    # If none would do, make_puzzle hides them as they are or says what they need.
    return tuple(sorted(drawn.values() or candidates[:count], key=lambda entry: entry.text.lower()))


def _check_printing(paper: object, copies: object) -> None:
    check_count("copies", copies, MAX_COPIES)
    if str(paper).lower() not in PAPERS:
        raise WordGamesError(f"There is no paper called {paper!r}. Choose a4 or letter.")


def worksheet_bytes(
    puzzle: Puzzle,
    *,
    paper: str = "a4",
    copies: int = 1,
    clues: bool | None = None,
    font: FilePath | None = None,
) -> bytes:
    """Return the PDF that Puzzle.save would write."""
    _check_printing(paper, copies)
    try:
        from wordgames.search.formats.worksheet import worksheet  # The PDF library is slow to load.

        return worksheet(variations(messages.for_pupil(puzzle, clues), copies), paper.lower(), font)
    except ModuleNotFoundError as error:
        raise WordGamesError(
            f"A PDF needs {error.name}, which is not installed here. Save the puzzle as .json, "
            "and make the PDF where wordgames is fully installed."
        ) from None


def _read_text(source: Path, encoding: str | None = None) -> str:
    data = read_file(source, max_bytes=MAX_FILE_BYTES)
    try:
        return decode_text(data, encoding)[0]
    except WordGamesError as error:
        raise WordGamesError(f"{source}: {error}") from None


def _as_path(path: FilePath) -> Path:
    if not isinstance(path, str | os.PathLike) or "\0" in str(path) or not str(path).strip():
        raise WordGamesError(f'{path!r} is not a file name. Give one such as "animals.json".')
    return Path(os.path.expanduser(path))  # noqa: PTH111 (Path.expanduser raises on "~name.txt")

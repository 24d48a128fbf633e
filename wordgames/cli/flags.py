"""The flags that several commands share, and the words or puzzle that they choose."""

import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from wordgames.errors import WordGamesError
from wordgames.search.directions import DIRECTION_SETS
from wordgames.search.puzzle import Puzzle, load_puzzle, make_puzzle, sample_puzzle
from wordgames.search.shapes import SHAPES
from wordgames.words.builtin import LEVELS, builtin_words, theme_names
from wordgames.words.entries import WordList
from wordgames.words.reader import read_words

if TYPE_CHECKING:
    from wordgames.coach.course import Course

WORDS_HELP = "a word list, or the name of a built-in theme or level, such as animals or easy"


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:[xX×]\s*([0-9]{1,9})\s*)?", text)
    if match is None:
        raise ArgumentTypeError(f"{text!r} is not a size; write width x height, such as 15x12")
    return int(match[1]), int(match[2] or match[1])


def whole_number(text: str) -> int:
    """Return the number that a flag was given."""
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a whole number, such as 7") from None


def add_reading_flags(command: ArgumentParser) -> None:
    """Add the flags that say how to read a word list."""
    command.add_argument("--encoding", metavar="NAME", help="the file's encoding, such as cp1254")
    command.add_argument("--column", help="the column with the words: a name, a number, or all")
    command.add_argument(
        "--header", choices=("yes", "no"), help="whether the first line is a title or header"
    )


def add_seed_flag(command: ArgumentParser) -> None:
    """Add --seed."""
    command.add_argument(
        "--seed", type=whole_number, metavar="N", help="the same number gives the same game"
    )


def add_puzzle_flags(command: ArgumentParser) -> None:
    """Add the flags that shape a puzzle."""
    command.add_argument("--size", type=_size, metavar="WxH", help="default: a size that suits")
    command.add_argument(
        "--directions",
        type=str.lower,
        choices=DIRECTION_SETS,
        help="classic (right, down, down-right; the default) or all eight",
    )
    command.add_argument("--shape", help=f"{', '.join(SHAPES)}, or a text file with a drawing")
    command.add_argument("--message", metavar="TEXT", help="hide this in the letters left over")
    add_seed_flag(command)
    add_reading_flags(command)


def add_overwrite_flag(command: ArgumentParser) -> None:
    """Add --overwrite."""
    command.add_argument("--overwrite", action="store_true", help="replace OUT if it exists")


def add_course_flag(command: ArgumentParser) -> None:
    """Add --course."""
    command.add_argument(
        "--course", type=Path, metavar="DIR", help="your own course, in place of the built-in one"
    )


def chosen_course(options: Namespace) -> "Course":
    """Return the course that --course names, or else ours."""
    from wordgames.coaching import load_course  # Late, so that the console games start without it.

    return load_course(options.course)


def is_built_in(name: str) -> bool:
    """Return True for the name of a theme or level, unless a file has that name."""
    return name.lower() in (*LEVELS, *theme_names()) and not Path(name).is_file()


def chosen_words(name: str, options: Namespace, *, secret: bool = False) -> WordList:
    """Return the words of a file, theme or level. Notes on secret words quote none of them."""
    if is_built_in(name):
        return builtin_words(name.lower())
    header = None if options.header is None else options.header == "yes"
    words = read_words(Path(name), encoding=options.encoding, column=options.column, header=header)
    # Whoever plays by the clues must not read an answer in a note.
    secret = secret or (options.command == "search" and any(entry.clue for entry in words))
    for note in words.quiet_notes if secret else words.notes:
        print(f"Note: {note}", file=sys.stderr)
    return words


def refuse_a_new_shape(options: Namespace) -> None:
    """Refuse the flags that cannot apply to a grid that exists."""
    given = [name for name in ("size", "directions", "shape", "message") if getattr(options, name)]
    if given:
        raise WordGamesError(f"This grid is made already. Leave out --{' and --'.join(given)}.")


def chosen_puzzle(options: Namespace) -> Puzzle:
    """Return the puzzle that the flags describe."""
    if options.file is not None and options.file.lower().endswith(".json"):
        refuse_a_new_shape(options)
        return load_puzzle(Path(options.file))
    width, height = options.size or (None, None)
    directions = options.directions or "classic"
    choices = {name: getattr(options, name) for name in ("seed", "shape", "message")}
    choices |= {"width": width, "height": height, "directions": directions}
    if options.file is None:
        return sample_puzzle(**choices)
    words = chosen_words(options.file, options)
    return (sample_puzzle if is_built_in(options.file) else make_puzzle)(words, **choices)

"""The commands and flags of `wordgames`, and their help."""

import re
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from collections.abc import Callable, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import NoReturn

from wordgames.search.directions import DIRECTION_SETS

BAD_USAGE = 2
WORDS_HELP = "a word list, or the name of a built-in theme or level, such as animals or easy"

AddCommand = Callable[..., ArgumentParser]


class _Parser(ArgumentParser):
    """Says what is wrong in one line, in place of argparse's page of usage."""

    def error(self, message: str) -> NoReturn:
        self.exit(BAD_USAGE, f"{self.prog}: {message}. For help, run: {self.prog} --help\n")


def parse_arguments(arguments: Sequence[str]) -> Namespace:
    """Return the command and its options. For `lab`, unknown flags are kept for JupyterLab."""
    parser = _Parser(prog="wordgames", description="Build and play Word Guess and Word Search.")
    parser.add_argument("--version", action="version", version=version("wordgames"))
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def add(name: str, summary: str) -> ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)

    for add_commands in (_add_lab, _add_games, _add_make, _add_class_commands):
        add_commands(add)
    if not arguments:
        parser.print_help()
        parser.exit()
    ours, for_jupyter = _split_for_lab(arguments) if arguments[0] == "lab" else (arguments, [])
    return parser.parse_args(ours, Namespace(jupyter=for_jupyter))


def _split_for_lab(arguments: Sequence[str]) -> tuple[list[str], list[str]]:
    """Part our arguments from JupyterLab's. In `--port 9999`, the 9999 is not a folder."""
    ours: list[str] = []
    theirs: list[str] = []
    flag = ""
    for argument in arguments:
        if argument.startswith("-"):
            is_ours = argument.partition("=")[0] in ("--solutions", "--fresh", "--help", "-h")
            flag = "" if is_ours or "=" in argument else argument
        else:
            is_ours = flag in ("", "--no-browser", "--allow-root", "--debug", "-y")
            flag = ""
        (ours if is_ours else theirs).append(argument)
    return ours, theirs


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:[xX×]\s*([0-9]{1,9})\s*)?", text)
    if match is None:
        raise ArgumentTypeError(f"{text!r} is not a size; write width x height, such as 15x12")
    return int(match[1]), int(match[2] or match[1])


def _whole_number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a whole number, such as 7") from None


def _reading_flags(command: ArgumentParser) -> None:
    command.add_argument("--encoding", metavar="NAME", help="the file's encoding, such as cp1254")
    command.add_argument("--column", help="the column with the words: a name, a number, or all")


def _seed_flag(command: ArgumentParser) -> None:
    command.add_argument(
        "--seed", type=_whole_number, metavar="N", help="the same number gives the same game"
    )


def _puzzle_flags(command: ArgumentParser) -> None:
    command.add_argument("--size", type=_size, metavar="WxH", help="default: a size that suits")
    command.add_argument(
        "--directions",
        type=str.lower,
        choices=DIRECTION_SETS,
        help="classic (right, down, down-right; the default) or all eight",
    )
    _seed_flag(command)
    _reading_flags(command)


def _overwrite_flag(command: ArgumentParser) -> None:
    command.add_argument("--overwrite", action="store_true", help="replace OUT if it exists")


def _add_lab(add: AddCommand) -> None:
    lab = add("lab", "copy the lessons to a folder and open them in JupyterLab")
    lab.epilog = "Any other flag, such as --port 9999, goes to JupyterLab."
    lab.add_argument(
        "folder", nargs="?", type=Path, metavar="DIR", help="default: ~/wordgames-lessons"
    )
    lab.add_argument("--solutions", action="store_true", help="add the worked lessons")
    lab.add_argument("--fresh", metavar="LESSON", help="only make a new copy of one lesson")


def _add_games(add: AddCommand) -> None:
    guess = add("guess", "play Word Guess")
    guess.add_argument("--words", metavar="FILE", help=WORDS_HELP)
    guess.add_argument("--players", nargs=2, default=(), metavar=("A", "B"), help="play a match")
    _seed_flag(guess)
    _reading_flags(guess)

    search = add("search", "play Word Search")
    search.add_argument("file", nargs="?", metavar="FILE", help=f"a .json puzzle, {WORDS_HELP}")
    search.add_argument("--grid", type=Path, help="play this grid, with the words of FILE")
    _puzzle_flags(search)


def _add_make(add: AddCommand) -> None:
    make = add("make", "make a Word Search as text, a saved puzzle or a worksheet")
    make.add_argument("file", metavar="FILE", help=f"a .json puzzle, {WORDS_HELP}")
    make.add_argument("-o", "--out", type=Path, help=".txt, .json or .pdf; default: output_FILE")
    make.add_argument("--title", help="the heading of the worksheet")
    make.add_argument("--paper", type=str.lower, choices=("a4", "letter"), default="a4")
    make.add_argument(
        "--copies", type=_whole_number, default=1, metavar="N", help="N different grids in a PDF"
    )
    make.add_argument(
        "--clues", action=BooleanOptionalAction, help="print clues in place of the words, or not"
    )
    _overwrite_flag(make)
    _puzzle_flags(make)

    words = add("words", "print the words of a list as they were read")
    words.add_argument("file", metavar="FILE", help=WORDS_HELP)
    _reading_flags(words)


def _add_class_commands(add: AddCommand) -> None:
    grade = add("grade", "grade a class")
    grade.add_argument("folder", type=Path, metavar="DIR", help="the submissions: a folder or zip")
    grade.add_argument("-o", "--out", type=Path, required=True, help="a folder for the results")
    grade.add_argument(
        "--lessons", nargs="+", default=(), metavar="LESSON", help="those that count; default: all"
    )
    grade.add_argument(
        "--weights",
        nargs=3,
        type=float,
        default=(70, 10, 20),
        metavar=("CORRECT", "TESTS", "STYLE"),
        help="default: 70 10 20",
    )
    _overwrite_flag(grade)

    site = add("site", "build the course as a static web site")
    site.add_argument("out", type=Path, metavar="OUT", help="a folder for the site")
    _overwrite_flag(site)

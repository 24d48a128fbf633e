"""`wordgames make`."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from dataclasses import replace
from pathlib import Path

from wordgames.cli.flags import (
    WORDS_HELP,
    add_overwrite_flag,
    add_puzzle_flags,
    chosen_puzzle,
    whole_number,
)
from wordgames.errors import WordGamesError
from wordgames.files import write_file

SUMMARY = "make a Word Search as text, a saved puzzle or a worksheet"


def add_flags(command: ArgumentParser) -> None:
    """Declare the arguments."""
    command.add_argument("file", metavar="FILE", help=f"a .json puzzle, {WORDS_HELP}")
    command.add_argument("-o", "--out", type=Path, help=".txt, .json or .pdf; default: output_FILE")
    command.add_argument("--title", help="the heading of the worksheet")
    command.add_argument("--paper", type=str.lower, choices=("a4", "letter"), default="a4")
    command.add_argument(
        "--copies", type=whole_number, default=1, metavar="N", help="N different grids in a PDF"
    )
    command.add_argument(
        "--clues", action=BooleanOptionalAction, help="print clues in place of the words, or not"
    )
    command.add_argument("--font", help="a .ttf file, for a worksheet in another script")
    add_overwrite_flag(command)
    add_puzzle_flags(command)


def run(options: Namespace) -> None:
    """Do what the flags ask for."""
    source = Path(options.file)
    out = options.out or Path(f"output_{source.name}")
    if options.out is None and out.suffix.lower() in (".xlsx", ".json"):
        out = out.with_suffix(".txt")  # Under those names, nothing would open it as text.
    if out.exists() and source.exists() and out.samefile(source):
        raise WordGamesError(f"{out} is the word list itself. Give -o another name.")
    puzzle = chosen_puzzle(options)
    if options.title is not None:
        puzzle = replace(puzzle, title=options.title)
    if options.out is None and options.copies == 1:
        # The handout's name keeps the list's ending, such as .csv, though the grid is plain text.
        write_file(out, f"{puzzle}\n".encode(), overwrite=options.overwrite)
    else:
        sheet = {name: getattr(options, name) for name in ("paper", "copies", "clues", "font")}
        puzzle.save(out, overwrite=options.overwrite, **sheet)
    print(f"Wrote {out}: {len(puzzle.words)} words in a {puzzle.width}x{puzzle.height} grid.")

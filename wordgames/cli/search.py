"""`wordgames search`."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from pathlib import Path

from wordgames.cli.flags import (
    WORDS_HELP,
    add_puzzle_flags,
    chosen_puzzle,
    chosen_words,
    is_built_in,
    refuse_a_new_shape,
)
from wordgames.search import console as search_console
from wordgames.search.game import Game
from wordgames.search.puzzle import puzzle_from_grid

SUMMARY = "play Word Search"


def add_flags(command: ArgumentParser) -> None:
    """Declare the arguments."""
    command.add_argument("file", nargs="?", metavar="FILE", help=f"a .json puzzle, {WORDS_HELP}")
    command.add_argument(
        "--grid", type=Path, help="play this grid, with its own words or those of FILE"
    )
    command.add_argument(
        "--clues", action=BooleanOptionalAction, help="list clues in place of the words, or not"
    )
    add_puzzle_flags(command)


def run(options: Namespace) -> None:
    """Do what the flags ask for."""
    grid, file = options.grid, options.file
    all_in_one = grid is not None and (file is None or Path(file).resolve() == grid.resolve())
    if grid is None:
        puzzle = chosen_puzzle(options)
    else:
        refuse_a_new_shape(options)
        if all_in_one:
            puzzle = puzzle_from_grid(grid, encoding=options.encoding)
        else:
            puzzle = puzzle_from_grid(grid, chosen_words(file, options))
    no_list_to_hand = file is None or all_in_one or is_built_in(file)
    # Naming a column asks for its words: the column beside it need not be meant as clues.
    clues = False if options.column and options.clues is None else options.clues
    search_console.play(Game(puzzle), clues=clues, list_words=no_list_to_hand)

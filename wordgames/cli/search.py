"""`wordgames search`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from wordgames.cli.flags import (
    WORDS_HELP,
    add_puzzle_flags,
    chosen_puzzle,
    chosen_words,
    is_built_in,
    refuse_a_new_shape,
)
from wordgames.errors import WordGamesError
from wordgames.search import console as search_console
from wordgames.search.game import Game
from wordgames.search.puzzle import puzzle_from_grid

SUMMARY = "play Word Search"


def add_flags(command: ArgumentParser) -> None:
    """Declare the arguments."""
    command.add_argument("file", nargs="?", metavar="FILE", help=f"a .json puzzle, {WORDS_HELP}")
    command.add_argument("--grid", type=Path, help="play this grid, with the words of FILE")
    add_puzzle_flags(command)


def run(options: Namespace) -> None:
    """Do what the flags ask for."""
    if options.grid is not None:
        refuse_a_new_shape(options)
        if options.file is None:
            raise WordGamesError("--grid needs the words too: wordgames search WORDS --grid GRID")
        puzzle = puzzle_from_grid(options.grid, chosen_words(options.file, options))
    else:
        puzzle = chosen_puzzle(options)
    no_list_to_hand = options.file is None or is_built_in(options.file)
    search_console.play(Game(puzzle), list_words=no_list_to_hand)

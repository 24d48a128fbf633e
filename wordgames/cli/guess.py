"""`wordgames guess`."""

from argparse import ArgumentParser, Namespace
from random import Random

from wordgames.cli.flags import (
    WORDS_HELP,
    add_reading_flags,
    add_seed_flag,
    chosen_words,
)
from wordgames.guess import console as guess_console
from wordgames.guess.match import Match
from wordgames.words.builtin import builtin_words

SUMMARY = "play Word Guess"


def add_flags(command: ArgumentParser) -> None:
    """Declare the arguments."""
    command.add_argument("--words", metavar="FILE", help=WORDS_HELP)
    command.add_argument("--players", nargs=2, default=(), metavar=("A", "B"), help="play a match")
    add_seed_flag(command)
    add_reading_flags(command)


def run(options: Namespace) -> None:
    """Do what the flags ask for."""
    name = options.words
    words = builtin_words() if name is None else chosen_words(name, options, secret=True)
    guess_console.play(Match(words, Random(options.seed), options.players))

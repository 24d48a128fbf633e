"""`wordgames guess`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from random import Random

from wordgames.classroom.authoring import RELEASE_FILE
from wordgames.cli.flags import (
    WORDS_HELP,
    add_course_flag,
    add_reading_flags,
    add_seed_flag,
    chosen_course,
    chosen_words,
)
from wordgames.guess import console as guess_console
from wordgames.guess.match import Match
from wordgames.guess.messages import HANDOUT_COURSE
from wordgames.words.builtin import builtin_words

SUMMARY = "play Word Guess"


def add_flags(command: ArgumentParser) -> None:
    """Declare the arguments."""
    command.add_argument("--words", metavar="FILE", help=WORDS_HELP)
    command.add_argument("--players", nargs=2, default=(), metavar=("A", "B"), help="play a match")
    add_seed_flag(command)
    add_reading_flags(command)
    add_course_flag(command)


def run(options: Namespace) -> None:
    """Do what the flags ask for."""
    name = options.words
    words = builtin_words() if name is None else chosen_words(name, options, secret=True)
    match = Match(words, Random(options.seed), options.players)
    if options.course is None and Path(RELEASE_FILE).is_file():
        options.course = Path()
    course_name = chosen_course(options).short_name if options.course else HANDOUT_COURSE
    guess_console.play(match, course_name)

"""`wordgames words`."""

from argparse import ArgumentParser, Namespace

from wordgames.cli.flags import (
    WORDS_HELP,
    add_reading_flags,
    chosen_words,
)

SUMMARY = "print the words of a list as they were read"


def add_flags(command: ArgumentParser) -> None:
    """Declare the arguments."""
    command.add_argument("file", metavar="FILE", help=WORDS_HELP)
    add_reading_flags(command)


def run(options: Namespace) -> None:
    """Do what the flags ask for."""
    print("\n".join(map(str, chosen_words(options.file, options))))

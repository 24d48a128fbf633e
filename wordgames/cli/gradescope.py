"""`wordgames gradescope`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from wordgames.cli.flags import add_overwrite_flag, chosen_course
from wordgames.cli.grade import add_marking_flags

SUMMARY = "build an autograder for Gradescope"


def add_flags(command: ArgumentParser) -> None:
    """Declare the arguments."""
    command.add_argument("-o", "--out", type=Path, required=True, help="such as autograder.zip")
    add_marking_flags(command)
    add_overwrite_flag(command)


def run(options: Namespace) -> None:
    """Do what the flags ask for."""
    # Imported late, so that the console games start without it.
    from wordgames.classroom.gradescope.build import build_autograder

    choices = {name: getattr(options, name) for name in ("lessons", "weights", "overwrite")}
    print(build_autograder(chosen_course(options), options.out, **choices))

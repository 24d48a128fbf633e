"""`wordgames grade`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from wordgames.cli.flags import (
    add_overwrite_flag,
)

SUMMARY = "grade a class"


def add_flags(command: ArgumentParser) -> None:
    """Declare the arguments."""
    command.add_argument(
        "folder", type=Path, metavar="DIR", help="the submissions: a folder or zip"
    )
    command.add_argument("-o", "--out", type=Path, required=True, help="a folder for the results")
    command.add_argument(
        "--lessons", nargs="+", default=(), metavar="LESSON", help="those that count; default: all"
    )
    command.add_argument(
        "--weights",
        nargs=3,
        type=float,
        default=(70, 10, 20),
        metavar=("CORRECT", "TESTS", "STYLE"),
        help="default: 70 10 20",
    )
    add_overwrite_flag(command)


def run(options: Namespace) -> None:
    """Do what the flags ask for."""
    # Imported late, so that the console games start without it.
    from wordgames.classroom.grading.grade import grade_class

    choices = {name: getattr(options, name) for name in ("lessons", "weights", "overwrite")}
    print(grade_class(options.folder, options.out, **choices))

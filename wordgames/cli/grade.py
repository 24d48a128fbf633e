"""`wordgames grade`."""

from argparse import ArgumentParser, Namespace
from dataclasses import fields
from pathlib import Path

from wordgames.cli.flags import add_course_flag, add_overwrite_flag, chosen_course

SUMMARY = "grade a class"


def add_marking_flags(command: ArgumentParser) -> None:
    """Add the flags that say what counts, and for how much."""
    add_course_flag(command)
    command.add_argument(
        "--lessons", nargs="+", default=(), metavar="LESSON", help="those that count; default: all"
    )
    command.add_argument(
        "--weights",
        nargs=3,
        type=float,
        metavar=("CORRECT", "TESTS", "STYLE"),
        help="default: 70 10 20, or your course's",
    )


def add_flags(command: ArgumentParser) -> None:
    """Declare the arguments."""
    add = command.add_argument
    add("folder", type=Path, metavar="DIR", help="the submissions: a folder or zip")
    add("-o", "--out", type=Path, required=True, help="a folder for the results")
    add_marking_flags(command)
    add("--roster", type=Path, metavar="FILE", help="a Canvas or Moodle export, or a class list")
    add("--assignment", metavar="TITLE", help="the Canvas column that takes the marks")
    add("--adjust", type=Path, metavar="FILE", help="extensions and overrides, with reasons")
    add("--only", action="append", default=[], metavar="STUDENT", help="regrade just this one")
    add_overwrite_flag(command)


def run(options: Namespace) -> None:
    """Do what the flags ask for."""
    # Imported late, so that the console games start without them.
    from wordgames.classroom.grading.grade import grade_class
    from wordgames.classroom.grading.request import Choices

    choices = Choices(**{each.name: getattr(options, each.name) for each in fields(Choices)})
    print(grade_class(chosen_course(options), options.folder, options.out, choices))

"""`wordgames lab`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from wordgames.cli.flags import add_course_flag, chosen_course

SUMMARY = "copy the lessons to a folder and open them in JupyterLab"
OUR_FLAGS = ("--solutions", "--fresh", "--course", "--help", "-h")


def add_flags(command: ArgumentParser) -> None:
    """Declare the arguments."""
    command.epilog = "Any other flag, such as --port 9999, goes to JupyterLab."
    command.add_argument(
        "folder", nargs="?", type=Path, metavar="DIR", help="default: ~/wordgames-lessons"
    )
    command.add_argument("--solutions", action="store_true", help="add the worked lessons")
    command.add_argument("--fresh", metavar="LESSON", help="only make a new copy of one lesson")
    add_course_flag(command)


def run(options: Namespace) -> int:
    """Do what the flags ask for."""
    # Imported late, so that the console games start without it.
    from wordgames.classroom.authoring.finding import is_course_folder
    from wordgames.classroom.handout import fresh_copy
    from wordgames.classroom.lab import open_lab
    from wordgames.classroom.resuming import folder_in_use

    place = (options.folder or Path()).expanduser()
    if options.course is None and is_course_folder(place):
        options.course = options.folder = place
    course = chosen_course(options)
    if options.fresh is not None:
        copy = fresh_copy(course, options.folder or folder_in_use(course), options.fresh)
        print(f"Made a fresh copy beside your own: {copy}")
        return 0
    return open_lab(
        course, options.folder, solutions=options.solutions, jupyter_args=options.jupyter
    )


def split_arguments(arguments: Sequence[str]) -> tuple[list[str], list[str]]:
    """Part our arguments from JupyterLab's. In `--port 9999`, the 9999 is not a folder."""
    ours: list[str] = []
    theirs: list[str] = []
    flag = ""
    for argument in arguments:
        if argument.startswith("-"):
            is_ours = argument.partition("=")[0] in OUR_FLAGS
            flag = "" if is_ours or "=" in argument else argument
        else:
            is_ours = flag in ("", "--no-browser", "--allow-root", "--debug", "-y")
            flag = ""
        (ours if is_ours else theirs).append(argument)
    return ours, theirs

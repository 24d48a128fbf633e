"""`wordgames site`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from wordgames.cli.flags import add_course_flag, add_overwrite_flag, chosen_course

SUMMARY = "build the course as a static web site"


def add_flags(command: ArgumentParser) -> None:
    """Declare the arguments."""
    command.add_argument("out", type=Path, metavar="OUT", help="a folder for the site")
    add_course_flag(command)
    add_overwrite_flag(command)


def run(options: Namespace) -> None:
    """Do what the flags ask for."""
    # Imported late, so that the console games start without it.
    from wordgames.classroom.site.build import build_site

    build_site(chosen_course(options), options.out, overwrite=options.overwrite)
    print(f"The site is in {options.out}. Upload that folder to a host that serves HTTPS.")
    print(f'To try it here: python -m http.server --bind 127.0.0.1 --directory "{options.out}"')

"""The front door for terminals: `wordgames COMMAND`. Each command has a file of its own."""

import io
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from importlib.metadata import version
from typing import NoReturn

from wordgames.cli import course, grade, gradescope, guess, lab, make, search, site, words
from wordgames.errors import WordGamesError

COMMANDS = {
    "lab": lab,
    "guess": guess,
    "search": search,
    "make": make,
    "words": words,
    "course": course,
    "grade": grade,
    "gradescope": gradescope,
    "site": site,
}

REFUSED = 1
BAD_USAGE = 2
INTERRUPTED = 130  # what a shell reports for Ctrl-C


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit code."""
    sys.stdin = sys.stdin or io.StringIO()  # With no input at all, the input has simply ended.
    _tolerate_any_character()
    try:
        options = parse_arguments(sys.argv[1:] if arguments is None else arguments)
        code = COMMANDS[options.command].run(options)
        sys.stdout.flush()
    except WordGamesError as error:
        print(f"wordgames: {error}", file=sys.stderr)
        return REFUSED
    except KeyboardInterrupt:
        print("wordgames: stopped by Ctrl-C. Run the command again to finish.", file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as with `| head`. Python would complain at its own last flush.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return code or 0


def _tolerate_any_character() -> None:
    """Keep a console that cannot show a letter, or sends a broken one, from causing a crash."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            # On Windows a redirected stream would use a code page that lacks most letters.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


class _Parser(ArgumentParser):
    """Says what is wrong in one line, in place of argparse's page of usage."""

    def error(self, message: str) -> NoReturn:
        self.exit(BAD_USAGE, f"{self.prog}: {message}. For help, run: {self.prog} --help\n")


def parse_arguments(arguments: Sequence[str]) -> Namespace:
    """Return the command and its options. For `lab`, unknown flags are kept for JupyterLab."""
    parser = _Parser(prog="wordgames", description="Build and play Word Guess and Word Search.")
    parser.add_argument("--version", action="version", version=version("wordgames"))
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, module in COMMANDS.items():
        summary = module.SUMMARY
        module.add_flags(
            commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        )
    if not arguments:
        parser.print_help()
        parser.exit()
    ours, for_jupyter = lab.split_arguments(arguments) if arguments[0] == "lab" else (arguments, [])
    return parser.parse_args(ours, Namespace(jupyter=for_jupyter))

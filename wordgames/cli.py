"""The front door for terminals: `wordgames COMMAND`. It wires the parts and holds no rules."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from wordgames.arguments import parse_arguments
from wordgames.errors import WordGamesError
from wordgames.files import write_file
from wordgames.guess import console as guess_console
from wordgames.guess.match import Match
from wordgames.search import console as search_console
from wordgames.search.game import Game
from wordgames.search.puzzle import (
    Puzzle,
    load_puzzle,
    make_puzzle,
    puzzle_from_grid,
    sample_puzzle,
)
from wordgames.words.builtin import LEVELS, builtin_words, theme_names
from wordgames.words.entries import WordList
from wordgames.words.reader import read_words

REFUSED = 1
INTERRUPTED = 130  # what a shell reports for Ctrl-C


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit code."""
    sys.stdin = sys.stdin or io.StringIO()  # With no input at all, the input has simply ended.
    _tolerate_any_character()
    try:
        options = parse_arguments(sys.argv[1:] if arguments is None else arguments)
        code = COMMANDS[options.command](options)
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


def _is_built_in(name: str) -> bool:
    return name.lower() in (*LEVELS, *theme_names()) and not Path(name).is_file()


def _words(name: str, options: Namespace) -> WordList:
    if _is_built_in(name):
        return builtin_words(name.lower())
    words = read_words(Path(name), encoding=options.encoding, column=options.column)
    for note in words.notes:
        print(f"Note: {note}", file=sys.stderr)
    return words


def _refuse_a_new_shape(options: Namespace) -> None:
    if options.size or options.directions:
        raise WordGamesError("This grid is made already. Leave out --size and --directions.")


def _puzzle(options: Namespace) -> Puzzle:
    if options.file is not None and options.file.lower().endswith(".json"):
        _refuse_a_new_shape(options)
        return load_puzzle(Path(options.file))
    width, height = options.size or (None, None)
    directions = options.directions or "classic"
    words = None if options.file is None else _words(options.file, options)
    make = sample_puzzle if words is None or _is_built_in(options.file) else make_puzzle
    return make(words, width=width, height=height, directions=directions, seed=options.seed)


def _guess(options: Namespace) -> None:
    words = builtin_words() if options.words is None else _words(options.words, options)
    guess_console.play(Match(words, Random(options.seed), options.players))


def _search(options: Namespace) -> None:
    if options.grid is not None:
        _refuse_a_new_shape(options)
        if options.file is None:
            raise WordGamesError("--grid needs the words too: wordgames search WORDS --grid GRID")
        puzzle = puzzle_from_grid(options.grid, _words(options.file, options))
    else:
        puzzle = _puzzle(options)
    no_list_to_hand = options.file is None or _is_built_in(options.file)
    search_console.play(Game(puzzle), list_words=no_list_to_hand)


def _make(options: Namespace) -> None:
    source = Path(options.file)
    out = options.out or Path(f"output_{source.name}")
    if options.out is None and out.suffix.lower() in (".xlsx", ".json"):
        out = out.with_suffix(".txt")  # Under those names, nothing would open it as text.
    if out.exists() and source.exists() and out.samefile(source):
        raise WordGamesError(f"{out} is the word list itself. Give -o another name.")
    puzzle = _puzzle(options)
    if options.title is not None:
        puzzle = replace(puzzle, title=options.title)
    if options.out is None and options.copies == 1:
        # The handout's name keeps the list's ending, such as .csv, though the grid is plain text.
        write_file(out, f"{puzzle}\n".encode(), overwrite=options.overwrite)
    else:
        sheet = {"paper": options.paper, "copies": options.copies, "clues": options.clues}
        puzzle.save(out, overwrite=options.overwrite, **sheet)
    print(f"Wrote {out}: {len(puzzle.words)} words in a {puzzle.width}x{puzzle.height} grid.")


def _list_words(options: Namespace) -> None:
    print("\n".join(map(str, _words(options.file, options))))


# The classroom commands load Jupyter and the coach, which the console games can do without.
def _lab(options: Namespace) -> int:
    from wordgames.classroom.handout import fresh_copy
    from wordgames.classroom.lab import open_lab

    if options.fresh is not None:
        print(f"Made a fresh copy beside your own: {fresh_copy(options.folder, options.fresh)}")
        return 0
    return open_lab(options.folder, solutions=options.solutions, jupyter_args=options.jupyter)


def _grade(options: Namespace) -> None:
    from wordgames.classroom.grading import grade_class

    choices = {name: getattr(options, name) for name in ("lessons", "weights", "overwrite")}
    print(grade_class(options.folder, options.out, **choices))


def _site(options: Namespace) -> None:
    from wordgames.classroom.site import build_site

    build_site(options.out, overwrite=options.overwrite)


COMMANDS: dict[str, Callable[[Namespace], int | None]] = {
    "lab": _lab,
    "guess": _guess,
    "search": _search,
    "make": _make,
    "words": _list_words,
    "grade": _grade,
    "site": _site,
}

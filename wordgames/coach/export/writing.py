"""`write_program`: a student's functions as a program, and their tests as a test file."""

import inspect
import keyword
import os
import sys
from pathlib import Path

from wordgames.coach.course import Course
from wordgames.coach.export.gather import CannotWriteError, Gatherer
from wordgames.coach.export.layout import program_text, tests_text
from wordgames.coach.export.own_tests import gather_tests
from wordgames.coach.export.stamp import may_replace, stamped
from wordgames.coach.message import Message, Row, counted, listing
from wordgames.coach.running.functions import Function, is_students
from wordgames.coach.saved.work import SavedWork
from wordgames.errors import WordGamesError
from wordgames.files import write_file

_TAKEN_NAMES = {*sys.stdlib_module_names, "wordgames", "pytest", "ruff", "conftest"}
_HOW_TO_REPLACE = (
    "Choose another file name, or add overwrite=True to replace it and lose the edits."
)


def write_program(
    course: Course, main: Function, path: str | os.PathLike[str], header: str, overwrite: bool
) -> Message:
    """Write main and all that it needs to a .py file, and its tests to test_<name>.py."""
    file = _program_file(path)
    _check_arguments(main, header)
    notebook = inspect.unwrap(main).__globals__
    saved = SavedWork.in_folder(course, ".")
    program = Gatherer(notebook, saved)
    try:
        start = program.add_function(main)
    except CannotWriteError as error:
        return Message("warning", f"{file} was not written.", [Row("Why", str(error))]).show()
    if program.not_started:
        first = listing(program.not_started)
        return Message("calm", f"Finish {first} first. Then this cell will write {file}.").show()
    if not (overwrite or may_replace(file)):
        headline = f"{file} has edits of its own, so it was left as it is."
        return Message("warning", headline, [Row("Next", _HOW_TO_REPLACE)]).show()
    text = program_text(inspect.cleandoc(header or main.__doc__ or ""), program.pieces, start)
    write_file(file, stamped(text).encode(), overwrite=True)
    tested, left_out = gather_tests(program, notebook, saved)
    rows = [*_contents(program), _write_tests(file, tested, program, overwrite)]
    rows += [Row("Note", note) for note in [*left_out, *saved.problems]]
    command = f'python "{file}"' if " " in str(file) else f"python {file}"
    return Message("good", f"Wrote {file}.", [*rows, Row("Run it", command, "code")]).show()


def _program_file(path: object) -> Path:
    if not isinstance(path, str | os.PathLike) or Path(path).suffix != ".py":
        raise WordGamesError('Give the program a name in quotes that ends in .py: "word_guess.py".')
    file = Path(path)
    # The test file has to import the program by this name.
    if not file.stem.isidentifier() or keyword.iskeyword(file.stem):
        raise WordGamesError(
            f"Python could not import {file.name}. Use letters and underscores, with no spaces "
            'or dashes: "word_guess.py".'
        )
    if file.stem in _TAKEN_NAMES or file.stem.startswith(("test_", "__")):
        raise WordGamesError(
            f"The name {file.name} means something else to Python. Choose another, such as "
            '"word_guess.py".'
        )
    return file


def _check_arguments(main: Function, header: object) -> None:
    if not (callable(main) and is_students(inspect.unwrap(main))):
        raise WordGamesError(
            "write_program needs a function of your own, with no quotes and no (): "
            'write_program(main, "word_guess.py").'
        )
    try:
        inspect.signature(main).bind()
    except TypeError:
        raise WordGamesError(
            f"A program starts with no arguments, but {main.__name__} needs some. Write a "
            f"main() that calls {main.__name__}, and give that to write_program."
        ) from None
    if not isinstance(header, str):
        raise WordGamesError("The header must be one string. Put triple quotes round its lines.")


def _contents(program: Gatherer) -> list[Row]:
    rows = [Row("Yours", ", ".join(program.names("yours")))]
    if borrowed := program.names("borrowed"):
        text = ", ".join(borrowed) + ". These are ours, and are marked so in the file."
        rows.append(Row("Borrowed", text + " Finish yours, save, and run this cell again."))
    for new_name, name in program.renamed.items():
        rows.append(Row("Renamed", f"{name} has two meanings, so one is now called {new_name}."))
    return rows


def _write_tests(file: Path, tested: Gatherer, program: Gatherer, overwrite: bool) -> Row:
    test_file = file.with_name(f"test_{file.name}")
    if not (overwrite or may_replace(test_file)):
        return Row("Tests", f"{test_file} has edits, so it was left as it is. {_HOW_TO_REPLACE}")
    own = tested.pieces[len(program.pieces) :]
    text = tests_text(file.stem, own, program.pieces)
    write_file(test_file, stamped(text).encode(), overwrite=True)
    tests = [name for piece in own for name in piece.sets if name.startswith("test_")]
    return Row("Tests", f"{counted(len(tests), 'test function')}, in {test_file}")

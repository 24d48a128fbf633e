"""The rubric's rules for the header, length, docstrings and the balance of comments."""

import ast
import re
from collections.abc import Iterator
from itertools import takewhile

from wordgames.coach.style.code import (
    Code,
    Function,
    Note,
    called_name,
    is_docstring,
    last_line,
    parts_of,
)

FILE_LINE_LIMIT = 300
FUNCTION_LINE_LIMIT = 30

# A docstring is enough for a short function. These many statements want a comment too.
LONG_FUNCTION = 28
LONG_FUNCTION_IN_A_FILE_WITHOUT_COMMENTS = 15
# Comments are overdone when there are this many, on this share of the statements.
MANY_COMMENTS = 4
TOO_LARGE_A_SHARE = 0.8

_HOW_TO_RUN = re.compile(r"\b(python3?|py|pytest)\s+\S*(\.py|-m)\b|\b(usage|run)\b", re.IGNORECASE)
_ARGUMENTS = re.compile(r"\.py +\S*([<\[]|\w\.\w|[A-Z]{2}|--)|(?i:\b(argument|parameter|option))")
_FILE_FORMAT = re.compile(r"\b(lines?|format|separated|columns?)\b", re.IGNORECASE)
_FILE_READERS = {"read", "readline", "readlines", "read_text", "read_words"}
_DEFINITIONS = (Function, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Assign, ast.AnnAssign)


def header_notes(code: Code) -> Iterator[Note]:
    """Ask for a header that says how to run the program, its arguments and its input file."""
    if not code.is_program:
        return
    header = _header(code)
    if not header:
        yield _header_note(
            "Start the file with a docstring that says what the program does and how to run it."
        )
    elif _can_be_run(code):
        if not _HOW_TO_RUN.search(header):
            yield _header_note("Add to the header the command that runs this program.")
        if _takes_arguments(code) and not _ARGUMENTS.search(header):
            yield _header_note("The program takes arguments. Say in the header what they are.")
        if _reads_a_file(code) and not _FILE_FORMAT.search(header):
            yield _header_note("The program reads a file. Say in the header what each line holds.")


def _header_note(message: str) -> Note:
    return Note(1, "header", message)


def _header(code: Code) -> str:
    opening = takewhile(lambda line: line.strip()[:1] in ("", "#"), code.lines)
    comments = [line for line in opening if not line.startswith(("#!", "# -*-"))]
    return "\n".join([*comments, ast.get_docstring(code.tree) or ""]).strip()


def _can_be_run(code: Code) -> bool:
    """Tell a program from a module that only offers functions to other files."""
    return any(function.name == "main" for function in code.functions) or not all(
        isinstance(node, _DEFINITIONS) or is_docstring(node) for node in code.tree.body
    )


def _takes_arguments(code: Code) -> bool:
    return any(
        isinstance(node, ast.Attribute | ast.alias)
        and ast.unparse(node).endswith(("argv", "add_argument"))
        for node in parts_of(code.tree)
    )


def _reads_a_file(code: Code) -> bool:
    for call in parts_of(code.tree):
        if isinstance(call, ast.Call):
            opens = called_name(call) == "open" and not re.search("'[wax]b?'", ast.unparse(call))
            if opens or called_name(call) in _FILE_READERS:
                return True
    return False


def file_length_notes(code: Code) -> Iterator[Note]:
    """Point out a long file."""
    if code.is_program and len(code.lines) >= FILE_LINE_LIMIT:
        yield Note(
            FILE_LINE_LIMIT,
            "file length",
            f"This file has {len(code.lines)} lines. To get it under {FILE_LINE_LIMIT}, move "
            "functions that belong together to a second file, and import them.",
        )


def function_length_notes(code: Code) -> Iterator[Note]:
    """Point out a long function. As in the rubric, comments count and the def does not."""
    for function in code.functions:
        length = last_line(function) - code.first_body_line(function) + 1
        if length >= FUNCTION_LINE_LIMIT:
            yield Note(
                function.lineno,
                "function length",
                f"`{function.name}` has {length} lines. To get it under {FUNCTION_LINE_LIMIT}, "
                "make one of its steps a function of its own.",
            )


def docstring_notes(code: Code) -> Iterator[Note]:
    """Ask for a docstring on each top-level function. A test's name says what it does."""
    for function in code.working_functions:
        is_public = function in code.outer_functions and not function.name.startswith("_")
        if is_public and not ast.get_docstring(function):
            advice = "a docstring: a sentence under the def on what it does."
            yield Note(function.lineno, "docstring", f"Give `{function.name}` {advice}")


def comment_notes(code: Code) -> Iterator[Note]:
    """Point out both extremes: a long body with no comment, and a comment on every line."""
    sizes = [(each, _statements(each), _comments(code, each)) for each in code.working_functions]
    too_long = LONG_FUNCTION
    if code.is_program and sizes and not any(comments for _, _, comments in sizes):
        longest = max(statements for _, statements, _ in sizes)
        too_long = min(too_long, max(longest, LONG_FUNCTION_IN_A_FILE_WITHOUT_COMMENTS))
    for function, statements, comments in sizes:
        if comments == 0 and statements >= too_long:
            advice = "is long and has no comments. Add one or two, to mark its main steps."
        elif comments >= max(MANY_COMMENTS, statements * TOO_LARGE_A_SHARE):
            advice = "has a comment for nearly every line. Keep those that say why, not what."
        else:
            continue
        yield Note(function.lineno, "comments", f"`{function.name}` {advice}")


def _statements(function: Function) -> int:
    inside = (node for statement in function.body for node in parts_of(statement))
    return sum(isinstance(node, ast.stmt) and not is_docstring(node) for node in inside)


def _comments(code: Code, function: Function) -> int:
    """Count the comments in a body. One that runs over several lines is still one."""
    count = 0
    for line in range(code.first_body_line(function), last_line(function) + 1):
        text = code.comments.get(line, "")
        continues = all(code.lines[each].lstrip().startswith("#") for each in (line - 2, line - 1))
        if text and not continues and "your code here" not in text.lower():
            count += 1
    return count

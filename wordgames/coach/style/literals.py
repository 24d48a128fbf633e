"""The rubric's rules against magic numbers and hard-coded answers.

ruff's rule for magic numbers looks only at comparisons, so it would miss `6 - strikes`.
"""

import ast
import re
from collections.abc import Iterator

from wordgames.coach.style.code import Code, Function, Note, called_name, is_test, parts_of

PLAIN_NUMBERS = (0, 1, 2)
# One special case may be a command such as "quit". This many are a table of answers.
SPECIAL_CASES_THAT_LOOK_LIKE_ANSWERS = 2

_WORD_COMPARED_TO_TEXT = re.compile(r"\b(word|mask|text)\w* == '\w{2,}'")
_WORD_AT_CELL = re.compile(r"'[^\W\d]{3,}', \(?\d+, \d+")
_LITERAL_PARTS = (ast.Constant, ast.Tuple, ast.List, ast.Set, ast.Dict, ast.UnaryOp)


def magic_number_notes(code: Code) -> Iterator[Note]:
    """Point out each number that has no name, once a function."""
    for statement in code.tree.body:
        first_lines: dict[float, int] = {}
        for line, number in sorted(_unnamed_numbers(statement)):
            first_lines.setdefault(number, line)
        for number, line in first_lines.items():
            yield Note(
                line,
                "magic number",
                f"{number} is a magic number: a reader must guess what it means. "
                "Make it a named constant.",
            )


def _unnamed_numbers(node: ast.AST) -> Iterator[tuple[int, float]]:
    if isinstance(node, ast.Constant):
        if isinstance(node.value, int | float) and node.value not in PLAIN_NUMBERS:
            yield node.lineno, node.value
    elif not (is_test(node) or isinstance(node, ast.Assert) or _gives_a_name(node)):
        for child in ast.iter_child_nodes(node):
            yield from _unnamed_numbers(child)


def _gives_a_name(node: ast.AST) -> bool:
    """Return True for `limit = 6`, `CELLS = 4 * 5`, `f(width=20)` and a parameter's default."""
    if isinstance(node, ast.keyword):
        return _is_literal(node.value)
    if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
        target = node.targets[0] if isinstance(node, ast.Assign) else node.target
        return _is_literal(node.value) or (isinstance(target, ast.Name) and target.id.isupper())
    return isinstance(node, ast.arguments)


def _is_literal(value: ast.expr) -> bool:
    parts = (node for node in parts_of(value) if isinstance(node, ast.expr))
    return all(isinstance(node, _LITERAL_PARTS) for node in parts)


def hard_coding_notes(code: Code) -> Iterator[Note]:
    """Point out answers that are written in for certain words, and words fixed to a cell."""
    for function in code.working_functions:
        cases = sorted(_special_cases(function))
        if len(cases) >= SPECIAL_CASES_THAT_LOOK_LIKE_ANSWERS:
            yield Note(
                cases[0],
                "hard-coding",
                f"`{function.name}` has ready answers for certain words. Work the answer out "
                "from the arguments, so that it is right for every word.",
            )
        for call in parts_of(function):
            if isinstance(call, ast.Call) and _fixes_a_word_to_a_cell(call):
                yield Note(
                    call.lineno,
                    "hard-coding",
                    "This ties one word to one cell. Take the words from a list or a file, "
                    "and let the program choose their places.",
                )


def _special_cases(function: Function) -> Iterator[int]:
    for node in parts_of(function):
        if isinstance(node, ast.If) and isinstance(answer := node.body[0], ast.Return):
            ready = answer.value is not None and _is_literal(answer.value)
            if ready and _WORD_COMPARED_TO_TEXT.search(ast.unparse(node.test)):
                yield node.lineno


def _fixes_a_word_to_a_cell(call: ast.Call) -> bool:
    about_words = "word" in called_name(call) or "place" in called_name(call).split("_")
    return about_words and bool(_WORD_AT_CELL.search(ast.unparse(call)))

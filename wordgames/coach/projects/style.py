"""The style of a whole program, by the same rules as `review_style`."""

import ast
from collections.abc import Collection

from wordgames.coach.projects.program import Program, tree_of
from wordgames.coach.style import Note, review_source
from wordgames.coach.style.code import last_line
from wordgames.coach.style.layout import FUNCTION_LINE_LIMIT

_STEPS = (ast.For, ast.While, ast.If, ast.With, ast.Try, ast.Expr, ast.AugAssign)


def style_notes(program: Program, rules: Collection[str]) -> list[tuple[str, Note]]:
    """Return each note with the name of its file."""
    return [
        (name, note)
        for name, text in program.files.items()
        for note in [*review_source(text, program=True, rules=rules), *_loose_code_notes(text)]
        if note.rule in rules
    ]


def _loose_code_notes(text: str) -> list[Note]:
    """Code that is in no function at all must not escape the limit on a function's length."""
    tree = tree_of(text)
    body = tree.body[1:] if ast.get_docstring(tree) else tree.body
    steps = [each for each in body if isinstance(each, _STEPS)]
    length = sum(last_line(each) - each.lineno + 1 for each in steps)
    if length < FUNCTION_LINE_LIMIT:
        return []
    advice = f"{length} lines are outside any function. Make each of their steps a function."
    return [Note(steps[0].lineno, "function length", advice)]

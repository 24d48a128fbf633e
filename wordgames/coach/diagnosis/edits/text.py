"""Edits to the text that a function puts together or prints."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from difflib import SequenceMatcher
from functools import lru_cache
from string import ascii_lowercase, ascii_uppercase, digits

from wordgames.coach.diagnosis.edits.spots import Replacements, Spot, changed, code, is_call_to

Difference = tuple[int, int, str]  # a start and an end in the wrong text, and what belongs there


@lru_cache(maxsize=8)
def _differences(got: str, wanted: str) -> list[Difference]:
    steps = SequenceMatcher(None, got, wanted, autojunk=False).get_opcodes()
    return [(start, end, wanted[a:b]) for kind, start, end, a, b in steps if kind != "equal"]


def _corrections(piece: str, got: str, wanted: str) -> Iterator[str]:
    """Yield what a piece of the wrong text would be in the right one."""
    start = got.find(piece)
    while start >= 0:
        inside = [
            (first - start, last - start, right)
            for first, last, right in _differences(got, wanted)
            if start <= first and last <= start + len(piece)
        ]
        # What is missing at its edge may belong to the piece next to it, so each is tried alone.
        for chosen in [inside, *([each] for each in inside)]:
            corrected = piece
            for first, last, right in reversed(chosen):
                corrected = corrected[:first] + right + corrected[last:]
            yield corrected
        start = got.find(piece, start + len(piece))


def reword(node: ast.AST, spot: Spot) -> Replacements:
    """Change a string to what the right result has in its place."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value:
        pairs = spot.scope.wrong_and_right_texts
        texts = dict.fromkeys(text for pair in pairs for text in _corrections(node.value, *pair))
        yield from (changed(node, value=text) for text in texts if text != node.value)


def add_separator(node: ast.AST, spot: Spot) -> Replacements:
    """Put a space, a tab or a line break after a piece of text, before it, or between two."""
    is_stored = isinstance(spot.parent, ast.Assign | ast.AugAssign | ast.Return)
    if is_stored and spot.field == "value" and spot.scope.type_of(node) is str:
        pairs = spot.scope.wrong_and_right_texts
        missing = [right for pair in pairs for _, _, right in _differences(*pair)]
        for space in dict.fromkeys(filter(str.isspace, [*missing, " "])):
            yield code(f"X + {space!r}", X=node)
            if isinstance(spot.parent, ast.AugAssign):
                yield code(f"{space!r} + X", X=node)
            if isinstance(node, ast.BinOp):
                yield code(f"X + {space!r} + Y", X=node.left, Y=node.right)


def plus_for_commas(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `"Hello ", name`, which is a tuple or two arguments of print, into one string."""
    is_print = is_call_to(node, "print")
    parts = spot.node.args if is_print else node.elts if isinstance(node, ast.Tuple) else []
    has_text = any(isinstance(each, ast.Constant) and type(each.value) is str for each in parts)
    if has_text and len(parts) > 1:
        joined = code('"".join(map(str, X))', X=ast.List(parts, ast.Load()))
        yield changed(node, args=[joined]) if is_print else joined


def print_value(node: ast.AST, spot: Spot) -> Replacements:
    """Print a value that stands on a line of its own."""
    if isinstance(node, ast.Expr) and not is_call_to(node.value, "print"):
        yield ast.Expr(code("print(X)", X=node.value))


def complete_alphabet(node: ast.AST, spot: Spot) -> Replacements:
    """Turn the letters or the digits, typed out with one or two missing, into all of them."""
    match node:
        case ast.Constant(str(typed)):
            for whole in (digits, ascii_lowercase, ascii_uppercase):
                if typed != whole and set(typed) <= set(whole) and len(set(typed)) > len(whole) - 3:
                    yield ast.Constant(whole)


def add_f(node: ast.AST, spot: Spot) -> Replacements:
    """Turn "{name}" into f"{name}"."""
    match node:
        case ast.Constant(str(text)) if re.fullmatch(r"([^{}]*\{[A-Za-z_][\w()]*\})+[^{}]*", text):
            with suppress(SyntaxError):
                yield code(f"f{text!r}")

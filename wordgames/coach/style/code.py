"""A piece of code under review, and a note about it."""

import ast
import io
import tokenize
import warnings
from dataclasses import dataclass
from functools import lru_cache

Function = ast.FunctionDef | ast.AsyncFunctionDef


@dataclass(frozen=True, order=True)
class Note:
    """One thing to improve: where it is, which rule of the rubric asks for it, and how."""

    line: int
    rule: str
    message: str


class Code:
    """Source text, parsed once for all the rules. Raises SyntaxError if it is not Python."""

    def __init__(self, source: str, *, program: bool) -> None:
        self.source = source.replace("\r\n", "\n").replace("\r", "\n")
        self.is_program = program
        self.lines = self.source.removesuffix("\n").split("\n")
        with warnings.catch_warnings(action="ignore"):
            self.tree = ast.parse(self.source)
        self.functions = [node for node in parts_of(self.tree) if isinstance(node, Function)]
        self.comments = _comments(self.source) if "#" in source else {}

    @property
    def working_functions(self) -> list[Function]:
        """The functions that are not tests. A test is rightly full of literal examples."""
        return [function for function in self.functions if not is_test(function)]

    @property
    def outer_functions(self) -> list[Function]:
        """The functions that are not inside another function or a class."""
        holders = [
            node for node in parts_of(self.tree) if isinstance(node, Function | ast.ClassDef)
        ]
        inner = {node for holder in holders for part in holder.body for node in parts_of(part)}
        return [function for function in self.functions if function not in inner]

    def first_body_line(self, function: Function) -> int:
        """Return the number of the first line under the def, which may be a comment."""
        line = function.body[0].lineno
        while line > function.lineno and self.lines[line - 2].strip()[:1] in ("", "#"):
            line -= 1
        return line


@lru_cache(maxsize=256)  # Each rule looks through the same code.
def parts_of(node: ast.AST) -> list[ast.AST]:
    """Return a node and every node inside it."""
    return list(ast.walk(node))


def is_test(node: ast.AST) -> bool:
    """Return True for a function that pytest would run."""
    return isinstance(node, Function) and node.name.startswith("test_")


def is_docstring(node: ast.AST) -> bool:
    """Return True for a statement that is only a string, or only `...`."""
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def last_line(node: ast.stmt) -> int:
    """Return the number of the line on which a statement ends."""
    return node.end_lineno or node.lineno


def called_name(call: ast.Call) -> str:
    """Return `open` for `open(...)` and for `path.open(...)` alike."""
    return str(getattr(call.func, "id", None) or getattr(call.func, "attr", ""))


def _comments(source: str) -> dict[int, str]:
    tokens = tokenize.generate_tokens(io.StringIO(source).readline)
    return {token.start[0]: token.string for token in tokens if token.type == tokenize.COMMENT}

"""The rubric's rule against code that was copied, pasted and edited."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from functools import cached_property

from wordgames.coach.style.code import (
    Code,
    Note,
    called_name,
    is_docstring,
    is_test,
    last_line,
    parts_of,
)

# (statements in a block, copies of it) that deserve a function.
TOO_MUCH_REPETITION = ((6, 2), (4, 2), (3, 3))
# Blocks of the same shape are copies when this share of their words and symbols match,
SAME_SHARE = 0.8
# or, from this many words and symbols up, when only their variables and values differ.
LARGE_BLOCK_TOKENS = 24
# A few short lines, such as `count = 0`, are alike by chance.
MIN_TOKENS = 20
# This keeps a huge, repetitive file quick to review.
EARLIER_BLOCKS_TO_COMPARE = 20

_TOKEN = re.compile(r"""'[^'\n]*'|"[^"\n]*"|\w+|\S""")
_NOT_LOGIC = (ast.Import, ast.ImportFrom, ast.ClassDef, ast.FunctionDef, ast.Assert)


class _Block:
    """Whole statements that follow one another."""

    def __init__(self, statements: list[ast.stmt]) -> None:
        self.statements = statements
        self.first = statements[0].lineno
        self.last = last_line(statements[-1])
        self.nodes = [node for statement in statements for node in parts_of(statement)]
        # One function can replace two blocks only if they do, call and compare the same things.
        self.shape = _kinds(n for n in self.nodes if isinstance(n, ast.stmt | ast.Call | ast.cmpop))

    @cached_property
    def tokens(self) -> list[str]:
        return _TOKEN.findall("\n".join(map(ast.unparse, self.statements)))

    def is_copy_of(self, earlier: "_Block") -> bool:
        if earlier.last >= self.first or len(self.tokens) < MIN_TOKENS:
            return False
        if all(isinstance(statement, ast.Expr) for statement in self.statements):
            return self.tokens == earlier.tokens  # Lines of print always look much alike.
        if len(self.tokens) >= LARGE_BLOCK_TOKENS and _kinds(self.nodes) == _kinds(earlier.nodes):
            return True
        matcher = SequenceMatcher(a=earlier.tokens, b=self.tokens, autojunk=False)
        return matcher.quick_ratio() >= SAME_SHARE and matcher.ratio() >= SAME_SHARE


def _kinds(nodes: Iterable[ast.AST]) -> tuple[object, ...]:
    """Describe code without its variables and values."""
    return tuple(called_name(node) if isinstance(node, ast.Call) else type(node) for node in nodes)


def pasted_notes(code: Code) -> Iterator[Note]:
    """Point out each block that repeats an earlier one, exactly or with small edits."""
    runs = list(_runs(code.tree))
    reported: set[int] = set()
    for size, copies in TOO_MUCH_REPETITION:
        if size * copies > sum(map(len, runs)):
            continue  # Most exercises are too short to hold a copy, and grading reviews thousands.
        for block, original in _copies(runs, size, copies):
            if reported.isdisjoint(range(block.first, block.last + 1)):
                yield Note(
                    block.first,
                    "pasted code",
                    f"This is much like the code that starts on line {original.first}. Make it "
                    "one function, with parameters for what differs, and call that each time.",
                )
            reported.update(range(block.first, block.last + 1))


def _copies(runs: list[list[ast.stmt]], size: int, copies: int) -> Iterator[tuple[_Block, _Block]]:
    by_shape: dict[object, list[_Block]] = defaultdict(list)
    blocks = (block for run in runs for block in _blocks(run, size))
    for block in sorted(blocks, key=lambda block: block.first):
        originals: list[_Block] = []
        for earlier in by_shape[block.shape][-EARLIER_BLOCKS_TO_COMPARE:]:
            apart = not originals or originals[-1].last < earlier.first
            if apart and block.is_copy_of(earlier):
                originals.append(earlier)
        if len(originals) + 1 >= copies:
            yield block, originals[0]
        by_shape[block.shape].append(block)


def _runs(node: ast.AST) -> Iterator[list[ast.stmt]]:
    """Yield the statements of each body, `else` and `finally`, outside the tests."""
    for field in ("body", "orelse", "finalbody"):
        statements = getattr(node, field, [])
        yield [each for each in statements if _is_logic(each)]
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.stmt | ast.ExceptHandler | ast.match_case) and not is_test(child):
            yield from _runs(child)


def _is_logic(statement: ast.stmt) -> bool:
    """Leave out definitions, such as constants and `spaced = mine.spaced`."""
    if isinstance(statement, ast.Assign):
        return not isinstance(statement.value, ast.Constant | ast.Attribute)
    return not (is_docstring(statement) or isinstance(statement, _NOT_LOGIC))


def _blocks(run: list[ast.stmt], size: int) -> Iterator[_Block]:
    """From each statement of run, yield the shortest block that holds size statements."""
    weights = [sum(isinstance(node, ast.stmt) for node in parts_of(each)) for each in run]
    for start in range(len(run)):
        for end in range(start + 1, min(start + size, len(run)) + 1):
            if sum(weights[start:end]) >= size:
                yield _Block(run[start:end])
                break

"""Edits that change which lines run, how often, and in what order."""

import ast
from copy import deepcopy
from itertools import pairwise, permutations, takewhile

from wordgames.coach.diagnosis.edits.nodes import Replacements, changed


def return_after_loop(node: ast.AST, parent: ast.AST) -> Replacements:
    """Move the return that ends a loop's body, or its last `else`, to after the loop."""
    if isinstance(node, ast.For | ast.While):
        loop = deepcopy(node)
        block = loop.body
        while isinstance(last := block[-1], ast.If | ast.For | ast.While):
            block = last.orelse or last.body
        if isinstance(last, ast.Return):
            block[-1] = ast.Pass()
            yield [loop, last]


def drop_return(node: ast.AST, parent: ast.AST) -> Replacements:
    """Take a return out of a loop."""
    yield from _for_a_return(node, ast.Pass())


def break_for_return(node: ast.AST, parent: ast.AST) -> Replacements:
    """Turn a return in a loop into a break."""
    yield from _for_a_return(node, ast.Break())


def _for_a_return(node: ast.AST, line: ast.stmt) -> Replacements:
    """Yield copies of a loop, each with line in the place of one of its returns."""
    if isinstance(node, ast.For | ast.While):
        for number in range(len(_returning_blocks(node))):
            loop = deepcopy(node)
            _returning_blocks(loop)[number][-1] = line
            yield loop


def _returning_blocks(loop: ast.AST) -> list[list[ast.stmt]]:
    blocks = [getattr(part, name, None) for part in ast.walk(loop) for name in ("body", "orelse")]
    return [b for b in blocks if isinstance(b, list) and b and isinstance(b[-1], ast.Return)]


def drop_break(node: ast.AST, parent: ast.AST) -> Replacements:
    """Take out a break."""
    if isinstance(node, ast.Break):
        yield ast.Pass()


def reindent(node: ast.AST, parent: ast.AST) -> Replacements:
    """Move the last line of a loop or an if out of it, or the next line into it."""
    if isinstance(node, ast.For | ast.While | ast.If) and not node.orelse and len(node.body) > 1:
        yield [changed(node, body=node.body[:-1]), node.body[-1]]
    if isinstance(node, ast.FunctionDef | ast.For | ast.While):
        for place, (block, line) in enumerate(pairwise(node.body)):
            if isinstance(block, ast.For | ast.While | ast.If) and not isinstance(line, ast.Return):
                grown = changed(block, body=[*block.body, line])
                yield changed(node, body=[*node.body[:place], grown, *node.body[place + 2 :]])


def move_line(node: ast.AST, parent: ast.AST) -> Replacements:
    """Move a statement up or down within its block."""
    if isinstance(node, ast.FunctionDef | ast.For | ast.While | ast.If):
        for old, new in permutations(range(len(node.body)), 2):
            # A return that is moved up would cut lines off, and that is not a new order.
            if new != old - 1 and not any(isinstance(node.body[n], ast.Return) for n in (old, new)):
                body = list(node.body)
                body.insert(new, body.pop(old))
                yield changed(node, body=body)


def reset_each_pass(node: ast.AST, parent: ast.AST) -> Replacements:
    """Repeat an assignment from before a loop at the start of each pass."""
    if isinstance(node, ast.For | ast.While):
        earlier = takewhile(lambda line: line is not node, getattr(parent, "body", []))
        for line in earlier:
            if isinstance(line, ast.Assign):
                yield changed(node, body=[line, *node.body])


def accumulate(node: ast.AST, parent: ast.AST) -> Replacements:
    """Move a loop's first assignment in front of the loop, or turn an `=` into `+=`."""
    match node:
        case (
            ast.For(body=[ast.Assign() as first, *rest])
            | ast.While(body=[ast.Assign() as first, *rest])
        ) if rest:
            yield [first, changed(node, body=rest)]
        case ast.Assign([ast.Name() | ast.Subscript() as target], value):
            if not isinstance(parent, ast.FunctionDef):
                yield ast.AugAssign(target, ast.Add(), value)


def drop_flag(node: ast.AST, parent: ast.AST) -> Replacements:
    """Take `found = False` out of one branch of an if whose other branch sets it too."""
    match node, parent:
        case ast.Assign(value=ast.Constant(bool())), ast.If(orelse=[_, *_]):
            yield ast.Pass()


def drop_condition(node: ast.AST, parent: ast.AST) -> Replacements:
    """Take out an if, or one part of an `and` or an `or`."""
    if isinstance(node, ast.If):
        yield from (node.body, node.orelse or ast.Pass())
    if isinstance(node, ast.BoolOp):
        for part in node.values:
            rest = [value for value in node.values if value is not part]
            yield rest[0] if len(rest) == 1 else changed(node, values=rest)


def drop_line(node: ast.AST, parent: ast.AST) -> Replacements:
    """Take out an assignment or a call."""
    if isinstance(node, ast.Assign | ast.AugAssign | ast.Expr):
        yield ast.Pass()

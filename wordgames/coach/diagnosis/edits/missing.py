"""Edits that put in a line that the student has left out."""

import ast
from collections.abc import Iterator
from itertools import permutations
from typing import Any

from wordgames.coach.diagnosis.edits.kinds import SEQUENCES
from wordgames.coach.diagnosis.edits.spots import (
    LEAVING,
    LOOPS,
    Replacements,
    Spot,
    changed,
    code,
    filled_in,
    header_of,
    names_in,
    read,
    store,
    variables_of,
)

_FIRST_VALUES: dict[type | None, tuple[str, ...]] = {
    int: ("0", "1", "-1"),
    bool: ("False", "True"),
    str: ("''",),
    list: ("[]",),
    None: ("0", "1", "False", "True", "''", "[]", "()", "{}", "None"),
}
_TIDYINGS: dict[type | None, tuple[str, ...]] = {
    int: ("abs(X)",),
    str: ("X.lower()", "X.strip()"),
    list: ("sorted(X)", "X[::-1]", "list(X)"),
}


def _ends_a_block(spot: Spot) -> bool:
    return spot.block[-1:] == [spot.node] and not isinstance(spot.node, LEAVING)


def _starts(name: str, spot: Spot) -> list[ast.stmt]:
    """Return lines that might give a variable its first value."""
    values = _FIRST_VALUES.get(spot.scope.type_of(read(name)), _FIRST_VALUES[None])
    if f"return {name}" in spot.scope.text:
        values = (*values, *map(repr, spot.scope.answers))
    return [code(f"{name} = {value}") for value in dict.fromkeys(values)]


def _set_above(spot: Spot) -> list[str]:
    """Return the variables that are sure to have a value when a statement is reached."""
    lines = [line for line in spot.lines_above() if isinstance(line, ast.Assign)]
    targets = [loop.node.target for loop in spot.loops() if isinstance(loop.node, ast.For)]
    return [*spot.scope.parameters, *(n for each in lines + targets for n in variables_of(each))]


def first_value(node: ast.AST, spot: Spot) -> Replacements:
    """Give a variable a value in front of the first loop or if that uses it."""
    if isinstance(node, (*LOOPS, ast.If)) and not spot.is_an_elif:
        scope, above = spot.scope, spot.block[: spot.position]
        known = {*_set_above(spot), *(name for line in above for name in names_in(line))}
        known.update(*(variables_of(n.target) for n in ast.walk(node) if isinstance(n, ast.For)))
        for name in names_in(node):
            if name not in known and name in scope.variables + scope.never_set:
                yield from ([line, spot.node] for line in _starts(name, spot))


def start_again(node: ast.AST, spot: Spot) -> Replacements:
    """In front of a loop, set back a variable that it changes and that has been used before."""
    if isinstance(node, LOOPS):
        just_set = [line for line in spot.block[: spot.position] if isinstance(line, ast.Assign)]
        is_second = any(isinstance(line, LOOPS) for line in spot.block[: spot.position])
        fresh = [] if is_second else [name for line in just_set for name in variables_of(line)]
        if spot.position == 0 and isinstance(spot.parent, LOOPS):
            fresh = _set_above(spot)  # Another edit repeats the line that sets one of these.
        own = variables_of(node.target) if isinstance(node, ast.For) else []
        for name in names_in(node) if is_second or spot.loops() else ():
            if name in spot.scope.variables and name not in spot.scope.parameters + fresh + own:
                yield from ([line, spot.node] for line in _starts(name, spot))


def tidy_variable(node: ast.AST, spot: Spot) -> Replacements:
    """In front of a line, sort, turn round or tidy a variable that the line uses."""
    is_first = spot.position == 0 or spot.is_first_line
    for name in names_in(header_of(node)) if spot.block else ():
        if is_first or isinstance(node, (*LOOPS, ast.Return)):
            for step in spot.scope.fair(_TIDYINGS.get(spot.scope.type_of(read(name)), ())):
                yield [code(f"{name} = {step}", X=read(name)), spot.node]


def finish_swap(node: ast.AST, spot: Spot) -> Replacements:
    """Keep the old value that an assignment wipes out, or put it where the new one came from."""
    match node:
        case ast.Assign([ast.Name() | ast.Subscript() as target], value) if spot.block:
            old = changed(target, ctx=ast.Load())
            names = spot.scope.own_variables(spot.scope.type_of(old))
            if isinstance(source := spot.worked_out(value), ast.Subscript):
                source = filled_in(source, {})
                yield from ([spot.node, store(source, read(name))] for name in names)
            if type(target) is type(value) is ast.Subscript:
                yield filled_in(code("A, B = B, A", A=old, B=value), {})
            if isinstance(spot.parent, ast.If):
                yield from ([code(f"{name} = X", X=old), spot.node] for name in names)


def answer_otherwise(node: ast.AST, spot: Spot) -> Replacements:
    """Give an if an else that answers, or that sets a flag."""
    if isinstance(node, ast.If) and not node.orelse:
        lines = [f"return {answer!r}" for answer in spot.scope.answers]
        lines += [
            f"{n} = {value}" for n in spot.scope.own_variables(bool) for value in (True, False)
        ]
        for line in lines + (["break"] if spot.loops() else []):
            yield changed(node, orelse=[code(line)])


def handle_empty(node: ast.AST, spot: Spot) -> Replacements:
    """Begin the function by answering for an argument that is empty or 0."""
    for position, answer in spot.scope.empty_answers if spot.is_first_line else ():
        for name in spot.scope.parameters[position : position + 1]:
            yield [code(f"if not {name}: return {answer}"), spot.node]


def set_flag(node: ast.AST, spot: Spot) -> Replacements:
    """End one branch of an if by setting a flag."""
    if isinstance(spot.parent, ast.If) and _ends_a_block(spot):
        for name in spot.scope.own_variables(bool):
            yield from ([spot.node, code(f"{name} = {value}")] for value in (True, False))


def remember_best(node: ast.AST, spot: Spot) -> Replacements:
    """Under `if size > best`, or after it, add `best = size`."""
    is_under = isinstance(spot.parent, ast.If) and spot.field == "body" and _ends_a_block(spot)
    branch = node if isinstance(node, ast.If) else spot.parent if is_under else None
    for test in ast.walk(branch.test) if branch and spot.loops() else ():
        if isinstance(test, ast.Compare):
            sides = [test.left, test.comparators[0]]
            for best, value in (sides, sides[::-1]):
                if isinstance(best, ast.Name):
                    yield [spot.node, code("X = Y", X=best, Y=value)]


def note_item(node: ast.AST, spot: Spot) -> Replacements:
    """After a test of `item in seen`, add the item to those that have been seen."""
    for test in ast.walk(node.test) if isinstance(node, ast.If) and spot.loops() else ():
        match test:
            case ast.Compare(item, [ast.In() | ast.NotIn()], [ast.Name(seen)]):
                is_text = spot.scope.type_of(read(seen)) is str
                yield [spot.node, code(f"{seen} += X" if is_text else f"{seen} += [X]", X=item)]


def count_on(node: ast.AST, spot: Spot) -> Replacements:
    """End a block by adding 1 to a counter, or by taking 1 from it."""
    if _ends_a_block(spot) and spot.parent is not spot.scope.tree:
        for counter in _counters(spot):
            yield from ([spot.node, code(f"{counter} {sign}= 1")] for sign in "+-")
    if isinstance(node, ast.Continue):
        yield from ([code(f"{name} += 1"), node] for name in spot.scope.own_variables(int))


def _counters(spot: Spot) -> list[str]:
    """Return the numbers that the function changes: variables, and entries of a dictionary."""
    entries = [
        ast.unparse(each.node)
        for each in spot.scope.spots
        if each.field == "targets" and isinstance(each.node, ast.Subscript)
        if spot.scope.type_of(each.node.value) is dict and each.may_be(int)
    ]
    return [*spot.scope.own_variables(int), *dict.fromkeys(entries)]


def keep_total(node: ast.AST, spot: Spot) -> Replacements:
    """End a block in a loop by adding a number that it uses to another, or by taking it away."""
    if _ends_a_block(spot) and spot.loops():
        numbers = [n for n in spot.scope.variables if spot.scope.type_of(read(n)) in (int, float)]
        used, given = names_in(*spot.block), variables_of(ast.Module(spot.block, []))
        loops = [loop.node.target for loop in spot.loops() if isinstance(loop.node, ast.For)]
        for total, part in permutations(numbers, 2):
            if part in used and total not in given + names_in(*loops):
                yield from ([spot.node, code(f"{total} {sign}= {part}")] for sign in "+-")


def repeat_line(node: ast.AST, spot: Spot) -> Replacements:
    """End a block, or follow a loop, with a copy of a line from elsewhere in the function."""
    if _ends_a_block(spot) or isinstance(node, LOOPS):
        simple = (ast.Assign, ast.AugAssign, ast.Expr)
        lines = [line for line in ast.walk(spot.scope.tree) if isinstance(line, simple)]
        for text in dict.fromkeys(ast.unparse(line) for line in lines if line not in spot.block):
            yield [spot.node, filled_in(ast.parse(text).body[0], {})]


def reset_otherwise(node: ast.AST, spot: Spot) -> Replacements:
    """Give an if in a loop an else that sets a variable back to its first value."""
    if isinstance(node, ast.If) and not node.orelse and spot.loops():
        starts = [line for line in spot.scope.tree.body if isinstance(line, ast.Assign)]
        yield from (changed(node, orelse=[filled_in(line, {})]) for line in starts)


def remove_used(node: ast.AST, spot: Spot) -> Replacements:
    """After `new.append(item)`, or `if item in items`, take the item out of its list."""
    match spot.parent if _ends_a_block(spot) and spot.loops() else None:
        case ast.If(ast.Compare(item, [ast.In() | ast.NotIn() as sign], [ast.Name(name)])):
            if isinstance(sign, ast.In) == (spot.field == "body"):
                yield [spot.node, ast.Expr(code(f"{name}.remove(X)", X=item))]
    match node:
        case ast.Expr(ast.Call(ast.Attribute(_, "append"), [item])):
            for name in spot.scope.variables:
                if spot.scope.type_of(read(name)) is list:
                    yield [spot.node, ast.Expr(code(f"{name}.remove(X)", X=item))]


def append_otherwise(node: ast.AST, spot: Spot) -> Replacements:
    """When a loop finds no place at which to insert an item, put the item at the end."""
    if isinstance(node, LOOPS) and not node.orelse:
        for part in ast.walk(node):
            match part:
                case ast.If(body=[ast.Expr(ast.Call(ast.Attribute(items, "insert"), [_, new])), _]):
                    last = ast.Expr(filled_in(code("X.append(Y)", X=items, Y=new), {}))
                    yield changed(node, orelse=[last])


def finish_last(node: ast.AST, spot: Spot) -> Replacements:
    """After a loop, do once more what it does whenever a word, a run or a search ends."""
    for part in ast.walk(node) if isinstance(node, LOOPS) else ():
        for branch in (part.body, part.orelse) if isinstance(part, ast.If) else ():
            if len(branch) > 1 and not isinstance(branch[-1], LEAVING):
                lines = filled_in(branch[:-1], {})  # The last line starts the next one.
                tests = [*spot.scope.own_variables(str)]
                tests += [f"not {flag}" for flag in spot.scope.own_variables(bool)]
                yield [spot.node, *lines]
                yield from ([spot.node, ast.If(code(test), lines, [])] for test in tests)


def add_leftovers(node: ast.AST, spot: Spot) -> Replacements:
    """After a loop through two lists at once, add the rest of the longer."""
    match node:
        case ast.While(ast.BoolOp(ast.And(), [one, other])):
            rests = [_rest_of(one), _rest_of(other)]
        case ast.For(iter=ast.Call(ast.Name("zip"), [one, other])):
            rests = [code("A[len(B):]", A=a, B=b) for a, b in ((one, other), (other, one))]
        case _:
            return
    for name in spot.scope.own_variables(None) if all(rests) else ():
        if spot.scope.type_of(read(name)) in SEQUENCES:
            for rest in (*rests, code("A + B", A=rests[0], B=rests[1])):
                yield [spot.node, filled_in(code(f"{name} += X", X=rest), {})]


def _rest_of(test: ast.expr) -> Any:
    """Return what is left of a list when this test of a while loop is still true."""
    match test:
        case ast.Compare(position, [ast.Lt()], [ast.Call(ast.Name("len"), [items])]):
            return code("A[B:]", A=items, B=position)
        case ast.Compare(ast.Call(ast.Name("len"), [items])) | ast.Compare(items):
            return items
    return test if isinstance(test, ast.Name) else None


def add_else(node: ast.AST, spot: Spot) -> Replacements:
    """Give an if an else that does what its last line does, with another value."""
    if isinstance(node, ast.If) and not node.orelse:
        for line in _with_other_values(filled_in(node.body[-1], {}), spot):
            yield changed(node, orelse=[line])


def _with_other_values(line: ast.stmt, spot: Spot) -> Iterator[ast.stmt]:
    match line:
        case ast.Expr(ast.Call(args=[old]) as call):
            for value in spot.scope.values_like(old):
                yield ast.Expr(changed(call, args=[value]))
        case ast.Assign(value=ast.BinOp(right=old) as total):
            yield changed(line, value=old)
            for value in spot.scope.values_like(old):
                yield changed(line, value=changed(total, right=value))
        case ast.Assign(value=old) | ast.AugAssign(value=old):
            if isinstance(line, ast.AugAssign):
                yield ast.Assign([line.target], old)
            yield from (changed(line, value=value) for value in spot.scope.values_like(old))


def pass_value_on(node: ast.AST, spot: Spot) -> Replacements:
    """After an assignment in a loop, give another variable the value of one that it names."""
    if isinstance(node, ast.Assign) and spot.loops():
        for source in filter(spot.scope.variables.__contains__, names_in(node)):
            for name in spot.scope.own_variables(spot.scope.type_of(read(source))):
                if name != source:
                    yield [spot.node, code(f"{name} = {source}")]

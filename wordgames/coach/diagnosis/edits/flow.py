"""Edits that change which lines run, how often, and in what order."""

import ast

from wordgames.coach.diagnosis.edits.kinds import SEQUENCES
from wordgames.coach.diagnosis.edits.spots import (
    LEAVING,
    LOOPS,
    New,
    Replacement,
    Replacements,
    Spot,
    changed,
    code,
    filled_in,
    is_call_to,
    names_in,
    read,
)

_BLOCKS = (*LOOPS, ast.If)


def _moved(spot: Spot, outer: Spot, *, before: bool = False) -> Replacement:
    """Take a statement out of a block, and put it next to that block."""
    copy = changed(spot.node)
    return {spot.node: [], outer.node: [copy, outer.node] if before else [outer.node, copy]}


def return_after_loop(node: ast.AST, spot: Spot) -> Replacements:
    """Move a return to after its loop."""
    if isinstance(node, ast.Return):
        yield from (_moved(spot, loop) for loop in spot.loops())


def drop_return(node: ast.AST, spot: Spot) -> Replacements:
    """Take a return out of a loop."""
    if isinstance(node, ast.Return) and spot.loops():
        yield ast.Pass()


def guard_return(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `return a == b` in a loop into `if a == b: return True`, or the same for False."""
    if isinstance(node, ast.Return) and isinstance(node.value, ast.Compare) and spot.loops():
        for text in ("if X: return True", "if not X: return False"):
            yield code(text, X=node.value)


def break_for_return(node: ast.AST, spot: Spot) -> Replacements:
    """Turn a return in a loop into a break."""
    if isinstance(node, ast.Return) and spot.loops():
        yield ast.Break()


def drop_break(node: ast.AST, spot: Spot) -> Replacements:
    """Take out a break, or turn it into a continue."""
    if isinstance(node, ast.Break):
        yield from (ast.Pass(), ast.Continue())
        for flag in spot.scope.own_variables(bool):
            yield from (code(f"{flag} = {value}") for value in (True, False))
        if isinstance(loop := spot.loops()[0].node, ast.While):  # It must move on instead.
            counters = set(spot.scope.own_variables(int))
            yield from (code(f"{name} += 1") for name in names_in(loop.test) if name in counters)


def add_break(node: ast.AST, spot: Spot) -> Replacements:
    """Leave the loop at the end of one branch of an if."""
    if isinstance(spot.parent, ast.If) and spot.block[-1:] == [node] and spot.loops():
        if isinstance(node, ast.Continue | ast.Pass):
            yield ast.Break()
        elif not isinstance(node, ast.Return | ast.Break | ast.If):
            yield [spot.node, ast.Break()]


def return_for_break(node: ast.AST, spot: Spot) -> Replacements:
    """Turn a break, a continue or the setting of a flag into a return."""
    match node:
        case ast.Break() | ast.Continue():
            yield from map(ast.Return, _possible_results(spot))
        case ast.Assign(value=ast.Constant(bool()) as answer) if isinstance(spot.parent, ast.If):
            yield ast.Return(answer)


def line_for_return(node: ast.AST, spot: Spot) -> Replacements:
    """In the place of a return in a loop, count, or do what another branch does."""
    if isinstance(node, ast.Return) and spot.loops():
        for line in ast.walk(spot.loops()[0].node):
            if isinstance(line, ast.Assign | ast.AugAssign | ast.Expr):
                yield filled_in(line, {})
        yield from (code(f"{name} += 1") for name in spot.scope.own_variables(int))
        yield ast.Continue()
        for name in spot.scope.own_variables(None):
            kind = spot.scope.type_of(read(name))
            texts = {list: ["V.append(X)", "V += X", "V = X"], bool: ["V = True", "V = False"]}
            for text in texts.get(kind or int, ["V = X", "V += X"]):
                line = code(text, V=read(name), X=node.value or ast.Constant(None))
                yield line if isinstance(line, ast.stmt) else ast.Expr(line)


def return_for_print(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `print(answer)` or `return print(answer)` into `return answer`."""
    if isinstance(node, ast.Expr | ast.Return) and node.value and is_call_to(node.value, "print"):
        yield from map(ast.Return, node.value.args[-1:])


def add_return(node: ast.AST, spot: Spot) -> Replacements:
    """Turn a value on a line of its own, or a bare `return`, into a return of a value."""
    if isinstance(node, ast.Expr) and not is_call_to(node.value, "print"):
        yield ast.Return(node.value)
    if isinstance(node, ast.Return) and node.value is None:
        yield from map(ast.Return, _possible_results(spot))


def final_return(node: ast.AST, spot: Spot) -> Replacements:
    """Add a return after the last statement."""
    if node is spot.scope.tree.body[-1] and not isinstance(node, ast.Return):
        yield from ([spot.node, ast.Return(value)] for value in _possible_results(spot))


def _possible_results(spot: Spot) -> list[ast.expr]:
    scope = spot.scope
    texts = [*reversed(scope.variables), *map(repr, scope.answers)]
    if type(scope.answers[0]) is int:
        texts += [f"len({name})" for name in scope.parameters]
    return list(map(code, texts))


def move_out(node: ast.AST, spot: Spot) -> Replacements:
    """Move the last line or two of a loop or an if out of it, by one level or more."""
    lines = [] if spot.is_an_elif else spot.block[spot.position :]
    for outer in spot.ancestors() if 0 < len(lines) <= len(("last", "but one")) else ():
        if not isinstance(outer.node, _BLOCKS):
            return
        if not outer.is_an_elif:
            yield {line: [] for line in lines} | {outer.node: [outer.node, *map(changed, lines)]}
        if outer.block[-1] is not outer.node:
            return


def move_in(node: ast.AST, spot: Spot) -> Replacements:
    """Move a line or two into a loop or an if that ends just above."""
    if not (spot.block and spot.position):
        return
    for lines in {tuple(spot.block[spot.position :][:size]): None for size in (1, 2)}:
        taken: dict[ast.AST, New] = {line: [] for line in lines}
        above = spot.block[spot.position - 1]
        while isinstance(above, _BLOCKS):
            if isinstance(above, ast.If) and not above.orelse and not isinstance(node, ast.If):
                yield taken | {above: changed(above, orelse=[*map(changed, lines)])}
            above = (above.orelse or above.body)[-1]
            yield taken | {above: [above, *map(changed, lines)]}


def join_ifs(node: ast.AST, spot: Spot) -> Replacements:
    """Turn an if into an elif."""
    above = spot.block[spot.position - 1] if isinstance(node, ast.If) and spot.position else None
    while isinstance(above, ast.If) and len(above.orelse) == 1:
        above = above.orelse[0]
    if isinstance(above, ast.If) and not above.orelse:
        yield {node: [], above: changed(above, orelse=[changed(node)])}


def split_elif(node: ast.AST, spot: Spot) -> Replacements:
    """Turn an elif into an if."""
    if spot.is_an_elif and spot.above:
        yield _moved(spot, spot.above)


def swap_branches(node: ast.AST, spot: Spot) -> Replacements:
    """Test an elif before an earlier branch of its if."""
    if not (isinstance(node, ast.If) and spot.is_an_elif):
        return
    for above in spot.ancestors():
        first = changed(node, orelse=[changed(above.node)])
        yield {above.node: first, node: node.orelse}
        if not above.is_an_elif:
            return


def else_of_the_loop(node: ast.AST, spot: Spot) -> Replacements:
    """Give a loop the else of an if within it, so that it runs only when no pass finds anything."""
    match spot.above and spot.above.parent:
        case ast.For(orelse=[]) as loop if spot.begins_an_else and isinstance(spot.parent, ast.If):
            if not isinstance(spot.block[-1], LEAVING):
                found = [line for line in spot.parent.body if not isinstance(line, ast.Break)]
                yield {
                    spot.parent: changed(spot.parent, body=[*found, ast.Break()], orelse=[]),
                    loop: changed(loop, orelse=filled_in(spot.block, {})),
                }


def repeat_loop(node: ast.AST, spot: Spot) -> Replacements:
    """Run a loop that rearranges a list once for each of its items."""
    if isinstance(node, ast.For) and not spot.loops():
        stores = (n for n in ast.walk(node) if isinstance(getattr(n, "ctx", None), ast.Store))
        lists = [n.value for n in stores if isinstance(n, ast.Subscript)]
        if len(lists) > 1:
            yield changed(code("for _pass in range(len(X)): pass", X=lists[0]), body=[node])


def while_for_if(node: ast.AST, spot: Spot) -> Replacements:
    """Turn an if into a while, or back."""
    if isinstance(node, ast.If | ast.While) and not node.orelse:
        other = ast.While if isinstance(node, ast.If) else ast.If
        yield other(node.test, node.body, [])


def move_line(node: ast.AST, spot: Spot) -> Replacements:
    """Move a statement up or down within its block. Nothing moves past a return."""
    for place, other in enumerate([] if isinstance(node, ast.Return) else spot.block):
        if place < (spot.position or 0):
            yield {node: [], other: [changed(spot.node), other]}
        elif other is not node and not isinstance(other, ast.Return):
            yield {node: [], other: [other, changed(spot.node)]}


def reset_each_pass(node: ast.AST, spot: Spot) -> Replacements:
    """Begin each pass of a loop with an assignment that stands somewhere above it."""
    if isinstance(node, LOOPS):
        for line in spot.lines_above():
            if isinstance(line, ast.Assign):
                yield changed(node, body=[filled_in(line, {}), *node.body])


def set_up_once(node: ast.AST, spot: Spot) -> Replacements:
    """Move an assignment from a loop to in front of it."""
    if isinstance(node, ast.Assign) and isinstance(spot.parent, LOOPS):
        yield from (_moved(spot, loop, before=True) for loop in spot.loops())


def accumulate(node: ast.AST, spot: Spot) -> Replacements:
    """Turn an `=` in a loop into `+=`."""
    match node:
        case ast.Assign([ast.Name() | ast.Subscript() as target], value) if spot.loops():
            if not _builds_on(target, value):
                yield ast.AugAssign(target, ast.Add(), value)


def _builds_on(target: ast.expr, value: ast.expr) -> bool:
    """Return True for a line such as `total = total + 1`, which keeps the old value already."""
    return isinstance(value, ast.BinOp) and ast.unparse(target) in map(
        ast.unparse, (value.left, value.right)
    )


def add_to(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `=` into `+=`, for a variable that has been given a value already."""
    match node:
        case ast.Assign([ast.Name(name) as target], value) if not spot.loops():
            if spot.scope.text.count(f" {name} = ") > 1 and not _builds_on(target, value):
                yield ast.AugAssign(target, ast.Add(), value)
        case ast.Assign([ast.Subscript() as target], value) if not spot.loops():
            yield ast.AugAssign(target, ast.Add(), value)


def overwrite(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `+=` into `=`."""
    if isinstance(node, ast.AugAssign):
        yield ast.Assign([node.target], node.value)


def keep_flag(node: ast.AST, spot: Spot) -> Replacements:
    """Keep a later pass of a loop from changing a flag back."""
    if not spot.loops():
        return
    match node, spot.parent:
        case ast.Assign(value=ast.Constant(bool())), ast.If(orelse=[_, *_]):
            yield ast.Pass()
            yield _moved(spot, spot.loops()[0], before=True)
        case ast.Assign([ast.Name(flag)], test), _ if flag in spot.scope.own_variables(bool):
            yield from (code(f"{flag} = {flag} {word} X", X=test) for word in ("and", "or"))


def advance(node: ast.AST, spot: Spot) -> Replacements:
    """End each pass of a while loop by moving on a variable of its condition."""
    if isinstance(node, ast.While):
        names = [each.id for each in ast.walk(node.test) if isinstance(each, ast.Name)]
        for name in filter(spot.scope.variables.__contains__, names):
            is_sequence = spot.scope.type_of(read(name)) in SEQUENCES
            for step in ["X = X[1:]"] if is_sequence else ["X += 1", "X -= 1", "X //= 10"]:
                yield changed(node, body=[*node.body, code(step, X=read(name))])


def drop_special_case(node: ast.AST, spot: Spot) -> Replacements:
    """Take out an if that answers or leaves early."""
    if isinstance(node, ast.If) and isinstance(node.body[-1], LEAVING):
        yield node.orelse


def drop_condition(node: ast.AST, spot: Spot) -> Replacements:
    """Take out an if, or one part of an `and` or an `or`."""
    if isinstance(node, ast.If):
        yield from (node.body, node.orelse)
    if isinstance(node, ast.BoolOp):
        for part in node.values:
            rest = [value for value in node.values if value is not part]
            yield rest[0] if len(rest) == 1 else changed(node, values=rest)


def drop_line(node: ast.AST, spot: Spot) -> Replacements:
    """Take out an assignment, a call or a continue."""
    if isinstance(node, ast.Assign | ast.AugAssign | ast.Expr | ast.Continue | ast.Delete):
        yield []


def set_up_each_pass(node: ast.AST, spot: Spot) -> Replacements:
    """Move an assignment to the start of a loop that follows it."""
    for loop in spot.block[spot.position :] if isinstance(node, ast.Assign) else ():
        if isinstance(loop, LOOPS):
            yield {node: [], loop.body[0]: [changed(spot.node), loop.body[0]]}


def drop_else(node: ast.AST, spot: Spot) -> Replacements:
    """Turn the else of a loop, or of an if, into lines that always run."""
    if spot.begins_an_else and spot.above and not spot.above.is_an_elif:
        yield {spot.parent: [changed(spot.parent, orelse=[]), *spot.block]}

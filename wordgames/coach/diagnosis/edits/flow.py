"""Edits that change which lines run, how often, and in what order."""

import ast

from wordgames.coach.diagnosis.edits.spots import (
    LOOPS,
    Replacements,
    Spot,
    changed,
    code,
    filled_in,
    is_call_to,
    read,
)

_BLOCKS = (*LOOPS, ast.If)


def _moved(spot: Spot, outer: Spot, *, before: bool = False) -> ast.AST:
    """Return the function with a statement taken out of a block, and put next to that block."""
    rest = spot.replaced([], up_to=outer)
    function: ast.AST = outer.replaced([spot.node, rest] if before else [rest, spot.node])
    return function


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


def stay_in_range(node: ast.AST, spot: Spot) -> Replacements:
    """Let a while loop end when a position that it uses passes the end."""
    if isinstance(spot.parent, ast.While) and spot.field == "test":
        for part in ast.walk(spot.parent):
            if isinstance(part, ast.Subscript) and isinstance(part.slice, ast.Name):
                for text in ("P < len(ITEMS) and X", "P >= 0 and X"):
                    yield code(text, P=part.slice, ITEMS=part.value, X=node)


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
    """Move the last line of a loop or an if out of it."""
    if isinstance(spot.parent, _BLOCKS) and spot.block[-1:] == [node] and spot.above:
        yield _moved(spot, spot.above)


def move_in(node: ast.AST, spot: Spot) -> Replacements:
    """Move a line into the loop or the if that ends just above it."""
    if spot.block and spot.position and spot.above:
        above = spot.block[spot.position - 1]
        for grown in _ending_with(above, spot.node):
            block = [*spot.block[: spot.position - 1], grown, *spot.block[spot.position + 1 :]]
            yield spot.above.replaced(changed(spot.parent, **{spot.field: block}))


def _ending_with(block: ast.stmt, line: ast.stmt) -> list[ast.stmt]:
    if not isinstance(block, _BLOCKS):
        return []
    field = "orelse" if block.orelse else "body"
    grown = changed(block, **{field: [*getattr(block, field), line]})
    needs_else = isinstance(block, ast.If) and not block.orelse
    return [grown, changed(block, orelse=[line])] if needs_else else [grown]


def split_elif(node: ast.AST, spot: Spot) -> Replacements:
    """Turn an elif into an if."""
    if isinstance(node, ast.If) and spot.field == "orelse" and spot.above:
        yield _moved(spot, spot.above)


def while_for_if(node: ast.AST, spot: Spot) -> Replacements:
    """Turn an if into a while, or back."""
    if isinstance(node, ast.If | ast.While) and not node.orelse:
        other = ast.While if isinstance(node, ast.If) else ast.If
        yield other(node.test, node.body, [])


def move_line(node: ast.AST, spot: Spot) -> Replacements:
    """Move a statement up or down within its block. Nothing moves past a return."""
    if spot.block and spot.above and not isinstance(node, ast.Return):
        others = [line for line in spot.block if line is not node]
        for place in range(len(others) + (not isinstance(spot.block[-1], ast.Return))):
            if place not in (spot.position, (spot.position or 0) - 1):
                block = [*others[:place], node, *others[place:]]
                yield spot.above.replaced(changed(spot.parent, **{spot.field: block}))


def reset_each_pass(node: ast.AST, spot: Spot) -> Replacements:
    """Repeat an assignment at the start of each pass of a loop that follows it."""
    if isinstance(node, ast.Assign) and spot.above:
        for place, loop in enumerate(spot.block):
            if isinstance(loop, LOOPS) and place > (spot.position or 0):
                there = Spot(loop, spot.scope, spot.above, spot.field, place)
                yield there.replaced(changed(loop, body=[node, *loop.body]))


def set_up_once(node: ast.AST, spot: Spot) -> Replacements:
    """Move an assignment from a loop to in front of it."""
    if isinstance(node, ast.Assign) and isinstance(spot.parent, LOOPS) and spot.above:
        yield _moved(spot, spot.above, before=True)


def accumulate(node: ast.AST, spot: Spot) -> Replacements:
    """Turn an `=` in a loop into `+=`."""
    match node:
        case ast.Assign([ast.Name() | ast.Subscript() as target], value) if spot.loops():
            yield ast.AugAssign(target, ast.Add(), value)


def add_to(node: ast.AST, spot: Spot) -> Replacements:
    """Turn `=` into `+=`, for a variable that has been given a value already."""
    match node:
        case ast.Assign([ast.Name(name) as target], value) if not spot.loops():
            if spot.scope.text.count(f" {name} = ") > 1:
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
        case ast.Assign([ast.Name(flag)], ast.Compare() as test), _:
            yield from (code(f"{flag} = {flag} {word} X", X=test) for word in ("and", "or"))


def advance(node: ast.AST, spot: Spot) -> Replacements:
    """End each pass of a while loop by moving on a variable of its condition."""
    if isinstance(node, ast.While):
        names = [each.id for each in ast.walk(node.test) if isinstance(each, ast.Name)]
        for name in filter(spot.scope.variables.__contains__, names):
            for step in ("X += 1", "X -= 1"):
                yield changed(node, body=[*node.body, code(step, X=read(name))])


def drop_special_case(node: ast.AST, spot: Spot) -> Replacements:
    """Take out an if that answers or leaves early."""
    if isinstance(node, ast.If) and isinstance(
        node.body[-1], ast.Return | ast.Break | ast.Continue
    ):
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

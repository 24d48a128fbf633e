"""Measuring an exercise's cases: does a right answer with one small edit still pass them?

An edited function is a mutant. One that passes every case is either still right, or has found a
gap in the cases. Further calls tell the two apart.
"""

import ast
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from random import Random
from typing import Any
from warnings import catch_warnings

from wordgames.coach.declarations import Case, Declaration
from wordgames.coach.running.calling import lab_conditions, run_guarded
from wordgames.coach.running.cases import CASE_STEPS, Trial, expected_trials, run_case
from wordgames.coach.running.functions import Function, definition, family, outside_values
from wordgames.coach.running.values import show_call

FURTHER_CALLS = 300
PATIENCE = 20  # A mutant that runs this many times the lines of its original is taken as endless.
FEW_STEPS = 1000  # lines that any mutant may run

_ALIKE: tuple[tuple[type[ast.AST], ...], ...] = (
    (ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE),
    (ast.In, ast.NotIn),
    (ast.Is, ast.IsNot),
    (ast.And, ast.Or),
    (ast.Add, ast.Sub, ast.Mult),
    (ast.Div, ast.FloorDiv, ast.Mod),
    (ast.Break, ast.Continue),
)
_ALIKE_NAMES = (
    ("min", "max"),
    ("any", "all"),
    ("sorted", "list", "set"),
    ("lower", "upper"),
    ("strip", "lstrip", "rstrip"),
    ("find", "rfind"),
    ("startswith", "endswith"),
    ("append", "extend"),
)
_REMOVABLE = (ast.Assign, ast.AugAssign, ast.Expr, ast.Return, ast.Break, ast.Continue, ast.Delete)


@dataclass(frozen=True)
class Mutant:
    """A right answer with one edit."""

    function: Function
    line: int  # in the file of the original
    before: str  # that line, as it was
    after: str
    source: str  # the whole edited def
    call: str = ""  # a call that it gets wrong, once one is known


@dataclass
class Measure:
    """What became of the mutants of one right answer."""

    failed: int  # by the exercise's cases
    equivalent: int  # They agree with the reference on the further calls too.
    survivors: list[Mutant]  # They pass the cases, and are wrong.


def survivors(exercise: Declaration, function: Function | None = None) -> list[Mutant]:
    """Return wrong versions of the reference, or of function, that pass. At most one a line."""
    further = reference_trials(exercise, _further_cases(exercise))
    found = measure(exercise, function or exercise.reference, further).survivors
    return list({mutant.line: mutant for mutant in reversed(found)}.values())[::-1]


def reference_trials(exercise: Declaration, cases: Sequence[Case]) -> list[Trial]:
    """Return what the reference does with each of the cases that it takes, smallest first."""
    different = {repr(case): case for case in cases}
    with lab_conditions():
        trials = [
            run_case(exercise, exercise.reference, different[text])
            for text in sorted(different, key=len)
        ]
    return [trial for trial in trials if trial.outcome.finished]


def measure(exercise: Declaration, function: Function, further: Sequence[Trial]) -> Measure:
    """Try every mutant of a right answer on the cases, and those that pass on further calls."""
    result = Measure(0, 0, [])
    with lab_conditions():
        original = _builder(function)(_definitions(function))
        if original is None:
            return result
        cases = _with_limits(exercise, original, expected_trials(exercise))
        further_calls = [(trial, CASE_STEPS) for trial in further]
        for mutant in mutants(function):
            if _first_failure(exercise, mutant.function, cases):
                result.failed += 1
            elif case := _first_failure(exercise, mutant.function, further_calls):
                call = show_call(exercise.name, case.arguments)
                result.survivors.append(replace(mutant, call=call))
            else:
                result.equivalent += 1
    return result


def _with_limits(
    exercise: Declaration, original: Function, trials: Sequence[Trial]
) -> list[tuple[Trial, int]]:
    """Pair each trial with the lines that a mutant may run for it."""
    steps = [run_case(exercise, original, trial.case).outcome.steps for trial in trials]
    return [(trial, FEW_STEPS + PATIENCE * n) for trial, n in zip(trials, steps, strict=True)]


def _first_failure(
    exercise: Declaration, function: Function, trials: list[tuple[Trial, int]]
) -> Case | None:
    for expected, steps in trials:
        if not run_case(exercise, function, expected.case, steps).agrees_with(expected):
            return expected.case
    return None


def mutants(function: Function) -> Iterator[Mutant]:
    """Yield each different function that one edit makes of this one, or of a helper of its own."""
    trees, build = _definitions(function), _builder(function)
    for tree in trees:
        before = ast.unparse(tree)
        seen = {before}
        for line in _edit_in_turn(tree):
            after = ast.unparse(tree)
            if after not in seen and (edited := build(trees)):
                seen.add(after)
                yield Mutant(edited, line, *_changed_line(before, after), after)


def _changed_line(before: str, after: str) -> tuple[str, str]:
    pairs = zip(before.splitlines(), after.splitlines(), strict=False)
    return next(((old.strip(), new.strip()) for old, new in pairs if old != new), ("", ""))


def _definitions(function: Function) -> list[ast.FunctionDef]:
    """Return copies of the defs of a function and its helpers, with nothing that does not run."""
    trees = [deepcopy(tree) for tree in map(definition, family(function)) if tree]
    for tree in trees:
        tree.decorator_list, tree.returns = [], None
        for argument in tree.args.args:
            argument.annotation = None
        if ast.get_docstring(tree) and len(tree.body) > 1:
            del tree.body[0]
    return trees


def _builder(function: Function) -> Callable[[list[ast.FunctionDef]], Function | None]:
    """Return a way to make edited defs into a function that stands in this one's place."""
    outside = {k: v for member in family(function) for k, v in outside_values(member).items()}

    def build(trees: list[ast.FunctionDef]) -> Function | None:
        try:
            with catch_warnings(action="ignore"):
                code = compile(ast.Module([*trees], []), "<mutant>", "exec")
        except (SyntaxError, ValueError, TypeError):
            return None
        namespace = dict(outside)
        is_made = trees and run_guarded(exec, code, namespace).finished
        return namespace.get(getattr(function, "__name__", "")) if is_made else None

    return build


def _edit_in_turn(tree: ast.FunctionDef) -> Iterator[int]:
    """Make one edit in the tree, yield its line, undo it, and go on to the next."""
    nodes = [node for statement in tree.body for node in ast.walk(statement)]
    stored = [n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
    variables = list(dict.fromkeys([each.arg for each in tree.args.args] + stored))
    for parent in [tree, *nodes]:
        for field, value in list(ast.iter_fields(parent)):
            children = value if isinstance(value, list) else [value]
            for position, child in enumerate(children):
                for new in _replacements(child, field, variables):
                    if isinstance(new, ast.expr | ast.stmt):
                        ast.fix_missing_locations(new)
                    edited = [*children[:position], new, *children[position + 1 :]]
                    setattr(parent, field, edited if isinstance(value, list) else new)
                    yield getattr(child, "lineno", 0) or getattr(parent, "lineno", tree.lineno)
                    setattr(parent, field, value)


def _replacements(node: object, field: str, variables: list[str]) -> Iterator[object]:
    """Yield what a slip might put in the place of one piece of code."""
    for alike in _ALIKE:
        if isinstance(node, alike):
            yield from (other() for other in alike if not isinstance(node, other))
    for names in _ALIKE_NAMES:
        if field in ("id", "attr") and node in names:
            yield from (name for name in names if name != node)
    if isinstance(node, _REMOVABLE):
        yield ast.Pass()
    if isinstance(node, ast.AugAssign):
        yield ast.Assign([node.target], node.value)
    if isinstance(node, ast.expr):
        yield from _parts(node)
        yield from _other_values(node, variables)
        yield from _other_flow(node, field)


def _parts(node: ast.expr) -> Iterator[ast.expr]:
    """Yield an expression with something left out."""
    match node:
        case ast.BinOp(left, _, right):
            yield from (left, right)
        case ast.UnaryOp(_, inner) | ast.Call(ast.Attribute(inner), []):
            yield inner
        case ast.Call(_, [inner]) | ast.Subscript(inner, ast.Slice(), ast.Load()):
            yield inner
        case ast.BoolOp(op, values):
            for rest in _each_left_out(values):
                yield ast.BoolOp(op, rest) if len(rest) > 1 else rest[0]
        case ast.Compare(left, [first, second], [middle, right]):
            yield ast.Compare(left, [first], [middle])
            yield ast.Compare(middle, [second], [right])
        case ast.List(items, ast.Load()) | ast.Tuple(items, ast.Load()):
            yield from (type(node)(rest, ast.Load()) for rest in _each_left_out(items))
        case ast.Dict(keys, values):
            yield from map(ast.Dict, _each_left_out(keys), _each_left_out(values))


def _other_values(node: ast.expr, variables: list[str]) -> Iterator[ast.expr]:
    match node:
        case ast.Constant(bool(truth)):
            yield ast.Constant(not truth)
        case ast.Constant(int(number) | float(number)):
            yield from (ast.Constant(number + 1), ast.Constant(number - 1))
        case ast.Constant(str(text)):
            yield from (ast.Constant("".join(rest)) for rest in _each_left_out(text))
            yield ast.Constant(text + "x")
        case ast.Name(name, ast.Load()) if name in variables:
            yield from (ast.Name(other, ast.Load()) for other in variables if other != name)
        case ast.Call(ast.Name("len")):
            yield from (ast.BinOp(node, op, ast.Constant(1)) for op in (ast.Add(), ast.Sub()))
        case ast.Call(called, [first, second, *rest], keywords):
            yield ast.Call(called, [second, first, *rest], keywords)


def _other_flow(node: ast.expr, field: str) -> Iterator[ast.expr]:
    """Yield conditions that never vary, and loops that skip an end or run backwards."""
    if field in ("test", "ifs"):
        yield from (ast.Constant(True), ast.Constant(False))
    if field == "iter":
        for part in ("1:", ":-1", ":1", "::-1"):
            yield ast.parse(f"[*({ast.unparse(node)})][{part}]", mode="eval").body


def _each_left_out(items: Sequence[Any]) -> list[list[Any]]:
    return [[*items[:position], *items[position + 1 :]] for position in range(len(items))]


def _further_cases(exercise: Declaration) -> list[Case]:
    """Return more generated cases, and the exercise's own with one argument varied."""
    rng = Random(f"further {exercise.name}")
    cases = []
    for _ in range(FURTHER_CALLS):
        case, other = rng.choices(exercise.cases, k=2)
        if exercise.generate and rng.random() < 0.5:
            made = exercise.generate(rng)
            cases.append(made if isinstance(made, Case) else Case(made))
        elif case.arguments and len(case.arguments) == len(other.arguments):
            arguments = list(case.arguments)
            position = rng.randrange(len(arguments))
            arguments[position] = _varied(arguments[position], other.arguments[position], rng)
            cases.append(Case(tuple(arguments), case.typing))
    return cases


def _varied(value: Any, other: Any, rng: Random) -> Any:
    """Return a value like this one, or made of parts of it and of another."""
    if type(value) in (int, float):
        nearby = rng.choice([value + 1, value - 1, value * 2, value + rng.randint(2, 20)])
        return abs(nearby) if value >= 0 else nearby  # Many exercises take no negative number.
    if type(value) in (str, list, tuple) and type(other) is type(value):
        cut = rng.randint(0, len(value))
        return rng.choice([value + other, value[::-1], value[:cut] + other[cut:], value[cut:]])
    return other

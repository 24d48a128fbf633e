"""Describing an edit in general words, such as "len(list) became len(list) - 1 in a range".

No trait names an exercise or a variable, so what is learnt on some programs holds for others.
"""

import ast
import builtins
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice, repeat

from wordgames.coach.diagnosis.drafting.edit import Edit, edits_of
from wordgames.coach.diagnosis.edits.spots import Scope, Spot, variables_of
from wordgames.coach.diagnosis.odds.weights import costs, weights

MAX_EDITS_MADE = 3000
_METHODS = {*dir(str), *dir(list), *dir(dict), *dir(set)}
_LONG = 40  # characters of code, beyond which it is seldom seen twice


@dataclass(frozen=True, slots=True)
class _Sketch:
    """A piece of code, described more and more closely."""

    kind: str  # Compare<
    shape: str  # Compare<(int call len)
    form: str  # the whole of it, with _ for every variable
    text: str  # the whole of it
    names: frozenset[str]  # the variables that it reads or sets


_NOTHING = _Sketch("nothing", "nothing", "", "", frozenset())


def likeliest_first(scopes: list[Scope]) -> list[Edit]:
    """Return the edits that can be made in these functions, each with its cost."""
    families = []
    for scope in scopes:
        traits = Traits(scope)
        of_spot = {spot: _score(traits.of_spot(spot)) for spot in scope.spots}
        for first, rest in edits_of(scope):
            score = of_spot[first.spot] + _score(traits.of_repair(first))
            families.append((score, traits, chain([first], rest)))
    # A long function has too many to make in time, so the least likely kinds are left out.
    families.sort(key=lambda family: -family[0])
    scored = (
        (edit, score + _score(traits.of_new_code(edit)))
        for score, traits, family in families
        for edit in family
    )
    scores = dict(islice(scored, MAX_EDITS_MADE))
    for edit, cost in zip(scores, costs(list(scores.values())), strict=True):
        edit.cost = cost
    return sorted(scores, key=lambda edit: edit.cost)


def _score(traits: Iterator[str]) -> float:
    return sum(map(weights("traits").get, traits, repeat(0)))


class Traits:
    """Describes the edits of one function."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._sketches: dict[ast.AST, _Sketch] = {}
        self._facts: dict[tuple[str, Spot], list[str]] = {}
        self._places: dict[Spot, str] = {}
        self._spots = {spot.node: spot for spot in scope.spots}
        self._texts = Counter(self._sketch(spot.node).text for spot in scope.spots)
        self._right_forms = {self._sketch(node).form for node in scope.reference_nodes}

    def of_spot(self, spot: Spot) -> Iterator[str]:
        """Yield what might show that this piece of code is wrong, whatever belongs there."""
        old, line = self._sketch(spot.node), self._sketch(spot.statement.node)
        yield f"old {old.shape}"
        yield f"old {old.shape} at {self._place(spot)}"
        yield f"old {old.kind} within {self._sketch(spot.parent).shape}"
        yield f"old {old.kind} {self._standing(old, own=1)}"
        yield f"line {line.shape}"
        yield f"line {line.kind} {self._standing(line, own=1)}"
        yield f"line {line.kind} at {self._place(spot.statement)}, {len(spot.loops())} deep"
        if len(line.form) < _LONG and not spot.block:
            yield f"line {line.form}"

    def of_repair(self, edit: Edit) -> Iterator[str]:
        """Yield what might show that this kind of edit is needed here."""
        repair = edit.repair.edit.__name__
        yield repair
        yield f"{repair} at {self._place(edit.spot)}"
        yield f"{repair} of {self._sketch(edit.spot.node).shape}"

    def of_new_code(self, edit: Edit) -> Iterator[str]:
        """Yield what might show that this is the very edit that is needed."""
        spot, repair = edit.spot, edit.repair.edit.__name__
        old, place = self._sketch(spot.node), self._place(spot)
        if isinstance(edit.replacement, dict):
            yield from (f"{repair} {trait}" for trait in self._of_a_move(edit, old))
            return
        new = self._sketch(_what_is_new(edit))
        standing = self._standing(new, own=0)
        yield f"{repair} to {new.shape}"
        yield f"{repair} {self._standing(old, own=1)} to {standing}"
        yield f"{old.kind} to {new.kind} at {place}"
        yield f"{old.shape} to {new.shape}"
        yield f"new {new.shape} at {place}"
        yield f"new {new.kind} {standing}"
        yield f"new {new.kind} within {self._sketch(spot.parent).shape}"
        is_added = isinstance(edit.replacement, list) and spot.node in edit.replacement
        for name in sorted(new.names if is_added else new.names - old.names):
            for fact in self._facts_of(name, spot.statement):
                yield from (f"gains {fact}", f"{repair} gains {fact}")
        for name in () if is_added else sorted(old.names - new.names):
            for fact in self._facts_of(name, spot.statement):
                yield from (f"loses {fact}", f"{repair} loses {fact}")

    def _of_a_move(self, edit: Edit, moved: _Sketch) -> Iterator[str]:
        other = self._spots[edit.changes[-1][0]]
        if edit.repair.line == "else":
            new = self._sketch(getattr(_what_is_new(edit), "test", None))
            yield from (f"to {new.shape}", f"to {new.kind} {self._standing(new, own=0)}")
        yield f"{len(edit.changes)} {moved.kind} by {self._sketch(other.node).kind}"
        yield f"{moved.kind} by {len(other.loops()) - len(edit.spot.loops())} loops"
        yield f"{moved.kind} from among {min(len(edit.spot.block), 3)} to {self._place(other)}"
        for name in sorted(moved.names):
            yield from (f"from {fact}" for fact in self._facts_of(name, edit.spot.statement))
            yield from (f"to {fact}" for fact in self._facts_of(name, other.statement))

    def _place(self, spot: Spot) -> str:
        if spot not in self._places:
            position = "" if spot.position is None else min(spot.position, 1)
            is_last = spot.block[-1:] == [spot.node]
            parent = self._sketch(spot.parent).kind
            self._places[spot] = f"{parent}.{spot.field}{'last' if is_last else position}"
        return self._places[spot]

    def _standing(self, piece: _Sketch, *, own: int) -> str:
        """Say whether the reference has such a piece, and whether the student has it elsewhere."""
        in_reference = "like the reference" if piece.form in self._right_forms else "unlike it"
        return in_reference + (", seen" if self._texts[piece.text] > own else "")

    def _facts_of(self, name: str, line: Spot) -> list[str]:
        """Return what can be said of a variable, as seen from one statement."""
        if (name, line) not in self._facts:
            uses = [spot for spot in self._names if spot.node.id == name]
            is_parameter = name in self._scope.parameters
            self._facts[name, line] = list(_facts(uses, line, is_parameter=is_parameter))
        return self._facts[name, line]

    @cached_property
    def _names(self) -> list[Spot]:
        return [spot for spot in self._scope.spots if isinstance(spot.node, ast.Name)]

    @cached_property
    def _roles(self) -> dict[str, str]:
        """For each variable, how it gets its values and what type they have."""
        scope = self._scope
        loops = (n for n in ast.walk(scope.tree) if isinstance(n, ast.For | ast.comprehension))
        roles = dict.fromkeys(scope.variables, "own") | dict.fromkeys(scope.parameters, "given")
        roles |= {name: "looping" for loop in loops for name in variables_of(loop.target)}
        kinds = {name: type(value).__name__ for name, value in scope.examples.items()}
        return {name: f"{role}-{kinds.get(name, 'unknown')}" for name, role in roles.items()}

    def _sketch(self, node: ast.AST | None) -> _Sketch:
        if node is None:
            return _NOTHING
        if node not in self._sketches:
            self._sketches[node] = self._drawn(node)
        return self._sketches[node]

    def _drawn(self, node: ast.AST) -> _Sketch:
        if isinstance(node, ast.Name):
            if node.id in self._roles:
                role = self._roles[node.id]
                return _Sketch(role, role, "_", node.id, frozenset([node.id]))
            name = node.id if hasattr(builtins, node.id) else "_"
            return _Sketch(name, name, name, node.id, frozenset())
        if isinstance(node, ast.Constant):
            text = repr(node.value)
            is_common = text in ("0", "1", "2", "-1", "True", "False", "None", "''", "' '", "inf")
            kind = text if is_common else f"a {type(node.value).__name__}"
            return _Sketch(kind, kind, text, text, frozenset())
        parts = [self._sketch(part) for part in ast.iter_child_nodes(node) if part._fields]
        kind = _kind(node, parts)
        return _Sketch(
            kind,
            f"{kind}({' '.join([part.kind for part in parts[:3]])})",
            f"{kind}({' '.join([part.form for part in parts])})",
            f"{kind}({' '.join([part.text for part in parts])})",
            frozenset().union(*[part.names for part in parts]),
        )


def _kind(node: ast.AST, parts: list[_Sketch]) -> str:
    """Name a piece of code by its type, with its operator or the function that it calls."""
    kind = type(node).__name__
    if kind == "Call":
        return parts[0].kind + "()"
    if isinstance(node, ast.Attribute):
        return "." + node.attr * (node.attr in _METHODS)
    signs = [node.op] if hasattr(node, "op") else getattr(node, "ops", ())
    return "-".join([kind, *(type(sign).__name__ for sign in signs)])


def _what_is_new(edit: Edit) -> ast.AST | None:
    """Return the piece that an edit puts in. For a loop or an if, that is the line it gains."""
    old, new = edit.changes[0]
    if type(new) is type(old) and hasattr(old, "orelse") and isinstance(old, ast.stmt):
        lines = ({*vars(each)["body"], *vars(each)["orelse"]} for each in (new, old))
        new = [*next(lines).difference(*lines)] or new
    return next((each for each in new if each is not old), None) if isinstance(new, list) else new


def _facts(uses: list[Spot], line: Spot, *, is_parameter: bool) -> Iterator[str]:
    reads = [spot for spot in uses if isinstance(spot.node.ctx, ast.Load)]
    stores = [spot for spot in uses if spot not in reads]
    around = list(line.ancestors())
    yield f"a name read {min(len(reads), 3)} times and set {min(len(stores), 2)}"
    if not is_parameter and all(spot.node.lineno > line.node.lineno for spot in stores):
        yield "a name not set yet"
    if on_line := sum(spot.statement is line for spot in uses):
        yield f"a name on this line {min(on_line, 2)} times"
    if any(spot.statement in around[:1] for spot in reads):
        yield "a name in the header"
    if any(spot.node.lineno == line.node.lineno - 1 for spot in stores):
        yield "a name just set"
    if not any(spot.node.lineno > line.node.lineno for spot in reads):
        yield "a name not read later"
    if loops := [spot.statement for spot in stores if isinstance(spot.statement.node, ast.For)]:
        depth = next((n for n, loop in enumerate(line.loops()) if loop in loops), None)
        yield "the name of another loop" if depth is None else f"the name of loop {min(depth, 1)}"
    elif inner := line.loops()[:1]:
        is_changed = any(inner[0] in spot.loops() for spot in stores)
        yield "a name that the loop changes" if is_changed else "a name that the loop leaves"

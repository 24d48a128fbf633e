"""Places in a function's code, and how an edit makes new code without changing the old."""

import ast
import builtins
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, TypeGuard, TypeVar

from wordgames.coach.diagnosis.edits.kinds import SEQUENCES, UNKNOWN, example_of

New = ast.AST | list[ast.stmt]
Replacement = New | dict[ast.AST, New]  # for one piece, or for each of several
Replacements = Iterator[Replacement]
BORROWED = "_reference_"  # in front of the names that a piece of the reference brings with it
PLACE = "_place"  # the counter of a loop that has been numbered
LOOPS = (ast.For, ast.While)
LEAVING = (ast.Return, ast.Break, ast.Continue)
Node = TypeVar("Node", bound=ast.AST)


@dataclass
class Scope:
    """What an edit may put into a function."""

    tree: ast.FunctionDef
    reference: ast.FunctionDef | None  # with the student's names for its parameters
    constants: list[int | str]  # the numbers and strings that the reference has
    outside_data: set[str]  # the names of variables that were made outside the function
    answers: list[object]  # the commonest right results
    empty_answers: list[tuple[int, str]]  # the right result when this argument is empty or 0
    examples: dict[str, object]  # a value that each variable has had
    helpers: list[str]  # the names of the functions of one parameter that it might call
    wrong_and_right_texts: list[tuple[str, str]]  # from calls whose result or dialog is wrong

    @cached_property
    def spots(self) -> list["Spot"]:
        """Every piece of the function's body, in the order in which they are written."""
        top = Spot(self.tree, self)
        lines = (Spot(line, self, top, "body", n) for n, line in enumerate(self.tree.body))
        return [spot for line in lines for spot in line.walk()]

    @cached_property
    def parameters(self) -> list[str]:
        """The function's parameters."""
        return [argument.arg for argument in self.tree.args.args]

    @cached_property
    def variables(self) -> list[str]:
        """The function's parameters, then its other variables."""
        return variables_of(self.tree)

    @cached_property
    def never_set(self) -> list[str]:
        """The names that the function reads as variables, though nothing gives them a value."""
        nodes = list(ast.walk(self.tree))
        called = {node.func for node in nodes if isinstance(node, ast.Call)}
        names = (node.id for node in nodes if isinstance(node, ast.Name) and node not in called)
        known = {*self.variables, *self.outside_data, *vars(builtins)}
        return [name for name in dict.fromkeys(names) if name not in known]

    @cached_property
    def text(self) -> str:
        """The function's code."""
        return ast.unparse(self.tree)

    @cached_property
    def has_grid(self) -> bool:
        """True if the code is about rows and columns, so that those words mean something."""
        names = [*self.variables, *(variables_of(self.reference) if self.reference else ())]
        return any(word in name for name in names for word in ("grid", "row", "col", "cell"))

    @cached_property
    def reference_nodes(self) -> list[ast.AST]:
        """Every piece of the reference's code."""
        return list(ast.walk(self.reference)) if self.reference else []

    @cached_property
    def reference_methods(self) -> set[str]:
        """The methods that the reference uses."""
        return {node.attr for node in self.reference_nodes if isinstance(node, ast.Attribute)}

    def type_of(self, node: ast.AST) -> type | None:
        """Return the type of value that a piece of the function gives, if that is known."""
        example = example_of(node, self.examples)
        return None if example is UNKNOWN else type(example)

    def may_be_equal(self, one: ast.AST, other: ast.AST) -> bool:
        """Return False for values of different types. To compare them is to drop the test."""
        types = {self.type_of(one), self.type_of(other)}
        return len(types - {None}) <= 1

    def own_variables(self, wanted: type | None) -> list[str]:
        """Return the variables that the function sets with =: those of one type, or else all."""
        return [name for name in self._assigned if wanted in (None, self.type_of(read(name)))]

    @cached_property
    def _assigned(self) -> list[str]:
        lines = [node for node in ast.walk(self.tree) if isinstance(node, ast.Assign)]
        return variables_of(ast.Module([*lines], []))

    def values_like(self, node: ast.AST) -> list[ast.expr]:
        """Return other small values of the same type, that the function might have meant."""
        wanted, text = self.type_of(node), ast.unparse(node)
        return [
            value
            for other, (value, kind) in self._small_values.items()
            if other != text and (wanted is None or kind is wanted)
        ]

    def fair(self, steps: Iterable[str]) -> list[str]:
        """Leave out sorted() where the function sorts by hand. It would hide any mistake."""
        return [step for step in steps if not (step == "sorted(X)" and self._sorts_by_hand)]

    @cached_property
    def _sorts_by_hand(self) -> bool:
        """True if an if asks which of two values is the larger, and neither is a fixed one."""
        tests = (node.test for node in ast.walk(self.tree) if isinstance(node, ast.If))
        return any(
            isinstance(part.ops[0], ast.Lt | ast.LtE | ast.Gt | ast.GtE)
            and ast.Constant not in map(type, (part.left, part.comparators[0]))
            for test in tests
            for part in ast.walk(test)
            if isinstance(part, ast.Compare)
        )

    @cached_property
    def _small_values(self) -> dict[str, tuple[ast.expr, type | None]]:
        """0, 1, the variables, their lengths and items, and the function's own look-ups."""
        types = {name: self.type_of(read(name)) for name in self.variables}
        positions = [name for name, kind in types.items() if kind is int] + ["0", "1", "-1"]
        texts = [*self.variables, "0", "1"]
        for name in (name for name, kind in types.items() if kind in SEQUENCES):
            texts += [f"len({name})", *(f"{name}[{position}]" for position in positions)]
        for name in (name for name, kind in types.items() if kind is dict):
            texts += [f"{name}[{key}]" for key, kind in types.items() if kind in (str, int)]
        for node in ast.walk(self.tree):
            if isinstance(node, ast.Subscript):
                texts.append(ast.unparse(node))
                if self.type_of(node) in (list, tuple):
                    texts += [f"{ast.unparse(node)}[{position}]" for position in positions]
                    texts.append(f"len({ast.unparse(node)})")
        return {text: (value := code(text), self.type_of(value)) for text in texts}


@dataclass(eq=False)
class Spot:
    """A piece of a function, and the way up from it to the def."""

    node: Any
    scope: Scope
    above: "Spot | None" = None
    field: str = ""  # which of its parent's fields holds it
    position: int | None = None  # where in that field, if it is a list

    @property
    def parent(self) -> Any:
        """The piece of code that holds this one."""
        return self.above.node if self.above else None

    @property
    def block(self) -> list[ast.stmt]:
        """The statements among which this one stands. An expression stands among none."""
        is_in_block = self.above and isinstance(self.node, ast.stmt)
        return getattr(self.parent, self.field) if is_in_block else []

    @cached_property
    def statement(self) -> "Spot":
        """The statement that this is, or that it is part of."""
        return self if self.block or not self.above else self.above.statement

    @property
    def is_first_line(self) -> bool:
        """True for the function's first statement, not counting a docstring."""
        tree = self.scope.tree
        return self.parent is tree and self.position == int(ast.get_docstring(tree) is not None)

    @property
    def is_an_elif(self) -> bool:
        """True for an elif. Only its column tells it from an if that stands under an else."""
        is_in_an_else = isinstance(self.node, ast.If) and self.field == "orelse"
        return is_in_an_else and self.node.col_offset == self.parent.col_offset

    @property
    def begins_an_else(self) -> bool:
        """True for the first line under an else."""
        return self.field == "orelse" and self.position == 0 and not self.is_an_elif

    def may_be(self, *types: type) -> bool:
        """Return False only if this piece is known to give another type of value."""
        return self.scope.type_of(self.node) in (None, *types)

    def ancestors(self) -> Iterator["Spot"]:
        """Yield the spots around this one, from the inside out."""
        spot = self
        while spot.above:
            spot = spot.above
            yield spot

    def loops(self) -> list["Spot"]:
        """Return the loops around this spot, from the inside out."""
        return [spot for spot in self.ancestors() if isinstance(spot.node, LOOPS)]

    def lines_above(self) -> list[ast.stmt]:
        """Return the statements in front of this spot, in its block and in those around it."""
        around = reversed([self, *self.ancestors()])
        return [line for spot in around for line in spot.block[: spot.position]]

    def worked_out(self, value: ast.expr) -> ast.expr:
        """Return what a variable was last given in the lines above, or else the value itself."""
        for line in reversed(self.lines_above()):
            match line, value:
                case ast.Assign([ast.Name(given)], source), ast.Name(name) if given == name:
                    return source
        return value

    def walk(self) -> Iterator["Spot"]:
        """Yield this spot and all those within it, in the order in which they are written."""
        if hasattr(self.node, "lineno"):
            yield self
        for field, value in ast.iter_fields(self.node):
            places = enumerate(value) if isinstance(value, list) else [(None, value)]
            for position, child in places:
                if hasattr(child, "lineno") or isinstance(child, ast.comprehension):
                    yield from Spot(child, self.scope, self, field, position).walk()


def variables_of(tree: ast.AST) -> list[str]:
    """Return the names that a piece of code gives values to, parameters first."""
    nodes = list(ast.walk(tree))
    stored = [n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
    return list(dict.fromkeys([n.arg for n in nodes if isinstance(n, ast.arg)] + stored))


def names_in(*pieces: ast.AST) -> list[str]:
    """Return the different names that stand in some code, whether it reads or sets them."""
    nodes = (node for piece in pieces for node in ast.walk(piece))
    return list(dict.fromkeys(node.id for node in nodes if isinstance(node, ast.Name)))


def header_of(line: ast.AST) -> ast.AST:
    """Return the condition or the items in a block's top line, or else the whole line."""
    return getattr(line, "test", None) or getattr(line, "iter", line)


def code(text: str, **parts: ast.AST) -> Any:
    """Return an expression or a statement that is written as text, with parts for its names.

    >>> ast.unparse(code("len(X) - 1", X=read("word")))
    'len(word) - 1'
    """
    return filled_in(_parsed(text), parts)


@lru_cache(maxsize=512)
def _parsed(text: str) -> ast.AST:
    statement = ast.parse(text).body[0]
    return statement.value if isinstance(statement, ast.Expr) else statement


def filled_in(node: Any, parts: Mapping[str, ast.AST]) -> Any:
    """Return a copy of node with parts in the place of some names, and with no line numbers."""
    if isinstance(node, list):
        return [filled_in(item, parts) for item in node]
    if isinstance(node, ast.Name) and node.id in parts:
        part = parts[node.id]
        return part if isinstance(node.ctx, ast.Load) else changed(part, ctx=node.ctx)
    if not isinstance(node, ast.AST):
        return node
    return type(node)(**{name: filled_in(value, parts) for name, value in ast.iter_fields(node)})


def read(name: str) -> ast.Name:
    """Return a use of a variable."""
    return ast.Name(name, ast.Load())


def changed(node: Node, **fields: object) -> Node:
    """Return a copy of node with other values in these fields."""
    new = type(node).__new__(type(node))
    vars(new).update(vars(node), **fields)
    return new


def store(target: ast.Name | ast.Subscript, value: ast.expr) -> ast.Assign:
    """Return the line `target = value`."""
    return ast.Assign([changed(target, ctx=ast.Store())], value)


def numbered(loop: ast.For) -> ast.For:
    """Return a for loop that also counts its passes."""
    pair = ast.Tuple([ast.Name(PLACE, ast.Store()), loop.target], ast.Store())
    return changed(loop, target=pair, iter=code("enumerate(X)", X=loop.iter))


def is_call_to(node: ast.AST, name: str) -> TypeGuard[ast.Call]:
    """Return True for a call of the function with this name."""
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == name

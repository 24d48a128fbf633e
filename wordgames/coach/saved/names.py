"""What a piece of code does with names: which it reads, which it sets, whose values it changes."""

import ast
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property

_LOOKING_METHODS = {*dir(str), *dir(frozenset), "get", "items", "keys", "values"}
# The functions of Python's own that change what they are given.
_CHANGING_FUNCTIONS = {
    *("shuffle", "heapify", "heappush", "heappop", "insort", "insort_left", "insort_right"),
    *("setattr", "next", "sort"),
}
# These hand out the very items of what they are given, and not copies.
_SHARING = {"enumerate", "zip", "reversed", "get", "setdefault", "items", "values"}


class Names(ast.NodeVisitor):
    """The names in some code as it runs. The body of a function runs later, so it is kept apart.

    >>> names = Names(ast.parse("for word in WORDS: LENGTHS.append(len(word))").body)
    >>> list(names.reads), names.sets, names.changes
    (['WORDS', 'LENGTHS', 'len'], {'word'}, {'LENGTHS'})
    """

    def __init__(self, code: Iterable[ast.AST], parameters: Iterable[str] = ()) -> None:
        self.parameters = set(parameters)
        self.reads: dict[str, None] = {}  # before it sets them itself, in order
        self.sets = set(parameters)
        self._surely_set = set(parameters)  # by the point that has been reached
        self.changes: set[str] = set()
        self.shares: list[tuple[str, str]] = []  # `row = grid[0]`: to change one changes both
        self.calls: list[tuple[str, set[str]]] = []  # each function, and the names passed to it
        self.globals: set[str] = set()
        self._functions: list[ast.FunctionDef | ast.Lambda] = []
        with suppress(RecursionError):
            self._visit_all(code)

    @property
    def locals(self) -> set[str]:
        """For the body of a function, the names that belong to it alone."""
        return self.sets - self.globals

    @cached_property
    def bodies(self) -> list["Names"]:
        """The names in each function that the code defines."""
        return [
            Names(
                each.body if isinstance(each.body, list) else [each.body],
                [node.arg for node in ast.walk(each.args) if isinstance(node, ast.arg)],
            )
            for each in self._functions
        ]

    @cached_property
    def reads_later(self) -> list[str]:
        """The outside names that its functions use when they are called."""
        return [
            name
            for body in self.bodies
            for name in [*body.reads, *body.reads_later, *sorted(body.globals)]
            if name not in body.locals
        ]

    def visit(self, node: ast.AST) -> None:
        """Note one node. The parts of a node are visited in the order that Python runs them."""
        match node:
            case ast.Constant():
                pass
            case ast.Name(name, ast.Load()):
                self._read(name)
            case ast.Name(name):
                self._set(name)
            case ast.Subscript(ctx=ast.Store() | ast.Del()) | ast.Attribute(ctx=ast.Store()):
                self.changes |= _sources(node)
                self.generic_visit(node)
            case ast.Call():
                self._visit_call(node)
            case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
                with self._inner_scope():
                    self._visit_all([*node.generators, *ast.iter_child_nodes(node)])
            case ast.comprehension(target, items, conditions):
                self._visit_all([items, target, *conditions])
            case ast.FunctionDef() | ast.Lambda() | ast.ClassDef():
                self._visit_definition(node)
            case _:
                self._visit_control(node)

    def _visit_control(self, node: ast.AST) -> None:
        match node:
            case ast.If(test, body, otherwise) | ast.While(test, body, otherwise):
                self.visit(test)
                self._visit_branches(body, otherwise)
            case ast.For(target, items, body, otherwise):
                self._visit_assignment([target], items)
                self._visit_branches(body, otherwise)
            case ast.Try(body, handlers, otherwise, ending):
                self._visit_branches([*body, *otherwise], *([each] for each in handlers), ending)
            case ast.Match(subject, cases):
                self.visit(subject)
                self._visit_branches(*([each] for each in cases))
            case _:
                self._visit_other(node)

    def _visit_other(self, node: ast.AST) -> None:
        match node:
            case ast.Assign(targets, value):
                self._visit_assignment(targets, value)
            case ast.AnnAssign(target, annotation, value):
                if value:
                    self._visit_assignment([target], value)
                self.visit(annotation)
            case ast.AugAssign(ast.Name(name), _, value):
                self._read(name)
                self.visit(value)
                self._set(name)
                if not isinstance(value, ast.Constant | ast.JoinedStr):
                    self.changes.add(name)  # += changes a list in place.
            case ast.alias(name, new_name):
                self._set(new_name or name.partition(".")[0])
            case ast.Global(names) | ast.Nonlocal(names):
                self.globals.update(names)
            case ast.ExceptHandler(name=str(name)) | ast.MatchAs(name=str(name)):
                self._set(name)
                self.generic_visit(node)
            case _:
                self.generic_visit(node)

    def _visit_assignment(self, targets: list[ast.expr], value: ast.expr) -> None:
        self._visit_all([value, *targets])
        holders = _sources(ast.Tuple(targets))
        self.shares += [(holder, source) for holder in holders for source in _sources(value)]

    def _visit_call(self, call: ast.Call) -> None:
        given = _sources(ast.Tuple([*call.args, *(each.value for each in call.keywords)]))
        if called_name(call) in _CHANGING_FUNCTIONS:
            self.changes |= given
        if isinstance(call.func, ast.Name):
            self.calls.append((call.func.id, given))
        elif called_name(call) not in _LOOKING_METHODS:
            self.changes |= _sources(call.func)
        match call:
            case ast.Call(ast.Name("map" | "filter"), [ast.Name(function), *_]):
                self.calls.append((function, given - {function}))
            case ast.Call(ast.Name("map" | "filter"), [ast.Lambda(_, body), *_]):
                self.changes |= Names([body]).changes
        self.generic_visit(call)

    def _visit_definition(self, node: ast.FunctionDef | ast.Lambda | ast.ClassDef) -> None:
        if isinstance(node, ast.ClassDef):
            with self._inner_scope():
                self.generic_visit(node)
        else:
            self._functions.append(node)
            self.visit(node.args)
        if isinstance(node, ast.FunctionDef):
            decorators = [ast.Call(each, [], []) for each in node.decorator_list]
            self._visit_all([*decorators, *filter(None, [node.returns])])
        if not isinstance(node, ast.Lambda):
            self._set(node.name)

    def _visit_all(self, nodes: Iterable[ast.AST]) -> None:
        for node in nodes:
            self.visit(node)

    def _read(self, name: str) -> None:
        if name not in self._surely_set:
            self.reads[name] = None

    def _set(self, name: str) -> None:
        self.sets.add(name)
        self._surely_set.add(name)

    def _visit_branches(self, *branches: Iterable[ast.AST]) -> None:
        """Visit blocks of which any may be skipped, so that what they set is not sure."""
        before = self._surely_set
        for branch in branches:
            self._surely_set = set(before)
            self._visit_all(branch)
        self._surely_set = before

    @contextmanager
    def _inner_scope(self) -> Iterator[None]:
        """Forget afterwards the names that a class or a comprehension sets for itself."""
        outer = set(self.sets), set(self._surely_set)
        yield
        self.sets, self._surely_set = outer


def called_name(call: ast.Call) -> str:
    """Return "shuffle" for both shuffle(words) and random.shuffle(words)."""
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


def _sources(node: ast.expr) -> set[str]:
    """Return the names whose values an expression is, or is part of, or holds."""
    match node:
        case ast.Name(name):
            return {name}
        case ast.Subscript(value) | ast.Attribute(value) | ast.Starred(value):
            return _sources(value)
        case ast.Tuple(parts) | ast.List(parts) | ast.Dict(_, parts):
            return {name for part in parts for name in _sources(part)}
        case ast.Call(ast.Attribute(owner, method)) if method in _SHARING:
            return _sources(owner)
        case ast.Call(ast.Name(function), arguments) if function in _SHARING:
            return _sources(ast.Tuple(arguments))
    return set()

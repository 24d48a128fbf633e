"""Which statements a function depends on. Checking, grading and write_program all ask here."""

import ast
import builtins
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from wordgames.coach.running.functions import is_not_started
from wordgames.coach.saved.names import Names, called_name
from wordgames.coach.saved.statements import Statement


class Write(NamedTuple):
    """A statement's effect on one name."""

    place: int
    replaces: bool = False  # True if nothing that was done to the name before it matters
    through: str = ""  # the function that makes the change, if the statement only calls that


@dataclass
class Plan:
    """The statements to run for a name, in order, and the names that they do not make."""

    statements: list[Statement] = field(default_factory=list)
    provided: dict[str, None] = field(default_factory=dict)
    missing: dict[str, None] = field(default_factory=dict)


class Script:
    """Statements in the order that they run: a notebook, a module, or the cells run so far.

    >>> from wordgames.coach.saved.cells import Cell
    >>> from wordgames.coach.saved.statements import read_statements
    >>> code = "WORDS = ['b', 'a']; name = input(); WORDS.sort(); print(WORDS)"
    >>> script = Script(read_statements(Cell(1, code))[0])
    >>> [statement.text for statement in script.plan("WORDS").statements]
    ["WORDS = ['b', 'a']", 'WORDS.sort()']
    """

    def __init__(self, statements: Iterable[Statement]) -> None:
        self.statements = _without_spare_stubs(list(statements))
        self.setters: dict[str, list[int]] = {}  # the places of the statements that set each name
        self.mine: set[str] = set()  # the names that it gives to my_functions()
        self.written_by: dict[Statement, set[str]] = {}  # the names that each sets or changes
        self._writes: dict[str, list[Write]] = defaultdict(list)
        self._sharers: dict[str, set[str]] = {}
        for place, statement in enumerate(self.statements):
            self._add(place, statement)

    def setter(self, name: str) -> Statement | None:
        """Return the last statement that sets a name."""
        return self.statements[self.setters[name][-1]] if name in self.setters else None

    def end_of_cell(self, place: int) -> int:
        """Return the place just after the cell that a statement is in."""
        cell = self.statements[place].cell
        while place < len(self.statements) and self.statements[place].cell is cell:
            place += 1
        return place

    def plan(
        self,
        name: str,
        end: int | None = None,
        is_provided: Callable[[str], bool] = lambda name: False,
        skipped: Container[Statement] = (),
    ) -> Plan:
        """Return what gives a name the value that it has once the statements before end have run.

        No statement is needed for a name that is provided.
        """
        search = _Search(self, name, is_provided, skipped)
        search.add(name, len(self.statements) if end is None else end)
        bodies = (body for each in search.plan.statements for body in each.names.bodies)
        for set_by_a_call in {name for body in bodies for name in body.globals & body.sets}:
            search.plan.missing.pop(set_by_a_call, None)
        if search.plan.missing:
            stars = [self.statements[place] for place in self.setters.get("*", [])]
            search.plan.statements[:0] = stars
        return search.plan

    def writes_before(self, name: str, end: int) -> Iterable[Write]:
        """Return what has been done to a name before end, latest first."""
        writes = self._writes.get(name, [])
        return (writes[index] for index in reversed(range(bisect_left(writes, (end,)))))

    def reach(self, name: str) -> set[str]:
        """Return a function's name, and those of all that it may use when it is called."""
        found = [name]
        for each in found:
            for place in self.setters.get(each, []):
                found += set(self.statements[place].names.reads_later).difference(found)
        return set(found)

    def _add(self, place: int, statement: Statement) -> None:
        names, node = statement.names, statement.node
        # A name that is given a new value no longer shares the old one.
        renewed = Names([node.target]).sets if isinstance(node, ast.For) else set()
        for name in (names.sets if statement.replaces else renewed).difference(names.reads):
            self._sharers.pop(name, set()).discard(name)
        shares = [pair for pair in names.shares if not self._is_fixed(pair[1], names)]
        changes = self._changes(names, _join(self._sharers, shares), set())
        self.written_by[statement] = names.sets | changes.keys()
        for name in names.sets:
            self.setters.setdefault(name, []).append(place)
            self._writes[name].append(Write(place, statement.replaces))
        for name, through in changes.items():
            if name not in names.sets:
                self._writes[name].append(Write(place, through=through))
        match node:
            case ast.Assign(value=ast.Call() as call) if called_name(call) == "my_functions":
                self.mine |= names.sets

    def _changes(self, code: Names, sharers: dict[str, set[str]], seen: set[str]) -> dict[str, str]:
        """Return the names whose values code may change, each with the function that does it."""
        changes = {name: "" for name in code.changes if not self._is_fixed(name, code)}
        for called, arguments in code.calls:
            given = [name for name in arguments if not self._is_fixed(name, code)]
            if called in seen or (setter := self.setter(called)) is None:
                continue
            if isinstance(setter.node, ast.Assign):  # There is no telling what it does.
                changes |= dict.fromkeys(given, "")
            for body in setter.names.bodies:
                inner = self._changes(body, _join({}, body.shares), seen | {called})
                inner |= dict.fromkeys(body.globals & body.sets, "")
                outer = {name: inner[name] or called for name in inner.keys() - body.locals}
                changes = outer | changes
                if body.parameters & inner.keys():
                    changes |= dict.fromkeys(given, "")
        shared = {other: changes[name] for name in changes for other in sharers.get(name, ())}
        return shared | changes

    def _is_fixed(self, name: str, code: Names) -> bool:
        """Return True for a module, a number, a string or the like, which no use of it changes."""
        if name in code.sets or not self._writes[name]:
            return False
        match self.statements[self._writes[name][-1].place].node:
            case ast.Import():
                return True
            case ast.Assign([ast.Name()], ast.Tuple(parts)):
                return all(isinstance(part, ast.Constant | ast.UnaryOp) for part in parts)
            case ast.Assign([ast.Name()], value):
                return isinstance(value, ast.Constant | ast.UnaryOp | ast.JoinedStr)
        return False


class _Search:
    """Walks back from a name through all that it depends on, and fills in a plan."""

    def __init__(
        self,
        script: Script,
        name: str,
        is_provided: Callable[[str], bool],
        skipped: Container[Statement],
    ) -> None:
        self.plan = Plan()
        self._script = script
        self._is_provided = is_provided
        self._skipped = skipped
        # To call one of these is to try the function out. It is no part of making it.
        self._tried_out = script.reach(name)
        self._fetched = {name}

    def add(self, name: str, end: int) -> None:
        """Add the statements that a name depends on at end."""
        places, unset = self._walk(name, end)
        for each in unset:
            if each not in self._script.setters:
                self.plan.missing[each] = None
            elif each not in self._fetched:
                # It is set further down, so the student must have run that cell first.
                self._fetched.add(each)
                self.add(each, self._script.end_of_cell(self._script.setters[each][0]))
        self.plan.statements += [self._script.statements[place] for place in sorted(places)]

    def _walk(self, name: str, end: int) -> tuple[set[int], list[str]]:
        """Return the places of the statements, and the names that none of them sets in time."""
        places, unset = set[int](), []
        wanted = [(name, end, True)]  # a name, where it is read, and whether it must be set
        seen = set(wanted)
        for each, before, must_be_set in wanted:
            if self._is_provided(each):
                self.plan.provided[each] = None
            elif write := self._last_write(each, before):
                places.add(write.place)
                names = self._script.statements[write.place].names
                more = [(read, write.place, read not in names.sets) for read in names.reads]
                more += [(read, at, True) for read in names.reads_later for at in (before, end)]
                if not write.replaces:
                    more.append((each, write.place, False))
                wanted += [want for want in dict.fromkeys(more) if want not in seen]
                seen.update(more)
            elif must_be_set and not (hasattr(builtins, each) or each.startswith("__")):
                unset.append(each)
        return places, unset

    def _last_write(self, name: str, before: int) -> Write | None:
        for write in self._script.writes_before(name, before):
            is_skipped = self._script.statements[write.place] in self._skipped
            if write.through not in self._tried_out and not is_skipped:
                return write
        return None


def _join(sharers: dict[str, set[str]], pairs: list[tuple[str, str]]) -> dict[str, set[str]]:
    """Put each pair of names into one group of names that share a value."""
    for one, other in pairs:
        group = sharers.get(one, {one}) | sharers.get(other, {other})
        sharers.update(dict.fromkeys(group, group))
    return sharers


def _without_spare_stubs(statements: list[Statement]) -> list[Statement]:
    """Leave out a def with no code in it if the same name is also given something real."""
    stubs = {each for each in statements if is_not_started(each.node)}
    real = {name for each in statements if each not in stubs for name in each.names.sets}
    return [each for each in statements if not (each in stubs and each.names.sets & real)]

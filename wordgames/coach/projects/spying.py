"""Standing between a program and its tests, to note each call and to break a chosen one."""

import sys
from collections import defaultdict
from copy import deepcopy
from functools import partial, wraps
from types import ModuleType

from wordgames.coach.projects.units import Unit
from wordgames.coach.running.functions import Function


class Spy:
    """Numbers the calls that one run of a test makes, from 1."""

    def __init__(self) -> None:
        self.start(set())

    def start(self, broken: set[int]) -> None:
        """Begin a run, in which the calls with these numbers go wrong."""
        self.calls: dict[tuple[Unit, str], set[int]] = defaultdict(set)  # by their arguments
        self._broken, self._turn = broken, 0
        self._is_inside = False  # What the program calls is no case of the student's choosing.

    def watch(self, unit: Unit, modules: list[ModuleType]) -> bool:
        """Replace a function wherever it is known. Return False if it cannot be watched."""
        home = sys.modules.get(unit.module)
        holders = [getattr(home, unit.holder, None)] if unit.holder else [home, *modules]
        found = getattr(holders[0], "__dict__", {}).get(unit.node.name)
        if unit.node.name.startswith("__") or (watched := self._in_place_of(unit, found)) is None:
            return False
        for holder in holders:
            for name in [name for name, value in vars(holder).items() if value is found]:
                setattr(holder, name, watched)
        return True

    def _in_place_of(self, unit: Unit, found: object) -> object:
        if isinstance(found, staticmethod | classmethod):
            return type(found)(self._watching(unit, found.__func__))
        if isinstance(found, property) and found.fget:
            return found.getter(self._watching(unit, found.fget))
        return self._watching(unit, found) if callable(found) else None

    def _watching(self, unit: Unit, function: Function) -> Function:
        @wraps(function)
        def watched(*arguments: object, **named: object) -> object:
            call = partial(function, *arguments, **named)
            if self._is_inside:
                return call()
            self._is_inside = True
            try:
                return self._answer(unit, call)
            finally:
                self._is_inside = False

        return watched

    def _answer(self, unit: Unit, call: partial[object]) -> object:
        self._turn += 1
        arguments = [getattr(each, "__dict__", each) for each in call.args]
        typing = getattr(sys.stdin, "typing", ())  # In a rehearsal, other answers are another case.
        self.calls[unit, repr((arguments, call.keywords, typing))].add(self._turn)
        return _broken(unit, call) if self._turn in self._broken else call()


def _broken(unit: Unit, call: partial[object]) -> object:
    """Make a call that leaves its arguments as they were, and returns the opposite."""
    if not unit.returns_a_value:
        return None
    try:
        return not call.func(*deepcopy(call.args), **deepcopy(call.keywords))
    except (Exception, SystemExit):  # A test may expect the error, and must miss it now.
        return None

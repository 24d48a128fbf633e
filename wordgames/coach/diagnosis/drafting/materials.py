"""What an edit may put into a function, gathered from the attempt and from the reference."""

import ast
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import chain
from types import FrameType, FunctionType

from wordgames.coach.diagnosis.differences import shared_length
from wordgames.coach.diagnosis.drafting.bounds import MAX_BITS
from wordgames.coach.diagnosis.edits.kinds import SEQUENCES
from wordgames.coach.diagnosis.edits.spots import (
    BORROWED,
    Scope,
    changed,
    filled_in,
    read,
    variables_of,
)
from wordgames.coach.running.cases import Attempt, Trial, expected_trials, run_case
from wordgames.coach.running.functions import Function, definition, outside_values

ANSWERS_TRIED = 3
CALLS_WATCHED = 3
STEPS_WATCHED = 400
ITEMS_KEPT = 30  # of a variable, which an endless loop may have made huge
TEXTS_COMPARED = 3
TEXT_COMPARED = 80  # characters on either side of a difference


class Materials:
    """The values, names and pieces of code that are at hand for one attempt."""

    def __init__(
        self, attempt: Attempt, members: Mapping[str, Function], outside: Mapping[str, object]
    ) -> None:
        self._attempt, self._members, self._outside = attempt, members, dict(outside)
        self._expected = expected_trials(attempt.exercise)

    def scope_of(self, tree: ast.FunctionDef) -> Scope:
        """Return what may go into the function itself, or into one of its helpers."""
        is_main = tree.name == self._attempt.function.__name__
        return Scope(
            tree,
            _in_terms_of(tree, self._attempt.exercise.reference) if is_main else None,
            self._constants,
            {name for name, value in self._outside.items() if is_data(value)},
            _answers(self._expected) if is_main else [True, False, 0, *self._own_texts],
            list(_empty_answers(self._expected)) if is_main else [],
            self._examples.get(tree.name, {}),
            self._helpers,
            _wrong_and_right_texts(self._attempt),
        )

    @cached_property
    def _examples(self) -> dict[str, dict[str, object]]:
        """For each function, the last value that each of its variables had in a few calls."""
        examples: dict[str, dict[str, object]] = {name: {} for name in self._members}

        def note(frame: FrameType, event: str) -> bool:
            known = examples.get(frame.f_code.co_name, {})
            for name, value in frame.f_locals.items():
                if known.get(name) is None or length_of(value):
                    known[name] = value[:ITEMS_KEPT] if type(value) in SEQUENCES else value
            return any(map(_is_huge, frame.f_locals.values()))

        for number in range(0, len(self._attempt.trials), 1 + len(self._expected) // CALLS_WATCHED):
            case = self._expected[number].case
            run_case(self._attempt.exercise, self._attempt.function, case, STEPS_WATCHED, note)
        return examples

    @cached_property
    def _helpers(self) -> list[str]:
        functions = {**self._members, **self._outside}
        functions |= self._examples.get(self._attempt.function.__name__, {})
        return [
            name
            for name, value in functions.items()
            if isinstance(value, FunctionType) and value.__code__.co_argcount == 1
        ]

    @cached_property
    def _constants(self) -> list[int | str]:
        reference = self._attempt.exercise.reference
        tree = _without_docstring(definition(reference))
        written = [n.value for n in ast.walk(tree) if isinstance(n, ast.Constant)] if tree else []
        values = [*written, *outside_values(reference).values(), *self._own_texts]
        return [value for value in values if isinstance(value, int | str)]

    @cached_property
    def _own_texts(self) -> list[str]:
        """The texts that the student's code compares or looks for, and so expects from a helper."""
        trees = filter(None, map(definition, self._members.values()))
        sought = [
            part.value
            for node in chain.from_iterable(map(ast.walk, trees))
            if isinstance(node, ast.Compare | ast.Call)
            for part in ast.iter_child_nodes(node)
            if isinstance(part, ast.Constant) and isinstance(part.value, str)
        ]
        return list(dict.fromkeys(sought))[:ANSWERS_TRIED]


def length_of(value: object) -> int:
    """Return the length of a string, a list or a tuple, and 0 for anything else."""
    return len(value) if isinstance(value, (str, list, tuple)) else 0


def _is_huge(value: object) -> bool:
    return (value.bit_length() if isinstance(value, int) else length_of(value)) > MAX_BITS


def is_data(value: object) -> bool:
    """Return True for a number, a text or a collection, as against a function or a module."""
    return isinstance(value, int | float | str | list | tuple | dict | set)


def _without_docstring(tree: ast.FunctionDef | None) -> ast.FunctionDef | None:
    return changed(tree, body=tree.body[1:]) if tree and ast.get_docstring(tree) else tree


def _in_terms_of(tree: ast.FunctionDef, function: Function) -> ast.FunctionDef | None:
    """Return the reference's code, with the student's names for the parameters."""
    reference = _without_docstring(definition(function))
    if reference is None:
        return None
    names = {name: read(BORROWED + name) for name in outside_values(function)}
    names |= {name: read(BORROWED + name) for name in variables_of(reference)}
    names[reference.name] = read(tree.name)  # A call of the reference would mend anything.
    for ours, theirs in zip(reference.args.args, tree.args.args, strict=False):
        names[ours.arg] = read(theirs.arg)
    renamed = changed(tree, body=filled_in(reference.body, names))
    for node in ast.walk(ast.Module(renamed.body, [])):
        if isinstance(node, ast.arg):  # of a lambda
            node.arg = names[node.arg].id
    return renamed


def _is_simple(value: object) -> bool:
    """Return True for a result that a student might write out, such as False, -1 or []."""
    if isinstance(value, list | tuple | dict):
        return type(value) in (list, tuple, dict) and not value
    return type(value) in (bool, int, str, type(None)) or (
        type(value) is float and value.is_integer()
    )


def _answers(expected: list[Trial]) -> list[object]:
    """Return the commonest simple results. The first shows what type a result has."""
    simple = [trial.outcome.value for trial in expected if _is_simple(trial.outcome.value)]
    counts = Counter(map(repr, simple))
    common = [ast.literal_eval(text) for text, _ in counts.most_common(ANSWERS_TRIED)]
    last = expected[-1].outcome.value
    return common or [type(last)() if type(last) in (list, tuple, dict, float) else None]


def _wrong_and_right_texts(attempt: Attempt) -> list[tuple[str, str]]:
    """Return parts of the failing calls' text, and of the right text, where they first differ."""
    pairs: dict[object, tuple[str, str]] = {}
    for trial in attempt.telling_failures:
        got, expected = attempt.failure_on(trial.case)
        yours, wanted = got.result, expected.result
        if attempt.exercise.dialog:
            yours, wanted = got.outcome.printed, expected.outcome.printed
        elif type(yours) is type(wanted) is list:
            yours, wanted = next(
                (p for p in zip(yours, wanted, strict=False) if _are_other_texts(*p)), ("", "")
            )
        if _are_other_texts(yours, wanted):
            shared = shared_length(yours, wanted)
            part = slice(max(0, shared - TEXT_COMPARED), shared + TEXT_COMPARED)
            pairs.setdefault((yours[shared:][:2], wanted[shared:][:2]), (yours[part], wanted[part]))
    return list(pairs.values())[:TEXTS_COMPARED]


def _are_other_texts(one: object, other: object) -> bool:
    return type(one) is type(other) is str and one != other


def _empty_answers(expected: list[Trial]) -> Iterator[tuple[int, str]]:
    """Yield each argument that settles the result by being empty or 0, with that result."""
    results: dict[int, list[object]] = {}
    for trial in expected:
        for position, argument in enumerate(trial.case.arguments):
            if is_data(argument) and not argument:
                results.setdefault(position, []).append(trial.outcome.value)
    for position, (first, *others) in results.items():
        if _is_simple(first) and all(other == first for other in others):
            yield position, repr(first)

"""Work out the weights by which the coach chooses between edits, and write them to weights.json.

    python -m benchmarks.odds

It learns from the wrong programs in answers/tuning/. Run it after adding a repair or a trait.
The traits say which edit to try first. The signs say which of the drafts that a search has found
to believe, so they are learnt second.
"""

import ast
import json
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from copy import deepcopy
from itertools import chain, cycle, repeat
from math import exp, log, sqrt
from pathlib import Path
from random import Random
from typing import NamedTuple
from warnings import catch_warnings

from benchmarks.causes import ANSWERS, Wrong, programs_in
from tests.coach.student import answer
from wordgames.coach.diagnosis import causes
from wordgames.coach.diagnosis.drafting.closeness import RIGHT
from wordgames.coach.diagnosis.drafting.drafts import Workbench
from wordgames.coach.diagnosis.drafting.edit import Edit, edits_of
from wordgames.coach.diagnosis.drafting.rewriting import Rewriter
from wordgames.coach.diagnosis.finder import Finder
from wordgames.coach.diagnosis.odds import weights
from wordgames.coach.diagnosis.odds.signs import NO_DRAFT
from wordgames.coach.diagnosis.odds.traits import Traits
from wordgames.coach.running.cases import Attempt
from wordgames.coach.running.failures import error_line

OTHER_EDITS = 150  # of each program; they stand for all its edits that do not mend it
LEAST_EXERCISES = 5  # in which a trait must be seen, so that it is not about one of them
LEAST_WEIGHT = 0.1
PARTS = 3
ROUNDS = {"traits": 6, "signs": 20}
STEP = {"traits": 0.2, "signs": 0.4}
PULL_TO_ZERO = {"traits": 0.5, "signs": 2.0}


class Option(NamedTuple):
    """One edit or draft that could be chosen."""

    sizes: dict[str, float]  # of its traits or signs
    is_right: bool
    stands_for: float = 1  # how many options


Choice = tuple[str, list[Option]]  # with the name of its exercise


def plain(code: ast.AST) -> str:
    """Write code in one way, so that `n - 1 + 1` reads as `n`, and `x = x + y` as `x += y`."""
    text = ast.unparse(ast.fix_missing_locations(deepcopy(code))) + "\n"
    text = re.sub(r" - 1 \+ 1\b| \+ 1 - 1\b| [+-] 0\b|(?<=range\()0, |(?m:^ *pass\n)", "", text)
    text = re.sub(r"(?<![\w.])\d+ [+-] 1\b", lambda sum_: str(eval(sum_[0])), text)
    text = re.sub(r" (\S+) = \1 ([-+*]) ", r" \1 \2= ", text)
    return re.sub(r"[()]", "", text)


def undoes(edits: Sequence[Edit], mended: list[str]) -> bool:
    """Return True if edits give back the very code that was there before mistakes were planted."""
    trees = {edit.spot.scope.tree for edit in edits} if mended else ()
    functions = [plain(Rewriter().with_edits(tree, edits)) for tree in trees]
    programs = ({*map(plain, ast.parse(text).body)} for text in mended)
    return any(program.issuperset(functions) for program in programs)


def is_on_target(edit: Edit, attempt: Attempt, wrong: Wrong) -> bool:
    """Return True for an edit to a faulty line, or one that keeps an empty argument from it."""
    lines = {edit.line[1]}
    for got, _ in attempt.failures if edit.repair.cause == causes.EMPTY else ():
        if got.case.has_empty_argument and got.outcome.error:
            lines.update(map(int, re.findall(r"line (\d+)", error_line(got.outcome.error))))
    return not lines.isdisjoint(wrong.faulty_lines)


def edit_choices(path: Path) -> list[Choice]:
    """For each program that one edit on a faulty line mends, return a choice among its edits."""
    choices = []
    for exercise, size, program, numbers, mended in programs_in(path):
        if size > 1:
            continue
        bench = Workbench(Attempt(exercise, answer(exercise.name, program)))
        traits = {name: Traits(scope) for name, scope in bench.scopes.items()}
        families = chain.from_iterable(map(edits_of, bench.scopes.values()))
        edits = [edit for first, rest in families for edit in (first, *rest)]
        with catch_warnings(action="ignore"), bench.marker.at_work():
            original = bench.original()
            failing = bench.failing(original)[:3] if original else []
            right = [
                edit
                for edit in edits
                if failing and edit.line[1] in numbers and (draft := bench.draft((edit,)))
                if all(bench.mark(draft, number) == RIGHT for number in failing)
                and bench.first_failure(draft) is None
            ]
        right = [edit for edit in right if undoes([edit], mended)] or right
        others = [edit for edit in edits if edit not in right]
        some = Random(program).sample(others, min(OTHER_EDITS, len(others)))
        options = []
        for edit in [*right, *some] if right else ():
            describer = traits[edit.line[0]]
            described = describer.of_spot(edit.spot), describer.of_repair(edit)
            sizes = Counter(map(sys.intern, chain(*described, describer.of_new_code(edit))))
            share = 1 if edit in right else len(others) / len(some)
            options.append(Option(dict(sizes), edit in right, share))
        choices += [(exercise.name, options)] if options else []
    return choices


def draft_choices(path: Path, traits: dict[str, float]) -> list[Choice]:
    """For each program, return a choice among the drafts that a search with these weights finds."""
    weights.weights("traits").clear()
    weights.weights("traits").update(traits)
    choices = []
    for wrong in programs_in(path):
        exercise = wrong.exercise
        attempt = Attempt(exercise, answer(exercise.name, wrong.text))
        rivals = Finder(attempt).rivals()
        right = [d for d in rivals if all(is_on_target(edit, attempt, wrong) for edit in d.edits)]
        # An edit that undoes the very mistake has truer words than one that works round it.
        exact = [draft for draft in right if undoes(draft.edits, wrong.mended)]
        states = {draft.is_complete for draft in exact}
        right = [draft for draft in right if draft in exact or draft.is_complete not in states]
        options = [Option(signs, draft in right) for draft, signs in rivals.items()]
        no_draft = Option(NO_DRAFT, not any(option.is_right for option in options))
        choices.append((exercise.name, [*options, no_draft]))
    return choices


def learnt(choices: list[Choice], table: str) -> dict[str, float]:
    """Return the weights under which the right options are likeliest: logistic regression."""
    exercises = defaultdict(set)
    for name, options in choices:
        for trait in _traits_of(options):
            exercises[trait].add(name)
    weight = {trait: 0.0 for trait, names in exercises.items() if len(names) >= LEAST_EXERCISES}
    seen = Counter(trait for _, options in choices for trait in _traits_of(options))
    squares = dict.fromkeys(weight, 0.1)
    rng = Random(0)
    for _ in range(ROUNDS[table]):
        for _, options in rng.sample(choices, len(choices)):
            for trait, slope in _slopes(options, weight).items():
                if trait in weight:  # One that has moved a lot already takes smaller steps.
                    pulled = slope - PULL_TO_ZERO[table] * weight[trait] / seen[trait]
                    squares[trait] += pulled * pulled
                    weight[trait] += STEP[table] * pulled / sqrt(squares[trait])
    return {t: round(size, 2) for t, size in sorted(weight.items()) if abs(size) >= LEAST_WEIGHT}


def _traits_of(options: Iterable[Option]) -> set[str]:
    return set(chain.from_iterable(option.sizes for option in options))


def _slopes(options: list[Option], weight: dict[str, float]) -> dict[str, float]:
    """Return how much each trait's weight would raise the chance of the right options."""
    scores = [
        log(option.stands_for) + sum([weight.get(t, 0) * size for t, size in option.sizes.items()])
        for option in options
    ]
    chances = [exp(-cost) for cost in weights.costs(scores)]
    right = sum(chance for chance, option in zip(chances, options, strict=True) if option.is_right)
    slopes = defaultdict(float)
    for chance, option in zip(chances, options, strict=True):
        push = option.is_right * chance / right - chance
        for trait, size in option.sizes.items() if abs(push) > 0.0005 else ():
            slopes[trait] += push * size
    return slopes


def main() -> None:
    """Learn both tables, and write them."""
    paths = sorted((ANSWERS / "tuning").glob("*.toml"))
    with ProcessPoolExecutor() as pool:
        by_file = list(pool.map(edit_choices, paths))
        # Weights look too good on the programs that they came from. So the signs of each file
        # are gathered with traits that were learnt from other files.
        parts = [
            [choice for n, choices in enumerate(by_file) if n % PARTS != part for choice in choices]
            for part in range(PARTS + 1)  # The last leaves no file out.
        ]
        *unseen, traits = pool.map(learnt, parts, repeat("traits"))
        choices = list(chain.from_iterable(pool.map(draft_choices, paths, cycle(unseen))))
    tables = {"traits": traits, "signs": learnt(choices, "signs")}
    weights.FILE.write_text(json.dumps(tables, indent=0) + "\n", encoding="utf-8", newline="\n")
    print(f"{len(traits)} traits and {len(tables['signs'])} signs, from {len(choices)} programs")


if __name__ == "__main__":
    main()

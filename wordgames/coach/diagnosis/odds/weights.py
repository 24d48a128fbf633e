"""What each trait of an edit, and each sign of a repair, is worth.

`python -m benchmarks.odds` works the numbers out from wrong answers whose mistakes are known.
"""

import json
from collections.abc import Sequence
from functools import cache
from math import exp, log
from pathlib import Path

FILE = Path(__file__).with_name("weights.json")


@cache
def weights(table: str) -> dict[str, float]:
    """Return the weights of the "traits" or of the "signs". One that is not listed weighs 0."""
    found: dict[str, float] = json.loads(FILE.read_text(encoding="utf-8"))[table]
    return found


def costs(scores: Sequence[float]) -> list[float]:
    """Turn the scores of rivals into minus the logarithm of each one's chance.

    >>> [round(exp(-cost), 2) for cost in costs([0, 0, log(2)])]
    [0.25, 0.25, 0.5]
    """
    best = max(scores, default=0)
    total = best + log(sum(exp(score - best) for score in scores) or 1)
    return [total - score for score in scores]

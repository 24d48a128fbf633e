"""Whether any small edit of a right answer is wrong and yet passes.

Run from the repository's root: python -m benchmarks.mutation [EXERCISE ...]
"""

import sys
from collections import Counter

from tests.course.contracts import further_trials
from tests.course.right_answers import right_answers
from wordgames.coach.checking.mutation import measure
from wordgames.course import COURSE

FURTHER_CALLS = 500
COLUMNS = ("cases", "further", "answers", "mutants", "failed", "equivalent", "missed")


def figures(name: str) -> Counter[str]:
    """Measure the reference and each right answer in the corpus, and print what is missed."""
    exercise, further = COURSE.exercises[name], further_trials(name, FURTHER_CALLS)
    row = Counter(cases=len(exercise.cases), further=len(further))
    for function in [exercise.reference, *right_answers(name)]:
        result = measure(exercise, function, further)
        missed = len(result.survivors)
        row.update(failed=result.failed, equivalent=result.equivalent, missed=missed)
        row.update(answers=1, mutants=result.failed + result.equivalent + missed)
        for mutant in result.survivors:
            print(f"  missed: {mutant.before}  ->  {mutant.after}  for {mutant.call}")
    return row


def print_row(label: str, values: list[object]) -> None:
    """Print one line of the table."""
    print(f"{label:16}" + "".join(f"{value:>11}" for value in values), flush=True)


if __name__ == "__main__":
    print_row("exercise", list(COLUMNS))
    total: Counter[str] = Counter()
    for name in sys.argv[1:] or COURSE.exercises:
        total.update(row := figures(name))
        print_row(name, [row[column] for column in COLUMNS])
    print_row("all", [total[column] for column in COLUMNS])
    sys.exit(bool(total["missed"]))

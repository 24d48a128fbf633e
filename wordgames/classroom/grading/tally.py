"""What a class got right and wrong. It keeps counts only, so a large class costs no memory."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from wordgames.classroom.grading.marks import Result

MISTAKES_SHOWN = 12


@dataclass
class Tally:
    """Counts of students: by exercise and verdict, and by mistake."""

    totals: list[float] = field(default_factory=list)
    verdicts: Counter[tuple[str, str]] = field(default_factory=Counter)
    mistakes: Counter[str] = field(default_factory=Counter)
    exercises_by_mistake: defaultdict[str, Counter[str]] = field(
        default_factory=lambda: defaultdict(Counter)
    )
    unnamed_failures: int = 0
    with_problems: list[str] = field(default_factory=list)

    def add(self, result: Result, total: float) -> None:
        """Count one student. A mistake that they made in several exercises counts once."""
        self.totals.append(total)
        causes = set()
        for name, mark in result.marks.items():
            self.verdicts[name, mark.status] += 1
            if mark.status == "failed" and mark.cause:
                causes.add(mark.cause)
                self.exercises_by_mistake[mark.cause][name] += 1
            elif mark.status == "failed":
                self.unnamed_failures += 1
        self.mistakes.update(sorted(causes))
        if result.problems:
            self.with_problems.append(result.student)

    def commonest_mistakes(self) -> list[tuple[str, int]]:
        """Return each of the commonest mistakes with the number of students who made it."""
        return self.mistakes.most_common(MISTAKES_SHOWN)

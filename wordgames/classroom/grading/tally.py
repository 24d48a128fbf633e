"""What a class got right and wrong, and who is stuck where."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from wordgames.classroom.grading.results import Result

MISTAKES_SHOWN = 12
NO_CAUSE = "no known cause"


@dataclass
class Tally:
    """Counts of students: by exercise and verdict, and by mistake. A mistake goes by its id."""

    totals: list[float] = field(default_factory=list)
    verdicts: Counter[tuple[str, str]] = field(default_factory=Counter)
    mistakes: Counter[str] = field(default_factory=Counter)
    wording: dict[str, str] = field(default_factory=lambda: {"": NO_CAUSE})
    # For each exercise and mistake, the students' labels and the stems of their pages.
    stuck: dict[str, dict[str, list[tuple[str, str]]]] = field(
        default_factory=lambda: defaultdict(lambda: defaultdict(list))
    )
    flagged: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))

    def add(self, result: Result) -> None:
        """Count one student. A mistake that they made in several exercises counts once."""
        for flag in result.flags:
            self.flagged[flag].append(result.label)
        if not result.handed_in:
            return
        self.totals.append(result.marks.total if result.total is None else result.total)
        causes = set()
        for name, mark in result.marks.by_exercise.items():
            self.verdicts[name, mark.status] += 1
            if mark.status == "failed":
                cause = mark.cause_id or ""
                causes.add(cause)
                self.wording.setdefault(cause, mark.cause or cause)
                self.stuck[name][cause].append((result.label, result.file_stem))
        self.mistakes.update(sorted(causes - {""}))

    def commonest_mistakes(self) -> list[tuple[str, int]]:
        """Return the id of each of the commonest mistakes, with how many students made it."""
        return self.mistakes.most_common(MISTAKES_SHOWN)

    def exercises_with(self, cause: str) -> list[tuple[str, int]]:
        """Return the exercises in which a mistake was made, the commonest first."""
        counts = {name: len(each[cause]) for name, each in self.stuck.items() if cause in each}
        return Counter(counts).most_common()

    def hardest_exercises(self) -> list[str]:
        """Return the exercises that anybody failed, the most failed first."""
        return sorted(self.stuck, key=lambda name: -self.verdicts[name, "failed"])

"""Running a function on an exercise's cases, and noting how it behaves on each."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from wordgames.coach.course import NO_COURSE, Course
from wordgames.coach.declarations import Arguments, Case, Declaration
from wordgames.coach.running.calling import Outcome, lab_conditions, run_guarded
from wordgames.coach.running.comparing import freeze, not_comparable
from wordgames.coach.running.failures import error_text, is_raised_on_purpose
from wordgames.coach.running.functions import Function
from wordgames.coach.running.limits import Observer
from wordgames.coach.running.values import show_call
from wordgames.errors import WordGamesError

# Work is counted in lines and not in seconds, so a busy computer gives the same report.
CASE_STEPS = 150_000
WRONG_ANSWER_STEPS = 1_000_000  # for all its cases together


@dataclass(frozen=True)
class Trial:
    """What one function did with one case."""

    case: Case
    outcome: Outcome
    result: Any  # what it returned, or for an in-place exercise what it made of its argument
    arguments_after: Arguments
    changed: int | None  # the position of an argument that it should have left alone
    answer: Hashable  # the result, the crash or the dialog, in a form that can be compared

    def agrees_with(self, other: "Trial") -> bool:
        """Return True if the two functions did just the same."""
        return self.answer == other.answer and self.changed == other.changed


@dataclass(frozen=True)
class Attempt:
    """A student's function, with its trials beside those of the reference."""

    exercise: Declaration
    function: Function
    course: Course = NO_COURSE

    @property
    def name(self) -> str:
        """What to call the function: in a course the exercise's name, and otherwise its own."""
        own_name = getattr(self.function, "__name__", "")
        is_free = own_name.isidentifier() and self.exercise.name not in self.course.exercises
        return own_name if is_free else self.exercise.name

    @cached_property
    def trials(self) -> list[Trial]:
        """What the function did with each case, as far as it got."""
        return run_cases(self.exercise, self.function)

    @cached_property
    def failures(self) -> list[tuple[Trial, Trial]]:
        """The (student's, expected) trials that differ, smallest first."""
        pairs = zip(self.trials, expected_trials(self.exercise), strict=False)
        return [(got, expected) for got, expected in pairs if not got.agrees_with(expected)]

    def failure_on(self, case: Case | None) -> tuple[Trial, Trial]:
        """Return the failure on this case, or else the smallest one."""
        return next((pair for pair in self.failures if pair[0].case is case), self.failures[0])

    @property
    def is_complete(self) -> bool:
        """True if every case was tried."""
        return len(self.trials) == len(self.exercise.cases)

    @property
    def telling_failures(self) -> list[Trial]:
        """The student's failed trials, without those on empty arguments if there are others.

        Two spellings of one mistake often differ on an empty string or list, and nowhere else.
        """
        failed = [got for got, _ in self.failures]
        return [got for got in failed if not got.case.has_empty_argument] or failed


def run_case(
    exercise: Declaration,
    function: Function,
    case: Case,
    steps: int = CASE_STEPS,
    observer: Observer | None = None,
) -> Trial:
    """Call function on a copy of the case's arguments."""
    arguments = case.copy_of_arguments()
    _ = exercise.result_position  # Its first use is slow, and must not be timed.

    def call() -> tuple[object, object]:
        returned = function(*arguments)
        result = exercise.result_of(arguments, returned)
        # A view may click a button, which runs more of the student's code: so it is guarded too.
        view = exercise.view
        return returned, view(result, case.arguments, arguments) if view else result

    outcome = run_guarded(call, typing=case.typing, steps=steps, observer=observer)
    outcome.value, result = outcome.value if outcome.finished else (None, None)
    return trial_of(exercise, case, outcome, result, arguments)


def trial_of(
    exercise: Declaration, case: Case, outcome: Outcome, result: object, arguments: Arguments
) -> Trial:
    """Return the record of a call that has been made with these arguments."""
    changed = min(set(case.changed_in(arguments)) - exercise.changeable_positions, default=None)
    return Trial(case, outcome, result, arguments, changed, _answer(exercise, outcome, result))


def _answer(exercise: Declaration, outcome: Outcome, result: object) -> Hashable:
    ending: object
    if not outcome.finished:
        ending = "stuck" if outcome.stuck else "error", type(outcome.error)
    elif exercise.dialog and exercise.returns_nothing:
        ending = None
    else:
        ending = freeze(result, exercise.float_size)
    if exercise.dialog:
        return ending, outcome.printed, tuple(outcome.asked)
    return ending, bool(outcome.asked)


def run_cases(exercise: Declaration, function: Function) -> list[Trial]:
    """Try every case. Stop at one that never ends, or at a failure after much work."""
    trials = []
    steps = 0
    with lab_conditions():
        for number, case in enumerate(exercise.cases):
            trials.append(trial := run_case(exercise, function, case))
            steps += trial.outcome.steps
            if trial.outcome.stuck or (
                steps > WRONG_ANSWER_STEPS
                and not trial.agrees_with(expected_trials(exercise)[number])
            ):
                break
    return trials


@cache
def known_attempt(exercise: Declaration, function: Function) -> Attempt:
    """Return the attempt of one of the author's own functions. It never changes."""
    return Attempt(exercise, function)


@cache
def expected_trials(exercise: Declaration) -> list[Trial]:
    """Return what a right answer does with each case."""
    with lab_conditions():
        trials = [run_case(exercise, exercise.reference, case) for case in exercise.cases]
    owner = f"In the exercise {exercise.name}, the reference"
    for trial in trials:
        error = trial.outcome.error
        if trial.outcome.stuck or (error and not is_raised_on_purpose(error)):
            raise WordGamesError(
                f"{owner} fails for {show_call(exercise.name, trial.case.arguments)}: "
                f"{error_text(error) if error else 'it takes too long'}. Mend it, or take that "
                "call out of edge_cases or generate."
            )
        if obstacle := not_comparable(trial.result):
            raise WordGamesError(
                f"{owner} gives {obstacle} for {show_call(exercise.name, trial.case.arguments)}, "
                "which cannot be compared with a student's result. Return plainer data."
            )
    if exercise.dialog and not any(trial.outcome.printed for trial in trials):
        raise WordGamesError(
            f"{owner} returns None, prints nothing and changes nothing. Give it a return."
        )
    return trials


def passes_every_case(attempt: Attempt, changed: Function) -> bool:
    """Return True if a changed version of a failing attempt is right."""
    # What failed before is the likeliest to fail again, so it goes first.
    trials = [attempt.failures[0][1], *expected_trials(attempt.exercise)]
    return all(run_case(attempt.exercise, changed, t.case).agrees_with(t) for t in trials)

"""Running edited code on a case, many thousands of times, and counting the work."""

import ast
import marshal
from collections.abc import Iterable
from contextlib import AbstractContextManager
from functools import partial
from types import BuiltinFunctionType, FunctionType, ModuleType
from typing import Any

from wordgames.coach.declarations import Arguments
from wordgames.coach.diagnosis.drafting.bounds import Meter, Spent, tamed
from wordgames.coach.diagnosis.drafting.closeness import closeness
from wordgames.coach.running.calling import Console, Outcome, untraced
from wordgames.coach.running.cases import Attempt, Trial, run_case, trial_of
from wordgames.coach.running.comparing import snapshot
from wordgames.coach.running.functions import COURSE_MARK, Function, is_student_file

# Work is counted, and not timed, so a busy computer names the same cause.
# One unit takes about a microsecond.
WORK_OF_A_CALL = 12
WORK_OF_A_TICK = 2
WORK_OF_COMPARING = 25
SLOWER_WHEN_GUARDED = 5
SIZE_OF_TYPING = 20  # for each answer in a dialog

SPARE_TICKS = 20
PATIENT_TICKS = 20_000
SPARE_LENGTH = 2000  # of a string or a list


class Marker:
    """Says how close a function comes to the right answer.

    Tracing costs several times what a short call does. So the guard is used only for code that can
    reach a loop with no tick in it.
    """

    def __init__(self, attempt: Attempt, expected: list[Trial], *, guarded: bool) -> None:
        self.meter = Meter()
        self.work = 0
        self._exercise = attempt.exercise
        self._expected = expected
        self._guarded = guarded
        self._console = Console(())
        self._marks: dict[tuple[int, bytes], float] = {}  # Most drafts do what another has done.
        self._sizes = [_size(trial) for trial in self._expected]
        self._printed = [len(trial.outcome.printed) for trial in self._expected]
        self._usual_steps = [trial.outcome.steps for trial in self._expected]
        for number, trial in enumerate(attempt.trials):
            if not trial.outcome.stuck:
                self._usual_steps[number] = max(self._usual_steps[number], trial.outcome.steps)

    def at_work(self) -> AbstractContextManager[None]:
        """Return the `with` block in which functions may be marked."""
        return untraced(self._console)

    def mark(self, function: Function, number: int, *, patiently: bool) -> float:
        """Run a function on one case, and return a mark from 0 to 1."""
        size, case = self._sizes[number], self._expected[number].case
        ticks = SPARE_TICKS + self._usual_steps[number] + size + min(size * size // 8, 2000)
        self.meter.start(ticks + patiently * (ticks + PATIENT_TICKS), SPARE_LENGTH + size * size)
        if self._guarded:
            trial = run_case(self._exercise, partial(self._checked_call, function, number), case)
            self.work += SLOWER_WHEN_GUARDED * self._work_of_the_call(number) + size
            self.work += len(trial.outcome.printed) // 8
            return self.mark_of(trial, number)
        arguments, console = case.copy_of_arguments(), self._console
        console.restart(case.typing)
        result, error = None, None
        try:
            result = self._exercise.result_of(arguments, function(*arguments))
        except KeyboardInterrupt:
            raise
        except BaseException as raised:  # sys.exit() and Spent are not Exceptions.
            error = raised.with_traceback(None)
        if self.meter.is_spent:  # A bare `except:` may have caught it.
            error = Spent()
        self.work += self._work_of_the_call(number) + console.tell() // 8
        return self._mark_of_call(number, result, arguments, error)

    def mark_of(self, trial: Trial, number: int) -> float:
        """Return the mark for a call that has been made."""
        return closeness(trial, self._expected[number], dialog=self._exercise.dialog)

    def _work_of_the_call(self, number: int) -> int:
        return WORK_OF_A_CALL + WORK_OF_A_TICK * self.meter.ticks + self._sizes[number] // 16

    def _checked_call(self, function: Function, number: int, *arguments: object) -> object:
        returned = function(*map(tamed, arguments))
        self._record(number, returned, arguments)
        return returned

    def _record(self, number: int, *values: Any) -> bytes:
        """Return values as bytes, or b"" if they are not plain data. Refuse huge ones."""
        try:
            record = marshal.dumps(values)
        except ValueError:
            return b""
        self.work += len(record) // 50
        if len(record) > SPARE_LENGTH + 30 * self._sizes[number] + 2 * self._printed[number]:
            raise Spent
        return record

    def _mark_of_call(
        self, number: int, result: object, arguments: Arguments, error: BaseException | None
    ) -> float:
        printed = self._console.getvalue() if self._exercise.dialog else ""
        asked = self._console.asked
        try:
            record = self._record(number, result, arguments, type(error).__name__, printed, asked)
        except Spent:
            return 0
        if not record or (number, record) not in self._marks:
            outcome = Outcome(result, error, printed=printed, asked=asked)
            trial = trial_of(
                self._exercise, self._expected[number].case, outcome, result, arguments
            )
            self._marks[number, record] = self.mark_of(trial, number)
            self.work += WORK_OF_COMPARING + self._sizes[number] // 2
        return self._marks[number, record]


def needs_the_guard(attempt: Attempt, trees: Iterable[ast.AST], outside: Iterable[object]) -> bool:
    """Return True if drafts could run code of the student's, or a course's, that has no ticks."""
    loads_code = any(
        isinstance(node, ast.Import | ast.ImportFrom) or getattr(node, "id", "") in ("exec", "eval")
        for tree in trees
        for node in ast.walk(tree)
    )
    exercise = attempt.exercise
    values = [*outside, [case.arguments for case in exercise.cases]]
    return loads_code or exercise.view is not None or not all(map(_is_harmless, values))


def _is_harmless(value: object) -> bool:
    """Return True for plain data, and for what belongs to a library: the guard skips that too."""
    if isinstance(value, FunctionType | ModuleType):
        is_function = isinstance(value, FunctionType)
        file = value.__code__.co_filename if is_function else getattr(value, "__file__", None)
        return not file or not (is_student_file(file) or file.endswith(COURSE_MARK))
    return isinstance(value, BuiltinFunctionType) or snapshot(value) is not None


def _size(trial: Trial) -> int:
    texts = repr(trial.case.arguments), repr(trial.result), trial.outcome.printed[::8]
    return max(map(len, texts)) + SIZE_OF_TYPING * len(trial.case.typing)

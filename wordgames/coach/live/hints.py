"""`hint` and `solution`: help that goes one step further each time it is asked for."""

from collections import Counter

from wordgames.coach.checking.verdict import judge
from wordgames.coach.course import Course
from wordgames.coach.declarations import Declaration
from wordgames.coach.export.origins import text_with_helpers
from wordgames.coach.message import Message, Row
from wordgames.coach.report import Report
from wordgames.coach.running.functions import Function, definition
from wordgames.coach.withheld import Withheld

# How often each exercise has been asked about, for each mistake. A new mistake starts afresh.
_asked: Counter[tuple[str, str | None]] = Counter()


def hint(course: Course, function: Function | str) -> Message:
    """Show a hint for an exercise. Each call goes one step further."""
    exercise = course.find_exercise(function)
    report = None if isinstance(function, str) else judge(course, exercise, function)
    steps = [*_about_the_mistake(report), *exercise.hints]
    answer = (
        "" if _why_no_solution(course, exercise) else f" solution({exercise.name}) shows an answer."
    )
    if not steps:
        return Message("calm", f"There are no hints for {exercise.name}.{answer}").show()
    key = (exercise.name, report.cause_id if report else None)
    _asked[key] = number = min(_asked[key] + 1, len(steps))
    rows = [Row(str(n), step) for n, step in enumerate(steps[:number], start=1)]
    if number < len(steps):
        rows.append(Row("More", f"Run hint({exercise.name}) again for the next one."))
    else:
        rows.append(Row("More", f"That was the last.{answer}"))
    done = " (yours passes already)" if report and report.status == "passed" else ""
    return Message("calm", f"Hint {number} of {len(steps)} for {exercise.name}{done}", rows).show()


def _about_the_mistake(report: Report | None) -> list[str]:
    if report is None or report.diagnosis is None:
        return []
    diagnosis = report.diagnosis
    where = f"Look at this ({diagnosis.where}). " if diagnosis.where else ""
    return [
        f"The likely cause is {diagnosis.cause.name}. {diagnosis.cause.advice}",
        f"{where}{diagnosis.what} {diagnosis.next_step}".strip(),
    ]


def solution(course: Course, function: Function | str) -> Message:
    """Show a worked answer to an exercise."""
    exercise = course.find_exercise(function)
    if reason := _why_no_solution(course, exercise):
        step = f"Try hint({exercise.name}), or ask" if exercise.hints else "If you are stuck, ask"
        return Message("calm", reason, [Row("Next step", f"{step} your instructor.")]).show()
    rows = [
        Row("", worked_answer(course, exercise), "code"),
        Row("", "Read it until you can say what each line does. Then write yours from memory."),
    ]
    return Message("calm", f"One way to write {exercise.name}", rows).show()


def _why_no_solution(course: Course, exercise: Declaration) -> str:
    if exercise.assessed:
        return f"{exercise.name} is assessed, so no solution is shown."
    if not course.solutions:
        return f"{course.title} does not show solutions."
    if isinstance(exercise, Withheld) or definition(exercise.reference) is None:
        return f"No solution is shown for {exercise.name}."
    return ""


def worked_answer(course: Course, exercise: Declaration) -> str:
    """Return the reference function, after the imports, constants and helpers that it needs."""
    earlier = course.known.keys() - {exercise.name}  # The student has written those.
    return text_with_helpers(exercise.reference, earlier.__contains__)

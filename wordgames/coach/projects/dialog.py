"""The verdict on a program's dialog: the first run that goes wrong, and where it does."""

import ast
import re
from collections.abc import Callable

from wordgames.coach.cause import Cause
from wordgames.coach.checking.verdict import failed
from wordgames.coach.diagnosis import causes
from wordgames.coach.diagnosis.dialogs import diagnose_text
from wordgames.coach.diagnosis.differences import difference_rows, first_difference
from wordgames.coach.message import Row
from wordgames.coach.project import Project, Run, Transcript
from wordgames.coach.projects.program import Program, imported_by, syntax_error_in, tree_of
from wordgames.coach.projects.running import Performance, perform
from wordgames.coach.report import Diagnosis, Report
from wordgames.coach.running.calling import NoMoreTyping
from wordgames.coach.saved.statements import BORROWED
from wordgames.coach.style.code import is_docstring

LINES_SHOWN = 14  # of the screen, before the first difference
AGAIN = "Then save the file, and check again."
_LOOK_AT_THE_LINE = "Find out what the variables on that line hold, and mend it."
_AFTER_A_CRASH: dict[type, str] = {
    FileNotFoundError: "This run has only the files shown above. Take their names from sys.argv.",
    NameError: "Check its spelling. A module needs an import at the top of this very file.",
}
_OUR_MODULE = re.compile(r"wordgames(\.\w+)*")
_CRASH = Cause("program-crashes", "a crash", "")
_DIFFERENT = causes.MISSED_RULE.variant("dialog-differs", "a rule of the brief that is not kept")
_ASKS_ON = causes.STOPS_WRONGLY.variant("asking-after-end", "asking for more when it should end")
_WRONG_FILE = causes.MISSED_RULE.variant("wrong-file", "a file that is not as the brief says")
_PROMPT_LINE = causes.SPACING.variant("prompt-ends-line", "a line break after a prompt")
_NEVER_STARTS = causes.UNFINISHED.variant("printing-nothing", "a program that prints nothing")


def not_written(project: Project, step: str) -> Report:
    """Return the calm report on a program that has no code yet."""
    headline, rows = f"{project.file_name} is not started yet.", [Row("Next step", step)]
    return Report("calm", headline, rows, exercise=project.name, status="not started")


def judge_dialog(program: Program, before_each: Callable[[], object]) -> Report:
    """Run a program in each of its project's ways, up to the first that goes wrong."""
    project = program.project
    if diagnosis := _not_yours(program) or _unreadable(program):
        return failed(project.file_name, [], diagnosis)
    if all(map(is_docstring, tree_of(program.files[project.file_name]).body)):
        step = "The saved file has no code in it. Write some, and save it (Ctrl+S, or Cmd+S)."
        return not_written(project, step)
    pairs = zip(project.runs, project.expected, strict=True)
    for number, (run, expected) in enumerate(pairs, start=1):
        before_each()
        got = perform(program, run)
        if got.used_wordgames:
            return failed(project.file_name, [], _uses_wordgames(project.file_name))
        if fault := _fault(run, got, expected):
            which = Row("Run", f"{number} of {len(project.runs)}: {run.about}")
            rows = [which, *_setting(project, run), *fault[0]]
            return failed(project.file_name, rows, fault[1])
    headline = passed_runs(project, project.file_name)
    return Report("good", headline, exercise=project.name, status="passed")


def passed_runs(project: Project, file_name: str) -> str:
    """Return the good news."""
    count = len(project.runs)
    return f"{file_name} passed {'its run' if count == 1 else f'all {count} runs'}."


def _not_yours(program: Program) -> Diagnosis | None:
    for name, text in program.files.items():
        # A module can be named in a string too, as it is for import_module.
        texts = [each.value for each in ast.walk(tree_of(text)) if isinstance(each, ast.Constant)]
        if any(_OUR_MODULE.fullmatch(str(each)) for each in [*imported_by(text), *texts]):
            return _uses_wordgames(name)
        if BORROWED in text:
            what = f"{name} has functions that write_program borrowed from wordgames."
            return Diagnosis(causes.NOT_YOURS, what, f"Write your own in their place. {AGAIN}")
    return None


def _uses_wordgames(name: str) -> Diagnosis:
    what = f"{name} uses wordgames. A project that does so gets no marks."
    step = f"Take out the import, and write that part yourself. Only tests may import it. {AGAIN}"
    return Diagnosis(causes.NOT_YOURS, what, step)


def _unreadable(program: Program) -> Diagnosis | None:
    for name, text in program.files.items():
        if error := syntax_error_in(text):
            number = error.lineno or 1
            line = "".join(text.split("\n")[number - 1 : number]).strip()
            where, step = f"{name}, line {number}: {line}", f"{causes.SYNTAX.advice} {AGAIN}"
            return Diagnosis(causes.SYNTAX, f"Python says: {error.msg}", step, where)
    return None


def _setting(project: Project, run: Run) -> list[Row]:
    """Return all that a student needs to make the same run by hand."""
    rows = [Row("Command", " ".join(["python", project.file_name, *run.arguments]), "code")]
    rows += [Row(name, text.rstrip("\n"), "code") for name, text in run.files.items()]
    if run.typing:
        rows.append(Row("Typed", ", ".join(f'"{answer}"' for answer in run.typing), "code"))
    return rows


def _fault(run: Run, got: Performance, expected: Transcript) -> tuple[list[Row], Diagnosis] | None:
    """Return the evidence and the cause of the first thing that goes wrong in a run."""
    yours, wanted = got.transcript.screen, expected.screen
    asks_on = len(got.outcome.asked) > len(run.typing)
    # A wrong line comes before any crash that follows it, and is often the reason for it.
    if got.trouble and not asks_on and wanted.startswith(yours):
        cause = causes.ENDLESS if got.outcome.stuck else _CRASH
        step = _AFTER_A_CRASH.get(type(got.outcome.error), _LOOK_AT_THE_LINE)
        return [*_screen_rows(yours), *got.trouble], Diagnosis(cause, "", f"{step} {AGAIN}")
    if yours != wanted:
        number, _, _ = first_difference(yours, wanted)
        agreed = "".join(wanted.splitlines(keepends=True)[: number - 1])
        later = [] if isinstance(got.outcome.error, NoMoreTyping) else got.trouble
        rows = [*_screen_rows(agreed), *difference_rows(yours, wanted), *later]
        return rows, _why_different(run, yours, wanted, asks_on=asks_on)
    if asks_on:
        return _screen_rows(yours), _why_different(run, yours, wanted, asks_on=True)
    return _fault_in_files(run, got.transcript, expected)


def _screen_rows(screen: str) -> list[Row]:
    lines = screen.removesuffix("\n").split("\n")
    shown = ["..."] * (len(lines) > LINES_SHOWN) + lines[-LINES_SHOWN:]
    return [Row("Right so far", "\n".join(shown), "code")] if screen.strip() else []


def _why_different(run: Run, yours: str, wanted: str, *, asks_on: bool) -> Diagnosis:
    if not yours:
        step = 'Call your main function at the end, under: if __name__ == "__main__":'
        return Diagnosis(_NEVER_STARTS, "", f"{step} {AGAIN}")
    if asks_on and (yours.startswith(wanted) or wanted.startswith(yours)):
        step = f"Look at what should end your loop, and at how often it asks. {AGAIN}"
        return Diagnosis(_ASKS_ON, "It calls input() when all the answers are used up.", step)
    if wanted.startswith(yours):
        step = f"Write the part that comes next, or see what ends a loop too soon. {AGAIN}"
        return Diagnosis(causes.UNFINISHED, "The program ends here.", step)
    _, line, wanted_line = first_difference(yours, wanted)
    if line.strip() and any(f"{line[:-1]}{each}\n" == wanted_line for each in run.typing if each):
        step = f'Give the prompt to input(), or print it with end="". {AGAIN}'
        return Diagnosis(_PROMPT_LINE, "The player should type on the same line.", step)
    if found := diagnose_text(yours, wanted):
        return Diagnosis(found.cause, found.what, f"{found.next_step} {AGAIN}")
    step = f"Read what the brief says about this, and find the code that decides it. {AGAIN}"
    return Diagnosis(_DIFFERENT, f"This run is about {run.about}.", step)


def _fault_in_files(
    run: Run, got: Transcript, expected: Transcript
) -> tuple[list[Row], Diagnosis] | None:
    step = f"Read what the brief says about this file. {AGAIN}"
    if run.fault_in and (what := run.fault_in(got.written)):
        rows = [Row(name, text.rstrip("\n"), "code") for name, text in got.written.items()]
        return rows, Diagnosis(_WRONG_FILE, what, step)
    for name, text in expected.written.items():
        if name not in got.written:
            return [], Diagnosis(_WRONG_FILE, f"It does not write {name}.", step)
        if got.written[name] != text:
            rows = difference_rows(got.written[name], text)
            return rows, Diagnosis(_WRONG_FILE, f"The difference is in {name}.", step)
    return None

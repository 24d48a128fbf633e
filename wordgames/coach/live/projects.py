"""`check("my_project.py")`: the verdict on a whole program, with the mark that it would get."""

from pathlib import Path

from wordgames.coach.cause import Cause
from wordgames.coach.course import Course, Weights
from wordgames.coach.marking.marks import Mark
from wordgames.coach.marking.project_marks import mark_program, mark_project
from wordgames.coach.message import Row, Tone, listing
from wordgames.coach.project import Project
from wordgames.coach.projects.dialog import not_written, passed_runs
from wordgames.coach.projects.program import Program, is_copy
from wordgames.coach.report import Diagnosis, Report
from wordgames.coach.saved.cells import read_cells
from wordgames.coach.saved.documents import MAX_FILES, Document
from wordgames.coach.saved.work import SavedWork
from wordgames.errors import WordGamesError

MAX_NOTES_SHOWN = 8
MORE_RUNS = Row("Assessed", "Grading tries more runs than these. Keep every rule of the brief.")


def names_a_program(course: Course, given: object) -> bool:
    """Return True if what check was given is meant as a file, and not as a function."""
    is_name = isinstance(given, str) and (given.lower().endswith(".py") or given in course.projects)
    return is_name or isinstance(given, Path)


def check_project(course: Course, path: Path) -> Report:
    """Show how a saved program does: its dialog, its tests and its style."""
    project = _project_of(course, path)
    if path.stem.lower() in (project.name.lower(), f"test_{project.name.lower()}"):
        path = path.with_name(project.file_name)
    if not path.is_file():
        return not_written(project, _how_to_start(path)).show()
    mark = mark_program(course, _read_program(project, path))
    notes = [Row("Style", f"On {note}") for note in mark.style_notes]
    rows = [*mark.rows, *notes[:MAX_NOTES_SHOWN]]
    if len(notes) > MAX_NOTES_SHOWN:
        rows.append(Row("More", "Mend these, then check again to see the rest."))
    if mark.status != "not started":
        rows.append(Row("Mark", _mark_text(mark, course.weights)))
        rows += [MORE_RUNS] if project.assessed else []
    tone, headline = _verdict(project, mark)
    status = "failed" if mark.status == "not marked" else mark.status
    why = Diagnosis(Cause(mark.cause_id, mark.cause or "", ""), "", "") if mark.cause_id else None
    return Report(tone, headline, rows, exercise=project.name, status=status, diagnosis=why).show()


def _project_of(course: Course, path: Path) -> Project:
    for project in course.projects.values():
        if is_copy(path, project.name):
            return project
    calls = listing([f'check("{each.file_name}")' for each in course.projects.values()])
    remedy = f"Give your file the name in its brief: {calls}." if calls else "This course has none."
    raise WordGamesError(f"No project's program is called {path.name}. {remedy}")


def _read_program(project: Project, path: Path) -> Program:
    beside = map(Document.read, sorted(path.parent.glob("*.py"))[:MAX_FILES])
    files = {each.path.name: each.cells[0].text for each in beside if each.cells}
    files[project.file_name] = "\n".join(cell.text for cell in read_cells(path))
    return Program.among(project, files, path)


def _how_to_start(path: Path) -> str:
    near = [*path.parent.glob(f"{path.stem}.*"), *path.parent.glob("[Uu]ntitled*.py")]
    for other in sorted(each.name for each in near if each.suffix != ".ipynb"):
        return (
            f"There is no {path.name} here, but there is {other}. If that is your program, "
            f"right-click it in the list of files, and rename it {path.name}."
        )
    return (
        f"Choose File > New > Python File, and rename the new file {path.name}. Keep it in the "
        "same folder as this notebook. Write in it, save it, and run this cell again."
    )


def _verdict(project: Project, mark: Mark) -> tuple[Tone, str]:
    name = Path(mark.file).name
    if mark.status == "not started":
        return "calm", f"{name} is not started yet."
    if not mark.passed:
        return "bad", f"{name} is not right yet."
    passed = passed_runs(project, name)
    to_do = [part for part, share in [("tests", mark.tests), ("style", mark.style)] if share < 1]
    return ("warning", f"{passed} Now work on its {listing(to_do)}.") if to_do else ("good", passed)


def _mark_text(mark: Mark, weights: Weights) -> str:
    shares = (mark.passed, mark.tests, mark.style)
    parts = zip(("dialog", "tests", "style"), shares, weights, strict=True)
    points = [f"{part} {round(share * most, 1):g} of {most:g}" for part, share, most in parts]
    return f"{round(mark.out_of_100(weights), 1):g} out of 100 ({', '.join(points)})"


def project_rows(work: SavedWork) -> list[Row]:
    """Return a line on each project that a student has begun, for a table of the lessons."""
    rows = []
    for name, project in work.course.projects.items():
        mark, lesson = mark_project(work, project), work.course.lesson_of(name)
        if mark.status in ("passed", "failed"):
            text = f"{Path(mark.file).name} would get {_mark_text(mark, work.course.weights)}"
            more = ". Grading tries more runs." if project.assessed else ""
            rows.append(Row(f"{lesson.number}. {lesson.title}", text + more))
    return rows

"""From an instructor's folder to a Course."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from wordgames.classroom.authoring.built_in import Adapter, built_in_exercises
from wordgames.classroom.authoring.exercises import EXERCISES_FILE, declared, read_code
from wordgames.classroom.authoring.notebooks import (
    EXERCISE_TAG,
    Cell,
    notebook_bytes,
    read_cells,
    set_functions,
    student_cells,
)
from wordgames.classroom.authoring.projects import built_in_project, own_project
from wordgames.classroom.authoring.settings import SETTINGS_FILE, LessonEntry, read_settings
from wordgames.coach.course import Course, Files, Lesson
from wordgames.coach.declarations import Declaration
from wordgames.coach.practice.questions import PRACTICE_FILE
from wordgames.errors import WordGamesError
from wordgames.files import decode_text, read_file, read_folder

MAX_BYTES = 100_000_000


@dataclass(frozen=True)
class _Placed:
    """A lesson of the course, and where it comes from."""

    lesson: Lesson
    entry: LessonEntry
    original: Lesson | None  # the lesson of ours that it is, or is an edited copy of
    cells: list[Cell]  # empty for one of ours, until its notebook is wanted


def read_course(folder: Path, built_in: Course) -> Course:
    """Return the course in a folder, with all that is assessed."""
    settings = read_settings(folder, built_in)
    own = declared(read_code(folder), folder / EXERCISES_FILE)
    known = built_in_exercises(built_in, settings.short_name) | own
    placed = [
        _with_project(_place(number, entry, built_in, known), built_in, settings.short_name)
        for number, entry in enumerate(settings.lessons, start=1)
    ]
    _refuse_repeats(folder, placed)
    course = Course(
        settings.title,
        tuple(each.lesson for each in placed),
        short_name=settings.short_name,
        solutions=settings.solutions,
        weights=settings.weights,
        late=settings.late,
        our_practice=built_in.our_practice,
        own_practice=_practice_text(folder / PRACTICE_FILE),
        folder=folder,
    )
    _refuse_untagged_answers(placed, own.keys() - course.exercises.keys())
    return replace(
        course,
        lent=tuple(each for name, each in known.items() if name not in course.exercises),
        read_worked=partial(_worked, built_in, course, placed),
        read_handout=partial(_handout, built_in, course, placed, folder),
    )


def _practice_text(path: Path) -> str:
    return decode_text(read_file(path, max_bytes=MAX_BYTES))[0] if path.exists() else ""


def _place(
    number: int, entry: LessonEntry, built_in: Course, known: Mapping[str, Declaration]
) -> _Placed:
    original: Lesson | None
    if isinstance(entry.source, Lesson):
        original, cells, name, title = entry.source, [], entry.source.name, entry.source.title
        exercises = tuple(known[each.name] for each in original.exercises)
    else:
        cells = read_cells(read_file(entry.source, max_bytes=MAX_BYTES), str(entry.source))
        names = dict.fromkeys(function.name for function in set_functions(cells))
        exercises = tuple(known[each] for each in names if each in known)
        name = re.sub(r"^\d+[ _.-]+", "", entry.source.stem) or entry.source.stem
        title = _heading(cells) or name.replace("_", " ").capitalize()
        original = _copied_from(built_in, name, cells)
    lesson = replace(
        original or Lesson(number, "", "", minutes=0),
        number=number,
        stem=f"{number:02}_{name.replace(' ', '_')}",
        title=entry.title or title,
        exercises=exercises,
    )
    if entry.style_rules is not None:
        lesson = replace(lesson, style_rules=entry.style_rules)
    return _Placed(lesson, entry, original, cells)


def _with_project(placed: _Placed, built_in: Course, short_name: str) -> _Placed:
    entry, project = placed.entry, placed.lesson.project
    if entry.project:
        project = own_project(entry, placed.cells)
    elif project:
        project = built_in_project(built_in, project.name, short_name)
    if project and placed.lesson.exercises:
        raise WordGamesError(
            f"{entry.source} has both exercises and a project, which is graded apart from them. "
            "Give the project a notebook of its own."
        )
    return replace(placed, lesson=replace(placed.lesson, project=project))


def _heading(cells: list[Cell]) -> str:
    text = "\n".join(cell.source for cell in cells[:1] if cell.kind == "markdown")
    found = re.match(r"\s*#+ +(?:Lesson \d+: *)?(.*)", text)
    return found[1].strip() if found else ""


def _copied_from(built_in: Course, name: str, cells: list[Cell]) -> Lesson | None:
    """Return the lesson of ours that has this name, or most of whose exercises are here."""
    functions = {function.name for function in set_functions(cells)}
    for lesson in built_in.lessons:
        shared = [each for each in lesson.exercises if each.name in functions]
        if lesson.name == name or len(shared) > len(lesson.exercises) / 2:
            return lesson
    return None


def _refuse_repeats(folder: Path, placed: list[_Placed]) -> None:
    """Students' work is found by the names of lessons and functions, so each is used once."""
    first_use: dict[str, int] = {}
    for lesson in (each.lesson for each in placed):
        names = [f"the exercise {each.name}" for each in lesson.marked]
        for name in [f"a notebook called {lesson.name.lower()}", *names]:
            if (earlier := first_use.setdefault(name, lesson.number)) != lesson.number:
                raise WordGamesError(
                    f"{folder / SETTINGS_FILE}: [[lesson]] number {earlier} and number "
                    f"{lesson.number} both have {name}. Take one out, or rename it."
                )


def _refuse_untagged_answers(placed: list[_Placed], homeless: set[str]) -> None:
    """An exercise may wait for a later lesson. But a cell that lost its tag would be handed out."""
    for cell in (cell for each in placed for cell in each.cells if not cell.is_kept_back):
        for name in sorted(homeless & _defined_in(cell)):
            raise WordGamesError(
                f"{cell.place} would give students the answer to {name}. Write it with def, give "
                f"the cell the tag {EXERCISE_TAG} (in JupyterLab: the cog wheels at the right, "
                "Common Tools, Add Tag), and save."
            )


def _defined_in(cell: Cell) -> set[str]:
    """Return the names that a cell gives code to. A variable may have any name."""
    return {name for each in cell.statements() if each.names.bodies for name in each.names.sets}


def _fitted(
    built_in: Course, course: Course, placed: list[_Placed]
) -> Iterator[tuple[Lesson, list[Cell]]]:
    places = {each.original.file_name: each.lesson for each in reversed(placed) if each.original}
    for each in placed:
        source = each.entry.source
        places[source.name if isinstance(source, Path) else source.file_name] = each.lesson
    adapter = Adapter(built_in, course, places)
    for each in placed:
        cells, source = each.cells, each.entry.source
        if isinstance(source, Lesson):
            cells = read_cells(built_in.worked[source.file_name], source.file_name)
        yield each.lesson, adapter.fitted(cells, each.lesson, each.original)


def _worked(built_in: Course, course: Course, placed: list[_Placed]) -> Files:
    fitted = _fitted(built_in, course, placed)
    return {lesson.file_name: notebook_bytes(cells) for lesson, cells in fitted}


def _handout(built_in: Course, course: Course, placed: list[_Placed], folder: Path) -> Files:
    assessed = [name for name, each in course.exercises.items() if each.assessed]
    files = {
        lesson.file_name: notebook_bytes(student_cells(cells, course.exercises, assessed))
        for lesson, cells in _fitted(built_in, course, placed)
    }
    if any(each.original for each in placed):
        files |= {n: data for n, data in built_in.handout.items() if not n.endswith(".ipynb")}
    secret = [folder / SETTINGS_FILE, folder / EXERCISES_FILE]
    secret += [each.entry.source for each in placed if isinstance(each.entry.source, Path)]
    for entry in (each.entry for each in placed):
        home = entry.source.parent if isinstance(entry.source, Path) else folder
        for path in (path for given in entry.files for path in _files_in(given)):
            is_answer = path.name == f"{entry.project}.py"
            if is_answer or any(path.samefile(each) for each in secret if each.exists()):
                raise WordGamesError(
                    f"{folder / SETTINGS_FILE}: files would hand out {path.name}, which is for "
                    "you alone. List just the files that students need."
                )
            files[path.relative_to(home).as_posix()] = read_file(path, max_bytes=MAX_BYTES)
    return files


def _files_in(path: Path) -> list[Path]:
    return [path / name for name in read_folder(path)] if path.is_dir() else [path]

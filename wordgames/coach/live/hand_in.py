"""`hand_in`: all of a student's saved work in one zip, and the mark that it will get."""

from base64 import b64encode
from contextlib import suppress
from dataclasses import dataclass
from html import escape
from pathlib import Path
from time import strftime

from wordgames.coach.course import Course, Lesson
from wordgames.coach.live.progress import examples_only, source_rows
from wordgames.coach.live.projects import project_rows
from wordgames.coach.live.unsaved import SAVE, loose_ends, unsaved_changes
from wordgames.coach.marking.marks import Marks, mark_work
from wordgames.coach.message import Message, Row, listing
from wordgames.coach.saved import archive, session
from wordgames.coach.saved.cells import MAX_BYTES, notebook_bytes, without_outputs
from wordgames.coach.saved.documents import MAX_FILES, Document, files_in
from wordgames.coach.saved.work import SavedWork
from wordgames.errors import WordGamesError
from wordgames.files import free_path, read_file, write_file

PREFIX = "hand-in-"
MAX_DATA_BYTES = 2_000_000  # for one word list or the like
MAX_LINK_BYTES = 5_000_000  # The link holds the whole zip, and is saved with the notebook.
_BUTTON = (
    "display:inline-block;margin:.5em 0;padding:.45em 1em;border-radius:4px;"
    "background:#1f5fbf;color:white;font-weight:bold;text-decoration:none"
)
NOT_YET = "Do not hand in this zip. Do what is said above, save, and run hand_in() again."
PROJECTS_APART = "A project is marked apart from the exercises."
# This is still on the page next week, so it says how old the zip is.
NEXT_STEP = (
    "Give this one zip to your instructor, and keep a copy. It holds only what was saved by {}: "
    "after any change, in any lesson, save and run hand_in() again."
)


@dataclass(repr=False)
class HandIn(Message):
    """The zip that was written, if there was any work, and its mark out of 100."""

    path: Path | None = None
    mark: float = 0

    def _repr_html_(self) -> str:
        if self.path is None or not self.path.is_file():
            return super()._repr_html_()
        name, data = escape(self.path.name), self.path.read_bytes()
        if len(data) > MAX_LINK_BYTES:
            link = f"<p>Right-click {name} in the list of files, and choose Download.</p>"
        else:
            address = f"data:application/zip;base64,{b64encode(data).decode()}"
            link = f'<a download="{name}" href="{address}" style="{_BUTTON}">Download {name}</a>'
        return link + super()._repr_html_()


def hand_in(course: Course, folder: str | Path) -> HandIn:
    """Write a zip into folder, of the work there. If it has none, take the current folder's."""
    live = session.live_variables()
    source = folder if files_in(folder) else "."
    work = SavedWork(course, session.student_documents(source, live))
    if not work.documents:
        return HandIn("warning", "There is nothing to hand in.", loose_ends(work, live)).show()
    files, left_out = _files(work.documents, Path(source).absolute())
    path = _write(Path(folder), files, course)
    marks = mark_work(work)
    unsaved = unsaved_changes(work, live, course.exercises) or _unsaved_cells(work, live)
    rows = list(dict.fromkeys([*unsaved, *loose_ends(work, live), *left_out]))
    step = NOT_YET if unsaved else NEXT_STEP.format(strftime("%H:%M on %d %B"))
    rows.append(Row("Next step", step))
    rows += (projects := project_rows(work))
    rows += [_lesson_row(lesson, marks) for lesson in course.lessons if lesson.exercises]
    rows += [*source_rows(work, source), _total_row(marks), *examples_only(course)]
    rows += [*_style_rows(marks), Row("In the zip", ", ".join(files))]
    if unsaved or left_out:
        headline = f"Wrote {path}, but not all of your work is in it."
        return HandIn("warning", headline, rows, path, marks.total).show()
    score = f"It would get {marks.total:g} out of 100."
    headline = f"Wrote {path}. {PROJECTS_APART if projects else score}"
    return HandIn("good", headline, rows, path, marks.total).show()


def _files(documents: list[Document], folder: Path) -> tuple[dict[str, bytes], list[Row]]:
    """Return the student's code and the data files that it names, and what had to be left out."""
    data_files = [
        path
        for path in files_in(folder, archive.DATA_SUFFIXES)
        if path.name != archive.MANIFEST and any(each.mentions(path.name) for each in documents)
    ]
    limits = {each.path: MAX_BYTES for each in documents}
    limits |= dict.fromkeys(data_files, MAX_DATA_BYTES)
    unsaved = {each.path: each.cells for each in documents if session.is_session(each)}
    files, problems = {}, []
    for path, limit in limits.items():
        name = path.relative_to(folder).as_posix()
        try:
            if path in unsaved:
                files[name] = notebook_bytes([cell.text for cell in unsaved[path]])
            else:
                data = read_file(path, max_bytes=limit)
                files[name] = without_outputs(data) if path.suffix == ".ipynb" else data
        except WordGamesError as error:
            problems.append(str(error))
    if len(files_in(folder)) > MAX_FILES:
        problems.append(f"All but {MAX_FILES} files. Move your lessons to a folder of their own.")
    return files, [Row("Left out", problem) for problem in problems]


def _write(folder: Path, files: dict[str, bytes], course: Course) -> Path:
    """Write a new zip, unless the last one is the same. An earlier one may be the only backup."""
    for last in sorted(folder.glob(f"{PREFIX}*.zip"), key=lambda path: path.stem)[-1:]:
        with suppress(WordGamesError):
            if archive.unpack(last) == files:
                return last
    path = free_path(folder / f"{PREFIX}{strftime('%Y-%m-%d-%H%M%S')}.zip", "-", start=2)
    write_file(path, archive.pack(files, course.title))
    return path


def _unsaved_cells(work: SavedWork, live: session.Variables) -> list[Row]:
    """Notice a changed test or constant too, since those earn marks as well."""
    notebook = session.running_notebook(work.documents, live)
    if notebook is None or session.is_session(notebook):
        return []
    saved = {cell.text.strip() for cell in notebook.cells}
    cells = session.as_if_saved(notebook, live, "hand_in").cells
    changed = [cell for cell in cells if cell.text.strip() not in saved]
    # The cell that calls hand_in is new as well, and is no loss.
    script = Document(notebook.path, [c for c in changed if "hand_in(" not in c.text]).script
    if any(each.names.sets and not each.is_import for each in script.statements):
        return [Row("Not saved", f"You have changed {notebook.path.name}. {SAVE}")]
    return []


def _lesson_row(lesson: Lesson, marks: Marks) -> Row:
    own = marks.of(lesson)
    each = own.by_exercise.items()
    todo = {
        "to fix": [name for name, mark in each if mark.status == "failed"],
        "to write": [name for name, mark in each if mark.status == "not started"],
        "tests to improve": [name for name, mark in each if mark.passed and mark.tests < 1],
        "style to improve": [name for name, mark in each if mark.passed and mark.style < 1],
        "not marked": own.not_marked,
    }
    notes = [f"{what}: {listing(names)}" for what, names in todo.items() if names]
    text = "; ".join([f"{own.total:g} out of 100", *notes])
    is_untouched = len(todo["to write"]) == len(each)
    return Row(f"{lesson.number}. {lesson.title}", "not started" if is_untouched else text)


def _style_rows(marks: Marks) -> list[Row]:
    """Return the notes that the feedback page will have, while there is time to act on them."""
    each = marks.by_exercise.items()
    return [Row("Style", f"{name}, {note}") for name, mark in each for note in mark.style_notes]


def _total_row(marks: Marks) -> Row:
    parts = zip(marks.points._fields, marks.points, marks.weights, strict=True)
    shares = [f"{part} {round(earned, 1):g} of {most:g}" for part, earned, most in parts if most]
    text = (
        f"{marks.total:g} out of 100 for all the exercises ({', '.join(shares)}), before any "
        "late penalty. If only some lessons are graded, go by their rows."
    )
    return Row("Mark", text)

"""Writing an author's files: a first course, a lesson of ours to edit, and our own notebooks."""

from pathlib import Path

from wordgames.classroom.authoring.notebooks import notebook_bytes, read_cells, student_cells
from wordgames.classroom.authoring.running import run_notebook, write_files
from wordgames.classroom.authoring.settings import SETTINGS_FILE
from wordgames.classroom.handout import SOLUTIONS
from wordgames.classroom.publishing import draft_folder
from wordgames.coach.course import Course, Lesson
from wordgames.errors import WordGamesError
from wordgames.files import read_folder, write_file

STARTER = Path(__file__).resolve().parent / "starter"
LESSONS_FOLDER = "lessons"
COPIED_LESSON = "letter_in_word"  # the one that the starter's course.toml lists as a copy


def new_course(built_in: Course, folder: Path) -> None:
    """Write a small course that works as it is."""
    if any(folder.glob("[!.]*")):
        raise WordGamesError(f"{folder} already has files in it. Choose a new folder.")
    with draft_folder(folder) as draft:
        write_files(read_folder(STARTER), draft)
        copy_lesson(built_in, draft, COPIED_LESSON)


def copy_lesson(built_in: Course, folder: Path, name: str) -> Path:
    """Put one of our worked lessons into a course folder, to be edited, and return its path."""
    lesson = built_in.find_lesson(name)
    if not (folder / SETTINGS_FILE).is_file():
        raise WordGamesError(f"{folder} has no {SETTINGS_FILE}. Give your course's folder.")
    path = folder / LESSONS_FOLDER / f"{lesson.name}.ipynb"
    if path.exists():
        raise WordGamesError(f"{path} is there already. To start again, move it away first.")
    cells = read_cells(built_in.worked[lesson.file_name], lesson.file_name)
    write_files({path.name: notebook_bytes(cells)}, path.parent)
    return path


def renew(built_in: Course, lesson: Lesson, folder: Path, *, run: bool) -> None:
    """Derive one of our untouched notebooks, after storing the worked one's outputs if run."""
    name = lesson.file_name
    untouched = student_cells(read_cells(built_in.worked[name], name))
    if run:
        try:
            with_outputs = run_notebook(name, {**built_in.handout, **built_in.worked})
        except WordGamesError as error:
            raise WordGamesError(f"In {name}, {error}") from None
        write_file(folder / SOLUTIONS / name, with_outputs, overwrite=True)
    write_file(folder / name, notebook_bytes(untouched), overwrite=True)

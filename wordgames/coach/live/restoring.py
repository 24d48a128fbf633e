"""`restore` and `fresh_copy`: putting notebooks into a student's folder, with no work lost."""

import os
import re
from collections import defaultdict
from contextlib import suppress
from glob import escape
from pathlib import Path

from wordgames.coach.course import Course
from wordgames.coach.message import Message, Row, counted, notebook_shell
from wordgames.coach.saved import archive, session
from wordgames.coach.saved.cells import MAX_BYTES, cells_in
from wordgames.errors import WordGamesError
from wordgames.files import free_path, make_folder, read_file, write_file

FRESH_MARK = "-fresh"
RESTORED_MARK = "-restored"
BOTH_COUNT = "Where two copies answer the same exercise, the better answer counts."
_STARTER = re.compile(rb'"""[\w ]{0,30}\."""\s*')  # as a project's notebook writes it: only a title
_NOTES = {
    "Restored": "If one of those is open in a tab, close it without saving, and open it again.",
    "Beside yours": f"Go on in either copy of a notebook. {BOTH_COUNT} To go on in a restored .py "
    "file, rename yours, and then give the restored one its name.",
}


def write_fresh_copy(course: Course, folder: Path, lesson_name: str) -> Path:
    """Put an untouched copy of one lesson beside the student's own, and return its path."""
    lesson = course.find_lesson(lesson_name)
    make_folder(folder)
    path = free_path(folder / lesson.file_name, FRESH_MARK)
    write_file(path, course.handout[lesson.file_name])
    return path


def fresh_copy(course: Course, lesson: int | str, folder: str | Path) -> Message:
    """Write an untouched copy of a lesson, and say where it is."""
    if not isinstance(lesson, int | str):
        raise WordGamesError("Give fresh_copy the number of a lesson, like this: fresh_copy(1)")
    path = write_fresh_copy(course, Path(folder), str(lesson))
    step = f"Open it from the list of files. Nothing of yours was changed. {BOTH_COUNT}"
    return Message("good", f"Made a fresh copy: {path}", [Row("Next step", step)]).show()


def restore(course: Course, path: str | os.PathLike[str], folder: str | Path) -> Message:
    """Bring back the files of a zip that hand_in wrote."""
    path = _find_zip(path)
    files = archive.unpack(path)
    if not any(name.endswith(".ipynb") for name in files):
        raise WordGamesError(f"{path} has no notebook in it. Give the zip that hand_in() wrote.")
    make_folder(Path(folder))
    still_open = _open_notebook(course, Path(folder))
    done = defaultdict(list)
    for name, data in files.items():
        label, written = _restore_file(course, Path(folder), name, data, still_open)
        done[label].append(written)
    rows = [Row(label, ", ".join(names)) for label, names in done.items() if label]
    if not rows:
        return Message("calm", f"All the work in {path} is here already.").show()
    count = sum(len(names) for label, names in done.items() if label)
    rows += [Row("Note", note) for label, note in _NOTES.items() if label in done]
    headline = f"Restored {counted(count, 'file')}. No work that was here has been changed."
    return Message("good", headline, rows).show()


def _find_zip(path: object) -> Path:
    """Return the zip that was named. With no name, it is the only one that is here."""
    zips = sorted(filter(Path.is_file, Path().glob("*.zip")), key=os.path.getmtime)
    if path == "" and len(zips) == 1:
        return zips[0]
    if path and isinstance(path, str | os.PathLike) and (named := Path(path).expanduser()).exists():
        if named.is_dir():
            raise WordGamesError(
                f"{path} is a folder, not a zip. If your browser unpacked the zip, compress that "
                "folder again, and drag the new zip into the list of files on the left."
            )
        return named
    problem = "Which zip?" if path == "" else f"There is no file called {path}."
    if zips:
        raise WordGamesError(f'{problem} For the newest one here, run: restore("{zips[-1]}")')
    raise WordGamesError(
        f"{problem} Drag your zip into the list of files on the left, then run: restore()"
    )


def _open_notebook(course: Course, folder: Path) -> Path | None:
    """Return the notebook that this runs in. Saving it would undo anything written over it."""
    if notebook_shell() is None:
        return None
    notebook = session.running_notebook(session.saved_documents(folder), session.live_variables())
    # Where there is no telling, it is the one that opens first.
    return notebook.path if notebook else Path(course.lessons[0].file_name).absolute()


def _restore_file(
    course: Course, folder: Path, name: str, data: bytes, still_open: Path | None
) -> tuple[str, str]:
    """Write one file if it has anything new. Return what was done, and its name in the folder."""
    target = folder / name
    make_folder(target.parent)
    beside = free_path(target, RESTORED_MARK)
    work, blank = _content(data, name), _content(course.handout.get(name, b""), name)
    if beside != target:
        earlier = target.parent.glob(f"{escape(target.stem)}{RESTORED_MARK}*{target.suffix}")
        here = [_content_of(each) for each in [target, *earlier]]
        if work in (*here, blank):
            return "", name
        is_untouched = here[0] == blank and (name in course.handout or target.suffix == ".py")
        if not is_untouched or target.absolute() == still_open:
            write_file(beside, data)
            return "Beside yours", beside.relative_to(folder).as_posix()
    write_file(target, data, overwrite=True)  # It is new, or untouched.
    return "Restored", name


def _content(data: bytes, name: str) -> object:
    """Return what a student has written in a file. Running a notebook does not change it."""
    if name.endswith(".ipynb"):
        with suppress(WordGamesError):
            return [cell.text.strip() for cell in cells_in(data, name) if cell.text.strip()]
    return b"" if name.endswith(".py") and _STARTER.fullmatch(data) else data


def _content_of(path: Path) -> object:
    try:
        return _content(read_file(path, max_bytes=MAX_BYTES), path.name)
    except WordGamesError:
        return None

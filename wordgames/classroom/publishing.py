"""Filling an output folder, so that a run that fails or is stopped leaves nothing behind."""

import errno
import filecmp
import shutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from wordgames.errors import WordGamesError

DRAFT = ".draft"
LOCK = ".lock"


@contextmanager
def draft_folder(out: Path, stale: Collection[Path] = ()) -> Iterator[Path]:
    """Yield an empty folder, whose files move into out if the block ends well.

    They replace files of the same names, and any other that is in stale by then is removed.
    Nothing else in out is touched, and no other run can fill it meanwhile.
    """
    if out.exists() and not out.is_dir():
        raise WordGamesError(f"{out} is a file, but the output is a folder. Choose another name.")
    is_new = not out.exists()
    try:
        # Inside out, the draft is on the same disk, so that moving a file cannot be left half done.
        with _only_run_in(out), _emptied(out.absolute() / DRAFT) as draft:
            yield draft
            for path in set(stale) - _move_files(draft, out):
                path.unlink(missing_ok=True)
    except OSError as error:
        raise _cannot_write(error, out) from None
    finally:
        if is_new:
            with suppress(OSError):  # Only an empty folder can be removed this way.
                out.rmdir()


@contextmanager
def _only_run_in(out: Path) -> Iterator[None]:
    """Hold a lock that the system lets go of, even if we are killed."""
    out.mkdir(parents=True, exist_ok=True)
    lock = FileLock(out / LOCK)
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise WordGamesError(
            f"Another run is writing to {out}. Wait for it to end, or choose another folder."
        ) from None
    try:
        yield
    finally:
        with suppress(OSError):  # Windows refuses this, and removes the file on release.
            (out / LOCK).unlink()
        lock.release()


@contextmanager
def _emptied(folder: Path) -> Iterator[Path]:
    shutil.rmtree(folder, ignore_errors=True)  # A run that was killed may have left it.
    try:
        folder.mkdir()
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _move_files(draft: Path, out: Path) -> set[Path]:
    """Move what has changed, and return the places of all the draft's files."""
    targets = set()
    # The top files go first: a grades.csv that is open in Excel then stops us before any change.
    for file in sorted(draft.rglob("*"), key=lambda path: (len(path.parts), path.suffix)):
        if file.is_file():
            targets.add(target := out / file.relative_to(draft))
            target.parent.mkdir(parents=True, exist_ok=True)
            if not (target.is_file() and filecmp.cmp(file, target, shallow=False)):
                file.replace(target)
    return targets


def _cannot_write(error: OSError, out: Path) -> WordGamesError:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return WordGamesError(
            f"The disk is full. Free some space, for {out} and for temporary files, and try again."
        )
    return WordGamesError(
        f"Cannot write {error.filename2 or out} ({error.strerror}). "
        "Close it if it is open, or choose another place."
    )

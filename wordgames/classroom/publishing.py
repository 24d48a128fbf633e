"""Filling an output folder, so that a run that fails or is stopped leaves nothing behind."""

import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from wordgames.errors import WordGamesError


@contextmanager
def draft_folder(out: Path) -> Iterator[Path]:
    """Yield an empty folder, whose files move into out if the block ends well.

    They replace files of the same names. Nothing else in out is touched.
    """
    if out.exists() and not out.is_dir():
        raise WordGamesError(f"{out} is a file, but the output is a folder. Choose another name.")
    is_new = not out.exists()
    # Inside out, the draft is on the same disk, so that moving a file cannot be left half done.
    draft = out.absolute() / f".draft-{secrets.token_hex(4)}"
    try:
        draft.mkdir(parents=True)
        yield draft
        _move_files(draft, out)
    except OSError as error:
        raise WordGamesError(
            f"Cannot write {error.filename2 or out} ({error.strerror}). "
            "Close it if it is open, or choose another place."
        ) from None
    finally:
        shutil.rmtree(draft, ignore_errors=True)
        if is_new:
            with suppress(OSError):  # Only an empty folder can be removed this way.
                out.rmdir()


def _move_files(draft: Path, out: Path) -> None:
    # The top files go first: a grades.csv that is open in Excel then stops us before any change.
    for file in sorted(draft.rglob("*"), key=lambda path: (len(path.parts), path.suffix)):
        if file.is_file():
            target = out / file.relative_to(draft)
            target.parent.mkdir(parents=True, exist_ok=True)
            file.replace(target)

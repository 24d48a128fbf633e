"""Reading and writing files, so that a failure is clear and loses nothing."""

import codecs
import secrets
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from wordgames.errors import WordGamesError

# Unicode, and the code pages of Windows, old Macs and DOS. A longer list makes more wrong guesses.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *(f"cp{page}" for page in range(1250, 1258)),
    *("latin-1", "mac-roman", "cp850"),
    "iso8859-3",  # With it, chardet settles a tie between "año" and "ańo" for Western text.
)
_MAX_FOLDER_FILE = 100_000_000  # bytes


def read_file(path: Path, *, max_bytes: int) -> bytes:
    """Return the bytes of a file that is no larger than max_bytes."""
    if path.is_dir():
        raise WordGamesError(f"{path} is a folder. Give the name of a file inside it.")
    try:
        with path.open("rb") as file:
            # read() sets aside all the memory that it is asked for. A pipe has no size.
            data = file.read(min(path.stat().st_size or max_bytes, max_bytes) + 1)
    except FileNotFoundError:
        raise WordGamesError(
            f"There is no file called {path}. Check its spelling and its folder."
        ) from None
    except OSError as error:
        raise WordGamesError(
            f"Cannot read {path} ({error.strerror}). Check its name and that you may open it."
        ) from None
    if len(data) > max_bytes:
        raise WordGamesError(f"{path} is over {max_bytes // 1_000_000} MB. Use a smaller file.")
    return data


def read_folder(folder: Path) -> dict[str, bytes]:
    """Return the files under a folder by their paths in it, without hidden ones or caches."""
    paths = [path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file()]
    return {
        path.as_posix(): read_file(folder / path, max_bytes=_MAX_FOLDER_FILE)
        for path in paths
        if not any(part.startswith((".", "__")) for part in path.parts)
    }


def decode_text(data: bytes, encoding: str | None = None) -> tuple[str, str]:
    """Return the text in a file's bytes, and its encoding, which is detected unless it is given.

    >>> decode_text(b"caf\\xc3\\xa9")
    ('café', 'utf-8')
    """
    import chardet  # Slow to load, and most games read no file.

    name = (
        encoding
        or chardet.detect(
            data, max_bytes=len(data) or 1, prefer_superset=True, include_encodings=_ENCODINGS
        )["encoding"]
    )
    if name is None:
        raise WordGamesError("This is not a text file. Save it as .txt or .csv, in UTF-8.")
    try:
        return data.decode(name).removeprefix("\ufeff"), codecs.lookup(name).name
    except UnicodeError:
        raise WordGamesError(f"The text is not valid {name}. Save it again as UTF-8.") from None
    except (LookupError, TypeError, ValueError):
        raise WordGamesError(f"There is no encoding called {name!r}.") from None


def write_file(path: Path, data: bytes, *, overwrite: bool = False) -> None:
    """Write the whole file or none of it. A different file of that name needs overwrite."""
    # Writing under another name first means that a full disk leaves no half a file.
    draft = path.parent / f".{secrets.token_hex(8)}.part"
    try:
        if path.is_dir():
            raise WordGamesError(f"{path} is a folder. Give a file name instead.")
        if path.exists() and not overwrite:
            if path.read_bytes() == data:
                return
            raise WordGamesError(
                f"{path} already exists. Choose another name, or replace it with "
                "--overwrite (in Python, overwrite=True)."
            )
        draft.write_bytes(data)
        draft.replace(path)
    except FileNotFoundError:
        raise WordGamesError(
            f"There is no folder called {path.parent}. Create it, or choose another place."
        ) from None
    except OSError as error:
        raise WordGamesError(
            f"Cannot write {path} ({error.strerror}). Close it if it is open, "
            "or choose another place."
        ) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def is_taken(path: Path) -> bool:
    """Return True if something has this name, even a link to a drive that is unplugged."""
    return path.exists() or path.is_symlink()


def free_path(path: Path, mark: str, start: int = 1) -> Path:
    """Return path if it is free, or else the first free one with mark and a number in its name."""
    numbered = (path.with_stem(f"{path.stem}{mark}{number}") for number in count(start))
    return next(each for each in chain([path], numbered) if not is_taken(each))


def make_folder(folder: Path) -> None:
    """Create a folder, and those above it, unless it is there."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError:
        raise WordGamesError(
            f"{folder} is a file, but the lessons need a folder. Give a folder's name."
        ) from None
    except OSError as error:
        raise WordGamesError(
            f"Cannot create the folder {folder} ({error.strerror}). Choose another place."
        ) from None

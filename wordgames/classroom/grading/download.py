"""Looking into a download, in which a zip is just another folder.

Nothing is unpacked under its own name, so no path in a zip can be too long, or lead elsewhere.
"""

import errno
import re
import shutil
import unicodedata
import zipfile
import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path, PurePosixPath
from tempfile import TemporaryFile
from typing import IO

from wordgames.errors import WordGamesError

MEGABYTE = 1_000_000
MAX_ZIP_BYTES = 2000 * MEGABYTE  # for a zip that is inside another
MAX_FOLDER_DEPTH = 50
ZIPS_KEPT_OPEN = 16
# Browsers and mail programs add .json or .txt to a notebook.
CODE_ENDING = re.compile(r"(\.(py|ipynb))+(\.json|\.txt)?$", re.IGNORECASE)
CLUTTER = {"__MACOSX", "__pycache__", "node_modules", "site-packages", "venv"}
CLUTTER |= {"Thumbs.db", "desktop.ini"}
# zipfile raises all of these for a damaged or password-protected archive.
READ_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)
UTF8_NAME_FLAG = 0x800


class UnreadableError(WordGamesError):
    """A file, folder or zip is damaged or locked."""


@dataclass(eq=False)
class Item(ABC):
    """A file, a folder or a zip in a download."""

    path: PurePosixPath  # from the top of the download
    is_folder: bool
    size: int
    is_link: bool = field(default=False, kw_only=True)

    @property
    def name(self) -> str:
        """The last part of its path."""
        return self.path.name

    @property
    def is_zip(self) -> bool:
        """True for a zip."""
        return not self.is_folder and self.name.lower().endswith(".zip")

    @property
    def is_code(self) -> bool:
        """True for a notebook or a Python file."""
        return not self.is_folder and CODE_ENDING.search(self.name) is not None

    @property
    def may_be_work(self) -> bool:
        """True for code, or for something that may hold code."""
        return self.is_folder or self.is_zip or self.is_code

    @property
    def stem(self) -> str:
        """Its name without the ending that says what kind of file it is."""
        return self.name if self.is_folder else re.sub(r"(?i)(\.ipynb|\.py)*\.\w+$", "", self.name)

    def read(self) -> bytes:
        """Return a file's contents, and never more than its stated size."""
        with _reading(self), self.open() as file:
            return file.read(self.size)

    def inside(self) -> list["Item"]:
        """Return what a folder or a zip holds, without what tools leave behind."""
        with _reading(self):
            items = _zip_listing(self) if self.is_zip else self.listing()
        return sorted((each for each in items if not _is_clutter(each.name)), key=lambda x: x.name)

    @abstractmethod
    def open(self) -> IO[bytes]:
        """Open a file for reading."""

    @abstractmethod
    def listing(self) -> list["Item"]:
        """Return all that a folder holds. A file holds nothing."""


@dataclass(eq=False)
class OnDisk(Item):
    """An ordinary file or folder."""

    place: Path

    @classmethod
    def at(cls, place: Path, path: PurePosixPath) -> "OnDisk":
        """Return the item at a place on the disk."""
        is_folder, size, is_link = False, 0, False
        with suppress(OSError):  # If we may not look at it, reading it will say so.
            is_link, is_folder, size = place.is_symlink(), place.is_dir(), place.stat().st_size
        return cls(path, is_folder, size, place, is_link=is_link)

    def open(self) -> IO[bytes]:
        """Open the file."""
        if not self.place.is_file():  # Opening a pipe would wait for ever.
            raise FileNotFoundError(self.place)
        return self.place.open("rb")

    def listing(self) -> list[Item]:
        """List the folder."""
        places = self.place.iterdir() if self.is_folder else ()
        return [self.at(place, self.path / readable(place.name)) for place in places]


@dataclass(eq=False)
class InZip(Item):
    """A file or a folder inside a zip."""

    archive: Item
    member: zipfile.ZipInfo
    children: dict[str, "InZip"] = field(default_factory=dict)

    def open(self) -> IO[bytes]:
        """Open the file, which is unpacked as it is read."""
        if self.member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            # zipfile cannot stop the rarer methods part of the way through.
            raise zipfile.BadZipFile("unusual compression")
        return _open_zip(self.archive).open(self.member)

    def listing(self) -> list[Item]:
        """List the folder."""
        return list(self.children.values())


@contextmanager
def open_download(place: Path) -> Iterator[OnDisk]:
    """Yield the folder or zip that holds the submissions."""
    if not place.exists():
        raise WordGamesError(f"There is no folder called {place}. Check its spelling.")
    top = OnDisk.at(place, PurePosixPath(readable(place.resolve().name) or "download"))
    if not (top.is_folder or top.is_zip):
        raise WordGamesError(f"{place} is a file. Give the folder or zip of all submissions.")
    try:
        yield top
    finally:
        _open_zip.cache_clear()  # A zip closes when nothing refers to it.


def contents(item: Item) -> list[Item]:
    """Return what a look into an item shows. A damaged zip is reported when it is marked."""
    with suppress(UnreadableError):
        return [] if item.is_link else item.inside()
    return []


def readable(name: str) -> str:
    """Return a file's name as printable text, with accents in one form on every system."""
    composed = unicodedata.normalize("NFC", name)
    return "".join("?" if unicodedata.category(char) in ("Cc", "Cs") else char for char in composed)


def _is_clutter(name: str) -> bool:
    return name.startswith(".") or name in CLUTTER


@contextmanager
def _reading(item: Item) -> Iterator[None]:
    try:
        yield
    except READ_ERRORS as error:
        if getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT):
            raise  # Our disk is full. That is no fault of the file's.
        raise UnreadableError(f"{item.path} could not be read: it is damaged or locked.") from None


@lru_cache(maxsize=ZIPS_KEPT_OPEN)
def _open_zip(item: Item) -> zipfile.ZipFile:
    if isinstance(item, OnDisk) and item.place.is_file():
        return zipfile.ZipFile(item.place)
    if item.size > MAX_ZIP_BYTES:
        raise zipfile.BadZipFile("too large")
    # zipfile jumps about in a zip, which is very slow while that is still packed inside another.
    copy = TemporaryFile()  # noqa: SIM115 (it lives as long as the ZipFile)
    with item.open() as file:
        shutil.copyfileobj(file, copy)
    return zipfile.ZipFile(copy)


def _zip_listing(archive: Item) -> list[Item]:
    """Turn a zip's flat list of paths into folders that hold files."""
    top: dict[str, InZip] = {}
    for member in _open_zip(archive).infolist():
        parts = _member_parts(member)[-MAX_FOLDER_DEPTH:]
        level, path = top, archive.path
        for depth, part in enumerate(parts, start=1):
            path /= part
            is_folder = depth < len(parts) or member.filename.endswith(("/", "\\"))
            if part not in level:
                level[part] = InZip(path, is_folder, member.file_size, archive, member)
            level = level[part].children
    return list(top.values())


def _member_parts(member: zipfile.ZipInfo) -> list[str]:
    name = member.filename
    if not member.flag_bits & UTF8_NAME_FLAG:
        with suppress(UnicodeError):  # macOS writes UTF-8 names without saying so.
            name = name.encode("cp437").decode("utf-8")
    return [readable(part) for part in re.split(r"[/\\]", name) if part not in ("", ".", "..")]

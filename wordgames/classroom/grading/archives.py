"""Reading zips that may be damaged, huge, or full of paths that lead elsewhere."""

import re
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path

from wordgames.errors import WordGamesError

MEGABYTE = 1_000_000
MAX_DOWNLOAD_BYTES = 2000 * MEGABYTE
MAX_NAME_BYTES = 200
# Browsers and mail programs add .json or .txt to a notebook.
CODE_FILE = re.compile(r".+\.(py|ipynb)(\.json|\.txt)?", re.IGNORECASE | re.DOTALL)
CLUTTER = {"__MACOSX", "__pycache__", "node_modules", "site-packages", "venv"}
CLUTTER |= {"Thumbs.db", "desktop.ini"}
UNSAFE_IN_NAMES = re.compile(r'[\x00-\x1f<>:"/\\|?*]')
WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)
# zipfile raises all of these for a damaged or password-protected archive.
READ_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)
UTF8_NAME_FLAG = 0x800


def is_code(name: str) -> bool:
    """Return True for the name of a notebook or a Python file."""
    return CODE_FILE.fullmatch(name) is not None


def is_zip(name: str) -> bool:
    """Return True for the name of a zip."""
    return name.lower().endswith(".zip")


def is_clutter(name: str) -> bool:
    """Return True for a file or folder that a tool made, such as .ipynb_checkpoints."""
    return name.startswith(".") or name in CLUTTER


def safe_name(name: str) -> str:
    """Return a name like this one that every system takes for one ordinary file."""
    name = UNSAFE_IN_NAMES.sub("_", name.encode(errors="replace").decode()).strip(". ") or "_"
    if len(name.encode()) > MAX_NAME_BYTES:
        # The start says whose it is, and the end says what it is.
        data, half = name.encode(), MAX_NAME_BYTES // 2
        name = (data[:half] + data[-half:]).decode(errors="ignore")
    return "_" + name if WINDOWS_DEVICE.match(name) else name


def member_parts(member: zipfile.ZipInfo) -> list[str]:
    """Return the folders and the name of a file in a zip, without any ".." or leading "/"."""
    name = member.filename
    if not member.flag_bits & UTF8_NAME_FLAG:
        with suppress(UnicodeError):  # macOS writes UTF-8 names without saying so.
            name = name.encode("cp437").decode("utf-8")
    return [part for part in re.split(r"[/\\]", name) if part not in ("", ".", "..")]


def read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """Return a file from a zip, never unpacking more than the size that the zip states."""
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        # zipfile cannot stop the rarer methods part of the way through.
        raise zipfile.BadZipFile("unusual compression")
    with archive.open(member) as file:
        return file.read(member.file_size)


def unpack_download(download: Path, folder: Path) -> None:
    """Unpack a whole class's zip. What is damaged or not code comes out as an empty file."""
    try:
        archive = zipfile.ZipFile(download)
    except READ_ERRORS:
        raise WordGamesError(f"{download} is not a whole zip. Download it again.") from None
    with archive:
        members = archive.infolist()
        wanted = {each for each in members if is_code(each.filename) or is_zip(each.filename)}
        if sum(member.file_size for member in wanted) > MAX_DOWNLOAD_BYTES:
            raise WordGamesError(
                f"{download} unpacks to over {MAX_DOWNLOAD_BYTES // MEGABYTE} MB. "
                "Unpack it yourself, and give the folder."
            )
        for member in members:
            parts = member_parts(member)
            if parts and not any(is_clutter(part) for part in parts):
                target = folder.joinpath(*map(safe_name, parts))
                with suppress(*READ_ERRORS):
                    (target if member.is_dir() else target.parent).mkdir(
                        parents=True, exist_ok=True
                    )
                    target.touch()
                    if member in wanted:
                        target.write_bytes(read_member(archive, member))

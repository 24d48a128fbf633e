"""The zip that hand_in writes and restore reads. Students keep these, so it has a version.

Version 1 holds a student's files at their paths within the folder, and a manifest.
"""

import io
import json
import zipfile
import zlib
from pathlib import Path, PureWindowsPath

from wordgames.coach.course import Files
from wordgames.coach.saved.documents import CODE_SUFFIXES, MAX_FILES, is_own
from wordgames.errors import WordGamesError
from wordgames.files import read_file

MANIFEST = "hand-in.json"
FORMAT = "wordgames hand-in"
VERSION = 1
DATA_SUFFIXES = (".txt", ".csv", ".tsv", ".json")
MAX_BYTES = 100_000_000  # packed, and unpacked
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)


def pack(files: Files, course_title: str) -> bytes:
    """Return a zip of these files."""
    manifest = {"format": FORMAT, "version": VERSION, "course": course_title}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in {**files, MANIFEST: json.dumps(manifest).encode()}.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def unpack(path: Path) -> dict[str, bytes]:
    """Return the student's files in a zip. A zip of notebooks that was made by hand will do."""
    data = read_file(path, max_bytes=MAX_BYTES)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [each for each in archive.infolist() if _is_work(each.filename)]
            if len(members) > 2 * MAX_FILES or sum(m.file_size for m in members) > MAX_BYTES:
                raise WordGamesError(f"{path.name} is too large. Give a zip that hand_in() wrote.")
            files = {_parts(each.filename): archive.read(each) for each in members}
    except _DAMAGE:
        raise WordGamesError(
            f"{path.name} is not a zip, or is damaged. Give the .zip that hand_in() wrote. If "
            "you have just uploaded it, wait for that to finish, or upload it again."
        ) from None
    # Unpacking a zip and packing it again puts everything inside one more folder.
    while len({parts[0] for parts in files}) == 1 and all(parts[1:] for parts in files):
        files = {parts[1:]: data for parts, data in files.items()}
    _check_version(path, files.pop((MANIFEST,), b"{}"))
    return {"/".join(parts): data for parts, data in files.items()}


def _parts(name: str) -> tuple[str, ...]:
    return PureWindowsPath(name).parts  # It takes both kinds of slash.


def _is_work(name: str) -> bool:
    """Return False for other kinds of file, and for any path that could lead out of a folder."""
    path = PureWindowsPath(name)
    is_inside = not path.anchor and ":" not in name and all(map(is_own, path.parts))
    return is_inside and name.lower().endswith((*CODE_SUFFIXES, *DATA_SUFFIXES))


def _check_version(path: Path, manifest: bytes) -> None:
    try:
        is_newer = json.loads(manifest)["version"] > VERSION
    except (ValueError, KeyError, TypeError):
        return  # The notebooks are worth having even so.
    if is_newer:
        raise WordGamesError(
            f"{path.name} was written by a newer wordgames. Upgrade wordgames, and try again."
        )

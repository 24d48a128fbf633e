"""The last line of a written file, which shows whether the student has edited the file since."""

from hashlib import sha256
from pathlib import Path

from wordgames.files import read_file

STAMP = "# Written by write_program, which will not replace this file once you edit it. "
FINGERPRINT_LENGTH = 12
MAX_FILE_BYTES = 100_000_000


def stamped(text: str) -> str:
    """Return text with a last line that holds its fingerprint."""
    fingerprint = sha256(text.encode()).hexdigest()[:FINGERPRINT_LENGTH]
    return f"{text}\n\n{STAMP}[{fingerprint}]\n"


def may_replace(path: Path) -> bool:
    """Return True if there is no such file, or if it is just as write_program left it."""
    if not path.exists():
        return True
    data = read_file(path, max_bytes=MAX_FILE_BYTES)
    # An editor or git may change the line endings, and that is no work of the student's.
    text = data.decode(errors="replace").replace("\r\n", "\n")
    return text == stamped(text.rpartition(f"\n\n{STAMP}")[0])

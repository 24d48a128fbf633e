"""Reading a list that a test writes out, through the public door."""

from pathlib import Path
from tempfile import TemporaryDirectory

from wordgames import read_words


def read_text(text, **options):
    with TemporaryDirectory() as folder:
        path = Path(folder, "list.txt")
        path.write_bytes(text.encode("utf-8"))
        return read_words(path, **options)

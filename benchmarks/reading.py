"""Time and peak memory for reading a 400,000-word dictionary, and for refusing a larger one.

Run it with: python benchmarks/reading.py

Each file is read by a new process, so that the memory is what one user's run would need.
"""

import multiprocessing
import platform
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from string import ascii_lowercase

from wordgames.errors import WordGamesError
from wordgames.words.reader import read_words
from wordgames.words.reader.limits import MAX_WORDS

WORD_COUNT = 400_000
SHORTEST, LONGEST = 4, 14
MEGABYTE = 1_000_000


def invent_words() -> list[str]:
    """Return different random words, of about the lengths that a dictionary has."""
    rng = Random(1)
    words: dict[str, None] = {}
    while len(words) < WORD_COUNT:
        words["".join(rng.choices(ascii_lowercase, k=rng.randint(SHORTEST, LONGEST)))] = None
    return list(words)


def write_files(folder: Path) -> None:
    """Save the same words in each shape."""
    from openpyxl import Workbook  # Imported here, to stay out of the readers' memory.

    words = invent_words()
    texts = {
        "1-one-a-line.txt": "\n".join(words),
        "2-accented.txt": "\n".join(word.replace("e", "é").title() for word in words),
        "3-commas.txt": ",".join(words),
        "4-clues.csv": "word,clue\n" + "\n".join(f'{w},"like {w}, or so"' for w in words),
        "6-too-long.txt": "word\n" * (MAX_WORDS + 1),
    }
    for name, text in texts.items():
        (folder / name).write_text(text, encoding="utf-8")
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for word in words:
        sheet.append([word])
    book.save(folder / "5-workbook.xlsx")


def peak_bytes() -> int:
    """Return the most memory that this process has held."""
    if sys.platform == "win32":
        import psutil

        return int(psutil.Process().memory_info().peak_wset)
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit


def measure(path: Path) -> str:
    """Read one file, and return its line of the table."""
    start = time.process_time()
    try:
        result = f"{len(read_words(path)):,}"
    except WordGamesError:
        result = "refused"
    seconds = time.process_time() - start
    return f"{path.name:18}{result:>10}{seconds:13.2f}{peak_bytes() / MEGABYTE:10.0f}"


def main() -> None:
    """Print the table."""
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    print(f"{'file':18}{'words':>10}{'CPU seconds':>13}{'peak MB':>10}")
    spawn = multiprocessing.get_context("spawn")
    with (
        tempfile.TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, spawn, max_tasks_per_child=1) as pool,
    ):
        pool.submit(write_files, Path(folder)).result()
        for line in pool.map(measure, sorted(Path(folder).iterdir())):
            print(line, flush=True)


if __name__ == "__main__":
    main()

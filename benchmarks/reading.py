"""Time and peak memory for reading a 400,000-word dictionary, beside the reader of release 1.0.

Run it in a git checkout with: python benchmarks/reading.py

Each file is read by a new process, so that the memory is what one user's run would need.
"""

import platform
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from random import Random
from string import ascii_lowercase

from openpyxl import Workbook

from wordgames.words.reader.collector import MAX_WORDS

RELEASE = "1c74f8a"
CHECKOUT = Path(__file__).resolve().parent.parent
RUNS = 3
WORD_COUNT = 400_000
SHORTEST, LONGEST = 4, 14
# Python imports from the folder that it runs in, so this reads with either version.
READ_ONE = """
import sys, time, psutil
from wordgames import WordGamesError, read_words
start = time.process_time()
try:
    count = len(read_words(sys.argv[1]))
except WordGamesError:
    count = 0
seconds = time.process_time() - start
if sys.platform == "linux":  # getrusage would also count the parent's memory.
    peak = 1024 * int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
elif sys.platform == "win32":
    peak = psutil.Process().memory_info().peak_wset
else:
    import resource
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(count, seconds, peak / 1e6)
"""


def invent_words() -> list[str]:
    """Return different random words, of about the lengths that a dictionary has."""
    rng = Random(1)
    words: dict[str, None] = {}
    while len(words) < WORD_COUNT:
        words["".join(rng.choices(ascii_lowercase, k=rng.randint(SHORTEST, LONGEST)))] = None
    return list(words)


def write_files(folder: Path) -> None:
    """Save the same words in each shape."""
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


def unpack_release(folder: Path) -> Path:
    """Put the released package in the folder, and return where to run it."""
    archive = folder / "release.zip"
    command = ["git", "archive", "-o", str(archive), RELEASE, "wordgames"]
    subprocess.run(command, cwd=CHECKOUT, check=True)
    with zipfile.ZipFile(archive) as files:
        files.extractall(folder / "release")
    return folder / "release"


def measure(path: Path, version: Path) -> list[float]:
    """Return the number of words in a file, and the CPU seconds and megabytes of reading it."""
    command = [sys.executable, "-c", READ_ONE, str(path)]
    output = subprocess.run(command, cwd=version, check=True, capture_output=True).stdout
    return [float(number) for number in output.split()]


def main() -> None:
    """Print the table. The plain list has the best of three runs, and the others one run."""
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    print(f"{'file':18}{'words':>9}{'CPU s':>8}{'1.0':>7}{'ratio':>7}{'peak MB':>9}{'1.0':>6}")
    with tempfile.TemporaryDirectory() as name:
        release = unpack_release(Path(name))
        write_files(Path(name))
        for path in sorted(Path(name).glob("[0-9]-*")):
            runs = range(RUNS if path.name.startswith("1") else 1)
            both = [(measure(path, CHECKOUT), measure(path, release)) for _ in runs]
            count, seconds, peak = min(now for now, _ in both)
            old_count, old_seconds, old_peak = min(old for _, old in both)
            if count != old_count:
                sys.exit(f"{path.name} gave {count:.0f} words, but {old_count:.0f} in 1.0.")
            times = f"{seconds:8.2f}{old_seconds:7.2f}{seconds / old_seconds:7.2f}"
            print(f"{path.name:18}{count:9,.0f}{times}{peak:9.0f}{old_peak:6.0f}", flush=True)


if __name__ == "__main__":
    main()

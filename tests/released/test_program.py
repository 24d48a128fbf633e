import json
import shutil
from pathlib import Path


def test_the_program_runs_and_its_saved_puzzle_opens_whole(python, folder):
    shutil.copy(Path(__file__).with_name("program.py"), folder)
    result = python("program.py")
    assert result.returncode == 0, result.stderr
    assert result.stdout.endswith("The program ran to its end.\n")
    old, new = (json.loads((folder / name).read_bytes()) for name in ("puzzle.json", "again.json"))
    for field in ("title", "directions", "rows"):
        assert new[field] == old[field]
    for old_word, new_word in zip(old["words"], new["words"], strict=True):
        assert old_word.items() <= new_word.items()

"""The differently written right answers to each exercise, from the corpus."""

import tomllib
from pathlib import Path
from warnings import catch_warnings

from tests.coach.student import answer

CORPUS = Path(__file__).parent.parent / "coach" / "diagnosis" / "corpus"
ENTRIES = [
    entry
    for path in sorted(CORPUS.glob("*.toml"))
    for entry in tomllib.loads(path.read_text(encoding="utf-8"))["answer"]
    if "mistake" not in entry
]


def right_answers(name):
    with catch_warnings(action="ignore"):
        return [answer(name, entry["code"]) for entry in ENTRIES if entry["exercise"] == name]

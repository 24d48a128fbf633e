"""Looking for a cause changes no file that the exercise's own calls do not."""

from pathlib import Path

import pytest

from tests.coach.student import run_cell
from wordgames import Exercise
from wordgames.coach.diagnosis.drafting.drafts import Workbench
from wordgames.coach.diagnosis.drafting.edit import edits_of
from wordgames.coach.running.cases import Attempt

WAYS_TO_SAVE = [
    "with open(name, 'w') as file: file.write(text)",
    "with open(name, mode='a') as file: print(text, file=file)",
    "Path(name).write_text(text)",
]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("saving", WAYS_TO_SAVE)
def test_no_other_file_is_written(saving):
    code = f"from pathlib import Path\ndef save(name, text):\n    {saving}\n    return len(text)"
    exercise = Exercise(run_cell(code)["save"], [("notes", "abc"), ("diary", "de")])
    assert exercise.check(run_cell(code + " * 7 + 3")["save"]).status == "failed"
    assert {path.name for path in Path().iterdir()} == {"notes", "diary"}


def test_a_function_that_reads_a_file_gets_its_cause():
    exercise, function = counting()
    assert exercise.check(function).cause_id == "off-by-one"


def test_no_edit_opens_a_file_for_writing():
    """One edit gives open(name, word), and the word is "w"."""
    bench = Workbench(Attempt(*counting()))
    with bench.marker.at_work():
        for first, rest in edits_of(bench.scopes["count"]):
            for draft in filter(None, (bench.draft((edit,)) for edit in (first, *rest))):
                bench.mark(draft, 0)
    assert Path("poem").read_text(encoding="utf-8") == "w a w"


def counting():
    Path("poem").write_text("w a w", encoding="utf-8")
    code = """
        def count(name, word):
            file = open(name, "r")
            text = file.read()
            file.close()
            return text.split().count(word)
    """
    exercise = Exercise(run_cell(code)["count"], [("poem", "w"), ("poem", "a"), ("poem", "x")])
    return exercise, run_cell(code.replace("count(word)", "count(word) + 1"))["count"]

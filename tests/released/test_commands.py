"""Every command and flag. `grade` is in test_notebooks.py."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

import pytest

FILES = {
    "ox.txt": "Ox\n",
    "grid.txt": "O X\n",
    "zoo.txt": "7 5\nlion\nzebra\nemu\n",
    "two.csv": "English,Spanish\nyear,año\nchild,niño\n",
}
SPANISH = "--encoding cp1252 --column Spanish"
PATIENCE_SECONDS = 300


@pytest.fixture
def run(python):
    """Return a function that runs a command, checks its exit code, and returns its output."""
    for name, text in FILES.items():
        Path(name).write_text(text, encoding="cp1252")

    def run_command(command, *typing, code=0):
        result = python("-m", "wordgames", *command.split(), typing=typing)
        assert result.returncode == code, result.stderr
        return result.stdout

    return run_command


def grid(name):
    return [line.split() for line in Path(name).read_text(encoding="utf-8").splitlines()]


def test_the_installed_command_gives_its_version_and_help(run):
    command = shutil.which("wordgames", path=sysconfig.get_path("scripts"))
    assert subprocess.check_output([command, "--version"], text=True)[0].isdigit()
    assert {"lab", "guess", "search", "make", "words", "grade", "site"} <= set(run("-h").split())
    assert "--fresh" in run("lab --help")


def test_the_word_guess_dialog_to_the_byte(run):
    assert run("guess --words ox.txt", " Pear", "", "o", "X", "No") == (
        "Welcome to CS139 -- Word Guess!\nGuess a letter to see if it's in the word.\n"
        "The word you are trying to guess has 2 letters.\n\n_ _\nStrikes: 0\tBad Guesses: \n\n"
        "What is your guess: \nNope... p is not in the word.\n_ _\nStrikes: 1\tBad Guesses: p\n\n"
        "Keep trying...\n\n\nWhat is your guess: \n"
        "What is your guess: \nYES!! o is in the word.\nO _\nStrikes: 1\tBad Guesses: p\n\n"
        "Keep trying...\n\n\n"
        "What is your guess: \nYES!! x is in the word.\nO x\nStrikes: 1\tBad Guesses: p\n"
        "\tYou WIN!!!!\n\nDo you want to play again? \nGame over. Play again soon.\n"
    )


def test_a_match_keeps_score(run):
    out = run("guess --words ox.txt --players Computer Blue", "yes", *"zzzzzz", "yes", "no")
    assert "You WIN!!!!\nScore: Computer 1, Blue 0\n" in out
    assert "Too many guesses... You lose!\nThe word was Ox.\nScore: Computer 1, Blue 0\n" in out


def test_guess_takes_a_seed_and_any_list(run):
    assert run("guess --seed 1", *"aeiou") == run("guess --seed 1", *"aeiou")
    assert "You WIN" in run(f"guess --words two.csv {SPANISH}", *"anoi")
    assert run("guess --words animals").endswith("Game over. Play again soon.\n")


def test_the_word_search_dialog_to_the_byte(run):
    typing = ["ox", "0", "b", "h", "OX", "00", "A", "Horizontal"]
    prompts = "Enter word found: Enter x: Enter y: [H]orizontal [V]ertical [D]iagonal? \n"
    assert run("search ox.txt --grid grid.txt", *typing) == (
        f"   a b \n00 O X \n\n{prompts}ox not found\n\n"
        f"   a b \n00 O X \n\n{prompts}OX removed\n\n   a b \n00 * * \n\nAll words found!\n"
    )


def test_search_plays_a_new_grid(run):
    out = run(f"search two.csv {SPANISH} --size 6x4 --directions all --seed 2", "?")
    assert "   a b c d e f \n" in out
    assert ("\n03 " in out, "\n04 " in out, "niño" in out) == (True, False, True)
    assert run("search --seed 1") == run("search --seed 1")


def test_search_plays_the_saved_puzzle_to_its_end(run):
    words = json.loads(Path("puzzle.json").read_bytes())["words"]
    moves = [(w["text"], w["row"], "abcdefghij"[w["col"]], w["direction"]) for w in words]
    typing = [answer for move in moves for answer in move]
    assert run("search puzzle.json", *typing).endswith("All words found!\n")


def test_make_writes_a_grid_and_replaces_a_file_only_when_asked(run):
    Path("output_zoo.txt").write_text("mine", encoding="utf-8")
    run("make zoo.txt", code=1)
    assert grid("output_zoo.txt") == [["mine"]]
    run("make zoo.txt --overwrite --directions classic --seed 4")
    assert [len(row) for row in grid("output_zoo.txt")] == [7] * 5
    run(f"make two.csv {SPANISH} --size 6 --directions ALL --out spanish.txt")
    assert [len(row) for row in grid("spanish.txt")] == [6] * 6


def test_make_writes_puzzles_and_worksheets(run):
    run("make animals -o animals.json --title Beasts")
    assert json.loads(Path("animals.json").read_bytes())["title"] == "Beasts"
    run("make puzzle.json -o clues.pdf --paper letter --copies 2 --clues")
    run("make zoo.txt -o words.pdf --paper a4 --no-clues")
    assert Path("clues.pdf").read_bytes()[:4] == Path("words.pdf").read_bytes()[:4] == b"%PDF"


def test_words_prints_a_list(run):
    assert run(f"words two.csv {SPANISH}") == "año\nniño\n"
    assert {"year", "año"} <= set(run("words two.csv --encoding cp1252 --column all").split())


@pytest.mark.parametrize(("command", "code"), [("words gone.txt", 1), ("words ox.txt --loud", 2)])
def test_a_refusal_is_one_line_on_standard_error(python, command, code):
    result = python("-m", "wordgames", *command.split())
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (code, "", 1)


def test_site_takes_its_arguments_and_spares_what_is_there(run):
    """A build needs a connection, so the browser tests make the real one."""
    run("site lessons", code=1)
    run("site ox.txt --overwrite", code=1)
    assert grid("ox.txt") == [["Ox"]]


def test_lab_makes_a_fresh_copy_beside_the_students_own(run):
    before = {path: path.read_bytes() for path in Path("lessons").glob("*.ipynb")}
    run("lab lessons --fresh 3")
    [copy] = set(Path("lessons").glob("*.ipynb")) - set(before)
    assert "def make_mask" in copy.read_text(encoding="utf-8")
    assert {path: path.read_bytes() for path in before} == before


def test_lab_hands_out_the_lessons_and_passes_other_flags_to_jupyter(folder):
    command = [sys.executable, "-m", "wordgames", "lab", "--solutions", "--no-browser"]
    runtime = Path(os.environ["JUPYTER_RUNTIME_DIR"])
    deadline = time.monotonic() + PATIENCE_SECONDS
    with subprocess.Popen([*command, "--port", "0"], stdin=subprocess.DEVNULL) as lab:
        try:
            while not any(runtime.glob("jpserver-*-open.html")):
                assert lab.poll() is None
                assert time.monotonic() < deadline
                time.sleep(0.1)
        finally:
            lab.terminate()
    lessons = Path.home() / "wordgames-lessons"
    for path in Path("lessons").glob("*.ipynb"):
        assert (lessons / path.name).is_file()
        assert (lessons / "solutions" / path.name).is_file()

import io
import subprocess
import sys

import pytest

from wordgames import find_word
from wordgames.cli import main, parse_arguments
from wordgames.search.directions import COMPASS
from wordgames.search.grid import column_label


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Return a function that runs a command in a folder with a few word files."""
    monkeypatch.chdir(tmp_path)
    files = {"ox.txt": "Ox\n", "zoo.txt": "7 5\nlion\nzebra\nemu", "empty.txt": "", "g.txt": "O X"}
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")

    def run_command(command, *typed):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        try:
            code = main(command.split())
        except SystemExit as stop:
            code = stop.code
        return code, *capsys.readouterr()

    return run_command


def test_the_word_guess_dialog_to_the_byte(run):
    _, out, _ = run("guess --words ox.txt", " Pear", "", "o", "X", "No")
    assert out == (
        "Welcome to CS139 -- Word Guess!\nGuess a letter to see if it's in the word.\n"
        "The word you are trying to guess has 2 letters.\n\n_ _\nStrikes: 0\tBad Guesses: \n\n"
        "What is your guess: \nNope... p is not in the word.\n_ _\nStrikes: 1\tBad Guesses: p\n\n"
        "Keep trying...\n\n\nWhat is your guess: \n"
        "What is your guess: \nYES!! o is in the word.\nO _\nStrikes: 1\tBad Guesses: p\n\n"
        "Keep trying...\n\n\n"
        "What is your guess: \nYES!! x is in the word.\nO x\nStrikes: 1\tBad Guesses: p\n"
        "\tYou WIN!!!!\n\nDo you want to play again? \nGame over. Play again soon.\n"
    )


def test_a_match_keeps_score_and_ends_with_the_input(run):
    code, out, _ = run("guess --words ox.txt --players Red Blue", "o", "x", "n", *"zzzzzz", "y")
    assert "You WIN!!!!\nScore: Red 1, Blue 0\n" in out
    assert "Too many guesses... You lose!\nThe word was Ox.\nScore: Red 1, Blue 0\n" in out
    assert (code, out.count("Red, it is your turn.")) == (0, 2)
    assert out.endswith("What is your guess: \nGame over. Play again soon.\n")


def test_the_computer_takes_its_own_turn(run):
    _, out, _ = run("guess --words ox.txt --players Computer Red", "no")
    assert "What is your guess: o\n" in out
    assert "Score: Computer 1, Red 0\n" in out


def test_the_word_search_dialog_to_the_byte(run):
    _, out, _ = run(
        "search ox.txt --grid g.txt", "ox", "0", "b", "h", "OX", "00", "A", "Horizontal"
    )
    prompts = "Enter word found: Enter x: Enter y: [H]orizontal [V]ertical [D]iagonal? \n"
    assert out == (
        f"   a b \n00 O X \n\n{prompts}ox not found\n\n"
        f"   a b \n00 O X \n\n{prompts}OX removed\n\n   a b \n00 * * \n\nAll words found!\n"
    )


def test_an_unreadable_answer_is_asked_for_again(run):
    typed = ["?", "", "ox", "1", "²", "0", "c", "a", "up", "e"]
    _, out, _ = run("search ox.txt --grid g.txt", *typed)
    assert "Words to find: Ox\n" in out
    assert out.count("type a number from 0 to 0.\nEnter x: ") == 2
    assert "type a letter from a to b.\nEnter y: " in out
    assert out.endswith("All words found!\n")


def test_a_made_grid_is_the_one_that_search_plays_to_the_end(run, tmp_path):
    run("make zoo.txt --seed 4")
    lines = (tmp_path / "output_zoo.txt").read_text(encoding="utf-8").splitlines()
    rows = [line.split(" ") for line in lines]
    assert (len(rows[0]), len(rows)) == (7, 5)
    typed = []
    for word in ("lion", "zebra", "emu"):
        [[(row, col), (next_row, next_col), *_]] = find_word(rows, word)
        point = {step: name for name, step in COMPASS.items()}[next_row - row, next_col - col]
        typed += [word, row, column_label(col), point]
    run("make zoo.txt --seed 4 -o zoo.json")
    for command in ("search zoo.txt --seed 4", "search zoo.json"):
        assert run(command, *typed)[1].endswith("All words found!\n")


def test_a_closed_input_is_the_end_of_input(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", None)
    assert main(["guess"]) == 0
    assert capsys.readouterr().out.endswith("Game over. Play again soon.\n")


def test_both_games_run_with_no_file(run):
    assert run("search --seed 1")[1].startswith("Words to find: ")
    assert run("guess --seed 1") == run("guess --seed 1")


def test_make_never_replaces_a_file_by_surprise(run, tmp_path):
    output = tmp_path / "output_zoo.txt"
    output.write_text("mine", encoding="utf-8")
    assert "--overwrite" in run("make zoo.txt")[2]
    assert output.read_text(encoding="utf-8") == "mine"
    assert run("make zoo.txt --overwrite")[0] == 0
    assert "word list itself" in run("make zoo.txt -o zoo.txt --overwrite")[2]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("guess --words gone.txt", "gone.txt"),
        ("words empty.txt", "empty.txt"),
        ("words .", "folder"),
        ("make zoo.txt --size 3x3", "zebra"),
        ("make zoo.txt --size big", "15x12"),
        ("make zoo.txt --size 0x5", "0"),
        ("make zoo.txt --seed x", "whole number"),
        ("make zoo.txt --directions up", "classic"),
        ("make zoo.txt --colour", "--colour"),
        ("make zoo.txt -o gone/out.txt", "gone"),
        ("search --grid g.txt", "needs the words"),
        ("search zoo.txt --grid g.txt", "lion"),
        ("search ox.txt --grid g.txt --size 9x9", "--size"),
        ("guess --players Red Red", "different name"),
        ("dance", "dance"),
    ],
)
def test_bad_input_gets_one_line_and_leaves_no_file(run, tmp_path, command, cause):
    before = set(tmp_path.iterdir())
    code, out, error = run(command)
    assert (bool(code), out, error.count("\n")) == (True, "", 1)
    assert cause in error
    assert set(tmp_path.iterdir()) == before


def test_lab_passes_other_flags_on():
    options = parse_arguments(["lab", "--port", "9999", "--no-browser", "here", "--solutions"])
    assert (options.folder.name, options.solutions) == ("here", True)
    assert options.jupyter == ["--port", "9999", "--no-browser"]


def test_the_console_games_load_no_heavy_library():
    code = "import sys, wordgames.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"ipywidgets", "IPython", "reportlab", "openpyxl"} & set(loaded)

import json
import linecache
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest

from wordgames import WordGamesError, review_style, run_tests, write_program

CELL_NUMBERS = count()
HELLO = 'def main():\n    """Say hello."""\n    print("hello")'
SPACED = 'GAP = "{}"  # between letters\n\ndef spaced(text):\n    return GAP.join(text)'
USES_MINE = "from wordgames import my_functions\nmine = my_functions()"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def live(*cells):
    """Run cells as a notebook does, and return its main."""
    namespace = {"__name__": "__main__", "_ih": list(cells), "open": lambda *_: None}
    for cell in cells:
        name = f"<cell to export {next(CELL_NUMBERS)}>"  # Other tests keep cells in linecache too.
        linecache.cache[name] = (len(cell), None, f"{cell}\n".splitlines(keepends=True), name)
        exec(compile(cell, name, "exec"), namespace)
    return namespace["main"]


def save(stem, *cells):
    notebook = {"cells": [{"cell_type": "code", "source": cell} for cell in cells]}
    Path(f"{stem}.ipynb").write_text(json.dumps(notebook), encoding="utf-8")


def read(name="game.py"):
    return Path(name).read_text(encoding="utf-8")


def play(typed=""):
    """Run the program with no installed package in reach, and return what it prints."""
    command = [sys.executable, "-S", "-B", "game.py"]
    run = subprocess.run(command, input=typed, capture_output=True, text=True, check=False)
    assert run.stderr == ""
    return run.stdout


def test_imports_constants_helpers_and_classes_come_along_and_nothing_else():
    main = live(
        "import os.path, json\nimport random as dice\nfrom string import digits, punctuation",
        "Word = str\nLIMIT = 3  # the most\nRNG = dice.Random(LIMIT)\nunused = 1",
        "WORDS = []\nfor letter in 'ab':\n    WORDS.append(letter)\nTOP, LEFT = 4, 5",
        "class Box:\n    size = LIMIT",
        "def even(n):\n    return n == 0 or odd(n - 1)\ndef odd(n):\n    return n and even(n - 1)",
        "def shout(word: Word):\n    return word.upper()\nLOUD = shout('x')\nyell = shout",
        "def main():\n    open(os.devnull).close()\n    RNG.random()\n"
        "    print(WORDS, LEFT, Box.size, digits[1], even(4), LOUD, yell('y'), os.curdir)",
    )
    write_program(main, "game.py")
    assert play() == "['a', 'b'] 5 3 1 True X Y .\n"
    assert "LIMIT = 3  # the most" in read()
    assert not any(name in read() for name in ("json", "punctuation", "unused"))


def test_a_constant_comes_with_all_that_changed_it_and_no_demonstration():
    main = live(
        "STAR = '*'\nWORDS = ['b', 'a']\nWORDS.sort()\nprint(WORDS, WORDS.index('a'))",
        "demo = [list('ox')]\ndemo[0][0] = STAR\ndemo[0].reverse()",
        "def main():\n    print(STAR.join(WORDS))",
    )
    write_program(main, "game.py")
    assert play() == "a*b\n"
    assert not any(name in read() for name in ("demo", "index"))


def test_a_global_starts_from_its_first_value_even_after_playing_in_the_notebook():
    main = live(
        "wins = 0", "def main():\n    global wins\n    wins += 1\n    print(wins)", "main()"
    )
    write_program(main, "game.py")
    assert play() == "1\n"


def test_a_students_own_meaning_of_a_built_in_name_is_kept():
    main = live("from math import pow\nsum = 0", "def main():\n    print(pow(2, 2), sum)")
    write_program(main, "game.py")
    assert play() == "4.0 0\n"


def test_a_borrowed_game_is_marked_and_uses_the_students_own_helpers():
    save("03_the_mask", SPACED.format("+"), "GAP = 'a later demonstration'")
    main = live(USES_MINE, "play_game = mine.play_game", "def main():\n    play_game(['ox'])")
    message = str(write_program(main, "game.py"))
    assert "o+x\nStrikes: 0\tBad Guesses: \n\tYou WIN!!!!" in play("o\nx\nno\n")
    assert "Yours:    main, spaced" in message
    assert "play_round" in message.partition("Borrowed:")[2]
    assert "written your own.\ndef play_round" in read()
    assert "written your own.\ndef spaced" not in read()
    assert 'GAP = "+"  # between letters' in read()


def test_word_search_is_written_out_too():
    main = live(
        USES_MINE,
        "def main():\n    grid = mine.make_grid(2, 1)\n"
        "    mine.place_word(grid, 'OX', 0, 0, (0, 1))\n    mine.fill_blanks(grid)\n"
        "    mine.play_search(grid, {'OX': [(0, 0), (0, 1)]})",
    )
    write_program(main, "game.py", header="Word Search. Run it with: python game.py")
    assert play("ox\n0\na\nh\n").endswith("00 * * \n\nAll words found!\n")
    assert {note.rule for note in review_style("game.py").notes} <= {
        "comments",
        "docstring",
    }


def test_saved_and_live_tests_are_written_with_their_own_helpers_and_pass():
    save(
        "03_the_mask",
        SPACED.format(" "),
        "def make_mask(word):\n    return '_' * len(word)",
        "def test_spaced():\n    assert spaced(make_mask('ab')) == '_' + GAP + '_'",
    )
    main = live(
        USES_MINE,
        "def main():\n    print(mine.spaced('ab'))\ndef other():\n    return main",
        "from wordgames import rehearse\n"
        "def test_main():\n    assert rehearse(main).output == 'a b\\n'\n"
        "def test_main_again():\n    assert main() == misspelt\n"
        "def test_other():\n    assert other() is main",
    )
    message = str(write_program(main, "game.py"))
    assert "2 test functions" in message
    assert "test_main_again was left out" in message
    assert "def make_mask" in read("test_game.py")
    assert "def make_mask" not in read()
    assert "= 2 passed =" in str(run_tests("test_game.py"))


def test_two_lessons_may_use_one_name_for_different_things():
    save("03_the_mask", SPACED.format("+"))
    main = live(USES_MINE, "GAP = 7", "def main():\n    print(f'é{GAP}', 'GAP', mine.spaced('ab'))")
    assert "GAP has two meanings" in str(write_program(main, "game.py"))
    assert play().endswith("7 GAP a+b\n")


def test_running_again_picks_up_an_improvement():
    save("03_the_mask", SPACED.format("+"))
    main = live(USES_MINE, "spaced = mine.spaced", "def main():\n    print(spaced('ab'))")
    write_program(main, "game.py")
    save("03_the_mask", SPACED.format(" "))
    write_program(main, "game.py")
    assert play() == "a b\n"


@pytest.mark.parametrize("name", ["game.py", "test_game.py"])
@pytest.mark.parametrize("edit", ["# mine\n{}", "{}# mine\n", "# mine"])
def test_an_edited_file_is_replaced_only_on_request(name, edit):
    write_program(live(HELLO), "game.py")
    edited = edit.format(read(name))
    Path(name).write_text(edited, encoding="utf-8")
    assert "left as it is" in str(write_program(live(HELLO), "game.py"))
    assert read(name) == edited
    write_program(live(HELLO), "game.py", overwrite=True)
    assert "# mine" not in read(name)


def test_new_line_endings_are_not_an_edit():
    write_program(live(HELLO), "game.py")
    Path("game.py").write_bytes(read().replace("\n", "\r\n").encode())
    write_program(live(HELLO.replace("hello", "bye")), "game.py")
    assert play() == "bye\n"


@pytest.mark.parametrize("header", ["", 'Say "hi"', 'C:\\new\\Users """ \0 é\\'])
def test_any_header_becomes_the_docstring(header):
    write_program(live(HELLO), "game.py", header=header)
    namespace = {"__name__": "game"}
    exec(read(), namespace)
    assert namespace["__doc__"].strip() == (header or "Say hello.")


@pytest.mark.parametrize(
    ("cell", "note"),
    [
        ("def main():\n    ...  # your code here", "Finish main first"),
        ("def spaced(text):\n    pass\ndef main():\n    spaced('')", "Finish spaced first"),
        ("def main():\n    print(wrod)", "main uses wrod, which has no value"),
        ("globals()['it'] = object()\ndef main():\n    print(it)", "main uses it, which"),
    ],
)
def test_unfinished_work_gets_a_note_and_no_file(cell, note):
    assert note in str(write_program(live(cell), "game.py"))
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize(
    "path", ["game", "my game.py", "random.py", "class.py", "test_a.py", "nowhere/game.py", None]
)
def test_a_bad_file_name_gets_one_line(path):
    with pytest.raises(WordGamesError):
        write_program(live(HELLO), path)
    assert list(Path().iterdir()) == []


def test_a_bad_main_gets_one_line():
    with pytest.raises(WordGamesError, match="no quotes"):
        write_program("main", "game.py")
    with pytest.raises(WordGamesError, match="no arguments"):
        write_program(live("def main(words):\n    print(words)"), "game.py")

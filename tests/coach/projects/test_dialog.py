"""A program is judged by what it does, however it is built."""

import os
import subprocess
import sys

import pytest

from tests.coach.projects.programs import GUESS, RIGHT, SEARCH, checked, edited, points, row, save
from wordgames import WordGamesError, check
from wordgames.classroom.authoring.notebooks import read_cells
from wordgames.coach.project import Run
from wordgames.coach.projects.program import Program
from wordgames.coach.projects.running import perform
from wordgames.course import COURSE


@pytest.mark.parametrize("name", RIGHT)
def test_any_sound_decomposition_gets_full_marks(name, tmp_path):
    report = checked(RIGHT[name], tmp_path)
    assert (report.status, points(report)) == ("passed", (70, 10, 20)), report


@pytest.mark.parametrize("name", ["worked_guess", "no_main_guard_with_globals_and_exit"])
def test_a_program_that_passes_prints_just_what_our_console_game_does(name, tmp_path):
    save(RIGHT[name] | {"words.txt": "cat\n"}, tmp_path)
    typed = "c\nPeabody\n\n3\n3\na\nt\nNO\n"
    theirs, ours = (
        subprocess.check_output(
            [sys.executable, *how, "words.txt"], input=typed.encode(), cwd=tmp_path
        )
        for how in (["guess_project.py"], ["-m", "wordgames", "guess", "--words"])
    )
    assert theirs == ours


@pytest.mark.parametrize(
    ("files", "stem", "run"),
    [
        (GUESS, "13", Run("", ["w"], {"w": "ox\nelk\n"}, ["o", "Zebra", "x", "No"])),
        (
            SEARCH,
            "14",
            Run(
                "",
                ["w", "g"],
                {"w": "5 3\ncat\ncow\n", "g": "Q C A T Z\nJ O K V X\nX W B Y P\n"},
                ["cat", "0", "b", "h", "cow", "1", "b", "v", "Cow", "00", "B", "V"],
            ),
        ),
    ],
)
def test_the_brief_shows_a_true_dialog_and_gives_no_function_away(files, stem, run):
    lesson = COURSE.find_lesson(stem)
    text = "\n".join(cell.source for cell in read_cells(COURSE.handout[lesson.file_name], ""))
    screen = perform(Program.among(lesson.project, files), run).transcript.screen
    assert f"```text\n{screen}```" in text
    assert f"All {len(lesson.project.runs)} runs" in text
    lines = files[lesson.project.file_name].split("\n")
    names = [line[4:].partition("(")[0] for line in lines if line.startswith("def ")]
    assert [name for name in names if f"{name}(" in text and name != "main"] == []


@pytest.mark.parametrize(
    ("files", "old", "new", "run", "told"),
    [
        (GUESS, "CS139 --", "CS139 -", "is won", "Text that differs"),
        (GUESS, "\\tBad", " Bad", "is won", "Strikes:·0→Bad"),
        (GUESS, "guess: ", "guess:", "is won", "A space, tab"),
        (GUESS, 'input("What is your guess: ")', 'print("What is your guess: ") or input()',
         "is won", "after a prompt"),
        (GUESS, 'trying...\\n"', 'trying..."', "is won", "One is missing"),
        (GUESS, '    main()', "    pass", "is won", "prints nothing"),
        (GUESS, '    print("Game over. Play again soon.")', "", "is won", "The program ends here"),
        (GUESS, "guesses.append(guess)", "guesses.add(guess)", "is won", "guesses.add(guess)"),
        (GUESS, "    guess = \"\"\n", "    while True:\n        pass\n", "is won", "endless loop"),
        (GUESS, "MAX_STRIKES = 6", "MAX_STRIKES = 7", "is lost", "Too·many·guesses"),
        (GUESS, "if guess not in word:", "if guess not in word + ''.join(misses):",
         "wrong guess that is made again", "Strikes:·2"),
        (GUESS, "[:1].lower()", "[:1]", "capitals", "YES!!·o"),
        (GUESS, "[:1].lower()", ".lower()", "more than one", "YES!!·p·is"),
        (GUESS, "typed.strip()", "typed", "spaces before", "YES!!·b"),
        (GUESS, "[:1].lower()", "[0].lower()", "empty guess", "IndexError"),
        (GUESS, ".lower().split()", ".lower().split()[::-1]", "file's order", "has·2·letters"),
        (GUESS, "answer.lower()", "answer", '"no" in capitals', "Game·over"),
        (GUESS, '.lower() == "no"', '.lower().startswith("n")', 'not "no"', "Game·over"),
        (GUESS, "text.lower().split()", "text.lower().split() * 2", "running out", "Game·over"),
        (GUESS, "text.lower().split()", "text.split()", "in the file", "YES!!·e"),
        (GUESS, "sys.argv[1]).read", '"words.txt").read', "another name", "FileNotFoundError"),
        (SEARCH, '"output_" +', '"out_" +', "making a grid", "output_pets.txt"),
        (SEARCH, '" ".join(row) + "\\n"', '" ".join(row) + " \\n"', "making a grid", "none after"),
        (SEARCH, "number % len(directions)", "0", "making a grid", "No word runs down"),
        (SEARCH, "random.choice(ascii_uppercase)", '"X"', "making a grid", "same letter"),
        (SEARCH, "int(pieces[0]), int(pieces[1])", "int(pieces[1]), int(pieces[0])",
         "taller", "width is 9"),
        (SEARCH, ' or places_for(grid, word, "".join(STEPS))',
         ' if len(word) < 12 else places_for(grid, word, "v")', "only one way", "no room"),
        (SEARCH, '+ " \\n"', '+ "\\n"', "finding a word", "c·d·¶"),
        (SEARCH, " and fits(grid, word, cells)", "", "wrong place", "cat·not·found"),
        (SEARCH, "{typed} removed", "{word.lower()} removed", "capitals", "CAT·removed"),
        (SEARCH, "stars -= set(cells)", "pass", "cross", "00·Z·C·*·T"),
        (SEARCH, "{row:02} ", "0{row} ", "larger", "010"),
    ],
)  # fmt: skip
def test_a_broken_rule_fails_the_run_that_is_about_it(files, old, new, run, told, tmp_path):
    report = checked(edited(files, old, new), tmp_path)
    assert report.status == "failed"
    assert run in row(report, "Run"), report
    assert told in str(report), report
    assert report.cause


PLAY = "play_game(open(sys.argv[1]).read().lower().split())"
LESSON = "wordgames.course.lesson_04_round_and_match"
HIDDEN = f"'{LESSON[:4]}' + '{LESSON[4:]}'"


@pytest.mark.parametrize(
    "files",
    [
        {"guess_project.py": f"import sys\n{code}\n"}
        for code in (
            f"from {LESSON} import play_game\n{PLAY}",
            f"import {LESSON} as ours\nours.{PLAY}",
            f"import importlib\nimportlib.import_module('{LESSON}').{PLAY}",
            f"import importlib\nimportlib.import_module({HIDDEN}).{PLAY}",
            f"sys.modules[{HIDDEN}].{PLAY}",
            f"exec('from ' + {HIDDEN} + ' import play_game')\n{PLAY}",
            f"import contextlib\nwith contextlib.ExitStack() as later:\n"
            f"    later.callback(sys.modules[{HIDDEN}].play_game, ['ox'])",
            f"__import__('word' + 'games').my_functions().{PLAY}",
            "import subprocess\nsubprocess.run([sys.executable, '-m', 'wordgames', 'guess'])",
        )
    ]
    + [
        {"guess_project.py": f"import sys\nfrom mine import *\n{PLAY}",
         "mine.py": f"from {LESSON} import *"},
        edited(GUESS, "def main",
               "# Borrowed from wordgames, until you have written your own.\ndef main"),
        edited(GUESS, "    guesses = []", "    from wordgames import pick_word\n    guesses = []"),
    ],
)  # fmt: skip
def test_a_program_that_calls_our_games_gets_nothing(files, tmp_path):
    report = checked(files, tmp_path)
    assert (report.cause_id, points(report)) == ("not-yours", (0, 0, 0)), report


def test_a_slip_costs_the_dialog_and_a_placeholder_earns_nothing(tmp_path):
    assert points(checked(edited(GUESS, "WIN!!!!", "WIN!!!"), tmp_path)) == (0, 10, 20)
    placeholder = {"guess_project.py": '"""Run it with python."""\nprint("Hello")\n'}
    assert points(checked(placeholder, tmp_path)) == (0, 0, 0)


def test_a_syntax_error_is_shown_with_its_file_and_line(tmp_path):
    files = RIGHT["three_files_with_argparse_and_recursion"] | {"words.py": "\ndef view(:\n"}
    assert "words.py, line 2: def view(:" in str(checked(files, tmp_path))


def test_style_counts_in_every_file_and_outside_any_function(tmp_path):
    files = RIGHT["three_files_with_argparse_and_recursion"]
    report = checked(files | {"words.py": files["words.py"].replace("== LIMIT", "== 6")}, tmp_path)
    assert points(report) == (70, 10, 15)
    assert "of words.py: 6 is a magic number" in row(report, "Style")
    loose = edited(GUESS, "    main()", "    main()\n" + "".join(["    pass\n"] * 30))
    assert "outside any function" in row(checked(loose, tmp_path), "Style")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_another_editor_gets_the_same_mark(encoding, tmp_path):
    for name, text in GUESS.items():
        (tmp_path / name).write_text(f"{text}# Café, déjà vu\n", encoding, newline="\r\n")
    assert points(check(tmp_path / "guess_project.py")) == (70, 10, 20)


def test_checking_changes_no_file_and_leaves_python_as_it_was(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = SEARCH | {"output_pets.txt": "mine"}
    before = list(sys.argv), list(sys.path), sys.modules["__main__"], sys.getprofile()
    assert checked(files, tmp_path).status == "passed"
    assert {path.name: path.read_text("utf-8") for path in tmp_path.iterdir()} == files
    assert (sys.argv, sys.path, sys.modules["__main__"], sys.getprofile()) == before
    assert "search_project" not in sys.modules
    assert tmp_path.samefile(os.curdir)


def test_check_takes_the_file_that_is_named_even_if_a_copy_is_better(tmp_path):
    save({"guess_project-Copy1.py": GUESS["guess_project.py"]}, tmp_path)
    assert checked(edited(GUESS, "WIN", "win"), tmp_path).status == "failed"
    assert check(tmp_path / "guess_project-Copy1.py").status == "passed"
    assert check(tmp_path / "test_guess_project.py").status == "failed"


def test_a_missing_empty_or_misnamed_file_gets_its_remedy(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "File > New > Python File" in str(check("guess_project.py"))
    save({"guess_project.py.txt": "print()"}, tmp_path)
    assert "there is guess_project.py.txt" in str(check("guess_project"))
    report = checked({"guess_project.py": '"""Word Guess."""\n'}, tmp_path)
    assert report.status == "not started"
    assert "save it" in str(report)
    with pytest.raises(WordGamesError, match=r"guess_project\.py"):
        check("word_guess.py")

"""A program written against version 1.0.0. Run it in a folder with puzzle.json and lessons/."""

import subprocess
import sys
from pathlib import Path

from ipywidgets import Button, Widget

from wordgames import (
    WordGamesError,
    check,
    find_word,
    guarded,
    hint,
    load_puzzle,
    make_puzzle,
    my_functions,
    pick_word,
    play_word_guess,
    play_word_search,
    progress,
    race,
    read_words,
    ready,
    rehearse,
    review_style,
    run_tests,
    solution,
    watch_placement,
    write_program,
)

WORDS = ["otter", "heron", "newt"]


def letter_in_word(letter, word):
    """Return whether the letter is in the word."""
    return letter in word


def test_letter_in_word():
    assert letter_in_word("a", "cat")


def test_letter_in_word_when_missing():
    assert not letter_in_word("z", "cat")


def is_lost(strikes):
    """Print the answer, which is a mistake."""
    print(strikes >= 6)


def make_mask(word):
    """Wait to be written."""


def first_untried(words, mask, bad_guesses):
    """Guess the first letter of the first word that has not been tried."""
    return next(letter for letter in words[0] if letter not in mask + bad_guesses)


def greet(greeting, mark):
    name = input("Name? ")
    print(greeting, name + mark)
    return len(name)


def main():
    """Say whether there is an a in cat."""
    print(letter_in_word("a", "cat"))


def is_refused(function, *arguments, **options):
    try:
        function(*arguments, **options)
    except WordGamesError as error:
        return str(error) != ""
    return False


def cells(occurrences):
    return sorted([(row, col) for row, col in each] for each in occurrences)


def use_word_lists():
    Path("pets.txt").write_text("cat - It purrs a lot\ndog - It barks at night\n", "utf-8")
    pets = read_words("pets.txt")
    assert [str(entry) for entry in pets] == ["cat", "dog"]
    assert (len(pets), pets[1].clue) == (2, "It barks at night")
    Path("two.csv").write_text("English,Spanish\nyear,año\nchild,niño\n", "cp1252")
    spanish = read_words(path=Path("two.csv"), encoding="cp1252", column="Spanish")
    assert [str(entry) for entry in spanish] == ["año", "niño"]
    assert [str(entry) for entry in read_words("two.csv", column=2)][-2:] == ["año", "niño"]
    Path("twice.txt").write_text("cat\ndog\ncat\n", "utf-8")
    assert len(read_words("twice.txt").notes) > 0
    assert is_refused(read_words, "missing.txt")
    for words in (["cat", "dog"], "cat, dog", "pets.txt", Path("pets.txt"), pets):
        assert pick_word(words) in ("cat", "dog")
    assert pick_word({"cat": "It purrs"}) == pick_word([("cat", "It purrs")]) == "cat"
    for words in (None, "easy", "medium", "hard", "animals"):
        assert pick_word(words=words, seed=3) == pick_word(words, seed=3) != ""
    assert pick_word().isalpha()


def use_puzzles():
    options = {"width": 9, "height": 7, "directions": "all", "seed": 5, "title": "Pond"}
    puzzle = make_puzzle(words=WORDS, **options)
    assert (puzzle.width, puzzle.height) == (len(puzzle.rows[0]), len(puzzle.rows)) == (9, 7)
    assert sorted(map(str, puzzle.words)) == sorted(WORDS)
    assert make_puzzle(WORDS, **options).rows == puzzle.rows
    for rows in (puzzle.rows, make_puzzle(WORDS, directions="classic").rows):
        assert [len(find_word(rows, word)) for word in WORDS] == [1, 1, 1]
    assert is_refused(make_puzzle, WORDS, width=2, height=2)
    puzzle.save("pond.json")
    assert load_puzzle("pond.json").rows == puzzle.rows
    puzzle.save(Path("pond.txt"))
    assert Path("pond.txt").read_text("utf-8").split() == [c for row in puzzle.rows for c in row]
    Path("pond.pdf").write_bytes(b"mine")
    assert is_refused(puzzle.save, "pond.pdf")
    puzzle.save(path="pond.pdf", paper="letter", copies=2, clues=False, overwrite=True)
    assert Path("pond.pdf").read_bytes().startswith(b"%PDF")
    found = find_word(rows=["POP", "XXX"], word="pop")
    assert cells(found) == [[(0, 0), (0, 1), (0, 2)], [(0, 2), (0, 1), (0, 0)]]


def use_the_saved_puzzle():
    puzzle = load_puzzle(path=Path("puzzle.json"))
    assert (puzzle.width, puzzle.height) == (10, 8)
    assert sorted(map(str, puzzle.words)) == ["año", "polar bear", "rain", "rainbow"]
    assert all(find_word(puzzle.rows, str(word)) for word in puzzle.words)
    puzzle.save("clues.pdf", paper="a4", clues=True)
    puzzle.save("again.json")


def use_the_coach():
    report = check(letter_in_word, test_letter_in_word, test_letter_in_word_when_missing)
    assert (report.status, report.cause) == ("passed", None)
    report = check(function=is_lost)
    assert (report.status, report.cause is None) == ("failed", False)
    assert "is_lost" in str(report)
    assert check(make_mask).status == "not started"
    hint(make_mask)
    hint(function=is_lost)
    solution(make_mask)
    solution(function=is_lost)
    assert ready(letter_in_word) is True
    assert not ready(letter_in_word, make_mask)
    rehearsal = rehearse(greet, "Hello", "!", typing=["Red"])
    assert ("Hello Red!" in rehearsal.output, rehearsal.result) == (True, 3)
    assert rehearse(function=main).output == "True\n"
    chart = race(strategy=first_untried, words=["cat"])
    assert (chart.games, dict(chart.wins)) == (1, {"Yours": 1, "Fixed order": 1, "Ours": 1})
    assert race(words=WORDS).games == race(None, WORDS).games == 3


def use_saved_work():
    progress()
    progress(folder="lessons")
    assert list(my_functions()) == []
    mine = my_functions(folder=Path("lessons"))
    assert mine.make_mask("cat") == "___"
    assert len(list(mine)) == 44
    assert isinstance(play_word_guess(using=mine), Widget)


def use_widgets():
    puzzle = make_puzzle(WORDS)
    for play in (play_word_guess, play_word_search, watch_placement):
        for words in (None, WORDS, "otter, heron", "pets.txt", "animals", puzzle):
            assert isinstance(play(words), Widget)
        assert isinstance(play(words=WORDS, seed=1, using=()), Widget)
    assert isinstance(play_word_guess(players=["Red", "Blue"], using=[letter_in_word]), Widget)
    pressed = []

    @guarded
    def on_press(button):
        pressed.append(button)
        while True:
            pass

    button = Button()
    button.on_click(on_press)
    button.click()
    assert pressed == [button]


def use_programs():
    write_program(main, "cat.py")
    Path("cat.py").write_text("# mine\n", "utf-8")
    write_program(main=main, path=Path("cat.py"), header="All about cats.", overwrite=True)
    assert "All about cats." in Path("cat.py").read_text("utf-8")
    assert subprocess.check_output([sys.executable, "cat.py"], text=True) == "True\n"
    assert Path("test_cat.py").is_file()
    Path("test_sums.py").write_text("def test_sums():\n    assert 1 + 1 == 2\n", "utf-8")
    assert run_tests(path="test_sums.py", seconds=300).passed is True
    assert list(review_style(letter_in_word).notes) == []
    Path("untidy.py").write_text("def calc(q):\n    return q * 37\n", "utf-8")
    notes = review_style(function_or_path="untidy.py").notes
    assert 2 in [note.line for note in notes]
    assert all(note.rule and note.message for note in notes)


if __name__ == "__main__":
    use_word_lists()
    use_puzzles()
    use_the_saved_puzzle()
    use_the_coach()
    use_saved_work()
    use_widgets()
    use_programs()
    print("The program ran to its end.")

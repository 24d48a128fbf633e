import io

import pytest

from wordgames import find_word, make_puzzle
from wordgames.cli import main

CLUED = "word,clue\ncat,It purrs\npolar bear,It is white\ncat,It purrs\n"


@pytest.fixture
def search(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(arguments, *typed, **files):
        for name, text in files.items():
            (tmp_path / f"{name}.txt").write_text(text, encoding="utf-8")
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        assert main(["search", *arguments.split()]) == 0
        return "".join(capsys.readouterr())

    return run


def test_clues_stand_in_for_their_answers(search):
    out = search("pets.txt --seed 1", "?", pets=CLUED)
    assert "1. It purrs (3)\n2. It is white (5, 4)\n" in out
    assert "cat" not in out
    assert "polar" not in out
    assert "Words to find: cat, polar bear" in search("pets.txt --no-clues", "?")


def test_a_clue_keeps_its_number_when_others_are_found(search):
    words, grid = "ox - It pulls\ncat - It purrs", "O X Q\nC A T"
    out = search("words.txt --grid grid.txt", "ox", 0, "a", "h", "?", words=words, grid=grid)
    assert "2. It purrs (3)" in out
    assert "pulls" not in out


@pytest.mark.parametrize("arguments", ["--grid both.txt", "both.txt --grid both.txt"])
def test_one_file_with_words_and_grid_plays(search, arguments):
    out = search(arguments, "cat", 0, "a", "h", "ox", 1, "c", "w", both="CAT,OX\nC,A,T\nQ,X,O\n")
    assert out.startswith("Words to find: CAT, OX\n")
    assert out.endswith("All words found!\n")


def test_the_message_is_told_only_at_the_end(search):
    make_puzzle(["cat"], width=3, height=1, seed=0).save("plain.json")
    puzzle = make_puzzle(["cat"], shape="###.\n..##", message="Hi!", seed=0)
    puzzle.save("hi.json")
    before, after = search("hi.json", "cat", 0, "a", "h").split("All words found!\n")
    assert "The letters left over, row by row, spell a message (2)." in before
    assert "00 C A T   \n01     H I \n" in before
    assert "Hi!" not in before
    assert after == "The hidden message: Hi!\n"
    assert "message" not in search("plain.json", "cat", 0, "a", "h")


@pytest.mark.parametrize(("typed", "way"), [("שלום", "h"), ("שלומ", "w")])
def test_hebrew_is_mirrored_and_a_final_form_is_the_same_letter(search, typed, way):
    out = search("word.txt --size 4x1", typed, 0, "a", way, word="שלום")
    assert out.startswith("   d c b a \n00 " + " ".join(reversed("שלומ")))
    assert out.endswith("All words found!\n")


def test_turkish_keeps_its_two_letters_i_apart(search):
    files = {"words": "kir\nkır", "grid": "K İ R\nK I R"}
    moves = ("kir", 1, "a", "h", "kır", 0, "a", "h", "KİR", 0, "a", "h", "KIR", 1, "a", "h")
    out = search("words.txt --grid grid.txt", *moves, **files)
    assert "kir not found" in out
    assert "kır not found" in out
    assert out.endswith("All words found!\n")
    puzzle = make_puzzle(["kir", "kır"], seed=0)
    assert ["".join(each.letters) for each in puzzle.placements] == ["KİR", "KIR"]
    assert [find_word(puzzle.rows, word) for word in puzzle.words] == [
        [each.cells] for each in puzzle.placements
    ]

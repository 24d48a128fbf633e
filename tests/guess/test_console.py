import io
from random import Random

import pytest

from wordgames.cli import main
from wordgames.guess import console
from wordgames.guess.match import Match
from wordgames.words.entries import Entry


@pytest.fixture
def play(tmp_path, monkeypatch, capsys):
    def run(words, typed):
        path = tmp_path / "words.txt"
        path.write_text(words, encoding="utf-8")
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(typed)))
        assert main(["guess", "--words", str(path)]) == 0
        return capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("word", "typed", "note"),
    [("año", "ano", "n also reveals ñ"), ("kır", "kir", "i also reveals ı")],
)
def test_plain_letters_win_and_the_player_is_told_so(play, word, typed, note):
    printed = play(word, typed)
    assert "You WIN" in printed.out
    assert note in printed.err


def test_a_final_form_is_the_same_letter_and_needs_no_note(play):
    printed = play("מים", "מי")
    assert ("You WIN" in printed.out, printed.err) == (True, "")


def test_a_note_on_the_list_does_not_show_the_secret(play):
    printed = play("zebra\nZEBRA", "")
    assert "Note:" in printed.err
    assert "zebra" not in (printed.out + printed.err).lower()


def test_a_course_puts_its_name_in_the_greeting(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO())
    console.play(Match([Entry("cat")], Random()), course_name="Python 1")
    assert capsys.readouterr().out.startswith("Welcome to Python 1 -- Word Guess!\n")

"""A teacher's words: seeing them as read, correcting them, and printing them."""

import json
from base64 import b64decode, b64encode
from pathlib import Path

import pdfplumber
import pytest
import reportlab

from wordgames import make_puzzle, play_word_guess, play_word_search

PHRASES = ["Happy New Year", "ice cream cone", "hot air balloon"]


@pytest.fixture(params=[play_word_guess, play_word_search])
def play(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return request.param


def ask(game, action, **details):
    game.act(action, **details)
    assert (game.state["refusal"], game.state["problems"]) == ("", [])
    return game.state["reply"]


def words_in(reply):
    return [text for text, _clue in reply["words"]]


def text_of(worksheet):
    with pdfplumber.open(worksheet["name"]) as pdf:
        return pdf.pages[0].extract_text()


def test_a_typed_line_is_one_entry_before_and_in_play(play):
    game, text = play(), "\n".join(PHRASES)
    assert words_in(ask(game, "read", text=text)) == PHRASES
    ask(game, "options", choice="own", text=text)
    assert words_in(ask(game, "show_words", choice="own")) == PHRASES


def test_a_files_words_show_with_what_was_left_out_and_can_be_corrected(play):
    Path("pets.txt").write_text("otter\nherron\nOtter\n12345\n", encoding="utf-8")
    game = play("pets.txt")
    shown = ask(game, "show_words", choice="given")
    assert shown["text"] == "otter\nherron"
    assert {text for text, _reason in shown["left_out"]} == {"Otter", "12345"}
    ask(game, "options", choice="given", text="otter\nheron")
    assert "heron" in text_of(ask(game, "worksheet"))


@pytest.mark.parametrize("name", ["pets.csv", "../../a:b?.csv", ".."])
def test_a_file_from_the_players_computer_is_read_and_leaves_nothing_behind(play, name):
    game, data = play(), "word,clue\ncafé,A drink\ncrème,On top\n".encode()
    shown = ask(game, "open_file", name=name, base64=b64encode(data).decode())
    assert shown["words"] == [["café", "A drink"], ["crème", "On top"]]
    assert list(Path().iterdir()) == []
    ask(game, "options", choice="own", text=shown["text"])
    assert "A drink" in text_of(ask(game, "worksheet"))


def test_a_file_of_two_languages_asks_for_its_column_in_the_forms_own_terms(play):
    game, data = play(), b64encode(b"English,Spanish\ncat,gato\ndog,perro").decode()
    game.act("open_file", name="two.csv", base64=data)
    assert game.state["refusal"].endswith("or use Column 1 or Column 2 or Column all.")
    shown = ask(game, "open_file", name="two.csv", base64=data, column="2")
    assert (shown["text"], shown["notes"]) == ("gato - cat\nperro - dog", [])


def test_a_worksheet_takes_a_font_and_its_refusal_points_to_the_field(play):
    game = play(["שלום"])
    game.act("worksheet")
    assert game.state["refusal"].endswith("as in Arial, under Font.")
    vera = Path(reportlab.__file__).parent / "fonts" / "Vera.ttf"
    assert b"Vera" in b64decode(ask(play(["cat"]), "worksheet", font=str(vera))["base64"])


def test_a_file_with_no_words_is_refused_by_its_own_name(play):
    game = play()
    game.act("open_file", name="empty.txt", base64="")
    assert game.state["refusal"].startswith("empty.txt")


def test_a_list_too_long_for_the_box_still_plays(play):
    game = play(["".join(chr(97 + int(digit)) for digit in f"{n:04}") for n in range(2_001)])
    shown = ask(game, "show_words", choice="given")
    assert (shown["count"], len(shown["words"]), shown["text"]) == (2_001, 2_000, None)
    ask(game, "options", choice="given")
    assert game.state["menu"]["own_list"]["count"] == 2_001


def test_a_second_worksheet_replaces_nothing(play):
    game = play(["otter", "heron"])
    first = ask(game, "worksheet", title="Monday")
    ask(game, "options", choice="own", text="comet\norbit")
    second = ask(game, "worksheet", paper="letter", copies=2)
    assert (first["name"], second["name"]) == ("worksheet.pdf", "worksheet-2.pdf")
    assert Path(first["name"]).read_bytes() == b64decode(first["base64"])
    assert "Monday" in text_of(first)
    assert "comet" in text_of(second)


@pytest.mark.parametrize(("text", "title"), [("cat\ndog\nhen", "Farm"), ("comet", "")])
def test_a_correction_keeps_the_title_and_a_new_list_does_not(text, title):
    game = play_word_search(make_puzzle(["cat", "dog"], title="Farm"))
    ask(game, "options", choice="given", text=text)
    assert game.state["title"] == title


def test_word_guess_sends_its_list_only_when_asked_and_that_ends_a_round_in_play():
    game = play_word_guess(["zebra", "cobra"])
    game.act("guess", letter="a")
    assert "bra" not in json.dumps(game.state)
    ask(game, "show_words", choice="given")
    assert game.state["result"] == "lost"
    game.act("again")
    assert "bra" not in json.dumps(game.state)

import json
from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordgames import WordGamesError, make_puzzle, play_word_guess
from wordgames.guess.kit import GuessKit
from wordgames.lineup import Lineup, Problem
from wordgames.widgets.guess import GuessWidget
from wordgames.widgets.keyboard import FEWEST_KEYS, MOST_KEYS
from wordgames.words.builtin import builtin_words
from wordgames.words.entries import Entry, WordList


def game(*words, **options):
    return GuessWidget(WordList(tuple(map(Entry, words))), seed=1, **options)


def guess(widget, letters):
    for letter in letters:
        widget.act("guess", letter=letter)
    return widget.state


def let_computer_play(widget):
    for _ in range(100):
        if widget.state["computer_move"] is None:
            return widget.state
        widget.act("computer", move=widget.state["computer_move"])
    raise AssertionError("the computer never finished")


def keys(widget):
    return "".join(letter for letter, _ in widget.state["keys"])


def test_repr_tells_the_state_and_not_the_secret():
    widget = GuessWidget(WordList((Entry("cat", "It purrs", "pets"),)))
    guess(widget, "az")
    assert repr(widget).splitlines() == [
        "Word Guess",
        "Theme: pets",
        "Clue: It purrs",
        "Nope... z is not in the word.",
        "",
        "_ a _",
        "Strikes: 1    Bad Guesses: z",
        "",
        "(Run this cell in Jupyter to play.)",
    ]


def test_a_puzzle_lends_its_words_and_clues():
    widget = play_word_guess(make_puzzle({"cat": "It purrs"}, seed=1))
    guess(widget, "cat")
    assert "Clue: It purrs" in repr(widget)
    assert "c a t" in repr(widget)


def test_a_bad_seed_is_refused():
    with pytest.raises(WordGamesError, match="whole number"):
        GuessWidget(seed=[1])


@pytest.mark.parametrize(
    "text",
    [
        "zebra: striped",
        "zebra\nZEBRA",
        "zebra yak ox",
        "zebra (an animal)",
        "sea-zebra, ox and yak",
    ],
)
def test_the_readers_notes_do_not_give_a_word_away(text):
    state = play_word_guess(text).state
    assert "zebra" not in json.dumps(state).lower()


def test_the_readers_notes_are_shown():
    words = WordList((Entry("cat"),), notes=('Skipped "cat".',), quiet_notes=("Skipped one.",))
    assert "Skipped one." in GuessWidget(words).state["notes"]


def test_nothing_synced_depends_on_the_hidden_letters():
    one, other = game("tiger"), game("mixer")
    assert guess(one, "ierz") == guess(other, "ierz")
    assert "tiger" not in json.dumps(one.get_state(), default=str)


def test_a_used_key_or_a_stray_key_costs_nothing():
    state = guess(game("cat"), "zZz3ж")
    assert state["strikes"] == 1
    assert state["status"] == ["You have tried z already."]


def test_no_guess_counts_after_the_end():
    state = guess(game("cat"), "bdefghcat")
    assert (state["result"], state["strikes"], state["answer"]) == ("lost", 6, list("cat"))


def test_streak_ends_at_giving_up_and_the_best_is_kept():
    widget = game("a")
    for _ in range(2):
        guess(widget, "a")
        widget.act("again")
    assert widget.state["streak"] == 2
    widget.act("give_up")
    assert (widget.state["streak"], widget.state["best_streak"]) == (0, 2)
    assert widget.state["status"] == ["You gave up.", "The word was a."]


def test_a_double_click_on_play_again_skips_no_turn():
    widget = game("a", players=["Red", "Blue"])
    guess(widget, "a")
    widget.act("again")
    widget.act("again")
    assert widget.state["player"] == "Blue"


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("Straße", ascii_lowercase),
        ("æble", "aæ" + ascii_lowercase[1:]),
        ("año", "abcdefghijklmnñopqrstuvwxyz"),
        ("kış", "abcçdefgğhıijklmnoöpqrsştuüvwxyz"),
        ("שלום", "אבגדהוזחטיכלמנסעפצקרשת"),
        ("كتاب", "ابتثجحخدذرزسشصضطظعغفقكلمنهوي"),
        ("λόγος", "αβγδεζηθικλμνξοπρστυφχψω"),
        ("ёж", "абвгдежзийклмнопрстуфхцчшщъыьэюя"),
    ],
)
def test_keys_are_the_whole_alphabet(word, expected):
    assert keys(game(word)) == expected


@given(st.text(st.characters(categories=["Lu", "Ll", "Lo"]), min_size=1, max_size=6))
def test_any_word_can_be_won_on_its_keys(word):
    widget = game(word)
    assert len(keys(widget)) >= FEWEST_KEYS
    assert guess(widget, widget.round.word)["result"] == "won"


def test_a_huge_alphabet_gets_a_keyboard_of_usable_size():
    widget = game(*(chr(0x4E00 + n) + chr(0x5E00 + n) for n in range(200)))
    assert len(keys(widget)) == MOST_KEYS
    assert guess(widget, widget.round.word)["result"] == "won"


def test_a_typed_word_goes_to_the_player_who_has_not_begun():
    widget = game("cat", players=["Red", "Blue"])
    widget.act("hide_word", word="ox")
    assert widget.state["player"] == "Red"
    guess(widget, "o")
    widget.act("hide_word", word="emu")
    assert "has begun" in widget.state["refusal"]
    guess(widget, "x")
    widget.act("hide_word", word="emu")
    assert (widget.state["player"], widget.state["mask"]) == ("Blue", list("___"))


@pytest.mark.parametrize("word", ["", "123", "a" * 61])
def test_a_refused_word_leaves_the_round_alone(word):
    widget = game("cat")
    widget.act("hide_word", word=word)
    assert widget.state["refusal"]
    assert guess(widget, "cat")["result"] == "won"


def test_the_computer_plays_its_own_turn_once_a_move():
    widget = game("cat", "dog", players=["Computer", "Red"])
    move = widget.state["computer_move"]
    guess(widget, "z")
    widget.act("computer", move=move)
    widget.act("computer", move=move)
    assert len(widget.round.guesses) == 1
    state = let_computer_play(widget)
    assert (state["score"], state["cheer"]) == ([("Computer", 1), ("Red", 0)], False)


@pytest.mark.parametrize(("word", "result"), [("zqxjv", "lost"), ("window", "won")])
def test_the_computer_knows_english_but_never_learns_a_typed_word(word, result):
    widget = game("cat", players=["Computer", "Red"])
    widget.act("hide_word", word=word)
    assert let_computer_play(widget)["result"] == result


def test_own_words_are_never_a_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "private.txt").write_text("hidden", encoding="utf-8")
    widget = game("cat")
    widget.act("options", choice="own", text="private.txt")
    assert "hidden" not in [entry.text for entry in widget.match.entries]
    widget.act("options", choice="private.txt")
    assert widget.state["refusal"]


def test_the_menu_keeps_the_given_list_and_the_typed_one():
    widget = game("cat")
    widget.act("options", choice="own", text="emu")
    widget.act("options", choice="easy")
    assert widget.round.entry in builtin_words("easy")
    for choice, word in (("own", "emu"), ("given", "cat")):
        widget.act("options", choice=choice)
        assert widget.round.word == word


def test_refused_options_change_nothing():
    widget = game("cat")
    guess(widget, "c")
    widget.act("options", choice="easy", players=["Red", "Red"])
    assert "different name" in widget.state["refusal"]
    assert (widget.state["mask"], widget.state["menu"]["choice"]) == (list("c__"), "given")


def test_lineup_and_problems_are_shown_until_dismissed():
    lineup = Lineup(
        {"spaced": str}, ["is_lost"], ["other"], ["A note."], [Problem("Oh.", "Oh dear.")]
    )
    widget = game("cat", lineup=lineup)
    assert "Yours: spaced\nBorrowed: is_lost\nNo use for: other\nA note." in repr(widget)
    assert guess(widget, "cat")["problems"] == ["Oh dear."]
    widget.act("dismiss")
    assert widget.state["problems"] == []


def test_a_faulty_spaced_shows_in_play():
    state = guess(game("cat", kit=GuessKit(spaced="-".join)), "ayz")
    assert (state["mask_line"], state["bad_guesses"]) == ("_-a-_", "y-z")


def test_a_short_mask_shows_and_play_goes_on():
    widget = game("cat", kit=GuessKit(make_mask=lambda word: "_" * (len(word) - 1)))
    assert widget.state["mask"] == ["_", "_"]
    assert "length 2, but the word has length 3" in widget.state["notes"][0]
    assert guess(widget, "cat")["result"] == "won"


@given(st.text("_cx", max_size=6), st.text("_cx", max_size=6), st.booleans())
def test_the_computer_finishes_whatever_a_students_functions_return(first, later, found):
    kit = GuessKit(
        make_mask=lambda word: first,
        update_mask=lambda mask, word, letter: later,
        letter_in_word=lambda letter, word: found,
        is_lost=lambda strikes: False,
    )
    state = let_computer_play(game("cat", players=["Computer"], kit=kit))
    assert state["result"]
    assert state["problems"] == []


@pytest.mark.parametrize(
    ("word", "guesses", "mask", "strikes"),
    [
        ("niño", "n", "n___", 0),
        ("año", "nÑ", "_ñ_", 1),
        ("Işık", "iı", "I_ı_", 1),
        ("İğne", "Ii", "İ___", 1),
        ("מים", "מ", "מ_ם", 0),
        ("מים", "ם", "מ_ם", 0),
    ],
)
def test_a_languages_own_letters_stay_apart_and_final_forms_do_not(word, guesses, mask, strikes):
    state = guess(game(word), guesses)
    assert ("".join(state["mask"]), state["strikes"]) == (mask, strikes)


def test_the_player_is_told_of_letters_that_share_a_key():
    assert "In this game a also reveals ä å." in game("båt", "häst").state["notes"]


def test_a_turkish_hint_has_the_right_capital():
    widget = game("iiş")
    widget.act("hint")
    assert widget.state["status"][0].startswith("İ is in")


@pytest.mark.parametrize("word", ["cœur", "niño", "æble", "þing", "ışık"])
def test_no_letter_of_a_typed_word_changes_what_the_player_sees(word):
    plain, marked = game("cat"), game("cat")
    plain.act("hide_word", word="tree")
    marked.act("hide_word", word=word)
    assert marked.state == plain.state
    assert guess(marked, word)["result"] == "won"


@pytest.mark.parametrize("word", ["їжак", "پدر", "猫", "ɛna"])
def test_a_rare_letter_of_a_typed_word_hides_among_others(word):
    widget = game("cat", "кот", "كتاب")
    usual = set(keys(widget))
    widget.act("hide_word", word=word)
    assert len(set(keys(widget)) - usual - set(word)) >= 5
    assert guess(widget, word)["result"] == "won"


def test_a_crash_report_waits_for_the_end_of_the_round():
    def letter_in_word(letter, word):
        return {}[word]

    widget = play_word_guess(["zebra"], using=[letter_in_word])
    state = guess(widget, "e")
    assert "letter_in_word raised KeyError" in state["problems"][0]
    assert "zebra" not in json.dumps(state) + repr(widget)
    widget.act("give_up")
    assert "letter_in_word('e', 'zebra')" in widget.state["problems"][0]


def test_a_course_can_greet_the_player():
    assert "Welcome to Python 1 -- Word Guess!" in repr(game("cat", course_name="Python 1"))

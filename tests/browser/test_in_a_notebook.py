"""How the games get along with Jupyter, with each other, and with a student's bugs."""

from tests.browser.playing import SEARCH, Guess, Search, expect
from wordgames import play_word_guess


def test_games_do_not_interfere_and_a_reload_keeps_them(notebook):
    notebook.play(*["play_word_guess(['cat'])"] * 2, SEARCH, SEARCH)
    Guess(notebook, 0).press("c")
    Guess(notebook, 1).press("t")
    notebook.page.keyboard.press("a")
    Guess(notebook, 1).has_mask("_at")
    Search(notebook, 1).click_ends("cat")
    Search(notebook, 1).says("cat removed")

    notebook.reload()
    Guess(notebook, 0).has_mask("c__")
    Search(notebook, 0).shows("0 of 4 found")
    Search(notebook, 1).click_ends("tiger")
    Search(notebook, 1).shows("2 of 4 found")
    Guess(notebook, 1).press("c")
    Guess(notebook, 1).says("You WIN!!!!")


def test_two_games_share_a_row(notebook):
    notebook.play(f"import ipywidgets\nipywidgets.HBox([play_word_guess(['cat']), {SEARCH}])")
    Guess(notebook).press("a")
    Guess(notebook).has_mask("_a_")
    Search(notebook).click_ends("cat")
    Search(notebook).says("cat removed")


def test_the_secret_word_is_not_sent_until_the_round_ends(notebook):
    secret = play_word_guess("hard", seed=3).round.word
    notebook.play("play_word_guess('hard', seed=3)")
    game = Guess(notebook)
    game.press(secret[0], "Hint")
    game.says("still fit")
    assert secret not in "".join(notebook.received).lower()
    game.press("Give up")
    game.says(f"The word was {secret}.")
    assert secret in "".join(notebook.received)


def test_a_place_is_not_sent_until_its_word_is_found(notebook):
    notebook.play(SEARCH)
    game = Search(notebook)
    game.click_ends("cat")
    game.says("cat removed")
    traffic = "".join(notebook.received).replace(" ", "")
    assert all(f"[{row},{col}]" in traffic for row, col in game.ends("cat"))
    assert not all(f"[{row},{col}]" in traffic for row, col in game.ends("tiger"))
    assert '"direction":' not in traffic


def test_an_error_in_a_callback_shows_in_the_widget(notebook):
    notebook.play("game = play_word_guess(['cat'])\ngame.match.advise = lambda: 1 / 0\ngame")
    game = Guess(notebook)
    game.press("Hint")
    game.shows("ZeroDivisionError")
    game.press("Dismiss")
    expect(game.root).not_to_contain_text("ZeroDivisionError")
    notebook.page.keyboard.type("cat")
    game.says("You WIN!!!!")


def test_a_students_endless_loop_shows_with_its_call_and_play_goes_on(notebook):
    notebook.play(
        "def letter_in_word(letter, word):\n"
        "    while letter == 'a':\n        pass\n"
        "    return letter in word\n"
        "def column_number(letter):\n    return 0\n"
        "play_word_guess(['cat'], using=[letter_in_word, column_number])"
    )
    game = Guess(notebook)
    for text in ("Yours: letter_in_word", "Borrowed: make_mask", "No use for: column_number"):
        game.shows(text)
    game.press("a")
    expect(game.root.get_by_role("alert").first).to_contain_text("letter_in_word('a', 'cat')")
    game.press("c", "t")
    game.says("You WIN!!!!")


def test_a_game_says_when_python_is_gone(notebook):
    notebook.play("game = play_word_guess(['cat'])\ngame.on_msg(game._receive, remove=True)\ngame")
    game = Guess(notebook)
    game.press("a")
    game.shows("Python has not answered yet.")

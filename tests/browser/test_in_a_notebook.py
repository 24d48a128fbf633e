"""How the games get along with Jupyter, with each other, and with a student's bugs."""

import pytest

from tests.browser.jupyter import Notebook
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
    game.shows("Your letter_in_word did not finish.")
    game.press("c", "t")
    game.says("You WIN!!!!")
    expect(game.root.get_by_role("alert").first).to_contain_text("letter_in_word('a', 'cat')")


def test_a_game_says_when_python_does_not_answer(notebook):
    notebook.play("game = play_word_guess(['cat'])\ngame.on_msg(game._receive, remove=True)\ngame")
    game = Guess(notebook)
    game.press("a")
    game.shows("Python has not answered yet.")


@pytest.mark.parametrize("keys", ["Control+s", "Meta+s"])
def test_saving_works_while_a_game_has_the_focus(new_page, server, app, keys):
    page = new_page()
    if keys == "Meta+s":
        page.add_init_script("Object.defineProperty(navigator, 'platform', {value: 'MacIntel'})")
    notebook = Notebook(server, page, app=app)
    notebook.play("play_word_guess(['sat'])  # saved")
    game = Guess(notebook)
    game.press("a")
    with page.expect_response(lambda got: got.request.method == "PUT" and ".ipynb" in got.url):
        page.keyboard.press(keys)
    assert "# saved" in (server.folder / f"{notebook.name}.ipynb").read_text(encoding="utf-8")
    game.press("t")
    game.has_mask("_at")
    notebook.shut_down()


def run_with_shift_enter(notebook, *sources):
    notebook.write(*sources)
    notebook.page.locator(".jp-Cell .cm-content").first.click()
    notebook.page.keyboard.press("Shift+Enter")
    expect(notebook.page.locator(".wg-game")).to_be_visible()


@pytest.mark.parametrize("below", [[], ["pass"]])
def test_typing_before_any_click_goes_to_the_game(notebook, below):
    run_with_shift_enter(notebook, "play_word_guess(['madam'])", *below)
    before = notebook.cells()
    notebook.page.keyboard.type("dd1xm")
    Guess(notebook).has_mask("m_d_m")
    assert notebook.cells() == before


def test_typing_at_word_search_changes_no_cell(notebook):
    run_with_shift_enter(notebook, SEARCH, "pass")
    before = notebook.cells()
    notebook.page.keyboard.type("cat add?")
    Search(notebook).says("starts in row")
    assert notebook.cells() == before


def test_typing_goes_to_the_game_in_view_after_run_all(notebook):
    notebook.play("play_word_guess(['dog'])", "print('\\n' * 50)", "play_word_guess(['add'])", "1")
    before = notebook.cells()
    game = Guess(notebook)
    game.root.evaluate("(root) => root.scrollIntoView()")
    expect(game.root).to_be_in_viewport()
    notebook.page.keyboard.type("dd")
    game.has_mask("d__")
    assert notebook.cells() == before


def test_shift_enter_and_escape_still_belong_to_the_notebook(notebook):
    run_with_shift_enter(notebook, "play_word_guess(['cat'])", "print(6 * 7)", "pass")
    notebook.page.keyboard.press("Shift+Enter")
    expect(notebook.page.locator(".jp-OutputArea").nth(1)).to_contain_text("42")
    notebook.page.keyboard.press("Escape")
    notebook.page.keyboard.type("dd")
    expect(notebook.page.locator(".jp-Cell")).to_have_count(2)


def test_after_a_restart_a_game_says_to_run_its_cell_again(notebook):
    notebook.play("play_word_guess(['cat'])", "pass")
    notebook.restart_kernel()
    game = Guess(notebook)
    game.shows("run its cell again")
    game.root.get_by_text("run its cell again").click()
    notebook.page.keyboard.press("Shift+Enter")
    expect(game.button("a")).to_be_visible()
    expect(game.root).not_to_contain_text("run its cell again")
    game.press("a")
    game.has_mask("_a_")


def test_a_notebook_that_is_opened_again_says_to_run_the_cell(notebook):
    notebook.play("play_word_guess(['cat'])")
    notice = notebook.page.get_by_text("Python was restarted, so this has ended.")
    Guess(notebook).has_mask("___")
    expect(notice).to_be_hidden()
    notebook.restart_kernel()
    notebook.reload()
    expect(notice).to_be_visible()
    expect(notebook.page.get_by_text("model not found")).to_be_hidden()


def test_a_students_own_game_says_so_too(notebook):
    notebook.play(
        "@guarded\ndef on_press(button):\n    pass",
        "from ipywidgets import Button, VBox\nVBox([Button(description='Mine')])",
    )
    page = notebook.page
    says_ended = """() => [...document.querySelectorAll(".jp-OutputArea-output")]
        .some((output) => getComputedStyle(output, "::before").content.includes("has ended"))"""
    expect(page.get_by_role("button", name="Mine")).to_be_visible()
    assert not page.evaluate(says_ended)
    notebook.restart_kernel()
    page.wait_for_function(says_ended)
    notebook.reload()
    page.wait_for_function(says_ended)
    expect(page.get_by_text("model not found")).to_be_hidden()

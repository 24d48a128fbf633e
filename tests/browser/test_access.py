"""Everyone can play: by keyboard alone, by touch, and with a screen reader."""

import pytest

from tests.browser.jupyter import Notebook
from tests.browser.playing import BIG_SEARCH, SEARCH, WORDS, Game, Guess, Search, expect

TABLET = {"width": 768, "height": 1024}
# In Jupyter these delete, add, cut, convert and run cells.
SHORTCUTS = ["d", "d", "a", "b", "x", "m", "1", "Escape", "d", "d", "Shift+M", "Alt+Enter"]


def test_word_guess_by_keyboard_alone(notebook):
    notebook.play("play_word_guess(['cab'])")
    game, keyboard = Guess(notebook), notebook.page.keyboard
    notebook.command("notebook:enter-command-mode")
    game.tab_into(game.root.get_by_role("toolbar"))
    for key in ("Enter", "ArrowRight", "Space", "C"):
        keyboard.press(key)
    game.says("You WIN!!!!")
    keyboard.press("Enter")
    game.has_mask("___")
    keyboard.press("?")
    game.says("still fits")


def test_word_search_by_keyboard_alone(notebook):
    notebook.play(SEARCH)
    game, keyboard = Search(notebook), notebook.page.keyboard
    notebook.command("notebook:enter-command-mode")
    game.tab_into(game.grid)
    keyboard.press("Enter")
    game.says("Now choose the other end.")
    keyboard.press("Escape")
    cursor = (0, 0)
    for word in WORDS:
        for end, key in zip(game.ends(word), ("Enter", "Space"), strict=True):
            game.walk(cursor, end)
            keyboard.press(key)
            cursor = end
        game.says(f"{word} removed")
    game.says("All words found!")
    game.tab_into(game.button("Play again"))


def test_no_key_reaches_jupyter(notebook):
    notebook.play("play_word_guess(['dog'])", SEARCH, "watch_placement(seed=1)", "pass")
    before = notebook.cells()
    guess, search = Guess(notebook), Search(notebook)
    targets = [
        guess.button("q"),  # It becomes disabled under the focus.
        guess.button("Give up"),  # So does this.
        guess.root.get_by_text("Word Guess"),
        guess.button("Options"),
        search.cell((2, 2)),
        search.root.get_by_role("list"),
        search.button("Give up"),
        Game(notebook, "Placing words").button("Next"),
    ]
    for target in targets:
        target.click()
        for key in SHORTCUTS:
            notebook.page.keyboard.press(key)
        assert notebook.page.evaluate("document.activeElement.closest('.wg-game') !== null")
        assert notebook.cells() == before
    # Outside a game the same keys do delete a cell, so the check above can fail.
    notebook.page.locator(".jp-InputPrompt").last.click()
    notebook.page.keyboard.type("dd")
    expect(notebook.page.locator(".jp-Cell")).to_have_count(len(before) - 1)


def swipe(game, start, end):
    touch = game.page.context.new_cdp_session(game.page)
    game.grid.scroll_into_view_if_needed()
    game.cell(start).hover()  # This waits until the page has stopped moving.
    for kind, places in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
        points = [dict(zip("xy", game.middle(place), strict=True)) for place in places]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def test_both_games_by_touch_on_a_tablet(new_page, server, app):
    notebook = Notebook(server, new_page(viewport=TABLET, has_touch=True), app=app)
    if app == "lab":
        notebook.command("application:toggle-left-area")
    notebook.play("play_word_guess(['cat'])", SEARCH, BIG_SEARCH)
    guess = Guess(notebook)
    for letter in "cat":
        guess.button(letter).tap()
    guess.says("You WIN!!!!")
    search = Search(notebook)
    for word in WORDS[:2]:
        swipe(search, *search.ends(word))
        search.says(f"{word} removed")
    for word in WORDS[2:]:
        for end in search.ends(word):
            search.cell(end).tap()
    search.says("All words found!")
    big = Search(notebook, 1)
    big.root.evaluate("(root) => root.scrollIntoView({block: 'center'})")
    expect(big.grid).to_be_in_viewport(ratio=0.99)
    assert big.cell((0, 0)).bounding_box()["width"] >= 24
    notebook.shut_down()


def test_a_screen_readers_click_has_no_pointer(notebook):
    notebook.play(SEARCH)
    game = Search(notebook)
    start, end = game.ends("cat")
    game.cell(start).dispatch_event("click")
    expect(game.cell(start)).to_have_attribute("aria-selected", "true")
    game.cell(end).dispatch_event("click")
    game.says("cat removed")
    name = f"C, row {start[0]}, column {'abcdefghij'[start[1]]}, found"
    expect(game.cell(start)).to_have_accessible_name(name)


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_reduced_motion(notebook, motion, moves):
    notebook.page.emulate_media(reduced_motion=motion)
    notebook.play("play_word_guess(['a'])")
    game = Guess(notebook)
    game.press("z", "a")
    game.says("You WIN!!!!")
    animated = game.root.evaluate("""(root) => [...root.querySelectorAll("*")]
        .some((element) => getComputedStyle(element).animationName !== "none")""")
    assert animated == moves


def violations(game):
    from axe_playwright_python.sync_playwright import Axe

    if not game.page.evaluate("'axe' in window"):
        game.page.evaluate(Axe().axe_script)
    found = game.root.evaluate("async (root) => (await axe.run(root)).violations")
    return [(rule["id"], node["html"]) for rule in found for node in rule["nodes"]]


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_no_violation(notebook, theme):
    page = notebook.page
    page.emulate_media(color_scheme=theme, reduced_motion="reduce")
    expect(page.locator("body")).to_have_attribute(
        "data-jp-theme-light", str(theme == "light").lower()
    )
    notebook.play(
        "def is_lost(strikes):\n    return 1 / 0\n"
        "play_word_guess({'cat': 'A pet'}, players=['Red', 'Blue'], using=[is_lost, len])",
        SEARCH,
        "watch_placement(seed=1)",
    )
    guess, search, placement = Guess(notebook), Search(notebook), Game(notebook, "Placing words")
    search.click_ends("cat")
    for game, buttons, text in (
        (guess, ["a", "z", "Hint"], "still fits"),
        (guess, ["c", "t"], "You WIN"),
        (guess, ["Play again", "Give up"], "You gave up"),
        (guess, ["Options"], "New game"),
        (guess, ["Show the words"], "Read as 1 word"),
        (guess, ["Cancel", "Type a word for Red", "Hide it"], "no letter to guess"),
        (search, ["Hint", "Show stars"], "starts in row"),
        (search, ["Give up"], "You gave up"),
        (search, ["Options"], "Read as 4 words"),
        (search, ["Cancel", "Worksheet", "Save"], "Download it"),
        (placement, ["Next"], "which is right"),
    ):
        game.press(*buttons)
        game.shows(text)
        assert violations(game) == []

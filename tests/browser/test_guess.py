from tests.browser.playing import Guess, expect


def test_win_by_clicks_then_lose_by_typing(notebook):
    notebook.play("play_word_guess(['cat'])")
    game = Guess(notebook)
    game.press("c", "z")
    game.says("Nope... z is not in the word.")
    game.has_mask("c__")
    expect(game.button("z")).to_be_disabled()
    game.press("a", "t")
    game.says("You WIN!!!!")
    game.shows("Streak 1")

    game.press("Play again")
    game.has_mask("___")
    for strikes, letter in enumerate("bdefgh", 1):
        notebook.page.keyboard.press(letter)
        expect(game.root.locator(".wg-part:visible")).to_have_count(strikes)
    game.says("Too many guesses... You lose!")
    game.shows("Bad Guesses: b d e f g h")
    game.shows("Streak 0")
    game.has_mask("cat")


def test_one_player_types_a_word_for_the_other(notebook):
    notebook.play("play_word_guess(['cat'])")
    game = Guess(notebook)
    game.press("Options")
    game.field("Players").select_option("Two players")
    game.field("Second player").fill("<i>Blue</i>")
    game.press("Start")
    game.says("Red, it is your turn.")
    game.press("c", "a", "t", "Type a word for <i>Blue</i>")
    notebook.page.keyboard.type("42\n")
    expect(game.root.get_by_role("form")).to_contain_text("There is no letter to guess.")
    game.field("Secret word (it shows as dots)").fill("Éclair")
    game.field("Clue (if you like)").fill("<b>A cake</b>")
    game.press("Hide it")
    game.shows("Clue: <b>A cake</b>")
    notebook.page.keyboard.type("eclai")
    game.has_mask("Éclai_")
    assert "clair" not in "".join(notebook.received) + game.root.inner_html()
    notebook.page.keyboard.type("r")
    game.says("Score: Red 1, <i>Blue</i> 1")


def test_a_hint_explains_itself_and_the_computer_takes_its_turn(notebook):
    notebook.play("play_word_guess(['ox', 'ax'], seed=1)")
    game = Guess(notebook)
    game.press("Options")
    game.field("Players").select_option("Against the computer")
    game.press("Start")
    game.says("Red, it is your turn.")
    game.press("Hint")
    game.says("X is in 2 of the 2 words that still fit")
    game.press("Give up", "Play again")
    game.says("Score: Red 0, Computer 1")


def test_own_words_bring_their_alphabet(notebook):
    notebook.play("play_word_guess('animals')")
    game = Guess(notebook)
    game.shows("Theme animals")
    game.press("Options")
    game.field("Words").select_option("My own words")
    game.field("Your words, one on each line").fill("γάτα")
    game.press("Start", "γ", "α", "τ")
    game.has_mask("γάτα")
    expect(game.root.get_by_role("toolbar").get_by_role("button")).to_have_count(24)


def test_a_double_press_on_play_again_plays_no_move(notebook):
    notebook.play("play_word_guess(['ox'])")
    game, page = Guess(notebook), notebook.page
    game.press("Give up")
    game.button("Play again").click()
    game.has_mask("__")
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.keyboard.press("Enter")
    page.keyboard.press("o")
    game.has_mask("o_")
    game.shows("Strikes: 0")


def test_a_round_that_the_computer_wins_has_the_colours_of_a_loss(notebook):
    def colour():
        return game.status.evaluate("(status) => getComputedStyle(status).backgroundColor")

    notebook.play("play_word_guess(['a'], players=['Red', 'Computer'])")
    game = Guess(notebook)
    game.press("Give up")
    game.says("You gave up.")
    of_a_loss = colour()
    game.press("Play again")
    game.says("The computer got it.")
    assert colour() == of_a_loss


def test_hebrew_reads_from_the_right_and_turkish_keeps_its_dots(notebook):
    notebook.play("play_word_guess(['שלום'])", "play_word_guess(['iş'])")
    hebrew = Guess(notebook)
    hebrew.press("ש", "מ")
    hebrew.has_mask("ש__ם")
    first, last = (hebrew.root.locator(f"[data-mark={mark}]").bounding_box() for mark in "שם")
    assert first["x"] > last["x"]
    turkish = Guess(notebook, 1)
    assert [turkish.button(key).inner_text() for key in "iı"] == ["İ", "I"]


def test_the_list_shows_only_when_asked_for_and_can_be_corrected(notebook):
    notebook.play("play_word_guess(['zebbra'])")
    game = Guess(notebook)
    game.press("Options")
    assert "zebbra" not in game.root.inner_html()
    game.press("Show the words")
    box = game.field("Your words, one on each line")
    expect(box).to_have_value("zebbra")
    box.fill("zebra")
    game.press("Start")
    game.has_mask("_____")
    assert "zebra" not in game.root.inner_html()

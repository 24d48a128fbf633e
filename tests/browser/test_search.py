import pytest

from tests.browser.playing import BIG_SEARCH, SEARCH, Game, Search, expect


def test_win_by_drags_and_clicks(notebook):
    notebook.play(SEARCH)
    game = Search(notebook)
    game.drag(*game.ends("cat"))
    game.says("cat removed")
    game.drag(*game.ends("cat"))
    game.says("You have found cat already.")
    game.drag(*reversed(game.ends("tiger")), miss_by=12)
    game.says("tiger removed")
    game.click_ends("horse")
    expect(game.root.get_by_role("listitem").filter(has_text=", found")).to_have_count(3)
    expect(game.root.locator(".wg-stroke")).to_have_count(3)
    game.click_ends("polar bear")
    game.says("All words found!")
    game.press("Play again")
    game.shows("0 of 4 found")


def test_stars_keep_a_shared_letter(notebook):
    notebook.play("play_word_search(make_puzzle(['cat', 'catch'], width=5, height=1, seed=1))")
    game = Search(notebook)
    game.press("Show stars")
    game.drag((0, 0), (0, 4))
    expect(game.grid).to_have_text("CAT**")
    game.press("Show stars")
    expect(game.grid).to_have_text("CATCH")


def test_hints_timer_giving_up_and_options(notebook):
    notebook.play(SEARCH)
    game = Search(notebook)
    (row, col), _ = game.ends("cat")
    game.press("Hint")
    game.says(f"cat starts in row {row}.")
    game.press("Hint")
    game.says(f"cat starts in row {row}, column {'abcdefghij'[col]}.")
    expect(game.root.get_by_role("timer")).not_to_have_text("0:00")
    game.press("Give up")
    expect(game.root.locator(".wg-capsule.wg-missed")).to_have_count(4)
    game.press("Options")
    game.field("Words").select_option("Space")
    game.field("Size").select_option("20")
    game.press("Start")
    expect(game.grid.get_by_role("gridcell")).to_have_count(400)
    expect(game.root.get_by_role("timer")).to_have_text("0:00")


# The second is what a browser's own bars leave of a laptop's 768 lines.
@pytest.mark.parametrize("size", [(1366, 768), (1366, 650), (1024, 768)])
def test_a_20_by_20_board_needs_no_scrolling(notebook, size):
    notebook.page.set_viewport_size({"width": size[0], "height": size[1]})
    notebook.play(BIG_SEARCH)
    game = Search(notebook)
    game.root.evaluate("(root) => root.scrollIntoView({block: 'center'})")
    words = game.root.get_by_role("listitem")
    for part in (game.cell((0, 0)), game.cell((19, 19)), words.last, game.button("Give up")):
        expect(part).to_be_in_viewport(ratio=0.99)
    expect(game.button("Options")).to_be_in_viewport(ratio=0.99)


def test_watching_a_faulty_can_place(notebook):
    notebook.play(
        "def can_place(grid, word, row, col, direction):\n    return True\n"
        "watch_placement(['cat', 'tiger'], seed=1, using=[can_place])"
    )
    game = Game(notebook, "Placing words")
    game.press("Play")
    game.says("can_place said True, but it should say False.")
    game.says("off the grid")
    game.press("Next")
    game.says("place_word wrote it in.")
    expect(game.root.get_by_role("gridcell").filter(has_not_text=".")).to_have_count(3)
    game.press("Start again")
    expect(game.root.get_by_role("gridcell").filter(has_not_text=".")).to_have_count(0)


def test_typed_words_show_as_read_and_go_on_to_two_worksheets(notebook):
    notebook.play("play_word_search(seed=1)")
    game = Search(notebook)
    game.press("Options")
    game.field("Words").select_option("My own words")
    game.field("Your words, one on each line").fill("Happy New Year\nice cream cone\n42")
    as_read = game.root.get_by_role("region", name="As read")
    expect(as_read).to_contain_text("Read as 2 words")
    expect(as_read.get_by_role("listitem")).to_contain_text(["Happy New Year", "cone", "42"])
    game.press("Start")
    game.shows("0 of 2 found")
    game.press("Worksheet")
    downloads = []
    for _ in range(2):
        game.press("Save")
        with notebook.page.expect_download() as download:
            game.root.get_by_role("link", name="Download it").click()
        assert download.value.path().read_bytes().startswith(b"%PDF")
        downloads.append(download.value.suggested_filename)
    assert downloads[0] != downloads[1]


def test_a_file_is_opened_in_the_form(notebook, tmp_path):
    (tmp_path / "pets.csv").write_text("word,clue\ncat,It purrs\ndog,It barks", encoding="utf-8")
    notebook.play("play_word_search(seed=1)")
    game = Search(notebook)
    game.press("Options")
    game.field("Words").select_option("My own words")
    game.field("Or open a text file or a spreadsheet").set_input_files(tmp_path / "pets.csv")
    game.shows("Read as 2 words")
    game.press("Start")
    expect(game.root.get_by_role("listitem")).to_have_text(["1. It purrs (3)", "2. It barks (3)"])
    game.click_ends("cat")
    game.shows("1. It purrs (3) cat")


def test_a_column_is_chosen_in_the_form_with_start_in_view(notebook, tmp_path):
    (tmp_path / "two.csv").write_text("English,Spanish\ncat,gato\ndog,perro", encoding="utf-8")
    notebook.play("play_word_search(['cat'])")
    game = Search(notebook)
    game.press("Options")
    game.field("Words").select_option("My own words")
    game.field("Or open a text file or a spreadsheet").set_input_files(tmp_path / "two.csv")
    game.shows("or use Column 1 or Column 2")
    game.field("Column").select_option("2")
    expect(game.field("Your words, one on each line")).to_have_value("gato - cat\nperro - dog")
    expect(game.button("Start")).to_be_in_viewport()


def test_a_right_to_left_board_is_mirrored_for_mouse_and_keys(notebook):
    notebook.play("play_word_search(make_puzzle(['שלום', 'ספר', 'כלב'], seed=1))")
    game, keyboard = Search(notebook), notebook.page.keyboard
    assert game.middle((0, 0))[0] > game.middle((0, 1))[0]
    for word in ("שלום", "ספר", "כלב"):
        game.drag(*game.ends(word))
        game.says(f"{word} removed")
    game.cell((0, 0)).focus()
    keyboard.press("ArrowLeft")
    expect(game.cell((0, 1))).to_be_focused()


def test_a_shape_with_a_message_by_keyboard_alone(notebook):
    notebook.play(
        "play_word_search(make_puzzle(['cat', 'dog'], shape='diamond', message='hi', seed=1))"
    )
    game, keyboard = Search(notebook), notebook.page.keyboard
    expect(game.cell((0, 0))).to_have_accessible_name("outside the shape, row 0, column a")
    notebook.command("notebook:enter-command-mode")
    game.tab_into(game.grid)
    assert notebook.page.evaluate("document.activeElement.textContent").isalpha()
    for key in ("PageUp", "Home", "Enter"):
        keyboard.press(key)
    game.says("There is no letter here.")
    cursor = (0, 0)
    for end in (*game.ends("cat"), *game.ends("dog")):
        game.walk(cursor, end)
        keyboard.press("Enter")
        cursor = end
    game.says("hi")
    expect(game.root.get_by_role("gridcell", name=", message")).to_have_text(["H", "I"])

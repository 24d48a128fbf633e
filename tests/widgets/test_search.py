import json
from dataclasses import replace
from types import SimpleNamespace

import pytest

from wordgames import find_word, make_puzzle, play_word_search
from wordgames.lineup import Lineup
from wordgames.search import methods
from wordgames.search.grid import Placement
from wordgames.search.kit import SearchKit
from wordgames.search.puzzle import Puzzle
from wordgames.widgets.search import SearchWidget
from wordgames.words.builtin import builtin_words
from wordgames.words.entries import Entry, WordList

PUZZLE = Puzzle(
    tuple(map(tuple, ["CATX", "OQZJ", "WVKY"])),
    (Placement(Entry("cat"), 0, 0, (0, 1)), Placement(Entry("cow"), 0, 0, (1, 0))),
    title="Farm",
)


def select(widget, start, end):
    widget.act("select", start=list(start), end=list(end))
    return widget.state


def with_kit(**functions):
    return SearchWidget(PUZZLE, kit=SearchKit(**functions), lineup=Lineup(functions))


def test_repr_shows_the_grid_and_the_words_left():
    widget = SearchWidget(PUZZLE)
    select(widget, (0, 2), (0, 0))
    assert repr(widget) == (
        "Word Search: Farm (1 of 2 found)\n\nC A T X\nO Q Z J\nW V K Y\n\n"
        "Words to find: cow\n\n(Run this cell in Jupyter to play.)"
    )


def test_a_seed_fixes_this_game_and_the_next():
    one, other = SearchWidget(seed=4), SearchWidget(seed=4)
    first = repr(one)
    assert first == repr(other)
    one.act("again")
    other.act("again")
    assert first != repr(one) == repr(other)


def test_nothing_synced_depends_on_the_hidden_places():
    moved = tuple(replace(each, row=2, direction=(-1, 1)) for each in PUZZLE.placements)
    assert SearchWidget(PUZZLE).state == SearchWidget(replace(PUZZLE, placements=moved)).state


@pytest.mark.parametrize(
    ("end", "status"), [((0, 3), "catx not found"), ((1, 2), "not in one row"), ((0, 0), "Drag")]
)
def test_a_miss_is_explained(end, status):
    assert status in select(SearchWidget(PUZZLE), (0, 0), end)["status"][0]


def test_hints_go_in_three_steps_and_then_to_the_next_word():
    widget, hints = SearchWidget(PUZZLE), []
    for _ in range(4):
        widget.act("hint")
        hints.append(tuple(widget.state["hint"].values()))
    assert hints == [(0, None, None), (0, 0, None), (0, 0, (0, 1)), (0, 0, (0, 1))]
    assert widget.state["status"] == ["cat starts in row 0, column a, and runs right."]
    assert select(widget, (0, 0), (0, 2))["hint"] is None
    widget.act("hint")
    assert widget.state["status"] == ["cow starts in row 0."]
    assert "with 4 hints" in select(widget, (0, 0), (2, 0))["status"][-1]


def test_the_timer_runs_from_the_first_move_to_the_last(monkeypatch):
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr(
        "wordgames.widgets.search.time", SimpleNamespace(monotonic=lambda: clock.now)
    )
    widget = SearchWidget(PUZZLE)
    for clock.now, end in ((100, (0, 2)), (165, (2, 0)), (900, (0, 3))):
        state = select(widget, (0, 0), end)
    assert state["status"] == ["cow removed", "All words found!", "You took 1:05, with no hints."]
    assert (state["seconds"], state["running"]) == (65, False)


def test_giving_up_shows_the_rest_and_ends_the_game():
    widget = SearchWidget(PUZZLE)
    select(widget, (0, 0), (0, 2))
    widget.act("give_up")
    state = select(widget, (0, 0), (2, 0))
    assert [word["state"] for word in state["words"]] == ["found", "missed"]
    assert (state["result"], state["words"][1]["cells"]) == ("lost", [(0, 0), (1, 0), (2, 0)])


@pytest.mark.parametrize(
    ("count", "size", "played"), [(30, None, 30), (60, None, 12), (60, (30, 30), 60)]
)
def test_only_a_long_list_with_no_size_is_sampled(count, size, played):
    words = WordList(builtin_words("easy").entries[:count], size=size)
    state = SearchWidget(words, seed=1).state
    assert len(state["words"]) == played
    assert ("of your 60 words" in state["status"][-1]) == (played < count)


def test_none_is_left_out_on_the_way_to_the_browser_as_in_pyodide():
    widget = SearchWidget(PUZZLE)
    widget.act("hint")
    sent = widget.get_state()["state"]
    assert sent["hint"] == {"row": 0}
    assert None not in sent.values()


def test_a_theme_is_sampled():
    assert len(SearchWidget(builtin_words("fruit"), seed=1).state["words"]) == 12


def test_words_that_do_not_fit_are_refused_in_the_menus_own_terms():
    widget = SearchWidget(PUZZLE)
    widget.act("options", choice="own", text="hippopotamus", side=10)
    assert "hippopotamus" in widget.state["refusal"]
    assert "--" not in widget.state["refusal"]
    assert widget.game.puzzle is PUZZLE


def test_words_that_can_place_refused_are_named():
    def no_crossing(grid, word, row, col, direction):
        return grid[row][col] == "."

    state = with_kit(can_place=no_crossing).state
    assert [word["text"] for word in state["words"]] == ["cat"]
    assert (
        state["notes"][0] == "can_place refused these words, so the grid does not have them: cow."
    )


def test_a_grid_with_no_words_is_not_a_win():
    state = with_kit(can_place=lambda *_: False).state
    assert (state["result"], state["cheer"]) == ("lost", False)


@pytest.mark.parametrize(
    "functions",
    [
        {"make_grid": lambda width, height: []},
        {"make_grid": lambda width, height: [[]]},
        {"make_grid": lambda width, height: methods.make_grid(height, width)},
        {"make_grid": lambda width, height: [["."] * width, [], ["."]]},
        {"make_grid": lambda width, height: [["."] * width] * height},
        {"make_grid": lambda width, height: [], "can_place": lambda *_: True},
        {"place_word": lambda *_: None},
        {"place_word": lambda grid, *_: grid[0].append("X")},
    ],
)
def test_a_faulty_grid_is_noted_and_can_still_be_played(functions):
    widget = with_kit(**functions)
    assert widget.state["notes"]
    for action in ("stars", "hint", "give_up"):
        select(widget, (0, 0), (0, 2))
        widget.act(action)
    assert widget.state["problems"] == []
    assert len({len(row) for row in widget.state["rows"]}) == 1


def test_cells_off_the_board_are_not_drawn():
    widget = with_kit(word_cells=lambda *_: [(-1, 0), (0, 1), (9, 9)])
    widget.act("stars")
    state = select(widget, (0, 0), (0, 2))
    assert state["words"][0]["cells"] == state["stars"] == [(0, 1)]


def test_a_size_from_the_menu_that_is_too_small_gets_the_menus_remedy():
    widget = SearchWidget(PUZZLE)
    widget.act("options", choice="own", text="St. Petersburg\nOslo", side=10)
    assert "St. Petersburg" in widget.state["refusal"]
    assert widget.state["refusal"].endswith('12 letters. For Size, choose "To suit the words".')


def find_all(widget, puzzle):
    for placement in puzzle.placements:
        select(widget, placement.cells[0], placement.cells[-1])
    return widget.state


@pytest.mark.parametrize("ends", [((0, 0), (0, 2)), ((0, 2), (0, 0))])
def test_a_word_that_is_found_again_is_not_called_missing(ends):
    widget = SearchWidget(PUZZLE)
    select(widget, (0, 0), (0, 2))
    assert select(widget, *ends)["status"] == ["You have found cat already."]


@pytest.mark.parametrize(("directions", "backwards"), [("classic", False), ("all", True)])
def test_the_directions_in_use_are_stated(directions, backwards):
    widget = SearchWidget(PUZZLE)
    widget.act("options", choice="given", directions=directions)
    assert "Words run" in widget.state["instructions"]
    assert ("backwards" in widget.state["instructions"]) == backwards


def test_a_puzzle_with_clues_shows_an_answer_only_once_it_is_found():
    widget = play_word_search("word,clue\nzebra,Striped\nZEBRA,Striped\nkoala,Sleepy", seed=1)
    widget.act("hint")
    assert widget.state["status"][0].startswith("Number 1 starts in row")
    assert [word["text"] for word in widget.state["words"]] == ["Striped (5)", "Sleepy (5)"]
    assert "zebra" not in (json.dumps(widget.state) + repr(widget)).lower()
    cells = find_word(widget.state["rows"], "zebra")[0]
    state = select(widget, cells[0], cells[-1])
    assert [word["answer"] for word in state["words"]] == ["zebra", ""]


def test_a_theme_lists_its_words_and_not_its_clues():
    state = play_word_search("space", seed=1).state
    assert all(find_word(state["rows"], word["text"]) for word in state["words"])


def test_a_hint_on_a_right_to_left_board_says_which_way_the_eye_moves():
    widget = play_word_search(make_puzzle(["שלום"], width=4, height=1))
    for _ in range(3):
        widget.act("hint")
    assert widget.state["right_to_left"]
    assert widget.state["status"][0].endswith("column a, and runs left.")


def test_a_hidden_message_is_kept_until_the_end_and_for_the_next_game():
    puzzle = make_puzzle(["cat", "dog"], message="well done", shape="heart", seed=1)
    widget = play_word_search(puzzle)
    assert "well done" not in json.dumps(widget.state) + repr(widget)
    assert widget.state["message_cells"] == []
    state = find_all(widget, puzzle)
    assert "well done" in state["status"][-1]
    assert "".join(state["rows"][r][c] for r, c in state["message_cells"]) == "WELLDONE"
    widget.act("again")
    widget.act("give_up")
    assert "well done" in widget.state["status"][-1]
    outlines = [[[c == " " for c in row] for row in s["rows"]] for s in (state, widget.state)]
    assert outlines[0] == outlines[1]


def test_the_form_chooses_a_shape_and_a_message_but_never_a_file(tmp_path):
    widget = SearchWidget(PUZZLE)
    widget.act("options", choice="given", shape="star", message="hello")
    assert (widget.state["shaped"], widget.state["settings"]["has_message"]) == (True, True)
    drawing = tmp_path / "drawing.txt"
    drawing.write_text("#######\n" * 7, encoding="utf-8")
    widget.act("options", choice="given", shape=str(drawing))
    assert widget.state["settings"]["shape"] == "star"

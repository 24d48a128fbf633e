"""A student's functions inside a real game, and their own callbacks."""

import pytest
from ipywidgets import Button, HBox, VBox

from tests.coach.student import answer, run_cell
from wordgames import WordGamesError, guarded
from wordgames.coach.live.in_games import make_lineup
from wordgames.course import COURSE
from wordgames.guess import methods
from wordgames.search.methods import make_grid

NEEDED = ["letter_in_word", "make_mask", "spaced", "place_word", "can_place"]


def supervised(name, body, parameters="letter, word"):
    lineup = make_lineup(COURSE, [answer(name, f"def {name}({parameters}):\n    {body}")], NEEDED)
    return lineup.yours[name], lineup


def test_the_lineup_tells_yours_from_borrowed_and_unused():
    using = [
        answer("make_mask", "def make_mask(word):\n    return '?'"),
        answer("spaced", "def spaced(text): ..."),
        answer("is_lost", "def is_lost(strikes):\n    return True"),
        methods.letter_in_word,
    ]
    lineup = make_lineup(COURSE, using, NEEDED[:3])
    assert (list(lineup.yours), lineup.unused) == (["make_mask"], ["is_lost"])
    assert lineup.borrowed == ["letter_in_word", "spaced"]
    assert lineup.notes == ["spaced is not started yet, so the game borrows ours."]


def test_a_wrong_answer_goes_into_the_game():
    function, lineup = supervised("letter_in_word", "return False")
    assert (function("a", "cat"), lineup.problems) == (False, [])


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("return word[9]", "line 2: return word[9]"),
        ("while True: pass", "endless loop"),
        ("print(True)", "It gave None"),
        ("return input()", "input()"),
    ],
)
def test_a_crash_or_hang_is_told_once_a_move_and_ours_stands_in(body, told):
    function, lineup = supervised("letter_in_word", body)
    assert function("a", "cat") is True
    assert function("z", "cat") is False
    [problem] = [each.report for each in lineup.take_problems()]
    assert "letter_in_word('a', 'cat')" in problem
    assert told in problem
    function("t", "cat")
    assert "letter_in_word('t', 'cat')" in lineup.problems[0].report


def test_place_word_changes_the_games_grid_only_if_it_finishes():
    grid = make_grid(2, 1)
    function, _ = supervised("place_word", "grid[0][1] = 'X'", "grid, *rest")
    function(grid, "AB", 0, 0, (0, 1))
    assert grid == [[".", "X"]]
    function, _ = supervised("place_word", "grid.clear(); 1 / 0", "grid, *rest")
    function(grid, "AB", 0, 0, (0, 1))
    assert grid == [["A", "B"]]


def test_damage_is_noticed_in_a_large_grid():
    function, lineup = supervised("can_place", "grid[70][70] = 'X'; return True", "grid, *rest")
    function(make_grid(80, 80), "AB", 0, 0, (0, 1))
    assert "changed one of its arguments" in lineup.problems[0].report


@pytest.mark.parametrize("using", ["make_mask", ["make_mask"], [True], 3])
def test_using_refuses_what_is_not_a_function(using):
    with pytest.raises(WordGamesError, match="no quotes"):
        make_lineup(COURSE, using, NEEDED)


@pytest.mark.parametrize("fault", ["1 / 0", "while True: pass"])
def test_a_guarded_callback_shows_its_fault_in_the_game_until_it_works(fault):
    names = run_cell(f"broken = True\ndef on_press(button):\n    if broken:\n        {fault}")
    button = Button()
    button.on_click(guarded(names["on_press"]))
    game = VBox([HBox([button])])
    button.click()
    button.click()
    [_, message] = game.children
    assert f"line 4: {fault}" in message.value
    names["broken"] = False
    button.click()
    assert len(game.children) == 1


def test_a_guarded_callback_returns_its_value_and_shows_its_prints(capsys):
    assert guarded(run_cell("def f(n):\n    print('got', n)\n    return n")["f"])(3) == 3
    assert "got 3" in capsys.readouterr().out

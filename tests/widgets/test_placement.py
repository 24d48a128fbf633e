import re

import pytest

from wordgames import make_puzzle
from wordgames.lineup import Lineup, Problem
from wordgames.search import methods
from wordgames.search.kit import SearchKit
from wordgames.search.puzzle import sample_puzzle
from wordgames.widgets.placement import PlacementWidget

PUZZLE = make_puzzle(["cat", "tiger", "goat", "otter"], width=8, height=7, seed=1)


def watch(puzzle=PUZZLE, lineup=None, **functions):
    """Return the widget at its last step, and everything that it said on the way."""
    widget, said = PlacementWidget(puzzle, kit=SearchKit(**functions), lineup=lineup), ""
    for _ in widget.state["verdicts"]:
        widget.act("move", by=1)
        said += " ".join(widget.state["status"])
    assert widget.state["problems"] == []
    return widget, said


@pytest.mark.parametrize("seed", range(10))
def test_right_functions_build_the_planned_grid(seed):
    puzzle = sample_puzzle(count=1 + seed, seed=seed, directions="all")
    widget, said = watch(puzzle)
    assert set(widget.state["verdicts"]) == {"right"}
    assert "off the grid" in said
    for placement in puzzle.placements:
        assert tuple(widget.state["rows"][r][c] for r, c in placement.cells) == placement.letters


def wraps_round(grid, word, row, col, direction):
    cells = methods.word_cells(word, row, col, direction)
    return all(
        r < len(grid) and c < len(grid[0]) and grid[r][c] in (".", letter)
        for (r, c), letter in zip(cells, word, strict=True)
    )


def ignores_letters(grid, *where):
    return all(methods.in_grid(grid, *cell) for cell in methods.word_cells(*where))


def never_crosses(grid, *where):
    cells = methods.word_cells(*where)
    return all(methods.in_grid(grid, r, c) and grid[r][c] == "." for r, c in cells)


@pytest.mark.parametrize(
    ("can_place", "complaint"),
    [
        (wraps_round, r"should say False\. The . would be at \(\d, -1\)"),
        (ignores_letters, r"should say False\. The . needs"),
        (never_crosses, r"should say True\. Words may cross"),
    ],
)
def test_the_tries_show_up_common_mistakes(can_place, complaint):
    assert re.search(complaint, watch(can_place=can_place)[1])


def test_a_place_word_that_drops_a_letter_is_marked():
    widget, said = watch(
        place_word=lambda grid, word, *at: methods.place_word(grid, word[:-1], *at)
    )
    assert f"now wrong at {PUZZLE.placements[0].cells[-1]}" in said
    assert "went wrong" in widget.state["status"][-1]


def test_a_crash_is_a_wrong_step_though_ours_stood_in():
    lineup = Lineup()

    def crashes_off_the_grid(grid, *where):
        if not ignores_letters(grid, *where):
            lineup.problems.append(Problem("Oh.", "IndexError"))
        return methods.can_place(grid, *where)

    widget, _ = watch(lineup=lineup, can_place=crashes_off_the_grid)
    widget.act("restart")
    widget.act("move", by=1)
    assert (widget.state["verdicts"][0], widget.state["step_problems"]) == ("wrong", ["IndexError"])


@pytest.mark.parametrize(
    "functions",
    [
        {"make_grid": lambda width, height: []},
        {"make_grid": lambda width, height: methods.make_grid(height, width)},
        {"place_word": lambda grid, *_: grid[1].clear()},
    ],
)
def test_a_grid_of_the_wrong_shape_stops_the_show(functions):
    widget, _ = watch(**functions)
    assert "should have height 7 and width 8" in widget.state["notes"][0]


def test_repr_lists_the_tries_with_the_answers_so_far():
    widget = PlacementWidget(make_puzzle(["ox"], width=2, height=1, seed=1))
    widget.act("move", by=1)
    assert repr(widget).splitlines()[:6] == [
        "Placing words (step 1 of 4)",
        "",
        ". .",
        "",
        ' 1. can_place(grid, "OX", 0, 1, (0, 1)) -> False',
        ' 2. can_place(grid, "OX", 0, 0, (1, 0))',
    ]

from dataclasses import replace

import pytest

from wordgames.search.console import board
from wordgames.search.game import Game
from wordgames.search.grid import Placement
from wordgames.search.kit import SearchKit
from wordgames.search.placing import rebuild
from wordgames.search.puzzle import Puzzle
from wordgames.words.entries import Entry

RIGHT, DOWN, LEFT = (0, 1), (1, 0), (0, -1)


def puzzle(rows, **words):
    placements = tuple(Placement(Entry(word), *where) for word, where in words.items())
    return Puzzle(tuple(map(tuple, rows)), placements)


CROSSING = puzzle(["CAT", "OXX", "WXX"], cat=(0, 0, RIGHT), cow=(0, 0, DOWN))


def test_a_shared_letter_stays_until_both_words_are_found():
    game = Game(CROSSING)
    assert game.claim("CAT", 0, 0, RIGHT)
    assert board(game) == "   a b c \n00 C * * \n01 O X X \n02 W X X \n"
    assert not game.claim("cat", 0, 0, RIGHT)
    assert game.select((2, 0), (0, 0)) == Entry("cow")
    assert board(game) == "   a b c \n00 * * * \n01 * X X \n02 * X X \n"
    assert game.finished


def test_any_true_occurrence_counts_and_keeps_its_letters():
    game = Game(puzzle(["RAINBOW", "RAINXXX"], rain=(1, 0, RIGHT), rainbow=(0, 0, RIGHT)))
    game.claim("rainbow", 0, 0, RIGHT)
    assert game.starred() == {(0, 4), (0, 5), (0, 6)}
    assert game.claim("rain", 0, 0, RIGHT)
    assert Game(puzzle(["NOON"], noon=(0, 0, RIGHT))).claim("noon", 0, 3, LEFT)


@pytest.mark.parametrize(("start", "end"), [((0, 0), (0, 1)), ((0, 0), (1, 2)), ((0, 0), (2, 2))])
def test_other_selections_find_nothing(start, end):
    assert Game(CROSSING).select(start, end) is None


def test_a_letter_of_several_characters_is_one_cell_to_the_methods():
    hindi = puzzle([["कि", "ता", "ब"]], **{"किताब": (0, 0, RIGHT)})
    assert rebuild(hindi, SearchKit()) == (hindi, [])
    assert Game(hindi).claim("किताब", 0, 0, RIGHT)


def test_columns_after_z_stay_in_line():
    header, row = board(Game(puzzle(["AT" + "X" * 26], at=(0, 0, RIGHT)))).splitlines()
    assert header.endswith("y  z  aa ab ")
    assert len(header) == len(row)


def test_a_students_placing_bugs_show_in_the_grid():
    def only_on_empty(grid, word, row, col, direction):
        return grid[row][col] == "."

    built, refused = rebuild(CROSSING, SearchKit(can_place=only_on_empty))
    assert [str(each.entry) for each in refused] == ["cow"]
    assert built.words == (Entry("cat"),)
    built, _ = rebuild(CROSSING, replace(SearchKit(), place_word=lambda *placing: None))
    assert built.rows[0] == (".", ".", ".")

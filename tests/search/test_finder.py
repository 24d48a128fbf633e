import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.search.scanner import occurrences
from wordgames import WordGamesError, find_word

GRIDS = st.integers(1, 5).flatmap(
    lambda width: st.lists(st.text("AB", min_size=width, max_size=width), min_size=1, max_size=5)
)


@given(GRIDS, st.text("AB", min_size=1, max_size=4))
def test_it_agrees_with_the_plain_scanner(rows, word):
    found = find_word(rows, word)
    expected = occurrences(rows, {tuple(word)}, len(word))[tuple(word)]
    assert {frozenset(cells) for cells in found} == expected
    assert all("".join(rows[row][col] for row, col in cells) == word for cells in found)


def test_a_palindrome_is_found_from_both_ends():
    assert find_word(["tot"], "TOT") == [((0, 0), (0, 1), (0, 2)), ((0, 2), (0, 1), (0, 0))]


@pytest.mark.parametrize("rows", [["xca", "txx"], ["atc"], ["a", "t", "c"], [], [""]])
def test_a_word_does_not_wrap_round(rows):
    assert find_word(rows, "cat") == []


def test_rows_may_be_ragged():
    assert find_word(["c", "xaxx", "xxt"], "cat") == [((0, 0), (1, 1), (2, 2))]


def test_a_word_is_read_as_the_grid_spells_it():
    assert find_word(["TREX"], "t-rex") == [((0, 0), (0, 1), (0, 2), (0, 3))]
    assert find_word(["an\u0303o"], "AÑO") == [((0, 0), (0, 1), (0, 2))]
    assert find_word([["कि", "ता", "ब"]], "किताब") == [((0, 0), (0, 1), (0, 2))]
    assert find_word(["ANO"], "año") == []
    assert find_word(["C*T"], "ct") == []
    assert find_word(["CAT"], "") == []


@pytest.mark.parametrize("rows", ["CAT", None, [1, 2], [[1, 2]], [None]])
def test_a_grid_that_is_not_rows_of_letters_is_refused(rows):
    with pytest.raises(WordGamesError, match="list of rows"):
        find_word(rows, "cat")


def test_a_word_that_is_not_text_is_refused():
    with pytest.raises(WordGamesError, match="one word"):
        find_word(["CAT"], ["cat"])

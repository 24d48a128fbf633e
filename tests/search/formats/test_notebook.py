from dataclasses import replace
from xml.etree import ElementTree

from wordgames import make_puzzle


def html_of(puzzle):
    return ElementTree.fromstring(puzzle._repr_html_().replace("<br>", "<br/>"))


def test_the_text_form_is_what_a_pupil_sees():
    puzzle = make_puzzle(["t-rex"], width=4, height=1, title="Big")
    assert repr(puzzle) == "Big\n\nT R E X\n\nWords to find: t-rex"


def test_clues_stand_in_for_their_words():
    puzzle = make_puzzle({"polar bear": "It is white", "cat": ""})
    assert repr(puzzle).endswith("\n\n1. It is white (5, 4)\n2. cat")
    assert "polar" not in puzzle._repr_html_()


def test_a_built_in_theme_shows_its_words():
    puzzle = make_puzzle("animals", seed=0)
    assert [item.text for item in html_of(puzzle).iter("li")] == list(map(str, puzzle.words))


def test_the_html_is_the_grid_and_text_stays_text():
    puzzle = make_puzzle({"cat": "<script>&"}, title="<b>", seed=0)
    page = html_of(puzzle)
    assert tuple(tuple(cell.text for cell in row) for row in page.iter("tr")) == puzzle.rows
    assert page.find(".//strong").text == "<b>"
    assert page.find(".//li").text == "<script>& (3)"


def test_neither_form_depends_on_where_the_words_are():
    puzzle = make_puzzle(["cat"], seed=0)
    moved = replace(puzzle, placements=make_puzzle(["cat"], seed=1).placements)
    assert moved.placements != puzzle.placements
    assert (repr(moved), moved._repr_html_()) == (repr(puzzle), puzzle._repr_html_())

"""What every puzzle promises, checked by a scanner of its own."""

import os
import random
import re
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.search.scanner import EIGHT, RUDE, THREE, faults, occurrences
from wordgames import WordGamesError, make_puzzle
from wordgames.words.builtin import builtin_words

COMMON = sorted(entry.text.upper() for entry in builtin_words() if 4 <= len(entry.text) <= 10)
THREE_LETTERS = ["".join(each) for each in product("BDHLMR", "AEIOU", "BDLMNRT")]
SEEDS = st.integers(0, 10**6)
SETS = st.sampled_from(["classic", "all"])
SIDES = st.integers(1, 10)


def lists_of(words, most):
    return st.lists(words, min_size=1, max_size=most, unique=True)


def common(count, seed=0):
    return random.Random(seed).sample(COMMON, count)


def square(words, side, **options):
    return make_puzzle(words, width=side, height=side, **options)


def made_or_remade(words, width, height, **options):
    """Return the puzzle, in the size that the error names if there is an error."""
    try:
        puzzle = make_puzzle(words, width=width, height=height, **options)
    except WordGamesError as error:
        assert any(f'"{word}"' in str(error) for word in words)
        width, height = map(int, re.search(r"--size (\d+)x(\d+)", str(error)).groups())
        puzzle = make_puzzle(words, width=width, height=height, **options)
    assert (puzzle.width, puzzle.height) == (width, height)
    return puzzle


def test_the_scanner_sees_each_kind_of_fault():
    puzzle = make_puzzle(["cat"], width=3, height=1, seed=0)
    assert faults(puzzle, ["CAT"]) == []
    for extra_rows, fault in [(["TAC"], "CAT is at"), (["QQQ", "XES"], "SEX is at")]:
        spoilt = replace(puzzle, rows=(*puzzle.rows, *map(tuple, extra_rows)))
        assert fault in faults(spoilt, ["CAT"])[0]
    assert faults(puzzle, ["COT"]) == ["COT is not in its place"]
    assert faults(puzzle, ["CAT", "DOG"]) == ["1 words are placed, not 2"]


@settings(max_examples=40)
@given(lists_of(st.sampled_from(COMMON), 25), SETS, SEEDS)
def test_with_no_size_every_list_is_hidden(words, directions, seed):
    assert faults(make_puzzle(words, directions=directions, seed=seed), words) == []


@settings(max_examples=40)
@given(lists_of(st.sampled_from(COMMON), 8), SIDES, SIDES, SETS, SEEDS)
def test_a_list_fits_or_the_size_in_the_error_works(words, width, height, directions, seed):
    puzzle = made_or_remade(words, width, height, directions=directions, seed=seed)
    assert faults(puzzle, words) == []


@settings(max_examples=80)
@given(lists_of(st.text("ASTI", min_size=1, max_size=6), 7), SIDES, SIDES, SETS, SEEDS)
def test_words_that_invite_repeats_and_rudeness(words, width, height, directions, seed):
    puzzle = made_or_remade(words, width, height, directions=directions, seed=seed)
    assert faults(puzzle, words) == []


@pytest.mark.parametrize("seed", range(10))
def test_cat_dog_and_hen_occur_once_in_a_large_grid(seed):
    words = {tuple("CAT"), tuple("DOG"), tuple("HEN")}
    found = occurrences(square(["cat", "dog", "hen"], 30, seed=seed).rows, words, 3)
    assert [len(found[word]) for word in words] == [1, 1, 1]


@pytest.mark.parametrize(
    "words",
    ["TIN PLATINUM ERBIUM TERBIUM", "RAIN RAINBOW", "STOP POTS", "KAYAK NOON", "CLASS GRAPE DOG"],
)
@pytest.mark.parametrize("directions", ["classic", "all"])
def test_lists_that_force_a_repeat_or_a_rude_string_work(words, directions):
    puzzle = make_puzzle(words.split(), directions=directions, seed=1)
    assert faults(puzzle, words.split()) == []
    assert len({frozenset(each.cells) for each in puzzle.placements}) == len(words.split())


def test_words_share_their_cells_when_there_is_no_other_way():
    puzzle = make_puzzle(["stop", "pots", "top"], width=4, height=1, directions="all", seed=0)
    assert faults(puzzle, ["STOP", "POTS", "TOP"]) == []


def test_a_size_that_forces_a_rude_string_is_refused():
    # In one row of four, these spell either SEXY or, read backwards, SEX.
    with pytest.raises(WordGamesError, match=r"Could not fit .* --size 4x2"):
        make_puzzle(["se", "ex", "xy"], width=4, height=1, seed=0)


def test_the_rude_list_has_the_short_ones():
    assert {tuple(word) for word in ["ASS", "SEX", "TIT", "FAG", "CUM", "NAZI", "DAMN"]} <= RUDE


@pytest.mark.parametrize("directions", ["classic", "all"])
@pytest.mark.parametrize("seed", range(3))
def test_more_letters_than_cells(directions, seed):
    words = []
    while sum(map(len, words)) <= 15 * 15:
        words = common(len(words) + 1, seed)
    assert faults(square(words, 15, directions=directions, seed=seed), words) == []


@pytest.mark.parametrize("seed", range(3))
def test_a_tenth_more_letters_than_cells(seed):
    words = []
    while sum(map(len, words)) < 1.1 * 15 * 15:
        words = common(len(words) + 1, seed)
    assert faults(square(words, 15, directions="all", seed=seed), words) == []


@settings(max_examples=25, deadline=None)
@given(lists_of(st.sampled_from(COMMON), 15), lists_of(st.sampled_from(COMMON), 8), SETS, SEEDS)
def test_a_message_is_in_the_first_cells_left_over(words, message, directions, seed):
    puzzle = make_puzzle(words, message=" ".join(message), directions=directions, seed=seed)
    assert faults(puzzle, words) == []


def test_a_message_that_has_no_room_is_named_with_a_size_that_works():
    with pytest.raises(WordGamesError, match="message's 8 letters"):
        square(["CAT", "DOG"], 3, message="well done", seed=0)
    assert (
        faults(made_or_remade(["CAT", "DOG"], 3, 3, message="well done", seed=0), ["CAT", "DOG"])
        == []
    )


def test_a_large_crowded_grid():
    words = common(420)
    assert faults(square(words, 50, directions="all", seed=0), words) == []


def test_long_words_in_a_crowded_grid():
    rng = random.Random(0)
    words = ["".join(rng.choices("BCDFGHJLMNPRVWZ", k=40)) for _ in range(6)]
    assert faults(make_puzzle(words, width=41, height=7, seed=0), words) == []


def test_hundreds_of_three_letter_words():
    assert faults(make_puzzle(THREE_LETTERS, directions="all", seed=0), THREE_LETTERS) == []


def test_filler_that_cannot_be_cleaned_is_refused(monkeypatch):
    monkeypatch.setattr("wordgames.search.generate.filling.MOST_TRIES", 100)  # To reach it quickly.
    with pytest.raises(WordGamesError, match="Take out some of the shortest"):
        square(THREE_LETTERS, 120, seed=0)


@pytest.mark.parametrize(("directions", "expected"), [("classic", THREE), ("all", EIGHT)])
@pytest.mark.parametrize("side", [30, 16])
def test_directions_are_evenly_mixed(directions, expected, side):
    puzzle = square(common(24), side, directions=directions, seed=3)
    uses = Counter(each.direction for each in puzzle.placements)
    assert set(uses) == set(expected)
    assert max(uses.values()) - min(uses.values()) <= (0 if side == 30 else 2)


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize(
    ("words", "side"), [("cat cow cup", 3), ("lamp frog kite", 5), ("a i horse cat dog", 5)]
)
def test_each_classic_direction_is_used_where_it_can_be(words, side, seed):
    placements = square(words.split(), side, seed=seed).placements
    assert {each.direction for each in placements if len(each.cells) > 1} == set(THREE)


@pytest.mark.parametrize("words", ["TOT TAT", "CAT DOG HEN"])
def test_a_direction_that_cannot_be_used_is_left_out(words):
    assert faults(square(words.split(), 3, seed=0), words.split()) == []


def test_a_seed_gives_the_same_puzzles_in_any_process():
    cases = [(common(10), 20), (common(32), 15), (["кот", "año", "किताब"], 6)]
    script = (
        "from wordgames import make_puzzle\n"
        f"for words, side in {cases!a}:\n"
        "    print(ascii(make_puzzle(words, width=side, height=side, directions='all', seed=7)))"
    )
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": n}
        )
        for n in "12"
    }
    assert len(outputs) == 1


def test_other_seeds_give_other_puzzles():
    grids = {make_puzzle(["cat", "dog"], seed=seed).rows for seed in [1, 2, 3, None, None]}
    assert len(grids) == 5


def test_accents_do_not_hide_a_rude_word():
    words, plain = ["élève", "hôpital", "garçon", "où", "maïs", "gâteau"], "EEOCUIA"
    fold = str.maketrans("ÉÈÔÇÙÏÂ", plain)
    for seed in range(60):
        rows = make_puzzle(words, width=15, height=15, seed=seed).rows
        text = " ".join("".join(line) for line in [*rows, *zip(*rows, strict=True)])
        assert [each for each in RUDE if "".join(each) in text.translate(fold)] == [], seed

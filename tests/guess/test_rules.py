from itertools import islice
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordgames import WordGamesError
from wordgames.guess import methods
from wordgames.guess.kit import GuessKit
from wordgames.guess.match import Match, deal
from wordgames.guess.round import Round
from wordgames.words.entries import Entry
from wordgames.words.letters import characters

letters = st.text("abcde", min_size=1, max_size=12)


def played(word, guesses=""):
    current = Round(Entry(word), GuessKit())
    for guess in guesses:
        current.guess(guess)
    return current


@pytest.mark.parametrize(
    ("word", "guesses", "shown"),
    [
        ("Alaska", "a", "A_a__a"),
        ("yo-yo", "", "__-__"),
        ("R2D2", "2", "_2_2"),
        ("polar bear", "a", "___a_ __a_"),
        ("éclair", "e", "é_____"),
        ("e\u0301clair", "é", "é_____"),
        ("Straße", "s", "S___ß_"),
        ("İzmir", "i", "İ__i_"),
        ("किताब", "क", "कि__"),
        ("γάτος", "ασ", "_ά__ς"),
    ],
)
def test_case_accents_and_punctuation_never_cost_a_strike(word, guesses, shown):
    current = played(word, guesses)
    assert ("".join(current.shown()), current.strikes) == (shown, 0)


@given(letters, letters)
def test_the_mask_shows_exactly_the_guessed_letters(word, guesses):
    mask = methods.make_mask(word)
    for guess in guesses:
        mask = methods.update_mask(mask, word, guess)
    assert mask == "".join(letter if letter in guesses else "_" for letter in word)
    assert methods.is_solved(mask) == (set(word) <= set(guesses))


@given(st.text(st.characters(categories=["Lu", "Ll"]), min_size=1, max_size=8))
def test_a_word_in_any_script_is_won_by_typing_its_letters(word):
    current = played(word, [letter.lower() for letter in characters(word)])
    assert (current.won, current.strikes) == (True, 0)


def test_the_sixth_strike_loses_even_if_it_repeats():
    assert not played("cat", "zzzzz").over
    assert played("cat", "zzzzzz").lost


@given(st.integers(2, 9), st.integers())
def test_no_word_repeats_until_the_list_is_used_up(size, seed):
    entries = [Entry("a" * length) for length in range(1, size + 1)]
    dealt = list(islice(deal(entries, Random(seed)), 2 * size))
    assert set(dealt[:size]) == set(dealt[size:]) == set(entries)
    assert dealt[size - 1] != dealt[size]


@pytest.mark.parametrize("players", ["Red", ["Red", "Red"], ["Red", " "], [1, 2]])
def test_players_who_cannot_be_told_apart_are_refused(players):
    with pytest.raises(WordGamesError, match="name"):
        Match([Entry("cat")], Random(), players)

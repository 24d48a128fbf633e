"""The words that come with the package."""

import re
from importlib.resources import files
from statistics import mean

import pytest

from wordgames import WordGamesError, pick_word
from wordgames.words.builtin import LEVELS, builtin_words, theme_names

ALL_WORDS = [entry.text for entry in builtin_words()]


def test_the_list_is_large_plain_and_without_repeats():
    assert sum(len(word) >= 4 for word in ALL_WORDS) >= 3000
    assert all(re.fullmatch("[a-z]{3,13}", word) for word in ALL_WORDS)
    assert len(set(ALL_WORDS)) == len(ALL_WORDS)


def test_each_level_has_longer_words_than_the_last():
    easy, medium, hard = ([len(entry.text) for entry in builtin_words(name)] for name in LEVELS)
    assert max(easy) <= 6
    assert mean(easy) + 1 < mean(medium) < mean(hard) - 1


def test_common_words_that_are_unfit_for_a_class_stay_out():
    unfit = "kill murder death dead suicide gun bomb sex rape naked drug beer drunk stupid idiot"
    unfit += " ugly fat hell damn slave racist"
    themed = [entry.text for name in theme_names() for entry in builtin_words(name)]
    assert set(unfit.split()).isdisjoint(ALL_WORDS + themed)


def test_there_are_at_least_ten_themes():
    assert len(theme_names()) >= 10


@pytest.mark.parametrize("name", theme_names())
def test_a_theme_has_clues_that_do_not_give_the_word_away(name):
    words = builtin_words(name)
    assert len({entry.text for entry in words}) == len(words) >= 25
    for entry in words:
        assert re.fullmatch("[a-z]+", entry.text)
        assert entry.theme == name
        assert entry.clue
        assert entry.text not in entry.clue.lower()


def test_an_unknown_name_lists_the_choices():
    with pytest.raises(WordGamesError, match="easy, medium, hard, animals"):
        builtin_words("../easy")


def test_the_licence_is_beside_the_data():
    licence = files("wordgames.words") / "data" / "LICENSE.txt"
    assert "Kevin Atkinson" in licence.read_text(encoding="utf-8")


def test_pick_word():
    picks = [pick_word(seed=seed) for seed in range(20)]
    assert picks == [pick_word(seed=seed) for seed in range(20)]
    assert len(set(picks)) > 15
    assert set(picks) <= set(ALL_WORDS)
    assert pick_word(["Alaska"]) == "Alaska"
    assert pick_word("space") in map(str, builtin_words("space"))


def test_pick_word_refuses_a_bad_seed():
    with pytest.raises(WordGamesError, match="whole number"):
        pick_word(seed=[1])

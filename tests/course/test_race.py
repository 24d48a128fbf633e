import re

import pytest

from wordgames import WordGamesError, race
from wordgames.course import race as race_module
from wordgames.guess.strategy import choose_letter

WORDS = ["cab", "bad", "fuzz", "jazz", "abracadabra", "abracadabras"]


def alphabetical(words, mask, bad_guesses):
    words.clear()  # Damage to the list must not reach the race.
    for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ":
        if letter.lower() not in mask + bad_guesses:
            return letter
    return ""


def test_three_racers_play_every_word():
    result = race(alphabetical, WORDS)
    assert result.games == 6
    assert list(result.wins) == ["Yours", "Fixed order", "Ours"]
    assert (result.wins["Yours"], result.wins["Ours"]) == (2, 6)
    assert str(result).startswith("alphabetical won 2 of 6: 4 words behind ours.")


def test_the_text_and_the_chart_give_the_same_figures():
    result = race(alphabetical, WORDS)
    text, html = str(result), re.sub("<[^>]+>", " ", result._repr_html_())
    assert re.findall(r"[\d.]+%", text) == re.findall(r"[\d.]+%", html)
    assert re.search(r"^ +3 +2 +#{10} 100.0%", text, re.MULTILINE)
    assert re.search(r"^ +11\+ +2 +\.{10} +0.0%", text, re.MULTILINE)
    assert text == str(race(alphabetical, WORDS[::-1]))


def test_a_long_list_is_sampled_and_that_is_said():
    result = race(choose_letter)
    assert result.games == 1000
    assert "picked evenly from" in str(result)
    assert result.wins["Fixed order"] < result.wins["Yours"] <= result.wins["Ours"]


def test_any_alphabet_and_spelling_can_be_raced():
    assert race(choose_letter, ["Ёж", "кот", "Crème brûlée"]).wins["Yours"] == 3


def stub(words, mask, bad_guesses):
    """Return a letter."""


def crashes(words, mask, bad_guesses):
    return words[99]


def loops(words, mask, bad_guesses):
    while True:
        pass


def prints(words, mask, bad_guesses):
    print("a")


@pytest.mark.parametrize(
    ("strategy", "explanation"),
    [
        (stub, "stub is not started yet"),
        (crashes, "return words[99]"),
        (loops, "endless loop"),
        (prints, "must return its letter"),
        (lambda words, mask, bad_guesses: "a", "tried already"),
        (lambda words, mask, bad_guesses: "", "one letter"),
        (lambda words, mask, bad_guesses: "_", "one letter"),
        (lambda words, mask, bad_guesses: ["a"], "one letter"),
        (lambda words, mask, bad_guesses: input(), "input()"),
        (lambda words: "a", "TypeError"),
    ],
)
def test_a_broken_strategy_is_explained_and_the_others_still_race(strategy, explanation):
    result = race(strategy, WORDS)
    assert explanation in str(result)
    assert list(result.wins) == ["Fixed order", "Ours"]


def test_a_strategy_that_is_too_slow_drops_out(monkeypatch):
    monkeypatch.setattr(race_module, "SECONDS_FOR_THE_RACE", -1)
    assert "Too slow" in str(race(alphabetical, WORDS))


def test_a_students_value_stays_text():
    assert "<script>" not in race(lambda *_: "<script>", WORDS)._repr_html_()


def test_bad_arguments_get_one_line():
    with pytest.raises(WordGamesError, match="not a function"):
        race("choose_letter")
    with pytest.raises(WordGamesError):
        race(choose_letter, [])

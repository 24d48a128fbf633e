from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordgames.guess.methods import is_lost, is_solved, make_mask, update_mask
from wordgames.guess.race import fixed_order, words_won
from wordgames.guess.solver import Advice, Solver
from wordgames.guess.strategy import choose_letter, filter_words
from wordgames.words.builtin import builtin_words
from wordgames.words.letters import guess_keys, is_letter

word_lists = st.lists(st.text("abcdefghiж", min_size=1, max_size=4), min_size=1, max_size=60)


def as_strategy(solver):
    return lambda _words, mask, bad_guesses: solver.advise(mask, bad_guesses).letter


def positions(secret, choose):
    """Play one round the plain way, and yield each (mask, bad guesses), the last one too."""
    mask, bad_guesses = make_mask(secret), ""
    while not is_solved(mask) and not is_lost(len(bad_guesses)):
        yield mask, bad_guesses
        letter = choose(mask, bad_guesses)
        mask = update_mask(mask, secret, letter)
        bad_guesses += "" if letter in secret else letter
    yield mask, bad_guesses


@pytest.mark.parametrize(
    ("advice", "text"),
    [
        (Advice("e", 41, 57), "E is in 41 of the 57 words that still fit"),
        (Advice("ж", 1, 1), "Ж is in the only word that still fits"),
        (Advice("t", 0, 0), "No word that I know fits, so T is only a guess"),
    ],
)
def test_advice_explains_itself(advice, text):
    assert advice.explain() == text


@given(word_lists)
def test_the_explanation_is_true_at_every_turn(words):
    solver = Solver(words)
    turns = list(positions(words[0], lambda mask, bad: solver.advise(mask, bad).letter))
    for mask, bad_guesses in turns[:-1]:
        advice = solver.advise(mask, bad_guesses)
        fitting = set(filter_words(words, mask, bad_guesses))
        assert advice.letter not in mask + bad_guesses
        assert advice.fitting == len(fitting)
        assert advice.having == sum(advice.letter in word for word in fitting) > 0


@given(word_lists)
def test_the_order_of_the_list_does_not_matter(words):
    mask = make_mask(words[0])
    assert Solver(words).advise(mask, "") == Solver(reversed(words)).advise(mask, "")


def test_a_blank_hides_no_letter_that_is_on_show():
    assert Solver(["tot", "top"]).advise("to_", "") == Advice("p", having=1, fitting=1)


@pytest.mark.parametrize("words", [[], ["cat"], ["кот", "кит"]])
def test_it_always_has_an_untried_letter(words):
    solver, tried = Solver(words), ""
    for _ in range(60):
        advice = solver.advise("_______", tried)
        assert is_letter(advice.letter)
        assert advice.letter not in tried
        assert advice.fitting == 0
        tried += advice.letter


def test_a_blind_guess_is_the_commonest_letter_of_the_list():
    assert Solver(["кот", "ток", "тот"]).advise("_____", "").letter == "т"


def test_it_plays_an_alphabet_of_thousands():
    rng = Random(1)
    words = ["".join(chr(0x4E00 + rng.randrange(2000)) for _ in range(3)) for _ in range(300)]
    advice = Solver(words).advise("___", "")
    assert advice.having == sum(advice.letter in word for word in words)


def test_looking_ahead_beats_the_commonest_letter_on_3000_words():
    keys = sorted({guess_keys(entry.text) for entry in builtin_words()})
    words = Random(1).sample([key for key in keys if len(key) >= 4], 3000)
    wins = len(words_won(as_strategy(Solver(words)), words))
    assert wins >= 0.97 * len(words)
    assert wins > len(words_won(choose_letter, words)) > 0.95 * len(words)


@given(word_lists, st.permutations("abcdefghiж"))
def test_a_race_gives_the_results_of_playing_each_round_alone(words, order):
    def choose(mask, bad_guesses):
        return next(letter for letter in order if letter not in mask + bad_guesses)

    won = {word for word in words if is_solved(list(positions(word, choose))[-1][0])}
    assert words_won(fixed_order("".join(order)), words) == won


def test_a_race_refuses_a_repeated_letter_instead_of_running_for_ever():
    with pytest.raises(ValueError, match="untried"):
        words_won(lambda *_: "a", ["cat"])

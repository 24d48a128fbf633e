"""What counts as one letter."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordgames.words.letters import (
    characters,
    grid_letters,
    guess_key,
    guess_keys,
    is_letter,
    is_turkish,
)


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("polar bear", "P O L A R B E A R"),
        ("o'clock", "O C L O C K"),
        ("Hawaiʻi", "H A W A I I"),
        ("t-rex", "T R E X"),
        ("R2D2", "R 2 D 2"),
        ("Straße", "S T R A S S E"),
        ("año", "A Ñ O"),
        ("an\u0303o", "A Ñ O"),
        ("кошка", "К О Ш К А"),
        ("किताब", "कि ता ब"),
        ("שלום", "ש ל ו מ"),
        ("كتـاب", "ك ت ا ب"),
        ("?!", ""),
    ],
)
def test_grid_letters(text, cells):
    assert grid_letters(text) == tuple(cells.split())


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("Alaska", "alaska"),
        ("éclair", "eclair"),
        ("yo-yo", "yoyo"),
        ("R2D2", "rd"),
        ("Straße", "strase"),
        ("İışık", "iisik"),
        ("Łódź", "lodz"),
        ("ήλιος", "ηλιοσ"),
        ("ёй", "ей"),
        ("한글", "한글"),
    ],
)
def test_guess_keys(text, keys):
    assert guess_keys(text) == keys


@pytest.mark.parametrize(
    ("words", "first"),
    [
        (["kedi", "balık"], "KEDİ"),
        (["inek", "s\u0327eker"], "İNEK"),
        (["kiwi", "café"], "KIWI"),
        (["pisică", "şarpe"], "PISICĂ"),
    ],
)
def test_the_capital_of_i_has_a_dot_only_in_a_turkish_list(words, first):
    assert "".join(grid_letters(words[0], turkish=is_turkish(words))) == first


def test_only_letters_are_letters():
    assert all(map(is_letter, ["a", "É", "я", "कि"]))
    assert not any(map(is_letter, ["", " ", "2", "-", "'", "’", "ʼ"]))


spellings = st.text(st.characters(categories=["L"], max_codepoint=0x52F) | st.sampled_from(" -'2"))


@given(spellings)
def test_composed_and_decomposed_spellings_agree(text):
    composed, decomposed = (unicodedata.normalize(form, text) for form in ("NFC", "NFD"))
    assert grid_letters(composed) == grid_letters(decomposed)
    assert guess_keys(composed) == guess_keys(decomposed)


@given(spellings)
def test_each_letter_has_one_key_and_typing_that_key_finds_it(text):
    keys = guess_keys(text)
    assert len(keys) == sum(map(is_letter, characters(text)))
    assert all(guess_key(key) == key for key in keys)

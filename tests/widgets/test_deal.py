import pytest

from wordgames import WordGamesError
from wordgames.widgets.deal import Settings, deal_puzzle
from wordgames.words.sources import load_words


def test_a_size_from_the_menu_that_is_too_small_gets_the_menus_remedy():
    with pytest.raises(WordGamesError) as refusal:
        deal_puzzle(load_words(["St. Petersburg", "Oslo"]), Settings(side=10), seed=0)
    assert "St. Petersburg" in str(refusal.value)
    assert str(refusal.value).endswith('12 letters. For Size, choose "To suit the words".')

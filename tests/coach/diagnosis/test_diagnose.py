"""How a cause is found. The corpus holds the many examples of which cause is named."""

from itertools import count

import pytest

from tests.coach.student import answer
from wordgames import check
from wordgames.coach.live.hints import worked_answer
from wordgames.coach.running import limits as watch
from wordgames.course import COURSE

BUSY_WORK = "for _ in range({}):\n        pass"


def without_source(name, code):
    names = dict(answer(name, code).__globals__)
    exec(code, names)
    return names[name]


@pytest.mark.parametrize(
    ("name", "last_line", "cause"),
    [
        ("letter_in_word", "return letter in word[1:]", "off by one at the start"),
        ("count_letter", "return word.count(letter) - 1", "off by one"),
    ],
)
def test_an_answer_that_does_much_work_still_gets_its_cause(name, last_line, cause):
    code = f"def {name}(letter, word):\n    {BUSY_WORK.format(12_000)}\n    {last_line}"
    assert check(answer(name, code)).cause == cause


def test_a_busy_computer_gives_the_same_report(monkeypatch):
    code = f"def is_lost(strikes):\n    {BUSY_WORK.format(1000)}\n    return strikes >= 4 + 3"
    function = answer("is_lost", code)
    usual = str(check(function))
    # Each line seems to take 0.4 ms, so a case takes longer than a loop is allowed.
    monkeypatch.setattr(watch, "perf_counter", count(step=0.0004).__next__)
    assert str(check(function)) == usual
    assert "Off by one" in usual


def test_an_edit_is_not_trusted_when_a_decorator_is_the_mistake():
    code = """
        import functools
        def doubled(function):
            return functools.wraps(function)(lambda word: function(word) * 2)
        @doubled
        def make_mask(word):
            return "_" * len(word.lower()) if word == word else ""
    """
    assert check(answer("make_mask", code)).cause is None


def test_a_harmless_global_is_not_blamed():
    code = "limit = 6\ndef is_lost(strikes):\n    return strikes % limit == 0"
    report = check(answer("is_lost", code))
    assert report.status == "failed"
    assert report.cause_id != "global"


def test_one_answer_for_every_call_is_a_clue_and_not_a_cause():
    code = "def letter_in_word(c, w):\n    return {c: w} == {}"
    report = check(answer("letter_in_word", code))
    assert report.cause is None
    assert "the same for every call" in str(report)


@pytest.mark.parametrize(
    ("name", "right", "wrong", "cause"),
    [
        ("play_round", "bad_guesses += letter", "bad_guesses = letter", "earlier bad guesses"),
        ("play_round", "bad_guesses += letter", "pass", "not recording a wrong guess"),
        ("play_round", "bad_guesses += letter", "bad_guesses += letter * 2", "several strikes"),
        ("play_round", "is_solved(mask)", "is_solved(word)", "a win too soon"),
        ("play_round", "is_solved(mask)", "False", "not ending the round at a win"),
        ("play_round", "is_lost(len(bad_guesses))", "len(bad_guesses) > 2", "a loss too soon"),
        ("play_round", "return True", "return False", "the wrong value"),
        ("play_game", "in words", "in words[::-1]", "in their order"),
        ("play_game", "in words", "in words * 2", "words have run out"),
        ("play_game", "wants_to_stop(answer)", "answer != 'yes'", 'not "no"'),
        ("play_match", "+= 1", "= 1", "missing from the score"),
        ("play_match", "{players[turn]}", "{players[0]}", "whose turn"),
        ("play_search", "found += ", "found = ", "found earlier"),
        ("play_search", "word in remaining and ", "", "still hidden"),
        ("play_search", "len(remaining) > 0", "len(hidden) > 0", "not ending"),
        ("play_search", "len(remaining) > 0", "not found", "while a word is still hidden"),
    ],
)
def test_a_console_loops_logic_is_diagnosed_from_its_dialog_alone(name, right, wrong, cause):
    code = worked_answer(COURSE, COURSE.exercises[name]).replace(right, wrong)
    assert cause in str(check(without_source(name, code)).cause)


def test_an_endless_loop_is_told_before_a_missing_return():
    code = "def make_mask(word):\n    while len(word) > 0:\n        mask = '_'"
    report = check(answer("make_mask", code))
    assert (report.cause_id, report.diagnosis.has_more) == ("endless", True)

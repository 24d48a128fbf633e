from copy import deepcopy
from time import process_time

import pytest

from tests.coach.student import answer, run_cell
from wordgames import WordGamesError, check, hint, ready, rehearse, solution
from wordgames.coach import trial
from wordgames.coach.course import EXERCISES
from wordgames.coach.hints import worked_answer

RIGHT = "def letter_in_word(letter, word):\n    return letter in word\n"
EARLY = """
    def letter_in_word(letter, word):
        for character in word:
            if character == letter:
                return True
            else:
                return False
"""


def checked(name, code):
    return check(answer(name, code))


def with_tests(tests, function=RIGHT):
    names = run_cell(tests, run_cell(function))
    return check(names["letter_in_word"], *(v for k, v in names.items() if k.startswith("test")))


def test_a_failure_reads_in_six_lines():
    assert str(checked("letter_in_word", EARLY)).splitlines() == [
        "letter_in_word is not right yet.",
        "  Call:         letter_in_word('t', 'at')",
        "  Returned:     False",
        "  Expected:     True",
        "  Likely cause: Returning too early, from inside the loop. "
        "Only the first character of the word gets a say.",
        "  Next step:    One character that does not match proves nothing. "
        "When can you be sure of False?",
    ]


@pytest.mark.parametrize("body", ["...", "pass", '"""Doc."""', '"""Doc."""\n    ...  # here'])
def test_a_stub_is_not_started_with_or_without_its_source(body):
    code, sourceless = f"def make_mask(word):\n    {body}", {}
    exec(code, sourceless)
    for report in (checked("make_mask", code), check(sourceless["make_mask"])):
        assert (report.status, report.cause) == ("not started", None)


def test_an_unknown_mistake_gets_no_cause():
    report = checked("spaced", "def spaced(text):\n    return text[::-1] + 'xyz'[: len(text)]")
    assert (report.status, report.cause) == ("failed", None)
    assert "hint(spaced)" in str(report)


def test_calling_our_function_is_not_the_students_work():
    code = """
        from wordgames.guess import methods
        def make_mask(word):
            return methods.make_mask(word)
    """
    assert checked("make_mask", code).cause == "handing in the course's own function"


@pytest.mark.parametrize("old", [EARLY, "def letter_in_word(letter, word): ..."])
def test_a_misspelt_def_is_pointed_out(old):
    names = run_cell(RIGHT.replace("in_word", "in_wrod"), run_cell(old))
    report = check(names["letter_in_word"])
    assert "misspelt" in report.cause
    assert "letter_in_wrod" in str(report)


def test_a_faulty_helper_is_blamed_and_not_its_caller():
    code = """
        def spaced(text):
            return "".join(character + " " for character in text)
        def status_line(bad):
            return f"Strikes: {len(bad)}\\tBad Guesses: {spaced(bad)}"
    """
    assert "The mistake is in spaced" in str(checked("status_line", code))


def test_masks_and_grids_show_their_differences():
    forgetful = "def update_mask(m, w, c):\n    return ''.join(x if x == c else '_' for x in w)"
    assert "'_t'\n  Expected:     'at'\n                 ^" in str(
        checked("update_mask", forgetful)
    )
    report = checked("make_grid", "def make_grid(w, h):\n    return [['.'] * h for _ in range(w)]")
    assert "yours     expected\n                 . [.]     .\n" in str(report)
    assert "<mark>[.]</mark>" in report._repr_html_()


def test_a_dialog_shows_its_first_wrong_line_with_spaces_and_tabs_visible():
    code = worked_answer(EXERCISES["play_round"]).replace("\\tYou", "    You")
    report = checked("play_round", code)
    assert "····You·WIN!!!!¶" in str(report)
    assert "→You·WIN!!!!¶" in str(report)
    assert "tab" in report.cause


def test_student_text_stays_text_in_html():
    report = checked("make_mask", "def make_mask(word):\n    raise ValueError('<img src=x>')")
    assert "<img" not in report._repr_html_()
    assert "&lt;img src=x&gt;" in report._repr_html_()


def test_good_tests_catch_every_planted_bug_also_through_a_helper():
    report = with_tests("""
        def found(letter):
            return letter_in_word(letter, "cat")
        def test_all():
            assert found("c") and found("a") and found("t") and not found("z")
    """)
    assert report.tests.caught == report.tests.planted > 0
    assert len(report.tests.calls) == 4


def test_weak_tests_pass_with_a_nudge_and_the_function_is_put_back():
    names = run_cell(RIGHT + "def test_one():\n    assert letter_in_word(word='cat', letter='c')")
    function = names["letter_in_word"]
    report = check(function, names["test_one"])
    assert report.status == "passed"
    assert 0 < report.tests.caught < report.tests.planted
    assert "Missed:" in str(report)
    assert names["letter_in_word"] is function


def test_a_function_in_a_closure_is_swapped_too():
    def letter_in_word(letter, word):
        return letter in word

    def test_last():
        assert letter_in_word("t", "cat")

    assert check(letter_in_word, test_last).tests.caught > 0


def test_a_wrong_test_is_called_wrong_and_costs_the_function_nothing():
    report = with_tests("def test_z():\n    assert letter_in_word('z', 'cat')")
    assert (report.status, report.tests.wrong) == ("passed", ("test_z",))
    assert "letter_in_word('z', 'cat') gives False" in str(report)


@pytest.mark.parametrize(
    ("test", "complaint"),
    [
        ("def test_a():\n    letter_in_word('a', 'cat')", "asserts nothing"),
        ("def test_a():\n    assert True", "never calls"),
        ("def test_a(): ...", "is empty"),
        ("def test_a(word):\n    assert word", "has parameters"),
        ("def test_a():\n    while True: pass", "line 2: while True: pass"),
        ("test_a = None", "with no ()"),
    ],
)
def test_a_worthless_test_counts_for_nothing(test, complaint):
    report = with_tests(test)
    assert complaint in str(report)
    assert (report.status, report.tests.calls, report.tests.caught) == ("passed", set(), 0)


def test_a_students_test_can_find_what_our_cases_miss():
    function = "def letter_in_word(letter, word):\n    return letter in word[:30]"
    report = with_tests("def test_a():\n    assert letter_in_word('b', 'a' * 40 + 'b')", function)
    assert report.status == "failed"


def test_hints_begin_with_the_mistake_and_end_at_the_solution():
    function = answer("letter_in_word", EARLY)
    shown = [str(hint(function)) for _ in range(6)]
    assert "returning too early" in shown[0]
    assert len(shown[0]) < len(shown[1]) < len(shown[2])
    assert "solution(letter_in_word)" in shown[-1]
    assert "def letter_in_word" in str(solution(function))


@pytest.mark.parametrize(
    ("argument", "remedy"),
    [
        (True, "no quotes"),
        (run_cell("def make_msak(w): ...")["make_msak"], "Did you mean make_mask"),
    ],
)
def test_check_refuses_what_is_no_exercise(argument, remedy):
    with pytest.raises(WordGamesError, match=remedy):
        check(argument)


def test_ready_names_what_is_unfinished(capsys):
    assert ready(answer("letter_in_word", RIGHT))
    assert not ready(answer("letter_in_word", EARLY))
    assert capsys.readouterr().out == "Finish letter_in_word first, then run this cell again.\n"


def test_rehearse_types_the_answers_and_says_when_they_run_out():
    greet = run_cell("def greet():\n    print('Hi', input('Name? '))\n    return 7")["greet"]
    rehearsal = rehearse(greet, typing=["Red"])
    assert (rehearsal.output, rehearsal.result) == ("Name? Hi Red\n", 7)
    with pytest.raises(WordGamesError, match="answer number 1"):
        rehearse(greet)
    with pytest.raises(WordGamesError, match="while True"):
        rehearse(run_cell("def f():\n    while True: pass")["f"])


def test_a_comparison_without_assert_is_not_a_test():
    report = with_tests("""
        def test_a():
            assert letter_in_word("c", "cat")
            letter_in_word("z", "cat") == False
    """)
    assert len(report.tests.calls) == 1
    assert "Line 3 has no assert" in str(report)


def test_two_asserts_about_one_call_are_two_tests():
    names = run_cell("""
        def make_grid(width, height):
            return [["."] * width for _ in range(height)]
        def test_a():
            grid = make_grid(2, 3)
            assert len(grid) == 3
            assert len(grid[0]) == 2
            assert True
    """)
    assert len(check(names["make_grid"], names["test_a"]).tests.calls) == 2


def test_a_crash_in_a_helper_shows_the_call_and_its_values():
    code = """
        def too_many(strikes):
            return strikes >= 6
        def game_state(game):
            return "lost" if too_many(game["bad_guesses"]) else "playing"
    """
    text = str(checked("game_state", code))
    assert "in game_state, line 4" in text
    assert "in too_many, line 2" in text
    assert "strikes = '" in text


@pytest.mark.parametrize("wiring", ["key.on_click(on_press())", "key.on_click(on_press(key))"])
def test_calling_a_callback_too_soon_is_named_without_a_traceback(wiring, caplog):
    code = worked_answer(EXERCISES["make_keys"]).replace("key.on_click(on_press)", wiring)
    assert checked("make_keys", code).cause == "calling on_press instead of handing it over"
    assert caplog.records == []


def test_a_variable_left_over_from_another_cell_is_named():
    code = "word = 'cat'\ndef is_solved(mask):\n    return '_' not in mask[: len(word)]"
    assert checked("is_solved", code).cause == "leaning on a global variable"


@pytest.mark.parametrize(
    ("name", "code", "cause"),
    [
        ("wants_to_stop", "(a): return a.lower == 'no'", "without its ()"),
        ("wants_to_stop", "(a): return True if a == 'no' or 'No' else False", "always true"),
        ("update_mask", "(m, w, c):\n m.replace('_', c)\n return m", "throwing away"),
        ("make_mask", "(w):\n print(w.lower())\n return w", "None"),
    ],
)
def test_slips_are_named_without_the_source(name, code, cause):
    names = {}
    exec(f"def {name}{code}", names)
    assert cause in str(check(names[name]).cause)


@pytest.mark.parametrize(
    "body",
    [
        "exit()",
        "raise type('Odd', (Exception,), {'__str__': lambda self: 1 / 0})",
        "grid = []; grid.append(grid); return grid",
        "return [['.'] * 3000] * 3000",
        "KEPT[:] = [['.'] * width for _ in range(height)]; return KEPT",
    ],
)
def test_odd_answers_fail_with_a_short_report(body):
    report = checked("make_grid", f"KEPT = []\ndef make_grid(width, height):\n    {body}")
    assert report.status == "failed"
    assert len(str(report)) < 1000


def test_a_pause_between_cases_does_not_cost_the_cause(monkeypatch):
    def copy_after_a_pause(arguments):
        monkeypatch.setattr(trial, "deepcopy", deepcopy)
        until = process_time() + 2 * trial.PATIENCE
        while process_time() < until:  # as the garbage collector does in a large process
            pass
        return deepcopy(arguments)

    monkeypatch.setattr(trial, "deepcopy", copy_after_a_pause)
    assert "too early" in checked("letter_in_word", EARLY).cause

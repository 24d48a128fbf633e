import gc

import pytest

from tests.coach.student import answer, run_cell
from wordgames import WordGamesError, check, hint, ready, rehearse, solution
from wordgames.coach.live.hints import worked_answer
from wordgames.course import COURSE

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


def test_a_failure_reads_in_a_few_lines():
    assert str(checked("letter_in_word", EARLY)).splitlines() == [
        "letter_in_word is not right yet.",
        "  Call:         letter_in_word('t', 'at')",
        "  Returned:     False",
        "  Expected:     True",
        "  Likely cause: Returning too early, from inside the loop. "
        "Only the first character of the word gets a say.",
        "  Where:        in letter_in_word, line 6: return False",
        "  Next step:    One character that does not match proves nothing. "
        "When can you be sure of False?",
        "  Step through: from wordgames import trace",
        "                trace(letter_in_word, 't', 'at')",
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
    code = worked_answer(COURSE, COURSE.exercises["play_round"]).replace("\\tYou", "    You")
    report = checked("play_round", code)
    assert "····You·WIN!!!!¶" in str(report)
    assert "→You·WIN!!!!¶" in str(report)
    assert "tab" in report.cause


def test_student_text_stays_text_in_html():
    report = checked("make_mask", "def make_mask(word):\n    raise ValueError('<img src=x>')")
    assert "<img" not in report._repr_html_()
    assert "&lt;img src=x&gt;" in report._repr_html_()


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


@pytest.mark.parametrize(
    "code",
    [
        "spaced = lambda text: ' '.join(text)",
        "spaced = ' '.join",
        "import functools\nspaced = functools.partial(str.join, ' ')",
        "def loud(f):\n return lambda *a: f(*a)\n@loud\ndef spaced(t):\n return ' '.join(t)",
    ],
)
def test_a_function_is_known_by_the_variable_that_holds_it(code):
    for gap, status in (("' '", "passed"), ("'-'", "failed")):
        cell = f"{code.replace(repr(' '), gap)}\nreport = check(spaced)"
        assert run_cell(cell, {"check": check})["report"].status == status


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
    code = worked_answer(COURSE, COURSE.exercises["make_keys"]).replace(
        "key.on_click(on_press)", wiring
    )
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


def test_the_garbage_collector_works_during_a_check_and_is_left_as_it_was():
    def collections():
        return gc.get_stats()[0]["collections"] + gc.get_stats()[1]["collections"]

    thresholds, before = gc.get_threshold(), collections()
    checked("letter_in_word", EARLY)
    assert collections() > before + 1
    assert gc.get_threshold() == thresholds

"""No wrong answer passes the course's cases. benchmarks/mutation.py is the full measure."""

from string import ascii_lowercase

import pytest

from tests.coach.student import answer
from tests.course.contracts import further_trials
from tests.course.right_answers import right_answers
from wordgames.coach.checking.mutation import measure
from wordgames.coach.running.calling import lab_conditions
from wordgames.coach.running.cases import expected_trials, run_case
from wordgames.coach.running.functions import definition
from wordgames.course import COURSE

FURTHER_CALLS = 150


def passes(name, body, alphabet=ascii_lowercase):
    """The body may use `right`, which is the reference, and an alphabet as SMALL and CAPITALS."""
    exercise = COURSE.exercises[name]
    header = f"def {name}({', '.join(exercise.parameters)}):"
    function = answer(name, f"import random\n{header}\n    {body}")
    function.__globals__.update(right=exercise.reference, SMALL=alphabet, CAPITALS=alphabet.upper())
    with lab_conditions():
        trials = expected_trials(exercise)
        return all(run_case(exercise, function, each.case).agrees_with(each) for each in trials)


@pytest.mark.parametrize("name", COURSE.exercises)
def test_every_mutant_of_two_right_answers_is_failed_or_equivalent(name):
    exercise = COURSE.exercises[name]
    another = [each for each in right_answers(name) if definition(each)][-1]
    for function in (exercise.reference, another):
        result = measure(exercise, function, further_trials(name, FURTHER_CALLS))
        assert result.failed > 0
        assert [(mutant.after, mutant.call) for mutant in result.survivors] == []


WITH_AN_ALPHABET = [
    ("letter_in_word", "return letter in SMALL and letter in word"),
    ("count_letter", "return word.count(letter) if letter in SMALL else 0"),
    ("clean_guess", "c = typed.strip()[:1]; return c.lower() if c in CAPITALS else c"),
    ("guess_message", "return right(letter, word if letter in SMALL else '')"),
    ("length_message", "return right([c for c in word if c in SMALL])"),
    ("make_mask", "return ''.join('_' for c in word if c in SMALL)"),
    ("update_mask", "return right(mask, word, letter) if letter in SMALL else mask"),
    ("update_mask", "return right([c if c in SMALL else '_' for c in mask], word, letter)"),
    ("is_solved", "return all(c in SMALL for c in mask)"),
    ("status_line", "return right([c for c in bad_guesses if c in SMALL or not c.isalpha()])"),
    ("take_guess", "(letter in SMALL or letter in game['word']) and right(game, letter)"),
    ("column_number", "return SMALL.index(letter) if letter.islower() else right(letter)"),
    ("column_number", "return CAPITALS.index(letter) if letter.isupper() else right(letter)"),
    (
        "fill_blanks",
        "for r in grid: r[:] = [random.choice(CAPITALS) if c == '.' else c for c in r]",
    ),
    (
        "can_place",
        "return right([[c if c in CAPITALS else '.' for c in line] for line in grid],"
        " word, row, col, direction)",
    ),
    ("word_fits", "return set(word) <= set(SMALL) and right(word, mask, bad_guesses)"),
    ("word_fits", "return right(word, mask, [c for c in bad_guesses if c in SMALL])"),
    ("filter_words", "return right([w for w in words if {*w} <= {*SMALL}], mask, bad_guesses)"),
    ("filter_words", "return right(words, mask, [c for c in bad_guesses if c in SMALL])"),
    ("count_letters", "return {c: n for c, n in right(words).items() if c in SMALL}"),
    ("choose_letter", "c = right(words, mask, bad_guesses); return c if c in SMALL else ''"),
]


@pytest.mark.parametrize(("name", "body"), WITH_AN_ALPHABET)
def test_a_typed_alphabet_passes_only_with_every_letter(name, body):
    assert passes(name, body)
    assert [c for c in ascii_lowercase if passes(name, body, ascii_lowercase.replace(c, ""))] == []


FITS = "return [w for w in words if len(w) == len(mask) and {}]"
PLACES = "all(m in ('_', c) for m, c in zip(mask, w))"
MISSES = "not set(w) & set(bad_guesses)"
HIDES = "not any(m == '_' and c in mask for m, c in zip(mask, w))"

WRONG = [
    # One rule is missing.
    ("filter_words", FITS.format(f"{PLACES} and {MISSES}")),
    ("filter_words", FITS.format(f"{PLACES} and {HIDES}")),
    ("filter_words", FITS.format(f"{MISSES} and {HIDES} and set(mask) - set('_') <= set(w)")),
    ("choose_letter", "return right(words, mask, '')"),
    ("length_message", "return right(word).replace(' 1 letters', ' 1 letter')"),
    ("with_stars", "return right(grid, cells) if cells else list(grid)"),
    ("game_state", "return 'playing' if len(game['bad_guesses']) > 6 else right(game)"),
    # A fixed size.
    ("make_mask", "return '____________________'[: len(word)]"),
    ("count_letter", "return min(9, word.count(letter))"),
    ("is_solved", "return '_' not in mask[:20]"),
    ("clean_guess", "return right(typed[:10])"),
    ("make_grid", "return right(min(width, 26), height)"),
    ("in_grid", "return right(grid, row, col) and row < 26"),
    ("board_text", "return right(grid).replace('\\n2', '\\n1')"),
    ("word_cells", "return right(word[:26], row, col, direction)"),
    ("word_at", "return right(grid, word[:20], row, col, direction)"),
    ("can_place", "return row < 26 and right(grid, word, row, col, direction)"),
    ("cells_between", "return right(start, end)[:26]"),
    ("cells_to_clear", "return right(found, hidden[:12])"),
    ("parse_puzzle", "w, h, words = right(text); return w % 100, h, words"),
    ("play_game", "right(words[:10])"),
    ("play_match", "return right(players, words[:10])"),
    ("make_keys", "return right(letters[:10], on_press)"),
    ("filter_words", "return right(words, mask, bad_guesses)[:50]"),
    # It counts on no repeats, on an order, or on a square.
    ("status_line", "return right(sorted(bad_guesses))"),
    ("game_state", "return right(game | {'bad_guesses': set(game['bad_guesses'])})"),
    ("board_text", "return right([r for n, r in enumerate(grid) if grid.index(r) == n])"),
    ("make_keys", "return right(dict.fromkeys(letters), on_press)"),
    ("parse_puzzle", "w, h, words = right(text); return w, h, list(dict.fromkeys(words))"),
    ("filter_words", "return sorted(right(words, mask, bad_guesses))"),
    ("filter_words", "return list(dict.fromkeys(right(words, mask, bad_guesses)))"),
    ("choose_letter", "return right(list(set(words)), mask, bad_guesses)"),
    ("in_grid", "return right(grid, row, col) and grid[row][col] == '.'"),
    ("file_argument", "return next((each for each in argv if each.endswith('.txt')), '')"),
    ("output_name", "return right(input_name.removeprefix('output_'))"),
    # The letters are all there, but not picked afresh.
    (
        "fill_blanks",
        "for r in grid: r[:] = [CAPITALS[n % 26] if c == '.' else c for n, c in enumerate(r)]",
    ),
]


@pytest.mark.parametrize(("name", "body"), WRONG)
def test_a_wrong_answer_that_no_small_edit_gives_is_failed(name, body):
    arguments = ", ".join(COURSE.exercises[name].parameters)
    assert passes(name, f"return right({arguments})")
    assert not passes(name, body)

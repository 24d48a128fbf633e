"""The measure of an exercise's cases."""

from tests.coach.student import run_cell
from wordgames import Exercise
from wordgames.coach.checking.mutation import mutants, survivors

CODE = run_cell("""
    def is_adult(age):
        return age >= 18

    def is_vowel(letter):
        return letter in "aeiou"

    def vowels(word):
        return len([letter for letter in word if is_vowel(letter)])

    def factorial(n):
        result = 1
        while n > 1:
            result *= n
            n -= 1
        return result
""")


def test_weak_cases_let_a_wrong_function_through():
    exercise = Exercise(CODE["is_adult"], [(5,), (17,), (30,)])
    [mutant] = survivors(exercise)
    assert (mutant.line, mutant.before, mutant.after) == (2, "return age >= 18", "return age > 18")
    assert mutant.call == "is_adult(18)"
    assert exercise.check(run_cell(mutant.source)["is_adult"]).status == "passed"


def test_good_cases_leave_none_though_some_edits_are_harmless_or_endless():
    assert survivors(Exercise(CODE["is_adult"], [(5,), (17,), (18,), (30,)])) == []
    assert survivors(Exercise(CODE["factorial"], [(n,) for n in range(6)])) == []


def test_helpers_are_edited_too():
    edits = {mutant.after for mutant in mutants(CODE["vowels"])}
    assert {"return letter in 'aeio'", "return letter not in 'aeiou'"} <= edits


def test_a_function_with_no_source_has_no_mutants():
    assert survivors(Exercise(abs, [(1,)])) == []

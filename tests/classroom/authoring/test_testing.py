"""`wordgames course new` and `wordgames course test`."""

import pytest

from tests.classroom.authoring.courses import DOUBLE, built_in, cell, exercise, write_course
from wordgames.cli import main


@pytest.fixture
def result(folder, capsys):
    def run_test():
        capsys.readouterr()
        return main(["course", "test", str(folder)]), capsys.readouterr().out

    return run_test


def test_a_new_course_passes_as_it_is_and_is_never_replaced(folder, result):
    assert main(["course", "new", str(folder)]) == 0
    code, shown = result()
    assert (code, shown.endswith("The course passes.\n")) == (0, True), shown
    assert main(["course", "new", str(folder)]) == 1


def test_our_lessons_pass_under_another_name_with_the_earlier_ones_left_out(folder, result):
    write_course(folder, built_in(11, 4, top='short_name = "CS101"'), code="EXERCISES = []")
    code, shown = result()
    assert code == 0, shown


def test_a_wrong_worked_answer_and_a_lesson_that_needs_its_answer_fail(folder, result):
    write_course(folder, cells=[exercise(DOUBLE.replace("2 *", "3 *")), cell("double(1) + 1")])
    code, shown = result()
    assert code == 1
    assert "FAILED  the worked double" in shown
    assert 'untouched notebook, the cell that starts "double(1) + 1" stops with TypeError' in shown


def test_an_answer_that_is_handed_out_and_a_prompt_fail(folder, result):
    write_course(folder, cells=[exercise(DOUBLE), cell(DOUBLE), cell("input()")])
    code, shown = result()
    assert code == 1
    assert "double is written already" in shown
    assert "waits for input()" in shown


def test_weak_cases_get_a_warning_with_a_wrong_function_that_passes(folder, result):
    write_course(folder, code=DOUBLE + "EXERCISES = [Exercise(double, [(2,)])]")
    code, shown = result()
    assert code == 0
    assert "the cases of double may be too weak" in shown
    assert "def double(number):" in shown


def test_cases_that_all_have_one_answer_get_a_warning(folder, result):
    write_course(folder, code=DOUBLE + "EXERCISES = [Exercise(double, [(7,)])]")
    assert "def double(*arguments): return 14" in " ".join(result()[1].split())

import csv

import pytest

from wordgames.classroom.grading.pages import file_stems
from wordgames.classroom.grading.tables import csv_bytes


def csv_line(cells):
    return csv_bytes([cells]).decode()


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "red;=1"])
def test_no_cell_is_a_formula(name):
    [[cell, total]] = csv.reader([csv_line([name, "100"])])
    assert not any(part.lstrip().startswith(tuple("=+-@")) for part in cell.split(";"))
    assert (cell.replace("'", ""), total) == (name, "100")


def test_ordinary_names_are_kept_as_they_are():
    names = ["Fox, Red", 'Blue "Jay"', "Green-Frog", "red@example.org"]
    assert list(csv.reader([csv_line(names)])) == [names]


def test_names_that_collide_as_files_get_a_page_each():
    students = ["Red", "red", "red (2)", "a:b", "a?b", "CON", ".."]
    stems = ["Red", "red (2)", "red (2) (2)", "a_b", "a_b (2)", "CON_", "_"]
    assert file_stems(students) == stems
    assert all(len(stem.encode()) < 90 for stem in file_stems(["é" * 300, "é" * 301]))

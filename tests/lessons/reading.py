"""Finding things in the lessons, for the tests."""

import ast

import pytest

from tools import lessons
from wordgames.course import COURSE

each_lesson = pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda lesson: lesson.stem)


def worked_path(lesson):
    return lessons.WORKED / f"{lesson.stem}.ipynb"


def student_path(lesson):
    return lessons.STUDENT / f"{lesson.stem}.ipynb"


def cells(path, kind):
    return [cell for cell in lessons.read(path).cells if cell.cell_type == kind]


def nodes(path, kind):
    """Return every piece of code of one kind in a notebook, in the order of its cells."""
    trees = [ast.parse(cell.source) for cell in cells(path, "code")]
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, kind)]


def calls(path, name):
    return [call for call in nodes(path, ast.Call) if ast.unparse(call.func) == name]

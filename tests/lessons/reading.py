"""Finding things in the lessons, for the tests."""

import ast

import nbformat
import pytest

from wordgames.course import COURSE
from wordgames.course.notebooks import WORKED_FOLDER, notebooks_folder

STUDENT = notebooks_folder()
WORKED = STUDENT / WORKED_FOLDER
each_lesson = pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda lesson: lesson.stem)


def read(path):
    return nbformat.read(path, as_version=4)


def worked_path(lesson):
    return WORKED / f"{lesson.stem}.ipynb"


def student_path(lesson):
    return STUDENT / f"{lesson.stem}.ipynb"


def cells(path, kind):
    return [cell for cell in read(path).cells if cell.cell_type == kind]


def nodes(path, kind):
    """Return every piece of code of one kind in a notebook, in the order of its cells."""
    sources = [cell.source for cell in cells(path, "code")]
    trees = [ast.parse(source) for source in sources if not source.startswith("%%writefile")]
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, kind)]


def calls(path, name):
    return [call for call in nodes(path, ast.Call) if ast.unparse(call.func) == name]

"""Making a student's code and notebooks from text, the way that Jupyter would."""

import json
import linecache
from contextlib import suppress
from itertools import count
from textwrap import dedent

from wordgames.course import COURSE
from wordgames.course.lesson_04_round_and_match import ask_for_guess, show

_cells = count()


def run_cell(code, namespace=None):
    """Run code as a notebook cell, and return the notebook's variables."""
    namespace = {} if namespace is None else namespace
    code = dedent(code).lstrip("\n")
    filename = f"<cell {next(_cells)}>"
    linecache.cache[filename] = (len(code), None, code.splitlines(keepends=True), filename)
    exec(compile(code, filename, "exec"), namespace)
    return namespace


def run_notebook(*cells):
    """Run cells from the top, going on after any that fails, and return the variables."""
    from IPython.core.inputtransformer2 import TransformerManager

    namespace = {"__name__": "__main__", "_ih": []}
    for cell in cells:
        with suppress(Exception):
            run_cell(TransformerManager().transform_cell(cell), namespace)
            namespace["_ih"].append(cell)
    return namespace


def answer(name, code):
    """Return the function that code defines. It may call the right version of any other."""
    others = {other: each.reference for other, each in COURSE.exercises.items() if other != name}
    return run_cell(code, others | {"ask_for_guess": ask_for_guess, "show": show})[name]


def save_notebook(path, *cells):
    """Write a notebook with these code cells."""
    code = [{"cell_type": "code", "source": dedent(cell).strip("\n")} for cell in cells]
    path.write_text(json.dumps({"cells": code, "nbformat": 4}), encoding="utf-8")
    return path

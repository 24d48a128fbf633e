"""For generated notebooks, a function does the same when saved, and in a program, as when run."""

import tempfile
from contextlib import chdir
from pathlib import Path

from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.coach.student import run_notebook, save_notebook
from wordgames import check, write_program
from wordgames.coach.saved.work import SavedWork
from wordgames.course import COURSE

START = "import random\nfrom dataclasses import dataclass, field\nA = [3, 1]\nB = [2]\nC = [5, 4]"
# X and Y stand for any of the three lists.
STEPS = [
    "X = [7, 6]",
    "X = Y",
    "X = Y + [8]",
    "X, Y = Y, X",
    "X += [9]",
    "X.sort()",
    "X.reverse(); Y.append(len(X))",
    "X[0] = sum(Y)",
    "X[1:] = []",
    "del X[1:]",
    "X.append(0)\nlast = X.pop(0)\nY.append(last)",
    "random.Random(1).shuffle(X)",
    "for item in list(Y):\n    X.append(item + 1)",
    "for row in [X, Y]:\n    row.append(1)",
    "X = [item * 2 for item in Y]",
    "while len(X) < 4:\n    X.append(4)",
    "if len(Y) > 2:\n    X = [1]",
    "if len(Y) > 2:\n    X = [1]\nelse:\n    X.append(2)",
    "match len(Y):\n    case 1:\n        X = [0]\n    case size:\n        X = [size]",
    "try:\n    X = [Y[2]]\nexcept IndexError:\n    X = [-1]",
    "with open(__import__('os').devnull) as file:\n    X = [len(file.read()), *Y]",
    "print(X := [*Y, 3])",
    "table = {'key': X}\ntable['key'].append(6)",
    "def grow(items):\n    items.append(len(Y))\ngrow(X)",
    "def grow():\n    X.append(5)\ndef twice():\n    grow()\n    grow()\ntwice()",
    "def reset():\n    global X\n    X = [len(Y)]\nreset()",
    "X = None\ndef reset():\n    global X\n    X = [1]\nreset()\nX.append(2)",
    "def helper():\n    return [len(Y)]\nX = helper()",
    "try:\n    def helper():\n        return [1, 1]\nexcept NameError:\n    pass\nX = helper()",
    "@dataclass\nclass Box:\n    items: list = field(default_factory=list)\n"
    "box = Box()\nbox.items.extend(Y)\nX = box.items",
    ">>> X = [4, 2]\n>>> X.sort()",
    "   X = [len(Y)]\n   X.append(1)",
    "X = [misspelt]",
    "print(X, sorted(Y))",
    "item = input()",
    "%%writefile draft.py\nX = []",
]
names = st.sampled_from("ABC")
steps = st.builds(
    lambda step, x, y: step.replace("X", x).replace("Y", y), st.sampled_from(STEPS), names, names
)


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@example(["C = A", "if len(B) > 2:\n    C = [1]\nelse:\n    C.append(2)"], [], True)
@given(st.lists(steps, max_size=5), st.lists(steps, max_size=3), st.booleans())
def test_saved_equals_live(before, after, is_right):
    value = run_notebook(START, *before, *after)["A"]
    wanted = value if is_right else [*value, 0]
    answer = f"def make_mask(word):\n    return '_' * len(word) * (A == {wanted})"
    cells = [START, *before, answer, *after, "check(make_mask)", "def main():\n    return A"]
    live = run_notebook(*cells)
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        work = SavedWork(COURSE, [save_notebook(Path("03_the_mask.ipynb"), *cells)])
        assert work.function("make_mask")("cat") == live["make_mask"]("cat") == "___" * is_right
        if is_right:
            assert work.check("make_mask").status == check(live["make_mask"]).status == "passed"
        write_program(live["main"], "program.py")
        program = {"__name__": "program"}
        exec(Path("program.py").read_text(encoding="utf-8"), program)
        assert program["main"]() == value

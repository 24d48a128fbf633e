import os
import subprocess
import sys
import threading

import pytest

from tests.coach.student import run_cell
from wordgames.coach.running.calling import MAX_PRINTED, run_guarded
from wordgames.coach.running.failures import describe_failure

ENDLESS = {
    "one line": "def f():\n    while True: pass",
    "two lines": "def f():\n    while True:\n        pass",
    "continue": "def f():\n    n = 0\n    while n < 1:\n        continue",
    "bare except": """
        def f():
            while True:
                try:
                    n = 1
                except:
                    pass
    """,
    "loop inside a bare except inside a loop": """
        def f():
            kept = []
            while True:
                try:
                    while True: pass
                except BaseException as error:
                    kept.append(error)
    """,
    "finally": """
        def f():
            while True:
                with __import__("contextlib").suppress(BaseException):
                    try:
                        while True:
                            n = 1
                    finally:
                        n = 2
    """,
    "swallowed, then returns": """
        def f():
            try:
                while True:
                    pass
            except:
                return 1
    """,
    "helper": """
        def helper():
            while True:
                try: pass
                except: pass
        def f():
            while True:
                try: helper()
                except: continue
    """,
    "prints": "def f():\n    while True:\n        print('x' * 1000)",
    "asks": """
        def f():
            while True:
                try:
                    return input()
                except:
                    print("again")
    """,
    "sleeps": "import time\ndef f():\n    while True:\n        time.sleep(5)",
    "growing list": "def f():\n    items = [1]\n    for item in items:\n        items.append(item)",
    "generator": "import itertools\ndef f():\n    return sum(n for n in itertools.count())",
    "doubling": "def f():\n    text = 'x'\n    while True:\n        text += text",
    "large blocks": "def f():\n    kept = []\n    while True:\n        kept.append([0] * 10**6)",
    "squaring": "def f():\n    n = 3\n    while True:\n        n *= n",
    "recursion": "def f():\n    return f()",
    "recursion under except": "def f():\n    try:\n        f()\n    except:\n        f()",
}


@pytest.mark.parametrize("code", ENDLESS.values(), ids=ENDLESS)
def test_every_shape_of_endless_loop_is_stopped(code):
    tracing, stdout = sys.gettrace(), sys.stdout
    outcome = run_guarded(run_cell(code)["f"], steps=100_000)
    assert outcome.stuck is not None
    assert len(outcome.printed) <= MAX_PRINTED
    assert (sys.gettrace(), sys.stdout) == (tracing, stdout)
    assert sys.exception() is None


def test_the_endless_loop_is_named_and_not_the_loops_around_or_within_it():
    function = run_cell("""
        def f():
            for attempt in range(3):
                for letter in "abc":
                    position = 0
                while position < 5:
                    for letter in "abc":
                        last = letter
    """)["f"]
    stuck = run_guarded(function, steps=10_000).stuck
    assert stuck.line == "line 5: while position < 5:"
    assert "position = 0" in stuck.variables


def test_a_loop_is_stopped_off_the_main_thread_and_without_its_source():
    namespace, outcomes = {}, []
    exec("def f():\n    while True: pass", namespace)
    thread = threading.Thread(target=lambda: outcomes.append(run_guarded(namespace["f"])))
    thread.start()
    thread.join()
    assert outcomes[0].stuck.line == "line 2"


def test_doubling_a_string_is_stopped_for_its_memory(monkeypatch):
    monkeypatch.setattr(
        "wordgames.coach.running.limits.HEAVY_LINE", 60
    )  # A slow machine would trip it.
    outcome = run_guarded(run_cell(ENDLESS["doubling"])["f"], seconds=60)
    assert outcome.stuck.reason == "memory"


def test_a_crash_shows_the_students_line_and_none_of_ours():
    function = run_cell("import random\ndef f():\n    return random.choice([])")["f"]
    text = describe_failure(run_guarded(function))
    assert "in f, line 3: return random.choice([])" in text
    assert ".py" not in text


def test_exit_does_not_end_the_program():
    assert isinstance(run_guarded(sys.exit).error, SystemExit)


def test_check_works_in_a_plain_script_on_a_console_with_few_characters(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "from wordgames import check\ndef make_mask(word):\n    return 'я'\ncheck(make_mask)\n",
        encoding="utf-8",
    )
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    run = subprocess.run([sys.executable, script], capture_output=True, env=environment, check=True)
    assert b"make_mask is not right yet." in run.stdout

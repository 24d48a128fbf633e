"""The weights by which edits are chosen belong to the repairs as they are now."""

import os
import re
import subprocess
import sys

import pytest

from wordgames.coach.diagnosis.drafting.drafts import Draft
from wordgames.coach.diagnosis.odds.signs import chances
from wordgames.coach.diagnosis.odds.weights import weights
from wordgames.coach.diagnosis.repairs import REPAIRS

NAMES = [repair.edit.__name__ for repair in REPAIRS]


def test_each_repair_has_a_name_of_its_own():
    assert len(set(NAMES)) == len(NAMES)


def test_no_weight_is_for_a_repair_that_has_gone():
    """If this fails, run `python -m benchmarks.odds`."""
    first_words = (re.match(r"[a-z]+_\w+", trait) for trait in weights("traits"))
    named = {word[0] for word in first_words if word}
    assert len(named) > len(NAMES) / 2
    assert named <= set(NAMES)


def test_a_report_is_the_same_in_another_process():
    """The order of a set changes from run to run, and must not decide between two edits."""
    script = """if True:
        from benchmarks.causes import ANSWERS, programs_in, timed_check
        from itertools import islice
        programs = programs_in(ANSWERS / "tuning" / "natural_1.toml")
        for wrong in islice(programs, 0, 60, 4):
            print(timed_check(wrong.exercise, wrong.text)[0])
    """
    reports = [
        subprocess.run(
            [sys.executable, "-c", script],
            env=os.environ | {"PYTHONHASHSEED": seed, "PYTHONUTF8": "1"},
            capture_output=True,
            check=True,
        ).stdout
        for seed in "12"
    ]
    assert b"Likely cause" in reports[0]
    assert reports[0] == reports[1]


def test_a_step_shares_its_chance_with_the_repair_that_it_is_part_of():
    step, other = Draft(("first",), {}, {}), Draft(("third",), {}, {})
    repair = Draft(("first", "second"), {}, {}, is_complete=True)
    found = chances({step: {}, repair: {}, other: {}})
    assert found[step] == pytest.approx(found[other] / 2)
    assert found[repair] == pytest.approx(found[other] * 3 / 2)

"""Model-written answers in beginners' styles, right and wrong.

A wrong answer has a `mistake`. It also has the id of a `cause` where the coach's name for that
mistake was judged true (model-labelled); a wrong answer without one is still missed or misnamed.
"""

import tomllib
from pathlib import Path

import pytest

from tests.coach.student import answer
from wordgames import check

ANSWERS = [
    entry
    for path in sorted((Path(__file__).parent / "corpus").glob("*.toml"))
    for entry in tomllib.loads(path.read_text(encoding="utf-8"))["answer"]
]


@pytest.mark.filterwarnings("ignore::SyntaxWarning")
@pytest.mark.parametrize("entry", ANSWERS, ids=[entry["exercise"] for entry in ANSWERS])
def test_the_verdict_and_the_cause(entry):
    report = check(answer(entry["exercise"], entry["code"]))
    assert report.status == ("failed" if "mistake" in entry else "passed")
    if "cause" in entry:
        assert report.cause_id == entry["cause"]

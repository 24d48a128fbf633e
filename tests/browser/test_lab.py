"""A student's day in `wordgames lab` itself. .ci/oldest runs this on the oldest versions too."""

import os
import re
import sys
from contextlib import contextmanager

import psutil
import pytest

from tests.browser.gateway import running_gateway
from tests.browser.jupyter import stop, wait_for_address
from tests.browser.student import Student

TOKEN = "only-for-this-test"


@pytest.fixture
def gateway(tmp_path):
    with running_gateway(tmp_path) as running:
        yield running


@pytest.fixture
def lab(tmp_path, new_page, gateway):
    """Return a function that starts the command, and opens the page that it would open."""
    env = os.environ | {"HOME": str(tmp_path), "USERPROFILE": str(tmp_path), "JUPYTER_TOKEN": TOKEN}
    for name in ("config", "data", "runtime"):
        env[f"JUPYTER_{name.upper()}_DIR"] = str(tmp_path / name)
    env |= dict.fromkeys(["http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY"], gateway.origin)
    command = [sys.executable, "-m", "wordgames", "lab", "--no-browser", "--port=0"]
    command.append("--LabApp.expose_app_in_browser=True")

    @contextmanager
    def start(*arguments):
        with (tmp_path / "server.log").open("wb") as log:
            process = psutil.Popen([*command, *arguments], cwd=tmp_path, env=env, stderr=log)
        try:
            address = wait_for_address(process, tmp_path)
            page = new_page(proxy={"server": gateway.origin, "bypass": "127.0.0.1,localhost"})
            page.goto(f"{address}?token={TOKEN}")
            yield Student(page)
            page.close()
        finally:
            stop(process)

    return start


def test_a_student_works_plays_and_comes_back_tomorrow(lab, gateway):
    from playwright.sync_api import expect

    with lab("my course") as student:
        student.wait_for("01_start_here.ipynb")
        student.run("while True: print('Keep trying...')")  # before any import
        assert "This cell was stopped" in str(student.outputs())
        wrong = "from wordgames import *\ndef is_lost(strikes):\n    print(strikes)\ncheck(is_lost)"
        expect(student.run(wrong)).to_contain_text("is_lost is not right yet")

        game = student.run('play_word_guess(["ox"])').locator(".wg-guess")
        for letter in "ox":
            game.get_by_role("button", name=re.compile(f"^{letter}$", re.IGNORECASE)).click()
        expect(game.get_by_role("status")).to_contain_text("You WIN")

        with student.page.expect_response(re.compile("lab/api/extensions")):
            student.page.get_by_role("tab", name="Extension Manager").click()
            student.page.evaluate("() => fetch('/lab/api/extensions?query=&refresh=1')")
        student.command("docmanager:save")
        with student.page.expect_response(is_the_record_of_lesson_6):
            student.command("docmanager:open", path="06_grids.ipynb")
    assert gateway.other_hosts() == []

    with lab() as student:
        student.wait_for("06_grids.ipynb")


def is_the_record_of_lesson_6(response):
    is_a_record = "api/workspaces" in response.url and response.request.method == "PUT"
    return is_a_record and '"current":"notebook:06_grids.ipynb"' in response.request.post_data

"""A page that never answers fails its test, and does not hold up the others."""

import pytest

from tests.browser.waiting import finish


def test_a_promise_is_waited_for_and_its_function_is_called_once(page):
    later = "(ms) => new Promise((end) => setTimeout(() => end(void calls.push(ms)), ms))"
    page.evaluate("window.calls = []")
    finish(page, later, 200)
    assert page.evaluate("calls") == [200]


def test_a_promise_that_stays_open_fails_and_names_the_dialog(page):
    from playwright.sync_api import TimeoutError as Late

    page.set_content('<div class="jp-Dialog">File Changed</div>')
    page.set_default_timeout(100)
    with pytest.raises(Late, match="File Changed"):
        finish(page, "() => new Promise(() => {})")

"""A real Chromium, and a real Jupyter server on loopback."""

import os
import shutil

import pytest

from tests.browser.jupyter import Notebook, running_server

BROWSER_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
LAPTOP = {"width": 1366, "height": 768}
# Only a failing test waits this long, so a slow machine can have plenty.
PATIENCE_MS = 1000 * int(os.environ.get("WORDGAMES_PATIENCE_SECONDS", "120"))


def unavailable(reason):
    """Skip on a developer's machine. In CI a skip would hide a fault, so fail."""
    if os.environ.get("CI"):
        pytest.fail(f"{reason} In CI the browser tests must run.", pytrace=False)
    pytest.skip(reason)


def find_chromium(playwright):
    chosen = os.environ.get("WORDGAMES_CHROMIUM")
    names = [chosen] if chosen else [*BROWSER_NAMES, playwright.chromium.executable_path]
    return next(filter(None, map(shutil.which, names)), None)


@pytest.fixture(scope="package")
def browser():
    try:
        from playwright.sync_api import expect, sync_playwright
    except ImportError:
        unavailable('Playwright is not installed: pip install ".[test]" adds it.')
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = find_chromium(playwright)
        if chromium is None:
            unavailable("No Chromium found: put it on PATH, or its path in WORDGAMES_CHROMIUM.")
        launched = playwright.chromium.launch(executable_path=chromium)
        yield launched
        launched.close()


@pytest.fixture
def new_page(browser):
    """Return a function that opens a page. It takes Playwright's options, such as has_touch."""
    contexts = []

    def open_page(**options):
        contexts.append(browser.new_context(**{"viewport": LAPTOP, **options}))
        contexts[-1].set_default_timeout(PATIENCE_MS)
        return contexts[-1].new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("jupyter")) as running:
        yield running


@pytest.fixture(scope="package", params=["lab", "notebook"])
def app(request):
    """Run a test in JupyterLab, and again in Notebook 7."""
    return request.param


@pytest.fixture(scope="package")
def open_notebook(browser, server, app):
    """Jupyter is slow to load, so the tests share one page, and each brings its own cells."""
    context = browser.new_context(viewport=LAPTOP)
    context.set_default_timeout(PATIENCE_MS)
    opened = Notebook(server, context.new_page(), app=app)
    yield opened
    opened.shut_down()
    context.close()


@pytest.fixture
def notebook(open_notebook):
    open_notebook.errors.clear()
    yield open_notebook
    open_notebook.page.emulate_media(color_scheme="light", reduced_motion="no-preference")
    open_notebook.page.set_viewport_size(LAPTOP)
    # A widget's script is loaded from a blob. Jupyter's own errors are not ours to test.
    assert [error for error in open_notebook.errors if "blob:" in error] == []

"""The browser-only site, used as a student would, with no way out to any other host."""

import json
import re
import shutil

import pytest

from tests.browser.conftest import LAPTOP, unavailable
from tests.browser.gateway import running_gateway
from tests.browser.student import Student
from wordgames import find_word, make_puzzle
from wordgames.classroom.site.build import build_site
from wordgames.course import COURSE

PATIENCE_MS = 180_000  # Python has to start inside the browser.
WORDS = ["otter", "heron", "newt"]
STRIKES_LEFT = "def strikes_left(strikes):\n    return 6 - strikes\n\ncheck(strikes_left)"


@pytest.fixture(scope="module")
def host(browser, tmp_path_factory):
    """Build the site and serve it from a folder below the root, as a static host would."""
    if not shutil.which("npm"):
        unavailable("The site needs npm, which is not on PATH.")
    root = tmp_path_factory.mktemp("host")
    build_site(COURSE, root / "course")
    settings_file = root / "course" / "jupyter-lite.json"
    settings = json.loads(settings_file.read_text(encoding="utf-8"))
    settings["jupyter-config-data"]["exposeAppInBrowser"] = True
    settings_file.write_text(json.dumps(settings), encoding="utf-8")
    with running_gateway(root) as gateway:
        yield gateway


@pytest.fixture(scope="module")
def student(browser, host):
    context = browser.new_context(viewport=LAPTOP, proxy={"server": host.origin})
    context.set_default_timeout(PATIENCE_MS)
    student = Student(context.new_page())
    student.page.goto(f"{host.origin}/course/")
    student.wait_for("01_start_here.ipynb")
    yield student
    context.close()


@pytest.fixture
def expect(student, host):
    """Playwright's expect. After each test, make sure that the site asked only its own host."""
    from playwright.sync_api import expect

    yield expect
    assert any(request.endswith("pyodide.asm.wasm") for request in host.requests)
    assert host.other_hosts() == []


def test_the_link_opens_the_first_lesson_and_it_runs_untouched(student, expect):
    expect(student.notebook.locator(".cm-lineNumbers").first).to_be_visible()
    student.command("notebook:run-all-cells")
    outputs = student.outputs()
    assert [each for each in outputs if each["output_type"] == "error"] == []
    assert "strikes_left is not started yet" in str(outputs)


def test_check_names_a_mistake_and_stops_an_endless_loop(student, expect):
    wrong = "from wordgames import check\ndef is_lost(strikes):\n    {}\ncheck(is_lost)"
    expect(student.run(wrong.format("print(strikes >= 6)"))).to_contain_text("instead of returning")
    expect(student.run(wrong.format("while True: pass"))).to_contain_text("line 3: while True")
    expect(student.run(wrong.format("return strikes >= 6"))).to_contain_text("is_lost passed")


def test_word_guess_can_be_won(student, expect):
    game = student.run('import wordgames\nwordgames.play_word_guess(["cat"])').locator(".wg-guess")
    game.get_by_role("button", name=re.compile("^c$", re.IGNORECASE)).click()
    student.page.keyboard.type("at")
    expect(game.get_by_role("status")).to_contain_text("You WIN")


def test_word_search_can_be_won_on_the_grid_that_the_seed_gives_everywhere(student, expect):
    puzzle = f"wordgames.make_puzzle({WORDS}, seed=5)"
    game = student.run(f"import wordgames\nwordgames.play_word_search({puzzle})")
    rows = make_puzzle(WORDS, seed=5).rows
    cells = game.get_by_role("gridcell")
    expect(cells).to_have_text([letter for row in rows for letter in row])
    for word in WORDS:
        [[start, *_, end]] = find_word(rows, word)
        first, last = (cells.nth(row * len(rows[0]) + col) for row, col in (start, end))
        first.drag_to(last)
        expect(game.get_by_role("status")).to_contain_text(word, ignore_case=True)
    expect(game.get_by_role("status")).to_contain_text("All words found!")


def test_input_asks_in_the_page(student, expect):
    output = student.start('print(input("Your guess: ").upper())')
    output.locator(".jp-Stdin-input").fill("otter")
    student.page.keyboard.press("Enter")
    expect(output).to_contain_text("OTTER")


def test_worksheets_and_spreadsheets_work(student, expect):
    output = student.run(
        "import openpyxl, wordgames\n"
        "book = openpyxl.Workbook()\n"
        f"for word in {WORDS}: book.active.append([word])\n"
        "book.save('words.xlsx')\n"
        "wordgames.make_puzzle(wordgames.read_words('words.xlsx')).save('sheet.pdf')\n"
        "print(open('sheet.pdf', 'rb').read(4).decode() + ' is saved')"
    )
    expect(output).to_contain_text("%PDF is saved")


def test_pytest_runs_and_style_is_reviewed(student, expect):
    student.run("%%writefile test_sums.py\ndef test_sums():\n    assert 1 + 1 == 2")
    output = student.run("import wordgames\nwordgames.run_tests('test_sums.py')")
    expect(output).to_contain_text("1 passed")
    expect(student.run("wordgames.review_style('test_sums.py')")).to_contain_text("docstring")


def test_saved_work_survives_a_reload_and_reaches_the_next_lesson(student, expect):
    student.run(f"from wordgames import check\n{STRIKES_LEFT}")
    student.command("docmanager:save")
    student.page.reload()
    student.wait_for("01_start_here.ipynb")
    student.page.evaluate("() => jupyterapp.serviceManager.sessions.shutdownAll()")
    student.command("docmanager:open", path="02_letter_in_word.ipynb")
    student.wait_for("02_letter_in_word.ipynb")
    output = student.run(
        "from wordgames import my_functions\n"
        "print([each(2) for each in my_functions() if each.__name__ == 'strikes_left'])"
    )
    expect(output).to_contain_text("[4]")

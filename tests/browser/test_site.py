"""The browser-only site, used as a student would, with no way out to any other host."""

import json
import re
import shutil
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from tests.browser.conftest import LAPTOP, unavailable
from wordgames import find_word, make_puzzle
from wordgames.classroom.site.build import build_site
from wordgames.course import COURSE

PATIENCE_MS = 180_000  # Python has to start inside the browser.
OPEN_NOTEBOOK = ".jp-NotebookPanel:not(.lm-mod-hidden)"
# The browser itself calls its maker about forms and updates. That is refused like all the rest.
CHROMIUMS_OWN = re.compile(r"\.(google|googleapis|gstatic|gvt1)\.com[:/]")
WORDS = ["otter", "heron", "newt"]
STRIKES_LEFT = "def strikes_left(strikes):\n    return 6 - strikes\n\ncheck(strikes_left)"


class Gateway(SimpleHTTPRequestHandler):
    """The browser's proxy, so it hears every request, workers' too. It serves only the site."""

    def parse_request(self):
        if not super().parse_request():
            return False
        self.server.requests.append(self.path)
        if not self.path.startswith(self.server.origin + "/"):
            self.send_error(HTTPStatus.FORBIDDEN)
            return False
        self.path = self.path.removeprefix(self.server.origin)
        return True

    def log_message(self, *_):
        pass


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
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Gateway, directory=root)) as server:
        server.origin, server.requests = f"http://127.0.0.1:{server.server_port}", []
        Thread(target=server.serve_forever).start()
        yield server
        server.shutdown()


class Student:
    """Someone with the site open."""

    def __init__(self, page):
        self.page = page
        self.notebook = page.locator(OPEN_NOTEBOOK)

    def command(self, name, **arguments):
        script = "async ([name, args]) => { await jupyterapp.commands.execute(name, args); }"
        self.page.evaluate(script, [name, arguments])

    def wait_for(self, lesson):
        self.page.wait_for_function(
            """(lesson) => {
                const panel = window.jupyterapp?.shell.currentWidget;
                const kernel = panel?.sessionContext?.session?.kernel;
                return panel?.context?.path === lesson && kernel?.status === "idle";
            }""",
            arg=lesson,
        )

    def start(self, source):
        """Put code in a new cell at the top and run it, and return the cell's output."""
        self.page.evaluate(
            """(source) => {
                const notebook = jupyterapp.shell.currentWidget.content;
                notebook.model.sharedModel.insertCell(0, { cell_type: "code", source });
                notebook.deselectAll();
                notebook.activeCellIndex = 0;
                window.running = notebook.scrollToItem(0)
                    .then(() => jupyterapp.commands.execute("notebook:run-cell"));
            }""",
            source,
        )
        return self.notebook.locator('[data-windowed-list-index="0"] .jp-OutputArea').first

    def run(self, source):
        output = self.start(source)
        self.page.evaluate("async () => { await running; }")
        return output

    def outputs(self):
        """Return every output of the open notebook, whether or not it is in sight."""
        script = "() => jupyterapp.shell.currentWidget.model.toJSON().cells"
        return [each for cell in self.page.evaluate(script) for each in cell.get("outputs", [])]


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
    refused = {request for request in host.requests if not request.startswith(host.origin)}
    assert [request for request in refused if not CHROMIUMS_OWN.search(request)] == []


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

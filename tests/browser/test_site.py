"""The browser-only site, used as a student would, with no way out to any other host."""

import json
import re
import shutil
import zipfile

import pytest

from tests.browser.conftest import LAPTOP, unavailable
from tests.browser.gateway import running_gateway
from tests.browser.student import Student, expose_app
from wordgames import find_word, make_puzzle
from wordgames.classroom.site.build import build_site
from wordgames.cli import main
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
    expose_app(root / "course")
    with running_gateway(root) as gateway:
        yield gateway


@pytest.fixture(scope="module")
def student(browser, host):
    context = browser.new_context(viewport=LAPTOP, proxy={"server": host.origin})
    context.set_default_timeout(PATIENCE_MS)
    student = Student(context.new_page())
    student.page.add_init_script("navigator.storage.persist = () => { window.asked = true; }")
    student.page.goto(f"{host.origin}/course/")
    student.page.get_by_text("Python is starting").wait_for()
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


def test_it_starts_with_only_what_it_needs_and_asks_to_keep_the_work(student, host, expect):
    expect(student.page.get_by_text("Python is starting")).to_have_count(0)
    assert [url for url in host.requests if re.search("reportlab|pytest|openpyxl", url)] == []
    assert student.page.evaluate("window.asked") is True
    compiled = "import IPython, json, os\nos.path.exists(IPython.__cached__), json.__file__[-4:]"
    expect(student.run(compiled)).to_contain_text("(True, '.pyc')")


def test_check_names_a_mistake_and_stops_an_endless_loop(student, expect):
    wrong = "from wordgames import check\ndef is_lost(strikes):\n    {}\ncheck(is_lost)"
    expect(student.run(wrong.format("print(strikes >= 6)"))).to_contain_text("instead of returning")
    expect(student.run(wrong.format("while True: pass"))).to_contain_text("line 3: while True")
    by_an_edit = student.run(wrong.format("left = 6 + strikes; return left <= 0"))
    expect(by_an_edit).to_contain_text("Mixing up + and -")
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


def test_input_outlasts_the_browsers_patience(student, expect):
    output = student.start('print(input("Your guess: ").upper())')
    output.locator(".jp-Stdin-input").fill("ott")
    browser = student.page.context.new_cdp_session(student.page)
    browser.send("ServiceWorker.enable")
    browser.send("ServiceWorker.stopAllWorkers")  # as the browser does after five minutes
    output.locator(".jp-Stdin-input").press_sequentially("er")
    student.page.keyboard.press("Enter")
    expect(output).to_contain_text("OTTER")
    expect(output.locator(".jp-Stdin-input")).to_have_count(0)


def test_interrupt_stops_a_game_that_waits_for_input(student, expect):
    output = student.start('while True: input("Your guess: ")')
    output.locator(".jp-Stdin-input").wait_for()
    student.command("notebook:interrupt-kernel")
    expect(output).to_contain_text("KeyboardInterrupt")
    expect(student.run("6 * 7")).to_contain_text("42")


def test_an_endless_loop_that_prints_is_stopped(student, expect):
    student.run("while True: print('Keep trying...')")
    assert "This cell was stopped" in str(student.outputs())
    assert len(json.dumps(student.outputs())) < 500_000


def test_a_word_list_in_an_old_encoding_is_read(student, expect):
    output = student.run(
        "import pathlib, wordgames\n"
        "pathlib.Path('old.csv').write_text('año\\nniño\\ncorazón\\n', encoding='cp1252')\n"
        "print(*wordgames.read_words('old.csv'))"
    )
    expect(output).to_contain_text("año niño corazón")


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


def test_an_upload_replaces_the_open_lesson_and_stays(student, expect, tmp_path):
    name = "01_start_here.ipynb"
    (tmp_path / name).write_bytes(COURSE.handout[name].replace(b"Start here", b"Uploaded"))
    student.upload(tmp_path / name)
    student.page.get_by_role("button", name="Overwrite").click()
    student.page.get_by_text("was replaced").wait_for()
    student.command("docmanager:save")
    expect(student.run(f"'Up' + 'loaded' in open('{name}').read()")).to_contain_text("True")


def test_interrupt_offers_a_restart_for_a_silent_loop(student, expect):
    student.start("print('looping')\nwhile True: pass").get_by_text("looping").wait_for()
    student.command("notebook:interrupt-kernel")
    student.page.get_by_role("button", name="Restart Python").click()
    student.page.get_by_text("Python is starting").wait_for()
    student.wait_for("01_start_here.ipynb")
    expect(student.run("6 * 7")).to_contain_text("42")


def test_saved_work_survives_a_reload_and_reaches_the_next_lesson(student, expect):
    student.run(f"from wordgames import check\n{STRIKES_LEFT}")
    student.command("docmanager:save")
    student.page.reload()
    student.wait_for("01_start_here.ipynb")
    student.stop_kernels()
    student.command("docmanager:open", path="02_letter_in_word.ipynb")
    student.wait_for("02_letter_in_word.ipynb")
    output = student.run(
        "from wordgames import my_functions\n"
        "print([each(2) for each in my_functions() if each.__name__ == 'strikes_left'])"
    )
    expect(output).to_contain_text("[4]")


def test_work_that_is_handed_in_is_restored_in_a_new_browser(
    student, expect, host, new_page, tmp_path
):
    student.run("from wordgames import *\ndef letter_in_word(letter, word): return letter in word")
    student.command("docmanager:save")
    with student.page.expect_download() as download:
        student.run("hand_in()").get_by_role("link", name="Download").click()
    download.value.save_as(tmp_path / "work.zip")
    student.stop_kernels()

    elsewhere = Student(new_page(proxy={"server": host.origin}))
    elsewhere.page.goto(f"{host.origin}/course/")
    elsewhere.wait_for("01_start_here.ipynb")
    elsewhere.upload(tmp_path / "work.zip")
    elsewhere.page.get_by_text("work.zip").first.wait_for()
    elsewhere.run("from wordgames import *\nrestore('work.zip')")
    expect(elsewhere.run("print(my_functions())")).to_contain_text("strikes_left, letter_in_word")


def test_an_instructors_site_has_their_title_and_no_assessed_answer(
    host, new_page, tmp_path, capsys
):
    from playwright.sync_api import expect

    site = host.folder / "theirs"
    assert main(["course", "new", str(tmp_path / "mine")]) == 0
    assert main(["site", str(site), "--course", str(tmp_path / "mine")]) == 0
    assert "4 of 4" in capsys.readouterr().out
    files = [path.read_bytes() for path in site.rglob("*") if path.is_file()]
    for path in site.rglob("wordgames*.whl"):
        with zipfile.ZipFile(path) as wheel:
            files += map(wheel.read, wheel.namelist())
    for secret in (b"max([0, *rises])", b"[1, 2, 12, 4, 9]"):
        assert secret in (tmp_path / "mine" / "exercises.py").read_bytes()
        assert not any(secret in data for data in files)

    expose_app(site)
    student = Student(new_page(proxy={"server": host.origin}))
    student.page.goto(f"{host.origin}/theirs/")
    student.wait_for("01_start_here.ipynb")
    assert "Programming 1" in student.page.title()
    answer = "from wordgames import check\ndef to_fahrenheit(celsius): return celsius * 1.8 + 32"
    expect(student.run(f"{answer}\ncheck(to_fahrenheit)")).to_contain_text("to_fahrenheit passed")

"""The stepper, and the explanation of a syntax error, where a student meets them."""

from tests.browser.playing import expect

GRID = """
def make_row(width):
    print("<b>row</b>")
    return ["."] * width

def make_grid(width, height):
    grid = [make_row(width)] * height
    grid[0][0] = "<i>"
    return grid
"""


def test_stepping_by_keyboard_alone(notebook):
    notebook.play(GRID + "trace(make_grid, 3, 2)")
    page, cells = notebook.page, notebook.cells()
    stepper = page.get_by_role("group", name="Steps of make_grid(3, 2)")
    status = stepper.get_by_role("status")
    expect(status).to_contain_text("Step 1 of 7")
    stepper.get_by_role("button", name="Next").focus()
    page.keyboard.press("Enter")
    expect(status).to_contain_text("In make_row, called from line 8 of make_grid. width = 3")
    page.keyboard.press("ArrowRight")
    expect(stepper.get_by_role("group", name="Printed so far")).to_have_text("<b>row</b>")
    for key in ("End", "ArrowLeft", "d", "d", "x"):
        page.keyboard.press(key)
    expect(status).to_contain_text("Step 6 of 7")
    expect(stepper.locator("mark")).to_have_text(["'<i>'", "'<i>'"])
    expect(stepper.get_by_text("the same list as grid[0]")).to_be_visible()
    assert notebook.cells()[0] == cells[0]
    assert page.locator(".wg-trace").count() == 1


def test_the_line_that_a_failing_check_offers_runs_as_it_is(notebook):
    code = "def make_mask(word):\n    while len(word) > 0:\n        mask = '_'\n"
    notebook.play(code + "del trace\ncheck(make_mask)")
    notebook.page.locator(".jp-OutputArea-output pre", has_text="import trace").click()
    notebook.play(code + notebook.page.evaluate("getSelection().toString()"))
    expect(notebook.page.locator(".wg-trace")).to_be_visible()
    expect(notebook.page.get_by_text("did not finish")).to_be_visible()


def test_a_syntax_error_is_explained_under_pythons_own(notebook):
    notebook.play("check")
    notebook.write("if 1 = 1:\n    pass")
    notebook.page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells').catch(() => {})")
    outputs = notebook.page.locator(".jp-OutputArea-output")
    expect(outputs).to_contain_text(["SyntaxError", "To compare, write ==."])

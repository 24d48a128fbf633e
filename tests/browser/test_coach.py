"""The coach's messages, where a student meets them."""

import pytest

CALLBACK = """
from ipywidgets import Button, VBox

@guarded
def on_press(button):
    while True: pass

button = Button(description="Press")
button.on_click(on_press)
"""


def test_a_check_shows_once_and_a_students_text_stays_text(notebook):
    notebook.play('def make_mask(word):\n    return "<b>$x$</b>"\ncheck(make_mask)')
    output = notebook.page.locator(".jp-OutputArea-output")
    output.get_by_text("make_mask is not right yet.").wait_for()
    assert output.count() == 1
    assert "'<b>$x$</b>'" in output.inner_text()


@pytest.mark.parametrize("shown", ["VBox([button])", "button"])
def test_a_guarded_callbacks_endless_loop_is_stopped_and_shown(notebook, shown):
    notebook.play(CALLBACK + shown)
    notebook.page.get_by_role("button", name="Press", exact=True).click()
    message = notebook.page.locator(".jp-OutputArea-output").get_by_text("while True: pass")
    message.wait_for()
    assert message.inner_text().startswith("in on_press, line")


def test_exit_in_a_students_function_does_not_end_the_kernel(notebook):
    notebook.play("def make_mask(word):\n    exit()\ncheck(make_mask)", "6 * 7")
    outputs = notebook.page.locator(".jp-OutputArea-output")
    outputs.get_by_text("42").wait_for()
    assert "exit() ends the whole program" in outputs.first.inner_text()

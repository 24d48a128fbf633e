"""Using JupyterLab, or the site, as a student does."""

import json

from tests.browser.waiting import finish
from wordgames.classroom.site.build import AUTOSAVE_SECONDS

DOCUMENTS = "@jupyterlab/docmanager-extension:plugin"
OPEN_NOTEBOOK = ".jp-NotebookPanel:not(.lm-mod-hidden)"


def expose_app(site):
    """Make a built site offer `jupyterapp`, through which the tests give it commands."""
    settings_file = site / "jupyter-lite.json"
    settings = json.loads(settings_file.read_text(encoding="utf-8"))
    settings["jupyter-config-data"]["exposeAppInBrowser"] = True
    # A save that comes by the clock can cross a test's upload or save, and then opens a dialog.
    saving = settings["jupyter-config-data"]["settingsOverrides"][DOCUMENTS]
    assert saving["autosaveInterval"] == AUTOSAVE_SECONDS
    saving["autosave"] = False
    settings_file.write_text(json.dumps(settings), encoding="utf-8")


class Student:
    """Someone with a lesson open."""

    def __init__(self, page):
        self.page = page
        self.notebook = page.locator(OPEN_NOTEBOOK)

    def command(self, name, **arguments):
        script = "([name, args]) => jupyterapp.commands.execute(name, args)"
        finish(self.page, script, [name, arguments])

    def stop_kernels(self):
        finish(self.page, "() => jupyterapp.serviceManager.sessions.shutdownAll()")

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
        finish(self.page, "() => running")
        return output

    def upload(self, path):
        with self.page.expect_file_chooser() as chooser:
            self.page.get_by_role("button", name="Upload Files").click()
        chooser.value.set_files(path)

    def outputs(self):
        """Return every output of the open notebook, whether or not it is in sight."""
        script = "() => jupyterapp.shell.currentWidget.model.toJSON().cells"
        return [each for cell in self.page.evaluate(script) for each in cell.get("outputs", [])]

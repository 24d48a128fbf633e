"""Using JupyterLab, or the site, as a student does."""

import json

OPEN_NOTEBOOK = ".jp-NotebookPanel:not(.lm-mod-hidden)"


def expose_app(site):
    """Make a built site offer `jupyterapp`, through which the tests give it commands."""
    settings_file = site / "jupyter-lite.json"
    settings = json.loads(settings_file.read_text(encoding="utf-8"))
    settings["jupyter-config-data"]["exposeAppInBrowser"] = True
    settings_file.write_text(json.dumps(settings), encoding="utf-8")


class Student:
    """Someone with a lesson open."""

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

    def upload(self, path):
        with self.page.expect_file_chooser() as chooser:
            self.page.get_by_role("button", name="Upload Files").click()
        chooser.value.set_files(path)

    def outputs(self):
        """Return every output of the open notebook, whether or not it is in sight."""
        script = "() => jupyterapp.shell.currentWidget.model.toJSON().cells"
        return [each for cell in self.page.evaluate(script) for each in cell.get("outputs", [])]

"""Running Jupyter in a scratch folder, and driving a notebook in it."""

import json
import os
import secrets
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import nbformat
import psutil

from tests.browser.waiting import finish

STARTUP_SECONDS = 180
SHUTDOWN_SECONDS = 30
POLL_SECONDS = 0.1
ROUTES = {"lab": "lab/workspaces/{name}/tree/{name}.ipynb", "notebook": "notebooks/{name}.ipynb"}
SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "apputils-extension/themes": {"adaptive-theme": True},  # It follows the page's color_scheme.
}


@dataclass(frozen=True)
class Server:
    url: str
    token: str
    folder: Path


@contextmanager
def running_server(home):
    """Run JupyterLab, which also serves Notebook 7, with none of the user's own settings."""
    folder, token = home / "notebooks", secrets.token_hex()
    folder.mkdir(parents=True)
    for plugin, settings in SETTINGS.items():
        path = home / "config/lab/user-settings/@jupyterlab" / f"{plugin}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(settings), encoding="utf-8")
    places = {f"JUPYTER_{name.upper()}_DIR": home / name for name in ("config", "data", "runtime")}
    places["IPYTHONDIR"] = home / "ipython"
    env = os.environ | {name: str(path) for name, path in places.items()} | {"JUPYTER_TOKEN": token}
    command = [sys.executable, "-m", "jupyterlab", "--no-browser", "--ip=127.0.0.1", "--port=0"]
    command += ["--LabApp.extension_manager=readonly", "--LabApp.expose_app_in_browser=True"]
    command += ["--JupyterNotebookApp.expose_app_in_browser=True"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--allow-root")
    with (home / "server.log").open("wb") as log:
        process = psutil.Popen(command, cwd=folder, env=env, stdout=log, stderr=subprocess.STDOUT)
    try:
        yield Server(wait_for_address(process, home), token, folder)
    finally:
        stop(process)


def wait_for_address(process, home):
    deadline = time.monotonic() + STARTUP_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        for path in home.glob("runtime/jpserver-*.json"):
            if (text := path.read_text(encoding="utf-8")).rstrip().endswith("}"):
                return json.loads(text)["url"]
        time.sleep(POLL_SECONDS)
    log = (home / "server.log").read_text(encoding="utf-8", errors="replace")
    raise RuntimeError(f"JupyterLab did not start:\n{log}")


def stop(process):
    if process.poll() is None:
        family = [process, *process.children(recursive=True)]
        process.terminate()
        for survivor in psutil.wait_procs(family, timeout=SHUTDOWN_SECONDS)[1]:
            survivor.kill()


class Notebook:
    """A new notebook, open in a page. It records the kernel's messages and the page's errors."""

    def __init__(self, server, page, sources=("",), app="lab", name=None):
        self.page, self.name = page, name or f"n{secrets.token_hex(4)}"
        self.received, self.errors = [], []
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        cells = [nbformat.v4.new_code_cell(source) for source in sources]
        notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})
        nbformat.write(notebook, server.folder / f"{self.name}.ipynb")
        page.on("websocket", lambda socket: socket.on("framereceived", self._hear))
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.goto(f"{server.url}{ROUTES[app].format(name=self.name)}?token={server.token}")
        self.wait_for_kernel()

    def _hear(self, frame):
        self.received.append(frame if isinstance(frame, str) else frame.decode(errors="replace"))

    def wait_for_kernel(self):
        self.page.wait_for_function("""() => {
            const kernel = window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel;
            return kernel?.connectionStatus === "connected" && kernel.status === "idle";
        }""")

    def command(self, name):
        finish(self.page, "(name) => jupyterapp.commands.execute(name)", name)

    def run_all(self):
        self.command("notebook:run-all-cells")
        errors = self.page.locator('[data-mime-type="application/vnd.jupyter.stderr"]')
        assert not errors.count(), errors.all_text_contents()
        return self

    def play(self, *sources):
        """Replace the cells with these, and run them."""
        self.write(*sources)
        self.received.clear()
        self.run_all()

    def write(self, *sources):
        """Replace the cells with these."""
        self.page.evaluate(
            """(sources) => {
                const cells = jupyterapp.shell.currentWidget.model.sharedModel;
                const old = cells.cells.length;
                const metadata = {trusted: true};
                const toCell = (source) => ({cell_type: "code", source, metadata});
                cells.insertCells(old, sources.map(toCell));
                cells.deleteCellRange(0, old);
            }""",
            [f"from wordgames import *\n{source}" for source in sources],
        )

    def reload(self):
        self.command("docmanager:save")
        self.page.reload()
        self.wait_for_kernel()

    def restart_kernel(self):
        finish(self.page, "() => jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        self.wait_for_kernel()

    def cells(self):
        """Return each cell's type and source, as Jupyter's model has them."""
        return self.page.evaluate("""() => [...jupyterapp.shell.currentWidget.model.cells]
            .map((cell) => [cell.type, cell.sharedModel.getSource()])""")

    def shut_down(self):
        finish(self.page, "() => jupyterapp.shell.currentWidget.sessionContext.shutdown()")

"""Building the course as a static JupyterLite site, which needs only a browser."""

import json
import shutil
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from wordgames.classroom.handout import hand_out
from wordgames.classroom.lab import DEFAULT_SETTINGS
from wordgames.classroom.publishing import draft_folder
from wordgames.classroom.site.tools import run_tool
from wordgames.coach.course import Course
from wordgames.errors import WordGamesError

SITE_EXTRA = ("jupyterlite_core", "jupyterlite_pyodide_kernel", "packaging", "pip")
INSTALL_EXTRA = 'In the wordgames checkout, run: python -m pip install ".[site]"'
KERNEL = "@jupyterlite/pyodide-kernel-extension"
EXTENSIONS = (KERNEL, "@jupyter-widgets/jupyterlab-manager", "anywidget")
PAGE = Path(__file__).with_name("page")
# The browser holds the only copy of a student's work, and tabs get closed.
AUTOSAVE_SECONDS = 10


def build_site(course: Course, out: Path, *, overwrite: bool = False) -> None:
    """Write the whole site to the folder out."""
    if not overwrite and any(out.glob("*")):
        raise WordGamesError(
            f"{out} already has files in it. Choose a new folder, or add --overwrite."
        )
    if not all(find_spec(module) for module in SITE_EXTRA):
        raise WordGamesError(f"The site needs the `site` extra. {INSTALL_EXTRA}")
    npm, node = shutil.which("npm"), shutil.which("node")
    if npm is None or node is None:
        raise WordGamesError(
            "The site needs npm and node to fetch and prepare Pyodide, and they are not on the "
            "PATH. Install Node.js, which includes both."
        )
    with draft_folder(out) as draft, tempfile.TemporaryDirectory() as scratch:
        recipe = Path(scratch)
        hand_out(course, recipe / "files")
        _write_settings(course, recipe, _add_python(course, npm, node, recipe))
        print("4 of 4: building the pages...", flush=True)
        command = [sys.executable, "-m", "jupyterlite_core", "build", f"--output-dir={draft}"]
        run_tool(command, recipe, task="build the site with JupyterLite", remedy=INSTALL_EXTRA)
        # Without this file, GitHub Pages leaves out names that start with an underscore.
        (draft / ".nojekyll").touch()


def _add_python(course: Course, npm: str, node: str, recipe: Path) -> list[str]:
    """Fetch the one Pyodide that the installed kernel works with, and return its packages."""
    from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

    from wordgames.classroom.site.pyodide import add_packages, fetch_pyodide, prepare_start_up

    folder = recipe / "static" / "pyodide"
    print(f"1 of 4: downloading Pyodide {PYODIDE_VERSION}...", flush=True)
    fetch_pyodide(npm, PYODIDE_VERSION, folder)
    print("2 of 4: downloading its packages...", flush=True)
    kernel_packages = add_packages(course, folder, _find_extension(KERNEL))
    print("3 of 4: compiling them, so that Python starts sooner...", flush=True)
    return prepare_start_up(node, folder, kernel_packages)


def _write_settings(course: Course, recipe: Path, packages: list[str]) -> None:
    build = {
        "apps": ["lab"],
        "no_sourcemaps": True,
        # Take only our extensions, not whatever else the instructor has installed.
        "ignore_sys_prefix": True,
        "federated_extensions": [*(str(_find_extension(name)) for name in EXTENSIONS), str(PAGE)],
    }
    kernel = {"disablePyPIFallback": True, "loadPyodideOptions": {"packages": packages}}
    page = {"appName": course.title, "litePluginSettings": {f"{KERNEL}:kernel": kernel}}
    autosave = {"@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": AUTOSAVE_SECONDS}}
    files = {
        "jupyter_lite_config.json": {"LiteBuildConfig": build},
        "jupyter-lite.json": {"jupyter-lite-schema-version": 0, "jupyter-config-data": page},
        "overrides.json": json.loads(DEFAULT_SETTINGS.read_text(encoding="utf-8")) | autosave,
        "workspaces/default.jupyterlab-workspace": _workspace(course.lessons[0].file_name),
    }
    for name, settings in files.items():
        (recipe / name).parent.mkdir(exist_ok=True)
        (recipe / name).write_text(json.dumps(settings), encoding="utf-8")


def _find_extension(name: str) -> Path:
    from jupyter_core.paths import ENV_JUPYTER_PATH, jupyter_path

    for folder in (*ENV_JUPYTER_PATH, *jupyter_path()):
        extension = Path(folder, "labextensions", name)
        if extension.is_dir():
            return extension
    raise WordGamesError(f"The JupyterLab extension {name} is missing. {INSTALL_EXTRA}")


def _workspace(lesson: str) -> dict[str, object]:
    """Return the layout of a first visit: one lesson open, beside the list of files."""
    tab = f"notebook:{lesson}"
    layout = {
        "main": {"dock": {"type": "tab-area", "currentIndex": 0, "widgets": [tab]}, "current": tab},
        "left": {"collapsed": False, "visible": True, "current": "filebrowser"},
        "relativeSizes": [0.2, 0.8, 0],
    }
    opened = {"data": {"path": lesson, "factory": "Notebook"}}
    return {"data": {"layout-restorer:data": layout, tab: opened}, "metadata": {"id": "default"}}

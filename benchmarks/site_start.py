"""The wait for the first cell: on our site, and on a bare JupyterLite with the same Pyodide.

Run it with `python benchmarks/site_start.py`. It needs the test extra, npm and Chromium.
Each time is from following the link, in a new browser, to the end of the first cell.
"""

import json
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil
from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION
from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # for the browser tests' helpers

from tests.browser.conftest import LAPTOP, find_chromium
from tests.browser.gateway import running_gateway
from tests.browser.student import Student, expose_app
from wordgames.classroom.handout import hand_out
from wordgames.classroom.site import build, pyodide
from wordgames.classroom.site.packages import add_wheels
from wordgames.course import COURSE

RUNS = 3
TARGET = 1.3
PATIENCE_MS = 600_000
LESSON = COURSE.lessons[0].file_name
FIRST_CELLS = {
    "bare": "print('passed')",
    "ours": "from wordgames import *\ndef is_lost(strikes): return strikes >= 6\ncheck(is_lost)",
}


def build_bare(recipe, out):
    """Build JupyterLite as it comes, but for serving Pyodide and the kernel's packages itself."""
    folder = recipe / "static" / "pyodide"
    hand_out(COURSE, recipe / "files")
    pyodide.fetch_pyodide(shutil.which("npm"), PYODIDE_VERSION, folder)
    lock = json.loads((folder / pyodide.LOCK_FILE).read_bytes())
    needed = {*add_wheels(COURSE, folder, lock), "comm"}
    entries = [pyodide._lock_entry(wheel) for wheel in folder.glob("*.whl")]
    lock["packages"] = {
        entry["name"]: entry | {"depends": lock["packages"].get(entry["name"], entry)["depends"]}
        for entry in entries
        if entry["name"] in needed
    }
    (folder / pyodide.LOCK_FILE).write_text(json.dumps(lock), encoding="utf-8")
    command = [sys.executable, "-m", "jupyterlite_core", "build", f"--output-dir={out}"]
    settings = {"apps": ["lab"], "no_sourcemaps": True, "ignore_sys_prefix": True}
    settings["federated_extensions"] = [str(build._find_extension(build.KERNEL))]
    config = json.dumps({"LiteBuildConfig": settings})
    (recipe / "jupyter_lite_config.json").write_text(config, encoding="utf-8")
    subprocess.run(command, cwd=recipe, check=True, capture_output=True)


def browser_cpu_seconds():
    """Return the processor time that the browser has used."""
    return sum(sum(each.cpu_times()[:2]) for each in psutil.Process().children(recursive=True))


def visit(playwright, root, name):
    """Return the seconds by the clock, the browser's processor seconds, and the megabytes."""
    browser = playwright.chromium.launch(executable_path=find_chromium(playwright))
    with running_gateway(root) as host:
        page = browser.new_page(viewport=LAPTOP, proxy={"server": host.origin})
        page.set_default_timeout(PATIENCE_MS)
        student = Student(page)
        clock, cpu = time.monotonic(), browser_cpu_seconds()
        page.goto(f"{host.origin}/{name}/lab/index.html?path={LESSON}")
        student.wait_for(LESSON)
        student.run(FIRST_CELLS[name]).get_by_text("passed").wait_for()
        clock, cpu = time.monotonic() - clock, browser_cpu_seconds() - cpu
        browser.close()
    files = {root / url.removeprefix(f"{host.origin}/").partition("?")[0] for url in host.requests}
    return clock, cpu, sum(file.stat().st_size for file in files if file.is_file()) / 1e6


def compare(root):
    """Print the table."""
    visits = {name: [] for name in FIRST_CELLS}
    with sync_playwright() as playwright:
        for _ in range(RUNS):
            for name, results in visits.items():
                results.append(visit(playwright, root, name))
    bare, ours = (
        [median(column) for column in zip(*each, strict=True)] for each in visits.values()
    )
    print(f"{f'median of {RUNS}':16}{'bare':>8}{'ours':>8}{'ratio':>8}   (target: {TARGET})")
    for label, theirs, mine in zip(["clock, s", "processor, s", "MB"], bare, ours, strict=True):
        print(f"{label:16}{theirs:8.1f}{mine:8.1f}{mine / theirs:8.2f}")


def main():
    """Build both sites, and visit them in turn."""
    with TemporaryDirectory() as scratch:
        root = Path(scratch)
        build.build_site(COURSE, root / "ours")
        build_bare(root / "recipe", root / "bare")
        for name in FIRST_CELLS:
            expose_app(root / name)
        compare(root)


if __name__ == "__main__":
    main()

"""The Python that runs in the browser: Pyodide, made to start quickly.

Pyodide loads what its lock file lists. We write a lock file of our own wheels, so the site asks
no other host for anything, and its lessons need no install cell.
"""

import hashlib
import json
import shutil
import tarfile
import tempfile
import zipfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from packaging.utils import canonicalize_name

from wordgames.classroom.site import bytecode, kernel
from wordgames.classroom.site.packages import add_wheels, write_wheel
from wordgames.classroom.site.tools import OFFLINE, run_tool
from wordgames.coach.course import Course

LOCK_FILE = "pyodide-lock.json"
RUNTIME_SUFFIXES = (".js", ".mjs", ".wasm", ".zip", ".json")
# JupyterLite brings these wheels. Left out of the lock file, they are installed more slowly.
JUPYTERLITE_PACKAGES = {"ipykernel", "piplite", "pyodide-kernel"}
IPYTHON_SETTINGS = {"InteractiveShellApp": {"extensions": [kernel.__name__]}}


def fetch_pyodide(npm: str, version: str, folder: Path) -> None:
    """Put that version of Pyodide in the folder, without packages."""
    folder.mkdir(parents=True)
    command = [npm, "pack", f"pyodide@{version}"]
    run_tool(command, folder, task=f"download Pyodide {version} with npm", remedy=OFFLINE)
    [download] = folder.glob("*.tgz")
    with tarfile.open(download) as archive:
        for member in archive:
            if member.name.endswith(RUNTIME_SUFFIXES) and (file := archive.extractfile(member)):
                (folder / Path(member.name).name).write_bytes(file.read())
    download.unlink()


def add_packages(course: Course, folder: Path, kernel_extension: Path) -> set[str]:
    """Put the wheels beside Pyodide, and return the names of the kernel's own packages."""
    kernel_packages = add_wheels(course, folder, json.loads((folder / LOCK_FILE).read_bytes()))
    for wheel in (kernel_extension / "static" / "pypi").glob("*.whl"):
        if _name(wheel) in JUPYTERLITE_PACKAGES:
            shutil.copy(wheel, folder)
    _write_lock(folder, folder.glob("*.whl"))
    return kernel_packages | JUPYTERLITE_PACKAGES


def prepare_start_up(node: str, folder: Path, kernel_packages: set[str]) -> list[str]:
    """Compile what is imported at the start, and return the packages to load then.

    The other wheels leave the lock file, and kernel.py fetches each when it is imported.
    """
    compiled = _compile(node, folder)
    imported = _top_modules(compiled)
    later: dict[str, str] = {}
    for wheel in folder.glob("*.whl"):
        with zipfile.ZipFile(wheel) as archive:
            modules = _top_modules(archive.namelist())
        if _name(wheel) not in kernel_packages and modules.isdisjoint(imported):
            later |= dict.fromkeys(modules, wheel.name)
    settings = {"ipython/ipython_config.json": IPYTHON_SETTINGS, kernel.LATER_WHEELS.name: later}
    for path, value in settings.items():
        compiled[f"start_up-0.data/data/etc/{path}"] = json.dumps(value, sort_keys=True).encode()
    write_wheel(folder, "start_up", "0", compiled)
    wheels = [wheel for wheel in folder.glob("*.whl") if wheel.name not in later.values()]
    return _write_lock(folder, wheels)


def _compile(node: str, folder: Path) -> dict[str, bytes]:
    """Add bytecode to the standard library, and return the packages' bytecode by its paths."""
    with tempfile.TemporaryDirectory() as output:
        command = [node, str(Path(__file__).with_name("rehearse.mjs")), str(folder), output]
        remedy = "Install a newer Node.js, then try again."
        run_tool(command, folder, task="start the site's Python with Node.js", remedy=remedy)
        with zipfile.ZipFile(folder / "python_stdlib.zip", "a") as stdlib:
            for path, data in _bytecode_in(Path(output, bytecode.STDLIB)).items():
                stdlib.writestr(zipfile.ZipInfo(path), data, zipfile.ZIP_DEFLATED)
        return _bytecode_in(Path(output, bytecode.PACKAGES))


def _bytecode_in(folder: Path) -> dict[str, bytes]:
    paths = sorted(folder.rglob("*.pyc"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _top_modules(paths: Iterable[str]) -> set[str]:
    """Return the modules that these files of site-packages belong to.

    >>> sorted(_top_modules(["jedi/api.py", "__pycache__/six.cpython-314.pyc", "jedi-1.txt"]))
    ['jedi', 'six']
    """
    code = [path.removeprefix("__pycache__/") for path in paths if path.endswith((".py", ".pyc"))]
    return {path.partition("/")[0].partition(".")[0] for path in code}


def _name(wheel: Path) -> str:
    return canonicalize_name(wheel.name.partition("-")[0])


def _write_lock(folder: Path, wheels: Iterable[Path]) -> list[str]:
    lock = json.loads((folder / LOCK_FILE).read_bytes())
    lock["packages"] = {_name(wheel): _lock_entry(wheel) for wheel in sorted(wheels)}
    (folder / LOCK_FILE).write_text(json.dumps(lock, indent=1), encoding="utf-8")
    return list(lock["packages"])


def _lock_entry(wheel: Path) -> dict[str, Any]:
    return {
        "name": _name(wheel),
        "version": wheel.name.split("-")[1],
        "file_name": wheel.name,
        "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest(),
        "package_type": "package",
        "install_dir": "site",
        # The kernel loads them all as it starts, so nothing has to pull in anything else.
        "depends": [],
        "imports": [],
    }

"""The Python that runs in the browser: Pyodide, with every package that the lessons need.

Pyodide loads what its lock file lists. We write a lock file of our own wheels, so the site asks
no other host for anything, and its lessons need no install cell.
"""

import hashlib
import json
import sys
import tarfile
import zipfile
from collections.abc import Callable, Iterable
from importlib import metadata
from pathlib import Path
from typing import Any

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from wordgames.classroom.handout import PACKAGE
from wordgames.classroom.site.tools import run_tool

LOCK_FILE = "pyodide-lock.json"
RUNTIME_SUFFIXES = (".js", ".mjs", ".wasm", ".zip", ".json")
# The kernel's own packages keep the versions that this Pyodide was tested with.
KERNEL_PACKAGES = ("micropip", "ipython", "jedi")
# The rest keep the versions installed here, which match the widgets' JavaScript in the site.
COURSE_PACKAGES = ("wordgames", "pytest", "openpyxl", "reportlab", "font-source-sans-pro")
JAVASCRIPT_ONLY = ("jupyterlab-widgets", "widgetsnbextension")
# reportlab imports Pillow, which is not pure Python, but it draws text and lines without it.
NO_PILLOW = {"PIL/__init__.py": b'"""This site has no Pillow."""\n\nImage = None\n'}
BROWSER = {"sys_platform": "emscripten", "platform_system": "Emscripten", "os_name": "posix"}
WHEEL_FILE = b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
OFFLINE = "Check that this computer is online, then try again."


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


def add_packages(folder: Path) -> list[str]:
    """Put the wheels beside Pyodide, cut its lock file down to them, and return their names."""
    lock = json.loads((folder / LOCK_FILE).read_text(encoding="utf-8"))
    python = lock["info"]["python"]
    stock = lock["packages"]
    kernel = _with_dependencies(KERNEL_PACKAGES, lambda name: stock[name]["depends"])
    course = _with_dependencies(
        COURSE_PACKAGES, lambda name: [] if name in kernel else _needs(name, python)
    )
    versions = {name: metadata.version(name) for name in course - kernel}
    versions |= {name: stock[name]["version"] for name in kernel}
    # Ours never comes from a registry, where the name may be a stranger's.
    _write_wheel(folder, "wordgames", versions.pop("wordgames"), _our_files())
    _write_wheel(folder, "pillow", "0", NO_PILLOW)
    _download_wheels(versions, python, folder)
    entries = [_lock_entry(wheel) for wheel in sorted(folder.glob("*.whl"))]
    lock["packages"] = {entry["name"]: entry for entry in entries}
    (folder / LOCK_FILE).write_text(json.dumps(lock, indent=1), encoding="utf-8")
    return list(lock["packages"])


def _with_dependencies(names: Iterable[str], needs: Callable[[str], list[str]]) -> set[str]:
    found: set[str] = set()
    waiting = list(names)
    while waiting:
        name = canonicalize_name(waiting.pop())
        if name not in found and name not in (*JAVASCRIPT_ONLY, "pillow"):
            found.add(name)
            waiting += needs(name)
    return found


def _needs(name: str, python: str) -> list[str]:
    """Return the packages that an installed package would need in the browser."""
    browser = BROWSER | {"python_full_version": python, "python_version": python.rpartition(".")[0]}
    requirements = [Requirement(line) for line in metadata.requires(name) or []]
    return [each.name for each in requirements if not each.marker or each.marker.evaluate(browser)]


def _download_wheels(versions: dict[str, str], python: str, folder: Path) -> None:
    command = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    command += ["--platform=any", f"--python-version={python}"]
    command += [f"{name}=={version}" for name, version in sorted(versions.items())]
    run_tool(command, folder, task="download the browser's packages with pip", remedy=OFFLINE)


def _our_files() -> dict[str, bytes]:
    """Return the running package's own files, the same from a checkout as from a wheel."""
    files = {}
    for path in sorted(PACKAGE.rglob("*")):
        relative = path.relative_to(PACKAGE)
        if path.is_file() and relative.parts[0] != "lessons" and "__pycache__" not in path.parts:
            files[f"wordgames/{relative.as_posix()}"] = path.read_bytes()
    for listed in metadata.files("wordgames") or []:
        if listed.parent.name == "licenses":
            files[f"wordgames/{listed.name}"] = listed.read_binary()
    return files


def _write_wheel(folder: Path, name: str, version: str, files: dict[str, bytes]) -> None:
    info = f"{name}-{version}.dist-info"
    about = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n".encode()
    files = files | {f"{info}/METADATA": about, f"{info}/WHEEL": WHEEL_FILE, f"{info}/RECORD": b""}
    # Other contents get another file name, so no browser keeps an old course in its cache.
    build = hashlib.sha256(b"".join(files.values())).hexdigest()[:8]
    with zipfile.ZipFile(folder / f"{name}-{version}-0{build}-py3-none-any.whl", "w") as wheel:
        for path, data in files.items():
            wheel.writestr(zipfile.ZipInfo(path), data, zipfile.ZIP_DEFLATED)


def _lock_entry(wheel: Path) -> dict[str, Any]:
    name, version = wheel.name.split("-")[:2]
    return {
        "name": canonicalize_name(name),
        "version": version,
        "file_name": wheel.name,
        "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest(),
        "package_type": "package",
        "install_dir": "site",
        # The kernel loads them all as it starts, so nothing has to pull in anything else.
        "depends": [],
        "imports": [],
    }

"""The wheels of the site: every package that the kernel and the lessons need."""

import hashlib
import sys
import zipfile
from collections.abc import Callable, Iterable
from importlib import metadata
from pathlib import Path
from typing import Any

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from wordgames.classroom.handout import PACKAGE
from wordgames.classroom.site.tools import OFFLINE, run_tool
from wordgames.coach.course import Course

# The kernel's own packages keep the versions that this Pyodide was tested with.
KERNEL_PACKAGES = ("micropip", "ipython", "jedi")
# The rest keep the versions installed here, which match the widgets' JavaScript in the site.
COURSE_PACKAGES = ("wordgames", "pytest", "openpyxl", "reportlab", "font-source-sans-pro")
# Folders of our package. The first two hold worked answers.
LEFT_OUT = {"lessons", "starter", "__pycache__"}
JAVASCRIPT_ONLY = ("jupyterlab-widgets", "widgetsnbextension")
# reportlab imports Pillow, which is not pure Python, but it draws text and lines without it.
NO_PILLOW = {"PIL/__init__.py": b'"""This site has no Pillow."""\n\nImage = None\n'}
BROWSER = {"sys_platform": "emscripten", "platform_system": "Emscripten", "os_name": "posix"}
WHEEL_FILE = b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def add_wheels(course: Course, folder: Path, stock_lock: dict[str, Any]) -> set[str]:
    """Put all the wheels in the folder, and return the names of the kernel's own packages."""
    python, stock = stock_lock["info"]["python"], stock_lock["packages"]
    kernel = _with_dependencies(KERNEL_PACKAGES, lambda name: stock[name]["depends"])
    ours = _with_dependencies(
        COURSE_PACKAGES, lambda name: [] if name in kernel else _needs(name, python)
    )
    versions = {name: metadata.version(name) for name in ours - kernel}
    versions |= {name: stock[name]["version"] for name in kernel}
    # Ours never comes from a registry, where the name may be a stranger's.
    write_wheel(folder, "wordgames", versions.pop("wordgames"), _our_files(course))
    write_wheel(folder, "pillow", "0", NO_PILLOW)
    _download_wheels(versions, python, folder)
    return kernel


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


def _our_files(course: Course) -> dict[str, bytes]:
    """Return the running package's own files, the same from a checkout as from a wheel."""
    files = {}
    for path in sorted(PACKAGE.rglob("*")):
        relative = path.relative_to(PACKAGE)
        if path.is_file() and LEFT_OUT.isdisjoint(relative.parts[:-1]):
            files[f"wordgames/{relative.as_posix()}"] = path.read_bytes()
    # fresh_copy() and restore() need the untouched lessons. Any other course carries its own.
    if course.folder is None:
        files |= {f"wordgames/lessons/{name}": data for name, data in course.handout.items()}
    for listed in metadata.files("wordgames") or []:
        if listed.parent.name == "licenses":
            files[f"wordgames/{listed.name}"] = listed.read_binary()
    return files


def write_wheel(folder: Path, name: str, version: str, files: dict[str, bytes]) -> None:
    """Write a wheel of these files."""
    info = f"{name}-{version}.dist-info"
    about = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n".encode()
    files = files | {f"{info}/METADATA": about, f"{info}/WHEEL": WHEEL_FILE, f"{info}/RECORD": b""}
    # Other contents get another file name, so no browser keeps an old course in its cache.
    build = hashlib.sha256(b"".join(files.values())).hexdigest()[:8]
    with zipfile.ZipFile(folder / f"{name}-{version}-0{build}-py3-none-any.whl", "w") as wheel:
        for path, data in files.items():
            wheel.writestr(zipfile.ZipInfo(path), data, zipfile.ZIP_DEFLATED)

"""Compiling at the build what every kernel would otherwise compile as it starts.

That is most of a student's wait. Bytecode suits one version of Python only, so this file runs in
the site's own Pyodide, which rehearse.mjs starts.
"""

import py_compile
import sys
import tempfile
from importlib import import_module
from importlib.util import cache_from_source
from pathlib import Path

import wordgames

START_UP = ("piplite", "wordgames.classroom.site.kernel", "pyodide_kernel")
STDLIB, PACKAGES = "stdlib", "packages"


def compile_start_up(output: str) -> None:
    """Import what a kernel and a lesson's first cell do, and write the bytecode of all of it."""
    for module in START_UP:
        import_module(module)
    for name in dir(wordgames):
        getattr(wordgames, name)
    for spec in [getattr(module, "__spec__", None) for module in list(sys.modules.values())]:
        if spec and spec.has_location and spec.origin.endswith(".py"):
            _compile(spec.loader.get_data(spec.origin), spec.origin, Path(output))


def _compile(source: bytes, path: str, output: Path) -> None:
    if in_zip := path.partition(".zip/")[2]:
        target = output / STDLIB / f"{in_zip}c"  # In a zip, bytecode lies beside its source.
    else:
        target = output / PACKAGES / cache_from_source(path).partition("site-packages/")[2]
    with tempfile.NamedTemporaryFile() as copy:
        copy.write(source)
        copy.flush()
        # Unpacking gives the sources new dates, so the bytecode must not go by those.
        unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
        py_compile.compile(copy.name, str(target), path, doraise=True, invalidation_mode=unchecked)

"""The shape of the package: its public names, its imports, and the rubric that it teaches."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import wordgames

ROOT = Path(__file__).parent.parent
SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in sorted((ROOT / "wordgames").rglob("*.py"))
}
# What each part may import, besides itself and the small modules at the top.
MAY_IMPORT = {
    "words": set(),
    "guess": {"words"},
    "search": {"words"},
    "widgets": {"words", "guess", "search"},
    "coach": set(),
    "course": {"words", "guess", "search", "coach"},
    "classroom": {"coach"},
}


def nodes(path):
    return ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def imported_by(module):
    """Return our modules that one imports, inside its functions too."""
    found = set()
    for node in nodes(SOURCES[module]):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            names = [f"{node.module}.{alias.name}" for alias in node.names]
            found |= {name if name in SOURCES else node.module for name in names}
    return found & SOURCES.keys() - {"wordgames"}


@pytest.mark.parametrize("name", wordgames.__all__)
def test_every_public_name_loads_and_is_documented(name):
    assert getattr(wordgames, name).__doc__
    assert f"`{name}" in (ROOT / "docs" / "api.md").read_text(encoding="utf-8")


def test_importing_the_package_loads_none_of_its_parts():
    code = "import sys, wordgames; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert [name for name in loaded if name.startswith(("wordgames.", "ipy", "IPy"))] == []


def test_a_type_checker_sees_the_public_names_and_their_types(tmp_path):
    program = tmp_path / "program.py"
    lines = [
        "import wordgames",
        'wordgames.make_puzzle(["cat"], width=10).rows',
        'wordgames.make_puzle(["cat"])',
        'wordgames.make_puzzle(["cat"], width="ten")',
        "wordgames.check(len).staus",
    ]
    program.write_text("\n".join(lines), encoding="utf-8")
    command = [sys.executable, "-m", "mypy", "--follow-imports=silent", str(program)]
    output = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False).stdout
    assert [n for n in range(1, len(lines) + 1) if f"program.py:{n}: error" in output] == [3, 4, 5]


@pytest.mark.parametrize("part", MAY_IMPORT)
def test_imports_run_one_way_between_folders(part):
    inside = [module for module in SOURCES if f"{module}.".startswith(f"wordgames.{part}.")]
    imported = {name.split(".")[1] for module in inside for name in imported_by(module)}
    assert imported <= MAY_IMPORT[part] | {part, "errors", "files", "in_jupyter", "lineup"}


def test_no_imports_go_round_between_files():
    graph = {module: imported_by(module) for module in SOURCES}
    assert set(TopologicalSorter(graph).static_order()) == SOURCES.keys()  # A circle raises.


def test_we_keep_to_the_length_of_function_that_we_teach():
    too_long = [
        f"{path.name}: {node.name}"
        for path in SOURCES.values()
        for node in nodes(path)
        if isinstance(node, ast.FunctionDef) and node.end_lineno - node.body[0].lineno + 1 >= 30
    ]
    assert too_long == []

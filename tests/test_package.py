"""The shape of the package: its public names, its imports, and the rubric that it teaches."""

import ast
from pathlib import Path

import pytest

import wordgames

ROOT = Path(__file__).parent.parent
SOURCES = sorted((ROOT / "wordgames").rglob("*.py"))
# What each part may import, besides itself and the small modules at the top.
MAY_IMPORT = {
    "words": set(),
    "guess": {"words"},
    "search": {"words"},
    "widgets": {"words", "guess", "search"},
    "coach": {"words", "guess", "search"},
    "classroom": {"words", "guess", "search", "widgets", "coach"},
}


def nodes(path):
    return ast.walk(ast.parse(path.read_text(encoding="utf-8")))


@pytest.mark.parametrize("name", wordgames.__all__)
def test_every_public_name_loads_and_is_documented(name):
    assert getattr(wordgames, name).__doc__
    assert f"`{name}" in (ROOT / "docs" / "api.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("part", MAY_IMPORT)
def test_imports_run_one_way(part):
    imported = {
        node.module.split(".")[1]
        for path in (ROOT / "wordgames" / part).rglob("*.py")
        for node in nodes(path)
        if isinstance(node, ast.ImportFrom) and node.module.startswith("wordgames.")
    }
    assert imported <= MAY_IMPORT[part] | {part, "errors", "files", "lineup"}


def test_we_keep_to_the_lengths_that_we_teach():
    too_long = [
        f"{path.name}: {node.name}"
        for path in SOURCES
        for node in nodes(path)
        if isinstance(node, ast.FunctionDef) and node.end_lineno - node.body[0].lineno + 1 >= 30
    ]
    too_long += [p.name for p in SOURCES if p.read_text(encoding="utf-8").count("\n") >= 300]
    assert too_long == []

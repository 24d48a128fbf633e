"""Reading and adjusting one definition's source text, with its comments and layout kept."""

import ast
import re
from collections.abc import Collection, Mapping


def attributes_of(text: str, owners: Collection[str]) -> dict[str, str]:
    """Return {"mine.spaced": "spaced"} for each attribute that text takes from one of owners."""
    return {
        ast.unparse(node): node.attr
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) in owners
    }


def renamed(text: str, new_names: Mapping[str, str]) -> str:
    """Return text with names, plain or dotted, replaced. Strings and comments stay as they are."""
    edits = []
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Name | ast.Attribute):
            edits.append((node.lineno, node.col_offset, ast.unparse(node)))
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            edits.append((node.lineno, node.col_offset, node.name))
        elif isinstance(node, ast.Global):
            edits += [(node.lineno, node.col_offset, name) for name in node.names]
    lines = text.encode().split(b"\n")  # ast counts columns in bytes.
    # Working backwards leaves the columns of the remaining edits as they were.
    for line, column, old in sorted(set(edits), reverse=True):
        if old in new_names:
            before, rest = lines[line - 1][:column], lines[line - 1][column:].decode()
            rest = re.sub(rf"\b{re.escape(old)}\b", new_names[old], rest, count=1)
            lines[line - 1] = before + rest.encode()
    return b"\n".join(lines).decode()


def renamed_import(text: str, name: str, new_name: str) -> str:
    """Return an import of one name, changed so that it gives its value to new_name."""
    if new_name == name:
        return text
    # `import os.path` gives a value to os, but `import os.path as x` would not.
    plain = f"import {name}" if text.startswith(f"import {name}.") else text
    return f"{plain.removesuffix(f' as {name}')} as {new_name}"


def docstring(text: str) -> str:
    """Return a docstring whose value is text, whatever quotes and backslashes it has."""
    escaped = text.replace("\\", "\\\\").replace('"""', r"\"\"\"")
    escaped = re.sub(r"[\0-\x08\x0b-\x1f]", lambda found: repr(found[0])[1:-1], escaped)
    ending = "\n" if "\n" in text or text.endswith('"') else ""
    return f'"""{escaped}{ending}"""'

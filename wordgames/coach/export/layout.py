"""Laying pieces out as a module that looks as if a tidy person had typed it."""

import sys
from collections import defaultdict

from wordgames.coach.export.gather import Piece
from wordgames.coach.export.text import docstring
from wordgames.coach.saved.statements import BORROWED

LINE_LENGTH = 100


def program_text(header: str, pieces: list[Piece], main: str) -> str:
    """Return a program that calls main when it is run, and not when it is imported."""
    return _module_text(header, pieces, []) + f'\n\nif __name__ == "__main__":\n    {main}()\n'


def tests_text(module: str, own: list[Piece], program: list[Piece]) -> str:
    """Return a test file: its own pieces, and imports of what they need from the program."""
    needed = {name for piece in own for name in piece.needs} | {"*"}
    imports = [
        piece.text if piece.kind == "import" else f"from {module} import {name}"
        for piece in program
        for name in needed.intersection(piece.sets)
    ]
    header = f"Tests for {module}.py.\n\nRun them with:  python -m pytest test_{module}.py"
    return _module_text(header, own, imports)


def _module_text(header: str, pieces: list[Piece], imports: list[str]) -> str:
    imports = imports + [piece.text for piece in pieces if piece.kind == "import"]
    # Constants go to the top, as far as the first that takes a function to work out.
    constants, rest = [], list[Piece]()
    for piece in pieces:
        names = {*piece.needs, *piece.sets}
        is_held = any(each.kind == "constant" or names.intersection(each.sets) for each in rest)
        if piece.kind == "constant" and not is_held:
            constants.append(piece.text)
        elif piece.kind != "import":
            rest.append(piece)
    top = [docstring(header) if header else "", *_import_groups(imports), "\n".join(constants)]
    blocks = ["\n\n".join(filter(None, top)), *map(_block, rest)]
    return "\n\n\n".join(filter(None, blocks)) + "\n"


def _block(piece: Piece) -> str:
    return f"{BORROWED}\n{piece.text}" if piece.kind == "borrowed" else piece.text


def _import_groups(imports: list[str]) -> list[str]:
    """Return the imports of Python's own modules, and then the others, one line a module."""
    names, imports = defaultdict(list), list(set(imports))
    for line in sorted(imports):
        if line.startswith("from ") and not line.endswith("*"):
            start, _, name = line.partition(" import ")
            names[start].append(name)
    lines = sorted(line for line in imports if line.startswith("import ") or line.endswith("*"))
    lines += [_from_import(start, names[start]) for start in names]
    standard = [each for each in lines if each.split()[1].split(".")[0] in sys.stdlib_module_names]
    return ["\n".join(standard), "\n".join(each for each in lines if each not in standard)]


def _from_import(start: str, names: list[str]) -> str:
    line = f"{start} import {', '.join(names)}"
    if len(line) <= LINE_LENGTH:
        return line
    return f"{start} import (\n" + "".join(f"    {name},\n" for name in names) + ")"

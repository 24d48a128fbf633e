"""Laying pieces out as a module that looks as if a tidy person had typed it."""

import sys
from collections import defaultdict

from wordgames.coach.export.gather import Piece
from wordgames.coach.export.text import docstring

BORROWED = "# Borrowed from wordgames, until you have written your own."
LINE_LENGTH = 100


def program_text(header: str, pieces: dict[str, Piece], main: str) -> str:
    """Return a program that calls main when it is run, and not when it is imported."""
    return _module_text(header, pieces, []) + f'\n\nif __name__ == "__main__":\n    {main}()\n'


def tests_text(module: str, pieces: dict[str, Piece], program: dict[str, Piece]) -> str:
    """Return a test file: the pieces that the program lacks, and imports of those that it has."""
    own = {name: piece for name, piece in pieces.items() if name not in program}
    shared = sorted({name for piece in own.values() for name in piece.needs} & set(program))
    imports = [
        program[name].text if program[name].kind == "import" else f"from {module} import {name}"
        for name in shared
    ]
    header = f"Tests for {module}.py.\n\nRun them with:  python -m pytest test_{module}.py"
    return _module_text(header, own, imports)


def _module_text(header: str, pieces: dict[str, Piece], imports: list[str]) -> str:
    imports = imports + [piece.text for piece in pieces.values() if piece.kind == "import"]
    rest = {name: piece for name, piece in pieces.items() if piece.kind != "import"}
    # Constants go to the top, unless working one out takes a function from further down.
    constants = []
    for name, piece in list(rest.items()):
        is_assignment = piece.kind == "constant" and not piece.text.startswith(("class ", "@"))
        if is_assignment and rest.keys().isdisjoint(piece.needs):
            constants.append(rest.pop(name).text)
    top = [docstring(header) if header else "", *_import_groups(imports), "\n".join(constants)]
    blocks = ["\n\n".join(filter(None, top)), *map(_block, rest.values())]
    return "\n\n\n".join(filter(None, blocks)) + "\n"


def _block(piece: Piece) -> str:
    return f"{BORROWED}\n{piece.text}" if piece.kind == "borrowed" else piece.text


def _import_groups(imports: list[str]) -> list[str]:
    """Return the imports of Python's own modules, and then the others, one line a module."""
    names = defaultdict(list)
    for line in sorted(imports):
        if line.startswith("from "):
            start, _, name = line.partition(" import ")
            names[start].append(name)
    lines = sorted(line for line in imports if line.startswith("import "))
    lines += [_from_import(start, names[start]) for start in names]
    standard = [each for each in lines if each.split()[1].split(".")[0] in sys.stdlib_module_names]
    return ["\n".join(standard), "\n".join(each for each in lines if each not in standard)]


def _from_import(start: str, names: list[str]) -> str:
    line = f"{start} import {', '.join(names)}"
    if len(line) <= LINE_LENGTH:
        return line
    return f"{start} import (\n" + "".join(f"    {name},\n" for name in names) + ")"

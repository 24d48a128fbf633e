"""The functions and methods that a student has chosen to write, and which of them need tests."""

import ast
from dataclasses import dataclass

from wordgames.coach.projects.program import Program, tree_of
from wordgames.coach.report import TESTS_WANTED

# A function that uses one of these deals with the world outside, and the runs test it.
_OUTSIDE = {
    *("input", "print", "stdin", "stdout", "stderr", "argv", "ArgumentParser", "exit"),
    *("open", "read_text", "write_text", "read_bytes", "write_bytes", "is_file", "exists"),
}


@dataclass(frozen=True)
class Unit:
    """A function of the program, or a method of one of its classes."""

    module: str
    holder: str  # the name of the class, or ""
    node: ast.FunctionDef

    @property
    def name(self) -> str:
        """Its name, such as spaced or Round.guess."""
        return f"{self.holder}.{self.node.name}".lstrip(".")

    @property
    def cases_wanted(self) -> int:
        """With no parameters, there may be only one call to make."""
        return TESTS_WANTED if ast.unparse(self.node.args) else 1

    @property
    def returns_a_value(self) -> bool:
        """False for a function that only changes something."""
        exits = (each for each in ast.walk(self.node) if isinstance(each, ast.Return | ast.Yield))
        return any(each.value for each in exits)

    @property
    def names_used(self) -> set[str]:
        """Every name in it, whether it stands alone or after a dot."""
        nodes = ast.walk(self.node)
        return {getattr(each, "id", "") or getattr(each, "attr", "") for each in nodes} - {""}


def units_of(program: Program) -> list[Unit]:
    """Return a program's functions and methods. Of two with one name, Python keeps the last."""
    units = {}
    for module, text in zip(program.modules, program.files.values(), strict=True):
        for node in tree_of(text).body:
            is_class = isinstance(node, ast.ClassDef)
            holder = node.name if isinstance(node, ast.ClassDef) else ""
            for each in ast.iter_child_nodes(node) if is_class else [node]:
                if isinstance(each, ast.FunctionDef) and not each.name.startswith("test_"):
                    units[module, holder, each.name] = Unit(module, holder, each)
    return list(units.values())


def needing_tests(units: list[Unit]) -> list[Unit]:
    """Leave out private functions, and any that talks to the world, itself or through others."""
    talking: set[Unit] = set()
    while True:
        # To use a class is to call its __init__.
        names = {each.node.name.replace("__init__", each.holder) for each in talking}
        found = {each for each in units if each.names_used & (names | _OUTSIDE)}
        if found == talking:
            return [each for each in units if each not in talking and each.node.name[0] != "_"]
        talking = found

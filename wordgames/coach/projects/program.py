"""Finding a project's files among a student's. Nothing is run here."""

import ast
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from warnings import catch_warnings

from wordgames.coach.project import Project, Texts
from wordgames.coach.saved.documents import Document

_WRITES_A_FILE = re.compile(r"\s*%%(write)?file +(?P<name>\w+\.py) *\n(?P<text>.*)", re.DOTALL)


@dataclass(frozen=True)
class Program:
    """One copy of a project. Its two main files have the names that the brief gives them."""

    project: Project
    files: Texts  # the program, and the student's modules that it imports
    tests: Texts  # the same for the file of tests; empty if there is none
    path: Path = Path()

    @classmethod
    def among(cls, project: Project, files: Texts, path: Path = Path()) -> "Program":
        """Return the program that is in these files, without any that it does not use."""
        own = _with_imports(project.file_name, files)
        tests = _with_imports(project.tests_file_name, files)
        return cls(project, own, {name: tests[name] for name in tests if name not in own}, path)

    @property
    def modules(self) -> list[str]:
        """The names by which its files are imported."""
        return [name.removesuffix(".py") for name in self.files]

    @property
    def listing(self) -> str:
        """All its code as one text."""
        if len(self.files) == 1:
            return self.files[self.project.file_name]
        return "\n\n".join(f"# ---- {name}\n{text}" for name, text in self.files.items())


def find_copies(project: Project, documents: Sequence[Document]) -> list[Program]:
    """Return each copy of a project's program, the one with the very name first."""
    modules = [each for each in documents if each.cells and not each.is_notebook]
    tests_name, copies = f"test_{project.name}", []
    for main in sorted(modules, key=lambda each: each.path.name != project.file_name):
        if is_copy(main.path, project.name) and not is_copy(main.path, tests_name):
            beside = [each for each in modules if each.path.parent == main.path.parent]
            files = {each.path.name: each.cells[0].text for each in beside}
            files[project.file_name] = main.cells[0].text
            tests = [text for name, text in files.items() if is_copy(Path(name), tests_name)]
            for chosen in [{project.tests_file_name: text} for text in tests] or [{}]:
                copies.append(Program.among(project, files | chosen, main.path))
    # On Colab, and in a worked notebook, a cell is where a file is kept.
    for notebook in (each for each in documents if each.mentions(project.file_name)):
        files = written_by(cell.text for cell in notebook.cells if cell.is_code)
        if project.file_name in files:
            copies.append(Program.among(project, files, notebook.path))
    return copies


def written_by(cells: Iterable[str]) -> dict[str, str]:
    """Return the .py files that these cells write.

    >>> written_by(["%%writefile quiz.py\\nprint(1)", "print(2)"])
    {'quiz.py': 'print(1)\\n'}
    """
    found = filter(None, map(_WRITES_A_FILE.match, cells))
    return {each["name"]: each["text"].rstrip("\n") + "\n" for each in found}


def is_copy(path: Path, name: str) -> bool:
    """Return True for quiz.py, and for what uploading or restoring it makes: fox_quiz (1).py."""
    pattern = rf"(.*[ _-])?{re.escape(name)}([ (-].*)?"
    return re.fullmatch(pattern, path.stem, re.IGNORECASE) is not None


def _with_imports(first: str, files: Texts) -> dict[str, str]:
    names = [first] if first in files else []
    for name in names:
        wanted = (f"{module}.py" for module in imported_by(files[name]))
        names += [each for each in dict.fromkeys(wanted) if each in files and each not in names]
    return {name: files[name] for name in names}


def imported_by(text: str) -> Iterator[str]:
    """Yield the modules that some code imports. Of a package, only its own name is given."""
    for node in ast.walk(tree_of(text)):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module.partition(".")[0]


def syntax_error_in(text: str) -> SyntaxError | None:
    """Return the reason why Python cannot read some code, if there is one."""
    try:
        with catch_warnings(action="ignore"):
            compile(text, "", "exec", dont_inherit=True)
    except SyntaxError as error:
        return error
    except (ValueError, RecursionError):
        return SyntaxError("it is not ordinary Python text")
    return None


@lru_cache(maxsize=32)
def tree_of(text: str) -> ast.Module:
    """Return the syntax tree of some code. It is empty if the code cannot be read."""
    with catch_warnings(action="ignore"):
        return ast.parse("" if syntax_error_in(text) else text)

"""`run_tests`: real pytest on a student's test file, with the same output on every machine."""

import io
import os
import re
import subprocess
import sys
import tempfile
from contextlib import chdir, redirect_stderr, redirect_stdout, suppress
from dataclasses import dataclass
from importlib import invalidate_caches
from importlib.util import find_spec
from pathlib import Path

from wordgames.coach.message import Message, Row, Tone
from wordgames.errors import WordGamesError

DEFAULT_SECONDS = 30
COLUMNS = 80
MAX_OUTPUT = 20_000  # characters
MAX_PRINTED_LINES = 20  # of what one failed test printed

# pytest's exit codes.
PASSED, FAILED, NO_TESTS = 0, 1, 5
_VERDICTS: dict[int | None, tuple[Tone, str]] = {
    PASSED: ("good", "Every test in {0} passed."),
    FAILED: ("bad", "A test in {0} failed. Look under FAILURES to see why."),
    NO_TESTS: ("calm", "{0} has no tests yet. The name of a test starts with test_."),
    None: ("bad", "A test in {0} did not finish, so it was stopped. Look for an endless loop."),
}
_BROKEN: tuple[Tone, str] = ("bad", "pytest could not run {0}. The lines with an E say why.")

_OPTIONS = [
    *("-v", "--no-header", "--color=no", "--tb=short", "--capture=sys", "--noconftest"),
    *("-p", "no:cacheprovider", "-p", "no:faulthandler"),
    *("-o", "console_output_style=classic", "--rootdir=.", "--confcutdir=."),
]
_ENVIRONMENT = {
    "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
    "COLUMNS": str(COLUMNS),
    "PYTHONUTF8": "1",
    "PYTHONIOENCODING": "utf-8",
}
# These would change what pytest does or prints.
_UNWANTED = re.compile(r"PYTEST_.*|CI|BUILD_NUMBER|PYTHONOPTIMIZE|FORCE_COLOR|PY_COLORS")
_TIMED_LINE = re.compile(r"^=+ (.+) in [\d.]+s.*=$", re.MULTILINE)
_PRINTED = re.compile(r"^-+ Captured .*?(?=^(?:={3,}|_{3,}) \w|\Z)", re.MULTILINE | re.DOTALL)
_LIBRARY_FOLDER = re.compile(r"^(?:\.\.|/|[A-Z]:).*[/\\](?=\w+\.py:\d+: )", re.MULTILINE)


@dataclass(repr=False)
class PytestRun(Message):
    """What pytest said."""

    passed: bool = False


def run_tests(path: str | os.PathLike[str], *, seconds: float = DEFAULT_SECONDS) -> PytestRun:
    """Run pytest on a test file, or on the test file beside a program, and show its output."""
    file = _test_file(path)
    if not isinstance(seconds, int | float) or not 0 < seconds < float("inf"):
        raise WordGamesError("seconds must be a number above 0, such as seconds=60.")
    if not os.path.isfile(file):  # noqa: PTH113 (Path.is_file raises for an impossible name)
        return PytestRun("calm", f"There is no {file} yet. write_program writes it.").show()
    if find_spec("pytest") is None:
        return PytestRun("calm", "pytest is not installed here, so it cannot run the tests.").show()
    file = file.resolve()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        # An empty settings file keeps pytest from using one in a folder further up.
        settings = Path(scratch, "pytest.ini")
        settings.touch()
        run = _run_here if sys.platform == "emscripten" else _run_apart
        code, output = run([*_OPTIONS, "-c", str(settings), file.name], file.parent, seconds)
    tone, headline = _VERDICTS.get(code, _BROKEN)
    rows = [Row("", _steady(output, file.parent), "code")]
    return PytestRun(tone, headline.format(file.name), rows, passed=code == PASSED).show()


def _test_file(path: object) -> Path:
    if not isinstance(path, str | os.PathLike) or Path(path).suffix != ".py":
        raise WordGamesError(
            'run_tests needs the name of a .py file in quotes: run_tests("test_word_guess.py").'
        )
    file = Path(path)
    is_test_file = file.name.startswith("test_") or file.stem.endswith("_test")
    return file if is_test_file else file.with_name(f"test_{file.name}")


def _run_apart(arguments: list[str], folder: Path, seconds: float) -> tuple[int | None, str]:
    """Run pytest in a process of its own. The exit code is None if it had to be stopped."""
    kept = {name: value for name, value in os.environ.items() if not _UNWANTED.fullmatch(name)}
    kept["PYTHONBREAKPOINT"] = "0"  # Nobody can type at a debugger in that process.
    # -B: a cached copy of the program could hide an edit made within the same second.
    python = [sys.executable, "-B", "-P", "-u", "-m", "wordgames.coach.export.pytest_guard"]
    code = None
    with tempfile.TemporaryFile() as log:
        with suppress(subprocess.TimeoutExpired):
            code = subprocess.run(
                [*python, str(seconds), *arguments],
                cwd=folder,
                env=kept | _ENVIRONMENT,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                timeout=seconds,
                check=False,
            ).returncode
        log.seek(0)
        return code, log.read().decode(errors="replace")


def _run_here(arguments: list[str], folder: Path, seconds: float) -> tuple[int | None, str]:
    """Run pytest in this process, for the browser, where there can be no other."""
    from wordgames.coach.export.pytest_guard import run_pytest  # pytest is slow to import.

    log = io.StringIO()
    modules, path, no_cache = set(sys.modules), list(sys.path), sys.dont_write_bytecode
    sys.dont_write_bytecode = True
    invalidate_caches()
    try:
        with chdir(folder), redirect_stdout(log), redirect_stderr(log):
            return run_pytest(arguments, seconds), log.getvalue()
    finally:
        sys.path[:], sys.dont_write_bytecode = path, no_cache
        # The next run must read the student's files afresh.
        for name in set(sys.modules) - modules:
            if Path(getattr(sys.modules[name], "__file__", None) or "").parent == folder:
                del sys.modules[name]


def _first_lines(printed: re.Match[str]) -> str:
    """Cut short what a test printed, since a loop can print a great deal."""
    *lines, rest = printed[0].split("\n", MAX_PRINTED_LINES)
    return "\n".join([*lines, "[... and more ...]\n" if rest else ""])


def _steady(output: str, folder: Path) -> str:
    """Take out what differs from run to run: times, addresses and this machine's folders."""
    output = _PRINTED.sub(_first_lines, output.replace("\r\n", "\n"))
    output = output.replace(f"{folder}{os.sep}", "")
    output = _LIBRARY_FOLDER.sub("", re.sub(r" at 0x[0-9a-fA-F]+", "", output))
    output = _TIMED_LINE.sub(lambda match: f" {match[1]} ".center(COLUMNS, "="), output).strip()
    if len(output) > MAX_OUTPUT:
        half = MAX_OUTPUT // 2
        return f"{output[:half]}\n[... the middle is left out ...]\n{output[-half:]}"
    return output

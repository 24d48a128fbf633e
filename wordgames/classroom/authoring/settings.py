"""Reading course.toml. Every refusal names the file, the key and the remedy."""

import math
import re
import sys
import tomllib
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import date, datetime, time
from difflib import get_close_matches
from itertools import pairwise
from pathlib import Path
from typing import Any, NoReturn

from wordgames.coach.course import Course, Late, Lesson, Weights
from wordgames.coach.project import Run
from wordgames.coach.style.rubric import RULES
from wordgames.errors import WordGamesError
from wordgames.files import decode_text, read_file

SETTINGS_FILE = "course.toml"
FORMAT = 1
MAX_BYTES = 1_000_000
FULL_MARKS = 100

_KEYS = ("format", "title", "short_name", "solutions", "weights", "lesson", "late")
_LESSON_KEYS = ("built_in", "notebook", "title", "files", "style_rules", "project", "run")
_RUN_KEYS = ("about", "arguments", "files", "typing", "assessed")


@dataclass(frozen=True)
class LessonEntry:
    """One [[lesson]]."""

    source: Lesson | Path  # one of ours, or a worked notebook
    title: str
    files: tuple[Path, ...]
    style_rules: tuple[str, ...] | None
    project: str  # the name of its program without .py, or ""
    runs: tuple[Run, ...]


@dataclass(frozen=True)
class Settings:
    """All that course.toml says."""

    title: str
    short_name: str
    solutions: bool
    weights: Weights
    late: tuple[Late, ...]
    lessons: tuple[LessonEntry, ...]


@dataclass(frozen=True)
class _Table:
    """A table of the file, which knows how to say where a mistake is."""

    values: dict[str, Any]
    path: Path
    place: str = ""

    def refuse(self, problem: str) -> NoReturn:
        raise WordGamesError(f"{self.path}{self.place}: {problem}")

    def allow_only(self, keys: Collection[str]) -> None:
        for key in self.values:
            if key in keys:
                continue
            if key in _KEYS:
                self.refuse(f"{key} does not belong here. Move it above the first line with [ ].")
            close = get_close_matches(key.lower(), keys, n=1)
            remedy = f"Did you mean {close[0]}?" if close else f"The keys are {', '.join(keys)}."
            self.refuse(f"there is no key called {key}. {remedy}")

    def get(self, key: str, kinds: tuple[type, ...], example: str, default: Any = None) -> Any:
        """Return a value of one of these types. With no default, the key is required."""
        if key not in self.values and default is None:
            self.refuse(f"{key} is missing. Add a line such as: {key} = {example}")
        value = self.values.get(key, default)
        if type(value) not in kinds:
            self.refuse(
                f"{key} cannot be {_as_typed(value)}. Write it like this: {key} = {example}"
            )
        return value

    def texts(self, key: str, example: str) -> list[str]:
        value = self.get(key, (list, str), example, [])
        items = [value] if isinstance(value, str) else value
        if not all(isinstance(item, str) for item in items):
            self.refuse(f"each of {key} needs quotes. Write it like this: {key} = {example}")
        return items

    def points(self, key: str, example: str, default: float | None = None) -> float:
        value: float = self.get(key, (int, float), example, default)
        if not 0 <= value <= FULL_MARKS:
            self.refuse(f"{key} is {value}. Give a number of points from 0 to {FULL_MARKS}.")
        return value

    def tables(self, key: str, keys: Collection[str]) -> Iterator["_Table"]:
        """Yield the tables under a heading, such as late or lesson.run."""
        rows = self.values.get(key.rpartition(".")[2], [])
        if not (isinstance(rows, list) and all(isinstance(row, dict) for row in rows)):
            self.refuse(f"start each {key} with a line [[{key}]], in double brackets.")
        for number, row in enumerate(rows, start=1):
            table = _Table(row, self.path, f"{self.place}, [[{key}]] number {number}")
            table.allow_only(keys)
            yield table


def _as_typed(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return f'"{value}"' if isinstance(value, str) else str(value)


def read_settings(folder: Path, built_in: Course) -> Settings:
    """Return the settings of a course folder."""
    top = _Table(_parse(folder / SETTINGS_FILE), folder / SETTINGS_FILE)
    # A later format may have other keys, so this comes first.
    if (number := top.get("format", (int,), str(FORMAT), FORMAT)) != FORMAT:
        top.refuse(f"format is {number}, but this wordgames reads format {FORMAT}. Upgrade it.")
    top.allow_only(_KEYS)
    title = " ".join(top.get("title", (str,), '"Programming 1"').split())
    if not title:
        top.refuse('title is empty. Give one, such as: title = "Programming 1"')
    lessons = tuple(_lesson(table, built_in) for table in top.tables("lesson", _LESSON_KEYS))
    if not lessons:
        top.refuse("there is no lesson. Add a line [[lesson]], and under it: built_in = 1")
    return Settings(
        title,
        short_name=_short_name(top, built_in.short_name),
        solutions=top.get("solutions", (bool,), "false", True),
        weights=_weights(top),
        late=_late(top),
        lessons=lessons,
    )


def _parse(path: Path) -> dict[str, Any]:
    data = read_file(path, max_bytes=MAX_BYTES)
    try:
        text = "\n".join(decode_text(data)[0].splitlines())
        return tomllib.loads(f"{text}\n")
    except WordGamesError:
        raise WordGamesError(f"{path} is not plain text. Save it again as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        found = re.search(r"at line (\d+)", str(error))
        line = f"{text}\n".split("\n")[int(found[1]) - 1].strip() if found else ""
        raise WordGamesError(f"{path}: {error}: {line}  {_syntax_remedy(line, error)}") from None


def _syntax_remedy(line: str, error: Exception) -> str:
    if re.search("Cannot (overwrite|declare)", str(error)):
        return "Give each key once. Start each lesson with [[lesson]], and each date with [[late]]."
    if "\N{NO-BREAK SPACE}" in line:
        return "This line has a no-break space, as pasted text may. Type its spaces again."
    if "\\" in line:
        return "Write a path with / in place of \\."
    if line.startswith("after"):
        return "Write it like this: after = 2027-03-05T17:00:00-05:00"
    return 'Write key = value, with text in straight "quotes", and true or false in small letters.'


def _short_name(top: _Table, default: str) -> str:
    name: str = top.get("short_name", (str,), '"CS101"', default).strip()
    # Students type it into a string, where these would mean something else.
    if not name or not name.isprintable() or re.search(r'["\\{}`]', name):
        top.refuse('short_name must be one line, with none of " \\ { } ` in it, such as "CS101".')
    return name


def _weights(top: _Table) -> Weights:
    example = "{ correctness = 70, tests = 10, style = 20 }"
    table = _Table(top.get("weights", (dict,), example, {}), top.path, ", [weights]")
    table.allow_only(Weights._fields)
    weights = Weights(
        *(table.points(key, str(usual), usual) for key, usual in Weights()._asdict().items())
    )
    if not math.isclose(sum(weights), FULL_MARKS):
        parts = " + ".join(f"{key} {points:g}" for key, points in weights._asdict().items())
        table.refuse(f"{parts} is {sum(weights):g}. Give all three, adding up to {FULL_MARKS}.")
    return weights


def _late(top: _Table) -> tuple[Late, ...]:
    rows: dict[datetime, Late] = {}
    for table in top.tables("late", Late._fields):
        after = _moment(table)
        if after in rows:
            table.refuse("after is the same as in an earlier [[late]]. Give each its own time.")
        rows[after] = Late(after, table.points("penalty", "5"))
    late = tuple(sorted(rows.values()))
    for earlier, later in pairwise(late):
        if later.penalty < earlier.penalty:
            top.refuse(
                f"in [[late]], work after {later.after:%Y-%m-%d} loses less than work after "
                f"{earlier.after:%Y-%m-%d}. Check each after, and give each whole penalty."
            )
    return late


def _moment(table: _Table) -> datetime:
    example = "2027-03-05T17:00:00-05:00"
    given = table.get("after", (datetime, date, time, str), example)
    try:
        moment = datetime.fromisoformat(str(given))
    except ValueError:
        moment = None
    if moment is None or moment.tzinfo is None:
        table.refuse(
            f"after is {_as_typed(given)}, but a deadline needs a date, a time and its offset "
            f"from UTC. Write it like this: after = {example}"
        )
    return moment


def _lesson(table: _Table, built_in: Course) -> LessonEntry:
    if ("built_in" in table.values) == ("notebook" in table.values):
        table.refuse(
            'give either built_in = 3 or notebook = "lessons/name.ipynb". '
            "Each lesson needs a [[lesson]] line of its own."
        )
    source = _built_in(table, built_in) if "built_in" in table.values else _notebook(table)
    home = source.parent if isinstance(source, Path) else table.path.parent
    files = [_existing(table, "files", name) for name in table.texts("files", '["lessons/a.txt"]')]
    for path in files:
        if not path.is_relative_to(home):
            table.refuse(f"files has {path.name}, which is not beside the notebook. Move it there.")
    title = table.get("title", (str,), '"Palindromes"', "")
    return LessonEntry(source, title, tuple(files), _style_rules(table), *_project(table))


def _project(table: _Table) -> tuple[str, tuple[Run, ...]]:
    runs = tuple(_run(each) for each in table.tables("lesson.run", _RUN_KEYS))
    if not runs and "project" not in table.values:
        return "", ()
    name: str = table.get("project", (str,), '"quiz.py"').removesuffix(".py")
    if "built_in" in table.values:
        table.refuse("a project needs a notebook of your own. Give notebook in place of built_in.")
    if not name.isidentifier() or name in sys.stdlib_module_names or name.startswith("test"):
        table.refuse(f'project is "{name}.py", which tests could not import. Try "my_quiz.py".')
    if all(run.assessed for run in runs):
        table.refuse(
            "the project has no run that students can check. Add a line [[lesson.run]], and "
            'under it: about = "a first game"'
        )
    return name, runs


def _run(table: _Table) -> Run:
    example = '{ "words.txt" = "cat\\ndog\\n" }'
    files = table.get("files", (dict,), example, {})
    for name, text in files.items():
        if not (isinstance(text, str) and re.fullmatch(r"\w[\w .-]*", name)):
            table.refuse(f"files needs plain names and their texts, in quotes: files = {example}")
    return Run(
        table.get("about", (str,), '"a first game"'),
        table.texts("arguments", '["words.txt"]'),
        files,
        table.texts("typing", '["3", "no"]'),
        assessed=table.get("assessed", (bool,), "true", False),
    )


def _built_in(table: _Table, built_in: Course) -> Lesson:
    name = str(table.get("built_in", (int, str), "3"))
    try:
        return built_in.find_lesson(name)
    except WordGamesError as error:
        table.refuse(f"built_in is {name}. {error}")


def _notebook(table: _Table) -> Path:
    path = _existing(table, "notebook", table.get("notebook", (str,), '"lessons/name.ipynb"'))
    if path.suffix.lower() != ".ipynb":
        table.refuse(f"notebook is {path.name}. Give a Jupyter notebook, which ends in .ipynb.")
    return path


def _existing(table: _Table, key: str, name: str) -> Path:
    """Return the path of something in the course folder, which must travel as a whole."""
    folder = table.path.parent
    path = folder / name.replace("\\", "/")
    if not name.isprintable():
        table.refuse(f"{key} has a \\ in it. Write a path with / in place of \\.")
    if Path(name).is_absolute() or not path.is_relative_to(folder) or ".." in path.parts:
        table.refuse(
            f"{key} has {name}. Keep it in the course folder, and give its path from there."
        )
    if not path.exists():
        there = [
            each.relative_to(folder).as_posix() for each in [*folder.glob("*"), *folder.glob("*/*")]
        ]
        close = get_close_matches(name, there, n=1)
        remedy = f'Did you mean "{close[0]}"?' if close else "Give its path from the course folder."
        table.refuse(f"{key} has {name}, but there is no such file. {remedy}")
    return path


def _style_rules(table: _Table) -> tuple[str, ...] | None:
    rules = table.texts("style_rules", '["names"]')
    for rule in rules:
        if rule not in RULES:
            table.refuse(f'style_rules has "{rule}". Choose from: {", ".join(RULES)}.')
    return tuple(rules) if "style_rules" in table.values else None

"""Our lessons in another's course: under its name, with its numbers, and linked in its order."""

import inspect
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import quote, unquote

from wordgames.classroom.authoring.exercises import run_code
from wordgames.classroom.authoring.notebooks import Cell, read_cells
from wordgames.coach.course import Course, Lesson
from wordgames.coach.declarations import Declaration

_HEADING = re.compile(r"^(# Lesson )\d+")
_LINK = re.compile(r"\[([^\]]*)\]\((?:\./)?([^)#]+\.ipynb)(#[^)]*)?\)")
_MENTION = re.compile(r"\b([Ll])essons? (\d+)(?: (to|and) (\d+))?")
_NEXT = "**Next:**"


def built_in_exercises(built_in: Course, short_name: str) -> dict[str, Declaration]:
    """Return our exercises. Those that print the course's name print this one."""
    exercises = dict(built_in.exercises)
    if short_name == built_in.short_name:
        return exercises
    for module in {inspect.getmodule(each.reference) for each in exercises.values()}:
        if (
            hasattr(module, "LESSON")
            and module
            and built_in.short_name in inspect.getsource(module)
        ):
            # Changing the text changes the reference, its planted bugs and solution() alike.
            text = inspect.getsource(module).replace(built_in.short_name, short_name)
            lesson = run_code(text, Path(module.__name__)).LESSON
            exercises |= {each.name: each for each in lesson.exercises}
    return exercises


def as_markdown(text: str) -> str:
    """Return text that Markdown shows as it is.

    >>> as_markdown("C* <1>")
    'C&#42; &#60;1&#62;'
    """
    return re.sub(r"[\\`*_\[\]<>$&~|]", lambda match: f"&#{ord(match[0])};", text)


@dataclass(frozen=True)
class Adapter:
    """Fits worked notebooks to the course that they are in."""

    built_in: Course
    course: Course
    places: Mapping[str, Lesson]  # by the file name that a notebook has for its author

    def fitted(self, cells: list[Cell], lesson: Lesson, original: Lesson | None) -> list[Cell]:
        """Return the cells of a lesson, which may be one of ours, or an edited copy of that."""
        ours: set[str] = set()
        if original:
            cells = [replace(cell, source=self._renamed(cell.source)) for cell in cells]
            untouched = read_cells(self.built_in.worked[original.file_name], original.file_name)
            ours = {line for cell in untouched for line in self._renamed(cell.source).split("\n")}
        fitted = [Cell("markdown", f"**{as_markdown(self.course.title)}**", "course-title")]
        for cell in cells:
            lines = cell.source.split("\n")
            if cell.kind == "markdown":
                lines = [self._line(line, lesson, is_ours=line in ours) for line in lines]
            fitted.append(replace(cell, source="\n".join(lines)))
        return fitted

    def _renamed(self, text: str) -> str:
        old, new = self.built_in.short_name, self.course.short_name
        if old == new:
            return text
        # A sentence that starts with our name says whose it is, which is untrue of another.
        return re.sub(rf"(?m)^{re.escape(old)} is [^.]*\. ?", "", text).replace(old, new)

    def _line(self, line: str, lesson: Lesson, *, is_ours: bool) -> str:
        """Numbers are ours to change only in lines that we wrote. Links are mended anywhere."""
        if is_ours and line.startswith(_NEXT):
            return self._next(lesson)
        if _HEADING.match(line):
            return _HEADING.sub(rf"\g<1>{lesson.number}", line)
        if is_ours:
            line = _LINK.sub(self._without_number, line)
            line = _MENTION.sub(self._mention, line)
        return _LINK.sub(self._link, line)

    def _next(self, lesson: Lesson) -> str:
        for following in self.course.lessons[lesson.number :]:
            label = f"Lesson {following.number}: {as_markdown(following.title)}"
            return f"{_NEXT} [{label}]({quote(following.file_name)})"
        return "That was the last lesson for now."

    def _without_number(self, link: re.Match[str]) -> str:
        return link[0] if link[2] in self.places else re.sub(r"Lesson \d+: ", "", link[0])

    def _link(self, link: re.Match[str]) -> str:
        if lesson := self.places.get(Path(unquote(link[2])).name):
            return f"[{link[1]}]({quote(lesson.file_name)}{link[3] or ''})"
        is_left_out = any(link[2] == each.file_name for each in self.built_in.lessons)
        return f"{link[1]} (not in this course)" if is_left_out else link[0]

    def _mention(self, match: re.Match[str]) -> str:
        letter, first, joint, last = match.groups()
        numbers = range(int(first), int(last) + 1) if joint == "to" else [first, last or first]
        meant = [each for each in self.built_in.lessons if each.number in map(int, numbers)]
        here = [
            self.places[each.file_name].number for each in meant if each.file_name in self.places
        ]
        if not meant:
            return match[0]
        if len(meant) == 1 and not here:
            article = "The" if letter == "L" else "the"
            return f"{article} lesson *{meant[0].title}* (not in this course)"
        if len(meant) == 1:
            return f"{letter}esson {here[0]}"
        if len(here) < len(meant):
            return "Earlier lessons" if letter == "L" else "earlier lessons"
        return f"{letter}essons {', '.join(map(str, here[:-1]))} and {here[-1]}"

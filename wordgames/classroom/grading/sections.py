"""Telling a folder of students, such as Section A, from one student's own folder."""

import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from wordgames.classroom.grading.download import Item, UnreadableError
from wordgames.classroom.grading.file_names import FileNames
from wordgames.classroom.grading.platforms import platform_uploads
from wordgames.classroom.grading.roster import Roster, named_in
from wordgames.classroom.grading.student_files import MAX_SUBMISSION_BYTES, exercises_in
from wordgames.classroom.grading.students import unclear
from wordgames.coach.course import Course

MAX_WRAPPERS = 4  # folders or zips around the students
SECTION = re.compile(r"(section|class|period|cohort)(?![a-z])", re.IGNORECASE)


@dataclass
class Sections:
    """Looks for students inside folders and zips."""

    course: Course
    names: FileNames
    roster: Roster | None
    is_ours: Callable[[Item], bool]

    def among(self, items: list[Item]) -> list[Item]:
        """Return the items that hold students. The others are each one student's."""
        inside = {item: self._students_in(item, alone=len(items) == 1) for item in items}
        sure = [item for item in items if self._surely_holds_students(item, inside[item], items)]
        several = [item for item in items if len(inside[item]) > 1 and item not in sure]
        if not several and not sure:
            return []
        # Sections are alike: each has named students in it, and they are not the same ones.
        repeats = Counter(name for item in several for name in inside[item])
        if all(inside.values()) and max(repeats.values(), default=1) == 1:
            return items
        if several:
            raise unclear(item.path for item in inside[several[0]].values())
        return sure

    def contents(self, item: Item) -> list[Item]:
        """Return what is in a folder or zip, but for our own results."""
        with suppress(UnreadableError):  # Then it is one student's, and their feedback says so.
            return [each for each in item.inside() if not self.is_ours(each)]
        return []

    def is_listed(self, item: Item) -> bool:
        """Return True if the item is named after somebody on the roster."""
        return bool(self.roster and named_in(item.stem, self.roster.people))

    def _surely_holds_students(self, item: Item, inside: dict[str, Item], all_: list[Item]) -> bool:
        if inside and (SECTION.match(item.name) or not self.names.owner(item.stem)):
            return True
        uploads = platform_uploads(self.contents(item), self.names.is_lesson) if inside else []
        # A student's own file, such as notes_2026_10_a.py, may look like one of Canvas's.
        is_telling = len(inside) > 1 or len(all_) == 1
        return any(map(self.is_listed, inside.values())) or any(
            upload.platform != "Canvas" or is_telling for upload in uploads
        )

    def _students_in(self, item: Item, *, alone: bool, depth: int = 0) -> dict[str, Item]:
        """Return the names that may be students' inside an item, each with where it was seen."""
        if item.is_code or item.is_link or depth > MAX_WRAPPERS or self.is_listed(item):
            return {}
        contents = self.contents(item)
        uploads = platform_uploads(contents, self.names.is_lesson)
        work = [each for each in contents if each.may_be_work]
        if any(each.platform != "Canvas" for each in uploads) or len(uploads) >= max(len(work), 1):
            return {repr(each.student): each.item for each in uploads}
        files = [each for each in work if each.is_code]
        if not all(self.names.owner(each.stem) for each in files):
            return {}  # Work with no name on it is in its student's own folder.
        is_wrapper = alone or bool(SECTION.match(item.name)) or not self.names.owner(item.stem)
        found = {self.names.owner(x.stem).casefold(): x for x in self._named(files, is_wrapper)}
        for each in work:
            if not each.is_code and (found or not files):
                deeper = self._students_in(each, alone=alone and len(work) == 1, depth=depth + 1)
                name = self.names.owner(each.stem).casefold()
                found |= deeper if len(deeper) > 1 or not name else {name: each}
        return found

    def _named(self, files: list[Item], is_wrapper: bool) -> list[Item]:
        """Return the files that seem to be named after people, and not after what is in them."""
        named = [x for x in files if self.is_listed(x) or self.names.has_name_before_lesson(x.stem)]
        # A program that was written out of a notebook repeats its answers, so it is no sign.
        notebooks = [each for each in files if not each.name.endswith(".py")]
        is_a_class = not named and is_wrapper and self.answer_the_same(notebooks or files)
        return files if is_a_class else named

    def answer_the_same(self, files: list[Item]) -> bool:
        """Return True if two files have the same exercise, as those of two students do."""
        seen: set[str] = set()
        for file in files:
            with suppress(UnreadableError):
                data = file.read() if file.size <= MAX_SUBMISSION_BYTES else b""
                if seen & (exercises := exercises_in(data, self.course)):
                    return True
                seen |= exercises
        return False

"""Telling a folder of students, such as Section A, from one student's own folder."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from wordgames.classroom.grading.download import Item, contents
from wordgames.classroom.grading.file_names import FileNames
from wordgames.classroom.grading.platforms import platform_uploads
from wordgames.classroom.grading.student_files import answer_the_same
from wordgames.classroom.grading.students import unclear

MAX_WRAPPERS = 4  # folders or zips around the students
SECTION = re.compile(r"(section|class|period|cohort)(?![a-z])", re.IGNORECASE)


@dataclass
class Sections:
    """Looks for students inside folders and zips."""

    names: FileNames
    is_listed: Callable[[Item], bool]  # True for what is named after somebody on the roster

    def among(self, items: list[Item]) -> list[Item]:
        """Return the items that hold students. The others are each one student's."""
        inside = {
            item: self._students_in(item, is_wrapper=len(items) == 1 or self._is_nobodys(item))
            for item in items
        }
        sure = [item for item in items if inside[item] and self._is_sure(item, inside[item])]
        several = [item for item in items if len(inside[item]) > 1 and item not in sure]
        # Sections are alike: most have several students, and nobody is in two of them.
        repeats = Counter(name for item in several for name in inside[item])
        is_usual = 2 * len(sure + several) >= len(items)
        if is_usual and all(inside.values()) and set(repeats.values()) == {1}:
            return items
        for item in several:
            if any(each.is_folder for each in inside[item].values()):
                raise unclear(each.path for each in inside[item].values())
        return sure

    def _is_sure(self, item: Item, inside: dict[str, Item]) -> bool:
        has_platform = bool(platform_uploads(contents(item), self.names))
        return self._is_nobodys(item) or has_platform or any(map(self.is_listed, inside.values()))

    def _is_nobodys(self, item: Item) -> bool:
        return bool(SECTION.match(item.name)) or not self.names.owner(item.stem)

    def _students_in(self, item: Item, *, is_wrapper: bool, depth: int = 0) -> dict[str, Item]:
        """Return the names that may be students' inside an item, each with where it was seen."""
        if depth > MAX_WRAPPERS or self.is_listed(item):
            return {}
        uploads = platform_uploads(inside := contents(item), self.names)
        found = {repr(each.student): each.item for each in uploads}
        # One file of a student's own, such as sums_1_2_a.py, may look like one of Canvas's.
        if len(found) > 1 or any(is_wrapper or each.platform != "Canvas" for each in uploads):
            return found
        work = [each for each in inside if each.may_be_work]
        found = {self.names.key(each.stem): each for each in self._people(item, work, depth)}
        for each in work:
            deeper = self._students_in(each, is_wrapper=is_wrapper, depth=depth + 1)
            found |= deeper if len(deeper) > 1 or self._is_nobodys(each) else {}
        # Other code shows that the folder is one student's, unless it is a stray among a class.
        has_other_code = any(x.is_code and self.names.key(x.stem) not in found for x in work)
        return {} if has_other_code and not (is_wrapper and len(found) > 1) else found

    def _people(self, folder: Item, work: list[Item], depth: int) -> list[Item]:
        """Return what seems to be named after people, and not after what is in it."""
        named = [each for each in work if self.names.key(each.stem)]
        if SECTION.match(folder.name) or answer_the_same(named, self.names):
            return named
        # Several folders with different work may well be the parts of one student's project.
        folders_count = len(named) == 1 or (depth == 0 and self._is_nobodys(folder))
        return [x for x in named if self._is_a_person(x) or (x.is_folder and folders_count)]

    def _is_a_person(self, item: Item) -> bool:
        return item.is_zip or self.is_listed(item) or self.names.is_name_and_lesson(item.stem)

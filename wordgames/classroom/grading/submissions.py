"""Who handed in what. Nobody is merged, split or dropped: where that is unclear, we stop.

A platform's pattern comes first, then the roster, then the names of folders and files.
"""

from collections import defaultdict
from collections.abc import Callable

from wordgames.classroom.grading.download import Item
from wordgames.classroom.grading.file_names import COPY_NUMBER, FileNames
from wordgames.classroom.grading.platforms import GRADESCOPE_LIST, platform_uploads
from wordgames.classroom.grading.roster import Roster
from wordgames.classroom.grading.roster_matching import on_the_roster
from wordgames.classroom.grading.sections import Sections
from wordgames.classroom.grading.students import Student, Submission, Upload, some_of, unclear
from wordgames.coach.course import Course
from wordgames.errors import WordGamesError


def find_submissions(
    download: Item, course: Course, roster: Roster | None, is_ours: Callable[[Item], bool]
) -> tuple[list[Submission], list[str]]:
    """Return the submissions, and notes on what was skipped. is_ours tells our own results."""
    finder = _Finder(Sections(course, FileNames(course), roster, is_ours))
    uploads = finder.uploads_of(download)
    if not uploads:
        raise WordGamesError(
            f"There are no submissions in {download.name}. It should hold a folder or a zip for "
            "each student, or files whose names start with the student's name and an underscore."
        )
    by_student = defaultdict(list)
    for upload in on_the_roster(uploads, roster) if roster else uploads:
        by_student[upload.student].append(upload)
    if finder.skipped:
        finder.notes.append(f"Skipped, as not a student's code: {some_of(finder.skipped)}.")
    return [Submission(who, tuple(each)) for who, each in by_student.items()], finder.notes


class _Finder:
    """Walks down from the top of a download, through any wrappers, to the students."""

    def __init__(self, sections: Sections) -> None:
        self.sections, self.names, self.course = sections, sections.names, sections.course
        self.notes: list[str] = []
        self.skipped: list[str] = []

    def uploads_of(self, download: Item) -> list[Upload]:
        items = [item for item in download.inside() if not self.sections.is_ours(item)]
        work = [item for item in items if item.may_be_work and not item.name.endswith(".py")]
        has_lessons = any(item.is_code and self.names.is_lesson(item.name) for item in work)
        # Google Drive numbers the files of different students that have the same name.
        has_names = any(self.names.owner(x.stem) or COPY_NUMBER.search(x.stem) for x in work)
        is_one_zip = len(work) == 1 and work[0].is_zip  # as hand_in() writes it
        if not has_names and (has_lessons or (is_one_zip and not self.sections.among(work))):
            self.notes.append(
                f"{download.name} holds work with no name on it, so it is one student."
            )
            return [Upload(Student(download.stem), download, "")]
        return self._uploads_in(items, "")

    def _uploads_in(self, items: list[Item], section: str) -> list[Upload]:
        uploads = platform_uploads(items, self.names.is_lesson)
        named = {upload.item for upload in uploads}
        rest = [item for item in items if item not in named and item.name != GRADESCOPE_LIST]
        work = [item for item in rest if item.may_be_work and not self._is_given(item)]
        self.skipped += [item.name for item in rest if item not in work]
        sections = self.sections.among(work)
        for each in sections:
            uploads += self._uploads_in(self.sections.contents(each), each.stem)
        for item, name in self._owners([item for item in work if item not in sections]).items():
            order = int(copy[1]) if (copy := COPY_NUMBER.search(item.stem)) else 0
            file_name = item.name.removeprefix(f"{name}_")
            uploads.append(Upload(Student(name, section=section), item, file_name, order=order))
        return uploads

    def _owners(self, items: list[Item]) -> dict[Item, str]:
        """Return the owner of each folder, zip and file that no platform has named."""
        files = [item for item in items if not (item.is_folder or self.sections.is_listed(item))]
        owners = {item: item.stem for item in items}
        owners |= {item: self.names.owner(item.stem) for item in files}
        if nameless := [item.path for item, name in owners.items() if not name]:
            raise WordGamesError(
                f"No student's name is on {some_of(nameless)}. Put the name in front, as in "
                f"fox_{nameless[0].name}, or move the file out of the download."
            )
        known = {owners[item] for item in files if self.names.names_its_work(item.stem)}
        loose = []
        for item in (item for item in files if owners[item] not in known):
            start = max((x for x in known if item.stem.startswith(f"{x}_")), key=len, default="")
            if start and not item.name.endswith(".py"):
                raise unclear([item.path, *(x.path for x in files if owners[x] == start)])
            owners[item] = start or owners[item]  # red_xyz.py is a module beside Red's notebook.
            loose += [item] if item.is_code and not start else []
        owners |= self._by_first_word(loose, owners)
        # Fox_01 and fox_02 are one student, but two folders are always two.
        spelling = {owners[x].casefold(): owners[x] for x in sorted(items, key=_is_folder)}
        return {x: owners[x] if x.is_folder else spelling[owners[x].casefold()] for x in items}

    def _by_first_word(self, loose: list[Item], owners: dict[Item, str]) -> dict[Item, str]:
        """Read red_xyz as Red's, unless that would put two different names together."""
        by_first = defaultdict(set)
        for name in owners.values():
            by_first[_first_word(name).casefold()].add(name.casefold())
        shared = [x for x in loose if len(by_first[_first_word(owners[x]).casefold()]) > 1]
        if not shared:
            return {item: _first_word(owners[item]) for item in loose}
        names = {owners[item] for item in shared}
        endings = {name.partition("_")[2] for name in names}
        # red_a, red_b, blue_a and blue_b could as well be two students with two files each.
        if len(names) >= 2 * len(endings) or not self.sections.answer_the_same(shared):
            raise unclear(item.path for item in shared)
        self.notes.append(f"Took each of these for a different student: {some_of(sorted(names))}.")
        return {}

    def _is_given(self, item: Item) -> bool:
        """Return True for the instructor's own copy of a lesson."""
        if not (item.is_code and self.names.is_lesson(item.name)):
            return False
        ours = [self.course.handout.get(item.name), self.course.worked.get(item.name)]
        return any(data and len(data) == item.size and data == item.read() for data in ours)


def _first_word(name: str) -> str:
    return name.partition("_")[0]


def _is_folder(item: Item) -> bool:
    return item.is_folder

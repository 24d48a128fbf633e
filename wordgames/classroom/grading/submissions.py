"""Who handed in what. Nobody is merged, split or dropped: where that is unclear, we stop.

A platform's pattern comes first, then the roster, then the names of folders and files.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence

from wordgames.classroom.grading.download import Item, contents
from wordgames.classroom.grading.file_names import COPY_NUMBER, FileNames
from wordgames.classroom.grading.platforms import GRADESCOPE_LIST, platform_uploads
from wordgames.classroom.grading.roster import Roster, named_in
from wordgames.classroom.grading.roster_matching import on_the_roster
from wordgames.classroom.grading.sections import Sections
from wordgames.classroom.grading.student_files import answer_the_same, repeats_work, uploaded_as
from wordgames.classroom.grading.students import Student, Submission, Upload, some_of, unclear
from wordgames.coach.course import Course
from wordgames.errors import WordGamesError

NOTES = {
    "one": "{} holds work with no name on it, so it is one student.",
    "sections": "Looked for students inside: {}.",
    "different": "Took each of these for a different student: {}.",
    "mixed": "Took each of these for one student, though their files have different names and the "
    "same exercises: {}. If one is several, give each a folder or a row of the roster.",
    "loose": "Gave these to a student whose name fits only in part: {}. If one is somebody else's, "
    "add them to the roster.",
    "skipped": "Skipped, as not a student's code: {}.",
}


def find_submissions(
    download: Item,
    course: Course,
    roster: Roster | None,
    is_ours: Callable[[Item], bool],
    graded: Mapping[str, Sequence[str]],
) -> tuple[list[Submission], list[str]]:
    """Return the submissions, and notes on what was guessed.

    is_ours tells our own results. graded has the files of each student of an earlier run.
    """
    finder = _Finder(FileNames(course), roster, is_ours, graded)
    uploads = finder.uploads_of(download)
    if not uploads:
        raise WordGamesError(
            f"There are no submissions in {download.name}. It should hold a folder or a zip for "
            "each student, or files whose names start with the student's name and an underscore."
        )
    if roster:
        uploads, finder.noted["loose"] = on_the_roster(uploads, roster, finder.names)
    by_student = defaultdict(list)
    for upload in uploads:
        by_student[upload.student].append(upload)
    finder.noted["mixed"] = [who.name for who, own in by_student.items() if finder.is_mixed(own)]
    notes = [NOTES[kind].format(some_of(names)) for kind, names in finder.noted.items() if names]
    return [Submission(who, tuple(own)) for who, own in by_student.items()], notes


class _Finder:
    """Walks down from the top of a download, through any wrappers, to the students."""

    def __init__(
        self,
        names: FileNames,
        roster: Roster | None,
        is_ours: Callable[[Item], bool],
        graded: Mapping[str, Sequence[str]],
    ) -> None:
        self.names, self.is_ours, self.graded = names, is_ours, graded
        self.people = roster.people if roster else []
        self.sections = Sections(names, self._is_listed)
        self.noted: dict[str, list[str]] = {kind: [] for kind in NOTES}

    def uploads_of(self, download: Item) -> list[Upload]:
        items = [item for item in download.inside() if not self.is_ours(item)]
        work = [item for item in items if item.may_be_work and not item.name.endswith(".py")]
        has_lessons = any(item.is_code and self.names.is_lesson(item.name) for item in work)
        is_one_zip = [item.is_zip for item in work] == [True]  # as hand_in() writes it
        has_names = any(self.names.key(item.stem) for item in work)
        if (has_lessons or is_one_zip) and not has_names and not self.sections.among(work):
            self.noted["one"].append(download.name)
            return [Upload(Student(download.stem), download, "")]
        return self._uploads_in(download, "")

    def is_mixed(self, uploads: list[Upload]) -> bool:
        """Return True if what we took for one student's work might be that of several."""
        items = [each.item for each in uploads if not each.platform]
        items += [inside for item in items for inside in contents(item)]
        # Among loose files even anna and anna_v may be two people, so the whole name counts.
        loose = [each for each in uploads if each.platform in ("", "Canvas") and each.item.is_code]
        whole = {each.item: uploaded_as(each) for each in loose}
        files = [item for item in items if not item.is_folder]
        return answer_the_same(files, self.names) or repeats_work(whole, self.names)

    def _is_listed(self, item: Item) -> bool:
        return bool(named_in(item.stem, self.people))

    def _uploads_in(self, folder: Item, section: str) -> list[Upload]:
        items = [item for item in folder.inside() if not self.is_ours(item)]
        uploads = platform_uploads(items, self.names)
        named = {upload.item for upload in uploads}
        rest = [item for item in items if item not in named and item.name != GRADESCOPE_LIST]
        work = [item for item in rest if item.may_be_work and not self._is_given(item)]
        self.noted["skipped"] += [item.name for item in rest if item not in work]
        sections = self.sections.among(work)
        self.noted["sections"] += [item.name for item in sections]
        for each in sections:
            uploads += self._uploads_in(each, each.stem)
        for item, name in self._owners([item for item in work if item not in sections]).items():
            order = int(copy[1]) if (copy := COPY_NUMBER.search(item.stem)) else 0
            file_name = item.name.removeprefix(f"{name}_")
            uploads.append(Upload(Student(name, section=section), item, file_name, order=order))
        return uploads

    def _owners(self, items: list[Item]) -> dict[Item, str]:
        """Return the owner of each folder, zip and file that no platform has named."""
        files = [item for item in items if not (item.is_folder or self._is_listed(item))]
        owners = {x: x.stem for x in items} | {x: self.names.owner(x.stem) for x in files}
        if nameless := [item.path for item, name in owners.items() if not name]:
            raise WordGamesError(
                f"No student's name is on {some_of(nameless)}. Put the name in front, as in "
                f"fox_{nameless[0].name}, or move the file out of the download."
            )
        # In red_xyz, nothing shows where the student's name ends.
        loose = [x for x in files if owners[x] == COPY_NUMBER.sub("", x.stem)]
        known = {owners[item] for item in files if item not in loose}
        for item in loose:
            starts = (name for name in known if item.stem.startswith(f"{name}_"))
            if start := max(starts, key=len, default=""):  # Red's, if it is more of their work
                together = [item, *(x for x in files if owners[x] == start and x not in loose)]
                if answer_the_same(together, self.names):
                    raise unclear(each.path for each in together)
                owners[item] = start
        loose = [item for item in loose if item.is_code and owners[item] not in known]
        owners |= self._by_first_word(loose, owners)
        # Fox_01 and fox_02 are one student, but two folders are always two.
        spelling = {owners[x].casefold(): owners[x] for x in sorted(items, key=_is_folder)}
        return {x: owners[x] if x.is_folder else spelling[owners[x].casefold()] for x in items}

    def _by_first_word(self, loose: list[Item], owners: dict[Item, str]) -> dict[Item, str]:
        """Read red_xyz as Red's, unless that would put two different names together."""
        by_first = defaultdict(list)
        for item, name in owners.items():
            by_first[name.partition("_")[0].casefold()].append(item)
        shared = [
            alike
            for alike in by_first.values()
            if len({owners[item].casefold() for item in alike}) > 1 and set(alike) & set(loose)
        ]
        names = {owners[item] for alike in shared for item in alike}
        endings = Counter(name.partition("_")[2] for name in names)
        # red_a could be Red's if there are also red_b, blue_a and blue_b.
        may_be_work = min(endings.values(), default=0) > 1
        if may_be_work or not all(answer_the_same(alike, self.names) for alike in shared):
            raise unclear(item.path for alike in shared for item in alike)
        self.noted["different"] += sorted(names)
        return {} if shared else {item: self._first_word(item, owners[item]) for item in loose}

    def _first_word(self, item: Item, name: str) -> str:
        """A late file comes without the rest of the class, so the earlier run has a say."""
        first = name.partition("_")[0]
        if name == first or any(each.startswith(f"{first}_") for each in self.graded):
            return name
        earlier = self.graded.get(first, [])
        if earlier and not any(each.endswith(item.name) for each in earlier):
            raise unclear([item.path, f"{earlier[0]} (graded earlier)"])
        return first

    def _is_given(self, item: Item) -> bool:
        """Return True for the instructor's own copy of a lesson."""
        course = self.names.course
        ours = [course.handout.get(item.name), course.worked.get(item.name)]
        return any(data and len(data) == item.size and data == item.read() for data in ours)


def _is_folder(item: Item) -> bool:
    return item.is_folder

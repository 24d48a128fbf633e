"""The results of a whole class: putting them together, writing them, and summing them up."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

from wordgames.classroom.grading import pages, results
from wordgames.classroom.grading.adjustments import Adjustment
from wordgames.classroom.grading.records import Run, Stored, write_run
from wordgames.classroom.grading.request import Request
from wordgames.classroom.grading.results import Result
from wordgames.classroom.grading.roster import Person, Roster, partly_named, words_in
from wordgames.classroom.grading.students import Student, labels, some_of
from wordgames.classroom.grading.tally import Tally
from wordgames.coach.marking.marks import FULL_MARKS
from wordgames.coach.message import counted
from wordgames.errors import WordGamesError

FLAG_NOTES = {
    results.NOTHING: "Handed in nothing: {}.",
    results.NOT_LISTED: "Not on the roster, so not in the gradebook: {}.",
    results.LATE_UNKNOWN: "Late, but the download does not say by how much, so nothing was taken "
    "off: {}. Give a penalty with --adjust.",
    results.FILES: "See the notes about files in the feedback of: {}.",
    results.NOT_MARKED: "wordgames itself failed on the work of {}, so the total is left blank. "
    "Their feedback says where. Try again with --only, or give a mark with --adjust.",
}


def find_student(text: str, students: list[Student], roster: Roster | None, where: str) -> Student:
    """Return the one student who is meant by a name, a part of one, a login or an id."""
    named = dict(zip(students, labels(students), strict=True))
    people = [(roster and roster.person(each)) or Person(0, each) for each in students]
    spelt = "".join(words_in(text))
    found = (
        [student for student, label in named.items() if text in (label, student.id)]
        or [person.student for person in people if spelt in person.spellings]
        or [person.student for person in partly_named(text, people)]
    )
    if len(found) > 1:
        choices = some_of(named[student] for student in found)
        raise WordGamesError(
            f"In {where}, {text!r} could be any of: {choices}. Write one of those."
        )
    if not found:
        raise WordGamesError(
            f"In {where}, {text!r} is none of the students: {some_of(named.values())}. "
            "Write the name or the id as grades.csv has it."
        )
    return found[0]


class ClassResults:
    """Everybody's results, in the order of their names. Only one is in memory at a time."""

    def __init__(self, request: Request, students: Sequence[Student], others: set[Student]) -> None:
        self.request = request
        in_order = sorted(students, key=lambda x: (x.name.casefold(), x.name, x.id, x.section))
        self.labels = dict(zip(in_order, labels(in_order), strict=True))
        self.stems = dict(zip(in_order, pages.file_stems([*self.labels.values()]), strict=True))
        self.stored: dict[Student, Stored] = {}
        self.tally = Tally()
        self.adjustments: dict[Student, list[Adjustment]] = defaultdict(list)
        # With --only, an adjustment may be about one of the others, who is not graded yet.
        known = [*in_order, *(others - set(students))]
        for each in request.adjustments:
            student = find_student(each.student, known, request.roster, each.where)
            self.adjustments[student].append(each)

    def add(self, stored: Stored) -> None:
        """Enter one student's record."""
        stored.file_stem = self.stems[stored.student]
        self.stored[stored.student] = stored

    def __iter__(self) -> Iterator[Result]:
        request = self.request
        for student, label in self.labels.items():
            yield Result(
                label,
                self.stems[student],
                self.stored[student].load(),
                request.weights,
                request.course.late,
                self.adjustments[student],
                is_listed=not request.roster or request.roster.person(student) is not None,
            )

    def write(self, draft: Path, out: Path) -> list[str]:
        """Write every file of the results into the draft of out, and return the main names."""
        request, totals, is_for_moodle = self.request, {}, False
        for result in self:
            self._write_own_files(result, draft, out)
            self.tally.add(result)
            is_for_moodle |= bool(result.record.moodle_prefix)
            if result.total is not None and (result.handed_in or result.override is not None):
                totals[result.record.student] = result.total
        pages.write_grades(draft, self, request.exercises)
        pages.write_class_page(draft, request.course.title, self.tally, request.lessons)
        pages.write_staff_page(draft, self.tally, request.lessons, self)
        if request.gradebook:
            (draft / pages.GRADEBOOK_FILE).write_bytes(request.gradebook.filled(totals))
        if is_for_moodle:
            pages.write_moodle_zip(draft, self, request.lessons)
        written = sorted(path.name for path in draft.glob("[!.]*.*"))
        self._remember(draft, out)
        return [*written, f"{pages.FEEDBACK_FOLDER}/ and {pages.CODE_FOLDER}/"]

    def _write_own_files(self, result: Result, draft: Path, out: Path) -> None:
        page = pages.feedback_page(result, self.request.lessons)
        statements = result.record.marked.code
        code = "\n\n".join(f"{text}\n" for text in statements).encode(errors="backslashreplace")
        for path, data in zip(pages.own_files(result.file_stem, draft), (page, code), strict=True):
            if data or (out / path.relative_to(draft)).exists():
                path.parent.mkdir(exist_ok=True)
                path.write_bytes(data)

    def _remember(self, draft: Path, out: Path) -> None:
        """Keep what a regrade needs."""
        request = self.request
        for name, path in request.inputs.items():
            if path.resolve() != out.resolve() / name:
                (draft / name).write_bytes(path.read_bytes())
        lessons = [lesson.stem for lesson in request.lessons]
        assignment = request.gradebook.assignment if request.gradebook else None
        students = [self.stored[student] for student in self.labels]
        write_run(Run(lessons, request.exercises, [*request.weights], assignment, students), draft)

    def summary(self, graded: int, notes: list[str], last_line: str) -> str:
        """Return what the instructor should know."""
        tally, size = self.tally, len(self.tally.totals)
        middle = pages.points(median(tally.totals))
        lines = [f"Graded {counted(graded, 'student')}. The median is {middle} of {FULL_MARKS}."]
        for cause, count in tally.commonest_mistakes()[:1]:
            lines.append(f"The commonest mistake, by {count} of {size}: {tally.wording[cause]}.")
        if (gradebook := self.request.gradebook) and gradebook.assignment:
            lines.append(f"Filled in the column {gradebook.assignment}, out of {gradebook.out_of}.")
            excused = some_of(each.student.name for each in gradebook.excused)
            lines += [f"Left as excused: {excused}."] if excused else []
        lines += notes
        lines += [FLAG_NOTES[flag].format(some_of(names)) for flag, names in tally.flagged.items()]
        return "\n".join([*lines, last_line])

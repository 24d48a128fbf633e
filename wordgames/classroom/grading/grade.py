"""Grading a class: find the submissions, mark each, and write the results."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from wordgames.classroom.grading import pages
from wordgames.classroom.grading.class_results import ClassResults, find_student
from wordgames.classroom.grading.download import Item, OnDisk, open_download
from wordgames.classroom.grading.mark_class import mark_class
from wordgames.classroom.grading.mark_submission import Marked
from wordgames.classroom.grading.platforms import moodle_prefix
from wordgames.classroom.grading.records import RECORDS_FOLDER, Stored, store
from wordgames.classroom.grading.request import Choices, Request, make_request
from wordgames.classroom.grading.results import Record
from wordgames.classroom.grading.student_files import other_course
from wordgames.classroom.grading.students import Student, Submission, some_of
from wordgames.classroom.grading.submissions import find_submissions
from wordgames.classroom.publishing import draft_folder
from wordgames.coach.course import Course
from wordgames.coach.marking.marks import Mark
from wordgames.errors import WordGamesError


def grade_class(course: Course, download: Path, out: Path, choices: Choices) -> str:
    """Grade the submissions in a folder or zip, write the results to out, and sum them up."""
    if out.resolve() == download.resolve():
        raise WordGamesError(
            f"{out} holds the submissions. Give the results a folder of their own."
        )
    with open_download(download) as top, draft_folder(out, stale := set[Path]()) as draft:
        request = make_request(course, out, choices)
        submissions, notes = _submissions(top, request, out)
        chosen = _chosen(submissions, choices.only, request)
        kept = _kept(request, submissions, chosen)
        records = {each.student: _record(each, request) for each in chosen}
        missing = _missing(request, submissions, kept)
        students = [*records, *(each.student for each in kept), *missing]
        results = ClassResults(request, students, {each.student for each in submissions})

        def keep(submission: Submission, marked: Marked) -> None:
            results.add(store(replace(records[submission.student], marked=marked), draft))

        mark_class(chosen, course, request.exercises, keep)
        for stored in kept:
            results.add(store(stored.load(), draft))
        for student in missing:
            results.add(store(Record(student, marked=_blank(request)), draft))
        written = results.write(draft, out)
        stale |= _stale_files(request, results, out)
        notes += _set_aside_other_marks(request, draft, out)
    notes += _notes_on_earlier_run(request, kept, out, choices) + _replaced(request, chosen)
    notes += _without_a_time(chosen, records) if course.late else []
    return results.summary(len(chosen), notes, f"Wrote {', '.join(written)} in {out}")


def _submissions(top: Item, request: Request, out: Path) -> tuple[list[Submission], list[str]]:
    course, earlier = request.course, request.earlier.students if request.earlier else []
    graded = {each.student.name: each.sources for each in earlier}
    found, notes = find_submissions(top, course, request.roster, partial(_is_ours, out), graded)
    _check_apart(found, out)
    if course.folder is None and all(other_course(each, course) for each in found):
        raise WordGamesError(
            f'This work was handed in for the course "{other_course(found[0], course)}". '
            "Give that course's folder with --course."
        )
    return found, notes


def _without_a_time(chosen: list[Submission], records: dict[Student, Record]) -> list[str]:
    """Canvas tells no time, but it does tell who was late."""
    names = [
        each.student.name
        for each in chosen
        if records[each.student].time is None and each.uploads[0].platform != "Canvas"
    ]
    note = (
        "The late table was not applied to {}, since nothing tells when they handed in. Give "
        "Moodle's worksheet as --roster, or penalties with --adjust."
    )
    return [note.format(some_of(names))] if names else []


def _is_ours(out: Path, item: Item) -> bool:
    """Return True for the results of this run or an earlier one, or a folder of nothing else."""
    if not (isinstance(item, OnDisk) and item.is_folder):
        return False
    with suppress(OSError, RuntimeError, WordGamesError):
        place = item.place.resolve()
        if place in out.resolve().parents:
            return all(_is_ours(out, inside) for inside in item.inside())
        is_results = all((place / name).exists() for name in (pages.GRADES_FILE, pages.CLASS_PAGE))
        return is_results or place == out.resolve()
    return False


def _check_apart(submissions: list[Submission], out: Path) -> None:
    above = out.resolve().parents
    for upload in (upload for each in submissions for upload in each.uploads):
        if isinstance(upload.item, OnDisk) and upload.item.place.resolve() in above:
            raise WordGamesError(
                f"{out} is inside the submission of {upload.student.name}. Choose another folder."
            )


def _chosen(
    submissions: list[Submission], only: Sequence[str], request: Request
) -> list[Submission]:
    students = [each.student for each in submissions]
    # Somebody who handed in nothing may have a new row in the adjustments.
    earlier = request.earlier.students if request.earlier else []
    students += [x.student for x in earlier if not x.sources and x.student not in students]
    wanted = {find_student(name, students, request.roster, "--only") for name in only}
    return [each for each in submissions if each.student in wanted or not only]


def _sources(submission: Submission) -> list[str]:
    return [upload.item.path.as_posix().partition("/")[2] or "." for upload in submission.uploads]


def _record(submission: Submission, request: Request) -> Record:
    student, time = submission.student, submission.time
    prefix = next((each.moodle_prefix for each in submission.uploads if each.moodle_prefix), "")
    person = request.roster and request.roster.person(student)
    if person and request.gradebook and request.course.late:
        time = time or request.gradebook.time_of(person)
    if request.roster and request.roster.platform == "Moodle":
        prefix = (prefix or moodle_prefix(student)) if person else ""
    is_late = any(upload.is_late for upload in submission.uploads)
    return Record(student, _sources(submission), time, is_late, prefix)


def _kept(
    request: Request, submissions: list[Submission], chosen: list[Submission]
) -> list[Stored]:
    """Return the earlier marks that this run does not replace, under today's names."""
    if request.earlier is None or request.earlier.exercises != request.exercises:
        return []
    present = {each.student for each in submissions}
    present |= {person.student for person in request.roster.people} if request.roster else set()
    owners = {source: each.student for each in submissions for source in _sources(each)}
    kept: dict[Student, Stored] = {}
    for stored in request.earlier.students:
        # A roster, or a wrapper folder, may have given the same work another name since.
        renamed = (
            owners[source] for source in stored.sources if source in owners and source != "."
        )
        namesakes = [each for each in present if stored.student.may_be(each)]
        student = stored.student
        if student not in present:
            student = next(renamed, None) or (namesakes[0] if len(namesakes) == 1 else student)
        if stored.sources:
            kept[student] = replace(stored, student=student)
    regraded = {each.student for each in chosen}
    return [stored for student, stored in kept.items() if student not in regraded]


def _missing(request: Request, submissions: list[Submission], kept: list[Stored]) -> list[Student]:
    present = {each.student for each in submissions} | {each.student for each in kept}
    people = request.roster.people if request.roster else []
    return [person.student for person in people if person.student not in present]


def _blank(request: Request) -> Marked:
    exercises = request.course.marked
    return Marked({name: Mark(weight=exercises[name].weight) for name in request.exercises})


def _stale_files(request: Request, results: ClassResults, out: Path) -> set[Path]:
    """Return the earlier run's files that are out of date, unless this run writes them again."""
    if request.earlier is None:
        return set()
    files = {
        out / pages.GRADEBOOK_FILE,
        out / pages.FEEDBACK_ZIP,
        *(out / RECORDS_FOLDER).iterdir(),
    }
    if request.earlier.exercises == request.exercises:  # Then only a renamed student has any.
        stems = {each.file_stem for each in request.earlier.students} - set(results.stems.values())
        files |= {path for stem in stems for path in pages.own_files(stem, out)}
    return files


def _notes_on_earlier_run(
    request: Request, kept: list[Stored], out: Path, choices: Choices
) -> list[str]:
    given = (choices.roster, choices.adjust)
    notes = [f"Used {path} again." for path in request.inputs.values() if path not in given]
    if kept:
        notes.append(f"Kept the earlier marks of {some_of(each.student.name for each in kept)}.")
    return notes


def _replaced(request: Request, chosen: list[Submission]) -> list[str]:
    """With no id to go by, other files under an earlier name could be a namesake's."""
    before = {x.student: x.sources for x in request.earlier.students} if request.earlier else {}
    others = [
        f"{each.student.name} ({sources[0]})"
        for each in chosen
        if (sources := before.get(each.student))
        and not each.student.id
        and {*sources}.isdisjoint(_sources(each))
    ]
    return [f"Replaced marks that were for other files: {some_of(others)}."] if others else []


def _set_aside_other_marks(request: Request, draft: Path, out: Path) -> list[str]:
    """Keep a spreadsheet that this run replaces without carrying its marks over."""
    is_carried_over = request.earlier and request.earlier.exercises == request.exercises
    if is_carried_over or not (out / pages.GRADES_FILE).is_file():
        return []
    (draft / pages.EARLIER_GRADES).write_bytes((out / pages.GRADES_FILE).read_bytes())
    return [
        f"The earlier marks in {out} were on other lessons or from another version, so they are "
        f"now in {pages.EARLIER_GRADES}. The pages of anybody who was not graded now are old."
    ]

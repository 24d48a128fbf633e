"""Giving each upload to the person on the roster that it is from."""

from collections import defaultdict
from dataclasses import replace

from wordgames.classroom.grading.file_names import FileNames
from wordgames.classroom.grading.roster import Person, Roster, named_in, partly_named
from wordgames.classroom.grading.students import Upload, some_of
from wordgames.errors import WordGamesError


def on_the_roster(uploads: list[Upload], roster: Roster, names: FileNames) -> list[Upload]:
    """Return the uploads under the roster's names. One who is not listed keeps their own."""
    settled = []
    claims: dict[Person, list[Upload]] = defaultdict(list)
    for upload in uploads:
        members = roster.in_group(upload.student.name) if upload.platform == "Moodle" else []
        people = members or _people_behind(upload, roster)
        # A group's number is no participant's, so its prefix would misdirect the feedback.
        prefix = "" if members else upload.moodle_prefix
        settled += [] if people else [upload]
        for person in people:
            settled.append(replace(upload, student=person.student, moodle_prefix=prefix))
            claims[person] += [] if members else [upload]
    for person, theirs in claims.items():
        if _are_from_several(theirs, names):
            raise WordGamesError(
                f"{some_of(each.item.path for each in theirs)} seem to be from different "
                f"students, but {roster.table.path} has one {person.student.name}. Give each a "
                "row, with an ID for namesakes, or if they are one student's, put them in one "
                "folder."
            )
    return settled


def _are_from_several(uploads: list[Upload], names: FileNames) -> bool:
    """Only a loose file's name says more than whose it is."""
    students = [each.student for each in uploads if each.platform or each.item.is_folder]
    ids = {student.id for student in students}
    spellings = {names.key(student.name) for student in students if not student.id}
    sections = {each.student.section for each in uploads}
    return any(len(each - {""}) > 1 for each in (ids, spellings, sections))


def _people_behind(upload: Upload, roster: Roster) -> list[Person]:
    student = upload.student
    # Between a platform's download and its own export, only the id counts: names repeat.
    if student.id and upload.platform == roster.platform:
        return roster.with_id(student.id)
    # Any other list may have numbers of its own, such as 1, 2, 3, so the name comes first.
    by_id = [x for x in roster.people if student.id and student.id in (x.student.id, *x.logins)]
    by_name = named_in(student.name, roster.people)
    people = [each for each in by_id if each in by_name] or by_name or by_id
    people = people or partly_named(student.name, roster.people)
    if len(people) > 1:
        choices = (f"{each.student.name} {each.student.id}".strip() for each in people)
        raise WordGamesError(
            f"{upload.item.path} could be from {' or '.join(choices)}. Put the student's whole "
            "name in its name, or for namesakes the id that the roster has."
        )
    return people

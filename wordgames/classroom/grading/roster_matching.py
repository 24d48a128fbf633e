"""Giving each upload to the person on the roster that it is from."""

from collections import defaultdict
from dataclasses import replace

from wordgames.classroom.grading.file_names import FileNames
from wordgames.classroom.grading.roster import (
    SHORTEST_NUMBER,
    Person,
    Roster,
    named_in,
    partly_named,
    words_in,
)
from wordgames.classroom.grading.students import Upload, some_of
from wordgames.errors import WordGamesError


def on_the_roster(
    uploads: list[Upload], roster: Roster, names: FileNames
) -> tuple[list[Upload], list[str]]:
    """Return the uploads under the roster's names, and a note on each match that is only loose.

    One who is not listed keeps their own name.
    """
    settled, loose = [], []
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
            if not members and _is_loose(upload, person, roster, names):
                loose.append(f"{upload.item.name} to {person.student.name}")
    for person, theirs in claims.items():
        if _are_from_several(theirs, names):
            raise WordGamesError(
                f"{some_of(each.item.path for each in theirs)} seem to be from different "
                f"students, but {roster.table.path} has one {person.student.name}. Give each a "
                "row, with an ID for namesakes, or if they are one student's, put them in one "
                "folder."
            )
    return settled, loose


def _is_loose(upload: Upload, person: Person, roster: Roster, names: FileNames) -> bool:
    """Return True if an upload goes to somebody though it also has a word that is not theirs."""
    if upload.platform and upload.platform == roster.platform:
        return False
    words = words_in(names.owner(upload.student.name))
    strangers = {word for word in words if word.isalpha()} - person.words - person.spellings
    return bool(strangers) and "".join(words) not in person.spellings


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
    by_id_alone = by_id if len(student.id) >= SHORTEST_NUMBER else []
    people = [each for each in by_id if each in by_name] or by_name or by_id_alone
    people = people or partly_named(student.name, roster.people)
    if len(people) == 1:  # A second whole name may stand beside it, as on a pair's work.
        rest = [word for word in words_in(student.name) if word not in people[0].words]
        others = named_in(" ".join(rest), roster.people)
        people += [each for each in others if len(each.words - people[0].words) > 1]
    if len(people) > 1:
        choices = (f"{each.student.name} {each.student.id}".strip() for each in people)
        raise WordGamesError(
            f"{upload.item.path} could be from {' or '.join(choices)}. Put the student's whole "
            "name in its name, or for namesakes the id that the roster has. For a pair, make a "
            "copy for each."
        )
    return people

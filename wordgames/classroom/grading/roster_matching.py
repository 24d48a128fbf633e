"""Giving each upload to the person on the roster that it is from."""

from collections import defaultdict
from dataclasses import replace

from wordgames.classroom.grading.roster import Person, Roster, named_in, partly_named
from wordgames.classroom.grading.students import Upload, some_of
from wordgames.errors import WordGamesError


def on_the_roster(uploads: list[Upload], roster: Roster) -> list[Upload]:
    """Return the uploads under the roster's names. One who is not listed keeps their own."""
    settled = []
    claims: dict[Person, dict[tuple[str, str], Upload]] = defaultdict(dict)
    for upload in uploads:
        members = roster.in_group(upload.student.name) if upload.platform == "Moodle" else []
        people = members or _people_behind(upload, roster)
        # A group's number is no participant's, so its prefix would misdirect the feedback.
        prefix = "" if members else upload.moodle_prefix
        settled += [] if people else [upload]
        for person in people:
            settled.append(replace(upload, student=person.student, moodle_prefix=prefix))
            claims[person][upload.student.id, upload.student.section] = upload
    for person, theirs in claims.items():
        ids, sections = ({part for part in parts if part} for parts in zip(*theirs, strict=True))
        if len(ids) > 1 or len(sections) > 1:
            raise WordGamesError(
                f"{some_of(each.item.path for each in theirs.values())} are from different "
                f"students, but {roster.table.path} has one {person.student.name}. Give each a "
                "row, with their id in a column called ID."
            )
    return settled


def _people_behind(upload: Upload, roster: Roster) -> list[Person]:
    student = upload.student
    people = roster.with_id(student.id)
    # Between a platform's download and its own export, only the id counts: names repeat.
    if not people and not (student.id and upload.platform == roster.platform):
        people = named_in(student.name, roster.people) or partly_named(student.name, roster.people)
    if len(people) > 1:
        choices = (f"{each.student.name} {each.student.id}".strip() for each in people)
        raise WordGamesError(
            f"{upload.item.path} could be from {' or '.join(choices)}. Put the student's whole "
            "name in its name, or for namesakes the id that the roster has."
        )
    return people

"""The list of a class: a platform's export, or a plain list. It settles who is who."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from wordgames.classroom.grading.students import Student
from wordgames.classroom.grading.tables import Row, Table, cell, column_of, heading, read_table
from wordgames.errors import WordGamesError

WHOLE_NAME = ("student", "fullname", "studentname", "name", "names", "students", "pupil")
FIRST_NAME = ("firstname", "givenname", "first", "forename")
LAST_NAME = ("lastname", "surname", "familyname", "last")
NUMBER = ("id", "identifier", "studentid", "sid", "userid", "studentnumber", "orgdefinedid")
LOGIN = ("username", "login", "sisloginid", "sisuserid", "idnumber", "netid", "user")
EMAIL = ("email", "emailaddress", "mail")
# The first column of Moodle's worksheet, in any language: Participant 31, Teilnehmer/in31.
PARTICIPANT = re.compile(r"(?P<word>\D+)(?P<id>\d+)")
MOODLE_COLUMNS = 6  # at the least
SHORTEST_NUMBER = 3  # A shorter number in a file's name is a lesson or a version, not an id.


@dataclass(frozen=True)
class Person:
    """One row of a roster."""

    row: int
    student: Student
    logins: tuple[str, ...] = ()  # user names, e-mail addresses and further ids

    @cached_property
    def spellings(self) -> set[str]:
        """How a file may name them: redfox, foxred, a login, an id."""
        words = words_in(self.student.name)
        ends = [words[0], words[-1]] if len(words) > 1 else words
        names = [each[n:] + each[:n] for each in (words, ends) for n in range(len(each))]
        others = [self.student.id, *self.logins, *(each.partition("@")[0] for each in self.logins)]
        return {"".join(each) for each in [*names, *map(words_in, others)]} - {""}

    @cached_property
    def words(self) -> set[str]:
        """The words of their name and their logins."""
        logins = [each.partition("@")[0] for each in self.logins]
        return set(words_in(" ".join([self.student.name, *logins])))


@dataclass
class Roster:
    """The people of a class, and the file that they come from."""

    table: Table
    header_at: int | None
    platform: str  # "Canvas", "Moodle", or "" for a plain list
    people: list[Person]

    @property
    def header(self) -> Row:
        """The row of headings, which is empty for a bare list."""
        return [] if self.header_at is None else self.table.rows[self.header_at]

    def person(self, student: Student) -> Person | None:
        """Return a student's row, if they are listed."""
        return self._by_student.get(student)

    @cached_property
    def _by_student(self) -> dict[Student, Person]:
        return {person.student: person for person in self.people}

    def with_id(self, number: str) -> list[Person]:
        """Return the people who have this id."""
        return [each for each in self.people if number and number == each.student.id]

    def in_group(self, name: str) -> list[Person]:
        """Return the members of a Moodle group. Moodle writes a space for an underscore."""
        return self._groups.get(heading(name), []) if self.platform == "Moodle" else []

    @cached_property
    def _groups(self) -> dict[str, list[Person]]:
        """Any later column may be the group's, since its heading is in the site's language."""
        groups = defaultdict(list)
        for person in self.people:
            for text in set(map(heading, self.table.rows[person.row][2:])):
                groups[text].append(person)
        # A column of markers, or of user names, has the names of people.
        names = {spelling for person in self.people for spelling in person.spellings}
        return {text: members for text, members in groups.items() if text not in names}


def named_in(text: str, people: Sequence[Person]) -> list[Person]:
    """Return the people whose whole name, login or id is in a text. The longest one wins."""
    words = words_in(text)
    runs = {"".join(words[start:end]) for end in range(len(words) + 1) for start in range(end)}
    runs = {run for run in runs if not run.isdigit() or len(run) >= SHORTEST_NUMBER}
    lengths = [max(map(len, person.spellings & runs), default=0) for person in people]
    best = max(lengths, default=0)
    found = [person for person, length in zip(people, lengths, strict=True) if length == best > 0]
    # Zoë and Zoe are spelt alike for a file's sake, but an exact name still tells them apart.
    return [person for person in found if person.student.name == text] or found


def partly_named(text: str, people: Sequence[Person]) -> list[Person]:
    """Return the people whose names have all the words of a text, as Red Fox has fox."""
    words = set(words_in(text))
    return [person for person in people if words and words <= person.words]


def words_in(text: str) -> list[str]:
    """Return the words of a name, without case or accents.

    >>> words_in("Fox-Smith, Zoë")
    ['fox', 'smith', 'zoe']
    """
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ı", "i"))
    return re.findall(r"[^\W_]+", "".join(x for x in letters if not unicodedata.combining(x)))


def read_roster(path: Path) -> Roster:
    """Read a Canvas gradebook, a Moodle grading worksheet, or a list with a student a row."""
    table = read_table(path)
    roster = _moodle_roster(table) or _plain_roster(table)
    if not roster.people:
        raise WordGamesError(f"{path} lists no students. Give it a row for each student.")
    for student, count in Counter(person.student for person in roster.people).items():
        if count > 1:
            raise WordGamesError(
                f"{path} lists {student.name} twice. Remove one row, or if they are two students, "
                "give each an id in a column called ID."
            )
    return roster


def _moodle_roster(table: Table) -> Roster | None:
    """Go by the worksheet's shape, since its headings are in the site's language."""
    full = [at for at, row in enumerate(table.rows) if sum(map(bool, row)) >= MOODLE_COLUMNS]
    header = table.rows[full[0]] if full else []
    number_at = column_of(header, ["identifier"]) or 0
    matches = {at: PARTICIPANT.fullmatch(cell(table.rows[at], number_at)) for at in full[1:]}
    if len({match and match["word"] for match in matches.values()}) != 1:
        return None
    if heading(header[number_at]) in (*WHOLE_NAME, *LOGIN, *NUMBER[2:]):
        return None  # A plain list, whose ids happen to be s1, s2, s3.
    name_at = column_of(header, ["fullname"])
    if name_at is None and column_of(header, ["identifier"]) is None:
        name_at = 1  # In English, no such heading means that marking is anonymous.
    people = []
    for at, match in matches.items():
        if match is None:
            return None
        row = table.rows[at]
        student = Student(cell(row, name_at) or match[0], match["id"])
        people.append(Person(at, student, tuple(each for each in row if "@" in each)))
    return Roster(table, full[0], "Moodle", people)


def _plain_roster(table: Table) -> Roster:
    at = table.header_at({*WHOLE_NAME, *FIRST_NAME, *LAST_NAME, *NUMBER, *LOGIN, *EMAIL})
    header = [] if at is None else table.rows[at]
    is_canvas = column_of(header, ["id"]) is not None and bool(canvas_assignments(header))
    people = []
    for place, row in enumerate(table.rows):
        if (at is None or place > at) and row != header:
            person = _person(place, row, header) if header else _bare_person(place, row)
            # Canvas has rows without an id for the points possible and for the posting policy.
            is_about_points = heading(person.student.name) == "pointspossible"
            if person.spellings and not is_about_points and (person.student.id or not is_canvas):
                people.append(person)
    return Roster(table, at, "Canvas" if is_canvas else "", people)


def canvas_assignments(header: Row) -> list[int]:
    """Return the columns that are headed like Word Guess (4521)."""
    return [at for at, text in enumerate(header) if re.fullmatch(r".*\(\d+\)", text.strip())]


def _person(place: int, row: Row, header: Row) -> Person:
    first, last, whole, number = (
        cell(row, column_of(header, each)) for each in (FIRST_NAME, LAST_NAME, WHOLE_NAME, NUMBER)
    )
    logins = [cell(row, column_of(header, [each])) for each in (*LOGIN, *EMAIL, *NUMBER)]
    # Beside a surname, a column called Name holds the first name.
    name = f"{first or whole} {last}" if last and last not in whole else whole or first
    name = name.strip() or next(filter(None, logins), "")
    number = number.removesuffix(".0")  # A spreadsheet may have taken it for a quantity.
    return Person(place, Student(name, number), tuple(filter(None, logins)))


def _bare_person(place: int, row: Row) -> Person:
    """Read a row that has no headings: words are the name, and the rest are ids or logins."""
    cells = [cell(row, at) for at, each in enumerate(row) if each.strip()]
    logins = [each for each in cells if re.search(r"[\d@]", each)]
    names = [each for each in cells if each not in logins] or cells
    name = " ".join(names[:1] if names and " " in names[0] else names[:2])
    number = next((each for each in logins if each.isdigit()), "")
    return Person(place, Student(name, number), tuple(logins))

"""A class list gives the same people however a spreadsheet has saved it."""

import unicodedata

import pytest

from wordgames.classroom.grading.gradebook import find_gradebook
from wordgames.classroom.grading.roster import read_roster
from wordgames.classroom.grading.students import Student

CLEAN = "First name,Last name,Student ID\nRed,Fox,1001\nJosé,Müller,1002\n"
PEOPLE = [Student("Red Fox", "1001"), Student("José Müller", "1002")]
SAVED = {
    "clean": CLEAN.encode(),
    "semicolons": CLEAN.replace(",", ";").encode("cp1252"),
    "unicode text": CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "title and gaps": ("Autumn,,\n,,\n" + CLEAN.upper()[:32] + ",,\n" + CLEAN[32:]).encode(),
    "decomposed": unicodedata.normalize("NFD", CLEAN).encode("utf-8-sig"),
    "ids as quantities": CLEAN.replace("1\n", "1.0\n").encode(),
    "no headings": CLEAN[32:].encode(),
    "whole names": "id,Name\n1001,Red Fox\n1002, José  Müller\n".encode(),
}


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_a_plain_list(data, tmp_path):
    (tmp_path / "list.csv").write_bytes(data)
    assert [person.student for person in read_roster(tmp_path / "list.csv").people] == PEOPLE


@pytest.mark.parametrize(
    "text",
    [
        "Full name,Grade,Identifier,Status,Maximum grade,A,B\nRed Fox,{},Participant 7,a,8,b,c\n",
        "Identifier,Status,Grade,Maximum Grade,Marker,Group,Notes\nParticipant 7,a,{},8,b,c,d\n",
    ],
    ids=["moved columns", "anonymous"],
)
def test_a_moodle_worksheet_in_another_shape(text, tmp_path):
    (tmp_path / "sheet.csv").write_bytes(text.format("").encode())
    roster = read_roster(tmp_path / "sheet.csv")
    [person] = roster.with_id("7")
    assert find_gradebook(roster, None).filled({person.student: 50}) == text.format(4).encode()

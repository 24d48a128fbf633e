"""How long a lesson should take a beginner. The rates are our guesses: no class has been timed."""

import re

from tests.lessons.reading import cells, student_path, worked_path
from wordgames.classroom.authoring.notebooks import is_comment

WORDS_A_MINUTE = 150
# Minutes for each, by what marks it in the untouched notebook.
ACTIVITIES = {
    r"\*\*Predict\.": 1,
    r"\*\*Try it\.": 1.5,
    r"\*\*(Fix it|Put in order|Recall)\.": 2,
    r"# your code here": 2,  # reading the task, and a first check that fails
    r"def test_": 1,
}
MINUTES_A_LINE = 0.75  # of a worked answer


def estimated_minutes(lesson):
    prose = "\n".join(cell.source for cell in cells(student_path(lesson), "markdown"))
    code = "\n".join(cell.source for cell in cells(student_path(lesson), "code"))
    reading = len(re.findall(r"\w+", prose)) / WORDS_A_MINUTE
    doing = sum(len(re.findall(mark, prose + code)) * each for mark, each in ACTIVITIES.items())
    return reading + doing + MINUTES_A_LINE * lines_to_write(lesson)


def lines_to_write(lesson):
    pairs = zip(
        cells(worked_path(lesson), "code"), cells(student_path(lesson), "code"), strict=True
    )
    return sum(
        line not in untouched.source.split("\n") and not is_comment(line)
        for worked, untouched in pairs
        if worked.metadata
        for line in worked.source.partition("def test_")[0].split("\n")
    )
